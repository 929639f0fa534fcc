"""Work out how a campaign's holdout was drawn, and whether it can stand for those who were contacted."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from liftreport.base.errors import InputError, quoted
from liftreport.engines.rows import Rows, Score
from liftreport.plan.models import ModelPlan
from liftreport.plan.stages import Reading
from liftreport.prepare import unlisted
from liftreport.prepare.trial import ARMS, EVERY_ROW, HELD_OUT, OFF_LIST, Trial, sums_of
from liftreport.results.ranking import SegmentValue
from liftreport.stats.bands import band_cuts
from liftreport.stats.contrast import Sums
from liftreport.stats.ranking import Array, Cuts
from liftreport.stats.strata import (
    FEWEST_APART,
    STRATA,
    chance_of_even_shares,
    effective_counts,
    fewest_of_a_group,
    is_thin,
    merge_slices,
    plainly_differ,
)

UNEVEN, PLAINLY_UNEVEN = 0.01, 0.0001
"""The chances under which the held-out share is taken to vary: enough for strata, and enough to refuse a figure."""
MOST_SLICES = 400
KEY = ("data", "control")


class Campaigned(NamedTuple):
    """The rows of a month in which some were contacted."""

    rows_by: Callable[[Cuts], Rows]
    """A `Trial`'s rows, given the ends of its strata."""
    arms: list[str]
    listed_share: float
    """Of the rows, those that were contacted or held out."""
    reading: Reading
    segments: dict[str, list[SegmentValue]]

    @property
    def chosen_by(self) -> ModelPlan:
        return self.reading.chosen_by

    @property
    def holdout_from(self) -> str | None:
        control = self.reading.data.control
        return control.holdout_from if control else None


def design_of(month: Campaigned) -> Trial:
    """Stops if the ranking cannot be measured either."""
    plain, cuts, slices = _slices(month)
    sums = Sums(*slices[:, 0].transpose(0, 2, 1))  # a line for each slice, and a column for each group
    counts = effective_counts(sums.rows[:, :OFF_LIST], sums.squares[:, :OFF_LIST])
    if is_thin(counts.sum(axis=0, keepdims=True))[0]:
        return replace(plain, obstacle="few_held_out" if counts[:, 0].sum() < counts.sum() / 2 else "few_contacted")

    last_slices, strata = merge_slices(counts)
    trial = plain
    if chance_of_even_shares(counts) < UNEVEN or fewest_of_a_group(strata).min() < FEWEST_APART:
        ends = Cuts(np.r_[cuts.keys[last_slices[:-1]], np.inf], np.r_[cuts.fractions[last_slices[:-1]], 1.0])
        trial = _trial(month, ends)
        if len(month.arms) > 1 and chance_of_even_shares(counts[:, 1:]) < UNEVEN:
            trial = replace(trial, arms_are="by_score")

    sliced = replace(plain, ends=cuts, totals=slices.swapaxes(1, 3))
    another_chose = unlisted.are_common(sliced)
    in_doubt = another_chose or unlisted.would_shift_effect(sliced)
    if (another_chose and _share_plainly_varies(counts)) or (in_doubt and month.holdout_from == "everyone"):
        return _without_effect(month, plain, _not_by_this_score(month))
    tables = dict(_other_columns(month, trial))
    for name, table in tables.items():
        if _differs(trial, table, ARMS):
            return _without_effect(month, plain, _not_at_random(name))
    if not strata[:, HELD_OUT].all():
        raise _nobody_held_out(month, cuts, last_slices, strata)
    if in_doubt and not month.holdout_from and not _is_from_list(month, plain):
        raise _whom_from(month)
    if not trial.among_contacted(trial.totals).has_enough[0]:
        return replace(trial, obstacle="few_held_out")
    arms = range(1, len(month.arms) + 1)
    if len(arms) > 1 and any(_differs(trial, table, arm) for table in tables.values() for arm in arms):
        return replace(trial, arms_are="not_random")
    return trial


def _trial(month: Campaigned, ends: Cuts) -> Trial:
    score = _score(month.chosen_by)
    trial = Trial(month.rows_by(ends), month.arms, ends, np.zeros(0))
    return replace(trial, totals=trial.above(trial.ranked(score, EVERY_ROW), EVERY_ROW))


def _score(model: ModelPlan, steps: int = 0) -> Score:
    return Score(model.list_column, model.sign, tuple(Fraction(step, steps) for step in range(1, steps)))


def _cuts(rows: Rows, score: Score) -> Cuts:
    ranking = rows.rankings([score])[0]
    return ranking.cut(ranking.sizes(score.depths))


