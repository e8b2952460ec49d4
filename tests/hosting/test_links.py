"""Links for Binder and for hubs, from addresses as people paste them."""

import re
from urllib.parse import parse_qs, unquote, urlsplit

import pytest
from driver import ROOT, dicelab

from dicelab.hosting.repository import TOP_LEVEL

GITHUB, GITLAB = "https://github.com/school/dice", "https://gitlab.com/school/maths/dice"
OWN, HUB = "https://git.school.example/maths/dice", "https://hub.example"
SHA = "0123456789abcdef0123456789abcdef01234567"


def first_link(done):
    assert done.exit_code == 0, done.stderr
    return re.search(r"https?://\S+", done.stdout)[0]


def refusal(*arguments):
    done = dicelab("links", *arguments)
    assert (done.exit_code, done.stdout) == (2, "")
    return done.stderr


@pytest.mark.parametrize(
    ("arguments", "link"),
    [
        (
            ["https://github.com/school/dice.git"],
            "/v2/gh/school/dice/HEAD?urlpath=voila%2Frender%2Flessons%2Fpush.ipynb",
        ),
        (
            ["git@gitlab.com:a/b/c.git", "--ref", "v1"],
            "/v2/gl/a%2Fb%2Fc/v1?urlpath=lab%2Ftree%2Flessons%2Fpush.ipynb",
        ),
        (["https://github.com/school/dice/tree/term1"], "/v2/gh/school/dice/term1?"),
        (["https://git.example/dice"], "/v2/git/https%3A%2F%2Fgit.example%2Fdice/HEAD?"),
        (
            ["https://git.example/dice.git", "--hub", "https://hub.example/maths/hub/"],
            "https://hub.example/maths/hub/user-redirect/git-pull?repo=https%3A%2F%2Fgit.example%2Fdice.git"
            "&targetPath=dice&urlpath=voila%2Frender%2Fdice%2Flessons%2Fpush.ipynb",
        ),
    ],
)
def test_links(arguments, link):
    assert link in dicelab("links", *arguments).stdout


@pytest.mark.parametrize(
    "address",
    ["dicelab", "https://github.com/school", "file:///x", "https://me:secret@git.example/x"],
)
def test_links_need_a_public_repository(address):
    assert dicelab("links", address).exit_code == 2


