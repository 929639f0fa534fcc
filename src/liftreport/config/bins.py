"""The `bins` setting: a number of equal groups, or the upper ends of fixed score bands."""

import re
from typing import Annotated, Any

from pydantic import PlainSerializer, PlainValidator, WithJsonSchema

from liftreport.base.top import read_score

USUAL_BINS, MOST_BINS = 10, 100
_EXAMPLE = "the rising upper ends of score bands, such as [0.1, 0.2, 0.5]"


def _edges(value: Any) -> list[float]:
    """An end of infinity is passed over, since the first and the last band are open anyway."""
    value = value.tolist() if hasattr(value, "tolist") else value
    if not isinstance(value, list | tuple | range):
        raise ValueError(f"write {_EXAMPLE}.")
    if len(value) >= MOST_BINS:
        raise ValueError(f"that makes {len(value) + 1} bands, and the limit is {MOST_BINS}.")
    edges = [read_score(edge) for edge in value if str(edge).strip(" +-.").lower() != "inf"]
    if not edges:
        raise ValueError(f"write {_EXAMPLE}.")
    for edge, following in zip(edges, edges[1:], strict=False):
        if following <= edge:
            raise ValueError(f"{following:.15g} comes after {edge:.15g}. Write {_EXAMPLE}, whichever end is likeliest.")
    return edges


def _count_or_edges(value: Any) -> int | list[float]:
    if isinstance(value, list | tuple | range) or getattr(value, "ndim", None) == 1:
        return _edges(value)
    found = re.fullmatch(r"(\d{1,9})(\.0*)?", str(value).strip())
    if not (found and 2 <= int(found[1]) <= MOST_BINS):
        raise ValueError(f"write a number of equal groups from 2 to {MOST_BINS}, or {_EXAMPLE}.")
    return int(found[1])


_LIST = {"type": "array", "items": {"type": ["number", "string"]}, "minItems": 1, "maxItems": MOST_BINS - 1}
_COUNT = {"type": "integer", "minimum": 2, "maximum": MOST_BINS}
_AS_IT_IS = PlainSerializer(lambda value: value)

Edges = Annotated[list[float], PlainValidator(_edges), _AS_IT_IS, WithJsonSchema(_LIST)]
Bins = Annotated[
    int | list[float], PlainValidator(_count_or_edges), _AS_IT_IS, WithJsonSchema({"anyOf": [_COUNT, _LIST]})
]
