"""Rules on whether the figures can be believed: too good, too few, or not scores at all."""

from collections.abc import Iterator

from liftreport.notes.bins import bin_depth
from liftreport.notes.finding import Finding
from liftreport.notes.uplift import does_well, ranks_effect
from liftreport.notes.verdict import Verdict, verdict
from liftreport.notes.voice import top_depth
from liftreport.results.ranking import JUDGED_FROM, STEADY_FROM, Evaluation, filled
from liftreport.results.whole import Results
from liftreport.stats.intervals import wilson

LEAK_AUC = 0.99
LEAK_RATE, LEAK_ODDS = 0.98, 100
"""A list is too good when its rate is clearly over the first, at odds that many times those of all rows."""
OTHER_MODEL = {
    Verdict.NO_RANKING: "no_ranking",
    Verdict.BACKWARDS: "backwards",
    Verdict.UNEVEN: "uneven",
    Verdict.WORSE: "top_worse",
    Verdict.RANDOM: "random",
    Verdict.BARELY: "barely_better",
}


def _nearly_all_positive(item: Evaluation, rows: float, positives: float) -> bool:
    if item.of_amounts:
        return False
    observed = rows / item.rows * item.sample_rows
    low = float(wilson(min(positives / rows, 1.0), observed)[0])
    return low >= LEAK_RATE and low * (1 - item.base_rate) >= LEAK_ODDS * item.base_rate * (1 - low)


def leaks(results: Results) -> Iterator[Finding]:
    for item in results.overall:
        fewer = min(item.sample_positives, item.sample_others)
        lists = [(top_depth(item), item.top.rows, item.top.positives)]
        lists += [(bin_depth(item, each), each.cum_rows, each.cum_positives) for each in filled(item.bins)]
        depths = [depth for depth, rows, positives in lists if _nearly_all_positive(item, rows, positives)]
        if (item.ordering.value or 0) >= LEAK_AUC and item.sample_rows >= 50 and fewer >= 10:
            yield Finding("leak", "warning", model=item.model)
        elif depths:
            yield Finding("leak.list", "warning", model=item.model, depth=depths[0])


def odd_models(results: Results) -> Iterator[Finding]:
    for item in results.overall:
        leads = item is results.lead
        if item.two_scores and (item.score_min, item.score_max) == (0, 1):
            yield Finding("predicted_classes", "warning" if leads else "info", model=item.model)
        if (kind := OTHER_MODEL.get(verdict(item))) and ranks_effect(results, item.model):
            yield does_well(results, item.model, leads=leads)
        elif kind and not leads:
            yield Finding(f"other_model.{kind}", model=item.model, depth=top_depth(item))


def too_few(results: Results) -> Iterator[Finding]:
    lead = results.lead
    negatives = lead.sample_others
    if not lead.judged:
        yield Finding("few_positives", "warning", n=lead.sample_positives)
    elif negatives < JUDGED_FROM:
        yield Finding("few_negatives", "warning", n=negatives)
    elif any(item.times or item.of_amounts for item in results.overall) and lead.top.steadiness < STEADY_FROM:
        yield Finding("rough_value", "warning")
