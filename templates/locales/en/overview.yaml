# Several reports at once: a report's editions, and the overview.
note.edition_unfit:
  one: "**Do not use the edition {names:quotes}.** Its own report says why."
  other: "**Do not use the editions {names:quotes}.** Their own reports say why."
overview.title: Model overview
overview.all_ready:
  one: The report is ready to use
  other: "All {n:whole} reports are ready to use"
overview.attention:
  one: "{n:whole} of {total:whole} reports needs attention"
  other: "{n:whole} of {total:whole} reports need attention"
overview.attention.only: The report needs attention
overview.tally: "{badge}: {n:whole}"
overview.order: The worst come first. Each name leads to its report.
overview.footnote: "A change is set in bold only if it is beyond chance. A trend shows up to 12 periods, with their likely range, on a scale of its own. Drift is how far the scores have shifted (PSI). Reports measure different things, so their figures do not rank the models."
overview.column.report: Report
overview.column.status: Status
overview.column.figure: Main figure
overview.column.change: Change
overview.column.trend: Trend
overview.column.drift: Drift
overview.badge.damaged: Damaged
overview.badge.missing: No report
overview.badge.unfinished: Did not finish
overview.badge.stale: Out of date
overview.badge.unknown: Not known
overview.problem.damaged: A file is missing, unreadable or changed since the run. Run it again.
overview.problem.newer: A newer liftreport wrote this report. Upgrade to read it.
overview.problem.no_folder: There is no such folder.
overview.problem.empty: The folder holds no report.
overview.problem.unfinished: The last run failed or is still going. Any report here is an earlier one.
overview.problem.no_figures: The run wrote no results.json. Add “json” to its formats.
overview.problem.not_run: "It was last run on {day:day}."
overview.problem.behind: "Its period is well behind that of the newest report here."
overview.problem.old_period: Its period ended over a year ago.
overview.unfit_editions:
  one: "Do not use the edition {names:quotes}."
  other: "Do not use the editions {names:quotes}."
overview.figure.gain: "captured in the top\_{depth:depth}"
overview.figure.value: "of the value, in the top\_{depth:depth}"
overview.figure.extra: "caused in the top\_{depth:depth}"
overview.figure.hit_rate: of best offers are right
overview.of_class: "{text}, in the list for “{name}”"
overview.points: "{change:points}\_pts"
overview.change.better: "better than {period}"
overview.change.worse: "worse than {period}"
overview.change.unclear: within chance
overview.change.same_data: same data as before
overview.change.by_count: "{text}, by head count"
overview.drift.large: Large
overview.drift.notable: Some
overview.drift.unclear: Unclear
overview.drift.small: Small
overview.trend.alt: "From {first} in {start:period} to {last} in {end:period}."
