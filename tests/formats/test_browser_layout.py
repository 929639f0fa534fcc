"""No number is cut at any width, in any example config, in either language."""

import os
import runpy
import shutil
from functools import cache
from pathlib import Path

import pytest
import yaml
from support import customers

import liftreport

ROOT = Path(__file__).parents[2]
CONFIGS = sorted(path.name for path in (ROOT / "configs").glob("*.yaml"))
WIDTHS = (320, 375, 641, 700, 768, 1280)
FAULTS = (Path(__file__).parent / "layout_faults.js").read_text()


@pytest.fixture(scope="module")
def sample(tmp_path_factory):
    """The address of a config's HTML, which is made once for both browsers."""
    folder = tmp_path_factory.mktemp("samples")
    shutil.copytree(ROOT / "configs", folder, dirs_exist_ok=True, ignore=shutil.ignore_patterns("history", "report"))
    runpy.run_path(str(ROOT / "scripts" / "example_data.py"))["write_example_data"](folder / "data")

    @cache
    def build(name, locale):
        text = (ROOT / "configs" / name).read_text()
        if "REFERENCE_DATA" in text and not os.environ.get("LIFTREPORT_REFERENCE_DATA"):
            pytest.skip("LIFTREPORT_REFERENCE_DATA is not set")
        settings = yaml.safe_load(text) | {"locale": locale}
        if name == "retention.yaml":
            settings["template"] = "technical"
        settings.pop("editions", None)
        (folder / name).write_text(yaml.safe_dump(settings, sort_keys=False))
        return liftreport.run(folder / name).save(folder / f"{name}-{locale}.html").as_uri()

    return build


def faults_of(tab, address):
    """At the plan; and on page 1 with the last of every choice, where amounts are longest."""
    tab.open(address)
    found = {}
    for state in ("plan", "moved"):
        for width in WIDTHS:
            tab.resize(width)
            found |= dict.fromkeys(tab.run(FAULTS), (state, width))
        if not tab.run('() => !!document.querySelector("#what-if")'):  # several classes have no slider
            break
        tab.run("""() => {
            document.querySelector(".rest")?.remove();
            for (const picker of document.querySelectorAll("#what-if select")) picker.value = picker.length - 1;
        }""")
        tab.choose(depth=97)
    return "\n".join(f"- {fault} {where}" for fault, where in found.items())


@pytest.mark.parametrize("locale", ["en", "de"])
@pytest.mark.parametrize("name", CONFIGS)
def test_no_text_of_a_sample_is_cut_or_spills(tab, sample, name, locale):
    faults = faults_of(tab, sample(name, locale))
    assert not faults, faults


@pytest.mark.parametrize("locale", ["en", "de"])
def test_nor_with_huge_losses_long_names_and_many_bins(tab, tmp_path, locale):
    frame = customers(4000).replace({"East": "Eastern_provinces_and_overseas_territories"})
    campaign = {"kind": "retention", "contact_cost": 90, "value_each": 700, "success_rate": "30%"}
    report = liftreport.evaluate(
        frame,
        outcome="y",
        scores={"A model whose name has forty characters.": "good", "Another model with just as long a name": "weak"},
        segments=["region"],
        bins=20,
        top="60%",
        locale=locale,
        campaign=campaign | {"audience": 90_000_000, "budget": 1_000_000_000},
    )
    faults = faults_of(tab, report.save(tmp_path / "report.html").as_uri())
    assert not faults, faults


def test_the_check_finds_each_kind_of_fault(tab, sample):
    tab.open(sample("retention.yaml", "en"))
    tab.resize(375)
    tab.run("""() => {
        document.querySelector(".figures b").textContent = "$1,000,000,000,000";
        document.querySelector("h1").innerHTML = '<p style="width:1em">$5,000</p>';
        const texts = [...document.querySelectorAll("#main-chart .narrow text")];
        texts.forEach((node) => /^\\d+%$/.test(node.textContent) && node.remove());
        texts.at(-1).textContent = "Best within budge…,180,000".repeat(4);
    }""")
    kinds = {fault.split()[0].rstrip(":") for fault in tab.run(FAULTS)}
    assert kinds >= {"spills", "broken", "clipped", "cut", "no"}
