"""Account for every row: measured, left out because it is incomplete, or set aside by the config."""

from collections import Counter
from collections.abc import Iterable
from datetime import date
from typing import Any

from liftreport.base.errors import InputError, Key, listing, quoted, tallied
from liftreport.base.labels import as_text, fold, is_missing
from liftreport.base.spellings import Spellings
from liftreport.plan.stages import Reading
from liftreport.prepare.census import Group
from liftreport.prepare.periods import choose_months, month_number
from liftreport.scoring.table import Table

NO_GROUP = ("none", "nil")


def tally(groups: Iterable[Group], of: str) -> Counter[Any]:
    counts = Counter[Any]()
    for group in groups:
        counts[getattr(group, of)] += group.rows
    return counts


def matching(stored: Iterable[Any], named: Iterable[str]) -> list[Any]:
    """The stored values that a config's values stand for."""
    spellings = Spellings(stored)
    found = {value for name in named for value in spellings.named(name, flags=True)}
    return [value for value in spellings.forms if value in found]


def no_such_value(named: Iterable[str], column: str, counts: Counter[Any], key: Key) -> InputError:
    found = listing(tallied(as_text(value), rows) for value, rows in counts.most_common())
    return InputError(f"no row has {listing(map(quoted, named))} in column {quoted(column)}, which holds {found}.", key)


