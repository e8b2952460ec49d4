"""What pupils bring from numpy and pandas gives the right number, or a slip that names the mend."""

import json
import subprocess
import sys
from collections import Counter
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest

from dicelab import (
    Chart,
    CrossCountry,
    CrossCountryRace,
    Distribution,
    Player,
    RaceTime,
    Rowing,
    RowingRace,
    dice,
    duel,
    hill_chances,
    parse_chance,
    team_scores,
)
from dicelab.words.slip import Slip

ROLLS = pd.Series([19, 20, 19, 19])
CLASS = pd.DataFrame(
    {"name": ["Otter", "Heron", "Wren", "Vole", "Newt"], "rolls": [19, 20, 30, 19, 19]}
)
QUICK = CLASS[CLASS["rolls"] < 30]
RULES = CrossCountry()
NAMES = ["Otter", "Heron"]

SAME_RESULTS = {
    "array": np.array([19, 20, 19, 19], dtype=np.int8),
    "whole floats": [19.0, np.float32(20), Decimal("19.00"), np.uint8(19)],
    "generator": (rolls for rolls in [19, 20, 19, 19]),
    "Counter": Counter(np.array([19, 20, 19, 19])),
    "np.unique": dict(zip(*np.unique(ROLLS, return_counts=True), strict=True)),
    "chances": {19: Fraction(3, 4), 20: 0.25, 21: 0},
    "Series": ROLLS,
    "nullable Series": ROLLS.astype("Int64"),
    "Series without its blanks": pd.Series([19, None, 20, 19, 19]).dropna(),
    "sorted Series": ROLLS.sort_values(),
    "joined Series": pd.concat([ROLLS[:2], pd.Series([19, 19])]),
    "filtered column": QUICK["rolls"],
    "sorted column": QUICK["rolls"].sort_values(),
    "column by name": QUICK.set_index("name")["rolls"],
    "value_counts": ROLLS.value_counts(),
    "value_counts of a column": QUICK["rolls"].value_counts().sort_index(),
    "value_counts with gaps": ROLLS.value_counts().reindex(range(18, 25), fill_value=0),
    "proportions": ROLLS.value_counts(normalize=True),
    "groupby size": QUICK.groupby("rolls").size(),
    "the mend for results": ROLLS[ROLLS > 0].tolist(),
    "the mend for counts": pd.Series({19: 3, 20: 1}).to_dict(),
}


@pytest.mark.parametrize("shape", SAME_RESULTS)
def test_every_shape_of_the_same_results_is_read_alike(shape):
    ways = Distribution(SAME_RESULTS[shape]).ways
    assert ways == {19: 3, 20: 1}
    assert {type(each) for each in [*ways, *ways.values()]} == {int}


def test_counts_of_zeros_ones_words_and_pairs_stay_counts():
    assert Distribution(pd.Series([0, 0, 0, 1]).value_counts()).ways == {0: 3, 1: 1}
    assert Distribution((ROLLS > 19).value_counts()).ways == {False: 3, True: 1}
    table = pd.DataFrame({"plan": ["push", "push", "steady"], "die": [1, 1, 2]})
    assert Distribution(table.groupby("plan").size()).ways == {"push": 2, "steady": 1}
    assert Distribution(table.value_counts()).ways == {("push", 1): 2, ("steady", 2): 1}


def test_proportions_of_a_large_class_are_exact():
    shares = pd.Series([1] * 12_344 + [2] * 7).value_counts(normalize=True)
    assert Distribution(shares).chance(2) == Fraction(7, 12_351)


@pytest.mark.parametrize(
    "series",
    [
        pd.Series({19: 3, 20: 1}),
        pd.Series({"Otter": 19, "Heron": 20}),
        pd.Series({19: 3, 20: 1}, name="Frequency"),
        ROLLS[ROLLS > 19],
        ROLLS.groupby(ROLLS).size(),
        CLASS.groupby("rolls")["name"].count(),
        CLASS.assign(plan="push").groupby("plan")["name"].count(),
        ROLLS.value_counts().reset_index()["count"],
    ],
)
def test_a_series_that_could_be_results_or_counts_is_asked_about(series):
    with pytest.raises(Slip, match=r"series\.tolist\(\).*series\.to_dict\(\)"):
        Distribution(series)


