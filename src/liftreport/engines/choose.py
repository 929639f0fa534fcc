"""Choose between bringing the rows into memory and letting their engine reduce them."""

from liftreport.base.machine import usable_memory
from liftreport.config.inputs import Data
from liftreport.engines.memory import MemoryRows, collect
from liftreport.engines.rows import VALUES, Rows
from liftreport.plan.columns import Role
from liftreport.sources.source import Frame
from liftreport.stats.ranking import AMOUNT

MEMORY_BYTES = 1_900_000_000
"""For the rows. Python and the libraries bring the process to about 2 GB."""


def rows_of(frame: Frame, size: int, data: Data) -> Rows:
    """`size` is about how many rows would be in memory at once, with those of other frames."""
    if data.engine == "memory" or (data.engine == "auto" and _fits(frame, size)):
        return MemoryRows(lambda: collect(frame))
    from liftreport.engines.reduced import ReducedRows

    return ReducedRows(frame)


def _fits(frame: Frame, size: int) -> bool:
    if not frame.implementation.is_duckdb():
        return frame.implementation.is_pyarrow()
    budget, needed = min(MEMORY_BYTES, usable_memory() / 3), size * _peak_bytes_per_row(frame.columns)
    return needed < budget / 20 or needed + _held_by_duckdb(frame) < budget


def _peak_bytes_per_row(columns: list[str]) -> int:
    """Fitted to measured runs. Each model has a sorted copy of every weight and value, and their running sums."""
    models = sum(Role.SCORE.names(name) or Role.PRODUCT.names(name) for name in columns)
    sums = sum(name in ("count", "weight", "square", *VALUES) for name in columns) * 16 * (models + 1)
    if AMOUNT in columns:
        sums += 110  # the perfect ranking, and each row's influence on Gini
    if codes := sum(Role.SEGMENT.names(name) or name == "month" for name in columns):
        return 24 + 53 * models + 2 * sums + 5 * codes  # at worst, one value holds nearly all the rows
    placements = 45 if models > 1 else 0  # of the two models that are being compared
    return 15 + 30 * models + placements + sums


def _held_by_duckdb(frame: Frame) -> int:
    """Parsed text files and predictions are tables in memory."""
    held = frame.to_native().query("asked", "SELECT sum(memory_usage_bytes) FROM duckdb_memory()")
    return int(held.fetchall()[0][0])
