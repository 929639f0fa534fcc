"""Reasons for a 20% list, against shap on all rows: reasons.py [ROUNDS] [ROWS]. Prints a Markdown table."""

import os
import subprocess
import sys

from harness import HERE, LIFTREPORT, WORK, config, in_turn, prepare

if __name__ == "__main__":
    prepare()
    rounds, rows = int(sys.argv[1]) if sys.argv[1:] else 3, int(sys.argv[2]) if sys.argv[2:] else 100_000
    data, model, job = f"reasons-{rows}.parquet", f"reasons-{rows}.txt", [sys.executable, str(HERE / "reason_jobs.py")]
    if not (WORK / model).exists():
        subprocess.run([*job, "train", data, model, str(rows)], cwd=WORK, check=True)
    settings = config("reasons", data={"path": data, "id": "id"}, models=[{"file": model}])
    ours = [LIFTREPORT, "targets", settings, "--data", data, "--to", "reasons.csv", "--top", "20%", "--reasons", "3"]
    timed = in_turn([ours, [*job, "with_shap", data, model]], rounds)
    cells = " | ".join(f"{seconds:.2f} s, {memory:,.0f} MB" for seconds, memory in timed)
    print("| Job | Against | liftreport | Peer | Speed | Goal |\n|---|---|---:|---:|---:|---|")
    print(
        f"| 3 reasons for 20% of {rows:,} rows, LightGBM | pandas and shap's `TreeExplainer` on all rows "
        f"| {cells} | {timed[1][0] / timed[0][0]:.2g}× | 3× |"
    )
    print(f"\nLoad average: {os.getloadavg()[0]:.1f}, on {os.cpu_count()} cores")
