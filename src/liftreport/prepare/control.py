"""What a control group does to a frame: each row's group and stratum, and who stands for the contacted."""

from collections.abc import Mapping
from typing import NamedTuple

import narwhals as nw

from liftreport.prepare.census import Group
from liftreport.prepare.scope import Scope
from liftreport.prepare.trial import HELD_OUT, OFF_LIST, Trial
from liftreport.sources.frames import among, first_true, month_of
from liftreport.sources.source import Frame
from liftreport.stats.ranking import Cuts


def listed_share(scope: Scope, groups: list[Group], month: int | None) -> float:
    """The share of the rows that were contacted or held out; 0 if none was contacted."""
    contacted, used = scope.contacted_among(groups, month), scope.used(groups, month)
    listed = contacted + [group for group in used if group.control in scope.holdout]
    return sum(each.weight for each in listed) / sum(each.weight for each in contacted + used) if contacted else 0.0


def cell_code(scope: Scope, key: nw.Expr, ends: Cuts) -> nw.Expr:
    """The code that a `Trial` has for each row's stratum and group."""
    named, tests = [scope.holdout, *scope.arms.values()], _stratum_tests(key, ends)
    group = first_true(((among(nw.col("control"), values), code) for code, values in enumerate(named)), len(named))
    if not tests:
        return group.cast(nw.Int8)
    stratum = first_true(((test, place) for place, test in enumerate(tests)), len(tests))
    return (stratum * (len(named) + 1) + group).cast(nw.Int16)


def _stratum_tests(key: nw.Expr, ends: Cuts) -> list[nw.Expr]:
    """A row is in the first stratum whose test it meets, or else in the last. No stratum divides a tie."""
    pairs = zip(ends.keys[:-1].tolist(), ends.fractions[:-1].tolist(), strict=True)
    return [key <= end if takes_tie else key < end for end, takes_tie in pairs]


class StandIns(NamedTuple):
    """A ranking is measured on the rows that were not contacted. The held out stand for the contacted too."""

    scope: Scope
    trials: Mapping[int | None, Trial]
    """For each month that had a campaign."""
    key: nw.Expr
    """Of the score that chose the list."""

    def rows(self, frame: Frame) -> Frame:
        """Where another score chose the list, only the held-out rows are like all others."""
        control = nw.col("control")
        if self.scope.contacted:
            frame = frame.filter(control.is_null() | ~among(control, self.scope.contacted))
        for month, trial in self.trials.items():
            if trial.obstacle == "other_score":
                frame = frame.filter(self._held_out if month is None else self._held_out | (month_of("day") != month))
        return frame

    def factor(self) -> nw.Expr | None:
        """What each row's weight is multiplied by. None if there was no campaign."""
        cases = []
        for month, trial in self.trials.items():
            held_out = self._held_out if month is None else self._held_out & (month_of("day") == month)
            groups = slice(None) if trial.obstacle == "other_score" else slice(HELD_OUT, OFF_LIST)
            *earlier, last = trial.standing_for(HELD_OUT, groups)[:, 0].tolist()
            tests = [held_out & test for test in _stratum_tests(self.key, trial.ends)]
            cases += [*zip(tests, earlier, strict=True), (held_out, last)]
        return first_true(cases, 1.0).cast(nw.Float64) if cases else None

    @property
    def _held_out(self) -> nw.Expr:
        return among(nw.col("control"), self.scope.holdout)
