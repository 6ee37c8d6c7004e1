"""Reads the JSON that people write and paste, and says in one line what is wrong with it."""

import re
from typing import BinaryIO, TypeVar

import msgspec

from trix_desktop import text
from trix_desktop.errors import BadInput

MAX_BYTES = 1_000_000

T = TypeVar("T")

# What chat programs and word processors make of JSON's own punctuation.
_TYPOGRAPHY = str.maketrans("“”„\u00a0", '""" ', "\u200b\u200e\u200f\u202a\u202b\u202c\ufeff")
# How a chat marks a block of code, which people copy along with it.
_FENCE = re.compile(r"\A\s*```\w*|```\s*\Z")


def load_from(file: BinaryIO) -> object:
    # One byte over the limit is enough to refuse it, however large it is.
    return load(file.read(MAX_BYTES + 1))


def load(data: bytes) -> object:
    if len(data) > MAX_BYTES:
        raise BadInput("it is larger than 1 MB")
    try:
        json = text.decode(data)
    except UnicodeDecodeError:
        raise BadInput("it is not text in UTF-8 or UTF-16") from None
    if not json.strip():
        raise BadInput("it is empty")
    try:
        return _parse(json)
    except BadInput:
        # Only now, because these characters are fine inside a name.
        return _parse(_FENCE.sub("", json.translate(_TYPOGRAPHY)))


def convert(document: object, shape: type[T]) -> T:
    try:
        return msgspec.convert(document, shape)
    except msgspec.ValidationError as error:
        cause, _, path = str(error).partition(" - at `$.")
        cause = text.plain(re.sub(r"^Object (contains )?", "", cause), 120)
        cause = cause[0].lower() + cause[1:]
        raise BadInput(f"`{path}: {cause}" if path else cause) from None


def _parse(json: str) -> object:
    if text.nested_too_deep(json):
        raise BadInput(f"it is nested more than {text.MAX_NESTING} levels deep")
    try:
        return msgspec.json.decode(json)
    except msgspec.DecodeError as error:
        cause = str(error).removeprefix("JSON is malformed: ")
        if at := re.search(r" \(byte (\d+)\)", cause):
            line = json.encode()[: int(at[1])].count(b"\n") + 1
            cause = f"{cause[: at.start()]} on line {line}"
        raise BadInput(f"it is not valid JSON: {cause}") from None
