"""Saved models give the scores that their own library gives. The data is synthetic."""

import pickle
import sys
from pathlib import Path

import joblib
import lightgbm
import numpy as np
import pandas as pd
import pytest
import skops.io
import xgboost
from skl2onnx import to_onnx
from sklearn.calibration import CalibratedClassifierCV
from sklearn.cluster import KMeans
from sklearn.compose import make_column_transformer
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer, OneHotEncoder, StandardScaler
from sklearn.svm import SVC, LinearSVC
from support import customers, project, refusal

from liftreport.base.errors import InputError
from liftreport.config.load import load_config
from liftreport.plan.columns import Want
from liftreport.plan.resolve import resolve
from liftreport.scoring import batches as scoring
from liftreport.scoring.load import open_source
from liftreport.scoring.models.classes import positive_columns
from liftreport.scoring.table import PLACE

NUMBERS = ["weak", "spend"]
CATEGORIES = ["region", "plan", "member", "code"]


@pytest.fixture
def rows():
    frame = customers(400)
    random = np.random.default_rng(1)
    frame["region"] = np.where(frame.good > 0.3, " North ", random.choice(["North", "South ", "East", None], 400))
    frame["plan"] = np.where(frame.good > 0.2, 30, random.choice([10, 20], 400))
    frame["member"] = frame.good > 0.1
    frame["code"] = np.where(frame.weak > 0.2, "007", "7")
    frame["word"] = np.where(frame.y, "churn", "stay")
    frame["tier"] = np.where(frame.y, "gone", random.choice(["paused", "active"], 400))
    return frame


def configure(folder, frame, model, name="model.joblib", outcome="y", data=None, **settings):
    if name.endswith(".joblib"):
        joblib.dump(model, folder / name)
        settings.setdefault("trusted", True)
    elif hasattr(model, "SerializeToString"):
        (folder / name).write_bytes(model.SerializeToString())
    elif model is not None:
        model.save_model(folder / name)
    return project(folder, frame, outcome=outcome, data=data or {}, models=[{"file": name, **settings}])


def scores(path):
    """Without reading the outcome, as for a contact list."""
    reading, wanted = resolve(load_config(path)).reading, {"id": Want("id", "id")}
    with open_source(reading) as source:
        frame = scoring.read_and_score(reading, source, wanted).frame.to_native().df()
    assert set(frame) - {"kept", PLACE} == {"id", "score_0"}
    return frame.sort_values("id").score_0.to_numpy()


def same(path, expected):
    np.testing.assert_allclose(scores(path), expected, rtol=1e-6, atol=1e-6)


def encoded(final=None, unknown="ignore"):
    columns = make_column_transformer(
        (OneHotEncoder(handle_unknown=unknown, sparse_output=False), CATEGORIES), (StandardScaler(), tuple(NUMBERS))
    )
    return make_pipeline(columns, LogisticRegression() if final is None else final)


def categorical(rows):
    """Training orders that are not the sorted ones."""
    types = {"region": ["South ", "North", " North ", "East"], "plan": [30, 10, 20]}
    return rows[["spend", "region", "member", "plan"]].astype({k: pd.CategoricalDtype(v) for k, v in types.items()})


@pytest.mark.parametrize("file", ["data.csv", "data.parquet"])
def test_categories_arrive_as_trained_and_dropped_columns_are_not_needed(tmp_path, rows, file, monkeypatch):
    monkeypatch.setattr(scoring, "BATCH_ROWS", 150)
    model = encoded().fit(rows, rows.y)
    unlabelled = rows.drop(columns=["y", "good"])
    unlabelled.astype({"plan": str}).to_parquet(tmp_path / "data.parquet")
    same(configure(tmp_path, unlabelled, model, data={"path": file}), model.predict_proba(rows)[:, 1])


@pytest.mark.parametrize(
    "model",
    [
        GridSearchCV(encoded(), {"logisticregression__C": [1]}, cv=2),
        CalibratedClassifierCV(encoded(LinearSVC()), cv=2),
        make_pipeline(SimpleImputer(strategy="most_frequent"), OneHotEncoder(), LogisticRegression()),
    ],
)
def test_encoders_are_found_inside_other_steps(tmp_path, rows, model):
    inputs = rows[CATEGORIES + NUMBERS].round(1)
    model.fit(inputs, rows.y)
    same(configure(tmp_path, inputs.assign(id=rows.id), model), model.predict_proba(inputs)[:, 1])


