"""What `init` proposes, as commented YAML."""

import json
import re
from collections.abc import Iterator
from typing import Literal

from liftreport.base.errors import listing, rows_in_words
from liftreport.base.labels import one_line
from liftreport.evidence import names
from liftreport.evidence.sample import SampledColumn
from liftreport.starter.amounts import AmountChoice
from liftreport.starter.classes import ClassChoice, means_nothing
from liftreport.starter.control import ControlChoice
from liftreport.starter.models import ModelEntry
from liftreport.starter.outcome import OutcomeChoice
from liftreport.starter.rows import Identity, is_date

SCHEMA_FILE = "liftreport.schema.json"
MARK = "TODO"
Subject = Literal["churn", "credit", "product", "amount"] | None


def _yaml(text: str) -> str:
    plain = re.fullmatch(r"[\w./][\w./ -]*(?<! )", text) and text != "null"
    return text if plain else json.dumps(text, ensure_ascii=False)


def _line(setting: str, comment: str) -> str:
    return f"{setting:<33}  # {one_line(comment)}"


def config_text(
    sections: list[str], segments: dict[str, str], profile: list[str], subject: Subject, edges: list[str]
) -> str:
    """The whole file, around the lines of its data, outcome and models. `edges` would make score bands."""
    by_score = "" if subject == "product" else f", or score {edges[len(edges) // 2]}"
    lines = [
        f"# yaml-language-server: $schema={SCHEMA_FILE}",
        "# Proposed by `liftreport init`. Check each line, then use `liftreport run` on this file.",
        f"title: {subject.capitalize() + ' model' if subject and subject != 'amount' else 'Model'} report",
        *sections,
        _line("segments:" if segments else "# segments: [region]", "columns to report by"),
        *(_line(f"  - {_yaml(name)}", why) for name, why in segments.items()),
        *_profile_lines(profile, segments),
        _line("# current: this-month.csv", "the rows to act on now, which need no outcome"),
        _line("top: 20%", f"the size of the list; or 5000 rows{by_score}"),
        _line(f"# bins: [{', '.join(edges)}]", "the upper ends of fixed score bands, in place of deciles"),
        *_wording_lines(subject),
    ]
    return "\n".join(lines) + "\n"


def _wording_lines(subject: Subject) -> Iterator[str]:
    if subject == "credit":
        yield _line("vocabulary: credit", "accounts, bads and bad rate; remove it to plan a campaign")
        return
    if subject == "amount":
        yield _line("words: {population: customers}", "the nouns that sentences use; `positives` names the amount")
        return
    if subject == "product":  # several classes, which take no campaign
        yield _line("words: {positives: buyers}", "the nouns that sentences use")
        return
    yield _line("words:", "the nouns that sentences use; or for lenders, `vocabulary: credit`")
    yield "  population: customers"
    yield f"  positives: {'churners' if subject == 'churn' else 'positives'}"
    yield _line("# campaign:", "adds cost and net return")
    yield "#   {kind: retention, contact_cost: 5, offer_cost: 40, value_each: 500, success_rate: 30%}"


def _profile_lines(profile: list[str], segments: dict[str, str]) -> Iterator[str]:
    """The segments are profiled anyway."""
    if set(profile) - set(segments):
        yield _line("profile:", "columns that describe who is on the list")
        yield from (f"  - {_yaml(name)}" for name in profile)


def data_lines(
    reading: dict[str, str],
    unique: Identity,
    split: tuple[SampledColumn, str] | None,
    control: ControlChoice | None,
    others: list[SampledColumn],
) -> Iterator[str]:
    yield "data:"
    yield from (f"  {name}: {_yaml(value)}" for name, value in reading.items())
    if unique.id:
        why = "stands once in each month" if unique.date else "differs in every row; no id may stand twice"
        yield _line(f"  id: {_yaml(unique.id.name)}", why)
    if unique.date:
        yield _line(f"  date: {_yaml(unique.date.name)}", "report on the last month, with a trend over all")
    if split:
        column, value = split
        setting = f"  split: {{column: {_yaml(column.name)}, evaluate: {_yaml(value)}}}"
        yield _line(setting, "leave the training rows out")
    if control:
        yield from _control_lines(control)
    for column in others:
        name = _yaml(column.name)
        if column.numbers is not None and names.has_word(column.name, "weights?"):
            yield _line(f"  # weight: {name}", "if it is a sampling weight")
        elif not unique.date and is_date(column):
            yield _line(f"  # date: {name}", "report on one month, with a trend over all")


def _control_lines(control: ControlChoice) -> Iterator[str]:
    off = "" if control.is_certain else "# "
    yield _line(f"  {off}control:", "contacted and held-out rows" if control.is_certain else "if assigned at random")
    yield f"  {off}  column: {_yaml(control.column.name)}"
    for setting, values in (("contacted", control.contacted), ("holdout", control.holdout)):
        yield f"  {off}  {setting}: [{', '.join(map(_yaml, values))}]"
    if control.others:
        advice = f"write those of {listing(map(_yaml, control.others))} that got no contact; add the rest to contacted"
        yield _line("    not_listed:", f"{MARK}: {advice}")
    if control.has_everyone:
        start = "    " if control.aim else "    # " if control.is_certain else "  #   # "
        yield _line(f"{start}experiment: true", "judge the models by what the contact causes")
        yield _line(f"{start}aim: {control.aim or 'more'}", "what the contact should bring: more positives, or fewer")


