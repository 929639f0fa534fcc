"""Charts: on a user's Axes, as the report's SVG and PNG, and on several threads at once."""

import io
import logging
import sys
import warnings
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from xml.etree import ElementTree

import matplotlib
import matplotlib.style
import numpy as np
import pytest
from chart_support import outline, overlapping, written
from matplotlib.figure import Figure
from support import AWKWARD, customers

import liftreport
from liftreport.config.outputs import Brand
from liftreport.document.charts import Axis, Bar, Chart, Line, Mark, category_axis, value_axis
from liftreport.formats.charts.draw import Drawing, draw
from liftreport.formats.files import render
from liftreport.formats.theme import Theme

THEME = Theme(Brand())
SHARE = value_axis("Share", [1], "{:.0%}".format)
CURVE = Line([0, 0.2, 1], [0, 0.5, 1], "Model", band=([0, 0.4, 1], [0, 0.6, 1]))
RANDOM = Line([0, 1], [0, 1], "Random", "random")
GAIN = Chart("Gain", "", SHARE, SHARE, [CURVE, RANDOM], marks=[Mark(0.2, 0.5, "Top 20%")])


def on_axes(chart, size=(6, 4), dpi=100):
    ax = draw(chart, Figure(size, dpi).subplots(), THEME)
    ax.figure.draw_without_rendering()
    return ax


def nodes(chart, tag):
    return ElementTree.fromstring(Drawing(chart, THEME, 505).svg()).findall(f".//{{*}}{tag}")


def named(names):
    """The names as a legend, as ticks and as a mark's label."""
    lines = [Line([1, 2], [0, 1], name, series=place) for place, name in enumerate(names)]
    return Chart("", "", category_axis(names[0], names), SHARE, lines, marks=[Mark(1, 0.5, names[0])])


@pytest.mark.parametrize(("size", "dpi"), [((6, 4), 100), ((3.5, 2.5), 300), ((14, 9), 50)])
def test_a_chart_is_drawn_in_its_own_units_at_any_size(size, dpi):
    ax = on_axes(GAIN, size, dpi)
    lines = {line.get_label(): line.get_xydata().tolist() for line in ax.lines}
    assert lines["Model"] == [[0, 0], [0.2, 0.5], [1, 1]] and ax.get_xlim() == ax.get_ylim() == (0, 1)
    assert written(ax.get_yticklabels()) == ["0%", "20%", "40%", "60%", "80%", "100%"]
    assert written(ax.texts) == ["Top 20%", "Model", "Random"] and ax.texts[0].xy == pytest.approx((0.2, 0.5))
    curve = ax.transData.transform([(x, np.interp(x, CURVE.x, CURVE.y)) for x in np.linspace(0, 1, 500)])
    assert not any(outline(text).contains_points(curve).any() for text in ax.texts) and not overlapping(ax.texts)


def test_a_user_can_zoom_in():
    ax = on_axes(GAIN)
    ax.set_xlim(0, 0.25)
    assert written(ax.get_xticklabels()) == ["0%", "5%", "10%", "15%", "20%", "25%"]


@pytest.mark.parametrize(
    ("values", "zero", "ticks"),
    [
        ([0.55], True, "0.0 0.2 0.4 0.6"),
        ([1 + 2e-16], True, "0.0 0.2 0.4 0.6 0.8 1.0"),
        ([-0.55, 0.3], True, "-0.6 -0.4 -0.2 0.0 0.2 0.4"),
        ([0.73, 0.81], False, "0.72 0.74 0.76 0.78 0.8 0.82"),
        ([0], True, "0.0 0.2 0.4 0.6 0.8 1.0"),
    ],
)
def test_ticks_are_round_and_cover_the_values(values, zero, ticks):
    ax = on_axes(Chart("", "", SHARE, value_axis("", values, str, zero=zero)))
    shown = [text for text in written(ax.get_yticklabels()) if ax.get_ylim()[0] <= float(text) <= ax.get_ylim()[1]]
    assert shown == ticks.split() and ax.get_ylim() == (float(shown[0]), float(shown[-1]))


def test_crowded_names_are_thinned_from_the_first_bar_or_the_latest_period():
    periods = Chart("", "", category_axis("", [f"Month {n}" for n in range(1, 25)]), Axis("", 0, 1, []))
    ax = on_axes(periods, (4, 2))
    assert written(ax.get_xticklabels()) == [f"Month {n}" for n in (4, 9, 14, 19, 24)] and not ax.get_yticklabels()
    assert written(on_axes(replace(periods, bars=[Bar(1, 1)]), (4, 2)).get_xticklabels())[0] == "Month 1"


def test_a_ceiling_starts_where_it_comes_into_view():
    ceiling = Line([0.1, 0.5, 1], [5, 1, 0.5], "Ceiling", "ceiling")
    (drawn,) = [line for line in on_axes(replace(GAIN, lines=[ceiling])).lines if line.get_label() == "Ceiling"]
    assert drawn.get_xydata().tolist() == [[0.5, 1], [1, 0.5]]


