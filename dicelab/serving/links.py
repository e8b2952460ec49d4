"""Links to each lesson, on Binder or on a school's JupyterHub."""

import re
from urllib.parse import quote as encode
from urllib.parse import urlencode, urlsplit

from dicelab.chance.slip import Slip, quote

BINDER = "https://mybinder.org"
VIEWS = {"no code": "voila/render", "JupyterLab": "lab/tree"}


def web_address(given: str, what: str) -> str:
    """An http(s) address with no trailing slash, from that or from git@host:path."""
    address = re.sub(r"^git@([^:/]+):", r"https://\1/", given.strip())
    address = address if "://" in address else f"https://{address}"
    try:
        parts = urlsplit(address)
    except ValueError:
        parts = urlsplit("")
    if (
        parts.scheme not in ("http", "https")
        or not re.fullmatch(r"\w[\w.:@-]*", parts.netloc)
        or " " in address
    ):
        raise Slip(f"{quote(given)} is not a web address. Give the {what}'s, starting https://.")
    if "@" in parts.netloc:
        raise Slip(
            "That address holds a user name or password, which pupils would see. Take it out."
        )
    return f"{parts.scheme}://{parts.netloc}{parts.path}".rstrip("/")


def lesson_links(page: str, repository: str, ref: str | None, hub: str | None) -> dict[str, str]:
    """The link to one page in each view."""
    repo = web_address(repository, "repository")
    if browsing := re.fullmatch(r"(https://(?:github|gitlab)\.com/.+?/.+?)(?:/-)?/tree/(.+)", repo):
        repo, ref = browsing[1], ref or browsing[2]
    host, path = urlsplit(repo).netloc, urlsplit(repo).path.strip("/").removesuffix(".git")
    if (
        not path
        or "." not in host
        and ":" not in host
        or host == "github.com"
        and path.count("/") != 1
    ):
        raise Slip(f"{quote(repository)} names no repository. Give its whole web address.")
    if hub:
        pull = f"{web_address(hub, 'hub').removesuffix('/hub')}/hub/user-redirect/git-pull"
        folder = path.rpartition("/")[2]
        query = {"repo": repo, "targetPath": folder} | ({"branch": ref} if ref else {})
        notebook = f"{folder}/lessons/{page}.ipynb"
        return {
            view: f"{pull}?{urlencode(query | {'urlpath': f'{url}/{notebook}'})}"
            for view, url in VIEWS.items()
        }
    source = {"github.com": f"gh/{path}", "gitlab.com": f"gl/{encode(path, '')}"}.get(
        host, f"git/{encode(repo, '')}"
    )
    launch = f"{BINDER}/v2/{source}/{encode(ref or 'HEAD', '')}"
    return {
        view: f"{launch}?{urlencode({'urlpath': f'{url}/lessons/{page}.ipynb'})}"
        for view, url in VIEWS.items()
    }
