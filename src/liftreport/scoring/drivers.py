"""What drives a list: the reasons of its rows, summed up."""

import logging

import narwhals as nw
import numpy as np

from liftreport.base.errors import InputError
from liftreport.plan.columns import Role
from liftreport.plan.models import ModelPlan
from liftreport.scoring.table import PLACE, Table
from liftreport.sources.frames import fetch_arrays
from liftreport.sources.source import Frame

log = logging.getLogger(__name__)


def drivers(table: Table, model: ModelPlan, listed: Frame) -> list[tuple[str, float]]:
    """Each column's share of the contributions that raise the `listed` rows, largest first.

    `listed` is some of the table's rows, with all its columns. A column that raises none of them is left out, and a
    model without contributions has no drivers.
    """
    if not (inputs := table.inputs.get(model.column)):
        return []
    from liftreport.scoring.contributions import Explainer  # pandas is slow to import

    places, weights = _places_and_weights(listed, model)
    if not len(places):
        return []
    try:
        explainer = Explainer(inputs, model, quick=True)
    except InputError:
        return []
    chosen = inputs.sample(places, explainer.quick_rows)
    try:
        totals = weights[chosen] @ explainer.raising(inputs.frame(places[chosen]))
    except InputError as error:
        log.warning(f"{model.name}: the report leaves out what drives the list: {error.problems[0].text}")
        return []
    columns = zip(inputs.headers.values(), totals, strict=True)
    shares = [(header, float(total / totals.sum())) for header, total in columns if total > 0]
    return sorted(shares, key=lambda share: -share[1])


def _places_and_weights(listed: Frame, model: ModelPlan) -> tuple[np.ndarray, np.ndarray]:
    """In order of weight, so that among rows with the same cells the order of the data decides nothing."""
    rows = listed.filter(~nw.col(model.column).is_null())
    for name in (Role.WEIGHT.value, Role.COUNT.value):
        if name in listed.columns:
            found = fetch_arrays(rows.filter(nw.col(name) > 0).select(PLACE, name).sort(name))
            return found[PLACE], found[name]
    places = fetch_arrays(rows.select(PLACE))[PLACE]
    return places, np.ones(len(places))
