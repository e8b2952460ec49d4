"""Marking paper: everything starts as right, and the teacher taps what is not."""

from string import ascii_lowercase

from dicelab.panels.draw import Draw
from dicelab.panels.layout import note, row
from dicelab.panels.pager import Pager
from dicelab.pictures.markup import tag
from dicelab.questions.question import Question
from dicelab.questions.several import flaw_in_words
from dicelab.sheets.record import Homework
from dicelab.teacher.marking.markbook import Attempt, Markbook, Tick
from dicelab.teacher.marking.scripts import PAPER
from dicelab.words.slip import quote

SIGNS = {"right": "✓", "wrong": "✗", "blank": "–", "again": "?"}
WORDS = {"right": "right", "wrong": "wrong", "blank": "not tried", "again": "for you to read"}
KEYS = (
    "By keyboard: ↓ for the next pupil, a question's number to mark it wrong, then a letter for "
    "the mistake. N is not tried, R is right, X is absent. The question in words is not scored."
)
ON_A_PAGE = 40


class TickGrid:
    """Part of a panel. `opened` has the question whose choices are showing, for each pupil."""

    def __init__(self, homework: Homework, book: Markbook) -> None:
        self.homework, self.book, self.opened = homework, book, dict[str, int]()
        self.sheets = {sheet.code: sheet for sheet in homework.sheets}
        self.pager = Pager(ON_A_PAGE, "Earlier pupils", "Later pupils")

    def _pupil(self, key: str) -> Attempt:
        return self.book.pupils.setdefault(key, self.book.register(self.homework)[key])

    def _question(self, pupil: Attempt, place: int) -> Question:
        return self.sheets[pupil.sheet].items[place].question

    def tap(self, key: str, place: int) -> None:
        """Right becomes wrong. Anything else is opened first, as it may only need reading."""
        pupil = self._pupil(key)
        if pupil.is_absent:
            return
        if self.opened.get(key) == place:
            return self.decide(key, "right")
        if pupil.ticks[place].state == "right":
            pupil.ticks[place] = pupil.ticks[place]._replace(state="wrong")
        self.opened[key] = place

    def decide(self, key: str, state: str, mistake: int | None = None) -> None:
        if (place := self.opened.pop(key, None)) is None:
            return
        pupil = self._pupil(key)
        given = "" if pupil.source == PAPER else pupil.ticks[place].given
        if mistake is not None:
            given = self._question(pupil, place).mistakes[mistake].answer
        pupil.ticks[place] = Tick(state, given)

    def absent(self, key: str) -> None:
        self._pupil(key).is_absent ^= True
        self.opened.pop(key, None)

    def next_sheet(self, key: str) -> None:
        """A predicted mistake goes with it, where the other sheet's question has it too."""
        pupil, codes = self._pupil(key), list(self.sheets)
        places = range(len(pupil.ticks))
        whys = [dict(self._question(pupil, n).mistakes).get(pupil.ticks[n].given) for n in places]
        pupil.sheet = codes[(codes.index(pupil.sheet) + 1) % len(codes)]
        for place, why in enumerate(whys):
            alike = (wrong for wrong, its in self._question(pupil, place).mistakes if its == why)
            pupil.ticks[place] = Tick(pupil.ticks[place].state, next(alike, ""))

    def _has_versions(self, pupil: Attempt) -> bool:
        return not self.homework.named and len(self.sheets) > 1 and pupil.source == PAPER

    def count_instead(self, key: str, place: int) -> None:
        self.book.choose(self.homework, key, place)
        self.opened.pop(key, None)

    def give(self, key: str, to: str) -> None:
        self.book.give(self.homework, key, to)
        self.opened.clear()

    def _mistakes(self, pupil: Attempt, place: int) -> dict[str, int]:
        """By key. An answer that was typed has been judged already."""
        count = len(self._question(pupil, place).mistakes) * (pupil.source == PAPER)
        return dict(zip(ascii_lowercase, range(count), strict=False))

    def press(self, pressed: str) -> None:
        """A key, and then the pupil's own key. Keys may come faster than the grid is redrawn."""
        letter, _, key = pressed.partition(" ")
        if not (pupil := self.book.register(self.homework).get(key)):
            return
        mistakes = self._mistakes(pupil, self.opened[key]) if key in self.opened else {}
        if letter.isdecimal() and 1 <= int(letter) <= len(pupil.ticks):
            self.tap(key, int(letter) - 1)
        elif letter in mistakes:
            self.decide(key, "wrong", mistakes[letter])
        elif letter in ("r", "n", "w"):
            self.decide(key, {"r": "right", "n": "blank", "w": "wrong"}[letter])
        elif letter == "v" and self._has_versions(pupil):
            self.next_sheet(key)
        elif letter == "x":
            self.absent(key)

    def _cell(self, draw: Draw, key: str, pupil: Attempt, place: int) -> object:
        question, tick = self._question(pupil, place), pupil.ticks[place]
        answer = "in words" if question.unit == "explain" else question.at_a_glance()
        foreseen = dict(
            zip((wrong for wrong, _ in question.mistakes), ascii_lowercase, strict=False)
        )
        letter = foreseen.get(tick.given, "") if pupil.source == PAPER else ""
        sign = tag("small", f"Q{place + 1} {SIGNS[tick.state]} {letter.upper()}".strip())
        why = dict(question.mistakes).get(tick.given)
        return draw.button(
            [sign, "not " * (tick.state == "wrong" and question.unit != "explain") + answer],
            self.tap,
            key,
            place,
            off=pupil.is_absent,
            css=f"tick {tick.state}" + " opened" * (self.opened.get(key) == place),
            aria_label=f"{pupil.name}, Q{place + 1}, {answer}: {WORDS[tick.state]}",
            tabindex=-1 if place else None,
            title=why and why.in_words,
        )

    def _choices(self, draw: Draw, key: str, pupil: Attempt, place: int) -> object:
        question, tick = self._question(pupil, place), pupil.ticks[place]

        def choice(letter: str, words: object, state: str, mistake: int | None = None) -> object:
            label = [tag("kbd", letter.upper(), aria_hidden="true"), tag("span", words)]
            return draw.button(label, self.decide, key, state, mistake, css="choice")

        def foreseen(letter: str, number: int) -> object:
            wrong, why = question.mistakes[number]
            wrote = tag(
                "b", flaw_in_words(question, wrong).capitalize() or question.at_a_glance(wrong)
            )
            return choice(letter, [wrote, tag("small", why.in_words)], "wrong", number)

        mistakes, is_typed = self._mistakes(pupil, place), pupil.source != PAPER and tick.given
        return tag(
            "div",
            is_typed and tag("blockquote", tick.given),
            is_typed and tick.why and question.unit != "explain" and note(tick.why),
            question.unit in ("explain", "list") and note(tag("b", "Look for: "), question.answer),
            row(
                (foreseen(*each) for each in mistakes.items()),
                choice("w", "Another mistake" if mistakes else "Wrong", "wrong"),
                choice("n", "Not tried", "blank"),
                choice("r", "Right", "right"),
            ),
            css="stack choices",
            role="group",
            aria_label=f"Q{place + 1} for {quote(pupil.name)}",
        )

    def _instead(self, draw: Draw, key: str, pupil: Attempt) -> object:
        """Another attempt to count, or another pupil to count this one for."""

        def other(place: int, it: Attempt) -> object:
            right = sum(tick.state == "right" for tick in it.ticks[: self.homework.scored])
            words = f"Count the one from {it.source} ({right} of {self.homework.scored})"
            words = "Count paper instead" if it.is_untouched else words
            label = f"{words}, for {pupil.name}"
            return draw.button(words, self.count_instead, key, place, aria_label=label)

        buttons = [other(*each) for each in enumerate(self.book.choices(self.homework, key))]
        everyone = self.book.all_right(self.homework).items() if pupil.doubt else ()
        names = (draw.button(it.name, self.give, key, to) for to, it in everyone)
        whose = pupil.doubt and tag(
            "details",
            tag("summary", f"It has the name {quote(pupil.doubt)}. Whose is it?"),
            row(names),
        )
        return (buttons or whose) and tag("div", row(buttons), whose, css="instead")

    def _line(self, draw: Draw, key: str, pupil: Attempt) -> object:
        about = f"Sheet {pupil.sheet}" + f", from {pupil.source}" * (pupil.source != PAPER)
        sheet = self._has_versions(pupil) and draw.button(
            pupil.sheet, self.next_sheet, key, aria_label=f"{pupil.name} has {about}. Change it."
        )
        away = draw.button(
            "Absent", self.absent, key, on=pupil.is_absent, aria_label=f"Absent: {pupil.name}"
        )
        cells = (self._cell(draw, key, pupil, place) for place in range(len(pupil.ticks)))
        return tag(
            "div",
            tag("p", tag("b", pupil.name), tag("small", about)),
            tag("div", cells, css="cells"),
            tag("div", sheet, away, css="away"),
            self._instead(draw, key, pupil),
            key in self.opened and self._choices(draw, key, pupil, self.opened[key]),
            css="line",
            data_row=key,
        )

    def view(self, draw: Draw, register: dict[str, Attempt]) -> object:
        pupils, turning = self.pager.view(draw, list(register.items()))
        lines = (self._line(draw, *each) for each in pupils)
        how = "Tap any answer that is wrong, then the mistake if it is one of those shown. "
        return pupils and [
            note(
                how, KEYS, " V changes the sheet." * any(self._has_versions(it) for _, it in pupils)
            ),
            tag("div", lines, css="ticks", data_keys=draw.offer(self.press)),
            turning and row(turning),
        ]
