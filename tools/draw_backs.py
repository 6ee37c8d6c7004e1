"""Draws the card backs under assets/backs/: a lattice of eight-point stars around a medallion."""

import math
from pathlib import Path

FOLDER = Path(__file__).resolve().parent.parent / "assets" / "backs"
BRASS, PEARL = "#d9ae57", "#f4ecda"
GROUNDS = {
    "pomegranate": ("#7d1a24", "#58101a"),
    "lapis": ("#1f3f7a", "#132a56"),
    "ebony": ("#2b2521", "#151210"),
    "turquoise": ("#12666b", "#0a464b"),
}


def star(x: float, y: float, radius: float, paint: str) -> str:
    """Draws a star as two squares, one turned by 45 degrees."""
    notch = radius * math.cos(math.pi / 4) / math.cos(math.pi / 8)
    corners = (((notch if n % 2 else radius), n * math.pi / 8) for n in range(16))
    points = " ".join(f"{x + r * math.cos(a):.1f},{y + r * math.sin(a):.1f}" for r, a in corners)
    return f'<polygon points="{points}" {paint}/>'


def back(ground: str, shade: str) -> str:
    line = f'stroke="{BRASS}" stroke-width="1.6"'
    parts = [
        f'<rect x="-109" y="-157" width="218" height="314" rx="8" fill="{shade}"/>',
        f'<rect x="-99" y="-147" width="198" height="294" rx="2" fill="{ground}" {line}/>',
    ]
    for x in range(-72, 73, 48):
        for y in range(-120, 121, 48):
            parts += [star(x, y, 24, f'fill="{shade}" {line}'), star(x, y, 8, f'fill="{BRASS}"')]
    parts += [
        star(0, 0, 74, f'fill="{shade}" stroke="{BRASS}" stroke-width="4"'),
        star(0, 0, 56, f'fill="{PEARL}"'),
        star(0, 0, 42, f'fill="{ground}"'),
        star(0, 0, 22, f'fill="{BRASS}"'),
    ]
    opening = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-120 -168 240 336">'
    return "\n".join([opening, *parts, "</svg>\n"])


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for name, colours in GROUNDS.items():
        (FOLDER / f"{name}.svg").write_text(back(*colours))
