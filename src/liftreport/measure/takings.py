"""The money of every model and segment value at each whole percent, for the HTML's slider."""

from dataclasses import replace
from fractions import Fraction

import numpy as np

from liftreport.measure.depths import PERCENTS
from liftreport.measure.ledger import Ledger
from liftreport.measure.slice import Slice
from liftreport.results.campaign import ContactList, Takings
from liftreport.results.ranking import SegmentValue


def takings_of(ledger: Ledger, lists: list[ContactList], model: str, segment: SegmentValue | None = None) -> Takings:
    """`lists` are the ledger's, one for each percent."""
    figures = [(each.rows, each.cost, each.net, each.likely_net.low, each.likely_net.high) for each in lists]
    rows, cost, net, low, high = np.array(figures, dtype=float).T
    too_short = np.count_nonzero(ledger.sizes(PERCENTS)[1] < ledger.returns.shortest) if ledger.returns.shortest else 0
    return Takings(model, segment, rows, cost, net, low, high, int(too_short))


def segment_takings(whole: Ledger, part: Slice) -> list[Takings]:
    """For each model, a campaign for this segment value alone: it bears the whole fixed cost."""
    found = []
    for model in part.scores if part.has_auc else ():
        if part.has_uplift and part.estimate("extra", model, Fraction(1)).value is None:
            continue
        returns, audience = whole.returns.within(part).of_model(model), whole.campaign.audience
        share = returns.ranking.rows / whole.returns.ranking.rows
        campaign = replace(whole.campaign, audience=audience and max(round(audience * share), 1))
        ledger = replace(whole, returns=returns, campaign=campaign)
        found.append(takings_of(ledger, ledger.at(PERCENTS), model, part.segment))
    return found
