"""What a server allows."""

from dataclasses import dataclass, field
from pathlib import Path

from canonfact.errors import SettingsError


@dataclass(frozen=True, kw_only=True)
class ServerSettings:
    token: str | None = field(default=None, repr=False)
    """What a request must carry. With none, only requests that name this machine are answered."""
    learn: bool = False
    """Whether requests may store and drop corrections."""
    log: Path | None = None
    """The file that the traffic is added to."""
    max_body_bytes: int = 1_000_000
    max_pending: int = 64
    """How many requests one worker has under way before it refuses more."""
    body_seconds: float = 10.0
    """How long a request's body may take to arrive."""
    reload_seconds: float = 1.0
    """How often the pack's files are looked at."""

    def __post_init__(self) -> None:
        if self.token is not None and not (self.token and all("!" <= char <= "~" for char in self.token)):
            raise SettingsError("a token is one or more ASCII letters, digits or signs, with no space")
