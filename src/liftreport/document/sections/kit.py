"""What every section is made with."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest
from typing import Any

from liftreport.document.charts import Axis, Line, category_axis, value_axis
from liftreport.document.content import Cell, CellTable, Row, Style, Tile
from liftreport.notes.bins import scores_of
from liftreport.notes.voice import NOTHING, Voice, top_depth
from liftreport.results.campaign import Money
from liftreport.results.effect import BinEffect
from liftreport.results.ranking import JUDGED_FROM, Bin, Curve, Evaluation
from liftreport.results.whole import Results
from liftreport.stats.intervals import Estimate

DASH = Cell(NOTHING)
WORD_COLUMNS = ("model", "figure", "must_be", "result", "verdict")
"""These hold words, as the first column of every table does."""


class Kit:
    """The results at the audience's scale, and ways to put them into words, cells and axes."""

    def __init__(self, results: Results, voice: Voice) -> None:
        self.results, self.lead = results, results.lead
        self.say, self.numbers = voice, voice.numbers
        self.depth = top_depth(results.lead)
        self.bin_word = results.bin_word
        self.order_metric = "gini" if results.lead.of_amounts else "auc"
        """The figure for a ranking as a whole. An amount has no AUC."""
        self.after_campaign = any(n.place == "headline" and n.code in ("effect", "no_effect") for n in results.notes)
        """Whether page 1 leads with what the last campaign caused."""
        self.aim, self.sign = voice.aim, results.good_sign or 1
        """Pages count the outcomes that contact causes so that more is better."""

    def texts(self, *codes: str) -> list[str]:
        """The notes with these codes."""
        return [note.text for note in self.results.notes if note.code in codes]

    def finding(self, *codes: str) -> tuple[str, str]:
        """The first such note as a heading and what follows it; empty if there is none."""
        note = next((note for note in self.results.notes if note.code in codes), None)
        return (note.lead.removesuffix("."), note.rest) if note else ("", "")

    def called(self, model: str) -> str:
        """After "by" or "of". A lone model that goes by its raw column is just "the model"."""
        return self.say("model.object") if len(self.results.overall) == 1 and "_" in model else model

    def of_model(self, model: str, text: str) -> str:
        """A heading or a title, which names any model but the first."""
        return text if model == self.lead.model else self.say("of_model", model=model, text=text)

    def odds_of(self, money: Money) -> str:
        """The success rate, as in "1 in 4". A measured one is not known closely enough for "156 in 1,000"."""
        return self.say.odds(money.success_rate, roughly=money.basis == "measured_rate")

    def doubt(self, item: Evaluation) -> str | None:
        """Why a segment is not judged."""
        key = "few" if item.sample_positives < JUDGED_FROM else "undefined"
        return None if item.judged else self.say(f"segments.{key}", n=item.sample_positives)

    def tile(self, name: str, **facts: Any) -> Tile:
        value = self.say(f"tile.{name.removesuffix('.audience')}.value", **facts)
        return Tile(value, self.say(f"tile.{name}", **facts), is_loss=(facts.get("net") or 0) < 0)

    def cell(self, value: float | None, form: str, **more: Any) -> Cell:
        """A number in the report's locale. An undefined one is a dash."""
        return DASH if value is None else Cell(self.say.format(value, form), value, form, **more)

    def with_share(self, count: float, share: float, form: str = "count") -> Cell:
        """A count, with its share in small print."""
        return self.cell(count, form, note=f"({self.numbers.portion(share)})", share=share)

    def estimate(self, estimate: Estimate, form: str) -> Cell:
        """A number, with its range in small print."""
        if estimate.low is None or estimate.high is None:
            return self.cell(estimate.value, form)
        key = "range.signed" if estimate.low < 0 or form in ("points", "effect", "signed", "change") else "range"
        note = self.say(key, low=self.say.format(estimate.low, form), high=self.say.format(estimate.high, form))
        return self.cell(estimate.value, form, note=f"({note})", interval=(estimate.low, estimate.high))

    def table(self, rows: Sequence[dict[str, Cell]], styles: Sequence[Style] = (), **facts: Any) -> CellTable:
        """A row's keys name the headers: messages under "column.", which get the facts. `styles` go row by row."""
        return CellTable(
            [self.say(f"column.{name}", depth=self.depth, **facts) for name in rows[0]],
            [Row(list(row.values()), style or "") for row, style in zip_longest(rows, styles)],
            tuple(index for index, name in enumerate(rows[0]) if index == 0 or name in WORD_COLUMNS),
        )

    def word_for(self, each: Bin | BinEffect) -> str:
        """Models on other scales may have other kinds of bin than the lead model."""
        return "band" if _is_band(each) else self.results.setup.group_word

    def bin_cells(self, each: Bin | BinEffect) -> dict[str, Cell]:
        """The columns that name a bin."""
        cells = {self.word_for(each): self.cell(each.bin, "whole")}
        return cells | {"band_scores": Cell(self.say.segment(scores_of(each)))} if _is_band(each) else cells

    def bin_axis(self, bins: Sequence[Bin | BinEffect], *, titled: bool = True, most_named: int = 6) -> Axis:
        """Bands go by their scores if so many fit under the chart, and any other bins by their numbers."""
        title, names = self.word_for(bins[0]), [str(each.bin) for each in bins]
        if _is_band(bins[0]) and len(bins) <= most_named:
            title, names = "band_scores", [self.say.segment(scores_of(each)) for each in bins]
        return category_axis(self.say(f"axis.{title}") if titled else "", names)

    def depth_axis(self) -> Axis:
        """From none of the list to all of it."""
        return self.share_axis(self.say("axis.depth"), [1])

    def share_axis(self, label: str, values: Iterable[float]) -> Axis:
        """In percent, from 0."""
        return value_axis(label, values, self.numbers.depth)

    def rate_axis(self, rates: Iterable[float]) -> Axis:
        """For rates of positives or mean amounts, through 0."""
        return value_axis("", rates, self.numbers.rate_tick)

    def gain_axis(self, label: str, lines: Iterable[Line]) -> Axis:
        """From 0 to 100%, and further where negative amounts take a curve there."""
        return self.share_axis(label, [1, *(round(gain, 9) for line in lines for gain in line.y)])

    def random_line(self) -> Line:
        """The gain of a list picked at random."""
        return Line([0, 1], [0, 1], self.say("chart.random"), "random")


def _is_band(each: Bin | BinEffect) -> bool:
    return (each.band_low, each.band_high) != (None, None)


def curve_of(item: Evaluation) -> Curve:
    """For an evaluation of all rows."""
    assert item.curve, "all rows together always hold a positive"
    return item.curve


def gain_points(item: Evaluation, *, by_value: bool = False) -> list[list[float]]:
    """Depth, gain, low and high, from the origin and through the report's own depth."""
    curve, top = curve_of(item), item.top
    own = top.likely_value_gain if by_value else top.gain
    points = {0.0: [0.0, 0.0, 0.0], top.depth: [own.value or 0, own.low or 0, own.high or 0]}
    points |= dict(zip(curve.depth.tolist(), curve.band(by_value=by_value).T.tolist(), strict=True))
    return [list(column) for column in zip(*((depth, *points[depth]) for depth in sorted(points)), strict=True)]


def perfect_points(item: Evaluation) -> tuple[list[float], list[float]]:
    """The depths and gains of a ranking by the outcome itself."""
    curve = curve_of(item)
    if curve.perfect is None:
        return [0, item.base_rate, 1], [0, 1, 1]
    return [0, *curve.depth.tolist()], [0, *curve.perfect.tolist()]
