"""The columns that could hold a model's scores, whatever the outcome turns out to be."""

from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from typing import Literal

import numpy as np

from liftreport.base.labels import NO, YES, fold
from liftreport.evidence import names, proofs
from liftreport.evidence.sample import FEW, SampledColumn
from liftreport.stats.ranking import Array

_YES_AND_NO = dict.fromkeys(YES, "1") | dict.fromkeys(NO, "0")


@dataclass(eq=False)
class Scoring:
    """One model's output: a column, a column per class, a vector, or a confidence beside its prediction."""

    kind: Literal["column", "columns", "vector", "confidence"]
    columns: list[SampledColumn]
    scores: dict[str, Array]
    """By column name, vector entry or predicted value."""
    predicted: SampledColumn | None = None

    def __post_init__(self) -> None:
        self.name = self.columns[0].name
        self.fractional = self.kind != "column" or self.columns[0].fractional
        self.declared = self.kind in ("vector", "confidence") or any(names.is_score(each.name) for each in self.columns)
        """Whether its name or its shape says that it is a score."""

    @cached_property
    def probability(self) -> bool:
        """Whether every score lies from 0 to 1, and some between."""
        return self.fractional and not any(np.any((score < 0) | (score > 1)) for score in self.scores.values())

    @cached_property
    def surely_a_score(self) -> bool:
        """By its shape, or by words that are seldom in an input's name, as "score" and "risk" are."""
        return self.kind != "column" or names.has_word(self.name, f"{names.PROBABILITY}|{names.PREDICTION}")

    @cached_property
    def _ranks(self) -> dict[str, Array]:
        return {key: proofs.midranks(score) for key, score in self.scores.items()}

    def fit(self, key: str, truth: Array) -> proofs.Fit:
        return proofs.fit(self.scores[key], truth, self._ranks[key])

    def named_classes(self, outcome: SampledColumn) -> dict[str, str]:
        """The key in `scores` of each outcome value, where names or labels settle it."""
        if self.kind == "columns":
            return names.classes_in_names(list(self.scores), outcome.values)
        if self.kind == "column":
            return {}
        keys = {_label_form(key): key for key in self.scores}
        if set(keys) != set(map(_label_form, outcome.values)):
            return {}
        return {value: keys[_label_form(value)] for value in outcome.values}

    def classes(self, outcome: SampledColumn) -> dict[str, str]:
        """The key in `scores` of each outcome value that has one: by name, or else by what it clearly ranks."""
        by_name = self.named_classes(outcome)
        numbered = self.kind == "vector" and not self.columns[0].labelled
        if by_name and not numbered:
            return by_name
        if len(self.scores) > 1 and len(self.scores) != len(outcome.values):
            return {}
        ranked = {}
        for key in self.scores:
            fits = {value: self.fit(key, outcome.holds([value])) for value in outcome.values}
            best = max(fits, key=lambda value: fits[value].auc)
            if fits[best].direction > 0:
                ranked[best] = key
        return ranked if len(ranked) == len(self.scores) else by_name

    def is_calibrated(self, outcome: SampledColumn) -> bool:
        classes = self.classes(outcome) if self.probability else {}
        matches = (proofs.is_calibrated(self.scores[key], outcome.holds([value])) for value, key in classes.items())
        return bool(classes) and all(matches)

    def may_foretell(self, outcome: SampledColumn) -> bool:
        """Whether it could be the outcome's probability, allowing for few rows and for training on balanced classes."""
        if not self.probability or len(outcome.values) != 2:
            return self.is_calibrated(outcome)
        key = next(iter(self.scores))
        score, truths = self.scores[key], [outcome.holds([value]) for value in outcome.values]
        return any(
            proofs.is_calibrated(score, truth)
            or (self.fit(key, truth).direction > 0 and proofs.is_reweighted(score, truth))
            for truth in truths
        )

    def ranks(self, outcome: SampledColumn) -> bool:
        """Whether it clearly tells the outcome's values apart, in either direction."""
        return any(self.fit(key, outcome.holds([value])).direction for value, key in self.classes(outcome).items())

    def cut(self, column: SampledColumn) -> tuple[float, float] | None:
        """Where a column with two values is a threshold of this score."""
        if len(column.values) != 2 or self.kind == "confidence":
            return None
        return proofs.cut_between(next(iter(self.scores.values())), column.holds([column.values[0]]))


