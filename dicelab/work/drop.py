"""A JupyterHub's drop folder, which pupils can write to but not look in."""

import os
import re
import stat
from pathlib import Path
from secrets import token_hex

from dicelab.words.slip import Slip

SETTING = "DICELAB_DROP"
DROPPED = re.compile(r"(.+)--[\w-]+--[0-9a-f]{32}\.dicelab\.txt")  # user, lesson and secret


def drop_folder() -> str:
    return os.environ.get(SETTING, "")


def _is_open_to_pupils(folder: Path, about: os.stat_result) -> bool:
    """A teacher who tries the button can read it, but not by the right that pupils write by."""
    if os.name != "posix" or about.st_uid == os.getuid():
        return False
    if about.st_mode & stat.S_IWOTH:
        return bool(about.st_mode & stat.S_IROTH)
    return os.access(folder, os.R_OK)


def drop(lesson: str, data: bytes) -> None:
    """Each file is new, and its name cannot be guessed, so no pupil can reach another's."""
    folder = Path(drop_folder())
    user = re.sub(r"[^\w.@ -]", "_", os.environ.get("JUPYTERHUB_USER", "pupil")).lstrip(".")
    path = folder / f"{user[:60]}--{lesson}--{token_hex(16)}.dicelab.txt"
    try:
        about = folder.stat()
        if _is_open_to_pupils(folder, about):
            raise Slip("Other pupils could read the hand-in folder, so nothing was put in it.")
        # A folder that gives its group to new files has been set up for the teachers to read them.
        mode = 0o640 if about.st_mode & stat.S_ISGID else 0o644
        with open(path, "xb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            file.write(data)
        path.chmod(mode)
    except OSError as error:
        raise Slip(f"The hand-in folder could not be written to: {error.strerror}.") from None
