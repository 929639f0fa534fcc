"""The one value that all figures come from: each outcome's scores, in rank order."""

from collections.abc import Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

SLACK = 1e-11
"""Sums of weights carry rounding error; a cut this close to the end of a tie is at its end."""
THREADED_FROM = 200_000
AMOUNT = "amount"
"""The sum that holds an outcome which is an amount. The positives are then the rows in which it is not 0."""


def cut_rows(rows: int, depth: Fraction) -> int:
    """How many of `rows` rows the top share `depth` holds.

    >>> [cut_rows(328, Fraction(k, 10)) for k in range(1, 5)]
    [33, 66, 99, 131]
    """
    return (rows - 1) * depth.numerator // depth.denominator + 1


def _places_among(keys: Array, sought: Array) -> Array:
    """NumPy lets go of the interpreter while it searches, so a long search shares the cores."""
    if not len(keys):
        return np.broadcast_to(0, len(sought))
    if len(sought) < THREADED_FROM:
        return np.searchsorted(keys, sought)
    with ThreadPoolExecutor(4) as pool:
        return np.concatenate(list(pool.map(keys.searchsorted, np.array_split(sought, 4))))


class Cuts(NamedTuple):
    """Places in a ranking: all rows before each key, and that fraction of the rows at it."""

    keys: Array
    fractions: Array

    def overlap(self, later: "Cuts") -> "Cuts":
        """Cuts that give each row the product of its shares above these and above ones that come no earlier."""
        return Cuts(self.keys, self.fractions * np.where(later.keys == self.keys, later.fractions, 1.0))


@dataclass(frozen=True)
class Side:
    """The rows of one outcome. A key is a score, signed so that the likeliest is the smallest.

    Keys are sorted and may repeat. `sums` holds a number per key: "weight" (1 if absent),
    "square" (the sum of squared sampling weights; "weight" if absent), and any weighted values
    with their moments.
    """

    keys: Array
    sums: Mapping[str, Array] = field(default_factory=dict)

    @cached_property
    def _known_running(self) -> dict[int, Array]:
        return {}

    def _running(self, values: Array) -> Array:
        """Made when first asked for, and once for sums that are the same array."""
        if id(values) not in self._known_running:
            running = np.zeros(len(values) + 1)
            np.cumsum(values, out=running[1:])
            self._known_running[id(values)] = running
        return self._known_running[id(values)]

    def before(self, index: Any, of: str = "weight") -> Array:
        """The sum over the first `index` keys."""
        return np.asarray(self.up_to(index, of), dtype=float)

    def up_to(self, index: Any, of: str = "weight") -> Array:
        """The same, but just `index` itself where each key counts 1. That spares a copy of a long one."""
        values = self.sums.get(of, self.sums.get("weight") if of == "square" else None)
        return index if values is None else self._running(values)[index]

    def total(self, of: str = "weight") -> float:
        return float(self.before(len(self.keys), of))

    def reach(self, weight: Array) -> Array:
        """The key at which the running weight reaches `weight`; infinity if it never does."""
        if "weight" in self.sums:
            index = np.searchsorted(self._running(self.sums["weight"])[1:], weight)
        else:
            index = np.maximum(np.ceil(weight) - 1, 0).astype(np.int64)
        return self.key_at(index)

    def key_at(self, index: Array) -> Array:
        size = len(self.keys)
        return np.where(index < size, self.keys[np.minimum(index, size - 1)] if size else 0.0, np.inf)

    def around(self, keys: Array, of: str = "weight") -> tuple[Array, Array]:
        """The sums before each key and at it."""
        before = self.before(np.searchsorted(self.keys, keys), of)
        return before, self.before(np.searchsorted(self.keys, keys, "right"), of) - before

    def above(self, cuts: Cuts, of: str = "weight") -> Array:
        """The sum above each cut, with ties shared pro rata."""
        before, tied = self.around(cuts.keys, of)
        return before + tied * cuts.fractions

    def between(self, cuts: Cuts, of: str = "weight") -> Array:
        """The sum from each of some rising cuts to the next, starting at the top."""
        above = self.above(cuts, of)
        sums = np.diff(above, prepend=0)
        return np.where(abs(sums) > SLACK * abs(above), sums, 0.0)

    def squares_between(self, cuts: Cuts, of: str = "square") -> Array:
        """Likewise for a variance, to which a row of a divided tie adds the square of its share."""
        before = Cuts(np.r_[-np.inf, cuts.keys[:-1]], np.r_[0.0, cuts.fractions[:-1]])
        own, earlier, both = (self.above(a.overlap(b), of) for a, b in ((cuts, cuts), (before, before), (before, cuts)))
        sums = own + earlier - 2 * both
        return np.maximum(sums, 0) if of == "square" else sums

    def key_sums(self, cuts: Cuts, scale: float) -> Array:
        """The weighted sum of keys above each of some rising cuts, divided by `scale`."""
        stops = np.searchsorted(self.keys, cuts.keys)
        weights = self.sums.get("weight")
        parts = []
        for start, stop in zip(np.r_[0, stops[:-1]], stops, strict=True):
            keys = self.keys[start:stop] / scale
            parts.append(keys.sum() if weights is None else dot(keys, weights[start:stop]))
        return np.cumsum(parts) + self.around(cuts.keys)[1] * cuts.fractions * (cuts.keys / scale)


