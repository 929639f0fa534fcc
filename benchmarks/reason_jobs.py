"""The processes of reasons.py, other than liftreport: reason_jobs.py JOB DATA MODEL [ROWS]."""

import sys

import lightgbm
import numpy as np
import pandas as pd


def train(data, model, rows):
    """Synthetic rows with 15 numbers and 5 categories, and a model of 100 trees."""
    random, rows = np.random.default_rng(1), int(rows)
    numbers, codes = random.normal(size=(rows, 15)).round(2), random.integers(0, 4, (rows, 5))
    inputs = pd.DataFrame(numbers).add_prefix("number_")
    for index, column in enumerate(codes.T):
        inputs[f"category_{index}"] = pd.Categorical.from_codes(column, list("ABCD"))
    risk = numbers @ np.linspace(0.8, 0, 15) + numbers[:, 0] * numbers[:, 1] + (codes == 0) @ np.linspace(1, 0, 5)
    outcome = (risk + random.logistic(size=rows) > 2.5).astype(int)
    inputs.assign(id=np.arange(rows), y=outcome).to_parquet(data)
    lightgbm.train({"objective": "binary", "verbose": -1}, lightgbm.Dataset(inputs, outcome), 100).save_model(model)


def with_shap(data, model):
    import shap

    frame, booster = pd.read_parquet(data), lightgbm.Booster(model_file=model)
    inputs = frame[booster.feature_name()]
    values = shap.TreeExplainer(booster).shap_values(inputs)
    listed = frame[["id"]].assign(score=booster.predict(inputs)).nlargest(len(frame) // 5, "score")
    cells, strongest = inputs.loc[listed.index].to_numpy(), np.argsort(-values[listed.index], axis=1)
    for rank in range(3):
        pairs = zip(cells, strongest[:, rank], strict=True)
        listed[f"reason_{rank + 1}"] = [f"{inputs.columns[column]}: {row[column]}" for row, column in pairs]
    listed.to_csv("shap.csv", index=False)


globals()[sys.argv[1]](*sys.argv[2:])
