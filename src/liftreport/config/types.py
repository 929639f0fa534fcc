"""Kinds of value that several settings share."""

import math
from fractions import Fraction
from os import PathLike
from pathlib import Path
from typing import Annotated, Any, ClassVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainSerializer,
    PlainValidator,
    ValidationInfo,
    WithJsonSchema,
    model_validator,
)

from liftreport.base.labels import one_line
from liftreport.base.location import Location, location
from liftreport.base.top import Top, read_share, read_top


class SettingsGroup(BaseModel):
    """A group of settings. `short` names the key that a bare value stands for."""

    model_config = ConfigDict(
        extra="forbid", frozen=True, allow_inf_nan=False, hide_input_in_errors=True, defer_build=True
    )
    short: ClassVar[str | None] = None

    @model_validator(mode="before")
    @classmethod
    def _expand(cls, value: Any) -> Any:
        return {cls.short: value} if cls.short and isinstance(value, str | int | Path) else value

    @classmethod
    def __get_pydantic_json_schema__(cls, core: Any, handler: Any) -> Any:
        schema = handler(core)
        if cls.short:
            handler.resolve_ref_schema(schema)["type"] = ["object", "string"]
        return schema


def about(text: str, default: Any = None, **rules: Any) -> Any:
    """A setting with the description that editors show. `...` makes it required."""
    return Field(default, description=text, **rules)


def _text(value: Any) -> Any:
    value = value.item() if hasattr(value, "item") else value
    return one_line(str(value)).strip() if isinstance(value, str | int | float) else value


def _listed(value: Any) -> Any:
    return value if isinstance(value, list | tuple | set) else [value]


def _number_or_column(value: Any) -> float | str:
    if not isinstance(value, str | int | float):
        raise ValueError("write a number or the name of a column.")
    try:
        number = float(value)
    except ValueError:
        return str(value)
    if not math.isfinite(number) or not 0 <= number <= 1e15:
        raise ValueError("write a number from 0 to 1e15, or the name of a column.")
    return number


def config_folder(info: ValidationInfo) -> Path:
    """Where relative paths start."""
    return (info.context or {}).get("folder", Path())


def _location(value: Any, info: ValidationInfo) -> Location:
    if not isinstance(value, str | PathLike):
        raise ValueError("write a path, or a URL such as s3://bucket/scored.parquet.")
    return location(value if isinstance(value, str) else Path(value), config_folder(info))


def existing_file(path: Path) -> Path:
    if not path.is_file():
        raise ValueError(f"no file {path}. Paths are relative to the config file.")
    return path


_SCALAR = {"type": ["string", "number", "boolean"]}
_NUMERIC = WithJsonSchema({"type": ["string", "number"]})

Text = Annotated[str, Field(min_length=1, max_length=500), BeforeValidator(_text), WithJsonSchema(_SCALAR)]
Texts = Annotated[
    list[Text],
    Field(min_length=1),
    BeforeValidator(_listed),
    WithJsonSchema({"anyOf": [_SCALAR, {"type": "array", "items": _SCALAR}]}),
]
Share = Annotated[Fraction, PlainValidator(read_share), PlainSerializer(float), _NUMERIC]
TopSize = Annotated[
    Top, PlainValidator(read_top), PlainSerializer(lambda top: "best" if top.best else str(top)), _NUMERIC
]
Amount = Annotated[float, Field(ge=0, le=1e15)]
NumberOrColumn = Annotated[float | str, PlainValidator(_number_or_column), PlainSerializer(lambda v: v), _NUMERIC]
Place = Annotated[Path, AfterValidator(lambda path, info: config_folder(info) / path.expanduser())]
DataPlace = Annotated[
    Location, PlainValidator(_location), PlainSerializer(lambda place: place), WithJsonSchema({"type": "string"})
]
File = Annotated[Place, AfterValidator(existing_file)]
