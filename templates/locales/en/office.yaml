# The email, the workbook and the deck.
email.attached: The full report is attached.
email.subject: "{headline}"
sheet.summary: Summary
sheet.bins: Groups
sheet.segments: Segments
sheet.curve: Curve
column.low: "{figure}: low"
column.high: "{figure}: high"
column.segment_column: Segment
column.segment_value: Segment value
column.depth: Depth
column.share: "Share of {positives}"
column.bin_lift: Lift in group
column.cum_rows: "{Population} so far"
column.cum_positives: "{Positives} so far"
column.score_min: Lowest score
column.score_max: Highest score
column.score_mean: Mean score
deck.continued: "{heading} (continued)"
