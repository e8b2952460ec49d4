"""Writing a site into its folder, in place of the last one."""

import json
from contextlib import suppress
from pathlib import Path

from dicelab.hosting.site.supplies import Files
from dicelab.printing.output import cannot_write
from dicelab.words.slip import Slip

WORKER = "keep-offline.js"
LIST = ".dicelab-site.json"  # of our files, so that the next build removes only those
VERSION = 1


def write_files(files: Files, folder: Path) -> None:
    for name, data in files.items():
        (path := folder / name).parent.mkdir(parents=True, exist_ok=True)
        whole = path.with_name(f".{path.name}.new")  # The folder may be being served.
        whole.write_bytes(data)
        whole.replace(path)


def last_build(folder: Path, force: bool) -> list[str]:
    """Its files. A folder that holds something else is refused."""
    with suppress(OSError, ValueError, LookupError, TypeError):
        names = map(str, json.loads((folder / LIST).read_bytes())["files"])
        return [it for it in names if folder.resolve() in (folder / it).resolve().parents]
    if folder.is_file():
        raise Slip(f"{folder} is a file. Give a folder for the site.")
    others = (it.name for it in folder.glob("*") if it.name[0] != "." and it.name != "CNAME")
    if (other := next(others, None)) and not force:
        raise Slip(
            f"{folder} already has {other}, and is not a dicelab site. Choose an empty folder, or "
            "add --force to write the site among those files."
        )
    return []


def write_site(files: Files, folder: Path, old: list[str]) -> None:
    """The pages follow what they need, and the old files go last, so a failure breaks nothing."""

    def listing(names: set[str]) -> Files:
        return {LIST: json.dumps({"version": VERSION, "files": sorted(names)}).encode()}

    try:
        write_files(listing({*old, *files}) | files, folder)
        for path in (folder / name for name in set(old) - set(files)):
            path.unlink(missing_ok=True)
            with suppress(OSError):
                for emptied in path.parents:
                    emptied.rmdir()
        write_files(listing(set(files)), folder)
    except OSError as error:
        raise Slip(cannot_write(folder, error)) from None
