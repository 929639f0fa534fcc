"""Rules on several classes together. Each class has the notes of a yes-or-no report besides."""

from collections.abc import Iterator

from liftreport.notes.finding import Apart, Finding
from liftreport.notes.verdict import Verdict, verdict
from liftreport.notes.voice import top_depth
from liftreport.results.classes import BestOffer
from liftreport.results.ranking import JUDGED_FROM, Evaluation
from liftreport.results.whole import Note, Results, Severity
from liftreport.stats.intervals import direction

LEAK_HIT_RATE = 0.99
MATERIAL_TIES = 0.05
MOST_NAMED = 5
OF_THE_WHOLE = ("left_out", "hidden_rows", "gate_")
"""How the codes start of those notes that the whole report has itself."""
WHATEVER_THE_POSITIVES = ("same_data", "drift", "current_", "not_compared", "not_in_yet")
"""And of those that hold however few positives a class has."""
ON_PAGE_ONE = ("not_compared", "not_in_yet")
"""Beside the warnings."""
VERDICTS = {
    Verdict.USEFUL: "useful",
    Verdict.MARGIN_UNCLEAR: "better",
    Verdict.TOP_UNCLEAR: "unclear",
    Verdict.RANDOM: "unclear",
    Verdict.UNEVEN: "unclear",
    Verdict.BARELY: "barely",
    Verdict.WORSE: "worse",
    Verdict.BACKWARDS: "backwards",
    Verdict.NO_RANKING: "no_ranking",
}


def class_verdict(item: Evaluation | None) -> str:
    """The name of a message under "classes.verdict."."""
    return VERDICTS[verdict(item)] if item and item.judged else "unjudged"


def own_notes(part: Results) -> list[Note]:
    """What one class's results have to say beyond their headline. With few positives, that is no judgement."""
    notes = [n for n in part.notes if n.place not in ("headline", "counts") and not n.code.startswith(OF_THE_WHOLE)]
    return notes if part.lead.judged else [note for note in notes if note.code.startswith(WHATEVER_THE_POSITIVES)]


def offer_of(results: Results) -> BestOffer:
    assert results.best_offer, "a report on several classes always has one"
    return results.best_offer


def offer_standing(results: Results, rival: BestOffer) -> int:
    """Whether the rival's best offer is clearly right more (1) or less (-1) often than the first model's."""
    enough = rival.sample_rows >= JUDGED_FROM
    return direction(rival.against_lead, tests=len(results.other_offers)) if rival.against_lead and enough else 0


def alert(results: Results) -> Iterator[Finding]:
    judged = [part for part in results.by_class().values() if part.lead.judged]
    if judged and all(any(note.severity == "critical" for note in own_notes(part)) for part in judged):
        yield Finding("classes_unfit", "critical", model=results.lead.model)


def headline(results: Results) -> Iterator[Finding]:
    offer = offer_of(results)
    hits, bestseller = offer.hit_rate.value or 0, offer.bestseller.value or 0
    yield Finding("best_offer", hits=Apart(hits, bestseller), bestseller=Apart(bestseller, hits))


def counts(results: Results) -> Iterator[Finding]:
    lead, offer, columns = results.lead, offer_of(results), results.setup.columns
    sample = "split" if "split" in columns else "weighted" if "weight" in columns else "plain"
    finding = Finding(
        f"counts.classes.{sample}",
        measured=lead.sample_rows,
        chose=offer.sample_rows,
        classes=len(results.classes),
        bestseller=offer.bestseller_class,
    )
    finding.followed_by("counts.classes.all" if offer.sample_rows == lead.sample_rows else "counts.classes.some")
    finding.followed_by("counts.classes.offer")
    yield finding if "split" in columns else finding.followed_by("counts.classes.untrained")


def best_offer(results: Results) -> Iterator[Finding]:
    offer = offer_of(results)
    gap, side = offer.difference, direction(offer.difference)
    facts = {"model": offer.model, "bestseller": offer.bestseller_class, "low": gap.low, "high": gap.high}
    if offer.sample_rows < JUDGED_FROM:
        yield Finding("offer_unclear.few", "warning", n=offer.sample_rows)
    elif side > 0:
        yield Finding("offer_better", gap=gap.value, **facts)
    else:
        yield Finding("offer_worse" if side else "offer_unclear", "warning", gap=gap.value, **facts)
    if (offer.hit_rate.low or 0) >= LEAK_HIT_RATE > (offer.bestseller.high or 0):
        yield Finding("leak.offer", "warning", model=offer.model)
    if offer.tied >= MATERIAL_TIES:
        yield Finding("offer_tied", share=offer.tied)


def other_models(results: Results) -> Iterator[Finding]:
    lead = offer_of(results)
    if not results.other_offers or lead.sample_rows < JUDGED_FROM:
        return
    ranked = sorted(results.other_offers, key=lambda offer: -(offer.hit_rate.value or 0))
    rival = max(ranked, key=lambda offer: offer_standing(results, offer))
    code = {1: "model_better", 0: "no_clear_winner", -1: "model_wins"}[offer_standing(results, rival)]
    own, leads = rival.hit_rate.value or 0, lead.hit_rate.value or 0
    yield Finding(
        f"{code}.offer", model=rival.model, lead=lead.model, hits=Apart(own, leads), lead_hits=Apart(leads, own)
    )


def of_each_class(results: Results) -> Iterator[Finding]:
    """The classes' own warnings, those that start alike as one. A list that is of no use does not spoil the others."""
    parts, alike = results.by_class(), dict[str, dict[str, Note]]()
    for name, part in parts.items():
        for note in own_notes(part):
            if note.severity != "info" or note.code in ON_PAGE_ONE:
                alike.setdefault(note.lead or note.text, {})[name] = note
    for lead, by_class in alike.items():
        names, notes = list(by_class), list(by_class.values())
        message = "all" if len(names) == len(parts) > 1 else "many" if len(names) > MOST_NAMED else "some"
        same = len({note.text for note in notes}) == 1
        rest = notes[0].text.removeprefix(lead).strip() if same else Finding("of_classes.see")
        severity: Severity = "info" if all(note.severity == "info" for note in notes) else "warning"
        finding = Finding(f"of_classes.{message}", severity, classes=names, n=len(names), lead=lead, rest=rest)
        finding.code = notes[0].code
        yield finding


def too_few(results: Results) -> Iterator[Finding]:
    judged = {item.class_ for item in results.overall if item.judged}
    if names := [each.class_ for each in results.classes if each.class_ not in judged]:
        message = "classes_unjudged" if len(names) <= MOST_NAMED else "classes_unjudged.many"
        yield Finding(message, "warning", classes=names, n=len(names), fewest=JUDGED_FROM)


def overlap(results: Results) -> Iterator[Finding]:
    if not (found := results.overlap):
        return
    lists, pair = len(results.by_class()), found.pairs[0]
    facts = {"lists": lists, "on_any": found.on_any, "several": found.on_several, "depth": top_depth(results.lead)}
    finding = Finding("overlap" if pair.share else "overlap.none", pair=list(pair.classes), share=pair.share, **facts)
    yield finding.followed_by("overlap.pair" if lists > 2 else "overlap.two") if pair.share else finding
