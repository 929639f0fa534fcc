"""Gain and lift straight from arrays. They are a report's figures, without the time that a report takes."""

from dataclasses import replace
from typing import Any, Literal

import numpy as np

from liftreport.arrays.given import Alignment, as_column, as_numbers, in_keywords
from liftreport.arrays.outcomes import side_of_rows
from liftreport.arrays.scores import is_estimator, read_scores, score_of_positive
from liftreport.base.errors import InputError, quoted, rows_in_words
from liftreport.base.top import Top, read_top
from liftreport.engines.memory import MemoryRows
from liftreport.engines.rows import Score
from liftreport.stats.bands import widened
from liftreport.stats.gain import gain_at, gain_estimate
from liftreport.stats.influence import mean_on_list, nothing
from liftreport.stats.intervals import Estimate
from liftreport.stats.ranking import AMOUNT, Array, Cuts, Ranking

Kind = Literal["yes_or_no", "amount"]
Likeliest = Literal["high", "low"]
SIGNS = {"high": -1.0, "low": 1.0}


def gain(
    y: Any,
    scores: Any,
    top: str | float = "20%",
    *,
    X: Any = None,
    positive: Any = None,
    negative: Any = None,
    weight: Any = None,
    likeliest: Likeliest = "high",
    kind: Kind = "yes_or_no",
    exposure: Any = None,
) -> Estimate:
    """The share of all positives that the top of the list captures, with its 95% range.

        gain = sum(w * y * on_list) / sum(w * y)

    `on_list` is 1 above the cut and 0 below it. Rows that tie at the cut share it pro rata, so their order never
    matters. The range is Wilson's, with a standard error that allows for the cut being estimated too: by the delta
    method of Jiang and Zhao (Journal of the American Statistical Association, 2015).

    Args:
        y: What happened to each row: an array, a list or a Series.
        scores: Each row's score, the columns of `predict_proba`, or a fitted estimator.
        top: The size of the list, such as "20%", 0.2, "500 rows" or "score 0.4".
        X: The rows that an estimator is to score.
        positive: The outcome to find. Not needed for 1/0, 1/-1, yes/no or true/false.
        negative: With over two outcomes: the negative ones, or "rest".
        weight: Each row's sampling weight.
        likeliest: Which end of the score is likeliest to be positive.
        kind: "amount" if `y` is a number such as spend. Gain is then the share of its total.
        exposure: What each amount is a rate of. `top` is then a share of the exposure.

    Raises:
        InputError: With the cause, if the arrays do not match or a value is missing.

    >>> y = [1, 1, 0, 1, 0, 0, 0, 1, 0, 0]
    >>> found = gain(y, [9, 8, 7, 6, 5, 4, 3, 2, 1, 0], top="40%")
    >>> found.value, found.low < 0.75 < found.high
    (0.75, True)
    """
    ranking = _ranking(y, scores, X, positive, negative, weight, likeliest, kind, exposure)
    cut = checked_top(top)
    sizes = _sizes(ranking, cut, exposure is not None)
    return gain_estimate(gain_at(ranking, sizes) if cut.score is None else gain_at(ranking, sizes, nothing))


def lift(
    y: Any,
    scores: Any,
    top: str | float = "20%",
    *,
    X: Any = None,
    positive: Any = None,
    negative: Any = None,
    weight: Any = None,
    likeliest: Likeliest = "high",
    kind: Kind = "yes_or_no",
    exposure: Any = None,
) -> Estimate:
    """How many times more positives the top of the list holds than a random list, with its 95% range.

        lift = gain / depth = (rate on the list) / (rate among all rows)

    `depth` is the share of rows on the list. The arguments and the range are those of `gain`, after Jiang and Zhao
    (Journal of the American Statistical Association, 2015).

    >>> lift([1, 1, 0, 1, 0, 0, 0, 1, 0, 0], [9, 8, 7, 6, 5, 4, 3, 2, 1, 0], top="40%").value
    1.875
    """
    ranking = _ranking(y, scores, X, positive, negative, weight, likeliest, kind, exposure)
    cut = checked_top(top)
    sizes = _sizes(ranking, cut, exposure is not None)
    figure = gain_at(ranking, sizes) if cut.score is None else gain_at(ranking, sizes, mean_on_list)
    return gain_estimate(figure).scaled(1 / (float(sizes[0]) / ranking.rows))


def checked_top(top: Any) -> Top:
    try:
        found = read_top(top)
    except ValueError as error:
        raise InputError(str(error), ("top",)) from None
    if found.best:
        raise InputError("`best` is the depth that returns most, so it needs `evaluate` and a campaign.", ("top",))
    return found


