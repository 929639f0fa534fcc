"""Settings for what is decided: the campaign's money and the gates."""

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, ConfigDict, WithJsonSchema, field_validator, model_validator

from liftreport.config.types import Amount, NumberOrColumn, SettingsGroup, Share, Text, TopSize, about
from liftreport.stats.metrics import METRICS

GateMetric = Literal["gain", "lift", "extra", "auc", "gini", "ks", "psi", "rows"]
EARLIER_PERIODS = ("previous", "baseline")


def known_currency(code: str) -> str:
    from babel.numbers import is_currency

    if not is_currency(code.upper()):
        raise ValueError(f'"{code}" is not a currency code such as USD, EUR or GBP.')
    return code.upper()


class Campaign(SettingsGroup):
    kind: Literal["retention", "response"] = about("Keep those who would leave, or win responses.", ...)
    currency: Text = about("A currency code.", "USD")
    contact_cost: Amount = about("The cost of one contact.", 0)
    offer_cost: Amount = about("The cost of one offer taken.", 0)
    fixed_cost: Amount = about("The cost of running the campaign at all.", 0)
    value_each: NumberOrColumn = about("What one changed outcome is worth: a number or a column.", ...)
    success_rate: Share | None = about(
        "The share of positives reached whose outcome the campaign changes. A control group can measure it."
    )
    budget: Amount | None = about("The most that the campaign may cost.")
    audience: int | None = about("The size of the real customer base.", gt=0, le=10**12)

    @field_validator("currency")
    @classmethod
    def _known_currency(cls, code: str) -> str:
        return known_currency(code)


class GateSegment(SettingsGroup):
    model_config = ConfigDict(json_schema_extra={"required": [], "additionalProperties": True})

    column: Text
    value: Text

    @model_validator(mode="before")
    @classmethod
    def _pair(cls, value: Any) -> Any:
        if isinstance(value, dict) and len(value) == 1:
            return dict(zip(("column", "value"), next(iter(value.items())), strict=True))
        return value


def _percent(value: Any) -> Any:
    if isinstance(value, str) and value.endswith("%"):
        try:
            return float(value[:-1].rstrip() + "e-2")
        except ValueError:
            return value
    return value


Limit = Annotated[float, BeforeValidator(_percent), WithJsonSchema({"type": ["string", "number"]})]


class Gate(SettingsGroup):
    metric: GateMetric = about("The figure to test.", ...)
    model: Text | None = about("The model to test. Default: the first.")
    class_: Text | None = about("With `outcome.classes`: the class to test. Default: each of them.", alias="class")
    segment: GateSegment | None = about("Test within one segment value, such as {Contract: One year}.")
    top: TopSize | None = about("For gain, lift and extra: the depth. Default: the report's.")
    min: Limit | None = about("Fail below this.")
    max: Limit | None = about("Fail above this.")
    against: Text | None = about("Another model's name, `previous` or `baseline`.")
    max_drop: Limit | None = about("The largest drop that passes.")

    @model_validator(mode="after")
    def _testable(self) -> Self:
        limits = [limit for limit in (self.min, self.max, self.max_drop) if limit is not None]
        if not limits:
            raise ValueError("give `min`, `max` or `max_drop`.")
        if (self.against is None) != (self.max_drop is None):
            raise ValueError("`max_drop` and `against` go together.")
        if self.max_drop is not None and self.max_drop < 0:
            raise ValueError("`max_drop` cannot be negative.")
        metric = METRICS[self.metric]
        if self.against and not (metric.between_periods if self.against in EARLIER_PERIODS else metric.between_models):
            raise ValueError(f"{self.metric} cannot be tested against {self.against}. Use `min` or `max`.")
        if self.top and not metric.has_depth:
            raise ValueError("`top` applies to gain, lift and extra only.")
        if metric.caused and any(0 < abs(limit) < 1 for limit in limits):
            raise ValueError(f"{self.metric} is a number of outcomes, not a share. Write a limit such as 200.")
        if metric.at_most_one and (max(limits) > 1 or self.max_drop == 1):
            raise ValueError(
                f"{self.metric} runs up to 1. Write a limit as 0.45 or 45%, and a drop of one point as 1%."
            )
        return self
