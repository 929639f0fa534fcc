"""What the checks for mistaken columns know of one model."""

from functools import cached_property
from typing import NamedTuple

import narwhals as nw
import numpy as np

from liftreport.base.errors import InputError
from liftreport.base.labels import as_text, fold_flag, fold_name
from liftreport.evidence.sample import SampledColumn, columns_of, sample_rows
from liftreport.plan.models import ModelPlan
from liftreport.prepare.scope import Scope
from liftreport.results.ranking import Evaluation
from liftreport.scoring.score_columns import from_confidence
from liftreport.scoring.table import Table
from liftreport.sources.frames import among
from liftreport.stats.intervals import direction
from liftreport.stats.ranking import Array

STRICTNESS = 20
"""Divides the report's level of significance, which comes to about three standard errors."""


class Sample(NamedTuple):
    scores: Array
    truth: Array
    others: list[SampledColumn]
    """Every column but the outcome and the score."""


class ModelView:
    """One model's figures, and on demand a sample of the columns beside its score."""

    def __init__(self, table: Table, scope: Scope, model: ModelPlan, figures: Evaluation) -> None:
        self.table, self.scope, self.figures = table, scope, figures
        self.setting, self.alias = model, model.column
        self.name, self.outcome = model.score or model.name, scope.reading.outcome.column
        origin = table.score_files.get(self.alias, table)
        self.source = origin.source
        self.vector = self.alias in origin.wanted and bool(origin.wanted[self.alias].entry)
        self.positive, self.negative = (
            list({fold_flag(value): as_text(value) for value in scope.values(kind)}.values())
            for kind in ("positive", "negative")
        )
        self.lowest, self.highest = figures.own_scores
        self.probability = 0 <= self.lowest <= self.highest <= 1
        self.auc = 0.5 if figures.auc.value is None else figures.auc.value
        self.called_backwards = direction(figures.auc, 0.5) < 0
        # Stopping a run takes stronger evidence than a note does.
        self.direction = direction(figures.auc, 0.5, tests=STRICTNESS)

    def wrong(self, setting: str, text: str) -> InputError:
        return InputError(text, ("outcome", "column") if setting == "outcome" else self.setting.key(setting))

    @cached_property
    def sample(self) -> Sample:
        from liftreport.sources.remote.reader import is_engine_error

        try:
            return self._read_sample()
        except Exception as error:  # a fault in a column that the config does not name must not stop the run
            if not (isinstance(error, InputError) or is_engine_error(error)):
                raise
            return Sample(np.zeros(0), np.zeros(0), [])

    def _read_sample(self) -> Sample:
        wanted, data = self.table.wanted, self.scope.reading.data
        if self.source is self.table.source:
            own = ["outcome", *self.setting.score_wants()]
            rows, names = sample_rows(self.source, {alias: wanted[alias] for alias in own}, data.where)
            if self.setting.predicted:
                rows = from_confidence(self.setting, self.scope.reading.outcome, rows)
        else:
            rows, names = sample_rows(self.source, {"id": wanted["id"]}, None)
            key = nw.col("id").cast(nw.String)
            rows = rows.with_columns(key).join(self.table.kept.select(key, "outcome", self.alias), on="id")
        outcome = nw.col("outcome")
        rows = rows.filter(among(outcome, self.scope.values("positive", "negative")), ~nw.col(self.alias).is_null())
        found = rows.with_columns(truth=among(outcome, self.scope.values("positive"))).collect().to_arrow()
        own_names = (fold_name(self.outcome), fold_name(self.name))
        others = [each for each in columns_of(found, names, data) if fold_name(each.name) not in own_names]
        return Sample(found[self.alias].to_numpy(), found["truth"].to_numpy().astype(float), others)