def as_words(frame):
    return frame.map(str)


def test_columns_behind_custom_code_are_typed_as_pandas_reads_them(tmp_path, rows):
    inputs = rows[["region", "plan", "member"]]
    model = make_pipeline(FunctionTransformer(as_words), OneHotEncoder(), LogisticRegression()).fit(inputs, rows.y)
    same(configure(tmp_path, rows, model), model.predict_proba(inputs)[:, 1])


@pytest.mark.parametrize(
    "model",
    [
        HistGradientBoostingClassifier(max_iter=5),
        xgboost.XGBClassifier(n_estimators=5, enable_categorical=True, n_jobs=1),
        lightgbm.LGBMClassifier(n_estimators=5, verbose=-1, n_jobs=1),
    ],
)
def test_pickled_models_of_pandas_categories(tmp_path, rows, model):
    model.fit(inputs := categorical(rows), rows.y)
    same(configure(tmp_path, rows, model), model.predict_proba(inputs)[:, 1])


def test_unseen_and_respelt_categories_are_reported(tmp_path, rows, caplog):
    model = encoded().fit(rows, rows.y)
    rows.loc[:2, "region"], rows.loc[3, "region"] = "West", "East"
    expected = model.predict_proba(rows)[:, 1]
    rows.loc[3, "region"] = "East  "
    same(configure(tmp_path, rows, model), expected)
    assert '"West" (3 rows), which the model did not see' in " ".join(caplog.messages)
    assert '"East  " (1 row), scored as the training spelling: "East"' in " ".join(caplog.messages)
    caplog.clear()
    assert 'not seen in training in "region"' in refusal(
        configure(tmp_path, rows, encoded(unknown="error").fit(rows[3:], rows.y[3:]))
    )


def test_a_column_with_none_of_its_training_values_stops_the_run(tmp_path, rows):
    path = configure(tmp_path, rows.assign(code="A"), encoded().fit(rows, rows.y))
    assert 'holds "A" (400 rows), but the model was trained on "007", "7"' in refusal(path)


def test_only_kept_rows_are_scored_and_must_be_readable(tmp_path, rows):
    model = LogisticRegression().fit(rows[NUMBERS], rows.y)
    expected = np.where(rows.plan == 30, model.predict_proba(rows[NUMBERS])[:, 1], np.nan)
    rows["spend"] = rows.spend.astype(object).where(rows.plan == 30, "lots")
    same(configure(tmp_path, rows, model, data={"where": "plan = 30"}), expected)
    assert '"lots" is not a finite number' in refusal(configure(tmp_path, rows, model))
    assert 'blank cells in "spend"' in refusal(configure(tmp_path, rows.replace("lots", None), model))


def test_features_are_named_by_the_model_or_the_config(tmp_path, rows):
    model = LogisticRegression().fit(rows[NUMBERS], rows.y)
    expected = model.predict_proba(rows[NUMBERS])[:, 1]
    message = refusal(configure(tmp_path, rows.drop(columns=NUMBERS), model))
    assert 'no column "weak"' in message and 'no column "spend"' in message
    same(configure(tmp_path, rows.rename(columns={"weak": "w"}), model, features=["spend", "w"]), expected)
    model.fit(rows[NUMBERS].to_numpy(), rows.y)
    assert "models[0].features: the model does not name its 2 inputs" in refusal(configure(tmp_path, rows, model))
    assert "takes 2 columns" in refusal(configure(tmp_path, rows, model, features=["weak"]))
    same(configure(tmp_path, rows, model, features=NUMBERS), expected)


@pytest.mark.parametrize(
    ("classes", "positive", "named", "expected"),
    [
        (["No", "Yes"], None, None, [1]),
        (["No", "Yes"], ["no"], None, [0]),
        ([False, True], ["Yes"], None, [1]),
        ([-1, 1], None, None, [1]),
        ([0.0, 1.0], ["0"], None, [0]),
        (["a", "b", "c"], ["C", "a"], None, [0, 2]),
        (2, ["No"], ["1"], [1]),
        (2, ["No"], None, None),
        ([0, 1], ["churn"], None, None),
        ([1, 2], None, None, None),
        ([0, 1, 2], ["Yes"], None, None),
        (3, ["2"], None, None),
        (["a", "b"], ["a", "b"], None, None),
    ],
)
def test_class_matching(classes, positive, named, expected):
    if expected:
        assert positive_columns(classes, positive, named, ()) == expected
    else:
        with pytest.raises(InputError, match="`class:`"):
            positive_columns(classes, positive, named, ())


