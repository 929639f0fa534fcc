"""The claims and ranges of a report with a control group, and the worlds that test them."""

from dataclasses import replace

import numpy as np

from liftreport.stats.intervals import Estimate
from worlds.claims import Claim, flat, says
from worlds.ranges import TWO
from worlds.trials import Trial, TwoCampaigns
from worlds.world import logistic

KEEP = {"kind": "retention", "contact_cost": 5, "offer_cost": 20, "value_each": 500}
SELL = {"kind": "response", "contact_cost": 4, "offer_cost": 10, "value_each": 200}
CHURN, RESPONSE = logistic(0.2, 1.2), logistic(0.03, 0.8)


def times(factor):
    return {"contact": lambda rows: np.minimum(rows["chance"] * factor, 1)}


def plus(change):
    return {"contact": lambda rows: np.clip(rows["chance"] + change(rows), 0, 1)}


def top(share):
    return lambda rows: rows["rank"] < share


def by_depth(edge, above, below):
    return lambda rows: np.where(rows["rank"] < edge, above, below)


def _list(name, **changes):
    usual = Trial(name, 10_000, CHURN, TWO, {"campaign": KEEP}, arms=times(0.7), listed=top(0.3))
    return replace(usual, **changes)


SELLING = {"rows": 20_000, "chance": RESPONSE, "arms": times(2.5), "settings": {"campaign": SELL}}
FROM_LIST = _list("a holdout from the list", settings={"campaign": KEEP, "segments": ["region"]})
TWO_ARMS = _list("two arms", arms={"mail": times(0.8)["contact"], "call": times(0.6)["contact"]})
THIN = _list("15 held out in the top decile, and a fifth below", rows=3000, held_share=by_depth(0.1, 0.05, 0.2))
BY_OTHER = {"listed": lambda rows: rows["b"] > 0.65}
LISTS = [
    FROM_LIST,
    _list("a holdout from everyone", from_everyone=True),
    _list("a holdout that is uneven by decile", held_share=by_depth(0.1, 0.1, 0.35)),
    THIN,
    TWO_ARMS,
    _list("a list chosen by another model", **BY_OTHER),
    _list(
        "a list chosen by the second model, which is named", **BY_OTHER, from_everyone=True, control={"chosen_by": "b"}
    ),
    _list("response, a holdout from the list", **SELLING),
    _list("response, a holdout from everyone", **SELLING, from_everyone=True),
    _list(
        "a weighted list with values",
        settings={"campaign": KEEP | {"value_each": "value"}},
        value_spread=0.5,
        negatives_kept=0.5,
    ),
]
ASSUMED_RIGHTLY = _list(
    "a success rate that is assumed, and right", settings={"campaign": KEEP | {"success_rate": "30%"}}
)
SLIGHTLY_UNEVEN = _list("a slightly uneven holdout", rows=5000, held_share=by_depth(0.1, 0.16, 0.22))
UNNAMED = _list("a holdout from everyone, and a list by an unnamed model", **BY_OTHER, from_everyone=True)

UPLIFT = {"a": lambda rows: rows["other"], "b": lambda rows: rows["other"] + rows["noise"]}
PERSUADED = plus(lambda rows: 0.2 / (1 + np.exp(-2 * rows["other"])) * (1 - rows["chance"]))
EXPERIMENT = {"experiment": True}


def _experiment(name, **changes):
    usual = Trial(name, 10_000, logistic(0.1, 0.8), UPLIFT, {"campaign": SELL | {"contact_cost": 10}})
    return replace(usual, **{"arms": PERSUADED, "held_share": 0.4, "control": EXPERIMENT} | changes)


WORKS = _experiment("an experiment, 10,000 rows")
EXPERIMENTS = [
    WORKS,
    _experiment("a retention experiment", chance=CHURN, scores=TWO, arms=times(0.6), settings={"campaign": KEEP}),
    _experiment("an uneven experiment", held_share=lambda rows: np.where(rows["other"] > 1.2816, 0.15, 0.5)),
    _experiment(
        "an experiment with ties, weights and values",
        scores={name: lambda rows, score=score: np.round(score(rows)) for name, score in UPLIFT.items()},
        settings={"campaign": SELL | {"value_each": "value", "contact_cost": 25}},
        value_spread=0.5,
        negatives_kept=0.5,
    ),
]


def _measured(pair_of):
    """A report that gives no figure has no range."""
    return lambda report, world: report and not report.effect.obstacle and pair_of(report, world) or None


def _extra(report, world):
    return report.effect.extra, world.caused()


