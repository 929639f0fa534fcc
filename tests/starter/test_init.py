"""`liftreport init` tells columns by what they hold. The data is synthetic."""

import re

import click
import numpy as np
import pandas as pd
import pytest
import yaml
from scored_files import layouts, scored, true_gain, worded
from support import cli, customers, experiment, refusal, results

from liftreport.evidence import sample

ROWS = scored()
INPUTS = ROWS[["usage", "monthly", "rating"]]


def init(folder, frame, *options, name="d.csv", status=0, **more):
    """The config's path, or the error."""
    frame = pd.DataFrame(frame)
    frame.to_parquet(folder / name) if name.endswith(".parquet") else frame.to_csv(folder / name, index=False)
    result = cli("init", folder / name, "--to", folder / "c.yaml", *options, status=status, **more)
    return result.stderr if status else folder / "c.yaml"


def settings(path):
    return yaml.load(path.read_text(), yaml.BaseLoader)


def fill(path, key, value):
    path.write_text(re.sub(rf"{key}: +# TODO", f"{key}: {value} # ", path.read_text()))
    return path


def gain(path):
    return results(path)["evaluations"][0]["top"]["gain"]["value"]


@pytest.mark.parametrize("inputs", [[], list(INPUTS)])
@pytest.mark.parametrize("tool", layouts(ROWS))
def test_what_each_tool_writes(tmp_path, tool, inputs):
    frame = ROWS[inputs].assign(**layouts(ROWS)[tool])
    path = init(tmp_path, frame, name="d.parquet" if tool == "spark" else "d.csv")
    assert gain(path) == pytest.approx(true_gain(ROWS))
    assert len(settings(path)["models"]) == 1
    assert set(settings(path).get("segments", [])) == set(inputs) - {"rating"}


@pytest.mark.parametrize("tool", ["pycaret", "h2o words", "spss modeler", "weka"])
def test_a_rare_outcome_that_is_never_predicted(tmp_path, tool):
    rows = scored(3000, offset=-4).query("p < 0.5").reset_index()
    path = init(tmp_path, layouts(rows)[tool])
    assert gain(path) == pytest.approx(true_gain(rows))
    assert len(settings(path)["models"]) == 1


@pytest.mark.parametrize(
    "scores",
    [
        {"stay": ROWS.q, "leave": ROWS.p},
        {"p0": ROWS.p, "p1": ROWS.q},
        {"probability": [f"[{p},{q}]" for p, q in zip(ROWS.p, ROWS.q, strict=True)]},
        {"prediction": worded(ROWS.hat, "stay", "leave"), "confidence": ROWS.sure},
    ],
)
@pytest.mark.parametrize("positive", ["leave", "stay"])
def test_filling_in_the_positive_is_enough(tmp_path, scores, positive):
    expected = true_gain(ROWS if positive == "leave" else ROWS.assign(y=1 - ROWS.y, p=ROWS.q))
    path = init(tmp_path, frame := {"truth": worded(ROWS.y, "stay", "leave"), **scores})
    assert "outcome.positive" in refusal(path)
    assert gain(fill(path, "positive", positive)) == pytest.approx(expected)
    path.unlink()
    assert gain(init(tmp_path, frame, "--positive", positive)) == pytest.approx(expected)


def test_the_positive_may_be_zero(tmp_path):
    for tool in ("pycaret 2", "sas", "spss"):
        (folder := tmp_path / tool).mkdir()
        path = init(folder, layouts(ROWS)[tool], "--positive", "0")
        assert gain(path) == pytest.approx(true_gain(ROWS.assign(y=1 - ROWS.y, p=ROWS.q)))


def test_a_prediction_is_never_the_outcome(tmp_path):
    frame = pd.DataFrame({"churn_probability": ROWS.p, "churn": ROWS.hat})
    assert "there is no outcome" in init(tmp_path, frame, status=2)
    assert "is a prediction" in init(tmp_path, frame, "--outcome", "churn", status=2)
    assert "outcome.column" in refusal(init(tmp_path, frame.assign(monthly=ROWS.monthly)))


def test_a_perfect_model_keeps_its_outcome(tmp_path):
    assert (
        settings(init(tmp_path, {"churn": ROWS.y, "score": ROWS.y * 0.7 + ROWS.p / 4}))["outcome"]["column"] == "churn"
    )


