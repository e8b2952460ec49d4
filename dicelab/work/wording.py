"""Words for the parts of a pupil's work, which the pupil's page and the teacher's report share."""

from functools import lru_cache

from dicelab.games import race_from
from dicelab.words.slip import Slip
from dicelab.words.wording import counted, listed
from dicelab.work.record import Asked, InventedChart, LabCheck, Outcome

SIGNS: dict[Outcome, tuple[str, str]] = {  # a sign, so that colour is not needed, and a tone
    "right first time": ("✓", "right"),
    "right later": ("✓", "later"),
    "answer shown": ("↻", "wrong"),
    "not yet": ("↻", "wrong"),
    "unread": ("?", ""),
    "not tried": ("–", ""),
}
MOST_NAMED = 12  # in a line about a race
CHECKS = {"right": "right", "blank": "not checked"}


def help_used(asked: Asked) -> str:
    return counted(asked.hints, "hint") if asked.hints else ""


def check_in_words(check: LabCheck) -> str:
    hints = counted(check.hints, "hint") if check.hints else ""
    parts = [CHECKS.get(check.state, "not yet"), hints, "solution seen" * check.solution_seen]
    return ", ".join(filter(None, parts))


def chart_in_words(which: str, chart: InventedChart) -> str:
    unit = "s" if which == "hill" else "squares"
    rows = [f"Roll {rolls or '?'}: {name}, {effect} {unit}." for rolls, name, effect in chart.rows]
    return " ".join([*rows, *[f"Steady: {chart.steady} {unit}."] * bool(chart.steady)])


@lru_cache(maxsize=128)  # Every press in a lesson redraws its hand-in.
def race_in_words(text: str) -> str:
    try:
        race = race_from(text)
    except Slip:
        return "A race that cannot be read."
    so_far = f"{counted(len(race.moves), 'move')} so far" if race.moves else "not begun"
    end = f"won by {race.winner}" if race.finished else so_far
    names = [name for name, _ in race.entered]
    return f"{counted(len(names), 'player') if names[MOST_NAMED:] else listed(names)}: {end}."


def to_do_in_words(left: list[int]) -> str:
    return f"You have {counted(len(left), 'question')} still to do: {listed(left)}."
