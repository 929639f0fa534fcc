# Every sentence and label of the report. {name:format} is a figure; **...** at the start is set in bold.
# A message with `one` and `other` takes its plural form from the count n.
title: Model report
word.population: customers
word.positives: positives
word.value: value
count: {one: "{n:count} of the {noun}", other: "{n:count} {noun}"}
quoted: "“{text}”"
range: "{low}–{high}"
range.spaced: "{low} – {high}"
range.signed: "{low} to {high}"
of_model: "{model} · {text}"
band.first: "up to {high:exact}"
band.middle: "over {low:exact} to {high:exact}"
band.last: "over {low:exact}"
segment.missing: (missing)
segment.other: Other

badge.ready: Ready to use
badge.care: Use with care
badge.unfit: Do not use
badge.failed: Failed a check

# The headline and what follows it
note.headline: "The top {depth:depth} of {population} captures {gain:percent} of {positives}"
note.headline.value: "The top {depth:depth} of {population} captures {gain:percent} of the {value} among {positives}"
note.headline.more: "Contacting the top {depth:depth} brings about {n:count} extra {positives}"
note.headline.fewer: "Contacting the top {depth:depth} leads to about {n:count} fewer {positives}"
note.headline.unclear: "Contacting the top {depth:depth} changes the number of {positives} by anything from {low:change} to {high:change}"
note.backwards: "**{model} ranks {population} backwards.** On the whole, those it ranks higher are less often {positives}. Do not use this list. Its owner should check the positive outcome, and whether the config needs “likeliest: {end}”."
note.uneven: "**{model} ranks well only at the very top.** Its top {step:depth} is clearly rich in {positives}, but further down the order runs backwards, and the top {depth:depth} is not clearly better than a random list."
note.top_worse: "**The top {depth:depth} is clearly worse than a random list.** It captures only {gain:percent} of {positives}. Do not use this list."
note.top_worse.value: "**The top {depth:depth} is clearly worse than a random list.** It captures only {gain:percent} of the {value} among {positives}. Do not use this list."
note.barely_better: "**{model} is barely better than random.** Its top {depth:depth} captures {gain:percent}, where a random list captures {depth:depth}. That is too little to be of much use."
note.barely_better.top: "**The top {depth:depth} is barely better than a random list.** It captures {gain:percent}, where a random list captures {depth:depth}, although the ranking as a whole does better."
note.random: "**{model} is not clearly better than random.** Nothing in this data shows that it beats chance, so do not rely on this list."
note.random.top: "**{model} is not clearly better than random.** Its top {depth:depth} looks better than a random list, but the ranking as a whole does not, so that may be luck. Do not rely on this list."
note.no_ranking: "**{model} does not rank {population}.** Every score is the same, so its list is no better than a random one."
note.uplift_harm: "**Contacting the top {depth:depth} does harm.** It clearly moves the rate of {positives} the wrong way, by {effect:points} points. Do not use this list."
note.uplift_no_effect: "**Contact has no clear effect in the top {depth:depth}.** Either it does nothing there, or this test is too small to tell. Do not rely on this list."
note.uplift_worse: "**The top {depth:depth} is clearly worse than a random list.** Contact moves its rate of {positives} by {effect:points} points, against {overall:points} for all {population}. Do not use this list."
note.uplift_random: "**Contact works, but {model} is not clearly better than random.** Nothing in this test shows that its list causes more than a random list would."
note.uplift_slight: "**The list may do little more than a random one.** Contact moves its rate of {positives} by {effect:points} points, against {overall:points} for all {population}. That is beyond chance, but only just or by little."
note.ranks_effect: "**{model} finds those on whom contact works,** rather than the likeliest {positives}. In its top {depth:depth}, contact moves the rate by {effect:points} points, against {overall:points} overall. To judge the models by that, set “experiment: true” under “control”."
note.gate_failed:
  one: "**The model failed a check.** {reason}"
  other: "**The model failed {n:whole} checks.** {reason}"
note.gate_failed.more: "**Another check failed.** {reason}"
note.gate_failed.edition: "**The model did not pass a check on the full data.** Ask its owner before you use this list."
note.gate_inconclusive: "**The model did not pass a check.** {reason}"
note.gate_inconclusive.more: "**Another check was inconclusive.** {reason}"
note.gate_inconclusive.periods: "**A check was inconclusive.** {reason}"
note.gate_inconclusive.edition: "**A check on the full data was inconclusive.** The model may have slipped; its owner has the figures."
note.counts.plain: "Measured on {measured:population} whose outcome is known: the top {listed:count} include {found:count} of the {total:count} {positives}. A random {listed:count} would include about {at_random:count}."
note.counts.split: "Measured on {measured:population} held back from training: the top {listed:count} include {found:count} of the {total:count} {positives}. A random {listed:count} would include about {at_random:count}."
note.counts.weighted: "Measured on a weighted sample of {measured:whole} {population}. Out of {rows:count}, the top {listed:count} include {found:count} of the {total:count} {positives}. A random {listed:count} would include about {at_random:count}."
note.counts.control: "Measured on {measured:whole} {population} who were not contacted, weighted to stand for {rows:count}: the top {listed:count} include {found:count} of the {total:count} {positives}. A random {listed:count} would include about {at_random:count}."
note.counts.audience: "Measured on {measured:whole} {population} whose outcome is known. Among all {rows:count}, the top {listed:count} should include about {found:count} of the {total:count} {positives}; a random {listed:count}, about {at_random:count}."
note.counts.audience.split: "Measured on {measured:whole} {population} held back from training. Among all {rows:count}, the top {listed:count} should include about {found:count} of the {total:count} {positives}; a random {listed:count}, about {at_random:count}."
note.counts.audience.control: "Measured on {measured:whole} {population} who were not contacted. Among all {rows:count}, the top {listed:count} should include about {found:count} of the {total:count} {positives}; a random {listed:count}, about {at_random:count}."
note.counts.sample: "Measured on {measured:whole} {population} whose outcome is known."
note.counts.sample.split: "Measured on {measured:whole} {population} held back from training."
note.counts.sample.control: "Measured on {measured:whole} {population} who were not contacted."
note.counts.experiment: "Measured on {measured:whole} {population}, {share:percent} of them held out at random."
note.counts.experiment.audience: "Measured on {measured:whole} {population}, {share:percent} of them held out at random, and scaled to a list of {listed:count} out of {rows:count}."
note.counts.at_random.more: "Contacting as many at random would bring about {n:count} extra."
note.counts.at_random.fewer: "Contacting as many at random would lead to about {n:count} fewer."
note.counts.untrained: This assumes that the model was not trained on them.
note.current_list: "The list to contact now is the top {listed:whole} of {rows:whole} {population}."
note.current_list.money: "That clearly departs from the measured rates in the tables, so expect it to cost {cost:cost} and return about {net:money} net."
note.current_list.expected: "If a score still means what it did, it holds about {n:positives} (likely {low:count} to {high:count})."
note.current_list.no_forecast: "There are too few rows to say how many {positives} it holds."