@pytest.mark.parametrize(
    ("pasted", "repository", "branch"),
    [
        (f"{GITHUB}/", GITHUB, None),
        (f" <{GITHUB}> ", GITHUB, None),
        (f"{GITHUB}?tab=readme-ov-file#commands", GITHUB, None),
        (f"{GITHUB}.", GITHUB, None),
        ("https://github.com:443/school/dice", GITHUB, None),
        ("https://git.example/dice/tree/main", "https://git.example/dice", "main"),
        (f"{GITHUB}/issues/3", GITHUB, None),
        (f"{GITHUB}/releases/latest", GITHUB, None),
        (f"{GITHUB}/tree/HEAD/lessons", GITHUB, None),
        ("http://WWW.GitHub.com/school/dice", GITHUB, None),
        ("github.com/school/dice/tree/main/lessons", GITHUB, "main"),
        (f"{GITHUB}/blob/main/lessons/push.ipynb?short_path=1#L3", GITHUB, "main"),
        (f"{GITHUB}/blob/term1/notes.txt", GITHUB, "term1"),
        (f"{GITHUB}/tree/year7/autumn", GITHUB, "year7/autumn"),
        (f"{GITHUB}/tree/tag/game", GITHUB, "tag/game"),
        (f"{GITHUB}/tree/year7%2Fautumn/lessons", GITHUB, "year7/autumn"),
        (f"{GITHUB}/blob/year7/autumn/lessons/push.ipynb", GITHUB, "year7/autumn"),
        (f"{GITHUB}/raw/refs/heads/term1/README.md", GITHUB, "term1"),
        (f"{GITHUB}/commits/term1/", GITHUB, "term1"),
        (f"{GITHUB}/archive/refs/heads/term1.zip", GITHUB, "term1"),
        ("https://github.com/tree/blob", "https://github.com/tree/blob", None),
        (f"git clone {GITHUB}.git", f"{GITHUB}.git", None),
        ("git@github.com:school/dice.git", f"{GITHUB}.git", None),
        ("github.com:school/dice.git", f"{GITHUB}.git", None),
        ("ssh://git@ssh.github.com:443/school/dice.git", f"{GITHUB}.git", None),
        ("git://github.com/school/dice", GITHUB, None),
        (f"{GITLAB}/-/tree/main", GITLAB, "main"),
        (f"{GITLAB}/tree/main/lessons", GITLAB, "main"),
        (f"{GITLAB}/-/merge_requests", GITLAB, None),
        (f"{OWN}/-/tree/main/lessons?ref_type=heads", OWN, "main"),
        (f"{OWN}/-/blob/term1/README.md", OWN, "term1"),
        (f"{OWN}/blob/master/run.py", OWN, "master"),
        (f"{OWN}/src/branch/main/lessons", OWN, "main"),
        (f"{OWN}/src/branch/year7/autumn/lessons/push.ipynb", OWN, "year7/autumn"),
        (f"{OWN}/pulls", OWN, None),
        ("ssh://gitea@git.school.example:2222/maths/dice.git", f"{OWN}.git", None),
        ("git.example:3000/a/b/src/branch/main", "https://git.example:3000/a/b", "main"),
        ("https://git.example/a/b/src.git", "https://git.example/a/b/src.git", None),
        ("https://bitbucket.org/a/b/src/main/lessons/", "https://bitbucket.org/a/b", "main"),
    ],
)
def test_a_pasted_repository(pasted, repository, branch):
    query = parse_qs(urlsplit(first_link(dicelab("links", pasted, "--hub", HUB))).query)
    name = repository.removesuffix(".git").rpartition("/")[2]
    assert query == {
        "repo": [repository],
        "targetPath": [name],
        "urlpath": [f"voila/render/{name}/lessons/start.ipynb"],
    } | ({"branch": [branch]} if branch else {})
    on_binder = urlsplit(first_link(dicelab("links", pasted))).path
    source, _, ref = map(unquote, on_binder.rpartition("/"))
    assert ref == (branch or "HEAD") and source.removesuffix(".git").endswith(f"/{name}")


@pytest.mark.parametrize("prefix", ["", "/maths", "/services/jupyter", "/hub/maths"])
@pytest.mark.parametrize(
    "page",
    [
        "/hub",
        "/hub/home",
        "/hub/login?next=%2Fhub%2Fuser%2Fada%2Flab",
        "/hub/spawn",
        "/hub/spawn-pending/user/physics",
        "/hub/admin#/?limit=50",
        "/hub/user/ada/lab",
        "/hub/user-redirect/git-pull?repo=x",
        "/user-redirect/lab",
        "/user/ada/",
        "/user/ada@school.example/lab?",
        "/user/ada/lab/tree/hub/home/push.ipynb",
        "/user/ada/physics/voila/render/dice/lessons/start.ipynb",
    ],
)
def test_a_pasted_hub(prefix, page):
    link = first_link(dicelab("links", GITHUB, "--hub", HUB + prefix + page))
    assert link.startswith(f"{HUB}{prefix}/hub/user-redirect/git-pull?repo=")


