"""Synthetic choices among several products, with the chances that made them."""

import numpy as np
import pandas as pd

import liftreport

PRODUCTS = ["card", "loan", "savings"]


def chances(rows, random, offsets, signal=1.2):
    odds = np.exp(np.array(offsets) + signal * random.normal(size=(rows, len(offsets))))
    return odds / odds.sum(axis=1, keepdims=True)


def drawn(chance, random):
    """The place of each row's choice."""
    return (chance.cumsum(axis=1)[:, :-1] < random.random((len(chance), 1))).sum(axis=1)


def choices(rows=1500, seed=0, products=PRODUCTS, offsets=None, nothing=True):
    """Outcome `y`, which may be "nothing"; good scores in p_*, and weaker ones in q_*."""
    random, values = np.random.default_rng(seed), [*products, "nothing"] if nothing else products
    chance = chances(rows, random, offsets or np.linspace(0.6, -0.2, len(values)))
    weaker = chance * random.lognormal(0, 1.5, chance.shape)
    weaker /= weaker.sum(axis=1, keepdims=True)
    frame = pd.DataFrame({"id": [f"C{n:06}" for n in range(rows)], "y": np.array(values)[drawn(chance, random)]})
    for letter, scores in (("p", chance), ("q", weaker)):
        frame[[f"{letter}_{name}" for name in products]] = scores[:, : len(products)]
    return frame.assign(
        region=random.choice(["North", "South"], rows),
        w=random.lognormal(0, 0.6, rows),
        n=random.integers(0, 4, rows),
        part=random.choice(["train", "test"], rows, p=[0.3, 0.7]),
        day=random.choice(["2025-01-05", "2025-02-05", "2025-03-05"], rows),
    )


OUTCOME = {"column": "y", "classes": PRODUCTS, "negative": "nothing"}
GOOD, WEAK = {"name": "Good", "score": "p_{class}"}, {"name": "Weak", "score": "q_{class}"}
SETTINGS = {"outcome": OUTCOME, "models": [GOOD]}


def report_on(frame, data=None, **settings):
    return liftreport.run({"data": data or {}, **SETTINGS, **settings}, frame=frame)