def test_inputs_named_as_scores_do_not_lead(tmp_path):
    inputs = {"credit_score": 700 - (ROWS.usage * 40).round(), "has_credit": ROWS.monthly, "nps_score": ROWS.rating}
    path = init(
        tmp_path, inputs | {"engagement_score": ROWS.usage.rank(pct=True), "gone": ROWS.y, "model_score": ROWS.p}
    )
    assert settings(path)["outcome"]["column"] == "gone"
    assert [model["score"] for model in settings(path)["models"]] == ["model_score", "engagement_score"]


def test_a_file_of_inputs_has_no_model(tmp_path):
    path = init(tmp_path, INPUTS.assign(churn=ROWS.y, calls=ROWS.usage.sample(frac=1, random_state=0).to_numpy()))
    assert "models[0]" in refusal(path)
    assert "Write one of usage" in path.read_text()


def test_points_that_fall_with_risk(tmp_path):
    path = init(tmp_path, {"bad": ROWS.y, "score": 850 - 500 * ROWS.p})
    assert settings(path)["models"][0]["likeliest"] == "low"
    assert gain(path) == pytest.approx(true_gain(ROWS))


def test_an_open_outcome_is_marked_or_asked(tmp_path, monkeypatch):
    frame = {"monthly": ROWS.monthly, "gone": ROWS.y, "score": ROWS.p * 900}
    path = init(tmp_path, frame)
    assert "outcome.column" in refusal(path)
    assert gain(fill(path, "column", "gone")) == pytest.approx(true_gain(ROWS))
    path.unlink()
    monkeypatch.setattr(click.testing._NamedTextIOWrapper, "isatty", lambda self: True)
    path = init(tmp_path, frame, input="gone\n")
    assert gain(path) == pytest.approx(true_gain(ROWS))


def test_an_input_that_fits_by_chance_is_not_taken_for_the_outcome(tmp_path):
    balanced = 3.5 * ROWS.p / (3.5 * ROWS.p + ROWS.q)  # about as high as the share of monthly customers
    path = init(tmp_path, {"monthly": ROWS.monthly, "gone": ROWS.y, "score": balanced})
    assert "outcome.column" in refusal(path)
    assert gain(fill(path, "column", "gone")) == pytest.approx(true_gain(ROWS))


def test_an_outcome_of_amounts_or_one_value(tmp_path):
    frame = ROWS.assign(note=[f"n{i % 40}" for i in ROWS.id], same=1, blank=None)
    assert "holds amounts" in init(tmp_path, frame, "--outcome", "usage", "--positive", "1", status=2)
    assert "over 12 different values" in init(tmp_path, frame, "--outcome", "note", status=2)
    assert 'holds only "1"' in init(tmp_path, frame, "--outcome", "same", status=2)
    assert "is blank" in init(tmp_path, frame, "--outcome", "blank", status=2)


def test_segments_matter_and_do_not_leak(tmp_path):
    random = np.random.default_rng(1)
    frame = INPUTS.assign(
        region=random.choice(list("NESW"), len(ROWS)),
        reason=np.where(ROWS.y, random.choice(["price", "moved"], len(ROWS)), "kept"),
        refund=np.where(ROWS.y & (random.random(len(ROWS)) < 0.3), random.uniform(5, 50, len(ROWS)), 0),
        comment=[f"called about {number}" for number in ROWS.usage],
        position=ROWS.p.rank(method="first").astype(int),
        band=pd.qcut(ROWS.p, 3, labels=["low", "middle", "high"]),
        churn=ROWS.y,
        score=ROWS.p,
    )
    assert settings(init(tmp_path, frame))["segments"] == ["usage", "monthly"]


def test_a_sorted_file_is_sampled_throughout(tmp_path, monkeypatch):
    monkeypatch.setattr(sample, "MOST_ROWS", 1000)
    rows = scored(8000).sort_values("y")
    path = init(tmp_path, {"customer_id": rows.id.clip(2), "gone": rows.y, "p0": rows.q, "p1": rows.p})
    assert "id" not in settings(path)["data"]
    assert gain(path) == pytest.approx(true_gain(rows))


def test_scores_at_the_end_of_a_wide_file(tmp_path):
    noise = pd.DataFrame(np.random.default_rng(2).random((len(ROWS), 400)).round(3)).add_prefix("x")
    path = init(tmp_path, pd.concat([noise, pd.DataFrame(layouts(ROWS)["h2o"])], axis=1))
    assert [model["score"] for model in settings(path)["models"]] == ["p1"]


def test_training_rows_prove_nothing(tmp_path):
    train = ROWS.id % 2 == 0
    frame = {"set": np.where(train, "train", "test"), "churn": ROWS.y, "score": ROWS.p}
    path = init(tmp_path, frame | {"overfit_score": np.where(train, -9.5 * ROWS.y, 0) + ROWS.rating})
    assert settings(path)["data"]["split"] == {"column": "set", "evaluate": "test"}
    assert "likeliest" not in str(settings(path))


