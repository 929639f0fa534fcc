"""Run every rule, most important first."""

from collections.abc import Callable, Collection, Iterator, Mapping

from liftreport.notes import campaign, change, classes, doubts, effect, models, people, ranking, segments, uplift
from liftreport.notes.action import what_to_do
from liftreport.notes.finding import Finding
from liftreport.notes.gates import gate_findings
from liftreport.notes.scale import at_audience_scale
from liftreport.notes.swaps import swaps
from liftreport.notes.voice import Voice
from liftreport.plan.kinds import Topic
from liftreport.results.status import is_unfit
from liftreport.results.whole import Note, Results, Spot


def left_out(results: Results) -> Iterator[Finding]:
    if rows := sum(results.data.left_out.values()):
        yield Finding(
            "left_out",
            n=rows,
            share=rows / (rows + results.data.rows_used + results.data.set_aside.get("contacted", 0)),
        )


def hidden_rows(results: Results) -> Iterator[Finding]:
    if results.data.hidden_rows:
        yield Finding("hidden_rows", n=results.data.hidden_rows)


def unused_control(results: Results) -> Iterator[Finding]:
    if results.data.unused_control:
        yield Finding("unused_control", "warning", column=results.data.unused_control)


Rule = Callable[[Results], Iterator[Finding]]

OPENING: list[tuple[Spot, Rule]] = [
    ("alert", ranking.alert),
    ("headline", ranking.headline),
    ("counts", ranking.counts),
    ("counts", people.the_list),
]
AFTER_A_CAMPAIGN: list[tuple[Spot, Rule]] = [
    ("alert", ranking.alert),
    ("headline", effect.what_happened),
    ("counts", ranking.headline),
    ("counts", ranking.counts),
    ("advice", people.the_list),  # which belongs with the next campaign
]
OF_AN_EXPERIMENT: list[tuple[Spot, Rule]] = [
    ("alert", uplift.alert),
    ("headline", uplift.headline),
    ("counts", uplift.counts),
    ("counts", people.the_list),
]
OF_SEVERAL_CLASSES: list[tuple[Spot, Rule]] = [
    ("alert", classes.alert),
    ("headline", classes.headline),
    ("counts", classes.counts),
]
RULES: list[tuple[Topic, Rule]] = [
    ("classes", classes.best_offer),
    ("classes", classes.of_each_class),
    ("classes", classes.too_few),
    ("classes", classes.other_models),
    ("classes", classes.overlap),
    ("data", unused_control),
    ("data", people.scores_moved),
    ("effect", effect.obstacle),
    ("ranking", doubts.leaks),
    ("models", doubts.odd_models),
    ("ranking", doubts.too_few),
    ("ranking", ranking.margin),
    ("uplift", uplift.margin),
    ("effect", effect.harm),
    ("effect", effect.too_few_to_plan),
    ("money", campaign.warnings),
    ("periods", change.change),
    ("periods", change.effect_change),
    ("periods", change.drift),
    ("ranking", ranking.cutoff),
    ("data", ranking.given_cutoff),
    ("money", campaign.best_depth),
    ("money", campaign.more_budget),
    ("uplift", models.winner),
    ("uplift", effect.what_happened),
    ("effect", effect.success_rate),
    ("data", people.mix_moved),
    ("ranking", ranking.ties),
    ("models", models.better_by_effect),
    ("models", models.winner),
    ("models", swaps),
    ("data", people.who),
    ("effect", effect.by_arm),
    ("effect", effect.by_segment),
    ("effect", effect.by_bin),
    ("uplift", models.losers),
    ("uplift", uplift.other_models),
    ("segments", segments.coverage),
    ("ranking", ranking.rank_breaks),
    ("segments", segments.strong_and_weak),
    ("models", models.losers),
    ("ranking", ranking.depth),
    ("value", ranking.value),
    ("models", models.overfit),
    ("probabilities", models.calibration),
    ("data", left_out),
    ("data", hidden_rows),
    ("periods", change.not_compared),
]
SEVERITIES = ("critical", "warning", "info")
ADVICE = ("action", "who", "cutoff", "best_depth", "more_budget", "depth", "overlap")
"""The codes of the notes that say whom to contact, and how far down the list to go."""


def write_notes(measured: Results, topics: Collection[Topic]) -> list[Note]:
    """Run the rules of these topics. The first note is the headline."""
    results = at_audience_scale(measured)
    voice = Voice(results)
    leading, following = gate_findings(results, voice)
    opening: list[tuple[Spot, Finding]] = [("alert", finding) for finding in leading]
    opening += [(place, finding) for place, rule in _opening(results) for finding in rule(results)]
    # A gate's warning comes first among the warnings, so that it is on page 1; its good news comes last.
    rest = [finding for finding in following if finding.severity != "info"]
    rest += [finding for topic, rule in RULES if topic in topics for finding in rule(results)]
    rest += [finding for finding in following if finding.severity == "info"]
    rest = [*what_to_do(results, [*(finding for _, finding in opening), *rest]), *rest]
    rest.sort(key=lambda finding: SEVERITIES.index(finding.severity))
    notes = [_note(finding, voice, place) for place, finding in opening]
    return notes + [_note(finding, voice, "advice" if finding.code in ADVICE else "notes") for finding in rest]


def naming_unfit_editions(results: Results, editions: Mapping[str, Results]) -> list[Note]:
    """The notes of the report on all rows. Their first warning names the editions that must not be used, if any."""
    if not (names := [name for name, edition in editions.items() if is_unfit(edition)]):
        return results.notes
    warning = _note(Finding("edition_unfit", "warning", n=len(names), names=names), Voice(results), "notes")
    leading = [note for note in results.notes if note.place not in ("advice", "notes") or note.severity == "critical"]
    return [*leading, warning, *(note for note in results.notes if note not in leading)]


def _opening(results: Results) -> list[tuple[Spot, Rule]]:
    if results.classes:
        return OF_SEVERAL_CLASSES
    if results.setup.experiment:
        return OF_AN_EXPERIMENT
    return AFTER_A_CAMPAIGN if effect.leads_with_effect(results) else OPENING


def _note(finding: Finding, voice: Voice, place: Spot) -> Note:
    lead, rest = voice.parts(f"note.{finding.message}", **finding.facts)
    more = [voice(f"note.{message}", **finding.facts) for message in finding.more]
    return Note(finding.code, finding.severity, " ".join(filter(None, [lead, rest, *more])), lead, place)
