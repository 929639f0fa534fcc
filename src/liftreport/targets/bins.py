"""Where this month's scores meet fixed ones: the length of a list that a score sets, and each row's bin."""

from fractions import Fraction

import narwhals as nw

from liftreport.measure.score_list import empty_list, whole_list
from liftreport.plan.models import ModelPlan
from liftreport.sources.frames import count_rows, fetch
from liftreport.sources.source import Frame
from liftreport.stats.bands import band_cuts
from liftreport.stats.ranking import cut_rows


def _score_range(rows: Frame) -> tuple[float, float]:
    found = fetch(rows.select(low=nw.col("score").min(), high=nw.col("score").max()))[0]
    return found["low"], found["high"]


def score_depth(rows: Frame, model: ModelPlan, score: float, source: str) -> Fraction:
    """The share of the rows that are at or past the score."""
    listed, count = count_rows(rows.filter(nw.col("score") * model.sign <= score * model.sign)), count_rows(rows)
    if not listed:
        raise empty_list(model, score, source, _score_range(rows)[model.likeliest == "high"])
    if listed == count > 1:
        raise whole_list(model, score, source)
    return Fraction(listed, count)


def bin_sql(rows: Frame, model: ModelPlan, count: int, groups: int) -> str:
    """A row's bin, from its score or its rank among `count` rows."""
    if edges := model.edges and model.edges_for(*_score_range(rows)):
        test = f"score * {model.sign:.0f} {'<=' if model.sign > 0 else '<'}"
        ends = [f"{test} '{key!r}'::DOUBLE" for key in band_cuts(edges, model.sign).keys.tolist()]
    else:
        ends = [f"rank <= {cut_rows(count, Fraction(place, groups))}" for place in range(1, groups)]
    cases = " ".join(f"WHEN {end} THEN {number}" for number, end in enumerate(ends, 1))
    return f"CASE {cases} ELSE {len(ends) + 1} END"