@pytest.mark.parametrize(
    ("given", "slip"),
    [
        ([19, np.nan], "outcome is missing"),
        ([19, None], "outcome is missing"),
        ([19, float("inf")], "outcome is missing"),
        ([(19, np.nan)], "outcome is missing"),
        (pd.Series([19, None], dtype="Int64"), "outcome is missing"),
        (pd.Series(["push", None]), "outcome is missing"),
        (pd.Series([19, None]).value_counts(dropna=False), "outcome is missing"),
        (ROLLS.value_counts().reindex(range(18, 22)), "count is missing"),
        (ROLLS.value_counts(normalize=True).head(1), "add up to exactly 1"),
        ({19: True}, "whole numbers"),
        (np.unique(ROLLS, return_counts=True), "dict.zip"),
        ({19: -1, 20: 2}, "whole numbers"),
        ({19: 1, 20: 1e-9}, "whole numbers"),
        (CLASS, "Pick one column"),
        ("19 20 19", "as a list"),
        (6, "as a list"),
        ([19, "20"], "“20” is text"),
        ([{19: 3}], "Each outcome"),
        (range(10**12), "too long"),
    ],
)
def test_what_is_no_list_of_outcomes_is_refused(given, slip):
    with pytest.raises(Slip, match=slip):
        Distribution(given)


def test_numpy_results_of_a_function_cannot_overflow():
    winning = RULES.winning_times(["push"] * 2)
    mean = winning.map(lambda time: np.round(time.seconds, -1)).mean()
    assert round(float(mean), 2) == 1802.36
    assert dice(30).combine(dice(0), lambda a, b: np.int16(a + b)).mean() == 105


def test_decimals_have_the_mean_and_chances_that_they_have_on_paper():
    assert Distribution([0.1, 0.2]).mean() == Fraction(3, 20)
    assert Distribution(np.float32([0.1, 0.2])).mean() == Fraction(3, 20)
    assert Distribution([Decimal("0.1"), 0.123456789]).mean() == Fraction(223456789, 2 * 10**9)
    tenths = dice(1).map(lambda face: face * 0.1)
    for event in (0.3, Fraction(3, 10), Decimal("0.3"), lambda tenth: tenth == 0.3):
        assert tenths.chance(event) == Fraction(1, 6)
    assert dice(1).map(lambda face: 1 / face).mean() == Fraction(49, 120)
    assert dice(1).map(lambda face: Fraction(face, 3)).chance(1 / 3) == Fraction(1, 6)


def test_text_and_durations_have_no_mean_until_they_are_read():
    written = Distribution(["30:20", "29:50"])
    durations = Distribution(np.array([1820, 1790], dtype="m8[s]").astype("m8[ns]"))
    for times in (written, durations):
        with pytest.raises(Slip, match=r"\.map\(RaceTime\)"):
            times.mean()
        assert times.map(RaceTime).mean().seconds == 1805


@pytest.mark.parametrize("kind", [np.int64, np.int8, np.float64, float, Decimal, Fraction])
def test_every_call_takes_any_whole_number(kind):
    def calls(n):
        hill = Chart("Hill", n(1), [(n(1), n(3), "Slow", n(120)), (n(4), n(6), "Fast", n(-120))])
        game = CrossCountryRace(list("ABCDEF"), CrossCountry(n(3), push=hill), team_size=n(3))
        return [
            dice(n(2)),
            dice(2).sample(n(3), seed=1),
            dice(2).chance(n(7)),
            hill.row(n(4)),
            hill.at_least_once(hill.row(1), n(100)),
            RaceTime(n(100)) + n(100),
            Rowing(n(127)).finish_within(n(64)),
            hill_chances(RULES, n(2), n(-40)),
            team_scores(n(5), n(4)),
            game.again(n(5)).play(7).play(n(7)).play(3).undo(n(1)).resume_text(),
        ]

    assert repr(calls(kind)) == repr(calls(int))


def test_lists_can_be_arrays_or_columns():
    plans = ["push", "steady"]
    for pack in (np.array, pd.Series):
        assert RULES.win_chances(pack(plans))[0] == Fraction(12090568301, 19591041024)
        assert RULES.times(pack(plans)).mean().seconds == Fraction(16475, 9)
        race = CrossCountryRace(pack(NAMES), seed=np.int64(1), draw=False).play(pack([1, 2]))
        assert [(each.name, each.seconds) for each in race.runners] == [
            ("Otter", 1820),
            ("Heron", 1800),
        ]
    assert duel(RULES, *np.array(plans)) == Fraction(12090568301, 19591041024)
    assert dice(2).sample(5, np.int64(3)) == dice(2).sample(5, 3)
    assert RowingRace(set("FEDCBA"), draw=False).score_sheet().index.tolist() == list("ABCDEF")


