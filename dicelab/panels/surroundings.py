"""What a code-free page knows, and a lesson's own work does not."""

from contextlib import suppress
from dataclasses import dataclass, field

from dicelab.words.slip import Slip
from dicelab.work.record import Work
from dicelab.work.text import read_work


@dataclass
class Surroundings:
    class_name: str = ""  # One pupil on their own has none.
    names: list[str] = field(default_factory=list)  # of those in the class who are here
    nearby: list[str] = field(default_factory=list)  # their work on other pages, as text
    is_arriving: bool = False  # The page has only just opened.
    is_sent_to_race: bool = False  # by a lesson's link
    is_back_from_race: bool = False

    def works(self) -> list[Work]:
        """Any that cannot be opened is for its own page to explain."""
        works = []
        for text in self.nearby:
            with suppress(Slip):
                works.append(read_work(text))
        return works
