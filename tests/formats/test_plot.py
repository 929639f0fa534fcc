"""`Report.plot`, as a matplotlib user calls it."""

import io
import pickle

import matplotlib
import matplotlib.style
import numpy as np
import pytest
from chart_support import outline, overlapping, written
from matplotlib import pyplot
from matplotlib.colors import to_hex
from matplotlib.figure import Figure
from support import customers, experiment

import liftreport
from liftreport.formats.theme import contrast_on_white

CAMPAIGN = {"kind": "retention", "contact_cost": 5, "value_each": 100, "success_rate": "30%"}


@pytest.fixture(scope="module")
def report():
    scores = {"Good": "good", "Weak one": "weak"}
    return liftreport.evaluate(customers(), outcome="y", scores=scores, value="spend", campaign=CAMPAIGN)


def axes(**options):
    return Figure(**options).subplots()


def curve(ax, label):
    return next(line for line in ax.lines if line.get_label() == label)


def shown(ax):
    ax.figure.draw_without_rendering()
    return [text for text in ax.texts if text.has_room]


def struck(ax):
    """The labels that a line runs through."""
    texts, paths = shown(ax), [line.get_transform().transform_path(line.get_path()) for line in ax.lines]
    return [text for text in texts if any(outline(text).intersects_path(path, filled=False) for path in paths)]


def test_the_axes_hold_the_reports_figures(report):
    top = report.lead.top
    gain, lift, bins = (report.plot(name, axes()) for name in ("gain", "lift", "bins"))
    assert np.interp(top.depth, *curve(gain, "Good").get_data()) == pytest.approx(top.gain.value)
    assert top.lift.value in [pytest.approx(np.interp(top.depth, *line.get_data())) for line in lift.lines]
    assert [bar.get_height() for bar in bins.patches] == [each.rate for each in report.lead.bins]
    assert gain.get_title() == "Cumulative gain"


def test_every_chart_is_drawn_by_its_name(report):
    assert report.chart_names[0] == "gain"
    assert {"lift", "bins", "bins-weak-one", "value", "ks", "money", "models", "calibration"} <= {*report.chart_names}
    for name in report.chart_names:
        ax = axes()
        assert report.plot(name, ax=ax) is ax and ax.has_data()
    assert report.plot("bins Weak one", axes()).patches[0].get_height() == report.overall[1].bins[0].rate


def test_models_whose_names_differ_only_in_signs_each_keep_a_chart():
    report = liftreport.evaluate(customers(), outcome="y", scores={"a": "good", "b/1": "weak", "B 1": "spend"})
    assert [name for name in report.chart_names if name.startswith("bins")] == ["bins", "bins-b-1", "bins-b-1-2"]


def test_an_experiment_leads_with_its_uplift():
    control = {"column": "group", "experiment": True, "aim": "more"}
    report = liftreport.evaluate(experiment(), outcome="y", scores="uplift", control=control)
    assert report.chart_names[0] == "uplift" and report.plot(ax=axes()).get_title().startswith("Extra")


def test_a_new_figure_is_pyplots_and_no_setting_changes(report):
    pyplot.switch_backend("agg")
    before = matplotlib.rcParams.copy()
    ax = report.plot()
    assert pyplot.gcf() is ax.figure and matplotlib.rcParams.copy() == before
    pyplot.close(ax.figure)


@pytest.mark.parametrize("layout", [None, "constrained", "tight"])
def test_labels_stay_clear_when_a_layout_resizes_the_axes(report, layout):
    figure = Figure((13, 7), layout=layout)
    for name, ax in zip(["gain", "lift", "bins", "money"], figure.subplots(2, 2).flat, strict=True):
        report.plot(name, ax)
    for size in ((13, 7), (9, 8)):
        figure.set_size_inches(size)
        assert [(struck(ax), overlapping(shown(ax))) for ax in figure.axes] == [([], [])] * 4


def test_labels_that_had_no_room_appear_when_there_is(report):
    ax = report.plot("bins", axes(figsize=(2.5, 2)))
    assert len(shown(ax)) < 11
    ax.figure.set_size_inches(8, 4)
    assert len(shown(ax)) == 11


def test_a_users_changes_are_kept(report):
    ax = report.plot("gain", axes(), color="tab:green")
    assert to_hex(curve(ax, "Good").get_color()) == to_hex("tab:green")
    first, second, third, *_ = ax.texts
    first.set(color="red", position=(30, -30))
    second.remove()
    third.set_visible(False)
    ax.set(title="Mine", xlim=(0, 1.1))
    ax.figure.set_size_inches(9, 3)
    ax.figure.savefig(io.BytesIO(), format="pdf")
    assert (first.get_color(), first.get_position(), third.get_visible()) == ("red", (30, -30), False)
    ax.set(xscale="log", xlim=(0.01, 0.5))
    ax.figure.savefig(io.BytesIO(), format="svg", bbox_inches="tight")
    assert {"Good", "Random choice"} <= {*written(ax.legend().get_texts())}


def test_two_reports_share_axes_in_two_colours(report):
    other = liftreport.evaluate(customers(), outcome="y", scores={"Other": "weak"})
    ax = other.plot("gain", report.plot("gain", axes(figsize=(8, 5))))
    assert curve(ax, "Good").get_color() != curve(ax, "Other").get_color()
    assert written(ax.texts).count("Random choice") == 1 and struck(ax) == []


def test_a_shared_scale_keeps_room_for_the_first_chart(report):
    first, second = Figure().subplots(1, 2, sharey=True)
    report.plot("bins", first)
    report.plot("bins-weak-one", second)
    assert first.get_ylim()[1] >= report.lead.bins[0].rate > report.overall[1].bins[0].rate


def test_type_follows_the_users_style(report):
    with matplotlib.style.context(["dark_background", {"font.size": 20}]):
        ax = report.plot("gain", axes(figsize=(12, 8)))
    for text in (*ax.texts, ax.xaxis.label, *ax.get_yticklabels()):
        assert text.get_fontsize() == pytest.approx(18) and contrast_on_white(to_hex(text.get_color())) < 2


def test_a_name_with_dollars_is_no_formula_in_the_users_own_legend():
    ax = liftreport.evaluate(customers(), outcome="y", scores={r"$5 \x to $9": "good"}).plot(ax=axes())
    ax.legend()
    ax.figure.draw_without_rendering()  # as a formula, it would not parse
    assert r"$5 \x to $9" in written(ax.texts)


def test_a_loaded_or_pickled_report_plots(report, tmp_path):
    for again in (liftreport.load(report.save(tmp_path / "results.json")), pickle.loads(pickle.dumps(report))):
        assert again.chart_names == report.chart_names and again.plot("money", axes()).has_data()


def test_wrong_calls_are_named(report):
    for call, cause in (
        (lambda: report.plot("deciles"), 'no chart "deciles". It has gain, '),
        (lambda: report.plot(axes()), "name of a chart comes first"),
        (lambda: report.plot("gain", Figure().subplots(2)), r"one matplotlib Axes, such as axes\[0\]"),
        (lambda: report.plot("gain", axes(), color="bleu"), "no colour"),
    ):
        with pytest.raises(liftreport.InputError, match=cause):
            call()