class Scope:
    """What the stored values mean. Settled once on all rows, so that every edition agrees."""

    def __init__(self, reading: Reading, table: Table, groups: list[Group]) -> None:
        self.reading, self.table, self.groups = reading, table, groups
        kept = [group for group in groups if group.kept]
        if not groups:
            raise InputError(f"{table.source.name} has no rows.", ("data", "path"))
        if not kept:
            raise InputError(
                f"none of the {sum(g.rows for g in groups):,} rows meets the condition.", ("data", "where")
            )
        self.classes = reading.kind.classify(tally(kept, "outcome"), reading.outcome)
        self.evaluated: list[Any] = [None]
        self.training: list[Any] = []
        self.arms: dict[str, list[Any]] = {}
        """The stored values of each name under `contacted`."""
        self.contacted: list[Any] = []
        self.holdout: list[Any] = []
        self._read_split(tally(kept, "split"))
        self._read_control(tally(kept, "control"))
        days = {group.day for group in kept if group.day and group.split in self.evaluated}
        self.months: list[Any] = [None]
        self.pending: dict[int, date] = {}
        if reading.data.date:
            self.months, self.pending = choose_months(days, reading, table.source.written)

    def _read_split(self, counts: Counter[Any]) -> None:
        if not (split := self.reading.data.split):
            return
        self.evaluated = matching(counts, split.evaluate)
        others = [value for value in counts if value not in self.evaluated and not is_missing(value)]
        training = [value for value in matching(counts, split.train or ["train", "training"]) if value in others]
        self.training = training or ([] if split.train else others)
        for name, named, found in (("evaluate", split.evaluate, self.evaluated), ("train", split.train, self.training)):
            if named and not found:
                raise no_such_value(named, split.column, counts, ("data", "split", name))
        Spellings(counts).check_named(self.evaluated + training, split.column, ("data", "split"))

    def _read_control(self, counts: Counter[Any]) -> None:
        if not (control := self.reading.data.control):
            return
        key = ("data", "control")
        self.arms = {name: found for name in control.contacted if (found := matching(counts, [name]))}
        self.contacted, self.holdout = matching(counts, control.contacted), matching(counts, control.holdout)
        named = self.contacted + self.holdout + matching(counts, control.not_listed or ())
        # "None" may well be the group that got no mail.
        unknown = [each for each in counts if each not in named and (not is_missing(each) or fold(each) in NO_GROUP)]
        if not (self.contacted or self.holdout or unknown):  # before the first campaign
            return
        for name, found in (("contacted", self.contacted), ("holdout", self.holdout)):
            if not found:
                raise no_such_value(getattr(control, name), control.column, counts, (*key, name))
        Spellings(counts).check_named(named, control.column, key)
        if unknown:
            values = listing(tallied(as_text(each), n) for each, n in counts.most_common() if each in unknown)
            raise InputError(
                f"column {quoted(control.column)} also holds {values}. Add each value to `contacted` if those rows "
                "got any contact, to `holdout` if they were held out at random, or else to `not_listed`.",
                key,
            )

    def values(self, *classes: str) -> list[Any]:
        return [value for value, kind in self.classes.items() if kind in classes]

    def positive_names(self) -> list[str]:
        if self.reading.kind.label is not None:  # the outcome is a number
            return []
        names = {fold(value): as_text(value) for value in sorted(self.values("positive"), key=as_text, reverse=True)}
        return self.reading.outcome.positive or sorted(names.values())[-1:]

    def fate(self, group: Group, month: int | None) -> tuple[str, str]:
        """("used", ""), or "left_out" or "set_aside" with the reason, for a report on `month`."""
        if not group.kept:
            return "set_aside", "where"
        if month is not None and group.day and month_number(group.day) != month:
            return "set_aside", "period"
        if group.split not in self.evaluated:
            return "set_aside", "split"
        if reason := self.gap(group):
            return "set_aside" if reason == "zero weight" else "left_out", reason
        if month is not None and not group.day:
            return "left_out", "blank date"
        return ("set_aside", "contacted") if group.control in self.contacted else ("used", "")

    def by_month(self, groups: list[Group]) -> dict[Any, list[Group]]:
        """Undated rows go with the month reported on."""
        months: dict[Any, list[Group]] = {number: [] for number in self.months}
        for group in groups:
            months.get(month_number(group.day) if group.day else self.months[-1], []).append(group)
        return months

    def used(self, groups: list[Group], month: int | None) -> list[Group]:
        return [group for group in groups if self.fate(group, month)[0] == "used"]

    def contacted_among(self, groups: list[Group], month: int | None) -> list[Group]:
        return [group for group in groups if self.fate(group, month)[1] == "contacted"]

    def gap(self, group: Group) -> str:
        """Why the rows cannot be used, if they cannot."""
        if (kind := self.classes[group.outcome]) in ("blank", "other"):
            return f"{kind} outcome"
        if not (fault := group.fault):
            return ""
        for model in self.reading.models:
            if fault.column == model.column:
                return f"blank score: {model.name}"
            if fault.column == model.times_column:
                return f"blank times: {model.times}"
        return f"{fault.kind} {fault.column}"

    def problem(self, groups: list[Group], month: int | None) -> InputError | None:
        """Why these rows cannot give a fair report on the month, if they cannot."""
        fates = [(group, *self.fate(group, month)) for group in groups]
        fates = [(group, fate, why) for group, fate, why in fates if fate != "set_aside" or why == "contacted"]
        limit = self.reading.data.max_left_out
        for kind in ("", "positive", "negative"):
            some = [item for item in fates if not kind or self.classes[item[0].outcome] == kind]
            reasons = Counter[str]()
            for group, fate, why in some:
                if fate == "left_out":
                    reasons[why] += group.rows
            total, out = sum(group.rows for group, _, _ in some), reasons.total()
            if out > limit * total:
                return self._too_many(out, total, kind, reasons)
        used = [group for group, fate, _ in fates if fate == "used"]
        if any(why == "contacted" for *_, why in fates) and not any(group.control in self.holdout for group in used):
            return InputError(
                "rows were contacted but none was held out, so the ranking cannot be measured.", ("data", "control")
            )
        if self.contacted_among(groups, month) and all(self.classes[group.outcome] == "negative" for group in used):
            what = "has an amount" if self.reading.kind.is_summed else "is a positive"
            return InputError(
                f"nobody who was not contacted {what}, so too few respond unasked to rank or to plan by. To "
                "measure the ranking among the contacted, remove this setting and choose their rows with data.where.",
                ("data", "control"),
            )
        return self._nothing_to_rank(used)

    def _nothing_to_rank(self, used: list[Group]) -> InputError | None:
        sides, outcome = {self.classes[group.outcome] for group in used}, self.reading.outcome
        if used and self.reading.kind.is_summed:
            return None if "positive" in sides else InputError("every amount to measure is 0.", ("outcome",))
        if len(sides) == 1 and outcome.above is not None:
            text = f"{'every' if 'positive' in sides else 'no'} row to measure is above {outcome.above:.15g}."
            return InputError(f"{text} A report needs both positives and negatives.", ("outcome", "above"))
        if len(sides) < 2:
            found = listing(tallied(as_text(value), n) for value, n in tally(used, "outcome").items())
            text = f"the rows to measure have only one outcome: {found}." if used else "no rows are left to measure."
            return InputError(f"{text} A report needs both positives and negatives.", ("outcome",))
        return None

    def _too_many(self, out: int, total: int, kind: str, reasons: Counter[str]) -> InputError:
        hints = list(self.table.hints.values())
        if "blank outcome" in reasons and self.reading.data.date:
            hints.append("If these outcomes are not known yet, set outcome.window.")
        if "blank outcome" in reasons and self.reading.kind.read_as == "number":
            hints.append("If a blank means that there was none, write 0 there.")
        hints.append("Mend the data, exclude the rows with data.where, or raise data.max_left_out.")
        rows, limit = f"{kind} rows".strip(), float(self.reading.data.max_left_out * 100)
        why = listing(f"{reason} ({count:,})" for reason, count in reasons.most_common())
        text = f"{out:,} of {total:,} {rows} ({out / total:.1%}) would be left out, over the {limit:g}% limit: {why}."
        return InputError(" ".join([text, *hints]), ("data", "max_left_out"))
