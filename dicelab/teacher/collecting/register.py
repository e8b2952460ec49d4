"""A class list, and which of its pupils a name or a number means."""

import re
from collections import Counter
from collections.abc import Sequence

from dicelab.classroom.account import Account
from dicelab.classroom.names import name_words, same_name, spellings


def is_short_for(short: str, whole: str) -> bool:
    """ "Ada" and "Ada B" are short for "Ada Brook"."""
    words, all_words = name_words(short), name_words(whole)
    allowed = {*all_words, *(word[0] for word in all_words)}
    return (
        sorted(words) != sorted(all_words)
        and set(words) <= allowed
        and bool({*words} & {*all_words})
    )


def could_be_one(name: str, other: str) -> bool:
    return (
        same_name(name) == same_name(other)
        or is_short_for(name, other)
        or is_short_for(other, name)
    )


def _own_numbers(names: Sequence[str], account: Account) -> list[str]:
    """The first number on each pupil's row, if each has a different one."""
    numbers = []
    rows = [(set(name_words(" ".join(line.filled))), line) for line in account.kept(account.body)]
    for name in names:
        row = next((row for row in rows if set(name_words(name)) <= row[0]), None)
        found = row and re.search(r"(?:^|\t)0*([0-9]+)(?=$|[\t.) ])", "\t".join(row[1].filled))
        if not (row and found):
            return []
        rows.remove(row)
        numbers.append(found[1])
    return numbers if len(set(numbers)) == len(names) else []


class Register:
    """Two pupils of one name each have a row, though no name can tell which is meant."""

    def __init__(self, names: Sequence[str] = (), account: Account | None = None) -> None:
        counts, seen = Counter(names), Counter[str]()
        self._listed: list[tuple[str, str, set[str]]] = []
        for name in names:
            seen[name] += 1
            pupil = f"{name} ({seen[name]})" if counts[name] > 1 else name
            self._listed.append((pupil, name, spellings(name)))
        self.pupils = [pupil for pupil, _, _ in self._listed]
        own = _own_numbers(names, account) if account else []
        self._numbers = dict(
            zip(own or map(str, range(1, len(names) + 1)), self.pupils, strict=True)
        )

    def whole(self, name: str) -> str:
        """The one pupil with this name, or else with it in another order or spelling."""
        forms = spellings(name) - {""}
        alike = [(pupil, listed) for pupil, listed, its_forms in self._listed if forms & its_forms]
        fits = [each for each in alike if same_name(each[1]) == same_name(name)] or alike
        return fits[0][0] if len(fits) == 1 else ""

    def partly(self, name: str) -> str:
        fits = [pupil for pupil, listed, _ in self._listed if could_be_one(name, listed)]
        return fits[0] if len(fits) == 1 else ""

    def numbered(self, name: str) -> str:
        """By the list's own numbers, or else by place."""
        return self._numbers.get(name.lstrip("0"), "")