def _label_form(label: str) -> str:
    return _YES_AND_NO.get(fold(label), fold(label))


def find_scorings(columns: list[SampledColumn]) -> list[Scoring]:
    """In the file's order. A confidence is listed as a plain column: only an outcome shows what it is."""
    groups = _groups(columns)
    grouped = [column for group in groups for column in group]
    found = [Scoring("columns", group, _as_shares(group)) for group in groups]
    for column in columns:
        is_flag = len(column.values) in (1, 2) and not column.fractional
        if column in grouped or column.numbers is None or is_flag:
            continue
        if names.has_word(column.name, names.PROBABILITY) and column.within(0, 100):
            found.append(Scoring("column", [column], _as_shares([column])))
        elif names.is_score(column.name) or (column.fractional and column.within(0, 1)):
            found.append(Scoring("column", [column], {column.name: column.numbers}))
    # Spark writes margins beside its probabilities, and for some models only margins.
    found += _vectors(columns, 1) or _vectors(columns, 0)
    return sorted(found, key=lambda scoring: columns.index(scoring.columns[0]))


def _as_shares(columns: list[SampledColumn]) -> dict[str, Array]:
    """Probabilities from 0 to 1, though they be written as percentages."""
    whole = 1 if all(column.within(0, 1) for column in columns) else 100
    return {column.name: column.numbers / whole for column in columns if column.numbers is not None}


def _vectors(columns: list[SampledColumn], whole: float) -> list[Scoring]:
    return [
        Scoring("vector", [column], column.entries)
        for column in columns
        if len(column.entries) > 1 and proofs.add_up_to(whole, list(column.entries.values()))
    ]


def _groups(columns: list[SampledColumn]) -> list[list[SampledColumn]]:
    """Columns that add up to 1, or to 100: any two, or a run of more."""
    groups: list[list[SampledColumn]] = []
    for whole in (1, 100):
        numbers = {c: c.numbers for c in columns if c.numbers is not None and c.within(0, whole)}
        shares = [column for column in numbers if column.fractional or (whole > 1 and not column.values)]
        first = {column: float(numbers[column][0]) for column in shares}
        pairs = map(list, combinations(shares, 2))
        runs = (shares[start : start + size] for size in range(3, FEW + 1) for start in range(len(shares) - size + 1))
        for group in (*pairs, *runs):
            if abs(sum(first[column] for column in group) - whole) > whole * proofs.ROUNDING * len(group) / 2:
                continue  # one row rules out nearly every group
            free = not any(column in taken for column in group for taken in groups)
            if free and proofs.add_up_to(whole, [numbers[column] for column in group]):
                groups.append(group)
    return groups


def as_confidence(scoring: Scoring, outcome: SampledColumn, columns: list[SampledColumn]) -> Scoring | None:
    """The scoring as a confidence in some column of predictions of `outcome`, if the data shows it to be one."""
    if scoring.kind != "column" or len(outcome.values) != 2:
        return None
    score = scoring.scores[scoring.name]
    whole = proofs.confidence_scale(np.nanmin(score), np.nanmax(score))
    if not whole:
        return None
    place = columns.index(scoring.columns[0])
    by_name = [column for column in columns if names.is_prediction_beside(column.name, scoring.name) and column.values]
    nearest = sorted(by_name or columns, key=lambda column: abs(columns.index(column) - place))
    classes = set(map(_label_form, outcome.values))
    for column in nearest:
        if column is outcome or not column.values or not set(map(_label_form, column.values)) <= classes:
            continue
        commonest = column.values[0]
        # The commonest prediction plays the negative class, so the test has most rows where it needs them.
        negative, positive = sorted(outcome.values, key=lambda value: _label_form(value) != _label_form(commonest))
        predicted = 1 - column.holds([commonest])
        if proofs.is_confidence(score, predicted, outcome.holds([positive]), bool(by_name)):
            share = score / whole
            chance = np.where(predicted == 1, share, 1 - share)
            return Scoring("confidence", scoring.columns, {negative: 1 - chance, positive: chance}, column)
    return None


def scorings_of(outcome: SampledColumn, scorings: list[Scoring], columns: list[SampledColumn]) -> list[Scoring]:
    """The scorings as they stand against one outcome, with each confidence converted."""
    others = [scoring for scoring in scorings if outcome not in scoring.columns]
    return [as_confidence(scoring, outcome, columns) or scoring for scoring in others]
