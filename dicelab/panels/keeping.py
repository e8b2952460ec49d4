"""Running one of a lesson's folded cells again, by Shift+Enter or a reload, must wipe nothing."""

from collections.abc import Callable
from typing import Any, TypeVar

Made = TypeVar("Made")


def kept_by_cell(shell: Any, code: str, make: Callable[[], Made]) -> Made:
    """If `code` is the whole of the cell that is running, what that cell made the first time."""
    request = getattr(shell, "parent_header", None) or {}
    cell = request.get("metadata", {}).get("cellId")
    if not cell or request["content"].get("code", "").strip() != code:
        return make()
    kept: dict[tuple[str, str], Made] = vars(shell).setdefault("dicelab_kept", {})
    if (cell, code) not in kept:
        kept[cell, code] = make()
    return kept[cell, code]
