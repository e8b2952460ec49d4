"""What a code-free page shows in place of a traceback."""

from dicelab.pictures.markup import tag
from dicelab.words.own_lines import in_words
from dicelab.words.slip import Slip


def explain(error: BaseException) -> str:
    """A Slip's own words, or else the error in one line."""
    if isinstance(error, Slip):
        return str(tag("p", str(error), css="failure", role="alert"))
    line = tag("code", in_words(error))
    return str(tag("p", "This part did not work. ", line, css="failure", role="alert"))
