"""State that people change on the page. Each field holds a value of its own type."""

from collections.abc import Callable, Iterable, Mapping
from typing import Generic, TypeVar

from dicelab.words.slip import Slip

Value = TypeVar("Value")


class Box:
    """A text box with a `name`, like Box("Your guess"). Its `value` is what has been typed."""

    def __init__(self, name: str, value: str = "") -> None:
        self.name, self.value = name, str(value)

    def _take(self, text: str) -> None:
        self.value = text


class BoundBox(Box):
    """A box whose text is an attribute of a pupil's work. `used` is called once it has some."""

    def __init__(
        self, name: str, holder: object, attribute: str, used: Callable[[], None] = lambda: None
    ) -> None:
        self.name, self.holder, self.attribute, self.used = name, holder, attribute, used

    @property
    def value(self) -> str:
        return getattr(self.holder, self.attribute)

    @value.setter
    def value(self, text: str) -> None:
        setattr(self.holder, self.attribute, text)
        if text:
            self.used()


class Menu(Generic[Value]):
    """A choice with a `name`, and `labels` for its values. By default, `value` is the first."""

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
    """A slider over some `values`, like Slider("Dice", range(1, 7), 2), which starts at 2."""

    def __init__(self, name: str, values: range, value: int | None = None) -> None:
        if not isinstance(values, range) or not 0 < len(values) <= 10_000 or values.step < 0:
            raise Slip('Give a slider a rising range of up to 10,000: Slider("Dice", range(1, 7)).')
        if value is not None and value not in values:
            raise Slip(f"This slider goes from {values[0]} to {values[-1]}, and not to {value}.")
        super().__init__(name, values, value)
        self.values = values


class Switch:
    """A button with a `label`, which stays down while it is `on`: Switch("Exact chances")."""

    def __init__(self, label: str, on: bool = False) -> None:
        self.label, self.on = label, bool(on)

    def __str__(self) -> str:
        return self.label


Field = Box | Menu
