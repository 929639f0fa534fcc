"""What a campaign caused, however its holdout was drawn; and what the next one is planned by."""

import numpy as np
import pandas as pd
import pytest
from pytest import approx
from support import codes, customers, experiment, figures, groups, text

import liftreport
from liftreport.stats import intervals
from liftreport.stats.power import rows_to_hold_out, smallest_effect

KEEP = {"kind": "retention", "contact_cost": 5, "offer_cost": 40, "value_each": 500}
SELL = {"kind": "response", "contact_cost": 2, "offer_cost": 10, "value_each": 100}
SAVED = groups((0.6, "contact", 3000, 1230), (0.6, "holdout", 1000, 500), (0.1, "", 16_000, 1600))
"""18% of the churners on the list are saved."""


def report_of(frame, control=None, scores="good", **settings):
    control = {"column": "group", **(control or {})}
    return liftreport.evaluate(frame, outcome="y", scores=scores, control=control, **settings)


def refused(frame, control=None, **settings):
    with pytest.raises(liftreport.InputError) as error:
        report_of(frame, control, **settings)
    return str(error.value)


def campaign_on(frame, listed, held, saved=0.3, seed=5):
    contacted = listed & ~held
    kept = contacted & (np.random.default_rng(seed).random(len(frame)) < saved)
    return frame.assign(group=np.select([contacted, held], ["contact", "holdout"], ""), y=frame.y * ~kept)


def draws(frame, share):
    return np.random.default_rng(8).random(len(frame)) < share


@pytest.mark.parametrize(
    "rest",
    [[(0.1, "contact", 200, 20), (0.1, "holdout", 600, 60)], [(0.1, "", 720, 72), (0.1, "holdout", 80, 8)]],
    ids=["uneven", "from everyone"],
)
def test_a_holdout_whose_share_varies_with_the_score(rest):
    report = report_of(groups((0.6, "contact", 180, 108), (0.6, "holdout", 20, 12), *rest))
    assert (report.effect.extra.value, report.lead.top.gain.value, report.lead.base_rate) == approx((0, 0.6, 0.2))
    assert report.headline == "The campaign had no clear effect"


ARMS = groups(
    *((0.6, arm, 100, hits) for arm, hits in (("email", 45), ("none", 40), ("phone", 70))),
    *((0.1, arm, 400, hits) for arm, hits in (("email", 40), ("none", 20), ("phone", 140))),
)


def test_a_value_that_the_config_does_not_name_stops_the_run():
    assert '"phone" (500 rows)' in refused(ARMS, {"contacted": "email", "holdout": "none"})
    assert '"None"' in refused(SAVED.replace({"": "None"}))
    for blank, control in (("NA", {}), ("no", {"not_listed": "No"})):
        assert report_of(SAVED.replace({"": blank}), control).effect.extra.value == approx(-270)


def test_arms_are_pooled_and_shown_one_by_one():
    report = report_of(ARMS, {"contacted": ["email", "phone"], "holdout": "none"})
    assert [(arm.arm, arm.difference.value) for arm in report.effect.arms] == [
        ("email", approx(0.05)),
        ("phone", approx(0.3)),
    ]
    assert report.effect.extra.value == approx(175) and text(report, "arms_differ").startswith("“phone” worked")


def test_arms_that_went_to_different_scores_are_each_set_against_their_own_holdout():
    frame = groups(
        (0.6, "phone", 900, 450), (0.6, "holdout", 100, 60), (0.2, "email", 900, 171), (0.2, "holdout", 100, 20)
    )
    report = report_of(frame, {"contacted": ["email", "phone"]})
    assert [arm.difference.value for arm in report.effect.arms] == approx([-0.01, -0.1])
    assert "does not show which kind is better" in text(report, "arms")


def test_page_1_leads_with_what_happened_and_what_it_returned():
    report = report_of(SAVED, campaign=KEEP | {"fixed_cost": 1000})
    cost = 3000 * 5 + 1770 * 40 + 1000
    assert (report.effect.cost, report.effect.net.value) == approx((cost, 270 * 500 - cost))
    assert report.headline == "The campaign led to about 270 fewer positives"
    assert [tile.value for tile in report.document.figures] == ["3,000", "270", "$86,800", "$48,200"]
    assert "The top 20% of customers captures 56% of positives." in report.document.summary


@pytest.mark.parametrize(("assumed", "used"), [(None, 0.18), ("30%", 0.18), ("20%", 0.2)])
def test_the_plan_uses_the_measured_rate_unless_the_assumed_one_fits(assumed, used):
    money = report_of(SAVED, campaign=KEEP | {"success_rate": assumed}).campaign
    assert money.plan.net == approx(used * 2000 * 500 - 4000 * 5 - (2000 + used * 2000) * 40)
    assert (money.basis == "measured_rate") == (used == 0.18)


@pytest.mark.parametrize(("value", "status"), [(350, "care"), (1000, "ready")])
def test_an_assumed_rate_that_fits_is_not_enough_if_a_loss_fits_too(value, status):
    report = report_of(SAVED, campaign=KEEP | {"success_rate": "20%", "value_each": value})
    assert (report.effect.success_rate.low < report.campaign.break_even) == (status == "care")
    assert ("does not show that the plan pays" in text(report, "success_rate")) == (status == "care")
    assert report.document.status == status


