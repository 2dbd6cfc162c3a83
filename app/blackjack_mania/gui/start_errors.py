"""What to tell someone whose window cannot open. No Qt here: it may be Qt that cannot load."""

import re

NO_DISPLAY = (
    "there is no display to open the table on: start the game from a graphical desktop, "
    "or see --help for what works without one."
)


def missing_library(error: Exception) -> str:
    named = re.search(r"(lib[\w.+-]+\.so[\d.]*): cannot open", str(error))
    if named is None:
        return f"Qt could not be loaded ({' '.join(str(error).split())}): reinstall the game."
    return (
        f"the system library {named[1]} is missing: install the package that provides it "
        "(in a checkout, `python3 dev.py play` does)."
    )
