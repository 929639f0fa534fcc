"""Whether a model's list is worth using. The badge and the headline follow from this."""

import math
from enum import Enum

from liftreport.notes.bins import solid
from liftreport.results.ranking import JUDGED_FROM, Evaluation, filled
from liftreport.stats.intervals import Z, direction

USEFUL = 0.2
"""A useful list has this much more than a random one, or closes this much of the gap to a perfect one."""
USEFUL_AUC = 0.55
MATERIAL_AUC = 0.02
"""A ranking that is nearer than this to 0.5 is not called backwards, however many rows there are."""
SECOND_LOOK = 50
"""A test that overrules another is held to the level of one among this many."""


class Verdict(Enum):
    NO_RANKING = "every score is the same"
    BACKWARDS = "clearly the wrong way round"
    UNEVEN = "clearly good at the very top and the wrong way round below, which spoils the list"
    WORSE = "the list is clearly worse than a random one"
    RANDOM = "nothing shows that it beats chance"
    BARELY = "it beats chance, but the list is clearly short of useful"
    TOP_UNCLEAR = "the ranking beats chance, but the list may not"
    MARGIN_UNCLEAR = "the list beats chance, but may be short of useful"
    USEFUL = "the list is clearly useful"


def ranks(item: Evaluation) -> bool:
    """Whether the model orders the rows well enough for its details to be worth a sentence."""
    return verdict(item) in (Verdict.USEFUL, Verdict.MARGIN_UNCLEAR, Verdict.TOP_UNCLEAR)


def useful_share(item: Evaluation, part: float = 1.0) -> float:
    """What the list must capture to be useful, or to come `part` of the way there from a random list."""
    depth = item.top.depth
    perfect = 1.0 if item.times else item.perfect_gain
    if item.of_amounts:  # where they hardly differ, even a perfect list is of no use
        perfect = max(perfect, depth + min(depth, 1 - depth) / 4)
    return depth + part * USEFUL * min(depth, perfect - depth)


def auc_side(item: Evaluation) -> int:
    """1 if the ranking as a whole clearly beats chance, -1 if it is clearly backwards, else 0."""
    side, gap = direction(item.ordering, 0.5), abs((item.ordering.value or 0.5) - 0.5)
    positives, negatives = item.sample_positives, item.sample_others
    if side and min(positives, negatives) < JUDGED_FROM:  # so few rows can all lie to one side by luck
        by_chance = math.sqrt((positives + negatives + 1) / (12 * positives * negatives))
        side = side if gap > Z * by_chance else 0
    if 2 * gap < Z * item.top.luck[0]:  # so can a few large amounts
        return 0
    return 0 if side < 0 and gap < MATERIAL_AUC else side


def top_bin_is_rich(item: Evaluation) -> bool:
    first = filled(item.bins)[:1]
    return any(direction(each.likely_rate, item.base_rate, SECOND_LOOK) > 0 for each in solid(item) if each in first)


def verdict(item: Evaluation) -> Verdict:
    if item.score_min == item.score_max:
        return Verdict.NO_RANKING
    by_auc = 0 if item.times else auc_side(item)
    if item.top.depth >= 1:
        return _by_auc_alone(item, auc_side(item))
    by_list = _list_side(item, by_auc)
    if by_auc < 0 and by_list <= 0:
        if not top_bin_is_rich(item):
            return Verdict.BACKWARDS
        return Verdict.WORSE if by_list else Verdict.UNEVEN
    if by_list < 0:
        return Verdict.WORSE
    if not (by_auc or by_list):
        return Verdict.RANDOM
    if item.judged and (item.captured.high or 0) < useful_share(item):
        return Verdict.BARELY
    if not by_list:
        return Verdict.TOP_UNCLEAR
    return Verdict.USEFUL if (item.captured.low or 0) >= useful_share(item) else Verdict.MARGIN_UNCLEAR


def _list_side(item: Evaluation, by_auc: int) -> int:
    """A model may sort only its top end well, which the AUC hardly shows."""
    if abs((item.captured.value or 0) - item.top.depth) < Z * item.top.luck[1]:
        return 0
    side = direction(item.captured, item.top.depth)
    if side == by_auc or item.times:
        return side
    if not item.judged:
        return 0
    return direction(item.captured, item.top.depth, SECOND_LOOK if side > 0 else 2)


def _by_auc_alone(item: Evaluation, side: int) -> Verdict:
    """A list of everyone captures everything, whatever the model."""
    if side <= 0:
        return Verdict.BACKWARDS if side else Verdict.RANDOM
    if (item.ordering.high or 0) < USEFUL_AUC:
        return Verdict.BARELY
    return Verdict.USEFUL if (item.ordering.low or 0) >= USEFUL_AUC else Verdict.MARGIN_UNCLEAR
