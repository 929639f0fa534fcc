"""Whether groups have the same shares all the way down a ranking, and the strata within which they do.

Counts have a line for each slice of the ranking, and a column for each group: the held out, then each arm.
"""

import math

import numpy as np

from liftreport.stats.contrast import FEWEST_ROWS, TINY, Sums
from liftreport.stats.intervals import SEARCH_Z, chi_square_tail
from liftreport.stats.ranking import Array

STRATA = 20
FEWEST_APART = 6
PLAIN_Z = 4.5
"""The standard errors by which two groups plainly differ. Chance does this once in 150,000."""
PLAIN_GAP = 0.1
"""They must also lie this many standard deviations apart."""


def effective_counts(weights: Array, squares: Array) -> Array:
    """Counts with the same shares as the weights, whose shares vary as much by chance."""
    weights = np.where(squares > 0, weights, 0.0)  # a weight too small for its square to count
    typical = squares.sum(axis=1, keepdims=True) / np.maximum(weights.sum(axis=1, keepdims=True), TINY)
    each = np.where(weights > 0, squares / np.maximum(weights, TINY), typical)
    others = 1 - weights.sum(axis=0) / weights.sum()
    return weights / np.maximum(each @ (others / others.sum()), TINY)[:, None]


def chance_of_even_shares(counts: Array) -> float:
    """By Pearson's test on up to 20 equal runs of slices, or by Armitage's for a trend in the first group's share."""
    counts = counts[:, counts.sum(axis=0) > 0]
    runs = min(STRATA, int(counts.sum(axis=0).min() / 5))
    sizes = counts.sum(axis=1)
    run_of = ((np.cumsum(sizes) - sizes / 2) / sizes.sum() * runs).astype(int)
    table = np.array([counts[run_of == run].sum(axis=0) for run in np.unique(run_of[sizes > 0])])
    expected = np.outer(table.sum(axis=1), table.sum(axis=0)) / table.sum()
    statistic = float(((table - expected) ** 2 / expected).sum())
    return min(chi_square_tail(statistic, (len(table) - 1) * (table.shape[1] - 1)), _chance_of_no_trend(table))


def _chance_of_no_trend(table: Array) -> float:
    sizes = table.sum(axis=1)
    places, share = np.cumsum(sizes) - sizes / 2 - sizes.sum() / 2, table[:, 0].sum() / sizes.sum()
    variance = share * (1 - share) * (sizes @ places**2)
    return math.erfc(abs(places @ table[:, 0]) / math.sqrt(2 * variance)) if len(table) > 1 and variance > 0 else 1.0


def fewest_of_a_group(counts: Array) -> Array:
    """Of the held out and the contacted."""
    return np.minimum(counts[:, 0], counts[:, 1:].sum(axis=1))


def is_thin(counts: Array) -> Array:
    return fewest_of_a_group(counts) < FEWEST_ROWS - 1e-6


def merge_slices(counts: Array) -> tuple[Array, Array]:
    """The last slice of each stratum, and the strata's counts.

    A slice that is thin or small joins the neighbour that is most like it, unless both differ from it: plainly, or
    just clearly if each has enough rows to stand apart.

    >>> merge_slices(np.array([[9.0, 90], [12, 90], [100, 0], [100, 0]]))[0].tolist()
    [1, 3]
    """
    ends = np.flatnonzero(counts.sum(axis=1) > 0)
    counts = counts[ends]
    while len(counts) > 1:
        sizes, gaps = counts.sum(axis=1), _unlikeness(counts[:-1], counts[1:])
        needy = is_thin(counts) | (sizes < sizes.sum() / (2 * STRATA))
        trifling = sizes < min(sizes.sum() / 500, 2 * FEWEST_ROWS)
        can_stand = fewest_of_a_group(counts) >= FEWEST_APART
        limits = np.where(can_stand[:-1] & can_stand[1:], SEARCH_Z, PLAIN_Z) ** 2
        alike = gaps < limits + 2 * (counts.shape[1] - 2)  # each further arm adds to the gap by chance
        may_join = (needy[:-1] | needy[1:]) & (alike | trifling[:-1] | trifling[1:])
        if not may_join.any():
            break
        place = int(np.argmin(np.where(may_join, gaps, np.inf)))
        counts[place + 1] += counts[place]
        counts, ends = np.delete(counts, place, axis=0), np.delete(ends, place)
    return ends, counts


def _unlikeness(first: Array, second: Array) -> Array:
    """For each pair of lines, twice the log of the likelihood ratio that their shares differ."""

    def fit(counts: Array) -> Array:
        return (counts * np.log(np.maximum(counts / counts.sum(axis=1, keepdims=True), TINY))).sum(axis=1)

    return 2 * (fit(first) + fit(second) - fit(first + second))


def plainly_differ(parts: tuple[Sums, Sums], totals: tuple[Sums, Sums]) -> bool:
    """Whether, within strata, some part holds a larger share of one group than of the other."""
    (own, others), (own_size, others_size) = ([sums.rows for sums in pair] for pair in (parts, totals))
    both = (own_size > 0) & (others_size > 0)
    if not both.any():
        return False
    weights = own_size * both / (own_size * both).sum()
    gap = (weights * (own / np.maximum(own_size, TINY) - others / np.maximum(others_size, TINY))).sum(axis=0)
    share = (own + others) / np.maximum(own_size + others_size, TINY)
    spread = np.maximum(share * (1 - share), 0)
    per_row = sum(sums.squares / np.maximum(sums.rows**2, TINY) for sums in totals)
    by_chance = np.sqrt((weights**2 * spread * per_row).sum(axis=0))
    # A part in which chance puts only a row or two of a group may well get five.
    one_row = (weights * per_row).max()
    least = np.maximum(PLAIN_Z * by_chance + 3 * one_row, PLAIN_GAP * np.sqrt((weights * spread).sum(axis=0)))
    return bool((abs(gap) > least).any())