def _slices(month: Campaigned) -> tuple[Trial, Cuts, Array]:
    """The rows as one stratum; and the ends and the table of thin slices, about 20 of which hold the list.

    Slices end where the report's bins do, around any tie there, and around the scores that were contacted.
    """
    trial = _trial(month, EVERY_ROW)
    bins = month.reading.bins
    per_bin = min(math.ceil(STRATA / bins / month.listed_share), MOST_SLICES // bins)
    score = _score(month.chosen_by, bins * per_bin)
    cuts = _cuts(trial.rows, score)
    arms = range(1, len(month.arms) + 1)
    ranges = [ranking.key_range for (_, group), ranking in trial.ranked(score, EVERY_ROW).items() if group in arms]
    first, last = min(low for low, _ in ranges), max(high for _, high in ranges)
    before = {(key, 0.0) for key in (first, last, *cuts.keys[cuts.fractions < 1].tolist())}
    after = {(key, 1.0) for key in (last, np.inf, *cuts.keys.tolist())}
    bands = set(zip(*(each.tolist() for each in band_cuts(month.chosen_by.edges, month.chosen_by.sign)), strict=True))
    ends = Cuts(*np.array(sorted(before | after | bands)).T)
    return trial, ends, trial.between(trial.ranked(score, ends), ends)


def _share_plainly_varies(counts: Array) -> bool:
    return chance_of_even_shares(np.column_stack([counts[:, HELD_OUT], counts[:, 1:].sum(axis=1)])) < PLAINLY_UNEVEN


def _is_from_list(month: Campaigned, plain: Trial) -> bool:
    """Whether a score or a segment shows it. If none does, the list may follow a rule that no column shows."""
    deciles = [np.diff(_tenths(plain, model), prepend=0, append=plain.totals) for model in month.reading.models]
    segments = [plain.by_code(column, len(values)) for column, values in month.segments.items()]
    return any(unlisted.holdout_follows_list(plain, table) for table in deciles + segments)


def _unlike_all_others(month: Campaigned, plain: Trial) -> bool:
    """Whether the held out plainly are no random part of all rows."""
    others = slice(HELD_OUT + 1, None)
    return any(_differs(plain, table, others) for _, table in _other_columns(month, plain, every=True))


def _other_columns(month: Campaigned, trial: Trial, *, every: bool = False) -> Iterator[tuple[str, Array]]:
    """The name and the table of all else that is known of the rows: other models' deciles, and the segments."""
    for model in month.reading.models:
        if every or model is not month.chosen_by:
            yield f"the score of {quoted(model.name)}", _tenths(trial, model)
    for column, values in month.segments.items():
        yield f"column {quoted(values[0].column)}", trial.by_code(column, len(values))


def _tenths(trial: Trial, model: ModelPlan) -> Array:
    """The table of the model's top tenth, its top two tenths, and so on up to nine."""
    score = _score(model, 10)
    cuts = _cuts(trial.rows, score)
    return trial.above(trial.ranked(score, cuts), cuts)


def _differs(trial: Trial, table: Array, group: int | slice) -> bool:
    parts = sums_of(table, group), sums_of(table, HELD_OUT)
    return plainly_differ(parts, (trial.total(group), trial.total(HELD_OUT)))


def _without_effect(month: Campaigned, plain: Trial, error: InputError) -> Trial:
    """A holdout that was drawn from all rows still measures the ranking, whatever chose the list."""
    if _unlike_all_others(month, plain):
        raise error
    return replace(plain, obstacle="other_score")


def _not_by_this_score(month: Campaigned) -> InputError:
    return InputError(
        f"the list was not chosen by {quoted(month.chosen_by.name)}, and the held-out share varies, so nothing here "
        "shows who stands for the contacted. Add the score that chose the list to `models`, and name it in "
        "`chosen_by`. Leave out rows that could not be contacted with data.where.",
        (*KEY, "chosen_by"),
    )


def _whom_from(month: Campaigned) -> InputError:
    return InputError(
        f"{quoted(month.chosen_by.name)} alone did not choose the list, and the rows do not show whom the holdout was "
        "drawn from. Write `list` if only from rows that would have been contacted, as `targets` does, or else "
        "`everyone`. Better still, add the score that chose the list to `models`, and name it in `chosen_by`.",
        (*KEY, "holdout_from"),
    )


def _not_at_random(name: str) -> InputError:
    return InputError(
        f"the held-out rows were not drawn at random: they plainly differ from the contacted in {name}. "
        "If a model's score set the held-out share, name it in `chosen_by`. If each segment had its own share, "
        "report on one at a time with data.where. A column that says who got which contact is no segment: remove it.",
        (*KEY, "chosen_by"),
    )


def _nobody_held_out(month: Campaigned, cuts: Cuts, last_slices: Array, strata: Array) -> InputError:
    place = int(np.argmin(strata[:, 0]))
    score = cuts.keys[min(last_slices[place], len(cuts.keys) - 2)] * month.chosen_by.sign + 0.0
    return InputError(
        f"part of the list has no holdout: in a stretch that ends at the score {score:.6g} of "
        f"{quoted(month.chosen_by.name)}, about {strata[place, 1:].sum():,.0f} rows were contacted and none was held "
        "out. Nothing shows what those would have done without contact. Leave them out with data.where.",
        KEY,
    )
