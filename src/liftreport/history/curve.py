"""A period's gain and effect at every depth, so that later periods can be compared with it at their own."""

from dataclasses import asdict, dataclass
from typing import Any

import numpy as np

from liftreport.stats.contrast import Contrast
from liftreport.stats.gain import gain_at, gain_interval
from liftreport.stats.intervals import Estimate, Z
from liftreport.stats.ranking import Array, Ranking

DECIMALS = 7


@dataclass(frozen=True)
class GainCurve:
    depth: list[float]
    gain: list[float]
    low: list[float]
    high: list[float]

    @classmethod
    def of(cls, ranking: Ranking, sizes: Array) -> "GainCurve":
        """The ranking must hold a positive."""
        sizes = np.unique(sizes)
        figure = gain_at(ranking, sizes)
        low, high, _ = gain_interval(figure)
        return cls(*np.round([sizes / ranking.rows, figure.values, low, high], DECIMALS).tolist())

    def at(self, depth: float) -> Estimate:
        """On the straight line between the two nearest depths."""
        depths = [0.0, *self.depth]
        gain, low, high = (float(np.interp(depth, depths, [0.0, *each])) for each in (self.gain, self.low, self.high))
        return Estimate(gain, low, high, (high - low) / 2 / Z)


@dataclass(frozen=True)
class ExtraCurve:
    """What contacting a model's list causes, where every row was contacted or held out."""

    rows: float
    tops: dict[str, tuple[float, Estimate]]
    """For each `top`, the rows of the list and its extra positives."""
    depth: list[float]
    difference: list[float]
    low: list[float]
    high: list[float]

    @classmethod
    def of(cls, contrast: Contrast, sizes: Array, tops: dict[str, tuple[float, Estimate]]) -> "ExtraCurve":
        """The last of `sizes` is everyone. Lists with too few of a group are left out."""
        figures = np.array([(each.value, each.low, each.high) for each in contrast.estimates()]).T
        table = np.round([sizes / sizes[-1], *figures], DECIMALS)[:, contrast.has_enough]
        return cls(float(sizes[-1]), tops, *table.tolist())

    def difference_at(self, depth: float) -> Estimate:
        """The effect on a row of the list, on the straight line between the two nearest depths."""
        if not self.depth or depth < 0.99 * self.depth[0]:
            return Estimate()
        value, low, high = (
            float(np.interp(depth, self.depth, each)) for each in (self.difference, self.low, self.high)
        )
        return Estimate(value, low, high, (high - low) / 2 / Z)

    def stored(self) -> dict[str, Any]:
        return vars(self) | {
            "tops": {top: {"rows": n, "extra": asdict(extra)} for top, (n, extra) in self.tops.items()}
        }

    @classmethod
    def from_stored(cls, stored: dict[str, Any]) -> "ExtraCurve":
        tops: Any = {top: (at["rows"], Estimate(**at["extra"])) for top, at in stored["tops"].items()}
        return cls(**stored | {"tops": tops})
