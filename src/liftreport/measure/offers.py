"""What only all classes together show: the best offer, and how far their lists overlap.

The engine sends back a few sums for each chosen class, in one pass over the measured rows.
"""

from dataclasses import replace
from functools import reduce
from itertools import combinations
from operator import add, mul, or_
from typing import Any

import narwhals as nw
import numpy as np

from liftreport.plan.models import ModelPlan
from liftreport.prepare.classes import NO_CLASS
from liftreport.prepare.weights import weight_columns
from liftreport.results.classes import BestOffer, ListOverlap, SharedRows
from liftreport.results.ranking import Evaluation
from liftreport.results.whole import Results
from liftreport.sources.frames import coded, fetch, first_true
from liftreport.sources.source import Frame
from liftreport.stats.offers import Choices, Credit, against_bestseller, hit_rate, paired_gap
from liftreport.stats.ranking import Array

OFF, TIED, ON = range(3)

Sums = dict[str, Array]
"""By name: an entry for each class, and a last one for the rows that chose none."""


def with_offers(results: Results, rows: Frame, chosen: nw.Expr, scores: list[ModelPlan]) -> Results:
    """`rows` are those measured, with all the `scores`. `chosen` is each row's place in `results.classes`."""
    names = [each.class_ for each in results.classes]
    in_order = sorted(scores, key=lambda model: names.index(str(model.class_)))
    models = [[model for model in in_order if model.index == index] for index in range(len(scores) // len(names))]
    leads = {item.class_: item for item in results.overall if item.model == results.lead.model}
    listed = {f"on_{model.class_place}": model for model in models[0] if model.class_ in leads}
    places = {name: _place(model, leads[model.class_]) for name, model in listed.items()}
    alike = _rows_alike(rows.with_columns(chosen=chosen), models, places)
    alike = alike.with_columns(**{name: _chance(name, leads[model.class_]) for name, model in listed.items()})
    sums = _sums(alike, _terms(len(models), list(listed)), len(names))
    first, *others = (_best_offer(sums, index, classes[0]) for index, classes in enumerate(models))
    overlap = _overlap(sums, {name: str(model.class_) for name, model in listed.items()}) if len(listed) > 1 else None
    return replace(results, best_offer=first, other_offers=others, overlap=overlap)


def _place(model: ModelPlan, item: Evaluation) -> nw.Expr:
    """Whether a row is on the list, tied at a cut-off that takes only some, or off it."""
    key, cutoff = nw.col(model.column) * model.sign, item.top.cutoff * model.sign
    cases = [(key < cutoff, ON), (key == cutoff, TIED)] if item.top.tie else [(key <= cutoff, ON)]
    return first_true(cases, OFF).cast(nw.Int16)


def _chance(place: str, item: Evaluation) -> nw.Expr:
    """Of being on the list, which picks among tied rows at random."""
    tie = item.top.tie
    return coded(nw.col(place), {ON: 1.0, TIED: tie.taken / tie.rows if tie else 0.0}, 0.0).cast(nw.Float64)


def _rows_alike(rows: Frame, models: list[list[ModelPlan]], places: dict[str, nw.Expr]) -> Frame:
    """Adds up the rows that are alike in their choice, their `places`, and each model's "tops" and "right".

    Those are how many classes share the top score, and whether the chosen class is among them.
    """
    keys = dict(places)
    for index, classes in enumerate(models):
        scores, top = [nw.col(model.column) for model in classes], f"top_{index}"
        best = nw.max_horizontal if classes[0].likeliest == "high" else nw.min_horizontal
        rows, on_top = rows.with_columns(best(*scores).alias(top)), [score == nw.col(top) for score in scores]
        keys[f"tops_{index}"] = reduce(add, (test.cast(nw.Int32) for test in on_top))
        keys[f"right_{index}"] = reduce(or_, ((nw.col("chosen") == place) & test for place, test in enumerate(on_top)))
    sizes = weight_columns(rows.columns, [])
    count = nw.col("count").sum() if "count" in sizes else nw.len()
    weighted = {name: nw.col(name).sum() for name in ("weight", "square") if name in sizes}
    alike = rows.select("chosen", **keys, **sizes).group_by("chosen", *keys).agg(rows=count, **weighted)
    alike = alike.with_columns(nw.col("rows").cast(nw.Float64))
    return alike if weighted else alike.with_columns(weight=nw.col("rows"), square=nw.col("rows"))


def _terms(models: int, lists: list[str]) -> dict[str, nw.Expr]:
    """What rows that are alike add to each sum. A row whose top score is shared is a hit in part."""
    weight, square = nw.col("weight"), nw.col("square")
    terms = {"rows": nw.col("rows"), "weights": weight, "squares": square}
    hits = [
        nw.col(f"right_{index}").cast(nw.Int32).cast(nw.Float64) / nw.col(f"tops_{index}") for index in range(models)
    ]
    credits = {f"hit_{index}": hit for index, hit in enumerate(hits)}
    credits |= {f"gap_{index}": hit - hits[0] for index, hit in enumerate(hits) if index}
    for name, credit in credits.items():
        powers = credit * weight, credit * square, credit * credit * square
        terms |= {f"{name}_{part}": term for part, term in zip(Credit._fields, powers, strict=True)}
    shares = {f"tied_{index}": (nw.col(f"tops_{index}") > 1).cast(nw.Int32) for index in range(models)}
    return terms | {name: share * weight for name, share in (shares | _overlap_terms(lists)).items()}


def _overlap_terms(lists: list[str]) -> dict[str, nw.Expr]:
    """A row's chances of being on no list, on just one, and on each pair. Each list picks among ties on its own."""
    if len(lists) < 2:
        return {}
    off = {name: 1 - nw.col(name) for name in lists}
    alone = (reduce(mul, (off[other] for other in lists if other != name), nw.col(name)) for name in lists)
    pairs = {f"{first}_{second}": nw.col(first) * nw.col(second) for first, second in combinations(lists, 2)}
    own = {f"{name}_rows": nw.col(name) for name in lists}
    return {"on_none": reduce(mul, off.values()), "on_one": reduce(add, alone), **own, **pairs}


def _sums(rows: Frame, terms: dict[str, nw.Expr], classes: int) -> Sums:
    query = rows.select("chosen", **terms).group_by("chosen").agg(nw.col(*terms).sum())
    found: dict[int, dict[str, Any]] = {row["chosen"]: row for row in fetch(query)}
    places = [*range(classes), NO_CLASS]
    return {name: np.array([float(found.get(place, {}).get(name) or 0) for place in places]) for name in terms}


def _best_offer(sums: Sums, index: int, commonest: ModelPlan) -> BestOffer:
    def credit(name: str) -> Credit:
        return Credit(*(sums[f"{name}_{part}"][:-1] for part in Credit._fields))

    choices, hits = Choices(sums["weights"][:-1], sums["squares"][:-1]), credit(f"hit_{index}")
    bestseller, difference = against_bestseller(choices, hits, 0)
    return BestOffer(
        model=commonest.name,
        hit_rate=hit_rate(choices, hits),
        bestseller=bestseller,
        difference=difference,
        bestseller_class=str(commonest.class_),
        rows=float(choices.weights.sum()),
        sample_rows=round(sums["rows"][:-1].sum()),
        tied=float(sums[f"tied_{index}"][:-1].sum() / choices.weights.sum()),
        against_lead=paired_gap(choices, credit(f"gap_{index}")) if index else None,
    )


def _overlap(sums: Sums, names: dict[str, str]) -> ListOverlap:
    total = {name: float(by_class.sum()) for name, by_class in sums.items()}
    on_any = total["weights"] - total["on_none"]
    pairs = []
    for first, second in combinations(names, 2):
        rows = (total[f"{first}_rows"] + total[f"{second}_rows"]) / 2
        pairs.append(SharedRows((names[first], names[second]), total[f"{first}_{second}"] / rows))
    pairs.sort(key=lambda pair: -round(pair.share, 12))
    on_several = round(1 - total["on_one"] / on_any, 12) + 0.0
    return ListOverlap(on_any / total["weights"], on_several, pairs)