def test_the_same_list_again_has_the_range_of_what_it_returned():
    """The held out move the success rate and the count of positives together."""
    for frame, terms in ((SAVED, KEEP), (SAVED.replace({"contact": "holdout", "holdout": "contact"}), SELL)):
        report = report_of(frame, campaign=terms)
        per_contact = report.effect.net.scaled(4000 / report.effect.contacted_rows)
        assert report.campaign.plan.net == approx(per_contact.value)
        assert report.campaign.likely_net.error == approx(per_contact.error, rel=0.02)


def test_a_success_rate_is_needed_without_a_control_group_or_a_campaign_to_measure():
    with pytest.raises(liftreport.InputError, match="campaign.success_rate: is required"):
        liftreport.evaluate(SAVED, outcome="y", scores="good", campaign=KEEP)
    report = report_of(SAVED.assign(group=""), campaign=KEEP)
    assert report.campaign is None and "no success rate was measured" in text(report, "no_plan")


@pytest.mark.parametrize(("unasked", "planned"), [(0, False), (4, False), (20, True)])
def test_too_few_respond_unasked_to_plan_by(unasked, planned):
    frame = groups((0.6, "contact", 3000, 300), (0.6, "holdout", 1000, unasked), (0.1, "", 16_000, 50))
    assert report_of(frame, campaign=SELL).campaign is None
    report = report_of(frame, campaign=SELL | {"success_rate": "80%"})
    assert text(report, "no_plan").startswith("Too few respond unasked") and bool(report.campaign) == planned
    assert report.effect.net.value == approx((300 - 3 * unasked) * 100 - 3000 - 6000)


def test_the_aim_says_what_is_good_and_the_data_never_does():
    assert report_of(SAVED).effect.success_rate.value is None and report_of(SAVED).notes[0].severity == "info"
    assert report_of(SAVED, {"aim": "more"}).notes[0].severity == "warning"
    stayed = report_of(SAVED.assign(y=1 - SAVED.y), {"aim": "more"}, campaign=KEEP, likeliest="low")
    assert stayed.effect.net.value == approx(report_of(SAVED, campaign=KEEP).effect.net.value)


@pytest.mark.parametrize(
    ("contacted", "held", "words"), [(400, 12, "Too few were held out"), (12, 400, "Too few were contacted")]
)
def test_a_tiny_group_gives_no_figure(contacted, held, words):
    report = report_of(groups((0.6, "contact", contacted, 5), (0.6, "holdout", held, 6), (0.1, "", 1600, 160)))
    assert report.effect.extra.value is None and text(report, "no_effect").startswith(words)
    assert report.document.status != "ready" and report.document.finding.startswith("The top 20%")


PEOPLE = customers(20_000)


def test_a_list_by_another_score_needs_its_name_when_the_holdout_is_from_everyone():
    frame = campaign_on(PEOPLE, PEOPLE.weak > 0.4, draws(PEOPLE, 0.2))
    truth = liftreport.evaluate(PEOPLE, outcome="y", scores="good").lead.top.gain.value
    unnamed, named = report_of(frame), report_of(frame, {"chosen_by": "weak"}, ["good", "weak"])
    assert unnamed.effect.extra.value is None and "chosen_by" in text(unnamed, "no_effect")
    assert unnamed.data.rows_used == (frame.group == "holdout").sum() == unnamed.lead.sample_rows
    assert named.effect.extra.low < (frame.y - PEOPLE.y).sum() < named.effect.extra.high
    for report in (unnamed, named):
        assert report.lead.top.gain.low < truth < report.lead.top.gain.high
    assert 'no model "Weak". Did you mean "weak"?' in refused(frame, {"chosen_by": "Weak"}, scores=["good", "weak"])


@pytest.mark.parametrize(
    ("held", "words"),
    [
        (PEOPLE.good.between(0.25, 0.3), "Nothing shows what those would have done"),
        (PEOPLE.good.between(0.25, 0.5) & draws(PEOPLE, 0.3), "Nothing shows what those would have done"),
        ((PEOPLE.good > 0.25) & (PEOPLE.region == "North"), 'in column "region"'),
        ((PEOPLE.good > 0.25) & draws(PEOPLE, np.where(PEOPLE.region == "North", 0.4, 0.1)), 'in column "region"'),
    ],
    ids=["the next best", "none at the top", "one region", "a share for each region"],
)
def test_a_holdout_that_is_plainly_not_random_stops_the_run(held, words):
    message = refused(campaign_on(PEOPLE, PEOPLE.good > 0.25, held), segments=["region"])
    assert words in message and ("not drawn at random" in message or "has no holdout" in message)


