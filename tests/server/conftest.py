from typing import NamedTuple

import httpx
import pytest
from processes import LEXICON
from serving import BEARER, PROJECT, TOKEN, command_server

from canonfact import SemanticNormalizer, create_pack


class Bot(NamedTuple):
    client: httpx.Client
    normalizer: SemanticNormalizer
    """In this process, on the server's pack and home."""


@pytest.fixture(scope="session")
def bot(tmp_path_factory):
    """One server with a token, on an imported Rasa project."""
    folder = tmp_path_factory.mktemp("bot")
    (folder / "nlu.yml").write_text(PROJECT, encoding="utf-8")
    pack = create_pack(folder / "pack", folder / "nlu.yml")
    with command_server(pack, env={"CANONFACT_HOME": folder / "home", "CANONFACT_TOKEN": TOKEN}) as (_, client):
        client.headers.update(BEARER)
        yield Bot(client, SemanticNormalizer(pack, home=folder / "home"))


@pytest.fixture
def shop(make_pack):
    return make_pack(LEXICON)