# What to do
note.cutoff.high: "The top {depth:depth} are those with a score of {cutoff:exact} or more."
note.cutoff.low: "The top {depth:depth} are those with a score of {cutoff:exact} or less."
note.cutoff.high_tied: "The top {depth:depth} are those with a score above {cutoff:exact}, and a random {taken:count} of the {tied:count} who tie for the next place."
note.cutoff.low_tied: "The top {depth:depth} are those with a score below {cutoff:exact}, and a random {taken:count} of the {tied:count} who tie for the next place."
note.cutoff.times: "The top {depth:depth} are those whose score times {column} is {cutoff:exact} or more."
note.cutoff.times_tied: "The top {depth:depth} are those whose score times {column} is above {cutoff:exact}, and a random {taken:count} of the {tied:count} who tie for the next place."
note.cutoff.first_tied: "The top {depth:depth} are a random {taken:count} of the {tied:count} who tie for first place, at {cutoff:exact}."
note.depth: "**Beyond the top {depth:depth}, extra depth adds few {positives}.** The top {depth:depth} captures {gain:percent}; the next {step:depth} adds only {share:percent}, less than a random {step:depth} would."
note.best_depth: "The top {best:depth} returns most, about {net:money} (likely {net_low:money} to {net_high:money}); any depth from {low:depth} to {high:depth} earns about the same."
note.best_depth.only: "The top {best:depth} returns most, about {net:money} (likely {net_low:money} to {net_high:money})."
note.best_depth.near: "The top {best:depth} returns most, about {net:money} (likely {net_low:money} to {net_high:money}). Your plan earns about the same."
note.best_depth.budget: "Within the budget, the top {best:depth} returns most, about {net:money} (likely {net_low:money} to {net_high:money})."
note.best_depth.clear: "Of the depths that clearly pay, the top {best:depth} returns most, about {net:money} (likely {net_low:money} to {net_high:money})."
note.best_depth.everyone: "That is nearly everyone, so the model hardly matters to this campaign. The other figures judge it on its top {depth:depth}."
note.more_budget: "A budget of {cost:cost} would reach the top {depth:depth}, and add about {extra:money}."
note.more_budget.unclear: "A budget of {cost:cost} would reach the top {depth:depth}, but what that adds, about {extra:money}, could be chance."

# Doubts
note.leak: "**{model} is suspiciously perfect.** The outcome may have leaked into its inputs; check that before you trust it."
note.leak.list: "**{model} is suspiciously perfect.** Its top {depth:depth} holds next to nothing but {positives}. The outcome may have leaked into its inputs; check that before you trust it."
note.predicted_classes: "**The scores of {model} look like predicted classes.** They are only 0 and 1; probabilities would rank far more finely."
note.other_model.random: "**{model} is not clearly better than random.**"
note.other_model.backwards: "**{model} ranks backwards.** On the whole, those it ranks higher are less often {positives}."
note.other_model.uneven: "**{model} ranks well only at the very top.** Further down, its order runs backwards."
note.other_model.top_worse: "**The top {depth:depth} of {model} is clearly worse than a random list.**"
note.other_model.barely_better: "**The top {depth:depth} of {model} is barely better than a random list.**"
note.other_model.no_ranking: "**{model} does not rank.** Every score is the same."
note.other_model.harm: "**Contacting the top {depth:depth} of {model} does harm.**"
note.few_positives: "**There are too few {positives} to judge by.** With only {n:whole} measured, every figure here is rough, and may lie outside its range."
note.few_negatives: "**There are too few of the others to judge by.** With only {n:whole} measured to set against the {positives}, every figure here is rough, and may lie outside its range."
note.rough_value: "**A few {positives} hold much of the {value}.** Shares of it are rough, and may lie outside their range."
note.top_not_better: "**The top {depth:depth} is not clearly better than a random list,** although the ranking as a whole is."
note.margin_unclear: "**There are too few {positives} to tell whether the list is useful.** The top {depth:depth} beats a random list, but may capture as little as {low:percent}."
note.margin_unclear.edge: "**The list is on the edge of being useful.** The top {depth:depth} beats a random list, but may capture as little as {low:percent}."
note.backwards_below: "**{model} ranks well only at the top.** The top {depth:depth} clearly beats a random list, but further down the order runs backwards."
note.backwards_below.value: "**The scores of {model} run backwards.** The list beats a random one only because of the column that they are multiplied by."
note.times_alone: "**The scores of {model} are not clearly better than random.** The list may beat a random one only because they are multiplied by {column}."
note.ties:
  one: "**Tied scores decide the last place on the list.** {tied:population} ({share:percent} of all) share one score, so the model cannot rank them. The figures assume a random pick among them."
  other: "**Tied scores decide the last {taken:count} places on the list.** {tied:population} ({share:percent} of all) share one score, so the model cannot rank them. The figures assume a random pick among them."
note.rank_break: "**The ranking is out of order in places.** Group {later:whole} has a higher rate of {positives} ({later_rate:rate}) than group {earlier:whole} ({earlier_rate:rate}), by more than chance explains."
note.left_out:
  one: "**One row ({share:fine}) was left out** because it is incomplete."
  other: "**{n:whole} rows ({share:fine}) were left out** because they are incomplete."
note.hidden_rows: {one: "**One row that the workbook hides is included.**", other: "**{n:whole} rows that the workbook hides are included.**"}

