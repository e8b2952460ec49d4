"""Who a pupil can race as. They are animals, so no child is handed a skin colour or a gender."""

from typing import NamedTuple

ANIMALS = "Otter Heron Badger Wren Stoat Hare Vole Swift Newt Fox Owl Mole".split()
HATS = ("a cap", "a bobble hat", "a crown")


class Character(NamedTuple):
    animal: str
    hat: str = ""

    @property
    def name(self) -> str:
        return f"{self.animal} in {self.hat}" if self.hat else self.animal


CAST = tuple(Character(animal, hat) for hat in ("", *HATS) for animal in ANIMALS)
