"""Other tools' exports that are not read, so that they are refused by name."""

from canonfact.errors import InputError
from canonfact.io.archives import Files
from canonfact.io.importers.shapes import holds

_SIGNS = {
    "Amazon Alexa": [rb'"(interactionModel|languageModel)"\s*:\s*\{'],
    "Amazon Lex": [rb'"sampleUtterances"\s*:|"importType"\s*:\s*"LEX"|"fileFormat"\s*:\s*"LexJson"'],
    "IBM Watson Assistant": [
        rb'"(dialog_nodes|counterexamples|actions|intents)"\s*:\s*\[',
        rb'"(dialog_nodes|workspace_id|learning_opt_out)"\s*:|"examples"\s*:\s*\[\s*\{\s*"text"',
    ],
    "Snips": [
        rb'"utterances"\s*:\s*\[\s*\{\s*"data"|\[\s*\{\s*"data"\s*:\s*\[\s*\{\s*"text"[^{}]*\}\s*,\s*\{[^{}]*"entity"'
        rb"|^type *: *intent *$"
    ],
}
"""A file is a tool's if it holds all of that tool's patterns."""


def refuse_unsupported(files: Files) -> None:
    for name in (name for name in files.openers if name.lower().endswith((".json", ".yml", ".yaml"))):
        raw = files.read(name)
        for tool, signs in _SIGNS.items():
            if all(holds(raw, sign) for sign in signs):
                advice = "put its examples in a table with the columns text and label"
                raise InputError(f"{files.place(name)} is an export of {tool}, which is not read; {advice}")
