"""A set of files, delivered whole or not at all."""

import io
import os
import tempfile
import zipfile
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from dicelab.chance.slip import Slip
from dicelab.chance.wording import listed

PAPERS = {"a4": "a4", "letter": "us-letter"}


class Output(NamedTuple):
    files: dict[str, bytes]
    notices: list[str]

    def zipped(self) -> bytes:
        saved = io.BytesIO()
        with zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as archive:
            for name, data in self.files.items():
                archive.writestr(name, data)
        return saved.getvalue()


def check_free(names: Iterable[str], folder: Path, force: bool) -> None:
    taken = [name for name in names if os.path.lexists(folder / name)]
    if taken and not force:
        raise Slip(f"{folder} already has {listed(taken)}. Choose another folder, or add --force.")
    if folders := [name for name in taken if (folder / name).is_dir()]:
        raise Slip(f"In {folder}, {listed(folders)} is a folder. Move it, or choose another place.")


def write_all(files: Mapping[str, bytes], folder: Path, force: bool) -> None:
    """Write the files aside, then swap them in. A failure puts the old ones back."""
    check_free(files, folder, force)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder, prefix=".dicelab-") as spare:
            moves = []
            for name, data in files.items():
                new, old = Path(spare, name), Path(spare, f"old {name}")
                new.write_bytes(data)
                moves += [(folder / name, old)] if os.path.lexists(folder / name) else []
                moves.append((new, folder / name))
            _move_all(moves)
    except OSError as error:
        raise Slip(
            f"I cannot write in {folder}: {error.strerror}. Close any of its files that are open, "
            "or choose another folder. Nothing was changed."
        ) from None


def _move_all(moves: list[tuple[Path, Path]]) -> None:
    done = []
    try:
        for source, target in moves:
            os.replace(source, target)
            done.append((source, target))
    except BaseException:
        for source, target in reversed(done):
            os.replace(target, source)
        raise
