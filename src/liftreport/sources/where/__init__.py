"""The condition on rows, for files and frames."""

from liftreport.plan.columns import Want


def where_columns(where: str) -> dict[str, Want]:
    """The columns that a condition names."""
    from liftreport.sources.where.comparisons import Condition  # sqlglot is slow to import

    return {want.column: want for want in Condition(where, ()).asked}
