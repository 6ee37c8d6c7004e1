"""Brings i18n/ up to date with the source: finds the strings, then compiles the translations.

Run it after changing any text, fill in what it reports as unfinished (Qt Linguist, or any editor),
and run it again.
"""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# English is the source language, so its file holds only the plural forms.
LANGUAGES = {"ar": (), "en": ("-pluralonly",)}


def qt_tool(name: str, *arguments: object) -> None:
    tool = Path(sys.executable).with_name(f"pyside6-{name}")
    subprocess.run([str(tool), *map(str, arguments)], check=True)


def extract(language: str, target: Path) -> None:
    # lupdate finds nothing in a folder of Python: it must be given each file.
    sources = sorted((ROOT / "trix_desktop").rglob("*.py"))
    options = ("-silent", "-locations", "none", "-no-obsolete", "-target-language", language)
    qt_tool("lupdate", *sources, *options, *LANGUAGES[language], "-ts", target)


def main() -> None:
    for language in LANGUAGES:
        catalogue = ROOT / "i18n" / f"trix_{language}.ts"
        extract(language, catalogue)
        qt_tool("lrelease", "-nounfinished", catalogue)


if __name__ == "__main__":
    main()
