"""Sum all rows on a coarse grid, then divide the buckets that matter, one pass at a time."""

import math

import numpy as np

from liftreport.base.errors import InputError
from liftreport.engines.reduced.grid import EXACT, FINEST, ROUNDED, sum_cells, within
from liftreport.engines.reduced.histogram import Histogram
from liftreport.engines.reduced.influences import influence_products
from liftreport.engines.rows import Score
from liftreport.sources.source import Frame
from liftreport.stats.ranking import Array

FIRST_LEVEL, WIDE_LEVEL = 22, 14
"""The second is for scores that span hundreds of orders of magnitude."""
MOST_BUCKETS = 800_000
PASS_BUCKETS = 100_000
"""About how many buckets a further pass brings back."""

Parts = dict[int, Histogram]
TOLERANCE = 0.0001
"""The most that AUC and KS can be off."""


class Reducer:
    """The histograms of a frame's keys, for each code of the column `by`."""

    def __init__(self, frame: Frame, by: str | None = None) -> None:
        self.frame, self.by = frame, by
        self._first: dict[str, tuple[int, Parts]] = {}
        self._refined: dict[Score, Parts] = {}
        self._products: dict[tuple[Score, ...], dict[int, Array]] = {}

    def codes(self) -> list[int]:
        return sorted(self._first_pass("score_0")[1])

    def histograms(self, score: Score) -> Parts:
        """By code, and exact wherever the score asks for that."""
        if score in self._refined:
            return self._refined[score]
        level, parts = self._first_pass(score.column)
        parts = dict(parts)
        while opened := {
            code: chosen for code, part in parts.items() if (chosen := _too_coarse(part, score, level)).any()
        }:
            cells = {code: parts[code]["cell"][chosen] for code, chosen in opened.items()}
            stored = sum(parts[code]["stored"][chosen].sum() for code, chosen in opened.items())
            rows = within(self.frame, score.column, self.by, level, cells)
            level = _next_level(level, sum(map(len, cells.values())), stored)
            finer = sum_cells(rows, score.column, self.by, level)
            before = _stored(parts)
            for code, chosen in opened.items():
                whole = parts.pop(code)
                if code in finer:
                    parts[code] = whole.replacing(chosen, finer[code])
            _check_unchanged(parts, before)
        self._refined[score] = parts
        return parts

    def influence_products(self, scores: tuple[Score, ...]) -> dict[int, Array]:
        """By code, from one query."""
        if scores not in self._products:
            levels = {each.column: max(part.even_level for part in self.histograms(each).values()) for each in scores}
            totals = {code: float(each.weights.sum()) for code, each in self.histograms(scores[0]).items()}
            self._products[scores] = influence_products(self.frame, self.by, levels, totals)
        return self._products[scores]

    def _first_pass(self, column: str) -> tuple[int, Parts]:
        if column not in self._first:
            level, parts = FIRST_LEVEL, sum_cells(self.frame, column, self.by, FIRST_LEVEL, MOST_BUCKETS)
            if sum(map(len, parts.values())) == MOST_BUCKETS:
                level, parts = WIDE_LEVEL, sum_cells(self.frame, column, self.by, WIDE_LEVEL)
            for _, others in self._first.values():
                _check_unchanged(parts, _stored(others))
            self._first[column] = level, parts
        return self._first[column]


def _next_level(level: int, buckets: int, rows: float) -> int:
    if level == ROUNDED or rows <= 2 * PASS_BUCKETS:
        return EXACT
    if level == FINEST:
        return ROUNDED
    return min(level + max(int(math.log2(PASS_BUCKETS / buckets)), 3), FINEST)


def _stored(parts: Parts) -> dict[int, float]:
    return {code: part["stored"].sum() for code, part in parts.items()}


def _check_unchanged(parts: Parts, expected: dict[int, float]) -> None:
    if _stored(parts) != expected:
        raise InputError(
            "the rows changed while they were being read. Report on a copy that nothing writes to, "
            "and use no random numbers in the query.",
            ("data",),
        )


def _too_coarse(histogram: Histogram, score: Score, level: int) -> Array:
    """The buckets of `level` to divide. One that is left whole now will never need it."""
    divisible = histogram.merged & (histogram["level"] == level)
    if not divisible.any():
        return divisible
    chosen = _at_cuts(histogram, score) | _at_keys(histogram, score) | _near_ks(histogram) | histogram.crowded
    chosen[[0, -1]] = True
    # An engine's root may round two all but equal keys out of order.
    tangled = np.flatnonzero(np.maximum.accumulate(histogram["high"])[:-1] > histogram["low"][1:])
    chosen[np.r_[tangled, tangled + 1]] = True
    chosen &= divisible
    return chosen | _blurring_auc(histogram, divisible & ~chosen, histogram.merged & ~divisible)


def _spanning(size: int, starts: Array, stops: Array) -> Array:
    chosen = np.zeros(size, bool)
    for start, stop in zip(starts, stops, strict=True):
        chosen[start:stop] = True
    return chosen


def _at_cuts(histogram: Histogram, score: Score) -> Array:
    """Two rows either way hold the cut however it is rounded, and the row after it."""
    ends = np.cumsum(histogram.weights)
    sizes = np.array(score.depths, dtype=float) * ends[-1]
    margin = 2 * ends[-1] / np.sum(histogram.sums("count")) + 1e-10 * ends[-1]
    return _spanning(len(ends), np.searchsorted(ends, sizes - margin), np.searchsorted(ends, sizes + margin) + 1)


def _at_keys(histogram: Histogram, score: Score) -> Array:
    keys, beside = (*score.keys, *score.edges), np.repeat([0, 1], [len(score.keys), len(score.edges)])
    starts = np.searchsorted(histogram["high"], keys) - beside
    stops = np.searchsorted(histogram["low"], keys, "right") + beside
    return _spanning(len(histogram), np.maximum(starts, 0), stops)


def _near_ks(histogram: Histogram) -> Array:
    """The gap is known at each bucket's end, and is largest within it if all its positives come first."""
    positive, negative = histogram.shares
    gaps = np.cumsum(positive - negative)
    chosen = gaps + negative > gaps.max() + TOLERANCE
    chosen[np.argmax(gaps)] = True  # paired comparisons need its key
    return chosen


def _blurring_auc(histogram: Histogram, candidates: Array, settled: Array) -> Array:
    """A pair within a bucket counts one half, so is off by at most one half. Some allowance is kept for later."""
    errors = np.multiply(*histogram.shares) / 2
    allowance = 0.8 * (TOLERANCE - errors[settled].sum())
    order = np.flatnonzero(candidates)
    order = order[np.argsort(errors[order])]
    chosen = np.zeros(len(errors), bool)
    chosen[order[np.cumsum(errors[order]) > allowance]] = True
    return chosen
