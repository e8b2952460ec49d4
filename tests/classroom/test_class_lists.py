"""Class lists as schools keep them. All names are made up."""
# ruff: noqa: E501  (a case a line reads best)

import json

import pytest
from driver import Driver, case_name, dicelab, pdf_pages, workbook

from dicelab.classroom.account import Unclear
from dicelab.classroom.class_list import read_class_list
from dicelab.widgets import page

TWO = "Otter Brook; Wren Hill"


def read(source):
    pupils, account = read_class_list(source)
    names = "; ".join(f"{name} ({level})" if level else name for name, level in pupils)
    return names, account


@pytest.mark.parametrize(
    "other",
    ["Tutor Name", "Team Name", "Guardian Name", "Group Name", "Middle Name", "Points - Your name"]
    + [
        "Mentor name",
        "Parent First Name",
        "Username",
        "Name (tutor)",
        "Name [Score]",
        "Student ID",
    ],
)
@pytest.mark.parametrize("own", ["Student Name", "Your name", "Pupil", "Name"])
def test_other_peoples_names_are_left_on_either_side(own, other):
    for rows in (
        ([own, other], ["Otter Brook", "Mr Badger"]),
        ([other, own], ["Heron", "Otter Brook"]),
    ):
        names, account = read("\n".join(map(",".join, rows)))
        assert names == "Otter Brook"
        assert f"Did not use column {rows[0].index(other) + 1} “{other}”." in account.words()


@pytest.mark.parametrize(
    ("source", "names", "aside"),
    [
        ("Preferred First Name,Legal First Name,Last Name\nSam,Samantha,Brook\n,Wren,Hill", "Sam Brook; Wren Hill", []),
        ("Legal Surname,Forename,Known As\nBrook,Samantha,Sam", "Sam Brook", []),
        ("Surname,Name\nBrook,Otter\nHill,Wren Hill", TWO, []),
        ("First,Last\nOtter,Brook\nWren,Hill", TWO, []),
        ("Id,Name,What's your name?\n1,,Otter Brook\n2,Wren Hill,wren", TWO, []),
        ("Otter,Brook\nWren,Hill", TWO, []),
        ("1,Otter Brook,7A\n2,Wren Hill,7A", TWO, []),
        ("Otter Brook,Mr Badger\nWren Hill,Mr Badger", TWO, []),
        ("1. Otter Brook\n2) Wren Hill", TWO, []),
        ("Otter, River\nHeron, Grey", "Otter, River; Heron, Grey", []),
        ("Otter, Wren, Heron", "Otter; Wren; Heron", []),
        ("Christian\nMax\nMay\nSam 2\nAnn Child\nEllen Page", "Christian; Max; May; Sam 2; Ann Child; Ellen Page", []),
        ("No,Name,Level,No,Name,Level\n1,Ada,core,3,Cy,supp\n2,Ben", "Ada (core); Ben; Cy (support)", []),
        ("Support: Ada, Ben\nExtension: Dee", "Ada (support); Ben (support); Dee (extension)", []),
        ("Support group\nAda\nExtension group\nCy", "Ada (support); Cy (extension)", [1, 3]),
        ("Otter Brook <o@school.example>; Wren Hill <w@school.example>", TWO, []),
        ("Oak Class\nOtter Brook\nWren Hill", TWO, [1]),
        ("First name,Last initial\nAda,B\nAda,C", "Ada B; Ada C", []),
        ("Ada,Red\nBen,Blue\nCy,Red", "Ada; Ben; Cy", []),
        ("Name,Role\nJo Badger,Teacher\nOtter Brook,Student\nWren Hill,Student", TWO, [2]),
        ("Group 1\nGroup 2", "Group 1; Group 2", []),
        ("Pupil 1\nPupil 2", "Pupil 1; Pupil 2", []),
        ("P1\nP2", "P1; P2", []),
        ("7A Maths\nMr Badger\nOtter Brook\nWren Hill\nTotal: 2\nPrinted on 03/09/2026", TWO, [1, 2, 5, 6]),
        ("Riverside Primary School\nAutumn 2026\nOtter Brook\n7B\nWren Hill\nPage 1 of 1", TWO, [1, 2, 4, 6]),
        ("Teacher:,Ms Stoat\nName,Form\nOtter Brook,7A\nName,Form\nWren Hill,7A\nPupils,2", TWO, [1, 4, 6]),
        ('Student,ID,Quiz\n,,Manual Posting\nPoints Possible,,10\n"Brook, Otter",11,8\n"Hill, Wren",12,9\n"Student, Test",13,', TWO, [2, 3, 6]),
        ("Name,Quiz 1\nDate,03/09/2026\nPoints,10\nClass average,8\nOtter Brook,8\nWren Hill,8", TWO, [2, 3, 4]),
        ('Student_Number,LastFirst,Grade_Level\n11,"Brook, Otter",7\n12,"Hill, Wren",7', TWO, []),
        ("Name,Tier\nOtter Brook,Foundation\nWren Hill,Higher", TWO, []),
        ("No.,Name\n1,Otter Brook\n2,Wren Hill\n3,", TWO, [4]),
        ("Name\nOtter Brook\n#REF!\n#N/A\n0\n-\nWren Hill", TWO, [3, 4, 5, 6]),
        ("Boys,Girls\nOtter Brook,Wren Hill", TWO, []),
        ("7A\t7B\nOtter\tWren\n\tHeron", "Otter; Wren; Heron", []),
        ("Support,Extension\nOtter,Wren", "Otter (support); Wren (extension)", []),
        ("Support\nOtter\nVole\nCore:\nWren", "Otter (support); Vole (support); Wren (core)", [1, 4]),
        ("Name,Maths level,English level\nOtter,Support,Core", "Otter (support)", []),
        ("Name,Group\nOtter,support\nWren,EXT\nVole,", "Otter (support); Wren (extension); Vole", []),
        ("Name,Level\nOtter,S\nWren,e", "Otter (support); Wren (extension)", []),
        ("Ann Lee - support\nBen Ray, suport\nCy Fox (core)\nDi Corey", "Ann Lee (support); Ben Ray (support); Cy Fox (core); Di Corey", []),
        ("Class 7B;;\nSurname;First name;Level\nOtter;River;\nHeron;Grey;Support", "River Otter; Grey Heron (support)", [1]),
        ("Name\nRiver Otter\nGrey Heron,SUPPORT", "River Otter; Grey Heron (support)", []),
        (workbook(["No.", "Pupil name"], [1, "Otter  Brook"], [2, "#REF!"], [3, "Wren Hill"]), TWO, [3]),
    ],
    ids=case_name,
)  # fmt: skip
def test_ordinary_lists_need_no_question(source, names, aside):
    found, account = read(source)
    assert (found, sorted(each.row for each in account.aside)) == (names, aside)