# Models
note.model_better: "**{model} is clearly better.** Its top {depth:depth} captures {gain:percent} of {positives}, against {lead_gain:percent} for {lead}: {n:count} more."
note.model_better.value: "**{model} is clearly better.** Its top {depth:depth} captures {gain:percent} of the {value} among {positives}, against {lead_gain:percent} for {lead}."
note.model_better.net: "**{model} is clearly better.** Its top {depth:depth} returns about {n:money} more than that of {lead}."
note.model_better.more: "**{model} is clearly better.** Contacting its top {depth:depth} brings about {n:count} more extra {positives} than with {lead}."
note.model_better.fewer: "**{model} is clearly better.** Contacting its top {depth:depth} leaves about {n:count} fewer {positives} than with {lead}."
note.effect_better.more: "**By what contact causes, {model} is clearly better.** Its top {depth:depth} brings about {n:count} more extra {positives} than that of {lead}. To judge the models by that, set “experiment: true” under “control”."
note.effect_better.fewer: "**By what contact causes, {model} is clearly better.** Its top {depth:depth} leaves about {n:count} fewer {positives} than that of {lead}. To judge the models by that, set “experiment: true” under “control”."
note.model_reaches_more: "**The top {depth:depth} of {model} reaches more {positives}, but {other} also finds those on whom contact works.** To judge the models by what contact causes, set “experiment: true” under “control”."
note.model_wins: "**{lead} is clearly the best model.** Its top {depth:depth} reaches {n:count} more {positives} than the next best, {model}."
note.model_wins.value: "**{lead} is clearly the best model.** Its top {depth:depth} captures {lead_gain:percent} of the {value} among {positives}, against {gain:percent} for the next best, {model}."
note.model_wins.net: "**{lead} is clearly the best model.** Its top {depth:depth} returns about {n:money} more than that of the next best, {model}."
note.model_wins.more: "**{lead} is clearly the best model.** Contacting its top {depth:depth} brings about {n:count} more extra {positives} than with the next best, {model}."
note.model_wins.fewer: "**{lead} is clearly the best model.** Contacting its top {depth:depth} leaves about {n:count} fewer {positives} than with the next best, {model}."
note.no_clear_winner.more:
  one: "**{model} is not clearly better.** It reaches one more of the {positives} than {lead}, which is within chance."
  other: "**{model} is not clearly better.** It reaches {n:count} more {positives} than {lead}, which is within chance."
note.no_clear_winner.fewer:
  one: "**No model clearly wins in the top {depth:depth}.** {model} reaches one fewer of the {positives} than {lead}, which is within chance."
  other: "**No model clearly wins in the top {depth:depth}.** {model} reaches {n:count} fewer {positives} than {lead}, which is within chance."
note.no_clear_winner.same: "**No model clearly wins in the top {depth:depth}.** {model} reaches as many {positives} as {lead}."
note.no_clear_winner.value: "**No model clearly wins in the top {depth:depth}.** {model} captures {gain:percent} of the {value} among {positives} and {lead} {lead_gain:percent}, which is within chance."
note.no_clear_winner.net: "**No model clearly wins in the top {depth:depth}.** The returns of {model} and {lead} differ by about {n:money}, which is within chance."
note.no_clear_winner.extra: "**No model clearly wins in the top {depth:depth}.** The number of {positives} would differ by about {n:count} between the lists of {model} and {lead}, which is within chance."
note.model_worse:
  one: "**{models:names} is clearly worse** than {lead} in the top {depth:depth}."
  other: "**{models:names} are clearly worse** than {lead} in the top {depth:depth}."
note.overfit:
  one: "**{models:names} is overfitted.** It does clearly better on its training rows, so this report uses held-back rows only."
  other: "**{models:names} are overfitted.** They do clearly better on their training rows, so this report uses held-back rows only."
note.no_overfit: "**{model} holds up on new rows.** It ranks them about as well as the rows it was trained on, or better."
note.overfit_unclear: "**There are too few {positives} to tell whether {model} is overfitted.** This report uses held-back rows only."
note.overfit_unclear.others: "**There are too few of the others to tell whether {model} is overfitted.** This report uses held-back rows only."
note.calibration.high: "**The scores of {model} are too high as probabilities.** They average {predicted:rate}, but the actual rate is {actual:rate}. This does not affect the ranking."
note.calibration.low: "**The scores of {model} are too low as probabilities.** They average {predicted:rate}, but the actual rate is {actual:rate}. This does not affect the ranking."
note.calibration.uneven: "**The scores of {model} are off as probabilities** in part of their range. This does not affect the ranking."
note.calibration.times: "**The scores of {model} are off as probabilities.** Its list multiplies them by a value, so better probabilities could give a better list."
note.calibration.more: "**The scores of {n:whole} more models are off as probabilities.**"

# Segments
note.list_concentrated: "**By {column}, the list is almost all “{segment}”** ({rows:count} of {listed:count}), so it reaches only {reached:count} of the {total:count} {positives} elsewhere."
note.list_concentrated.none: "**By {column}, the list is almost all “{segment}”** ({rows:count} of {listed:count}), so it misses all {total:count} {positives} elsewhere."
note.list_concentrated.all: "**By {column}, the whole list is “{segment}”,** so it misses all {total:count} {positives} elsewhere."
note.segment_missed: "**By {column}, the list largely misses {segments:quotes}.** It reaches only {reached:count} of the {total:count} {positives} there."
note.segment_missed.none: "**By {column}, the list misses {segments:quotes}.** It reaches none of the {total:count} {positives} there."
note.segment_weak: "**By {column}, the model is weaker for “{segment}”.** That group’s own top {depth:depth} captures {gain:percent} of its {positives}; the other groups’ own lists average {others:percent}."
note.segment_strong: "**By {column}, the model is stronger for “{segment}”.** That group’s own top {depth:depth} captures {gain:percent} of its {positives}; the other groups’ own lists average {others:percent}."
note.segment_weak.pairs: "**By {column}, the model is weaker for “{segment}”.** It ranks one of the {positives} there above one of the others {own:percent} of the time, against {others:percent} in the other groups."
note.segment_strong.pairs: "**By {column}, the model is stronger for “{segment}”.** It ranks one of the {positives} there above one of the others {own:percent} of the time, against {others:percent} in the other groups."
note.who: "**Who is on the list:** {traits:names}."
note.who.trait: "{column} “{segment}” ({share:percent}, against {overall:percent} overall)"
trait: "{column}: {segment}"

