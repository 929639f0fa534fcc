# Gates. German, model-written.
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
gate.subject_segment: "{figure} für {model} in der Gruppe „{segment}“ ({column})"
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
