"""The phones' page, as a fixed list of files. A request's path is only ever a key into that list.

Each file is read and compressed once, when it is first asked for. The page asks for its files under
the name of their edition, so that a browser can keep them for good and still follow an update.
"""

import gzip
import hashlib
import xml.etree.ElementTree as ET
import zlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path, PurePosixPath

import msgspec

from trix_desktop.pad.sentences import REASONS, TOPICS
from trix_desktop.resources import ASSETS, I18N
from trix_desktop.rules.cards import DECK
from trix_desktop.rules.contracts import COMPLEX, LAYOUT, TREX
from trix_desktop.rules.house_rules import HOUSE_RULES
from trix_desktop.rules.sides import ALONE, PARTNERS
from trix_desktop.storage.store import STARTING_CHIPS, TOP_UP_BELOW
from trix_desktop.table.characters import CHARACTERS

_INDEX = ASSETS / "phone" / "index.html"
_FLOURISHES = ASSETS / "stickers" / "flourishes.json"
_WORKER = ASSETS / "phone" / "worker.js"
_FROM_ASSETS = (
    "phone/**/*.js",
    "phone/**/*.css",
    "phone/art/*",
    "phone/app.webmanifest",
    "phone/clips/*",
    "avatars/*.svg",
    "icons/*.svg",
    "stickers/*.svg",
    "backs/pomegranate.svg",
    "crown.svg",
    "icon.svg",
    "fonts/*.ttf",
    "sounds/*.wav",
)
_KINDS = {
    "": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".json": "application/json",
    ".mp4": "video/mp4",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
    ".wav": "audio/wav",
    ".webm": "video/webm",
    ".webmanifest": "application/manifest+json",
}


@dataclass(frozen=True)
class File:
    kind: str
    gzipped: bytes

    @property
    def tag(self) -> str:
        return f'W/"{zlib.crc32(self.gzipped):08x}"'


def find(path: str) -> File | None:
    return _load(path) if path in listed() else None


@cache
def listed() -> Mapping[str, Callable[[], bytes]]:
    """Returns every path that is served, and what reads it."""
    files = [file for pattern in _FROM_ASSETS for file in ASSETS.glob(pattern)]
    return {
        "/": _page,
        "/worker.js": _WORKER.read_bytes,  # A service worker serves only what lies under its path.
        "/figures.json": _figures,
        **{f"/{file.relative_to(ASSETS).as_posix()}": file.read_bytes for file in files},
        **{f"/words/{code}.json": partial(_words, code) for code in ("ar", "en")},
        **{
            f"/decks/{deck}.json": partial(_deck, ASSETS / "cards" / f"{deck}_large")
            for deck in ("two_colours", "four_colours")
        },
    }


@cache
def edition() -> str:
    """Returns a path prefix, such as "/3f2a…", that changes whenever any file does."""
    digest = hashlib.sha256()
    for path, read in sorted(listed().items()):
        digest.update(path.encode() + (_INDEX.read_bytes() if path == "/" else read()))
    return f"/{digest.hexdigest()[:12]}"


def _page() -> bytes:
    """Returns the page. It names every module, or each level of imports would cost a round trip."""
    scripts = (path for path in listed() if path.startswith("/phone/") and path.endswith(".js"))
    modules = (path for path in scripts if path not in ("/phone/boot.js", "/phone/worker.js"))
    links = "".join(f'<link rel="modulepreload" href="/EDITION{path}">' for path in modules)
    page = _INDEX.read_text("utf-8").replace("<!-- PRELOADS -->", links)
    return page.replace("/EDITION", edition()).encode()


@cache
def _load(path: str) -> File:
    return File(_KINDS[PurePosixPath(path).suffix], gzip.compress(listed()[path](), 6, mtime=0))


def _deck(folder: Path) -> bytes:
    """Returns all the faces as one file, so that no card is ever seen before its picture."""
    return msgspec.json.encode(
        {str(card): (folder / f"{card}.svg").read_text("utf-8") for card in DECK}
    )


def _words(language: str) -> bytes:
    """Returns each translation, or its plural forms in Qt's order, by context and source."""
    catalogue = ET.parse(I18N / f"trix_{language}.ts").getroot()
    return msgspec.json.encode(
        {
            context.findtext("name"): {
                message.findtext("source"): [form.text for form in message.iter("numerusform")]
                or [message.findtext("translation")]
                for message in context.iter("message")
            }
            for context in catalogue.iter("context")
        }
    )


def _figures() -> bytes:
    """Returns the numbers and house rules that the page prints, so that it holds none itself."""
    return msgspec.json.encode(
        {
            "costs": {each.key: each.points for each in COMPLEX.charges}
            | {"trick": COMPLEX.per_trick},
            "bonuses": {each.key: each.bonuses for each in (TREX, LAYOUT)},
            "stakes_at_risk": {
                "alone": ALONE.most_to_lose(1),
                "partners": PARTNERS.most_to_lose(1),
            },
            "house_rules": [_house_rule(key) for key in HOUSE_RULES],
            "quips": [character.lines for character in CHARACTERS],
            "flourishes": msgspec.json.decode(_FLOURISHES.read_bytes()),
            "pad": {"topics": TOPICS, "reasons": REASONS},
            "starting_chips": STARTING_CHIPS,
            "top_up_below": TOP_UP_BELOW,
        }
    )


def _house_rule(key: str) -> dict[str, object]:
    rule = HOUSE_RULES[key]
    return {
        "key": key,
        "title": rule.title,
        "values": list(rule.values.items()),
        "listed": rule.listed,
        "idle_under": rule.idle_under,
        "meaning": rule.meaning,
        "games": rule.games,
        "contracts": rule.contracts,
    }
