"""A race time or a plan as somebody wrote it, however a spreadsheet mangled it."""

import re
from fractions import Fraction
from functools import lru_cache

from dicelab.games.cross_country.race_time import MINUTE, RaceTime, clock
from dicelab.games.cross_country.rules import CrossCountry
from dicelab.words.reading import read_numbers, tidy
from dicelab.words.slip import Slip
from dicelab.words.wording import listed

DAY = 24 * 60 * MINUTE


def unmangled(text: str) -> str:
    """30:20, from the 30:20:00 or 0:30:20 that a spreadsheet made of it."""
    text = re.sub(r"^(?:1900-01-01[ t]|1 day,? )0?(\d):", lambda day: f"{24 + int(day[1])}:", text)
    text = re.sub(r"^12:(\d\d:\d\d) ?am$", r"0:\1", text)
    text = re.sub(r"(:\d\d)[.,]0+$", r"\1", text)
    text = re.sub(r"^0?0:(\d+:\d\d)$", r"\1", text)
    if hours := re.fullmatch(r"0?([1-5]):(\d\d):(\d\d)", text):
        return f"{int(hours[1]) * 60 + int(hours[2])}:{hours[3]}"
    return re.sub(r"^(\d{2,3}:\d\d):00$", r"\1", text)


@lru_cache(maxsize=4096)
def time_readings(written: str) -> tuple[int, ...]:
    """Every time, in seconds, that the text could mean."""
    text = unmangled(tidy(written))
    digits = re.sub(r"(?<=\d) ?(s|secs?|seconds|min|mins|minutes)$", "", text)
    numbers = read_numbers(digits) if not re.fullmatch(r"\d+ \d\d", digits) else []
    if not numbers or numbers[0].places is None or numbers[0].value <= 0:
        return (int(RaceTime.parse(text).seconds),)
    value, places = numbers[0]
    if value.denominator == 1:
        whole = int(value)
        packed = (
            [whole // 100 * MINUTE + whole % 100] if whole % 100 < MINUTE and digits == text else []
        )
        return (whole * MINUTE,) if whole < 400 else (whole, *packed)
    if value < 13 and (places or 0) >= 3:
        if re.fullmatch(r"\d[.,]\d{3}", digits) and digits[0] != "0":
            return (int(value * 1000),)  # 1.820 with a point between the thousands
        days = value * DAY
        return (round(days if value < Fraction(1, 4) else days / MINUTE),)
    if places == 2 and "min" not in text:
        return (int(RaceTime.parse(digits).seconds),)
    as_clock = value % 1 * 100
    clocks = (
        [int(value) * MINUTE + int(as_clock)]
        if as_clock.denominator == 1 and as_clock < MINUTE
        else []
    )
    return tuple(sorted({round(value * MINUTE), *clocks}))


@lru_cache(maxsize=32)
def possible_times(rules: CrossCountry, plan: str | None) -> frozenset[int]:
    """Every time that the rules allow. With no plan, any mix of hills is allowed."""
    mixes = [("push",) * n + ("steady",) * (rules.laps - n) for n in range(rules.laps + 1)]
    return frozenset(
        time for each in ([plan] if plan else mixes) for time in rules.seconds(each).ways
    )


def read_seconds(text: str, rules: CrossCountry, plan: str | None) -> int:
    """The one time that the text can mean under these rules."""
    allowed, readings = possible_times(rules, plan), time_readings(text)
    fits = [time for time in readings if time in allowed]
    if len(fits) == 1:
        return fits[0]
    if fits:
        raise Slip(f"It could mean {listed(map(clock, fits), 'or')}. Write the one you mean.")
    time, low, high = readings[0], min(allowed), max(allowed)
    who = {"push": "A pusher", "steady": "A steady runner", None: "A runner"}[plan]
    if not low <= time <= high:
        span = f"{clock(low)} to {clock(high)}"
        raise Slip(f"{who} cannot run {clock(time)} in {rules.title}: times go from {span}.")
    if time % 10:
        raise Slip(
            f"Times move in tens of seconds, so {clock(time)} cannot happen. Check the sums."
        )
    raise Slip(f"No rolls give {who.lower()} exactly {clock(time)}. Check the score sheet.")


@lru_cache(maxsize=256)
def plan_in(text: str) -> str | None:
    """The one plan that the text names, or None."""
    words = tidy(text)
    push, steady = (bool(re.search(each, words)) for each in (r"\bpush|^p$", r"\bstead|^s$"))
    if push == steady or re.search(r"\b(not|never|no)\b|n't", words):
        return None
    return "push" if push else "steady"
