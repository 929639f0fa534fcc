# The slider and the other controls of the HTML. German, model-written.
what_if.title: Was wäre, wenn?
what_if.depth: Größe der Liste
what_if.model: Modell
what_if.segment: Segment
what_if.everyone: "Alle {population}"
what_if.segment_value: "{column}: {segment}"
what_if.reset: Zurück zum Plan
what_if.rest: Der übrige Bericht beschreibt weiterhin den Plan.
what_if.headline: "In der Gruppe „{segment}“ ({column}) erfassen die obersten {depth:depth} der Liste {gain:percent} der {positives}"
what_if.headline.value: "{Value} der {positives} in der Gruppe „{segment}“ ({column}): Die obersten {depth:depth} erfassen {gain:percent}"
what_if.summary: "{rows:population}, geordnet nach {model}: Die obersten {listed:count} enthalten {found:count} der {total:count} {positives}. Zufällig gewählte {listed:count} enthielten etwa {at_random:count}."
what_if.summary.few: "{rows:population}, geordnet nach {model}: Die obersten {listed:count} enthalten {found:count} der {total:count} {positives}. Für ein Urteil sind das zu wenige."
what_if.summary.more: "Geordnet nach {model} sind das {listed:count} von {rows:count}. Eine gleich lange Zufallsliste brächte etwa {at_random:count} mehr."
what_if.summary.fewer: "Geordnet nach {model} sind das {listed:count} von {rows:count}. Mit einer gleich langen Zufallsliste wären es etwa {at_random:count} weniger."
what_if.at_random.value: "{at_random:count}"
what_if.at_random: "mit einer Zufallsliste"
what_if.net.value: "{net:money}"
what_if.net.budget: "Nettoertrag bei Kosten von {cost:cost}; Budget: {budget:cost}"
what_if.net: "erwarteter Nettoertrag bei Kosten von {cost:cost}"
what_if.choice: "Gezeigt: die obersten {depth:depth}, geordnet nach {model} · {rows_chosen}."
what_if.caption: "{title} · {rows_chosen}"
what_if.range: "{low:percent}–{high:percent}"
what_if.range.count: "{low:count} bis {high:count}"
what_if.percent: "{depth:depth}"
what_if.random_mark: "Zufällig: {at_random:count}"
what_if.segment_alone: Die Beträge gelten für eine Kampagne allein in diesem Segment, mit den ganzen Fixkosten und dem ganzen Budget.
what_if.no_money: Für diese Auswahl enthalten die Ergebnisse keine Beträge.
what_if.loss: Diese Liste kostet mehr, als sie einbringt.
what_if.harm: Der Kontakt schadet bei dieser Liste mehr, als er nützt.
what_if.over_budget: "Die Kosten von {cost:cost} liegen über dem Budget von {budget:cost}."
what_if.may_lose: "Ein Verlust ist möglich: Der Nettoertrag liegt wahrscheinlich zwischen {net_low:money} und {net_high:money}."
what_if.few: Für ein Urteil über diese Liste gibt es zu wenige Daten.
what_if.badge.loss: Verlust
what_if.badge.harm: Schadet
what_if.badge.over_budget: Über dem Budget
what_if.badge.may_lose: Ertrag unsicher
what_if.badge.few: Zu wenige Daten
what_if.badge.other: Nicht der Plan
screen.csv: Als CSV herunterladen
screen.csv.named: "Als CSV herunterladen: {table}"
screen.csv.note: "{figure}: Anmerkung"
column.share_of: "{figure}: Anteil"
screen.point: Mit den Pfeiltasten lesen Sie die Werte ab.
