# The email, the workbook and the deck. German, model-written.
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
