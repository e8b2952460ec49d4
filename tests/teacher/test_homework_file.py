"""homework.json: a sound one always opens, and a damaged one gets a message."""

import json
from functools import reduce
from operator import getitem
from random import Random

import pytest
from driver import FIXTURES, dicelab

from dicelab.classroom.class_list import LONGEST_NAME, Pupil
from dicelab.classroom.lines import LARGEST_FILE
from dicelab.printing.output import PAPERS, Output
from dicelab.questions.kinds import LEVELS
from dicelab.sheets.record import MOST_SHEETS, PAPER_SIZES, from_json, to_json
from dicelab.sheets.setting import set_homework
from dicelab.topics import TOPICS
from dicelab.words.slip import Slip

STORED = (FIXTURES / "homework-1.json").read_bytes()
OTHER_TYPES = [None, True, 7, 1.5, "x", [None], {"x": None}]
ODD_VALUES = {
    str: ["", " ", "x", "0", "1/0", "9" * 5000, "a/b", "explain", "choice", "\ud800", "\U0010fffd"],
    int: [-1, 0, 10**30],
    bool: [True, False],
    list: [[], ["x"], [[]], ["grid", 0]],
    dict: [{}],
}
IN_VERSION_2 = {"number", "rules", "large_print", "screen_codes", "look_again", "skill", "frame"}
Q1 = ("sheets", 0, "items", 0, "question")


def parts(value, path=()):
    """Every value in a record, with the way to it."""
    yield path, value
    if isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from parts(inner, (*path, key))


def changed(stored, path, value):
    """The file with one value replaced, or with ... for the value, left out."""
    holder = [json.loads(stored)]
    *way, last = (0, *path)
    parent = reduce(getitem, way, holder)
    if value is ...:
        del parent[last]
    else:
        parent[last] = value
    return json.dumps(holder[0]).encode()


def fields(stored):
    """One of each field, however many questions have it."""
    return {
        tuple(key for key in path[:-1] if isinstance(key, str)) + path[-1:]: (path, value)
        for path, value in parts(json.loads(stored))
    }.values()


@pytest.mark.parametrize("topic", ["mixed", "data"])
def test_a_wrong_type_anywhere_is_refused(topic):
    stored = to_json(set_homework(topic, seed=1))
    for path, value in fields(stored):
        wrong = [other for other in OTHER_TYPES if type(other) is not type(value)]
        if path[-1:] == ("example",):
            wrong.remove(None)  # A teacher's own topic may have none.
        named = path and isinstance(path[-1], str) and "sketch" not in path[:-1]
        named = named and path[-1] not in IN_VERSION_2
        for other in wrong + [...] * bool(named):
            with pytest.raises(Slip, match="not a whole homework.json"):
                from_json(changed(stored, path, other))


@pytest.mark.parametrize(
    ("path", "value"),
    [
        (("paper",), []),
        (("paper",), "a5"),
        (("version",), 0),
        (("seed",), -1),
        (("topic",), "../time"),
        (("title",), " "),
        (("charts", 0, "rows"), []),
        (("charts", 0, "rows", 0), ["2–4", "+20 s"]),
        (("sheets",), json.loads(STORED)["sheets"] * 2),
        (("sheets", 0, "level"), "hard"),
        (("sheets", 0, "items"), []),
        (("sheets", 0, "items", 6), ...),
        (("sheets", 0, "items", 0, "kind"), "explain"),
        ((*Q1, "answer"), "soon"),
        ((*Q1, "places"), 10**9),
        ((*Q1, "mistakes", 0, 0), "banana"),
        ((*Q1, "mistakes", 0, 1, 0), ""),
        ((*Q1, "sketch"), ["time-line", 0, 10**12]),
        ((*Q1, "sketch"), ["lanes", 0, 50]),
        ((*Q1, "sketch"), ["places", 6, [7]]),
        ((*Q1, "sketch"), ["bars", "Rolls", "Crews", {}]),
        ((*Q1, "sketch"), ["grid", 3, []]),
        ((*Q1, "sketch"), ["grid", 2, [["Mud", 1, [None], "seconds"]]]),
        ((*Q1, "sketch"), ["pie"]),
    ],
    ids=lambda each: str(each)[:50],
)
def test_a_wrong_value_is_refused(path, value):
    with pytest.raises(Slip, match="not a whole homework.json"):
        from_json(changed(STORED, path, value))


def test_an_odd_value_anywhere_is_refused_or_prints_and_marks(tmp_path):
    stored, opened = to_json(set_homework("mixed", seed=1)), []
    for path, value in fields(stored):
        for other in ODD_VALUES[type(value)]:
            data = changed(stored, path, other)
            try:
                from_json(data)
            except Slip as slip:
                assert "homework.json" in str(slip)
            else:
                opened.append(data)
    record, answers = tmp_path / "odd.json", tmp_path / "answers.csv"
    answers.write_text("Name,Q1,Q2,Q3,Q4,Q5,Q6,Q7\nOtter,1:00,1,1,Higher,1,1,Because\n")
    for data in Random(1).sample(opened, 8):
        record.write_bytes(data)
        for command in (["reprint", record], ["mark", record, answers]):
            assert dicelab(*command, "--out", tmp_path, "--force").exit_code in (0, 2)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16-le", "utf-16-be"])
def test_it_opens_after_notepad_has_saved_it(encoding):
    text = json.dumps(json.loads(STORED), ensure_ascii=False, indent=1).replace("\n", "\r\n")
    saved = ("\ufeff" * ("16" in encoding) + text).encode(encoding)
    assert from_json(saved) == from_json(STORED) == from_json(to_json(from_json(STORED)))


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("topic", [*TOPICS, "mixed"])
def test_the_biggest_set_can_be_read_back_even_as_utf_16(topic, level):
    pupils = [Pupil("王" * LONGEST_NAME)] * 5
    stored = to_json(set_homework(topic, level, pupils, seed=2))
    assert to_json(from_json(stored)) == stored
    assert len(stored.decode().encode("utf-16")) * MOST_SHEETS / len(pupils) < LARGEST_FILE


def test_whatever_can_be_set_can_be_read():
    assert set(PAPER_SIZES) == set(PAPERS)


def test_the_zip_of_a_whole_set_is_named_as_one():
    zipped = Output({"homework.json": (FIXTURES / "homework-2.json").read_bytes()}, []).zipped()
    with pytest.raises(Slip, match="Unzip the set"):
        from_json(zipped)
