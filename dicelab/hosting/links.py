"""Links to each lesson, on Binder or on a school's JupyterHub."""

import re
from urllib.parse import quote as encode
from urllib.parse import unquote, urlencode

from dicelab.hosting.repository import Repository
from dicelab.words.slip import Slip

BINDER = "https://mybinder.org"
VIEWS = {"no code": "voila/render", "JupyterLab": "lab/tree"}
PRIVATE_HOST = re.compile(
    r"([^.]+|.*\.(local|lan|internal)|(10|127|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+)+)(:\d+)?"
)


def _notebook(page: str, query: str) -> str:
    return f"lessons/{page}.ipynb" + f"?{query}" * bool(query)


def binder_links(page: str, repository: Repository, query: str = "") -> dict[str, str]:
    """The link to one page in each view."""
    source = {
        "github.com": f"gh/{repository.path}",
        "gitlab.com": f"gl/{encode(repository.path, '')}",
    }.get(repository.host, f"git/{encode(repository.address, '')}")
    launch = f"{BINDER}/v2/{source}/{encode(repository.ref or 'HEAD', '')}"
    return {
        view: f"{launch}?{urlencode({'urlpath': f'{url}/{_notebook(page, query)}'})}"
        for view, url in VIEWS.items()
    }


def hub_links(page: str, repository: Repository, hub: str, query: str = "") -> dict[str, str]:
    folder = repository.path.rpartition("/")[2]
    pulled = {"repo": repository.address, "targetPath": unquote(folder)}
    pulled |= {"branch": repository.ref} if repository.ref else {}
    pull, notebook = f"{hub}/hub/user-redirect/git-pull", f"{folder}/{_notebook(page, query)}"
    return {
        view: f"{pull}?{urlencode(pulled | {'urlpath': f'{url}/{notebook}'})}"
        for view, url in VIEWS.items()
    }


def site_links(page: str, site: str, query: str = "") -> dict[str, str]:
    return {"no code": f"{site}{page}.html" + f"?{query}" * bool(query)}


def check_for_binder(repository: Repository) -> list[str]:
    """Warnings."""
    if PRIVATE_HOST.fullmatch(repository.host):
        return [f"Binder cannot reach {repository.host}. Copy the repository to a public host."]
    return []


def check_for_hub(repository: Repository) -> list[str]:
    """Warnings. nbgitpuller copies a tag once, then fails each time that it looks for changes."""
    ref = repository.ref
    if repository.kind in ("tag", "commit"):
        raise Slip(
            f"“{ref}” is a {repository.kind}, and a hub's links need a branch. "
            f"Make a branch from that {repository.kind}, and give its name with --ref."
        )
    if ref and not repository.kind:
        return [
            f"Check that “{ref}” is a branch. If it is a tag, these links will work only once "
            "for each pupil: make a branch from the tag, and give its name with --ref."
        ]
    return []
