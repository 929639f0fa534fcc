"""A population in which each row's chance of a positive is known, and reports on samples of it."""

import zlib
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from statistics import NormalDist

import numpy as np

from liftreport.config import parse_config
from liftreport.engines.memory import MemoryRows
from liftreport.history.record import Timeline
from liftreport.measure.report import measure
from liftreport.notes.write import write_notes
from liftreport.plan.resolve import resolve
from liftreport.prepare.rows import Prepared
from liftreport.report import Report
from liftreport.results.file import parts_of
from liftreport.results.ranking import SegmentValue
from liftreport.results.whole import DataSummary

POPULATION = 400_000
REGIONS = ("North", "South", "East", "West")


@cache
def _traits():
    """What every population is built from. `rank` runs evenly from 0, the likeliest, to 1."""
    random = np.random.default_rng(0)
    rank = (np.arange(POPULATION) + 0.5) / POPULATION
    risk = -np.array(list(map(NormalDist().inv_cdf, rank)))
    noise, other_noise, wealth = random.normal(size=(3, POPULATION))
    region = np.arange(POPULATION) % len(REGIONS)
    return {"rank": rank, "risk": risk, "noise": noise, "other": other_noise, "wealth": wealth, "region": region}


def logistic(rate, strength):
    """Chances that rise with the risk at this strength, around about this rate."""
    offset = np.log(rate / (1 - rate)) * np.sqrt(1 + np.max(strength) ** 2 * np.pi / 8)
    return lambda rows: 1 / (1 + np.exp(-offset - strength * rows["risk"]))


@dataclass(eq=False)
class World:
    """`chance` and each of `scores` make a column from the traits. The first score leads the report."""

    name: str
    rows: int
    chance: object
    scores: dict = field(default_factory=lambda: {"a": lambda rows: rows["risk"]})
    settings: dict = field(default_factory=dict)
    value_spread: float = 0.0
    """The standard deviation of the log of a row's value."""
    negatives_kept: float = 1.0
    """With under 1, the sample is weighted back: by `population_rate` if `true_rate`, else row by row."""
    true_rate: bool = False
    times: tuple = ()
    """The models that rank by score times value."""
    training: object = None
    """The chances among training rows, if there are any."""

    data = "rows.csv"

    @cached_property
    def everyone(self):
        rows = dict(_traits())
        rows["chance"] = self.chance(rows)
        rows["value"] = 500 * np.exp(self.value_spread * rows["wealth"] - self.value_spread**2 / 2)
        return rows | {name: score(rows) for name, score in self.scores.items()}

    @cached_property
    def config(self):
        models = [{"score": name, "times": "value" if name in self.times else None} for name in self.scores]
        models = [{key: value for key, value in model.items() if value} for model in models]
        return parse_config({"data": self.data, "outcome": "y", "models": models, **self.settings})

    @cached_property
    def plan(self):
        return resolve(self.config)

    @cached_property
    def segments(self):
        return (
            {"segment_0": [SegmentValue("region", name, "region") for name in REGIONS]} if self.config.segments else {}
        )

    def key(self, model):
        """What the model's list goes by."""
        return self.everyone[model] * (self.everyone["value"] if model in self.times else 1)

    def random(self, purpose=""):
        return np.random.default_rng(zlib.crc32(f"{self.name}{purpose}".encode()))

    def sample(self, random, chances=None):
        """Columns for some rows drawn from everyone, with their outcomes."""
        drawn = random.integers(POPULATION, size=self.rows)
        y = random.random(self.rows) < (self.everyone["chance"] if chances is None else chances)[drawn]
        kept = y | (random.random(self.rows) < self.negatives_kept)
        rows = {name: self.everyone[name][drawn[kept]] for name in ("value", "region", *self.scores)}
        rows["y"] = y = y[kept]
        if self.true_rate:
            rate = self.everyone["chance"].mean()
            rows["weight"] = np.where(y, rate / y.mean(), (1 - rate) / (1 - y.mean()))
        elif self.negatives_kept < 1:
            rows["weight"] = np.where(y, 1, 1 / self.negatives_kept)
        return rows

    def _engine(self, rows):
        columns = {name: rows[name] for name in ("weight", "cell") if name in rows}
        for index, name in enumerate(self.scores):
            columns[f"score_{index}"] = -rows[name] + 0.0
            if name in self.times:
                columns[f"product_{index}"] = -rows[name] * rows["value"]
        if self.config.segments:
            columns["segment_0"] = rows["region"]
        positives, negatives = (
            {name: each[side] for name, each in columns.items()} for side in (rows["y"], ~rows["y"])
        )
        value = (rows["value"] * rows.get("weight", 1))[rows["y"]]
        if "value" in self.plan.reading.columns:
            positives["value"] = value
        if self.config.campaign and self.config.campaign.value_each == "value":
            positives["worth"] = value
        return MemoryRows(lambda: (positives, negatives))

    def report(self, rows, training=None, period=None, earlier=(), trial=None, crowd=None):
        """The report and the period's record. It skips the reading of a file, which would take most of the time."""
        count = len(rows["y"])
        prepared = Prepared(
            period=period,
            summary=DataSummary(
                count, count, {}, {"contacted": 0} if trial else {}, "rows.csv", ["1"], {}, {}, None, 0, 0
            ),
            total=float(np.sum(rows["weight"])) if "weight" in rows else count,
            rows=self._engine(rows),
            frame=None,
            segments=self.segments,
            trial=trial,
            training=training and (lambda: self._engine(training)),
            earlier=None,
            earlier_totals={},
            earlier_trials={},
            unmeasurable=[],
            pending={},
            crowd=crowd,
            fixed_rate=self.true_rate,
        )
        results, records = measure(self.plan.measuring, prepared, Timeline({}, list(earlier)))
        results = replace(results, setup=self.plan.setup)
        results = replace(results, notes=write_notes(results, self.plan.reading.kind.topics))
        return Report(**parts_of(results), look=self.plan.look), records[-1]

    def reports(self, runs):
        random = self.random()
        training_chances = self.training(self.everyone) if self.training else None
        for _ in range(runs):
            training = self.sample(random, training_chances) if self.training else None
            yield self.report(self.sample(random), training)[0]


@dataclass(eq=False)
class Year:
    """Twelve monthly reports with one history. `world_of` gives each month's world, from 1 to 12."""

    name: str
    world_of: object

    def reports(self, runs):
        """For each year, the list of its reports."""
        random = self.world_of(1).random(self.name)
        for _ in range(runs):
            reports, records = [], []
            for month in range(1, 13):
                world = self.world_of(month)
                report, record = world.report(world.sample(random), period=f"2026-{month:02}", earlier=records)
                reports.append(report)
                records.append(record)
            yield reports
