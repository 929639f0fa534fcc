"""Each feature on a small and a large input: features.py [ROUNDS] [WORD IN THE JOB'S NAME]."""

import shutil
import sys

from harness import LIFTREPORT, WORK, config, data, in_turn, once, prepare

CAMPAIGN = {"kind": "retention", "contact_cost": 5, "offer_cost": 40, "value_each": 500, "success_rate": "30%"}
EVERYTHING = {"value": "spend", "control": {"column": "group"}, "split": {"column": "part", "evaluate": "test"}}
EXPERIMENT = {"column": "treated", "contacted": 1, "holdout": 0, "experiment": True}
API = (
    "import sys, liftreport, {0}; rows = {0}.read_parquet(sys.argv[1], columns=['y', 'a'])\n"
    "print(liftreport.evaluate(rows, outcome='y', scores='a'))"
)
TRAIN = (
    "import joblib, pandas; from sklearn.linear_model import LogisticRegression as Model\n"
    "rows = pandas.read_parquet('2000.parquet')\n"
    "joblib.dump(Model().fit(rows[['b', 'c', 'spend']], rows.y), 'model.joblib')"
)


def jobs(rows: int) -> dict[str, list[str]]:
    file, count = data(f"{rows}.parquet", rows), iter(range(99))

    def run(formats: str = "json", reading: dict | None = None, **settings: object) -> list[str]:
        name = config(f"job-{rows}-{next(count)}", data={"path": file, **(reading or {})}, **settings)
        return [LIFTREPORT, "run", name, "--format", formats]

    def amount(column: str) -> dict:
        return {"outcome": {"column": column, "kind": "amount"}, "models": ["predicted"]}

    spending = {"path": data(f"{rows}-amounts.parquet", rows, "revenue basket predicted")}
    editions = [{"name": f"Team {number}", "only": {"team": f"Team {number}"}} for number in range(20)]
    listing = config(f"list-{rows}", data={"path": file, "id": "id"}, segments=["region"])
    return {
        "plain, to results.json": run(),
        "plain, to PDF, HTML and JSON": run("pdf,html,json"),
        "money, value, control and split, to results.json": run(reading=EVERYTHING, campaign=CAMPAIGN),
        "money, value, control and split, to PDF, HTML and JSON": run("pdf,html,json", EVERYTHING, campaign=CAMPAIGN),
        "a list with a holdout": run(reading={"control": {"column": "group"}}, campaign=CAMPAIGN),
        "an experiment with two models": run(reading={"control": EXPERIMENT}, campaign=CAMPAIGN, models=["a", "b"]),
        "this month's rows, and a profile of three columns": run(current=file, profile=["region", "team", "spend"]),
        "an amount that is 0 in 85% of the rows": run(reading=spending, **amount("revenue")),
        "an amount in every row": run(reading=spending, **amount("basket")),
        "score bands": run(bins=[0.05, 0.1, 0.2, 0.5], top="score 0.2"),
        "four classes": run(
            reading={"path": data(f"{rows}-classes.parquet", rows, "choice")},
            outcome={"column": "choice", "classes": "all"},
            models=["p_{class}"],
        ),
        "CSV": run(reading={"path": data(f"{rows}.csv", rows, "id y a region")}),
        "Excel (at most 200,000 rows)": run(
            reading={"path": data(f"{rows}.xlsx", min(rows, 200_000), "id y a region")}
        ),
        "weights": run(reading={"weight": "weight"}),
        "heavy ties": run(models=["points"]),
        "ids checked": run(reading={"id": "id"}),
        "predictions joined": run(
            reading={"id": "id"}, models=[{"predictions": data(f"{rows}-b.parquet", rows, "id b"), "score": "b"}]
        ),
        "scikit-learn model file": run(models=[{"file": "model.joblib", "trusted": True}]),
        "60 months in one file": run(reading={"date": "month"}),
        "20 editions": run(editions=editions),
        "`targets`, with a holdout": [
            LIFTREPORT,
            "targets",
            listing,
            "--data",
            file,
            "--to",
            "list.csv",
            "--holdout",
            "10%",
        ],
        **{f"format {name}": run(name) for name in ("pdf", "html", "xlsx", "pptx", "csv", "md")},
        **{f"Python API, {name}": [sys.executable, "-c", API.format(name), file] for name in ("pandas", "polars")},
    }


def tenfold() -> dict[str, list[list[str]]]:
    medium, count = data("1000000.parquet", 1_000_000), iter(range(99))

    def run(file: object = medium, **settings: object) -> list[str]:
        return [LIFTREPORT, "run", config(f"tenfold-{next(count)}", data=file, **settings)]

    models = [{"name": f"Model {number}", "score": "abc"[number % 3]} for number in range(20)]
    bands = [{"column": "spend", "bands": [40, 80]}, {"column": "weight", "bands": [1, 1.5]}]
    months = {"path": medium, "date": "month"}
    return {
        "rows, from 1M": [run(), run(data("10000000.parquet", 10_000_000))],
        "models, from 2": [run(models=models[:2]), run(models=models)],
        "segment values, from 4": [run(segments=["c"]), run(segments=["region", "team", "b", "c", "part", *bands])],
        "periods, from 6": [run(months, period="2021-06"), run(months)],
    }


def with_history(periods: int) -> list[str]:
    """A run on top of that many stored periods."""
    folder = f"history-{periods}"
    shutil.rmtree(WORK / folder, ignore_errors=True)
    settings = {"models": ["a", "b", "c"], "segments": ["region"], "history": folder}
    last = f"{2021 + (periods - 1) // 12}-{(periods - 1) % 12 + 1:02}"
    dated = config("dated", data={"path": data("1000000.parquet", 1_000_000), "date": "month"}, **settings)
    once([LIFTREPORT, "run", dated, "--format", "json", "--period", last])
    return [LIFTREPORT, "run", config(folder, data="2000.parquet", **settings), "--period", "2026-01", "--no-record"]


if __name__ == "__main__":
    prepare()
    rounds, word = int(sys.argv[1]) if sys.argv[1:] else 3, " ".join(sys.argv[2:])
    small, large = jobs(2000), jobs(10_000_000)
    once([sys.executable, "-c", TRAIN])
    print("| Job | 2,000 rows | 10M rows | Memory at 10M |\n|---|---:|---:|---:|")
    for job in small:
        if word in job:
            (quick, _), (slow, memory) = in_turn([small[job], large[job]], rounds)
            print(f"| {job} | {quick:.2f} s | {slow:.2f} s | {memory:,.0f} MB |", flush=True)
    if word in "scaling":
        print("\n| Ten times the | From | To | Time |\n|---|---:|---:|---:|")
        for what, commands in tenfold().items():
            (few, _), (many, _) = in_turn(commands, rounds)
            print(f"| {what} | {few:.2f} s | {many:.2f} s | {many / few:.1f}× |", flush=True)
    if word in "history":
        (few, _), (many, _) = in_turn([with_history(2), with_history(60)], rounds * 3)
        print(f"\nWith 2 stored periods {few:.2f} s; with 60, {many:.2f} s ({many / few - 1:+.0%}).")
