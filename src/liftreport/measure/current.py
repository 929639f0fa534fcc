"""This month's rows against the measured ones: what has moved, and what their list should hold."""

import math
from dataclasses import replace
from fractions import Fraction

import numpy as np

from liftreport.engines.rows import Rows, Score
from liftreport.history.gates import names_segment, with_value
from liftreport.measure.depths import bin_depths
from liftreport.measure.evaluation import neighbours, tie_at
from liftreport.measure.ledger import Ledger
from liftreport.measure.profile import fold_small
from liftreport.measure.returns import AssumedReturns
from liftreport.plan.models import ModelPlan
from liftreport.plan.stages import GatePlan, Measuring
from liftreport.prepare.people import Crowd, Newcomers, People
from liftreport.results.people import LARGE_PSI, ColumnShift, Current, ScoreShift, ValueShift
from liftreport.results.periods import GateResult
from liftreport.results.ranking import JUDGED_FROM, Evaluation, SegmentValue
from liftreport.stats.bands import band_ends
from liftreport.stats.drift import counts_on, edges_of, psi
from liftreport.stats.forecast import expected_positives
from liftreport.stats.intervals import Estimate
from liftreport.stats.ranking import Array, Cuts

MOST_BINS = 20


def score_shift(measured: People, current: People, model: ModelPlan, bins: int) -> ScoreShift:
    usual = measured.ranking(Score(model.column, model.sign, bin_depths(bins)))
    edges = edges_of(usual, bins)
    now = current.ranking(Score(model.column, model.sign, keys=tuple(edges.tolist())))
    before, after = counts_on(usual, edges), counts_on(now, edges)
    first, last = now.key_range
    constant = first == last and now.sample_rows > 1
    return ScoreShift(*psi(before, after), constant, (before / before.sum()).tolist(), (after / after.sum()).tolist())


def measure_current(
    plan: Measuring, crowd: Crowd, now: Newcomers, lead: Evaluation, measured: Rows, depth: Fraction
) -> tuple[Current, Cuts]:
    """Also gives the cut that ends this month's list. `measured` are the rows of the `lead` model's evaluation."""
    model = plan.models[0]
    shift = score_shift(crowd.measured, now.people, model, plan.bins)
    edges = tuple(edge * model.sign for edge in lead.bands)
    rows, score = now.people.ranked(model.list_column), Score(model.list_column, model.sign, (depth,), edges)
    ranking = rows.rankings([score])[0]
    if lead.bands:  # the shares are for a chart; the PSI stays that of equal groups
        shares = np.diff(band_ends(ranking, lead.bands), prepend=0) / ranking.rows
        shift = replace(shift, usual_shares=[each.rows / lead.rows for each in lead.bins], shares=shares.tolist())
    size = ranking.sizes([depth])
    cut = ranking.cut(size)
    before, after = neighbours(ranking, cut)
    expects = now.is_audience and shift.psi < LARGE_PSI and not (shift.constant or plan.experiment)
    usual, mix = crowd.measured.tally(crowd.traits), now.people.tally(crowd.traits)
    columns = [_column_shift(values, usual[name], mix[name]) for name, values in crowd.traits.items()]
    current = Current(
        **vars(shift),
        period=now.period,
        source=now.source,
        is_audience=now.is_audience,
        rows=now.rows,
        usual_rows=lead.rows,
        left_out=now.left_out,
        listed=float(size[0]),
        cutoff=float(cut.keys[0]) * model.sign + 0.0,
        usual_cutoff=lead.top.cutoff,
        expected=_expected(measured, rows, replace(score, depths=()), cut, crowd.fixed_rate) if expects else None,
        segments=sorted(columns, key=lambda column: -column.psi),
        tie=tie_at(ranking, cut),
        score_before=before,
        score_after=after,
    )
    return current, cut


def with_money(current: Current, ledger: Ledger) -> Current:
    """The positives have the worth of those on the measured list."""
    returns, plan, fixed = ledger.returns, ledger.plan, ledger.campaign.fixed_cost
    if not (current.expected and plan.positives and isinstance(returns, AssumedReturns)):
        return current
    scale = (current.expected.value or 0.0) / plan.positives
    positives = min(returns.positives_of(plan) * scale, current.listed)
    net = returns.terms.net(current.listed, positives, plan.worth * scale)
    return replace(current, cost=float(returns.terms.cost(current.listed, positives)) + fixed, net=float(net) - fixed)


def _expected(measured: Rows, current: Rows, score: Score, cut: Cuts, fixed_rate: bool) -> Estimate | None:
    """None if too few measured rows reach this month's cut-off."""
    at_cut = replace(score, keys=(float(cut.keys[0]),))
    usual = measured.rankings([at_cut])[0]
    sums = [(side.above(cut)[0], side.above(cut, "square")[0]) for side in usual.sides]
    observed = [weight / square * weight if square else 0.0 for weight, square in sums]
    if sum(observed) < JUDGED_FROM:
        return None
    count = min(max(math.floor((observed[0] if usual.amount else min(observed)) / JUDGED_FROM + 1e-9), 1), MOST_BINS)
    reached = Fraction(round(float(usual.above(cut)[0]) / usual.rows * 1e9), 10**9)
    depths = tuple(reached * Fraction(place, count) for place in range(1, count))
    usual = measured.rankings([replace(at_cut, depths=depths)])[0]
    keys = np.unique(usual.cut(usual.sizes(depths)).keys) if depths else np.zeros(0)
    keys = keys[keys < cut.keys[0]]
    ends = Cuts(np.r_[keys, cut.keys], np.r_[np.ones(len(keys)), cut.fractions])
    new = current.rankings([replace(score, keys=tuple(ends.keys.tolist()))])[0]
    return expected_positives(usual, new, ends, fixed_rate=fixed_rate)


def _column_shift(values: list[SegmentValue], usual: Array, now: Array) -> ColumnShift:
    table = np.array([usual[1], now[1], usual[2], now[2]])
    values, (before, after, *squares) = fold_small(values, table, np.maximum(usual[0], now[0]))
    counts = [
        weights * (weights.sum() / square.sum()) for weights, square in zip((before, after), squares, strict=True)
    ]
    shares = zip(values, (before / before.sum()).tolist(), (after / after.sum()).tolist(), strict=True)
    return ColumnShift(
        values[0].column, *psi(*counts), [ValueShift(each.value, one, two, each) for each, one, two in shares]
    )


def gated_psi(plan: Measuring, crowd: Crowd, current: People, gate: GatePlan) -> float | None:
    """None if either set of rows has none of the gate's segment."""
    measured, model = crowd.measured, next(each for each in plan.models if each.name == gate.model)
    if not gate.segment:
        return score_shift(measured, current, model, plan.bins).psi
    for column, values in crowd.traits.items():
        codes = [code for code, value in enumerate(values) if names_segment(gate, value)]
        if codes and all(each.tally({column: values})[column][0, codes].any() for each in (measured, current)):
            return score_shift(measured.only(column, codes), current.only(column, codes), model, plan.bins).psi
    return None


def with_current_gates(plan: Measuring, crowd: Crowd, current: People, gates: list[GateResult]) -> list[GateResult]:
    """A `psi` gate tests this month's rows too, and gives the worse of its two results."""
    tested = []
    for gate, result in zip(plan.gates, gates, strict=True):
        value = gated_psi(plan, crowd, current, gate) if gate.metric == "psi" else None
        tested.append(result if value is None else with_value(gate, result, value))
    return tested
