"""Which column plays which part. What the file leaves open is asked, or left for the user to fill in."""

import numpy as np

from liftreport.base.errors import InputError, quoted, suggest
from liftreport.base.labels import NO, YES, fold, fold_flag
from liftreport.evidence import names
from liftreport.evidence.sample import SampledColumn, columns_of, sample_rows, tally
from liftreport.plan.columns import Want
from liftreport.prepare.bands import roundest
from liftreport.sources.local import LocalSource
from liftreport.starter import text
from liftreport.starter.amounts import AmountChoice, choose_amount
from liftreport.starter.classes import ClassChoice, choose_classes
from liftreport.starter.control import choose_control
from liftreport.starter.models import ModelEntry, choose_models, uplift_first
from liftreport.starter.outcome import Ask, OutcomeChoice, choose_outcome, evident_positive, named_outcome
from liftreport.starter.profile import choose_profile, is_personal
from liftreport.starter.rows import Identity, could_be_id, identity
from liftreport.starter.scorings import find_scorings, scorings_of
from liftreport.starter.segments import choose_segments
from liftreport.stats.ranking import Array

BAD = r"bads?|default(s|ed)?|delinquent|delinquency|chargeoff|writeoff"
MOST_CHOICES = 8


def propose(source: LocalSource, data: dict[str, str], outcome_name: str | None, positive: str | None, ask: Ask) -> str:
    """The config's text. `data` holds the settings that reading needed; the outcome and positive are the user's."""
    sample, headers = sample_rows(source, {}, None)
    sampled = sample.collect().to_arrow()
    if not sampled.num_rows:
        raise InputError(f"{source.name} has no rows.")
    columns = columns_of(sampled, headers, source.data)
    ids = [column for column in columns if could_be_id(column)]
    split = next(filter(None, map(_split, columns)), None)
    if split:  # a model fits its training rows too well to be judged by them
        split_column, held_back = split
        columns = columns_of(sampled.filter(split_column.holds([held_back]) == 1), headers, source.data)
    rest = [column for column in columns if column.name not in {each.name for each in ids}]
    unique = identity(source, ids, rest)
    rest = [column for column in rest if column not in unique]
    scorings = find_scorings(rest)
    if not positive and (several := choose_classes(rest, scorings, outcome_name, ask)):
        rows = _count_in_full(source, several.outcome.column)
        return _with_classes(several, list(rows), rest, list(text.data_lines(data, unique, split, None, rest)))
    if not positive and (amount := choose_amount(columns if outcome_name else rest, scorings, outcome_name)):
        return _with_amount(amount, data, unique, split, rest, ask)
    outcome = named_outcome(columns, scorings, outcome_name) if outcome_name else choose_outcome(rest, scorings, ask)
    rows = _count_in_full(source, outcome.column)
    positive = _choose_positive(outcome, list(rows), positive, ask)

    control = choose_control([column for column in rest if column is not outcome.column], ask)
    models, maybe = choose_models(scorings_of(outcome.column, scorings, rest), outcome.column, positive, rest)
    if control and control.aim:
        models = uplift_first(models, rest, outcome.column)
    maybe = maybe[:MOST_CHOICES]
    if not models and maybe:
        answer = ask("Which column holds the model's scores?", [*(entry.name for entry in maybe), "(none)"])
        models = [entry for entry in maybe if entry.name == answer]
        maybe = [] if answer else maybe

    taken = [outcome.column, *outcome.rivals, control and control.column]
    taken += [column for entry in models for column in (*entry.scoring.columns, entry.scoring.predicted)]
    rest = [column for column in rest if column not in taken]
    truth = outcome.column.holds([positive or list(rows)[-1]])
    traits, scores = [column for column in rest if not is_personal(column)], models[0].scores if models else None
    segments, profile = choose_segments(traits, truth, scores), choose_profile(traits, truth, scores)
    sections = [
        *text.data_lines(data, unique, split, control, rest),
        *text.outcome_lines(outcome, rows, positive),
        *text.model_lines(models, maybe, positive),
    ]
    subject = None if outcome.rivals else _subject(outcome.column.name, positive or "", is_campaign=bool(control))
    return text.config_text(sections, segments, profile, subject, _band_edges(models[0] if models else None))


