"""Settings for what is measured: the data, the outcome, the models and the segments."""

import codecs
import re
from datetime import date
from fractions import Fraction
from itertools import combinations
from typing import Annotated, Any, Literal, Self
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from pydantic import AfterValidator, ConfigDict, SecretStr, WithJsonSchema, field_validator, model_validator

from liftreport.base.labels import fold_flag
from liftreport.config.bins import Edges
from liftreport.config.decisions import known_currency
from liftreport.config.types import DataPlace, File, Place, SettingsGroup, Share, Text, Texts, about

MAX_BANDS = 11
MAX_CLASSES = 30
CLASS_MARK = "{class}"
"""Stands for each class in the name of a column of scores."""
NO_CURRENCY = "none"


def _exactly_one(*settings: object) -> bool:
    return len([setting for setting in settings if setting]) == 1


def _known_encoding(name: str) -> str:
    try:
        "".encode(name)
        return codecs.lookup(name).name
    except LookupError:
        raise ValueError(f'no encoding "{name}". Usual ones are utf-8, cp1252 and utf-16.') from None


Encoding = Annotated[Text, AfterValidator(_known_encoding)]


class Split(SettingsGroup):
    column: Text = about("The column that tells training rows from the others.", ...)
    evaluate: Texts = about("The value of the rows to report on.", ...)
    train: Texts | None = about("The value of the training rows. Default: train, or else all other values.")


class Control(SettingsGroup):
    column: Text = about("The column that tells contacted rows from those held out at random.", ...)
    contacted: Texts = about("The value of contacted rows. Several values are arms.", ["contact"], max_length=20)
    holdout: Texts = about("The value of held-out rows.", ["holdout"])
    not_listed: Texts | None = about("The value of rows that were not on the list, beside a blank.")
    chosen_by: Text | None = about("The model whose score chose the list. Default: the first.")
    holdout_from: Literal["list", "everyone"] | None = about(
        "Whom the holdout was drawn from, if the rows leave it open."
    )
    aim: Literal["more", "fewer"] | None = about("Whether contact should bring more positives or fewer.")
    experiment: bool = about("Judge the models by the outcomes that contact causes.", False)

    @model_validator(mode="after")
    def _apart(self) -> Self:
        for names in combinations(("contacted", "holdout", "not_listed"), 2):
            first, second = (set(map(fold_flag, getattr(self, name) or ())) for name in names)
            if first & second:
                raise ValueError("`{}` and `{}` name the same value.".format(*names))
        return self


class Data(SettingsGroup):
    short = "path"

    path: DataPlace | None = about("A file, a glob, a folder or a Delta table; here, or at s3://, gs:// or abfs://.")
    url: SecretStr | None = about("A database URL, or a Spark master.")
    table: Text | None = about("With `url`: the table to read.")
    query: str | None = about("With `url`: a SELECT to read.")
    id: Text | None = about("The column that identifies a row.")
    where: str | None = about("An SQL condition that rows must meet.")
    encoding: Encoding = about("The encoding of a text file.", "utf-8")
    sheet: Text | None = about("The sheet of an Excel workbook.")
    decimal: Literal[".", ","] | None = about("The decimal mark, where the file leaves it open.")
    date_format: Text | None = about("How dates are written, such as %d/%m/%Y.")
    time_zone: Text | None = about("The zone whose clock decides a timestamp's day, such as Europe/Berlin.")
    weight: Text | None = about("A column of sampling weights.")
    count: Text | None = about("A column that says how many identical rows each row stands for.")
    value: Text | None = about("A column with what each row is worth, such as revenue.")
    split: Split | None = about("Report on the held-back rows only.")
    control: Control | None = about("Last campaign's contacted and held-out rows.")
    date: Text | None = about("A date column: report on one month, with a trend over all.")
    max_left_out: Share = about("Stop when more rows than this cannot be used.", Fraction(5, 100))
    engine: Literal["auto", "memory", "reduce"] = about("Rank in memory, or where the data is.", "auto")
    about_: Text | None = about("A sentence on where the data comes from, for the report.", alias="about")

    @field_validator("time_zone")
    @classmethod
    def _known_zone(cls, name: str | None) -> str | None:
        try:
            return None if name is None else ZoneInfo(name).key
        except (ZoneInfoNotFoundError, ValueError, OSError):
            raise ValueError(f'no time zone "{name}". Write an IANA name, such as Europe/Berlin or UTC.') from None

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if self.weight and self.count:
            raise ValueError("give `weight` or `count`, not both.")
        if self.url and not _exactly_one(self.table, self.query, self.path):
            raise ValueError("`url` needs exactly one of `table` and `query` (or `path`, on Spark).")
        if not self.url and (self.table or self.query):
            raise ValueError("`table` and `query` need `url`.")
        return self


