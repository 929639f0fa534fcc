# German, model-written. The nouns from `words` stand only where the plural keeps its plain form
# (nominative, accusative, genitive), so give them as in "die Kunden", "die Kündiger".
title: Modellbericht
word.population: Kunden
word.positives: Treffer
word.value: Wert
count: {one: "{n:count} der {noun}", other: "{n:count} {noun}"}
quoted: "„{text}“"
range: "{low}–{high}"
range.spaced: "{low} – {high}"
range.signed: "{low} bis {high}"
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

note.headline: "Die obersten {depth:depth} der {population} erfassen {gain:percent} der {positives}"
note.headline.value: "{Value} der {positives}: Die obersten {depth:depth} der {population} erfassen {gain:percent}"
note.headline.more: "Werden die obersten {depth:depth} kontaktiert, gibt es etwa {n:count} {positives} mehr"
note.headline.fewer: "Werden die obersten {depth:depth} kontaktiert, gibt es etwa {n:count} {positives} weniger"
note.headline.unclear: "Werden die obersten {depth:depth} kontaktiert, ändert sich die Zahl der {positives} um {low:change} bis {high:change}"
note.backwards: "**{model} ordnet die {population} verkehrt herum.** Weiter oben stehen insgesamt seltener {positives}. Verwenden Sie diese Liste nicht. Zu prüfen ist, ob das positive Ergebnis stimmt und ob die Konfiguration „likeliest: {end}“ braucht."
note.uneven: "**{model} ordnet nur ganz oben gut.** Die obersten {step:depth} enthalten klar mehr {positives} als der Schnitt, doch darunter ist die Reihenfolge verkehrt, und die obersten {depth:depth} sind nicht klar besser als eine Zufallsliste."
note.top_worse: "**Die obersten {depth:depth} sind klar schlechter als eine Zufallsliste.** Sie erfassen nur {gain:percent} der {positives}. Verwenden Sie diese Liste nicht."
note.top_worse.value: "**Die obersten {depth:depth} sind klar schlechter als eine Zufallsliste.** {Value} der {positives}: Erfasst sind nur {gain:percent}. Verwenden Sie diese Liste nicht."
note.barely_better: "**{model} ist kaum besser als der Zufall.** Die obersten {depth:depth} erfassen {gain:percent}, eine Zufallsliste erfasst {depth:depth}. Das ist zu wenig, um viel zu nützen."
note.barely_better.top: "**Die obersten {depth:depth} sind kaum besser als eine Zufallsliste.** Sie erfassen {gain:percent} statt {depth:depth}, obwohl die Rangfolge insgesamt mehr leistet."
note.random: "**{model} ist nicht klar besser als der Zufall.** Nichts in diesen Daten zeigt, dass es den Zufall schlägt. Verlassen Sie sich nicht auf diese Liste."
note.random.top: "**{model} ist nicht klar besser als der Zufall.** Die obersten {depth:depth} wirken besser als eine zufällige Liste, die Rangfolge insgesamt aber nicht; das kann Glück sein. Verlassen Sie sich nicht auf diese Liste."
note.no_ranking: "**{model} bildet keine Rangfolge.** Alle Scores sind gleich, die Liste ist also nicht besser als eine zufällige."
note.uplift_harm: "**Der Kontakt zu den obersten {depth:depth} schadet.** Er verschiebt den Anteil der {positives} klar in die falsche Richtung, um {effect:points} Punkte. Verwenden Sie diese Liste nicht."
note.uplift_no_effect: "**In den obersten {depth:depth} hat der Kontakt keine klare Wirkung.** Entweder bewirkt er dort nichts, oder der Test ist zu klein. Verlassen Sie sich nicht auf diese Liste."
note.uplift_worse: "**Die obersten {depth:depth} sind klar schlechter als eine Zufallsliste.** Der Kontakt verschiebt dort den Anteil der {positives} um {effect:points} Punkte, insgesamt aber um {overall:points}. Verwenden Sie diese Liste nicht."
note.uplift_random: "**Der Kontakt wirkt, aber {model} ist nicht klar besser als der Zufall.** Nichts in diesem Test zeigt, dass seine Liste mehr bewirkt als eine Zufallsliste."
note.uplift_slight: "**Die Liste bewirkt vielleicht kaum mehr als eine Zufallsliste.** Der Kontakt verschiebt dort den Anteil der {positives} um {effect:points} Punkte, insgesamt um {overall:points}. Das ist kein Zufall, aber knapp oder wenig."
note.ranks_effect: "**{model} findet die, bei denen der Kontakt wirkt,** nicht die wahrscheinlichsten {positives}. In seinen obersten {depth:depth} verschiebt der Kontakt die Quote um {effect:points} Punkte, insgesamt um {overall:points}. Mit „experiment: true“ unter „control“ werden die Modelle danach beurteilt."
note.gate_failed:
  one: "**Das Modell hat eine Prüfung nicht bestanden.** {reason}"
  other: "**Das Modell hat {n:whole} Prüfungen nicht bestanden.** {reason}"
note.gate_failed.more: "**Eine weitere Prüfung ist nicht bestanden.** {reason}"
note.gate_failed.edition: "**Das Modell hat auf den Gesamtdaten eine Prüfung nicht bestanden.** Fragen Sie die Modellverantwortlichen, bevor Sie diese Liste nutzen."
note.gate_inconclusive: "**Das Modell hat eine Prüfung nicht bestanden.** {reason}"
note.gate_inconclusive.more: "**Eine weitere Prüfung bleibt ohne klares Ergebnis.** {reason}"
note.gate_inconclusive.periods: "**Eine Prüfung bleibt ohne klares Ergebnis.** {reason}"
note.gate_inconclusive.edition: "**Eine Prüfung auf den Gesamtdaten bleibt ohne klares Ergebnis.** Das Modell könnte nachgelassen haben; die Modellverantwortlichen kennen die Zahlen."
note.counts.plain: "Grundlage sind {measured:population} mit bekanntem Ergebnis: Die obersten {listed:count} enthalten {found:count} der {total:count} {positives}. Zufällig gewählte {listed:count} enthielten etwa {at_random:count}."
note.counts.split: "Grundlage sind {measured:population}, die nicht im Training waren: Die obersten {listed:count} enthalten {found:count} der {total:count} {positives}. Zufällig gewählte {listed:count} enthielten etwa {at_random:count}."
note.counts.weighted: "Grundlage sind {measured:whole} {population} einer gewichteten Stichprobe. Von {rows:count} enthalten die obersten {listed:count} rund {found:count} der {total:count} {positives}. Zufällig gewählte {listed:count} enthielten etwa {at_random:count}."
note.counts.control: "Grundlage sind {measured:whole} {population} ohne Kontakt, hochgerechnet auf {rows:count}: Die obersten {listed:count} enthalten {found:count} der {total:count} {positives}. Zufällig gewählte {listed:count} enthielten etwa {at_random:count}."
note.counts.audience: "Grundlage sind {measured:whole} {population} mit bekanntem Ergebnis. Von allen {rows:count} dürften die obersten {listed:count} etwa {found:count} der {total:count} {positives} enthalten, zufällig gewählte {listed:count} etwa {at_random:count}."
note.counts.audience.split: "Grundlage sind {measured:whole} {population}, die nicht im Training waren. Von allen {rows:count} dürften die obersten {listed:count} etwa {found:count} der {total:count} {positives} enthalten, zufällig gewählte {listed:count} etwa {at_random:count}."
note.counts.audience.control: "Grundlage sind {measured:whole} {population} ohne Kontakt. Von allen {rows:count} dürften die obersten {listed:count} etwa {found:count} der {total:count} {positives} enthalten, zufällig gewählte {listed:count} etwa {at_random:count}."
note.counts.sample: "Grundlage sind {measured:whole} {population} mit bekanntem Ergebnis."
note.counts.sample.split: "Grundlage sind {measured:whole} {population}, die nicht im Training waren."
note.counts.sample.control: "Grundlage sind {measured:whole} {population} ohne Kontakt."
note.counts.experiment: "Grundlage sind {measured:whole} {population}, davon {share:percent} in einer zufälligen Kontrollgruppe."
note.counts.experiment.audience: "Grundlage sind {measured:whole} {population}, davon {share:percent} in einer zufälligen Kontrollgruppe, hochgerechnet auf eine Liste mit {listed:count} von {rows:count}."
note.counts.at_random.more: "Eine gleich lange Zufallsliste brächte etwa {n:count} mehr."
note.counts.at_random.fewer: "Mit einer gleich langen Zufallsliste wären es etwa {n:count} weniger."
note.counts.untrained: Vorausgesetzt ist, dass das Modell nicht mit den gemessenen Daten trainiert wurde.
note.current_list: "Die aktuelle Liste umfasst die obersten {listed:whole} von {rows:whole}."
note.current_list.money: "Das weicht klar von den gemessenen Quoten in den Tabellen ab; rechnen Sie daher mit Kosten von {cost:cost} und etwa {net:money} Nettoertrag."
note.current_list.expected: "Wenn ein Score noch dasselbe bedeutet, enthält sie etwa {n:positives} (wahrscheinlich {low:count} bis {high:count})."
note.current_list.no_forecast: "Es sind zu wenige Zeilen, um zu sagen, wie viele {positives} sie enthält."

