"""Whatever is sent, the answer is a deck or a refusal."""

import msgspec
from hypothesis import given, settings
from hypothesis import strategies as st

from dreamtable.refusals import Refusal
from tests.deck_files.files import EXPERIENCES, PEOPLE, as_csv, as_json, as_xlsx, changed, objects, read, repacked

PIECES = [*',;\t\n\r"*-–?[]{}:.0 ', "\\ud800", "\ufeff", "\xad", "1815", "BC", "c.", "null", "name", "sad", "é", "夢"]
TEXTS = st.lists(st.sampled_from(PIECES), max_size=6).map("".join) | st.text(max_size=8)
EDITS = st.lists(
    st.tuples(st.floats(0, 1), st.integers(0, 9), TEXTS.map(str.encode) | st.binary(max_size=3)), max_size=4
)
FILES = [
    as_csv(PEOPLE),
    as_csv(EXPERIENCES, ";"),
    as_json(women=objects(PEOPLE)),
    as_json(experiences=objects(EXPERIENCES)),
]
WORKBOOK = as_xlsx(PEOPLE)


def edited(data, edits):
    for share, removed, added in edits:
        at = int(share * len(data))
        data = data[:at] + added + data[at + removed :]
    return data


def assert_a_deck_or_a_refusal(file):
    """Either must be fit to send as JSON. A deck must read back as itself, which `play --deck` relies on."""
    try:
        deck, warnings = read(file)
    except Refusal as refusal:
        assert str(refusal).encode()
    else:
        assert msgspec.json.encode(warnings)
        assert read(msgspec.json.encode(deck))[0] == deck


@settings(max_examples=300)
@given(st.sampled_from(FILES), EDITS)
def test_a_damaged_text_file(file, edits):
    assert_a_deck_or_a_refusal(edited(file, edits))


@settings(max_examples=100)
@given(EDITS)
def test_a_damaged_sheet(edits):
    assert_a_deck_or_a_refusal(repacked(WORKBOOK, "xl/worksheets/sheet1.xml", lambda xml: edited(xml, edits)))


@settings(max_examples=300)
@given(st.sampled_from([*PEOPLE[0], "years", "keywords", "surname", "image_url"]), TEXTS)
def test_any_text_in_a_cell(column, text):
    assert_a_deck_or_a_refusal(as_csv(changed(PEOPLE, **{column: text})))
