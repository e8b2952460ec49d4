"""Finding a repository, and its branch or tag, in a pasted address. No host is asked."""

import re
from dataclasses import dataclass, field
from typing import Literal
from urllib.parse import SplitResult, parse_qs, unquote

from dicelab.hosting.addresses import web_address
from dicelab.words.slip import Slip, quote
from dicelab.words.wording import listed
from dicelab.work.link import GIT_HOSTS, is_binder

RefType = Literal["branch", "tag", "commit"]

OTHER_NAMES = {
    "github.dev": "github.com",
    "ssh.github.com": "github.com",
    "altssh.gitlab.com": "gitlab.com",
    **{f"www.{host}": host for host in GIT_HOSTS},
}
# Published copies, a host's lists of people, its editor, and the pages of a hub.
NO_REPOSITORY = re.compile(
    r"^[^/]+\.(github\.io|gitlab\.io|githubusercontent\.com)(/|$)"
    r"|^git(hub|lab)\.com/(orgs|groups|users)/|^[^/]+/-/|/hub/(home|login)$|/user/[^/]+/lab(/|$)"
)
# What each host adds to a repository's address when it shows a branch, tag or commit.
REF_PAGES = re.compile(
    r"(?P<release>releases/tag|tags|releases)/(?P<tag>(?!latest$|new$).+)"
    r"|(?P<page>tree|blob|raw|blame|edit|src|commits?)/((?P<kind>branch|tag|commit)/)?(?P<rest>.+)"
    r"|archive/(?P<archive>[^/]+|refs/.+)\.(zip|tar\.gz)"
)
OTHER_PAGES = (
    "tree|blob|raw|blame|edit|src|commits?|releases|tags|archive|branches|issues|pulls?|"
    "merge_requests|wiki|actions|settings|compare|activity"
)
# A branch's name runs on into a path, and these names show where the path can begin.
TOP_LEVEL = (
    *(".ci", "benchmarks", "binder", "dicelab", "docs", "lessons", "tests"),
    *("LICENSE", "README.md", "pyproject.toml", "run.py"),
)
USUAL_BRANCHES = ("main", "master")
COMMIT = re.compile("[0-9a-f]{40}")


@dataclass
class Repository:
    host: str
    path: str
    address: str  # to clone from
    ref: str | None = None  # None for the main branch
    kind: RefType | None = None  # None when nothing shows which the ref is
    notes: list[str] = field(default_factory=list)


def read_repository(given: str, ref: str | None) -> Repository:
    """`ref`, when it is given, wins over one in the address."""
    parts = web_address(_without_ssh(given), "repository")
    host = OTHER_NAMES.get(parts.netloc, parts.netloc)
    if is_binder(host) or NO_REPOSITORY.search(host + parts.path):
        raise Slip(f"{quote(given)} is not a repository. Give the address of its front page.")
    path, page = _split_page(host, parts.path.strip("/"))
    needed = 2 if host in GIT_HOSTS else 1
    if not path or path.count("/") + 1 < needed or not re.search("[.:]", host):
        raise Slip(f"{quote(given)} names no repository. Give its whole web address.")
    address = f"{'https' if host in GIT_HOSTS else parts.scheme}://{host}/{path}"
    found = Repository(host, path.removesuffix(".git"), address)
    if ref and ref.strip():
        found.ref, found.kind = _name_and_kind(ref.strip(), None)
    else:
        _read_ref(found, page, parts)
    if found.ref and found.ref.startswith("origin/"):
        found.notes.append(
            "Leave “origin/” out of --ref, unless the branch has it on the host too."
        )
    if page or parts.query or (host not in GIT_HOSTS and not path.endswith(".git")):
        version = f"“{found.ref}”" if found.ref else "its main branch"
        found.notes.insert(0, f"I took the repository to be {address}, at {version}.")
    return found


def _without_ssh(given: str) -> str:
    """Pupils have no keys, so they need the web's form. An ssh port is not the web's port."""
    address = given.strip().removeprefix("git clone ").removeprefix("git+")
    ssh = re.fullmatch(r"(?:ssh|git)://(?:[\w.-]+@)?([\w.-]+)(?::\d+(?=/))?[:/](.*)", address)
    scp = re.fullmatch(r"[\w.-]+@([\w.-]+):(.*)", address)
    bare = re.fullmatch(r"([\w-]+\.[\w.-]+):(?!\d+(?:/|$))([^@]*)", address)
    found = ssh or scp or bare
    return f"https://{found[1]}/{found[2]}" if found else address