def dot(first: Array, second: Array) -> float:
    """Without BLAS, whose threads cost more than they save on one pass."""
    return float(np.einsum("i,i", first, second))


class Steps(NamedTuple):
    """One entry per distinct key among the positives."""

    bounds: Array  # where each key starts among the positives, and one past the last
    start: Array  # where it starts among the negatives
    stop: Array  # and where it stops


@dataclass(frozen=True)
class Ranking:
    positive: Side
    negative: Side
    sample_rows: int
    """The rows observed, whatever their sampling weights."""
    sample_positives: int
    sign: float = -1.0
    """A key times this is the score."""
    exact: bool = True
    """False when an engine merged nearby scores, away from the cuts."""
    signed: bool = False
    """Whether some amounts are negative, so that a list may hold more than the total."""

    @property
    def sides(self) -> tuple[Side, Side]:
        return self.positive, self.negative

    @property
    def positives(self) -> float:
        return self.positive.total()

    @property
    def amount(self) -> str | None:
        """The name of the outcome's sum, unless each positive counts as one."""
        return AMOUNT if AMOUNT in self.positive.sums else None

    @property
    def outcomes(self) -> float:
        """The positives, or the total amount."""
        return self.positive.total(self.amount or "weight")

    def outcomes_above(self, cuts: Cuts) -> Array:
        return self.positive.above(cuts, self.amount or "weight")

    @property
    def negatives(self) -> float:
        return self.negative.total()

    @property
    def rows(self) -> float:
        return self.positives + self.negatives

    @property
    def weighted(self) -> bool:
        return "square" in self.positive.sums

    @property
    def size(self) -> float:
        """The effective sample size (Kish)."""
        return self.rows / sum(side.total("square") for side in self.sides) * self.rows

    @property
    def key_range(self) -> tuple[float, float]:
        ends = [side.keys[end] for side in self.sides if len(side.keys) for end in (0, -1)]
        return float(min(ends)), float(max(ends))

    @cached_property
    def steps(self) -> Steps:
        keys, others = self.positive.keys, self.negative.keys
        changes = np.ones(len(keys) + 1, dtype=bool)
        np.not_equal(keys[1:], keys[:-1], out=changes[1:-1])
        bounds = np.flatnonzero(changes)
        distinct = keys if changes.all() else keys[bounds[:-1]]
        stop = start = _places_among(others, distinct)
        if len(others) and len(tied := np.flatnonzero(others.take(start, mode="clip") == distinct)):
            stop = start.copy()
            stop[tied] = np.searchsorted(others, distinct[tied], "right")
        return Steps(bounds, start, stop)

    @cached_property
    def _step_ends(self) -> Array:
        """The weight of all rows up to and including each step."""
        return np.add(self.positive.up_to(self.steps.bounds[1:]), self.negative.up_to(self.steps.stop), dtype=float)

    def sizes(self, depths: Iterable[Fraction]) -> Array:
        """The rows in the top share, for each depth: whole rows, or exact shares of sampling weight."""
        if self.weighted:
            return np.array([float(depth) for depth in depths]) * self.rows
        rows = round(self.rows)
        return np.array([cut_rows(rows, depth) for depth in depths], dtype=float)

    def cut(self, sizes: Array) -> Cuts:
        """The cuts that have `sizes` rows above them."""
        sizes = np.minimum(sizes, self.rows)
        target = sizes * (1 - SLACK)
        first = self.steps.bounds[np.searchsorted(self._step_ends, target)]
        # The cut is at the first step that reaches the target, or among the negatives just before it.
        keys = np.minimum(self.positive.key_at(first), self.negative.reach(target - self.positive.before(first)))
        keys = np.where(sizes < self.rows, np.minimum(keys, self.key_range[1]), self.key_range[1])
        before, tied = self.around(keys)
        whole = before + tied - sizes <= SLACK * sizes
        return Cuts(keys, np.where(whole, 1.0, np.maximum(sizes - before, 0) / np.where(whole, 1, tied)))

    def around(self, keys: Array) -> tuple[Array, Array]:
        """The rows before each key and at it."""
        (before, tied), (more_before, more_tied) = (side.around(keys) for side in self.sides)
        return before + more_before, tied + more_tied

    def above(self, cuts: Cuts, of: str = "weight") -> Array:
        return self.positive.above(cuts, of) + self.negative.above(cuts, of)

    def next_keys(self, cuts: Cuts) -> Array:
        """The key of the first row below each cut."""
        after = [side.key_at(np.searchsorted(side.keys, cuts.keys, "right")) for side in self.sides]
        return np.where(cuts.fractions < 1, cuts.keys, np.minimum(*after))