def test_counts_give_what_repeated_rows_give():
    frame = campaign_on(PEOPLE, PEOPLE.good > 0.25, draws(PEOPLE, 0.2)).assign(good=PEOPLE.good.round(2))
    counted = frame.groupby(["good", "group", "y", "region"]).size().rename("n").reset_index()
    settings = {"segments": ["region"], "campaign": KEEP}
    one, two = (
        figures(each)["effect"] for each in (report_of(frame, **settings), report_of(counted, count="n", **settings))
    )
    assert pd.json_normalize(two).select_dtypes("number").iloc[0].tolist() == approx(
        pd.json_normalize(one).select_dtypes("number").iloc[0].tolist()
    )
    assert two["segments"][0]["extra"] == approx(one["segments"][0]["extra"]) and one["strata"] > 1


def test_a_population_rate_is_that_of_all_rows_contacted_or_not():
    halved = groups((0.6, "contact", 2115, 1230), (0.6, "holdout", 750, 500), (0.1, "", 8800, 1600))
    report = report_of(halved, population_rate=SAVED.y.mean())
    assert (report.effect.difference.value, report.lead.top.gain.value) == approx((-0.09, 2000 / 3600))


def test_an_edition_measures_its_own_rows(tmp_path):
    frame = campaign_on(PEOPLE, PEOPLE.good > 0.25, (PEOPLE.good > 0.25) & draws(PEOPLE, 0.3))
    report = report_of(frame, campaign=KEEP, segments=["region"], editions=[{"name": "N", "only": {"region": "North"}}])
    north = next(each for each in report.effect.segments if each.segment.value == "North")
    assert report.editions["N"].effect.extra.value == approx(north.extra.value) and "effect_everywhere" in codes(report)


@pytest.mark.parametrize(("rate", "sign", "rows"), [(0.5, -1, 4000), (0.02, 1, 30_000), (0.1, -1, 20_000)])
def test_a_holdout_shows_its_smallest_effect_four_times_in_five(rate, sign, rows):
    random, held = np.random.default_rng(0), rows // 10
    changed = rate + sign * smallest_effect(rate, rows, held, sign)
    assert rows_to_hold_out(changed, rate, rows) == approx(held, rel=0.02)

    def measured(chance, n):
        hits = random.binomial(n, chance)
        return intervals.rate(hits, n - hits, hits, n - hits)

    gaps = [intervals.difference(measured(changed, rows - held), measured(rate, held)) for _ in range(1500)]
    assert 0.76 <= np.mean([intervals.direction(gap) == sign for gap in gaps]) <= 0.84


def test_the_money_page_says_how_many_to_hold_out():
    report = liftreport.evaluate(SAVED, outcome="y", scores="good", campaign=KEEP | {"success_rate": "30%"})
    assert report.campaign.holdout.rows_needed == rows_to_hold_out(0.4325 * 0.7, 0.4325, 4000)
    assert (
        f"hold out at least {report.campaign.holdout.rows_needed} of the 4,000"
        in report.document.sections["money"][0].intro[1]
    )


@pytest.mark.parametrize("holdout_from", ["list", "everyone"])
def test_it_asks_whom_the_holdout_is_from_when_no_score_explains_the_list(holdout_from):
    frame = PEOPLE.assign(good=np.random.default_rng(1).permutation(PEOPLE.good))
    listed, held = PEOPLE.good > 0.35, draws(PEOPLE, 0.15)
    frame = campaign_on(frame, listed, held & listed if holdout_from == "list" else held, saved=0)
    assert "control.holdout_from" in refused(frame)
    extra = report_of(frame, {"holdout_from": holdout_from}).effect.extra
    assert extra.low < 0 < extra.high if holdout_from == "list" else extra.value is None


def test_a_holdout_from_everyone_with_too_few_on_the_list_gives_no_figure():
    frame = groups((0.6, "contact", 285, 140), (0.6, "holdout", 15, 8), (0.1, "", 2565, 256), (0.1, "holdout", 135, 14))
    report = report_of(frame, campaign=KEEP)
    assert (report.effect.obstacle, report.effect.net, report.lead.base_rate) == (
        "few_held_out",
        None,
        approx(430 / 3000),
    )


def test_harm_everywhere_is_not_put_down_to_one_part():
    lines = [(score, "contact", 1000, 130 * score) for score in range(1, 6)]
    report = report_of(
        groups(*lines, *((score, "holdout", 1000, 100 * score) for score in range(1, 6))), {"aim": "fewer"}, bins=5
    )
    assert report.notes[0].severity == "warning" and "harm_in_list" not in codes(report)
    assert text(report, "effect_by_bin").startswith("Contact did clearly more harm in group 1")


def test_what_happened_in_a_sample_is_called_that():
    assert report_of(SAVED, population_rate="10%").headline.startswith("In this sample, the campaign")


def test_a_lists_group_column_that_the_config_does_not_name_gets_a_warning():
    rows = experiment()
    forgotten = liftreport.evaluate(rows, outcome="y", scores="good")
    assert "“group” under “control”" in text(forgotten, "unused_control") and "action" not in codes(forgotten)
    for settings in ({"control": {"column": "group"}}, {"where": "\"group\" = 'holdout'"}):
        assert "unused_control" not in codes(liftreport.evaluate(rows, outcome="y", scores="good", **settings))
