"""Page 1's advice: the worlds in which following it would not do what it says, and one in which it would."""

from dataclasses import replace

from worlds import truth
from worlds.claims import (
    BARELY,
    BARELY_LOSES,
    BREAK_EVEN_RATE,
    BREAKS_EVEN,
    EVEN_BELOW,
    GOOD,
    JUST_SHORT,
    NO_SIGNAL,
    Claim,
    by_rank,
    selling,
)
from worlds.world import logistic

ALL_ALIKE_BELOW = selling("every list past the top 10% earns the same", EVEN_BELOW)
ALIKE_AND_THIN = selling("every list past the top 10% earns the same little", by_rank([0.1], [0.13, BREAK_EVEN_RATE]))
PLAN_IS_BEST = selling("the plan is just the best list", by_rank([0.2], [0.2, 0.9 * BREAK_EVEN_RATE]), 5000)
PLAN_TOO_SHORT = selling("the best list is three times the plan, 5,000 rows", logistic(0.1, 1.0), 5000)
CLEARLY_PAYS = replace(PLAN_IS_BEST, name="the top 20% returns four times its cost, 5,000 rows")
PLAN_LOSES = selling("only the top 3% pays", by_rank([0.03], [0.3, 0.3 * BREAK_EVEN_RATE]), 4000)


def advice(report):
    return next((note.text for note in report.notes if note.code == "action"), "")


def advised_list(report):
    return report.campaign.plan if "as planned" in advice(report) else report.campaign.best


def _earns_more(report, world):
    best, plan = (truth.net(world, each.rows, each.depth) for each in (report.campaign.best, report.campaign.plan))
    return best > plan + 0.01 * abs(plan)


def _pays(report, world):
    chosen = advised_list(report)
    return truth.net(world, chosen.rows, chosen.depth) > 0.01 * chosen.cost


CLAIMS = {
    "Start with the top of the list": Claim(
        lambda report: bool(advice(report)), [*NO_SIGNAL, JUST_SHORT, BARELY], GOOD
    ),
    "Contact this many: it pays": Claim(
        lambda report: bool(advice(report)), [BREAKS_EVEN, BARELY_LOSES, PLAN_LOSES], CLEARLY_PAYS, _pays
    ),
    "Contact this many, not the plan: it earns more": Claim(
        lambda report: advice(report).endswith(" more."),
        [ALL_ALIKE_BELOW, ALIKE_AND_THIN, PLAN_IS_BEST],
        PLAN_TOO_SHORT,
        _earns_more,
    ),
}
