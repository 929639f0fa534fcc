"""Rules on the models: which wins, and whether their scores can be trusted."""

from collections.abc import Iterator
from typing import Any

from liftreport.notes.bins import rows_observed, solid
from liftreport.notes.finding import Apart, Finding
from liftreport.notes.numbers import printed_count, printed_gap
from liftreport.notes.uplift import ranks_effect, ranks_only_effect
from liftreport.notes.voice import top_depth
from liftreport.results.ranking import JUDGED_FROM, Calibration, Evaluation, FilledBin, Overfit
from liftreport.results.whole import Results
from liftreport.stats.intervals import Estimate, direction, normal

MATERIAL_AUC, HOLDS_UP = 0.01, 0.05
"""A model is overfitted when its AUC falls by the first, and holds up when it clearly falls by under the second."""
MATERIAL_MISS, CLOSE = 0.1, 0.4
"""Probabilities are off when they miss the rate by the first share of it, and close when within the second."""


def _can_compare(results: Results) -> bool:
    """What contact causes is measured on both groups, however few of the held out are positives."""
    return results.lead.judged or (bool(results.uplift) and results.compared_by in ("extra", "net"))


def standing(results: Results, model: str) -> int:
    """Whether the model's list is clearly better (1) or worse (-1) than the first model's."""
    if not _can_compare(results):
        return 0
    return direction(_gap(results, model), tests=len(results.overall) - 1)


def effect_standing(results: Results, model: str) -> int:
    """Likewise by what contact causes, or returns, whether or not the report goes by that."""
    if results.compared_by in ("extra", "net"):
        return standing(results, model)
    return direction(results.comparison(model, "extra").difference, tests=len(results.overall) - 1) * results.good_sign


def is_spared(results: Results, model: str) -> bool:
    """A model that clearly ranks the effect of contact is not called worse for reaching fewer positives."""
    return results.compared_by in ("gain", "value") and ranks_effect(results, model)


def _gap(results: Results, model: str) -> Estimate:
    """The more, the better."""
    gap = results.comparison(model, results.compared_by).difference
    return gap.scaled(results.good_sign) if results.compared_by == "extra" else gap


def _extra_gap(results: Results, model: str) -> float:
    """The size of the gap between a model's extra positives and the first model's, as the page prints both."""
    own, leads = (item.top.extra.value or 0 for item in (results.uplift_of(model), results.uplift[0]) if item)
    return abs(printed_count(own, results.lead) - printed_count(leads, results.lead))


def _gap_facts(results: Results, rival: Evaluation) -> dict[str, Any]:
    """The rival's list against the first model's, as the page prints both. `n` is the size of the gap."""
    lead, metric = results.lead, results.compared_by
    if metric == "net" and results.campaign:
        net = next(each.plan.net for each in results.campaign.models if each.model == rival.model)
        return {"n": abs(printed_gap(net, results.campaign.plan.net, _gap(results, rival.model)))}
    if metric == "extra":
        return {"n": _extra_gap(results, rival.model)}
    own, leads = ((item.top.value_gain if metric == "value" else item.top.gain.value) or 0.0 for item in (rival, lead))
    count = printed_count(rival.top.positives, lead) - printed_count(lead.top.positives, lead)
    return {"gain": Apart(own, leads), "lead_gain": Apart(leads, own), "n": abs(count)}


def winner(results: Results) -> Iterator[Finding]:
    lead, *others = results.overall
    if not others or not _can_compare(results):
        return
    others.sort(key=lambda item: -(_gap(results, item.model).value or 0))
    better = [item for item in others if standing(results, item.model) > 0]
    close = [item for item in others if not standing(results, item.model)]
    rival = (better or close or others)[0]
    facts = {"model": rival.model, "lead": lead.model, "depth": top_depth(lead), **_gap_facts(results, rival)}
    code = "model_better" if better else "no_clear_winner" if close else "model_wins"
    beaten = [lead] if better else [] if close else others
    if spared := [item for item in beaten if is_spared(results, item.model)]:
        best = rival if better else lead
        yield Finding("model_reaches_more", model=best.model, other=spared[0].model, depth=top_depth(lead))
    elif results.compared_by == "extra":
        yield Finding(f"{code}.{results.setup.aim}" if beaten else f"{code}.extra", **facts)
    elif results.compared_by != "gain":
        yield Finding(f"{code}.{results.compared_by}", **facts)
    elif code == "no_clear_winner":
        variant = "same" if not facts["n"] else "more" if rival.top.positives > lead.top.positives else "fewer"
        yield Finding(f"{code}.{variant}", **facts)
    else:
        yield Finding(code, **facts)


def losers(results: Results) -> Iterator[Finding]:
    """Unless the first model beats them all, which `winner` says."""
    lead, *others = results.overall
    worse = [item.model for item in others if standing(results, item.model) < 0]
    named = [model for model in worse if not is_spared(results, model)]
    if named and len(worse) < len(others):
        yield Finding("model_worse", models=named, n=len(named), lead=lead.model, depth=top_depth(lead))


