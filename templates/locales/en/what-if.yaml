# The slider and the other controls of the HTML.
what_if.title: What if?
what_if.depth: Size of the list
what_if.model: Model
what_if.segment: Segment
what_if.everyone: "All {population}"
what_if.segment_value: "{column}: {segment}"
what_if.reset: Back to the plan
what_if.rest: The rest of the report still describes the plan.
what_if.headline: "In the group “{segment}” ({column}), the top {depth:depth} captures {gain:percent} of {positives}"
what_if.headline.value: "In the group “{segment}” ({column}), the top {depth:depth} captures {gain:percent} of the {value} among {positives}"
what_if.summary: "Ranked by {model}, the top {listed:count} of {rows:population} include {found:count} of the {total:count} {positives}. A random {listed:count} would include about {at_random:count}."
what_if.summary.few: "Ranked by {model}, the top {listed:count} of {rows:population} include {found:count} of the {total:count} {positives}. That is too few {positives} to judge by."
what_if.summary.more: "Ranked by {model}, that is {listed:count} of {rows:population}. Contacting as many at random would bring about {at_random:count} extra."
what_if.summary.fewer: "Ranked by {model}, that is {listed:count} of {rows:population}. Contacting as many at random would lead to about {at_random:count} fewer."
what_if.at_random.value: "{at_random:count}"
what_if.at_random: "with a random list"
what_if.net.value: "{net:money}"
what_if.net.budget: "net return, at a cost of {cost:cost} against a budget of {budget:cost}"
what_if.net: "expected net return, at\_a\_cost\_of {cost:cost}"
what_if.choice: "Shown: the top {depth:depth} by {model} · {rows_chosen}."
what_if.caption: "{title} · {rows_chosen}"
what_if.range: "{low:percent}–{high:percent}"
what_if.range.count: "{low:count} to {high:count}"
what_if.percent: "{depth:depth}"
what_if.random_mark: "At random: {at_random:count}"
what_if.segment_alone: The money is for a campaign to this segment alone, with the whole fixed cost and budget.
what_if.no_money: These results hold no money for this choice.
what_if.loss: This list costs more than it brings in.
what_if.harm: Contacting this list does more harm than good.
what_if.over_budget: "Its cost of {cost:cost} is over the budget of {budget:cost}."
what_if.may_lose: "It could lose money: the net return is likely between {net_low:money} and {net_high:money}."
what_if.few: There is too little data to judge this list by.
what_if.badge.loss: Loses money
what_if.badge.harm: Does harm
what_if.badge.over_budget: Over budget
what_if.badge.may_lose: May not pay
what_if.badge.few: Too few to tell
what_if.badge.other: Not the plan
screen.csv: Download as CSV
screen.csv.named: "Download as CSV: {table}"
screen.csv.note: "{figure}: note"
column.share_of: "{figure}: share"
screen.point: Use the arrow keys to read the values.
