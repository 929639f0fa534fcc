"""liftreport against its peers: peers.py [ROUNDS] [WORD IN THE JOB'S NAME]. Prints a Markdown table."""

import subprocess
import sys
from collections.abc import Callable
from typing import NamedTuple

from harness import HERE, LIFTREPORT, WORK, config, data, in_turn, prepare

RELEASE = "e0d5566"
"""The commit of liftreport 0.1.0."""
PEERS = {
    "kds": ["kds==0.1.3", "pandas", "pyarrow", "matplotlib"],
    "polars": ["polars", "numpy"],
    "sklift": ["scikit-uplift==0.5.1", "scikit-learn<1.8", "pandas", "pyarrow"],
    "evidently": ["evidently==0.7.23", "pandas<3", "pyarrow"],
    "release": ["-c", str(HERE.parent / "constraints.txt"), f"git+file://{HERE.parent}@{RELEASE}"],
}
Command = list[str]


class Job(NamedTuple):
    name: str
    against: str
    goal: str
    ours: Callable[[], Command]
    theirs: Callable[[], Command]
    """Each writes its input first, if that is not there."""


def installed(name: str, program: str = "python") -> str:
    """A program in the peer's own environment. pip compiles the bytecode as it installs."""
    if not (done := WORK / name / "installed").exists():
        subprocess.run([sys.executable, "-m", "venv", WORK / name], check=True)
        subprocess.run([WORK / name / "bin" / "pip", "install", "--quiet", *PEERS[name]], check=True)
        done.touch()
    return str(WORK / name / "bin" / program)


def peer(name: str | None, job: str, file: Callable[[], str]) -> Callable[[], Command]:
    """With no name, in our own environment, which has the models' libraries."""
    return lambda: [installed(name) if name else sys.executable, str(HERE / "peer_jobs.py"), job, file()]


def ours(file: Callable[[], str], formats: str = "json", reading: dict | None = None, **settings: object) -> Callable:
    def command() -> Command:
        name = config("ours", data={"path": file(), **(reading or {})}, **settings)
        return [LIFTREPORT, "run", name, "--format", formats]

    return command


def rows(name: str, count: int, columns: str = "") -> Callable[[], str]:
    return lambda: data(name, count, columns)


def inputs(name: str, count: int) -> Callable[[], str]:
    """With the models NAME.txt and NAME.json beside it."""

    def written() -> str:
        if not (WORK / f"{name}.json").exists():
            subprocess.run([sys.executable, HERE / "models.py", name, str(count)], cwd=WORK, check=True)
        return name

    return written


def with_reasons() -> Command:
    file = FEW_INPUTS()
    name = config("ours", data={"path": file, "id": "id"}, models=[{"file": f"{file}.txt"}])
    return [LIFTREPORT, "targets", name, "--data", file, "--to", "reasons.csv", "--top", "20%", "--reasons", "3"]


LARGE, MEDIUM, FEW, SMALL = (rows(f"{count}.parquet", count) for count in (10_000_000, 1_000_000, 20_000, 2000))
TEXT = rows("10000000.csv", 10_000_000, "id y a region")
TRIAL = rows("trial.parquet", 10_000_000, "id y a treated")
WIDE = rows("wide.parquet", 10_000_000, "y a traits")
INPUTS, FEW_INPUTS = inputs("inputs.csv", 1_000_000), inputs("inputs.parquet", 100_000)
EXPERIMENT = {"control": {"column": "treated", "contacted": 1, "holdout": 0, "experiment": True, "aim": "more"}}
EIGHT = [{"name": f"Model {number + 1}", "score": "abc"[number % 3]} for number in range(8)]
TECHNICAL = ours(FEW, "pdf", models=EIGHT, segments=["region"], template="technical")
PLAIN, PAGES = "10M rows, Parquet, to results.json", "pdf,html"

# fmt: off
JOBS = [
    Job(PLAIN, "kds `decile_table`", "3×, half the memory", ours(LARGE), peer("kds", "kds_table", LARGE)),
    Job(PLAIN, "pandas by hand", "2×", ours(LARGE), peer("kds", "by_hand", LARGE)),
    Job(PLAIN, "Polars `qcut` and `group_by`", "1.5×", ours(LARGE), peer("polars", "polars_table", LARGE)),
    Job(PLAIN, "Polars, plus AUC and DeLong in NumPy", "3×", ours(LARGE), peer("polars", "polars_auc", LARGE)),
    Job(PLAIN, "Polars, nine quantiles and counts", "none", ours(LARGE), peer("polars", "polars_counts", LARGE)),
    Job("10M rows, CSV, to results.json", "`read_csv` and kds", "2×", ours(TEXT), peer("kds", "kds_table", TEXT)),
    Job("10M rows, 3 models, 12 segment values", "kds in a loop", "3×",
        ours(LARGE, models=["a", "b", "c"], segments=["region"]), peer("kds", "kds_loop", LARGE)),
    Job("10M rows, an experiment", "scikit-uplift's Qini and decile table", "8×",
        ours(TRIAL, reading=EXPERIMENT), peer("sklift", "sklift", TRIAL)),
    Job("10M rows, a profile of 20 columns", "pandas `groupby`", "2×",
        ours(WIDE, profile=[f"trait_{number}" for number in range(20)]), peer("kds", "profile_by_hand", WIDE)),
    Job("1M CSV rows scored by LightGBM", "pandas, `predict` and kds", "1.5×",
        ours(INPUTS, models=[{"file": "inputs.csv.txt"}]), peer(None, "with_lightgbm", INPUTS)),
    Job("1M CSV rows scored by XGBoost", "pandas, `predict` and kds", "1.5×",
        ours(INPUTS, models=[{"file": "inputs.csv.json"}]), peer(None, "with_xgboost", INPUTS)),
    Job("3 reasons for 20% of 100,000 rows", "pandas and shap on all rows", "3×",
        with_reasons, peer(None, "with_shap", FEW_INPUTS)),
    Job("10M rows, to PDF and HTML", "kds `report` as a PNG", "3×",
        ours(LARGE, PAGES), peer("kds", "kds_report", LARGE)),
    Job("1M rows, to PDF and HTML", "Evidently's lift table", "6×",
        ours(MEDIUM, PAGES), peer("evidently", "evidently", MEDIUM)),
    Job("2,000 rows, to PDF and HTML", "Evidently's lift table", "2×",
        ours(SMALL, PAGES), peer("evidently", "evidently", SMALL)),
    Job("Technical PDF, 8 models, 12 segment values", "liftreport 0.1.0", "2×",
        TECHNICAL, lambda: [installed("release", "liftreport"), *TECHNICAL()[1:], "--out", "release-report"]),
    Job("`liftreport --help`", "`import click`", "0.5×",
        lambda: [LIFTREPORT, "--help"], lambda: [sys.executable, "-c", "import click"]),
]
# fmt: on

if __name__ == "__main__":
    prepare()
    rounds, word = int(sys.argv[1]) if sys.argv[1:] else 5, " ".join(sys.argv[2:])
    print("| Job | Against | liftreport | Peer | Speed | Goal |\n|---|---|---:|---:|---:|---|")
    for job in JOBS:
        if word in f"{job.name} {job.against}":
            timed = in_turn([job.ours(), job.theirs()], rounds)
            cells = [f"{seconds:.{3 if seconds < 0.1 else 2}f} s, {memory:,.0f} MB" for seconds, memory in timed]
            speed = f"{timed[1][0] / timed[0][0]:.2g}×"
            print("|", " | ".join([job.name, job.against, *cells, speed, job.goal]), "|", flush=True)