def check_choices(likeliest: str, kind: str) -> None:
    for name, given, known in (("likeliest", likeliest, [*SIGNS]), ("kind", kind, ["yes_or_no", "amount"])):
        if given not in known:
            raise InputError(f"write {' or '.join(map(quoted, known))}, not {quoted(given)}.", (name,))


def _sizes(ranking: Ranking, top: Top, has_exposure: bool) -> Array:
    """The rows on the list."""
    if top.rows and has_exposure:
        raise InputError("with `exposure`, the list is a share of it. Write one such as 20%.", ("top",))
    if top.score is None:
        return ranking.sizes([top.depth(ranking.rows)])
    keys = np.array([top.score, widened(top.score) or top.score]) * ranking.sign
    is_32_bit = ranking.around(keys)[1][1] > 0  # then rows that print as the score may lie just short of it
    sizes = ranking.above(Cuts(keys.max(keepdims=True) if is_32_bit else keys[:1], np.ones(1)))
    if not sizes[0]:
        raise InputError(f"no row has a score at or past {top.score:g}.", ("top",))
    return sizes


def _ranking(
    y: Any, scores: Any, X: Any, positive: Any, negative: Any, weight: Any, likeliest: str, kind: str, exposure: Any
) -> Ranking:
    check_choices(likeliest, kind)
    if kind == "amount" and not (positive is None and negative is None):
        raise InputError("an amount has no positive or negative outcome.", ("kind",))
    if kind != "amount" and exposure is not None:
        raise InputError('describes an amount, so it needs kind="amount".', ("exposure",))
    outcomes = as_column(y, "y")
    rows = Alignment("y", len(outcomes))
    rows.check(y, "y", len(outcomes))
    with in_keywords():
        amounts = as_numbers(outcomes, "y") if kind == "amount" else side_of_rows(outcomes, positive, negative)
    _check_known(amounts, "y")
    found = read_scores(scores, "scores", outcomes, X)
    source, name = (X, "X") if is_estimator(scores) else (scores, "scores")
    rows.check(source, name, len(found.values))
    keys = _check_known(score_of_positive(found, "scores", outcomes, positive), "scores") * SIGNS[likeliest] + 0.0
    weights, exposures = _sizes_of_rows(weight, "weight", rows), _sizes_of_rows(exposure, "exposure", rows)
    if exposures is not None and amounts[exposures == 0].any():
        raise InputError("`exposure` is 0 in a row that has an amount.")
    columns = {"key": keys}
    if sizes := [each for each in (weights, exposures) if each is not None]:
        columns["weight"] = np.prod(sizes, axis=0)
    summed = {AMOUNT: amounts if weights is None else amounts * weights} if kind == "amount" else {}
    return _ranked(amounts != 0, columns, summed, SIGNS[likeliest])


def _ranked(positive: Array, columns: dict[str, Array], summed: dict[str, Array], sign: float) -> Ranking:
    """Only the positives have the `summed` columns."""
    sides = [positive, ~positive]
    if "weight" in columns:
        sides = [side & (columns["weight"] > 0) for side in sides]
    positives = {name: values[sides[0]] for name, values in (columns | summed).items()}
    negatives = {name: values[sides[1]] for name, values in columns.items()}
    (ranking,) = MemoryRows(lambda: (positives, negatives)).rankings([Score("key", sign)])
    if not summed and not (ranking.positives and ranking.negatives):
        raise InputError(f"`y` has no {'negatives' if ranking.positives else 'positives'}. It takes both.")
    if summed and ranking.outcomes <= 0:
        raise InputError("the amounts in `y` must add up to more than 0.")
    return replace(ranking, signed=True) if summed and positives[AMOUNT].min() < 0 else ranking


def _sizes_of_rows(given: Any, name: str, rows: Alignment) -> Array | None:
    if given is None:
        return None
    values = _check_known(as_numbers(as_column(given, name), name), name)
    rows.check(given, name, len(values))
    if values.min() < 0:
        raise InputError(f"`{name}` cannot be negative, but holds {values.min():g}.")
    return values


def _check_known(values: Array, name: str) -> Array:
    """One figure has no place to say which rows it left out, as a report has."""
    if unknown := len(values) - int(np.count_nonzero(np.isfinite(values))):
        raise InputError(
            f"`{name}` has no usable value in {rows_in_words(unknown)}, first at position "
            f"{np.isfinite(values).argmin()}. Drop those rows, or use `evaluate`, which accounts for missing values."
        )
    return values
