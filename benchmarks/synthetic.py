"""Write synthetic scored rows: synthetic.py FILE ROWS [COLUMNS]."""

import sys

import numpy as np
import pandas as pd

path, rows, columns = sys.argv[1], int(sys.argv[2]), sys.argv[3].split()
random = np.random.default_rng(1)
risk = 1.3 * random.normal(size=rows) - 2.2


def chance(noise):
    return 1 / (1 + np.exp(-risk - noise * random.normal(size=rows)))


def labels(names):
    return pd.Categorical.from_codes(random.integers(0, len(names), rows), names)


frame = pd.DataFrame({"id": random.permutation(rows), "y": (random.random(rows) < chance(0)).astype("int64")})
frame = frame.assign(
    a=chance(0.3),
    b=chance(0.7),
    c=chance(1.2),
    points=np.round(risk * 4),
    region=labels([f"Region {number}" for number in range(12)]),
    team=labels([f"Team {number}" for number in range(20)]),
    part=labels(["train", "test"]),
    month=labels([f"{year}-{month:02}-01" for year in range(2021, 2026) for month in range(1, 13)]),
    weight=random.uniform(0.5, 2, rows),
    spend=np.round(random.gamma(4, 20, rows), 2),
)
listed = frame.a > frame.a.quantile(0.8)
frame["group"] = pd.Categorical.from_codes(np.where(listed, random.random(rows) < 0.1, -1), ["contact", "holdout"])
frame["treated"] = (random.random(rows) < 0.5).astype("int64")
if "revenue" in columns:  # 0 for those who are not positive; `basket` is never 0
    frame = frame.assign(revenue=frame.y * frame.spend, basket=np.round(frame.spend * (0.5 + frame.a), 2))
    frame["predicted"] = frame.a * 80
if "choice" in columns:  # one of four products, with a score for each
    odds, products = np.exp(random.normal(size=(4, rows))), ["card", "loan", "savings", "pension"]
    odds /= odds.sum(axis=0)
    frame["choice"] = pd.Categorical.from_codes((odds.cumsum(axis=0)[:3] < random.random(rows)).sum(axis=0), products)
    frame = frame.assign(**{f"p_{name}": scores for name, scores in zip(products, odds, strict=True)})
    columns += [f"p_{name}" for name in products]
for number in range(20 if "traits" in columns else 0):  # twelve of categories, and eight of numbers
    levels = [f"Level {level}" for level in range(2 + number % 8)]
    frame[f"trait_{number}"] = labels(levels) if number < 12 else np.round(random.gamma(2, 30, rows) + risk, number % 3)
columns = [name for name in columns if name != "traits"] + [name for name in frame if name.startswith("trait_")]
frame = frame[columns or frame.columns]
getattr(frame, {"csv": "to_csv", "parquet": "to_parquet", "xlsx": "to_excel"}[path.rpartition(".")[2]])(
    path, index=False
)