note.cutoff.high: "Die obersten {depth:depth} haben einen Score ab {cutoff:exact}."
note.cutoff.low: "Die obersten {depth:depth} haben einen Score bis einschließlich {cutoff:exact}."
note.cutoff.high_tied: "Die obersten {depth:depth} sind alle mit einem Score über {cutoff:exact} und zufällig {taken:count} der {tied:count}, die gleichauf folgen."
note.cutoff.low_tied: "Die obersten {depth:depth} sind alle mit einem Score unter {cutoff:exact} und zufällig {taken:count} der {tied:count}, die gleichauf folgen."
note.cutoff.times: "Bei den obersten {depth:depth} ergibt Score mal {column} mindestens {cutoff:exact}."
note.cutoff.times_tied: "Die obersten {depth:depth} sind alle, bei denen Score mal {column} über {cutoff:exact} liegt, und zufällig {taken:count} der {tied:count}, die gleichauf folgen."
note.cutoff.first_tied: "Die obersten {depth:depth} sind zufällig gewählte {taken:count} der {tied:count}, die mit {cutoff:exact} gleichauf vorn liegen."
note.depth: "**Nach den obersten {depth:depth} kommen nur wenige {positives} hinzu.** Bis dahin sind {gain:percent} erfasst; die nächsten {step:depth} bringen nur {share:percent}, weniger als zufällige {step:depth}."
note.best_depth: "Die obersten {best:depth} bringen am meisten, etwa {net:money} (wahrscheinlich {net_low:money} bis {net_high:money}); jede Tiefe von {low:depth} bis {high:depth} bringt etwa gleich viel."
note.best_depth.only: "Die obersten {best:depth} bringen am meisten, etwa {net:money} (wahrscheinlich {net_low:money} bis {net_high:money})."
note.best_depth.near: "Die obersten {best:depth} bringen am meisten, etwa {net:money} (wahrscheinlich {net_low:money} bis {net_high:money}). Ihr Plan bringt etwa gleich viel."
note.best_depth.budget: "Innerhalb des Budgets bringen die obersten {best:depth} am meisten, etwa {net:money} (wahrscheinlich {net_low:money} bis {net_high:money})."
note.best_depth.clear: "Von den Tiefen, die sich klar lohnen, bringen die obersten {best:depth} am meisten, etwa {net:money} (wahrscheinlich {net_low:money} bis {net_high:money})."
note.best_depth.everyone: "Das sind fast alle; für diese Kampagne spielt das Modell also kaum eine Rolle. Die übrigen Zahlen beurteilen es an den obersten {depth:depth}."
note.more_budget: "Ein Budget von {cost:cost} würde für die obersten {depth:depth} reichen und etwa {extra:money} mehr bringen."
note.more_budget.unclear: "Ein Budget von {cost:cost} würde für die obersten {depth:depth} reichen, doch der Mehrertrag von etwa {extra:money} kann Zufall sein."

note.leak: "**{model} ist verdächtig perfekt.** Das Ergebnis könnte in die Eingabedaten gelangt sein; prüfen Sie das zuerst."
note.leak.list: "**{model} ist verdächtig perfekt.** Die obersten {depth:depth} enthalten so gut wie nur {positives}. Das Ergebnis könnte in die Eingabedaten gelangt sein; prüfen Sie das zuerst."
note.predicted_classes: "**Die Scores von {model} sehen wie vorhergesagte Klassen aus.** Sie sind nur 0 und 1; Wahrscheinlichkeiten ergäben eine viel feinere Rangfolge."
note.other_model.random: "**{model} ist nicht klar besser als der Zufall.**"
note.other_model.backwards: "**{model} ordnet verkehrt herum.** Weiter oben stehen insgesamt seltener {positives}."
note.other_model.uneven: "**{model} ordnet nur ganz oben gut.** Darunter ist die Reihenfolge verkehrt."
note.other_model.top_worse: "**Die obersten {depth:depth} von {model} sind klar schlechter als eine Zufallsliste.**"
note.other_model.barely_better: "**Die obersten {depth:depth} von {model} sind kaum besser als eine Zufallsliste.**"
note.other_model.no_ranking: "**{model} bildet keine Rangfolge.** Alle Scores sind gleich."
note.other_model.harm: "**Der Kontakt zu den obersten {depth:depth} von {model} schadet.**"
note.few_positives: "**Für ein Urteil gibt es zu wenige {positives}.** Bei nur {n:whole} gemessenen sind alle Zahlen grob und können außerhalb ihrer Spanne liegen."
note.few_negatives: "**Für ein Urteil gibt es zu wenige Vergleichsfälle.** Nur {n:whole} der gemessenen {population} sind keine {positives}; alle Zahlen sind grob und können außerhalb ihrer Spanne liegen."
note.rough_value: "**{Value}: Ein großer Teil entfällt auf wenige {positives}.** Anteile daran sind grob und können außerhalb ihrer Spanne liegen."
note.top_not_better: "**Die obersten {depth:depth} sind nicht klar besser als eine Zufallsliste,** obwohl die Rangfolge insgesamt es ist."
note.margin_unclear: "**Es gibt zu wenige {positives}, um den Nutzen der Liste zu beurteilen.** Die obersten {depth:depth} schlagen eine Zufallsliste, erfassen aber vielleicht nur {low:percent}."
note.margin_unclear.edge: "**Die Liste liegt an der Grenze zum Nutzen.** Die obersten {depth:depth} schlagen eine Zufallsliste, erfassen aber vielleicht nur {low:percent}."
note.backwards_below: "**{model} ordnet nur oben gut.** Die obersten {depth:depth} schlagen eine Zufallsliste klar, doch darunter ist die Reihenfolge verkehrt."
note.backwards_below.value: "**Die Scores von {model} ordnen verkehrt herum.** Die Liste schlägt den Zufall nur dank der Spalte, mit der sie multipliziert werden."
note.times_alone: "**Die Scores von {model} sind nicht klar besser als der Zufall.** Die Liste schlägt ihn womöglich nur, weil sie mit {column} multipliziert werden."
note.ties:
  one: "**Gleiche Scores entscheiden über den letzten Platz der Liste.** {tied:population} ({share:percent} von allen) haben denselben Score; das Modell kann sie nicht ordnen. Die Zahlen unterstellen eine Zufallsauswahl."
  other: "**Gleiche Scores entscheiden über die letzten {taken:count} Plätze der Liste.** {tied:population} ({share:percent} von allen) haben denselben Score; das Modell kann sie nicht ordnen. Die Zahlen unterstellen eine Zufallsauswahl."
note.rank_break: "**Die Rangfolge stimmt stellenweise nicht.** In Gruppe {later:whole} ist der Anteil der {positives} höher ({later_rate:rate}) als in Gruppe {earlier:whole} ({earlier_rate:rate}), über den Zufall hinaus."
note.left_out:
  one: "**Eine Zeile ({share:fine}) wurde ausgelassen,** weil sie unvollständig ist."
  other: "**{n:whole} Zeilen ({share:fine}) wurden ausgelassen,** weil sie unvollständig sind."
note.hidden_rows: {one: "**Eine in der Arbeitsmappe ausgeblendete Zeile ist enthalten.**", other: "**{n:whole} in der Arbeitsmappe ausgeblendete Zeilen sind enthalten.**"}

