# Sections. German, model-written.
section.notes: Gut zu wissen
section.more_notes: Weitere Hinweise
section.decision: Listentiefe
section.gates: Prüfungen
section.bins: "Gruppen: {model}"
section.lift: Lift
section.value: Wert
section.ks: KS
section.money: Ertrag
section.effect: Wirkung der Kampagne
section.effect.segment: "Wirkung: {column}"
section.effect.arms: "Wirkung nach Kontaktart"
section.effect.model: "Wirkung: {model}"
section.uplift: "Was jede Liste bewirkt"
section.trend: Verlauf
section.current: "Aktuell"
section.profile: "Wer auf der Liste steht"
section.drivers: "Was die Liste bestimmt"
section.models: Modelle im Vergleich
section.overfit: Trainingsdaten und zurückgehaltene Daten
section.calibration: "Wahrscheinlichkeiten: {model}"
section.segment: "Segmente: {column}"
section.segment_figures: "Alle Modelle: {column}"
section.segment_bins: "{model} · {column}: {segment}"
section.segment_gains: "Gain bisher je Modell · {column}: {segment}"
section.all_segment_bins: Die Gruppen in jedem Segment
section.measured: Was gemessen wurde
section.glossary: Fachliche Kennzahlen und Begriffe
section.intervals: Intervalle und gepaarte Tests
section.method: Methode
section.provenance: Herkunft
bins.heading.decile: "{Positives} machen im obersten Zehntel {first:rate} aus, im untersten {last:rate}"
bins.heading.group: "{Positives} machen in der obersten Gruppe {first:rate} aus, in der untersten {last:rate}"
bins.intro.high: "Die {population} sind nach {model} geordnet, höchster Score zuerst, und in {bins:whole} gleich große Gruppen geteilt."
bins.intro.low: "Die {population} sind nach {model} geordnet, niedrigster Score zuerst, und in {bins:whole} gleich große Gruppen geteilt."
bins.intro.times: "Die {population} sind nach dem Score von {model} mal {column} geordnet, höchster Wert zuerst, und in {bins:whole} gleich große Gruppen geteilt."
lift.heading: "Die obersten {depth:depth} erreichen {lift:times} so viele {positives} wie eine Zufallsliste"
lift.heading.plain: "Der Lift der obersten {depth:depth} beträgt {lift:times}, der einer Zufallsliste 1×"
lift.intro: "Umfasst die Liste alle, endet der Lift bei 1×. In den obersten {depth:depth} käme selbst ein perfektes Modell nur auf {best:times}."
value.intro: "Die Summe ({column}) umfasst nur die {positives}."
value.intro.negative: "Manche Werte sind negativ; die laufende Summe kann daher die Gesamtsumme übersteigen oder unter null fallen."
ks.heading: "Die beiden Ergebnisse liegen höchstens {ks:number} auseinander (KS)"
ks.intro: Jede Kurve zeigt, welchen Anteil eines Ergebnisses die Liste enthält. KS ist der größte Abstand zwischen beiden.
models.footnote: "Jedes Modell wird auf denselben Zeilen mit {lead} verglichen. Das Urteil berücksichtigt die Zahl der Vergleiche."
models.drawn: "Das Diagramm zeigt die ersten {n:whole}."
verdict.better: Klar besser
verdict.worse: Klar schlechter
verdict.better.reach: "Erreicht mehr"
verdict.worse.reach: "Erreicht weniger, findet die Wirkung"
verdict.close: Kein klarer Unterschied
verdict.unjudged: Zu wenige Fälle
verdict.overfit: Im Training besser
verdict.holds: Bewährt sich
overfit.intro: "Es gibt {rows:whole} Trainingszeilen. Die AUC reicht von 0,5 (Zufall) bis 1 (perfekt)."
calibration.heading.fine: "Die Wahrscheinlichkeiten aus {model} liegen nahe an den tatsächlichen Quoten"
calibration.heading.open: "Die Wahrscheinlichkeiten aus {model} zeigen keinen klaren Fehler, doch für eine Bestätigung gibt es zu wenige Daten"
calibration.heading.unjudged: "Zu wenige {positives}, um die Wahrscheinlichkeiten aus {model} zu beurteilen"
calibration.heading.high: "Die Wahrscheinlichkeiten aus {model} sind zu hoch"
calibration.heading.low: "Die Wahrscheinlichkeiten aus {model} sind zu niedrig"
calibration.heading.uneven: "Die Wahrscheinlichkeiten aus {model} liegen stellenweise daneben"
calibration.intro: "Das Mittel der Scores ist {predicted:fine}, der tatsächliche Anteil der {positives} {actual:fine}. Dünne Linien zeigen die Spanne."
segments.heading: "{Positives} sind in der Gruppe „{segment}“ ({column}) mit {rate:rate} am häufigsten"
segments.few: "zu wenige {positives} ({n:whole})"
segments.undefined: nicht zu beurteilen
segments.marks: "▲ und ▼ zeigen, wo das Modell klar besser oder schlechter ordnet als in den anderen Gruppen."
segments.muted: "Graue Zeilen haben für ein Urteil zu wenige {positives}."
money.heading: "Der Ertrag ist bei den obersten {best:depth} am höchsten: etwa {net:money}"
money.heading.budget: "Im Budget ist der Ertrag bei den obersten {best:depth} am höchsten: etwa {net:money}"
money.heading.clear: "Von den Tiefen, die sich klar lohnen, bringen die obersten {best:depth} am meisten: etwa {net:money}"
money.plan: "Die obersten {depth:depth} kosten {cost:cost} und bringen netto etwa {net:money} (wahrscheinlich {low:money} bis {high:money}, wenn die Annahmen stimmen)."
money.roi: "Das ist eine Rendite (ROI) von {roi:percent}."
money.near_best: "{fewest:count} bis {most:count} Kontakte bringen etwa so viel wie die beste Liste."
money.no_depth: keine lohnt klar
holdout.needed: "Um eine Erfolgsquote von {success:depth} zu prüfen, braucht es eine zufällige Kontrollgruppe von mindestens {n:whole} der {listed:count}."
holdout.too_short: "Eine Liste von {listed:count} ist zu kurz, um eine Erfolgsquote von {success:depth} zu prüfen, selbst mit der Hälfte als Kontrollgruppe."
holdout.detects: "Eine Kontrollgruppe von {held:whole} ({share:percent}) zeigt eine Erfolgsquote ab {smallest:percent} in vier von fünf Fällen."
holdout.detects_nothing: "Eine Kontrollgruppe von {held:whole} ({share:percent}) wäre zu klein, um eine Wirkung zu zeigen."
effect.heading.decile: "Was der Kontakt in jedem Dezil bewirkte"
effect.heading.group: "Was der Kontakt in jeder Gruppe bewirkte"
effect.heading.decile.alike: "Kein Dezil unterscheidet sich in der Wirkung klar von einem anderen"
effect.heading.group.alike: "Keine Gruppe unterscheidet sich in der Wirkung klar von einer anderen"
effect.few: "zu wenige"
effect.footnote: "Die Wirkung ist die Quote mit Kontakt minus die der Kontrollgruppe; ein negativer Wert bedeutet weniger {positives}. Die letzte Spalte summiert sie über die Kontaktierten."
uplift.footnote: "Die Wirkung ist die Quote mit Kontakt minus die der Kontrollgruppe; ein negativer Wert bedeutet weniger {positives}. Die letzte Spalte zeigt, was der Kontakt zu allen bis zu dieser Zeile bewirken würde."
uplift.footnote.audience: "Sie ist auf alle {audience:whole} {population} hochgerechnet."
trend.footnote: "Die Bänder zeigen die Spanne."
trend.failed: nicht bestanden
current.heading.alike: "Die aktuellen Scores sind ähnlich verteilt wie die gemessenen"
current.heading.alike.month: "Die Scores für {period:period} sind ähnlich verteilt wie die gemessenen"
current.heading.unjudged: "Es sind zu wenige {population}, um zu sagen, ob sich die aktuellen Scores verschoben haben"
current.heading.unjudged.month: "Es sind zu wenige {population}, um zu sagen, ob sich die Scores für {period:period} verschoben haben"
current.no_proof: "Ob sie stimmen, zeigen erst ihre Ergebnisse: Vertauschte Scores sähen hier genauso aus."
current.same_mix: "Keine klare Verschiebung gibt es bei: {columns:names}."
current.measured: "Gemessen"
current.footnote: "Aus {source}. Die Verschiebung der Scores (PSI) beträgt {psi:number}."
current.left_out: "Zeilen ohne Score, die fehlen: {n:whole}."
profile.heading: "{share:percent} der Liste gehören zur Gruppe „{segment}“ ({column}), insgesamt sind es {overall:percent}"
profile.heading.band: "{share:percent} der Liste gehören zur Gruppe „{column} {segment}“, insgesamt sind es {overall:percent}"
profile.heading.nearly_all: "Fast die ganze Liste gehört zur Gruppe „{segment}“ ({column}), insgesamt sind es {overall:percent}"
profile.heading.none: "Nichts davon hebt die Liste klar ab"
profile.intro: "Was die {listed:count} auf der Liste von allen {rows:count} unterscheidet, das Stärkste zuerst. Das beschreibt sie und erklärt nicht ihr Verhalten."
profile.intro.current: "Was die {listed:count} auf der aktuellen Liste von allen {rows:count} unterscheidet, das Stärkste zuerst. Das beschreibt sie und erklärt nicht ihr Verhalten."
profile.no_difference: "Kein klarer Unterschied bei: {columns:names}."
drivers.heading: "{feature} trägt am meisten dazu bei, wer auf die Liste kommt"
drivers.intro: "Der Anteil jeder Eingabe an allem, was die Scores auf der Liste erhöht. Das zeigt, wie {model} arbeitet, und nicht, was jemanden umstimmen würde."
drivers.rest: "Alle übrigen ({n:whole})"
intervals.footnote: "Die Differenz ist jeweils das Modell minus {lead}, auf denselben Zeilen. Diese p-Werte berücksichtigen die Zahl der Vergleiche nicht."
