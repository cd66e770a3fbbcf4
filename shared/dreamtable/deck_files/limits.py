"""How large a deck file may be."""

from dreamtable.rulesets.values import Value


class DeckLimits(Value, frozen=True):
    """The largest deck file that is read. Lengths are in characters."""

    file_bytes: int = 2 * 1024 * 1024
    people: int = 500
    clues: int = 500
    experiences: int = 1000
    audience: int = 1000
    tags: int = 12
    experience_value: int = 99

    name_length: int = 120  # of a deck or a person, and a card's title
    id_length: int = 120
    tag_length: int = 40
    phrase_length: int = 200  # an occupation, a country, a mood, or one item of a list
    story_length: int = 2000  # also a scene
    link_length: int = 2000  # a reference or an image_url
    list_items: int = 40  # key words, details or colors of one card

    json_depth: int = 8
    json_values: int = 100_000
    table_cells: int = 50_000  # those that are filled in
    workbook_sheets: int = 30
    workbook_unpacked_bytes: int = 16 * 1024 * 1024
    workbook_elements: int = 300_000  # XML elements and attributes

    faults_listed: int = 2000
    warnings_listed: int = 50


DECK_LIMITS = DeckLimits()
