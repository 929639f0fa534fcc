"""Rows that were not on the list, though their scores are those of contacted rows.

A holdout that was drawn from everyone has such rows too, and nothing marks them. It then stands for more than the
contacted. Each `Trial` here has a stratum for every thin slice of the score that is said to have chosen the list.
"""

import math

import numpy as np

from liftreport.prepare.trial import ARMS, HELD_OUT, OFF_LIST, Trial, sums_of
from liftreport.stats.contrast import TINY, Contrast
from liftreport.stats.ranking import Array

COMMON = 0.15
"""From this share, they are more than a few opt-outs: something else chose the list."""
FEWEST_ABOVE_TIE = 10
"""The contacted rows that it takes to show that the list follows the score, down to a tie at its end."""
CLEAR_Z, HARMLESS_SHIFT = 3.0, 0.4
"""In standard errors: a gap in outcomes that is no chance, and a shift of the effect that its range can bear."""
HARDLY = 1 / 3
"""The list hardly reaches a part in which it has under this much of its usual share."""
PLAIN_ODDS = 10_000


def are_common(sliced: Trial) -> bool:
    """Counted over the whole list, among the rows that share a slice with each contacted row.

    A slice of a small file holds only a row or two, so the contacted row itself does not count.
    """
    contacted, off_list = sliced.total(ARMS), sliced.total(OFF_LIST).rows
    itself = contacted.squares / np.maximum(contacted.rows, TINY)
    others = contacted.rows - itself + off_list
    counted = np.where(others > 1e-6 * itself, contacted.rows, 0.0)
    unlisted = counted * off_list / np.maximum(others, 1e-6 * itself + TINY)

    above = slice(np.flatnonzero(contacted.rows)[-1])
    has_enough = contacted.rows[above].sum() ** 2 > (FEWEST_ABOVE_TIE - 0.5) * contacted.squares[above].sum()
    if has_enough and unlisted[above].sum() < COMMON / 2 * counted[above].sum():
        return False  # a list of the top N, which may end inside a tie
    return bool(unlisted.sum() > COMMON * counted.sum())


def would_shift_effect(sliced: Trial) -> bool:
    """Whether their outcomes differ enough to matter, few as they are, if the holdout has such rows too."""
    contacted, off_list = sliced.total(ARMS).rows, sliced.total(OFF_LIST).rows
    unlisted = contacted * (off_list / np.maximum(off_list + contacted, TINY))
    compared = unlisted * (sliced.total(HELD_OUT).rows > 0)
    gap = Contrast(*(sliced.mean_for(compared, group) for group in (OFF_LIST, HELD_OUT)))
    if not gap.has_enough[0] or abs(gap.values[0]) <= CLEAR_Z * math.sqrt(gap.variance[0]):
        return False
    shift = abs(gap.values[0]) * unlisted.sum() / (contacted - unlisted).sum()
    return bool(shift > HARMLESS_SHIFT * math.sqrt(sliced.among_contacted(sliced.totals).variance[0]))


def holdout_follows_list(plain: Trial, table: Array) -> bool:
    """Whether the holdout plainly keeps out of those parts of the rows that the list hardly reaches.

    The table's parts are a score's deciles or a column's values. It is not enough that the held out are unlike all
    rows, since a holdout from everyone may have a larger share in some parts.
    """
    parts = np.array([sums_of(table, group).rows[0] for group in (HELD_OUT, ARMS, OFF_LIST)])
    _, contacted, off_list = parts
    listed_share = contacted.sum() / (contacted + off_list).sum()
    unreached = contacted < HARDLY * listed_share * (contacted + off_list)
    held, contacted, off_list = parts @ np.column_stack([unreached, ~unreached])

    one_row = plain.total(ARMS).squares.sum() / contacted.sum()
    shares = (contacted + listed_share * one_row) / (contacted + off_list + one_row)  # never quite 0
    held_rows = held * held.sum() / plain.total(HELD_OUT).squares.sum()
    log_odds = held_rows @ np.log(shares / listed_share)  # of a holdout from the list, against one from everyone
    return bool(log_odds > math.log(PLAIN_ODDS))
