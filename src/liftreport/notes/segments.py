"""Rules on segments: where the list comes from, whom it misses, and where the model is strong or weak."""

from collections.abc import Iterator
from typing import Any

from liftreport.notes.finding import Apart, Finding
from liftreport.notes.verdict import ranks
from liftreport.notes.voice import top_depth
from liftreport.results.ranking import JUDGED_FROM, Evaluation, OnList
from liftreport.results.whole import Results
from liftreport.stats.intervals import difference, direction, pooled, wilson

ALMOST_ALL = 0.9
MATERIAL_AUC = 0.05
LIKE_RATES = 0.05
"""Gains are set side by side only where the rates of positives differ by less than this."""


def _listed(item: Evaluation) -> OnList:
    return item.on_list or OnList(0, 0, 0)


def _is_missed(items: list[Evaluation], depth: float) -> bool:
    """Whether the list clearly reaches under half as many of their positives as a random one would."""
    sample, positives = sum(item.sample_positives for item in items), sum(item.positives for item in items)
    if sample < JUDGED_FROM or positives <= 0:
        return False
    reached = min(max(sum(_listed(item).positives for item in items) / positives, 0), 1)
    return reached < depth / 2 and float(wilson(reached, sample / 2)[1]) < depth


def missed_values(results: Results, items: list[Evaluation]) -> Finding | None:
    """For one column: that the list is nearly all of one value, or which values it largely misses."""
    lead = results.lead
    if not ranks(lead):
        return None
    main = max(items, key=lambda item: _listed(item).rows)
    rest = [item for item in items if item is not main]
    facts: dict[str, Any]
    if _listed(main).share >= ALMOST_ALL and _is_missed(rest, lead.top.depth):
        code, missed = "list_concentrated", rest
        facts = {"segment": main.segment, "rows": _listed(main).rows, "listed": lead.top.rows}
    elif missed := [item for item in items if _is_missed([item], lead.top.depth)]:
        code, facts = "segment_missed", {"segments": [item.segment for item in missed]}
    else:
        return None
    total, reached = sum(item.positives for item in missed), sum(_listed(item).positives for item in missed)
    message = f"{code}.none" if reached < min(total / 1e4, 0.5) else code
    if code == "list_concentrated" and _listed(main).share > 1 - 1e-9:
        message = f"{code}.all"
    return Finding(message, column=main.segment and main.segment.name, total=total, reached=reached, **facts)


def coverage(results: Results) -> Iterator[Finding]:
    found = filter(None, (missed_values(results, items) for items in results.segments().values()))
    yield from sorted(found, key=lambda each: (each.code != "list_concentrated", -each.facts["total"]))


def _can_be_compared(item: Evaluation) -> bool:
    enough_negatives = item.sample_others >= JUDGED_FROM
    return item.judged and enough_negatives and not item.times


def strength(results: Results, item: Evaluation) -> int:
    """Whether the model ranks clearly better (1) or worse (-1) here than in the column's other values.

    Judged by AUC, which a segment's base rate does not cap as it does gain; and claimed only where the
    gain, which is what the reader sees, clearly differs the same way.
    """
    columns = {
        name: [each for each in items if _can_be_compared(each)] for name, items in results.segments(item.model).items()
    }
    peers = columns.get(item.segment.column if item.segment else "", [])
    others = [each for each in peers if each is not item]
    if not others or len(others) == len(peers):
        return 0
    weights = [each.positives for each in others]
    gap = difference(item.ordering, pooled([each.ordering for each in others], weights))
    side = direction(gap, tests=sum(map(len, columns.values())))
    by_gain = direction(difference(item.top.gain, pooled([each.top.gain for each in others], weights)))
    return side if abs(gap.value or 0) >= MATERIAL_AUC and by_gain == side else 0


def strong_and_weak(results: Results) -> Iterator[Finding]:
    if not ranks(results.lead):
        return
    for items in results.segments().values():
        judged = sorted(filter(_can_be_compared, items), key=lambda item: item.ordering.value or 0)
        weak = [item for item in judged if strength(results, item) < 0]
        strong = [item for item in judged if strength(results, item) > 0 and not (weak and len(judged) == 2)]
        for code, chosen in (("segment_weak", weak[:2]), ("segment_strong", strong[-1:])):
            for item in chosen:
                others = [each for each in judged if each is not item]
                yield _against_others(code, item, others, top_depth(results.lead))


def _against_others(code: str, item: Evaluation, others: list[Evaluation], depth: float) -> Finding:
    """Where positives are more common, even a perfect list captures fewer of them. Then pairs are the evidence."""
    facts = {"column": item.segment and item.segment.name, "segment": item.segment, "depth": depth}
    positives = sum(each.positives for each in others)
    if item.of_amounts:  # how unequal the amounts are caps a gain too
        theirs = sum((each.gini.value or 0) * each.positives for each in others) / positives
        return Finding(f"{code}.pairs", own=item.gini.value, others=theirs, **facts)
    if abs(item.base_rate - positives / sum(each.rows for each in others)) < LIKE_RATES:
        own, theirs = item.top.gain.value or 0, sum(each.top.positives for each in others) / positives
        return Finding(code, gain=Apart(own, theirs), others=Apart(theirs, own), **facts)
    theirs = sum((each.ordering.value or 0) * each.positives for each in others) / positives
    return Finding(f"{code}.pairs", own=item.ordering.value, others=theirs, **facts)


def richest(items: list[Evaluation]) -> Evaluation | None:
    """The value with the highest rate of positives, if it is clearly above every other with enough rows."""
    first = max(items, key=lambda item: item.base_rate)
    others = [item for item in items if item is not first and item.sample_rows >= JUDGED_FROM]
    gaps = [difference(first.likely_rate, item.likely_rate) for item in others]
    return first if first.judged and gaps and all(direction(gap, tests=len(gaps)) > 0 for gap in gaps) else None
