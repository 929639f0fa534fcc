"""What rules and pages need to know of bins, which are equal groups or score bands of any size."""

from liftreport.notes.voice import nominal_depth
from liftreport.results.effect import BinEffect
from liftreport.results.ranking import JUDGED_FROM, Bin, Evaluation, FilledBin, SegmentValue, filled


def rows_observed(item: Evaluation, each: Bin, bins: list[Bin]) -> float:
    """About how many were measured in one of these bins, whatever their weights and the size of the audience."""
    return item.sample_rows * each.rows / bins[-1].cum_rows


def solid(item: Evaluation, bins: list[Bin] | None = None) -> list[FilledBin]:
    """Its bins, or these, without the bands that hold too few rows to base a claim on."""
    bins = bins or item.bins
    return [each for each in filled(bins) if not item.bands or rows_observed(item, each, bins) > JUDGED_FROM - 1e-6]


def bin_depth(item: Evaluation, each: Bin) -> float:
    """The depth to print for the end of a bin."""
    return each.depth if item.bands else nominal_depth(each.bin / len(item.bins), each.depth)


def bin_share(item: Evaluation, each: Bin) -> float:
    """The share of the rows to print for it."""
    return each.rows / item.rows if item.bands else 1 / len(item.bins)


def scores_of(band: Bin | BinEffect) -> SegmentValue:
    """As a fact that a sentence prints as "over 0.1 to 0.2"."""
    return SegmentValue("", "", kind="band", band=(band.band_low, band.band_high))
