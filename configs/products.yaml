# The next best product: a list for each of five products, and how often the best offer is right.
# `python scripts/example_data.py` writes the synthetic data.
title: Next best product (synthetic data)
period: 2026-12
data: {path: data/synthetic_products.csv, id: customer}
outcome: {column: taken, classes: all, negative: Nothing}
models:
  - {name: Product model, score: "p_{class}"}
