"""Every config, command and piece of code in the README, the docs and configs/ is run."""

import re
import runpy
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import yaml
from mail_support import SECRET, mail_server, smtp_settings
from support import cli, service

from liftreport.config.root import Config
from liftreport.demo import synthetic_month
from liftreport.notes.catalogue import built_in

ROOT = Path(__file__).parent.parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCKS = [
    pytest.param(kind, text, id=f"{page.stem}-{number}")
    for page in PAGES
    for number, (kind, text) in enumerate(re.findall(r"^```(\w*)\n(.*?)^```", page.read_text("utf-8"), re.M | re.S))
]
BASE = {"data": {"path": "scored.csv", "id": "customer_id"}, "outcome": "churned", "models": ["score_boosting"]}
MAIL = {"from": "analytics@example.com", "to": "marketing@example.com"}
RUN_BY_CI = ("make demo", "make test", "make bench", "pip install .", "bash -c '. .ci/services")


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    """Synthetic stand-ins for the files that the docs name."""
    from PIL import Image

    folder = tmp_path_factory.mktemp("docs")
    months = [pd.DataFrame(synthetic_month(f"2025-0{number}", 3000, number)) for number in (1, 2)]
    rows = months[0].assign(sampling_weight=1.5, fico=lambda f: 850 - 500 * f.score_logistic)
    rows["set"] = np.resize(["train", "test"], len(rows))
    rows["group"] = np.where(rows.score_boosting > 0.2, np.resize(["contact", "contact", "holdout"], len(rows)), "")
    rows.to_csv(folder / "scored.csv", index=False)
    treated = np.resize([0, 1], len(rows))
    rows.assign(treated=treated, churned=rows.churned.mask((treated == 1) & (rows.index % 4 == 1), "No")).to_csv(
        folder / "test.csv", index=False
    )
    pd.concat(months).to_csv(folder / "months.csv", index=False)
    pd.concat(months).to_csv(folder / "synthetic_churn.csv", index=False)
    for name in ("this-month.csv", "synthetic_this_month.csv"):
        rows.drop(columns="churned").to_csv(folder / name, index=False)
    rows.customer_id[:20].to_csv(folder / "opt-outs.csv", index=False)
    rows[["customer_id"]].assign(p=rows.score_logistic).to_csv(folder / "vendor.csv", index=False)
    examples = runpy.run_path(str(ROOT / "scripts" / "example_data.py"))
    pd.DataFrame(examples["next_product"](6000)).to_csv(folder / "products.csv", index=False)
    pd.DataFrame(examples["spending"](3000)).assign(years=0.5).to_csv(folder / "spend.csv", index=False)
    Image.new("RGB", (60, 20), "teal").save(folder / "logo.png")
    return folder


