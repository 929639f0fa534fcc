"""Page 1: four figures and one chart."""

from liftreport.document.charts import MOST_SERIES, Chart, Line, Mark
from liftreport.document.content import Tile
from liftreport.document.sections import effect
from liftreport.document.sections.kit import Kit, gain_points, perfect_points
from liftreport.notes.finding import ends_apart
from liftreport.notes.numbers import is_over_all, simple_ratio
from liftreport.notes.people import has_own_return
from liftreport.results.rivals import rivals


def tiles(kit: Kit) -> list[Tile]:
    """The four key figures."""
    captured, of_value = kit.lead.captured, "_of_value" if kit.lead.times else ""
    name = "gain_over" if is_over_all(captured.value or 0) else f"gain{of_value}"
    gain = kit.tile(name, gain=captured.value, **ends_apart(captured.low, captured.high))
    if kit.after_campaign and (caused := kit.results.effect):
        return [*effect.tiles(kit, caused), gain][:4]
    lift = kit.tile(f"lift{of_value}", lift=(captured.value or 0) / kit.lead.top.depth)
    if (now := kit.results.current) and (expected := now.expected):
        forecast = kit.tile("expected", n=expected.value, low=expected.low, high=expected.high)
        last = _last_tile(kit) if kit.results.campaign else kit.tile("listed", listed=now.listed, rows=now.rows)
        if has_own_return(kit.results):
            last = kit.tile("own_net", net=now.net, listed=now.listed)
        return [gain, lift, forecast, last]
    return [gain, lift, _rate_tile(kit), _last_tile(kit)]


def _rate_tile(kit: Kit) -> Tile:
    rate, base = kit.lead.top.positives / kit.lead.top.rows, kit.lead.base_rate
    on_list, overall = simple_ratio(rate), simple_ratio(base)
    if on_list and overall and on_list != overall and not kit.lead.of_amounts:
        parts = {"some": on_list.numerator, "of": on_list.denominator}
        return kit.tile("ratio", base_some=overall.numerator, base_of=overall.denominator, **parts)
    return kit.tile("rate", rate=rate, base=base)


def _last_tile(kit: Kit) -> Tile:
    top, money = kit.lead.top, kit.results.campaign
    if money:
        campaign = money.assumptions
        name = f"{campaign.kind}.audience" if money.audience else campaign.kind
        facts = {"net": money.plan.net, "listed": money.plan.rows, "audience": money.audience}
        return kit.tile(name, success=money.success_rate, odds=kit.odds_of(money), **facts)
    if top.value_gain is not None and 0 <= top.value_gain <= 1 and not kit.lead.times:
        return kit.tile("value", share=top.value_gain)
    return kit.tile("found", found=top.positives, listed=top.rows)


def gain_chart(kit: Kit) -> Chart:
    """The lead model's gain at every depth; on a retrain, with that of the models that gates compare."""
    say, lead, top = kit.say, kit.lead, kit.lead.top
    depth, gain, low, high = gain_points(lead, by_value=bool(lead.times))
    facts = {"depth": kit.depth, "gain": lead.captured.value, "model": lead.model}
    lines, others = [Line(depth, gain, lead.model, band=(low, high))], _rival_lines(kit)
    lines += [*others, kit.random_line()]
    if not (lead.times or others):
        lines.append(Line(*perfect_points(lead), say("chart.perfect"), "ceiling"))
    marks = [
        Mark(top.depth, lead.captured.value or 0, say("chart.model_gain" if others else "chart.top_gain", **facts)),
        Mark(top.depth, top.depth, say("chart.at_random", **facts), strong=False),
    ]
    if len(others) == 1:
        share = others[0].y[others[0].x.index(top.depth)]
        marks.append(Mark(top.depth, share, say("chart.model_gain", model=others[0].label, gain=share), strong=False))
    name = "gain_of_value" if lead.times else "gain"
    x, y = kit.depth_axis(), kit.gain_axis(say(f"axis.{name}"), lines)
    return Chart(say(f"chart.{name}"), say(f"chart.{name}.alt", **facts), x, y, lines, marks=marks, height=235)


def _rival_lines(kit: Kit) -> list[Line]:
    """Each in the colour that it has where the models are compared."""
    named = {model for pair in rivals(kit.results.gates) for model in pair}
    lines: list[Line] = []
    for place, item in enumerate(kit.results.overall):
        if place and item.model in named:
            depth, gain, *_ = gain_points(item, by_value=bool(kit.lead.times))
            lines.append(Line(depth, gain, item.model, series=place if place < MOST_SERIES else len(lines) + 1))
    return lines[: MOST_SERIES - 1]
