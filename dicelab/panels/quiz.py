"""The whiteboard quiz: one question, whose wrong options are its predicted mistakes."""

from functools import cached_property, lru_cache
from random import Random
from string import ascii_uppercase
from typing import NamedTuple

from dicelab.panels.asking import working_of
from dicelab.panels.draw import Draw
from dicelab.panels.facts import Kept
from dicelab.panels.layout import big_question, chart_card, heading, note, row, split
from dicelab.panels.on_the_board import charts_of, frame_of, picture_of
from dicelab.panels.panel import Panel, Prompts, Reply
from dicelab.panels.reveal import step_picture
from dicelab.panels.room import Room
from dicelab.panels.vote import lettered
from dicelab.panels.words import glossed
from dicelab.pictures.markup import tag
from dicelab.questions.kinds import LEVELS, Kind
from dicelab.questions.parts import Step
from dicelab.questions.question import SEVERAL, Misconception, Question
from dicelab.questions.topic import Topic

MOST_OPTIONS = 6
NONE = -1


class Option(NamedTuple):
    """A wrong one has its misconception, unless it is a choice that nobody predicted."""

    words: str
    is_right: bool = False
    why: Misconception | None = None


def options_of(question: Question, random: Random) -> list[Option]:
    """In an order that says nothing about which is right. Choices keep their own."""
    whys = dict(question.mistakes)
    answers = list(question.choices) or [question.answer, *whys][:MOST_OPTIONS]
    if not question.choices:
        random.shuffle(answers)
    return [Option(question.shown(it), it == question.answer, whys.get(it)) for it in answers]


def quiz_kinds(topic: Topic) -> list[Kind]:
    """A teacher's own questions come first. With no quiz written, the practice serves."""
    others = topic.extras + ([] if topic.quiz else [k for it in LEVELS for k in topic.kinds(it)])
    drawn = ((kind, kind.question(0)) for kind in others)
    return [kind for kind, it in drawn if it.mistakes and it.unit not in SEVERAL] + topic.quiz


class Quiz(Panel):
    label = "Whiteboard quiz"
    after_reveal = True
    at: Kept[int]  # how many questions have gone before
    tapped: Kept[int]
    is_answered: Kept[bool]

    def __init__(self, room: Room) -> None:
        self.topic, self.seed = room.topic, room.work.seed
        self.dealt = lru_cache(maxsize=1)(self.deal)
        self.go(0)

    def go(self, at: int) -> None:
        self.at, self.tapped, self.is_answered = at, NONE, False

    # These wait until they are needed, so that the lesson opens sooner.
    @cached_property
    def kinds(self) -> list[Kind]:
        return quiz_kinds(self.topic)

    @cached_property
    def steps(self) -> list[Step]:
        return self.topic.steps

    @property
    def asked(self) -> tuple[Question, list[Option]]:
        return self.dealt(self.at)

    def deal(self, at: int) -> tuple[Question, list[Option]]:
        seed = f"{self.seed} quiz {at}"
        question = self.kinds[at % len(self.kinds)].question(seed)
        return question, options_of(question, Random(seed))

    def tap(self, place: int) -> None:
        """A second tap goes back to the question."""
        self.tapped = NONE if place == self.tapped else place
        if self.asked[1][place].is_right:
            self.answer()

    def answer(self) -> Reply:
        self.tapped, self.is_answered = NONE, True
        return Reply(focus=(self.go, self.at + 1))

    def back(self) -> None:
        """Undoes one press of the clicker."""
        if self.tapped != NONE:
            self.tapped = NONE
        elif self.is_answered:
            self.is_answered = False
        else:
            self.go(self.at - 1)
            self.is_answered = True

    def options(self, draw: Draw) -> object:
        tick = self.is_answered and tag("span", " ✓", css="is-right")
        buttons = (
            draw.button(
                [lettered(place, each.words), tick if each.is_right else None],
                self.tap,
                place,
                on=place == self.tapped,
                css="good" * (each.is_right and self.is_answered),
            )
            for place, each in enumerate(self.asked[1])
        )
        return tag("div", buttons, css="options letters")

    def treatment(self) -> tuple[object, object]:
        """What those pupils thought, and the step that treats it, with its picture."""
        words, _, why = self.asked[1][self.tapped]
        letter = f"{ascii_uppercase[self.tapped]} ({words})"
        if not why:
            return None, heading(f"{letter} is not right. Ask those who chose it to say why.")
        thought = why.thought and [
            note(f"If you chose {letter}, you may think that"),
            heading(f"{why.thought}."),
        ]
        told = tag("div", thought, tag("p", glossed(why.reply)), css="stack thought")
        for at, step in enumerate(self.steps):
            if step.title == why.step:
                again = [heading(f"Step {at + 1}: {step.title}"), tag("p", glossed(step.text))]
                shown = step_picture(self.steps, at)
                caution = tag("p", "From the reveal, with its own numbers", css="earlier")
                return shown and [caution, shown], [told, again]
        return None, told

    def treating(self, draw: Draw) -> object:
        picture, words = self.treatment()
        letters = (
            draw.button(
                ascii_uppercase[n],
                self.tap,
                n,
                on=n == self.tapped,
                aria_label=f"{ascii_uppercase[n]}: {each.words}",
            )
            for n, each in enumerate(self.asked[1])
        )
        side = [
            tag("div", letters, css="tabs"),
            tag("div", words, css="stack", role="status"),
            self.buttons(draw),
        ]
        return split(picture, side) if picture else side

    def buttons(self, draw: Draw) -> object:
        number, count = self.at % len(self.kinds) + 1, len(self.kinds)
        if not self.is_answered:
            onward = draw.onward("Show the answer", self.answer)
        elif number < count:
            onward = draw.onward("Next question", self.go, self.at + 1)
        else:
            onward = draw.button("More questions", self.go, self.at + 1, once=True)
        back: object = None
        if self.tapped != NONE:
            back = draw.button("Back to the question", self.back, css="quiet", data_back="")
        elif self.is_answered or number > 1:
            back = draw.button("Back", self.back, css="paced", data_back="")
        return row(back, onward, note(f"Question {number} of {count}"))

    def view(self, draw: Draw) -> object:
        if not self.kinds:
            return note(
                "A quiz needs wrong answers. Give a question some: Question(…, mistakes={…})."
            )
        question = self.asked[0]
        if self.tapped != NONE:
            return [heading(question.text), self.treating(draw)]
        right = next(n for n, each in enumerate(self.asked[1]) if each.is_right)
        said = (
            [heading(f"{ascii_uppercase[right]} is right."), working_of(question)]
            if self.is_answered
            else note("Hold up your letter. Tapping a wrong one shows the thinking behind it.")
        )
        aids = [
            frame_of(question),
            picture_of(question),
            *map(chart_card, charts_of(question, self.topic)),
        ]
        choosing = [self.options(draw), tag("div", said, css="stack", role="status")]
        body = split(aids, choosing) if picture_of(question) else split(choosing, aids)
        return [
            big_question(glossed(question.text)),
            tag("div", body, css="quiz"),
            self.buttons(draw),
        ]

    def _prompts(self) -> Prompts:
        return [
            (f"{letter}: {words}", "Right." if is_right else why.in_words if why else "Wrong.")
            for letter, (words, is_right, why) in zip(
                ascii_uppercase, self.asked[1] if self.kinds else (), strict=False
            )
        ]
