# The slider in the HTML. German, model-written.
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
