"""The exact answer and why, a step at a time."""

from dicelab.panels.layout import board, heading, note, row, split, stats
from dicelab.panels.panel import Panel
from dicelab.panels.room import Room
from dicelab.pictures.markup import tag
from dicelab.questions.parts import Step


class Reveal(Panel):
    label = "Reveal"

    def __init__(self, room: Room) -> None:
        super().__init__()
        self.room, self.at = room, 0
        self.steps: list[Step] = []
        room.watch("guess", self.redraw)

    def open(self) -> None:
        self.steps, self.room.revealed, self.focus = self.room.topic.steps, True, "step 1"
        self.room.changed("reveal")

    def step(self, by: int) -> None:
        self.at += by

    def view(self) -> object:
        guess = self.room.guess
        if not self.steps:
            ready = (
                f"You guessed: {guess}. Ready to find out?"
                if guess
                else "You have not made a guess yet. Go back to Predict first."
            )
            label = "Reveal the answer" if guess else "Reveal without a guess"
            return [heading(ready), row(self.button(label, self.open, css="main" if guess else ""))]
        right, step = self.room.topic.prediction.right, self.steps[self.at]
        cheer = "Your guess ✓" if guess == right else "Your guess"
        words = [heading(step.title), tag("p", step.text)]
        told = tag("div", words, css="stack", role="status")
        buttons = row(
            self.button("Back", self.step, -1, off=self.at == 0),
            self.button("Next step", self.step, 1, css="main", off=self.at + 1 == len(self.steps)),
            note(f"Step {self.at + 1} of {len(self.steps)}"),
        )
        # A step with no picture of its own talks about the one before.
        pictures = [
            each.picture
            for each in [*reversed(self.steps), *self.steps[: self.at + 1]]
            if each.picture
        ]
        return [
            stats((cheer, guess or "No guess"), ("The answer", right)),
            buttons,
            split(pictures[-1], told),
            step.sum and board(step.sum),
        ]
