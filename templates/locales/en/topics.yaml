# The labels over headings, which are also the contents. A section without one here goes by its own name.
contents: Inside
topic.bins: Down the list
topic.other_bins: The other models
topic.effect: What contact caused
topic.models: Models
topic.overfit: New rows
topic.calibration: Probabilities
topic.every_calibration: Probabilities
topic.segments: Segments
topic.measured: The data
topic.glossary: Appendix
topic.intervals: Appendix
topic.segment_figures: Appendix
topic.method: Appendix
topic.provenance: Appendix
