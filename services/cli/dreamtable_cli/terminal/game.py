"""The loop of a game in the terminal."""

import click

from dreamtable_cli.terminal.lets_dream import LetsDreamScreen
from dreamtable_cli.terminal.rebel_girls import RebelGirlsScreen
from dreamtable_cli.terminal.remote import Json, Refused, Remote
from dreamtable_cli.terminal.screen import Mistyped, Screen, console, harmless


def play_game(remote: Remote, wishes: Json) -> None:
    view = harmless(remote.create(wishes))
    deck = harmless(remote.call("GET", f"/v1/decks/{view['deck']}"))
    screen = (RebelGirlsScreen if view["ruleset"] == "rebel-girls" else LetsDreamScreen)(view, deck)
    console.print(f"{screen.introduction}\nType hint for advice, auto to follow it, or quit.\n")
    while True:
        view = harmless(remote.wait_for_turn())
        for event in harmless(remote.news()):
            screen.tell(event)
        if view["status"] == "finished":
            screen.finish(view)
            return
        if not _take_turn(remote, screen, view):
            return


def _take_turn(remote: Remote, screen: Screen, view: Json) -> bool:
    """False if the player quits."""
    console.print(screen.show(view), style="bold")
    while (line := click.prompt(">", prompt_suffix=" ").strip()).lower() not in ("quit", "q"):
        try:
            if line.lower() in ("hint", "?", "auto"):
                hint = harmless(remote.hint())
                console.print(f"Hint: {screen.spell(hint['action'], view)}. {hint['reason']}", style="cyan")
                if line.lower() != "auto":
                    continue
                line = screen.spell(hint["action"], view)
            remote.act(screen.read(line, view))
        except (Mistyped, Refused) as mistake:
            console.print(harmless(str(mistake)), style="red")
        else:
            return True
    return False
