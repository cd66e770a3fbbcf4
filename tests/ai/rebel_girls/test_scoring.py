import sys

import numpy as np
import pytest
from msgspec.structs import replace

from dreamtable_ai.rebel_girls import associations
from dreamtable_ai.rebel_girls.associations import Table
from dreamtable_ai.rebel_girls.scoring import associations_for, is_complete, remember_scores, score_deck
from dreamtable_ai.rebel_girls.training.corpus import BUILT_IN, read_corpus
from tests.support.programs import ROOT, run

CORPUS = read_corpus(ROOT / "training")
LABELLED = CORPUS[1]


def agreement(scores, labelled):
    return np.corrcoef(Table.unpack(scores).strengths.ravel(), labelled.mean_grades().ravel())[0, 1]


def test_the_default_game_loads_no_encoder():
    script = """
import sys
from random import Random
from dreamtable.rulesets.registry import built_in_deck
from dreamtable_ai.rebel_girls.teammate import Teammate
deck = built_in_deck("rebel-girls-1")
Teammate(deck, "expert").read(list(deck.woman_positions)[:9], [deck.clues[0].id], Random(0))
print(sorted({"onnxruntime", "tokenizers", "huggingface_hub"} & set(sys.modules)))"""
    assert run(sys.executable, "-c", script).stdout == "[]\n"


def test_the_shipped_scores_are_those_of_the_built_in_deck_and_every_woman_has_six_good_clues():
    assert agreement(score_deck(BUILT_IN), CORPUS[0]) > 0.95
    good = CORPUS[0].mean_grades() >= 1.5
    assert (good.sum(axis=0).min() >= 6, good.sum(axis=1).min() >= 3) == (True, True)


def test_a_file_that_claims_the_built_in_id_does_not_get_its_scores():
    impostor = replace(LABELLED.deck, id=BUILT_IN.id)
    known = associations_for(impostor, [impostor.clues[0].id], list(impostor.woman_positions)[:9])
    assert known.table.source == "words"


def test_a_saved_encoder_scores_a_deck(tmp_path, monkeypatch):
    run(sys.executable, "-m", "dreamtable_ai.rebel_girls.encoder", tmp_path)
    monkeypatch.setenv("DREAMTABLE_ENCODER_DIR", str(tmp_path))
    scores = score_deck(LABELLED.deck)
    assert is_complete(scores)
    assert agreement(scores, LABELLED) > 0.7


@pytest.mark.parametrize(("variable", "value"), [("DREAMTABLE_ENCODER", "off"), ("DREAMTABLE_ENCODER_DIR", "nowhere")])
def test_without_the_encoder_a_deck_is_scored_by_words_and_the_log_says_why(monkeypatch, caplog, variable, value):
    monkeypatch.setenv(variable, value)
    scores = score_deck(LABELLED.deck)
    assert not is_complete(scores)
    assert agreement(scores, LABELLED) > 0.7
    assert "No encoder" in caplog.text
    assert value in caplog.text


def test_damaged_scores_and_those_of_another_model_are_not_used(monkeypatch):
    deck, scores = replace(BUILT_IN, id="a-copy"), score_deck(BUILT_IN)
    monkeypatch.setattr(associations, "MODEL_VERSION", associations.MODEL_VERSION + 1)
    for data in (scores, scores[:-9], b""):
        remember_scores(deck.id, data)
        assert not is_complete(data)
    assert associations_for(deck, (), list(deck.woman_positions)[:9]).table.source == "words"
