"""A column of money is added up, so its cells must all be in one currency."""

from duckdb import DuckDBPyConnection

from liftreport.base.errors import InputError, quoted
from liftreport.plan.columns import Want
from liftreport.sources.cells.text import CURRENCY_SIGNS


def check_signs(db: DuckDBPyConnection, table: str, cell: str, want: Want, source: str) -> None:
    """Stop at two currency signs in one column, or at one that is not that of the config's currency."""
    signs = f"SELECT regexp_extract({cell}, '[{''.join(CURRENCY_SIGNS.values())}]') AS sign, min({cell}) FROM {table}"
    found = db.sql(f"{signs} WHERE sign <> '' GROUP BY sign ORDER BY sign").fetchall()
    holds = f"column {quoted(want.column)} of {source} holds " + " and ".join(quoted(text) for _, text in found)
    if len(found) > 1:
        raise InputError(f"{holds}. Convert them to one currency.", want.key)
    if found and CURRENCY_SIGNS.get(want.currency or "", found[0][0]) != found[0][0]:
        raise InputError(f"{holds}, which is not in {want.currency}.", ("outcome", "currency"))
