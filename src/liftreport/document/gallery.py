"""Every chart of a report, each under a name that suits a call and a file."""

from collections.abc import Iterator
from itertools import count

from liftreport.base.errors import InputError, listing, quoted
from liftreport.base.files import file_stem
from liftreport.document.charts import Chart
from liftreport.document.document import Document


def plain_name(name: str) -> str:
    """As it stands in a file's name.

    >>> plain_name("bins Logistic regression"), plain_name("trend base_rate")
    ('bins-logistic-regression', 'trend-base-rate')
    """
    return file_stem(name.replace("_", " ").replace("’", "").replace("'", "")).lower()


def named_charts(document: Document) -> Iterator[tuple[str, Chart]]:
    """Page 1's comes first. Whatever the template places, they are all here, and each only once."""
    found: dict[str, Chart] = {}
    for place, chart in _placed(document):
        name = stem = plain_name(chart.name or place)
        numbers = count(2)
        while found.get(name, chart) != chart:
            name = f"{stem}-{next(numbers)}"
        if name not in found:
            found[name] = chart
            yield name, chart


def _placed(document: Document) -> Iterator[tuple[str, Chart]]:
    yield "gain", document.chart
    for place, sections in document.sections.items():
        for section in sections:
            yield from ((place, chart) for chart in section.charts)


def chart_named(document: Document, name: str | None) -> Chart:
    """With no name, the chart of page 1."""
    if name is None:
        return document.chart
    if not isinstance(name, str):
        raise InputError('the name of a chart comes first, as in plot("gain", ax=ax).')
    names = []
    for known, chart in named_charts(document):
        if known == plain_name(name):
            return chart
        names.append(known)
    raise InputError(f"this report has no chart {quoted(name)}. It has {listing(names, 60)}.")
