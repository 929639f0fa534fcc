"""Rank the rows and draw the holdout. Seeded hashes of the id decide, so file order changes nothing."""

import narwhals as nw
import numpy as np

from liftreport.config.inputs import Control
from liftreport.sources.cells.text import literal
from liftreport.sources.local import LocalSource
from liftreport.sources.source import Frame


def draw(salt: str) -> str:
    """MD5 is the same in every version of DuckDB, unlike its own hash."""
    return f"md5_number({literal(salt + '/')} || id)"


def top_rows(source: LocalSource, rows: Frame, sign: float, size: int, bin_sql: str, seed: str) -> Frame:
    """The first `size` rows, with their rank and bin."""
    relation, key = rows.to_native(), f"score * {sign:.0f}"
    keys = relation.project(f"{key} AS key").fetchnumpy()["key"]
    cutoff = float(np.partition(keys, size - 1)[size - 1])
    ranked = relation.filter(f"{key} <= '{cutoff!r}'::DOUBLE").project(
        f"*, row_number() OVER (ORDER BY {key}, {draw(f'tie/{seed}')}) AS rank"
    )
    return source.keep(nw.from_native(ranked.filter(f"rank <= {size}").project(f"*, {bin_sql} AS bin")))


def hold_out(source: LocalSource, listed: Frame, held: int, seed: str, control: Control | None) -> Frame:
    """Mark `held` rows. The draw depends on the list itself, so that the same people are not held out every month."""
    relation = listed.to_native()
    digest = relation.aggregate("sum(md5_number_lower(id || '/' || rank))").fetchall()[0][0]
    contact, holdout = (control.contacted[0], control.holdout[0]) if control else ("contact", "holdout")
    place = f"row_number() OVER (ORDER BY {draw(f'holdout/{seed}/{digest}')})"
    group = f"CASE WHEN {place} <= {held} THEN {literal(holdout)} ELSE {literal(contact)} END"
    return source.keep(nw.from_native(relation.project(f'*, {group} AS "group"')))
