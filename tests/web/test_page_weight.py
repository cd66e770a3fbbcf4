import pytest

from benchmarks.page_weight import weigh_screens

pytestmark = pytest.mark.browser


def test_the_first_screen_is_within_200_kb_and_a_table_within_1_mb(chromium, server):
    weights = weigh_screens(chromium, server.url)
    assert 0 < weights["first screen"].transferred <= 200_000
    assert weights["first screen"].transferred < weights["Rebel Girls table"].transferred <= 1_000_000
