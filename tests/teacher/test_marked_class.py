"""A made-up class, marked here, against the key, workbook, slips and report that dicelab writes."""

import csv
import json
import re
from typing import NamedTuple

import openpyxl
import pytest
from driver import dicelab, pdf_pages
from proofs import proved
from proofs.reading import numbers

from dicelab import Question, Rowing
from dicelab.sheets.ladders import rungs_of
from dicelab.sheets.record import to_json
from dicelab.sheets.scope import scope_of
from dicelab.sheets.setting import Draft, Seat
from dicelab.topics import TOPICS

RIGHT, FORESEEN, WRONG, BLANK = "rfw-"
# No two pupils score alike, and no two questions are equally hard.
CLASS = {
    "Otter Brook": "rrrrrr",
    "Heron Marsh": "rrfrrr",
    "Wren Hedge": "rrfrwr",
    "Vole Bank": "r-fr-r",
    "Stoat Field": "rwwrff",
    "Newt Pond": "ff-r-w",
}
HUNDRED, SWAPPED = "a square is 100 m", "the distance gone is the distance to go"
ASKED = "from_the_rolls squares_to_go metres_to_go gap back_to_squares kilometres_to_go".split()
# For each question, a thought and the answer that it leads to from the right one.
MISTAKES = [
    (HUNDRED, lambda metres: 2 * metres),
    (SWAPPED, lambda squares: 40 - squares),
    (HUNDRED, lambda metres: 2 * metres),
    (HUNDRED, lambda metres: 2 * metres),
    (SWAPPED, lambda squares: 40 - squares),
    ("a kilometre is 100 m", lambda km: 10 * km),
]


class Answer(NamedTuple):
    question: dict
    right: object
    how: str
    typed: str
    thought: str


def answer(item, how, mistake):
    question, (thought, mistaken) = item["question"], mistake
    right = proved(
        "metres", item["kind"], Question(question["text"], 0, sketch=question["sketch"]), Rowing()
    )
    given = {RIGHT: right, FORESEEN: mistaken(right), WRONG: right + 7777}.get(how)
    typed = "" if how == BLANK else f"{float(given):g}"
    return Answer(question, right, how, typed, thought if how == FORESEEN else "")


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("class")


@pytest.fixture(scope="module")
def pupils(folder):
    """Sets the homework and marks it. Gives each pupil's answers."""
    bank = {rung.kind.name: rung for rung in rungs_of(TOPICS["metres"])}
    swaps = {("core", place): bank[kind] for place, kind in enumerate(ASKED)}
    seats = [Seat(name, "core") for name in CLASS]
    (folder / "set.json").write_bytes(
        to_json(Draft(scope_of("metres"), 3, swaps=swaps).homework(seats))
    )
    assert dicelab("reprint", folder / "set.json", "--out", folder / "set").exit_code == 0
    record, found = folder / "set" / "homework.json", {}
    with open(folder / "answers.csv", "w", newline="") as file:
        table = csv.writer(file)
        table.writerow(["Name", "Sheet", *(f"Q{n}" for n in range(1, 8))])
        for sheet in json.loads(record.read_bytes())["sheets"]:
            name = sheet["name"]
            found[name] = list(map(answer, sheet["items"], CLASS[name], MISTAKES))
            table.writerow([name, sheet["code"], *(each.typed for each in found[name]), ""])
    assert list(found) == list(CLASS)
    done = dicelab("mark", record, folder / "answers.csv", "--out", folder / "marks")
    assert done.exit_code == 0, done.output
    return found


def text_of(path):
    return " ".join(pdf_pages(path.read_bytes()))


def parts(text, starts):
    """The text from each of these to the next. They must come in this order, spaced anyhow."""
    at, spans = 0, []
    for start in starts:
        found = re.compile(r"\s*".join(map(re.escape, "".join(start.split())))).search(text, at)
        assert found, f"{start!r} is not in {text[at:]!r}"
        spans.append(found.span())
        at = found.end()
    ends = [begin for begin, _ in spans[1:]] + [len(text)]
    return [text[after:end] for (_, after), end in zip(spans, ends, strict=True)]


