"""What a case reports."""

from dataclasses import dataclass, field

import numpy as np


@dataclass(frozen=True)
class Result:
    times: list[float]
    """In seconds, as is the baseline."""
    baseline: list[float]
    scene: dict[str, float] = field(default_factory=dict)
    """Means that show what was going on."""

    def report(self) -> dict[str, float]:
        figures = {
            "median_ms": np.median(self.times) * 1000,
            "p99_ms": np.percentile(self.times, 99) * 1000,
            "baseline_ms": np.median(self.baseline) * 1000,
        }
        return {name: round(float(it), 3) for name, it in (figures | self.scene).items()}
