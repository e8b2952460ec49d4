"""Fonts, dates and memory in PDFs, and computers that cannot make them."""

import io
import json
import os
import re
import subprocess
import sys
from dataclasses import replace

import pytest
import typst
from driver import FIXTURES, Driver, dicelab, pdf_pages
from pypdf import PdfReader

from dicelab.classroom.class_list import Pupil
from dicelab.printing.typeset import CannotPrint, typeset, unprintable
from dicelab.questions.kinds import LEVELS
from dicelab.sheets.record import from_json
from dicelab.sheets.setting import set_homework
from dicelab.teacher.worksheets import print_homework
from dicelab.widgets import page

ANANYA = "अनन्या शर्मा"
CAPPED = """
import resource
resource.setrlimit(resource.RLIMIT_AS, (2 * 10**9, 2 * 10**9))
from dicelab.cli import main
main(standalone_mode=False)
print(open("/proc/self/status").read())
"""


def printed(name):
    return print_homework(set_homework("risk", pupils=[Pupil(name)], seed=1))


def fonts_of(pdf):
    pages = PdfReader(io.BytesIO(pdf)).pages
    fonts = (font for each in pages for font in each["/Resources"]["/Font"].values())
    return {font["/BaseFont"].partition("+")[2]: font for font in fonts}


@pytest.fixture
def no_fonts_installed(monkeypatch):
    fonts = typst.Fonts
    monkeypatch.setattr(
        typst, "Fonts", lambda **options: fonts(**options | {"include_system_fonts": False})
    )


def test_devanagari_is_joined_in_a_text_font():
    installed = typst.Fonts(include_embedded_fonts=False).families()
    if not any("Devanagari" in family or "Nirmala" in family for family in installed):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Install fonts-lohit-deva.")
    output = printed(ANANYA)
    assert not output.notices
    for file in ("worksheets.pdf", "key.pdf"):
        others = {n: f for n, f in fonts_of(output.files[file]).items() if "Nunito" not in n}
        assert others and all("Devanagari" in name or "Nirmala" in name for name in others)
        # Joined, the name shows no virama: its "न्" is a half letter, and its "र्" a hook.
        for font in others.values():
            assert b"> <094D>" not in font["/ToUnicode"].get_data()


@pytest.mark.parametrize("name", ["Nguyễn Thị Hương", "Ayşe Yıldız", "Łucja Żółć", "Ґалаґан Ёж"])
def test_our_own_font_has_latin_and_cyrillic(name):
    pdf = printed(name).files["worksheets.pdf"]
    assert name in pdf_pages(pdf)[0]
    assert set(fonts_of(pdf)) == {"Nunito-Regular", "Nunito-ExtraBold"}


@pytest.mark.parametrize("name", ["محمد عبد الله", "王小明", "שרה כהן", "𝓐𝓭𝓪", "Ɛsi"])
def test_a_name_has_a_text_font_or_a_notice(name):
    output = printed(name)
    fonts = set(fonts_of(output.files["worksheets.pdf"]))
    assert not any("Math" in font for font in fonts)
    assert bool(output.notices) == all("Nunito" in font for font in fonts)


def test_the_maths_font_is_not_even_a_last_resort(no_fonts_installed):
    assert unprintable([ANANYA, "𝓐𝓭𝓪", "Δημήτρης", "Ada"]) == {ANANYA, "𝓐𝓭𝓪"}


def test_a_greek_name_is_all_in_one_font(no_fonts_installed):
    # Ours has the capital delta, but few other Greek letters.
    fonts = fonts_of(printed("Δημήτρης").files["worksheets.pdf"])
    with_delta = [
        name for name, font in fonts.items() if b"<0394>" in font["/ToUnicode"].get_data()
    ]
    assert len(with_delta) == 1 and "Libertinus" in with_delta[0]


def test_pdfs_have_no_false_date():
    for data in list(printed("Otter").files.values())[:2]:
        reader = PdfReader(io.BytesIO(data))
        assert reader.metadata.creation_date is reader.metadata.modification_date is None
        assert b"1970" not in reader.root_object["/Metadata"].get_data()


@pytest.mark.parametrize("unit", ["s", "m", "km"])
def test_a_line_never_ends_between_a_number_and_its_unit(unit):
    words = " ".join(f"{7**power % 10007} {unit}," for power in range(200))
    slip = {"name": "Wren", "title": "", "score": "", "guess": words, "can": [], "not": []}
    pdf = typeset("work-slips", "a4", slips=[slip | {"again": []}])
    lines = PdfReader(io.BytesIO(pdf)).pages[0].extract_text().splitlines()
    assert len(lines) > 10 and [line for line in lines if line.startswith(f"{unit},")] == []


def test_a_sheet_whose_third_question_turns_the_page_keeps_to_one_leaf():
    record = json.loads((FIXTURES / "homework-1.json").read_bytes())
    record["sheets"][0]["example"]["working"] *= 18
    homework = from_json(json.dumps(record).encode())
    twice = replace(homework, sheets=homework.sheets * 2)
    pages = pdf_pages(print_homework(twice).files["worksheets.pdf"])
    assert [homework.sheets[0].items[2].question.text in each for each in pages] == [
        False,
        True,
        False,
        True,
    ]


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces the cap.")
@pytest.mark.slow
def test_500_mixed_sheets_print_within_1_gb(tmp_path):
    names = tmp_path / "names.csv"
    names.write_text("Name,Level\n" + "".join(f"Pupil {n},{LEVELS[n % 3]}\n" for n in range(500)))
    command = ["worksheet", "mixed", "--seed=1", "--names", names, "--out", tmp_path]
    status = subprocess.check_output([sys.executable, "-c", CAPPED, *command], text=True)
    assert int(re.search(r"VmHWM:\s*(\d+) kB", status)[1]) * 1024 < 10**9
    reader = PdfReader(tmp_path / "worksheets.pdf")
    assert len(reader.pages) == 1000 and "Pupil 499" in reader.pages[998].extract_text()
    assert b"pdfuaid:part" in reader.root_object["/Metadata"].get_data()


@pytest.fixture
def no_typst(monkeypatch):
    monkeypatch.setitem(sys.modules, "typst", None)


def test_without_typst_only_typesetting_fails(no_typst):
    assert unprintable([ANANYA]) == set()
    with pytest.raises(CannotPrint, match="typst"):
        typeset("slips", "a4", title="Slips", slips=[])
    hidden = "import sys; sys.modules['typst'] = None; import dicelab.teacher.marking.report"
    subprocess.run([sys.executable, "-c", hidden], check=True)


@pytest.mark.parametrize(
    "command", [["worksheet", "time"], ["pack"], ["reprint", FIXTURES / "homework-1.json"]]
)
def test_without_typst_commands_say_why(command, no_typst, tmp_path):
    done = dicelab(*command, "--out", tmp_path)
    assert (done.exit_code, os.listdir(tmp_path)) == (2, [])
    assert "cannot make PDFs" in done.stderr


def test_without_typst_panels_say_why(no_typst):
    assert "cannot make PDFs" in Driver(page("homework")).press("Make worksheets").text
    assert "cannot make PDFs" in Driver(page("pack")).press("Make the pack").text
