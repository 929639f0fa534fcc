"""A label is at the line or mark that it names, or else points at it."""

import numpy as np
import pytest
from chart_support import outline, overlapping
from matplotlib.figure import Figure
from matplotlib.path import Path
from support import customers

import liftreport
from liftreport.config.outputs import Brand
from liftreport.formats.charts.draw import Drawing, draw
from liftreport.formats.theme import Theme

THEME = Theme(Brand())
CAMPAIGN = {"kind": "retention", "contact_cost": 5, "offer_cost": 40, "value_each": 500, "success_rate": "30%"}
WORLDS = {"usual": (1.3, -1.6), "rare": (1.3, -4.5), "common": (1.3, 0.5), "weak": (0.2, -1.6), "strong": (5, -4)}


def charts_of(world):
    frame = customers(4000, 1, *WORLDS[world])
    document = liftreport.evaluate(frame, outcome="y", scores={"Boosting": "good"}, campaign=CAMPAIGN).document
    return [document.chart, *(document.sections[name][0].charts[0] for name in ("lift", "money", "bins"))]


def traced(corners):
    return np.concatenate([np.linspace(one, other, 120) for one, other in zip(corners, corners[1:], strict=False)])


def gap(points, others):
    return np.hypot(*(points[:, None] - others).T).min()


def gaps_of_ends(label, line):
    """From the label's start and from its end to the line, in pixels."""
    corners, points = outline(label).vertices, traced(line.get_transform().transform(line.get_xydata()))
    return sorted(gap(traced(corners[side : side + 2]), points) for side in (1, 3))


@pytest.mark.parametrize("world", WORLDS)
def test_each_label_is_at_what_it_names(world):
    measured, pointed = 0, 0
    for chart, width in ((chart, width) for chart in charts_of(world) for width in (505, 290)):
        with Drawing(chart, THEME, width).figure() as figure:  # a pixel is a point
            figure.draw_without_rendering()
            (ax,) = figure.axes
            assert overlapping(ax.texts) == []
            lines, marks = {line.get_label(): line for line in ax.lines}, [mark.label for mark in chart.marks]
            for label in (text for text in ax.texts if text.get_text() in [*lines, *marks]):
                measured += 1
                anchor = ax.transData.transform([label.xy])
                if label.spot.pointer is not None:
                    pointed += 1
                elif label.get_text() in marks:
                    assert gap(traced(outline(label).vertices), anchor) < 12, label  # from the middle of its dot
                else:
                    near, far = gaps_of_ends(label, lines[label.get_text()])
                    assert near < 9, label
                    # Only beside a steep line may a label lead away from it.
                    points = traced(ax.transData.transform(lines[label.get_text()].get_xydata()))
                    across, up = np.ptp(points[np.hypot(*(points - anchor).T) < 5], axis=0)
                    assert far < 12 or up > across * 0.6, label
    assert measured >= 22 and pointed <= measured / 4


@pytest.mark.parametrize("world", ["usual", "rare", "common", "weak"])
def test_the_perfect_model_is_named_where_its_line_rises(world):
    """Its level part runs along the top of the grid, where a label seems to belong to nothing."""
    with Drawing(charts_of(world)[0], THEME, 505).figure() as figure:
        (label,) = [text for text in figure.axes[0].texts if text.get_text() == "Perfect model"]
    assert label.xy[1] < 0.95 and label.spot.pointer is None


@pytest.mark.parametrize("height", [120, 150, 170, 190])
@pytest.mark.parametrize("top", ["5%", "10%", "20%"])
def test_no_pointer_crosses_another_or_a_label(height, top):
    chart = liftreport.evaluate(customers(4000, 1, offset=-2.2), outcome="y", scores="good", top=top).document.chart
    for width in (505, 290):
        with Drawing(chart, THEME, width, height).figure() as figure:
            figure.draw_without_rendering()
            (ax,) = figure.axes
            pointing = [label for label in ax.texts if label.spot.pointer is not None]
            pointers = {label: Path(ax.transData.transform(label.xy) + label.spot.pointer) for label in pointing}
            for label, pointer in pointers.items():
                others = [outline(text) for text in ax.texts if text is not label]
                others += [other for other in pointers.values() if other is not pointer]
                assert not any(pointer.intersects_path(other, filled=False) for other in others), label


def test_a_label_stays_along_its_line_when_the_figure_changes_shape():
    ax = draw(charts_of("usual")[0], Figure((8, 3), 72).subplots(), THEME)
    (label,) = [text for text in ax.texts if text.get_text() == "Random choice"]
    (line,) = [line for line in ax.lines if line.get_label() == "Random choice"]
    ax.figure.set_size_inches(5, 3.5)
    ax.figure.draw_without_rendering()
    assert label.get_rotation() == pytest.approx(np.degrees(np.arctan2(ax.bbox.height, ax.bbox.width)))
    assert 0.3 < min(gaps_of_ends(label, line)) <= max(gaps_of_ends(label, line)) < 5