def test_decimal_commas(tmp_path):
    pd.DataFrame(layouts(ROWS)["knime"]).to_csv(tmp_path / "d.csv", sep=";", decimal=",", index=False)
    cli("init", tmp_path / "d.csv", "--to", tmp_path / "c.yaml", "--set", "data.time_zone=Europe/Berlin")
    assert gain(tmp_path / "c.yaml") == pytest.approx(true_gain(ROWS))


def test_a_value_in_one_row_is_counted_as_1_row(tmp_path):
    status = np.where(ROWS.y, "left", "stayed").astype(object)
    status[0] = "moved"
    assert "moved (1 row)" in init(tmp_path, {"status": status, "score": ROWS.p}).read_text()


TRIAL = experiment()[["y", "good", "uplift", "group"]].rename(columns={"y": "responded", "good": "score"})


def test_it_asks_whether_the_rows_are_an_experiment(tmp_path, monkeypatch):
    monkeypatch.setattr(click.testing._NamedTextIOWrapper, "isatty", lambda self: True)
    frame = TRIAL.assign(treated=(TRIAL.group == "contact") * 1).drop(columns="group")
    path = init(tmp_path, frame, input="yes\nyes\nmore\n")
    assert settings(path)["data"]["control"] == {
        "column": "treated",
        "contacted": ["1"],
        "holdout": ["0"],
        "experiment": "true",
        "aim": "more",
    }
    assert [item["model"] for item in results(path)["uplift"]] == ["uplift", "score"]


def test_without_a_terminal_it_never_assumes_an_experiment(tmp_path):
    path = init(tmp_path, TRIAL)
    assert "experiment" not in settings(path)["data"]["control"] and "# experiment: true" in path.read_text()


def test_another_group_is_left_for_the_user_to_place(tmp_path):
    path = init(tmp_path, TRIAL.assign(group=TRIAL.group.where(TRIAL.score > 0.1, "skipped")))
    assert "skipped" in refusal(path) or "not_listed" in refusal(path)
    assert results(fill(path, "not_listed", "skipped"))["effect"]["extra"]["value"] > 0


def test_it_proposes_a_profile_without_ids_names_addresses_or_free_text(tmp_path):
    frame, random = TRIAL[["responded", "score"]], np.random.default_rng(4)

    def tied_to_the_score(labels):
        noisy = frame.score.rank(pct=True) + random.normal(0, 0.5, len(frame))
        return pd.qcut(noisy, len(labels), labels=labels).astype(str)

    traits = {
        name: tied_to_the_score(list("ABC")) for name in ("contract", "plan_name", "channel", "payment", "device")
    }
    personal = {
        name: tied_to_the_score([f"{name} {n}" for n in range(20)]) for name in ("FirstName", "name", "street_address")
    }
    personal["contact"] = tied_to_the_score([f"user{n}@example.com" for n in range(20)])
    personal["said"] = tied_to_the_score([f"it was too dear for me, as I said {n} times" for n in range(9)])
    personal["customer"] = [f"C{n}" for n in range(len(frame))]
    found = settings(
        init(tmp_path, frame.assign(**traits, **personal, unrelated=random.choice(["x", "y"], len(frame))))
    )
    assert sorted(found["profile"]) == sorted(traits) and set(found["segments"]) < set(traits)


def test_a_file_of_several_months_gets_its_id_and_date(tmp_path):
    months = [customers(600, seed).assign(scored_on=f"2026-0{seed}-01") for seed in (1, 2, 3)]
    config = init(tmp_path, pd.concat(months).rename(columns={"good": "score"}))
    assert (settings(config)["data"]["id"], settings(config)["data"]["date"]) == ("id", "scored_on")
    found = results(config)
    assert (found["period"], found["data"]["rows_used"]) == ("2026-03", 600)


def test_hillstroms_kinds_of_mail_are_arms_and_no_segment(tmp_path, reference):
    cli("init", reference / "hillstrom_scored.csv", "--outcome", "visit", "--to", config := tmp_path / "c.yaml")
    config.write_text(re.sub(r"(?m)^  # (control:|  \w+:)", r"  \1", config.read_text("utf-8")), "utf-8")
    assert [arm["arm"] for arm in results(config)["effect"]["arms"]] == settings(config)["data"]["control"]["contacted"]
    assert settings(config)["data"]["control"]["column"] == "segment"
