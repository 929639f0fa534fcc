"""The columns most worth reporting by: those across which the outcome or the list differs most, beyond chance."""

import math
from itertools import pairwise
from statistics import NormalDist

import numpy as np

from liftreport.evidence import names
from liftreport.evidence.proofs import cut_between, midranks
from liftreport.evidence.sample import SampledColumn
from liftreport.starter.outcome import TREATMENT
from liftreport.stats.ranking import Array

MOST_SEGMENTS = 4
NOT_SEGMENTS = rf"id|key|uuid|inst|index|row|weights?|date|features|{TREATMENT}"
LIST_SHARE = 0.2
ALPHA = 0.01
ROWS_PER_VALUE = 10
LONGEST_LABEL = 50
LEAK = 0.6
"""A column that explains this share of the outcome's variance is taken to be made from it."""


def choose_segments(columns: list[SampledColumn], truth: Array, scores: Array | None) -> dict[str, str]:
    """Their names, each with why. `scores` are the lead model's, higher for likelier rows."""
    ranked = sorted(ranked_columns(columns, truth, scores).items(), key=lambda each: -sum(each[1].values()))
    return {
        name: f"{' and '.join(shares)} {'differ' if len(shares) > 1 else 'differs'} across it"
        for name, shares in ranked[:MOST_SEGMENTS]
    }


def ranked_columns(columns: list[SampledColumn], truth: Array, scores: Array | None) -> dict[str, dict[str, float]]:
    """By name: the share of "the outcome" and of "the list" that each explains, where that is beyond chance."""
    groups = {column: codes for column in columns if (codes := _groups(column)) is not None}
    targets = {"the outcome": truth}
    if scores is not None:
        ranks = midranks(scores)
        targets["the list"] = np.where(np.isnan(ranks), np.nan, ranks > np.nanmax(ranks) * (1 - LIST_SHARE))
        groups = {c: codes for c, codes in groups.items() if not _made_from_scores(c, codes, ranks, truth)}
    clear = NormalDist().inv_cdf(1 - ALPHA / max(len(groups) * len(targets), 1))
    found = {}
    for column, codes in groups.items():
        if _leaks(codes, truth):
            continue
        tests = {name: _association(codes, target) for name, target in targets.items()}
        if shares := {name: share for name, (share, z) in tests.items() if z > clear}:
            found[column.name] = shares
    return found


def _groups(column: SampledColumn) -> Array | None:
    """Each row's group: its value, or its quarter of a quantity. Blanks are group 0. None for ids and free text."""
    name, (values, codes) = column.name, column.categories
    if names.has_word(name, NOT_SEGMENTS) or names.is_prediction(name) or (names.is_score(name) and column.fractional):
        return None
    if column.numbers is not None and not column.values:
        known = column.numbers[~np.isnan(column.numbers)]
        if not len(known) or (not column.fractional and len(np.unique(known)) > 0.95 * len(known)):
            return None
        edges = np.quantile(known, [0.25, 0.5, 0.75])
        return np.where(np.isnan(column.numbers), 0, np.searchsorted(edges, column.numbers) + 1)
    short = all(len(value) <= LONGEST_LABEL for value in values)
    return codes + 1 if short and 1 < len(values) <= len(codes) / ROWS_PER_VALUE else None


def _tally(codes: Array, target: Array) -> tuple[Array, Array, float]:
    """The rows and the rate of each group that occurs, and the overall rate."""
    known = ~np.isnan(target)
    rows, hits = np.bincount(codes[known]), np.bincount(codes[known], target[known])
    return rows[rows > 0], hits[rows > 0] / rows[rows > 0], float(hits.sum() / max(rows.sum(), 1))


def _association(codes: Array, target: Array) -> tuple[float, float]:
    """The share of the target's variance that the groups explain beyond chance; and chi-squared as a z score."""
    rows, rates, base = _tally(codes, target)
    freedom = len(rows) - 1
    if freedom < 1 or base in (0, 1):
        return 0.0, 0.0
    chi = float(np.sum(rows * (rates - base) ** 2)) / (base * (1 - base))
    spread = 2 / (9 * freedom)  # Wilson and Hilferty's approximation
    return (chi - freedom) / rows.sum(), ((chi / freedom) ** (1 / 3) - 1 + spread) / math.sqrt(spread)


def _leaks(codes: Array, truth: Array) -> bool:
    """Whether the column all but gives the outcome away, as a reason for leaving or an amount spent does."""
    rows, rates, base = _tally(codes, truth)
    if base in (0, 1):
        return False
    rare_rates, rare = (rates, base) if base <= 0.5 else (1 - rates, 1 - base)
    only_rare = (rare_rates > 0.98) & (rows >= ROWS_PER_VALUE)
    never_rare = rows[rare_rates < rare / 100].sum()
    lopsided = never_rare > rows.sum() / 2 and never_rare * rare >= ROWS_PER_VALUE
    return bool(only_rare.any() or lopsided or _association(codes, truth)[0] > LEAK)


def _made_from_scores(column: SampledColumn, codes: Array, ranks: Array, truth: Array) -> bool:
    """Whether the column is the score again in bands or on another scale, or says if its prediction was right."""
    scored = ~np.isnan(ranks)
    parts = [ranks[scored & (codes == code)] for code in np.unique(codes[scored])]
    spans = sorted((part.min(), part.max()) for part in parts)
    if all(end <= start for (_, end), (start, _) in pairwise(spans)):
        return True
    # On either outcome alone, a residual or a mark for errors follows the score.
    for side in (0, 1):
        rows = scored & (truth == side) & (codes > 0)
        if column.numbers is not None and not column.values:
            numbers = midranks(column.numbers[rows])
            both_vary = rows.sum() > 2 and numbers.std() != 0 and ranks[rows].std() != 0
            follows = both_vary and abs(np.corrcoef(numbers, ranks[rows])[0, 1]) > 0.98
        else:
            follows = len(column.values) == 2 and bool(cut_between(ranks[rows], codes[rows] - 1.0))
        if not follows:
            return False
    return True
