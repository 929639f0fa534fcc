"""Rules on how well models rank the effect of contact. In an experiment, the headline and badge follow from these."""

from collections.abc import Iterator
from typing import Any

from liftreport.notes.effect import in_size, more_or_fewer
from liftreport.notes.finding import Finding
from liftreport.notes.verdict import ranks
from liftreport.notes.voice import top_depth
from liftreport.results.effect import Uplift
from liftreport.results.whole import Results
from liftreport.stats.intervals import direction

USEFUL = 0.1
"""A useful list clearly causes this much more than a random one."""
UNFIT = ("no_ranking", "harm", "no_effect", "worse", "random")


def effect_verdict(results: Results, item: Uplift) -> str:
    """One of `UNFIT`; or "top_unclear", "slight" or "useful"."""
    sign, own = results.good_sign, next(each for each in results.overall if each.model == item.model)
    if own.score_min == own.score_max:
        return "no_ranking"
    works, edge = direction(item.top.extra) * sign, item.top.over_random.scaled(sign)
    if works <= 0:
        return "harm" if works else "no_effect"
    if item.top.depth >= 1:  # a list of everyone is the same, whatever the model
        return "useful" if direction(item.qini) > 0 else "random"
    if direction(edge) < 0:
        return "worse"
    if not direction(edge):
        return "top_unclear" if direction(item.qini, tests=2) > 0 else "random"
    return "useful" if (edge.low or 0) >= USEFUL * item.at_random * sign else "slight"


def ranks_effect(results: Results, model: str) -> bool:
    """Whether the model clearly puts first those on whom contact works. Without an aim, it may work either way."""
    if not (item := results.uplift_of(model)):
        return False
    sign = results.good_sign or direction(item.top.difference)
    by_qini = direction(item.qini, tests=2) * (1 if results.good_sign else sign)
    return by_qini > 0 or direction(item.top.over_random, tests=2) * sign > 0


def ranks_only_effect(results: Results, model: str) -> bool:
    """Whether it is an uplift score, and no score of the outcome."""
    own = next(each for each in results.overall if each.model == model)
    return ranks_effect(results, model) and not ranks(own)


def _facts(results: Results, item: Uplift) -> dict[str, Any]:
    overall = float(item.curve.extra[-1] / item.curve.rows[-1])
    facts = {"model": item.model, "depth": top_depth(results.lead), "effect": item.top.difference.value}
    return facts | {"overall": overall}


def alert(results: Results) -> Iterator[Finding]:
    """What takes the headline's place when the list is of no use."""
    item = results.uplift[0]
    if (kind := effect_verdict(results, item)) in UNFIT:
        yield Finding(kind if kind == "no_ranking" else f"uplift_{kind}", "critical", **_facts(results, item))


def headline(results: Results) -> Iterator[Finding]:
    extra, depth = results.uplift[0].top.extra, top_depth(results.lead)
    if direction(extra):
        yield Finding(f"headline.{more_or_fewer(extra.value)}", depth=depth, **in_size(extra))
    else:
        yield Finding("headline.unclear", depth=depth, low=extra.low, high=extra.high)


def counts(results: Results) -> Iterator[Finding]:
    item, effect, setup = results.uplift[0], results.effect, results.setup
    assert effect
    names_its_list = results.current and results.current.is_audience
    finding = Finding(
        "counts.experiment" + (".audience" if results.audience and not names_its_list else ""),
        measured=results.data.rows_used + results.data.set_aside["contacted"],
        share=effect.holdout_rows / (effect.holdout_rows + effect.contacted_rows),
        rows=results.lead.rows,
        listed=item.top.rows,
        n=abs(item.at_random),
    ).followed_by(f"counts.at_random.{more_or_fewer(item.at_random)}")
    yield finding if "split" in setup.columns else finding.followed_by("counts.untrained")


def margin(results: Results) -> Iterator[Finding]:
    """Why a list that may well be useful is not yet ready."""
    item = results.uplift[0]
    if (kind := effect_verdict(results, item)) == "top_unclear":
        yield Finding("top_not_better", "warning", **_facts(results, item))
    elif kind == "slight":
        yield Finding("uplift_slight", "warning", **_facts(results, item))


def other_models(results: Results) -> Iterator[Finding]:
    for item in results.uplift[1:]:
        kind = {"worse": "top_worse"}.get(found := effect_verdict(results, item), found)
        if kind in ("no_ranking", "harm", "top_worse", "random"):
            yield Finding(f"other_model.{kind}", **_facts(results, item))


def does_well(results: Results, model: str, *, leads: bool) -> Finding:
    """In place of a poor verdict by gain, for a model that ranks the effect."""
    item = results.uplift_of(model)
    assert item
    return Finding("ranks_effect", "warning" if leads else "info", **_facts(results, item))
