"""What a teacher's link asks for: push.ipynb?level=support&length=4, or homework.ipynb?set=CODE."""

import os
import re
from typing import NamedTuple
from urllib.parse import SplitResult, parse_qsl, urlencode, urlsplit

from dicelab.questions.kinds import LEVELS
from dicelab.words.reading import parse_whole
from dicelab.words.slip import Slip, quote
from dicelab.words.wording import listed
from dicelab.work.record import LONGEST_SET

GIT_HOSTS = ("github.com", "gitlab.com", "bitbucket.org", "codeberg.org")
ON_A_SERVER = re.compile("/(hub|user|voila)/", re.IGNORECASE)


class Wanted(NamedTuple):
    """With no `level` or `length`, the pupil chooses. `slip` says what could not be read."""

    level: str = ""
    length: int = 0
    slip: str = ""
    code: str = ""

    @property
    def query(self) -> str:
        given = {"level": self.level, "length": self.length, "set": self.code}
        return urlencode({name: value for name, value in given.items() if value})


def read_link(query: str) -> Wanted:
    given = {name.lower(): value.strip() for name, value in parse_qsl(query.lstrip("?"))}
    level, length, slips = given.get("level", "").lower(), 0, []
    if level and level not in LEVELS:
        slips.append(f"The link's level must be {listed(LEVELS, 'or')}, not {quote(level)}.")
        level = ""
    try:
        if "length" in given:
            length = parse_whole(given["length"], "The link's length", 1, LONGEST_SET)
    except Slip as slip:
        slips.append(str(slip))
    return Wanted(level, length, " ".join(slips), given.get("set", "")[:400])


def pupils_link() -> str:
    """A link to this same site, or one that would start this same Binder. Elsewhere, ""."""
    if site := os.environ.get("DICELAB_SITE"):
        return site
    host, request = (os.environ.get(f"BINDER_{name}") for name in ("LAUNCH_HOST", "REQUEST"))
    page = urlencode({"urlpath": "voila/render/lessons/start.ipynb"})
    return f"{host.rstrip('/')}/{request.lstrip('/')}?{page}" if host and request else ""


def is_binder(host: str) -> bool:
    return f".{host}".endswith(".mybinder.org")


def is_git_host(host: str) -> bool:
    return host.removeprefix("www.") in GIT_HOSTS


def site_folder(address: SplitResult) -> str:
    """The site's own address, from that or one of its pages'. For anything else, ""."""
    found = re.fullmatch(r"(.*/)(?:[^/]+\.html)?", address.path or "/")
    host = address.hostname or ""
    if not found or is_binder(host) or is_git_host(host) or ON_A_SERVER.search(address.path):
        return ""
    return f"{address.scheme}://{address.netloc}{found[1]}"


def homework_link(link: str, code: str) -> str:
    """Any link to one of dicelab's pages, turned into one that opens this homework."""
    try:
        address = urlsplit(link.strip())
        host = address.hostname or ""
    except ValueError:
        address, host = urlsplit(""), ""
    asked = dict(parse_qsl(address.query))
    inside = asked.get("urlpath", address.path)
    folder = re.fullmatch(r"([^?]*/)[^/?]+\.ipynb(\?.*)?", inside)
    site = site_folder(address)
    if address.scheme not in ("http", "https") or not (folder or site) or address.username:
        raise Slip("Paste a whole link to one of dicelab's pages. It has .ipynb or .html in it.")
    if host in ("localhost", "127.0.0.1", "::1"):
        raise Slip("That link works only on this computer. Paste one that pupils can open.")
    if not folder:
        return f"{site}homework.html?{Wanted(code=code).query}"
    page = f"{folder[1]}homework.ipynb?{Wanted(code=code).query}"
    if "urlpath" in asked:
        asked.pop("token", None)
        return address._replace(query=urlencode(asked | {"urlpath": page}), fragment="").geturl()
    if "binder" in host.lower():
        raise Slip("That address is for one visit to Binder. Paste the link that starts it.")
    # A hub's own address names its teacher, whose server pupils cannot open.
    page = re.sub(r"/user/[^/]+/", "/hub/user-redirect/", page, count=1)
    return f"{address.scheme}://{address.netloc}{page}"
