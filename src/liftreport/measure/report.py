"""All the figures of one report."""

from dataclasses import replace
from fractions import Fraction

from liftreport.base.errors import InputError
from liftreport.history.record import Record, Timeline
from liftreport.measure.bins import Binning, binning_of, with_given_rate
from liftreport.measure.campaign import measure_campaign
from liftreport.measure.current import with_current_gates, with_money
from liftreport.measure.double_lift import double_lift
from liftreport.measure.effect import detailed_effect, overall_effect
from liftreport.measure.evaluation import evaluate
from liftreport.measure.list_size import rank_and_plan
from liftreport.measure.months import Recorder, periods_left_out, with_earlier_months
from liftreport.measure.people import describe_people
from liftreport.measure.period import Period
from liftreport.measure.score_list import list_depth
from liftreport.measure.slice import Slice
from liftreport.measure.swaps import measure_swaps
from liftreport.measure.takings import segment_takings
from liftreport.measure.trust import calibrations, on_training_rows, overfit_of
from liftreport.measure.uplift import check_experiment, measure_uplift
from liftreport.plan.stages import Measuring
from liftreport.prepare.rows import Prepared
from liftreport.results.campaign import Money
from liftreport.results.effect import Effect, Uplift
from liftreport.results.ranking import Comparison, OnList
from liftreport.results.rivals import rivals
from liftreport.results.whole import Results
from liftreport.stats.intervals import p_value


def measure(plan: Measuring, prepared: Prepared, stored: Timeline) -> tuple[Results, list[Record]]:
    """The results, and the records that are new to `stored`."""
    crowd, newest = prepared.crowd, prepared.crowd and prepared.crowd.current
    if newest and newest.is_audience:
        plan = plan.with_current(max(round(newest.rows), 1))
    earlier, records = with_earlier_months(plan, prepared, stored)
    period = Period(plan, prepared.rows, prepared.total, prepared.segments, earlier, prepared.trial)
    if plan.top.score is not None:
        period = _with_score_list(period, prepared, plan.top.score)
    elif period.depth(plan.top) == 1 and not plan.top.share:
        raise InputError(
            f"a list of {plan.top} would hold everyone. If the data is a sample, set campaign.audience "
            "to the size of the real customer base, or give a share such as 20%.",
            ("top",),
        )
    trained = on_training_rows(plan, prepared)
    period, overall, ledger = rank_and_plan(period, prepared)
    depth, names = period.depth(period.top), [model.name for model in plan.models]
    bins = {model.name: binning_of(model, plan.bins, overall.rankings[model.name]) for model in plan.models}
    uplift = _uplift(plan, overall, depth, bins)
    money = measure_campaign(ledger, names, follows_best=plan.top.best) if ledger else None
    leads = [evaluate(overall, model, depth, bins[model.name]) for model in plan.models]
    if prepared.fixed_rate:
        leads = [with_given_rate(item, overall.rankings[item.model]) for item in leads]
    comparisons = _comparisons(plan, overall, depth, money)

    recorder = Recorder(period, prepared.period or "")
    recording = plan.has_trend or plan.gates
    if recording:
        recorder.add([overall])
    cuts = {name: ranking.cut(ranking.sizes([depth])) for name, ranking in overall.rankings.items()}
    segments = []
    cutoffs = {name: float(cut.keys[0]) for name, cut in cuts.items()}
    with_trials = bool(plan.prices_segments and money and money.basis != "assumed_rate")
    for part in period.segment_slices(cutoffs, with_trials=with_trials):
        if plan.prices_segments and money and ledger:
            money.takings.extend(segment_takings(ledger, part))
        if recording:
            recorder.add([part])
        for model in plan.models:
            ranking, cut = part.rankings[model.name], cuts[model.name]
            rows, positives = float(ranking.above(cut)[0]), float(ranking.outcomes_above(cut)[0])
            on_list = OnList(rows, positives, rows / leads[0].top.rows)
            segments.append(evaluate(part, model, depth, bins[model.name], on_list))

    record, gates = recorder.finish()
    current, profile = describe_people(plan, crowd, overall, leads[0], depth) if crowd else (None, [])
    if current and ledger:
        current = with_money(current, ledger)
    if crowd and newest and newest.is_audience:  # after the record, which is of the measured rows alone
        gates = with_current_gates(plan, crowd, newest.people, gates)
    trend, unlike = earlier.trend(record, names) if plan.has_trend else ([], [])
    lead = record.find(names[0], None)
    calibration = calibrations(overall, leads, plan.bins)
    left_out = periods_left_out(prepared, unlike, trend)
    results = Results(
        period=prepared.period,
        data=prepared.summary,
        evaluations=leads + sorted(segments, key=lambda item: names.index(item.model)),
        comparisons=comparisons,
        campaign=money,
        effect=_effect(plan, prepared, overall, bins[names[0]]),
        overfit=[overfit_of(item, training) for item, training in zip(leads, trained, strict=False)],
        calibration=calibration,
        double_lift=double_lift(plan, prepared, leads, calibration),
        trend=trend,
        not_compared=[each.period for each in left_out if each.reason != "pending"],
        drift=lead.drift if lead else None,
        gates=gates,
        uplift=uplift,
        current=current,
        profile=profile,
        swaps=measure_swaps(overall, depth, rivals(gates)),
        periods_left_out=left_out,
    )
    return results, [*records, record]


def _with_score_list(period: Period, prepared: Prepared, score: float) -> Period:
    """The score sets the depth among the rows that the list is taken from: this month's, if there are any."""
    lead, now = period.plan.models[0], prepared.crowd and prepared.crowd.current
    if now and now.is_audience:
        return replace(period, best=list_depth(now.people.ranked(lead.list_column), lead, score, now.source))
    list_depth(period.everyone, lead, score, prepared.summary.source)
    return period


def _comparisons(plan: Measuring, overall: Slice, depth: Fraction, money: Money | None) -> list[Comparison]:
    """Each other model minus the first."""
    lead, *others = plan.models
    found, metrics = [], (*plan.metrics, "extra") if overall.has_uplift else plan.metrics
    for place, model in enumerate(others, 1):
        gaps = {metric: overall.difference(metric, model.name, lead.name, depth) for metric in metrics}
        if money:
            gaps["net"] = money.models[place].difference
        found += [Comparison(model.name, lead.name, metric, gap, p_value(gap)) for metric, gap in gaps.items()]
    return found


def _effect(plan: Measuring, prepared: Prepared, overall: Slice, bins: Binning) -> Effect | None:
    if not prepared.trial:
        return None
    effect, lists = overall_effect(plan, prepared.trial), overall.trial_lists.get(plan.models[0].name)
    return detailed_effect(effect, lists, bins, prepared.segments) if lists else effect


def _uplift(plan: Measuring, overall: Slice, depth: Fraction, bins: dict[str, Binning]) -> list[Uplift]:
    lists = overall.trial_lists if overall.has_uplift else {}
    found = [measure_uplift(model, each, depth, bins[model], plan.aim) for model, each in lists.items()]
    if plan.experiment:
        check_experiment(overall.trial, found)
    return found
