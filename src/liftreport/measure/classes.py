"""Join the yes-or-no results of several classes into those of one report."""

from dataclasses import replace
from typing import Any

from liftreport.history.gates import apply_gates
from liftreport.history.record import Record, Timeline
from liftreport.plan.resolve import Plan
from liftreport.results.periods import GateResult
from liftreport.results.whole import BY_CLASS, OF_EACH_CLASS, ClassResult, Results


def joined(parts: dict[str, Results], plans: dict[str, Plan]) -> Results:
    """`plans` are every class's, commonest first. One that no measured row has is not among the `parts`."""
    lists: dict[str, Any] = {field: [] for field in BY_CLASS}
    classes = []
    for name, plan in plans.items():
        if part := parts.get(name):
            entries, own = ({field: getattr(part, field) for field in fields} for fields in (BY_CLASS, OF_EACH_CLASS))
            classes.append(ClassResult(name, part.lead.positives, part.lead.base_rate, **own))
        else:
            entries = {"gates": _undefined_gates(plan)}
            classes.append(ClassResult(name, 0.0, 0.0))
        for field, items in entries.items():
            lists[field] += [replace(item, class_=name) for item in items]
    lead = next(iter(parts.values()))
    return replace(
        lead,
        **lists,
        data=replace(lead.data, positive=list(plans)),
        setup=replace(lead.setup, class_=None),
        classes=classes,
        drift=None,
        current=None,
        profile=[],
        drivers=[],
        notes=[],
    )


def _undefined_gates(plan: Plan) -> list[GateResult]:
    return apply_gates(plan.measuring.gates, Record("", {}, "", True, []), Timeline({}, []), {})
