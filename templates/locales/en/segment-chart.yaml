# The chart of each segment column.
segments.heading.missed: "The list reaches only {reached:count} of the {total:count} {positives} in {segments:quotes} ({column})"
segments.heading.missed.none: "The list reaches none of the {total:count} {positives} in {segments:quotes} ({column})"
segments.heading.missed.rest: "The list reaches only {reached:count} of the {total:count} {positives} outside “{segment}” ({column})"
segments.heading.missed.rest.none: "The list reaches none of the {total:count} {positives} outside “{segment}” ({column})"
segments.heading.reach: "The list reaches {reached:count} of the {total:count} {positives} in “{segment}” ({column})"
segments.reach: "{reached:count} of {total:count}"
segments.ranks: "The last column is how well the model ranks within the group: 0 is random, 100 perfect. A line is the likely range."
column.reach: "{Positives} that the list reaches"
column.ranks: "Ranking there (0 to 100)"
chart.segments: "{Positives} in each group ({column})"
chart.segments.missed: Not on the list
