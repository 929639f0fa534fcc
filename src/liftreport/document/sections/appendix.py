"""What was measured, the technical figures, the method and the provenance."""

import hashlib
import json
from collections.abc import Sequence
from pathlib import Path

from liftreport.base.files import now
from liftreport.base.version import __version__
from liftreport.document.content import Cell, Section
from liftreport.document.sections.kit import DASH, Kit
from liftreport.plan.stages import Look

MOST_LISTED = 8
TERMS = ("effect", "gain", "lift", "range", "auc", "ks", "qini", "p", "psi")
DIFFERENCE_FORMS = {"net": "money", "extra": "change"}


def measured(kit: Kit) -> list[Section]:
    """Where the rows came from, and what was done with them."""
    name = kit.say("section.measured")
    return [Section(name, name, [" ".join(_source(kit)), " ".join(_treatment(kit))])]


def _source(kit: Kit) -> list[str]:
    say, data, setup = kit.say, kit.results.data, kit.results.setup
    source = say("measured.frame") if setup.from_frame else data.source
    sentences = [
        say("measured.rows", n=data.rows_used + (data.set_aside["contacted"] if setup.experiment else 0), source=source)
    ]
    if data.dates:
        first, last = data.dates
        sentences.append(say("measured.day" if first == last else "measured.dates", first=first, last=last))
    sentences += edition_scope(kit)
    positive = _quoted(kit, data.positive)
    if setup.above is None:
        sentences.append(say("measured.positive", column=setup.columns["outcome"], values=positive, n=len(positive)))
    else:
        sentences.append(say("measured.above", column=setup.columns["outcome"], above=setup.above))
    if "exposure" in setup.columns:
        sentences.append(say("measured.exposure", column=setup.columns["exposure"]))
    return [*sentences, setup.about] if setup.about else sentences


def _treatment(kit: Kit) -> list[str]:
    say, data, setup = kit.say, kit.results.data, kit.results.setup
    set_aside = {why: n for why, n in data.set_aside.items() if not (setup.experiment and why == "contacted")}
    sentences = [say(f"set_aside.{why.replace(' ', '_')}", n=n, where=setup.where) for why, n in set_aside.items()]
    reasons = []
    for why, n in data.left_out.items():
        reason, _, name = why.partition(": ")
        reasons.append(say(f"left_out.{reason.replace(' ', '_')}", n=n, model=name, column=name))
    if reasons:
        sentences.append(say("measured.left_out", reasons=reasons))
    else:
        sentences.append(say("measured.none_left_out.else" if set_aside else "measured.none_left_out"))
    if data.totals_rows:
        sentences.append(say("measured.totals", n=data.totals_rows))
    sentences += kit.texts("hidden_rows")
    sentences += [say("measured.blank_values", n=n, column=column) for column, n in data.blank_values.items()]
    for column, groups in data.merged.items():
        spellings = [" = ".join(_quoted(kit, group[:MOST_LISTED])) for group in groups]
        sentences.append(say("measured.merged", column=column, spellings="; ".join(spellings)))
    for role in ("weight", "count"):
        if role in setup.columns:
            sentences.append(say(f"measured.{role}", column=setup.columns[role]))
    if setup.population_rate:
        sentences.append(say("measured.population_rate", rate=setup.population_rate))
    if effect := kit.results.effect:
        sentences.append(say("measured.experiment" if setup.experiment else "measured.control"))
        if effect.strata > 1:
            sentences.append(say("measured.strata", n=effect.strata, model=setup.chosen_by))
    if audience := kit.results.audience:
        sentences.append(say("assume.audience" if kit.results.campaign else "measured.audience", audience=audience))
    return sentences if kit.results.effect else [*sentences, say("measured.reached")]


def edition_scope(kit: Kit) -> list[str]:
    """The sentences that say which rows an edition covers."""
    only = kit.results.setup.only.items()
    return [
        kit.say("measured.edition", column=kit.say.column(column), values=_quoted(kit, values))
        for column, values in only
    ]


def _quoted(kit: Kit, values: list[str]) -> list[str]:
    return [kit.say("quoted", text=value) for value in values]


