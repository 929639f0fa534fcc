"""Worlds with this month's rows beside the measured ones, whose outcomes the report does not see."""

from dataclasses import dataclass, replace

import numpy as np

from liftreport.engines.memory import MemoryRows
from liftreport.prepare.people import Crowd, Newcomers
from worlds.claims import Claim, says
from worlds.ranges import TIED
from worlds.world import POPULATION, World, logistic


@dataclass
class ArrayPeople:
    """Stands in for `People`, whose queries would take most of the time."""

    keys: np.ndarray
    regions: np.ndarray
    weights: np.ndarray | None = None

    def ranked(self, column):
        columns = {column: self.keys} | ({} if self.weights is None else {"weight": self.weights})
        return MemoryRows(
            lambda: ({name: each[:0] for name, each in columns.items()}, {n: c.copy() for n, c in columns.items()})
        )

    def ranking(self, score):
        return self.ranked(score.column).rankings([score])[0]

    @property
    def _weights(self):
        return np.ones(len(self.keys)) if self.weights is None else self.weights

    def tally(self, traits):
        return dict.fromkeys(
            traits, np.array([np.bincount(self.regions, self._weights**power, 4) for power in range(3)])
        )

    def on_list(self, traits, _, cut):
        shares = np.where(self.keys == cut.keys[0], cut.fractions[0], self.keys < cut.keys[0])
        return dict.fromkeys(traits, np.bincount(self.regions, self._weights * shares, 4))


@dataclass(eq=False)
class WithCurrent(World):
    current_rows: int = 2000
    drawn_by: object = None
    """How likely each row is to be among this month's, from its traits. By default all are alike."""

    def reports(self, runs):
        random, everyone = self.random(), self.everyone
        odds = self.drawn_by(everyone) if self.drawn_by else np.ones(POPULATION)
        ends = np.cumsum(odds) / odds.sum()
        for _ in range(runs):
            rows, drawn = self.sample(random), np.searchsorted(ends, random.random(self.current_rows) * ends[-1])
            keys, y = -everyone["a"][drawn] + 0.0, random.random(len(drawn)) < everyone["chance"][drawn]
            people = ArrayPeople(keys, everyone["region"][drawn])
            now = Newcomers(people, self.segments, len(drawn), 0, None, "now.csv", True)
            crowd = Crowd(
                ArrayPeople(-rows["a"] + 0.0, rows["region"], rows.get("weight")),
                now,
                self.segments,
                list(self.segments),
                self.true_rate,
            )
            report = self.report(rows, crowd=crowd)[0]
            # What came of this very list. The order of the draw breaks its ties.
            self.came = y[np.argsort(keys, kind="stable")[: round(report.current.listed)]].sum()
            yield report


SAME = WithCurrent("like rows", 2000, logistic(0.25, 1.3), settings={"segments": ["region"]})
FORECASTS = [
    SAME,
    replace(SAME, name="a list of 50", current_rows=250, rows=5000, settings={}),
    replace(SAME, name="the top 2%", rows=5000, current_rows=20_000, settings={"top": "2%"}),
    replace(
        SAME,
        name="oversampled rows",
        rows=20_000,
        chance=logistic(0.03, 1.2),
        current_rows=20_000,
        negatives_kept=0.1,
        true_rate=True,
    ),
    replace(SAME, name="weighted rows", rows=10_000, chance=logistic(0.05, 1.2), current_rows=5000, negatives_kept=0.1),
    replace(SAME, name="riskier rows", rows=5000, drawn_by=lambda rows: np.exp(0.3 * rows["risk"])),
    replace(SAME, name="a forecast with ties", scores={"a": TIED["a"]}),
    replace(SAME, name="20 positives on the list", chance=logistic(0.02, 0.8), settings={}),
]
FEW = replace(SAME, name="60 like rows", current_rows=60)
SHIFTED = replace(SAME, name="scores up by 0.6 of their spread", drawn_by=lambda rows: np.exp(0.6 * rows["risk"]))
MORE_NORTH = replace(
    SAME, name="a region grows from 25% to 45%", drawn_by=lambda rows: np.where(rows["region"] == 0, 2.45, 1)
)
NORTH_SCORES_HIGH = replace(
    SAME, name="a region at 1.5 times its share", scores={"a": lambda rows: rows["risk"] + 0.4 * (rows["region"] == 0)}
)


def _expected(report, world):
    return report.current.expected and (report.current.expected, world.came)


RANGES = {"The positives on this month's list": (_expected, FORECASTS)}
CLAIMS = {
    "This month's scores have moved": Claim(says("current_scores"), [SAME, FEW], SHIFTED),
    "This month's mix has moved": Claim(says("current_mix"), [SAME, FEW], MORE_NORTH),
    "A trait sets the list apart": Claim(says("who"), [SAME, FEW], NORTH_SCORES_HIGH),
}