# Money and effect
note.value: "**The top {depth:depth} holds {share:percent} of the {value} among {positives}.** By head count it captures {gain:percent} of them."
note.value.times: "**By head count, the top {depth:depth} captures {gain:percent} of {positives}.** The list goes by score times {column}, so it favours those worth more."
note.value.over: "**The {positives} in the top {depth:depth} hold more {value} than all {positives} together.** That is because the {value} of the rest adds up to less than zero."
note.value.negative: "**The {value} of the {positives} in the top {depth:depth} adds up to less than zero.** By head count the list captures {gain:percent} of them."
note.over_budget: "**The plan is over budget.** The top {depth:depth} costs {cost:cost}; the budget is {budget:cost}."
note.over_budget.all: "**The budget covers no list at all.** The top {depth:depth} costs {cost:cost}; the budget is {budget:cost}."
note.no_depth_pays: "**No depth clearly pays.** On your assumptions, and allowing for the many depths tried, no list returns more than it costs by a margin that rules out chance."
note.no_depth_pays.budget: "**No depth clearly pays within the budget.** On your assumptions, and allowing for the many depths tried, no such list returns more than it costs by a margin that rules out chance."
note.plan_loses: "**The plan loses money.** On your assumptions, the top {depth:depth} loses about {loss:money}."
note.plan_unclear: "**The plan may not pay.** On your assumptions, the net return of the top {depth:depth} is likely between {low:money} and {high:money}."
note.rough_money: "**The return rests on only a few {positives}.** It is rough, and may lie outside its range."
note.rough_money.best: "**The best depth pays by a thin margin.** It was picked from many, so expect less from it than the estimate."
note.effect.more: "**The campaign led to about {n:count} more {positives}.** The likely range is {low:count} to {high:count}. The rate was {contacted:fine} among the contacted and {holdout:fine} among those held out."
note.effect.fewer: "**The campaign led to about {n:count} fewer {positives}.** The likely range is {low:count} to {high:count}. The rate was {contacted:fine} among the contacted and {holdout:fine} among those held out."
note.effect.more.sample: "**In this sample, the campaign led to about {n:count} more {positives}.** The likely range is {low:count} to {high:count}. The rate was {contacted:fine} among the contacted and {holdout:fine} among those held out."
note.effect.fewer.sample: "**In this sample, the campaign led to about {n:count} fewer {positives}.** The likely range is {low:count} to {high:count}. The rate was {contacted:fine} among the contacted and {holdout:fine} among those held out."
note.effect.sample: "Its counts and money are those of a fair sample of this size, not of the whole campaign."
note.effect.more.test: "**The test itself brought about {n:count} extra {positives}** (likely {low:count} to {high:count})."
note.effect.fewer.test: "**The test itself led to about {n:count} fewer {positives}** (likely {low:count} to {high:count})."
note.effect.test.rows: "It contacted {rows:population}."
note.effect.test.money: "It contacted {rows:population} for {cost:cost}, and netted about {net:money} (likely {least:money} to {most:money})."
note.no_effect: "**The campaign had no clear effect.** The rate of {positives} was {contacted:fine} among the contacted and {holdout:fine} among those held out, which is within chance. The true change could be anything from {low:change} to {high:change} {positives}."
note.no_effect.test: "**Over all who were contacted, the test had no clear effect** (likely {low:change} to {high:change} {positives})."
note.no_effect.apart: "**The campaign’s effect cannot be measured.** The control group was drawn from all {population}, and {model} did not choose the list. Add the score that did to the models, and name it in “chosen_by” under “control”. The ranking is measured on the control group alone."
note.no_effect.few_held_out: "**Too few were held out to measure the campaign’s effect.** Only {n:count} stand for all who were contacted, so the other figures are rough too, and may lie outside their range."
note.no_effect.few_contacted: "**Too few were contacted to measure the campaign’s effect.** There are {n:count}, and it takes at least 20."
note.effect_by_bin.decile: "**Contact worked clearly better in decile {strong:whole} than in decile {weak:whole}.** It moved the rate of {positives} by {strong_effect:points} points, against {weak_effect:points}."
note.effect_by_bin.group: "**Contact worked clearly better in group {strong:whole} than in group {weak:whole}.** It moved the rate of {positives} by {strong_effect:points} points, against {weak_effect:points}."
note.effect_by_segment: "**Contact worked clearly better for “{strong}” than for “{weak}” ({column}).** It moved the rate of {positives} by {strong_effect:points} points, against {weak_effect:points}."
note.effect_by_bin.decile.harm: "**Contact did clearly more harm in decile {weak:whole} than in decile {strong:whole}.** It moved the rate of {positives} by {weak_effect:points} points, against {strong_effect:points}."
note.effect_by_bin.group.harm: "**Contact did clearly more harm in group {weak:whole} than in group {strong:whole}.** It moved the rate of {positives} by {weak_effect:points} points, against {strong_effect:points}."
note.effect_by_segment.harm: "**Contact did clearly more harm for “{weak}” than for “{strong}” ({column}).** It moved the rate of {positives} by {weak_effect:points} points, against {strong_effect:points}."
note.arms_differ.harm: "**“{weak}” did clearly more harm than “{strong}”.** It moved the rate of {positives} by {weak_effect:points} points, against {strong_effect:points}."
note.effect_everywhere: "**Contact had an effect in every group ({column}),** with no clear difference between them."
note.harm_in_list.decile: "**Contact does harm in decile {first:whole}.** It clearly moves the rate of {positives} the wrong way there, by {effect:points} points."
note.harm_in_list.decile.several: "**Contact does harm in deciles {first:whole} to {last:whole}, taken together.** It clearly moves the rate of {positives} the wrong way there, by {effect:points} points."
note.harm_in_list.group: "**Contact does harm in group {first:whole}.** It clearly moves the rate of {positives} the wrong way there, by {effect:points} points."
note.harm_in_list.group.several: "**Contact does harm in groups {first:whole} to {last:whole}, taken together.** It clearly moves the rate of {positives} the wrong way there, by {effect:points} points."
note.harm_in_segment: "**Contact does harm for “{segment}” ({column}).** It clearly moves the rate of {positives} the wrong way there, by {effect:points} points."
note.arms_differ: "**“{strong}” worked clearly better than “{weak}”.** It moved the rate of {positives} by {strong_effect:points} points, against {weak_effect:points}."
note.arms.close: "**No kind of contact clearly worked better than another.** “{strong}” moved the rate of {positives} by {strong_effect:points} points and “{weak}” by {weak_effect:points}, which is within chance."
note.arms.by_score: "**The kinds of contact went to different parts of the list.** Each effect holds for those who got it, and does not show which kind is better."
note.arms.not_random: "**The kinds of contact were not given out at random,** so only their joint effect is measured."
note.success_rate.fits: "**The assumed success rate of {assumed:depth} fits the data.** Measured, it is {measured:percent} (likely {low:percent} to {high:percent})."
note.success_rate.unclear: "**Too few were held out to tell whether the assumed success rate of {assumed:depth} holds.** It could be anything from {low:percent} to {high:percent}, which includes no effect at all."
note.success_rate.lower: "**The assumed success rate of {assumed:depth} is too high.** Measured, it is {measured:percent} (likely {low:percent} to {high:percent})."
note.success_rate.higher: "**The assumed success rate of {assumed:depth} is too low.** Measured, it is {measured:percent} (likely {low:percent} to {high:percent})."
note.success_rate.replaced: "Every return here goes by what was measured."
note.no_plan.more: "**Too few respond unasked to plan by.** Those held out from the list include only {n:positives}."
note.no_plan.fewer: "**There are too few {positives} to plan by.** Those held out from the list include only {n:count}."
note.no_plan.rough: "The returns of the next campaign are rough, and may lie outside their range."
note.no_plan.none: "No return is given for the next campaign."
note.no_plan.no_rate: "**No return is given for the next campaign,** because no success rate was measured. Assume one in “success_rate”."
note.no_plan.short_list: "**No return is given for the next campaign.** A list this short has too few contacted or held-out {population} to measure it."