note.model_better: "**{model} ist klar besser.** Die obersten {depth:depth} erfassen {gain:percent} der {positives}, gegenüber {lead_gain:percent} bei {lead}: {n:count} mehr."
note.model_better.value: "**{model} ist klar besser.** {Value} der {positives}: Die obersten {depth:depth} erfassen {gain:percent}, gegenüber {lead_gain:percent} bei {lead}."
note.model_better.net: "**{model} ist klar besser.** Die obersten {depth:depth} bringen etwa {n:money} mehr als bei {lead}."
note.model_better.more: "**{model} ist klar besser.** Seine obersten {depth:depth} bringen etwa {n:count} zusätzliche {positives} mehr als die von {lead}."
note.model_better.fewer: "**{model} ist klar besser.** Mit seiner Liste der obersten {depth:depth} gibt es etwa {n:count} {positives} weniger als mit der von {lead}."
note.effect_better.more: "**Gemessen an der Wirkung ist {model} klar besser.** Seine obersten {depth:depth} bringen etwa {n:count} zusätzliche {positives} mehr als die von {lead}. Mit „experiment: true“ unter „control“ werden die Modelle danach beurteilt."
note.effect_better.fewer: "**Gemessen an der Wirkung ist {model} klar besser.** Mit seiner Liste der obersten {depth:depth} gibt es etwa {n:count} {positives} weniger als mit der von {lead}. Mit „experiment: true“ unter „control“ werden die Modelle danach beurteilt."
note.model_reaches_more: "**Die obersten {depth:depth} von {model} erreichen mehr {positives}, doch {other} findet die, bei denen der Kontakt wirkt.** Mit „experiment: true“ unter „control“ werden die Modelle nach der Wirkung beurteilt."
note.model_wins: "**{lead} ist klar das beste Modell.** Die obersten {depth:depth} erreichen {n:positives} mehr als beim nächstbesten, {model}."
note.model_wins.value: "**{lead} ist klar das beste Modell.** {Value} der {positives}: Die obersten {depth:depth} erfassen {lead_gain:percent}, gegenüber {gain:percent} beim nächstbesten, {model}."
note.model_wins.net: "**{lead} ist klar das beste Modell.** Die obersten {depth:depth} bringen etwa {n:money} mehr als beim nächstbesten, {model}."
note.model_wins.more: "**{lead} ist klar das beste Modell.** Seine obersten {depth:depth} bringen etwa {n:count} zusätzliche {positives} mehr als die des nächstbesten, {model}."
note.model_wins.fewer: "**{lead} ist klar das beste Modell.** Mit seiner Liste der obersten {depth:depth} gibt es etwa {n:count} {positives} weniger als mit der des nächstbesten, {model}."
note.no_clear_winner.more: "**{model} ist nicht klar besser.** Es erreicht {n:positives} mehr als {lead}; das kann Zufall sein."
note.no_clear_winner.fewer: "**In den obersten {depth:depth} liegt kein Modell klar vorn.** {model} erreicht {n:positives} weniger als {lead}; das kann Zufall sein."
note.no_clear_winner.same: "**In den obersten {depth:depth} liegt kein Modell klar vorn.** {model} erreicht so viele {positives} wie {lead}."
note.no_clear_winner.value: "**In den obersten {depth:depth} liegt kein Modell klar vorn.** {Value} der {positives}: {model} erfasst {gain:percent} und {lead} {lead_gain:percent}; das kann Zufall sein."
note.no_clear_winner.net: "**In den obersten {depth:depth} liegt kein Modell klar vorn.** Die Erträge von {model} und {lead} liegen etwa {n:money} auseinander; das kann Zufall sein."
note.no_clear_winner.extra: "**In den obersten {depth:depth} liegt kein Modell klar vorn.** Die Zahl der {positives} unterschiede sich zwischen den Listen von {model} und {lead} um etwa {n:count}; das kann Zufall sein."
note.model_worse:
  one: "**{models:names} ist klar schlechter** als {lead} in den obersten {depth:depth}."
  other: "**{models:names} sind klar schlechter** als {lead} in den obersten {depth:depth}."
note.overfit:
  one: "**{models:names} ist überangepasst.** Auf den Trainingsdaten ist es klar besser; dieser Bericht nutzt nur zurückgehaltene Zeilen."
  other: "**{models:names} sind überangepasst.** Auf den Trainingsdaten sind sie klar besser; dieser Bericht nutzt nur zurückgehaltene Zeilen."
note.no_overfit: "**{model} bewährt sich auf neuen Daten.** Es ordnet sie etwa so gut wie die Trainingsdaten oder besser."
note.overfit_unclear: "**Es gibt zu wenige {positives}, um zu sagen, ob {model} überangepasst ist.** Dieser Bericht nutzt nur zurückgehaltene Zeilen."
note.overfit_unclear.others: "**Es gibt zu wenige andere, um zu sagen, ob {model} überangepasst ist.** Dieser Bericht nutzt nur zurückgehaltene Zeilen."
note.calibration.high: "**Als Wahrscheinlichkeiten sind die Scores von {model} zu hoch.** Ihr Mittel ist {predicted:rate}, die tatsächliche Quote {actual:rate}. Die Rangfolge berührt das nicht."
note.calibration.low: "**Als Wahrscheinlichkeiten sind die Scores von {model} zu niedrig.** Ihr Mittel ist {predicted:rate}, die tatsächliche Quote {actual:rate}. Die Rangfolge berührt das nicht."
note.calibration.uneven: "**Als Wahrscheinlichkeiten liegen die Scores von {model} stellenweise daneben.** Die Rangfolge berührt das nicht."
note.calibration.times: "**Als Wahrscheinlichkeiten liegen die Scores von {model} daneben.** Die Liste multipliziert sie mit einem Wert; bessere Wahrscheinlichkeiten könnten also eine bessere Liste ergeben."
note.calibration.more: "**Auch bei {n:whole} weiteren Modellen liegen die Scores als Wahrscheinlichkeiten daneben.**"

note.list_concentrated: "**Die Liste besteht fast nur aus {column} „{segment}“** ({rows:count} von {listed:count}) und erreicht daher nur {reached:count} der übrigen {total:count} {positives}."
note.list_concentrated.none: "**Die Liste besteht fast nur aus {column} „{segment}“** ({rows:count} von {listed:count}) und verfehlt daher alle übrigen {total:count} {positives}."
note.list_concentrated.all: "**Die Liste besteht nur aus {column} „{segment}“** und verfehlt daher alle übrigen {total:count} {positives}."
note.segment_missed: "**Die Liste verfehlt {column} {segments:quotes} weitgehend.** Sie erreicht dort nur {reached:count} der {total:count} {positives}."
note.segment_missed.none: "**Die Liste verfehlt {column} {segments:quotes}.** Alle {total:count} {positives} dort bleiben unerreicht."
note.segment_weak: "**Bei {column} „{segment}“ ist das Modell schwächer.** Die obersten {depth:depth} dieser Gruppe erfassen {gain:percent} ihrer {positives}, die eigenen Listen der anderen Gruppen im Mittel {others:percent}."
note.segment_strong: "**Bei {column} „{segment}“ ist das Modell stärker.** Die obersten {depth:depth} dieser Gruppe erfassen {gain:percent} ihrer {positives}, die eigenen Listen der anderen Gruppen im Mittel {others:percent}."
note.segment_weak.pairs: "**Bei {column} „{segment}“ ist das Modell schwächer.** Dort steht ein positiver Fall in {own:percent} der Vergleiche vor einem negativen, in den anderen Gruppen in {others:percent}."
note.segment_strong.pairs: "**Bei {column} „{segment}“ ist das Modell stärker.** Dort steht ein positiver Fall in {own:percent} der Vergleiche vor einem negativen, in den anderen Gruppen in {others:percent}."
note.who: "**Wer auf der Liste steht:** {traits:names}."
note.who.trait: "{column} „{segment}“ ({share:percent}, insgesamt {overall:percent})"
trait: "{column}: {segment}"

