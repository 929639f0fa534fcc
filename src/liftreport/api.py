"""The Python interface."""

from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Any, Literal

from liftreport.arrays.given import column_names, in_keywords, is_frame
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

USAGE = "call evaluate(y, scores) with arrays, or evaluate(frame, outcome=..., scores=...) with the names of columns."


def evaluate(
    y: Any = None,
    scores: Any = None,
    *,
    X: Any = None,
    frame: Any = None,
    outcome: str | None = None,
    positive: Any = None,
    likeliest: Literal["high", "low"] | None = None,
    top: str | float | None = None,
    bins: int | Sequence[float] | None = None,
    segments: Any = None,
    weight: Any = None,
    value: Any = None,
    campaign: Mapping[str, Any] | None = None,
    gates: Sequence[Mapping[str, Any]] | None = None,
    words: Mapping[str, str] | None = None,
    title: str | None = None,
    **settings: Any,
) -> Report:
    """Report on arrays, as `evaluate(y, scores)`; or on a frame, as `evaluate(frame, outcome=..., scores=...)`.

    With arrays, each setting that names a column takes an array instead, or the name of a column of `X`.
    Writes nothing.

    Args:
        y: What happened to each row: an array, a list or a Series. Or, with `outcome`, the frame.
        scores: With arrays: each row's score, the columns of `predict_proba`, or a fitted estimator. With a frame:
            a column. For several models: a mapping from their names to these, or a list of these or of settings.
        X: The rows that estimators are to score.
        frame: A pandas, Polars, Arrow or Spark frame, with one row for each customer.
        outcome: The frame's column with what happened.
        positive: The outcome to find. Not needed for 1/0, yes/no or true/false.
        likeliest: Which end of every score is likeliest to be positive. Default: high.
        top: The size of the list, such as "20%", "5000 rows", "score 0.4" or "best".
        bins: The number of equal groups, or the upper ends of score bands. Default: 10.
        segments: Columns to report by. Arrays get their names from a mapping.
        weight: A column of sampling weights.
        value: A column with what each row is worth.
        campaign: Costs and value, for the money figures.
        gates: Tests that the model must pass; see `Report.passed`.
        words: The nouns that sentences use: population, positives and value.
        title: The report's title.
        **settings: Any other setting of the config, or of its `data` and `outcome`, such as `split` or `kind`.
            `current` may be a frame too.

    Raises:
        InputError: With the cause, if the data or a setting is wrong.

    >>> evaluate([1, 1, 0, 1, 0, 0, 0, 1, 0, 0], [9, 8, 7, 6, 5, 4, 3, 2, 1, 0], top="40%").lead.top.gain.value
    0.75
    """
    settings |= {"positive": positive, "weight": weight, "value": value, "top": top, "bins": bins, "title": title}
    settings |= {"segments": segments, "campaign": campaign, "gates": gates, "words": words}
    settings = {name: given for name, given in settings.items() if given is not None}
    if scores is None or (y is None) == (frame is None):
        raise InputError(USAGE)
    if outcome is not None:
        if X is not None or not isinstance(outcome, str | int):
            raise InputError(USAGE)
        return _of_frame(frame if y is None else y, outcome, scores, likeliest, settings)
    if y is None or (is_frame(y) and len(column_names(y)) > 1):
        raise InputError(f"name the frame's column with what happened, in `outcome`. {USAGE.capitalize()}")
    from liftreport.arrays.frame import ArrayFrame  # pandas is slow to import

    with in_keywords():
        rows = ArrayFrame(y, X, settings)
        models = rows.add_models(scores)
        return _of_frame(rows.frame(), rows.outcome, models, likeliest, rows.settings)


def _of_frame(frame: Any, outcome: str, scores: Any, likeliest: str | None, settings: dict[str, Any]) -> Report:
    if hasattr(scores, "dtype") and len(scores) > 20:
        raise InputError(f"with `outcome`, `scores` takes column names. {USAGE.capitalize()}")
    if isinstance(scores, Mapping):
        scores = [{"name": name, "score": column} for name, column in scores.items()]
    shared = {"likeliest": likeliest or "high"}
    models = [
        shared | (dict(item) if isinstance(item, Mapping) else {"score": item})
        for item in ([scores] if isinstance(scores, str | int) else scores)
    ]
    data = {name: settings.pop(name) for name in fields_at(("data",)) if name in settings}
    known = {name: settings.pop(name) for name in fields_at(("outcome",)) if name in settings}
    if isinstance(settings.get("segments"), str):
        settings["segments"] = [settings["segments"]]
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
