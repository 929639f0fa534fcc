"""Which column holds what happened."""

import re
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from liftreport.base.errors import InputError, listing, quoted, suggest
from liftreport.base.labels import NO, YES, fold, fold_name
from liftreport.evidence import names, proofs
from liftreport.evidence.sample import FEW, SampledColumn
from liftreport.starter.scorings import Scoring, scorings_of

SPLIT = r"train\w*|test|split|set|fold|partition"
TREATMENT = r"treat\w*|control|holdout|contacted"
SCORES_AT_EACH_END = 4
OTHER_JOBS = f"{SPLIT}|{TREATMENT}|correct|error|misclassified|gender|sex"

Ask = Callable[[str, list[str]], str | None]
"""Puts a question with its choices to the user. Gives None if there is nobody to ask."""


class OutcomeChoice(NamedTuple):
    column: SampledColumn
    why: str
    rivals: list[SampledColumn]
    """If the choice is open: every column that could be the outcome."""


class Candidate:
    """A column that could be the outcome, and what speaks for it. `outputs` name probabilities and predictions."""

    def __init__(self, column: SampledColumn, scorings: list[Scoring], outputs: list[str]) -> None:
        ranking = [scoring for scoring in scorings if scoring.ranks(column)]
        calibrated = [scoring for scoring in ranking if scoring.is_calibrated(column)]
        self.column, self.ranked, self.calibrated = column, bool(ranking), bool(calibrated)
        self.possible = any(scoring.may_foretell(column) for scoring in scorings)
        worded = not evident_positive(column.values) and column.numbers is None
        name_mentioned = any(names.mentions(name, column.name) for name in outputs if name != column.name)
        self.mentioned = name_mentioned or (worded and any(scoring.named_classes(column) for scoring in scorings))
        self.named = self.mentioned or names.is_outcome(column.name)
        # A confidence falls where outcome and prediction differ, whichever is which. Calibration or a name tells.
        self.predictions = [
            each.predicted
            for each in scorings
            if each.predicted and (each in calibrated or names.is_prediction_beside(each.predicted.name, each.name))
        ]
        if calibrated:
            self.why = f"its rate is what {calibrated[0].name} foretells"
        elif self.named:
            self.why = f"{ranking[0].name} ranks it, and its name fits" if ranking else "its name fits"
        else:
            self.why = "no other column could be the outcome"


def named_outcome(columns: list[SampledColumn], scorings: list[Scoring], name: str) -> OutcomeChoice:
    """The column that --outcome names, if it can be an outcome."""
    found = [column for column in columns if column.name == name.strip()]
    found += [column for column in columns if fold_name(column.name) == fold_name(name)]
    if not found:
        raise InputError(f"--outcome: no column {quoted(name)}. {suggest(name, [column.name for column in columns])}")
    column = found[0]
    if column.texts.null_count < len(column.texts) and not column.values:
        if column.numbers is not None:
            raise InputError(f"--positive: column {quoted(column.name)} holds amounts, which have no positive value.")
        raise InputError(
            f"--outcome: column {quoted(column.name)} holds over {FEW} different values, but an outcome is an amount "
            "or one of a few values, such as 1 and 0. Name such a column, or add one."
        )
    if source := _made_from(column, scorings):
        raise InputError(
            f"--outcome: column {quoted(column.name)} is a prediction: a threshold of {quoted(source.name)}. "
            "Name the column with what really happened."
        )
    return OutcomeChoice(column, "as you named it", [])


def _made_from(column: SampledColumn, scorings: list[Scoring]) -> Scoring | None:
    """The score of which the column is surely a threshold."""
    for scoring in scorings:
        cut = scoring.cut(column)
        if cut and proofs.proves_prediction(column.name, cut, len(column.texts), scoring.probability):
            return scoring
    return None