note.value: "**{Value} der {positives}: Auf die obersten {depth:depth} entfallen {share:percent}.** Nach Köpfen erfassen sie {gain:percent}."
note.value.times: "**Nach Köpfen erfassen die obersten {depth:depth} der Liste {gain:percent} der {positives}.** Die Liste folgt Score mal {column} und bevorzugt daher, wer mehr wert ist."
note.value.over: "**{Value} der {positives}: Auf die obersten {depth:depth} entfällt mehr als die Gesamtsumme.** Die Summe der übrigen ist nämlich negativ."
note.value.negative: "**{Value} der {positives}: In den obersten {depth:depth} ist die Summe negativ.** Nach Köpfen erfassen sie {gain:percent}."
note.over_budget: "**Der Plan überschreitet das Budget.** Die obersten {depth:depth} kosten {cost:cost}; das Budget beträgt {budget:cost}."
note.over_budget.all: "**Das Budget reicht für keine Liste.** Die obersten {depth:depth} kosten {cost:cost}; das Budget beträgt {budget:cost}."
note.no_depth_pays: "**Keine Tiefe lohnt sich klar.** Nach Ihren Annahmen, und mit Rücksicht auf die vielen geprüften Tiefen, übersteigt keine Liste ihre Kosten so deutlich, dass Zufall ausscheidet."
note.no_depth_pays.budget: "**Innerhalb des Budgets lohnt sich keine Tiefe klar.** Nach Ihren Annahmen, und mit Rücksicht auf die vielen geprüften Tiefen, übersteigt keine solche Liste ihre Kosten so deutlich, dass Zufall ausscheidet."
note.plan_loses: "**Der Plan macht Verlust.** Nach Ihren Annahmen verlieren die obersten {depth:depth} etwa {loss:money}."
note.plan_unclear: "**Der Plan lohnt sich vielleicht nicht.** Nach Ihren Annahmen liegt der Nettoertrag der obersten {depth:depth} wahrscheinlich zwischen {low:money} und {high:money}."
note.rough_money: "**Nur wenige {positives} tragen den Ertrag.** Er ist grob geschätzt und kann außerhalb seiner Spanne liegen."
note.rough_money.best: "**Die beste Tiefe lohnt sich nur knapp.** Sie wurde aus vielen ausgewählt; rechnen Sie daher mit weniger als geschätzt."
note.effect.more: "**Durch die Kampagne gab es etwa {n:count} {positives} mehr.** Wahrscheinlich sind es {low:count} bis {high:count}. Die Quote lag mit Kontakt bei {contacted:fine}, in der Kontrollgruppe bei {holdout:fine}."
note.effect.fewer: "**Durch die Kampagne gab es etwa {n:count} {positives} weniger.** Wahrscheinlich sind es {low:count} bis {high:count}. Die Quote lag mit Kontakt bei {contacted:fine}, in der Kontrollgruppe bei {holdout:fine}."
note.effect.more.sample: "**In dieser Stichprobe gab es durch die Kampagne etwa {n:count} {positives} mehr.** Wahrscheinlich sind es {low:count} bis {high:count}. Die Quote lag mit Kontakt bei {contacted:fine}, in der Kontrollgruppe bei {holdout:fine}."
note.effect.fewer.sample: "**In dieser Stichprobe gab es durch die Kampagne etwa {n:count} {positives} weniger.** Wahrscheinlich sind es {low:count} bis {high:count}. Die Quote lag mit Kontakt bei {contacted:fine}, in der Kontrollgruppe bei {holdout:fine}."
note.effect.sample: "Anzahlen und Beträge gelten für eine repräsentative Stichprobe dieser Größe, nicht für die ganze Kampagne."
note.effect.more.test: "**Der Test selbst brachte etwa {n:count} {positives} mehr** (wahrscheinlich {low:count} bis {high:count})."
note.effect.fewer.test: "**Durch den Test selbst gab es etwa {n:count} {positives} weniger** (wahrscheinlich {low:count} bis {high:count})."
note.effect.test.rows: "Kontaktiert wurden {rows:population}."
note.effect.test.money: "Kontaktiert wurden {rows:population} für {cost:cost}; der Nettoertrag war etwa {net:money} (wahrscheinlich {least:money} bis {most:money})."
note.no_effect: "**Die Kampagne hatte keine klare Wirkung.** Der Anteil der {positives} lag mit Kontakt bei {contacted:fine}, in der Kontrollgruppe bei {holdout:fine}; das kann Zufall sein. Möglich ist alles von {low:change} bis {high:change}."
note.no_effect.test: "**Über alle Kontaktierten hatte der Test keine klare Wirkung** (wahrscheinlich {low:change} bis {high:change} {positives})."
note.no_effect.apart: "**Die Wirkung der Kampagne lässt sich nicht messen.** Die Kontrollgruppe wurde aus allen gezogen, und die Liste stammt nicht von {model}. Nehmen Sie den Score, der sie bestimmt hat, als Modell auf, und nennen Sie ihn in „chosen_by“ unter „control“. Die Rangfolge ist allein an der Kontrollgruppe gemessen."
note.no_effect.few_held_out: "**Die Kontrollgruppe ist zu klein, um die Wirkung der Kampagne zu messen.** Nur {n:count} stehen für alle Kontaktierten; auch die übrigen Zahlen sind daher grob und können außerhalb ihrer Spanne liegen."
note.no_effect.few_contacted: "**Zu wenige wurden kontaktiert, um die Wirkung der Kampagne zu messen.** Es sind {n:count}, nötig sind mindestens 20."
note.effect_by_bin.decile: "**In Dezil {strong:whole} wirkte der Kontakt klar besser als in Dezil {weak:whole}.** Er verschob den Anteil der {positives} um {strong_effect:points} Punkte, gegenüber {weak_effect:points}."
note.effect_by_bin.group: "**In Gruppe {strong:whole} wirkte der Kontakt klar besser als in Gruppe {weak:whole}.** Er verschob den Anteil der {positives} um {strong_effect:points} Punkte, gegenüber {weak_effect:points}."
note.effect_by_segment: "**Bei „{strong}“ wirkte der Kontakt klar besser als bei „{weak}“ ({column}).** Er verschob den Anteil der {positives} um {strong_effect:points} Punkte, gegenüber {weak_effect:points}."
note.effect_by_bin.decile.harm: "**In Dezil {weak:whole} schadete der Kontakt klar mehr als in Dezil {strong:whole}.** Er verschob den Anteil der {positives} um {weak_effect:points} Punkte, gegenüber {strong_effect:points}."
note.effect_by_bin.group.harm: "**In Gruppe {weak:whole} schadete der Kontakt klar mehr als in Gruppe {strong:whole}.** Er verschob den Anteil der {positives} um {weak_effect:points} Punkte, gegenüber {strong_effect:points}."
note.effect_by_segment.harm: "**Bei „{weak}“ schadete der Kontakt klar mehr als bei „{strong}“ ({column}).** Er verschob den Anteil der {positives} um {weak_effect:points} Punkte, gegenüber {strong_effect:points}."
note.arms_differ.harm: "**„{weak}“ schadete klar mehr als „{strong}“.** Der Anteil der {positives} verschob sich um {weak_effect:points} Punkte, gegenüber {strong_effect:points}."
note.effect_everywhere: "**Der Kontakt wirkte in jeder Gruppe ({column}),** ohne klaren Unterschied zwischen ihnen."
note.harm_in_list.decile: "**In Dezil {first:whole} schadet der Kontakt.** Er verschiebt dort den Anteil der {positives} klar in die falsche Richtung, um {effect:points} Punkte."
note.harm_in_list.decile.several: "**In den Dezilen {first:whole} bis {last:whole} schadet der Kontakt insgesamt.** Er verschiebt dort den Anteil der {positives} klar in die falsche Richtung, um {effect:points} Punkte."
note.harm_in_list.group: "**In Gruppe {first:whole} schadet der Kontakt.** Er verschiebt dort den Anteil der {positives} klar in die falsche Richtung, um {effect:points} Punkte."
note.harm_in_list.group.several: "**In den Gruppen {first:whole} bis {last:whole} schadet der Kontakt insgesamt.** Er verschiebt dort den Anteil der {positives} klar in die falsche Richtung, um {effect:points} Punkte."
note.harm_in_segment: "**Bei „{segment}“ ({column}) schadet der Kontakt.** Er verschiebt dort den Anteil der {positives} klar in die falsche Richtung, um {effect:points} Punkte."
note.arms_differ: "**„{strong}“ wirkte klar besser als „{weak}“.** Der Anteil der {positives} verschob sich um {strong_effect:points} Punkte, gegenüber {weak_effect:points}."
note.arms.close: "**Keine Kontaktart wirkte klar besser als eine andere.** „{strong}“ verschob den Anteil der {positives} um {strong_effect:points} Punkte, „{weak}“ um {weak_effect:points}; das kann Zufall sein."
note.arms.by_score: "**Die Kontaktarten gingen an verschiedene Teile der Liste.** Jede Wirkung gilt für ihre Empfänger und zeigt nicht, welche Art besser ist."
note.arms.not_random: "**Die Kontaktarten wurden nicht zufällig verteilt;** gemessen ist daher nur ihre gemeinsame Wirkung."
note.success_rate.fits: "**Die angenommene Erfolgsquote von {assumed:depth} passt zu den Daten.** Gemessen sind {measured:percent} (wahrscheinlich {low:percent} bis {high:percent})."
note.success_rate.unclear: "**Die Kontrollgruppe ist zu klein, um die angenommene Erfolgsquote von {assumed:depth} zu prüfen.** Möglich ist alles von {low:percent} bis {high:percent}, auch gar keine Wirkung."
note.success_rate.lower: "**Die angenommene Erfolgsquote von {assumed:depth} ist zu hoch.** Gemessen sind {measured:percent} (wahrscheinlich {low:percent} bis {high:percent})."
note.success_rate.higher: "**Die angenommene Erfolgsquote von {assumed:depth} ist zu niedrig.** Gemessen sind {measured:percent} (wahrscheinlich {low:percent} bis {high:percent})."
note.success_rate.replaced: "Alle Erträge hier beruhen auf der Messung."
note.no_plan.more: "**Zu wenige reagieren ohne Ansprache, um danach zu planen.** Die Kontrollgruppe der Liste enthält nur {n:positives}."
note.no_plan.fewer: "**Es gibt zu wenige {positives}, um danach zu planen.** Die Kontrollgruppe der Liste enthält nur {n:count}."
note.no_plan.rough: "Die Erträge der nächsten Kampagne sind grob und können außerhalb ihrer Spanne liegen."
note.no_plan.none: "Für die nächste Kampagne wird kein Ertrag genannt."
note.no_plan.no_rate: "**Für die nächste Kampagne wird kein Ertrag genannt,** weil keine Erfolgsquote gemessen wurde. Nehmen Sie eine in „success_rate“ an."
note.no_plan.short_list: "**Für die nächste Kampagne wird kein Ertrag genannt.** Eine so kurze Liste hat zu wenige Kontaktierte oder eine zu kleine Kontrollgruppe, um ihn zu messen."

