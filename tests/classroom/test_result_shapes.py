"""Class results in the shapes that teachers keep them. All of them are made up."""
# ruff: noqa: E501  (a case a line reads best)

import json

import pytest
from driver import case_name, dicelab, workbook

from dicelab import CrossCountry, Rowing
from dicelab.classroom.account import Unclear
from dicelab.classroom.importing import load
from dicelab.games import game_of

FIVE, FOUR = "19 19 20 20 20", "p29:20 p29:40 s30:40 s31:00"
FORM = "Timestamp,Your name,Rolls\n"


def read(source):
    """The results in order of plan and size, each with its plan's first letter."""
    found, account = load(source, [CrossCountry(), Rowing()])
    results = sorted(
        (each.plan or "")[:1] + game_of(found.rules).write(each.value) for each in found.results
    )
    aside = sorted(each.row for each in account.aside)
    return " ".join(results), aside, [query.row for query in found.queries]


@pytest.mark.parametrize(
    ("source", "results"),
    [
        *((f"Number of rolls,{each}\n19,2\n20,3", FIVE) for each in ("Number of children", "Freq", "Tally", "How many pupils?", "f", "Pupils")),
        ("Rolls,Tally\n19,||\n20,III", FIVE),
        ("Rolls\tTally\tFrequency\n18\t\t0\n19\t||\t\n20\t|||\t3", FIVE),
        ("Frequency;Rolls\n2;19\n3;20", FIVE),
        ("19,2\n20,3", FIVE),
        ("Rolls,19,20\nFrequency,2,3", FIVE),
        ("19, 20, 20\n20, 19", FIVE),
        ("19 20 20\n20 19", FIVE),
        ("1,19\n2,20\n3,20\n4,20\n5,19", FIVE),
        ("Otter 19\nGrey Heron: 20\nWren - 20\nVole 20\nMax 19", FIVE),
        ("Crew 1,19\nCrew 2,19\nCrew 3,20\nCrew 11,20\nCrew 12,20", FIVE),
        ("Name,Rolls,Name,Rolls\nA,19,B,20\nC,19,D,20\nE,20", FIVE),
        ("Name,Age,Total rolls\nVole,11,20", "20"),
        ("Name,Tutor name,Rolls,Crabs\nVole,Mr Fox,20,1", "20"),
        ("Name,Plan,Your time (minutes),Your time (seconds)\nAda,push,30,20\nBen,steady,31,0", "p30:20 s31:00"),
        ("Name,Min,Sec\nAda,30,20", "30:20"),
        ("Name,Plan,Time,Number of pushes\nAda,push,29:20,4\nBen,steady,30:40,0", "p29:20 s30:40"),
        ("Name,Time,Pushes,Steady climbs,Times out of breath\nAda,29:20,2,0,1", "29:20"),
        ("Time,Pushes\n29:20,2\n30:40,0", "29:20 30:40"),
        ("Name,Push,Steady,Difference\nAda,29:40,30:20,0:40", "p29:40 s30:20"),
        ("Name,Lap 1,Lap 2,Total\nAda,15:10,15:10,30:20", "30:20"),
        ("Name,1st go,2nd go,Total\nAda,19,20,39", "19 20"),
        ("Name,1,2,3\nAda,19,20,21", "19 20 21"),
        ("Timestamp,Name,How many times did you roll?\n1/9/2026 10:00,Ada,19", "19"),
        ("Name,Rolls\nAda,19\nMax,20\nMin,22\nBen,21", "19 20 21 22"),
        ("Rolls,Frequency,Rolls x Frequency,Relative frequency\n19,2,38,0.4\n20,3,60,0.6", FIVE),
        ("x,f,fx\n19,2,38\n20,3,60", FIVE),
        ("Rolls,Tally\n19,11\n20,111", FIVE),
        ("Pupils,Rolls\n1,19\n2,19\n3,20\n4,20\n5,20", FIVE),
        ("19 x 2\n20: 3", FIVE),
        ("19, 19, 20, 20 and 20", FIVE),
        ("1. Ada 19\n2. Ben 20", "19 20"),
        ("Table 1: 19, 19, 20\nTable 2: 20, 20, 21", f"{FIVE} 21"),
        ("Ada 29:20 push\nBen 30:40 steady", "p29:20 s30:40"),
        (workbook(sheets={"Push": [["Time"], ["29:20"]]}), "p29:20"),
        ("Time\n30,20\n29,40", "29:40 30:20"),
        ("Rolls\n19,20,20\n20,19", FIVE),
        ("Name,Race 1 mins,Race 1 secs,Race 2 mins,Race 2 secs\nAda,30,20,29,40", "29:40 30:20"),
        ("Name,Time (minutes)\nAda,30:20", "30:20"),
        ("Name,Time (min:sec)\nAda,30.20", "30:20"),
        ("Name,Time in seconds\nAda,1820", "30:20"),
        ("Pushers,Steady runners\n29:20,31:00\n29:40,30:40", FOUR),
        ("Push times,Steady times\n29:20,31:00\n29:40,30:40", FOUR),
        ("Pushers,Time,Steady runners,Time\nA,29:20,B,31:00\nC,29:40,D,30:40", FOUR),
        ("Push: 29:20, 29:40\nSteady: 31:00, 30:40", FOUR),
        ("Push 29:20 29:40\nSteady 31:00 30:40", FOUR),
        ("Push\t29:20\t29:40\nSteady\t31:00\t30:40", FOUR),
        ("Push\n29:20\n29:40\nSteady\n31:00\n30:40", FOUR),
        ("Name,Time\nPushers:\nA,29:20\nPushkar,29:40\nSteady\nC,31:00\nD,30:40", FOUR),
        ("Plan,Time\nPush,29:20\n,29:40\nSteady,31:00\n,30:40", FOUR),
        (workbook(["Plan", "Time"], ["Push", "29:20"], [None, "29:40"], ["Steady", "31:00"], [None, "30:40"], merge=["A2:A3", "A4:A5"]), FOUR),
        ("Time,Push,Steady\n29:20,1,\n29:40,1,0\n30:40,,1\n31:00,,1", FOUR),
        ("Time,Push tally,Frequency,Steady tally,Frequency\n29:20,I,1,,\n29:40,I,,,\n30:40,,,I,1\n31:00,,,,1", FOUR),
        ("Name,Plan,Time\nA,push,29:20\nB,,30:00\nC,steady,31:00", "30:00 p29:20 s31:00"),
        ("Name,Time\n" + "Ada,30:20\nAda,30:20\nAda,30:30\nBen,31:00\nBen,31:00\nBen,31:00", "30:20 30:20 30:30 31:00 31:00 31:00"),
    ],
    ids=case_name,
)  # fmt: skip
def test_ordinary_shapes_need_no_question(source, results):
    assert read(source) == (results, [], [])


