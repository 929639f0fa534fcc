"""Seeded synthetic churn data, and a config for it."""

import csv
import io
import pickle
from importlib.util import find_spec
from pathlib import Path

import numpy as np

from liftreport.base.errors import InputError
from liftreport.base.files import write_files
from liftreport.stats.ranking import Array

CONFIG = """\
# A demo of liftreport. The data is synthetic: no row is a real customer.
title: Churn model report (synthetic data)
data:
  path: synthetic_churn.csv
  id: customer_id
  date: scored_on            # report on the last month, with a trend over all six
  value: monthly_charges
  about: The data is synthetic, made by the liftreport demo.
current: synthetic_this_month.csv   # the customers to act on now, whose outcome is not known yet
outcome:
  column: churned
  positive: Yes
models:                      # the first one leads the report
  - LEAD_MODEL
  - {name: Gradient boosting, score: score_boosting}
  - {name: Rule of thumb, score: score_rules}
segments:
  - {column: contract, name: Contract}
  - {column: region, name: Region}
  - {column: tenure_months, name: Months as a customer, bands: [12, 24, 48]}
profile:                     # who is on the list
  - contract
  - tenure_months
  - region
  - {column: usage_change, name: Change in usage (%), bands: [-10, 0, 10]}
  - {column: support_calls, name: Support calls, bands: [0, 2]}
  - {column: monthly_charges, name: Monthly charges}
top: 20%
words: {population: customers, positives: churners, value: revenue at risk}
campaign:
  kind: retention
  contact_cost: 4
  offer_cost: 30
  value_each: 600
  success_rate: 25%
"""
SAVED_MODEL = "{name: Logistic regression, file: synthetic_model.pkl, trusted: true}"
SCORE_COLUMN = "{name: Logistic regression, score: score_logistic}   # a saved model would show what drives the list"
INPUTS = ("tenure_months", "monthly_charges", "usage_change", "support_calls")


def synthetic_month(month: str, rows: int, seed: int, decay: float = 0.0) -> dict[str, Array]:
    """One month of customers. With `decay`, the lead model loses that share of its signal."""
    random = np.random.default_rng(seed)
    contract = random.choice(3, rows, p=[0.52, 0.26, 0.22])
    region = random.choice(4, rows, p=[0.3, 0.28, 0.24, 0.18])
    tenure = np.minimum(random.gamma(1.4 + contract, 13), 96).astype(int) + 1
    charges = np.round(random.gamma(9, 7.5, rows), 2)
    plain = np.array([-1.5, -2.2, -2.9])[contract] - 0.012 * tenure + 0.01 * (charges - 67)
    usage, service = random.normal(size=(2, rows))
    usage *= np.where(region == 3, 0.3, 1.0)  # usage says little in one region
    risk = plain + 0.95 * usage + 0.4 * service
    churned = random.random(rows) < _chance(risk)
    blurred = (1 - decay) * risk + decay * random.permutation(risk)
    return {
        "customer_id": np.char.mod("C%06d", random.permutation(rows * 2)[:rows]),
        "scored_on": np.full(rows, f"{month}-01"),
        "churned": np.where(churned, "Yes", "No"),
        "score_boosting": np.round(_chance(blurred + random.normal(0, 0.2, rows)), 5),
        "score_logistic": np.round(_chance(plain + 0.9 * usage + 0.25 * service + random.normal(0, 0.2, rows)), 5),
        "score_rules": 30 * (2 - contract) + 10 * (tenure <= 12) + 10 * (charges > 80) + 20 * (usage > 1),
        "contract": np.array(["Month-to-month", "One year", "Two year"])[contract],
        "region": np.array(["North", "South", "East", "West"])[region],
        "tenure_months": tenure,
        "monthly_charges": charges,
        "usage_change": np.round(-12 * usage).astype(int),
        "support_calls": np.maximum(np.round(1.3 + 1.2 * service), 0).astype(int),
    }


def _chance(risk: Array) -> Array:
    return 1 / (1 + np.exp(-risk))


def as_csv(months: list[dict[str, Array]]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(months[0])
    for month in months:
        writer.writerows(zip(*(column.tolist() for column in month.values()), strict=True))
    return text.getvalue().encode()


def _trained_model() -> bytes | None:
    """Fitted on a month that the report does not see. None without scikit-learn."""
    if not find_spec("sklearn"):
        return None
    import pandas as pd
    from sklearn.compose import make_column_transformer
    from sklearn.linear_model import LogisticRegression
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import OneHotEncoder, StandardScaler

    rows = pd.DataFrame(synthetic_month("2026-01", 8000, seed=1))
    encoder = make_column_transformer((OneHotEncoder(), ["contract"]), (StandardScaler(), list(INPUTS)))
    model = make_pipeline(encoder, LogisticRegression()).fit(rows[["contract", *INPUTS]], rows["churned"])
    return pickle.dumps(model)


def write_demo(folder: Path) -> Path:
    """Returns the config. Never overwrites a file that differs."""
    months = [synthetic_month(f"2026-{month:02}", 8000, seed=10 + month) for month in range(4, 10)]
    this_month, model = synthetic_month("2026-10", 8400, seed=20), _trained_model()
    del this_month["churned"]
    files = {
        folder / "synthetic_churn.csv": as_csv(months),
        folder / "synthetic_this_month.csv": as_csv([this_month]),
        folder / "liftreport.yaml": CONFIG.replace("LEAD_MODEL", SAVED_MODEL if model else SCORE_COLUMN).encode(),
    }
    if model:
        files[folder / "synthetic_model.pkl"] = model
    for path, content in files.items():
        if path.is_file() and path.read_bytes() != content:
            raise InputError(
                f"{path} exists and is not the demo's own. Use `liftreport run` on it, or name another folder."
            )
    write_files(files)
    return folder / "liftreport.yaml"
