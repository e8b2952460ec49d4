"""A made-up teacher's notebook, with a little of everything, mistakes included."""

import os
from base64 import b64encode

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

NAME = "Zoë's 100% #1 dice.ipynb" if os.name == "nt" else "Zoë's 100% #1 dice?.ipynb"
SQUARE = (
    b'<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40"><path d="M0 0h40v40H0"/></svg>'
)
PROSE = r"""# Two dice

The chance of a six is $\frac{1}{6}$. A ticket costs \$5 or \$10.

$$\sum_{k=1}^{6} \frac{k}{6} = 3.5$$

![beside](pictures/a%20square.svg) ![attached](attachment:square.svg) ![lost](attachment:lost.png)
<img alt="tagged" src="pictures/a square.svg"> ![A die](https://pictures.invalid/die.png)

- [All lessons](start.ipynb)
- <font color="red">Never closed

> Roll them both.

| Total | Ways |
|---|---|
| 7 | 6 |
"""
CODE = [
    "import warnings\nprint('Rolled', 3, '<and>', 4)\nwarnings.warn('noise')",
    "1 / 0",
    "from dicelab import Rowing\nRowing(-1)",
    "for roll in",
    "%nonsense",
    "from IPython.display import Markdown, Math\nMath(r'P(7) = \\frac{6}{36}')",
    "import pandas\npandas.DataFrame({'total': [2, 7], 'ways': [1, 6]})",
    "import matplotlib.pyplot as plt\nplt.bar([2, 3, 4], [1, 2, 3])\nplt.title('Ways')",
    """import ipywidgets as w
def share(sides):
    warnings.warn('noise')
    print('One in', sides)
    display(Markdown(f'Each has ${1 / (sides - 5):.2f}$'))
w.interact(share, sides=w.IntSlider(6, 4, 12, description='Sides, $n$'))""",
    """from dicelab.widgets import page
tabs = [w.VBox([w.Label('Inside'), page('rowing')]), w.HTML('Nothing yet')]
w.Tab(tabs, titles=['Race', 'Notes'])""",
    "bar = w.IntProgress()\ndisplay(bar)\nbar.close()",
    "print('The end')",
]


def write_notebook(path, *cells, **metadata):
    """Text becomes a code cell."""
    cells = [new_code_cell(cell) if isinstance(cell, str) else cell for cell in cells]
    path.parent.mkdir(parents=True, exist_ok=True)
    nbformat.write(new_notebook(cells=cells, metadata=metadata), path)
    return path


def write_teachers_notebook(folder, **metadata):
    (folder / "pictures").mkdir(parents=True)
    (folder / "pictures" / "a square.svg").write_bytes(SQUARE)
    attached = {"square.svg": {"image/svg+xml": b64encode(SQUARE).decode()}}
    prose = new_markdown_cell(PROSE, attachments=attached)
    kernel = {"name": "conda-env-school", "display_name": "School", "language": "python"}
    return write_notebook(folder / NAME, prose, *CODE, kernelspec=kernel, **metadata)
