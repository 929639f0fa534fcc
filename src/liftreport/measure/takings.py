"""The money of a segment value at each whole percent, for the HTML's slider."""

from dataclasses import replace
from fractions import Fraction

from liftreport.measure.depths import PERCENTS
from liftreport.measure.ledger import Ledger
from liftreport.measure.slice import Slice
from liftreport.results.campaign import Takings


def segment_takings(whole: Ledger, part: Slice) -> list[Takings]:
    """For each model, a campaign for this segment value alone: it bears the whole fixed cost."""
    found = []
    for model in part.scores if part.has_order else ():
        if part.has_uplift and part.estimate("extra", model, Fraction(1)).value is None:
            continue
        returns, audience = whole.returns.within(part).of_model(model), whole.campaign.audience
        share = returns.ranking.rows / whole.returns.ranking.rows
        campaign = replace(whole.campaign, audience=audience and max(round(audience * share), 1))
        ledger = replace(whole, returns=returns, campaign=campaign)
        found.append(Takings.of(ledger.at(PERCENTS), ledger.shortest, model, part.segment))
    return found
