"""The one palette. Each strong colour carries white text at 4.5:1 or better."""

from pathlib import Path

INK = "#1f2a44"
SOFT = "#566079"
RULE = "#d9d3c3"
PAPER, SHADE, CREAM = "#ffffff", "#dde1e8", "#faf5e9"
BLUE, PALE_BLUE = "#11679b", "#dceefa"
ORANGE, PALE_ORANGE = "#b9480f", "#fde5d4"
GREEN, PALE_GREEN = "#237247", "#dff2e1"
GOLD, PALE_GOLD = "#f5b82e", "#fff2c9"
MUD = "#8a6238"
SEATS = (BLUE, ORANGE, GREEN, "#6b4aa8", "#b02f6e", "#7a5a12", "#0d7377", INK, "#a3262a", SOFT)

FONT = "Nunito"
FONT_FOLDER = Path(__file__).parent.parent / "hosting" / "template" / "static"
MATPLOTLIB_STYLE = Path(__file__).with_name("matplotlibrc")
