"""The key figure of a report with a trend: what changed since last time."""

from liftreport.document.content import Tile
from liftreport.document.sections.kit import Kit
from liftreport.notes.change import effect_of, last_two_campaigns

VERDICTS = ("same_data", "gain_fell", "gain_slid", "gain_rose", "gain_steady")
"""The codes of the notes on the gain, gravest first."""


def with_change(kit: Kit, tiles: list[Tile]) -> list[Tile]:
    """The change takes the third place; or the second, where the third is this month's forecast."""
    by_effect = kit.after_campaign or kit.results.setup.experiment
    if not (tile := _effect_change(kit) if by_effect else _gain_change(kit)):
        return tiles
    now = kit.results.current
    place = 1 if now and now.expected and not by_effect else 2
    return [*tiles[:place], tile, *tiles[place + 1 :]]


def _gain_change(kit: Kit) -> Tile | None:
    if not (code := next(filter(kit.texts, VERDICTS), None)):
        return None
    first, before, now = (kit.results.lead_trend[place] for place in (0, -2, -1))
    if now.gain.value is None or before.gain.value is None:
        return None
    verdict = kit.say(f"since.{code if kit.lead.judged else 'few'}", first=kit.numbers.period(first.period, short=True))
    facts = {"change": now.gain.value - before.gain.value, "before": before.gain.value}
    return kit.tile("since", period=kit.numbers.period(before.period, short=True), verdict=verdict, **facts)


def _effect_change(kit: Kit) -> Tile | None:
    if not (points := last_two_campaigns(kit.results)):
        return None
    before, now = (effect_of(kit.results, point).value or 0 for point in points)
    code = next(filter(kit.texts, ("same_data", "effect_changed")), "gain_steady")
    period, verdict = kit.numbers.period(points[0].period, short=True), kit.say(f"since.{code}")
    return kit.tile("effect_since", effect=now, before=before, period=period, verdict=verdict)
