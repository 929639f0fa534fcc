# Several classes. German, model-written.
word.of_class: "{positives} von {name}"
gate.of_class: "{figure} ({name})"
note.best_offer: "Das beste Angebot trifft bei {hits:percent} der {positives}, der Bestseller bei {bestseller:percent}"
note.classes_unfit: "**Kein Produkt hat eine brauchbare Liste.** Bei jedem Produkt, das sich beurteilen lässt, leistet die Liste von {model} kaum oder gar nicht mehr als eine Zufallsliste."
note.counts.classes.plain: "Grundlage sind {measured:whole} {population}."
note.counts.classes.split: "Grundlage sind {measured:whole} {population}, die nicht im Training waren."
note.counts.classes.weighted: "Grundlage sind {measured:whole} {population} einer gewichteten Stichprobe."
note.counts.classes.all: "Alle wählten eines von {classes:whole} Produkten."
note.counts.classes.some: "Davon wählten {chose:whole} eines von {classes:whole} Produkten."
note.counts.classes.offer: "Das beste Angebot ist das Produkt mit dem höchsten Score; es trifft, wenn es das gewählte ist. Der Bestseller ist {bestseller}."
note.counts.classes.untrained: "Vorausgesetzt ist, dass diese {population} nicht im Training waren."
note.offer_better: "**Das beste Angebot trifft klar öfter, als immer {bestseller} anzubieten.** Der Unterschied beträgt {gap:points} Punkte (wahrscheinlich {low:points} bis {high:points}). Das zeigt, was die {population} wählten, nicht, was ein Angebot bewirken würde."
note.offer_worse: "**Das beste Angebot trifft klar seltener, als immer {bestseller} anzubieten.** Der Unterschied beträgt {gap:points} Punkte (wahrscheinlich {low:points} bis {high:points}). Wählen Sie Angebote nicht mit {model}; zu prüfen ist, ob die Scores der Produkte dieselbe Skala haben."
note.offer_unclear: "**Das beste Angebot trifft nicht klar öfter, als immer {bestseller} anzubieten.** Der Unterschied beträgt {gap:points} Punkte (wahrscheinlich {low:points} bis {high:points})."
note.offer_unclear.few: "**Es gibt zu wenige {positives}, um das beste Angebot zu beurteilen.** Gemessen wurden nur {n:whole}."
note.offer_tied: "**Bei {share:percent} der {positives} teilen sich mehrere Produkte den höchsten Score.** Die Zahlen gehen von einer zufälligen Wahl unter ihnen aus."
note.leak.offer: "**Das beste Angebot von {model} ist verdächtig perfekt.** Das Ergebnis könnte seine eigene Vorhersage sein oder in seine Eingaben gelangt sein; prüfen Sie das, bevor Sie ihm vertrauen."
note.model_better.offer: "**{model} macht klar bessere Angebote.** Sein bestes Angebot trifft bei {hits:percent} der {positives}, das von {lead} bei {lead_hits:percent}."
note.model_wins.offer: "**{lead} macht klar die besten Angebote.** Sein bestes Angebot trifft bei {lead_hits:percent} der {positives}, das des nächstbesten Modells, {model}, bei {hits:percent}."
note.no_clear_winner.offer: "**Kein Modell macht klar die besten Angebote.** Das von {model} trifft bei {hits:percent} der {positives}, das von {lead} bei {lead_hits:percent}; das kann Zufall sein."
note.of_classes.see: "Mehr dazu steht beim jeweiligen Produkt."
note.of_classes.many: "**{n:whole} der Produkte: {lead}** {rest}"
note.of_classes.some: "**{classes:names}: {lead}** {rest}"
note.of_classes.all: "**Alle Produkte: {lead}** {rest}"
note.classes_unjudged:
  one: "**Es gibt zu wenige {positives}, um {classes:names} zu beurteilen.** Gemessen wurden weniger als {fewest:whole}, die Zahlen sind also grob."
  other: "**Es gibt zu wenige {positives}, um {classes:names} zu beurteilen.** Gemessen wurden jeweils weniger als {fewest:whole}, die Zahlen sind also grob."
