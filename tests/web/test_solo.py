import re

import pytest
from playwright.sync_api import expect

from tests.web.chromium import DESKTOP, PHONE
from tests.web.keyboard import Keyboard
from tests.web.playing import follow_until, play_to_the_end

pytestmark = pytest.mark.browser

BOTH_WAYS = pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["phone by touch", "desktop by keyboard alone"])


def start_as_a_newcomer(visit, title, device):
    player = visit(device=device, knows_the_rules=False)
    if device is DESKTOP:
        player.press = Keyboard(player).press
    expect(player.heading).to_have_text("Dreamtable")
    player.inspect()
    player.press(f"Play {title}")
    expect(player.dialog).to_contain_text(f"How to play {title}")
    player.inspect()
    player.press("Got it!")
    return player


@BOTH_WAYS
def test_a_whole_game_of_rebel_girls(visit, device):
    player = start_as_a_newcomer(visit, "Rebel Girls", device)
    follow_until(player, player.button("Hint"))
    expect(player.page.locator(".woman:has(mark)")).to_have_count(9)
    play_to_the_end(player, inspect=True)
    expect(player.heading).to_have_text(re.compile("You won together!|The lights are out"))


@BOTH_WAYS
def test_a_whole_game_of_lets_dream(visit, device):
    player = start_as_a_newcomer(visit, "Let’s Dream", device)
    play_to_the_end(player, inspect=True)
    expect(player.heading).to_have_text(re.compile("wins?!"))
    expect(player.page.get_by_role("list", name="Final standings").get_by_role("listitem")).to_have_count(4)
    expect(player.page.get_by_role("img", name="Coins, night by night")).to_be_visible()


def test_the_game_under_way_is_on_a_phones_first_screen(visit):
    player = visit(device=PHONE)
    player.press("Play Let’s Dream")
    player.press("Buy 3 cards")
    expect(player.page.locator(".wishes")).to_be_visible()
    player.press(player.page.get_by_role("link", name="Home"))
    link = player.page.get_by_role("link", name=re.compile("Let’s Dream.*Your turn"))
    expect(link).to_be_in_viewport(ratio=1)
    player.press(link)
    expect(player.page.locator(".wishes")).to_be_visible()
