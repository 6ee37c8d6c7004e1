"""Writes assets/licences/inside-qt.txt from the qt_attribution.json files in Qt's source.

Run it when the packages gain a Qt library, or move to a new release of Qt.
"""

import argparse
import json
import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tools.packaging.contents import QT_LIBRARIES
from tools.packaging.notices import QT_NOTICES, qt_heading

Attribution = dict[str, Any]

PREFACE = """Qt contains the following code by others. The plugins are listed with Qt Gui, and those
for Wayland with Qt WaylandClient. Some parts are built for one system only."""
# Qt's documentation files the client's protocols under the compositor.
FILED_UNDER = {"WaylandClient": "qtwaylandcompositor"}
NOT_SHIPPED = re.compile("Android platform|WebAssembly|FFmpeg|qjpeg", re.IGNORECASE)


def attributions(source: Path) -> Iterator[tuple[Attribution, Path]]:
    for file in sorted(source.rglob("qt_attribution.json")):
        for part in as_list(json.loads(file.read_text("utf-8"), strict=False)):
            if "libs" in part.get("QtParts", ["libs"]) and not NOT_SHIPPED.search(part["QtUsage"]):
                yield part, file.parent


def as_list(value: object) -> list[Any]:
    """Most fields may hold one value or several."""
    return value if isinstance(value, list) else [value] if value else []


def notice(part: Attribution, folder: Path) -> str:
    lines = [part["Name"], part.get("Homepage"), *as_list(part.get("Copyright"))]
    if "CopyrightFile" in part:
        lines.append((folder / part["CopyrightFile"]).read_text("utf-8").strip())
    return "\n".join([*filter(None, lines), f"Licence: {part['License']}"])


def licence(part: Attribution, folder: Path) -> str:
    """The part's own text if it has one, and otherwise its repository's copy of the usual text."""
    files = [folder / name for name in as_list(part.get("LicenseFile", part.get("LicenseFiles")))]
    if not files:
        usual = next(up / "LICENSES" for up in folder.parents if (up / "LICENSES").is_dir())
        files = [usual / f"{name}.txt" for name in re.split(" AND | OR ", part["LicenseId"])]
    return "\n\n".join(file.read_text("utf-8", "replace").strip() for file in files)


def section(library: str, parts: list[tuple[Attribution, Path]]) -> str:
    notices_by_licence = defaultdict(list)
    for part, folder in parts:
        if part["QDocModule"] == FILED_UNDER.get(library, f"qt{library.lower()}"):
            notices_by_licence[licence(part, folder)].append(notice(part, folder))
    blocks = ["\n\n".join([*notices, text]) for text, notices in notices_by_licence.items()]
    body = "\n\n* * *\n\n".join(blocks) or "Qt lists no code by others under this library."
    return f"{qt_heading(library)}\n\n{body}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", type=Path, help="the whole of Qt: qt-everywhere-src, unpacked")
    parts = list(attributions(parser.parse_args().source))
    if not parts:
        parser.error("that folder does not hold Qt's source")
    sections = [section(library, parts) for library in sorted(QT_LIBRARIES)]
    QT_NOTICES.write_text("\n\n\n".join([PREFACE, *sections]) + "\n", "utf-8")


if __name__ == "__main__":
    main()