def _net(report, world):
    last = world.last
    return report.effect.net, (world.row_nets(last, last["actual"]) * np.isin(last["group"], list(world.arms))).sum()


def _segment(report, world):
    found = [each for each in report.effect.segments if each.segment.value == "North"]
    return found and (found[0].extra, world.caused(world.last["region"] == 0))


def _arm(report, world):
    arms = report.effect.arms
    return arms and (arms[0].extra, world.caused(world.last["group"] == arms[0].arm))


def _bin(report, world):
    found = report.effect.bins[0]
    if found.extra.value is None or len(np.unique(world.last["a"])) < 100 or world.negatives_kept < 1:
        return None
    return found.extra, world.caused(world.last["a"] >= np.quantile(world.last["a"], 0.9))


def _success_rate(report, world):
    contacted = np.isin(world.last["group"], list(world.arms))
    with_contact, without = (world.last[name][contacted].sum() for name in ("actual", "chance"))
    return report.effect.success_rate, 1 - min(with_contact, without) / max(with_contact, without)


def _plan(which):
    def pair(report, world):
        plan = report.campaign and getattr(report.campaign, which)
        return plan and (plan.likely_net, world.per_row("net", plan.depth) * plan.rows)

    return pair


def _best_or_warning(report, world):
    pair = _plan("best")(report, world)
    return (Estimate(0, 0, 0), 0) if says("rough_money")(report) or not pair else pair


def _gap(name):
    def pair(report, world):
        if name == "net" and not report.campaign:
            return None
        top = report.uplift[0].top if name == "extra" else report.campaign.plan
        gap = world.per_row(name, top.depth, "b") - world.per_row(name, top.depth)
        return report.comparison("b", name).difference, gap * top.rows

    return pair


def _top(report, world):
    top = report.uplift[0].top
    return top.extra, world.per_row("extra", top.depth) * top.rows


def _over_random(report, world):
    top = report.uplift[0].top
    return top.over_random, (world.per_row("extra", top.depth) - world.per_row("extra", 1)) * top.rows


def _qini(report, world):
    return report.uplift[0].qini, world.qini() * report.good_sign


ALL = LISTS + EXPERIMENTS
RANGES = {
    name: (_measured(pair_of), worlds)
    for name, (pair_of, worlds) in {
        "A campaign's extra outcomes": (_extra, ALL),
        "A campaign's net return": (_net, ALL),
        "A campaign's effect in a bin": (_bin, ALL),
        "A campaign's effect in a segment": (_segment, [FROM_LIST]),
        "A campaign's effect in an arm": (_arm, [TWO_ARMS]),
        "The measured success rate": (_success_rate, ALL),
        "Measured money at the plan": (_plan("plan"), ALL),
        "Measured money at the best depth": (_plan("best"), [world for world in ALL if world is not THIN]),
        "A thin holdout: the best depth holds, or the report warns": (_best_or_warning, [THIN]),
        "Two models: measured money": (_gap("net"), ALL),
        "A list's extra outcomes": (_top, EXPERIMENTS),
        "A list's extra outcomes over random": (_over_random, EXPERIMENTS),
        "Qini": (_qini, EXPERIMENTS),
        "Two models: extra outcomes": (_gap("extra"), EXPERIMENTS),
        "Money at an assumed rate that a holdout tests": (_plan("plan"), [ASSUMED_RIGHTLY]),
        "A slightly uneven holdout: extra outcomes": (_extra, [SLIGHTLY_UNEVEN]),
        "A slightly uneven holdout: money at the plan": (_plan("plan"), [SLIGHTLY_UNEVEN]),
    }.items()
}


def made(test):
    return lambda report: bool(report) and test(report)


def gives_no_figure(report):
    return not report or bool(report.effect.obstacle)


def fits(report):
    texts = [note.text for note in report.notes if note.code == "success_rate"]
    return any("fits" in text or "does not show that the plan pays" in text for text in texts)


