"""Questions for mini-whiteboards. Each wrong answer shows one misconception."""

from dicelab.questions.kinds import Source

KINDS: list[Source] = []
