"""The resume text of a race: dicelab1.<compressed JSON>. zlib's checksum finds damage."""

import base64
import json
import re
import zlib
from collections.abc import Sequence
from typing import Any

from dicelab.chance.rolls import Roll
from dicelab.words.slip import Slip

VERSION = 1
LARGEST = 500_000
QUOTES = "\"'“”„‘’‚«»‹›"
DAMAGED = "That resume text is damaged or cut short. Copy all of it and paste it again."


def move_in_words(move: Roll | str) -> str:
    return move if isinstance(move, str) else "+".join(map(str, move.faces or [move.total]))


def pack(data: list[Any], moves: Sequence[Roll | str]) -> str:
    """The resume text for a race's set-up and moves."""
    plain = json.dumps([data, " ".join(map(move_in_words, moves))], separators=(",", ":"))
    packed = base64.urlsafe_b64encode(zlib.compress(plain.encode(), 9))
    return f"dicelab{VERSION}.{packed.decode().rstrip('=')}"


def _parts(text: str) -> re.Match[str] | None:
    """The format and the rest. Mail wraps a text and quotes it, and a phone adds a capital."""
    bare = "".join(str(text).split()).strip(QUOTES)
    return re.fullmatch(r"[Dd]icelab(\d{1,4})\.(.*)", bare)


def is_resume_text(text: str) -> bool:
    return bool(_parts(text))


def unpack(text: str) -> tuple[Any, list[str]]:
    """The set-up and moves in a resume text, however it was wrapped on its way here."""
    parts = _parts(text)
    if not parts:
        raise Slip("That is not a resume text. Paste the whole text, starting with “dicelab”.")
    if int(parts[1]) != VERSION:
        raise Slip(f"That text is format {parts[1]}, from a newer dicelab. Update dicelab first.")
    try:
        unzip = zlib.decompressobj()
        plain = unzip.decompress(base64.urlsafe_b64decode(parts[2] + "=="), LARGEST)
        data, moves = json.loads(plain if unzip.eof else b"")
        return data, moves.split()
    except (ValueError, TypeError, AttributeError, RecursionError, zlib.error):
        raise Slip(DAMAGED) from None
