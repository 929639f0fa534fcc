# `vocabulary: credit`. Each of the `phrases` is replaced in every message, also with a capital; the longest match counts.
phrases:
  list: selection
  lists: selections
  on the list: in the selection
  on a list: in a selection
  on this month’s list: in this month’s selection
  on the overall list: in the overall selection
  random list: random sample
  this list: this cut-off
  top: riskiest
  the very top: the riskiest end
  only at the top: only at the riskiest end
  top of the list: cut-off
  likeliest: riskiest
  "“likeliest:": "“likeliest:"
  reach: capture
  reaches: captures
  reached: captured
  reaches, or captures: captures
  could reach: could achieve
  "rate of {positives}": bad rate
  "{Positives} are most common": The bad rate is highest
  actual rate: actual bad rate
  actual rates: actual bad rates
  true rate: true bad rate
  its rate: its bad rate
  of the others: of the goods
  few of the others: few goods
  head count: number
  the plan: the chosen cut-off
  how far down the list to go: where to set the cut-off
  who is: what is
  act as they do: go bad
  change their minds: change their risk
  who come in: that come in
  who drop out: that drop out
  who tie: that tie
word.population: accounts
word.positives: bads
word.value: balance
bins.heading.decile: "The bad rate is {first:rate} in the riskiest tenth and {last:rate} in the safest"
bins.heading.group: "The bad rate is {first:rate} in the riskiest group and {last:rate} in the safest"
bins.heading.band: "The bad rate is {first:rate} at scores {top}, and {last:rate} at scores {bottom}"
bins.heading.band.one: "The bad rate is {first:rate} at scores {top}"
chart.bins.alt: "Bar chart for {model}: {first:rate} in the riskiest group, {last:rate} in the safest, {base:rate} overall."
chart.negatives: Goods
column.hit_rate: Bad rate
column.rate: Bad rate
note.action.first: "Review the riskiest {rows:count} first: they include as many {positives} as {at_random:count} picked at random."
note.action.first.value: "Review the riskiest {rows:count} first: their {positives} hold as much {value} as those of {at_random:count} picked at random."
note.current_list: "This month’s selection is the riskiest {listed:whole} of {rows:whole} {population}."
section.decision: Cut-off
tile.listed: "selected, out of {rows:population}"
topic.bins: Risk ranking
