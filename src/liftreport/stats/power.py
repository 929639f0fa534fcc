"""What a holdout can detect: an effect that it would show to be beyond chance, four times in five."""

from typing import Any

import numpy as np

from liftreport.stats.contrast import FEWEST_ROWS
from liftreport.stats.intervals import Z
from liftreport.stats.ranking import Array

POWER_Z = 0.8416212335729143
LARGEST_RISE = 10
"""Of a mean amount, as a multiple of itself."""


def _detects(contacted: Any, held_out: Any, rows: float, held: Any, dispersion: float | None) -> Array:
    """For the two groups' rates, with `held` of `rows` held out. Any of them may be an array."""

    def variance(rate: Any) -> Any:
        return rate * (1 - rate if dispersion is None else dispersion)

    contacted, held_out = (np.clip(rate, 0, 1 if dispersion is None else None) for rate in (contacted, held_out))
    pooled = (contacted * (rows - held) + held_out * held) / rows
    if_none = np.sqrt(variance(pooled) * (1 / held + 1 / (rows - held)))
    if_real = np.sqrt(variance(contacted) / (rows - held) + variance(held_out) / held)
    return abs(contacted - held_out) >= Z * if_none + POWER_Z * if_real


def smallest_effect(
    rate: float, rows: float, held: float, sign: int, *, when_contacted: bool = False, dispersion: float | None = None
) -> float | None:
    """The smallest change in the rate, upwards for a `sign` of 1. None if no change is large enough.

    `rate` is that without contact, unless it is the one `when_contacted`. With a `dispersion` it is a mean amount,
    whose variance is taken to be that many times the mean.

    >>> round(smallest_effect(0.5, 10_000, 1000, -1), 3)
    0.047
    """
    if min(held, rows - held) < FEWEST_ROWS:
        return None
    room = rate if (sign > 0) == when_contacted else 1 - rate if dispersion is None else LARGEST_RISE * rate
    changes = room * np.geomspace(1e-4, 1, 4000)
    without = rate - sign * changes if when_contacted else rate
    found = changes[_detects(without + sign * changes, without, rows, held, dispersion)]
    return float(found[0]) if len(found) and room > 0 else None


def rows_to_hold_out(contacted: float, held_out: float, rows: float, dispersion: float | None = None) -> int | None:
    """How many of a list, to tell these two rates apart. None if even half of it is too few.

    >>> rows_to_hold_out(0.35, 0.5, 10_000)
    83
    """
    if rows < 2 * FEWEST_ROWS or contacted == held_out:
        return None
    sizes = np.unique(np.geomspace(FEWEST_ROWS, rows / 2, 4000).round())
    found = sizes[_detects(contacted, held_out, rows, sizes, dispersion)]
    return int(found[0]) if len(found) else None
