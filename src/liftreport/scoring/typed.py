"""Scores that were stored with 32 bits, where they meet a score that the user typed."""

from typing import Any

import narwhals as nw

from liftreport.plan.models import ModelPlan
from liftreport.sources.source import Frame
from liftreport.stats.bands import widened


def with_typed_scores(frame: Frame, models: list[ModelPlan]) -> Frame:
    """A 32-bit 0.1 lies on an edge of 0.1, and not just past it; also from a saved model, or by way of text."""
    for model in models:
        score, chain = nw.col(model.column), None
        for typed in model.typed_scores if model.column in frame.columns and not model.times else ():
            if wide := widened(typed):
                start: Any = nw if chain is None else chain
                chain = start.when(score == wide).then(nw.lit(typed, nw.Float64))
        if chain is not None:
            frame = frame.with_columns(chain.otherwise(score).alias(model.column))
    return frame
