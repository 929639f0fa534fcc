"""Synthetic rows with an amount, and a report on them."""

from support import customers

import liftreport


def amounts(frame, scores="good", outcome="revenue", **more):
    return liftreport.evaluate(frame, outcome=outcome, scores=scores, kind="amount", **more)


def spenders(rows=2000, seed=0):
    """`predicted` and `rough` predict the revenue itself."""
    frame = customers(rows, seed)
    return frame.assign(revenue=frame.y * frame.spend, predicted=frame.good * 80, rough=frame.weak * 60)
