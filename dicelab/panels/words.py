"""Help with reading: words that explain themselves, and a button that reads a passage aloud.

Both work in the browser alone, through static/words.js. They are spans with a button's role, so
that they flow with the text, and a panel neither sends their clicks to Python nor moves focus
to them.
"""

from collections.abc import Iterable

from markupsafe import Markup

from dicelab.pictures.markup import join, path, tag
from dicelab.words.spoken import spoken
from dicelab.words.spotting import Use, first_uses

SPEAKER = tag(
    "svg",
    path("M4 9.5h3.5L12 6v12l-4.5-3.5H4Z", "currentColor", 1.5, fill="currentColor"),
    path("M15.3 9.3a4 4 0 0 1 0 5.4M18 6.7a7.7 7.7 0 0 1 0 10.6", "currentColor", 1.8),
    viewBox="0 0 24 24",
    aria_hidden="true",
)


def marked(text: str, uses: Iterable[Use]) -> Markup:
    """The text, with these words in it ready to be tapped."""
    parts: list[str] = []
    done = 0
    for start, end, word in uses:
        about = {"data_term": word.term, "data_meaning": word.meaning}
        tappable = tag("span", text[start:end], css="dl-word", role="button", tabindex=0, **about)
        parts += [text[done:start], tappable]
        done = end
    return join(parts, text[done:])


def glossed(text: str) -> Markup:
    """A passage, with the first use of each glossary word marked. Not for what a pupil typed."""
    if isinstance(text, Markup) or not isinstance(text, str):  # A teacher's step may hold anything.
        return join(text)
    return marked(text, first_uses(text))


def read_aloud(text: str) -> Markup:
    """A small button, to follow the text that it reads. It shows only if there is a local voice."""
    return tag(
        "span",
        SPEAKER,
        css="dl-speak",
        role="button",
        tabindex=0,
        aria_label="Read aloud",
        aria_pressed="false",
        data_say=spoken(text),
    )
