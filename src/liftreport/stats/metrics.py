"""Every figure that a gate can test or that models are compared by, described once."""

from typing import NamedTuple


class Metric(NamedTuple):
    form: str = "number"
    """How it is written."""
    captures: str | None = None
    """For a figure of the list, which depends on the depth: the sum of which it measures the share."""
    caused: bool = False
    """Whether it counts what contacting the list causes. Then the campaign's aim says which way is good."""
    at_most_one: bool = True
    between_models: bool = True
    between_periods: bool = True
    base: str | None = None
    """The metric that this is a rescaling of, by `factor` and `shift`, and over the depth if it is of the list."""
    factor: float = 1.0
    shift: float = 0.0
    of_amounts: bool = True
    """Whether an outcome that is an amount has it. Its Gini is then a figure of its own."""

    @property
    def has_depth(self) -> bool:
        return bool(self.captures or self.caused)

    def scale(self, depth: float) -> float:
        """What the base metric is multiplied by."""
        return self.factor / depth if self.captures else self.factor


METRICS = {
    "gain": Metric("percent", captures="weight"),
    "value": Metric("percent", captures="value", at_most_one=False, between_periods=False),
    "lift": Metric("times", captures="weight", at_most_one=False, base="gain"),
    "extra": Metric("whole", caused=True, at_most_one=False),
    "auc": Metric(of_amounts=False),
    "gini": Metric(base="auc", factor=2, shift=-1),
    "ks": Metric(of_amounts=False),
    "psi": Metric(at_most_one=False, between_models=False, between_periods=False),
    "rows": Metric("whole", at_most_one=False, between_models=False),
}