@pytest.fixture
def here(files, tmp_path, monkeypatch):
    shutil.copytree(files, tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    write_config("liftreport.yaml")
    write_config("churn.yaml", current="this-month.csv")


def write_config(name, **settings):
    Path(name).write_text(yaml.safe_dump(BASE | settings), "utf-8")
    return name


def save_models():
    import joblib
    import mlflow
    from skl2onnx import to_onnx
    from sklearn.linear_model import LogisticRegression
    from xgboost import XGBClassifier

    rows = pd.read_csv("scored.csv")
    inputs, churned = rows[["tenure_months", "monthly_charges"]], rows.churned == "Yes"
    joblib.dump(model := LogisticRegression().fit(inputs, churned * 1), "forest.joblib")
    XGBClassifier(n_estimators=3).fit(inputs, churned).save_model("boosted.json")
    Path("network.onnx").write_bytes(to_onnx(model, inputs.to_numpy("float32")).SerializeToString())
    mlflow.set_tracking_uri(f"sqlite:///{Path('mlflow.db').resolve()}")
    with mlflow.start_run():
        options = {"registered_model_name": "churn", "pip_requirements": [], "serialization_format": "skops"}
        mlflow.sklearn.log_model(model, name="model", **options)
    mlflow.set_tracking_uri(None)


def on_spark(code):
    service("LIFTREPORT_TEST_SPARK")
    start = (
        "import liftreport; from pyspark.sql import SparkSession\n"
        "spark = SparkSession.builder.master('local[1]').config('spark.ui.enabled', False).getOrCreate()\n"
        "rows = spark.read.csv('scored.csv', header=True, inferSchema=True)\n"
        "spark.sql('CREATE SCHEMA marketing')\n"
        "rows.withColumnRenamed('score_boosting', 'score').write.saveAsTable('marketing.scored')\n"
    )
    subprocess.run([sys.executable, "-c", f"{start}{code}\nassert report.lead.rows == 3000"], check=True)


def run_config(text):
    settings = yaml.load(text, yaml.BaseLoader)
    url = isinstance(settings.get("data"), dict) and settings["data"].get("url", "")
    if text.startswith("# messages.yaml"):
        Path("messages.yaml").write_text(text, "utf-8")
        settings = {"messages": "messages.yaml"}
    elif url and url.startswith("spark"):
        settings["data"]["url"] = "local[1]"
        return on_spark(f"report = liftreport.run({BASE | settings | {'models': ['score']}})")
    elif url:
        settings["data"]["url"] = service("LIFTREPORT_TEST_POSTGRES")
        import psycopg

        with psycopg.connect(settings["data"]["url"]) as db:
            db.execute("CREATE SCHEMA IF NOT EXISTS marketing; DROP TABLE IF EXISTS marketing.scored")
            rows = "SELECT n AS tenure, n % 3 = 0 AS churned, n AS score FROM generate_series(0, 99) n"
            db.execute(f"CREATE TABLE marketing.scored AS {rows}")
    elif "mlflow" in text:
        save_models()
    formats = "html" if "brand" in settings else "json"
    return cli("run", write_config("docs.yaml", **settings), "--format", formats)


def run_commands(text):
    commands = [shlex.split(line, comments=True) for line in text.splitlines() if not line.startswith(RUN_BY_CI)]
    with mail_server() as inbox:
        write_config("monthly.yaml", email=MAIL | {"smtp": smtp_settings(Path())})
        for program, *arguments in commands:
            assert program == "liftreport"
            cli(*arguments, env={"SMTP_PORT": str(inbox.port), "SMTP_PASSWORD": SECRET})
    assert len(inbox.recipients) == ("liftreport send" in text)


@pytest.mark.parametrize(("kind", "text"), BLOCKS)
def test_each_block_runs(here, kind, text):
    if kind == "yaml":
        run_config(text)
    elif kind == "sh":
        run_commands(text)
    elif kind == "python":
        on_spark(text) if "spark." in text else exec(text, {})
    elif kind == "jinja":
        Path("own.j2").write_text(text, "utf-8")
        own = {"email": MAIL | {"template": "own.j2"}} if '"email"' in text else {"template": "own.j2"}
        cli("run", write_config("docs.yaml", **own))
    else:
        assert kind == "text"


@pytest.mark.parametrize("name", sorted(path.name for path in (ROOT / "configs").glob("*.yaml")))
def test_each_example_config_runs(name, tmp_path, request):
    if name == "telco.yaml":
        request.getfixturevalue("reference")
    shutil.copytree(ROOT / "configs", tmp_path, dirs_exist_ok=True, ignore=shutil.ignore_patterns("history", "data"))
    runpy.run_path(str(ROOT / "scripts" / "example_data.py"))["write_example_data"](tmp_path / "data")
    cli("run", tmp_path / name, "--format", "html", status=3 * (name == "retrain.yaml"))


def test_links_lead_somewhere():
    for page in PAGES:
        for target, anchor in re.findall(r"\]\(([^)#:]*)#?([^)]*)\)", page.read_text("utf-8")):
            path = page.parent / target if target else page
            assert path.exists(), (page.name, target)
            if anchor:
                headings = re.findall(r"^#+ (.*)", path.read_text("utf-8").lower(), re.M)
                assert anchor in [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings], (
                    page.name,
                    anchor,
                )


def test_pictures_are_there():
    pictures = [
        page.parent / name for page in PAGES for name in re.findall(r'<img src="([^{]*?)"', page.read_text("utf-8"))
    ]
    assert pictures and [each for each in pictures if not each.is_file()] == []


def test_every_setting_and_note_is_documented():
    words = set(re.findall(r"\w+", " ".join(page.read_text("utf-8") for page in PAGES)))
    schema = Config.model_json_schema()
    settings = {name for part in (schema, *schema["$defs"].values()) for name in part.get("properties", ())}
    notes = {key.split(".")[1] for key in built_in("en") if key.startswith("note.")}
    assert settings | notes <= words
