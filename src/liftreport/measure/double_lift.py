"""Where two models of an amount disagree most, and what happened there."""

import narwhals as nw
import numpy as np

from liftreport.engines.rows import Score
from liftreport.measure.depths import bin_depths
from liftreport.plan.stages import Measuring
from liftreport.prepare.rows import Prepared
from liftreport.results.ranking import Calibration, DoubleLift, DoubleLiftBin, Evaluation
from liftreport.stats.means import means_between

GROUPS = 5
"""The ends of such a ranking are few rows with noisy amounts, so the groups are fifths."""


def double_lift(
    plan: Measuring, prepared: Prepared, items: list[Evaluation], calibration: list[Calibration]
) -> DoubleLift | None:
    """The first model against its strongest rival, among those whose scores are predicted amounts."""
    lead, means = items[0], {each.model: each.predicted for each in calibration}
    rivals = [item for item in items[1:] if item.model in means]
    if not (lead.of_amounts and lead.model in means and rivals and prepared.rows_with):
        return None
    rival = max(rivals, key=lambda item: item.top.gain.value or 0)
    own, leads = (nw.col(plan.models[items.index(item)].column) for item in (rival, lead))
    # The rival's part of the two predictions' sum ranks as their ratio does, and has a value where one is 0.
    both = own.abs() + leads.abs()
    key = nw.when(both > 0).then((leads - own) / nw.when(both > 0).then(both)).otherwise(nw.lit(0.0)) + 0.0
    # Engines sum values for the positives only, so here every row is one.
    rows = prepared.rows_with(key, positive=nw.lit(True), value=own, worth=leads)
    ranking = rows.rankings([Score("other", depths=bin_depths(GROUPS))])[0]
    ends = ranking.sizes(bin_depths(GROUPS))
    cuts, sizes = ranking.cut(ends), np.diff(ends, prepend=0)
    if not sizes.all():
        return None
    first, second = (
        (ranking.positive.between(cuts, name) / sizes * lead.base_rate / means[item.model]).tolist()
        for name, item in (("value", rival), ("worth", lead))
    )
    figures = zip(sizes.tolist(), means_between(ranking, cuts), first, second, strict=True)
    return DoubleLift(rival.model, lead.model, [DoubleLiftBin(place, *each) for place, each in enumerate(figures, 1)])
