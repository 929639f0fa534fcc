# Nouns, ranges and the badge.
# In every file here, {name:format} is a figure, and **...** at the start is set in bold.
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
odds: "{some:whole}\_in\_{of:whole}"
# What a report with one model calls it: at the start of a sentence, and after "by" or "of".
model.subject: The model
model.object: the model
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
