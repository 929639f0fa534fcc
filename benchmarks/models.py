"""Write synthetic inputs, and a LightGBM and an XGBoost model of 100 trees for them: models.py DATA ROWS."""

import sys

import lightgbm
import numpy as np
import pandas as pd
import xgboost

data, rows, random = sys.argv[1], int(sys.argv[2]), np.random.default_rng(1)
numbers, codes = random.normal(size=(rows, 15)).round(2), random.integers(0, 4, (rows, 5))
inputs = pd.DataFrame(numbers).add_prefix("number_")
for index, column in enumerate(codes.T):
    inputs[f"category_{index}"] = pd.Categorical.from_codes(column, list("ABCD"))
risk = numbers @ np.linspace(0.8, 0, 15) + numbers[:, 0] * numbers[:, 1] + (codes == 0) @ np.linspace(1, 0, 5)
outcome = (risk + random.logistic(size=rows) > 2.5).astype(int)
frame = inputs.assign(id=np.arange(rows), y=outcome)
frame.to_csv(data, index=False) if data.endswith(".csv") else frame.to_parquet(data)

inputs, outcome = inputs[:100_000], outcome[:100_000]
lightgbm.train({"objective": "binary", "verbose": -1}, lightgbm.Dataset(inputs, outcome), 100).save_model(f"{data}.txt")
matrix = xgboost.DMatrix(inputs, outcome, enable_categorical=True)
xgboost.train({"objective": "binary:logistic"}, matrix, 100).save_model(f"{data}.json")