note.gain_fell: "**Die Erfassung ist seit {period:period} gesunken.** Die obersten {depth:depth} erfassen {gain:fine} statt {before:fine} der {positives}; das ist mehr als Zufall."
note.gain_rose: "**Die Erfassung ist seit {period:period} gestiegen.** Die obersten {depth:depth} erfassen {gain:fine} statt {before:fine} der {positives}; das ist mehr als Zufall."
note.gain_steady: "**Keine klare Änderung seit {period:period}.** Die obersten {depth:depth} erfassten damals {before:percent} der {positives}, jetzt {gain:percent}; das kann Zufall sein."
note.gain_steady.few: "**Es gibt zu wenige {positives}, um eine Änderung seit {period:period} zu beurteilen.** Die obersten {depth:depth} erfassten damals {before:percent}, jetzt {gain:percent}."
note.gain_slid: "**Die Erfassung liegt klar unter dem Stand von {period:period}.** Damals waren es {before:fine} der {positives}, jetzt sind es {gain:fine}."
note.effect_changed: "**Die Wirkung des Kontakts hat sich seit {period:period} verändert.** Sie ging von {before:points} auf {effect:points} Punkte; das ist mehr als Zufall."
note.effect_steady: "**Keine klare Änderung seit {period:period}.** Der Kontakt verschob den Anteil der {positives} auf der Liste damals um {before:points} Punkte, jetzt um {effect:points}; das kann Zufall sein."
note.same_data: "**Die Zahlen sind dieselben wie für {period:period}.** Prüfen Sie, ob die Daten aktualisiert wurden."
note.drift: "**Die Scores haben sich seit {period:period} verschoben,** über den Zufall hinaus. Ein alter Schwellenwert kann jetzt einen anderen Anteil der {population} auswählen."
note.current_scores.large: "**Die aktuellen Scores sind ganz anders verteilt als die gemessenen.** Die Zahlen hier gelten für ihre Liste vielleicht nicht. Lassen Sie {model} prüfen, bevor Sie sie verwenden."
note.current_scores.large.month: "**Die Scores für {period:period} sind ganz anders verteilt als die gemessenen.** Die Zahlen hier gelten für eine Liste daraus vielleicht nicht. Lassen Sie {model} prüfen."
note.current_scores.notable: "**Die aktuellen Scores haben sich etwas verschoben,** mehr als der Zufall erklärt. Eine alte Schwelle würde einen anderen Anteil der {population} auswählen."
note.current_scores.notable.month: "**Die Scores für {period:period} haben sich etwas verschoben,** mehr als der Zufall erklärt. Eine alte Schwelle würde einen anderen Anteil der {population} auswählen."
note.current_scores.constant: "**Die aktuellen Scores sind alle gleich.** Jede Liste daraus ist eine Zufallsliste. Lassen Sie {model} prüfen."
note.current_scores.constant.month: "**Die Scores für {period:period} sind alle gleich.** Jede Liste daraus ist eine Zufallsliste. Lassen Sie {model} prüfen."
note.current_mix: "**Die Zusammensetzung der {population} hat sich geändert ({columns:names}).** „{segment}“ ({column}) ging von {usual:percent} auf {share:percent}."
note.not_compared.settings: "Dort galt eine andere Einstellung für {settings:names}."
note.not_compared.model: "Dort gibt es kein Modell namens {model}."
note.not_compared.depth: "Dort wurde eine Liste anderer Länge gemessen."
note.not_compared.incomplete: "Die Zeilen dort sind unvollständig, haben nur ein Ergebnis oder eine Kontrollgruppe, die nicht zufällig ist."
note.not_compared:
  one: "**{period:period} fehlt im Verlauf.**"
  other: "**{n:whole} frühere Zeiträume fehlen im Verlauf,** zuletzt {period:period}."
note.not_in_yet:
  one: "**{period:period} fehlt noch im Verlauf.** Alle Ergebnisse liegen am {day:day} vor."
  other: "**{first:period} bis {period:period} fehlen noch im Verlauf.** Die Ergebnisse des ersten Monats liegen am {day:day} vor."
note.gate_skipped:
  one: "**Eine Prüfung wurde übersprungen.** Es gibt keinen früheren Zeitraum zum Vergleich."
  other: "**{n:whole} Prüfungen wurden übersprungen.** Es gibt keinen früheren Zeitraum zum Vergleich."
note.gate_skipped.none_usable:
  one: "**Eine Prüfung wurde übersprungen.** Die früheren Zeiträume haben nicht bestanden oder wurden anders gemessen."
  other: "**{n:whole} Prüfungen wurden übersprungen.** Die früheren Zeiträume haben nicht bestanden oder wurden anders gemessen."
note.gate_passed:
  one: "**Das Modell hat seine Prüfung bestanden.**"
  other: "**Das Modell hat {n:whole} von {n:whole} Prüfungen bestanden.**"

metric.gain: Gain
metric.value: Wertanteil
metric.net: Nettoertrag
metric.extra: "Die gemessene Zahl zusätzlicher {positives}"
metric.extra.fewer: "Die gemessene Zahl verhinderter {positives}"
metric.lift: Lift
metric.auc: AUC
metric.gini: Gini
metric.ks: KS
metric.psi: Score-Drift (PSI)
metric.rows: Zeilenzahl
gate.at_depth: "{figure} in den obersten {depth:depth}"
gate.at_rows: "{figure} in den obersten {rows:whole}"
gate.on_current: "{figure} der aktuellen Zeilen"
gate.subject: "{figure} für {model}"
gate.subject_segment: "{figure} für {model} bei {column} „{segment}“"
gate.min: "mindestens {limit}"
gate.max: "höchstens {limit}"
gate.max_drop: "höchstens {limit} unter {against}"
gate.points: {one: "{n:exact} Prozentpunkt", other: "{n:exact} Prozentpunkte"}
gate.previous: den Vorzeiträumen
gate.baseline: den ersten Zeiträumen
gate.periods: "dem Mittel aus {n:whole} Zeiträumen von {first:period} bis {last:period}"
gate.passed: "{subject} beträgt {figure}; verlangt: {rule}."
gate.failed: "{subject} beträgt {figure}; verlangt ist aber: {rule}."
gate.excused: "{subject} beträgt {figure}; verlangt ist aber: {rule}. Der Rückgang kann Zufall sein."
gate.rows_needed: "Etwa {n:whole} Zeilen würden das klären."
gate.rows_needed.periods: "Etwa {n:whole} Zeilen je Zeitraum würden das klären."
gate.undefined: "{subject} lässt sich auf diesen Daten nicht beurteilen; verlangt: {rule}."
gate.no_earlier: "{subject}: Es gibt keinen früheren Zeitraum zum Vergleich."
gate.none_usable: "{subject}: Es gibt keinen früheren Zeitraum, der bestanden hat und ebenso gemessen wurde."
gates.heading.passed:
  one: "Das Modell hat seine Prüfung bestanden"
  other: "Das Modell hat {n:whole} von {n:whole} Prüfungen bestanden"
