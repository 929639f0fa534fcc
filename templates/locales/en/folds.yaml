# The chart of cross-validation.
chart.folds: "{title} in {n:count} folds, and their mean"
chart.folds.gain: "Top {depth:depth}: {mean:fine} (SD {std:fine})"
chart.folds.lift: "Top {depth:depth}: {mean:lift} (SD {std:lift})"
