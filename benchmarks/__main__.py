import compileall
import sys

import dicelab
from benchmarks import classroom, collecting, files, odds, pages, races, site

PARTS = {
    "odds": odds.run,
    "files": files.run,
    "collecting": collecting.run,
    "clicks": pages.clicks,
    "races": races.races,
    "stages": pages.stages,
    "loading": pages.loading,
    "memory": pages.memory,
    "thirty": classroom.run,
    "site": site.loading,
    "site-clicks": site.clicks,
}

if unknown := set(sys.argv[1:]) - set(PARTS):
    sys.exit(f"There is no part {unknown.pop()}. Choose from {', '.join(PARTS)}.")
# pip compiled the baselines' code, but an editable install may have no bytecode.
compileall.compile_dir(dicelab.__path__[0], quiet=1)
for part in sys.argv[1:] or PARTS:
    print(f"\n{part}")
    PARTS[part]()
