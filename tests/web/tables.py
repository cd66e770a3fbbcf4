"""Tables that are set through the API, for tests that are about what happens later."""

from tests.support.clients import create
from tests.web.chromium import DESKTOP

# With this seed, each seat that buys three cards can meet the second wish of the first night.
DEAL_WITH_A_DREAM = 5


def open_table(api, ruleset, seats, **fields):
    """Returns a host who only watches. `seats` has h for a human and a for an AI."""
    return create(api, ruleset, seats, watch=True, **fields)


def sit_down(visit, host, name, device=DESKTOP, watch=False, **browser):
    return visit(f"#/join/{host.view()['join_code']}", device, **browser).join(name, watch)
