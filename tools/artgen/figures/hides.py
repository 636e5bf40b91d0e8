"""Patterns for what covers a monster: fur, scales, warts and silk."""

import numpy as np

from tools.artgen.materials import Array, cell_noise, shingles


def scales(across: Array, up: Array) -> tuple[Array, Array]:
    tone, relief = shingles(across * 1.5, up * 1.7)
    return tone * 0.7, relief * 0.5


def bands(across: Array, up: Array) -> tuple[Array, Array]:
    band = up / 0.13 % 1
    return 0.06 - band**3 * 0.3, (1 - band) * 0.015


def shag(across: Array, up: Array) -> tuple[Array, Array]:
    """Rows of pointed locks, which hang down."""
    column, height = across / 0.15 + np.sin(up * 7) * 0.15, up / 0.25
    between_tips = height % 1 < 1.6 * abs((column + np.floor(height) / 2) % 1 - 0.5)
    row = np.floor(height) - between_tips
    from_tip = height - row
    tone = cell_noise(column + row / 2, row) * 0.08 + 0.08 - from_tip * 0.1
    return tone, (1.3 - from_tip) * 0.016


def strands(across: Array, up: Array) -> tuple[Array, Array]:
    hair = cell_noise(across * 20, up * 4 + cell_noise(across * 20, up * 0) * 3)
    return hair * 0.12, hair * 0.012


def warts(across: Array, up: Array) -> tuple[Array, Array]:
    row = up / 0.11
    column = across / 0.12 + np.floor(row) * 0.4
    size = 0.22 + cell_noise(column, row) * 0.5
    bump = np.clip((size - np.hypot(column % 1 - 0.5, row % 1 - 0.5)) * 5, 0, 1)
    blotch = np.sin(across * 11 + np.sin(up * 9) * 2) * np.sin(up * 12) > 0.35
    return bump * 0.08 - blotch * 0.1, bump * 0.014


def silk(across: Array, up: Array) -> tuple[Array, Array]:
    """Threads wound one way and then the other."""
    one, other = (up + np.sin(across * 3) * 0.16) / 0.09, (up - np.sin(across * 2 + 1) * 0.3) / 0.21
    groove = np.maximum((one % 1 < 0.25) * 0.6, other % 1 < 0.14)
    return 0.03 - groove * 0.15, -groove * 0.008


def pale_tipped(across: Array, up: Array) -> tuple[Array, Array]:
    """Dark at the root and light at the tip, whatever its length."""
    return up / up.max() * 0.3 - 0.15, up * 0
