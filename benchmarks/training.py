"""Score packs before and after `canonfact train`, with default settings, and SetFit beside them.

    python benchmarks/training.py DATA --setfit setfit/bin/python
    python benchmarks/training.py DATA --sets kennel telecom --model sentence-transformers/all-MiniLM-L6-v2

DATA is laid out as SETS says. setfit_peer.py says how to set up the peer.
"""

import argparse
import json
import resource
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from accuracy import figures, row
from timing import cost_of

from canonfact import SemanticNormalizer, create_pack, evaluate
from canonfact.encoder import DEFAULT_MODEL

SETS = {
    "kennel": ("written/notes/kennel", "observations"),
    "telecom": ("written/messages/telecom", "requests"),
    "semeval14": ("public/semeval14", "observations"),
    "banking77": ("public/banking77", "requests"),
    "clinc150": ("public/clinc150", "requests"),
    "mixsnips": ("public/mixsnips", "requests"),
    "mams": ("public/mams", "observations"),
    "nlupp_banking": ("public/nlupp_banking", "requests"),
}
WITH_PEER = ("banking77", "clinc150")


def scored(pack: Path, folder: Path, model: str) -> dict[str, float | None]:
    normalizer = SemanticNormalizer(pack, model=model, home=pack.parent, progress=False)
    report, foreign = evaluate(normalizer, folder / "test.csv"), folder / "test_foreign.csv"
    if report.degraded:
        raise SystemExit(f"a part is down, so the figures would mislead: {report.degraded}")
    other = evaluate(normalizer, foreign).exact if foreign.exists() else None
    return figures(report) | {"precision": report.precision, "other languages, exact set": other}


def cpu_seconds_of_children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def measure(name: str, options: argparse.Namespace, scratch: Path) -> None:
    folder = options.data / SETS[name][0]
    pack = create_pack(scratch / name, folder / "train.csv", reads=SETS[name][1])
    before, used = scored(pack, folder, options.model), cpu_seconds_of_children()
    program = ["env", f"CANONFACT_HOME={scratch}", sys.executable, "-m", "canonfact"]
    minutes = ["--minutes", options.minutes] if options.minutes else []
    cost = cost_of([*program, "train", "--pack", pack, "--model", options.model, *minutes])
    cpu, theirs = cpu_seconds_of_children() - used, {}
    after = scored(pack, folder, options.model)
    if options.setfit and name in WITH_PEER:
        command = [options.setfit, Path(__file__).with_name("setfit_peer.py"), folder, options.model, str(cpu)]
        theirs = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout.splitlines()[-1])
    if options.keep:
        shutil.copytree(pack, options.keep / name, dirs_exist_ok=True)
    for figure, value in after.items():
        if value is not None:
            row(name, figure, before[figure], value, theirs.get(figure))
    size = (pack / "trained.zip").stat().st_size / 1e6
    spent = f"{cost.seconds:.0f} s, {cpu:.0f} CPU s, {cost.megabytes:.0f} MB of memory, {size:.0f} MB stored"
    row(name, "training", None, spent, theirs.get("training"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--sets", nargs="+", choices=list(SETS), default=list(SETS)[:6])
    parser.add_argument("--model", default=DEFAULT_MODEL)
    parser.add_argument("--minutes", type=float)
    parser.add_argument("--setfit", type=Path, metavar="PYTHON")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="copy the trained packs here")
    options = parser.parse_args()
    row("set", "figure, in %", "untrained", "trained", "SetFit")
    row(*["---"] * 5)
    for name in options.sets:
        with tempfile.TemporaryDirectory() as scratch:
            measure(name, options, Path(scratch))


if __name__ == "__main__":
    main()
