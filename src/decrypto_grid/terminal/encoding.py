"""Terminals that do not speak UTF-8, or that do not speak what their locale says."""

import codecs
import io
import sys
import unicodedata

_PLAINER = "decrypto-plainer"
_STAND_INS = dict(zip("’‘“”«»─–−·×", '\'\'""""---|x', strict=True)) | {"œ": "oe", "Œ": "OE"}


def forgive_encodings() -> None:
    """From now on, a character that a stream cannot carry is no reason to stop."""
    codecs.register_error(_PLAINER, _plainer)
    streams = {sys.stdin: "surrogateescape", sys.stdout: _PLAINER, sys.stderr: _PLAINER}
    for stream, errors in streams.items():
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=errors)


def as_meant(typed: str) -> str:
    """A line of input, read again if some of its bytes were not in the expected encoding."""
    if not any("\udc80" <= char <= "\udcff" for char in typed):
        return typed
    raw = typed.encode(sys.stdin.encoding, "surrogateescape")
    try:
        return raw.decode()
    except UnicodeDecodeError:
        return raw.decode("cp1252", "replace")


def _plainer(error: UnicodeError) -> tuple[str, int]:
    """É becomes E, and a curly apostrophe a straight one."""
    if not isinstance(error, UnicodeEncodeError):
        raise error
    char = error.object[error.start]
    bare = unicodedata.normalize("NFKD", char).encode("ascii", "ignore").decode()
    return _STAND_INS.get(char, bare or "?"), error.start + 1
