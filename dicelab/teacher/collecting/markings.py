"""A teacher's marking among a pile of hand-ins. It stands for the hand-ins that it has marked."""

from collections.abc import Sequence

from dicelab.classroom.names import same_name
from dicelab.teacher.collecting.pile import Arrival
from dicelab.words.wording import counted
from dicelab.work.record import Work


def still_standing(arrivals: Sequence[Arrival]) -> list[Arrival]:
    """Less any marking that has been done again, and any hand-in that a marking has seen."""
    newest: dict[tuple[str, str], int] = {}
    seen: dict[str, int] = {}
    for _, work, _ in arrivals:
        if work.sheet and work.sheet.is_marked:
            whose = work.title, same_name(work.name)
            newest[whose] = max(newest.get(whose, 0), work.sheet.marked_at)
            for own_id, changed in [(work.id, work.changed), *work.sheet.passed_over]:
                seen[own_id] = max(seen.get(own_id, 0), changed)
    markings = [it.work for it in arrivals if it.work.sheet and it.work.sheet.is_marked]
    latest = {it.id: it.sheet.marked_at for it in sorted(markings, key=_marked_at) if it.sheet}

    def stands(work: Work) -> bool:
        if not (work.sheet and work.sheet.is_marked):
            return work.changed > seen.get(work.id, -1)
        # A hand-in may since have been given to another pupil, so its id is looked up too.
        return work.sheet.marked_at >= max(
            newest[work.title, same_name(work.name)], latest[work.id]
        )

    return [arrival for arrival in arrivals if stands(arrival.work)]


def _marked_at(work: Work) -> int:
    return work.sheet.marked_at if work.sheet else 0


def earlier_goes(work: Work) -> str:
    """A pupil who starts afresh after hearing the replies gets new first tries."""
    if not (goes := work.sheet and work.sheet.earlier_goes):
        return ""
    return f"It was begun afresh on that computer after {counted(goes, 'go', 'goes')} with replies."
