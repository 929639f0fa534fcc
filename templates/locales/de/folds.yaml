# The chart of cross-validation.
chart.folds: "{title} in {n:count} Folds und im Mittel"
chart.folds.gain: "Oberste {depth:depth}: {mean:fine} (SD {std:fine})"
chart.folds.lift: "Oberste {depth:depth}: {mean:lift} (SD {std:lift})"