class CurrentData(SettingsGroup):
    """A setting that is left out is that of `data`."""

    short = "path"

    path: DataPlace | None = about("As `data.path`.")
    url: SecretStr | None = about("A database URL, or a Spark master.")
    table: Text | None = about("With `url`: the table to read.")
    query: str | None = about("With `url`: a SELECT to read.")
    where: str | None = about("An SQL condition that rows must meet.")
    encoding: Encoding | None = about("The encoding of a text file.")
    sheet: Text | None = about("The sheet of an Excel workbook.")
    decimal: Literal[".", ","] | None = about("The decimal mark, where the file leaves it open.")
    date_format: Text | None = about("How dates are written, such as %d/%m/%Y.")

    def as_data(self, data: Data) -> Data:
        """A table or a query is in the database of `data`, and a sheet in its workbook, unless another is named."""
        given = {name: value for name, value in self if value is not None}
        elsewhere = {"table": None, "query": None, "split": None, "control": None}
        if self.path or self.url:
            elsewhere |= {"path": None, "url": None, "sheet": None}
        elif self.table or self.query:
            elsewhere["path"] = None
        else:  # other rows of the same place
            elsewhere = {"split": None, "control": None}
        return data.model_copy(update=elsewhere | given)


class Outcome(SettingsGroup):
    short = "column"

    column: Text = about("The column with what happened.", ...)
    kind: Literal["yes_or_no", "amount"] = about("Whether each row is positive or not, or has an amount.", "yes_or_no")
    exposure: Text | None = about("For an amount: the column that it is a rate of, such as years insured.")
    currency: Text | None = about("For an amount: a currency code, or `none`. Default: one that `campaign` names.")
    above: float | None = about("Count the rows whose outcome is over this number as the positives.")
    positive: Texts | None = about("The value to find. Not needed for 1/0, yes/no or true/false.")
    negative: Texts | None = about("With over two values: the negative ones, or `rest`.")
    classes: Texts | None = about("Several values to find, each against the rest: a list, or `all`.")
    population_rate: Share | None = about("The true rate of positives, when the data was resampled.")
    window: Annotated[int, WithJsonSchema({"type": "string"})] | None = about(
        "With `data.date`: how long an outcome takes to be known, such as 60 days."
    )
    as_of: date | None = about("With `window`: the day on which the outcomes were last updated.")

    @field_validator("currency")
    @classmethod
    def _known_currency(cls, code: str | None) -> str | None:
        return code and (NO_CURRENCY if code.lower() == NO_CURRENCY else known_currency(code))

    @property
    def all_classes(self) -> bool:
        """Whether the data says which classes there are."""
        return [name.lower() for name in self.classes or ()] == ["all"]

    @field_validator("classes")
    @classmethod
    def _several(cls, names: list[str] | None) -> list[str] | None:
        if names and len(names) > MAX_CLASSES:
            raise ValueError(f"lists {len(names):,} classes, and the limit is {MAX_CLASSES}.")
        if names and len(names) == 1 and names[0].lower() != "all":
            raise ValueError("list at least two, as in [gold, silver], or write `all`. For one, use `positive`.")
        if names and len(set(names)) < len(names):
            raise ValueError("lists a class twice.")
        return names

    @field_validator("window", mode="before")
    @classmethod
    def _days(cls, value: Any) -> int:
        if found := re.fullmatch(r"(\d{1,4})\s*(day|week|month)s?", str(value).strip()):
            return int(found[1]) * {"day": 1, "week": 7, "month": 31}[found[2]]
        raise ValueError("write a length of time, such as 60 days or 8 weeks.")

    @field_validator("population_rate")
    @classmethod
    def _both_outcomes(cls, rate: Fraction | None) -> Fraction | None:
        if rate in (0, 1):
            raise ValueError("must be above 0% and below 100%.")
        return rate


