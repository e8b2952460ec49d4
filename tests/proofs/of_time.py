import re

import paper_games as games
from sums import value

from proofs.reading import (
    proves,
    read,
)


@proves("time", "held_up", "faster")
def one_event(text, _):
    before, seconds = read(text, "Your time is #. …! That makes you # s … What is your time now?")
    change = {"slower": seconds, "faster": -seconds}[re.search(r"s (\w+)\. What", text)[1]]
    assert change == games.EVENTS[re.search(r"\. ([\w ]+)!", text)[1].lower()]
    return before + change


@proves("time", "back_past_a_minute", "chain")
def events(text, _):
    found = re.findall(rf"({'|'.join(games.EVENTS)})\W+?([+−]\d+) s", text.lower())
    assert len(found) == text.count(" s)") + text.count(" s.")
    assert all(games.EVENTS[name] == value(change) for name, change in found)
    return read(text, " #. … What is your time now?") + sum(value(each) for _, each in found)


@proves("time", "gap")
def gap_in_seconds(text, _):
    otter, heron = read(
        text, "Otter finishes in # and Heron in #. How many seconds faster is Otter"
    )
    return heron - otter


@proves("time")
def all_in_seconds(text, _):
    return read(text, "How many seconds is #?")


@proves("time")
def decimal_minutes(text, _):
    return 60 * read(text, "# minutes. Write that in minutes and seconds")