@pytest.mark.parametrize(
    ("source", "results", "aside", "queried"),
    [
        ("Name,Time\nOtter,30:20\nHeron,30:40\nClass average,30:30", "30:20 30:40", [4], []),
        ("Name,Rolls\nMax,20\nMean Machine,21\nMean,20.5\nTotal rolls:,41", "20 21", [4, 5], []),
        ("Name,Rolls\nOtter,19\nWren,21\nMax,21\nMin,19", "19 21", [4, 5], []),
        ("Name,Plan,Time\nOtter,push,30:20\n,Push mean,30:20", "p30:20", [3], []),
        ("Rolls\n19\n21\n20\n60", "19 20 21", [5], []),
        ("Rolls\n19\n21\nTotal: 40", "19 21", [4], []),
        ("Rolls,Frequency\n19,2\n20,3\n,5", FIVE, [4], []),
        ("Rolls,Frequency\n19,2\n20,3\nTotal,5", FIVE, [4], []),
        ("Name,Rolls\nOtter,19\nWren,21\n,20", "19 21", [], [4]),
        ("Our race times\nVole,20\nWren,21\nPrinted on 03/09/2026", "20 21", [1, 4], []),
        ("No.,Name,Rolls\n1,Vole,20\n2", "20", [3], []),
        ("Name,Push time\nA,29:20\nName,Steady time\nB,31:00", "p29:20 s31:00", [3], []),
        (
            ",Push,,Steady,\nName,Race 1,Race 2,Race 1,Race 2\nAda,29:20,29:40,30:40,31:00",
            FOUR,
            [1],
            [],
        ),
        ("Push,Steady\n29:20,31:00\n29:40,30:40\nMean,Mean\n29:30,30:50", FOUR, [4, 5], []),
        ("Name,Rolls\nExample,25\nAda,19\nMost common,19\nAve.,19", "19", [2, 4, 5], []),
        ("Year 7\n19\n21\nYear 8\n20", "19 20 21", [4], []),
        ("Rolls,Tally,Frequency\n19,III,4\n20,I,1", "20", [], [2]),
        ("Vole\tabsent\nWren\t21", "21", [], [1]),
        ("Name,Min,Sec\nAda,30,\nBen,30,70", "", [], [2, 3]),
        ("Rolls,Frequency\n19,two\n20,1", "20", [], [2]),
        ("Name,Time\nAda,30,20\nBen,29:40", "29:40", [], [2]),
        (FORM + "9:14,Ada,19\n9:15,Ben,20\n9:16,ada,19", "19 20", [], [4]),
        (FORM + "9:14,Ada,19\n9:16,Ada,19", "19", [], [3]),
    ],
    ids=case_name,
)
def test_rows_that_are_not_results_are_accounted_for(source, results, aside, queried):
    assert read(source) == (results, aside, queried)


