"""The page is styled before any panel has loaded, so its stylesheet repeats the palette."""

import re

from driver import ROOT

from dicelab.pictures import palette


def test_the_pages_colours_are_the_palettes():
    css = (ROOT / "dicelab/hosting/template/static/page.css").read_text("utf-8")
    colours = re.findall(r"--([\w-]+):\s*(#\w+)", css)
    assert len(colours) >= 14
    assert colours == [
        (name, getattr(palette, name.upper().replace("-", "_"), None)) for name, _ in colours
    ]
