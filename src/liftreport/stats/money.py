"""What a campaign costs and returns, and how far chance could move that."""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np

from liftreport.stats.contrast import Contrast
from liftreport.stats.influence import NEGATIVE, POSITIVE, CutFigure, Term, mean_near_cut
from liftreport.stats.ranking import Array, Ranking


@dataclass(frozen=True)
class Terms:
    """For money from a success rate. Arguments may be numbers or arrays.

    `worth` is the summed value of the positives on the list.

    >>> terms = Terms(retention=True, contact_cost=5, offer_cost=40, success_rate=0.3)
    >>> round(terms.net(423, 283, 283 * 500))
    31339
    """

    retention: bool
    contact_cost: float
    offer_cost: float
    success_rate: float
    unasked: bool = False
    """Whether the positives measured are those who respond without a contact, to whom the campaign adds more."""
    of_amounts: bool = False
    """Whether the outcome is an amount, which can grow even where every row has some."""

    def per_positive(self, rows: Any, positives: Any) -> tuple[Any, Any]:
        """For each positive on a list: the outcomes that change, and the offers taken beyond another row's."""
        rate = self.success_rate
        if self.retention:  # those who would have stayed anyway take the offer too
            return rate, rate - 1
        if not self.unasked:
            return rate, 1
        everyone = rows / np.maximum(positives, 1e-300)
        responses = np.minimum(1 / (1 - rate), np.where(positives > 0, everyone, np.inf))
        return (rate / (1 - rate) if self.of_amounts else responses - 1), responses

    def cost(self, rows: Any, positives: Any) -> Any:
        offers = self.per_positive(rows, positives)[1] * positives + (rows if self.retention else 0)
        return rows * self.contact_cost + offers * self.offer_cost

    def net(self, rows: Any, positives: Any, worth: Any) -> Any:
        return self.per_positive(rows, positives)[0] * worth - self.cost(rows, positives)

    def break_even(self, rows: float, positives: float, worth: float, fixed_cost: float) -> float | None:
        """The success rate at which the net return is zero; None if no rate that is possible pays."""
        contacts, offers = rows * self.contact_cost + fixed_cost, positives * self.offer_cost
        highest = 1.0
        if self.retention:
            needed, gained = contacts + rows * self.offer_cost - offers, worth - offers
        elif self.unasked:
            needed, gained, highest = contacts + offers, worth + contacts, 1 - positives / rows
            if self.of_amounts:  # once every row takes the offer, more success costs no more
                most = contacts + rows * self.offer_cost
                needed, gained = (needed, gained) if needed <= highest * gained else (most, worth + most)
                highest = 1.0
        else:
            needed, gained = contacts + offers, worth
        if gained <= 0 or worth <= 0 or needed / gained > highest:
            return None
        return max(needed / gained, 0.0)


class Payoff(NamedTuple):
    """What a positive counts for, if it was contacted and if it was held out; and in both, per unit of its worth."""

    contacted: float = 1.0
    held_out: float = 1.0
    per_worth: float = 0.0

    def applied_to(self, rates: Contrast) -> Contrast:
        contacted = replace(rates.contacted, flat=self.contacted, per_worth=self.per_worth)
        return Contrast(contacted, replace(rates.held_out, flat=self.held_out, per_worth=self.per_worth))


class Prices(NamedTuple):
    """For money from a measured effect. A row's net return is the contrast of `payoff`, less `per_row`.

    Offers go to the contacted rows with the good outcome: those who stay in a retention campaign, or who respond.
    """

    retention: bool
    contact_cost: float
    offer_cost: float
    value_each: float | None
    """None if each positive has a worth of its own."""
    of_amounts: bool = False
    """Whether the outcome is an amount, of which each unit has the value."""

    @property
    def payoff(self) -> Payoff:
        sign, each = -1 if self.retention else 1, self.value_each or 0.0
        if self.of_amounts:
            return Payoff(-sign * self.offer_cost, 0.0, sign * each)
        return Payoff(sign * (each - self.offer_cost), sign * each, sign if self.value_each is None else 0.0)

    @property
    def per_row(self) -> float:
        return self.contact_cost + (self.offer_cost if self.retention else 0.0)

    def cost(self, rows: Any, contacted_rate: Any) -> Any:
        return rows * (self.contact_cost + self.offer_cost * (1 - contacted_rate if self.retention else contacted_rate))


def within_budget(cost: float, budget: float | None) -> bool:
    return budget is None or cost <= budget * (1 + 1e-12)


def worth_sum(ranking: Ranking, value_each: float | None) -> tuple[str, float]:
    """Which of the positives' sums gives their worth, and what it is multiplied by."""
    return ("worth", 1.0) if value_each is None else (ranking.amount or "weight", value_each)


def net_at(
    ranking: Ranking, sizes: Array, terms: Terms, value_each: float | None, *, fixed_rate: bool, score_size: float = 0.0
) -> CutFigure:
    """The net return of the top `sizes` rows. Without `value_each`, each positive has its own "worth".

    With x a row's net if contacted, its influence is `(x - mean of x near the cut) * above_cut`, centred.
    With `fixed_rate` the share of positives is known, so influences are centred within each outcome.
    A list of `score_size` rows ends at a fixed score, so a row that joins it displaces none, and counts for all its x.
    """
    cuts, side = ranking.cut(sizes), ranking.positive
    name, each = worth_sum(ranking, value_each)
    found, worth, varies = side.above(cuts), side.above(cuts, name) * each, name != "weight"
    changed, offers = terms.per_positive(sizes, found)
    # What a positive adds to the net of any other row: `flat`, and `changed` times its own worth if it has one.
    flat = changed * (0 if varies else each) - offers * terms.offer_cost
    local = flat * mean_near_cut(ranking, sizes, cuts)
    if varies:
        local = local + changed * each * mean_near_cut(ranking, sizes, cuts, name)
    local = np.where(sizes == score_size, terms.cost(1, 0), local)
    of_positives = changed * worth - (offers * terms.offer_cost + local) * found
    of_negatives = -local * (sizes - found)
    if fixed_rate:
        centres = of_positives / ranking.positives, of_negatives / ranking.negatives
    else:
        centre = (of_positives + of_negatives) / ranking.rows
        centres = centre, centre
    influence = [Term(POSITIVE, flat - local, -centres[0]), Term(NEGATIVE, -local, -centres[1])]
    if varies:
        influence.append(Term(POSITIVE, changed * each, 0.0, power=1))
    return CutFigure(ranking, cuts, terms.net(sizes, found, worth), influence, name if varies else None)


def net_per_positive(ranking: Ranking, terms: Terms, value_each: float | None) -> float:
    """What a typical positive on the list returns, beyond any other row."""
    name, factor = worth_sum(ranking, value_each)
    each = ranking.positive.total(name) / ranking.positives * factor
    changed, offers = terms.per_positive(ranking.rows, ranking.positives)
    return float(changed * each - offers * terms.offer_cost)
