"""Teach a lesson from the front, as a clicker and a finger would."""

from pathlib import Path

STAGE_MISFITS = (Path(__file__).parent / "browser" / "stage_misfits.js").read_text()
PAINTED = "new Promise((go) => requestAnimationFrame(() => requestAnimationFrame(() => go())))"
PROJECTORS = [(1024, 768), (1920, 1080)]

# What to press on a stage, to see it as it is after use.
USES = {
    "time try-it": ["+40 s Out of breath"] * 7 + ["−20 s Fast stretch"],
    "metres try-it": ["Roll for Otter", "Roll for Heron", "Kilometres"],
    "crab try-it": ["Blue 1, white 1: empty", "Blue 6, white 5: empty", "Fill the rest"],
    "crab roll-and-compare": ["Roll 1,000", "Exact chances", "Real dice"],
    "crab at-least-once": ["A crab"],
    "data try-it": ["Simulate a class", "Correct", "Paste or upload", "Tap", "15", "26"],
    "data build-the-chart": ["Finish it for me", "Hint"],
    "averages try-it": ["Move a square"],
    "averages your-own-race": ["Simulate a class", "Exact chances"],
    "averages squares-a-roll": ["Add made-up crews 1,000"],
    "push try-it": ["Blue 1, white 1: 2, Out of breath", "Hint", "Another hint", "Show me"],
    "push now-roll": ["Push 1", "Push 1,000"],
    "push change-the-chart": ["1 s more"],
    "risk try-it": ["Draw the groups"],
    "risk run-five-races-each": ["Simulate a class", "Exact chances", "Correct", "Tap"],
    "risk a-whole-class": ["Try classes 1,000"],
    "risk a-race-of-six": ["Race 1,000"],
    "teams try-it": ["1st", "2nd", "4th", "Hint"],
    "strategy try-it": ["Finish the race 1,000"],
    "invent try-it": ["Stroke chart", "Add a row", "Hill chart", "Play this game"],
    "invent play-your-game": ["Start the race", "Chances", "Roll", "Real dice", "Rules"],
    "practise": ["Hint", "Another hint", "Show me"],
    "before-you-go": ["Compare with a good answer"] * 2,
}


def stage_of(tab):
    return tab.page.evaluate("stages.now().name")


def click(tab, key="PageDown"):
    tab.page.keyboard.press(key)
    tab.settle()


def vote(tab, *counts):
    boxes = tab.page.locator(".stage.now .hands input").all()
    for box, count in zip(boxes, counts, strict=False):
        box.fill(str(count))
        tab.settle()


def _use(tab, lesson, stage):
    """Stops at each state that it has put the stage in."""
    here = tab.page.locator(".stage.now")
    if here.locator(".hands input").count():
        vote(tab, *((9, 17, 4, 1, 0) if stage == "predict" else (20, 6, 3, 1, 1)))
        yield
    elif stage == "predict":
        here.locator(".options button").first.click()
        yield
    for name in USES.get(f"{lesson} {stage}") or USES.get(stage, []):
        if (button := here.get_by_role("button", name=name, exact=True)).count():
            button.first.click()
            yield


def every_state(tab, lesson):
    """Goes from the first stage to the last, and stops at each state, with its stage's name."""
    seen = set()
    while True:
        stage, is_over = stage_of(tab), tab.page.locator(".bar .onward[aria-disabled=true]").count()
        steps = [[None], () if stage in seen else _use(tab, lesson, stage)]
        for _ in (each for some in steps for each in some):
            tab.settle()
            tab.page.evaluate(PAINTED)
            yield stage
        if stage == "whiteboard-quiz" and not tab.page.locator(".letters .good").count():
            for place in range(tab.page.locator(".letters button").count()):
                tab.page.locator(f'.stage.now [data-do="tap {place}"]').click()
                tab.settle()
                tab.page.evaluate(PAINTED)
                yield stage
        if is_over:
            return
        seen.add(stage)
        tab.page.evaluate("document.activeElement.blur()")
        click(tab)
