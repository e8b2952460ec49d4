"""What the cox and the commentator say."""

from dicelab.games.rowing.race import Boat, Heat
from dicelab.games.rowing.rules import SPRINT_ZONE, metres
from dicelab.words.wording import listed

CALLS = ("Long and strong!", "Sit tall, and drive!", "Together, now!", "Push with the legs!")


def does(boat: Boat, verb: str) -> str:
    """As "Otter wins", or for two in a boat "Otter & Heron win"."""
    return f"{boat.name} {verb}{'' if boat.crew[1:] else 's'}"


def cox_call(heat: Heat, boat: Boat) -> str:
    """The call before this boat's next roll."""
    to_go = heat.rules.squares - boat.squares
    if not boat.strokes:
        return "Attention… go!"
    if heat.rules.is_crab(boat.strokes[-1].roll.total):
        return "Never mind the crab. Back in time!"
    if to_go <= SPRINT_ZONE:
        return f"{metres(to_go):,} m to go. Give it everything!"
    return CALLS[len(heat.strokes) % len(CALLS)]


def commentary(heat: Heat) -> str:
    """The state of the race, with gaps in metres."""
    first, second = sorted(heat.boats, key=lambda boat: -boat.squares)[:2]
    gap, past = metres(first.squares - second.squares), metres(first.squares - heat.rules.squares)
    where = f"{past:,} m past the line" if past else "right on the line"
    leaders = listed(boat.name for boat in heat.boats if boat.squares == first.squares)
    if heat.level:
        toss = "coin toss" if len(heat.level) == 2 else "draw"
        won = heat.winner and f"{does(heat.winner, 'win')} the {toss}!"
        return f"Photo finish! {leaders} are level, {where}. {won or f'A {toss} will settle it.'}"
    if heat.winner:
        return f"{does(first, 'win')} by {gap:,} m, {where}!"
    if past >= 0:
        return f"{leaders}: {where}! We finish the round, so the others can still catch up."
    if not heat.strokes:
        return f"The boats are at the start, with {-past:,} m to row."
    if gap:
        return f"{does(first, 'lead')} {second.name} by {gap:,} m, with {-past:,} m to go."
    return f"{leaders} are level, with {-past:,} m to go."