def _subject(column: str, positive: str, *, is_campaign: bool) -> text.Subject:
    """What the outcome is about, if its name or its positive value says so."""
    is_flag = fold(positive) in YES
    if is_flag and names.has_word(column, r"churn\w*"):
        return "churn"
    said = column if is_flag else positive
    is_bad = (names.has_word(said, BAD) or names.words(said) >= {"charged", "off"}) and not names.has_word(
        said, "not?|non|good"
    )
    return "credit" if is_bad and not is_campaign else None


def _band_edges(lead: ModelEntry | None) -> list[str]:
    if lead and lead.scoring.kind == "column":  # as they are written, where `lead.scores` may be negated
        return _edges_of(lead.scoring.scores[lead.scoring.name])
    return _edges_of(lead.scores if lead else None)


def _edges_of(scores: Array | None) -> list[str]:
    """Round scores near the quartiles."""
    known = np.zeros(0) if scores is None else scores[np.isfinite(scores)]
    around = (
        np.quantile(known, [[0.15, 0.35, 0.25], [0.4, 0.6, 0.5], [0.65, 0.85, 0.75]]) if len(known) else np.zeros(0)
    )
    edges = sorted({roundest(*each) for each in around.tolist() if each[0] < each[1]})
    return [f"{edge:.15g}" for edge in edges or (0.1, 0.2, 0.5)]


def _with_classes(choice: ClassChoice, values: list[str], columns: list[SampledColumn], data_lines: list[str]) -> str:
    """The segments are those that tell most about the commonest class."""
    outcome, (name, scores) = choice.outcome, next(iter(choice.models[0].scores.items()))
    taken = [outcome.column, *outcome.rivals, *(column for model in choice.models for column in model.columns)]
    traits = [column for column in columns if column not in taken and not is_personal(column)]
    traits = [column for column in traits if not names.is_score(column.name)]
    segments = choose_segments(traits, outcome.column.holds([name]), scores)
    return text.config_text([*data_lines, *text.class_lines(choice, values)], segments, [], "product", _edges_of(None))


def _with_amount(
    choice: AmountChoice,
    data: dict[str, str],
    unique: Identity,
    split: tuple[SampledColumn, str] | None,
    columns: list[SampledColumn],
    ask: Ask,
) -> str:
    """The segments are those that tell most about who has a large amount."""
    taken = [choice.column, choice.exposure, *choice.models]
    rest = [column for column in columns if column not in taken]
    control = None if choice.exposure else choose_control(rest, ask)
    traits = [column for column in rest if not is_personal(column) and column is not (control and control.column)]
    scores = choice.models[0].numbers if choice.models else None
    lines = [*text.data_lines(data, unique, split, control, rest), *text.amount_lines(choice)]
    return text.config_text(lines, choose_segments(traits, choice.is_large, scores), [], "amount", _edges_of(scores))


def _count_in_full(source: LocalSource, outcome: SampledColumn) -> dict[str, int]:
    """The rows of each outcome."""
    rows = source.read({"outcome": Want(outcome.name, "text")}).to_native()
    counts = tally(rows.aggregate("outcome, count(*)").fetchall())
    if len(counts) < 2 or not outcome.categories[0]:
        held = f"holds only {quoted(next(iter(counts)))}" if len(counts) == 1 else "is blank in all or nearly all rows"
        raise InputError(f"column {quoted(outcome.name)} {held}. A report needs both positives and negatives.")
    return counts


def _choose_positive(outcome: OutcomeChoice, values: list[str], given: str | None, ask: Ask) -> str | None:
    name = outcome.column.name
    if given:
        known = [*values, *(value for rival in outcome.rivals for value in rival.values)]
        if fold_flag(given) not in map(fold_flag, known):
            raise InputError(f"--positive: no {quoted(given)} in {quoted(name)}. {suggest(given, values)}")
        return given
    if not all(evident_positive(rival.values) for rival in outcome.rivals):
        return None
    return evident_positive(values) or ask(f"Which value of {name} should the model find?", values)


def _split(column: SampledColumn) -> tuple[SampledColumn, str] | None:
    """If the column tells training rows from held-back ones: the column, and the value of the latter."""
    forms = {fold(value): value for value in column.values}
    name = names.words(column.name) - {"is", "set"}
    if forms.keys() & {"train", "training"}:
        held_back: tuple[str, ...] = ("test", "testing", "validation", "valid", "val", "holdout")
    elif len(forms) == 2 and evident_positive(column.values) and name in ({"train"}, {"training"}, {"test"}):
        held_back = YES if "test" in name else NO
    else:
        return None
    return next(((column, forms[form]) for form in held_back if form in forms), None)
