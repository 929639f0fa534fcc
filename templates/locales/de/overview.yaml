# Several reports at once: a report's editions, and the overview. German, model-written.
note.edition_unfit:
  one: "**Verwenden Sie die Ausgabe {names:quotes} nicht.** Ihr eigener Bericht nennt den Grund."
  other: "**Verwenden Sie die Ausgaben {names:quotes} nicht.** Die jeweiligen Berichte nennen den Grund."
overview.title: Modellübersicht
overview.all_ready:
  one: Der Bericht ist einsatzbereit
  other: "Alle {n:whole} Berichte sind einsatzbereit"
overview.attention:
  one: "{n:whole} von {total:whole} Berichten braucht Aufmerksamkeit"
  other: "{n:whole} von {total:whole} Berichten brauchen Aufmerksamkeit"
overview.attention.only: Der Bericht braucht Aufmerksamkeit
overview.tally: "{badge}: {n:whole}"
overview.order: Die dringendsten stehen oben. Jeder Name führt zu seinem Bericht.
overview.footnote: "Eine Änderung ist nur fett, wenn der Zufall sie nicht erklärt. Ein Verlauf zeigt bis zu 12 Zeiträume mit ihrer wahrscheinlichen Spanne, auf eigener Skala. Drift ist die Verschiebung der Scores (PSI). Die Berichte messen Verschiedenes; ihre Zahlen ergeben keine Rangfolge der Modelle."
overview.column.report: Bericht
overview.column.status: Status
overview.column.figure: Kennzahl
overview.column.change: Änderung
overview.column.trend: Verlauf
overview.column.drift: Drift
overview.badge.damaged: Beschädigt
overview.badge.missing: Kein Bericht
overview.badge.unfinished: Nicht beendet
overview.badge.stale: Veraltet
overview.badge.unknown: Unbekannt
overview.problem.damaged: Eine Datei fehlt, ist unlesbar oder wurde nach dem Lauf geändert. Starten Sie ihn erneut.
overview.problem.newer: Der Bericht stammt aus einem neueren liftreport. Aktualisieren Sie, um ihn zu lesen.
overview.problem.no_folder: Diesen Ordner gibt es nicht.
overview.problem.empty: Der Ordner enthält keinen Bericht.
overview.problem.unfinished: Der letzte Lauf ist gescheitert oder dauert noch an. Ein Bericht hier ist ein früherer.
overview.problem.no_figures: Der Lauf hat keine results.json geschrieben. Ergänzen Sie „json“ in seinen Formaten.
overview.problem.not_run: "Der letzte Lauf war am {day:day}."
overview.problem.behind: "Der Zeitraum liegt weit hinter dem des neuesten Berichts."
overview.problem.old_period: Der Zeitraum endete vor über einem Jahr.
overview.unfit_editions:
  one: "Verwenden Sie die Ausgabe {names:quotes} nicht."
  other: "Verwenden Sie die Ausgaben {names:quotes} nicht."
overview.figure.gain: "erfasst in den obersten\_{depth:depth}"
overview.figure.value: "des Werts in den obersten\_{depth:depth}"
overview.figure.extra: "bewirkt in den obersten\_{depth:depth}"
overview.figure.hit_rate: der besten Angebote treffen
overview.of_class: "{text}, in der Liste für „{name}“"
overview.points: "{change:points}\_Pkt."
overview.change.better: "besser als {period}"
overview.change.worse: "schlechter als {period}"
overview.change.unclear: "im\_Zufallsbereich"
overview.change.same_data: Daten wie zuvor
overview.change.by_count: "{text}, nach Anzahl"
overview.drift.large: Stark
overview.drift.notable: Merklich
overview.drift.unclear: Unklar
overview.drift.small: Gering
overview.trend.alt: "Von {first} ({start:period}) auf {last} ({end:period})."
