"""What the judge says of an answer."""

from typing import Literal, NamedTuple

from dicelab.questions.question import Misconception


class Verdict(NamedTuple):
    """ "again" means unread or unfinished: it is asked for again, and never counted wrong."""

    state: Literal["blank", "again", "right", "wrong"]
    reply: str
    misconception: Misconception | None = None


def again(reply: str) -> Verdict:
    return Verdict("again", reply)


def known(misconception: Misconception) -> Verdict:
    return Verdict("wrong", misconception.reply, misconception)
