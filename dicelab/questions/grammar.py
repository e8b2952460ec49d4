"""The grammar of an answer, for the screen and the marking. Nothing here evaluates text.

answer  = statements, with words, "=", commas or brackets between them
sum     = product, then any number of: + or -, and a product
product = value, then any number of: × or ÷, and a value
value   = a number, fraction, "10 in 36" or time, and perhaps its unit; or a sum in brackets
"""

import re
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from typing import Literal, NamedTuple

from dicelab.games.cross_country.race_time import MINUTE
from dicelab.questions import vocabulary as words
from dicelab.words.reading import Reading, read_numbers, tidy
from dicelab.words.slip import Slip

LONGEST = 150
SIZES = {"km": (1000, "m"), "min": (MINUTE, "s")}

WHOLE = r"(?:[1-9]\d{0,2}(?:[, ]\d{3})+(?![\d/])|\d+)"
MINUTES, SECONDS = r"(?:minutes?|mins?|')", r"(?:seconds?|secs?|s\b|\"|'')"
REWRITES = [
    (r"^(q(uestion)? ?\d+[.:)]?|\d+\)) (?=[^=])", ""),  # the question's number
    (r"\ba(?= minutes\b)", "1"),
    (r"\bp ?\([^()]*\)", "p"),  # P(7) is a label
    (r"\bper cent\b", "%"),
    (r"\b(minus|negative|take away)\b", "-"),
    (r"\b(plus|add)\b", "+"),
    (r"\bdivided by\b|(?<=\d) over (?=\d)", "/"),
    (r"(?<![a-z])(x|times|lots of|multiplied by)(?= ?\d)|×|(?<=[\d)]) ?x ?(?=\()", "*"),
    (r"(?<=\d)·(?=\d)|(?<=\d) \. ?(?=\d)", "."),
    (r"[≈~]", " about "),
    (r"\bequals?\b|[-=]>|→", "="),
    (r"(?<=\d) ?(recurring|repeating|r\b|\u0307)", ".."),
    (r"/ ?(?=[a-z])", " per "),
    (r"(?<![\d.])\d ?(d\.? ?p|s\.? ?f|decimal places?)\b", " "),
    (r"(?<![\d:./])(\d\d?), (\d{3})\b", r"\1,\2"),
    (r"(?<![\d.,])(\d+) ?km (?:and )?(\d{1,3}) ?(?=m)", r"\1 km + \2 "),
]
# Where a time is wanted, 30.20, 30 20 and 30m20 are times too.
AS_A_TIME = (r"(?<![\d:.,])(\d{1,3})(?: ?[.;] ?|[, ]| ?m ?)(\d\d)(?![\d:./])", r"\1:\2")
TOKEN = re.compile(
    rf"""\ *(?:
    (?P<clock>(?:0?0:)?(\d+)\ ?:\ ?(\d\d|[1-9]\d\d)(?:\.0+)?(?![\d:]))
    |(?P<spelt>(\d+)\ ?(?:{MINUTES}|m(?=\ ?\d+\ ?s))[.,]?\ ?(?:and\ )?(\d\d?)(?![\d:/]|\.\d)
        (?:\ ?{SECONDS})?)
    |(?P<fraction>(?<!/)(?<!/\ )(?:(\d+)\ (?:and\ )?)?(\d+|\d,\d{{3}})\ ?/\ ?({WHOLE})(?!\.?\d))
    |(?P<ways>({WHOLE})\ ?(?:[a-z]+\ )?(?:in|out\ ?of|of|out)\ ?(?:[a-z]+\ ){{0,2}}
        ({WHOLE})(?!\.?\d))
    |(?P<number>{WHOLE}\.\d+|[1-9]\d{{0,2}}(?:[,\ ]\d{{3}})+(?![\d/])|\d+,\d+(?![\d/:]|\.\d)|\.?\d+)
    |(?P<more>\.\.+)
    |(?P<word>[a-z]+(?:'[a-z]+)?|[%'"])
    |(?P<sign>[-+*/()])
    |(?P<gap>[=,;.!?\[\]]|(?<!\d):))""",
    re.VERBOSE,
)


class Unread(Slip):
    """Text that is outside the grammar."""


class Share(NamedTuple):
    """10/36, 10 in 36 or 10 out of 36, before it is simplified."""

    top: int
    joint: Literal["/", "in", "of"]
    bottom: int


@dataclass(frozen=True)
class Statement:
    """One value, as it was stated. `readings` has the likeliest first."""

    readings: tuple[Reading, ...]
    unit: str = ""
    clock: tuple[int, int] | None = None  # minutes and seconds as written, so 30:70 is not 31:10
    share: Share | None = None
    is_sum: bool = False
    is_about: bool = False
    goes_on: bool = False  # 0.83...

    @property
    def value(self) -> Fraction:
        return self.readings[0].value

    @property
    def factor(self) -> Fraction:
        """What this multiplies by, in a product."""
        return self.value / 100 if self.unit == "%" else self.value


def _exactly(value: Fraction | int) -> tuple[Reading, ...]:
    return (Reading(Fraction(value)),)


