# The labels over headings, which are also the contents. German, model-written.
contents: Inhalt
topic.bins: Entlang der Liste
topic.other_bins: Die anderen Modelle
topic.effect: Was der Kontakt bewirkte
topic.models: Modelle
topic.overfit: Neue Daten
topic.calibration: Wahrscheinlichkeiten
topic.every_calibration: Wahrscheinlichkeiten
topic.segments: Segmente
topic.measured: Die Daten
topic.glossary: Anhang
topic.intervals: Anhang
topic.segment_figures: Anhang
topic.method: Anhang
topic.provenance: Anhang
