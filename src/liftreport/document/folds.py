"""The chart of cross-validation: each fold's curve under their mean."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from liftreport.document.charts import Chart, Line, Mark
from liftreport.document.gallery import chart_named
from liftreport.document.publication import Publication


def folds_chart(folds: Sequence[Publication], name: str, at_top: Sequence[float]) -> Chart:
    """`name` is that of each fold's own chart, and `at_top` has their figures at the list's depth."""
    say, charts = folds[0].voice, [chart_named(fold.document, name) for fold in folds]
    curves = [chart.lines[0] for chart in charts]
    depths = curves[0].x
    mean = np.mean([np.interp(depths, curve.x, curve.y) for curve in curves], axis=0)
    top = float(np.mean([fold.results.lead.top.depth for fold in folds]))
    facts = {"n": len(folds), "mean": np.mean(at_top), "std": np.std(at_top)}
    lines = [
        Line(depths, mean.tolist(), folds[0].results.lead.model),
        *(Line(curve.x, curve.y, role="fold") for curve in curves),
        *(line for line in charts[0].lines if line.role == "random"),
    ]
    mark = Mark(top, float(np.mean(at_top)), say(f"chart.folds.{name}", depth=round(top, 3), **facts))
    y = replace(charts[0].y, low=min(chart.y.low for chart in charts), high=max(max(curve.y) for curve in curves))
    return replace(charts[0], title=say("chart.folds", title=charts[0].title, **facts), y=y, lines=lines, marks=[mark])
