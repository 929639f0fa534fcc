# What was measured.
measured.frame: a data frame
measured.rows: "{n:whole} {population} from {source}."
measured.day: "They were scored on {first:day}."
measured.dates: "They were scored from {first:day} to {last:day}."
measured.edition: "This edition covers only {values:names} ({column})."
measured.positive:
  one: "{Positives} are those with {values:names} in the column “{column}”."
  other: "{Positives} are those with any of {values:names} in the column “{column}”."
measured.left_out: "Left out for every model: {reasons:names}."
measured.none_left_out: No row was left out.
measured.none_left_out.else: No other row was left out.
measured.totals: {one: A row of totals or remarks was skipped., other: "{n:whole} rows of totals or remarks were skipped."}
measured.blank_values: "For {n:whole} of the {positives}, the column “{column}” is blank and counts as 0."
measured.merged: "Spellings read as one in the column “{column}”: {spellings}."
measured.weight: "Rows are weighted by the column “{column}”."
measured.count: "Each row stands for as many {population} as the column “{column}” says."
measured.population_rate: "The two outcomes are weighted to a true rate of {rate:depth}."
measured.control: "Held-out {population} are weighted to stand for the whole list."
measured.audience: "Counts are scaled to {audience:whole} {population}."
measured.experiment: "Every one was contacted or held out, and the figures take that to have been decided at random."
measured.strata: "The held-out share or the kind of contact varies with the score of {model}, so the groups are compared within {n:whole} bands of it."
measured.reached: "A list finds {positives}; it does not by itself change any outcome."
left_out.blank_outcome: "{n:whole} with no outcome"
left_out.other_outcome: "{n:whole} with another outcome"
left_out.blank_score: "{n:whole} with no score from {model}"
left_out.blank_times: "{n:whole} with nothing in the column “{column}”"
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
