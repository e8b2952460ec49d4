"""The club record board, kept in SQLite."""

import os
import re
import sqlite3
import uuid
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from datetime import date
from pathlib import Path
from typing import NamedTuple

from dicelab.classroom.saving import csv_bytes
from dicelab.games.cross_country.race import CrossCountryRace
from dicelab.games.cross_country.race_time import clock
from dicelab.games.cross_country.results import read_seconds
from dicelab.games.cross_country.rules import MOST_LAPS, CrossCountry, has_own_hill
from dicelab.games.race import LONGEST_NAME, read_players
from dicelab.words.slip import Slip, quote
from dicelab.words.wording import listed

VERSION = 1
LONGEST_TEAM = len(listed(["x" * LONGEST_NAME] * MOST_LAPS))
HEADINGS = ("name", "time", "seconds", "laps", "wet", "relay", "date", "id", "format")
SCHEMA = """CREATE TABLE records (
    id TEXT PRIMARY KEY, name TEXT NOT NULL, seconds INTEGER NOT NULL,
    laps INTEGER NOT NULL, wet INTEGER NOT NULL, relay INTEGER NOT NULL, day TEXT NOT NULL)"""


class Record(NamedTuple):
    id: str
    name: str
    seconds: int
    laps: int
    wet: bool
    relay: bool
    day: str


def _id(*what: object) -> str:
    """The same source gives the same id, so adding it twice adds it once."""
    return "r" + (uuid.uuid5(uuid.NAMESPACE_OID, repr(what)) if what else uuid.uuid4()).hex[:15]


def _read_team(typed: str) -> str:
    """A relay's runners, as in "Ada, Ben and Cy". Each is held to the rules for a name."""
    team = " ".join(typed.split())
    if len(team) > LONGEST_TEAM:
        raise Slip(f"{quote(team)} is too long. A relay has at most {MOST_LAPS} runners.")
    for name in filter(str.strip, re.split(r"(?i)[,;/&+]|\band\b", team)):
        read_players([name])
    return team


def new_record(name: str, time: str, rules: CrossCountry, relay: bool = False) -> Record:
    """A record of a time that these rules can produce. The name is optional."""
    name = name.strip() or "A runner"
    name = _read_team(name) if relay else read_players([name])[0].name
    seconds = read_seconds(time, rules, None)
    return Record(_id(), name, seconds, rules.laps, rules.wet, relay, date.today().isoformat())


def race_records(race: CrossCountryRace) -> list[Record]:
    """The times of a finished race, leaving out those run wholly by the computer."""
    if has_own_hill(race.rules):
        raise Slip("The record board is for the standard charts, so this race cannot go on it.")
    return [
        new_record(
            listed(player.name for player in runner.players),
            str(runner.time),
            race.rules,
            race.relay,
        )._replace(id=_id(race.resume_text(), runner.name))
        for runner in race.runners
        if not all(player.computer for player in runner.players)
    ]


class RecordBoard:
    """Each change is one transaction, so other kernels and sudden stops lose nothing."""

    def __init__(self, folder: str | Path | None = None) -> None:
        from platformdirs import user_data_dir

        folder = folder or os.environ.get("DICELAB_DATA") or user_data_dir("dicelab", False)
        self.path = Path(folder).expanduser() / "records.sqlite"

    @contextmanager
    def _open(self) -> Iterator[sqlite3.Connection]:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with closing(sqlite3.connect(self.path, timeout=20, isolation_level=None)) as db:
                db.execute("BEGIN IMMEDIATE")
                self._prepare(db)
                yield db
                db.execute("COMMIT")
        except (OSError, sqlite3.OperationalError) as error:
            raise Slip(
                f"I cannot use the record board in {self.path} ({error}). Try again, or set "
                "DICELAB_DATA to a folder that you can write to."
            ) from None
        except sqlite3.DatabaseError:
            raise Slip(
                f"The record board in {self.path} is damaged, and has been left as it is. "
                "Move that file away to start a new board, then upload your last CSV."
            ) from None

    def _prepare(self, db: sqlite3.Connection) -> None:
        version = db.execute("PRAGMA user_version").fetchone()[0]
        if version > VERSION:
            raise Slip(f"The record board in {self.path} is from a newer dicelab. Update dicelab.")
        if version == 0 and not db.execute("SELECT 1 FROM sqlite_master").fetchone():
            db.execute(SCHEMA)
            db.execute(f"PRAGMA user_version = {VERSION}")
        elif version != VERSION or db.execute("PRAGMA quick_check").fetchone() != ("ok",):
            raise sqlite3.DatabaseError

    def add(self, records: Sequence[Record]) -> int:
        """Add them all, and say how many were new."""
        return self.replace((), records)

    def replace(self, old_ids: Sequence[str], records: Sequence[Record]) -> int:
        """Put these records in place of the old ones, and say how many were new."""
        gone = set(old_ids) - {record.id for record in records}
        with self._open() as db:
            db.executemany("DELETE FROM records WHERE id = ?", zip(gone))
            insert = "INSERT OR IGNORE INTO records VALUES (?, ?, ?, ?, ?, ?, ?)"
            return db.executemany(insert, records).rowcount

    def remove(self, record: Record) -> None:
        with self._open() as db:
            db.execute("DELETE FROM records WHERE id = ?", [record.id])

    def records(self) -> list[Record]:
        """Every record, fastest first."""
        return sorted(self._as_added(), key=lambda record: (record.seconds, record.day))

    def latest(self) -> Record | None:
        return next(reversed(self._as_added()), None)

    def _as_added(self) -> list[Record]:
        try:
            self.path.stat()
        except FileNotFoundError:
            return []
        except OSError:
            pass  # Opening it gives the message.
        with self._open() as db:
            return [Record(*row) for row in db.execute("SELECT * FROM records ORDER BY rowid")]

    def best(self, rules: CrossCountry, relay: bool = False) -> list[Record]:
        """The records for one set of rules, fastest first."""
        return [
            r for r in self.records() if (r.laps, r.wet, r.relay) == (rules.laps, rules.wet, relay)
        ]

    def to_csv(self) -> bytes:
        rows: list[Sequence[object]] = [HEADINGS]
        for own_id, name, seconds, laps, wet, relay, day in self.records():
            kinds = ["yes" if on else "no" for on in (wet, relay)]
            rows.append([name, clock(seconds), seconds, laps, *kinds, day, own_id, VERSION])
        return csv_bytes(rows)
