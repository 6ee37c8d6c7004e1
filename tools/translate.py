"""Brings i18n/ up to date with the source: finds the strings, then compiles the translations.

Run it after changing any text, fill in what it reports as unfinished (Qt Linguist, or any editor),
and run it again.
"""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# English is the source language, so its file holds only the plural forms.
LANGUAGES = {"ar": (), "en": ("-pluralonly",)}

_STRING = r'"(?:[^"\\]|\\.)*"'
# translate(context, source), then perhaps a comment, then perhaps a count.
_PAGE_CALL = re.compile(
    rf"\btranslate\(\s*({_STRING}),\s*({_STRING})(?:,\s*({_STRING}))?\s*(,\s*[^\s)])?"
)


def qt_tool(name: str, *arguments: object) -> None:
    tool = Path(sys.executable).with_name(f"pyside6-{name}")
    subprocess.run([str(tool), *map(str, arguments)], check=True)


def page_calls() -> list[str]:
    """Returns the page's calls of `translate` as Python, since lupdate cannot read them."""
    calls = []
    for file in sorted((ROOT / "assets" / "phone").rglob("*.js")):
        code = file.read_text("utf-8")
        found = _PAGE_CALL.findall(code)
        if len(found) != len(re.findall(r"(?<!function )\btranslate\(", code)):
            raise ValueError(f"{file}: `translate` needs its context and source as plain literals")
        for context, source, comment, count in found:
            rest = f", {comment or None}" + (", n" if count else "")
            calls.append(f"QCoreApplication.translate({context}, {source}{rest})")
    return calls


def extract(language: str, target: Path) -> None:
    # lupdate finds nothing in a folder of Python: it must be given each file.
    sources = sorted((ROOT / "trix_desktop").rglob("*.py"))
    options = ("-silent", "-locations", "none", "-no-obsolete", "-target-language", language)
    with tempfile.TemporaryDirectory() as folder:
        page = Path(folder) / "page.py"
        page.write_text("\n".join(page_calls()) + "\n", "utf-8")
        qt_tool("lupdate", *sources, page, *options, *LANGUAGES[language], "-ts", target)


def main() -> None:
    for language in LANGUAGES:
        catalogue = ROOT / "i18n" / f"trix_{language}.ts"
        extract(language, catalogue)
        qt_tool("lrelease", "-nounfinished", catalogue)


if __name__ == "__main__":
    main()
