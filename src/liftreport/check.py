"""Check a config against its files, without reading the rows, loading a model or writing anything."""

from dataclasses import replace

from liftreport.base.errors import InputError, Problem
from liftreport.config import Config
from liftreport.formats.assets import read_image
from liftreport.formats.fonts import Fonts
from liftreport.formats.templating import check_template
from liftreport.history.store import read_history
from liftreport.notes.catalogue import check_messages
from liftreport.output.overwrite import templates_of
from liftreport.plan.resolve import Plan, resolve
from liftreport.plan.stages import Reading
from liftreport.scoring.classes import with_settled_classes
from liftreport.scoring.current import blaming_current
from liftreport.scoring.load import open_source
from liftreport.scoring.predictions import open_predictions, with_predictions
from liftreport.scoring.score_columns import class_vectors
from liftreport.sources.local import LocalSource
from liftreport.sources.source import find_columns
from liftreport.sources.where.comparisons import Condition


def check_config(config: Config) -> None:
    """Raises every problem found, at once."""
    problems: list[Problem] = []
    with config.locating():
        plan = with_settled_classes(resolve(config))
        for check in (
            lambda: _check_columns(plan.reading),
            lambda: _check_current(plan),
            lambda: _check_look(config),
            lambda: check_messages(plan),
            lambda: plan.history and read_history(plan.history),
        ):
            try:
                check()
            except InputError as error:
                problems += error.problems
        if problems:
            raise InputError(list(dict.fromkeys(problems)))


def _check_columns(reading: Reading) -> None:
    wanted = reading.columns
    with open_source(reading) as source:
        class_vectors(reading, source, wanted)
        if not isinstance(source, LocalSource):
            find_columns(wanted, source.columns, source.name)
            return
        tested = Condition(reading.data.where, ()).asked if reading.data.where else []
        for part in source.parts:
            find_columns(wanted | {f"where {want.column}": want for want in tested}, part.columns, part.name)
        for models in with_predictions(reading):
            file, columns = open_predictions(reading, source, models)
            find_columns(columns, file.columns, file.name)
            class_vectors(reading, file, columns)


def _check_current(plan: Plan) -> None:
    if plan.current:
        # The lead model's scores may be in either file.
        lead = [replace(model, predictions=None) for model in plan.reading.models if model.index == 0]
        with blaming_current():
            _check_columns(plan.reading.for_models(lead).for_current(plan.current))


def _check_look(config: Config) -> None:
    Fonts(config.brand.font)
    if config.brand.logo:
        read_image(config.brand.logo, ("brand", "logo"))
    for template in templates_of(config):
        check_template(template)
