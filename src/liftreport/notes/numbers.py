"""Numbers, money and dates as a locale writes them, rounded so that they never mislead."""

import math
import re
from datetime import date
from decimal import Decimal
from fractions import Fraction
from functools import cache
from statistics import median

from babel import Locale
from babel.numbers import format_currency, format_decimal, get_decimal_symbol, get_minus_sign_symbol, parse_pattern

from liftreport.config.root import MONTH
from liftreport.results.ranking import Evaluation, filled
from liftreport.stats.intervals import Estimate


def _order(value: float) -> int:
    return math.floor(math.log10(abs(value))) if value else 0


def _decimal_places(decimals: int) -> str:
    return "." + "0" * decimals if decimals > 0 else ""


class Numbers:
    """Each public method is a format that messages can name, as in {gain:percent}."""

    def __init__(self, locale: str, lead: Evaluation | None = None, currency: str | None = None) -> None:
        self.locale, self.currency = Locale.parse(locale), currency or "USD"
        # Rare outcomes need more decimals to tell rates apart.
        self.rate_decimals = min(max(-_order(lead.base_rate) - 1, 0), 6) if lead else 0
        self.count_decimals = count_decimals(lead) if lead else 0
        self.outcome_decimals = outcome_decimals(lead) if lead else 0
        self._fixed = cache(self._apply)

    def _apply(self, value: float, decimals: int, percent: bool) -> str:
        if abs(value) >= 1e15:
            return self._scientific(value)
        pattern = (self.locale.percent_formats if percent else self.locale.decimal_formats)[None].pattern
        pattern = re.sub(r"0(\.#+)?(?=[^#0,]*(;|$))", "0" + _decimal_places(decimals), pattern)
        return self._minus(_pattern(pattern).apply(value / 100 if percent else value, self.locale))

    def _minus(self, text: str) -> str:
        return text.replace(get_minus_sign_symbol(self.locale), "−").replace("-", "−")

    def _scientific(self, value: float, digits: int = 3) -> str:
        return self._minus(f"{value:.{digits}g}".replace(".", get_decimal_symbol(self.locale)))

    def number(self, value: float, decimals: int = 3) -> str:
        return self._fixed(round(value * (1 + 1e-14), decimals) + 0.0, decimals, False)

    def exact(self, value: float | Decimal) -> str:
        """As many digits as the number has: up to 15 of a float, and all of a Decimal."""
        number = (value if isinstance(value, Decimal) else Decimal(f"{value:.15g}")).normalize() + 0
        if number and not Decimal("1e-4") <= abs(number) < Decimal("1e15"):
            return self._minus(f"{number:e}".replace(".", get_decimal_symbol(self.locale)))
        return self._minus(format_decimal(number, locale=self.locale, decimal_quantization=False))

    def count(self, value: float) -> str:
        if 0 < value < 0.5 * 10**-self.count_decimals and self.count_decimals:
            return self._scientific(value)
        return self.number(value, self.count_decimals)

    def outcomes(self, value: float) -> str:
        """What a list captures: a count of positives."""
        return self.count(value)

    def whole(self, value: float) -> str:
        return self.number(value, 0)

    def percent(self, share: float, decimals: int = 0) -> str:
        """Never 0% or 100% for a share that is not."""
        value = share * 100 * (1 + 1e-14)
        if abs(share) > 1e-12 and abs(share - 1) > 1e-12:
            for more in range(decimals, decimals + 3):
                if round(value, more) not in (0, 100):
                    return self._fixed(round(value, more), more, True)
            step = 10.0 ** -(decimals + 2)
            if 0 < share < 1:
                return ("<" if share < 0.5 else ">") + self._fixed(
                    step if share < 0.5 else 100 - step, decimals + 2, True
                )
        return self._fixed(round(value, decimals) + 0.0, decimals, True)

    def portion(self, share: float) -> str:
        """Of a total. Negative amounts can take it past 100%, where it is a multiple and no share."""
        return self.times(share, 2) if is_over_all(share) else self.percent(share)

    def fine(self, share: float) -> str:
        return self.percent(share, 1)

    def rate(self, share: float, decimals: int | None = None) -> str:
        return self.percent(share, self.rate_decimals if decimals is None else decimals)

    def fine_rate(self, share: float) -> str:
        """With the decimals of `points`."""
        return self.percent(share, max(self.rate_decimals, 1))

    def change(self, count: float) -> str:
        """A count with its sign."""
        return self.signed(count, self.count_decimals)

    def depth(self, share: float) -> str:
        """A share with the decimals that it has, up to two significant digits or one decimal."""
        decimals = max(1 - _order(share * 100), 1)
        text = f"{share * 100:.{decimals}f}".rstrip("0")
        return self.percent(share, len(text.partition(".")[2]))

    def points(self, change: float) -> str:
        """A difference of shares, in percentage points, with its sign."""
        return self.signed(change * 100, max(self.rate_decimals, 1))

    def effect(self, change: float) -> str:
        """A difference of rates."""
        return self.points(change)

    def outcome_tick(self, value: float) -> str:
        return self.exact(value)

    def rate_tick(self, value: float) -> str:
        return self.depth(value)

    def effect_tick(self, value: float) -> str:
        return self.exact(round(value * 100, 10))

    def signed(self, value: float, decimals: int = 3) -> str:
        return ("+" if round(value, decimals) > 0 else "") + self.number(value, decimals)

    def times(self, value: float, decimals: int = 1) -> str:
        near_one = decimals == 1 and 0.005 <= abs(value - 1) < 0.095
        return self.number(value, 2 if near_one else decimals) + "×"

    def lift(self, value: float) -> str:
        return self.times(value, 2)

    def price(self, value: float) -> str:
        """An amount as given: cents only if it has them."""
        return self._money(
            value, 0 if value == round(value) else max(len(f"{value:.6f}".rstrip("0").partition(".")[2]), 2)
        )

    def cost(self, value: float) -> str:
        return self._money(value, 2 if 0 < abs(value) < 10 else 0)

    def money(self, value: float) -> str:
        """An estimate, to three significant digits."""
        return self.cost(printed_money(value))

    def _money(self, value: float, decimals: int) -> str:
        if abs(value) >= 1e15:
            return f"{self._scientific(value)} {self.currency}"
        pattern = self.locale.currency_formats["standard"].pattern.replace(".00", _decimal_places(decimals))
        return self._minus(
            format_currency(round(value, decimals) + 0.0, self.currency, pattern, self.locale, currency_digits=False)
        )

    def score(self, value: float, of: Evaluation) -> str:
        """With enough decimals to tell the model's bins apart."""
        ends = sorted({each.score_min for each in filled(of.bins)} | {of.score_min, of.score_max})
        widths = [high / 2 - low / 2 for low, high in zip(ends, ends[1:], strict=False)]
        decimals = max(1 - _order(median(widths) * 2 if widths and max(widths) < 1e300 else of.score_max), 0)
        if max(map(abs, ends)) <= 1:
            decimals = max(decimals, 3)
        if all(float(end).is_integer() for end in ends):
            decimals = 0
        return self._scientific(value) if decimals > 8 or abs(value) >= 1e9 else self.number(value, decimals)

    def period(self, name: str, short: bool = False) -> str:
        from babel.dates import format_skeleton

        if re.fullmatch(MONTH, name) and not name.startswith("0"):
            day = date.fromisoformat(f"{name}-01")
            return format_skeleton("yMMM" if short else "yMMMM", day, locale=self.locale)
        return name

    def day(self, iso: str) -> str:
        from babel.dates import format_date

        return format_date(date.fromisoformat(iso), "long", self.locale)

    def names(self, items: list[str]) -> str:
        from babel.lists import format_list

        return format_list(items, locale=self.locale)


