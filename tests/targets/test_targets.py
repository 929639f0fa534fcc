from functools import partial

import numpy as np
import pandas as pd
import pytest
from pytest import approx
from support import AWKWARD, cli, codes, customers, project

import liftreport

FRAME = customers(1000).rename(columns={"id": "Customer No"}).round({"good": 1})


@pytest.fixture
def make(tmp_path):
    models = [{"name": "Good", "score": "good"}, {"name": "Weak", "score": "weak", "likeliest": "low"}]
    config = project(tmp_path, data={"id": "customer no"}, segments=["region"], models=models)

    def make(*options, frame=FRAME, to="list.csv", status=0):
        frame.drop(columns="y").to_csv(tmp_path / "new.csv", index=False)
        result = cli("targets", config, "--data", tmp_path / "new.csv", "--to", tmp_path / to, *options, status=status)
        read = {"csv": pd.read_csv, "xlsx": partial(pd.read_excel, engine="openpyxl"), "parquet": pd.read_parquet}
        return result.stderr if status else read[to.partition(".")[2]](tmp_path / to)

    return make


@pytest.mark.parametrize("to", ["list.csv", "list.xlsx", "list.parquet"])
def test_the_list_has_exactly_the_top_rows(make, to):
    listed = make(to=to)
    assert list(listed) == ["Customer No", "rank", "bin", "score", "region"]
    assert list(listed["rank"]) == list(range(1, 201)) and list(listed.bin) == [1] * 100 + [2] * 100
    assert list(listed.score) == list(FRAME.good.nlargest(200)) and listed["Customer No"].is_unique


def test_file_order_changes_nothing_and_the_seed_breaks_ties(make):
    listed = make("--holdout", "10%")
    assert listed.equals(make("--holdout", "10%", frame=FRAME[::-1]))
    assert listed.group.value_counts().to_dict() == {"contact": 180, "holdout": 20}
    assert set(listed["Customer No"]) != set(make("--seed", "1")["Customer No"])


def test_model_and_size(make):
    assert list(make("--model", "Weak", "--top", "7 rows").score) == approx(list(FRAME.weak.nsmallest(7)))
    assert 'Did you mean "Weak"' in make("--model", "weka", status=2)


@pytest.mark.parametrize("header", ["Customer No\n", "", "reason,customer_no\n"])
def test_opt_outs_are_never_listed(make, tmp_path, header):
    first = list(make()["Customer No"][:50])
    lines = [
        ("moved," if "," in header else "") + (f" {each.lower()}" if i % 2 else each) for i, each in enumerate(first)
    ]
    (tmp_path / "out.csv").write_text(header + "\n".join(lines))
    listed = make("--exclude", tmp_path / "out.csv")
    assert len(listed) == 190 and not set(first) & set(listed["Customer No"])


def test_opt_outs_that_a_spreadsheet_mangled_stop(make, tmp_path):
    frame = FRAME.assign(**{"Customer No": FRAME["Customer No"].str[1:]})
    (tmp_path / "out.csv").write_text("Customer No\n17\n")
    assert "leading zeros" in make("--exclude", tmp_path / "out.csv", frame=frame, status=2)
    (tmp_path / "out.csv").write_text("Customer No\n1.23457E+18\n")
    assert "lost its digits" in make("--exclude", tmp_path / "out.csv", status=2)


def test_bad_input_writes_no_list(make, tmp_path):
    assert "repeats 3 ids" in make(frame=pd.concat([FRAME, FRAME[:3]]), status=2)
    assert "have no score" in make(frame=FRAME.assign(good=FRAME.good.mask(FRAME.index < 100)), status=2)
    assert "input files" in make(to="new.csv", status=2)
    assert not (tmp_path / "list.csv").exists()


def test_text_stays_text(make):
    frame = FRAME.assign(region=np.resize(AWKWARD, 1000))
    assert set(make(frame=frame, to="list.xlsx").region) == set(AWKWARD)
    assert set(make(frame=frame).region) == set(AWKWARD) - {"=1+1"} | {"'=1+1"}


