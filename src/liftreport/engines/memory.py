"""The engine for rows that fit in memory: NumPy, exact everywhere."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from os import cpu_count
from typing import TypeVar

import numpy as np

from liftreport.engines.rows import MOMENTS, PERFECT, VALUES, Score
from liftreport.engines.sorting import sort_with, sort_with_order
from liftreport.sources.frames import fetch_arrays
from liftreport.sources.source import Frame
from liftreport.stats.auc import placements
from liftreport.stats.gini import influences
from liftreport.stats.influence import Overlap
from liftreport.stats.ranking import AMOUNT, THREADED_FROM, Array, Cuts, Ranking, Side, dot

Columns = dict[str, Array]
Item = TypeVar("Item")
Result = TypeVar("Result")
FEW_CODES = 6
"""Up to so many, a pass for each is faster than a sort."""
BLOCK = 32_768
"""So many numbers fit in the processor's cache."""


def collect(frame: Frame) -> tuple[Columns, Columns]:
    """The positive rows' columns, and the negative rows'."""
    # Without counts, a square follows from its weight.
    columns = fetch_arrays(frame if "count" in frame.columns else frame.drop("square", strict=False))
    positive = columns.pop("positive")
    positives, negatives = {}, {}
    for name, values in columns.items():
        positives[name], others = _part(np.require(values, requirements="W"), positive)
        if name not in VALUES:
            negatives[name] = others
    return positives, negatives


def _part(values: Array, positive: Array) -> tuple[Array, Array]:
    """The positives' values, and the others'. These move up within `values`, since fresh memory is slow to get."""
    if (count := np.count_nonzero(positive)) in (0, len(values)):
        return values[:count], values[count:]
    chosen = np.empty(count, values.dtype)
    taken = 0
    for start in range(0, len(values), BLOCK):
        block, mask = values[start : start + BLOCK], positive[start : start + BLOCK]
        ours, others, end = block.compress(mask), block.compress(~mask), start - taken
        chosen[taken : taken + len(ours)] = ours
        values[end : end + len(others)] = others
        taken += len(ours)
    return chosen, values[: len(values) - taken]


class MemoryRows:
    def __init__(self, load: Callable[[], tuple[Columns, Columns]]) -> None:
        self._load = load
        self._ranked: dict[str, Ranking] = {}
        self._placements: dict[str, list[Array]] = {}

    @cached_property
    def sides(self) -> tuple[Columns, Columns]:
        return self._load()

    @property
    def has_amounts(self) -> bool:
        return AMOUNT in self.sides[0]

    def _each(self, job: Callable[[Item], Result], items: Iterable[Item]) -> list[Result]:
        """NumPy lets go of the interpreter while it sorts, so large jobs share the cores."""
        if max(len(next(iter(side.values()))) for side in self.sides) < THREADED_FROM:
            return list(map(job, items))
        with ThreadPoolExecutor(min(cpu_count() or 1, 4)) as pool:
            return list(pool.map(job, items))

    def split(self, column: str) -> Mapping[int, "MemoryRows"]:
        places = self._each(lambda side: _places_by_code(side[column]), self.sides)

        def part(code: int) -> MemoryRows:
            def load() -> tuple[Columns, Columns]:
                positive, negative = (
                    {name: side[name].take(place.get(code, np.zeros(0, int))) for name in side if name != column}
                    for side, place in zip(self.sides, places, strict=True)
                )
                return positive, negative

            return MemoryRows(load)

        return {code: part(code) for code in sorted({*places[0], *places[1]})}

    def rankings(self, scores: Sequence[Score]) -> list[Ranking]:
        new = [score for score in scores if score.column not in self._ranked]
        sides = self._each(lambda job: _sorted(*job), [(side, score.column) for score in new for side in self.sides])
        name = scores[0].column
        positives, negatives = (round(s["count"].sum()) if "count" in s else len(s[name]) for s in self.sides)
        for score, positive, negative in zip(new, sides[::2], sides[1::2], strict=True):
            self._ranked[score.column] = Ranking(positive, negative, positives + negatives, positives, score.sign)
        return [self._ranked[score.column] for score in scores]

    def overlaps(self, first: tuple[Score, Cuts], second: tuple[Score, Cuts]) -> Overlap:
        sums = []
        for side in self.sides:
            pair = [(side[score.column], cuts.keys[0], cuts.fractions[0]) for score, cuts in (first, second)]
            both = np.flatnonzero((pair[0][0] <= pair[0][1]) & (pair[1][0] <= pair[1][1]))
            one, two = (np.where(keys[both] == key, fraction, 1.0) for keys, key, fraction in pair)
            rows = {name: side[name][both] for name in ("count", "weight", "square", *VALUES) if name in side}
            squares = _squares(rows)
            found = {"square": np.ones(len(both)) if squares is None else squares, **_moments(rows)}
            sums.append({name: dot(one, two * values) for name, values in found.items()})
            on_both, weights = np.minimum(one, two), rows.get("weight", rows.get("count"))
            sums[-1]["shared_weight"] = float(on_both.sum()) if weights is None else dot(on_both, weights)
            if AMOUNT in rows:
                sums[-1]["shared_amount"] = dot(on_both, rows[AMOUNT])
        return sums[0], sums[1]

    def placement_gaps(self, first: tuple[Score, Ranking], second: tuple[Score, Ranking]) -> tuple[float, float]:
        new = [item for item in (first, second) if item[0].column not in self._placements]
        found = self._each(lambda item: self._row_placements(*item), new)
        known = self._placements | {score.column: places for (score, _), places in zip(new, found, strict=True)}
        self._placements = {first[0].column: known[first[0].column]}  # the lead model comes again
        sums = []
        for side, one, two in zip(self.sides, known[first[0].column], known[second[0].column], strict=True):
            gap, squares = one - two, _squares(side)
            gap -= np.average(gap, weights=side.get("weight", side.get("count")))
            sums.append(dot(gap, gap if squares is None else gap * squares))
        return sums[0], sums[1]

    def gini_spread(self, terms: Sequence[tuple[Score, Ranking, float]]) -> float:
        if len(terms) == 2:  # one model and the perfect ranking: the model's order serves as that of the rows
            sides = [dict(side.sums) for side in terms[0][1].sides]
            own, perfect = self._each(lambda term: influences(term[1], term[2]), terms)
            found = [list(own), [_in_order_of(sides[0], PERFECT, perfect[0]), perfect[1]]]
            squares_of = [side.get("square", side.get("weight")) for side in sides]
        else:
            found = self._each(lambda term: self._in_row_order(term[0], influences(term[1], term[2])), terms)
            squares_of = list(map(_squares, self.sides))
        spread = 0.0
        for squares, each in zip(squares_of, zip(*found, strict=True), strict=True):
            combined, *others = sorted(each, key=len, reverse=True)  # one value may stand for all rows with no amount
            for other in others:
                combined += other
            spread += dot(combined, combined if squares is None else combined * squares)
        return spread

    def _in_row_order(self, score: Score, in_rank_order: Sequence[Array]) -> list[Array]:
        pairs = zip(self.sides, in_rank_order, strict=True)
        # A side with one column was sorted where it stands.
        return [_in_order_of(side, score, values) if len(side) > 1 else values for side, values in pairs]

    def _row_placements(self, score: Score, ranking: Ranking) -> list[Array]:
        return self._in_row_order(score, placements(ranking))


