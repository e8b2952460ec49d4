"""An answer for every kind of question, worked out from its words and its sketch alone.

A proof takes (text, sketch), and the rules too if its kind does. It gives a number (times are in
seconds) or a choice; a list of those for boxes; letters for an order; or a set of sets of places.
Where the words do not hold the choices, it gives a function that picks one from them.
"""

from importlib import import_module
from inspect import signature
from pathlib import Path

from sums import value

from proofs.reading import PROOFS

for path in Path(__file__).parent.glob("of_*.py"):
    import_module(f"proofs.{path.stem}")


def proved(topic, kind, question, rules):
    proof = PROOFS[topic][kind]
    found = proof(*(question.wording, question.sketch, rules)[: len(signature(proof).parameters)])
    return found(question.choices) if callable(found) else found


def stated(question):
    """dicelab's own answer, in the form that a proof gives."""
    parts = question.answer.split("; ")
    if question.unit == "fill-in":
        return [part if part[0].isalpha() else value(part) for part in parts]
    if question.unit == "list":
        return {tuple(map(int, part.split())) for part in parts}
    return question.answer if question.unit in ("choice", "order") else value(question.answer)
