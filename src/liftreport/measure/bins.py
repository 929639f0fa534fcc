"""Where a model's bins end: at equal shares of the rows, or at fixed scores."""

from dataclasses import replace
from typing import NamedTuple

from liftreport.base.errors import InputError, quoted
from liftreport.measure.depths import bin_depths
from liftreport.measure.score_list import whole_list
from liftreport.plan.models import ModelPlan
from liftreport.results.ranking import Evaluation, filled
from liftreport.results.whole import Results
from liftreport.stats.bands import Band, band_ends, bands_in_order, rates_at_a_given_base
from liftreport.stats.ranking import Array, Ranking


class Binning(NamedTuple):
    groups: int
    """How many equal groups there are without `edges`."""
    edges: tuple[float, ...] = ()

    def ends(self, ranking: Ranking) -> Array:
        """The rows down to the end of each bin. An empty band ends where the one before it does."""
        return band_ends(ranking, self.edges) if self.edges else ranking.sizes(bin_depths(self.groups))

    def bands(self, ranking: Ranking) -> list[Band]:
        """For each bin. An equal group has no fixed ends."""
        return bands_in_order(self.edges, ranking.sign) if self.edges else [(None, None)] * self.groups


def binning_of(model: ModelPlan, groups: int, ranking: Ranking) -> Binning:
    """`ranking` is that of all rows."""
    return Binning(groups, model.edges_for(*sorted(key * ranking.sign for key in ranking.key_range)))


def with_given_rate(item: Evaluation, ranking: Ranking) -> Evaluation:
    """For all rows, under `population_rate`: a band's rate is then surer than its rows alone would make it."""
    if not item.bands:
        return item
    pairs = zip(item.bins, rates_at_a_given_base(ranking, item.bands), strict=True)
    return replace(item, bins=[replace(each, likely_rate=rate) for each, rate in pairs])


def check_fixed_scores(models: list[ModelPlan], whole: Results) -> None:
    """Stop at a score or at edges that divide no rows, as those of another scale do. An edition's rows may be alike."""
    if whole.setup.top_score is not None and whole.lead.top.asked >= 1:
        now = whole.current if whole.current and whole.current.is_audience else None
        raise whole_list(models[0], whole.setup.top_score, now.source if now else whole.data.source)
    for model, item in zip(models, whole.overall, strict=True):
        if item.bands and len(filled(item.bins)) == 1 and item.score_min < item.score_max:
            raise InputError(
                f"the scores of {quoted(model.name)} run from {item.score_min:.6g} to {item.score_max:.6g}, "
                "so one band would hold every row. Give edges within that range.",
                model.key("bins") if model.index else ("bins",),
            )
