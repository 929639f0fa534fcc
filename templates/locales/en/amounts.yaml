# What only an outcome that is a number needs. vocabularies/amount.yaml rewords the other messages for an amount.
word.exposure: units of exposure
share_of: "{share} of {positives}"
share_of.over: "{share} the total {positives}"
measured.above: "{Positives} are those with more than {above:exact} in the column “{column}”."
measured.exposure: "Each one counts by its exposure, in the column “{column}”."
left_out.blank_exposure: "{n:whole} with no exposure"
set_aside.zero_exposure: {one: One row has an exposure of 0., other: "{n:whole} rows have an exposure of 0."}
bins.footnote.signed: Some amounts are negative, so the running sum can pass the total or fall below zero.
note.depth.loses: "**Beyond the top {depth:depth}, extra depth loses {positives}.** The top {depth:depth} holds {gain:share_of}, and the next {step:depth} adds up to less than nothing."
note.not_compared.no_total: "Its amounts do not add up to more than 0."
segments.reach.no_share: "{reached:outcomes} (all: {total:outcomes})"
tile.gain_over.value: "{gain:portion}"
tile.gain_over: "the total {positives} (likely\_{low:portion}–{high:portion})"
column.gini_p: p of Gini difference
column.training_gini: Gini on training rows
column.held_back_gini: Gini on held-back rows
section.double_lift: Where the models disagree
double_lift.heading: "Where the two models differ most, the actual mean is {actual:rate}"
double_lift.intro: "{Population} are put into fifths, from those whom {model} rates highest against {lead} to those whom it rates lowest. Both are scaled to the overall mean. Where they differ most, {model} gives {own:rate} and {lead} gives {other:rate}."
chart.double_lift: "Actual and predicted mean {positives} (double lift)"
axis.double_lift: "Fifth (1 = {model} predicts most against {lead})"
column.first_model: "{lead}"
column.other_model: "{model}"
