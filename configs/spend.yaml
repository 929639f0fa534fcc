# An amount: who will spend most next year, by a lifetime-value model and by last year's spend.
# `python scripts/example_data.py` writes the synthetic data.
title: Customer value model (synthetic data)
data: {path: data/synthetic_spend.csv, id: customer}
outcome: {column: spend, kind: amount, currency: USD}
models:
  - {name: Value model, score: predicted_spend}
  - {name: Last year’s spend, score: last_year}
segments:
  - {column: channel, name: Channel}
