"""A gate's test and its result, in words."""

from collections.abc import Callable

from liftreport.base.top import read_top
from liftreport.notes.finding import Finding
from liftreport.notes.voice import Voice
from liftreport.results.periods import GateResult
from liftreport.results.whole import Results
from liftreport.stats.metrics import METRICS


def gate_format(gate: GateResult, voice: Voice) -> Callable[[float], str]:
    """With enough decimals that the printed figures give the gate's own result."""
    numbers, form = voice.numbers, METRICS[gate.metric].form
    if form == "whole":
        return numbers.outcomes if voice.lead.of_amounts and METRICS[gate.metric].caused else numbers.whole
    write, fewest = {"percent": (numbers.percent, 1), "times": (numbers.times, 2)}.get(form, (numbers.number, 3))
    shift = 2 if form == "percent" else 0  # a percentage shows two more of the share's decimals
    decimals = next((d for d in range(fewest, 9) if _breaches(gate, d + shift) == _breaches(gate, 12)), 9)
    return lambda value: write(value, decimals)


def _breaches(gate: GateResult, decimals: int) -> list[bool]:
    """Which of its limits the gate's figure is past, when all are rounded."""
    if gate.value is None:
        return []
    value, found = round(gate.value, decimals), []
    if gate.min is not None:
        found.append(value < round(gate.min, decimals))
    if gate.max is not None:
        found.append(value > round(gate.max, decimals))
    if gate.max_drop is not None and gate.reference is not None:
        found.append(round(round(gate.reference, decimals) - value, decimals) > round(gate.max_drop, decimals))
    return found


def gate_subject(gate: GateResult, voice: Voice) -> str:
    fewer = METRICS[gate.metric].caused and voice.aim == "fewer"
    figure = voice(f"metric.{gate.metric}.fewer" if fewer else f"metric.{gate.metric}")
    if gate.on_current:
        figure = voice("gate.on_current", figure=figure)
    if gate.top and gate.top.endswith("%"):
        figure = voice("gate.at_depth", figure=figure, depth=float(gate.top[:-1]) / 100)
    elif gate.top and (score := read_top(gate.top).score) is not None:
        end = "other" if gate.model != voice.lead.model else voice.lead.likeliest
        figure = voice(f"gate.at_score.{end}", figure=figure, score=score, lead=voice.lead.model)
    elif gate.top:
        figure = voice("gate.at_rows", figure=figure, rows=int(gate.top.split()[0]))
    if gate.class_:
        figure = voice("gate.of_class", figure=figure, name=gate.class_)
    if gate.segment:
        column = voice.column(gate.segment.column)
        return voice("gate.subject_segment", figure=figure, model=gate.model, column=column, segment=gate.segment)
    return voice("gate.subject", figure=figure, model=gate.model)


def gate_rule(gate: GateResult, voice: Voice, *, brief: bool = False) -> str:
    """`brief` leaves out what changes from run to run."""
    write = gate_format(gate, voice)
    rules = [
        voice(f"gate.{name}", limit=write(limit))
        for name, limit in (("min", gate.min), ("max", gate.max))
        if limit is not None
    ]
    if gate.max_drop is not None:
        drop = voice("gate.points", n=gate.max_drop * 100) if gate.metric == "gain" else write(gate.max_drop)
        against = _reference_name(gate, voice, brief=brief)
        reference = "" if gate.reference is None or brief else f" ({write(gate.reference)})"
        rules.append(voice("gate.max_drop", limit=drop, against=against + reference))
    return voice.numbers.names(rules)


def _reference_name(gate: GateResult, voice: Voice, *, brief: bool) -> str:
    if not gate.over_time:
        return str(gate.against)
    if brief or not gate.periods:
        return voice(f"gate.{gate.against}")
    if len(gate.periods) == 1:
        return voice.numbers.period(gate.periods[0])
    return voice("gate.periods", n=len(gate.periods), first=gate.periods[0], last=gate.periods[-1])


def gate_remark(gate: GateResult) -> str:
    """What explains a result that the figure and the rule alone do not."""
    if gate.reason == "within_chance":
        return "excused"
    return gate.reason if gate.reason in ("undefined", "no_earlier", "none_usable") else ""


def gate_sentence(gate: GateResult, voice: Voice) -> str:
    value = "" if gate.value is None else gate_format(gate, voice)(gate.value)
    key = gate_remark(gate) or gate.status
    sentence = voice(f"gate.{key}", subject=gate_subject(gate, voice), figure=value, rule=gate_rule(gate, voice))
    if gate.rows_needed:
        key = "gate.rows_needed.periods" if gate.over_time else "gate.rows_needed"
        sentence += " " + voice(key, n=gate.rows_needed)
    return sentence


def _tested(results: Results, gates: list[GateResult], voice: Voice) -> str:
    """The model that these gates test: by name, where the report has others."""
    first, *others = {gate.model for gate in gates}
    return first if len(results.overall) > 1 and not others else voice("model.subject")


def gate_findings(results: Results, voice: Voice) -> tuple[list[Finding], list[Finding]]:
    """What leads the report, and what follows."""
    gates = results.gates
    leading: list[Finding] = []
    following: list[Finding] = []
    blocking = sorted((gate for gate in gates if gate.blocks), key=lambda gate: gate.status != "failed")
    for gate in blocking:
        code, reason = f"gate_{gate.status}", gate_sentence(gate, voice)
        if leading:
            following.append(Finding(f"{code}.more", "critical", reason=reason))
        else:
            failed = sum(each.status == "failed" and each.model == gate.model for each in gates)
            leading.append(Finding(code, "critical", n=failed, model=_tested(results, [gate], voice), reason=reason))
    if results.setup.overall_gates == "failed":
        leading.append(Finding("gate_failed.edition", "critical"))
    elif results.setup.overall_gates == "inconclusive":
        following.append(Finding("gate_inconclusive.edition", "warning"))
    for gate in gates:
        if gate.status == "inconclusive" and not gate.blocks:
            following.append(Finding("gate_inconclusive.periods", "warning", reason=gate_sentence(gate, voice)))
    if unusable := sum(gate.reason == "none_usable" for gate in gates):
        following.append(Finding("gate_skipped.none_usable", "warning", n=unusable))
    elif skipped := sum(gate.status == "skipped" for gate in gates):
        following.append(Finding("gate_skipped", n=skipped))
    elif gates and all(gate.status == "passed" for gate in gates):
        following.append(Finding("gate_passed", n=len(gates), model=_tested(results, gates, voice)))
    return leading, following