def _in_order_of(side: Columns, score: Score, in_rank_order: Array) -> Array:
    """Values that follow the score's ranking, put in the order of these rows."""
    if len(in_rank_order) < 2:
        return in_rank_order
    values = np.empty_like(in_rank_order)
    values[sort_with_order(_keys(side, score.column))[1]] = in_rank_order
    return values


def _places_by_code(codes: Array) -> dict[int, Array]:
    if len(codes) and (last := int(codes.max())) < FEW_CODES:
        found = {code: np.flatnonzero(codes == code) for code in range(last + 1)}
        return {code: places for code, places in found.items() if len(places)}
    present = np.flatnonzero(sizes := np.bincount(codes))
    return dict(
        zip(present.tolist(), np.split(np.argsort(codes, kind="stable"), np.cumsum(sizes[present])), strict=False)
    )


def _squares(side: Columns) -> Array | None:
    return (
        np.square(side["weight"])
        if "weight" in side and "square" not in side
        else side.get("square", side.get("count"))
    )


def _moments(rows: Columns) -> Columns:
    """For each value that the rows have, their squared weights times its first and second power."""
    moments = {}
    for name, (value, power) in MOMENTS.items():
        if value in rows:
            weights, squares = rows.get("weight", rows.get("count")), _squares(rows)
            own = rows[value] if weights is None else rows[value] / weights
            powered = own if power == 1 else own * own
            moments[name] = powered if squares is None else powered * squares
    return moments


def _keys(side: Columns, column: str) -> Array:
    if column == PERFECT.column:
        return side[AMOUNT] / -side.get("weight", side.get("count", 1.0))
    return side[column].astype(float, copy=False)


def _as_one_tie(side: Columns) -> Side:
    """The rows with no amount, in the perfect ranking."""
    rows = len(next(iter(side.values())))
    weights, squares = side.get("weight", side.get("count")), _squares(side)
    sums = {name: rows if each is None else each.sum() for name, each in (("weight", weights), ("square", squares))}
    held = min(rows, 1)
    return Side(np.zeros(held), {name: np.full(held, total, float) for name, total in sums.items()})


def _sorted(side: Columns, column: str) -> Side:
    if column == PERFECT.column and AMOUNT not in side:
        return _as_one_tie(side)
    if column == PERFECT.column and not side.keys() & {"weight", "count"}:  # the keys are the amounts
        keys = -side[AMOUNT]
        keys.sort()
        return Side(keys, {AMOUNT: -keys})
    if len(side) == 1:  # no other column depends on the order of the rows
        side[column].sort()
        return Side(side[column])
    sums = {name: side[name] for name in ("weight", "square", *VALUES) if name in side}
    if "count" in side:
        sums.setdefault("weight", side["count"])
    keys, sums = sort_with(_keys(side, column), sums)
    if "weight" in side and "count" not in side:
        sums["square"] = np.square(sums["weight"])
    counted = "count" in side and "weight" not in side  # then each row of the count is an observation of its own
    return Side(keys, sums | _moments(sums | {"square": sums["weight"]} if counted else sums))
