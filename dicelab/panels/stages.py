"""The stages that every lesson has, round its own panels, its reveal and its practice."""

from dicelab.panels.draw import Draw
from dicelab.panels.facts import Kept, KeptPart
from dicelab.panels.fields import BoundBox, Switch
from dicelab.panels.layout import big_question, chart_card, heading, note, row, split
from dicelab.panels.panel import Panel, Prompts, Reply
from dicelab.panels.room import Room
from dicelab.panels.vote import FIRST, Vote
from dicelab.panels.words import glossed, read_aloud
from dicelab.pictures.markup import tag
from dicelab.questions.question import Question
from dicelab.words.slip import Slip
from dicelab.words.wording import listed
from dicelab.work.record import LONGEST_EXPLANATION, Explanation, Guess


class Charts(Panel):
    """The charts that a lesson's question needs."""

    label = "Charts"

    def __init__(self, room: Room) -> None:
        self.charts = room.topic.charts

    def view(self, draw: Draw) -> object:
        return tag("div", map(chart_card, self.charts), css="cards")


class Opening(Charts):
    """A scene from the game, with those charts beside it."""

    label = "The scene"

    def __init__(self, room: Room) -> None:
        super().__init__(room)
        self.scene = room.scene

    def view(self, draw: Draw) -> object:
        return split(self.scene, map(chart_card, self.charts)) if self.scene else super().view(draw)


class Predict(Panel):
    """Commit to a guess, or count a class's hands."""

    label = "Predict"

    def __init__(self, room: Room) -> None:
        prediction = room.topic.prediction
        if prediction is None:
            raise Slip("This topic has nothing to predict. Give it Topic(…, prediction=…).")
        self.room, self.prediction, self.charts = room, prediction, room.topic.charts
        self.vote, self.counting = Vote(room.work, prediction, FIRST), Switch("Count hands")

    def guess(self, option: str) -> None:
        question, options, right = self.prediction
        self.room.work.guess = Guess(question, list(options), right, option)

    def guessing(self, draw: Draw) -> tuple[object, object]:
        room = self.room
        options = (
            draw.button(each, self.guess, each, on=each == room.guess, off=room.revealed)
            for each in self.prediction.options
        )
        later = "" if room.revealed else " You will meet it again at the reveal."
        said = (
            f"Your guess: {room.guess}.{later}" if room.guess else "Choose one. Any guess will do."
        )
        return tag("div", options, css="options"), draw.reply(said)

    def view(self, draw: Draw) -> object:
        question, guesses, _ = self.prediction
        is_class = bool(self.room.surroundings.class_name)
        is_vote = is_class or self.counting.on
        choosing, said = self.vote.view(draw) if is_vote else self.guessing(draw)
        # A stage is all that can be seen, so it must repeat the charts.
        charts = tag("div", map(chart_card, self.charts), css="on-stage")
        switch = not is_class and tag("div", draw.switch(self.counting), css="row off-stage")
        return [
            big_question(glossed(question), read_aloud(f"{question} {listed(guesses, 'or')}?")),
            tag("div", split(choosing, [said, charts, switch]), css="predict"),
        ]

    def _prompts(self) -> Prompts:
        return [("The answer, for you alone", self.prediction.right)]


class Afterwards(Panel):
    """Holds back a panel that would give the answer away, until the reveal."""

    opened: Kept[bool]
    inside: KeptPart[Panel]

    def __init__(self, room: Room, inside: Panel) -> None:
        self.room, self.inside, self.label = room, inside, inside.label
        self.opened = False

    def open(self) -> None:
        self.opened = True

    @property
    def is_open(self) -> bool:
        return self.opened or self.room.revealed

    def view(self, draw: Draw) -> object:
        if self.is_open:
            return self.inside.view(draw)
        shut = note("This opens with the reveal."), draw.button("Open it now", self.open)
        return tag("div", shut, css="row shut")

    def _prompts(self) -> Prompts:
        return self.inside._prompts() if self.is_open else []


class ExitQuestion(Panel):
    """The last question of a lesson, answered in words."""

    label = "Exit question"
    after_reveal = True

    def __init__(self, question: Question, room: Room | None = None) -> None:
        self.question, self.room, self.nudged = question, room, False
        self.work = work = room and room.work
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

    def writing(self, draw: Draw) -> object:
        return [
            draw.box(self.words, "Your explanation", rows=3, longest=LONGEST_EXPLANATION),
            row(draw.button("Compare with a good answer", self.compare, main=True, once=True)),
            draw.reply(),
        ]

    def uncover(self, is_shown: bool) -> None:
        self.keep()
        self.said.compared = is_shown

    def on_the_board(self, draw: Draw) -> object:
        is_shown, room = self.said.compared, self.room
        words = (
            [heading("A good answer"), tag("p", glossed(self.question.answer))]
            if is_shown
            else [heading("Write your answer in a sentence."), note("Say how you know.")]
        )
        buttons = row(
            draw.onward("Show a good answer", self.uncover, True, off=is_shown),
            is_shown and draw.button("Cover it", self.uncover, False, css="quiet", data_back=""),
        )
        side = [tag("div", words, css="stack", role="status"), buttons]
        return split(room.scene, side) if room and room.scene else side

    def view(self, draw: Draw) -> object:
        is_class = self.room and self.room.surroundings.class_name
        return [
            big_question(glossed(self.question.text), read_aloud(self.question.text)),
            self.on_the_board(draw) if is_class else self.writing(draw),
        ]

    def _prompts(self) -> Prompts:
        return [("A good answer", self.question.answer)]
