"""What a case reports."""

from dataclasses import dataclass, field

import numpy as np


@dataclass(frozen=True)
class Result:
    times: list[float]
    """The measured times in seconds, the baseline's unit too."""
    baseline: list[float]
    scene: dict[str, float] = field(default_factory=dict)
    """Averages that describe the measured scene."""

    def report(self) -> dict[str, float]:
        figures = {
            "median_ms": np.median(self.times) * 1000,
            "p99_ms": np.percentile(self.times, 99) * 1000,
            "baseline_ms": np.median(self.baseline) * 1000,
        }
        return {name: round(float(it), 3) for name, it in (figures | self.scene).items()}