_pattern = cache(parse_pattern)


def simple_ratio(share: float) -> Fraction | None:
    """A fraction such as 2 in 3 or 1 in 40, if one is close."""
    if not 0 < share < 0.85:
        return None
    ratio = Fraction(share).limit_denominator(5) if share > 0.19 else Fraction(1, round(1 / share))
    return ratio if abs(ratio - share) <= min(0.02, 0.06 * share) and ratio.denominator < 1000 else None


def as_odds(share: float, *, roughly: bool = False) -> tuple[int, int]:
    """A share as so many in so many: to within 2% of itself, or `roughly` 5%.

    >>> as_odds(0.25), as_odds(0.4), as_odds(0.35), as_odds(0.0913), as_odds(0.148, roughly=True)
    ((1, 4), (4, 10), (35, 100), (1, 11), (1, 7))
    """
    if share < 1e-9 or share > 1:
        return round(share * 100), 100
    tries = [(1, round(1 / share)), *((round(share * 10**digits), 10**digits) for digits in range(1, 13))]
    # What a user typed, such as 35%, is given exactly.
    exact = [(some, of) for some, of in tries[:3] if math.isclose(some / of, share)]
    near = [(some, of) for some, of in tries if abs(some / of - share) <= (0.05 if roughly else 0.02) * share]
    return next(pair for pair in (*exact, *near) if pair[1] > 1)


def shortest_between(score: float, neighbour: float | None) -> Decimal:
    """A short number from `score` towards the next score that exists, and short of it.

    >>> shortest_between(0.53549, 0.53412), shortest_between(1_234_567.25, 1_234_567.5)
    (Decimal('0.535'), Decimal('1234567.4'))
    """
    if neighbour is not None:
        for digits in range(3, 17):
            for guess in (score, score / 2 + neighbour / 2):
                short = float(f"{guess:.{digits}g}")
                if short != neighbour and min(score, neighbour) <= short <= max(score, neighbour):
                    return Decimal(repr(short))
    return Decimal(repr(score))


def count_decimals(lead: Evaluation) -> int:
    """Small weights need decimals to tell counts apart."""
    if lead.of_amounts:
        return min(max(2 - _order(lead.rows), 0), 6) if lead.rows < lead.sample_rows - 1e-6 else 0
    return min(max(1 - _order(lead.positives), 0), 6) if lead.positives < lead.sample_positives - 1e-6 else 0


def amount_decimals(usual: float) -> int:
    """For amounts of about this size: none from 100 up, and else the two of money, or two significant digits.

    >>> [amount_decimals(amount) for amount in (312.4, 25.1, 1.05, 0.0152)]
    [0, 2, 2, 3]
    """
    return 0 if abs(usual) >= 100 else min(max(1 - _order(usual), 2), 8)


def outcome_decimals(lead: Evaluation) -> int:
    return amount_decimals(lead.positives) if lead.of_amounts else count_decimals(lead)


def is_over_all(share: float) -> bool:
    return share > 1 + 1e-9


def printed_count(count: float, lead: Evaluation) -> float:
    """As `Numbers.outcomes` rounds it, so that a difference agrees with the two figures on the page."""
    return round(count * (1 + 1e-14), outcome_decimals(lead))


def printed_money(amount: float) -> float:
    """As `Numbers.money` rounds it: to three significant digits."""
    return round(amount, min(2 - _order(amount), 2))


def printed_gap(first: float, second: float, gap: Estimate) -> float:
    """Two printed amounts' difference, unless their rounding is so coarse that it would leave the gap's range."""
    shown = printed_money(first) - printed_money(second)
    same_sign = shown * (first - second) > 0
    return shown if same_sign and (gap.low or 0) <= shown <= (gap.high or 0) else first - second