def test_a_decision_score_follows_the_class_and_only_probabilities_add_up(tmp_path, rows):
    inputs = rows[NUMBERS]
    model = LinearSVC().fit(inputs, rows.word)
    churn = {"column": "word", "positive": "churn"}
    same(configure(tmp_path, rows, model, outcome=churn), -model.decision_function(inputs))
    lost = {"column": "tier", "positive": ["gone", "paused"]}
    assert "cannot be added up" in refusal(configure(tmp_path, rows, model.fit(inputs, rows.tier), outcome=lost))
    model = LogisticRegression(max_iter=500).fit(inputs, rows.tier)
    same(configure(tmp_path, rows, model, outcome=lost), 1 - model.predict_proba(inputs)[:, 0])


class Echo:
    """Scores each row with the logarithm of its spend."""

    classes_ = [0, 1]

    def decision_function(self, frame):
        return np.log(frame["spend"].to_numpy())


def test_a_nan_score_is_blank_and_an_infinite_one_is_an_error(tmp_path, rows):
    rows.loc[:99, "spend"] = -1
    assert "no score (NaN) for 100 rows" in refusal(configure(tmp_path, rows, Echo(), features=["spend"]))
    assert "infinite scores" in refusal(configure(tmp_path, rows.assign(spend=0), Echo(), features=["spend"]))


class Marker:
    """Creates a file when it is unpickled."""

    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return Path.touch, (self.path,)


@pytest.mark.parametrize("name", ["model.pkl", "model.bin"])
def test_a_pickle_is_not_opened_without_trust(tmp_path, rows, name):
    (tmp_path / name).write_bytes(pickle.dumps(Marker(tmp_path / "ran")))
    message = refusal(configure(tmp_path, rows, None, name))
    assert "can run any code" in message and "trusted: true" in message
    assert not (tmp_path / "ran").exists()


def test_skops_needs_trust_only_for_unknown_types(tmp_path, rows):
    model = LogisticRegression().fit(rows[NUMBERS], rows.y)
    skops.io.dump(model, tmp_path / "model.skops")
    same(configure(tmp_path, rows, None, "model.skops"), model.predict_proba(rows[NUMBERS])[:, 1])
    skops.io.dump(Echo(), tmp_path / "model.skops")
    assert "test_saved_models.Echo" in refusal(configure(tmp_path, rows, None, "model.skops"))
    same(configure(tmp_path, rows, None, "model.skops", trusted=True, features=["spend"]), np.log(rows.spend))


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.pkl", b""),
        ("a.skops", b"x"),
        ("a.onnx", b"x"),
        ("a.json", b"{}"),
        ("a.json", b'{"learner": 1}'),
        ("a.txt", b"tree\nversion=v4\n"),
        ("a.model", b"hello"),
    ],
)
def test_a_broken_file_is_an_input_error(tmp_path, rows, name, content):
    (tmp_path / name).write_bytes(content)
    assert "models[0].file: " in refusal(configure(tmp_path, rows, None, name, trusted=True))


def test_models_that_cannot_rank_and_missing_libraries(tmp_path, rows, monkeypatch):
    assert "neither predict_proba" in refusal(configure(tmp_path, rows, KMeans(2).fit(rows[NUMBERS])))
    assert "after it is fitted" in refusal(path := configure(tmp_path, rows, LogisticRegression()))
    monkeypatch.setitem(sys.modules, "joblib", None)
    assert 'pip install "liftreport[sklearn]"' in refusal(path)


@pytest.mark.parametrize("objective", ["binary:logistic", "binary:hinge", "multi:softmax"])
def test_xgboost_gives_scores_whatever_its_objective(tmp_path, rows, objective):
    matrix = xgboost.DMatrix(categorical(rows), rows.y, enable_categorical=True)
    settings = {"objective": objective, "nthread": 1} | ({"num_class": 2} if "multi" in objective else {})
    booster = xgboost.train(settings, matrix, 5)
    expected = booster.predict(matrix, output_margin=objective != "binary:logistic")
    if expected.ndim == 2:
        expected = 1 / (1 + np.exp(expected[:, 0] - expected[:, 1]))
    (tmp_path / "model.bin").write_bytes(booster.save_raw("ubj"))
    same(configure(tmp_path, rows, None, "model.bin"), expected)


