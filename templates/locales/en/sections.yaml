# Sections.
section.notes: What to know
section.more_notes: More to know
section.decision: How far to go
section.gates: Checks
section.bins: "Groups: {model}"
section.lift: Lift
section.value: Value
section.ks: KS
section.money: Money
section.effect: Campaign effect
section.effect.segment: "Effect by {column}"
section.effect.arms: "Effect by kind of contact"
section.effect.model: "Effect: {model}"
section.uplift: "What each list causes"
section.trend: Trend
section.current: "This month"
section.profile: "Who is on the list"
section.drivers: "What drives the list"
section.models: Models compared
section.overfit: Training rows against held-back rows
section.calibration: "Probabilities: {model}"
section.segment: "Segments: {column}"
section.segment_figures: "Every model by {column}"
section.segment_bins: "{model} · {column}: {segment}"
section.segment_gains: "Gain so far by model · {column}: {segment}"
section.all_segment_bins: The groups within each segment
section.measured: What was measured
section.glossary: Technical figures and terms
section.intervals: Intervals and paired tests
section.method: Method
section.provenance: Provenance
bins.heading.decile: "{Positives} make up {first:rate} of the top tenth and {last:rate} of the bottom tenth"
bins.heading.group: "{Positives} make up {first:rate} of the top group and {last:rate} of the bottom group"
bins.intro.high: "{Population} are ranked by {model}, highest score first, and cut into {bins:whole} groups of equal size."
bins.intro.low: "{Population} are ranked by {model}, lowest score first, and cut into {bins:whole} groups of equal size."
bins.intro.times: "{Population} are ranked by the score of {model} times {column}, highest first, and cut into {bins:whole} groups of equal size."
lift.heading: "The top {depth:depth} reaches {lift:times} as many {positives} as a random list"
lift.heading.plain: "Lift in the top {depth:depth} is {lift:times}, where a random list has 1×"
lift.intro: "Lift ends at 1× when the list holds everyone. In the top {depth:depth}, even a perfect model could reach only {best:times}."
value.intro: "The figure is the sum of {column} over {positives} only."
value.intro.negative: "Some of it is negative, so the running sum can pass the total or fall below zero."
ks.heading: "The two outcomes lie at most {ks:number} apart (KS)"
ks.intro: "Each curve is the share of one outcome that the list holds. KS is the widest gap between them."
models.footnote: "Each model is compared with {lead} on the same rows. The verdict allows for the number of models compared."
models.drawn: "The chart shows the first {n:whole}."
verdict.better: Clearly better
verdict.worse: Clearly worse
verdict.better.reach: "Reaches more"
verdict.worse.reach: "Reaches fewer; finds the effect"
verdict.close: No clear difference
verdict.unjudged: Too few to say
verdict.overfit: Better on training rows
verdict.holds: Holds up
overfit.intro: "There are {rows:whole} training rows. AUC runs from 0.5 for a random ranking to 1 for a perfect one."
calibration.heading.fine: "The probabilities of {model} are close to the actual rates"
calibration.heading.open: "The probabilities of {model} show no clear error, but there is too little data to confirm them"
calibration.heading.unjudged: "There are too few {positives} to judge the probabilities of {model}"
calibration.heading.high: "The probabilities of {model} are too high"
calibration.heading.low: "The probabilities of {model} are too low"
calibration.heading.uneven: "The probabilities of {model} are off in places"
calibration.intro: "The scores average {predicted:fine}, and the actual rate of {positives} is {actual:fine}. Thin lines show the likely range."
segments.heading: "{Positives} are most common in “{segment}” ({column}), at {rate:rate}"
segments.few: "too few {positives} to say ({n:whole})"
segments.undefined: cannot be judged
segments.marks: "▲ and ▼ mark where the model ranks clearly better or worse than in the other groups."
segments.muted: "Grey rows have too few {positives} to be judged."
money.heading: "The return peaks at the top {best:depth}, at about {net:money}"
money.heading.budget: "Within the budget, the return peaks at the top {best:depth}, at about {net:money}"
money.heading.clear: "Of the depths that clearly pay, the top {best:depth} returns most: about {net:money}"
money.plan: "The top {depth:depth} costs {cost:cost} and returns about {net:money} net (likely {low:money} to {high:money}, if the assumptions hold)."
money.roi: "That is a return on investment (ROI) of {roi:percent}."
money.near_best: "From {fewest:count} to {most:count} contacts earn about the same as the best list."
money.no_depth: none clearly pays
holdout.needed: "To test a success rate of {success:depth}, hold out at least {n:whole} of the {listed:count} at random."
holdout.too_short: "A list of {listed:count} is too short to test a success rate of {success:depth}, even with half of it held out."
holdout.detects: "A holdout of {held:whole} ({share:percent}) would show a success rate of {smallest:percent} or more, four times in five."
holdout.detects_nothing: "A holdout of {held:whole} ({share:percent}) would be too small to show any effect."
effect.heading.decile: "What contact did in each decile"
effect.heading.group: "What contact did in each group"
effect.heading.decile.alike: "No decile clearly differs from another in the effect of contact"
effect.heading.group.alike: "No group clearly differs from another in the effect of contact"
effect.few: "too few to tell"
effect.footnote: "The effect is the rate if contacted minus the rate if held out, so a negative one means fewer {positives}. The last column adds up what it did for those who were contacted."
uplift.footnote: "The effect is the rate if contacted minus the rate if held out, so a negative one means fewer {positives}. The last column is what contacting everyone down to that row would do."
uplift.footnote.audience: "It is scaled to all {audience:whole} {population}."
trend.footnote: "Shaded bands are likely ranges."
trend.failed: not passed
current.heading.alike: "This month’s scores are spread much like the measured ones"
current.heading.alike.month: "The scores of {period:period} are spread much like the measured ones"
current.heading.unjudged: "There are too few {population} to tell whether this month’s scores have moved"
current.heading.unjudged.month: "There are too few {population} to tell whether the scores of {period:period} have moved"
current.no_proof: "Only their outcomes can show whether they are right: scores given to the wrong {population} would look the same here."
current.same_mix: "The mix has not clearly moved in {columns:names}."
current.measured: "Measured"
current.footnote: "From {source}. The shift in the scores (PSI) is {psi:number}."
current.left_out: "Rows left out for a missing score: {n:whole}."
profile.heading: "{share:percent} of the list is “{segment}” ({column}), against {overall:percent} overall"
profile.heading.band: "{column} is {segment} for {share:percent} of the list, against {overall:percent} overall"
profile.heading.nearly_all: "Nearly all of the list is “{segment}” ({column}), against {overall:percent} overall"
profile.heading.none: "Nothing here clearly sets the list apart"
profile.intro: "What sets the {listed:count} on the list apart from all {rows:population}, strongest first. This describes them, and does not say why they act as they do."
profile.intro.current: "What sets the {listed:count} on this month’s list apart from all {rows:population}, strongest first. This describes them, and does not say why they act as they do."
profile.no_difference: "No clear difference in {columns:names}."
drivers.heading: "{feature} does most to put {population} on the list"
drivers.intro: "Each input’s share of all that raises the scores of those on the list. It shows how {model} works, and not what would change their minds."
drivers.rest: "All others ({n:whole})"
intervals.footnote: "Differences are each model minus {lead}, on the same rows. These p-values do not allow for the number of comparisons."
