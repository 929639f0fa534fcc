# A scorecard in a credit team's words, on its own score bands and at its own cut-off.
# `python scripts/example_data.py` writes the synthetic data.
title: Personal loans scorecard (synthetic data)
vocabulary: credit
data:
  path: data/synthetic_loans.csv
  value: balance
outcome: {column: status, positive: Bad}
models:
  - {name: Scorecard, score: points, likeliest: low}
  - {name: Bureau score, score: bureau, likeliest: low, bins: [550, 650, 750, 850]}
bins: [540, 570, 600, 630, 660]
top: score 570
segments:
  - {column: channel, name: Channel}
gates:
  - {metric: gini, min: 0.45}
  - {metric: gain, min: 45%}
