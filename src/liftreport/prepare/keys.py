"""Scores as keys, of which the likeliest row has the smallest."""

import narwhals as nw

from liftreport.plan.models import ModelPlan


def keys_of(models: list[ModelPlan]) -> dict[str, nw.Expr]:
    """Adding 0.0 turns -0.0 into 0.0, which some engines would group apart."""
    keys = {model.column: nw.col(model.column) * model.sign + 0.0 for model in models}
    for model in models:
        if model.times:
            keys[model.list_column] = keys[model.column] * nw.col(model.times_column) + 0.0
    return keys
