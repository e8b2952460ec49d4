"""Pick three of six places, and collect every set."""

from dicelab.games.cross_country.teams import (
    Places,
    other_places,
    place_sets,
    team_score,
    team_scores,
)
from dicelab.panels.draw import Draw
from dicelab.panels.facts import Kept
from dicelab.panels.layout import heading, keys, row, split, table
from dicelab.panels.panel import Panel, Reply
from dicelab.panels.words import glossed
from dicelab.pictures.markup import tag
from dicelab.topics.teams.story import next_hint
from dicelab.words.wording import counted, listed, ordinal


class CollectSets(Panel):
    label = "Collect the sets"
    found: Kept[list[Places]]
    picked: Kept[list[int]]
    last: Kept[Places]
    hints: Kept[int]

    def __init__(self) -> None:
        self.sets = place_sets()
        self.restart()

    def restart(self) -> None:
        self.found = []
        self.picked = []
        self.last = ()
        self.hints = 0

    def pick(self, place: int) -> Reply:
        self.picked = (
            [each for each in self.picked if each != place]
            if place in self.picked
            else [*self.picked, place]
        )
        if len(self.picked) < len(self.sets[0]):
            return Reply()
        order, self.last, self.picked = self.picked, tuple(sorted(self.picked)), []
        if self.last in self.found:
            why = "" if order == list(self.last) else " A different order is still the same set."
            return Reply(f"You already have {listed(self.last)}.{why}", "again")
        self.found.append(self.last)
        self.hints = 0
        scores = (
            f"scores {team_score(self.last)}. "
            f"The other team scores {team_score(other_places(self.last))}"
        )
        end = (
            f" That is all {len(self.sets)}! Did the teams ever tie?"
            if len(self.found) == len(self.sets)
            else ""
        )
        return Reply(f"New! {listed(self.last)} {scores}.{end}", "right")

    def hint(self) -> Reply:
        self.hints += 1
        return Reply(next_hint(self.found, self.hints - 1), "hint")

    def view(self, draw: Draw) -> object:
        rows = []
        for score in team_scores().ways:
            sets = [each for each in sorted(self.found) if team_score(each) == score]
            tiles = (
                tag("span", " ".join(map(str, each)), css="new" if each == self.last else None)
                for each in sets
            )
            rows.append((score, tag("div", tiles, css="chips"), len(sets)))
        places = (draw.button(ordinal(n), self.pick, n, on=n in self.picked) for n in range(1, 7))
        controls = [
            heading(glossed(f"Pick three places. You have {counted(len(self.found), 'set')}.")),
            keys(places, "medals"),
            row(
                draw.button("Hint", self.hint, off=len(self.found) == len(self.sets)),
                draw.button("Start again", self.restart, css="quiet"),
            ),
            draw.reply(),
        ]
        return split(table("Score table", ("Score", "Sets", "Ways"), rows, css="sets"), controls)