# Change over time
note.gain_fell: "**The share of {positives} captured fell since {period:period}.** The top {depth:depth} went from {before:fine} to {gain:fine}, more than chance explains."
note.gain_rose: "**The share of {positives} captured rose since {period:period}.** The top {depth:depth} went from {before:fine} to {gain:fine}, more than chance explains."
note.gain_steady: "**No clear change since {period:period}.** The top {depth:depth} captured {before:percent} of {positives} then and {gain:percent} now, which is within chance."
note.gain_steady.few: "**There are too few {positives} to tell whether anything changed since {period:period}.** The top {depth:depth} captured {before:percent} of them then and {gain:percent} now."
note.gain_slid: "**The share of {positives} captured is clearly lower than in {period:period}.** It was {before:fine} then, and is {gain:fine} now."
note.effect_changed: "**The effect of contact has changed since {period:period}.** It went from {before:points} to {effect:points} points, more than chance explains."
note.effect_steady: "**No clear change since {period:period}.** Contact moved the list’s rate of {positives} by {before:points} points then and {effect:points} now, which is within chance."
note.same_data: "**The figures are identical to those of {period:period}.** Check that the data was refreshed."
note.drift: "**The scores have shifted since {period:period},** more than chance explains. An old score cut-off may now select a different share of {population}."
note.current_scores.large: "**This month’s scores are spread quite unlike the measured ones.** The figures here may not hold for its list. Ask the owner of {model} to check the scoring before you use it."
note.current_scores.large.month: "**The scores of {period:period} are spread quite unlike the measured ones.** The figures here may not hold for a list made from them. Ask the owner of {model} to check the scoring."
note.current_scores.notable: "**This month’s scores have shifted somewhat,** more than chance explains. An old cut-off would select a different share of {population}."
note.current_scores.notable.month: "**The scores of {period:period} have shifted somewhat,** more than chance explains. An old cut-off would select a different share of {population}."
note.current_scores.constant: "**This month’s scores are all the same.** Any list made from them is a random one. Ask the owner of {model} to check the scoring."
note.current_scores.constant.month: "**The scores of {period:period} are all the same.** Any list made from them is a random one. Ask the owner of {model} to check the scoring."
note.current_mix: "**The mix of {population} has changed ({columns:names}).** “{segment}” ({column}) went from {usual:percent} to {share:percent}."
note.not_compared.settings: "It was measured with another {settings:names}."
note.not_compared.model: "It has no model named {model}."
note.not_compared.depth: "It was measured on a list of another length."
note.not_compared.incomplete: "Its rows are incomplete, have only one outcome, or have a control group that is not random."
note.not_compared:
  one: "**{period:period} is not in the trend.**"
  other: "**{n:whole} earlier periods are not in the trend,** the last of them {period:period}."
note.not_in_yet:
  one: "**{period:period} is not in the trend yet.** Its outcomes will all be in on {day:day}."
  other: "**{first:period} to {period:period} are not in the trend yet.** The outcomes of the first will all be in on {day:day}."
note.gate_skipped:
  one: "**One check was skipped.** There is no earlier period to compare with."
  other: "**{n:whole} checks were skipped.** There is no earlier period to compare with."
note.gate_skipped.none_usable:
  one: "**One check was skipped.** The earlier periods did not pass, or were measured another way."
  other: "**{n:whole} checks were skipped.** The earlier periods did not pass, or were measured another way."
note.gate_passed:
  one: "**The model passed its check.**"
  other: "**The model passed {n:whole} of {n:whole} checks.**"

# Gates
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
gate.subject_segment: "{figure} for {model} in {column} “{segment}”"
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