def _split_page(host: str, path: str) -> tuple[str, str]:
    """The repository's own path, and the page within it."""
    if host in GIT_HOSTS and host != "gitlab.com":
        shapes = ["([^/]+/[^/]+)/(.*)"]
    elif path.endswith(".git"):
        shapes = []
    else:  # GitLab nests its groups, and any school's host may have a prefix.
        shapes = [
            "(.+?)/-(?:/|$)(.*)",
            r"(.+?\.git)/(.*)",
            f"(.+?/.+?)/((?:{OTHER_PAGES})(?:/.*)?)",
            "([^/]+)/((?:tree|blob)/.+)",
        ]
    for shape in shapes:
        if found := re.fullmatch(shape, path):
            return found[1], found[2]
    return path, ""


def _read_ref(found: Repository, page: str, parts: SplitResult) -> None:
    shown = REF_PAGES.fullmatch(page)
    if not shown:
        if page.startswith("archive/") or {"at", "ref", "version"} & set(parse_qs(parts.query)):
            raise Slip("I cannot tell which branch that address shows. Add --ref and its name.")
        return
    kind: str | None
    if shown["tag"]:
        if shown["release"] == "releases" and "/" in shown["tag"]:
            raise Slip("I cannot tell which tag that address shows. Add --ref and its name.")
        name, kind = unquote(shown["tag"]), "tag"
    elif shown["archive"]:
        name, kind = unquote(shown["archive"]), None
    elif shown["page"] == "commit" or (shown["page"], shown["kind"]) == ("src", "commit"):
        name, kind = shown["rest"].partition("/")[0], "commit"
    else:
        # Only Gitea puts the kind first. Elsewhere that word is the start of a branch's name.
        gitea = shown["kind"] and shown["page"] in ("src", "commits", "raw")
        rest = shown["rest"] if gitea else page.partition("/")[2]
        name = _ref_before_path(rest, shown["page"] in ("blob", "raw", "blame", "edit"))
        kind = shown["kind"] if gitea else parse_qs(parts.query).get("ref_type", [None])[0]
        inside = unquote(rest).removeprefix(name).strip("/")
        if inside and inside.partition("/")[0] not in TOP_LEVEL:
            found.notes.append(
                f"I left out “{inside}”. The links need the lessons folder to be at the top of "
                "the repository."
            )
    found.ref, found.kind = _name_and_kind(name, kind)


def _ref_before_path(rest: str, ends_in_file: bool) -> str:
    """In `year7/autumn/lessons`, only the host knows for sure where the branch's name ends."""
    steps = [unquote(step) for step in rest.split("/")]
    first = 3 if steps[0] == "refs" and len(steps) > 2 else 1
    last = steps[first - 1]
    if last in (*USUAL_BRANCHES, "HEAD") or COMMIT.fullmatch(last) or "/" in last:
        return "/".join(steps[:first])
    ends_in_file = ends_in_file or steps[-1].endswith((".ipynb", ".md", ".py", ".toml"))
    ends = range(first, max(first, len(steps) - ends_in_file) + 1)
    likely = [end for end in ends if end == len(steps) or steps[end] in TOP_LEVEL]
    names = ["/".join(steps[:end]) for end in likely or ends]
    if len(names) > 1:
        choices = listed([f"“{name}”" for name in names], "or")
        raise Slip(f"Is the branch {choices}? Add --ref and its name, such as --ref {names[0]}.")
    return names[0]


def _name_and_kind(ref: str, hint: str | None) -> tuple[str | None, RefType | None]:
    if full := re.fullmatch("refs/(heads|tags)/(.+)", ref):
        hint, ref = full[1], full[2]
    if re.search(r"[\s~^:?*\[\\]|\.\.|//|^[-/.]|[/.]$", ref):
        raise Slip(f"{quote(ref)} cannot be a branch or tag. Give just its name, such as main.")
    if ref == "HEAD":
        return None, None
    if hint in ("tag", "tags"):
        return ref, "tag"
    if hint == "commit" or COMMIT.fullmatch(ref):
        return ref, "commit"
    return ref, "branch" if hint in ("branch", "heads") or ref in USUAL_BRANCHES else None
