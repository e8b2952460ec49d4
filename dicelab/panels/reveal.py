"""The reveal: the guess or the vote again, and then the exact answer and why, a step at a time."""

from collections.abc import Sequence

from markupsafe import Markup

from dicelab.panels.draw import Draw
from dicelab.panels.facts import Kept
from dicelab.panels.layout import big_question, board, heading, note, row, split, stats
from dicelab.panels.panel import Panel, Prompts, Reply
from dicelab.panels.room import Room
from dicelab.panels.vote import SECOND, Vote
from dicelab.panels.words import glossed
from dicelab.pictures.markup import tag
from dicelab.questions.parts import Step
from dicelab.words.slip import Slip

VERDICT = -1  # A vote's outcome comes before the first step.


def step_picture(steps: Sequence[Step], at: int) -> object:
    """A step with no picture of its own talks about the one before, or else the first to come."""
    nearest = [*reversed(steps[: at + 1]), *steps]
    picture = next((each.picture for each in nearest if each.picture), None)
    line = steps[at].sum and tag("div", board(steps[at].sum), css="written", data_key=at)
    return [each for each in (picture, line) if each]


class Reveal(Panel):
    label = "Reveal"
    at: Kept[int]

    def __init__(self, room: Room) -> None:
        self.room, self.prediction, self.at = room, room.topic.prediction, 0
        self.steps: list[Step] = room.topic.steps if room.revealed else []
        self.second = self.prediction and Vote(room.work, self.prediction, SECOND)

    @property
    def last_vote(self) -> Vote | None:
        votes = (self.second, self.second and self.second.before)
        return next((each for each in votes if each and each.total), None)

    @property
    def first_step(self) -> int:
        return VERDICT if self.last_vote else 0

    def open(self) -> Reply:
        self.steps = self.room.topic.steps
        if not self.steps:
            raise Slip("This topic has nothing to reveal. Give it Topic(…, steps=[…]).")
        self.room.work.revealed, self.at = True, self.first_step
        return Reply(focus=(self.step, 1))

    def step(self, by: int) -> None:
        self.at = max(self.at, self.first_step) + by

    def cover(self) -> Reply:
        """For a press too many, before the class has voted again."""
        self.room.work.revealed, self.steps, self.at = False, [], 0
        return Reply(focus=(self.open,))

    def voting(self, draw: Draw, vote: Vote) -> object:
        again = "Has anyone changed their mind? Vote again." if self.last_vote else "Take a vote."
        columns, said = vote.view(draw)
        side = [heading(again), said, row(draw.onward("Reveal the answer", self.open))]
        return [big_question(glossed(vote.prediction.question)), split(columns, side)]

    def waiting(self, draw: Draw) -> object:
        if self.second and (self.room.surroundings.class_name or self.last_vote):
            return self.voting(draw, self.second)
        guess, scene = self.room.guess, self.room.scene
        words, go = heading(guess and f"You guessed: {guess}. ", "Ready to find out?"), "the answer"
        if self.prediction and not guess:
            words = heading("You have not made a guess yet. Go back to Predict first.")
            go = "without a guess"
        side = [words, row(draw.onward(f"Reveal {go}", self.open))]
        asked = self.prediction and tag(
            "div", big_question(self.prediction.question), css="on-stage"
        )
        return [asked, tag("div", split(scene, side), css="waiting") if scene else side]

    def verdict(self, vote: Vote) -> object:
        votes = [each for each in (vote.before, vote) if each and each.total]
        names = ("At first", "In the second vote") if votes[1:] else ("In the vote",)
        told = (
            tag("p", f"{name}, ", tag("b", it.right), " chose it.")
            for name, it in zip(names, votes, strict=True)
        )
        answer = tag("p", "The answer is ", tag("b", vote.prediction.right), css="verdict")
        side = [tag("div", answer, told, css="stack", role="status"), heading("But why?")]
        return [big_question(glossed(vote.prediction.question)), split(vote.outcome(), side)]

    def answer(self) -> object:
        guess, right = self.room.guess, self.prediction and self.prediction.right
        cheer = "Your guess ✓" if guess == right else "Your guess"
        ours = [(cheer, guess)] if guess else []
        return self.prediction and [
            note(self.prediction.question),
            stats(*ours, ("The answer", right)),
        ]

    def built(self, at: int) -> Markup:
        """The steps so far stay in view, so that the argument builds."""
        done = (tag("li", each.title, data_key=n) for n, each in enumerate(self.steps[:at]))
        step = self.steps[at]
        words = heading(step.title), tag("p", glossed(step.text))
        now = tag("li", words, css="now", data_key=f"now {at}")
        return tag("div", tag("ol", done, now, css="built"), role="status")

    def view(self, draw: Draw) -> object:
        if not self.steps:
            return self.waiting(draw)
        at, last = max(self.at, self.first_step), len(self.steps) - 1
        is_first, is_class = at == self.first_step, self.room.surroundings.class_name
        back = (self.cover,) if is_first and is_class else (self.step, -1)
        is_off = is_first and not is_class
        buttons = row(
            draw.button("Back", *back, off=is_off, css="paced", data_back=not is_off and ""),
            draw.onward("Next step", self.step, 1, off=at == last),
            at >= 0 and note(f"Step {at + 1} of {last + 1}"),
        )
        if at == VERDICT and self.last_vote:
            return [self.verdict(self.last_vote), buttons]
        # Beside a later step, the answer would look like that step's own.
        answer = is_first and tag("div", self.answer(), css="stack")
        side, picture = [answer, self.built(at), buttons], step_picture(self.steps, at)
        return tag("div", split(picture, side), css="revealing") if picture else side

    def _prompts(self) -> Prompts:
        if not self.steps:
            return [("The answer, for you alone", self.prediction.right)] if self.prediction else []
        coming = self.steps[self.at + 1 :][:1]
        return [(f"Next: {each.title}", f"{each.text} {each.sum}".strip()) for each in coming]
