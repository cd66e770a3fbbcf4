import json

import pytest

from tests.support.clients import Player, create, join, ok, refusal, table


def all_that_it_gets(player):
    return json.dumps([player.view(), player.events()])


def test_the_first_state_and_the_log_do_not_give_away_the_masters_hand_or_target(api):
    master, guesser = table(api, "rebel-girls", options={"first_master": 0})
    state = master.view()["state"]
    for other in (guesser, join(master, watch=True)):
        seen = all_that_it_gets(other)
        assert not [card for card in state["hand"] if card in seen]
        assert len({seen.count(f'"{woman}"') for woman in state["grid"]}) == 1


def test_the_seed_reaches_nobody(api):
    host, guest = table(api, seed=918273645546372819)
    assert guest.view()["seeded"]
    for player in (host, guest):
        assert "918273645546372819" not in all_that_it_gets(player)
        assert '"seed"' not in all_that_it_gets(player)


def test_a_watching_host_sees_no_hand(api):
    teacher = create(api, watch=True)
    pupils = [join(teacher), join(teacher)]
    for pupil in pupils:
        ok(pupil.act({"type": "buy", "count": 3}))
    assert teacher.view()["state"]["hand"] is None
    assert {event["private"] for event in teacher.events()} == {None}


@pytest.mark.parametrize("tail", ["", "/events", "/stream", "/stream?ticket=dtt_wrong", "/stream?ticket=é"])
def test_a_bad_token_never_gets_the_watchers_view(api, tail):
    host = create(api)
    ticket = ok(host.send("POST", "/tickets"), 201)["ticket"]
    assert refusal(api.get(f"/v1/games/{host.game}{tail}")) == (401, "unauthorized")
    for token in ("nonsense", create(api).token, ticket):
        assert refusal(Player(api, host.game, token).send("GET", tail)) == (401, "unauthorized")


def test_a_leavers_token_ticket_and_open_stream_all_stop_working(api):
    host, leaver = table(api)
    ticket = ok(leaver.send("POST", "/tickets"), 201)["ticket"]
    with leaver.stream() as events:
        ok(leaver.send("PATCH", "/seats/1", {"kind": "open"}), 204)
        ok(join(host).act({"type": "buy", "count": 3}))
        assert list(events) == []
    assert refusal(leaver.send("GET")) == (401, "unauthorized")
    assert refusal(api.get(f"/v1/games/{host.game}/stream?ticket={ticket}")) == (401, "unauthorized")