gates.heading.skipped: {one: "Keine Prüfung ist gescheitert; eine wurde übersprungen", other: "Keine Prüfung ist gescheitert; {n:whole} wurden übersprungen"}
gates.heading.failed: "Nicht bestandene Prüfungen: {n:whole} von {total:whole}"
gates.heading.inconclusive: "Prüfungen ohne klares Ergebnis: {n:whole} von {total:whole}"
gates.footnote: Ein Rückgang, der größer als erlaubt ist, besteht nie. Geht er über den Zufall hinaus, ist die Prüfung nicht bestanden, sonst bleibt sie ohne klares Ergebnis.
status.passed: Bestanden
status.failed: Nicht bestanden
status.inconclusive: Ohne klares Ergebnis
status.skipped: Übersprungen
status.excused: Rückgang kann Zufall sein
status.undefined: nicht bestimmbar
status.no_earlier: kein früherer Zeitraum
status.none_usable: kein vergleichbarer Zeitraum

tile.gain.value: "{gain:percent}"
tile.gain: "der {positives} erreicht (Spanne\_{low:percent}–{high:percent})"
tile.lift.value: "{lift:times}"
tile.lift: "so viele {positives} wie eine Zufallsliste"
tile.gain_of_value.value: "{gain:percent}"
tile.gain_of_value: "{Value}: erreichter Anteil (Spanne\_{low:percent}–{high:percent})"
tile.lift_of_value.value: "{lift:times}"
tile.lift_of_value: "so viel {value} wie eine Zufallsliste"
tile.ratio.value: "{some:whole} von {of:whole}"
tile.ratio: "auf der Liste sind {positives}, insgesamt {base_some:whole} von {base_of:whole}"
tile.rate.value: "{rate:rate}"
tile.rate: "auf der Liste sind {positives}, insgesamt {base:rate}"
tile.found.value: "{found:count}"
tile.found: "{positives} auf einer Liste von {listed:count}"
tile.value.value: "{share:percent}"
tile.value: "{Value} der {positives}: Anteil auf der Liste"
tile.retention.value: "{net:money}"
tile.retention.audience: "netto bei {listed:count} von {audience:whole}, wenn {success:depth} bleiben"
tile.retention: "erwarteter Nettoertrag, wenn {success:depth} bleiben"
tile.response.value: "{net:money}"
tile.response.audience: "netto bei {listed:count} von {audience:whole} und {success:depth} Erfolgsquote"
tile.response: "erwarteter Nettoertrag bei {success:depth} Erfolgsquote"
tile.contacted.value: "{rows:count}"
tile.contacted: "{population} kontaktiert, {held:count} in der Kontrollgruppe"
tile.more.value: "{n:count}"
tile.more: "{positives} mehr (Spanne\_{low:count}\_bis\_{high:count})"
tile.fewer.value: "{n:count}"
tile.fewer: "{positives} weniger (Spanne\_{low:count}\_bis\_{high:count})"
tile.change.value: "{n:change}"
tile.change: "{positives}, vielleicht Zufall ({low:change}\_bis\_{high:change})"
tile.rates.value: "{contacted:rate} zu {holdout:rate}"
tile.rates: "Anteil der {positives} mit und ohne Kontakt"
tile.cost.value: "{cost:cost}"
tile.cost: "Kosten der Kampagne"
tile.measured_net.value: "{net:money}"
tile.measured_net: "Nettoertrag, gemessen ({low:money}\_bis {high:money})"
tile.times_random.value: "{lift:times}"
tile.times_random: "die Wirkung einer Zufallsliste"
tile.at_random.value: "{n:change}"
tile.at_random: "{positives} mit einer Zufallsliste"
tile.listed.value: "{listed:count}"
tile.listed: "zu kontaktieren, von insgesamt {rows:count}"
tile.expected.value: "{n:count}"
tile.expected: "{positives} zu erwarten (Spanne\_{low:count}\_bis\_{high:count})"
tile.own_net.value: "{net:money}"
tile.own_net: "erwarteter Nettoertrag dieser {listed:whole}"
decision.heading: Wie weit die Liste reichen sollte
decision.heading.audience: "Wie weit die Liste reichen sollte, für alle {audience:whole} {population}"
decision.heading.next: "Nächste Kampagne · {heading}"
decision.measured_rates: "Die Tabelle nutzt die gemessenen Quoten; die Prognose oben berücksichtigt auch die aktuellen Scores."
list.everyone: "Alle"
list.top: "Oberste {depth:depth}"
list.top_over: "Oberste {depth:depth} (über Budget)"
list.plan: "Oberste {depth:depth} (Ihr Plan)"
list.plan_best: "Oberste {depth:depth} (Ihr Plan, bester Ertrag)"
list.plan_over: "Oberste {depth:depth} (Ihr Plan, über Budget)"
list.best: "Oberste {depth:depth} (bester Ertrag)"
list.best_in_budget: "Oberste {depth:depth} (am besten im Budget)"
list.best_clear: "Oberste {depth:depth} (bester klarer Ertrag)"
list.random: "Zufällige {depth:depth}"
list.chosen: "Oberste {depth:depth} (gewählt)"
assume: "Ihre Annahmen: {parts:names}."
assume.contact: "{amount:price} je Kontakt"
assume.offer: "{amount:price} je genutztem Angebot"
assume.fixed: "{amount:cost} Fixkosten"
assume.budget: "ein Budget von {amount:cost}"
assume.retention.each: "{amount:price} je verhindertem Abgang"
assume.retention.column: "{column} als Wert je verhindertem Abgang"
assume.response.each: "{amount:price} je zusätzlicher Reaktion"
assume.response.column: "{column} als Wert je zusätzlicher Reaktion"
assume.retention: "{success:depth} der erreichten {positives} bleiben; wer ohnehin geblieben wäre, nutzt das Angebot auch."
assume.response: "{success:depth} der erreichten {positives} sind zusätzlich: Ohne Ansprache hätten sie nicht reagiert."
assume.break_even: "Die obersten {depth:depth} decken ihre Kosten ab einer Erfolgsquote von {rate:fine}."
assume.never_even: "Die obersten {depth:depth} decken ihre Kosten bei keiner Erfolgsquote."
assume.unasked: "Die Tabelle zählt die {positives}, die ohne Ansprache reagieren; die zusätzlichen kommen hinzu, und alle nutzen das Angebot."
assume.measured: "Die Wirkung des Kontakts ist gemessen, nicht angenommen."
assume.measured_rate: "Diese Quote ist an der letzten Kampagne gemessen und wird für jede Tiefe angenommen."
assume.audience: "Anzahlen und Beträge sind auf {audience:whole} {population} hochgerechnet."
assume.share: "Budget und Fixkosten sind der Anteil dieser Ausgabe am Ganzen."
notes.not_shown:
  one: Der vollständige Bericht enthält eine weitere Warnung.
  other: "Der vollständige Bericht enthält {n:whole} weitere Warnungen."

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
section.effect.segment: "Wirkung nach {column}"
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
section.segment: "Nach {column}"
section.segment_figures: "Alle Modelle nach {column}"
section.segment_bins: "{model} · {column}: {segment}"
section.all_segment_bins: Die Gruppen in jedem Segment
section.measured: Was gemessen wurde
section.glossary: Fachliche Kennzahlen und Begriffe
section.intervals: Intervalle und gepaarte Tests
section.method: Methode
section.provenance: Herkunft
bins.heading.decile: "Im obersten Zehntel sind {first:rate} {positives}, im untersten {last:rate}"
bins.heading.group: "In der obersten Gruppe sind {first:rate} {positives}, in der untersten {last:rate}"
bins.intro.high: "Die {population} sind nach {model} geordnet, höchster Score zuerst, und in {bins:whole} gleich große Gruppen geteilt."
bins.intro.low: "Die {population} sind nach {model} geordnet, niedrigster Score zuerst, und in {bins:whole} gleich große Gruppen geteilt."
bins.intro.times: "Die {population} sind nach dem Score von {model} mal {column} geordnet, höchster Wert zuerst, und in {bins:whole} gleich große Gruppen geteilt."
lift.heading: "Die obersten {depth:depth} erreichen {lift:times} so viele {positives} wie eine Zufallsliste"
lift.heading.plain: "Der Lift der obersten {depth:depth} beträgt {lift:times}, der einer Zufallsliste 1×"
lift.intro: "Umfasst die Liste alle, endet der Lift bei 1×. In den obersten {depth:depth} käme selbst ein perfektes Modell nur auf {best:times}."
value.intro: "Summiert ist {column} nur über die {positives}."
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
calibration.heading.fine: "Die Wahrscheinlichkeiten von {model} liegen nahe an den tatsächlichen Quoten"
calibration.heading.open: "Die Wahrscheinlichkeiten von {model} zeigen keinen klaren Fehler, doch für eine Bestätigung gibt es zu wenige Daten"
calibration.heading.unjudged: "Zu wenige {positives}, um die Wahrscheinlichkeiten von {model} zu beurteilen"
calibration.heading.high: "Die Wahrscheinlichkeiten von {model} sind zu hoch"
calibration.heading.low: "Die Wahrscheinlichkeiten von {model} sind zu niedrig"
calibration.heading.uneven: "Die Wahrscheinlichkeiten von {model} liegen stellenweise daneben"
calibration.intro: "Das Mittel der Scores ist {predicted:fine}, der tatsächliche Anteil der {positives} {actual:fine}. Dünne Linien zeigen die Spanne."
segments.heading: "Nach {column}: {positives} sind bei „{segment}“ mit {rate:rate} am häufigsten"
segments.few: "zu wenige {positives} ({n:whole})"
segments.undefined: nicht zu beurteilen
segments.marks: "▲ und ▼ zeigen, wo das Modell über den Zufall hinaus besser oder schlechter ordnet als in den anderen Gruppen. Die letzte Spalte ist auch dort niedrig, wo {positives} häufig sind; das allein ergibt keine Marke."
segments.muted: "Graue Zeilen haben für ein Urteil zu wenige {positives}."
money.heading: "Der Ertrag ist bei den obersten {best:depth} am höchsten: etwa {net:money}"
money.heading.budget: "Im Budget ist der Ertrag bei den obersten {best:depth} am höchsten: etwa {net:money}"
money.heading.clear: "Von den Tiefen, die sich klar lohnen, bringen die obersten {best:depth} am meisten: etwa {net:money}"
money.plan: "Die obersten {depth:depth} kosten {cost:cost} und bringen netto etwa {net:money} (wahrscheinlich {low:money} bis {high:money}, wenn die Annahmen stimmen)."
money.roi: "Das ist eine Rendite (ROI) von {roi:percent}."
money.near_best: "Jede Tiefe von {low:depth} bis {high:depth} liegt höchstens 5\_% unter dem Bestwert."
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
trend.footnote: Die Bänder zeigen die Spanne. Die Tabelle enthält die letzten Zeiträume.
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
profile.heading: "„{segment}“ ({column}) gilt für {share:percent} der Liste, insgesamt für {overall:percent}"
profile.heading.nearly_all: "„{segment}“ ({column}) gilt für fast die ganze Liste, insgesamt für {overall:percent}"
profile.heading.none: "Nichts davon hebt die Liste klar ab"
profile.intro: "Was die {listed:count} auf der Liste von allen {rows:count} unterscheidet, das Stärkste zuerst. Das beschreibt sie und erklärt nicht ihr Verhalten."
profile.intro.current: "Was die {listed:count} auf der aktuellen Liste von allen {rows:count} unterscheidet, das Stärkste zuerst. Das beschreibt sie und erklärt nicht ihr Verhalten."
profile.no_difference: "Kein klarer Unterschied bei: {columns:names}."
drivers.heading: "{feature} trägt am meisten dazu bei, wer auf die Liste kommt"
drivers.intro: "Der Anteil jeder Eingabe an allem, was die Scores auf der Liste erhöht. Das zeigt, wie {model} arbeitet, und nicht, was jemanden umstimmen würde."
drivers.rest: "Alle übrigen ({n:whole})"
intervals.footnote: "Die Differenz ist jeweils das Modell minus {lead}, auf denselben Zeilen. Diese p-Werte berücksichtigen die Zahl der Vergleiche nicht."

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
chart.trend.alt: "{figure}, von {first} bis {last}. Die Tabelle nennt die letzten Werte."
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

