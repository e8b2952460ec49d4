"""State that people change on the page. Each field holds a value of its own type."""

from collections.abc import Iterable, Mapping
from typing import Generic, TypeVar

from dicelab.words.slip import Slip

Value = TypeVar("Value")


class Box:
    """Box("Your guess"): a text box. Its `value` is what has been typed."""

    def __init__(self, name: str, value: str = "") -> None:
        self.name, self.value = name, str(value)

    def _take(self, text: str) -> None:
        self.value = text


class Menu(Generic[Value]):
    """One of several values, each with a label. It starts on `value`, or else on the first."""

    def __init__(
        self, name: str, options: Mapping[Value, str] | Iterable[Value], value: Value | None = None
    ) -> None:
        self.name = name
        self.labels: Mapping[Value, str] = (
            options if isinstance(options, Mapping) else {each: str(each) for each in options}
        )
        self.value = next((each for each in self.labels if each == value), next(iter(self.labels)))

    def _take(self, text: str) -> None:
        self.value = next((each for each in self.labels if str(each) == text), self.value)

    def __str__(self) -> str:
        return self.name


class Slider(Menu[int]):
    """Slider("Dice", range(1, 7), 2): its `value` is one of the range, and starts at 2."""

    def __init__(self, name: str, values: range, value: int | None = None) -> None:
        if not isinstance(values, range) or not 0 < len(values) <= 10_000 or values.step < 0:
            raise Slip('Give a slider a rising range of up to 10,000: Slider("Dice", range(1, 7)).')
        super().__init__(name, values, value)
        self.values = values


class Switch:
    """Switch("Exact chances"): a button that stays down. `on` says whether it is."""

    def __init__(self, label: str, on: bool = False) -> None:
        self.label, self.on = label, bool(on)

    def __str__(self) -> str:
        return self.label


Field = Box | Menu
