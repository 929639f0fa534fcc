# What to do, and the figure that says what changed. German, model-written.
note.action.first: "Beginnen Sie mit den obersten {rows:count}: Sie enthalten so viele {positives} wie {at_random:count} zufällig gewählte."
note.action.first.value: "Beginnen Sie mit den obersten {rows:count}: Auf sie entfällt so viel {value} wie auf {at_random:count} zufällig gewählte."
note.action.first.more: "Kontaktieren Sie zuerst die obersten {rows:count}: Das bringt etwa {n:count} {positives} mehr als eine Zufallsliste."
note.action.first.fewer: "Kontaktieren Sie zuerst die obersten {rows:count}: So gibt es etwa {n:count} {positives} weniger als mit einer Zufallsliste."
note.action.best: "Kontaktieren Sie die obersten {rows:count}: Das bringt etwa {net:money}."
note.action.keep: "Kontaktieren Sie wie geplant die obersten {rows:count}: Das bringt etwa {net:money}."
note.action.change: "Kontaktieren Sie die obersten {rows:count} statt {planned:count}: Das bringt etwa {extra:money} mehr."
note.action.change.budget: "Kontaktieren Sie die obersten {rows:count} statt {planned:count}: Das passt ins Budget und bringt etwa {extra:money} mehr."
note.action.over_budget: "Kontaktieren Sie die obersten {rows:count} statt {planned:count}: Das passt ins Budget und bringt etwa {net:money}."
note.action.safer: "Kontaktieren Sie die obersten {rows:count} statt {planned:count}: Diese Liste lohnt sich klar, mit etwa {net:money}."
topic.last_campaign: Letzte Kampagne
tile.since.value: "{change:points}"
tile.since: "Punkte seit {period} (damals {before:fine} erreicht): {verdict}"
tile.effect_since.value: "{effect:points}"
tile.effect_since: "Punkte Wirkung jetzt, {before:points} im {period}: {verdict}"
since.gain_rose: klar gestiegen
since.gain_fell: klar gesunken
since.gain_steady: keine klare Änderung
since.gain_slid: "klar unter dem Stand von {first}"
since.same_data: dieselben Zahlen
since.few: zu wenige Fälle
since.effect_changed: klar verändert
chart.model_gain: "{model}: {gain:percent}"
note.swaps: "**Mit {model} statt {against} wären {share:percent} der Liste neu.** Die {rows:count} Neuzugänge enthalten {found_in:positives} ({rate_in:rate}); die Wegfallenden enthalten {found_out:count} ({rate_out:rate})."
note.swaps.same: "**Mit {model} statt {against} blieben die obersten {depth:depth} dieselben.**"
