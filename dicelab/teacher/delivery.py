"""Putting a set of files in a teacher's folder."""

from pathlib import Path

from dicelab.printing.output import Output, write_all
from dicelab.teacher.typed_in import sparing
from dicelab.words.wording import listed


def deliver(output: Output, out: Path, force: bool) -> list[str]:
    """Write the files, sparing any that were typed in, and give what there is to tell."""
    output = sparing(output, out) if force else output
    write_all(output.files, out, force)
    return [f"Wrote {listed(output.files)} in {out}.", *output.notices]
