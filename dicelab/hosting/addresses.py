"""Web addresses as people paste them, and finding a hub's own address in one."""

import re
from urllib.parse import SplitResult, urlsplit

from dicelab.words.slip import Slip, quote
from dicelab.work.link import is_binder, is_git_host, site_folder

HUB_PAGES = (
    "home|login|logout|signup|spawn|spawn-pending|admin|token|api|oauth_login|oauth_callback"
)
# What a hub and its users' servers add after the hub's own address.
INSIDE_A_HUB = re.compile(
    rf"/hub(/({HUB_PAGES})(/.*)?)?$|(/hub)?/(user-redirect(/|$)|user/(?P<user>[^/]+))"
)
NO_PREFIX = re.compile(r"/(lab/(tree|workspaces)|voila/render)(/|$)|(\.ipynb|/login|/authorize)$")


def web_address(given: str, what: str) -> SplitResult:
    """An http(s) address, with its host in small letters and no stray slashes in its path."""
    address = given.strip().strip("<>()\"'“”‘’.,;")
    try:
        parts = urlsplit(address if re.match(r"[\w+]+:/", address) else f"https://{address}")
        parts.port  # Raises if it is not a number.
    except ValueError:
        parts = urlsplit("")
    if (
        parts.scheme not in ("http", "https")
        or not re.fullmatch(r"\w[\w.:@%-]*", parts.netloc)
        or re.search(r"[\s\\]", address)
    ):
        raise Slip(f"{quote(given)} is not a web address. Give the {what}'s, starting https://.")
    if "@" in parts.netloc:
        raise Slip(
            "That address holds a user name or password, which pupils would see. Take it out."
        )
    path = re.sub("/+", "/", parts.path).rstrip("/")
    host = parts.netloc.lower().removesuffix(":443" if parts.scheme == "https" else ":80")
    return parts._replace(netloc=host, path=path)


def read_hub(given: str) -> tuple[str, list[str]]:
    """The hub's address with any prefix, from that of any page in it, and what to say of that."""
    parts = web_address(given, "hub")
    if is_binder(parts.netloc):
        raise Slip("That is Binder's address, not a school's hub. For Binder, leave out --hub.")
    if is_git_host(parts.netloc):
        raise Slip(f"{quote(given)} is not a hub. Put the hub's address after --hub.")
    inside = INSIDE_A_HUB.search(parts.path) or re.search("/hub/", parts.path)
    prefix = parts.path[: inside.start()] if inside else parts.path
    # Some hubs give each user a host name of their own, which would not let the class in.
    user = inside and inside.groupdict().get("user")
    own_host = user and parts.netloc.startswith((f"{user.lower()}.", f"{user.lower()}--"))
    signing_in = not inside and re.search("client_id=|SAMLRequest=", parts.query)
    if own_host or signing_in or NO_PREFIX.search(prefix):
        raise Slip(
            "I cannot tell where the hub is from that address. In JupyterLab choose File, then "
            "Hub Control Panel, and give that page's address, which ends /hub/home."
        )
    hub = f"{parts.scheme}://{parts.netloc}{prefix}"
    if parts.path in ("", f"{prefix}/hub"):
        return hub, []
    return hub, [f"I took the hub to be at {hub}. If so, {hub}/hub/home is its control panel."]


def read_site(given: str) -> str:
    """The site's address, from that or one of its pages'."""
    parts = web_address(given, "site")
    is_page = parts.path.endswith(".html")
    if not (site := site_folder(parts._replace(path=parts.path + "/" * (not is_page)))):
        raise Slip(f"{quote(given)} is not a dicelab site. For a repository, leave out --site.")
    return site
