"""The rows by which two models' lists differ."""

from collections.abc import Sequence
from fractions import Fraction

from liftreport.measure.slice import Slice
from liftreport.results.rivals import Swap

NOTHING = 1e-9
"""A smaller share of a list is an error of rounding."""


def measure_swaps(overall: Slice, depth: Fraction, rivals: Sequence[tuple[str, str]]) -> list[Swap]:
    """Each other model against the first, and then any other two that a gate compares."""
    lead, *others = overall.scores
    pairs = [(model, lead) for model in others] + [pair for pair in rivals if lead not in pair]
    return [_swap(overall, model, against, depth) for model, against in pairs]


def _swap(overall: Slice, model: str, against: str, depth: Fraction) -> Swap:
    rankings = [overall.rankings[name] for name in (model, against)]
    sizes = rankings[0].sizes([depth])
    cuts = [ranking.cut(sizes) for ranking in rankings]
    positive, negative = overall.overlaps((overall.scores[model], cuts[0]), (overall.scores[against], cuts[1]))
    rows = float(sizes[0]) - positive["shared_weight"] - negative["shared_weight"]
    if rows < NOTHING * sizes[0]:
        return Swap(model, against, 0.0, 0.0, 0.0)
    found = [float(ranking.outcomes_above(cut)[0]) for ranking, cut in zip(rankings, cuts, strict=True)]
    on_both = positive["shared_amount" if rankings[0].amount else "shared_weight"]
    come_in, drop_out = (each - on_both for each in found)
    if not rankings[0].amount:  # a count cannot be negative, but rounding can make it so
        come_in, drop_out = max(come_in, 0.0), max(drop_out, 0.0)
    return Swap(model, against, rows, come_in, drop_out)
