"""Calls on 2,000 rows in a warm process, against kds: warm.py [ROUNDS]."""

import sys
import time
from statistics import median

import kds
import numpy as np

import liftreport

ROWS, CALLS = 2000, 3

if __name__ == "__main__":
    random = np.random.default_rng(0)
    scores, weights = random.beta(1, 5, ROWS), random.gamma(4, 1, ROWS)
    y = (random.random(ROWS) < scores).astype(int)
    jobs = {
        "kds `decile_table`": lambda: kds.metrics.decile_table(y, scores, labels=False),
        "`gain`": lambda: liftreport.gain(y, scores),
        "`gain` with weights": lambda: liftreport.gain(y, scores, weight=weights),
        "`evaluate`": lambda: liftreport.evaluate(y, scores),
    }
    times: dict[str, list[float]] = {name: [] for name in jobs}
    for _ in range(int(sys.argv[1]) if sys.argv[1:] else 30):
        for name, job in jobs.items():
            job()
            start = time.process_time()
            for _ in range(CALLS):
                job()
            times[name].append((time.process_time() - start) / CALLS)
    peer = median(times["kds `decile_table`"])
    print("| Call | CPU time | Speed |\n|---|---:|---:|")
    for name, found in times.items():
        print(f"| {name} | {median(found) * 1000:.2f} ms | {peer / median(found):.2g}× |")
