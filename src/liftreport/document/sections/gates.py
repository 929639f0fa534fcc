"""The gates, and how each came out."""

from collections import Counter

from liftreport.document.content import Cell, Section, Style
from liftreport.document.sections.kit import DASH, Kit
from liftreport.notes.gates import gate_format, gate_remark, gate_rule, gate_subject
from liftreport.results.periods import GateResult
from liftreport.stats.metrics import METRICS

CELL_FORMS = {"percent": "fine", "times": "lift", "whole": "whole", "number": "number"}
"""For each form of a metric."""


def gates(kit: Kit) -> list[Section]:
    """Every gate, under a heading that counts the worst outcome."""
    say, checked = kit.say, kit.results.gates
    if not checked:
        return []
    counts = Counter[str](gate.status for gate in checked)
    worst = next(status for status in ("failed", "inconclusive", "skipped", "passed") if counts[status])
    heading = say(f"gates.heading.{worst}", n=counts[worst], total=len(checked))
    styles: list[Style] = ["failed" if gate.blocks else "muted" if gate.status == "skipped" else "" for gate in checked]
    table = kit.table([_gate_row(kit, gate) for gate in checked], styles)
    footnote = say("gates.footnote") if any(gate.against for gate in checked) else ""
    return [Section(say("section.gates"), heading, tables=[table], footnote=footnote, kind="verdict")]


def _gate_row(kit: Kit, gate: GateResult) -> dict[str, Cell]:
    say, remark, form = kit.say, gate_remark(gate), CELL_FORMS[METRICS[gate.metric].form]
    if kit.lead.of_amounts and METRICS[gate.metric].caused:
        form = "outcomes"
    return {
        "check": Cell(gate_subject(gate, say)),
        "must_be": Cell(gate_rule(gate, say)),
        "measured": DASH if gate.value is None else Cell(gate_format(gate, say)(gate.value), gate.value, form),
        "result": Cell(say(f"status.{gate.status}"), note=say(f"status.{remark}") if remark else ""),
    }
