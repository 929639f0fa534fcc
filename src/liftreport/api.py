"""The Python interface."""

from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Any, Literal

from liftreport.base.errors import InputError
from liftreport.config import load_config, parse_config
from liftreport.config.fields import fields_at
from liftreport.formats.names import FILES
from liftreport.output.manifest import begin
from liftreport.pipeline import build
from liftreport.plan.stages import Look
from liftreport.report import Report
from liftreport.results.file import parts_of, read_results
from liftreport.write_run import protect_history, write_run


def evaluate(
    frame: Any,
    *,
    outcome: str,
    scores: str | Sequence[str | Mapping[str, Any]] | Mapping[str, str],
    positive: Any = None,
    likeliest: Literal["high", "low"] | None = None,
    top: str | float | None = None,
    bins: int | None = None,
    segments: str | Sequence[str | Mapping[str, Any]] | None = None,
    weight: str | None = None,
    value: str | None = None,
    campaign: Mapping[str, Any] | None = None,
    gates: Sequence[Mapping[str, Any]] | None = None,
    words: Mapping[str, str] | None = None,
    title: str | None = None,
    **settings: Any,
) -> Report:
    """Report on a pandas, Polars, Arrow or Spark frame. Writes nothing.

    Args:
        frame: One row for each customer, with what happened and each model's score.
        outcome: The column with what happened.
        scores: A column, a list of columns or of model settings, or a mapping from model names to columns.
        positive: The outcome to find. Not needed for 1/0, yes/no or true/false.
        likeliest: Which end of every score is likeliest to be positive. Default: high.
        top: The size of the list, such as "20%", "5000 rows" or "best".
        bins: The number of equal groups. Default: 10.
        segments: Columns to report by.
        weight: A column of sampling weights.
        value: A column with what each row is worth.
        campaign: Costs and value, for the money figures.
        gates: Tests that the model must pass; see `Report.passed`.
        words: The nouns that sentences use: population, positives and value.
        title: The report's title.
        **settings: Any other setting of the config, or of its `data` and `outcome`, such as `split`. `current`
            may be a frame too.

    Raises:
        InputError: With the cause, if the frame or a setting is wrong.
    """
    if hasattr(scores, "dtype") and len(scores) > 20:
        raise InputError("`scores` takes column names. Add the scores to the frame as a column, and name it.")
    if isinstance(scores, Mapping):
        scores = [{"name": name, "score": column} for name, column in scores.items()]
    settings |= {"positive": positive, "weight": weight, "value": value, "top": top, "bins": bins, "title": title}
    settings |= {"segments": segments, "campaign": campaign, "gates": gates, "words": words}
    settings = {name: given for name, given in settings.items() if given is not None}
    shared = {"likeliest": likeliest or "high"}
    models = [
        shared | (dict(item) if isinstance(item, Mapping) else {"score": item})
        for item in ([scores] if isinstance(scores, str | int) else scores)
    ]
    data = {name: settings.pop(name) for name in fields_at(("data",)) if name in settings}
    known = {name: settings.pop(name) for name in fields_at(("outcome",)) if name in settings}
    if isinstance(segments, str):
        settings["segments"] = [segments]
    current_frame = None
    if not isinstance(settings.get("current", ""), str | PathLike | Mapping):
        current_frame, settings["current"] = settings["current"], {}
    config = parse_config({"data": data, "outcome": {"column": outcome, **known}, "models": models, **settings})
    return build(config, frame, current_frame).report


def load(path: str | PathLike[str]) -> Report:
    """The report that a results.json, or the folder that holds one, was written for. It needs no data.

    It saves in any format, with the standard template and no brand.
    """
    file = Path(path) / FILES["json"] if Path(path).is_dir() else Path(path)
    results, has_detail = read_results(file)
    return Report(**parts_of(results), look=Look() if has_detail else None, inputs=(file.absolute(),))


def run(
    config: str | PathLike[str] | Mapping[str, Any],
    *,
    out: str | PathLike[str] | None = None,
    formats: Sequence[str] | str | None = None,
    period: str | None = None,
    record: bool | None = None,
    frame: Any = None,
) -> Report:
    """Build the report that a config file or mapping describes; `frame` stands in for its data file.

    With `out`, write the files there and add to the history, as `liftreport run` does. Without it nothing
    is written, unless `record` is true. A failed gate raises nothing: see `Report.passed`.
    """
    given: dict[str, Any] = {name: value for name, value in (("formats", formats), ("period", period)) if value}
    if out is not None:
        begin(Path(out))
    loaded = parse_config({**config, **given}) if isinstance(config, Mapping) else load_config(Path(config), **given)
    built = build(loaded, frame)
    if out is not None:
        write_run(loaded, built, Path(out), record=record is not False)
    elif record:
        protect_history(built)
        built.record()
    return built.report