def _literal(token: re.Match[str]) -> Statement:
    kind, *parts = [token.lastgroup, *filter(None, token.groups())]
    numbers = [int(re.sub(r"\D", "", part)) for part in parts[1:]]
    if kind in ("clock", "spelt"):
        minutes, seconds = numbers
        return Statement(_exactly(minutes * MINUTE + seconds), "s", (minutes, seconds))
    if kind == "number":
        digits = token[kind]
        thousands = re.fullmatch(r"[1-9]\d{0,2}\.\d{3}", digits)  # 1.760, as much of Europe has it
        others = read_numbers(digits.replace(".", "")) if thousands else []
        if not (readings := (*read_numbers(digits), *others)):
            raise Unread
        return Statement(readings)
    *whole, top, bottom = numbers
    is_of = re.search("of|out", token[0])
    share = Share(top, "/" if kind == "fraction" else "of" if is_of else "in", bottom)
    return Statement(_exactly(sum(whole) + Fraction(top, bottom)), share=share)


class _Parser:
    def __init__(self, text: str, known: frozenset[str]) -> None:
        self.tokens, self.at, self.known = list(TOKEN.finditer(text)), 0, known
        if sum(len(token[0]) for token in self.tokens) != len(text):
            raise Unread

    def kind(self, ahead: int = 0) -> str | None:
        at = self.at + ahead
        return self.tokens[at].lastgroup if 0 <= at < len(self.tokens) else None

    def text(self, ahead: int = 0) -> str:
        return self.tokens[self.at + ahead][0].strip() if self.kind(ahead) else ""

    def is_spaced(self, ahead: int) -> bool:
        return bool(self.kind(ahead)) and self.tokens[self.at + ahead][0][0] == " "

    def take(self, *texts: str) -> str:
        taken = self.text() if self.text() in texts else ""
        self.at += bool(taken)
        return taken

    def statements(self) -> list[Statement]:
        found, about = [], False
        while self.kind():
            start = self.at
            if self.kind() in ("word", "gap", "more") or self.text() == ")":
                about |= self.text() in words.ABOUT
                self.at += 1
                continue
            if self.kind(-1) == "word" and self.tokens[start][0] == " -" and self.is_spaced(1):
                raise Unread  # "Answer - 10" could be a dash or a minus.
            try:
                found.append(replace(self.sum(), is_about=about))
                about = False
            except Unread:
                self.at = start
                if not self.take("("):  # It opened a remark, not a sum.
                    raise
        return found

    def sum(self) -> Statement:
        total = self.product()
        while sign := self.take("+", "-"):
            terms = [total, self.product()]
            units = {term.unit for term in terms} - {""}
            values = [term.value for term in terms]
            if len(units) > 1:
                sizes = [SIZES.get(term.unit, (1, term.unit)) for term in terms]
                values = [value * size for value, (size, _) in zip(values, sizes, strict=True)]
                units = {unit for _, unit in sizes}
            if len(units) > 1:
                raise Unread
            value = values[0] + values[1] if sign == "+" else values[0] - values[1]
            total = Statement(_exactly(value), "".join(units), is_sum=True)
        return total

    def product(self) -> Statement:
        total = self.value()
        while sign := self.take("*", "/", *["of"] * (self.kind(1) == "number")):
            other = self.value()
            if words.FOREIGN in (total.unit, other.unit):
                raise Unread
            value = total.factor / other.factor if sign == "/" else total.factor * other.factor
            total = Statement(_exactly(value), "s" if total.clock else "", is_sum=True)
        return total

    def value(self) -> Statement:
        sign = -1 if self.take("+", "-") == "-" else 1
        if self.take("("):
            stated = self.sum()
            if not self.take(")"):
                raise Unread
        elif self.kind() in ("clock", "spelt", "fraction", "ways", "number"):
            stated = replace(_literal(self.tokens[self.at]), goes_on=self.kind(1) == "more")
            self.at += 1 + stated.goes_on
        else:
            raise Unread
        unit = self.unit()
        if stated.clock and (unit in ("s", "min") or self.text(-1) == "m"):
            unit = ""
        signed = tuple(each._replace(value=sign * each.value) for each in stated.readings)
        return replace(stated, readings=signed, unit=unit or stated.unit)

    def unit(self) -> str:
        """The unit that follows a value. A word that we do not know might be one."""
        ahead = int(self.text() in ("(", "[", ",") and self.text(1) in words.UNITS)
        while self.text(ahead) in words.BEFORE_A_UNIT:
            ahead += 1
        word = self.text(ahead)
        if self.kind(ahead) != "word" or word in words.AFTER_A_BARE_VALUE:
            return ""
        unit = words.UNITS.get(word) or (word not in self.known and words.unit_called(word))
        if unit or word not in self.known:
            self.at += ahead + 1
            return unit or words.FOREIGN
        return ""


def _spelt_right(word: re.Match[str]) -> str:
    """Minutes and seconds are part of a time's own pattern, so they are mended first."""
    return {"min": "minutes", "s": "seconds"}.get(words.unit_called(word[0]) or "", word[0])


@lru_cache(maxsize=4096)  # Marking a class reads the same answers again and again.
def statements(
    typed: str, times: bool = False, known: frozenset[str] = frozenset()
) -> tuple[Statement, ...]:
    """Each value that is stated. `known` words, such as the question's own, are not units."""
    if len(typed.strip()) > LONGEST:
        raise Unread
    text = re.sub(r"(?<=[\d ])[ms][a-z]{4,}", _spelt_right, words.in_digits(tidy(typed)))
    for pattern, plain in [*REWRITES, *[AS_A_TIME] * times]:
        text = re.sub(pattern, plain, text)
    text = " ".join(text.split())
    if words.CHANGES.search(text):
        raise Unread
    try:
        found = _Parser(text, known).statements()
    except ZeroDivisionError:
        raise Unread from None
    if not found:
        raise Unread
    return tuple(found)
