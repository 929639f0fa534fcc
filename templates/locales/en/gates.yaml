# Gates.
metric.gain: Gain
metric.value: Share of value
metric.net: Net return
metric.extra: "The measured number of extra {positives}"
metric.extra.fewer: "The measured number of {positives} prevented"
metric.lift: Lift
metric.auc: AUC
metric.gini: Gini
metric.ks: KS
metric.psi: Score drift (PSI)
metric.rows: Row count
gate.at_depth: "{figure} in the top {depth:depth}"
gate.at_rows: "{figure} in the top {rows:whole}"
gate.on_current: "{figure} of this month’s rows"
gate.subject: "{figure} for {model}"
gate.subject_segment: "{figure} for {model} in “{segment}” ({column})"
gate.min: "at least {limit}"
gate.max: "at most {limit}"
gate.max_drop: "no more than {limit} below {against}"
gate.points: {one: "{n:exact} point", other: "{n:exact} points"}
gate.previous: the previous periods
gate.baseline: the first periods
gate.periods: "the mean of {n:whole} periods from {first:period} to {last:period}"
gate.passed: "{subject} is {figure}, and must be {rule}."
gate.failed: "{subject} is {figure}, but must be {rule}."
gate.excused: "{subject} is {figure}, but must be {rule}. The drop could be chance."
gate.rows_needed: "About {n:whole} rows would settle it."
gate.rows_needed.periods: "About {n:whole} rows a period would settle it."
gate.undefined: "{subject} cannot be judged on this data, and must be {rule}."
gate.no_earlier: "{subject} has no earlier period to compare with."
gate.none_usable: "{subject} has no earlier period that passed and was measured in the same way."
gates.heading.passed:
  one: "The model passed its check"
  other: "The model passed {n:whole} of {n:whole} checks"
gates.heading.skipped: {one: "No check failed; one was skipped", other: "No check failed; {n:whole} were skipped"}
gates.heading.failed: "Checks failed: {n:whole} of {total:whole}"
gates.heading.inconclusive: "Checks inconclusive: {n:whole} of {total:whole}"
gates.footnote: A drop that is larger than allowed never passes. It fails if it is beyond chance, and is otherwise inconclusive.
status.passed: Passed
status.failed: Failed
status.inconclusive: Inconclusive
status.skipped: Skipped
status.excused: the drop could be chance
status.undefined: undefined
status.no_earlier: no earlier period
status.none_usable: no earlier period to go by