@pytest.mark.parametrize("success", [0.4, 0])
def test_a_campaign_cycle_recovers_the_true_gain_and_effect(tmp_path, success):
    frame = customers(60_000, seed=3)
    truth = liftreport.evaluate(frame, outcome="y", scores="good").lead.top.gain.value
    config = project(tmp_path, frame.drop(columns="y"), data={"id": "id"})
    cli("targets", config, "--data", tmp_path / "data.csv", "--to", tmp_path / "list.csv", "--holdout", "10%")
    after = frame.merge(pd.read_csv(tmp_path / "list.csv")[["id", "group"]], how="left")
    saved = (after.group == "contact") & (after.y == 1) & (np.random.default_rng(1).random(len(after)) < success)
    after["y"] -= saved
    terms = {"kind": "retention", "value_each": 100, "success_rate": "40%"}
    report = liftreport.evaluate(after, outcome="y", scores="good", control={"column": "group"}, campaign=terms)
    gain, effect = report.lead.top.gain, report.effect
    assert gain.low < truth < gain.high and report.lead.rows == approx(60_000)
    assert (
        effect.extra.low < -saved.sum() < effect.extra.high
        and effect.success_rate.low < success < effect.success_rate.high
    )
    assert ("effect" if success else "no_effect") in codes(report)
    assert [each.bin for each in effect.bins if each.difference.value is not None] == [1, 2]
    if success:
        assert liftreport.evaluate(after, outcome="y", scores="good").lead.top.gain.high < truth - 0.05


def test_opt_outs_written_as_floats_or_behind_a_bom_still_count(make, tmp_path):
    frame = FRAME.assign(**{"Customer No": range(1, 1001)})
    first = list(make(frame=frame)["Customer No"][:5])
    (tmp_path / "out.csv").write_text("\n".join(f"{each}.0" for each in first), "utf-8-sig")
    listed = make("--exclude", tmp_path / "out.csv", "--set", "data.encoding=cp1252", frame=frame)
    assert not set(first) & set(listed["Customer No"])


def test_a_list_from_a_model_file_warns_of_the_budget(tmp_path, caplog):
    import joblib
    from sklearn.linear_model import LogisticRegression

    joblib.dump(model := LogisticRegression().fit(FRAME[["weak", "spend"]], FRAME.y), tmp_path / "m.joblib")
    terms = {"kind": "response", "contact_cost": 2, "value_each": 9, "success_rate": "50%", "budget": 100}
    config = project(
        tmp_path,
        FRAME.drop(columns="y"),
        data={"id": "Customer No"},
        models=[{"file": "m.joblib", "trusted": True}],
        campaign=terms,
    )
    message = cli("targets", config, "--data", tmp_path / "data.csv", "--to", tmp_path / "list.csv").stderr
    caplog.clear()
    assert "the budget is 100" in message
    assert list(pd.read_csv(tmp_path / "list.csv").score) == approx(
        sorted(model.predict_proba(FRAME[["weak", "spend"]])[:, 1])[::-1][:200]
    )


def test_it_says_what_the_holdout_could_show(tmp_path):
    def account(**settings):
        config = project(tmp_path, customers(20_000), data={"id": "id"}, **settings)
        (tmp_path / "now.csv").write_bytes((tmp_path / "data.csv").read_bytes())
        return cli(
            "targets", config, "--data", tmp_path / "now.csv", "--to", tmp_path / "l.csv", "--holdout", "10%"
        ).stdout

    terms = {"kind": "retention", "value_each": 100, "success_rate": "30%"}
    power = liftreport.evaluate(customers(20_000), outcome="y", scores="good", campaign=terms).campaign.holdout
    said = account(campaign=terms)
    assert f"an effect of {power.smallest_effect * 100:.1f} points" in said
    assert f"hold out at least {power.rows_needed} " in said and "to test a success rate of 30%" in said
    assert "would show an effect of 7.4 points" in (said := account()) and "success rate" not in said
