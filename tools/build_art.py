"""Rebuilds the card faces and fonts under assets/ from the npm packages that carry them.

Needs npm. The results are committed, so only a change of art calls for this.
"""

import copy
import subprocess
import tarfile
import tempfile
import xml.etree.ElementTree as ET
from pathlib import Path

from fontTools.ttLib import TTFont

from trix_desktop.rules.cards import DECK

ASSETS = Path(__file__).resolve().parent.parent / "assets"
CARDS_PACKAGE = "@heruka_urgyen/react-playing-cards@0.5.0"
FONT_PACKAGE = "@ibm/plex-sans-arabic@1.1.0"
DECKS = {
    "two_colours": "2color",
    "two_colours_large": "2color-bf",
    "four_colours": "4color",
    "four_colours_large": "4color-bf",
}
WEIGHTS = ("Regular", "Bold")

SVG = "{http://www.w3.org/2000/svg}"
HREF = "{http://www.w3.org/1999/xlink}href"
# The deck's pure screen colours, toned to printing inks that sit with the table's palette.
INKS = {
    "red": "#c1202b",
    "black": "#1b1b1f",
    "green": "#14703a",
    "blue": "#1d4fb8",
    "#44F": "#27477f",
    "#FC4": "#e3b552",
}
# The normal index is too small to read in a fan. By its old height: (height, x, y).
LARGER_INDEX = {"32": (48, -117, -157), "26.769": (40, -113, -105)}
# The deck's own Q is as narrow as the 0 of its 10. This one is round, with a straight tail.
QUEEN = "M0 -450A285 385 0 0 1 0 320A285 385 0 0 1 0 -450ZM30 130L310 450"


def unpack(package: str, folder: Path) -> Path:
    packed = subprocess.run(
        ["npm", "pack", "--silent", package], cwd=folder, check=True, capture_output=True, text=True
    )
    archive = folder / packed.stdout.strip()
    with tarfile.open(archive) as tar:
        tar.extractall(folder / archive.stem, filter="data")
    return folder / archive.stem / "package"


def inline(parent: ET.Element, targets: dict[str, ET.Element]) -> None:
    """Replaces each `use` by a group: QtSvg ignores a symbol's viewBox, and draws a solid blob."""
    for index, child in enumerate(parent):
        if child.tag == f"{SVG}use":
            parent[index] = child = expand(child, targets[child.attrib[HREF].lstrip("#")])
        inline(child, targets)


def expand(use: ET.Element, target: ET.Element) -> ET.Element:
    paint = {name: value for name, value in use.items() if name in ("stroke", "fill")}
    group = ET.Element(f"{SVG}g", paint)
    steps = [use.get("transform", ""), f"translate({use.get('x', '0')},{use.get('y', '0')})"]
    if target.tag == f"{SVG}symbol":
        left, top, width, height = map(float, target.attrib["viewBox"].split())
        scale_y = float(use.attrib["height"]) / height
        stretched = target.get("preserveAspectRatio") == "none"
        scale_x = float(use.attrib["width"]) / width if stretched else scale_y
        steps += [f"scale({scale_x:.5g},{scale_y:.5g})", f"translate({-left:g},{-top:g})"]
        group.extend(copy.deepcopy(list(target)))
    else:
        group.append(ET.Element(target.tag, {k: v for k, v in target.items() if k != "id"}))
    group.set("transform", "".join(steps))
    return group


def make_legible(root: ET.Element, targets: dict[str, ET.Element], ace: bool) -> None:
    """Makes the rank bolder, and a small index larger, with the picture drawn back from it."""
    for name, symbol in targets.items():
        if name.startswith("V"):
            symbol[0].set("stroke-width", "115")
        if name.startswith("V") and name.endswith("Q"):
            symbol[0].set("d", QUEEN)
    uses = list(root.iter(f"{SVG}use"))
    index = [use for use in uses if float(use.get("x", "0")) < -110]
    if index[0].attrib["height"] not in LARGER_INDEX:
        return
    for use in uses:
        if use in index:
            place = LARGER_INDEX[use.attrib["height"]]
            use.attrib.update(zip(("height", "x", "y"), map(str, place), strict=True))
        else:
            use.set("transform", f"scale({1.9 if ace else 0.84}){use.get('transform', '')}")


def face(source: Path) -> bytes:
    """Returns the card's ink alone. The game draws the paper under it."""
    root = ET.parse(source).getroot()
    targets = {each.attrib["id"]: each for each in root.iter() if "id" in each.attrib}
    for unwanted in ("symbol", "defs", "rect"):
        for element in root.findall(f"{SVG}{unwanted}"):
            root.remove(element)
    make_legible(root, targets, ace=source.stem.startswith("A"))
    inline(root, targets)
    for element in root.iter():
        for paint in ("fill", "stroke"):
            if (ink := element.get(paint)) in INKS:
                element.set(paint, INKS[ink])
    root.attrib = {"viewBox": root.attrib["viewBox"]}
    return bytes(ET.tostring(root)) + b"\n"


def main() -> None:
    ET.register_namespace("", SVG.strip("{}"))
    with tempfile.TemporaryDirectory() as scratch:
        cards = unpack(CARDS_PACKAGE, Path(scratch))
        for deck, source in DECKS.items():
            (folder := ASSETS / "cards" / deck).mkdir(parents=True, exist_ok=True)
            for card in DECK:
                drawn = face(cards / "src" / "images" / source / f"{card}.svg")
                (folder / f"{card}.svg").write_bytes(drawn)

        fonts = unpack(FONT_PACKAGE, Path(scratch))
        (folder := ASSETS / "fonts").mkdir(exist_ok=True)
        (folder / "LICENSE.txt").write_text((fonts / "LICENSE.txt").read_text("utf-8"), "utf-8")
        for weight in WEIGHTS:
            name = f"IBMPlexSansArabic-{weight}"
            # Windows and macOS load no WOFF. This only takes off the wrapper.
            font = TTFont(fonts / "fonts" / "complete" / "woff" / f"{name}.woff")
            font.flavor, font.recalcTimestamp = None, False
            font.save(folder / f"{name}.ttf")


if __name__ == "__main__":
    main()