@pytest.mark.parametrize(
    ("source", "question"),
    [
        ("Level\nsupport\ncore", "names"),
        ("Level\n4\n5", "names"),
        ("Tutor Name,Room\nMr Badger,4", "Which one holds them"),
        ("Name,Pupil\nOtter,Wren", "Which column holds the pupils' names"),
        ("Name,Class\nBrook, Ada,7A", "Row 2 has more cells"),
        ("Nom;Prénom;Classe\nBrook;Ada;7A\nRay;Ben;7A", "Which one holds them"),
        (
            workbook(sheets={"7A": [["Ada"], ["Cy"]], "Staff": [["Name"], ["Jo Badger"]]}),
            "“7A” or “Staff”",
        ),
        ("Lions,Tigers\nOtter,Wren", "one pupil, several pupils, or headings"),
        ("Otter Brook,Wren Hill\nHeron Lake,Vole Bank", "one pupil, several pupils"),
        ("Name,Level\nOtter,support\nWren,hard", "Row 3: “hard” is no level"),
        ("Otter Brook, core\nWren Hill, coer", "Row 2: “coer” is no level"),
        (
            workbook(sheets={"7A": [["Name"], ["Otter"]], "7B": [["Name"], ["Wren"]]}),
            "“7A” or “7B”",
        ),
    ],
    ids=case_name,
)
def test_where_two_readings_are_plausible_it_asks(source, question):
    with pytest.raises(Unclear, match=question):
        read_class_list(source)


def test_what_was_left_is_said():
    cover = {"Cover": [["Riverside"], ["Made in September"]], "7A": [["Name"], ["Otter"], ["#N/A"]]}
    names, account = read(workbook(sheets=cover))
    assert names == "Otter"
    assert account.words()[0] == "Read sheet “7A”, and not “Cover”."
    assert "has them in A3" in account.words()[-1]
    assert "“Tier” does not say support" in " ".join(read("Name,Tier\nOtter,Higher")[1].words())


@pytest.mark.parametrize(
    ("text", "options", "names"),
    [
        ("Name,Pupil\nOtter,Wren", ["--name-column", 2], ["Wren"]),
        ("Lions,Tigers\nOtter,Wren", ["--heading-row", 1, "--list-column", "Lions", "--list-column", 2], ["Otter", "Wren"]),
        ("Name,Level\nOtter,core\nWren,hard", ["--level-column", "none"], ["Otter", "Wren"]),
        ("Otter\nMiss Wren", ["--keep-row", 2], ["Otter", "Miss Wren"]),
    ],
)  # fmt: skip
def test_options_settle_each_question(tmp_path, text, options, names):
    (tmp_path / "class.csv").write_text(text)
    command = ["worksheet", "time", "--names", tmp_path / "class.csv"]
    assert options[0] in dicelab(*command, "--preview").stderr or "--keep-row" in options
    assert dicelab(*command, *options, "--out", tmp_path).exit_code == 0
    sheets = json.loads((tmp_path / "homework.json").read_bytes())["sheets"]
    assert [sheet["name"] for sheet in sheets] == names


def test_the_command_shows_every_name_before_printing(tmp_path):
    (tmp_path / "class.csv").write_text("Otter\nZoë Vole, support\nWren\nTotal: 3", "utf-8")
    done = dicelab("worksheet", "time", "--names", tmp_path / "class.csv", "--preview")
    assert "Read 3 names: Otter; Zoë Vole (support); Wren." in done.stderr
    assert "Set aside row 4, “Total: 3”" in done.stderr
    assert (done.exit_code, len(list(tmp_path.iterdir()))) == (0, 1)


def test_the_page_shows_the_reading_and_lets_it_be_changed():
    sheets = {"7A": [["Name"], ["Vole"]], "7B": [["Name", "Friend"], ["Otter", "Wren"], ["Mr Fox"]]}
    panel = Driver(page("homework")).upload("class list", workbook(sheets=sheets))
    assert "Which sheet" in panel.press("Make worksheets").reply
    assert "1 name, as they will be printed Otter" in panel.press("7B").text
    assert "2 names" in panel.press("Use row 3").text
    panel.fill("column 1", "unused").fill("column 2", "names").press("Change the names")
    panel.press("Make worksheets", "worksheets.pdf")
    assert "Name Wren" in pdf_pages(panel.downloads.popitem()[1])[0]


def test_a_typed_line_of_names_in_a_file(tmp_path):
    (tmp_path / "class.txt").write_text("Ada, Ben, Cy\n")
    done = dicelab("worksheet", "time", "--names", tmp_path / "class.txt", "--preview")
    assert "Read 3 names: Ada; Ben; Cy." in done.stderr