class Model(SettingsGroup):
    model_config = ConfigDict(json_schema_extra={"required": []})
    short = "score"

    name: Text = about("The name in the report. Default: the column's or the file's.", "")
    score: Text | None = about("The column of scores, in the data or in `predictions`.")
    scores: dict[Text, Text] | None = about("With `outcome.classes`: each class's column of scores.", min_length=2)
    predicted: Text | None = about("The column of predicted classes, when `score` is the confidence in them.")
    by_class: dict[Text, Text] | None = about(
        "For each outcome: the column of its probability, its entry of a vector, or a saved model's label for it.",
        min_length=2,
    )
    likeliest: Literal["high", "low"] = about("Which end of the score is likeliest to be positive.", "high")
    times: Text | None = about("Rank by the probability times this column, such as each customer's value.")
    bins: Edges | None = about("The rising upper ends of this model's own score bands.")
    version: Text | None = about("A new version starts a new reference for drift.")
    predictions: Place | None = about("A separate file of scores, joined on `data.id`.")
    file: File | None = about("A saved model: skops, joblib, pickle, XGBoost, LightGBM, CatBoost or ONNX.")
    mlflow: Text | None = about("An MLflow model URI.")
    trusted: bool = about("Allow a model format that runs code when it is loaded.", False)
    features: Texts | None = about("The model's input columns, in order, if it does not name them.")
    class_: Texts | None = about("The model's own label for the positive outcome.", alias="class")
    missing: Annotated[float | Literal["zero", "nan"] | None, WithJsonSchema({"type": ["number", "string"]})] = about(
        "What an XGBoost model took as missing: a number, `zero` after a sparse matrix, or `nan` for blanks only."
    )

    @field_validator("missing", mode="before")
    @classmethod
    def _number_or_word(cls, value: Any) -> float | str | None:
        if value is None:
            return None
        word = str(value).strip().lower()
        if word in ("zero", "nan"):
            return word
        if re.fullmatch(r"[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d\d?)?", word):
            return float(word)
        raise ValueError("write a number such as -999, or `zero`, or `nan` if only blanks were missing.")

    @model_validator(mode="after")
    def _one_source(self) -> Self:
        if self.scores and (self.score or self.by_class):
            raise ValueError("`scores` names every class's column, so give no `score` or `by_class` beside it.")
        columns = self.score or self.scores
        one_source = _exactly_one(columns, self.file, self.mlflow) or (
            self.by_class and not (columns or self.file or self.mlflow)
        )
        if not one_source or (self.predictions and not columns):
            raise ValueError("give exactly one of `score` (alone or with `predictions`), `file` and `mlflow`.")
        if self.predicted and (not self.score or self.likeliest == "low"):
            raise ValueError("`predicted` turns `score` into a probability: give `score`, and no `likeliest: low`.")
        if self.by_class and self.class_:
            raise ValueError("give `by_class` or `class`, not both.")
        if self.missing is not None and not (self.file or self.mlflow):
            raise ValueError("`missing` describes a saved XGBoost model, so it needs `file` or `mlflow`.")
        if self.times and self.likeliest == "low":
            raise ValueError("`times` needs a probability of the positive outcome, so not `likeliest: low`.")
        stored = self.file or self.predictions
        name = stored.stem if stored else (self.score or "").replace(CLASS_MARK, "*") or self.mlflow or "Model"
        return self if self.name else self.model_copy(update={"name": name})


class Segment(SettingsGroup):
    short = "column"

    column: Text = about("The column to report by.", ...)
    name: Text | None = about("What the report calls the column.")
    bands: Annotated[
        Any,
        WithJsonSchema({"anyOf": [{"type": "array", "items": {"type": "number"}}, {"enum": ["quartiles", "none"]}]}),
    ] = about("The upper ends of numeric bands, or `quartiles`, or `none` for categories.")

    @field_validator("bands")
    @classmethod
    def _rising(cls, bands: Any) -> list[float] | str | None:
        if bands in (None, "quartiles", "none"):
            return bands
        try:
            edges = [float(edge) for edge in bands] if isinstance(bands, list | tuple) else []
        except (TypeError, ValueError):
            edges = []
        rising = edges == sorted(set(edges)) and all(abs(edge) < 1e300 for edge in edges)
        if not (rising and 0 < len(edges) <= MAX_BANDS):
            raise ValueError(f"write 1 to {MAX_BANDS} rising numbers, such as [12, 24, 48], or `quartiles`.")
        return edges
