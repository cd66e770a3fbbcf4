"""Redis changes under a running service."""

import socket
import threading
from contextlib import contextmanager, suppress
from types import SimpleNamespace

from dreamtable.store import keys
from tests.support.clients import connect, create, ok, play_to_the_end, table
from tests.support.servers import Api, Redis, Worker, wait_until


@contextmanager
def moving_address(first):
    """Stands for a name or a virtual address: new connections go to `.primary`, and old ones stay."""

    def pump(source, sink):
        with suppress(OSError), source:
            while data := source.recv(65536):
                sink.sendall(data)
            sink.shutdown(socket.SHUT_RDWR)

    def forward():
        with suppress(OSError):
            while True:
                ends = listener.accept()[0], socket.create_connection(("127.0.0.1", address.primary.port))
                for pair in (ends, ends[::-1]):
                    threading.Thread(target=pump, args=pair, daemon=True).start()

    with socket.create_server(("127.0.0.1", 0)) as listener:
        url = f"redis://127.0.0.1:{listener.getsockname()[1]}"
        address = SimpleNamespace(url=url, folder=first.folder, primary=first)
        threading.Thread(target=forward, daemon=True).start()
        yield address


def test_all_parts_find_the_new_primary_after_a_failover(redis_server, tmp_path):
    redis_server.client.config_set("repl-diskless-sync-delay", 0)
    with (
        Redis(tmp_path / "replica", "--replicaof", "127.0.0.1", redis_server.port) as replica,
        moving_address(redis_server) as address,
        Api(address) as process,
        Worker(address),
        connect(process) as api,
    ):
        player = create(api, seats="ha")
        wait_until(lambda: redis_server.client.info().get("slave0", {}).get("state") == "online")
        address.primary = replica
        redis_server.client.execute_command("FAILOVER")
        wait_until(lambda: replica.client.info()["role"] == "master")
        wait_until(lambda: player.say("Anyone?").status_code == 201)
        play_to_the_end(player)


def test_a_stream_ends_when_its_game_steps_back(redis_server, start_api):
    one, two = table(start_api())
    earlier = {key: redis_server.client.dump(key) for key in (keys.game(one.game), keys.log(one.game))}
    with one.stream() as events:
        for text in ("Lost", "Lost too"):
            assert ok(two.say(text), 201) == next(events)
        for key, value in earlier.items():
            redis_server.client.restore(key, 0, value, replace=True)
        ok(two.say("New"), 201)
        assert list(events) == []


def test_the_service_is_not_ready_while_its_queue_is_down(redis_server, start_api, tmp_path):
    with Redis(tmp_path / "queue") as queue, Worker(redis_server, queue_url=queue.url):
        api = start_api(queue_url=queue.url)
        wait_until(lambda: api.get("/v1/ready").status_code == 200)
        queue.kill()
        wait_until(lambda: api.get("/v1/ready").status_code == 503)
        player = create(api, seats="ha")
        queue.start()
        play_to_the_end(player)
