"""results.json: the figures and notes, and on the last line the detail that pages are drawn from."""

import json
from dataclasses import fields
from pathlib import Path
from typing import Any

from liftreport.base.errors import InputError
from liftreport.results.json_types import detail, plain, rebuild
from liftreport.results.whole import Results

FORMAT = 1


class NewerFormatError(InputError):
    """The file is from a later release."""


def parts_of(results: Results) -> dict[str, Any]:
    """The fields of `Results`, without those that a subclass adds."""
    return {field.name: getattr(results, field.name) for field in fields(Results)}


def figures_of(results: Results) -> dict[str, Any]:
    return {"format": FORMAT, **plain(Results(**parts_of(results)))}


def figures_json(results: Results) -> str:
    return json.dumps(figures_of(results), indent=1, ensure_ascii=False, allow_nan=False) + "\n"


def with_detail(figures: str, results: Results) -> str:
    """The whole file, given its `figures_json`."""
    last_line = json.dumps(
        detail(Results(**parts_of(results))), separators=(",", ":"), ensure_ascii=False, allow_nan=False
    )
    return figures.removesuffix("\n}\n") + f',\n "detail": {last_line}\n}}\n'


def read_results(path: Path) -> tuple[Results, bool]:
    """The results, and whether the file has their detail."""
    try:
        stored = json.loads(path.read_bytes())
        if stored["format"] > FORMAT:
            text = f"{path} has format {stored['format']}, from a newer liftreport. Upgrade to read it."
            raise NewerFormatError(text)
        results = rebuild(Results, stored, stored.get("detail"))
        if results.lead and results.headline:
            return results, "detail" in stored
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}.") from None
    except InputError:
        raise
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        pass
    raise InputError(f"{path} is not a results.json that liftreport wrote, or it is damaged.")
