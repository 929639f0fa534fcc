"""Synthetic data and ways to run the product, shared by the tests."""

import json
import os

import numpy as np
import pandas as pd
import pytest
import yaml
from click.testing import CliRunner

from liftreport.cli import main

AWKWARD = ["$5 (10%) to $9", "_new", "<b>x</b>", "{{ 7*7 }}", "=1+1", "a|b"]


def customers(rows=2000, seed=0, signal=1.3, offset=-1.6):
    """Synthetic: outcome `y`, a good score, a weaker one, a region and a spend."""
    random = np.random.default_rng(seed)
    risk = random.normal(size=rows)
    chance = 1 / (1 + np.exp(-offset - signal * risk))
    return pd.DataFrame(
        {
            "id": [f"C{number:06}" for number in range(rows)],
            "y": (random.random(rows) < chance).astype(int),
            "good": chance,
            "weak": 1 / (1 + np.exp(-offset - risk - 1.5 * random.normal(size=rows))),
            "region": random.choice(["North", "South", "East"], rows),
            "spend": np.round(random.gamma(4, 20, rows), 2),
        }
    )


def deciles(*rates, rows=1000):
    """Ten groups of this many rows, likeliest first, with exactly these rates spread evenly."""
    place = np.arange(rows)
    y = np.concatenate([place * round(rate * rows) % rows < round(rate * rows) for rate in rates])
    return pd.DataFrame({"y": y * 1, "good": -np.arange(len(y))})


def groups(*lines):
    """From each line's score, group, rows and positives."""
    parts = [
        pd.DataFrame({"good": score, "group": group, "y": (np.arange(n) < hits) * 1}) for score, group, n, hits in lines
    ]
    return pd.concat(parts, ignore_index=True)


def experiment(rows=8000, seed=0):
    """Synthetic: `uplift` ranks whom a contact persuades, and `good` who responds anyway."""
    frame, random = customers(rows, seed), np.random.default_rng([seed, 2])
    frame["uplift"] = np.round(random.normal(size=rows), 1)
    frame["group"] = random.choice(["contact", "holdout"], rows, p=[0.6, 0.4])
    persuaded = (frame.group == "contact") & (random.random(rows) < 0.4 / (1 + np.exp(1 - 2 * frame.uplift)))
    return frame.assign(y=frame.y | persuaded)


def project(folder, frame=None, **settings):
    """Write data.csv and config.yaml, and return the config's path. `data` adds to the default path."""
    folder.mkdir(parents=True, exist_ok=True)
    if frame is not None:
        frame.to_csv(folder / "data.csv", index=False)
    config = {"outcome": "y", "models": [{"name": "Good", "score": "good"}], **settings}
    config["data"] = {"path": "data.csv", **settings.get("data", {})}
    (folder / "config.yaml").write_text(yaml.safe_dump(config, allow_unicode=True, sort_keys=False), encoding="utf-8")
    return folder / "config.yaml"


def cli(*arguments, status=0, **options):
    """Run the command line in this process, and check its exit status."""
    result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False, **options)
    assert result.exit_code == status, result.output
    return result


def results(config, *arguments, status=0):
    """The figures in the results.json of a run that writes only that."""
    cli("run", config, "--format", "json", *arguments, status=status)
    return figures(config.parent / "report" / "results.json")


def figures(source):
    """What a report or a results.json holds, without the detail for pages, which names columns and settings."""
    found = source.to_dict() if hasattr(source, "to_dict") else json.loads(source.read_text(encoding="utf-8"))
    del found["detail"]
    return found


def refusal(config, *arguments):
    """The message of a run that must stop."""
    return cli("run", config, "--format", "json", *arguments, status=2).stderr


def codes(report):
    return [note.code for note in report.notes]


def text(report, code):
    return next(note.text for note in report.notes if note.code == code)


def service(name):
    if not (url := os.environ.get(name)):
        pytest.skip(f"{name} is not set; see .ci/services")
    return url
