"""Reads the JSON that people write and paste, and says in one line what is wrong with it."""

import json
import re
from typing import BinaryIO, TypeVar

import msgspec

from trix_desktop import text
from trix_desktop.errors import BadInput

MAX_BYTES = 1_000_000

T = TypeVar("T")

# Chat programs and word processors curl JSON's quotes, and add invisible marks.
_TYPOGRAPHY = str.maketrans("“”„\u00a0", '""" ', "\u200b\u200e\u200f\u202a\u202b\u202c\ufeff")
# A chat marks a block of code with a fence, which people copy along with the code.
_FENCE = re.compile(r"\A\s*```\w*|```\s*\Z")


def load_from(file: BinaryIO) -> object:
    # One byte over the limit is enough to refuse it, however large it is.
    return load(file.read(MAX_BYTES + 1))


def load(data: bytes) -> object:
    if len(data) > MAX_BYTES:
        raise BadInput("it is larger than 1 MB")
    try:
        document = _parse(data)
        _check_limits(document)
    except json.JSONDecodeError as error:
        cause = f"not valid JSON: {_syntax_fault(error)}" if error.doc.strip() else "empty"
    except UnicodeError:
        cause = "not text in UTF-8 or UTF-16"
    except RecursionError:
        cause = f"nested more than {text.MAX_NESTING} levels deep"
    except ValueError:
        cause = "not valid JSON: a number is out of range"
    else:
        return document
    raise BadInput(f"it is {cause}")


def convert(document: object, shape: type[T]) -> T:
    try:
        return msgspec.convert(document, shape)
    except msgspec.ValidationError as error:
        cause, _, path = str(error).partition(" - at `$.")
        cause = text.plain(re.sub(r"^Object (contains )?", "", cause), 120)
        cause = cause[0].lower() + cause[1:]
        raise BadInput(f"`{path}: {cause}" if path else cause) from None


def _parse(data: bytes) -> object:
    try:
        return json.loads(data)
    except json.JSONDecodeError as error:
        # A chat's marks are undone only in broken JSON, because they are fine inside a name.
        return json.loads(_FENCE.sub("", error.doc.translate(_TYPOGRAPHY)))


def _syntax_fault(error: json.JSONDecodeError) -> str:
    fault = error.msg[0].lower() + re.sub(r"( starting)? at$", "", error.msg[1:])
    # This is the usual slip in an edited record, and Python names it only from 3.13.
    if error.doc[: error.pos].rstrip().endswith(",") and error.doc.startswith(
        ("]", "}"), error.pos
    ):
        fault = "trailing comma"
    return f"{fault} on line {error.lineno}"


def _check_limits(document: object) -> None:
    """Raises for what `json` reads but Trix cannot: NaN, half a surrogate pair, deep nesting."""
    written = json.dumps(document, ensure_ascii=False, allow_nan=False)
    written.encode()
    if text.nested_too_deep(written):
        raise RecursionError