def test_the_key(folder, pupils):
    key = text_of(folder / "set" / "key.pdf")
    sheets = [f"Sheet {code}: {name}" for code, name in enumerate(pupils, 1)]
    found = parts(key, ["Answers at a glance", *pupils, *sheets])[1:]
    for answers, row, worked in zip(pupils.values(), found[:6], found[6:], strict=True):
        assert numbers(row)[:6] == [each.right for each in answers]
        blocks = parts(worked, [each.question["text"] for each in answers])
        for each, block, (thought, mistaken) in zip(answers, blocks, MISTAKES, strict=True):
            block = re.sub(r"dicelab Key.*?Page \d+", "", block)
            assert numbers(block)[0] == each.right
            assert each.question["working"] and parts(block, each.question["working"])
            guesses = re.findall(r"If they wrote (.*?), they probably thought (.*?)\.", block)
            assert (mistaken(each.right), thought) in [(numbers(a)[0], b) for a, b in guesses]


def test_the_workbook(folder, pupils):
    book = openpyxl.load_workbook(folder / "marks" / "marks.xlsx")

    def rows(title, *columns):
        head, *body = book[title].values
        return [[row[head.index(column)] for column in columns] for row in body]

    scores = {RIGHT: 1, FORESEEN: 0, WRONG: 0, BLANK: "blank"}
    assert rows("Marks", "Name", *(f"Q{n}" for n in range(1, 7)), "Right", "Out of") == [
        [name, *map(scores.get, how), how.count(RIGHT), 6] for name, how in CLASS.items()
    ]
    results = {RIGHT: "right", FORESEEN: "wrong", WRONG: "wrong", BLANK: "blank"}
    columns = ("Name", "Question", "Wrote", "Answer", "Result", "They probably thought")
    assert [
        (name, number, wrote or "", numbers(str(right))[0], result, thought or "")
        for name, number, wrote, right, result, thought in rows("Every answer", *columns)
        if number != "Q7"
    ] == [
        (name, f"Q{n}", each.typed, each.right, results[each.how], each.thought)
        for name, answers in pupils.items()
        for n, each in enumerate(answers, 1)
    ]


def test_the_slips(folder, pupils):
    slips = parts(text_of(folder / "marks" / "slips.pdf"), pupils)
    results = {RIGHT: "Right", FORESEEN: "Not yet", WRONG: "Not yet", BLANK: "Not tried"}
    for (name, answers), slip in zip(pupils.items(), slips, strict=True):
        assert re.search(r"(\d) of (\d)", slip).groups() == (str(CLASS[name].count(RIGHT)), "6")
        starts = [f"{n} {results[each.how]}" for n, each in enumerate(answers, 1)]
        for each, line in zip(answers, parts(slip, [*starts, "7 Not tried"]), strict=False):
            assert numbers(line)[-1] == each.right
            assert (f"You wrote {each.typed}" in line) == (each.how in (FORESEEN, WRONG))
            if each.how == FORESEEN:
                replies = {why[0]: why[1] for _, why in each.question["mistakes"]}
                assert parts(line, [replies[each.thought]])
            elif each.how != RIGHT:
                assert parts(line, each.question["working"])


def test_the_report(folder, pupils):
    report = text_of(folder / "marks" / "report.pdf")
    headings = ["Class report", "What to teach again", "Who needs what", "Pupils by skill"]
    figures, again, hardest, grid = parts(report, headings)
    assert "".join(CLASS.values()).count(RIGHT) == 21
    assert parts(figures, ["6 Pupils marked", "58% Right answers"])
    counts = [
        (thought, sum(any(each.thought == thought for each in row) for row in pupils.values()))
        for thought in dict(MISTAKES)
    ]
    assert [count for _, count in counts] == [4, 2, 1]
    for (thought, _), row in zip(
        counts, parts(again, [it.capitalize() for it, _ in counts]), strict=True
    ):
        held = [name for name, own in pupils.items() if any(it.thought == thought for it in own)]
        assert [name for name in CLASS if name in row] == held
    rights = [column.count(RIGHT) for column in zip(*CLASS.values(), strict=True)]
    expected = sorted((right, n) for n, right in enumerate(rights, 1) if right < len(CLASS))
    listed = re.findall(r"Q(\d)\) (\d) of 6 (.*?)(?=\(Q|All right)", hardest.replace("(Q", "((Q"))
    assert [(int(right), int(n)) for n, right, _ in listed] == expected
    for number, _, who in listed:
        missed = [name for name, how in CLASS.items() if how[int(number) - 1] != RIGHT]
        assert [name for name in CLASS if name in who] == missed
    assert "All right: Otter Brook" in hardest
    assert "Vole Bank 3/6 right not tried not yet right not tried right" in grid
