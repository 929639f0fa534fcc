"""What became of every row."""

from collections import Counter
from fractions import Fraction

from liftreport.base.errors import InputError, quoted
from liftreport.prepare.census import MAY_BE_BLANK, Group
from liftreport.prepare.scope import Scope
from liftreport.prepare.segments import Coding
from liftreport.prepare.trial import Trial
from liftreport.results.whole import DataSummary
from liftreport.scoring.table import Table


def _blank_values(table: Table, positives: list[Group], most: Fraction) -> dict[str, int]:
    """How many positives have no value, by column. More than the share `most` is an error."""
    count, blanks = sum(group.rows for group in positives), {}
    for name in (name for name in MAY_BE_BLANK if name in table.wanted):
        want, blank = table.wanted[name], sum(getattr(group, f"blank_{name}") for group in positives)
        if blank > most * count:
            text = f"column {quoted(want.column)} is blank for {blank:,.0f} of {count:,} positive rows."
            raise InputError(f"{text} Fill it in, or raise data.max_left_out to count blanks as 0.", want.key)
        if blank:
            blanks[want.column] = int(blank)
    return blanks


def summarize(
    table: Table, scope: Scope, groups: list[Group], codings: list[Coding], trial: Trial | None
) -> DataSummary:
    fates = {"used": Counter[str](), "left_out": Counter[str](), "set_aside": Counter[str]()}
    used = []
    for group in groups:
        fate, reason = scope.fate(group, scope.months[-1])
        if fate == "used" and trial and trial.obstacle == "other_score" and group.control not in scope.holdout:
            fate, reason = "set_aside", "not listed"
        fates[fate][reason] += group.rows
        if fate == "used":
            used.append(group)
    days = sorted(group.day.isoformat() for group in used if group.day)
    positives = [group for group in used if scope.classes[group.outcome] == "positive"]
    return DataSummary(
        rows_read=sum(group.rows for group in groups),
        rows_used=fates["used"].total(),
        left_out=dict(sorted(fates["left_out"].items())),
        set_aside=dict(sorted(fates["set_aside"].items())),
        source=table.source.name,
        positive=scope.positive_names(),
        merged={coding.values[0].column: coding.merged for coding in codings if coding.merged},
        blank_values=_blank_values(table, positives, scope.reading.data.max_left_out),
        dates=(days[0], days[-1]) if days else None,
        totals_rows=table.source.totals_rows,
        hidden_rows=table.source.hidden_rows,
        unused_control=table.unused_control,
    )
