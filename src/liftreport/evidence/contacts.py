"""A campaign in the data, of which the config does not know."""

import narwhals as nw

from liftreport.base.labels import fold, fold_name
from liftreport.plan.columns import Want
from liftreport.plan.stages import Reading
from liftreport.sources.frames import fetch
from liftreport.sources.source import Source

COLUMN, VALUES = "group", {"contact", "holdout"}
"""As `targets --holdout` writes them."""
LOOKED_AT = 20_000


def unused_control(reading: Reading, source: Source) -> str | None:
    """The list's own column, if it was joined to the rows but `data.control` is not set."""
    names = [name for name in source.columns if fold_name(name) == COLUMN]
    if reading.data.control or reading.outcome.classes or len(names) != 1:
        return None
    where = reading.data.where
    rows = source.read({"cell": Want(names[0], "text")}, where)
    cells = (rows.filter(nw.col("kept")) if where else rows).select("cell").drop_nulls().head(LOOKED_AT).unique()
    return names[0].strip() if {fold(row["cell"]) for row in fetch(cells)} >= VALUES else None
