"""The one error that people are meant to read."""


class Slip(ValueError):
    """A mistake in what was asked for. The message names the cause and the mend."""

    def _render_traceback_(self) -> list[str]:
        # IPython shows this in place of a traceback.
        return [str(self)]


def require_whole(value: object, what: str, low: int, high: int) -> None:
    """Refuse anything but a whole number from low to high."""
    if isinstance(value, bool) or not isinstance(value, int) or not low <= value <= high:
        raise Slip(f"{what} must be a whole number from {low:,} to {high:,}, not {quote(value)}.")


def quote(value: object) -> str:
    """What somebody typed, cut short enough to repeat in a message."""
    text = str(value)
    text = text if len(text) <= 40 else text[:39] + "…"
    return f"“{text}”" if isinstance(value, str) else text
