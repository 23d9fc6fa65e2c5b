import os
import subprocess
import sys

import pytest

pytestmark = pytest.mark.slow

SWITCHES = ("ORT_DISABLE_TELEMETRY", "HF_HUB_DISABLE_TELEMETRY")
REPORT = f"""
import subprocess, sys
import {{module}}
assert not {{{{"onnxruntime", "huggingface_hub"}}}} & set(sys.modules)
subprocess.run([sys.executable, "-c", "import os; print(*map(os.environ.get, {SWITCHES}))"])
"""


def seen_by_a_child(module, **chosen):
    environment = {name: value for name, value in os.environ.items() if name not in SWITCHES} | chosen
    command = [sys.executable, "-c", REPORT.format(module=module)]
    return subprocess.run(command, env=environment, capture_output=True, text=True, check=True).stdout.split()


@pytest.mark.parametrize("module", ["canonfact", "canonfact.encoder.convert"])
def test_telemetry_is_off_before_its_libraries_are_imported(module):
    assert seen_by_a_child(module) == ["1", "1"]


def test_the_users_choice_stands():
    assert seen_by_a_child("canonfact", ORT_DISABLE_TELEMETRY="0") == ["0", "1"]
