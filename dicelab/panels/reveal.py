"""The exact answer and why, a step at a time."""

from dicelab.panels.draw import Draw
from dicelab.panels.layout import board, heading, note, row, split, stats
from dicelab.panels.panel import Panel, Reply
from dicelab.panels.room import Room
from dicelab.pictures.markup import tag
from dicelab.questions.parts import Step
from dicelab.words.slip import Slip


class Reveal(Panel):
    label = "Reveal"

    def __init__(self, room: Room) -> None:
        self.room, self.prediction, self.at = room, room.topic.prediction, 0
        self.steps: list[Step] = []

    def open(self) -> Reply:
        self.steps = self.room.topic.steps
        if not self.steps:
            raise Slip("This topic has nothing to reveal. Give it Topic(…, steps=[…]).")
        self.room.revealed = True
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
        told = tag("div", heading(step.title), tag("p", step.text), css="stack", role="status")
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
