"""How the list differs from everyone, column by column."""

import numpy as np

from liftreport.results.people import Profile, Trait
from liftreport.results.ranking import SegmentValue
from liftreport.stats.drift import information_value
from liftreport.stats.intervals import Estimate, difference, rate
from liftreport.stats.ranking import Array

FEWEST_SHOWN = 30
"""A value with fewer rows than this is folded into "Other"."""


def fold_small(values: list[SegmentValue], table: Array, rows: Array) -> tuple[list[SegmentValue], Array]:
    """`table` has a column for each value, and `rows` says how many were observed of each."""
    own = (rows >= FEWEST_SHOWN) & np.array([value.kind != "other" for value in values])
    kept = [value for value, is_own in zip(values, own, strict=True) if is_own]
    if not rows[~own].any():
        return kept, table[:, own]
    other = SegmentValue(values[0].column, "Other", values[0].name, "other")
    return [*kept, other], np.column_stack([table[:, own], table[:, ~own].sum(axis=1)])


def profile_of(values: list[SegmentValue], tally: Array, on_list: Array) -> Profile:
    """From one column's `People.tally` and `People.on_list`."""
    values, (observed, rows, squares, listed) = fold_small(values, np.vstack([tally, on_list]), tally[0])
    rest, per_row = np.maximum(rows - listed, 0), squares / rows
    gaps = map(difference, _shares(listed, per_row), _shares(rest, per_row))
    figures = np.array([rows, listed, rows / rows.sum(), listed / listed.sum()]).T.tolist()
    traits = [
        Trait(value.value, size, taken, share, share_on_list, share_on_list / share, value, gap)
        for value, (size, taken, share, share_on_list), gap in zip(values, figures, gaps, strict=True)
    ]
    in_rows = observed.sum() / rows.sum()  # the half that is added to each count is half of a real row
    return Profile(values[0].column, information_value(listed * in_rows, rest * in_rows), traits)


def _shares(weights: Array, per_row: Array) -> list[Estimate]:
    """Each value's share of some rows. `per_row` is the typical weight of its rows."""
    squares = weights * per_row
    pairs = zip(weights.tolist(), squares.tolist(), strict=True)
    return [rate(weight, weights.sum() - weight, square, squares.sum() - square) for weight, square in pairs]
