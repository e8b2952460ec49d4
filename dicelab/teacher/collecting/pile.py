"""Finding pupils' work in files, folders, zips and forms' exports. Each file is accounted for."""

import io
import os
import re
import zipfile
import zlib
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple

from dicelab.classroom.account import Account, TableChoice
from dicelab.classroom.lines import LARGEST_FILE, Table
from dicelab.classroom.names import NameColumns, find_name_columns
from dicelab.classroom.tables import read_tables
from dicelab.teacher.collecting.afresh import asked_again
from dicelab.words.slip import Slip
from dicelab.work.files import works_in_file
from dicelab.work.record import Work
from dicelab.work.text import read_work, works_in

MOST_FILES = 5000
MOST_WORKS = 3000
LARGEST_ZIP = 200_000_000  # and all that is chosen on a page at once
LARGEST_UNZIPPED = 1_000_000_000
DEEPEST = 2  # a pupil's zip, inside the class's
TABLES = (".csv", ".tsv", ".xlsx", ".xls", ".ods")
CLUTTER = re.compile(r"(^|/)(\.[^./][^/]*|__MACOSX|__pycache__|Thumbs\.db|desktop\.ini)(/|$)")
BAD_ZIP = (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, NotImplementedError)


class FormRow(NamedTuple):
    name: str
    address: str


class Arrival(NamedTuple):
    """`source` is a path, with any zip as a folder."""

    source: str
    work: Work
    row: FormRow | None = None


class Remark(NamedTuple):
    sort: str
    source: str
    words: str


def _megabytes(size: int) -> str:
    return f"{size // 10**6:,} MB"


def _has_work(table: Table) -> bool:
    return any(works_in(text) for line in table.lines for text in line.filled)


