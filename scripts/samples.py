"""Rebuild sample_reports/, and the pictures of page 1 that the docs show. Those need pdftoppm."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from example_data import write_example_data

ROOT = Path(__file__).resolve().parent.parent
SAMPLES = {
    # config, options: {file written: its name in sample_reports/}
    "demo/liftreport.yaml --format pdf,html,xlsx,pptx": {
        f"report.{kind}": f"demo.{kind}" for kind in ("pdf", "html", "xlsx", "pptx")
    },
    "telco.yaml": {"report.pdf": "telco.pdf", "report.html": "telco.html", "results.json": "telco.json"},
    "retention.yaml": {"report.pdf": "retention.pdf"},
    "retention.yaml --set template=executive": {"report.pdf": "executive.pdf"},
    "retention.yaml --set template=technical": {"report.pdf": "technical.pdf"},
    "response.yaml": {"report.pdf": "response.pdf"},
    "experiment.yaml": {"report.pdf": "experiment.pdf", "report.html": "experiment.html"},
    "spend.yaml": {"report.pdf": "spend.pdf", "report.html": "spend.html"},
    "products.yaml": {"report.pdf": "products.pdf", "report.html": "products.html"},
    "credit.yaml": {"report.pdf": "credit.pdf"},
    "monthly.yaml": {"report.pdf": "monthly.pdf"},
    "retrain.yaml": {"report.pdf": "failed-gate.pdf", "summary.md": "failed-gate.md"},
    "branded-de.yaml": {"report.pdf": "branded-de.pdf"},
}
OVERVIEW = [
    "monthly.yaml",
    "retrain.yaml",
    "retention.yaml",
    "experiment.yaml",
    "spend.yaml",
    "credit.yaml",
    "products.yaml",
]
PICTURES = {"telco": 110, "retention": 100, "response": 100} | dict.fromkeys(
    ("experiment", "spend", "products", "credit", "overview"), 50
)
"""Each with its dots to the inch."""


def liftreport(folder: Path, *arguments: str, status: int = 0) -> None:
    environment = os.environ | {"SOURCE_DATE_EPOCH": "1798848000"}
    done = subprocess.run(
        [sys.executable, "-m", "liftreport", *arguments], cwd=folder, env=environment, capture_output=True, text=True
    )
    if done.returncode != status:
        sys.exit(f"liftreport {' '.join(arguments)}\n{done.stderr}")


def build(folder: Path, samples: Path) -> None:
    shutil.copytree(ROOT / "configs", folder, dirs_exist_ok=True, ignore=shutil.ignore_patterns("history", "report"))
    write_example_data(folder / "data")
    liftreport(folder, "demo", "demo")
    for command, files in SAMPLES.items():
        if command == "telco.yaml" and not os.environ.get("LIFTREPORT_REFERENCE_DATA"):
            print("LIFTREPORT_REFERENCE_DATA is not set, so the Telco samples stay as they are.")
            continue
        out = Path(command).stem if command in OVERVIEW else "out"
        liftreport(folder, "run", *command.split(), "--out", out, status=3 * (command == "retrain.yaml"))
        for written, name in files.items():
            shutil.copy(folder / out / written, samples / name)
        if command == "monthly.yaml":
            liftreport(folder, "send", command, "--out", out, "--dry-run")
            shutil.copy(next((folder / out).glob("*.eml")), samples / "monthly.eml")
    liftreport(folder, "overview", *(Path(name).stem for name in OVERVIEW), "--out", "all", status=3)
    for name in ("overview.pdf", "overview.html"):
        shutil.copy(folder / "all" / name, samples / name)


def picture(pdf: Path, name: str, dots: int, *options: str) -> None:
    to = ROOT / "sample_reports" / "pictures" / name
    subprocess.run(["pdftoppm", "-png", "-r", str(dots), "-singlefile", *options, pdf, to], check=True)


def getting_started(demo: Path) -> None:
    """From the configs on that page. Of the first, the picture shows the top."""
    configs = re.findall(r"^```yaml\n(.*?)^```", (ROOT / "docs" / "getting-started.md").read_text("utf-8"), re.M | re.S)
    for number, config in enumerate(configs, 1):
        (demo / "churn.yaml").write_text(config, "utf-8")
        liftreport(demo, "run", "churn.yaml")
        picture(demo / "report" / "report.pdf", f"start-{number}", 100, *(["-H", "712"] if number == 1 else []))


if __name__ == "__main__":
    samples = ROOT / "sample_reports"
    with TemporaryDirectory() as scratch:
        build(Path(scratch), samples)
        getting_started(Path(scratch) / "demo")
    for name, dots in PICTURES.items():
        picture(samples / f"{name}.pdf", name, dots)
