"""The file format of a save: JSON with a digest of itself, compressed by Zstandard."""

import hashlib
import json
from pathlib import Path

import zstandard

from game import limits
from game.errors import InputError

_OPENING, _DIGEST_LENGTH = b'{"digest":"', 64
LARGEST_SAVE = 256 * 2**20
"""The size limit of a save in bytes, compressed or not."""
_SIP = 256  # bytes, which cannot unpack to more than 8 MB


def sealed(table: bytes) -> bytes:
    """Add a digest to a non-empty JSON object and compress it. The digest only detects edits."""
    rest = b'",' + table[1:]
    text = _OPENING + hashlib.sha256(rest).hexdigest().encode() + rest
    return zstandard.ZstdCompressor(write_checksum=True).compress(text)


def check_size(path: Path, table_bytes: int) -> None:
    """Raise InputError if a save would be too large to read back."""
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
    """A save's JSON, and whether it still matches its digest."""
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
