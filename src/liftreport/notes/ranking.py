"""Rules on the lead model's ranking: the headline, the cut-off, and what casts doubt on them."""

from collections.abc import Iterator
from decimal import Decimal
from itertools import combinations
from typing import Any

from liftreport.base.column_names import plain_name
from liftreport.notes.bins import bin_depth, bin_share, scores_of, solid
from liftreport.notes.finding import Apart, Finding
from liftreport.notes.numbers import shortest_between
from liftreport.notes.uplift import ranks_effect
from liftreport.notes.verdict import USEFUL_AUC, Verdict, auc_side, ranks, useful_share, verdict
from liftreport.notes.voice import top_depth
from liftreport.results.ranking import Bin, Evaluation, Tie, filled
from liftreport.results.whole import Results
from liftreport.stats.intervals import difference, direction

MATERIAL_BREAK = 1.1
"""On millions of rows even a trivial inversion is beyond chance; a break must also raise the rate this much."""
MATERIAL_TIE = 0.05
"""A tie matters when its order could move the list's positives by this share."""
POOR_BIN = 0.9
"""A bin adds few positives when it has at most this share of the base rate."""


def _list_facts(item: Evaluation) -> dict[str, Any]:
    depth, captured = top_depth(item), item.captured.value or 0
    low = Apart(item.captured.low or 0, depth)
    return {"model": item.model, "depth": depth, "gain": Apart(captured, depth), "low": low}


def _of_value(message: str, item: Evaluation) -> str:
    """The variant that speaks of value, for a model with `times`."""
    return f"{message}.value" if item.times else message


def alert(results: Results) -> Iterator[Finding]:
    """What takes the headline's place when the list is of no use."""
    lead = results.lead
    kind, facts = verdict(lead), _list_facts(lead)
    if ranks_effect(results, lead.model):  # `doubts.odd_models` says what it does well
        return
    if kind is Verdict.NO_RANKING:
        yield Finding("no_ranking", "critical", **facts)
    elif kind is Verdict.BACKWARDS:
        other_end = "low" if lead.likeliest == "high" else "high"
        yield Finding("backwards", "critical", end=other_end, **facts)
    elif kind is Verdict.UNEVEN:
        yield Finding("uneven", "critical", step=bin_share(lead, solid(lead)[0]), **facts)
    elif kind is Verdict.WORSE:
        yield Finding(_of_value("top_worse", lead), "critical", **facts)
    elif kind is Verdict.RANDOM:
        top_looks_good = direction(lead.captured, lead.top.depth) > 0
        yield Finding("random.top" if top_looks_good else "random", "critical", **facts)
    elif kind is Verdict.BARELY:
        worthless = lead.top.depth >= 1 or (lead.captured.value or 0) < useful_share(lead, 0.5)
        only_the_top = (lead.auc.low or 0) >= USEFUL_AUC and not lead.times
        yield Finding(
            "barely_better.top" if only_the_top else "barely_better", "critical" if worthless else "warning", **facts
        )


def headline(results: Results) -> Iterator[Finding]:
    lead = results.lead
    yield Finding(_of_value("headline", lead), depth=top_depth(lead), gain=lead.captured.value, model=lead.model)


def counts(results: Results) -> Iterator[Finding]:
    lead, top, setup = results.lead, results.lead.top, results.setup
    if results.current and results.current.is_audience:  # the real list has a sentence of its own
        variant = "sample.control" if results.effect else "sample.split" if "split" in setup.columns else "sample"
    elif results.audience:
        variant = "audience.control" if results.effect else "audience.split" if "split" in setup.columns else "audience"
    elif results.effect:
        variant = "control"
    elif "weight" in setup.columns or setup.population_rate:
        variant = "weighted"
    else:
        variant = "split" if "split" in setup.columns else "plain"
    finding = Finding(
        f"counts.{variant}",
        measured=lead.sample_rows,
        rows=lead.rows,
        listed=top.rows,
        found=top.positives,
        total=lead.positives,
        at_random=lead.base_rate * top.rows,
    )
    yield finding if "split" in setup.columns else finding.followed_by("counts.untrained")


def margin(results: Results) -> Iterator[Finding]:
    """Why a list that may well be useful is not yet ready."""
    lead = results.lead
    kind, facts = verdict(lead), _list_facts(lead)
    if kind is Verdict.TOP_UNCLEAR:
        yield Finding("top_not_better", "warning", **facts)
    elif kind is Verdict.MARGIN_UNCLEAR and lead.judged:
        well_measured = (lead.captured.high or 0) - (lead.captured.low or 0) < useful_share(lead) - lead.top.depth
        yield Finding("margin_unclear.edge" if well_measured else "margin_unclear", "warning", **facts)
    if ranks(lead) and auc_side(lead) < 0 and not ranks_effect(results, lead.model):
        yield Finding("backwards_below.value" if lead.times else "backwards_below", "warning", **facts)
    elif ranks(lead) and lead.times and lead.judged and not auc_side(lead):
        yield Finding("times_alone", "warning", column=plain_name(lead.times), **facts)