def better_by_effect(results: Results) -> Iterator[Finding]:
    """In a report that goes by gain: the model whose list clearly causes most, if it is not the first."""
    if not results.good_sign or results.compared_by == "net":
        return
    better = [item for item in results.uplift[1:] if effect_standing(results, item.model) > 0]
    if better:
        model = max(better, key=lambda item: (item.top.extra.value or 0) * results.good_sign).model
        facts = {"model": model, "lead": results.lead.model, "depth": top_depth(results.lead)}
        yield Finding(f"effect_better.{results.setup.aim}", "warning", n=_extra_gap(results, model), **facts)


def on_new_rows(results: Results, item: Overfit) -> str:
    """Whether the model is "overfit", "holds" up, or is "unjudged" for want of rows."""
    lead, gap = results.lead, item.difference.scaled(0.5 if results.lead.of_amounts else 1)
    if min(lead.sample_positives, lead.sample_others) < JUDGED_FROM or gap.high is None:
        return "unjudged"
    if direction(gap, tests=len(results.overfit)) > 0 and (gap.value or 0) >= MATERIAL_AUC:
        return "overfit"
    return "holds" if gap.high < HOLDS_UP else "unjudged"


def overfit(results: Results) -> Iterator[Finding]:
    kinds = {item.model: on_new_rows(results, item) for item in results.overfit}
    if found := [model for model, kind in kinds.items() if kind == "overfit"]:
        yield Finding("overfit", models=found, n=len(found))
    lead = results.lead
    if kinds.get(lead.model) == "holds":
        yield Finding("no_overfit", model=lead.model)
    elif kinds.get(lead.model) == "unjudged":
        others_are_fewer = lead.sample_others < lead.sample_positives
        yield Finding("overfit_unclear.others" if others_are_fewer else "overfit_unclear", model=lead.model)


def as_probabilities(results: Results, item: Calibration) -> str:
    """How the scores match the rates: "high", "low" or "uneven"; "fine"; or "open" or "unjudged" if nothing shows."""
    lead, base = results.lead, results.lead.base_rate
    if not lead.judged:
        return "unjudged"
    side = direction(item.actual, item.predicted, len(results.calibration))
    if side and abs(item.predicted - base) > MATERIAL_MISS * _room(lead, base):
        return "high" if side < 0 else "low"
    bins = solid(next(each for each in results.overall if each.model == item.model), item.bins)
    tests, close = len(bins) * len(results.calibration), bool(bins)
    for each in bins:
        miss = _miss(lead, each, rows_observed(lead, each, item.bins))
        scale = max(_room(lead, each.rate), _room(lead, base))
        if abs(miss.value or 0) > MATERIAL_MISS * scale and direction(miss, tests=tests):
            return "uneven"
        close = close and max(-(miss.low or 0), miss.high or 0) <= CLOSE * scale
    return "fine" if close else "open"


def _room(lead: Evaluation, rate: float) -> float:
    """How far a rate is from its nearest limit."""
    return rate if lead.of_amounts else min(rate, 1 - rate)


def _miss(lead: Evaluation, each: FilledBin, rows: float) -> Estimate:
    """With the wider of two errors, since a bin with no positives has none of its own."""
    if lead.of_amounts:  # a bin that missed the large amounts would vary more if it had them
        of_all_rows = (lead.likely_rate.error or 0) * (lead.sample_rows / rows) ** 0.5
        predicted_error = of_all_rows * (abs(each.score_mean) / lead.base_rate) ** 0.5
    else:
        predicted_error = (each.score_mean * (1 - each.score_mean) / rows) ** 0.5
    return normal(each.rate - each.score_mean, max(each.likely_rate.error or 0, predicted_error))


def probabilities(results: Results) -> list[Calibration]:
    """A score from 0 to 1 that ranks only the effect of contact is no probability of the outcome."""
    return [item for item in results.calibration if not ranks_only_effect(results, item.model)]


def calibration(results: Results) -> Iterator[Finding]:
    kinds = [(item, as_probabilities(results, item)) for item in probabilities(results)]
    found = [(item, kind) for item, kind in kinds if kind in ("high", "low", "uneven")]
    told = found if len(found) < 4 else found[:1]
    times = {item.model: item.times for item in results.overall}
    for item, kind in told:
        predicted, actual = item.predicted, results.lead.base_rate
        # Only a plain ranking is the same whatever the scores' scale.
        message = "calibration.times" if times[item.model] else f"calibration.{kind}"
        yield Finding(message, model=item.model, predicted=Apart(predicted, actual), actual=Apart(actual, predicted))
    if rest := found[len(told) :]:
        yield Finding("calibration.more", n=len(rest))