# Page 1
tile.gain.value: "{gain:percent}"
tile.gain: "of {positives} reached (likely\_{low:percent}–{high:percent})"
tile.lift.value: "{lift:times}"
tile.lift: "as many {positives} as a random list"
tile.gain_of_value.value: "{gain:percent}"
tile.gain_of_value: "of their {value} reached (likely\_{low:percent}–{high:percent})"
tile.lift_of_value.value: "{lift:times}"
tile.lift_of_value: "as much {value} as a random list"
tile.ratio.value: "{some:whole} in {of:whole}"
tile.ratio: "on the list are {positives}, against {base_some:whole} in {base_of:whole} overall"
tile.rate.value: "{rate:rate}"
tile.rate: "on the list are {positives}, against {base:rate} overall"
tile.found.value: "{found:count}"
tile.found: "{positives} on a list of {listed:count}"
tile.value.value: "{share:percent}"
tile.value: "of the {value} among {positives}"
tile.retention.value: "{net:money}"
tile.retention.audience: "net on {listed:count} of {audience:whole}, if\_{success:depth}\_are\_saved"
tile.retention: "expected net return, if\_{success:depth}\_are\_saved"
tile.response.value: "{net:money}"
tile.response.audience: "net on {listed:count} of {audience:whole}, if\_{success:depth}\_need\_the\_contact"
tile.response: "expected net return, if\_{success:depth}\_need\_the\_contact"
tile.contacted.value: "{rows:count}"
tile.contacted: "{population} contacted, and {held:count} held out"
tile.more.value: "{n:count}"
tile.more: "extra {positives} (likely\_{low:count}\_to\_{high:count})"
tile.fewer.value: "{n:count}"
tile.fewer: "fewer {positives} (likely\_{low:count}\_to\_{high:count})"
tile.change.value: "{n:change}"
tile.change: "{positives}, within chance ({low:change}\_to\_{high:change})"
tile.rates.value: "{contacted:rate} vs {holdout:rate}"
tile.rates: "rate of {positives}, contacted against held out"
tile.cost.value: "{cost:cost}"
tile.cost: "what the campaign cost"
tile.measured_net.value: "{net:money}"
tile.measured_net: "net return, measured ({low:money}\_to {high:money})"
tile.times_random.value: "{lift:times}"
tile.times_random: "the effect of a random list"
tile.at_random.value: "{n:change}"
tile.at_random: "{positives} with a random list"
tile.listed.value: "{listed:count}"
tile.listed: "to contact, out of {rows:population}"
tile.expected.value: "{n:count}"
tile.expected: "{positives} to expect (likely\_{low:count}\_to\_{high:count})"
tile.own_net.value: "{net:money}"
tile.own_net: "net return to expect from these {listed:whole}"
decision.heading: How far down the list to go
decision.heading.audience: "How far down the list to go, for all {audience:whole} {population}"
decision.heading.next: "Next campaign · {heading}"
decision.measured_rates: "The table takes the rates that were measured; the forecast above also allows for this month’s scores."
list.everyone: "Everyone"
list.top: "Top {depth:depth}"
list.top_over: "Top {depth:depth} (over budget)"
list.plan: "Top {depth:depth} (your plan)"
list.plan_best: "Top {depth:depth} (your plan, best return)"
list.plan_over: "Top {depth:depth} (your plan, over budget)"
list.best: "Top {depth:depth} (best return)"
list.best_in_budget: "Top {depth:depth} (best within budget)"
list.best_clear: "Top {depth:depth} (best that clearly pays)"
list.random: "A random {depth:depth}"
list.chosen: "Top {depth:depth} (chosen)"
assume: "Your assumptions: {parts:names}."
assume.contact: "{amount:price} a contact"
assume.offer: "{amount:price} an offer taken"
assume.fixed: "{amount:cost} of fixed cost"
assume.budget: "a budget of {amount:cost}"
assume.retention.each: "{amount:price} for each one kept"
assume.retention.column: "their {column} for each one kept"
assume.response.each: "{amount:price} for each extra response"
assume.response.column: "their {column} for each extra response"
assume.retention: "Of the {positives} reached, {success:depth} are saved; those who would have stayed take the offer too."
assume.response: "Of the {positives} reached, {success:depth} are extra: they would not have responded unasked."
assume.break_even: "The top {depth:depth} breaks even at a success rate of {rate:fine}."
assume.never_even: "The top {depth:depth} would not break even at any success rate."
assume.unasked: "The table counts the {positives} who respond unasked; the extra ones come on top, and all take the offer."
assume.measured: "The effect of contact is measured, not assumed."
assume.measured_rate: "That rate was measured on the last campaign, and is taken to hold at every depth."
assume.audience: "Counts and money are scaled to {audience:whole} {population}."
assume.share: "Budget and fixed cost are this edition’s share of the whole."
notes.not_shown:
  one: The full report has one more warning.
  other: "The full report has {n:whole} more warnings."

# Sections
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
section.segment: "By {column}"
section.segment_figures: "Every model by {column}"
section.segment_bins: "{model} · {column}: {segment}"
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
segments.heading: "By {column}: {positives} are most common in “{segment}”, at {rate:rate}"
segments.few: "too few {positives} to say ({n:whole})"
segments.undefined: cannot be judged
segments.marks: "▲ and ▼ mark where the model ranks better or worse than in the other groups, beyond chance. The last column is also low wherever {positives} are common, so a low figure alone earns no mark."
segments.muted: "Grey rows have too few {positives} to be judged."
money.heading: "The return peaks at the top {best:depth}, at about {net:money}"
money.heading.budget: "Within the budget, the return peaks at the top {best:depth}, at about {net:money}"
money.heading.clear: "Of the depths that clearly pay, the top {best:depth} returns most: about {net:money}"
money.plan: "The top {depth:depth} costs {cost:cost} and returns about {net:money} net (likely {low:money} to {high:money}, if the assumptions hold)."
money.roi: "That is a return on investment (ROI) of {roi:percent}."
money.near_best: "Any depth from {low:depth} to {high:depth} comes within 5% of the best."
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
trend.footnote: Shaded bands are likely ranges. The table shows the latest periods.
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
profile.heading: "“{segment}” ({column}) describes {share:percent} of the list, against {overall:percent} overall"
profile.heading.nearly_all: "Nearly all of the list is “{segment}” ({column}), against {overall:percent} overall"
profile.heading.none: "Nothing here clearly sets the list apart"
profile.intro: "What sets the {listed:count} on the list apart from all {rows:population}, strongest first. This describes them, and does not say why they act as they do."
profile.intro.current: "What sets the {listed:count} on this month’s list apart from all {rows:population}, strongest first. This describes them, and does not say why they act as they do."
profile.no_difference: "No clear difference in {columns:names}."
drivers.heading: "{feature} does most to put {population} on the list"
drivers.intro: "Each input’s share of all that raises the scores of those on the list. It shows how {model} works, and not what would change their minds."
drivers.rest: "All others ({n:whole})"
intervals.footnote: "Differences are each model minus {lead}, on the same rows. These p-values do not allow for the number of comparisons."

