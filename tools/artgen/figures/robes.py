"""A floor-length robe with bell sleeves, which swings with the feet beneath it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from tools.artgen.figures.body import Anatomy, Figure, Limb
from tools.artgen.figures.poses import Pose
from tools.artgen.materials import Array, Material
from tools.artgen.model import Model

_TRIM_SHARE = 0.17  # of the skirt's length


@dataclass(frozen=True)
class Robe(Anatomy):
    trim: Material
    ragged: float = 0  # tiles by which the hem is torn

    def legs(self, model: Model, figure: Figure, pose: Pose, hips: Array) -> None:
        right, left = np.array(pose.right_foot), np.array(pose.left_foot)

        def skirt(u: Array, v: Array, *, low: float, high: float) -> Sequence[Any]:
            angle, down = u * 2 * np.pi + np.pi / 2, 1 - low - (high - low) * v
            east, north = np.cos(angle), np.sin(angle)
            # Each side of the hem follows its own foot.
            _, kick, lift = np.multiply.outer(right, 1 - east) + np.multiply.outer(left, 1 + east)
            radius = 0.19 * figure.girth + down * 0.11 + np.sin(angle * 9) * 0.014 * down
            hem = 0.06 + lift * 0.2 + self.ragged * abs(np.sin(angle * 4.5))
            swing = kick * 0.3 + north * abs(right[1] - left[1]) * 0.1 + pose.flutter * 0.04
            return (
                hips[0] * (1 - down) + east * radius,
                hips[1] * (1 - down) + north * radius * 0.92 + swing * down,
                (hips[2] + 0.06) * (1 - down) + hem * down,
            )

        model.patch(partial(skirt, low=0, high=_TRIM_SHARE), self.trim)
        model.patch(partial(skirt, low=_TRIM_SHARE, high=1), figure.coat)
        super().legs(model, figure, pose, hips)

    def leg(self, model: Model, figure: Figure, joints: Limb) -> None:
        """Straight and thin, so that no knee comes through the cloth."""
        hip, _, ankle = joints
        model.tube([hip * (0.5, 1, 0.8), ankle], 0.05, figure.coat)

    def arm(self, model: Model, figure: Figure, joints: Limb) -> None:
        shoulder, elbow, wrist = joints
        model.tube([shoulder, elbow], 0.07, figure.sleeves)
        east, north, up = wrist - elbow
        length = float(np.linalg.norm(wrist - elbow)) - 0.03
        heading, slant = np.degrees(
            [np.arctan2(north, east), np.arctan2(np.hypot(east, north), up)]
        )
        with model.at(elbow, yaw=heading, roll=slant):
            model.lathe((0, 0, 0), [(0.068, 0), (0.112, length - 0.035)], figure.sleeves)
            model.lathe((0, 0, length), [(0.115, -0.04), (0.125, 0), (0, -0.02)], self.trim)
