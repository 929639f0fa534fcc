"""Several classes: the same account of the rows, with each class as the positive in its turn."""

from copy import copy
from dataclasses import replace
from fractions import Fraction

import narwhals as nw

from liftreport.plan.classes import against_rest, reading_of_class
from liftreport.prepare.census import Group
from liftreport.prepare.scope import Scope, tally
from liftreport.results.ranking import JUDGED_FROM
from liftreport.scoring.classes import table_of_class
from liftreport.scoring.current import CurrentTable
from liftreport.scoring.table import Table
from liftreport.sources.frames import coded

NO_CLASS = -1


def class_scopes(scope: Scope, groups: list[Group]) -> dict[str, Scope]:
    """By class, commonest first among the measured `groups`.

    Each keeps every class's scores in its reading, so that a row without one of them is left out for all.
    """
    counts, scopes = tally((group for group in scope.groups if group.kept), "outcome"), {}
    for name in scope.reading.outcome.classes or ():
        scopes[name] = own = copy(scope)
        own.reading = against_rest(scope.reading, name)
        own.classes = own.reading.kind.classify(counts, own.reading.outcome)
    chosen = {name: positives_of(own, groups) for name, own in scopes.items()}
    # Twelve digits, so that the order in which an engine adds up weights decides nothing.
    names = sorted(scopes, key=lambda name: (-float(f"{sum(group.weight for group in chosen[name]):.12g}"), name))
    for name in names[1:]:
        if sum(group.rows for group in chosen[name]) < JUDGED_FROM:  # one blank among so few must not stop the run
            reading = scopes[name].reading
            scopes[name].reading = replace(reading, data=reading.data.model_copy(update={"max_left_out": Fraction(1)}))
    return {name: scopes[name] for name in names}


def positives_of(scope: Scope, groups: list[Group]) -> list[Group]:
    """Those of the measured rows."""
    return [group for group in scope.used(groups, scope.months[-1]) if scope.classes[group.outcome] == "positive"]


def class_code(scopes: list[Scope]) -> nw.Expr:
    """The place of each row's class among the scopes."""
    codes = {value: place for place, scope in enumerate(scopes) for value in scope.values("positive")}
    return coded(nw.col("outcome"), codes, NO_CLASS)


def rows_of_class(name: str, table: Table, scope: Scope, now: CurrentTable | None) -> tuple[Table, CurrentTable | None]:
    """The measured and the current rows, as a yes-or-no report on this class takes them."""
    own_now = now and CurrentTable(reading_of_class(now.reading, name), table_of_class(now.table, now.reading, name))
    return table_of_class(table, scope.reading, name), own_now
