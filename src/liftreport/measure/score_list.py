"""A list that a score sets: every row at or past that score of the lead model."""

from fractions import Fraction

from liftreport.base.errors import InputError, quoted
from liftreport.engines.rows import Rows, Score
from liftreport.plan.models import ModelPlan
from liftreport.stats.bands import depth_at_score
from liftreport.stats.ranking import Ranking


def _ranked(rows: Rows, lead: ModelPlan, score: float) -> Ranking:
    return rows.rankings([Score(lead.list_column, lead.sign, keys=(score * lead.sign,))])[0]


def depth_among(rows: Rows, lead: ModelPlan, score: float) -> Fraction:
    """0 if no row reaches the score."""
    return depth_at_score(_ranked(rows, lead, score), score)


def list_depth(rows: Rows, lead: ModelPlan, score: float, source: str) -> Fraction:
    """For the report's own list, which cannot be empty."""
    if depth := depth_among(rows, lead, score):
        return depth
    raise empty_list(lead, score, source, _ranked(rows, lead, score).key_range[0] * lead.sign)


def empty_list(model: ModelPlan, score: float, source: str, likeliest: float) -> InputError:
    way, end = ("more", "highest") if model.likeliest == "high" else ("less", "lowest")
    return InputError(
        f"no row of {source} has a score of {score:.15g} or {way} from {quoted(model.name)}, so the list would be "
        f"empty. The {end} score is {likeliest + 0.0:.6g}. Give another score, or a share such as 20%.",
        ("top",),
    )


def whole_list(model: ModelPlan, score: float, source: str) -> InputError:
    way = "more" if model.likeliest == "high" else "less"
    return InputError(
        f"every row of {source} has a score of {score:.15g} or {way} from {quoted(model.name)}, so the list would "
        "hold everyone. Check the score's scale and `likeliest`, or write 100% if you mean that.",
        ("top",),
    )
