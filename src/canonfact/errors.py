"""The one family of errors: catching `CanonfactError` catches everything that canonfact raises."""


class CanonfactError(Exception):
    """A mistake or failure that canonfact can name."""


class PackError(CanonfactError, ValueError):
    """A pack is missing or invalid."""


class InputError(CanonfactError, ValueError):
    """An utterance, roster, history, fact or input file can't be used."""


class SettingsError(CanonfactError, ValueError):
    """A setting is invalid, or a caller's scoring rule misbehaved."""


class EncoderError(CanonfactError):
    """The embedding model can't be loaded or run."""


class StorageError(CanonfactError):
    """An index or the corrections can't be read or written."""


class MissingExtra(CanonfactError, ImportError):
    """A package that this needs is not installed. The message says what to install."""
