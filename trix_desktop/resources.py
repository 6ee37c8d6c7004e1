"""Where the art, fonts and translations are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel and a bundle carry the two folders inside the package. A checkout has them beside it.
_ROOT = _PACKAGE if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent

ASSETS = _ROOT / "assets"
I18N = _ROOT / "i18n"