# Charts
chart.gain: Cumulative gain
chart.gain.alt: "Gain curve of {model}: the top {depth:depth} of {population} captures {gain:percent} of {positives}."
chart.gain_of_value: "Cumulative share of the {value} among {positives}"
chart.gain_of_value.alt: "Curve of {model}: the top {depth:depth} of {population} captures {gain:percent} of the {value} among {positives}."
chart.gain_by_model: Cumulative gain by model
chart.models.alt: "Gain curves of {models:names}. The table gives their figures."
chart.lift: Cumulative lift
chart.lift.alt: "Lift curve of {model}: {lift:times} in the top {depth:depth}."
chart.bins.decile: "Rate of {positives} in each decile"
chart.bins.group: "Rate of {positives} in each group"
chart.bins.alt: "Bar chart for {model}: {first:rate} in the top group, {last:rate} in the bottom group, {base:rate} overall."
chart.value: "Cumulative share of {positives} and of their {value}"
chart.ks: Cumulative share of each outcome
chart.ks_mark: "KS {ks:number}"
chart.negatives: All others
chart.net: Net return by depth
chart.net.alt: "Net return at each depth: about {net:money} at the top {depth:depth}."
chart.calibration: Predicted and actual rate
chart.current: "Share of {population} in each group of the measured scores"
chart.effect: "Rate of {positives}"
chart.effect.decile: "Effect of contact on the rate of {positives} in each decile, in points"
chart.effect.group: "Effect of contact on the rate of {positives} in each group, in points"
chart.overall_effect: "All {population}: {effect:points}"
chart.extra.more: "Extra {positives}, by how far down the list you go"
chart.extra.fewer: "{Positives} prevented, by how far down the list you go"
chart.extra.alt: "What contact causes at each depth, for {models:names} and for a random list. The table gives the figures."
chart.top_extra: "Top {depth:depth}: {n:count}"
chart.extra_at_random: "At random: {n:count}"
chart.qini: "Extra {positives} so far"
chart.qini.fewer: "{Positives} prevented so far"
chart.qini.alt: "Cumulative extra {positives} down the list, ending at {extra:count}."
chart.trend.alt: "{figure}, from {first} to {last}. The table gives the latest figures."
chart.random: Random choice
chart.random_lift: "Random choice: 1×"
chart.perfect: Perfect model
chart.ceiling: "Ceiling: a perfect model"
chart.base_rate: "All {population}: {base:rate}"
chart.top_gain: "Top {depth:depth}: {gain:percent}"
chart.top_lift: "Top {depth:depth}: {lift:times}"
chart.at_random: "At random: {depth:depth}"
chart.plan: "Your plan: {net:money}"
chart.plan.usual: "Top {depth:depth}: {net:money}"
chart.best: "Best: {net:money}"
chart.best_in_budget: "Best within budget: {net:money}"
chart.best_clear: "Best that clearly pays: {net:money}"
axis.depth: "{Population} on the list, likeliest first"
axis.gain: "{Positives} reached"
axis.gain_of_value: "{Value} reached"
axis.lift: Lift
axis.share: Share reached
axis.decile: Decile (1 = likeliest)
axis.group: Group (1 = likeliest)
axis.contacted: "{Population} contacted, best first"
axis.top_first: "Place on the list (1 = top)"
axis.usual_bins: "Score group (1 = likeliest)"

# Table headers
column.list: List
column.contacted: Contacted
column.reached: "{Positives} reached"
column.hit_rate: Hit rate
column.lift: Lift
column.cost: Cost
column.net: Net return
column.decile: Decile
column.group: Group
column.population: "{Population}"
column.positives: "{Positives}"
column.rate: Rate
column.base_rate: "Rate of {positives}"
column.gain: "{Positives} reached so far (gain)"
column.value_gain: "Their {value} so far"
column.lift_so_far: Lift so far
column.scores: Score range
column.model: Model
column.top_gain: "Gain in top {depth:depth}"
column.top_value: "Share of their {value}"
column.top_lift: "Lift in top {depth:depth}"
column.gap: Difference in points
column.verdict: Verdict
column.segment: "{column}"
column.on_list: On the overall list
column.list_reaches: "{Positives} it reaches"
column.own_gain: "{Positives} in own top {depth:depth}"
column.auc: AUC
column.gini: Gini
column.ks: KS
column.psi: PSI
column.auc_p: p of AUC difference
column.p: p
column.figure: Figure
column.difference: Difference
column.training_auc: AUC on training rows
column.held_back_auc: AUC on held-back rows
column.predicted: Predicted
column.actual: Actual
column.success_rate: If the success rate is
column.plan_net: "Net return at {depth:depth}"
column.best_depth: Best depth
column.best_net: Net return there
column.best_in_budget: "Best depth in budget"
column.held_out: Held out
column.contacted_rate: Rate if contacted
column.holdout_rate: Rate if held out
column.effect: Effect in points
column.extra: Extra so far
column.fewer_so_far: "Prevented so far"
column.extra.more: "Extra {positives}"
column.extra.fewer: "{Positives} prevented"
column.top_extra.more: "Extra {positives} in top {depth:depth}"
column.top_extra.fewer: "{Positives} prevented in top {depth:depth}"
column.campaign_extra.more: "Extra {positives} from each campaign"
column.campaign_extra.fewer: "{Positives} prevented by each campaign"
column.top_effect: "Effect in top {depth:depth}, in points"
column.at_random: "With a random list"
column.arm: "Kind of contact"
column.rows_of: "Rows"
column.top_rows: "Top {depth:depth}"
column.cutoff: "Cut-off score"
column.moved: "What moved most"
column.usual_share: "Measured"
column.share_now: "{now}"
column.trait: "Trait"
column.share_on_list: "On the list"
column.share_overall: "Overall"
column.index: "As common"
column.input: "Input"
column.driver_share: "Share"
column.qini: "Qini × 100"
column.period: Period
column.rows_measured: Rows measured
column.version: Version
column.check: Check
column.must_be: Must be
column.measured: Measured
column.result: Result

# What was measured
measured.frame: a data frame
measured.rows: "{n:whole} {population} from {source}."
measured.day: "They were scored on {first:day}."
measured.dates: "They were scored from {first:day} to {last:day}."
measured.edition: "This edition covers only {column} {values:names}."
measured.positive:
  one: "{Positives} are those with {values:names} in the column {column}."
  other: "{Positives} are those with any of {values:names} in the column {column}."