def _column_line(outcome: OutcomeChoice) -> str:
    if not outcome.rivals:
        return _line(f"  column: {_yaml(outcome.column.name)}", outcome.why)
    choices = listing(_yaml(column.name) for column in outcome.rivals)
    return _line("  column:", f"{MARK}: write the column with what really happened, if there is one: {choices}")


def outcome_lines(outcome: OutcomeChoice, rows: dict[str, int], positive: str | None) -> Iterator[str]:
    yield "outcome:"
    yield _column_line(outcome)
    if positive:
        yield _line(f"  positive: {_yaml(positive)}", "the value to find")
    elif outcome.rivals:
        yield _line("  positive:", f"{MARK}: write the value to find, unless it is 1, yes or true")
    else:
        choices = listing(f"{_yaml(value)} ({rows_in_words(count)})" for value, count in rows.items())
        yield _line("  positive:", f"{MARK}: write the value to find: {choices}")
    if len(rows) > 2:
        yield _line("  negative: rest", "or list them, to leave other values out")


def class_lines(choice: ClassChoice, values: list[str]) -> Iterator[str]:
    """The outcome and the models, for several classes. `values` are all that the outcome holds."""
    yield "outcome:"
    yield _column_line(choice.outcome)
    yield _line("  classes: all", "each against the rest; or list them")
    if nothing := [value for value in values if means_nothing(value)]:
        yield _line(f"  negative: [{', '.join(map(_yaml, nothing))}]", "those who chose none of the classes")
    yield _line("models:", "the first one leads the report")
    for number, model in enumerate(choice.models, 1):
        yield _line(
            f"  - name: Model {number}" if choice.models[1:] else "  - name: Model", "has a score for each class"
        )
        for setting, value in model.settings.items():
            if isinstance(value, str):
                yield f"    {setting}: {_yaml(value)}"
            else:
                yield f"    {setting}:"
                yield from (f"      {_yaml(name)}: {_yaml(entry)}" for name, entry in value.items())


def amount_lines(choice: AmountChoice) -> Iterator[str]:
    """The outcome and the models, for an amount."""
    yield "outcome:"
    yield _line(f"  column: {_yaml(choice.column.name)}", choice.why)
    yield _line("  kind: amount", "or `above: 0`, to find the rows that have any")
    if choice.exposure:
        start = "  " if choice.scores_are_rates else "  # "
        yield _line(f"{start}exposure: {_yaml(choice.exposure.name)}", "the scores are amounts per unit of it")
    yield _line("  # currency: USD", "prints the amounts as money")
    yield _line("models:", "the first one leads the report")
    for column in choice.models:
        yield _line(f"  - score: {_yaml(column.name)}", "is named as a prediction")
    if not choice.models:
        found = listing(_yaml(column.name) for column in choice.others)
        advice = f"no column is clearly a prediction. Write one of {found}" if found else "the file has no predictions"
        yield _line("  - score:", f"{MARK}: {advice}; or give `file: model.skops`")


def model_lines(models: list[ModelEntry], maybe_models: list[ModelEntry], positive: str | None) -> Iterator[str]:
    yield _line("models:", "the first one leads the report")
    for entry in models:
        yield _line(f"  - name: {_yaml(entry.name)}", entry.why)
        for setting, value in entry.settings.items():
            if isinstance(value, str):
                yield f"    {setting}: {_yaml(value)}"
            elif value is None:
                advice = f"write the one that stands for the positive outcome: {', '.join(entry.scoring.scores)}"
                yield _line(f"    {setting}:", f"{MARK}: {advice}")
            else:
                yield _line(f"    {setting}:", "outcome.positive picks one")
                yield from (f"      {_yaml(label)}: {_yaml(choice)}" for label, choice in value.items())
        end_known = entry.scoring.probability or (positive and entry.fit.direction)
        if entry.scoring.kind == "column" and not end_known:
            yield _line("    # likeliest: low", "if a low score means likely, as with credit scores")
    if models:
        for entry in maybe_models:
            if entry.scoring.declared and entry.scoring.kind == "column":
                yield _line(f"  # - score: {_yaml(entry.name)}", f"looks like an input; AUC {entry.fit.auc:.2f}")
        return
    choices = listing(f"{_yaml(entry.scoring.name)} (AUC {entry.fit.auc:.2f})" for entry in maybe_models)
    found = f"no column is clearly a score. Write one of {choices}" if choices else "the file has no scores. Add them"
    yield "  - name: My model"
    yield _line("    score:", f"{MARK}: {found}; or give `file: model.skops`, or `predictions` and `score`")
