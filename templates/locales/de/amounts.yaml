# What only an outcome that is a number needs. German, model-written.
word.exposure: Exposure-Einheiten
share_of: "{share} der Summe"
share_of.over: "{share} die Summe"
measured.above: "{Positives} sind die mit mehr als {above:exact} in der Spalte „{column}“."
measured.exposure: "Jede Zeile zählt mit ihrem Exposure aus der Spalte „{column}“."
left_out.blank_exposure: "{n:whole} ohne Exposure"
set_aside.zero_exposure: {one: Eine Zeile hat das Exposure 0., other: "{n:whole} Zeilen haben das Exposure 0."}
bins.footnote.signed: Einige Beträge sind negativ; die laufende Summe kann daher über die Gesamtsumme steigen oder unter null fallen.
note.depth.loses: "**Nach den obersten {depth:depth} sinkt die Summe.** Sie bringen {gain:share_of}; die nächsten {step:depth} ergeben zusammen weniger als nichts."
note.not_compared.no_total: "Die Summe der Beträge liegt dort nicht über 0."
segments.reach.no_share: "{reached:outcomes} (alle: {total:outcomes})"
tile.gain_over.value: "{gain:portion}"
tile.gain_over: "die Summe (Spanne\_{low:portion}–{high:portion})"
column.gini_p: p der Gini-Differenz
column.training_gini: Gini im Training
column.held_back_gini: Gini auf zurückgehaltenen Zeilen
section.double_lift: Wo die Modelle auseinandergehen
double_lift.heading: "Wo die beiden Modelle am weitesten auseinanderliegen, beträgt der tatsächliche Mittelwert {actual:rate}"
double_lift.intro: "Die {population} sind in Fünftel geteilt: von denen, die {model} im Vergleich zu {lead} am höchsten einschätzt, bis zu denen, die es am niedrigsten einschätzt. Beide sind auf den Gesamtmittelwert skaliert. Wo sie am meisten abweichen, liegt {model} bei {own:rate} und {lead} bei {other:rate}."
chart.double_lift: "{Positives} im Mittel, tatsächlich und vorhergesagt (Double Lift)"
axis.double_lift: "Fünftel (1 = {model} erwartet am meisten im Vergleich zu {lead})"
column.first_model: "{lead}"
column.other_model: "{model}"
