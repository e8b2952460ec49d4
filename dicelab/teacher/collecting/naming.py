"""Whose each hand-in is: by the name inside it, by where it came from, and by the class list."""

import re
from collections.abc import Iterator, Sequence
from pathlib import PurePosixPath
from typing import NamedTuple

from dicelab.classroom.class_list import LONGEST_NAME
from dicelab.classroom.names import name_words, spellings
from dicelab.teacher.collecting.pile import Arrival, Remark
from dicelab.words.slip import quote
from dicelab.work.drop import DROPPED
from dicelab.work.record import Work

MOODLE = re.compile(r"(?:^|/)([^/]+?)_\d+_assignsubmission_")
NOT_A_NAME = re.compile(
    r"(?i)\(\d+\)|\b(copy( of|\d*)|dicelab|hand ?in|(my |home)?work|final|untitled\d*|ipynb|zip"
    r"|lessons?|(week|v) ?\d+|downloads|documents|desktop)\b"
)


class Named(NamedTuple):
    pupil: str
    arrival: Arrival


def _key(name: str) -> str:
    return " ".join(sorted(name_words(name))) or name


def sender_of(arrival: Arrival) -> str:
    """The name that a form, Moodle or a hub has put on it."""
    found = MOODLE.search(arrival.source) or DROPPED.fullmatch(PurePosixPath(arrival.source).name)
    return (arrival.sender or (found[1] if found else ""))[:LONGEST_NAME]


def _name_in(part: str, work: Work) -> str:
    """What is left of "Copy of push - Otter (1)" without the lesson and the like."""
    words = re.sub(r"[_.]|\s-\s", " ", part)
    for lesson in (work.title, work.lesson):
        spaced = r"[\W_]+".join(re.findall(r"[^\W_]+", lesson))
        words = re.sub(rf"(?i)(?<![^\W_]){spaced}(?![^\W_])\??", " ", words, count=1)
    return " ".join(NOT_A_NAME.sub(" ", words).split()).strip("- ")[:LONGEST_NAME]


class Naming:
    """`register` is the class list, which may be empty."""

    def __init__(self, arrivals: Sequence[Arrival], register: Sequence[str]) -> None:
        self.arrivals = sorted(arrivals, key=lambda each: each.work.changed)
        self.register, self.remarks = register, list[Remark]()
        self._listed = [(name, spellings(name), name_words(name)) for name in register]
        self._typed: dict[str, str] = {}  # the latest, for each piece of work and each sender
        self._holders: dict[tuple[str, str], set[str]] = {}
        for arrival in self.arrivals:
            work, sender = arrival.work, sender_of(arrival)
            if work.name:
                self._typed |= {work.id: work.name, f"from {sender}": work.name}
            for place in self._places(arrival):
                self._holders.setdefault((work.lesson, place), set()).add(work.id)

    def _places(self, arrival: Arrival) -> list[str]:
        """The names that its file and folders suggest, the nearest first."""
        path = PurePosixPath(arrival.source)
        parts = [path.stem, *reversed(path.parts[:-1])]
        return list(filter(None, (_name_in(part, arrival.work) for part in parts)))

    def _from_outside(self, arrival: Arrival) -> Iterator[tuple[str, str]]:
        """Names, and where each is from. A folder that several pupils share names none of them."""
        if sender := sender_of(arrival):
            yield sender, "row of the form" if arrival.sender else "folder or file"
        for place in self._places(arrival):
            if len(self._holders[arrival.work.lesson, place]) == 1 or self.on_register(place):
                yield place, "folder or file"
        yield arrival.source[-LONGEST_NAME:], "file"

    def on_register(self, name: str) -> str:
        """The one pupil that it fits. "Ada" and "Ada B" fit "Ada Brook"."""
        forms, words = spellings(name), name_words(name)

        def is_part_of(whole: list[str]) -> bool:
            initials = [each[0] for each in whole]
            return any(w in whole for w in words) and all(w in whole + initials for w in words)

        same = [listed for listed, its_forms, _ in self._listed if forms & its_forms]
        fits = same or [listed for listed, _, whole in self._listed if is_part_of(whole)]
        return fits[0] if len(fits) == 1 else ""

    def _by_number(self, name: str) -> str:
        is_place = re.fullmatch(r"[0-9]{1,3}", name) and 0 < int(name) <= len(self.register)
        return self.register[int(name) - 1] if is_place else ""

    def _name(self, arrival: Arrival) -> str:
        work, sender = arrival.work, sender_of(arrival)
        typed = self._typed.get(f"from {sender}", "") if sender else work.name
        typed = typed or self._typed.get(work.id, "")
        outside = list(self._from_outside(arrival))
        # A pupil can type anybody's name, so the sender's comes first.
        tried = filter(None, [sender, typed, *(name for name, _ in outside if name != typed)])
        listed = next(filter(None, map(self.on_register, tried)), "")
        if not listed and (listed := self._by_number(typed)):
            self._say("Name", arrival, f"Number {typed} on the class list is {listed}.")
        elif listed and work.name and _key(work.name) != _key(listed):
            self._say("Name", arrival, f"{quote(work.name)} is taken to be {listed}.")
        name = listed or typed or outside[0][0]
        if not work.name:
            where = "this pupil's other hand-in" if typed else f"its {outside[0][1]}"
            self._say(
                "No name", arrival, f"It has no name inside, so it takes {name} from {where}."
            )
        if self.register and not listed:
            self._say("Not on the list", arrival, f"{name} fits no one pupil on the class list.")
        return name

    def _say(self, sort: str, arrival: Arrival, words: str) -> None:
        self.remarks.append(Remark(sort, arrival.source, words))

    def named(self) -> list[Named]:
        """Each hand-in with its pupil, the earliest first. One pupil has one spelling."""
        names = list(map(self._name, self.arrivals))
        spelling = {_key(name): name for name in names}
        senders: dict[tuple[str, str], dict[str, str]] = {}
        for name, arrival in zip(names, self.arrivals, strict=True):
            if (sender := sender_of(arrival)) and name not in self.register:
                its = senders.setdefault((_key(name), arrival.work.lesson), {})
                its[arrival.work.id] = _key(sender)
        shared = {name for (name, _), its in senders.items() if len(set(its.values())) > 1}
        return [
            Named(f"{name} ({sender_of(it)})", it)  # Two pupils have typed one name.
            if _key(name) in shared and sender_of(it)
            else Named(spelling[_key(name)], it)
            for name, it in zip(names, self.arrivals, strict=True)
        ]
