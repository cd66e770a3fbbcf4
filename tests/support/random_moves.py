"""Random legal moves, from a view as JSON."""

from dreamtable.rulesets.lets_dream.matching import meets


def random_move(rng, state, seat, actions, deck):
    kind = rng.choice(actions)
    if kind in ("redraw", "ask_for_clues", "pass") and rng.random() < 0.7:
        kind = actions[0]
    if kind == "play_clues":
        return {"type": kind, "cards": rng.sample(state["hand"], rng.randint(0, len(state["hand"])))}
    if kind == "guess":
        voted = [vote["woman"] for vote in state["votes"] if vote["woman"]]
        left = [woman for woman in state["grid"] if woman not in state["ruled_out"]]
        return {"type": kind, "woman": voted[0] if voted and rng.random() < 0.8 else rng.choice(left)}
    if kind == "buy":
        discard = [held["card"] for held in state["hand"] if rng.random() < 0.15]
        return {"type": kind, "count": rng.randint(0, min(6, state["players"][seat]["tokens"])), "discard": discard}
    if kind == "dream":
        cards = [held["card"] for held in state["hand"] if rng.random() < 0.9]
        tags = [deck.experience(card).tags for card in cards]
        met = [request["number"] for request in state["requests"] if meets(request["tags"], tags)]
        if not met:
            return {"type": "pass"}
        return {"type": kind, "request": rng.choice(met), "cards": cards, "story": f"Story {rng.random()}"}
    return {"type": kind}
