"""One browser tab on a dicelab page."""

import json
from pathlib import Path
from urllib.parse import urlsplit

from axe_playwright_python.sync_playwright import Axe

# On the site, a panel is first an inert still.
READY = "!document.querySelector('.output.panel:not(:has(.dl:not([inert])))')"
HAS_ARRIVED = "window.oldBody !== document.body && document.readyState === 'complete'"

# What to press on each page, and what the page then says.
MAIN_ACTIONS = {
    "time": (["+40 s Out of breath"], "30:00 + 40 s = 30:40"),
    "metres": (["Roll for Otter"], "Otter rolls"),
    "push": (["Push 1,000"], "The mean is now"),
    "teams": (["1st", "2nd", "4th"], "1, 2 and 4 scores 7"),
    "crab": (["Blue 1, white 1: empty", "Roll 1,000"], "1,000 rolls"),
    "data": (["Simulate a class", "Finish it for me"], "What is the"),
    "averages": (["Move a square", "Add made-up crews 1,000"], "1,000 of these crews are made up"),
    "risk": (["Draw the groups", "Simulate a class", "Exact chances"], "150 results"),
    "strategy": (["Finish the race 1,000"], "in 1,000 of each"),
    "invent": (["Play this game", "Start the race"], "The draw:"),
    "cross-country": (["Start the race", "Chances", "Play a round"], "push or steady?"),
    "rowing": (
        ["Heats and final", "Start the race", "Row a round", "Real dice"],
        "Heat 1 · Round 1",
    ),
    "odds": (["Simulate 1,000"], "1,000 simulated trials"),
    "homework": (["Open"], "Type the code that your teacher gave you."),
    "teacher": (["Make worksheets", "Push or steady?"], "ready below"),
}

UNDER_MORE = {"Play a round", "Play to the end", "Finish this heat", "Sound", "Faster"}

SCREENS = [(1366, 768), (820, 1180), (390, 844), (1024, 768)]
WCAG = {
    "runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"],
    "resultTypes": ["violations"],
}
MISFITS = (Path(__file__).parent / "browser" / "misfits.js").read_text()
OVERHEAR = """{
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (data) {
    if (data.text) overheard(data.text); // The rest is for the worker, and never reaches Python.
    postMessage.call(this, data);
  };
}"""
PREFER = "try { localStorage['dicelab classes/'] ??= JSON.stringify(%s); } catch {}"


def preferences(for_class, whole_page):
    stored = json.loads((Path(__file__).parent / "fixtures" / "classes-1.json").read_text())
    own = {**stored["classes"][-1], "lessons": {}}
    classes = [{**own, "id": "first", "name": "My class"}, own]
    chosen = "first" if for_class else "own"
    return stored | {"classes": classes, "chosen": chosen, "isWhole": whole_page}


def check_access(page):
    page.mouse.move(0, 0)
    violations = Axe().run(page, options=WCAG).response["violations"]
    assert [(each["id"], each["nodes"][0]["html"]) for each in violations] == []


def check_page(page, smallest=0):
    check_access(page)
    for width, height in (each for each in SCREENS if each[0] >= smallest):
        page.set_viewport_size({"width": width, "height": height})
        misfits = page.evaluate(MISFITS)
        assert misfits == [], f"at {width} wide: {misfits}"


class Tab:
    """Unless it is told otherwise, it is one pupil's, and shows the whole page."""

    def __init__(self, browser=None, context=None, for_class=False, whole_page=True, **options):
        screen = {"viewport": {"width": 1024, "height": 768}}
        self.context = context or browser.new_context(**screen | options)
        if not context:
            # A class, in stages, is how `dicelab present` starts. The site must be asked.
            where = "if (location.pathname.endsWith('.html')) " * (for_class and not whole_page)
            wanted = json.dumps(preferences(for_class, whole_page))
            self.context.add_init_script(where + PREFER % wanted)
        self.page, self.faults = self.context.new_page(), []
        self.page.set_default_timeout(60_000)
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("request", self._requested)
        self.page.on("websocket", self._requested)

    def _requested(self, request):
        if urlsplit(request.url).hostname not in (None, "127.0.0.1"):
            self.faults.append(f"Another host: {request.url}")

    def overhear(self):
        """A list that grows with all that the page sends to Python, wherever that is."""
        sent = []
        self.page.on("websocket", lambda it: it.on("framesent", lambda it: sent.append(str(it))))
        self.page.expose_function("overheard", lambda text: sent.append(str(text)))
        self.page.add_init_script(OVERHEAR)
        return sent

    def open(self, address):
        self.page.goto(address)
        return self.ready()

    def travel(self, press):
        """To another page, or this one afresh. On the site, the window stays the same."""
        self.page.evaluate("window.oldBody = document.body")
        press()
        self.page.wait_for_function(HAS_ARRIVED)
        return self.ready()

    def ready(self):
        self.page.wait_for_load_state()
        self.page.wait_for_function(READY)
        return self

    def settle(self):
        self.page.wait_for_function("!document.querySelector('.dl[aria-busy=true]')")

    def outlast_double_click(self):
        """A press that came sooner would count as the second half of one."""
        self.page.wait_for_timeout(800)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True).first

    def press(self, *names):
        for name in names:
            if name in UNDER_MORE:
                self.page.locator(".within-reach > .more > summary").first.click()
            self.button(name).click()
            self.settle()
        return self

    def for_teachers(self, label):
        """One of a race's boxes that are kept out of a child's sight."""
        for summary in self.page.locator(".within-reach summary").all():
            summary.click()
        return self.page.get_by_label(label)

    def go(self, part):
        self.page.locator(".strip").get_by_role("link", name=part).click()
        return self

    def in_jupyterlab(self, panels=1):
        """Waits for this many live panels, and for the kernel to rest."""
        self.page.locator(".dl-holder .dl").nth(panels - 1).wait_for(state="attached")
        self.page.locator(".jp-Notebook-ExecutionIndicator[data-status=idle]:visible").wait_for()
        return self

    def scroll_to(self, wanted):
        """JupyterLab hides the cells that are out of sight, so anything must be looked for."""
        notebook = self.page.locator(".jp-NotebookPanel .jp-WindowedPanel-outer").last
        for top in list(range(0, 15000, 500)) * 5:
            if wanted.is_visible():
                wanted.evaluate("(it) => it.scrollIntoView({ block: 'center' })")
                return wanted
            notebook.evaluate("(e, top) => e.scrollTo(0, top)", top)
            self.page.wait_for_timeout(150)
        raise AssertionError(f"There is no {wanted}.")

    def says(self, text):
        return self.page.get_by_text(text).first

    @property
    def kept(self):
        return self.page.locator("textarea.copy").input_value()

    @property
    def kernel_id(self):
        return self.page.evaluate(
            "JSON.parse(document.getElementById('jupyter-config-data').text).kernelId"
        )

    def close(self):
        self.page.goto("about:blank")  # Leaving the page gives its kernel back.
        self.context.close()
