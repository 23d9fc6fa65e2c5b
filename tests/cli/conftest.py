import io
import sys
from types import SimpleNamespace

import pytest

from canonfact.cli import main


@pytest.fixture
def run(home, monkeypatch, capsys):
    """The command in this process, which spares each call the loading of the model."""
    monkeypatch.setattr("canonfact.cli._log_to_stderr", lambda: None)

    def run(*arguments, stdin=b""):
        monkeypatch.setattr(sys, "argv", ["canonfact", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        with pytest.raises(SystemExit) as ending:
            main()
        out, err = capsys.readouterr()
        return SimpleNamespace(code=ending.value.code, out=out, err=err)

    return run
