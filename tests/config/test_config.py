import json

import pytest
import yaml
from support import cli, customers, project, refusal, results

from liftreport.config import load_config

BASE = "data: data.csv\noutcome: y\nmodels: [good]\n"


@pytest.fixture
def write(tmp_path):
    customers(200).to_csv(tmp_path / "data.csv", index=False)

    def write(text):
        (tmp_path / "monthly.yaml").write_text(text)
        return tmp_path / "monthly.yaml"

    return write


def test_all_errors_come_at_once_with_their_lines(write):
    lines = refusal(
        write(BASE + "tpo: 20%\nbins: many\ncampaign:\n  kind: retension\n  success_rate: 5%\n")
    ).splitlines()
    assert sorted(line.split(": ")[1] for line in lines) == [
        "monthly.yaml:4 tpo",
        "monthly.yaml:5 bins",
        "monthly.yaml:6 campaign.value_each",
        "monthly.yaml:7 campaign.kind",
    ]
    assert 'Did you mean "top"?' in "".join(lines) and 'Did you mean "retention"?' in "".join(lines)


def test_missing_columns_come_at_once(write):
    config = write("data: data.csv\noutcome: y\nmodels:\n  - name: A\n    score: god\nsegments: [regoin]\n")
    expected = 'error: monthly.yaml:5 models[0].score: no column "god" in data.csv. Did you mean "good"?\n'
    for message in (refusal(config), cli("check", config, status=2).stderr):
        assert message.startswith(expected) and "monthly.yaml:6 segments[0]" in message


def test_values_stay_as_typed(write):
    text = "data: data.csv\noutcome: {column: y, positive: Yes, negative: NO}\nmodels: [{score: good, version: 1.10}]\n"
    config = load_config(write(text + "period: 2026-10\neditions: [{name: 010, only: {region: NO}}]\n"))
    assert (config.outcome.positive, config.outcome.negative, config.period) == (["Yes"], ["NO"], "2026-10")
    assert (config.models[0].version, config.editions[0].name, config.editions[0].only) == (
        "1.10",
        "010",
        {"region": ["NO"]},
    )


@pytest.mark.parametrize(
    ("extra", "message"),
    [
        ("top: 10%\nbins: 5\ntop: 20%\n", "on line 4 and line 6"),
        ("brand:\n  color: #1f5fbf\n", "monthly.yaml:5 brand.color: # starts a comment. Put quotes"),
        ("brand: {color: #1f5fbf}\n", "put quotes"),
        ("email:\n  smtp: {password: ${X}}\n", "monthly.yaml:5: put quotes around the variable"),
        ("title: ${NO_SUCH_VARIABLE}\n", "NO_SUCH_VARIABLE is not set"),
        ("brand: {logo: gone.png}\n", "no file"),
        ("top: 20\n", 'Write "20%" or "20 rows"'),
        ("top: 0%\n", "cannot be empty"),
        ("bins: 101\n", "from 2 to 100"),
        ("gates: [{metric: gain, min: 45}]\n", "0.45 or 45%"),
        ("gates: [{metric: auc, against: god, max_drop: 0.1}]\n", 'Did you mean "good"'),
        ("segments: [{column: spend, bands: [5, 2]}]\n", "rising numbers"),
        ("editions: [{name: ../up, only: {region: North}}]\n", "names a folder"),
        ("history: h\nperiod: September\n", "write 2026-09"),
        ("locale: fr\n", "messages: FILE"),
        ("template: exective\n", 'Did you mean "executive"'),
        ("segments: [" + "a," * 31 + "]\n", "limit of 30"),
        ("title: " + "[" * 5000 + "\n", "limit of 20 levels"),
        ("#" * 300_000, "limit of 256 kB"),
        ("a0: &a0 [x, x]\n" + "".join(f"a{i + 1}: &a{i + 1} [{f'*a{i}, ' * 9}]\n" for i in range(12)), "expands past"),
        ("title: &a [*a]\n", "expands past"),
    ],
    ids=lambda value: value[:24],
)
def test_slips_are_explained(write, extra, message):
    assert message in refusal(write(BASE + extra))


def test_environment_and_overrides(write, monkeypatch):
    monkeypatch.setenv("SCORE", "weak")
    mail = (
        'email: {from: a@example.com, to: "${TEAM}", smtp: {host: h, port: "${PORT}", user: u, password: "${UNSET}"}}\n'
    )
    config = write("data: data.csv\noutcome: y\nmodels:\n  - score: ${SCORE}\n" + mail)
    found = results(
        config, "--set", "top=10%", "--set", "data.where=spend > 50", "--set", "models[0].name=A: b", "--period", "Q3"
    )
    lead = found["evaluations"][0]
    assert (lead["model"], round(lead["top"]["depth"], 1), found["period"]) == ("A: b", 0.1, "Q3") and lead[
        "rows"
    ] < 200
    assert "--set bins:" in refusal(config, "--set", "bins=1")
    assert 'Did you mean "xlsx"' in cli("run", config, "--format", "xls", status=2).stderr


def test_check_writes_nothing_and_loads_no_model(tmp_path):
    (tmp_path / "model.joblib").write_text("not a model")
    config = project(tmp_path, customers(50), models=[{"file": "model.joblib"}], history="history")
    before = set(tmp_path.iterdir())
    assert "is valid" in cli("check", config).stdout and set(tmp_path.iterdir()) == before


def test_the_schema_accepts_configs_as_editors_parse_them():
    import jsonschema

    validator = jsonschema.Draft202012Validator(json.loads(cli("schema").stdout))
    validator.check_schema(validator.schema)
    config = yaml.safe_load(
        """
        data: {path: a.csv, split: {column: set, evaluate: 0}}
        outcome: {column: y, positive: Yes, population_rate: 2%, window: 60 days}
        models: [good, {name: B, score: b, version: 3}]
        segments: [region, {column: age, bands: [1, 2]}]
        top: 0.2
        gates: [{metric: gain, min: 40%, segment: {region: North}}]
        """
    )
    assert [error.message for error in validator.iter_errors(config)] == []
    assert not validator.is_valid(config | {"tpo": 1})
