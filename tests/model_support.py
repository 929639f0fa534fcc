"""Synthetic subscribers, and configs with a saved model."""

from contextlib import contextmanager

import joblib
import numpy as np
import pandas as pd
from sklearn.compose import make_column_transformer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler
from support import project

from liftreport.config.load import load_config
from liftreport.plan.resolve import resolve
from liftreport.scoring.load import load_table, open_source

CATBOOST = {"iterations": 20, "learning_rate": 0.3, "verbose": 0, "thread_count": 1, "allow_writing_files": False}
COLUMNS = ["tenure", "plan", "spend", "plan_type"]


def subscribers(rows=600):
    """A monthly plan drives `y` most, then a short tenure. `spend` and `plan_type` are noise."""
    random = np.random.default_rng(0)
    frame = pd.DataFrame(
        {
            "id": [f"C{number:06}" for number in range(rows)],
            "tenure": random.integers(1, 72, rows),
            "plan": random.choice(["Monthly", "One year", "Two year"], rows, p=[0.25, 0.4, 0.35]),
            "spend": np.round(random.gamma(4, 20, rows), 2),
            "plan_type": random.choice(["home", "work"], rows),
        }
    )
    churned = random.logistic(size=rows) < 4 * (frame.plan == "Monthly") - frame.tenure / 25 - 1
    return frame.assign(
        y=churned.astype(int),
        word=np.where(churned, "churn", "stay"),
        tier=np.where(churned, "gone", np.where(frame.spend > 80, "paused", "active")),
    )


def one_hot(final=None, *, drop=None, sparse=False):
    """A pipeline for `COLUMNS`, which ends in a logistic regression unless it is given another model."""
    columns = make_column_transformer(
        (OneHotEncoder(drop=drop), ["plan_type", "plan"]),
        (StandardScaler(), ["spend", "tenure"]),
        sparse_threshold=1 if sparse else 0,
    )
    return make_pipeline(columns, LogisticRegression() if final is None else final)


def with_model(folder, frame, model, name="model.joblib", outcome="y", data=None, segments=(), **settings):
    """Save the model and the rows, and return the path of a config for them."""
    if name.endswith(".joblib"):
        joblib.dump(model, folder / name)
        settings.setdefault("trusted", True)
    elif name.endswith(".onnx"):
        (folder / name).write_bytes(model.SerializeToString())
    elif name.endswith(".json") and "CatBoost" in type(model).__name__:
        model.save_model(str(folder / name), format="json")
    else:
        model.save_model(str(folder / name))
    models, data = [{"file": name, **settings}], {"id": "id", **(data or {})}
    return project(folder, frame, outcome=outcome, data=data, models=models, segments=list(segments))


@contextmanager
def loaded(config):
    """The scored table, and the plan of its first model."""
    reading = resolve(load_config(config)).reading
    with open_source(reading) as source:
        yield load_table(reading, source), reading.models[0]
