"""Telling a pupil's name from the titles, totals and footers that share its column."""

import re
from collections import Counter
from collections.abc import Sequence

SUMMARY = set(
    """total totals subtotal sum mean means average averages avg median mode range count maximum
    minimum highest lowest fastest slowest overall summary deviation stdev ave fewest common whole
    winner record target example""".split()
)
TITLE = set(
    """class classes year grade form set group period room table house date dates points possible
    maths math mathematics homework names pupils students children boys girls key answer answers
    level levels section results marks score scores signed signature notes term week out correct
    scheme available""".split()
)
# No name has one of these in it.
NEVER_IN_A_NAME = set(
    """printed generated exported created updated report register list school academy college
    teacher tutor confidential copyright gradebook markbook mathematics maths""".split()
)
# These make no label by themselves: Max and May are pupils.
BETWEEN = set(
    """of on in for the a and our all per by no number max min page best most mark due roll rolls
    time times race races crews standard grand whole push pushers steady runners test s y yr ks
    autumn spring summer english science red blue green yellow january february march april may
    june july august september october november december""".split()
)
ADULT = re.compile(r"(mr|mrs|ms|miss|mx|dr|prof|sir|mme|mlle|madame|monsieur)\b\.? ?\w")
ERROR = re.compile(r"#[\w/]+[!?]?|err:\d+|nan|null|n/a")

IS_SUMMARY = "it is a summary or an example"
IS_TITLE = "it is a title or a note, not a pupil"
IS_ADULT = "it looks like a teacher's name"
IS_CODE = "it is a number or a code, not a name"
IS_ERROR = "it is a spreadsheet's error or an empty value"


def why_not_a_name(text: str) -> str:
    """The reason to set this cell's row aside, or "" if it could be a name."""
    text = text.casefold()
    if ERROR.fullmatch(text) or not re.search(r"[1-9a-z]|[^\x00-\x7f–—]", text):
        return IS_ERROR
    words = set(re.findall(r"\b[^\W\d_]+\b", text))
    if not words:
        return IS_CODE if re.search(r"\d", text) else ""
    plain = words <= SUMMARY | TITLE | BETWEEN
    if plain and words & SUMMARY or re.search(r"\b(average|avg)\b| (mean|median|total):?$", text):
        return IS_SUMMARY
    numbered = re.search(r"\d\w|\d.*\d", text) or len(words) > 1 and re.search(r"\d", text)
    if plain and (words & TITLE or numbered) or words & NEVER_IN_A_NAME:
        return IS_TITLE
    if words == {"test", "student"} or re.search(r"\w: \w|\d+[/-]\d+[/-]\d+| (class|group)$", text):
        return IS_TITLE
    return IS_ADULT if ADULT.match(text) else ""


def why_not_names(texts: Sequence[str]) -> list[str]:
    """The reason for each, unless it is how a whole list is named: Group 1, Group 2, or P1, P2."""
    reasons = list(map(why_not_a_name, texts))
    if "" in reasons:
        return reasons
    forms = [
        re.sub(r"\d+", "1", text) if why == IS_TITLE else why
        for text, why in zip(texts, reasons, strict=True)
    ]
    usual = {form for form, count in Counter(forms).items() if count > 1} - {IS_ERROR, IS_SUMMARY}
    return ["" if form in usual else why for form, why in zip(forms, reasons, strict=True)]