def test_xgboost_stops_at_its_best_round_and_asks_for_an_unclear_class(tmp_path, rows):
    inputs = rows[NUMBERS]
    model = xgboost.XGBClassifier(early_stopping_rounds=3, n_jobs=1)
    model.fit(inputs[:200], rows.y[:200], eval_set=[(inputs[200:], rows.y[200:])], verbose=False)
    stay = {"column": "word", "positive": "stay"}
    assert "models[0].class: " in refusal(configure(tmp_path, rows, model, "model.json", stay))
    same(configure(tmp_path, rows, model, "model.json", stay, **{"class": 0}), model.predict_proba(inputs)[:, 0])


@pytest.mark.parametrize("names", [["Zürich", "Genève", "Bern"], ["Bern", "Thun", "Zürich"], ["東京", "大阪", "京都"]])
def test_categories_that_xgboost_garbles_are_refused(tmp_path, rows, names):
    rows["town"] = pd.Categorical.from_codes(rows.plan // 10 - 1, names)
    model = xgboost.XGBClassifier(n_estimators=5, enable_categorical=True, n_jobs=1).fit(rows[["town"]], rows.y)
    assert "non-ASCII" in refusal(configure(tmp_path, rows, model, "model.json"))


def test_lightgbm_categories_are_placed_or_refused(tmp_path, rows):
    def train(inputs):
        return lightgbm.train(
            {"objective": "binary", "verbose": -1, "num_threads": 1}, lightgbm.Dataset(inputs, rows.y), 5
        )

    inputs = categorical(rows)
    same(configure(tmp_path, rows, booster := train(inputs), "model.txt"), booster.predict(inputs))
    inputs["plan"] = inputs.plan.cat.as_ordered()
    assert "which columns its categories belong to" in refusal(configure(tmp_path, rows, train(inputs), "model.txt"))
    inputs = inputs.drop(columns="member")
    same(configure(tmp_path, rows, booster := train(inputs), "model.txt"), booster.predict(inputs))


@pytest.mark.parametrize(
    ("model", "options"),
    [(LogisticRegression(), None), (LogisticRegression(), {"zipmap": False}), (LinearSVC(), None), (SVC(), None)],
)
def test_onnx_scores_follow_the_class(tmp_path, rows, model, options):
    inputs = rows[["good", "weak"]].to_numpy(np.float32)
    model.fit(inputs, rows.word)
    graph, churn = to_onnx(model, inputs[:1], options=options), {"column": "word", "positive": "churn"}
    found = scores(configure(tmp_path, rows, graph, "model.onnx", churn, features=["good", "weak"]))
    expected = (
        model.predict_proba(inputs)[:, 0] if hasattr(model, "predict_proba") else -model.decision_function(inputs)
    )
    np.testing.assert_allclose(found, expected, atol=1e-4)


def test_onnx_whole_number_inputs_are_not_rounded(tmp_path, rows):
    inputs = rows[["plan"]]
    model = make_pipeline(OneHotEncoder(), LogisticRegression()).fit(inputs, rows.y)
    graph = to_onnx(model, inputs[:1])
    same(configure(tmp_path, rows, graph, "model.onnx"), model.predict_proba(inputs)[:, 1])
    message = refusal(configure(tmp_path, rows.assign(plan=10.5), graph, "model.onnx"))
    assert "holds 10.5, but the model takes it as int64" in message


def test_scores_stay_with_their_rows_across_files_and_batches(tmp_path):
    rows = customers(300_000)
    model = LogisticRegression().fit(rows[NUMBERS][:500], rows.y[:500])
    for number, part in enumerate((rows[:280_000], rows[280_000:280_010], rows[280_010:])):
        part[["id", *NUMBERS]].to_csv(tmp_path / f"part{number}.csv", index=False)
    path = configure(tmp_path, None, model, data={"path": "part*.csv", "where": "spend > 40"})
    same(path, np.where(rows.spend > 40, model.predict_proba(rows[NUMBERS])[:, 1], np.nan))


def test_a_workbook_is_scored_like_a_csv(tmp_path, rows):
    model = encoded().fit(rows, rows.y)
    rows.to_excel(tmp_path / "data.xlsx", index=False)
    same(configure(tmp_path, None, model, data={"path": "data.xlsx"}), model.predict_proba(rows)[:, 1])
