"""Finding lessons by school year, key stage, Common Core code or words."""

import re
from collections.abc import Iterator

from dicelab.questions.parts import Notes

KEY_STAGES = {1: range(1, 3), 2: range(3, 7), 3: range(7, 10), 4: range(10, 12), 5: range(12, 14)}
STAGE = r"(?:(years?|yrs?|y)|ks|key ?stages?) ?"
STAGES = re.compile(rf"\b{STAGE}(\d\d?)(?: ?(?:-|to|/|and|&) ?(?:{STAGE})?(\d\d?))?\b")
GRADE = re.compile(r"\bgrade ?(\d\d?)\b|\b(\d\d?)th grade\b")

Code = tuple[str, ...]


def _plain(text: str) -> str:
    return " ".join(re.sub("[‐-―−]", "-", text.casefold()).split())


def _years(text: str) -> set[int]:
    """Every school year that the text names, by itself or in a key stage."""
    years: set[int] = set()
    for is_year, first, _, last in STAGES.findall(text):
        for number in range(int(first), int(last or first) + 1):
            years.update([number] if is_year else KEY_STAGES.get(number, ()))
    return years


def _codes(text: str) -> Iterator[Code]:
    """Each standard in a code, in parts: "7.sp.c.8a-b" holds 7, sp, c, 8, a and 7, sp, c, 8, b."""
    text = re.sub(r"^(ccss\.)?(math\.)?(content\.)?", "", text)
    parts = tuple(re.findall(r"[a-z]+|\d+", re.sub(r"^s(?=[-.])", "hss", text)))
    if ends := re.search(r"(?<!\d)(\d)-(\d)$|\d\.?([a-z])-([a-z])$", text):
        first, last = map(ord, filter(None, ends.groups()))
        yield from ((*parts[:-2], chr(each)) for each in range(first, last + 1))
    elif parts:
        yield parts


def _covers(code: Code, wanted: Code) -> bool:
    """Whether `wanted` is some of this code, or one of its lettered parts."""
    without_cluster = code[:2] + code[3:]  # 7.SP.C.8 is often written 7.SP.8
    return any(
        wanted[:-1] == form or f".{'.'.join(wanted)}." in f".{'.'.join(form)}."
        for form in (code, without_cluster)
    )


def matches(query: str, title: str, notes: Notes) -> bool:
    """Whether a lesson has everything that the query asks for."""
    query = _plain(query)
    if query in _plain(f"{title} {notes.england} {notes.common_core}"):
        return True  # so that the list narrows while a word or code is half typed
    codes = [code for text in _plain(notes.common_core).split(", ") for code in _codes(text)]
    grades = {first or second for first, second in GRADE.findall(query)}
    if grades and not grades & {code[0] for code in codes}:
        return False
    terms = re.findall(r"\w[\w.-]*", GRADE.sub(" ", STAGES.sub(" ", query)))

    def found(term: str, strand: str) -> bool:
        words = re.findall(r"\w+", _plain(f"{title} {notes.aim} {STAGES.sub('', strand)}"))
        return any(word.startswith(term) for word in words) or any(
            _covers(code, wanted) for wanted in _codes(term) for code in codes
        )

    # A stage and a strand go together: KS3 Statistics and KS4 Probability is not KS3 Probability.
    return any(
        (not STAGES.search(query) or _years(query) & _years(strand))
        and all(found(term, strand) for term in terms)
        for strand in _plain(notes.england).split(", ")
    )
