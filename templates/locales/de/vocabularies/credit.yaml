# `vocabulary: credit`. German, model-written. The English file says how `phrases` work.
phrases:
  Liste: Auswahl
  Listen: Auswahlen
  auf der Liste: in der Auswahl
  auf die Liste: in die Auswahl
  auf einer Liste: in einer Auswahl
  auf der aktuellen Liste: in der aktuellen Auswahl
  auf der Gesamtliste: in der Gesamtauswahl
  Zufallsliste: Zufallsauswahl
  diese Liste: diesen Cut-off
  Listenspitze: Cut-off
  oberste: riskanteste
  obersten: riskantesten
  nur oben: nur am riskanten Ende
  nur ganz oben: nur am riskanten Ende
  wahrscheinlichste: riskanteste
  am wahrscheinlichsten: am riskantesten
  erreicht: erfasst
  erreichen: erfassen
  erreichte: erfasste
  erreichten: erfassten
  erreichter: erfasster
  erreicht oder erfasst: erfasst
  unerreicht: unerfasst
  Quote: Ausfallquote
  Quoten: Ausfallquoten
  "Anteil der {positives} je": Ausfallquote je
  "der Anteil der {positives} höher": die Ausfallquote höher
  "der tatsächliche Anteil der {positives}": die tatsächliche Ausfallquote
  nach Köpfen: nach Anzahl
  den Plan: den gewählten Cut-off
  zum Plan: zum gewählten Cut-off
  der Plan: der gewählte Cut-off
  wie weit die Liste reichen sollte: wo der Cut-off liegen sollte
  wer: was
  ihr Verhalten: ihr Risiko
  jemanden umstimmen: das Risiko ändern
word.population: Konten
word.positives: Ausfälle
word.value: Volumen
bins.heading.decile: "Die Ausfallquote beträgt im riskantesten Zehntel {first:rate}, im sichersten {last:rate}"
bins.heading.group: "Die Ausfallquote beträgt in der riskantesten Gruppe {first:rate}, in der sichersten {last:rate}"
bins.heading.band: "Die Ausfallquote beträgt {first:rate} bei Scores {top} und {last:rate} bei Scores {bottom}"
bins.heading.band.one: "Die Ausfallquote beträgt {first:rate} bei Scores {top}"
chart.bins.alt: "Säulendiagramm für {model}: {first:rate} in der riskantesten Gruppe, {last:rate} in der sichersten, {base:rate} insgesamt."
chart.negatives: Ohne Ausfall
column.base_rate: Ausfallquote
column.hit_rate: Ausfallquote
note.action.first: "Prüfen Sie zuerst die riskantesten {rows:count}: Sie enthalten so viele {positives} wie {at_random:count} zufällig gewählte."
note.action.first.value: "Prüfen Sie zuerst die riskantesten {rows:count}: Auf ihre {positives} entfällt so viel {value} wie auf die von {at_random:count} zufällig gewählten."
section.decision: Cut-off
tile.listed: "ausgewählt, von {rows:whole} insgesamt"
topic.bins: Risikorangfolge
