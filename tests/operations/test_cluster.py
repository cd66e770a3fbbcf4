from random import Random
from uuid import uuid4

import httpx

from tests.support.clients import Player, any_move, connect, ok, play_to_the_end, table
from tests.support.cluster import is_serving, redis_cluster
from tests.support.programs import ROOT, run
from tests.support.servers import DREAMTABLE, Api, Worker, environment, wait_until


def test_games_spread_over_a_cluster_and_survive_a_nodes_restart(tmp_path, redis_server):
    with redis_cluster(tmp_path) as nodes:
        assert (
            "DREAMTABLE_QUEUE_URL" in run(DREAMTABLE, "api", status=1, env=environment(redis_url=nodes[0].url)).stderr
        )
        settings = {"queue_url": redis_server.url, "rate_limits": "on"}
        with (
            Api(nodes[0], "--processes", 2, **settings) as process,
            Worker(nodes[1], **settings),
            connect(process) as api,
        ):
            deck = ok(api.post("/v1/decks", content=(ROOT / "training/decks/classroom.json").read_bytes()), 201)["deck"]
            bodies = [{"ruleset": "lets-dream"}] * 39 + [{"ruleset": "rebel-girls", "deck": deck["id"]}]
            solos = [
                Player.seated(api, api.post("/v1/games", json=body, headers={"Idempotency-Key": str(uuid4())}))
                for body in bodies
            ]
            assert all(node.client.keys("*:game:*") for node in nodes)

            nodes[0].kill()
            nodes[0].start()
            wait_until(lambda: is_serving(nodes[0]))
            for solo in solos:
                wait_until(lambda solo=solo: solo.send("GET").status_code == httpx.codes.OK)
                solo.until(lambda view: view["waiting_for"] == [0])

            one, two = table(api, seats="hha")
            with two.stream() as events:
                ok(one.act(any_move(Random(1), one.view()), key="k"))
                assert next(event for event in events if event["seat"] == 0)["type"] == "choice_made"
            play_to_the_end(one, two)
            ok(one.send("POST", "/rematch"))
            ok(one.send("DELETE"), 204)
