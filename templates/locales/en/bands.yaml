# Score bands, and a list that a score sets.
section.bins.band: "Score bands: {model}"
column.band: Band
column.band_scores: Scores
column.band_low: Scores over
column.band_high: Scores up to
axis.band: Score band (1 = likeliest)
axis.band_scores: Score
chart.bins.band: "Rate of {positives} in each score band"
chart.bins.alt.band: "Bar chart for {model}: {first:rate} at scores {top}, {last:rate} at scores {bottom}, {base:rate} overall."
chart.current.band: "Share of {population} in each score band"
chart.effect.band: "Effect of contact on the rate of {positives} in each score band, in points"
bins.heading.band: "{Positives} make up {first:rate} at scores {top}, and {last:rate} at scores {bottom}"
bins.heading.band.one: "{Positives} make up {first:rate} at scores {top}"
bins.intro.band.high: "{Population} are put into {bins:whole} fixed bands by the score of {model}, highest first."
bins.intro.band.low: "{Population} are put into {bins:whole} fixed bands by the score of {model}, lowest first."
bins.intro.band.times: "{Population} are put into {bins:whole} fixed bands by the score of {model} times {column}, highest first."
bins.intro.other_scale: "Its scores are on another scale, which the bands do not fit."
bins.footnote.band: "In brackets: each band’s share of the {population}, and the likely range of its rate."
effect.heading.band: "What contact did in each score band"
effect.heading.band.alike: "No score band clearly differs from another in the effect of contact"
gate.at_score.high: "{figure} down to a score of {score:exact}"
gate.at_score.low: "{figure} up to a score of {score:exact}"
gate.at_score.other: "{figure} at the depth that a score of {score:exact} from {lead} sets"
method.bands: "**Score bands** A score on an edge is in the band of lower scores. A band’s rate has a Wilson interval. Drift is measured on ten equal groups, whatever the bands."
method.score: "**A list set by a score** Its length is open to chance too, so its gain has the Wilson interval of a plain share. Other models’ lists have the same length."
note.cutoff.same_depth: "That holds this month. The measured figures are for a list of the same depth, which then ended at {measured:exact}."
note.rank_break.band: "**The ranking is out of order in places.** Scores {later} have a higher rate of {positives} ({later_rate:rate}) than scores {earlier} ({earlier_rate:rate}), by more than chance explains."
note.effect_by_bin.band: "**Contact worked clearly better in score band {strong:whole} than in band {weak:whole}.** It moved the rate of {positives} by {strong_effect:points} points, against {weak_effect:points}."
note.effect_by_bin.band.harm: "**Contact did clearly more harm in score band {weak:whole} than in band {strong:whole}.** It moved the rate of {positives} by {weak_effect:points} points, against {strong_effect:points}."
note.harm_in_list.band: "**Contact does harm in score band {first:whole}.** It clearly moves the rate of {positives} the wrong way there, by {effect:points} points."
note.harm_in_list.band.several: "**Contact does harm in score bands {first:whole} to {last:whole}, taken together.** It clearly moves the rate of {positives} the wrong way there, by {effect:points} points."