class Pile:
    def __init__(self) -> None:
        self.arrivals: list[Arrival] = []
        self.remarks: list[Remark] = []
        self.files = self._unzipped = 0
        self._seen: set[tuple[str, str]] = set()

    @contextmanager
    def _reading(self, source: str) -> Iterator[None]:
        """Whatever is wrong with one file, the rest still count."""
        try:
            yield
        except Slip as why:
            self.remarks.append(Remark("Not counted", source, str(why)))
        except OSError as error:
            self.remarks.append(
                Remark("Not counted", source, f"I cannot open it: {error.strerror}.")
            )

    def add_path(self, given: str | Path, leave: Collection[Path] = ()) -> None:
        """A file, or every file in or under a folder, but for those in `leave`."""
        top = Path(os.path.abspath(os.path.expanduser(given)))
        if not os.access(top, os.R_OK):
            raise Slip(f"I cannot open {given}. Check the name, and that you may read it.")
        if not top.is_dir():
            return self._add_saved(top, f"{top.parent.name}/{top.name}")

        def unreadable(error: OSError) -> None:
            with self._reading(Path(error.filename).relative_to(top.parent).as_posix()):
                raise error

        paths: list[Path] = []
        for folder, inside, names in os.walk(top, onerror=unreadable):
            inside[:] = [name for name in inside if not CLUTTER.search(name)]
            paths += [Path(folder, name) for name in names if not CLUTTER.search(name)]
            if len(paths) > MOST_FILES:
                raise Slip(f"{given} holds over {MOST_FILES:,} files. Choose a folder inside it.")
        for path in sorted(set(paths) - set(leave)):
            source = path.relative_to(top.parent).as_posix()
            with self._reading(source):
                # A pupil could leave a link to another's file in a drop folder, or a pipe.
                if path.is_symlink() or not path.is_file():
                    raise Slip("It is a link, and not a file. Put the file itself here.")
                self._add_saved(path, source)

    def _add_saved(self, path: Path, source: str) -> None:
        self._unzipped = 0
        with self._reading(source), open(path, "rb") as file:
            self._add(source, file, os.fstat(file.fileno()).st_size, 0)

    def add_bytes(self, source: str, data: bytes) -> None:
        self._unzipped = 0
        if not CLUTTER.search(source):
            with self._reading(source):
                self._add(source, io.BytesIO(data), len(data), 0)

    def _add(self, source: str, file: IO[bytes], size: int, depth: int) -> None:
        kind = PurePosixPath(source).suffix.lower()
        limit = LARGEST_ZIP if kind == ".zip" else LARGEST_FILE
        if size > limit:
            raise Slip(f"It is over the limit of {_megabytes(limit)}. Ask for the Hand in file.")
        if not size:
            raise Slip("It is empty. Ask for it again.")
        if kind == ".zip":
            return self._add_zip(source, io.BytesIO(file.read(limit)) if depth else file, depth)
        self.files += 1
        data = file.read(limit)
        if kind in TABLES or kind == ".txt" and b"\t" in data.partition(b"\n")[0].strip():
            return self._add_form(source, data)
        texts = works_in_file(source, data)
        for place, text in enumerate(texts, 1):
            self._add_work(source + f", part {place}" * (len(texts) > 1), text)

    def _add_work(self, source: str, text: str, row: FormRow | None = None) -> None:
        if (source, text) in self._seen:  # A folder has been chosen again, for late work.
            return
        self._seen.add((source, text))
        if len(self.arrivals) == MOST_WORKS:
            raise Slip(f"There are over {MOST_WORKS:,} hand-ins. Collect one class at a time.")
        with self._reading(source):
            work, said = asked_again(read_work(text))
            self.arrivals.append(Arrival(source, work, row))
            self.remarks += [Remark("Judging", source, words) for words in sorted(said)]

    def _add_zip(self, source: str, file: IO[bytes], depth: int) -> None:
        """Its files are read in memory, and their names are only ever labels."""
        if depth == DEEPEST:
            raise Slip("It is a zip inside two others. Unpack it first.")
        try:
            archive = zipfile.ZipFile(file)
        except BAD_ZIP:
            raise Slip("That zip is damaged or cut short. Download it again.") from None
        parts = [each for each in archive.infolist() if each.filename and not each.is_dir()]
        self._unzipped += sum(min(part.file_size, LARGEST_ZIP) for part in parts)
        if len(parts) + self.files > 2 * MOST_FILES or len(parts) > MOST_FILES:
            raise Slip(f"That zip holds over {MOST_FILES:,} files. Collect fewer at a time.")
        if self._unzipped > LARGEST_UNZIPPED:
            raise Slip(f"That zip unpacks to over {_megabytes(LARGEST_UNZIPPED)}. Split it up.")
        if not parts:
            raise Slip("That zip is empty. Download it again.")
        for part in parts:
            name = part.filename.replace("\\", "/").strip("/")
            if not CLUTTER.search(name):
                with self._reading(f"{source}/{name}"):
                    self._add_part(f"{source}/{name}", archive, part, depth)

    def _add_part(
        self, source: str, archive: zipfile.ZipFile, part: zipfile.ZipInfo, depth: int
    ) -> None:
        if part.flag_bits & 1:
            raise Slip("It has a password. Unpack the zip first.")
        # Python cannot limit what the other ways of packing give out.
        if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise Slip("It is packed in an unusual way. Unpack the zip first.")
        try:
            with archive.open(part) as file:
                self._add(source, file, part.file_size, depth + 1)
        except Slip:
            raise
        except BAD_ZIP:
            raise Slip("It is damaged inside its zip. Download the zip again.") from None

    def _add_form(self, source: str, data: bytes) -> None:
        tables = list(filter(_has_work, read_tables(data)))
        if not tables:
            raise Slip("No cell of that table has hand-in text, which starts “dicelabwork”.")
        for table in tables:
            account = Account(data, TableChoice(sheet=table.sheet or None), _has_work)
            above = [line for line in table.top if not _has_work(Table([line]))]
            first = next(line for line in table.lines if _has_work(Table([line])))
            above = [line for line in above if line.number < first.number]
            account.head(max(above, key=lambda line: len(line.filled), default=None))
            self._add_rows(source, account, f"sheet {table.sheet}, " * (len(tables) > 1))

    def _add_rows(self, source: str, account: Account, sheet: str) -> None:
        named = [n for n in find_name_columns(account) if not account.mostly(n, works_in)]
        try:
            name_in = NameColumns(account, named)
        except Slip:  # Two columns of names disagree. The hand-ins have their own.
            name_in = NameColumns(account, [])
        for line in account.body:
            address = next((each for each in line.filled if re.fullmatch(r"\S+@\S+", each)), "")
            row = FormRow(name_in(line), address)
            who = (row.name or address)[:60]
            where = f"{source}, {sheet}row {line.number}" + f" ({who})" * bool(who)
            texts = [text for cell in line.filled for text in works_in(cell)]
            if not texts and not account.repeats_headings(line):
                self.remarks.append(Remark("Not counted", where, "That row has no hand-in text."))
            for text in texts:
                self._add_work(where, text, row)
