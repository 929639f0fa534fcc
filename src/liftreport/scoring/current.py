"""Read and score the rows of `current`, which have no outcome."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from typing import Any, NamedTuple

from liftreport.base.errors import InputError, Problem
from liftreport.config.inputs import CurrentData, Data
from liftreport.plan.stages import Reading
from liftreport.scoring.load import load_table, open_source
from liftreport.scoring.table import Table
from liftreport.sources.ids import check_ids


class CurrentTable(NamedTuple):
    reading: Reading
    table: Table


@contextmanager
def blaming_current() -> Iterator[None]:
    """The readers name the settings of `data`, for which those of `current` stand here."""
    try:
        yield
    except InputError as error:
        error.problems = list(map(_of_current, error.problems))
        raise


def _of_current(problem: Problem) -> Problem:
    section, *within = problem.key or ("data",)
    if section == "data" and (not within or within[0] in CurrentData.model_fields):
        return replace(problem, key=("current", *within))
    return problem


@contextmanager
def open_current(reading: Reading, data: Data, frame: Any = None) -> Iterator[CurrentTable]:
    """`frame` stands in for the rows that `data` names."""
    with ExitStack() as stack:
        with blaming_current():
            source = stack.enter_context(open_source(reading.for_current(data), frame))
            own = reading.for_current(data, source.columns)
            table = load_table(own, source)
            if "id" in table.wanted:
                check_ids(table.kept, table.wanted["id"], source.name)
        yield CurrentTable(own, table)
