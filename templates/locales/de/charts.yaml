# Charts. German, model-written.
chart.gain: Kumulierter Gain
chart.gain.alt: "Gain-Kurve von {model}: Die obersten {depth:depth} der {population} erfassen {gain:percent} der {positives}."
chart.gain_of_value: "{Value} der {positives}: kumulierter Anteil"
chart.gain_of_value.alt: "Kurve von {model}. {Value} der {positives}: Die obersten {depth:depth} der {population} erfassen {gain:percent}."
chart.gain_by_model: Kumulierter Gain je Modell
chart.models.alt: "Gain-Kurven von {models:names}. Die Tabelle nennt die Werte."
chart.lift: Kumulierter Lift
chart.lift.alt: "Lift-Kurve von {model}: {lift:times} in den obersten {depth:depth}."
chart.bins.decile: "Anteil der {positives} je Dezil"
chart.bins.group: "Anteil der {positives} je Gruppe"
chart.bins.alt: "Säulendiagramm für {model}: {first:rate} in der obersten Gruppe, {last:rate} in der untersten, {base:rate} insgesamt."
chart.value: "Kumulierter Anteil: {value} und {positives}"
chart.ks: Kumulierter Anteil je Ergebnis
chart.ks_mark: "KS {ks:number}"
chart.negatives: Alle anderen
chart.net: Nettoertrag je Listentiefe
chart.net.alt: "Nettoertrag je Listentiefe: etwa {net:money} bei den obersten {depth:depth}."
chart.calibration: Vorhergesagte und tatsächliche Quote
chart.current: "Anteil der {population} in jeder Gruppe der gemessenen Scores"
chart.effect: "Anteil der {positives}"
chart.effect.decile: "Wirkung des Kontakts auf den Anteil der {positives} je Dezil, in Punkten"
chart.effect.group: "Wirkung des Kontakts auf den Anteil der {positives} je Gruppe, in Punkten"
chart.overall_effect: "Alle {population}: {effect:points}"
chart.extra.more: "Zusätzliche {positives} nach Tiefe der Liste"
chart.extra.fewer: "Verhinderte {positives} nach Tiefe der Liste"
chart.extra.alt: "Was der Kontakt bei jeder Tiefe bewirkt, für {models:names} und für eine Zufallsliste. Die Tabelle nennt die Zahlen."
chart.top_extra: "Oberste {depth:depth}: {n:count}"
chart.extra_at_random: "Zufällig: {n:count}"
chart.qini: "Zusätzliche {positives}, kumuliert"
chart.qini.fewer: "Verhinderte {positives}, kumuliert"
chart.qini.alt: "Zusätzliche {positives} entlang der Liste, am Ende {extra:count}."
chart.trend.alt: "{figure}, von {first} bis {last}. Die Tabelle nennt die Werte."
chart.random: Zufallsauswahl
chart.random_lift: "Zufallsauswahl: 1×"
chart.perfect: Perfektes Modell
chart.ceiling: "Obergrenze: perfektes Modell"
chart.base_rate: "Alle {population}: {base:rate}"
chart.top_gain: "Oberste {depth:depth}: {gain:percent}"
chart.top_lift: "Oberste {depth:depth}: {lift:times}"
chart.at_random: "Zufällig: {depth:depth}"
chart.plan: "Ihr Plan: {net:money}"
chart.plan.usual: "Oberste {depth:depth}: {net:money}"
chart.best: "Bestwert: {net:money}"
chart.best_in_budget: "Bestwert im Budget: {net:money}"
chart.best_clear: "Bester klarer Ertrag: {net:money}"
axis.depth: "{Population} auf der Liste, wahrscheinlichste zuerst"
axis.gain: "Erreichte {positives}"
axis.gain_of_value: "{Value}: erreichter Anteil"
axis.lift: Lift
axis.share: Erreichter Anteil
axis.decile: Dezil (1 = am wahrscheinlichsten)
axis.group: Gruppe (1 = am wahrscheinlichsten)
axis.contacted: "Kontaktierte {population}, beste zuerst"
axis.top_first: "Platz auf der Liste (1 = oben)"
axis.usual_bins: "Score-Gruppe (1 = am wahrscheinlichsten)"
