"""Judging an answer that has several parts: some boxes, an order, or a list of sets."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache

from dicelab.questions.frames import LETTERS, boxes_in, choices_of, unit_of
from dicelab.questions.question import Misconception, Mistake, Question
from dicelab.questions.verdict import Verdict, again, known
from dicelab.words.reading import tidy
from dicelab.words.wording import counted, listed

LONGEST = 600

Judge = Callable[[Question, str], Verdict]
Places = tuple[int, ...]


def parts_of(typed: str, count: int) -> list[str] | None:
    """What goes in each box. Failing semicolons, commas or spaces will do if they fit."""
    text = re.sub(r"^answers?:|\.$", "", typed.strip(), flags=re.IGNORECASE)
    for between in (r"[;|\n]", r", ", r"(?<!\d),|,(?!\d{3}\b)", r"\s+"):
        parts = [part.strip() for part in re.split(between, text)]
        if len(parts) == count or count == 1:
            return parts if count > 1 else [text]
        if len(parts) > 1 and between.startswith("["):
            break
    return None


@lru_cache(maxsize=4096)
def box_question(box: str, answer: str) -> Question:
    """One box as a question of its own. Only a fraction or a chance may be rounded."""
    if choices := choices_of(box):
        return Question("", answer, choices=choices)
    unit, places = unit_of(box)
    exact = "/" not in answer and unit != "chance"
    return Question("", answer, unit, exact=exact, convert=True, places=places)


def box_questions(question: Question) -> list[Question]:
    pairs = zip(boxes_in(question.frame), question.parts(), strict=True)
    return [box_question(*pair) for pair in pairs]


@lru_cache(maxsize=4096)  # A class's boxes hold the same few numbers again and again.
def _judge_box(box: str, answer: str, typed: str, judge: Judge, foreseen: str = "") -> Verdict:
    question = box_question(box, answer)
    mistakes = (Mistake(foreseen, Misconception("", "", "")),)
    return judge(replace(question, mistakes=mistakes) if foreseen else question, typed)


def judge_boxes(question: Question, typed: str, judge: Judge) -> Verdict:
    boxes, answers = boxes_in(question.frame), question.parts()
    if (parts := parts_of(typed, len(boxes))) is None:
        return again(f"Give {len(boxes)} answers, one for each box, with ; between them.")
    given = list(zip(boxes, answers, parts, strict=True))
    verdicts = [_judge_box(*each, judge) for each in given]
    states = [verdict.state for verdict in verdicts]
    if "again" in states:
        return again(f"Box {states.index('again') + 1}: {verdicts[states.index('again')].reply}")
    if "wrong" not in states:
        is_whole = "blank" not in states
        return Verdict("right", "Yes! All right.") if is_whole else again("Fill in every box.")
    wrong = [n for n, state in enumerate(states) if state == "wrong"]

    def fits(place: int, value: str) -> bool:
        if value in (answers[place], parts[place]):
            return value != answers[place]
        return _judge_box(*given[place], judge, value).misconception is not None

    def explained(mistake: Mistake) -> tuple[int, int]:
        """How many wrong boxes it accounts for, if it does the first; then how few it changes."""
        values = question.parts(mistake.answer)
        found = fits(wrong[0], values[wrong[0]]) and sum(fits(n, values[n]) for n in wrong)
        return found, -sum(value != answer for value, answer in zip(values, answers, strict=True))

    best = max(question.mistakes, key=explained, default=None)
    if best and explained(best)[0]:
        return known(best.misconception)
    if len(boxes) == 1:
        return verdicts[0]
    where = "box" if len(wrong) == 1 else "boxes"
    return Verdict("wrong", f"Not yet. Look again at {where} {listed(n + 1 for n in wrong)}.")


def read_order(typed: str, question: Question) -> str | None:
    """The letters, from letters or from the cards' own words. None unless each is there once."""
    cards, text = question.frame[0], tidy(typed).removeprefix("answer:")
    letters = LETTERS[: len(cards)]
    by_words = {tidy(card): letter for letter, card in zip(letters, cards, strict=True)}
    found = [by_words.get(part, "?") for part in parts_of(text, len(cards)) or "?"]
    if "?" in found:
        found = re.findall(r"\w", re.sub(r"\b(then|and)\b", "", text).upper())
    return " ".join(found) if sorted(found) == list(letters) else None


def judge_order(question: Question, typed: str, _: Judge) -> Verdict:
    if (order := read_order(typed, question)) is None:
        return again(f"Use each letter once: {listed(LETTERS[: len(question.frame[0])])}.")
    if order == question.answer:
        return Verdict("right", "Yes! That is the right order.")
    if why := dict(question.mistakes).get(order):
        return known(why)
    if order == question.answer[::-1]:
        return Verdict("wrong", "That is back to front. Read which one comes first.")
    return Verdict("wrong", "Not yet. Work out each card, and then compare them.")


def read_sets(typed: str, question: Question) -> list[Places] | None:
    """Each set with its places in order. Any marks may stand between places and between sets."""
    size, text = len(question.parts()[0].split()), tidy(typed.replace("\n", ";"))
    text = re.sub(r"^answer:|(?<=\d)(st|nd|rd|th)\b|\band\b", " ", text)
    groups = [re.findall(r"\d", group) for group in re.split(r"[;|/()]", text)]
    if len(typed) > LONGEST or re.search(r"[^\W\d]", text) or any(len(g) % size for g in groups):
        return None
    digits = [int(digit) for group in groups for digit in group]
    return [tuple(sorted(digits[at : at + size])) for at in range(0, len(digits), size)] or None


def _flaw(sets: list[Places], given: set[Places], wanted: set[Places]) -> str:
    if any(len(set(each)) < len(each) for each in sets):
        return "used a place twice"
    if len(set(sets)) < len(sets):
        return "repeated a set"
    if set(sets) - given - wanted:
        return "gave a set that does not fit"
    return "missed some" if wanted - set(sets) else ""


def flaw_in_words(question: Question, sample: str) -> str:
    """What a list's predicted mistake stands for. Any other form's is the very answer, so ""."""
    if question.unit != "list":
        return ""
    wanted = set(read_sets(question.answer, question) or ())
    return _flaw(read_sets(sample, question) or [], set(), wanted)


def judge_list(question: Question, typed: str, _: Judge) -> Verdict:
    """A predicted mistake is a short list that has the same flaw."""
    if (sets := read_sets(typed, question)) is None:
        size = counted(len(question.parts()[0].split()), "place")
        return again(f"Write {size} for each set, with ; between the sets.")
    wanted = set(read_sets(question.answer, question) or ())
    given = set(read_sets(";".join(question.frame[0]), question) or ()) if question.frame else set()
    if not (flaw := _flaw(sets, given, wanted)):
        return Verdict("right", f"Yes! That is all {len(wanted | given)} of them.")
    for sample, why in question.mistakes:
        if flaw_in_words(question, sample) == flaw:
            return known(why)
    for stray in sorted(set(sets) - given - wanted):
        return Verdict("wrong", f"Check {listed(stray)} against the question.")
    return Verdict("wrong", "Not yet. Go through your list in order.")


JUDGES = {"fill-in": judge_boxes, "order": judge_order, "list": judge_list}
