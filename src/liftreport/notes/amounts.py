"""Numbers for a report whose outcome is an amount: its totals and means, as money if it has a currency."""

from liftreport.notes.numbers import Numbers, decimals_for, outcome_decimals
from liftreport.results.ranking import Evaluation


class AmountNumbers(Numbers):
    """Where other reports have a count of positives, this has a total; where they have a rate, a mean."""

    def __init__(self, locale: str, lead: Evaluation, currency: str | None, amount_currency: str | None) -> None:
        super().__init__(locale, lead, amount_currency or currency)
        self.is_money = amount_currency is not None
        self.outcome_decimals = outcome_decimals(lead)
        self.rate_decimals = decimals_for(lead.base_rate, is_money=self.is_money)

    def _amount(self, value: float, decimals: int) -> str:
        return self._money(value, decimals) if self.is_money else self.number(value, decimals)

    def _with_sign(self, value: float, decimals: int) -> str:
        return ("+" if round(value, decimals) > 0 else "") + self._amount(value, decimals)

    def outcomes(self, value: float) -> str:
        return self._amount(value, self.outcome_decimals)

    def change(self, count: float) -> str:
        return self._with_sign(count, self.outcome_decimals)

    def rate(self, share: float) -> str:
        return self._amount(share, self.rate_decimals)

    def fine_rate(self, share: float) -> str:
        return self.rate(share)

    def effect(self, change: float) -> str:
        return self._with_sign(change, self.rate_decimals)

    def outcome_tick(self, value: float) -> str:
        return self.price(value) if self.is_money else self.exact(value)

    def rate_tick(self, value: float) -> str:
        return self.outcome_tick(value)

    def effect_tick(self, value: float) -> str:
        return self.outcome_tick(value)
