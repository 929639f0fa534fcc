"""Cross-validation: a report on each fold, their mean and spread, and their curves on one chart."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal

import numpy as np
import pandas as pd

from liftreport.api import evaluate
from liftreport.arrays.frame import ArrayFrame
from liftreport.arrays.given import as_column, in_keywords
from liftreport.arrays.scores import name_of, read_scores, score_of_positive
from liftreport.base.errors import InputError, optional, quoted
from liftreport.report import Report
from liftreport.stats.ranking import Array

if TYPE_CHECKING:
    from matplotlib.axes import Axes

MOST_FOLDS = 200
NOT_BY_FOLD = ("classes", "current", "editions", "history")


@dataclass(frozen=True)
class Spread:
    """A figure across folds. `std` is no standard error: folds share their training rows."""

    mean: float
    std: float
    """As NumPy and scikit-learn's `std_test_score` have it, without Bessel's correction."""
    values: tuple[float, ...] = field(repr=False)

    @classmethod
    def of(cls, figures: Iterable[float | None]) -> "Spread":
        """An undefined figure is NaN."""
        values = np.array(list(figures), dtype=float)
        return cls(float(values.mean()), float(values.std()), tuple(values.tolist()))


@dataclass(frozen=True, repr=False)
class Folds:
    """One model's reports on its test folds."""

    reports: list[Report]

    @classmethod
    def from_cv_results(cls, cv_results: Mapping[str, Any], X: Any, y: Any, **settings: Any) -> "Folds":
        """From what scikit-learn's `cross_validate` gives with `return_estimator` and `return_indices`.

        `X` and `y` are those that it was given. The `settings` are those of `evaluate`, with arrays of all rows.
        """
        if not {"estimator", "indices"} <= cv_results.keys():
            raise InputError("call scikit-learn's cross_validate with return_estimator=True and return_indices=True.")
        take, rows = optional("sklearn.utils", "sklearn")._safe_indexing, _rows(y, X, settings)
        folds = []
        for estimator, test in zip(cv_results["estimator"], cv_results["indices"]["test"], strict=True):
            if max(test) >= len(rows.y):
                raise InputError(f"`y` has {len(rows.y):,} rows, fewer than were cross-validated.")
            found = read_scores(estimator, "estimator", rows.y[test], take(X, test))
            folds.append((test, score_of_positive(found, "estimator", rows.y[test], rows.settings.get("positive"))))
        return cls._of(rows, name_of(cv_results["estimator"][0], ""), folds)

    @classmethod
    def from_predictions(cls, y: Any, scores: Any, fold: Any, **settings: Any) -> "Folds":
        """From out-of-fold scores, as `cross_val_predict` gives, and the number or name of each row's `fold`."""
        rows, folds = _rows(y, None, settings), as_column(fold, "fold")
        found = read_scores(scores, "scores", rows.y)
        rows.rows.check(scores, "scores", len(found.values))
        rows.rows.check(fold, "fold", len(folds))
        values = score_of_positive(found, "scores", rows.y, rows.settings.get("positive"))
        codes, names = pd.factorize(folds, sort=True)
        if codes.min() < 0:
            raise InputError("`fold` is missing in some rows.")
        tests = (np.flatnonzero(codes == code) for code in range(min(len(names), MOST_FOLDS + 1)))
        name = "Model" if found.classes else name_of(scores, "Model")
        return cls._of(rows, name, [(test, values[test]) for test in tests])

    @classmethod
    def _of(cls, rows: ArrayFrame, name: str, folds: list[tuple[Array, Array]]) -> "Folds":
        """Each fold has its rows' positions, and their scores."""
        if not 2 <= len(folds) <= MOST_FOLDS:
            raise InputError(f"it takes from 2 to {MOST_FOLDS} folds.")
        frame, column, reports = rows.frame(), rows.free_name(name), []
        for number, (test, scores) in enumerate(folds, 1):
            part = frame.iloc[test].assign(**{column: scores})
            try:
                with in_keywords():
                    reports.append(evaluate(part, {name: column}, outcome=rows.outcome, **rows.settings))
            except InputError as error:
                raise InputError(f"in fold {number} of {len(folds)}: {error}") from None
        return cls(reports)

    @property
    def gain(self) -> Spread:
        return Spread.of(report.lead.top.gain.value for report in self.reports)

    @property
    def lift(self) -> Spread:
        return Spread.of(report.lead.top.lift.value for report in self.reports)

    @property
    def auc(self) -> Spread:
        return Spread.of(report.lead.auc.value for report in self.reports)

    @property
    def gini(self) -> Spread:
        return Spread.of(report.lead.gini.value for report in self.reports)

    def to_frame(self) -> pd.DataFrame:
        """A row for each fold."""
        sizes = {name: [getattr(report.lead, name) for report in self.reports] for name in ("rows", "positives")}
        figures = {name: getattr(self, name).values for name in ("gain", "lift", "auc", "gini")}
        return pd.DataFrame(sizes | figures, pd.RangeIndex(1, len(self.reports) + 1, name="fold"))

    def plot(self, chart: Literal["gain", "lift"] = "gain", ax: "Axes | None" = None, *, color: Any = None) -> "Axes":
        """Each fold's curve, and their mean. The arguments are those of `Report.plot`."""
        from liftreport.document.folds import folds_chart
        from liftreport.formats.charts.plot import plot

        if chart not in ("gain", "lift"):
            raise InputError(f'folds have the charts "gain" and "lift", not {quoted(chart)}.')
        publications = [report.publication for report in self.reports]
        return plot(
            folds_chart(publications, chart, getattr(self, chart).values), ax, publications[0].look.brand, color
        )

    def __repr__(self) -> str:
        gain, lift, lead = self.gain, self.lift, self.reports[0].lead
        figures = f"gain {gain.mean:.1%} (std {gain.std:.1%}), lift {lift.mean:.2f} (std {lift.std:.2f})"
        return f"<Folds: {lead.model} in {len(self.reports)} folds: {figures}>"


def _rows(y: Any, X: Any, settings: Mapping[str, Any]) -> ArrayFrame:
    settings = {name: given for name, given in settings.items() if given is not None}
    for name in (name for name in NOT_BY_FOLD if name in settings):
        raise InputError("does not go with folds.", (name,))
    return ArrayFrame(y, X, settings)


def cross_validate(
    estimator: Any,
    X: Any,
    y: Any,
    *,
    cv: Any = None,
    groups: Any = None,
    n_jobs: int | None = None,
    params: Mapping[str, Any] | None = None,
    **settings: Any,
) -> Folds:
    """Fit the estimator on each training fold with scikit-learn, and report on each test fold.

    `cv`, `groups`, `n_jobs` and `params`, which goes to `fit`, are those of scikit-learn's `cross_validate`.
    The `settings` are those of `evaluate`, such as `top`, `positive` and `weight`, with arrays of all rows.
    """
    _rows(y, X, settings)  # stops at a mistake before the fitting does its work
    results = optional("sklearn.model_selection", "sklearn").cross_validate(
        estimator,
        X,
        y,
        cv=cv,
        groups=groups,
        n_jobs=n_jobs,
        params=params,
        scoring=lambda *_: 0.0,
        error_score="raise",
        return_estimator=True,
        return_indices=True,
    )
    return Folds.from_cv_results(results, X, y, **settings)
