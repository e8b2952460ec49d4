"""A set of files reaches its folder whole, however the run ends."""

import errno
import os
import signal
import sys
from itertools import count, product
from pathlib import Path

import pytest

from dicelab.printing.output import check_free, write_all
from dicelab.words.slip import Slip

NEW = {"sheets": b"new sheets", "key": b"new key", "record": b"new record"}
OLD = {name: data.replace(b"new", b"old") for name, data in NEW.items()}
MINE = {"notes": b"the teacher's own"}
STEPS = ("open", "os.mkdir", "os.link", "os.symlink", "os.rename", "os.remove", "os.rmdir")

forks = pytest.mark.skipif(not hasattr(os, "fork"), reason="Needs fork and SIGKILL.")
pytestmark = pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")


def refuse(*_):
    raise OSError(errno.EPERM, "Operation not permitted")


@pytest.fixture(params=["links", "no links"])
def disk(request, monkeypatch):
    if request.param != "links":
        monkeypatch.setattr(os, "link", refuse)
    if request.param == "no links":
        monkeypatch.setattr(os, "symlink", refuse)
    return request.param


def folder_with(files, folder):
    folder.mkdir()
    for name, data in (files | MINE).items():
        (folder / name).write_bytes(data)
    return folder


def opened(folder):
    """What the teacher finds on opening each file."""
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


def is_tidy(folder):
    return all(path.is_file() and not path.is_symlink() for path in folder.iterdir())


def start(action, step=None, mishap=None):
    """Run the action in a child process, with a mishap just before its step'th use of the disk."""
    if child := os.fork():
        return child
    steps, code = count(), 1
    sys.addaudithook(lambda event, _: event in STEPS and next(steps) == step and mishap())
    try:
        action()
        code = 0 if step is None or next(steps) <= step else 3
    except (Slip, KeyboardInterrupt):
        code = 2
    finally:
        os._exit(code)


def ending(child):
    code = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    return {0: "done", 2: "refused", 3: "done despite it", -signal.SIGKILL: "killed"}[code]


def kill():
    os.kill(os.getpid(), signal.SIGKILL)


def interrupt():
    raise KeyboardInterrupt


def fill_up():
    raise OSError(errno.ENOSPC, "No space left on device")


def mishaps(mishap, old, tmp_path):
    """A folder for each step at which writing can go wrong, and how that run ended."""
    for step in count():
        folder = folder_with(old, tmp_path / str(step))
        how = ending(start(lambda at=folder: write_all(NEW, at, force=True), step, mishap))
        if how == "done":
            assert step > 2 * len(NEW)
            return
        yield folder, how


@forks
@pytest.mark.parametrize(
    ("disk", "old"),
    [*product(["links", "no links"], [OLD, {"key": OLD["key"]}]), ("no hard links", OLD)],
    indirect=["disk"],
)
def test_a_kill_at_any_step_leaves_one_set(old, disk, tmp_path):
    ends = []
    for folder, how in mishaps(kill, old, tmp_path):
        found = opened(folder)
        assert how == "killed"
        if disk == "no links":
            # Some files may be missing for now, but the sets never mix.
            assert any(
                MINE.items() <= found.items() <= (each | MINE).items() for each in (old, NEW)
            )
        else:
            assert found in (old | MINE, NEW | MINE)
        check_free(NEW, folder, force=True)
        assert is_tidy(folder) and opened(folder).items() >= found.items()
        ends.append([old | MINE, NEW | MINE].index(opened(folder)))
    assert ends == sorted(ends) and set(ends) == {0, 1}


@forks
@pytest.mark.parametrize("mishap", [fill_up, interrupt])
def test_a_failure_at_any_step_leaves_one_set(mishap, disk, tmp_path):
    for folder, how in mishaps(mishap, OLD, tmp_path):
        if mishap is fill_up and how == "refused":
            assert opened(folder) == OLD | MINE and is_tidy(folder)
        elif mishap is fill_up:
            assert opened(folder) == NEW | MINE
        else:
            assert opened(folder) in (OLD | MINE, NEW | MINE)


@forks
def test_a_later_run_keeps_what_the_teacher_saved_after_a_kill(disk, tmp_path):
    for folder, _ in mishaps(kill, OLD, tmp_path):
        (folder / "saving").write_bytes(b"filled in")
        os.replace(folder / "saving", folder / "key")
        with pytest.raises(Slip, match="--force"):
            write_all(NEW, folder, force=False)
        assert opened(folder)["key"] == b"filled in" and is_tidy(folder)


@forks
def test_runs_at_once_take_turns(tmp_path):
    folder = folder_with(OLD, tmp_path / "set")
    sets = [dict.fromkeys(NEW, b"%d" % n) for n in range(8)]
    children = [start(lambda each=each: write_all(each, folder, force=True)) for each in sets]
    assert set(map(ending, children)) == {"done"}
    assert opened(folder) in [each | MINE for each in sets] and is_tidy(folder)


@pytest.mark.parametrize("locked", OLD)
def test_a_locked_file_leaves_the_old_set(locked, disk, tmp_path, monkeypatch):
    folder, replace = folder_with(OLD, tmp_path / "set"), os.replace
    monkeypatch.setattr(
        os, "replace", lambda *paths: (refuse if folder / locked in paths else replace)(*paths)
    )
    with pytest.raises(Slip, match="Close any of its files.*Nothing was changed"):
        write_all(NEW, folder, force=True)
    assert opened(folder) == OLD | MINE and is_tidy(folder)


def test_a_full_disk_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _: fill_up())
    with pytest.raises(Slip, match="no room left.*Free some space.*Nothing was changed"):
        write_all(NEW, tmp_path, force=True)
    assert not os.listdir(tmp_path)


def test_files_in_the_current_folder_are_like_any_other(disk, tmp_path, monkeypatch):
    monkeypatch.chdir(folder_with(OLD, tmp_path / "set"))
    here = Path()
    write_all(NEW, here, force=True)
    assert opened(here) == NEW | MINE and is_tidy(here)
    assert len({path.stat().st_mode for path in here.iterdir()}) == 1