column.list: Liste
column.contacted: Kontaktiert
column.reached: "Erreichte {positives}"
column.hit_rate: Trefferquote
column.lift: Lift
column.cost: Kosten
column.net: Nettoertrag
column.decile: Dezil
column.group: Gruppe
column.population: "{Population}"
column.positives: "{Positives}"
column.rate: Quote
column.base_rate: "Anteil der {positives}"
column.gain: "Bisher erreichte {positives} (Gain)"
column.value_gain: "{Value} bisher"
column.lift_so_far: Lift bisher
column.scores: Score-Bereich
column.model: Modell
column.top_gain: "Gain, oberste {depth:depth}"
column.top_value: "{Value}: Anteil"
column.top_lift: "Lift, oberste {depth:depth}"
column.gap: Differenz in Punkten
column.verdict: Urteil
column.segment: "{column}"
column.on_list: Auf der Gesamtliste
column.list_reaches: "Damit erreichte {positives}"
column.own_gain: "{Positives} in den eigenen obersten {depth:depth}"
column.auc: AUC
column.gini: Gini
column.ks: KS
column.psi: PSI
column.auc_p: p der AUC-Differenz
column.p: p
column.figure: Kennzahl
column.difference: Differenz
column.training_auc: AUC im Training
column.held_back_auc: AUC auf zurückgehaltenen Daten
column.predicted: Vorhergesagt
column.actual: Tatsächlich
column.success_rate: Bei einer Erfolgsquote von
column.plan_net: "Nettoertrag bei {depth:depth}"
column.best_depth: Beste Tiefe
column.best_net: Nettoertrag dort
column.best_in_budget: "Beste Tiefe im Budget"
column.held_out: Kontrollgruppe
column.contacted_rate: Quote mit Kontakt
column.holdout_rate: Quote ohne Kontakt
column.effect: Wirkung in Punkten
column.extra: Zusätzlich bisher
column.fewer_so_far: "Verhindert bisher"
column.extra.more: "Zusätzliche {positives}"
column.extra.fewer: "Verhinderte {positives}"
column.top_extra.more: "Zusätzliche {positives}, oberste {depth:depth}"
column.top_extra.fewer: "Verhinderte {positives}, oberste {depth:depth}"
column.campaign_extra.more: "Zusätzliche {positives} je Kampagne"
column.campaign_extra.fewer: "Verhinderte {positives} je Kampagne"
column.top_effect: "Wirkung, oberste {depth:depth}, in Punkten"
column.at_random: "Mit einer Zufallsliste"
column.arm: "Kontaktart"
column.rows_of: "Zeilen"
column.top_rows: "Oberste {depth:depth}"
column.cutoff: "Score-Schwelle"
column.moved: "Größte Verschiebung"
column.usual_share: "Gemessen"
column.share_now: "{now}"
column.trait: "Merkmal"
column.share_on_list: "Auf der Liste"
column.share_overall: "Insgesamt"
column.index: "So häufig"
column.input: "Eingabe"
column.driver_share: "Anteil"
column.qini: "Qini × 100"
column.period: Zeitraum
column.rows_measured: Gemessene Zeilen
column.version: Version
column.check: Prüfung
column.must_be: Verlangt
column.measured: Gemessen
column.result: Ergebnis

measured.frame: einem DataFrame
measured.rows: "{n:whole} {population} aus {source}."
measured.day: "Die Scores stammen vom {first:day}."
measured.dates: "Die Scores stammen aus der Zeit vom {first:day} bis zum {last:day}."
measured.edition: "Diese Ausgabe umfasst nur {column} {values:names}."
measured.positive:
  one: "Als {positives} gelten alle mit dem Wert {values:names} in {column}."
  other: "Als {positives} gelten alle mit einem der Werte {values:names} in {column}."
