"""Plays Let's Dream against the AI: python bot.py http://127.0.0.1:8000 (it needs httpx)."""

import sys
import time
import uuid
from typing import Any

import httpx

http = httpx.Client(base_url=sys.argv[1], timeout=40)


def call(method: str, path: str, **options: Any) -> Any:
    key = {"Idempotency-Key": str(uuid.uuid4())}  # the same on every try, so nothing happens twice
    for _ in range(10):
        try:
            response = http.request(method, path, headers=key, **options)
        except httpx.TransportError:
            time.sleep(1)
            continue
        if response.status_code not in (429, 502, 503, 504):
            return response.raise_for_status().json()
        time.sleep(int(response.headers.get("Retry-After", 1)))
    sys.exit("The server does not answer.")


def decide(state: Any, you: int) -> dict[str, Any]:
    if state["phase"] == "morning":
        return {"type": "buy", "count": state["players"][you]["tokens"] if state["day"] <= 2 else 0}
    wanted = state["requests"][0]["tags"][0]
    hand = [held["card"] for held in state["hand"]]
    if any(wanted in tags[card] for card in hand):
        return {"type": "dream", "request": 1, "cards": hand}
    return {"type": "pass"}


made = call("POST", "/v1/games", json={"ruleset": "lets-dream", "name": "Bot"})
view, game = made["game"], f"/v1/games/{made['game']['id']}"
http.headers["Authorization"] = f"Bearer {made['token']}"
tags = {card["id"]: card["tags"] for card in call("GET", f"/v1/decks/{view['deck']}")["experiences"]}

while view["status"] != "finished":
    if view["actions"]:
        view = call("POST", f"{game}/actions", json=decide(view["state"], view["you"]) | {"turn": view["turn"]})
    else:
        view = call("GET", game, params={"after": view["version"], "wait": 25})
print("Winners:", *(view["seats"][seat]["name"] for seat in view["state"]["result"]["winners"]))
