"""Where the lessons are, and making a copy to work on."""

from pathlib import Path

from dicelab.words.slip import Slip

PACKAGE = Path(__file__).parent.parent


def lessons_folder() -> Path:
    """Inside the package when installed from a wheel, and beside it in a checkout."""
    packaged = PACKAGE / "lessons"
    return packaged if packaged.is_dir() else PACKAGE.parent / "lessons"


def copy_lessons(folder: Path) -> tuple[list[str], list[str]]:
    """Copy in the notebooks that are missing. Gives those copied, and those kept that differ."""
    copied, kept = [], []
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for notebook in sorted(lessons_folder().glob("*.ipynb")):
            target = folder / notebook.name
            if not (target.exists() or target.is_symlink()):
                with target.open("xb") as copy:
                    copy.write(notebook.read_bytes())
                copied.append(notebook.name)
            elif not target.is_file() or target.read_bytes() != notebook.read_bytes():
                kept.append(notebook.name)
    except OSError as error:
        raise Slip(
            f"I cannot put the lessons in {folder}: {error.strerror}. Choose another folder."
        ) from None
    return copied, kept