def glossary(kit: Kit) -> list[Section]:
    """Each model's technical figures, and what the terms mean."""
    say, results, rows = kit.say, kit.results, []
    # An experiment goes by what contact causes, so a test of the plain ranking would be read as its verdict.
    several, metric = len(results.overall) > 1 and not results.setup.experiment, kit.order_metric
    for item in results.overall:
        row = {"model": Cell(item.model), metric: kit.estimate(getattr(item, metric), "number")}
        if not item.of_amounts:
            row |= {"gini": kit.cell(item.gini.value, "number"), "ks": kit.cell(item.ks.value, "number")}
        row["top_lift"] = kit.estimate(item.top.lift, "lift")
        if uplift := results.uplift_of(item.model):
            row["qini"] = kit.estimate(uplift.qini.scaled(1 if item.of_amounts else 100), "number")
        if several:
            gap = None if item is kit.lead else results.comparison(item.model, metric)
            row[f"{metric}_p"] = _p_value(kit, gap.p_value) if gap else DASH
        rows.append(row)
    unused = {"p": not several, "psi": len(results.lead_trend) < 2 and not results.current}
    unused |= {"effect": not results.effect, "qini": not results.uplift, "ks": kit.lead.of_amounts}
    terms = [say.parts(f"glossary.{term}") for term in TERMS if not unused.get(term)]
    footnote = say("glossary.approximate") if any(item.approximate for item in results.evaluations) else ""
    name = say("section.glossary")
    return [Section(name, name, tables=[kit.table(rows)], terms=terms, footnote=footnote)]


def _p_value(kit: Kit, value: float | None) -> Cell:
    if value is not None and value < 0.001:
        return Cell(f"<{kit.numbers.number(0.001)}", value, "number")
    return kit.cell(value, "number")


def intervals(kit: Kit) -> list[Section]:
    """Each model's ranges, and its paired tests against the first."""
    own = [
        {
            "model": Cell(item.model),
            "top_gain": kit.estimate(item.top.gain, "fine"),
            "top_lift": kit.estimate(item.top.lift, "lift"),
            "gini": kit.estimate(item.gini, "number"),
        }
        for item in kit.results.overall
    ]
    paired = [
        {
            "model": Cell(item.model),
            "figure": Cell(kit.say(f"metric.{item.metric}")),
            "difference": kit.estimate(item.difference, DIFFERENCE_FORMS.get(item.metric, "signed")),
            "p": _p_value(kit, item.p_value),
        }
        for item in kit.results.comparisons
    ]
    name, tables = kit.say("section.intervals"), [kit.table(rows) for rows in (own, paired) if rows]
    footnote = kit.say("intervals.footnote", lead=kit.lead.model) if paired else ""
    return [Section(name, name, tables=tables, footnote=footnote, kind="tabulated")]


def method(kit: Kit) -> list[Section]:
    """How the figures are worked out."""
    name = kit.say("section.method")
    terms = [kit.say.parts(f"method.{topic}") for topic in ("cuts", "ties", "gain", "auc", "claims")]
    now = kit.results.current
    if any(item.bands for item in kit.results.overall):
        terms.append(kit.say.parts("method.bands"))
    if kit.results.setup.top_score is not None and not (kit.results.effect or (now and now.is_audience)):
        terms.append(kit.say.parts("method.score"))
    if kit.results.effect:
        terms.append(kit.say.parts("method.effect"))
    if kit.results.campaign:
        terms.append(kit.say.parts("method.money"))
    return [Section(name, name, terms=terms)]


def provenance(kit: Kit, look: Look, results_json: str) -> list[Section]:
    """What it takes to repeat the run."""
    say, name = kit.say, kit.say("section.provenance")
    terms = [
        (say("provenance.version"), f"liftreport {__version__}"),
        (say("provenance.made"), f"{now():%Y-%m-%d %H:%M} UTC"),
    ]
    if look.data_files:
        terms.append((say("provenance.data"), f"{kit.results.data.source}, SHA-256 {_digest_of(look.data_files)}"))
    terms.append((say("provenance.results"), f"SHA-256 {hashlib.sha256(results_json.encode()).hexdigest()}"))
    for setting, value in look.settings.items():
        if value:
            terms.append((setting, value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)))
    return [Section(name, name, terms=terms, footnote=say("provenance.footnote"))]


def _digest_of(files: Sequence[Path]) -> str:
    """One file's own digest, or the digest of several files' digests."""
    digests = []
    for path in files:
        with path.open("rb") as file:
            digests.append(hashlib.file_digest(file, "sha256").hexdigest())
    return digests[0] if len(digests) == 1 else hashlib.sha256("".join(digests).encode()).hexdigest()
