# What was measured. German, model-written.
measured.frame: einem DataFrame
measured.rows: "{n:whole} {population} aus {source}."
measured.day: "Die Scores stammen vom {first:day}."
measured.dates: "Die Scores stammen aus der Zeit vom {first:day} bis zum {last:day}."
measured.edition: "Diese Ausgabe umfasst nur {values:names} ({column})."
measured.positive:
  one: "Als {positives} gelten alle mit dem Wert {values:names} in der Spalte „{column}“."
  other: "Als {positives} gelten alle mit einem der Werte {values:names} in der Spalte „{column}“."
measured.left_out: "Für alle Modelle ausgelassen: {reasons:names}."
measured.none_left_out: Keine Zeile wurde ausgelassen.
measured.none_left_out.else: Sonst wurde keine Zeile ausgelassen.
measured.totals: {one: Eine Zeile mit Summen oder Anmerkungen wurde übersprungen., other: "{n:whole} Zeilen mit Summen oder Anmerkungen wurden übersprungen."}
measured.blank_values: "Bei {n:whole} der {positives} ist die Spalte „{column}“ leer und zählt als 0."
measured.merged: "In der Spalte „{column}“ als ein Wert gelesen: {spellings}."
measured.weight: "Die Zeilen sind mit der Spalte „{column}“ gewichtet."
measured.count: "Jede Zeile steht für so viele {population}, wie die Spalte „{column}“ angibt."
measured.population_rate: "Die beiden Ergebnisse sind auf eine wahre Quote von {rate:depth} gewichtet."
measured.control: Die Kontrollgruppe ist auf die ganze Liste hochgerechnet.
measured.audience: "Anzahlen sind auf {audience:whole} {population} hochgerechnet."
measured.experiment: "Alle wurden kontaktiert oder gehören zur Kontrollgruppe; vorausgesetzt ist, dass der Zufall darüber entschied."
measured.strata: "Der Anteil der Kontrollgruppe oder die Kontaktart hängt vom Score von {model} ab; verglichen wird daher innerhalb von {n:whole} Score-Bändern."
measured.reached: "Eine Liste findet {positives}; ein Ergebnis ändert sie allein noch nicht."
left_out.blank_outcome: "{n:whole} ohne Ergebnis"
left_out.other_outcome: "{n:whole} mit anderem Ergebnis"
left_out.blank_score: "{n:whole} ohne Score von {model}"
left_out.blank_times: "{n:whole} ohne Wert in der Spalte „{column}“"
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
