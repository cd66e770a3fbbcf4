"""The strongest simple reply to the expert that is known."""

from dreamtable_ai.lets_dream.habits import Habits

# With 2 seats a lone dream earns as much on request 3 as on request 4, where the expert looks for it at first. It
# stops buying at six cards, and keeps them fresh until the last two nights.
COUNTER = Habits(purchases=(3, 3, 3, 3, 0, 0, 0), full_hand=6, preference=(3, 4, 2, 1), extras=0, all_in_from=6)
