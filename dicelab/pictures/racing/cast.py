"""Who a pupil can race as. They are animals, so no child is handed a skin colour or a gender."""

from typing import NamedTuple

from dicelab.pictures.racing.animals import BY_NAME
from dicelab.pictures.racing.hats import WORN


class Character(NamedTuple):
    animal: str
    hat: str = ""

    @property
    def name(self) -> str:
        return f"{self.animal} in {self.hat}" if self.hat else self.animal


CAST = tuple(Character(animal, hat) for hat in ("", *WORN) for animal in BY_NAME)
