"""A sheet's code for the screen. It holds the sheet's order, and a digest of its questions.

The parts are the digits of one number in mixed bases. That is multiplied by a prime, so that any
one wrong letter, or two that have changed places, leaves a remainder.
"""

import re
from collections.abc import Sequence
from hashlib import sha256
from textwrap import wrap
from typing import Any, NamedTuple

from dicelab.games.cross_country.rules import CrossCountry
from dicelab.games.rowing.rules import Rowing
from dicelab.questions.kinds import LEVELS
from dicelab.questions.topic import Topic
from dicelab.sheets.dealing import DECK, Dealer, Order
from dicelab.sheets.ladders import MOST_QUESTIONS, Rung, explaining, ladder, rungs_of
from dicelab.sheets.record import Item
from dicelab.sheets.scope import MIXED, SCOPES, Scope, scope_of
from dicelab.topics import TOPICS
from dicelab.words.reading import tidy
from dicelab.words.slip import Slip

VERSION = 1
SIGNS = "23456789BCDFGHJKMNPQRSTVWXYZ"  # no vowels, so no words, and none that looks like another
PRIME, DIGESTS, LONGEST = 101, 2**20, 160
VERSIONS, MOST_SCOPES, MOST_KINDS, CLASS, CLASSES = 4, 20, 24, 32, 16
# The parts of each game's rules that a code can hold, and how many values each has.
VARIED = {
    CrossCountry: {"laps": 21, "wet": 2},
    Rowing: {"squares": 401, "final_sprint": 2, "headwind": 2},
}
MISTYPED = "That is not a homework code. Check each letter and number, and try again."
OTHER_RELEASE = (
    "That code is for questions that this dicelab does not have. Check it. If it is right, tell "
    "your teacher that it was made with another release of dicelab."
)


class Coded(NamedTuple):
    order: Order
    items: list[Item]
    replies: bool  # They come at once.


def _digest(items: Sequence[Item]) -> int:
    asked = [(it.question.wording, it.question.answer, list(it.question.sketch)) for it in items]
    return int(sha256(ascii(asked).encode()).hexdigest(), 16) % DIGESTS


def _every_rung(topic: Topic) -> list[Rung]:
    return [*rungs_of(topic), *(explaining(topic, level) for level in LEVELS)]


def has_codes(scope: Scope) -> bool:
    """A code cannot hold a teacher's own questions or charts."""
    ours, rules = TOPICS.get(scope.name), scope.rules
    if not scope.is_one_topic:
        return True
    if rules and rules != type(rules)(**{n: getattr(rules, n) for n in VARIED[type(rules)]}):
        return False
    return bool(ours and type(ours.rules) in VARIED and scope.topics[0].is_like(ours.under(rules)))


def write_code(order: Order, items: Sequence[Item], replies: bool) -> str:
    scope, rules, names = order.scope, order.scope.rules, [it.name for it in order.scope.topics]
    digits = [
        (VERSION, VERSIONS),
        (_digest(items), DIGESTS),
        (SCOPES.index(scope.name), MOST_SCOPES),
    ]
    digits += [(name in names, 2) for name in TOPICS if scope.name == MIXED]
    digits += [(flag, 2) for flag in (replies, order.short, order.named, order.follows_up)]
    digits += [(LEVELS.index(order.level), len(LEVELS)), (bool(rules), 2)]
    digits += [(getattr(rules, n), base) for n, base in VARIED.get(type(rules), {}).items()]
    later, place = divmod(order.place, CLASS)
    digits += [(place, CLASS), (later > 0, 2), *[(later, CLASSES)] * (later > 0)]
    usual = ladder(scope, order.level, order.seed, order.short)
    for at, rung in enumerate(order.rungs):
        if (rung.key, rung.draw) != (usual[at].key, 0):
            kind = [each.key for each in _every_rung(rung.topic)].index(rung.key)
            digits += [(1, 2), (at, MOST_QUESTIONS), (names.index(rung.topic.name), len(names))]
            digits += [(kind, MOST_KINDS), (rung.draw, DECK)]
    number = order.seed
    for digit, base in reversed([*digits, (0, 2)]):
        number = number * base + digit
    number, signs = number * PRIME, ""
    while number:
        number, digit = divmod(number, len(SIGNS))
        signs += SIGNS[digit]
    return "-".join(wrap(signs, 5 if len(signs) % 4 == 1 or len(signs) > 12 else 4))


class _Digits:
    def __init__(self, typed: str) -> None:
        signs = re.sub(r"[\W_]", "", re.sub(r".*set(=|%3d)|&.*", "", tidy(typed))).upper()
        if not 8 < len(signs) <= LONGEST or set(signs) - set(SIGNS):
            raise Slip(MISTYPED)
        number: int = sum(SIGNS.index(sign) * len(SIGNS) ** n for n, sign in enumerate(signs))
        self.rest, over = divmod(number, PRIME)
        if over:
            raise Slip(MISTYPED)

    def take(self, base: int) -> int:
        self.rest, digit = divmod(self.rest, base)
        return digit

    def flag(self) -> bool:
        return bool(self.take(2))


def _read(digits: _Digits) -> Coded | None:
    version, digest = digits.take(VERSIONS), digits.take(DIGESTS)
    name = SCOPES[digits.take(MOST_SCOPES)]
    scope = scope_of(name, [each for each in TOPICS if digits.flag()] if name == MIXED else None)
    replies, short, named, follows_up = (digits.flag() for _ in range(4))
    level = LEVELS[digits.take(len(LEVELS))]
    if digits.flag():
        game: Any = type(TOPICS[name].rules)
        rules = game(**{part: digits.take(base) for part, base in VARIED[game].items()})
        scope = scope_of(TOPICS[name].under(rules))
    place = digits.take(CLASS) + (CLASS * digits.take(CLASSES) if digits.flag() else 0)
    changes = {}
    while digits.flag():
        at, topic = digits.take(MOST_QUESTIONS), scope.topics[digits.take(len(scope.topics))]
        changes[at] = _every_rung(topic)[digits.take(MOST_KINDS)]._replace(draw=digits.take(DECK))
    seed = digits.rest
    rungs = [changes.get(at, rung) for at, rung in enumerate(ladder(scope, level, seed, short))]
    order = Order(scope, seed, level, short, rungs, place, named, follows_up)
    items = Dealer(seed).items(order)
    return Coded(order, items, replies) if (version, digest) == (VERSION, _digest(items)) else None


def read_code(typed: str) -> Coded:
    """The very questions that the code was made for, from the code or a link that holds it."""
    digits = _Digits(typed)
    try:
        coded = _read(digits)
    except (Slip, LookupError):
        coded = None
    if coded is None:
        raise Slip(OTHER_RELEASE)
    return coded