def _at_stake(tie: Tie, item: Evaluation) -> float:
    """How far the order within a tie could move what the list holds."""
    if item.of_amounts:  # as if half of the tied rows held it all
        return 2 * abs(tie.positives) * min(tie.taken, tie.rows - tie.taken) / tie.rows
    return min(tie.taken, tie.positives) - max(tie.taken - (tie.rows - tie.positives), 0)


def ties(results: Results) -> Iterator[Finding]:
    lead, tie = results.lead, results.lead.top.tie
    if not tie or verdict(lead) is Verdict.NO_RANKING:
        return
    if _at_stake(tie, lead) >= max(MATERIAL_TIE * lead.top.positives, 0.01 * lead.positives):
        now = results.current
        shown, rows = (now.tie, now.rows) if now and now.is_audience else (tie, lead.rows)
        if shown:
            yield Finding("ties", n=shown.taken, tied=shown.rows, taken=shown.taken, share=shown.rows / rows)


def _orders_by_rate(item: Evaluation) -> bool:
    """Whether the bins' rates are meant to fall, and can be judged."""
    return item.judged and ranks(item) and not item.times


def rank_breaks(results: Results) -> Iterator[Finding]:
    lead = results.lead
    if not _orders_by_rate(lead):
        return
    pairs = list(combinations(solid(lead), 2))
    breaks = [
        (earlier, later)
        for earlier, later in pairs
        if later.rate > MATERIAL_BREAK * earlier.rate
        and direction(difference(later.likely_rate, earlier.likely_rate), tests=len(pairs)) > 0
    ]

    def is_listed(each: Bin) -> bool:
        return each.cum_rows - each.rows < lead.top.rows * (1 - 1e-9)

    if breaks:
        earlier, later = max(breaks, key=lambda pair: (is_listed(pair[0]), pair[1].rate - pair[0].rate))
        yield Finding(
            "rank_break.band" if lead.bands else "rank_break",
            "warning" if is_listed(earlier) else "info",
            earlier=scores_of(earlier) if lead.bands else earlier.bin,
            later=scores_of(later) if lead.bands else later.bin,
            earlier_rate=Apart(earlier.rate, later.rate),
            later_rate=Apart(later.rate, earlier.rate),
        )


def cutoff(results: Results) -> Iterator[Finding]:
    """The score printed selects exactly the list: this month's, if there is one."""
    lead, now = results.lead, results.current
    if results.setup.top_score is not None:
        return
    if not (ranks(lead) and results.passed) or lead.top.depth >= 1 or (now and now.is_audience and now.constant):
        return
    top = now if now and now.is_audience else lead.top
    end = "times" if lead.times else lead.likeliest
    facts = {"depth": top_depth(lead), "column": plain_name(lead.times or "")}
    if not top.tie:
        yield Finding(f"cutoff.{end}", cutoff=shortest_between(top.cutoff, top.score_after), **facts)
        return
    message = "cutoff.first_tied" if top.score_before is None else f"cutoff.{end}_tied"
    score = shortest_between(top.cutoff, top.score_before)
    yield Finding(message, cutoff=score, taken=top.tie.taken, tied=top.tie.rows, **facts)


def given_cutoff(results: Results) -> Iterator[Finding]:
    """A score that the user set is no advice, but the reason for the depth. So every report gives it."""
    lead, now, score = results.lead, results.current, results.setup.top_score
    if score is not None:
        facts = {"depth": top_depth(lead), "column": plain_name(lead.times or ""), "cutoff": Decimal(repr(score))}
        measured = shortest_between(lead.top.cutoff, lead.top.score_after)
        finding = Finding(f"cutoff.{'times' if lead.times else lead.likeliest}", measured=measured, **facts)
        yield finding.followed_by("cutoff.same_depth") if now and now.is_audience else finding


def last_rich_bin(item: Evaluation) -> Bin | None:
    """The bin after which the list clearly adds fewer positives than a random choice does."""
    if not (item.bins and _orders_by_rate(item)):
        return None
    bins, judged = filled(item.bins), solid(item)
    peak = max(bins, key=lambda each: (each.gain or 0) - each.depth)
    for last, following in zip(bins, bins[1:], strict=False):
        poor = following in judged and following.rate <= POOR_BIN * item.base_rate
        if last.bin >= peak.bin and poor and direction(following.likely_rate, item.base_rate, len(bins)) < 0:
            rest_is_poor = all(each.rate < item.base_rate for each in judged if each.bin > last.bin)
            return last if rest_is_poor and (last.gain or 0) > last.depth else None
    return None


def depth(results: Results) -> Iterator[Finding]:
    lead = results.lead
    if last := last_rich_bin(lead):
        following = filled(lead.bins[last.bin :])[0]
        step = bin_share(lead, following)
        share = Apart(following.share or 0, step)
        message = "depth.loses" if share.value < 0 else "depth"
        yield Finding(message, depth=bin_depth(lead, last), gain=last.gain, step=step, share=share)


def value(results: Results) -> Iterator[Finding]:
    lead = results.lead
    if (share := lead.top.value_gain) is None:
        return
    if share > 1 + 1e-9:  # only negative values can do this
        message = "value.over"
    elif share < 0:
        message = "value.negative"
    else:
        message = "value.times" if lead.times else "value"
    column = plain_name(lead.times or "")
    yield Finding(message, depth=top_depth(lead), share=share, gain=lead.top.gain.value, column=column)
