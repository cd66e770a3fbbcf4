"""Deck files, made in memory."""

import csv
import json
from io import BytesIO, StringIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook

from dreamtable.deck_files.reading import read_deck
from dreamtable.refusals import InvalidRequest

PEOPLE = [
    ["name", "occupation", "country", "born", "died", "story"],
    ["Ada Lovelace", "Mathematician", "England", 1815, 1852, "She wrote a *program* for a counting *machine*."],
    ["Cleopatra", "Queen", "Egypt", -69, -30, "She ruled the *Nile*, and led a *fleet*."],
    ["José Martí", "Poet", "Cuba", 1853, 1895, 'He wrote of a *white rose*; people call him "the Apostle".'],
    ["Sacagawea", "Guide", "United States", None, 1812, "She crossed *mountains* with a *baby* on her back."],
    ["Mae Jemison", "Astronaut", "United States", 1956, None, "A *doctor* who flew into *space*."],
    ["Claude Monet", "Painter", "France", 1840, 1926, "He painted *water lilies* in his *garden*."],
    ["Roald Amundsen", "Explorer", "Norway", 1872, 1928, "*Dogs* pulled his *sledge* over the *ice*."],
    ["Clara Schumann", "Pianist", "Germany", 1819, 1896, "She played the *piano* from *memory*."],
    ["Jesse Owens", "Athlete", "United States", 1913, 1980, "He *ran* and jumped to four gold *medals*."],
]
CLUES = [
    ["title", "scene", "details", "mood", "colors"],
    *(
        [f"The {thing}", f"A {thing} drifts past the moon.", f"{thing}, moon", "calm", "blue, gold"]
        for thing in ("robot", "crown", "rose", "mountain", "rocket", "dog", "piano")
    ),
]
EXPERIENCES = [
    ["title", "tags", "value"],
    ["A café with Gran", "person, happy", 5],
    ["Lost, then found", "item", 7],
    ["A storm", "conflict, journey, sad", 2],
    ["Birthday", "person", 6],
]


def as_csv(rows, separator=",", encoding="utf-8", line_end="\n", **dialect):
    text = StringIO()
    csv.writer(text, delimiter=separator, lineterminator=line_end, **dialect).writerows(rows)
    return text.getvalue().encode(encoding)


def as_xlsx(rows, adjust=lambda workbook: None, **more_sheets):
    workbook = Workbook()
    workbook.remove(workbook.active)
    for title, sheet_rows in {"Cards": rows, **more_sheets}.items():
        sheet = workbook.create_sheet(title)
        for row in sheet_rows:
            sheet.append(row)
    adjust(workbook)
    file = BytesIO()
    workbook.save(file)
    return file.getvalue()


def objects(rows):
    return [dict(zip(rows[0], row, strict=True)) for row in rows[1:]]


def as_json(**lists):
    return json.dumps(lists).encode()


def repacked(workbook, part, change):
    """The workbook with one part changed. A part that it lacks starts empty."""
    file = BytesIO()
    with ZipFile(BytesIO(workbook)) as old, ZipFile(file, "w", ZIP_DEFLATED) as new:
        for name, content in ({part: b""} | {name: old.read(name) for name in old.namelist()}).items():
            new.writestr(name, change(content) if name == part else content)
    return file.getvalue()


def changed(rows, **first_card):
    """A column that the table lacks is added."""
    header = list(dict.fromkeys([*rows[0], *first_card]))
    first, *others = objects(rows)
    return [header, *([card.get(heading) for heading in header] for card in (first | first_card, *others))]


def many_people(count, story="She sailed a *ship* to the *island*."):
    return [["name", "born", "story"], *([f"Person {number}", 1500 + number % 500, story] for number in range(count))]


def many_experiences(count):
    return [EXPERIENCES[0], *([f"Moment {number}", *EXPERIENCES[1 + number % 4][1:]] for number in range(count))]


def read(file):
    """The deck and its warnings. `file` may be a table."""
    return read_deck(file if isinstance(file, bytes) else as_csv(file), deck_id="mine", name=None)


def faults(file):
    with pytest.raises(InvalidRequest) as refused:
        read(file)
    return {place: " ".join(messages) for place, messages in refused.value.errors.items()}