@pytest.mark.parametrize("chance", [np.float64(0.25), Decimal("0.25"), Fraction(1, 4), "25%"])
def test_a_chance_can_be_given_as_a_number(chance):
    assert parse_chance(np.str_(chance) if isinstance(chance, str) else chance) == Fraction(1, 4)


FLAGS = {
    "wet": lambda flag: CrossCountryRace(NAMES, CrossCountry(wet=flag), seed=1).resume_text(),
    "relay": lambda flag: CrossCountryRace(list("ABCD"), relay=flag, seed=1).resume_text(),
    "draw": lambda flag: CrossCountryRace(NAMES, draw=flag, seed=1).resume_text(),
    "headwind": lambda flag: RowingRace(NAMES, Rowing(headwind=flag), seed=1).resume_text(),
    "final_sprint": lambda flag: RowingRace(NAMES, Rowing(40, flag), seed=1).resume_text(),
    "wind_die": lambda flag: RowingRace(NAMES, wind_die=flag, seed=1).resume_text(),
    "doubles": lambda flag: RowingRace(list("ABCD"), doubles=flag, seed=1).resume_text(),
    "heats": lambda flag: RowingRace(list("ABCD"), heats=flag, seed=1).resume_text(),
    "first": lambda flag: hill_chances(RULES, 2, 20, first=flag),
}


@pytest.mark.parametrize("name", FLAGS)
def test_flags_are_true_or_false(name):
    make = FLAGS[name]
    assert make(np.True_) == make(1) == make(True) != make(False) == make(np.False_)
    for flag in ("False", "no", None, 2, np.nan, [True]):
        with pytest.raises(Slip, match=f"{name} is True or False"):
            make(flag)


@pytest.mark.parametrize(
    ("call", "slip"),
    [
        (lambda: dice(2.5), "whole number"),
        (lambda: dice(np.True_), "whole number"),
        (lambda: dice(ROLLS), "not a whole Series"),
        (lambda: dice(2).map(70), "needs a function"),
        (lambda: dice(2).map(lambda total: None), "must return a value"),
        (lambda: dice(2).combine([1, 2], max), "needs a distribution"),
        (lambda: dice(2).combine(dice(1), abs), "does not work for 2 and 1"),
        (lambda: dice(2).sample(3, np.random.default_rng(1)), "seed must be"),
        (lambda: dice(2).sample(3, np.nan), "seed must be"),
        (lambda: Chart("Hill", 1, CLASS), "whole table"),
        (lambda: Chart("Hill", 1, (1, 6, "Flat", 0)), "Write each row"),
        (lambda: Chart("Hill", 1, [(1, 6, np.nan, 0)]), "Write each row"),
        (lambda: RULES.times(CLASS), "not a plan"),
        (lambda: RULES.win_chances({"push", "steady"}), "set has no order"),
        (lambda: duel(RULES, np.array(["push", "push"])), "not a way to play"),
        (lambda: RowingRace(CLASS), "whole table"),
        (lambda: RowingRace(["Otter", np.nan]), "Name 2 is blank"),
        (lambda: RowingRace({"Otter": "push", "Heron": "push"}), "as a list"),
        (lambda: RowingRace([("Otter", "push"), "Heron"]), "Name 1 is several things"),
        (lambda: RowingRace([Player("Otter", ROLLS), "Heron"]), "plays one way"),
        (lambda: RowingRace(NAMES, ROLLS), r"made with Rowing\(\)"),
        (lambda: RowingRace(NAMES).play(pd.NA), "cannot show"),
        (lambda: CrossCountryRace(NAMES).play_round().play(CLASS), "Choose push or steady"),
        (lambda: CrossCountryRace(NAMES, team_size=CLASS), "3 or 5 runners"),
    ],
)
def test_other_slips_are_named(call, slip):
    with pytest.raises(Slip, match=slip):
        call()


def test_the_library_imports_neither_numpy_nor_pandas():
    code = """
import json, sys, dicelab
dicelab.CrossCountry().times(["push", "steady"]).chance(["30:00"])
print(json.dumps(list(sys.modules)))"""
    loaded = json.loads(subprocess.check_output([sys.executable, "-c", code]))
    assert "dicelab" in loaded and not {"numpy", "pandas", "matplotlib"} & set(loaded)


def test_a_chance_may_be_a_number_already():
    assert [parse_chance(each) for each in (5 / 18, np.float64(5 / 18))] == [Fraction(5, 18)] * 2
