"""What the tests with real processes share: a small pack, an encoder with no model, and ways to start a child."""

import inspect
import json
import os
import shutil
import signal
import subprocess
import sys
import time
import zlib
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path

import numpy as np
import pytest

from canonfact import SemanticNormalizer

SMALL_MODEL = "sentence-transformers/all-MiniLM-L6-v2"
PATIENCE = 180  # Seconds after which a test counts as hung.
VALUES = {
    "REFUND": ["I want my money back", "please refund my order", "refund the payment", "give me a refund"],
    "TRACK": ["where is my parcel", "track my delivery", "has my parcel shipped", "when does the parcel arrive"],
    "CANCEL": ["cancel my subscription", "end my membership", "stop the subscription", "cancel the plan"],
}
LEXICON = {
    "format": 1,
    "reads": "requests",
    "dimensions": {"INTENT": {"values": {value: {"examples": texts} for value, texts in VALUES.items()}}},
}
TEXTS = ["please refund my payment", "where is my parcel now", "cancel my membership"]
NO_NETWORK = ("unshare", "--map-root-user", "--mount", "--net", "--pid", "--kill-child", "--mount-proc")


class WordEncoder:
    """The sum of a fixed random vector for each word."""

    thread_safe = True
    fingerprint = "words"

    def encode(self, texts):
        return [sum(map(_word_vector, text.casefold().split() or [""])) for text in texts]


@cache
def _word_vector(word):
    return np.random.default_rng(zlib.crc32(word.encode())).standard_normal(64)


def opened(pack, home, **settings):
    return SemanticNormalizer(pack, home=home, progress=False, **{"encoder": WordEncoder(), **settings})


def answers(normalizer, texts=TEXTS):
    return [normalizer.normalize(text).model_dump(mode="json") for text in texts]


def best_values(dumps):
    return [dump["best"] and dump["best"]["value"] for dump in dumps]


def failed_parts(result):
    return {item.part for item in result.degraded}


def lesson(writer, number):
    """A text with words of its own, and the value that it is taught."""
    return f"code k{writer}x{number} ref q{number}y{writer}", list(VALUES)[number % len(VALUES)]


def teach(normalizer, text, value):
    normalizer.learn(text, [f"INTENT={value}"])


def knows(normalizer, text, value):
    return [(fact.value, fact.source) for fact in normalizer.normalize(text).facts] == [(value, "learned")]


def say(value):
    print(json.dumps(value), flush=True)


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (outcome := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
    return outcome


def kill(child):
    """kill -9, with whatever the child has started."""
    with suppress(ProcessLookupError):
        os.killpg(child.pid, signal.SIGKILL)
    child.wait()


@contextmanager
def running(command, env=None, **options):
    environment = {**os.environ, **{name: str(value) for name, value in (env or {}).items()}}
    options = {"stdout": subprocess.PIPE, **options}
    with subprocess.Popen(list(map(str, command)), env=environment, text=True, process_group=0, **options) as child:
        try:
            yield child
        finally:
            kill(child)


def started(function, *arguments, under=(), env=None, **options):
    """A test module's function in a fresh interpreter. Its arguments arrive as strings, and it answers with `say`."""
    call = f"import sys, {function.__module__} as module; module.{function.__name__}(*sys.argv[1:])"
    folders = [Path(inspect.getfile(function)).parent, Path(__file__).parent, os.environ.get("PYTHONPATH")]
    path = os.pathsep.join(map(str, filter(None, folders)))
    return running([*under, sys.executable, "-c", call, *arguments], {"PYTHONPATH": path, **(env or {})}, **options)


def output_of(child):
    """What it said, once it has ended well."""
    said, errors = child.communicate(timeout=PATIENCE)
    assert child.returncode == 0, errors
    return [json.loads(line) for line in said.splitlines()]


def called(function, *arguments, **options):
    with started(function, *arguments, **options) as child:
        return output_of(child)


def isolated(setup, *arguments):
    """A command prefix: after the shell line `setup`, run with mounts of one's own and no network. Or skip the test."""
    prefix = [*NO_NETWORK, "sh", "-c", f'{setup} && shift {len(arguments)} && exec "$@"', "sh", *map(str, arguments)]
    if not shutil.which("unshare") or subprocess.run([*prefix, "true"], capture_output=True).returncode:
        pytest.skip("this system gives no private mount and network namespaces")
    return prefix
