"""Links for Binder and for hubs, from addresses as people paste them."""

import pytest
from driver import dicelab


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