def choose_outcome(columns: list[SampledColumn], scorings: list[Scoring], ask: Ask) -> OutcomeChoice:
    """The column on which the file settles; or else the user's answer, or the likeliest with its rivals."""
    scorings = _likeliest(scorings)
    possible = [column for column in columns if _could_be_outcome(column, scorings)]
    predictions = [c for c in possible if names.is_prediction(c.name) or _made_from(c, scorings)]
    possible = [column for column in possible if column not in predictions]
    # A perfect model makes a threshold of the true outcome too, so a fitting name keeps it in, as a last resort.
    thresholds = [column for column in possible if any(scoring.cut(column) for scoring in scorings)]
    outputs = [c.name for c in predictions] + [c.name for s in scorings if s.probability for c in s.columns]
    candidates = [
        Candidate(column, scorings_of(column, scorings, columns), outputs)
        for column in _without_copies([column for column in possible if column not in thresholds])
    ]
    beside = [column for each in candidates for column in each.predictions]
    predictions += beside
    candidates = [each for each in candidates if each.column not in beside] or candidates
    if not any(each.calibrated or each.named for each in candidates):
        last = [column for column in thresholds if names.is_outcome(column.name)]
        candidates += [Candidate(column, scorings, outputs) for column in last]
    if not candidates:
        if made := listing(quoted(column.name) for column in predictions + thresholds):
            raise InputError(
                f"there is no outcome, only the model's own prediction ({made}). "
                "Add a column with what really happened to each row."
            )
        raise InputError("no column has just two values. Name the one with what happened: --outcome COL.")
    # If the model's columns speak of something else, the only candidate may be an input in a file without outcomes.
    doubted = bool(predictions) or any(names.has_word(scoring.name, names.OUTCOME) for scoring in scorings)
    candidates.sort(key=lambda c: (c.calibrated, c.ranked and c.named, c.mentioned, c.named, c.ranked), reverse=True)
    backed = _backed(candidates, bool(scorings))
    first, rivals = (backed or candidates)[0], {each.column.name: each.column for each in backed or candidates}
    if len(rivals) == 1 and (backed or not doubted):
        return OutcomeChoice(first.column, first.why, [])
    if answer := ask("Which column holds what really happened?", list(rivals)):
        return OutcomeChoice(rivals[answer], "as you chose", [])
    return OutcomeChoice(first.column, "", list(rivals.values()))


def _likeliest(scorings: list[Scoring]) -> list[Scoring]:
    """The few to try every column against. In a wide file, scores stand first or last."""
    found = [scoring for scoring in scorings if scoring.declared or scoring.kind == "columns"] or scorings
    if len(found) > 2 * SCORES_AT_EACH_END:
        found = [scoring for scoring in found if scoring.surely_a_score] or found
    return list(dict.fromkeys(found[:SCORES_AT_EACH_END] + found[-SCORES_AT_EACH_END:]))


def _could_be_outcome(column: SampledColumn, scorings: list[Scoring]) -> bool:
    if len(column.values) < 2 or column.fractional or any(column in scoring.columns for scoring in scorings):
        return False
    if names.has_word(column.name, OTHER_JOBS) and not names.is_outcome(column.name):
        return False
    classes = any(len(scoring.scores) == len(column.values) for scoring in scorings)
    return len(column.values) == 2 or names.is_outcome(column.name) or classes


def _without_copies(columns: list[SampledColumn]) -> list[SampledColumn]:
    """Of columns that divide the rows alike, such as an outcome and its code, the plainest."""
    plainest: dict[bytes, SampledColumn] = {}
    ordered = sorted(columns, key=lambda c: (not names.is_outcome(c.name), not evident_positive(c.values), len(c.name)))
    for column in ordered:
        _, codes = column.categories
        _, first_rows, places = np.unique(codes, return_index=True, return_inverse=True)
        plainest.setdefault(first_rows[places].tobytes(), column)
    return [column for column in columns if column in plainest.values()]


def _backed(candidates: list[Candidate], scored: bool) -> list[Candidate]:
    """A score also ranks the model's inputs, so ranking alone settles nothing: calibration or a name must agree."""
    best = [each for each in candidates if each.possible or (each.ranked and each.named)]
    if any(each.calibrated and each.named for each in best):
        best = [each for each in best if each.possible and each.named]
    elif not any(each.calibrated or each.named for each in best):
        best = [each for each in candidates if each.named]
    best = [each for each in best if each.mentioned] or best
    if len(best) > 1 and not scored:
        best = [each for each in best if len(each.column.values) == 2] or best
    return best


def evident_positive(values: list[str]) -> str | None:
    """The yes of a yes-or-no column. Weka numbers its classes, as in 2:yes."""
    forms = {value: fold(re.sub(r"^\d+:", "", value)) for value in values}
    flags = all(form in YES + NO for form in forms.values())
    return next((value for value, form in forms.items() if flags and form in YES), None)