@pytest.mark.parametrize("width", [505, 290])
def test_no_text_overlaps_or_leaves_a_crowded_chart(width):
    frame = customers(1500).assign(leak=lambda rows: rows.y + rows.good)
    columns = ["good", "leak", *["weak"] * 6]
    scores = {f"Gradient boosted trees, tuned variant {n:02}": column for n, column in enumerate(columns)}
    campaign = {"kind": "retention", "contact_cost": 5, "offer_cost": 40, "value_each": 500, "success_rate": "30%"}
    document = liftreport.evaluate(frame, outcome="y", scores=scores, campaign=campaign | {"budget": 100}).document
    others = [chart for name in ("bins", "lift", "money", "models") for chart in document.sections[name][0].charts]
    for chart in [document.chart, *others]:
        with Drawing(chart, THEME, width).figure() as figure:
            figure.draw_without_rendering()
            (ax,) = figure.axes
            texts = [*ax.texts, *(ax.get_legend().get_texts() if ax.get_legend() else [])]
            for axis in (ax.xaxis, ax.yaxis):
                low, high = axis.get_view_interval()
                texts += [axis.label, *(t.label1 for t in axis.get_major_ticks() if low <= t.get_loc() <= high)]
            texts = [text for text in texts if text.get_text()]
            assert len(texts) > 10 and overlapping(texts) == []
            assert [text for text in texts if figure.bbox.padded(1).count_contains(outline(text).vertices) < 5] == []


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", [*AWKWARD, r"\$1 & $\x$", "解約モデル", "\U0010fffd"])
def test_users_text_stays_text(name):
    assert [node.text for node in nodes(named([name, "Other"]), "text")].count(name) == 4


def test_a_control_character_becomes_a_space():
    assert "a b c" in [node.text for node in nodes(named(["a\x07b\nc", "Other"]), "text")]


def test_right_to_left_text_is_drawn_as_outlines():
    hebrew, latin = named(["שלום", "Other"]), named(["Name", "Other"])
    assert len(nodes(latin, "text")) - len(nodes(hebrew, "text")) == 4
    assert len(nodes(hebrew, "path")) - len(nodes(latin, "path")) == 4


def test_a_png_names_the_letters_that_no_font_has():
    with pytest.raises(liftreport.InputError, match="no installed font has the characters"):
        Drawing(named(["\U0010fffd", "Other"]), THEME, 505).png()


def test_an_svg_can_stand_beside_others_and_marks_its_data():
    svg = Drawing(GAIN, THEME, 505).svg()
    assert not any(part in svg for part in (" id=", "<style", "href", "url("))
    classes = {node.text: node.get("class") for node in nodes(GAIN, "text")}
    assert [classes[text] for text in ("Model", "Top 20%", "Random", "40%")] == ["data", "data", None, None]
    assert sum(node.get("class") == "data" for node in nodes(GAIN, "path")) == 4  # band, curve, stem, dot


def test_a_users_style_changes_nothing_and_is_kept():
    drawing = Drawing(named(["A", "B"]), THEME, 505)
    plain = drawing.svg(), drawing.png()
    own = {"text.usetex": True, "font.style": "italic", "savefig.bbox": "tight", "figure.autolayout": True}
    with matplotlib.style.context(["ggplot", "dark_background", own]):
        before = matplotlib.rcParams.copy()
        assert (drawing.svg(), drawing.png()) == plain and matplotlib.rcParams.copy() == before


def test_drawing_on_a_users_axes_can_be_saved_as_pdf():
    ax, file = on_axes(named(["A", "B"])), io.BytesIO()
    ax.figure.savefig(file, format="pdf")
    assert written(ax.get_legend().get_texts()) == ["A", "B"] and b"Inter" in file.getvalue()


def shared_state():
    loggers = [logging.getLogger(name) for name in ("", "weasyprint", "fontTools", "matplotlib", "liftreport")]
    states = [(each.level, list(each.filters), list(each.handlers)) for each in loggers]
    return matplotlib.rcParams.copy(), list(warnings.filters), states, sys.stdout


def test_reports_made_on_four_threads_equal_those_made_one_by_one(monkeypatch):
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "1790000000")

    def files(seed):
        report = liftreport.evaluate(customers(400, seed), outcome="y", scores="good", template="executive")
        return [render(report.publication, name) for name in ("html", "pdf", "xlsx")]

    one_by_one = [files(seed) for seed in range(12)]
    with matplotlib.rc_context({"lines.linewidth": 7, "axes.grid": True}):
        before = shared_state()
        with ThreadPoolExecutor(4) as pool:
            together = list(pool.map(files, range(12)))
        assert shared_state() == before
    assert [seed for seed in range(12) if together[seed] != one_by_one[seed]] == []


@pytest.mark.parametrize("high", [1e-200, 1e-9, 1e15, 1e200])
def test_extreme_values_fill_the_plot(high):
    chart = Chart("", "", SHARE, value_axis("", [high], "{:g}".format), [Line([0, 1], [0, high], "Model")])
    assert {"0", f"{high:g}", "Model"} <= {node.text for node in nodes(chart, "text")}
