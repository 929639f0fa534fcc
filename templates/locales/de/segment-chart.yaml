# The chart of each segment column. German, model-written.
segments.heading.missed: "Die Liste erreicht nur {reached:count} der {total:count} {positives} in {segments:quotes} ({column})"
segments.heading.missed.none: "Alle {total:count} {positives} in {segments:quotes} ({column}) bleiben unerreicht"
segments.heading.missed.rest: "Außerhalb der Gruppe „{segment}“ ({column}) erreicht die Liste nur {reached:count} der {total:count} {positives}"
segments.heading.missed.rest.none: "Außerhalb der Gruppe „{segment}“ ({column}) bleiben alle {total:count} {positives} unerreicht"
segments.heading.reach: "In der Gruppe „{segment}“ ({column}) erreicht die Liste {reached:count} der {total:count} {positives}"
segments.reach: "{reached:count} von {total:count}"
segments.ranks: "Die letzte Spalte zeigt, wie gut das Modell innerhalb der Gruppe ordnet: 0 ist Zufall, 100 perfekt. Eine Linie ist die Spanne."
column.reach: "Von der Liste erreichte {positives}"
column.ranks: "Rangfolge dort (0 bis 100)"
chart.segments: "{Positives} je Gruppe ({column})"
chart.segments.missed: Nicht auf der Liste
