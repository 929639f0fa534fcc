"""How well a model ranks the effect of contact, where every row was contacted or held out."""

from fractions import Fraction

import numpy as np

from liftreport.base.errors import InputError, quoted
from liftreport.measure.bins import Binning
from liftreport.measure.depths import PERCENTS
from liftreport.measure.effect import bin_effects, two_groups
from liftreport.measure.lists import TrialLists
from liftreport.prepare.trial import HELD_OUT, OFF_LIST, Trial
from liftreport.results.effect import Aim, Uplift, UpliftCurve, UpliftTop
from liftreport.stats.contrast import FEWEST_ROWS
from liftreport.stats.intervals import Estimate
from liftreport.stats.qini import ScoredSide, qini


def measure_uplift(model: str, lists: TrialLists, depth: Fraction, bins: Binning, aim: Aim | None) -> Uplift:
    trial, ranking = lists.trial, lists.ranking
    size, ends = lists.size(depth), bins.ends(ranking)
    figures = two_groups(lists.contrast(np.array([size])), np.array([size]))[0]
    over_random = Estimate() if figures["extra"].value is None else lists.over_random(size)
    in_bins = trial.among_everyone(trial.between(lists.cells, ranking.cut(ends)))
    each_bin, so_far = two_groups(in_bins, np.diff(ends, prepend=0)), two_groups(lists.contrast(ends), ends)
    return Uplift(
        model=model,
        top=UpliftTop(**figures, depth=size / ranking.rows, rows=size, over_random=over_random),
        qini=_qini(lists).scaled(-1 if aim == "fewer" else 1),
        bins=bin_effects(each_bin, so_far, bins, ranking),
        curve=_curve(lists),
    )


def _curve(lists: TrialLists) -> UpliftCurve:
    sizes = lists.ranking.sizes(PERCENTS)
    contrast = lists.contrast(sizes)
    extra, low, high = np.array([(each.value, each.low, each.high) for each in contrast.estimates()]).T * sizes
    rates = contrast.contacted.values, contrast.held_out.values
    return UpliftCurve(sizes / lists.ranking.rows, sizes, extra, low, high, *rates, contrast.has_enough.astype(float))


def _qini(lists: TrialLists) -> Estimate:
    overall = lists.trial.among_everyone(lists.trial.totals)
    scored_sides = []
    for (stratum, group), ranking in lists.cells.items():
        mean, sign = (overall.held_out, -1) if group == HELD_OUT else (overall.contacted, 1)
        factor = float(sign * mean.factors[stratum, 0])
        at_zero = float(overall.values[0] - factor * mean.values[0])
        scored_sides.append(ScoredSide(ranking.negative, at_zero))
        scored_sides.append(ScoredSide(ranking.positive, at_zero + factor * mean.flat, factor * mean.per_worth))
    return qini(lists.ranking, scored_sides)


def check_experiment(trial: Trial | None, found: list[Uplift]) -> None:
    """Stop unless the rows can say what contacting each model's list causes."""
    key, enough = ("data", "control", "experiment"), f"at least {FEWEST_ROWS} contacted and {FEWEST_ROWS} held-out rows"
    if not trial:
        raise InputError("no row was contacted, so there is no experiment to measure.", key)
    if off_list := float(trial.total(OFF_LIST).rows.sum()):
        text = f"every row of an experiment is contacted or held out, but {off_list:,.0f} are neither."
        raise InputError(f"{text} Leave them out with data.where, or remove this setting.", key)
    if not found:
        raise InputError(f"an experiment needs {enough}, and some of both at every score.", key)
    for item in found:
        if item.top.extra.value is None:
            held, contacted = item.top.holdout_rows, item.top.contacted_rows
            raise InputError(
                f"the list of {quoted(item.model)} has {contacted:,.0f} contacted and {held:,.0f} held-out rows, and "
                f"measuring its effect needs {enough}. Give a longer list.",
                ("top",),
            )
