# Charts.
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
chart.trend.alt: "{figure}, from {first} to {last}. The table gives the figures."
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