measured.left_out: "Für alle Modelle ausgelassen: {reasons:names}."
measured.none_left_out: Keine Zeile wurde ausgelassen.
measured.none_left_out.else: Sonst wurde keine Zeile ausgelassen.
measured.totals: {one: Eine Zeile mit Summen oder Anmerkungen wurde übersprungen., other: "{n:whole} Zeilen mit Summen oder Anmerkungen wurden übersprungen."}
measured.blank_values: "Bei {n:whole} der {positives} ist {column} leer und zählt als 0."
measured.merged: "Als ein Wert von {column} gelesen: {spellings}."
measured.weight: "Die Zeilen sind mit {column} gewichtet."
measured.count: "Jede Zeile steht für so viele {population}, wie {column} angibt."
measured.population_rate: "Die beiden Ergebnisse sind auf eine wahre Quote von {rate:depth} gewichtet."
measured.control: Die Kontrollgruppe ist auf die ganze Liste hochgerechnet.
measured.audience: "Anzahlen sind auf {audience:whole} {population} hochgerechnet."
measured.experiment: "Alle wurden kontaktiert oder gehören zur Kontrollgruppe; vorausgesetzt ist, dass der Zufall darüber entschied."
measured.strata: "Der Anteil der Kontrollgruppe oder die Kontaktart hängt vom Score von {model} ab; verglichen wird daher innerhalb von {n:whole} Score-Bändern."
measured.reached: "Eine Liste findet {positives}; ein Ergebnis ändert sie allein noch nicht."
left_out.blank_outcome: "{n:whole} ohne Ergebnis"
left_out.other_outcome: "{n:whole} mit anderem Ergebnis"
left_out.blank_score: "{n:whole} ohne Score von {model}"
left_out.blank_times: "{n:whole} ohne {column}"
left_out.blank_weight: "{n:whole} ohne Gewicht"
left_out.blank_count: "{n:whole} ohne Anzahl"
left_out.blank_date: "{n:whole} ohne Datum"
set_aside.where: {one: "Eine Zeile erfüllt die Bedingung {where} nicht.", other: "{n:whole} Zeilen erfüllen die Bedingung {where} nicht."}
set_aside.split: {one: Eine Zeile gehört nicht zur Testmenge., other: "{n:whole} Zeilen gehören nicht zur Testmenge."}
set_aside.period: {one: Eine Zeile stammt aus einem anderen Monat., other: "{n:whole} Zeilen stammen aus anderen Monaten."}
set_aside.contacted: {one: Eine Zeile mit Kontakt zählt nur für die Wirkung der Kampagne., other: "{n:whole} Zeilen mit Kontakt zählen nur für die Wirkung der Kampagne."}
set_aside.not_listed: "Die {n:whole} Zeilen ohne Kontakt und außerhalb der Kontrollgruppe bleiben unberücksichtigt."
set_aside.zero_weight: {one: Eine Zeile hat das Gewicht 0., other: "{n:whole} Zeilen haben das Gewicht 0."}

glossary.gain: "**Gain** Der Anteil aller {positives}, den eine Liste erreicht oder erfasst."
glossary.lift: "**Lift** Wievielmal so viele {positives} eine Liste erreicht wie eine gleich große Zufallsliste."
glossary.range: "**Spanne** Ein 95-%-Intervall: Hier liegt der wahre Wert wahrscheinlich, da an einer Stichprobe gemessen wurde."
glossary.auc: "**AUC, Gini** Die Wahrscheinlichkeit, dass ein positiver Fall vor einem negativen steht: 0,5 ist Zufall, 1 ist perfekt. Gini ist 2 × AUC − 1."
glossary.ks: "**KS** Der größte Abstand zwischen dem erreichten Anteil der {positives} und dem der anderen, über alle Schwellenwerte."
glossary.effect: "**Wirkung** Der Anteil der {positives} mit Kontakt, minus der in einer vergleichbaren, zufälligen Kontrollgruppe."
glossary.qini: "**Qini** Wie gut ein Modell über die ganze Liste nach der Wirkung ordnet: die Fläche zwischen seiner Wirkungskurve und der einer Zufallsliste, beide Achsen als Anteil aller {population}. 0 ist Zufall. Werkzeuge definieren ihn verschieden."
glossary.p: "**p** Wie oft der Zufall allein einen so großen Unterschied zum ersten Modell ergäbe."
glossary.psi: "**PSI** Wie weit sich die Verteilung der Scores verschoben hat: im Verlauf seit dem ersten Zeitraum des Modells. Unter 0,1 ist wenig, über 0,25 viel."
glossary.approximate: Die Zeilen wurden an ihrem Speicherort verdichtet. Gruppen und Listenspitze sind exakt; AUC und KS stimmen auf 0,0001.
method.cuts: "**Schnitte** Von n Zeilen umfasst der oberste Anteil d die ersten floor((n − 1) × d) + 1. Mit Stichprobengewichten liegen die Schnitte bei exakten Anteilen des Gesamtgewichts."
method.ties: "**Gleiche Scores** Zeilen mit gleichem Score an einem Schnitt werden anteilig verteilt; keine Zahl hängt von der Zeilenfolge ab."
method.gain: "**Gain und Lift** Ein Wilson-Intervall auf der Varianz nach der Delta-Methode, die den geschätzten Schnitt berücksichtigt (Jiang und Zhao, JASA 2015)."
method.auc: "**AUC** Gleiche Scores zählen zur Hälfte. Intervalle und gepaarte Differenzen folgen DeLong, DeLong und Clarke-Pearson (Biometrics 1988)."
method.claims: "**Aussagen** „Klar“ verlangt einen auf dem 5-%-Niveau signifikanten Unterschied, mit Bonferroni-Korrektur für die Zahl der Vergleiche; eine Änderung zwischen Zeiträumen verlangt das 1-%-Niveau. Gibt es weniger als 30 {positives}, wird nicht geurteilt."
method.effect: "**Wirkung** Hängt der Anteil der Kontrollgruppe vom Score ab, wird innerhalb von Score-Bändern verglichen. Ein Vergleich braucht 20 Zeilen jeder Gruppe. Zwei Modelle werden an denselben Zeilen verglichen."
method.money: "**Beträge** Die Spannen berücksichtigen den Zufall in den gemessenen Zeilen und nehmen Ihre Annahmen als gegeben. Die beste Tiefe hat den höchsten Ertrag unter denen, deren Ertrag 2,58 Standardfehler übersteigt."
provenance.version: Erstellt mit
provenance.made: Erstellt am
provenance.data: Prüfsumme der Daten
provenance.results: results.json
provenance.footnote: Genannt sind die Einstellungen, die vom Standard abweichen. Adressen, Passwörter und Ordner sind weggelassen.

what_if.title: Was wäre, wenn?
what_if.depth: Größe der Liste
what_if.model: Modell
what_if.segment: Segment
what_if.everyone: "Alle {population}"
what_if.segment_value: "{column}: {segment}"
what_if.reset: Zurück zum Plan
what_if.rest: Der übrige Bericht beschreibt weiterhin den Plan.
what_if.headline: "Bei {column} „{segment}“ erfassen die obersten {depth:depth} {gain:percent} der {positives}"
what_if.headline.value: "{Value} der {positives} bei {column} „{segment}“: Die obersten {depth:depth} erfassen {gain:percent}"
what_if.summary: "{rows:population}, geordnet nach {model}: Die obersten {listed:count} enthalten {found:count} der {total:count} {positives}. Zufällig gewählte {listed:count} enthielten etwa {at_random:count}."
what_if.summary.few: "{rows:population}, geordnet nach {model}: Die obersten {listed:count} enthalten {found:count} der {total:count} {positives}. Für ein Urteil sind das zu wenige."
what_if.summary.more: "Geordnet nach {model} sind das {listed:count} von {rows:count}. Eine gleich lange Zufallsliste brächte etwa {at_random:count} mehr."
what_if.summary.fewer: "Geordnet nach {model} sind das {listed:count} von {rows:count}. Mit einer gleich langen Zufallsliste wären es etwa {at_random:count} weniger."
what_if.at_random.value: "{at_random:count}"
what_if.at_random: "mit einer Zufallsliste"
what_if.net.value: "{net:money}"
what_if.net.budget: "Nettoertrag bei Kosten von {cost:cost}; Budget: {budget:cost}"
what_if.net: "erwarteter Nettoertrag bei Kosten von {cost:cost}"

email.attached: Der vollständige Bericht ist angehängt.
email.subject: "{headline}"
sheet.summary: Überblick
sheet.bins: Gruppen
sheet.segments: Segmente
sheet.curve: Kurve
column.low: "{figure}: von"
column.high: "{figure}: bis"
column.segment_column: Segment
column.segment_value: Segmentwert
column.depth: Tiefe
column.share: "Anteil der {positives}"
column.bin_lift: Lift der Gruppe
column.cum_rows: "{Population} bisher"
column.cum_positives: "{Positives} bisher"
column.score_min: Niedrigster Score
column.score_max: Höchster Score
column.score_mean: Mittlerer Score
deck.continued: "{heading} (Fortsetzung)"
