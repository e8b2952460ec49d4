"""The stages that every lesson has, round its own panels and its practice."""

from dicelab.panels.draw import Draw
from dicelab.panels.facts import Kept, KeptPart
from dicelab.panels.fields import BoundBox
from dicelab.panels.layout import board, chart_card, heading, note, row, split, stats
from dicelab.panels.panel import Panel, Reply
from dicelab.panels.room import Room
from dicelab.panels.words import glossed, read_aloud
from dicelab.pictures.markup import tag
from dicelab.questions.parts import Step
from dicelab.questions.question import Question
from dicelab.words.slip import Slip
from dicelab.words.wording import listed
from dicelab.work.record import LONGEST_EXPLANATION, Explanation, Guess, Work


class Charts(Panel):
    """The charts that a lesson's question needs."""

    label = "Charts"

    def __init__(self, room: Room) -> None:
        self.charts = room.topic.charts

    def view(self, draw: Draw) -> object:
        return tag("div", map(chart_card, self.charts), css="cards")


class Predict(Panel):
    """Commit to a guess."""

    label = "Predict"

    def __init__(self, room: Room) -> None:
        prediction = room.topic.prediction
        if prediction is None:
            raise Slip("This topic has nothing to predict. Give it Topic(…, prediction=…).")
        self.room, self.prediction = room, prediction

    def guess(self, option: str) -> None:
        question, options, right = self.prediction
        self.room.work.guess = Guess(question, list(options), right, option)

    def view(self, draw: Draw) -> object:
        room = self.room
        options = (
            draw.button(each, self.guess, each, on=each == room.guess, off=room.revealed)
            for each in self.prediction.options
        )
        later = "" if room.revealed else " You will meet it again at the reveal."
        said = (
            f"Your guess: {room.guess}.{later}" if room.guess else "Choose one. Any guess will do."
        )
        question, guesses, _ = self.prediction
        return [
            heading(glossed(question), read_aloud(f"{question} {listed(guesses, 'or')}?")),
            tag("div", options, css="options"),
            draw.reply(said),
        ]


class Reveal(Panel):
    """The exact answer and why, a step at a time."""

    label = "Reveal"
    at: Kept[int]

    def __init__(self, room: Room) -> None:
        self.room, self.prediction, self.at = room, room.topic.prediction, 0
        self.steps: list[Step] = room.topic.steps if room.revealed else []

    def open(self) -> Reply:
        self.steps = self.room.topic.steps
        if not self.steps:
            raise Slip("This topic has nothing to reveal. Give it Topic(…, steps=[…]).")
        self.room.work.revealed = True
        return Reply(focus=(self.step, 1))

    def step(self, by: int) -> None:
        self.at += by

    def waiting(self, draw: Draw) -> object:
        guess = self.room.guess
        if self.prediction and not guess:
            go_back = heading("You have not made a guess yet. Go back to Predict first.")
            return [go_back, row(draw.button("Reveal without a guess", self.open))]
        ready = heading(guess and f"You guessed: {guess}. ", "Ready to find out?")
        return [ready, row(draw.button("Reveal the answer", self.open, main=True))]

    def view(self, draw: Draw) -> object:
        if not self.steps:
            return self.waiting(draw)
        guess, step = self.room.guess, self.steps[self.at]
        right = self.prediction and self.prediction.right
        cheer = "Your guess ✓" if guess == right else "Your guess"
        words = heading(step.title), tag("p", glossed(step.text))
        told = tag("div", words, css="stack", role="status")
        buttons = row(
            draw.button("Back", self.step, -1, off=self.at == 0),
            draw.button("Next step", self.step, 1, main=True, off=self.at + 1 == len(self.steps)),
            note(f"Step {self.at + 1} of {len(self.steps)}"),
        )
        # A step with no picture of its own talks about the one before, or else the first to come.
        nearest = [*reversed(self.steps[: self.at + 1]), *self.steps]
        picture = next((each.picture for each in nearest if each.picture), None)
        return [
            right and stats((cheer, guess or "No guess"), ("The answer", right)),
            buttons,
            split(picture, told) if picture else told,
            step.sum and board(step.sum),
        ]


class Afterwards(Panel):
    """Holds back a panel that would give the answer away, until the reveal."""

    opened: Kept[bool]
    inside: KeptPart[Panel]

    def __init__(self, room: Room, inside: Panel) -> None:
        self.room, self.inside, self.label = room, inside, inside.label
        self.opened = False

    def open(self) -> None:
        self.opened = True

    def view(self, draw: Draw) -> object:
        if self.opened or self.room.revealed:
            return self.inside.view(draw)
        return row(note("This opens with the reveal."), draw.button("Open it now", self.open))


class ExitQuestion(Panel):
    """The last question of a lesson, answered in words."""

    label = "Exit question"
    after_reveal = True

    def __init__(self, question: Question, work: Work | None = None) -> None:
        self.question, self.work, self.nudged = question, work, False
        self.said = work and work.explanation or Explanation(question.text, question.answer)
        self.words = BoundBox("words", self.said, "words", self.keep)
        self.after_reveal = not self.said.words  # Words that are shut away would look lost.

    def keep(self) -> None:
        self.said.question, self.said.good_answer = self.question.text, self.question.answer
        if self.work:
            self.work.explanation = self.said

    def compare(self) -> Reply:
        if not self.words.value.strip() and not self.nudged:
            self.nudged = True
            raise Slip("Write your own answer first. If you did it on paper, press again.")
        self.keep()
        self.said.compared = True
        return Reply(f"A good answer: {self.question.answer} Does yours say the same?", "hint")

    def view(self, draw: Draw) -> object:
        return [
            heading(glossed(self.question.text), read_aloud(self.question.text)),
            draw.box(self.words, "Your explanation", rows=3, longest=LONGEST_EXPLANATION),
            row(draw.button("Compare with a good answer", self.compare, main=True, once=True)),
            draw.reply(),
        ]
