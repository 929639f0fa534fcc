"""The contact list: this month's rows, ranked, less the opt-outs, with a random holdout."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from pathlib import Path
from typing import Any

import narwhals as nw
from pydantic import TypeAdapter, ValidationError

from liftreport.base.errors import InputError, quoted, rows_in_words, suggest
from liftreport.base.labels import fold_name
from liftreport.base.location import Location
from liftreport.base.top import Top
from liftreport.config import Config
from liftreport.config.inputs import Data
from liftreport.config.types import Share, TopSize
from liftreport.output.overwrite import inputs_of, protect_inputs
from liftreport.plan.classes import plan_class
from liftreport.plan.columns import Role, Want
from liftreport.plan.models import ModelPlan
from liftreport.plan.resolve import resolve
from liftreport.plan.stages import Reading
from liftreport.prepare.census import product_error, product_faults
from liftreport.scoring.classes import settle_classes, with_settled_classes
from liftreport.scoring.load import load_table
from liftreport.scoring.table import PLACE, Table, own_headers
from liftreport.sources.connection import connect
from liftreport.sources.frames import count_rows, fetch
from liftreport.sources.ids import check_ids
from liftreport.sources.local import LocalSource
from liftreport.sources.source import Frame
from liftreport.targets.bins import bin_sql, score_depth
from liftreport.targets.classes import named_class, with_best_offer, with_list_score
from liftreport.targets.exclude import without_opt_outs
from liftreport.targets.power import describe_power
from liftreport.targets.scores import check_scores
from liftreport.targets.select import hold_out, top_rows
from liftreport.targets.size import list_size
from liftreport.targets.write import write_list


def write_targets(
    config: Config,
    data: Location | None,
    to: Path,
    model: str | None,
    top: str | None,
    exclude: Sequence[Path],
    holdout: str | None,
    seed: str,
    reasons: int | None = None,
    force: bool = False,
    class_: str | None = None,
) -> str:
    """Write the list, and return an account of it."""
    names = [each.name for each in config.models]
    if model and model not in names:
        raise InputError(f"--model: no model {quoted(model)}. {suggest(model, names)}")
    held_share, asked_size = _option("--holdout", Share, holdout), _option("--top", TopSize, top)
    if to.suffix.lower() not in (".csv", ".xlsx", ".parquet"):
        raise InputError(f"--to: end {to.name} in .csv, .xlsx or .parquet.")
    configured = config.models[names.index(model) if model else 0]
    if reasons and not (configured.file or configured.mlflow):
        raise InputError(
            f"--reasons: {quoted(configured.name)} is a column of scores, which has no reasons. They come from the "
            "model itself: name its saved file in `file`, or its URI in `mlflow`."
        )
    reason_columns = [f"reason_{number + 1}" for number in range(reasons or 0)]
    rows_of, path = _this_months_rows(config, data)
    inputs = [path] if isinstance(path, Path) else []
    protect_inputs([to], [*inputs, *exclude, *inputs_of(config)], "Name another file with --to.")
    with config.locating(), connect() as db:
        if not config.data.id:
            raise InputError("a list needs the column that identifies a row.", ("data", "id"))
        plan = resolve(config)
        plan = replace(plan, measuring=replace(plan.measuring, top=asked_size or config.top))
        source = LocalSource.of_path(db, rows_of, path, [config.data.id, *(s.column for s in config.segments)])
        plan = with_settled_classes(plan) if config.outcome.all_classes else settle_classes(plan, source)
        class_ = named_class(class_, plan.reading.outcome.classes, reasons=bool(reasons))
        scores = [each for each in plan.reading.models if each.name == configured.name]  # one, or one for each class
        if asked_size and asked_size.score is not None:
            scores = [replace(each, cutoffs=(asked_size.score,)) for each in scores]
        table, headers = _read(plan.reading, rows_of, source, scores, reason_columns)
        offers = scores if config.outcome.classes else []
        table, chosen = with_list_score(table, offers, class_) if offers else (table, scores[0])
        rows, account = _scored_rows(table, chosen, config.data.max_left_out, offers)
        check_scores(plan, chosen, table, force=force)
        for opt_outs in exclude:
            rows, excluded = without_opt_outs(source, rows, opt_outs)
            account.append(excluded)
        if not (count := count_rows(rows)):
            raise InputError(f"no row of {source.name} is left for the list.")
        if (score := plan.measuring.top.score) is not None:
            setter, scored = chosen, rows
            if chosen.index and not asked_size:  # the config's score is the lead model's, and sets one depth for all
                setter = plan.reading.models[0]
                lead_table = _read(plan.reading, rows_of, source, [setter], [])[0]
                scored = _scored_rows(lead_table, setter, config.data.max_left_out)[0].join(rows, "id", "semi")
            depth = score_depth(scored, setter, score, source.name)
            plan = replace(plan, measuring=replace(plan.measuring, top=Top(depth)))
        size = list_size(plan, chosen.index, count, held_share or Fraction(0))
        ties = f"{seed}/{class_}" if class_ else seed  # so that the classes' lists do not all take the same tied rows
        listed = top_rows(source, rows, chosen.sign, size, bin_sql(rows, chosen, count, config.groups), ties)
        if offers:
            listed = with_best_offer(listed, offers, seed)
        held, last = 0, fetch(listed.filter(nw.col("rank") == size))[0]["score"]
        if held_share:
            if not 0 < (held := round(held_share * size)) < size:
                raise InputError(f"--holdout: {holdout} of a list of {size:,} would leave one group empty.")
            listed, headers["group"] = hold_out(source, listed, held, seed, config.data.control), "group"
            account.append(f"{held:,} of the list held out")
            if class_ or not offers:  # no one rate stands for a list of several offers
                own = plan_class(plan, class_) if class_ else plan
                account.append(describe_power(own, chosen.index, size, count, held))
        if reasons:
            from liftreport.targets.reasons import with_reasons  # pandas is slow to import

            listed = with_reasons(source, table, chosen, listed, reason_columns, plan.reading.traits)
            headers |= {name: name for name in reason_columns}
        write_list(listed, headers, to)
    by = f"{chosen.name} for {class_ or 'their best offer'}" if offers else chosen.name
    wrote = f"wrote {to}: the top {size:,} of {rows_in_words(count)} by {by}, to a score of {last:.10g}"
    return "; ".join([wrote, *account])


def _this_months_rows(config: Config, given: Location | None) -> tuple[Data, Location]:
    """How to read them, and from where."""
    if given:
        return config.data, given
    if not config.current:
        raise InputError("give this month's rows with --data, or name them in the config's `current`.")
    data = config.current.as_data(config.data)
    if data.url or not data.path:
        raise InputError("a list is made from a file, and `current` is in a database. Export it, and give --data.")
    return data, data.path


def _option(name: str, kind: Any, text: str | None) -> Any:
    try:
        return None if text is None else TypeAdapter(kind).validate_python(text)
    except ValidationError as error:
        raise InputError(f"{name}: {error.errors()[0]['ctx']['error']}") from None


def _read(
    reading: Reading, data: Data, source: LocalSource, scores: list[ModelPlan], reasons: list[str]
) -> tuple[Table, dict[str, str]]:
    """The table, and the list's header for each of our columns. `reasons` are the headers that will follow."""
    reading = reading.for_models(scores).without_profile().for_current(data, source.columns)
    reading = reading.without(Role.ONLY, Role.WEIGHT, Role.COUNT, Role.DAY)
    wanted = dict(reading.columns)
    for index, segment in enumerate(reading.segments):
        wanted[Role.SEGMENT.of(index)] = Want(segment.column, "label", ("segments", index), Role.SEGMENT, index)
    own = own_headers(source, dict(sorted(wanted.items(), key=lambda item: item[1].index)))
    headers = {"id": own["id"], "rank": "rank", "bin": "bin", "score": "score"}
    if scores[0].times:
        headers["probability"] = "probability"
    if scores[0].class_:
        headers["best_offer"] = "best_offer"
    reserved = {*map(fold_name, [*headers, *reasons]), "group"} - {"id"}
    for alias, name in own.items():
        if (role := wanted[alias].role) in (Role.ID, Role.SEGMENT):
            taken = fold_name(name) in reserved
            headers[alias] = f"{name} ({role})" if taken else name
    return load_table(replace(reading, columns=wanted), source), headers


