"""Whose each hand-in is. In any doubt both count, as a wrong merger would lose a pupil's work."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from dicelab.classroom.class_list import LONGEST_NAME
from dicelab.classroom.names import name_words, same_name
from dicelab.teacher.collecting.clues import Clues, clues_to
from dicelab.teacher.collecting.pile import Arrival, Remark
from dicelab.teacher.collecting.register import Register, could_be_one, is_short_for
from dicelab.words.slip import quote


class Named(NamedTuple):
    """`as_given` is the name before the class list, or "" if the list leaves no doubt."""

    pupil: str
    arrival: Arrival
    clues: Clues
    as_given: str


def _key(name: str) -> str:
    return " ".join(sorted(name_words(name))) or name


def _are_two(one: Named, other: Named) -> bool:
    """Whether anything shows that two hand-ins for one lesson are from two pupils."""
    if one.arrival.work.id == other.arrival.work.id:
        return False
    if one.clues.account and other.clues.account:
        return one.clues.account != other.clues.account
    return bool(one.as_given and other.as_given) and not could_be_one(one.as_given, other.as_given)


class Naming:
    def __init__(self, arrivals: Sequence[Arrival], register: Register) -> None:
        self.arrivals = sorted(arrivals, key=lambda each: each.work.changed)
        self.register, self.remarks = register, list[Remark]()
        self.clues = clues_to(self.arrivals)
        self._typed_at: dict[str, list[str]] = defaultdict(list)  # by place, and by account
        self._works_at: dict[str, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
        for (_, work, _), clues in zip(self.arrivals, self.clues, strict=True):
            for place in {*clues.places, f"@{clues.account}"}:
                self._typed_at[place] += [clues.typed] * bool(clues.typed)
                self._works_at[place][work.lesson].add(work.id)

    def _is_one_pupils(self, place: str) -> bool:
        typed = set(self._typed_at[place])
        if all(len(works) == 1 for works in self._works_at[place].values()):
            return True
        is_named = place.startswith("@") or self.register.whole(place) or len(typed) == 1
        return bool(is_named) and all(could_be_one(*pair) for pair in combinations(typed, 2))

    def _narrowed(self, clues: Clues) -> Clues:
        """A folder or a sign-in that several pupils share names none of them."""
        places = list(filter(self._is_one_pupils, clues.places))
        if not clues.account:
            return clues._replace(places=places)
        if not self._is_one_pupils(f"@{clues.account}"):
            return clues._replace(sender="" if clues.typed else clues.sender)
        return clues._replace(typed="".join(self._typed_at[f"@{clues.account}"][-1:]))

    def _on_register(self, clues: Clues) -> tuple[str, bool]:
        """The pupil, and whether by a whole name. A sign-in comes first: it cannot be typed."""
        signed_in = [clues.sender] * bool(clues.account)
        names = [name for name in (*signed_in, clues.typed, clues.sender) if name]
        for pupil in filter(None, map(self.register.whole, names + clues.places)):
            return pupil, True
        fitting = map(self.register.partly, names or clues.places)
        return next(filter(None, fitting), ""), False

    def _name(self, arrival: Arrival, clues: Clues) -> Named:
        def say(sort: str, words: str) -> None:
            self.remarks.append(Remark(sort, arrival.source, words))

        outside = [name for name in (clues.sender, *clues.places) if name]
        fuller = [n for n in outside if n.istitle() and is_short_for(clues.typed, n)]
        given = [*fuller, *filter(None, [clues.typed]), *outside, arrival.source[-LONGEST_NAME:]][0]
        listed, is_whole = self._on_register(clues)
        inside = arrival.work.name
        if not listed and (listed := self.register.numbered(given)):
            say("Check the name", f"Number {given} on the class list is {listed}.")
        elif inside and _key(inside) != _key(listed or given):
            sort = "Name" if could_be_one(inside, listed or given) else "Check the name"
            say(sort, f"{quote(inside)} is taken to be {listed or given}.")
        if not inside:
            where = "row of the form" if arrival.row else "folder or file"
            where = "this pupil's other hand-in" if clues.typed else f"its {where}"
            say("No name", f"It has no name inside, so it takes {listed or given} from {where}.")
        if self.register.pupils and not listed:
            say("Not on the list", f"{given} fits no one pupil on the class list.")
        return Named(listed or given, arrival, clues, "" if is_whole else given)

    def _told_apart(self, it: Named) -> Named:
        clues = it.clues
        is_sender = same_name(clues.sender) == same_name(it.pupil)
        extra = clues.account if is_sender else clues.sender or it.as_given
        if extra == it.pupil:
            return it
        pupil = f"{it.pupil} ({extra or 'another'})"
        words = f"Two pupils seem to be called {it.pupil}, so this one counts as {pupil}."
        self.remarks.append(Remark("Check the name", it.arrival.source, words))
        return it._replace(pupil=pupil)

    def named(self) -> list[Named]:
        """Each hand-in with its pupil, the earliest first."""
        pairs = zip(self.arrivals, map(self._narrowed, self.clues), strict=True)
        found = [self._name(*pair) for pair in pairs]
        listed, namesakes = set(self.register.pupils), defaultdict(list)
        for it in found:
            namesakes[it.pupil if it.pupil in listed else f" {_key(it.pupil)}"].append(it)
        settled = {}
        for alike in namesakes.values():
            doubted = {
                it.arrival.work.lesson
                for it, other in combinations(alike, 2)
                if it.arrival.work.lesson == other.arrival.work.lesson and _are_two(it, other)
            }
            for it in alike:
                is_doubted = it.arrival.work.lesson in doubted
                # Otherwise they are one pupil, with one spelling.
                one = self._told_apart(it) if is_doubted else it._replace(pupil=alike[-1].pupil)
                settled[id(it)] = one
        return [settled[id(it)] for it in found]
