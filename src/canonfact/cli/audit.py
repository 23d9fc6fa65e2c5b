"""What `canonfact check --audit` prints."""

from collections.abc import Sequence

from canonfact.cli.output import say, say_table
from canonfact.evaluation import Audit
from canonfact.evaluation.figures import percent


def show_audit(audit: Audit) -> None:
    _section(
        "likely wrong labels",
        ("chance", "labelled", "reads as", "text"),
        [(f"{each.probability:.2f}", each.label, each.suggested, each.text) for each in audit.wrong_labels],
    )
    _section(
        "texts under two labels",
        ("labels", "text"),
        [(" and ".join(each.labels), each.text) for each in audit.duplicates],
    )
    _section(
        "labels that are confused",
        ("label", "with", "examples", "such as"),
        [(*each.labels, f"{each.rows} of {each.examples}", each.texts[0]) for each in audit.confused],
    )
    _section(
        "labels that need more examples",
        ("label", "examples", "recognised"),
        [(each.label, str(each.examples), percent(each.recognised)) for each in audit.need_examples],
    )


def _section(title: str, columns: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    say()
    say(f"{title}: {len(rows) or 'none'}")
    if rows:
        say_table([columns, *rows])
