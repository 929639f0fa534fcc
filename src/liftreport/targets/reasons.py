"""Add each listed row's reasons to the list."""

from collections.abc import Sequence

import narwhals as nw

from liftreport.config.inputs import Segment
from liftreport.plan.columns import Want
from liftreport.plan.models import ModelPlan
from liftreport.scoring.contributions import Explainer
from liftreport.scoring.reasons import reasons_for
from liftreport.scoring.table import PLACE, Table, own_headers
from liftreport.sources.frames import fetch_arrays
from liftreport.sources.local import LocalSource
from liftreport.sources.source import Frame


def with_reasons(
    source: LocalSource, table: Table, model: ModelPlan, listed: Frame, columns: list[str], segments: Sequence[Segment]
) -> Frame:
    """The list with its reasons in `columns`. An input that is a named segment goes by that name."""
    named = {segment.name: Want(segment.column, "label") for segment in segments if segment.name}
    names = {header: name for name, header in own_headers(source, named).items()}
    inputs = table.inputs[model.column]
    flags = inputs.flags | _stored_as_booleans(source, inputs.headers)
    reasons = reasons_for(Explainer(inputs, model), fetch_arrays(listed.select(PLACE))[PLACE], columns, names, flags)
    return nw.from_native(listed.to_native().join(source.db.from_arrow(reasons), PLACE))


def _stored_as_booleans(source: LocalSource, headers: dict[str, str]) -> set[str]:
    if any(part.untyped for part in source.parts):
        return set()
    stored = source.read({alias: Want(header, "label") for alias, header in headers.items()})
    return {alias for alias, kind in stored.collect_schema().items() if kind == nw.Boolean}
