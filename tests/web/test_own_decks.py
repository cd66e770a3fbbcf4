import csv

import pytest
from openpyxl import Workbook
from playwright.sync_api import expect

from tests.web.chromium import PHONE
from tests.web.playing import play_to_the_end

pytestmark = pytest.mark.browser


def download_template(teacher, title, folder):
    with teacher.page.expect_download() as download:
        teacher.press(teacher.page.get_by_role("link", name=f"Template for {title}"))
    file = folder / download.value.suggested_filename
    download.value.save_as(file)
    return file


def upload(teacher, file):
    teacher.page.get_by_label("Choose a file").set_input_files(file)


def test_a_workbook_is_previewed_with_its_warnings_and_played_to_the_end(visit, tmp_path):
    teacher = visit()
    teacher.press(teacher.page.get_by_role("link", name="Make your own deck"))
    template = download_template(teacher, "Rebel Girls", tmp_path)
    header, *people = csv.reader(template.read_text(encoding="utf-8-sig").splitlines())
    people[0][0] = "<b id=markup>Mary</b>"
    workbook = Workbook()
    for row in [[*header, "Chosen by"], *([*person, "Table 2"] for person in people)]:
        workbook.active.append(row)
    workbook.save(tmp_path / "Our class.xlsx")

    upload(teacher, tmp_path / "Our class.xlsx")
    expect(teacher.heading).to_have_text("Our class")
    expect(teacher.page.locator(".warnings")).to_contain_text("Chosen by")
    names = [person[0] for person in people]
    expect(teacher.page.get_by_role("list", name="People").get_by_role("heading")).to_have_text(names)
    expect(teacher.page.locator("#markup")).to_have_count(0)
    teacher.inspect()

    teacher.press("Play with the AI")
    expect(teacher.page.locator(".woman")).to_have_count(9)
    assert set(teacher.page.locator(".woman strong").all_inner_texts()) < set(names)
    play_to_the_end(teacher)


def test_the_template_of_experiences_makes_a_deck_that_plays_and_can_be_deleted(visit, tmp_path):
    teacher = visit("#/decks", PHONE)
    template = download_template(teacher, "Let’s Dream", tmp_path)
    teacher.field("Name of the deck (optional)").fill("School days")
    upload(teacher, template)
    expect(teacher.heading).to_have_text("School days")
    expect(teacher.page.locator(".warnings")).to_have_count(0)
    teacher.press("Play with the AI")
    teacher.press("Buy 3 cards")
    expect(teacher.page.locator(".holding .card")).to_have_count(3)

    teacher.go("#/decks")
    teacher.press(teacher.page.get_by_role("link", name="School days"))
    teacher.press("Delete this deck")
    teacher.press("Delete it")
    expect(teacher.heading).to_have_text("Make your own deck")
    expect(teacher.page.get_by_role("link", name="School days")).to_have_count(0)


def test_every_fault_of_a_file_is_shown_by_its_row_where_a_phone_can_see_it(visit, tmp_path):
    rows = [f"Person {number},Singer,1900" for number in range(10)] + [",Singer,1900", "Late,Singer,long ago"]
    (tmp_path / "people.csv").write_text("\n".join(["name,occupation,born", *rows]))
    teacher = visit("#/decks", PHONE)
    teacher.expect_failed_requests("422")
    upload(teacher, tmp_path / "people.csv")
    faults = teacher.page.get_by_role("alert").get_by_role("listitem")
    expect(faults).to_contain_text(["Row 12", "Row 13"])
    expect(faults.first).to_be_in_viewport()
    teacher.inspect()
