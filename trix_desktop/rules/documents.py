"""Reads the JSON that people write and paste, and says in one line what is wrong with it."""

import json
import re
from typing import BinaryIO, TypeVar

import msgspec

from trix_desktop.rules.causes import Cause
from trix_desktop.text import MAX_NESTING, nested_too_deep, plain, translate

MAX_BYTES = 1_000_000

T = TypeVar("T")

# Chat programs and word processors curl JSON's quotes, and add invisible marks.
_TYPOGRAPHY = str.maketrans("“”„\u00a0", '""" ', "\u200b\u200e\u200f\u202a\u202b\u202c\ufeff")
# A chat marks a block of code with a fence, which people copy along with the code.
_FENCE = re.compile(r"\A\s*```\w*|```\s*\Z")

# These are as msgspec and `json` word them. The first that fits is taken.
_SHAPE_FAULTS = (
    translate("causes", "missing required field {name}"),
    translate("causes", "unknown field {name}"),
    translate("causes", "expected {wanted}, got {found}"),
    translate("causes", "invalid enum value {value}"),
    translate("causes", "expected {wanted}"),
    translate("causes", "unknown game {name} (known: {games})"),
    translate("causes", "{rule} does not apply to {game}"),
)
_SYNTAX_FAULTS = (
    translate("causes", "trailing comma"),
    translate("causes", "unterminated string"),
    translate("causes", "expecting value"),
    translate("causes", "expecting {mark} delimiter"),
    translate("causes", "expecting property name enclosed in double quotes"),
    translate("causes", "extra data"),
)
_OTHER_SHAPE_FAULT = translate("causes", "a value is not allowed")
_OTHER_SYNTAX_FAULT = translate("causes", "a mistake")
_AT_PATH = translate("causes", "{path}: {cause}")


def load_from(file: BinaryIO) -> object:
    # One byte over the limit is enough to refuse it, however large it is.
    return load(file.read(MAX_BYTES + 1))


def load(data: bytes) -> object:
    if len(data) > MAX_BYTES:
        raise Cause(translate("causes", "it is larger than 1 MB"))
    try:
        document = _parse(data)
        _check_limits(document)
    except json.JSONDecodeError as error:
        cause = (
            _syntax_fault(error) if error.doc.strip() else Cause(translate("causes", "it is empty"))
        )
    except UnicodeError:
        cause = Cause(translate("causes", "it is not text in UTF-8 or UTF-16"))
    except RecursionError:
        cause = Cause(
            translate("causes", "it is nested more than {count} levels deep"),
            count=MAX_NESTING,
        )
    except ValueError:
        cause = Cause(translate("causes", "it is not valid JSON: a number is out of range"))
    else:
        return document
    raise cause


def convert(document: object, shape: type[T]) -> T:
    try:
        return msgspec.convert(document, shape)
    except msgspec.ValidationError as error:
        fault, _, path = str(error).partition(" - at `$.")
        fault = plain(re.sub(r"^Object (contains )?", "", fault), 120)
        cause = _recognised(fault[0].lower() + fault[1:], _SHAPE_FAULTS, _OTHER_SHAPE_FAULT)
        raise (Cause(_AT_PATH, path=f"`{path}", cause=cause) if path else cause) from None


def _recognised(english: str, sentences: tuple[str, ...], otherwise: str) -> Cause:
    """Finds the sentence that a library's English fits, so that it too can be translated.

    One that fits none is still printed whole, and is shown on a screen as `otherwise`.
    """
    for sentence in sentences:
        pattern = re.sub(r"\\{(\w+)\\}", r"(?P<\1>.+)", re.escape(sentence))
        if found := re.fullmatch(pattern, english):
            return Cause(sentence, **found.groupdict())
    cause = Cause(otherwise)
    cause.args = (english,)
    return cause


def _parse(data: bytes) -> object:
    try:
        return json.loads(data)
    except json.JSONDecodeError as error:
        # A chat's marks are undone only in broken JSON, because they are fine inside a name.
        return json.loads(_FENCE.sub("", error.doc.translate(_TYPOGRAPHY)))


def _syntax_fault(error: json.JSONDecodeError) -> Cause:
    fault = error.msg[0].lower() + re.sub(r"( starting)? at$", "", error.msg[1:])
    # This is the usual slip in an edited record, and Python names it only from 3.13.
    if error.doc[: error.pos].rstrip().endswith(",") and error.doc.startswith(
        ("]", "}"), error.pos
    ):
        fault = "trailing comma"
    cause = _recognised(fault, _SYNTAX_FAULTS, _OTHER_SYNTAX_FAULT)
    return Cause(
        translate("causes", "it is not valid JSON: {cause} on line {line}"),
        cause=cause,
        line=error.lineno,
    )


def _check_limits(document: object) -> None:
    """Raises for what `json` reads but Trix cannot: NaN, half a surrogate pair, deep nesting."""
    written = json.dumps(document, ensure_ascii=False, allow_nan=False)
    written.encode()
    if nested_too_deep(written):
        raise RecursionError
