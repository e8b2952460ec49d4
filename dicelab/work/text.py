"""Work as text: dicelabwork2.<compressed JSON>. A file, a form and a notebook all hold this."""

import json
import re
import zlib
from base64 import b64decode, b64encode
from dataclasses import replace

from dicelab.classroom.class_list import LONGEST_NAME
from dicelab.games import game_of, read_rules
from dicelab.questions.checking import readable
from dicelab.questions.kinds import LEVELS
from dicelab.questions.stored import DAMAGE, can_draw, chart_from, within
from dicelab.words.rebuilding import rebuild
from dicelab.words.slip import Slip
from dicelab.words.storable import storable_json
from dicelab.work.record import LONGEST_EXPLANATION, LONGEST_SET, MOST_TRIES, Work

VERSION = 2
LARGEST_WORK = 1_000_000  # bytes of JSON
LAST_MOMENT = 253_402_000_000_000  # in the year 9999
# Plain base64, as forms and word processors change the - and _ of the other kind.
WRITTEN = re.compile(r"(?i:dicelabwork)(\d{1,4})\.([A-Za-z0-9+/=\s>]*)")  # An email quotes with >.
TOO_BIG = f"over the limit of {LARGEST_WORK // 10**6} MB"


def write_work(work: Work) -> str:
    plain = storable_json(work).encode()
    if len(plain) > LARGEST_WORK:
        raise Slip(
            f"Your work is {TOO_BIG}, so your latest changes are not kept. If it has thousands of "
            "results, press Save CSV and then Clear. If not, press Start afresh."
        )
    return f"dicelabwork{VERSION}.{b64encode(zlib.compress(plain)).decode()}."


def file_name(work: Work) -> str:
    number = work.sheet.number if work.sheet else ""
    return (
        "-".join(re.findall(r"[^\W_]+", f"{work.lesson} {number} {work.name}"))[:80]
        + ".dicelab.txt"
    )


def work_file(work: Work) -> tuple[str, bytes]:
    """Its name and contents. The first lines are for anyone who opens it."""
    about = (
        f"dicelab work: {work.title}" + f", by {work.name}" * bool(work.name),
        "Pupils: open the lesson, and press Open my work.",
        "Teachers: use Collect work, on the page for teachers.",
    )
    text = "\n".join([*(WRITTEN.sub("", line) for line in about), "", write_work(work), ""])
    return file_name(work), text.encode(errors="replace")


def works_in(text: str) -> list[str]:
    """Each piece of work in some text, however it was wrapped and whatever was typed round it."""
    return [found[0] for found in WRITTEN.finditer(text)]


def read_work(text: str) -> Work:
    """The work, with every part checked, so that it can be shown and marked."""
    if not (found := WRITTEN.search(text)):
        raise Slip("There is no dicelab work in it. Use the file from Hand in or Save my work.")
    if int(found[1]) > VERSION:
        raise Slip("It is from a newer dicelab. Update dicelab to open it.")
    letters = re.sub(r"[\s>]", "", found[2]).partition("=")[0]
    letters = letters[:-1] if len(letters) % 4 == 1 else letters
    try:
        unzip = zlib.decompressobj()
        plain = unzip.decompress(b64decode(letters + "=="), LARGEST_WORK + 1)
        if unzip.eof and len(plain) <= LARGEST_WORK:
            return _checked(rebuild(Work, json.loads(plain)))
    except (*DAMAGE, zlib.error):
        raise Slip("It is damaged, or has been changed. It needs to be saved again.") from None
    if len(plain) > LARGEST_WORK:
        raise Slip(f"It is {TOO_BIG}, so dicelab did not write it. It needs to be saved again.")
    raise Slip("It is cut short, perhaps by a form's limit. The whole file or text is needed.")


def _checked(work: Work) -> Work:
    work.name = " ".join(work.name.split())[:LONGEST_NAME]
    if work.explanation:
        work.explanation.words = work.explanation.words[:LONGEST_EXPLANATION]
    sound = [
        re.fullmatch(r"[\w-]{1,60}", work.lesson),
        within(work.changed, 0, LAST_MOMENT),
        not work.rules or read_rules(work.rules),
        not work.guess or {work.guess.chosen, work.guess.right} <= set(work.guess.options),
        *(task.level in LEVELS and within(task.length, 1, 10 * LONGEST_SET) for task in work.tasks),
    ]
    for _, asked in work.questions():
        question = readable(asked.question)
        asked.question = question if can_draw(question.sketch) else replace(question, sketch=())
        sound += [len(asked.tries) <= MOST_TRIES, within(asked.hints, 0, len(question.hints))]
        asked.verdicts
    if sheet := work.sheet:
        extra = [each for each in (sheet.example, sheet.explain) if each]
        sound += [len(work.tasks) == 1, *(can_draw(readable(each).sketch) for each in extra)]
        sound += [chart_from(chart) for charts in sheet.charts for chart in charts]
    sound += [within(check.hints, 0, 9) for check in work.checks.values()]
    if work.results:
        game = game_of(read_rules(work.results.rules))
        for value, plan in {result[:2] for result in work.results.results}:
            sound.append(within(value, 1, 10**5) and (plan is None or plan in game.plans))
    if not all(sound):
        raise ValueError
    return work
