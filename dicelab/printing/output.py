"""A set of files, delivered whole or not at all."""

import errno
import io
import os
import zipfile
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from dicelab.printing.swapping import SPARE, settle, swap_in
from dicelab.words.slip import Slip
from dicelab.words.wording import listed

PAPERS = {"a4": "a4", "letter": "us-letter"}


class Output(NamedTuple):
    files: dict[str, bytes]
    notices: list[str]

    def zipped(self, prefix: str = "") -> bytes:
        saved = io.BytesIO()
        with zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as archive:
            for name, data in self.files.items():
                archive.writestr(prefix + name, data)
        return saved.getvalue()


def cannot_write(folder: Path, error: OSError) -> str:
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return f"There is no room left in {folder}. Free some space, or choose another disk."
    return (
        f"I cannot write in {folder}: {error.strerror}. Close any of its files that are open, "
        "or choose another folder."
    )


def check_free(names: Iterable[str], folder: Path, force: bool) -> None:
    """Refuse to replace files unasked, after mending what a killed run left in the folder."""
    try:
        settle(folder)
    except OSError as error:
        raise Slip(cannot_write(folder, error)) from None
    taken = [name for name in names if os.path.lexists(folder / name)]
    if taken and not force:
        mend = "Choose another folder, or add --force (in Python, force=True)."
        raise Slip(f"{folder} already has {listed(taken)}. {mend}")
    if folders := [name for name in taken if (folder / name).is_dir()]:
        raise Slip(f"In {folder}, {listed(folders)} is a folder. Move it, or choose another place.")


def write_all(files: Mapping[str, bytes], folder: Path, force: bool) -> None:
    """Write the files aside, then swap them in. A failure leaves the old ones."""
    check_free(files, folder, force)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        swap_in(files, folder)
    except OSError as error:
        after = (
            f"Your old files are kept in {SPARE} there, and the next run tidies that away."
            if os.path.lexists(folder / SPARE)
            else "Nothing was changed."
        )
        raise Slip(f"{cannot_write(folder, error)} {after}") from None
