# An experiment: every customer was contacted or held out at random, and the models are judged by what contact causes.
# `python scripts/example_data.py` writes the synthetic data.
title: Renewal offer test (synthetic data)
period: 2026-10
data:
  path: data/synthetic_test.csv
  control: {column: group, contacted: [Call, Letter], holdout: Held out, experiment: true}
outcome: churned
models:
  - {name: Uplift model, score: score_uplift}
  - {name: Churn model, score: score_churn}
segments:
  - {column: contract, name: Contract}
top: 30%
words: {population: customers, positives: churners}
campaign: {kind: retention, contact_cost: 4, offer_cost: 10, value_each: 400}
