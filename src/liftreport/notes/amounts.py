"""Numbers for a report whose outcome is an amount: its totals and means, as money if it has a currency."""

import re

from liftreport.base.column_names import capital, plain_name
from liftreport.notes.numbers import Numbers, amount_decimals
from liftreport.results.ranking import Evaluation

_NO_NOUN = re.compile(r"(?i).{1,2}|.*\d.*|(y )?(true|actual|observed|target|outcome|label|truth|response)s?( y)?")


def amount_noun(column: str, words: dict[str, str], *, with_capital: bool = False) -> str | None:
    """What sentences call the amount: the user's word, or else its column's name if a sentence can hold that.

    >>> [amount_noun(name, {}) for name in ("future_spend", "Revenue", "CLV", "y_true", "claimcst0")]
    ['future spend', 'revenue', 'CLV', None, None]
    """
    if given := words.get("positives") or words.get("value"):
        return given
    name = plain_name(column)
    if _NO_NOUN.fullmatch(name):
        return None
    return capital(name) if with_capital or name.split()[0].isupper() else name[0].lower() + name[1:]


class AmountNumbers(Numbers):
    """Where other reports have a count of positives, this has a total; where they have a rate, a mean."""

    def __init__(self, locale: str, lead: Evaluation, currency: str | None, amount_currency: str | None) -> None:
        super().__init__(locale, lead, amount_currency or currency)
        self.is_money = amount_currency is not None
        self.rate_decimals = amount_decimals(lead.base_rate)

    def _amount(self, value: float, decimals: int) -> str:
        return self._money(value, decimals) if self.is_money else self.number(value, decimals)

    def _with_sign(self, value: float, decimals: int) -> str:
        return ("+" if round(value, decimals) > 0 else "") + self._amount(value, decimals)

    def outcomes(self, value: float) -> str:
        return self._amount(value, self.outcome_decimals)

    def change(self, count: float) -> str:
        return self._with_sign(count, self.outcome_decimals)

    def rate(self, share: float, decimals: int | None = None) -> str:
        if decimals == 1 and self.is_money:
            decimals = 2
        return self._amount(share, self.rate_decimals if decimals is None else decimals)

    def fine_rate(self, share: float) -> str:
        return self.rate(share)

    def points(self, change: float) -> str:
        return self.signed(change * 100, 1)

    def effect(self, change: float) -> str:
        return self._with_sign(change, self.rate_decimals)

    def outcome_tick(self, value: float) -> str:
        return self.price(value) if self.is_money else self.exact(value)

    def rate_tick(self, value: float) -> str:
        return self.outcome_tick(value)

    def effect_tick(self, value: float) -> str:
        return self.outcome_tick(value)