def _scored_rows(
    table: Table, model: ModelPlan, max_left_out: Fraction, offers: Sequence[ModelPlan] = ()
) -> tuple[Frame, list[str]]:
    """Rows with an id and a score, each id once. They keep the scores of the `offers` too."""
    rows, score = table.kept, nw.col(alias := model.column)
    for column in (alias, model.times_column):
        if column in table.wanted and fetch(rows.filter(~nw.col(column).is_finite()).head(1)):
            raise table.unreadable(column)
    shown = {"score": score}
    if model.times:
        for fault, test in product_faults(model).items():
            for row in fetch(rows.filter(test).select(fault.column).head(1)):
                raise product_error(model, fault, row[fault.column])
        shown = {"score": score * nw.col(model.times_column), "probability": score}
    score = shown["score"]
    counts = fetch(rows.select(rows=nw.len(), ids=nw.col("id").count(), scores=score.count()))[0]
    if blank := counts["rows"] - counts["ids"]:
        raise InputError(f"{table.source.name} has {rows_in_words(blank)} without an id.", ("data", "id"))
    check_ids(rows, table.wanted["id"], table.source.name)
    unscored = counts["rows"] - counts["scores"]
    if unscored > max_left_out * counts["rows"]:
        text = f"{unscored:,} of {counts['rows']:,} rows of {table.source.name} have no score, which is over the limit."
        raise InputError(" ".join([text, *table.hints.values()]), ("data", "max_left_out"))
    account = [f"{unscored:,} left out for a blank score"] if unscored else []
    if table.where:
        account.append(f"{count_rows(table.frame) - counts['rows']:,} outside data.where")
    if alias not in table.wanted and (predictions := model.predictions):
        account.append(f"scores from {predictions.name}")
    segments = [name for name, want in table.wanted.items() if want.role is Role.SEGMENT]
    more = [each.column for each in offers] + ([PLACE] if model.saved else [])
    return rows.filter(~score.is_null()).select(nw.col("id").cast(nw.String), *segments, *more, **shown), account
