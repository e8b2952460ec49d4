"""Questions at each level, for as long as anyone likes."""

from collections import Counter

from dicelab.panels.asking import QuestionPanel
from dicelab.panels.draw import Draw
from dicelab.panels.fields import Menu
from dicelab.panels.layout import note, row
from dicelab.panels.panel import Panel, Reply
from dicelab.panels.room import Room
from dicelab.pictures.markup import tag
from dicelab.questions.kinds import LEVELS
from dicelab.words.slip import Slip
from dicelab.words.wording import counted


class Practise(Panel):
    label = "Practise"

    def __init__(self, room: Room) -> None:
        self.topic, self.seed = room.topic, room.random.randrange(10**9)
        levels = {level: level.title() for level in LEVELS if self.topic.kinds(level)}
        if not (levels or self.topic.extras):
            raise Slip("This topic has nothing to practise. Give it Topic(…, questions=[…]).")
        self.level = Menu("level", levels or {"core": "Core"}, "core")
        self.asked: Counter[str] = Counter()
        self.seen: set[str] = set()
        self.stars = 0
        self.ask()

    def ask(self) -> None:
        """The kinds of a level take turns, with new numbers where they can."""
        if len(self.seen) > 100:
            self.seen.clear()
        level = self.level.value
        kinds, count = self.topic.extras + self.topic.kinds(level), self.asked[level]
        question = kinds[count % len(kinds)].fresh(f"{self.seed} {count}", self.seen)
        self.now = QuestionPanel(question, self.topic.question_charts, self.score)
        self.asked[level] += 1

    def next(self) -> Reply:
        self.ask()
        return Reply(focus=self.now.asking.answer)

    def score(self) -> None:
        self.stars += self.now.asking.unaided

    def view(self, draw: Draw) -> object:
        levels = len(self.level.labels) > 1 and draw.tabs(self.level, self.ask)
        score = note(
            tag("span", "★" * min(self.stars, 10), css="stars", aria_hidden="true"),
            f" {counted(self.stars, 'question')} right first time",
        )
        more = draw.button("Next question", self.next, main=self.now.asking.settled)
        return [row(levels, score), self.now.view(draw, more)]
