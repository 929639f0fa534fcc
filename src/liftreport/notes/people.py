"""Rules on this month's rows, and on who is on the list."""

from collections.abc import Iterator

from liftreport.notes.finding import Apart, Finding
from liftreport.notes.voice import top_depth
from liftreport.results.people import LARGE_PSI, NOTABLE_PSI, ColumnShift, Current, Profile, Trait
from liftreport.results.whole import Results
from liftreport.stats.intervals import TREND_ALPHA, direction

MATERIAL_TRAIT = 0.05
"""A trait sets the list apart when its share there is this much higher, and by a tenth of itself."""
MOST_TRAITS = 3


def shift_kind(current: Current) -> str:
    """ "constant", "large" or "notable"; "unjudged" if there are too few rows to tell, or else "alike"."""
    if current.constant:
        return "constant"
    if current.psi < NOTABLE_PSI:
        return "alike"
    if current.p_value >= TREND_ALPHA:
        return "unjudged"
    return "large" if current.psi >= LARGE_PSI else "notable"


def scores_moved(results: Results) -> Iterator[Finding]:
    if not (current := results.current) or (kind := shift_kind(current)) in ("alike", "unjudged"):
        return
    message = f"current_scores.{kind}" + ("" if current.is_audience else ".month")
    yield Finding(message, "info" if kind == "notable" else "warning", period=current.period, model=results.lead.model)


def has_moved(current: Current, column: ColumnShift) -> bool:
    return column.psi >= NOTABLE_PSI and column.p_value < TREND_ALPHA / len(current.segments)


def mix_moved(results: Results) -> Iterator[Finding]:
    current = results.current
    if current and (moved := [column for column in current.segments if has_moved(current, column)]):
        value = max(moved[0].values, key=lambda each: abs(each.share - each.usual_share))
        yield Finding(
            "current_mix",
            columns=[column.values[0].segment.name for column in moved],
            column=value.segment.name,
            segment=value.segment,
            share=Apart(value.share, value.usual_share),
            usual=Apart(value.usual_share, value.share),
        )


def has_own_return(results: Results) -> bool:
    """Whether this month's list clearly holds other positives than the plan, which takes the measured rate."""
    now, money = results.current, results.campaign
    return bool(
        now and now.expected and now.net is not None and money and direction(now.expected, money.plan.positives)
    )


def the_list(results: Results) -> Iterator[Finding]:
    """For the first paragraph: this month's list, and what it should hold."""
    if not ((current := results.current) and current.is_audience):
        return
    finding, expected = Finding("current_list", listed=current.listed, rows=current.rows), current.expected
    if expected:
        finding.facts |= {"n": expected.value, "low": expected.low, "high": expected.high}
        finding.followed_by("current_list.expected")
        if has_own_return(results):
            finding.facts |= {"cost": current.cost, "net": current.net}
            finding.followed_by("current_list.money")
    elif not (results.setup.experiment or shift_kind(current) in ("constant", "large")):  # which have a warning
        finding.followed_by("current_list.no_forecast")
    yield finding


def strongest_trait(results: Results, profile: Profile) -> Trait | None:
    """The value that most sets the list apart, if any clearly does."""
    tests = sum(len(each.values) for each in results.profile)
    clear = [
        trait
        for trait in profile.values
        if trait.share_on_list - trait.share >= MATERIAL_TRAIT
        and trait.index >= 1.1
        and trait.segment.kind != "other"  # which describes nobody
        and direction(trait.against_rest, tests=tests) > 0
    ]
    return max(clear, key=lambda trait: trait.share_on_list - trait.share, default=None)


def traits(results: Results) -> list[Trait]:
    """One for each column that has one, strongest column first."""
    return [trait for profile in results.profile if (trait := strongest_trait(results, profile))]


def who(results: Results) -> Iterator[Finding]:
    if strong := traits(results)[:MOST_TRAITS]:
        phrases = [
            Finding(
                "who.trait.band" if each.segment.kind == "band" else "who.trait",
                column=each.segment.name,
                segment=each.segment,
                share=Apart(each.share_on_list, each.share),
                overall=Apart(each.share, each.share_on_list),
            )
            for each in strong
        ]
        yield Finding("who", traits=phrases, depth=top_depth(results.lead))