@pytest.mark.parametrize(
    "arguments",
    [
        [f"{GITHUB}/releases/tag/v1"],
        [f"{GITHUB}/archive/refs/tags/v1.zip"],
        [f"{GITLAB}/-/tags/v1"],
        [f"{GITLAB}/-/tree/v1?ref_type=tags"],
        [f"{OWN}/src/tag/v1/README.md"],
        [GITHUB, "--ref", "refs/tags/v1"],
    ],
)
def test_a_tag_suits_binder_but_not_a_hub(arguments):
    assert "/v1?urlpath=" in first_link(dicelab("links", *arguments))
    assert "“v1” is a tag, and a hub's links need a branch" in refusal(*arguments, "--hub", HUB)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ([f"{GITHUB}/tree/fix/docs"], "Is the branch “fix” or “fix/docs”?"),
        ([f"{GITHUB}/blob/a/b/notes.txt"], "Is the branch “a” or “a/b”?"),
        ([f"{OWN}/browse?at=term1"], "Add --ref"),
        ([f"{GITHUB}/tree/{SHA}/lessons", "--hub", HUB], "is a commit"),
        ([GITHUB, "--ref", SHA, "--hub", HUB], "is a commit"),
        ([GITHUB, "--ref", "term 1"], "cannot be a branch"),
        ([GITHUB, "--ref", f"{GITHUB}/tree/main"], "cannot be a branch"),
        (["https://gitlab.com/school"], "names no repository"),
        (["https://school.github.io/dice"], "not a repository"),
        (["https://mybinder.org/v2/gh/school/dice/HEAD"], "not a repository"),
        (["C:\\Users\\me\\dice"], "not a web address"),
        (["https://git.example:port/dice"], "not a web address"),
        (["https://github.com/orgs/school/repositories"], "not a repository"),
        ([f"{HUB}/user/ada/lab"], "not a repository"),
        ([f"{OWN}/src/commit/abc1234/lessons", "--hub", HUB], "“abc1234” is a commit"),
        ([GITHUB, "--hub", "https://accounts.example/o/auth?client_id=1"], "Hub Control Panel"),
        ([HUB, "--hub", GITHUB], "names no repository"),
        ([OWN, "--hub", GITHUB], "not a hub"),
        ([GITHUB, "--hub", "https://hub.2i2c.mybinder.org/user/x/lab"], "leave out --hub"),
        ([GITHUB, "--hub", "http://localhost:8888/lab/tree/start.ipynb"], "Hub Control Panel"),
        ([GITHUB, "--hub", "https://ada.hub.example/user/ada/lab"], "Hub Control Panel"),
    ],
)
def test_what_cannot_work_or_is_unclear_is_refused(arguments, words):
    assert words in refusal(*arguments)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (
            [GITHUB, "--ref", "v1.0", "--hub", HUB],
            "If it is a tag, these links will work only once",
        ),
        ([f"{GITHUB}/tree/a/b"], f"repository to be {GITHUB}, at “a/b”"),
        ([f"{GITHUB}/tree/fix/docs", "--ref", "fix"], "at “fix”"),
        ([f"{GITHUB}/tree/main/maths/lessons"], "I left out “maths/lessons”"),
        ([f"{OWN}/unheard-of"], f"repository to be {OWN}/unheard-of,"),
        ([GITHUB, "--hub", f"{HUB}/lab"], f"hub to be at {HUB}/lab."),
        ([GITHUB, "--ref", "origin/main"], "Leave “origin/” out"),
        (["http://192.168.1.4:3000/a/b.git"], "Binder cannot reach"),
    ],
)
def test_a_guess_or_a_risk_is_said(arguments, words):
    done = dicelab("links", *arguments)
    assert first_link(done) and words in done.stderr


@pytest.mark.parametrize(
    "options",
    [[], ["--ref", "v1"], ["--hub", HUB], ["--ref", "refs/heads/v1", "--hub", f"{HUB}/a/hub/"]],
)
def test_plain_addresses_need_only_the_note_about_keys(options):
    done = dicelab("links", GITHUB, *options)
    assert first_link(done) and done.stderr.splitlines() == [
        "The links for teacher lead to keys, so keep those to yourself."
    ]


def test_the_names_that_end_a_branch_are_at_the_top_of_this_repository():
    assert [name for name in TOP_LEVEL if not (ROOT / name).exists()] == []


@pytest.mark.parametrize("hub", [[], ["--hub", HUB]])
def test_a_lessons_links_can_set_its_practice(hub):
    done = dicelab("links", GITHUB, *hub, "--level", "Support", "--length", 4)
    paths = [
        parse_qs(urlsplit(each).query)["urlpath"][0]
        for each in re.findall(r"https\S+", done.stdout)
    ]
    ends = [path.rpartition("/")[2] for path in paths]
    assert ends.count("push.ipynb?level=support&length=4") == ends.count("odds.ipynb") == 2


@pytest.mark.parametrize("end", ["", "/", "/index.html", "/push.html?level=core#predict"])
def test_a_sites_links_from_any_of_its_addresses(end):
    said = dicelab("links", f"school.github.io/dice{end}", "--site", "--length", "4").stdout
    assert "https://school.github.io/dice/push.html?length=4\n" in said
    assert "https://school.github.io/dice/odds.html\n" in said and "first-steps" not in said


def test_a_site_and_a_repository_are_not_taken_for_each_other():
    assert "leave out --site" in refusal(GITHUB, "--site")
    assert "leave out --hub" in refusal("https://dice.example", "--site", "--hub", HUB)