@pytest.mark.parametrize(
    ("source", "note"),
    [
        (FORM + "9:14,Ada,19\n9:15,Ben,20\n9:16,Ada,21", "Ada is in rows 2 and 4"),
        ("Rolls\n19\n21\n20\nRolls\n19\n21\n20", "pasted twice"),
        ("Name,Rolls,Crabs\nVole,20,1", "Did not use column 3 “Crabs”"),
        (workbook(sheets={"Notes": [["Hello"]], "7A": [["Rolls"], [20]]}), "“7A”, and not “Notes”"),
    ],
    ids=range(4),
)
def test_what_may_matter_is_said(source, note):
    assert note in " ".join(load(source, [Rowing()])[0].notes)


@pytest.mark.parametrize(
    ("text", "options", "values"),
    [
        ("Rolls,Number\n19,2\n20,1", ["--frequency-column", "Number"], [19, 19, 20]),
        ("Rolls,Total\n19,2\n20,1", ["--frequency-column", "none"], [19, 20]),
        ("Name,Rolls,Count\nAda,19,2", ["--frequency-column", "none"], [19]),
        ("Boys,Girls\n19,21\n20,22", ["--column", 1, "--column", 2], [19, 21, 20, 22]),
        ("Push,Safe\n29:20,31:00", ["--column", "Push"], [1760]),
        ("Ada,30,20\nBen,29,40", ["--minutes-column", 2, "--seconds-column", 3], [1820, 1780]),
        ("30,20\n29,40", ["--minutes-column", 1, "--seconds-column", 2], [1820, 1780]),
    ],
)
def test_two_readings_are_asked_about_and_an_option_settles_it(tmp_path, text, options, values):
    with pytest.raises(Unclear):
        read(text)
    (tmp_path / "class.csv").write_text(text)
    asked = dicelab("results", tmp_path / "class.csv", "--json")
    assert asked.exit_code == 2 and options[0] in asked.stderr
    done = dicelab("results", tmp_path / "class.csv", "--json", *options)
    assert [
        each.get("rolls") or each["seconds"] for each in json.loads(done.stdout)["results"]
    ] == values
    assert done.exit_code == 0 and "Took " in done.stderr
