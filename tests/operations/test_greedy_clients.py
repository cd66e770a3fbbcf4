"""One client cannot hold up an API process, or its memory."""

import socket
import threading
from contextlib import ExitStack, suppress

import psutil
import pytest

from dreamtable.limits import STREAMS_PER_TOKEN
from tests.support.clients import create, ok, refusal
from tests.support.servers import wait_until

HEALTH = b"GET /v1/health HTTP/1.1\r\nHost: x\r\n"


@pytest.mark.parametrize(
    ("head", "more"),
    [(b"", (HEALTH + b"\r\n") * 200), (HEALTH + b"Transfer-Encoding: chunked\r\n\r\n", b"1\r\nx\r\n" * 5000)],
    ids=["pipelined requests", "an endless body"],
)
def test_others_are_served_while_a_client_sends_without_a_pause(start_api, head, more):
    api, enough = start_api(log_level="warning"), threading.Event()
    player = create(api)
    with socket.create_connection(("127.0.0.1", api.process.port)) as greedy:

        def keep(doing):
            with suppress(OSError):
                while not enough.is_set() and doing() != b"":
                    pass

        greedy.sendall(head + more)
        threads = [
            threading.Thread(target=keep, args=[doing])
            for doing in (lambda: greedy.sendall(more), lambda: greedy.recv(1 << 20))
        ]
        try:
            for thread in threads:
                thread.start()
            for _ in range(5):
                ok(player.say("Still here"), 201)
        finally:
            enough.set()
            with suppress(OSError):
                greedy.shutdown(socket.SHUT_RDWR)
            for thread in threads:
                thread.join()
    assert "WORKER TIMEOUT" not in api.process.log.read_text()


def test_a_client_that_does_not_read_its_answer_is_dropped(start_api):
    api = start_api()
    (serving,) = psutil.Process(api.process.process.pid).children()
    with socket.socket() as stalled:
        stalled.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
        stalled.connect(("127.0.0.1", api.process.port))
        stalled.sendall(b"GET /docs/swagger-ui-bundle.js HTTP/1.1\r\nHost: x\r\n\r\n" * 20)
        assert stalled.recv(15) == b"HTTP/1.1 200 OK"
        wait_until(lambda: stalled.getsockname() not in [each.raddr for each in serving.net_connections()])


@pytest.mark.parametrize(
    ("fields", "faulty"),
    [
        ({"seats": [{}] * 10_000}, "seats"),
        ({"options": {f"x{n}": 0 for n in range(5000)}}, "body"),
        ({"seats": [{f"x{n}": 0 for n in range(2000)}] * 2}, "body"),
    ],
)
def test_thousands_of_faults_get_one_short_answer(api, fields, faulty):
    assert list(api.post("/v1/games", json={"ruleset": "lets-dream", **fields}).json()["errors"]) == [faulty]


def test_long_polls_share_the_limit_on_streams(api):
    host = create(api)
    with ExitStack() as streams:
        for _ in range(STREAMS_PER_TOKEN):
            streams.enter_context(host.stream())
        assert refusal(host.send("GET", "?after=1&wait=1")) == (429, "rate_limited")
        assert host.view()["version"] == 1
