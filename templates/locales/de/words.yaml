# Nouns, ranges and the badge. German, model-written.
# The nouns from `words` stand only where the plural keeps its plain form (nominative, accusative, genitive),
# so give them as in "die Kunden", "die Kündiger".
title: Modellbericht
word.population: Kunden
word.positives: Treffer
word.value: Wert
count: {one: "{n:count} der {noun}", other: "{n:count} {noun}"}
quoted: "„{text}“"
range: "{low}–{high}"
range.spaced: "{low} – {high}"
range.signed: "{low} bis {high}"
odds: "{some:whole}\_von\_{of:whole}"
model.subject: Das Modell
model.object: dem Modell
of_model: "{model} · {text}"
band.first: "bis {high:exact}"
band.middle: "über {low:exact} bis {high:exact}"
band.last: "über {low:exact}"
segment.missing: (ohne Angabe)
segment.other: Sonstige
badge.ready: Einsatzbereit
badge.care: Mit Vorsicht nutzen
badge.unfit: Nicht verwenden
badge.failed: Prüfung nicht bestanden
