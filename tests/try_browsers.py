"""Try a built site in WebKit and Firefox, through Selenium. docs/site.md says how to run it."""

import sys
from pathlib import Path
from shutil import which
from time import sleep

from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver.support.wait import WebDriverWait
from servers import Host
from tab import MAIN_ACTIONS, READY, UNDER_MORE

FIXTURES = Path(__file__).resolve().parent / "fixtures"
FIND = r"""return [...document.querySelectorAll(arguments[0])].find((each) =>
  (each.ariaLabel ?? each.innerText).replace(/\s+/g, " ").trim() === arguments[1])"""
SAYS = r'return document.body.innerText.replace(/\s+/g, " ").includes(arguments[0])'
# A driver cannot answer a browser's own boxes for saving and choosing files.
CATCH_SAVES = """window.saved = null;
  URL.createObjectURL = (blob) => ((window.saved = blob), "javascript:void 0")"""
CHOOSE = """const [label, text] = arguments, chosen = new DataTransfer();
  chosen.items.add(new File([text ?? window.saved], "chosen"));
  const input = [...document.querySelectorAll("label.upload")]
    .find((each) => each.textContent.includes(label)).querySelector("input");
  input.files = chosen.files;
  input.dispatchEvent(new Event("change", { bubbles: true }))"""
FOLLOW = """window.oldBody = document.body;
  const link = Object.assign(document.createElement("a"), { href: arguments[0] });
  document.body.appendChild(link).click()"""
# Only a page that followed in the same window, with the same Python, knows of the old one.
HAS_FOLLOWED = "window.oldBody && document.body !== oldBody && document.querySelector('#cells')"


def webkit():
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(which("WebKitWebDriver")))


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = which("firefox-esr") or which("firefox")
    return webdriver.Firefox(options, webdriver.FirefoxService(which("geckodriver")))


class Visit:
    def __init__(self, driver, host):
        self.driver, self.host, self.run = driver, host, driver.execute_script

    def until(self, script, *given):
        wait = WebDriverWait(self.driver, 90, 0.1, [WebDriverException])
        return wait.until(lambda _: self.run(script, *given), f"{script} {given}")

    def says(self, words):
        self.until(SAYS, words)

    def open(self, name):
        sleep(1)  # as a person would, after their last press
        self.driver.get(self.host.page(name))
        self.until(f"return {READY}")

    def follow(self, name):
        self.run(FOLLOW, f"{name}.html")
        self.until(f"return {HAS_FOLLOWED} && {READY}")

    def press(self, *names):
        for name in names:
            if name in (*UNDER_MORE, "Save xlsx"):
                self.run("document.querySelectorAll('.more').forEach((it) => (it.open = true))")
            self.run("arguments[0].click()", self.until(FIND, "button", name))
            self.until("return !document.querySelector('.dl[aria-busy=true]')")

    def save(self, name, start):
        self.run(CATCH_SAVES)
        self.press(name)
        assert start in self.until("return window.saved?.slice(0, 200).text()").lower(), name


def every_page(visit):
    visit.open("time")
    visit.press("Menu", "Show the whole page")
    for name, (presses, outcome) in MAIN_ACTIONS.items():
        visit.follow(name)
        visit.press(*presses)
        visit.says(outcome)


def printing_and_marking(visit):
    visit.follow("teacher")
    visit.run(CHOOSE, "Upload homework.json", (FIXTURES / "homework-1.json").read_text())
    visit.until(FIND, "button", "Tick paper")
    visit.run(CHOOSE, "Add a spreadsheet", (FIXTURES / "answers.csv").read_text())
    visit.press("Mark these")
    visit.save("report.pdf", "%pdf")


def kept_work_and_handing_in(visit):
    visit.open("time")
    visit.says("30:00 + 40 s = 30:40")
    visit.press("29:80", "Hand in")
    visit.save("Hand in", "dicelab")
    visit.follow("teacher")
    visit.run(CHOOSE, "Choose files", None)
    visit.says("You have 1 hand-in.")


def the_record_board(visit):
    visit.follow("cross-country")
    visit.run(CHOOSE, "Upload CSV", "name,time\nOtter,29:50")
    visit.press("Add these", "Names")
    visit.open("cross-country")
    visit.until(FIND, "button", "Remove 29:50")


def offline(visit):
    visit.open("start")
    visit.says("works with no connection")
    visit.host.stop()
    visit.open("risk")
    visit.save("Save xlsx", "pk")


def main(site, *names):
    failures = 0
    for start in (each for each in (webkit, firefox) if each.__name__ in names or not names):
        with start() as driver, Host(site) as host:
            driver.set_window_size(1100, 900)
            print(start.__name__, driver.capabilities["browserVersion"])
            visit = Visit(driver, host)
            steps = every_page, printing_and_marking, kept_work_and_handing_in, the_record_board
            for step in (*steps, offline):
                try:
                    step(visit)
                    print(f"  {step.__name__}: works", flush=True)
                except (AssertionError, WebDriverException) as error:
                    failures += 1
                    driver.save_screenshot(picture := f"{start.__name__}-{step.__name__}.png")
                    print(f"  {step.__name__}: FAILED, see {picture}. {error}", flush=True)
    return failures


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
