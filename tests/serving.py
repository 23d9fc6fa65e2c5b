"""What the server's tests share: a small Rasa project, and ways to run a server on a free loopback port."""

import json
import socket
import subprocess
import sys
import threading
from contextlib import contextmanager
from functools import partial

import httpx
import uvicorn
from processes import PATIENCE, opened, running, wait_until

from canonfact.server import ServerSettings, create_app

TOKEN = "s3cret"
BEARER = {"Authorization": f"Bearer {TOKEN}"}
PROJECT = """
intents: [book_flight, send_money, greet, faq, out_of_scope, affirm]
entities: [{city: {roles: [from, to]}}, amount-of-money, time]
nlu:
- intent: book_flight
  examples: |
    - book a flight from [Paris]{"entity": "city", "role": "from"} to [Rome]{"entity": "city", "role": "to"}
    - fly to [NYC]{"entity": "city", "role": "to", "value": "New York"}
    - I need a flight to [Berlin]{"entity": "city", "role": "to"} [tomorrow](time)
    - a plane ticket from [Oslo]{"entity": "city", "role": "from"} to [Madrid]{"entity": "city", "role": "to"}
    - fly me from [Rome]{"entity": "city", "role": "from"} to [Paris]{"entity": "city", "role": "to"} on [Friday](time)
    - book a flight
- intent: send_money
  examples: |
    - send [$20](amount-of-money)
    - transfer [100 euros](amount-of-money) to my sister
    - please wire [$75](amount-of-money)
    - I want to send money
    - make a transfer
- intent: send_money+book_flight
  examples: |
    - make a transfer and book a flight
- intent: faq/hours
  examples: |
    - when are you open
    - what are your opening hours
    - what time do you close
- intent: faq/address
  examples: |
    - where is your office
    - what is your address
    - how do I find your office
- intent: out_of_scope
  examples: |
    - tell me a joke
    - I want a pizza
    - who won the football match
"""


@contextmanager
def command_server(pack, *options, env=None):
    """`canonfact serve` as a process, and a client of it."""
    command = [sys.executable, "-m", "canonfact", "serve", "--pack", pack, "--port", 0, *options]
    with running(command, env, stderr=subprocess.PIPE) as child:
        url = next(line for line in child.stderr if "listening on" in line).split()[-1]
        with httpx.Client(base_url=url, timeout=PATIENCE, trust_env=False) as client:
            yield child, client


@contextmanager
def thread_server(pack, home, open_normalizer=None, **settings):
    """A client of a server in this process. Unless it is given a normalizer, it needs no model."""
    app = create_app(open_normalizer or partial(opened, pack, home), ServerSettings(reload_seconds=0.02, **settings))
    server = uvicorn.Server(uvicorn.Config(app, host="127.0.0.1", port=0, log_config=None, ws="none"))
    thread = threading.Thread(target=server.run)
    thread.start()
    try:
        wait_until(lambda: server.started)
        port = server.servers[0].sockets[0].getsockname()[1]
        with httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=PATIENCE, trust_env=False) as client:
            yield client
    finally:
        server.should_exit = True
        thread.join()


@contextmanager
def half_sent(client, body, *, length=None):
    """A request whose headers are sent. What is yielded sends its body, or none, and gives the reply."""
    data = json.dumps(body).encode()
    with socket.create_connection((client.base_url.host, client.base_url.port), PATIENCE) as connection:
        headers = ["Host: localhost", f"Content-Length: {length or len(data)}", "Expect: 100-continue"]
        connection.sendall("\r\n".join(["POST /v1/normalize HTTP/1.1", *headers, "Connection: close", "", ""]).encode())
        stream = connection.makefile("rb")
        first = stream.readline()  # "100 Continue" once the server has taken the request on.

        def finish(*, send=True):
            if send:
                connection.sendall(data)
            reply = (first + stream.read()).rpartition(b"HTTP/1.1 ")[2]
            return int(reply[:3]), json.loads(reply.partition(b"\r\n\r\n")[2])

        yield finish


def read(client, text, **arguments):
    reply = client.post("/v1/normalize", json={"text": text, **arguments})
    assert reply.status_code == 200, reply.text
    return reply.json()
