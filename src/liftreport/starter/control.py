"""A column that tells contacted rows from held-out ones. Only the user knows whether it was an experiment."""

from typing import NamedTuple

from liftreport.base.labels import NO, YES, fold, is_missing
from liftreport.evidence import names
from liftreport.evidence.sample import SampledColumn
from liftreport.starter.outcome import TREATMENT, Ask

HELD_OUT = ("holdout", "hold-out", "held out", "control", "control group")
MOST_GROUPS = 6


class ControlChoice(NamedTuple):
    column: SampledColumn
    contacted: list[str]
    holdout: list[str]
    others: list[str]
    """Values whose meaning is open."""
    is_certain: bool
    has_everyone: bool
    """Whether every row is contacted or held out, so that it may be an experiment."""
    aim: str | None = None
    """Given only for an experiment."""


def choose_control(columns: list[SampledColumn], ask: Ask) -> ControlChoice | None:
    """The list's own `contact` and `holdout` need no question."""
    found = sorted(filter(None, map(_as_control, columns)), key=lambda choice: not choice.is_certain)
    if not found:
        return None
    choice = _with_arms(found[0], columns)
    if not choice.is_certain:
        rows = f"the rows with {' or '.join(choice.holdout)} in {choice.column.name}"
        answer = ask(f"Were {rows} held out at random, and the others contacted?", ["yes", "no"])
        if answer != "yes":
            return None if answer else choice
        choice = choice._replace(is_certain=True)
    question = "Is this an experiment, in which models should be judged by what the contact causes?"
    if choice.has_everyone and ask(question, ["yes", "no"]) == "yes":
        return choice._replace(aim=ask("Should the contact bring more of the outcome, or fewer?", ["more", "fewer"]))
    return choice


def _with_arms(choice: ControlChoice, columns: list[SampledColumn]) -> ControlChoice:
    """A column that has values of its own for the held out, and several for the others, says who got which contact."""
    held = choice.column.holds(choice.holdout)
    for column in columns if choice.has_everyone else ():
        shares = {value: held[column.holds([value]) == 1].mean() for value in column.values}
        holdout, contacted = ([value for value, share in shares.items() if share == side] for side in (1, 0))
        is_complete = not column.texts.null_count and len(holdout) + len(contacted) == len(shares) <= MOST_GROUPS
        if is_complete and holdout and len(contacted) > len(choice.contacted):
            return choice._replace(column=column, contacted=contacted, holdout=holdout)
    return choice


def _as_control(column: SampledColumn) -> ControlChoice | None:
    values = {fold(value): value for value in column.values if not is_missing(value)}
    complete = len(values) == len(column.values) and not column.texts.null_count
    if {"contact", "holdout"} <= values.keys():
        others = [value for value in column.values if fold(value) not in ("contact", "holdout", "", "na", "null")]
        return ControlChoice(column, ["contact"], ["holdout"], others, True, complete and not others)
    if not 2 <= len(values) <= MOST_GROUPS or values.keys() & {"train", "training"}:
        return None
    held_out: tuple[str, ...] = HELD_OUT
    if names.has_word(column.name, TREATMENT) and len(values) == 2 and values.keys() <= {*YES, *NO}:
        held_out = NO if names.has_word(column.name, r"treat\w*|contacted") else YES
    holdout = [value for form, value in values.items() if form in held_out]
    contacted = [value for value in values.values() if value not in holdout]
    return ControlChoice(column, contacted, holdout, [], False, complete) if holdout and contacted else None
