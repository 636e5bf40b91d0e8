"""A save's file: JSON under a digest of itself, compressed by Zstandard."""

import hashlib
import json
from pathlib import Path

import zstandard

from game import limits
from game.errors import InputError

_OPENING, _DIGEST_LENGTH = b'{"digest":"', 64
_LARGEST_TEXT = 4 * limits.FILE_BYTES
_SIP = 256  # bytes, which cannot unpack to more than 8 MB


def sealed(table: bytes) -> bytes:
    """`table` is a JSON object that is not empty. The digest shows an edit; it is no lock."""
    rest = b'",' + table[1:]
    text = _OPENING + hashlib.sha256(rest).hexdigest().encode() + rest
    return zstandard.ZstdCompressor(write_checksum=True).compress(text)


def unsealed(path: Path) -> tuple[object, bool]:
    """What it holds, and whether that is as it was written."""
    try:
        packed = limits.read_bytes(path)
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
        if len(text) > _LARGEST_TEXT:
            most = _LARGEST_TEXT >> 20
            raise InputError.worded(path, "unpacks to more than {most} MB", most=most)
        if unpacker.eof:
            return text
    raise ValueError("it ends before its checksum")
