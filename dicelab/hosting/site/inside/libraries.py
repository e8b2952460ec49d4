"""Libraries that are fetched when they are first imported."""

import io
import sys
from collections.abc import Callable, Iterable
from importlib import invalidate_caches
from importlib.machinery import ModuleSpec, PathFinder
from zipfile import ZipFile

from dicelab.words.slip import NotFetched


class Libraries:
    """`fetch` gives a library's zip, or nothing. It is unpacked in `folder`."""

    def __init__(self, names: Iterable[str], fetch: Callable[[str], bytes], folder: str) -> None:
        self.waiting, self.fetch, self.folder = set(names), fetch, folder
        sys.meta_path.append(self)

    def find_spec(self, name: str, *_: object, **__: object) -> ModuleSpec | None:
        if name not in self.waiting:
            return None
        if not (data := self.fetch(name)):
            raise NotFetched(
                "That needs a download, which did not arrive. Check the connection, and try "
                "again. If it still fails, close every dicelab tab and open your link again."
            )
        ZipFile(io.BytesIO(data)).extractall(self.folder)
        self.waiting.remove(name)
        invalidate_caches()
        return PathFinder.find_spec(name)
