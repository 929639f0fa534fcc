"""An outcome that is an amount, and the columns that predict it."""

from typing import NamedTuple

import numpy as np

from liftreport.base.labels import fold_name
from liftreport.evidence import names, proofs
from liftreport.evidence.sample import SampledColumn
from liftreport.starter.models import AMOUNT, MOST_MODELS, UPLIFT
from liftreport.starter.scorings import Scoring
from liftreport.stats.ranking import Array

FORECAST = r"expected|forecast\w*|estimated?|fitted|model"
MONEY = rf"{AMOUNT}|sales|value|clv|ltv|margin|profit|loss(es)?|claim\w*"
EARLIER = r"past|previous|prior|last|lag\w*|histor\w*|weights?"


class AmountChoice(NamedTuple):
    column: SampledColumn
    why: str
    is_large: Array
    """1 for the rows whose amount is over the median."""
    models: list[SampledColumn]
    others: list[SampledColumn]
    """The other columns that rank the amount, best first."""
    exposure: SampledColumn | None
    scores_are_rates: bool


def choose_amount(columns: list[SampledColumn], scorings: list[Scoring], name: str | None) -> AmountChoice | None:
    """The column that --outcome names, if it holds amounts; or else the one that the file's predictions are of."""
    quantities = {each: each.numbers for each in columns if each.numbers is not None and _is_quantity(each)}
    exposure = next((column for column in quantities if names.has_word(column.name, "exposure")), None)
    predictions = [column for column in quantities if _is_prediction(column.name, has_exposure=bool(exposure))]
    chances = [scoring for scoring in scorings if scoring.probability and exposure not in scoring.columns]
    if name:
        found = [column for column in quantities if fold_name(column.name) == fold_name(name)][:1]
    elif chances or any(_is_yes_or_no_outcome(each) for each in columns):
        return None
    else:
        found = _predicted([column for column in quantities if column not in (*predictions, exposure)], predictions)
    if len(found) != 1:
        return None
    column, amounts = found[0], quantities[found[0]]
    is_large = np.where(np.isnan(amounts), np.nan, amounts > np.nanmedian(amounts))
    models = [each for each in predictions if each is not column][:MOST_MODELS]
    fits = {
        each: proofs.fit(numbers, is_large) for each, numbers in quantities.items() if each not in (column, exposure)
    }
    others = sorted((each for each in fits if fits[each].direction > 0), key=lambda each: -fits[each].auc)
    are_rates = bool(exposure and models and _are_rates(quantities[models[0]], amounts, quantities[exposure]))
    why = "as you named it" if name else "its name fits"
    return AmountChoice(column, why, is_large, models, others, exposure, are_rates)


def _is_quantity(column: SampledColumn) -> bool:
    """A few whole numbers are codes. A few fractions may be a tariff's rates."""
    return not column.values or (column.fractional and len(column.values) > 2)


def _is_prediction(name: str, *, has_exposure: bool) -> bool:
    is_rate = has_exposure and names.has_word(name, "rate|premium")
    return names.is_score(name) or names.has_word(name, f"{FORECAST}|{UPLIFT}") or is_rate


def _is_yes_or_no_outcome(column: SampledColumn) -> bool:
    return len(column.values) == 2 and names.is_outcome(column.name)


def _predicted(columns: list[SampledColumn], predictions: list[SampledColumn]) -> list[SampledColumn]:
    """Those whose names the predictions hold; or else those that are named as outcomes, or as money."""
    columns = [column for column in columns if predictions and not names.has_word(column.name, EARLIER)]
    return (
        [column for column in columns if any(names.mentions(each.name, column.name) for each in predictions)]
        or [column for column in columns if names.is_outcome(column.name)]
        or [column for column in columns if names.has_word(column.name, MONEY)]
    )


def _are_rates(scores: Array, amounts: Array, exposure: Array) -> bool:
    """Whether the scores come nearer to the total when each is multiplied by its exposure."""
    total = np.nansum(amounts)
    return bool(abs(np.nansum(scores * exposure) - total) < abs(np.nansum(scores) - total))
