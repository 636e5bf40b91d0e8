"""A save's file: JSON under a digest of itself, compressed by Zstandard."""

import hashlib
import json
from pathlib import Path

import zstandard

from game import limits
from game.errors import InputError

_OPENING, _DIGEST_LENGTH = b'{"digest":"', 64
LARGEST_SAVE = 256 * 2**20
"""Bytes, packed or unpacked."""
_SIP = 256  # bytes, which cannot unpack to more than 8 MB


def sealed(table: bytes) -> bytes:
    """`table` is a JSON object that is not empty. The digest shows an edit; it is no lock."""
    rest = b'",' + table[1:]
    text = _OPENING + hashlib.sha256(rest).hexdigest().encode() + rest
    return zstandard.ZstdCompressor(write_checksum=True).compress(text)


def check_size(path: Path, table_bytes: int) -> None:
    """Refuses to write what could not be read again."""
    if len(_OPENING) + _DIGEST_LENGTH + 1 + table_bytes > LARGEST_SAVE:
        raise InputError.worded(path, "unpacks to more than {most} MB", most=LARGEST_SAVE >> 20)


def first_bytes(path: Path, count: int) -> bytes:
    """The start of the JSON, without unpacking the rest. Empty if it cannot be read."""
    try:
        with path.open("rb") as file:
            return zstandard.ZstdDecompressor().stream_reader(file, read_size=2**15).read(count)
    except (OSError, zstandard.ZstdError):
        return b""


def unsealed(path: Path) -> tuple[object, bool]:
    """What it holds, and whether that is as it was written."""
    try:
        packed = limits.read_bytes(path, LARGEST_SAVE)
        if not packed.startswith(zstandard.FRAME_HEADER):
            raise InputError.worded(
                path, "is neither a Goldmarch save nor a Tiled map (.tmx, .tmj)"
            )
        text = _unpacked(packed, path)
        document = json.loads(text)
    except OSError as error:
        raise InputError.worded(path, "cannot be read ({why})", why=error.strerror) from error
    except (zstandard.ZstdError, ValueError, RecursionError) as error:
        raise InputError.worded(path, "is a damaged save: it is cut short or corrupted") from error
    end = len(_OPENING) + _DIGEST_LENGTH
    return document, text[len(_OPENING) : end] == hashlib.sha256(text[end:]).hexdigest().encode()


def _unpacked(packed: bytes, path: Path) -> bytearray:
    text, unpacker = bytearray(), zstandard.ZstdDecompressor().decompressobj()
    for start in range(0, len(packed), _SIP):
        text += unpacker.decompress(packed[start : start + _SIP])
        if len(text) > LARGEST_SAVE:
            most = LARGEST_SAVE >> 20
            raise InputError.worded(path, "unpacks to more than {most} MB", most=most)
        if unpacker.eof:
            return text
    raise ValueError("it ends before its checksum")
