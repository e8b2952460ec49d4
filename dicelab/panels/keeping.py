"""Running a cell again, by Shift+Enter, Run All or a reload, must wipe and split nothing."""

import zlib
from collections import Counter
from collections.abc import Callable
from typing import Any, TypeVar

from dicelab.games import write_rules
from dicelab.panels.desk import Desk
from dicelab.panels.keeper import Keeper
from dicelab.questions.topic import Topic

Made = TypeVar("Made")


def _request(shell: Any) -> dict[str, Any]:
    return getattr(shell, "parent_header", None) or {}


def kept_by_cell(shell: Any, code: str, make: Callable[[], Made]) -> Made:
    """If `code` is the whole of the cell that is running, what that cell made the first time."""
    request = _request(shell)
    cell = request.get("metadata", {}).get("cellId")
    if not cell or request["content"].get("code", "").strip() != code:
        return make()
    kept: dict[tuple[str, str], Made] = vars(shell).setdefault("dicelab_kept", {})
    if (cell, code) not in kept:
        kept[cell, code] = make()
    return kept[cell, code]


def key_of_lesson(topic: Topic, is_usual: bool, seed: object) -> str:
    """A teacher's own topic, other rules, or a seed make other work."""
    if is_usual and seed is None:
        return topic.name
    about = f"{topic.rules and write_rules(topic.rules)} {seed!r}"
    return f"{topic.name} {zlib.crc32(about.encode(errors='replace')):08x}"


class Keepers:
    """A kernel's keepers, so that asking for a lesson again gives the same one."""

    def __init__(self, shell: Any) -> None:
        self.shell, self.run = shell, ""
        self.by_key: dict[str, Keeper] = {}
        self.calls: Counter[tuple[str, bool]] = Counter()  # in this run of this cell
        self.askers: dict[tuple[str, bool], list[tuple[str, int]]] = {}

    def find(self, key: str, desk: Desk, one_a_cell: bool) -> Keeper:
        """Two that one cell asks for stay apart. With `one_a_cell`, so do two cells' own."""
        request = _request(self.shell)
        run = request.get("header", {}).get("msg_id") or str(self.shell.execution_count)
        if run != self.run:
            self.run, self.calls = run, Counter()
        cell = request.get("metadata", {}).get("cellId") or run
        asker = cell * one_a_cell, self.calls[key, one_a_cell]
        self.calls[key, one_a_cell] += 1
        askers = self.askers.setdefault((key, one_a_cell), [])
        askers += [asker] * (asker not in askers)
        key += f" #{place + 1}" if (place := askers.index(asker)) else ""
        if key not in self.by_key:
            # The page must know from the first, or it would look in the browser's storage.
            desk.home = "notebook" if hasattr(self.shell, "dicelab_notebook") else ""
            self.by_key[key] = Keeper(desk, key)
        return self.by_key[key]


def keeper_for(shell: Any, key: str, desk: Desk, one_a_cell: bool) -> Keeper:
    """A keeper for this desk, or else the one that the kernel has already, with its work."""
    if shell is None:
        return Keeper(desk, key)
    if not hasattr(shell, "dicelab_keepers"):
        shell.dicelab_keepers = Keepers(shell)
    keeper: Keeper = shell.dicelab_keepers.find(key, desk, one_a_cell)
    if not keeper.desk.topic.is_like(desk.topic):  # A teacher has changed it, and run it again.
        keeper.desk.topic = desk.topic
        keeper.desk.lay_out(keeper.desk.work)
        keeper.catch_up()
    follow_notebook(shell, keeper)
    return keeper


def follow_notebook(shell: Any, keeper: Keeper) -> None:
    """The JupyterLab extension leaves the notebook's work on the shell before it runs a cell."""
    if keeper.desk.home == "notebook":
        keeper.in_notebook(shell.dicelab_notebook)
