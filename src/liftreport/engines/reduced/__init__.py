"""The engine for rows that stay where they are: DuckDB, a database or Spark sends back only sums."""

from collections.abc import Mapping, Sequence

import narwhals as nw
import numpy as np

from liftreport.engines.reduced import paired
from liftreport.engines.reduced.grid import first_column
from liftreport.engines.reduced.refine import Reducer
from liftreport.engines.rows import PERFECT, Score
from liftreport.sources.source import Frame
from liftreport.stats.gini import mean_influence
from liftreport.stats.influence import Overlap
from liftreport.stats.ranking import AMOUNT, Cuts, Ranking


class ReducedRows:
    def __init__(self, frame: Frame, reducer: Reducer | None = None, code: int = 0) -> None:
        """The parts of a split share one `reducer`, and so one query per pass; `code` says which part this is."""
        if AMOUNT in frame.columns and PERFECT.column not in frame.columns:
            own = nw.col(AMOUNT) / first_column(frame, "weight", "count")
            frame = frame.with_columns((own * PERFECT.sign + 0.0).alias(PERFECT.column))
        self._frame, self._reducer, self._code = frame, reducer or Reducer(frame), code

    @property
    def has_amounts(self) -> bool:
        return AMOUNT in self._frame.columns

    def split(self, column: str) -> Mapping[int, "ReducedRows"]:
        reducer = Reducer(self._frame, column)
        codes = reducer.codes()
        return {code: ReducedRows(self._frame.filter(nw.col(column) == code), reducer, code) for code in codes}

    def rankings(self, scores: Sequence[Score]) -> list[Ranking]:
        return [self._reducer.histograms(score)[self._code].ranking(score.sign) for score in scores]

    def overlaps(self, first: tuple[Score, Cuts], second: tuple[Score, Cuts]) -> Overlap:
        return paired.overlaps(self._frame, [(score.column, cuts) for score, cuts in (first, second)])

    def placement_gaps(self, first: tuple[Score, Ranking], second: tuple[Score, Ranking]) -> tuple[float, float]:
        pair = [(score.column, self._reducer.histograms(score)[self._code]) for score, _ in (first, second)]
        return paired.placement_gaps(self._frame, pair)

    def gini_spread(self, terms: Sequence[tuple[Score, Ranking, float]]) -> float:
        products = self._reducer.influence_products(tuple(score for score, *_ in terms))[self._code]
        mean = sum(mean_influence(ranking) * factor for _, ranking, factor in terms)
        factors = np.array([-mean, *(factor for *_, factor in terms)])
        return float(factors @ products @ factors)
