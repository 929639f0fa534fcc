# The slider in the HTML.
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
