import pytest
from playwright.sync_api import expect

from tests.support.clients import join, ok
from tests.web.keyboard import Keyboard
from tests.web.tables import DEAL_WITH_A_DREAM, open_table, sit_down

pytestmark = pytest.mark.browser


def test_focus_follows_the_show_and_returns_from_a_dialog_and_the_chat(visit, api):
    host = open_table(api, "lets-dream", "hh", seed=DEAL_WITH_A_DREAM)
    player, rival = sit_down(visit, host, "Ana"), join(host)
    ok(rival.act({"type": "buy", "count": 0}))
    keyboard = Keyboard(player)
    for opener, inside in (("How to play", player.dialog.locator("h2")), ("Chat", player.field("Message"))):
        keyboard.press(opener)
        expect(inside).to_be_focused()
        keyboard.keys.press("Escape")
        expect(player.button(opener)).to_be_focused()
    keyboard.press("Buy 3 cards")
    keyboard.press("Skip tonight")
    keyboard.press("Skip it")
    expect(player.heading).to_be_focused()
    ok(rival.act({"type": "pass"}))
    expect(player.button("Next")).to_be_focused()
    keyboard.keys.press("Enter")
    expect(player.heading).to_have_text("Good morning!")
    expect(player.heading).to_be_focused()


def test_a_redraw_just_after_escape_does_not_bring_the_dialog_back(visit):
    player = visit()
    player.press("How to play Rebel Girls")
    expect(player.dialog).to_be_visible()
    is_open = player.page.evaluate(
        """async () => {
          const { redraw } = await import("/static/js/ui/redraw.js");
          const dialog = document.querySelector("dialog");
          dialog.close();
          redraw();
          await null;
          return dialog.open;
        }"""
    )
    assert not is_open


@pytest.mark.parametrize(("motion", "moves"), [("reduce", False), ("no-preference", True)])
def test_cards_move_only_for_those_who_like_it(visit, motion, moves):
    player = visit(motion=motion)
    player.press("Play Rebel Girls")
    animation = player.page.locator(".grid > li").first.evaluate("(card) => getComputedStyle(card).animationName")
    assert (animation != "none") == moves
