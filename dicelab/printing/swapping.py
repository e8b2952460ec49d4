"""Replacing several files at once, in a folder that holds others too.

The new files are written in a spare folder beside the old ones. One rename, of `next` to
`current`, then decides which set stands. However a run ends, `settle` puts that set in place.
"""

import os
import shutil
from collections.abc import Collection, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

SPARE = ".dicelab-swap"
OLD, NEW, NEXT, CURRENT = (Path(SPARE, name) for name in ("old", "new", "next", "current"))


@contextmanager
def _alone_in(folder: Path) -> Iterator[None]:
    """Wait for any other run that is writing here. Windows cannot lock a folder."""
    with ExitStack() as held:
        with suppress(ImportError, OSError):
            import fcntl

            handle = os.open(folder, os.O_RDONLY)
            held.callback(os.close, handle)
            fcntl.flock(handle, fcntl.LOCK_EX)
        yield


def _is_stand_in(path: Path) -> bool:
    return path.is_symlink() and path.readlink() == CURRENT / path.name


def _settle(folder: Path) -> None:
    if not os.path.lexists(folder / SPARE):
        return
    decided = os.path.lexists(folder / CURRENT) and not os.path.lexists(folder / NEXT)
    kept, dropped = (folder / NEW, folder / OLD) if decided else (folder / OLD, folder / NEW)
    for file in sorted(kept.glob("*")):
        place = folder / file.name
        # Any other file there stays: the teacher may have saved it since.
        if _is_stand_in(place) or not os.path.lexists(place):
            os.replace(file, place)
    for file in sorted(dropped.glob("*")):
        if _is_stand_in(folder / file.name):
            (folder / file.name).unlink()
        if os.name == "nt":
            file.chmod(0o666)  # Windows will not delete a read-only file.
    # The two sets go first, so that the decision outlasts them.
    for part in (dropped, kept, folder / SPARE):
        if part.exists():
            shutil.rmtree(part)


def settle(folder: Path) -> None:
    """Finish or undo a swap that was cut short."""
    if os.path.lexists(folder / SPARE):
        with _alone_in(folder):
            _settle(folder)


def _can_link(names: Collection[str], folder: Path) -> bool:
    if os.name == "nt" or any((folder / name).is_symlink() for name in names):
        return False
    try:
        os.symlink(NEW.name, folder / NEXT)
    except OSError:  # A memory stick or a shared drive may have no links.
        return False
    return True


def _decide_by_links(names: Collection[str], folder: Path) -> None:
    """Each name becomes a link through `current`, so that one rename changes them all."""
    os.symlink(OLD.name, folder / CURRENT)
    for name in names:
        if (folder / name).exists():
            try:
                os.link(folder / name, folder / OLD / name)
            except OSError:
                shutil.copy(folder / name, folder / OLD / name)
        os.symlink(CURRENT / name, folder / SPARE / "link")
        os.replace(folder / SPARE / "link", folder / name)
    os.replace(folder / NEXT, folder / CURRENT)


def _decide_by_moves(names: Collection[str], folder: Path) -> None:
    """All the old files leave before a new one arrives, so that the two sets never mix."""
    (folder / NEXT).touch()
    moves = [
        *((folder / name, folder / OLD / name) for name in names if os.path.lexists(folder / name)),
        (folder / NEXT, folder / CURRENT),
        *((folder / NEW / name, folder / name) for name in names),
    ]
    for done, move in enumerate(moves):
        try:
            os.replace(*move)
        except OSError:
            for source, target in reversed(moves[:done]):
                os.replace(target, source)
            raise


def swap_in(files: Mapping[str, bytes], folder: Path) -> None:
    with _alone_in(folder):
        _settle(folder)
        try:
            for part in (SPARE, OLD, NEW):
                (folder / part).mkdir()  # Not mkdtemp, whose files stay private on Windows.
            for name, data in files.items():
                with open(folder / NEW / name, "wb") as file:
                    file.write(data)
                    file.flush()
                    os.fsync(file.fileno())  # A network drive may not say sooner that it is full.
            (_decide_by_links if _can_link(files, folder) else _decide_by_moves)(files, folder)
        finally:
            with suppress(OSError):  # The next run tries again.
                _settle(folder)
