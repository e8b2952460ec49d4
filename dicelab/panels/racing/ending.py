"""After the finish: records, and passing the results on."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

from dicelab.classroom.results import ClassResults, Result
from dicelab.classroom.saving import csv_bytes
from dicelab.games import game_of, race_from
from dicelab.games.race import Race
from dicelab.panels.draw import Draw
from dicelab.panels.panel import Reply
from dicelab.panels.racing.earlier import mark_of
from dicelab.panels.racing.venue import Venue
from dicelab.pictures.markup import tag
from dicelab.words.slip import Slip, quote
from dicelab.words.wording import counted, listed
from dicelab.work.record import Work

LINK = "upload lesson-link"
ROWED_ON = " Boats that had not finished are rowed on to the line by the computer."


def _finished(texts: Sequence[str], besides: Race) -> Iterator[Race]:
    """The other finished races of the same game."""
    for text in texts:
        with suppress(Slip):
            other = race_from(text)
            if other.finished and other.game == besides.game and mark_of(other) != mark_of(besides):
                yield other


def new_record(race: Race, venue: Venue[Any], work: Work) -> str:
    """What to call out, if this race has beaten the board and every earlier race here."""
    if not (best := venue.best(race)):
        return ""
    rivals = filter(None, map(venue.best, _finished(work.races[:-1], race)))
    earlier = venue.club_best(race) + [it.value for it in rivals if it.kind == best.kind]
    if not earlier or best.value >= min(earlier):
        return ""
    new, old = venue.write(best.value), venue.write(min(earlier))
    return f"New record!\n{best.name}’s {new} beats {old}."


class Sending:
    """`lessons` has the title of each lesson that pools this game's results, by name."""

    def __init__(self, work: Work, lessons: Mapping[str, str]) -> None:
        self.work, self.lessons = work, lessons

    def send(self, race: Race, count: int) -> Reply:
        self.work.races_sent = [*self.work.races_sent, mark_of(race)]
        where = listed(map(quote, self.lessons.values()))
        rowed_on = ROWED_ON * (not game_of(race.rules).has_limit)
        said = f"Sent {counted(count, 'result')} to {where}."
        if apart := self._kept_apart(race):
            return Reply(f"{said} A lesson pools one set of rules at a time: {apart}.", "hint")
        return Reply(said + rowed_on, "right")

    def _kept_apart(self, race: Race) -> str:
        """All that has been sent from here, by its rules, if they are not all the same."""
        sent = Counter[str]()
        for each in [*_finished(self.work.races[:-1], race), race]:
            if mark_of(each) in self.work.races_sent:
                sent.update(game_of(it).title for it, *_ in game_of(each.rules).results_of(each))
        kinds = listed(f"{count} under {quote(title)}" for title, count in sent.items())
        return f"you have sent {kinds}" if len(sent) > 1 else ""

    def save(self, race: Race) -> Reply:
        """A regatta's heats may differ in their wind, and a file holds one set of rules."""
        every = game_of(race.rules).results_of(race)
        rules = every[0][0]
        results = [Result(value, plan) for its, value, plan in every if its == rules]
        left = len(every) - len(results)
        words = "Upload this file in the lesson's class results."
        words += f" It leaves out {counted(left, 'result')} from another wind." * bool(left)
        data = csv_bytes(ClassResults(rules, results).rows())
        return Reply(words, "right", download=("race-results.csv", data))

    def view(self, draw: Draw, race: Race) -> object:
        if not (count := self.lessons and len(game_of(race.rules).results_of(race))):
            return None
        save = draw.button("Save the results", self.save, race, key="save", css="lab-only")
        if mark_of(race) in self.work.races_sent:
            links = (
                tag("a", f"Open {quote(title)}", href=f"{name}.ipynb#class-results", css=LINK)
                for name, title in self.lessons.items()
            )
            return [links, save]
        label = "Send to class results"
        return [draw.button(label, self.send, race, count, key="send", css="lesson-link"), save]