note.classes_unjudged.many: "**Es gibt zu wenige {positives}, um {n:whole} der Produkte zu beurteilen.** Gemessen wurden jeweils weniger als {fewest:whole}, die Zahlen sind also grob."
note.overlap: "Zusammen enthalten die {lists:whole} Listen {on_any:percent} der {population}; davon stehen {several:percent} auf mehr als einer."
note.overlap.pair: "Am ähnlichsten sind die Listen für {pair:names}: Sie teilen {share:percent} ihrer {population}, zwei Zufallslisten würden {depth:depth} teilen."
note.overlap.two: "Sie teilen {share:percent} ihrer {population}, zwei Zufallslisten würden {depth:depth} teilen."
note.overlap.none: "Zusammen enthalten die {lists:whole} Listen {on_any:percent} der {population}, und niemand steht auf mehr als einer."
tile.best_offer.value: "{hits:percent}"
tile.best_offer: "der {positives} wählten ihr bestes Angebot (wahrscheinlich {low:percent}–{high:percent})"
tile.bestseller.value: "{hits:percent}"
tile.bestseller: "wählten den Bestseller, {bestseller}"
tile.useful_lists.value: "{n:whole} von {total:whole}"
tile.useful_lists: {one: "Produkten hat eine klar nützliche Liste", other: "Produkten haben eine klar nützliche Liste"}
tile.on_several.value: "{share:percent}"
tile.on_several: "der gelisteten {population} stehen auf mehr als einer Liste"
chart.classes: "Anteil der {positives} jedes Produkts, den seine Liste erreicht"
chart.classes.some:
  one: "Anteil der {positives} des häufigsten Produkts, den seine Liste erreicht"
  other: "Anteil der {positives} jedes Produkts, den seine Liste erreicht, für {n:whole} der Produkte"
chart.classes.alt: "Gain-Kurven für {classes:names}, verglichen mit einer Zufallsliste."
section.classes: Produkte
section.all_classes: Alle Produkte
section.overlap: Überschneidung der Listen
section.each_class: Produkt für Produkt
classes.heading: "Die obersten {depth:depth} je Produkt"
classes.heading.every: "Beginnen Sie mit den obersten {depth:depth} je Produkt"
classes.heading.named: "Beginnen Sie mit den obersten {depth:depth} für {classes:names}"
classes.heading.some: "Beginnen Sie mit den obersten {depth:depth} für die {n:whole} Produkte mit nützlicher Liste"
classes.heading.all: "Die obersten {depth:depth} für jedes der {n:whole} Produkte"
classes.footnote: "Jedes Produkt hat seine eigene Liste; sie umfasst {listed:count} {population}."
classes.footnote.ceiling: "Selbst eine perfekte erreichte für {name} nur {most:percent}, weil so viele es wählten."
classes.footnote.more: "Dies sind die {n:whole} häufigsten von {total:whole} Produkten."
classes.counts: "Die obersten {listed:count} enthalten {found:count} der {total:count} {positives}; zufällig gewählte {listed:count} enthielten etwa {at_random:count}."
classes.few: "Gemessen wurden nur {n:whole}, nötig wären {fewest:whole}; diese Zahlen sind grob und werden nicht beurteilt."
classes.verdict.useful: Nützlich
classes.verdict.better: Besser als der Zufall
classes.verdict.unclear: Nicht klar besser als der Zufall
classes.verdict.barely: Kaum besser als der Zufall
classes.verdict.worse: Schlechter als der Zufall
classes.verdict.backwards: Ordnet verkehrt herum
classes.verdict.no_ranking: Alle Scores sind gleich
classes.verdict.unjudged: Zu wenige für ein Urteil
overlap.heading: "Die Listen für {pair:names} überschneiden sich am meisten, zu {share:percent}"
overlap.intro: "Wer auf zwei Listen steht, bekäme zwei Angebote, sofern nicht nur das beste verschickt wird. Zwei Zufallslisten würden {depth:depth} ihrer {population} teilen."
column.class: Produkt
column.class_gain: "In den obersten {depth:depth} (Gain)"
column.most_alike: Ähnlichste Liste
column.shared: "{Population} auf beiden"
column.offer_right: Bestes Angebot trifft
