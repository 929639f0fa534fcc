# What to do: the heading over page 1's table. And the figure that says what changed.
note.action.first: "Start with the top {rows:count}: they include as many {positives} as {at_random:count} picked at random."
note.action.first.value: "Start with the top {rows:count}: they hold as much {value} as {at_random:count} picked at random."
note.action.first.more: "Contact the top {rows:count} first: that brings about {n:count} more {positives} than as many picked at random."
note.action.first.fewer: "Contact the top {rows:count} first: that leaves about {n:count} fewer {positives} than as many picked at random."
note.action.best: "Contact the top {rows:count}: that earns about {net:money}."
note.action.keep: "Contact the top {rows:count}, as planned: that earns about {net:money}."
note.action.change: "Contact the top {rows:count}, not {planned:count}: that earns about {extra:money} more."
note.action.change.budget: "Contact the top {rows:count}, not {planned:count}: it fits the budget and earns about {extra:money} more."
note.action.over_budget: "Contact the top {rows:count}, not {planned:count}: it fits the budget and earns about {net:money}."
note.action.safer: "Contact the top {rows:count}, not {planned:count}: that list clearly pays, with about {net:money}."
topic.last_campaign: Last campaign
tile.since.value: "{change:points}"
tile.since: "points since {period}, when it reached {before:fine}: {verdict}"
tile.effect_since.value: "{effect:points}"
tile.effect_since: "points of effect now, against {before:points} in {period}: {verdict}"
since.gain_rose: a clear rise
since.gain_fell: a clear fall
since.gain_steady: no clear change
since.gain_slid: "clearly below {first}"
since.same_data: the same figures
since.few: too few to tell
since.effect_changed: a clear change
chart.model_gain: "{model}: {gain:percent}"
note.swaps: "**With {model} in place of {against}, {share:percent} of the list would be new.** The {rows:count} who come in include {found_in:positives} ({rate_in:rate}); those who drop out include {found_out:count} ({rate_out:rate})."
note.swaps.same: "**With {model} in place of {against}, the top {depth:depth} would stay the same.**"