ASSUMED = {"campaign": KEEP | {"success_rate": "30%"}}
SEGMENTED = {"segments": ["region"]}
ONE = {"a": TWO["a"]}
NO_EFFECT = _list("no effect, 100 held out", rows=3300, scores=ONE, arms=times(1), held_share=0.1, settings=ASSUMED)
NO_EFFECT_UNEVEN = replace(
    NO_EFFECT, name="no effect, an uneven holdout", rows=6000, held_share=by_depth(0.1, 0.1, 0.6)
)
AS_ASSUMED = _list("30% saved, 600 held out", scores=ONE, settings=ASSUMED)
SAME_EVERYWHERE = _list(
    "one effect everywhere",
    chance=flat(0.4),
    scores=ONE,
    listed=top(0.6),
    arms={"mail": times(0.8)["contact"], "call": times(0.8)["contact"]},
    settings=SEGMENTED,
    control={"aim": "fewer"},
)
HALVED_EVERYWHERE = replace(SAME_EVERYWHERE, name="the rate halved in four regions, 1,200 held out", arms=times(0.5))
DIFFERS = replace(
    SAME_EVERYWHERE,
    name="20 points more in one region and one decile",
    arms=plus(lambda rows: -0.2 * (rows["region"] == 0) - 0.2 * (rows["rank"] < 0.1)),
)
MORE = {"control": EXPERIMENT | {"aim": "more"}, "settings": SEGMENTED}
TWINS = {"a": lambda rows: rows["other"] + rows["noise"], "b": lambda rows: rows["other"] + rows["wealth"]}
NOTHING = _experiment("contact does nothing", arms=times(1), **MORE)
BLIND = _experiment("models blind to the effect", arms=plus(flat(0.08)), scores=TWINS, **MORE)
EQUAL = _experiment("two equal uplift models", scores=TWINS, **MORE)
SLEEPING_DOGS = _experiment(
    "harm of 6 points in the bottom fifth, 10,000 rows",
    arms=plus(lambda rows: np.where(rows["other"] < -0.84, -0.06, 0.1)),
    chance=flat(0.15),
    **MORE,
)
RESPONSE_FIRST = _experiment(
    "a response model against an uplift model, 10,000 rows",
    scores={"a": lambda rows: rows["risk"], "b": UPLIFT["a"]},
    **MORE,
)
UNDECLARED = _experiment("an uplift model, not declared", control={}, settings={})
BLIND_UNDECLARED = replace(BLIND, name="a blind model, not declared", control={}, settings={})
BREAKS_EVEN = replace(
    BLIND,
    name="every list breaks even",
    settings={"campaign": SELL | {"offer_cost": 0, "contact_cost": 0.08 * 200}},
    chance=flat(0.1),
)

BACKWARDS = replace(SLEEPING_DOGS, name="the harmed on top, 10,000 rows", scores={"a": lambda rows: -rows["other"]})
SAVES_LESS = replace(AS_ASSUMED, name="15% saved where 30% is assumed, 600 held out", arms=times(0.85))
MONTHLY = replace(AS_ASSUMED, settings={"history": "history"})
SAME_AGAIN = TwoCampaigns("two like campaigns", MONTHLY, MONTHLY)
WORN_OUT = TwoCampaigns("30% saved, then none", MONTHLY, replace(MONTHLY, arms=times(1)))

CLAIMS = {
    "No figure: the holdout is not random": Claim(gives_no_figure, ALL, UNNAMED),
    "The campaign had an effect": Claim(made(says("effect")), [NO_EFFECT, NO_EFFECT_UNEVEN], AS_ASSUMED),
    "The assumed success rate fits": Claim(made(fits), [NO_EFFECT], AS_ASSUMED),
    "The assumed success rate is wrong": Claim(
        made(lambda r: r.campaign.basis != "assumed_rate"), [AS_ASSUMED], SAVES_LESS
    ),
    "The effect has changed": Claim(made(says("effect_changed")), [SAME_AGAIN], WORN_OUT),
    "An effect in every segment": Claim(made(says("effect_everywhere")), [NOTHING], HALVED_EVERYWHERE),
    "The effect differs by bin": Claim(made(says("effect_by_bin")), [SAME_EVERYWHERE, BLIND], DIFFERS),
    "The effect differs by segment": Claim(made(says("effect_by_segment")), [SAME_EVERYWHERE, BLIND], DIFFERS),
    "One arm works better": Claim(made(says("arms_differ")), [SAME_EVERYWHERE], TWO_ARMS),
    "Contact does harm in a part": Claim(made(says("harm_in_list", "harm_in_segment")), [NOTHING], SLEEPING_DOGS),
    "An uplift model is ready to use": Claim(made(lambda r: r.document.status == "ready"), [NOTHING, BLIND], WORKS),
    "A list does harm, or less than a random one": Claim(
        made(says("uplift_harm", "uplift_worse")), [NOTHING, BLIND], BACKWARDS
    ),
    "A model causes more": Claim(made(says("model_better")), [EQUAL, BLIND], RESPONSE_FIRST),
    "A model ranks the effect": Claim(made(says("ranks_effect")), [BLIND_UNDECLARED], UNDECLARED),
    "Some measured depth clearly pays": Claim(made(lambda r: bool(r.campaign.best)), [BREAKS_EVEN], WORKS),
}
