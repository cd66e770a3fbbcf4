"""Rate limits, CORS, logs and metrics."""

import json
from dataclasses import replace

from prometheus_client.parser import text_string_to_metric_families

from tests.support.clients import create, join, ok, play_to_the_end, refusal, table
from tests.support.servers import Worker, wait_until

NEW_GAME = {"ruleset": "lets-dream"}
LIMITED = (429, "rate_limited")


def test_each_rate_limit_is_shared_between_processes_and_is_published(start_api):
    rates = "games=2,joins=2,wrong_join_codes=1,watchers=1,uploads=1,streams=1,chat=1,hints=1,png_pictures=1,qr_codes=1"
    first, second = start_api(rate_limits=rates), start_api(rate_limits=rates)
    host, guest = table(first)
    code = host.view()["join_code"]

    def open_stream(api):
        with api.stream("GET", f"/v1/games/{host.game}/stream", headers=host.auth) as response:
            if response.is_error:
                response.read()
            return response

    open_code = create(start_api(), seats="hhh").view()["join_code"]
    for request in (
        lambda api: api.post("/v1/joins", json={"join_code": open_code}),
        lambda api: api.post("/v1/games", json=NEW_GAME),
        lambda api: api.post("/v1/joins", json={"join_code": code, "watch": True}),
        lambda api: api.post("/v1/joins", json={"join_code": "ZZZZZZZZ"}),
        lambda api: api.post("/v1/decks", content=b"name\n"),
        lambda api: api.get("/v1/decks/lets-dream-1/cards/glum/image.png"),
        lambda api: api.get("/v1/qr.svg?text=x"),
        lambda api: replace(host, api=api).say("Hi"),
        lambda api: replace(host, api=api).send("POST", "/hints"),
        open_stream,
    ):
        assert request(first).status_code != 429
        refused = request(second)
        assert refusal(refused) == LIMITED
        assert int(refused.headers["Retry-After"]) > 0
    ok(guest.say("My own allowance"), 201)
    assert refusal(first.post("/v1/joins", json={"join_code": code})) == LIMITED, "a guesser learns nothing more"
    assert {"name": "games", "requests": 2, "seconds": 600, "per": "address"} in ok(first.get("/v1/limits"))["rates"]


def test_the_default_limits_leave_room_for_a_class_of_thirty(start_api):
    api = start_api(rate_limits="")
    assert ok(api.get("/v1/limits"))["rates"]
    teacher = create(api, watch=True)
    for _ in range(30):
        for _ in range(3):
            assert refusal(api.post("/v1/joins", json={"join_code": "ZZZZZZZZ"})) == (404, "not_found")
            with create(api).stream():
                pass
        join(teacher, watch=True)


def test_proxy_headers_count_only_when_the_operator_says_so(start_api):
    def statuses(api, *addresses):
        return [api.post("/v1/games", json=NEW_GAME, headers={"X-Forwarded-For": a}).status_code for a in addresses]

    assert statuses(start_api(rate_limits="games=1"), "192.0.2.1", "192.0.2.2") == [201, 429]
    proxied = start_api(rate_limits="games=1", trusted_proxies=1)
    assert statuses(proxied, "192.0.2.1", "192.0.2.2", "192.0.2.99, 192.0.2.2") == [201, 201, 429]
    assert statuses(proxied, "2001:db8::1", "2001:db8::2") == [201, 429]


def test_the_operator_can_narrow_the_origins(start_api):
    api = start_api(cors_origins="https://a.example, https://b.example/")
    answers = [api.get("/v1/health", headers={"Origin": f"https://{name}.example"}) for name in "bc"]
    assert [answer.headers.get("Access-Control-Allow-Origin") for answer in answers] == ["https://b.example", None]


def test_logs_are_json_with_request_ids_and_hold_no_token_or_ticket(start_api):
    api = start_api(log_level="debug")
    host = create(api)
    ticket = ok(host.send("POST", "/tickets"), 201)["ticket"]
    with host.stream(f"?ticket={ticket}", headers={}):
        pass
    request_id = api.get(f'/v1/games/{host.token}/"%0Aforged').headers["X-Request-Id"]
    api.process.stop()
    text = api.process.log.read_text()
    assert host.token not in text
    assert ticket not in text
    assert [line["status"] for line in map(json.loads, text.splitlines()) if line.get("request_id") == request_id] == [
        404
    ]


def test_metrics_need_their_token_and_cover_the_api_and_the_worker(redis_server, start_api):
    api = start_api(metrics_token="for-prometheus")
    assert refusal(api.get("/metrics")) == (401, "unauthorized")

    def totals():
        page = api.get("/metrics", headers={"Authorization": "Bearer for-prometheus"}).text
        found = {}
        for sample in (sample for family in text_string_to_metric_families(page) for sample in family.samples):
            name = sample.name.removeprefix("dreamtable_")
            found[name] = found.get(name, 0) + sample.value
        return found

    player = create(api, seats="ha")
    assert totals()["queue_depth"] == 1
    with Worker(redis_server), player.stream():
        play_to_the_end(player)
        wanted = {"games_total": 3, "ai_decision_seconds_count": 14, "streams": 1, "workers": 1, "queue_depth": 0}
        wait_until(lambda: totals().items() >= wanted.items())
        assert totals()["requests_total"] > 14
