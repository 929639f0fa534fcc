# Score bands, and a list that a score sets. German, model-written.
section.bins.band: "Score-Klassen: {model}"
column.band: Klasse
column.band_scores: Scores
column.band_low: Scores über
column.band_high: Scores bis
axis.band: Score-Klasse (1 = am wahrscheinlichsten)
axis.band_scores: Score
chart.bins.band: "Anteil der {positives} je Score-Klasse"
chart.bins.alt.band: "Säulendiagramm für {model}: {first:rate} bei Scores {top}, dagegen {last:rate} bei Scores {bottom} und {base:rate} insgesamt."
chart.current.band: "Anteil der {population} je Score-Klasse"
chart.effect.band: "Wirkung des Kontakts auf den Anteil der {positives} je Score-Klasse, in Punkten"
bins.heading.band: "Bei Scores {top} machen {positives} {first:rate} aus, bei Scores {bottom} sind es {last:rate}"
bins.heading.band.one: "Bei Scores {top} machen {positives} {first:rate} aus"
bins.intro.band.high: "Die {population} sind nach dem Score von {model} in {bins:whole} feste Klassen eingeteilt, höchster Score zuerst."
bins.intro.band.low: "Die {population} sind nach dem Score von {model} in {bins:whole} feste Klassen eingeteilt, niedrigster Score zuerst."
bins.intro.band.times: "Die {population} sind nach dem Score von {model} mal {column} in {bins:whole} feste Klassen eingeteilt, höchster Wert zuerst."
bins.intro.other_scale: "Seine Scores haben eine andere Skala, zu der die Klassen nicht passen."
bins.footnote.band: "In Klammern: der Anteil der {population} in jeder Klasse und die Spanne ihrer Quote."
effect.heading.band: "Was der Kontakt in jeder Score-Klasse bewirkte"
effect.heading.band.alike: "Keine Score-Klasse unterscheidet sich in der Wirkung klar von einer anderen"
gate.at_score.high: "{figure} ab einem Score von {score:exact}"
gate.at_score.low: "{figure} bis zu einem Score von {score:exact}"
gate.at_score.other: "{figure} in der Tiefe, die ein Score von {score:exact} bei {lead} ergibt,"
method.bands: "**Score-Klassen** Ein Score genau auf einer Grenze zählt zur Klasse der niedrigeren Scores. Die Quote einer Klasse hat ein Wilson-Intervall. Die Drift wird unabhängig von den Klassen an zehn gleich großen Gruppen gemessen."
method.score: "**Liste nach Score** Auch ihre Länge unterliegt dem Zufall, daher hat ihr Gain das Wilson-Intervall eines einfachen Anteils. Die Listen der anderen Modelle sind gleich lang."
note.cutoff.same_depth: "Das gilt für diesen Monat. Die gemessenen Zahlen gelten für eine Liste derselben Tiefe, die damals bei {measured:exact} endete."
note.rank_break.band: "**Die Rangfolge stimmt stellenweise nicht.** Bei Scores {later} ist der Anteil der {positives} höher ({later_rate:rate}) als bei Scores {earlier} (dort {earlier_rate:rate}), über den Zufall hinaus."
note.effect_by_bin.band: "**In Score-Klasse {strong:whole} wirkte der Kontakt klar besser als in Klasse {weak:whole}.** Er verschob den Anteil der {positives} um {strong_effect:points} Punkte, gegenüber {weak_effect:points}."
note.effect_by_bin.band.harm: "**In Score-Klasse {weak:whole} schadete der Kontakt klar mehr als in Klasse {strong:whole}.** Er verschob den Anteil der {positives} um {weak_effect:points} Punkte, gegenüber {strong_effect:points}."
note.harm_in_list.band: "**In Score-Klasse {first:whole} schadet der Kontakt.** Er verschiebt dort den Anteil der {positives} klar in die falsche Richtung, um {effect:points} Punkte."
note.harm_in_list.band.several: "**In den Score-Klassen {first:whole} bis {last:whole} schadet der Kontakt insgesamt.** Er verschiebt dort den Anteil der {positives} klar in die falsche Richtung, um {effect:points} Punkte."
