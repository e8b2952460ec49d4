"""Telling one race from another."""

import zlib

from dicelab.games.race import Race


def mark_of(race: Race) -> int:
    """The same for the same players, rules and seed, so a corrected race is still that race."""
    return zlib.crc32(race.again(race.seed).resume_text().encode())
