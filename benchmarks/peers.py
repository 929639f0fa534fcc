"""liftreport against its peers: peers.py [ROUNDS] [WORD IN THE JOB'S NAME]. Prints a Markdown table."""

import subprocess
import sys

from harness import HERE, LIFTREPORT, WORK, config, data, in_turn, prepare

PEERS = {
    "kds": ["kds==0.1.3", "pandas", "pyarrow", "matplotlib"],
    "sklift": ["scikit-uplift==0.5.1", "scikit-learn<1.8", "pandas", "pyarrow"],
    "evidently": ["evidently==0.7.23", "pandas<3", "pyarrow"],
}


def peer(name: str, job: str, file: str) -> list[str]:
    """pip compiles the bytecode as it installs."""
    python, done = WORK / name / "bin" / "python", WORK / name / "installed"
    if not done.exists():
        subprocess.run([sys.executable, "-m", "venv", WORK / name], check=True)
        subprocess.run([python, "-m", "pip", "install", "--quiet", *PEERS[name]], check=True)
        done.touch()
    return [str(python), str(HERE / "peer_jobs.py"), job, file]


def ours(name: str, formats: str, **settings: object) -> list[str]:
    return [LIFTREPORT, "run", config(name, **settings), "--format", formats]


def jobs() -> list[tuple[str, str, str, list[str], list[str]]]:
    large, medium, small = (data(f"{rows}.parquet", rows) for rows in (10_000_000, 1_000_000, 2000))
    text = data("10000000.csv", 10_000_000, "id y a region")
    table, pages = ours("table", "json", data=large), "pdf,html"
    many = ours("many", "json", data=large, models=["a", "b", "c"], segments=["region"])
    trial = data("trial.parquet", 10_000_000, "id y a treated")
    wide = data("wide.parquet", 10_000_000, "y a traits")
    control = {"column": "treated", "contacted": 1, "holdout": 0, "experiment": True, "aim": "more"}
    return [
        (
            "10M rows, Parquet, to results.json",
            "kds `decile_table`",
            "3×, half the memory",
            table,
            peer("kds", "kds_table", large),
        ),
        ("the same", "pandas by hand", "2×", table, peer("kds", "by_hand", large)),
        (
            "10M rows, CSV, to results.json",
            "`read_csv` and kds",
            "2×",
            ours("text", "json", data=text),
            peer("kds", "kds_table", text),
        ),
        ("10M rows, 3 models, 12 segment values", "kds in a loop", "3×", many, peer("kds", "kds_loop", large)),
        (
            "10M rows, an experiment, to results.json",
            "scikit-uplift's Qini and decile table",
            "8×",
            ours("experiment", "json", data={"path": trial, "control": control}),
            peer("sklift", "sklift", trial),
        ),
        (
            "10M rows, a profile of 20 columns, to results.json",
            "pandas `groupby`",
            "2×",
            ours("profile", "json", data=wide, profile=[f"trait_{number}" for number in range(20)]),
            peer("kds", "profile_by_hand", wide),
        ),
        (
            "10M rows, to PDF and HTML",
            "kds `report` as a PNG",
            "3×",
            ours("large", pages, data=large),
            peer("kds", "kds_report", large),
        ),
        (
            "1M rows, to PDF and HTML",
            "Evidently's lift table",
            "6×",
            ours("medium", pages, data=medium),
            peer("evidently", "evidently", medium),
        ),
        (
            "2,000 rows, to PDF and HTML",
            "the same",
            "2×",
            ours("small", pages, data=small),
            peer("evidently", "evidently", small),
        ),
        (
            "`liftreport --help`",
            "`import click`",
            "0.5×",
            [LIFTREPORT, "--help"],
            [sys.executable, "-c", "import click"],
        ),
    ]


if __name__ == "__main__":
    prepare()
    rounds, word = int(sys.argv[1]) if sys.argv[1:] else 5, " ".join(sys.argv[2:])
    print("| Job | Against | liftreport | Peer | Speed | Goal |\n|---|---|---:|---:|---:|---|")
    for job, against, goal, *commands in jobs():
        if word in f"{job} {against}":
            timed = in_turn(commands, rounds)
            cells = " | ".join(
                f"{seconds:.{3 if seconds < 0.1 else 2}f} s, {memory:,.0f} MB" for seconds, memory in timed
            )
            print(f"| {job} | {against} | {cells} | {timed[1][0] / timed[0][0]:.2g}× | {goal} |", flush=True)
