"""Gain and lift as scorers, for scikit-learn's cross-validation and searches."""

from typing import Any, Literal, Self

from liftreport.arrays.figures import Kind, check_choices, checked_top, gain, lift
from liftreport.base.errors import InputError, quoted

FIGURES = {"gain": gain, "lift": lift}


class Scorer:
    """Not from `make_scorer`, whose scorers share one column of probabilities whichever class each asks for."""

    def __init__(self, metric: str, settings: dict[str, Any]) -> None:
        self.metric, self.settings = metric, settings
        self._weights: bool | str | None = True

    def __call__(self, estimator: Any, X: Any, y: Any, sample_weight: Any = None) -> float:
        # scikit-learn has matched the rows by position, whatever their indexes are.
        y, weight = (each.to_numpy() if hasattr(each, "iloc") else each for each in (y, sample_weight))
        return FIGURES[self.metric](y, estimator, X=X, weight=weight, **self.settings).value or 0.0

    def __repr__(self) -> str:
        settings = "".join(f", {name}={value!r}" for name, value in self.settings.items())
        return f"liftreport.scorer({self.metric!r}{settings})"

    def set_score_request(self, *, sample_weight: bool | str | None) -> Self:
        """With metadata routing: whether to take the weights, which is the default, or their name."""
        self._weights = sample_weight
        return self

    def get_metadata_routing(self) -> Any:
        from sklearn.utils.metadata_routing import MetadataRequest

        request = MetadataRequest(owner=repr(self))
        request.score.add_request(param="sample_weight", alias=self._weights)
        return request

    def _accept_sample_weight(self) -> bool:
        """What a search with several scorers asks each, without metadata routing."""
        return True


def scorer(
    metric: Literal["gain", "lift"] = "gain",
    top: str | float = "20%",
    *,
    positive: Any = None,
    negative: Any = None,
    kind: Kind = "yes_or_no",
) -> Scorer:
    """For `scoring=` in scikit-learn. Higher is better. The other arguments are those of `gain`.

    It ranks by `predict_proba`, or else by `decision_function`, or by a regressor's `predict`.

    >>> scorer("lift", top="10%")
    liftreport.scorer('lift', top='10%')
    """
    if metric not in FIGURES:
        raise InputError(f'write "gain" or "lift", not {quoted(metric)}.', ("metric",))
    # Now, since scikit-learn turns a scorer's later errors into NaN.
    checked_top(top)
    check_choices("high", kind)
    given = {"top": top, "positive": positive, "negative": negative, "kind": kind if kind == "amount" else None}
    return Scorer(metric, {name: each for name, each in given.items() if each is not None})
