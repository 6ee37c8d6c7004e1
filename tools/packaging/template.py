"""Fills in the files under templates/, whose blanks are written `@name@`."""

import re
from pathlib import Path

FOLDER = Path(__file__).resolve().parent / "templates"


def fill(template: str, /, **blanks: object) -> str:
    text = (FOLDER / template).read_text(encoding="utf-8")
    return re.sub(r"@(\w+)@", lambda blank: str(blanks[blank[1]]), text)
