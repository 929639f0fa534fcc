"""What the config's classes say about its settings: looked up by key, or as a JSON Schema."""

import json
from collections.abc import Iterator
from typing import Any, get_args

from pydantic import BaseModel
from pydantic.fields import FieldInfo
from pydantic.json_schema import GenerateJsonSchema

from liftreport.base.errors import Key
from liftreport.config.root import Config


def types_in(annotation: Any) -> Iterator[type]:
    """Every class that an annotation such as `list[int] | None` mentions."""
    if isinstance(annotation, type):
        yield annotation
    for inner in get_args(annotation):
        yield from types_in(inner)


def section_at(key: Key) -> type[BaseModel]:
    """The class that describes the settings at `key`."""
    section: type[BaseModel] = Config
    for part in key:
        if field := section.model_fields.get(str(part)):
            section = next((kind for kind in types_in(field.annotation) if issubclass(kind, BaseModel)), section)
    return section


def fields_at(key: Key) -> dict[str, FieldInfo]:
    """The settings of the section at `key`, under the names that users write."""
    return {field.alias or name: field for name, field in section_at(key).model_fields.items()}


def picks_rows(key: Key) -> bool:
    """Whether `key` is a column in an edition's `only` or a gate's `segment`, which users name freely."""
    return len(key) > 1 and key[-2] in ("only", "segment")


class _Generator(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: object) -> bool:
        return False


def schema_text() -> str:
    """The JSON Schema, from which editors complete and check a config."""
    schema = Config.model_json_schema(schema_generator=_Generator)
    return json.dumps({"$schema": _Generator.schema_dialect, **schema, "title": "liftreport config"}, indent=1) + "\n"
