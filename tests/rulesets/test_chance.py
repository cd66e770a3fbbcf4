from collections import Counter

from dreamtable.rulesets.chance import Dice, Pile, seed_from


def test_each_face_is_about_equally_likely():
    dice = Dice(seed_from(1), 0)
    counts = Counter(dice.below(9) for _ in range(18_000))
    assert sorted(counts) == [*range(9)]
    assert all(1850 < count < 2150 for count in counts.values())


def test_a_pile_uses_its_discards_only_when_it_has_run_out():
    drawn, pile = Pile((1, 2), (3, 4, 5)).draw(3, Dice(seed_from(1), 0))
    assert sorted(drawn[:2]) == [1, 2]
    assert (sorted([drawn[2], *pile.cards]), pile.discards) == ([3, 4, 5], ())


def test_an_empty_pile_gives_what_it_has():
    assert Pile((), (7,)).draw(3, Dice(seed_from(1), 0)) == ([7], Pile(()))