measured.left_out: "Left out for every model: {reasons:names}."
measured.none_left_out: No row was left out.
measured.none_left_out.else: No other row was left out.
measured.totals: {one: A row of totals or remarks was skipped., other: "{n:whole} rows of totals or remarks were skipped."}
measured.blank_values: "For {n:whole} of the {positives}, {column} is blank and counts as 0."
measured.merged: "Spellings read as one {column}: {spellings}."
measured.weight: "Rows are weighted by {column}."
measured.count: "Each row stands for as many {population} as {column} says."
measured.population_rate: "The two outcomes are weighted to a true rate of {rate:depth}."
measured.control: "Held-out {population} are weighted to stand for the whole list."
measured.audience: "Counts are scaled to {audience:whole} {population}."
measured.experiment: "Every one was contacted or held out, and the figures take that to have been decided at random."
measured.strata: "The held-out share or the kind of contact varies with the score of {model}, so the groups are compared within {n:whole} bands of it."
measured.reached: "A list finds {positives}; it does not by itself change any outcome."
left_out.blank_outcome: "{n:whole} with no outcome"
left_out.other_outcome: "{n:whole} with another outcome"
left_out.blank_score: "{n:whole} with no score from {model}"
left_out.blank_times: "{n:whole} with no {column}"
left_out.blank_weight: "{n:whole} with no weight"
left_out.blank_count: "{n:whole} with no count"
left_out.blank_date: "{n:whole} with no date"
set_aside.where: {one: "One row does not meet the condition {where}.", other: "{n:whole} rows do not meet the condition {where}."}
set_aside.split: {one: One row is outside the evaluation set., other: "{n:whole} rows are outside the evaluation set."}
set_aside.period: {one: One row is from another month., other: "{n:whole} rows are from other months."}
set_aside.contacted: {one: "One row was contacted, and counts only towards the campaign’s effect.", other: "{n:whole} rows were contacted, and count only towards the campaign’s effect."}
set_aside.not_listed: "The {n:whole} rows that were neither contacted nor held out are not used."
set_aside.zero_weight: {one: One row has a weight of 0., other: "{n:whole} rows have a weight of 0."}

glossary.gain: "**Gain** The share of all {positives} that a list reaches, or captures."
glossary.lift: "**Lift** How many times as many {positives} a list reaches as a random list of the same size."
glossary.range: "**Likely range** A 95% interval: where the true figure probably lies, given that it was measured on a sample."
glossary.auc: "**AUC, Gini** The chance that one of the {positives} ranks above one of the others: 0.5 is random, 1 is perfect. Gini is 2\_×\_AUC\_−\_1."
glossary.ks: "**KS** The widest gap, at any cut-off, between the share of {positives} reached and the share of the others."
glossary.effect: "**Effect** The rate of {positives} among the contacted, minus that among like {population} who were held out at random."
glossary.qini: "**Qini** How well a model ranks the effect over the whole list: the area between its curve of what contact causes and that of a random list, with both axes as shares of all {population}. 0 is random. Tools define it in different ways."
glossary.p: "**p** How often chance alone would give so large a difference from the first model."
glossary.psi: "**PSI** How far the spread of scores has moved: in a trend, since the model’s first period. Under 0.1 is small; over 0.25 is large."
glossary.approximate: The rows were reduced where they are stored. Groups and the top of the list are exact; AUC and KS are within 0.0001.
method.cuts: "**Cuts** Of n rows, the top share d is the first floor((n − 1) × d) + 1. With sampling weights, cuts fall at exact shares of the total weight."
method.ties: "**Ties** Rows with one score that straddle a cut are shared pro rata, so no figure depends on row order."
method.gain: "**Gain and lift** A Wilson interval on the delta-method variance, which allows for the cut being estimated (Jiang and Zhao, JASA 2015)."
method.auc: "**AUC** Ties count one half. Intervals and paired differences follow DeLong, DeLong and Clarke-Pearson (Biometrics 1988)."
method.claims: "**Claims** “Clearly” needs a difference beyond chance at the 5% level, with a Bonferroni allowance for the number of comparisons; a change between periods needs the 1% level. Under 30 {positives}, nothing is judged."
method.effect: "**Effect** Contacted and held-out rows are compared within bands of the score if the held-out share varies with it. A comparison needs 20 rows of each group. Two models are compared on the same rows."
method.money: "**Money** Ranges allow for chance in the rows measured, and take your assumptions as given. The best depth has the highest return among those whose return exceeds 2.58 standard errors."
provenance.version: Made with
provenance.made: Made on
provenance.data: Data fingerprint
provenance.results: results.json
provenance.footnote: The settings are those that differ from the defaults. Addresses, passwords and folders are left out.

# The slider in the HTML
what_if.title: What if?
what_if.depth: Size of the list
what_if.model: Model
what_if.segment: Segment
what_if.everyone: "All {population}"
what_if.segment_value: "{column}: {segment}"
what_if.reset: Back to the plan
what_if.rest: The rest of the report still describes the plan.
what_if.headline: "In {column} “{segment}”, the top {depth:depth} captures {gain:percent} of {positives}"
what_if.headline.value: "In {column} “{segment}”, the top {depth:depth} captures {gain:percent} of the {value} among {positives}"
what_if.summary: "Ranked by {model}, the top {listed:count} of {rows:population} include {found:count} of the {total:count} {positives}. A random {listed:count} would include about {at_random:count}."
what_if.summary.few: "Ranked by {model}, the top {listed:count} of {rows:population} include {found:count} of the {total:count} {positives}. That is too few {positives} to judge by."
what_if.summary.more: "Ranked by {model}, that is {listed:count} of {rows:population}. Contacting as many at random would bring about {at_random:count} extra."
what_if.summary.fewer: "Ranked by {model}, that is {listed:count} of {rows:population}. Contacting as many at random would lead to about {at_random:count} fewer."
what_if.at_random.value: "{at_random:count}"
what_if.at_random: "with a random list"
what_if.net.value: "{net:money}"
what_if.net.budget: "net return, at a cost of {cost:cost} against a budget of {budget:cost}"
what_if.net: "expected net return, at\_a\_cost\_of {cost:cost}"

# The email, the workbook and the deck
email.attached: The full report is attached.
email.subject: "{headline}"
sheet.summary: Summary
sheet.bins: Groups
sheet.segments: Segments
sheet.curve: Curve
column.low: "{figure}: low"
column.high: "{figure}: high"
column.segment_column: Segment
column.segment_value: Segment value
column.depth: Depth
column.share: "Share of {positives}"
column.bin_lift: Lift in group
column.cum_rows: "{Population} so far"
column.cum_positives: "{Positives} so far"
column.score_min: Lowest score
column.score_max: Highest score
column.score_mean: Mean score
deck.continued: "{heading} (continued)"
