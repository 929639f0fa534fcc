"""What a report on several classes adds to the figures of each."""

from dataclasses import dataclass

from liftreport.stats.intervals import Estimate


@dataclass(frozen=True)
class BestOffer:
    """How often a model's top-scored class is the one that was chosen, among the rows that chose a class."""

    model: str
    hit_rate: Estimate
    bestseller: Estimate
    """The hit rate of always naming the commonest class."""
    difference: Estimate
    bestseller_class: str
    rows: float
    sample_rows: int
    tied: float
    """The share of those rows whose top score is that of several classes. They count pro rata."""
    against_lead: Estimate | None = None
    """For each model but the first: its hit rate minus the first's."""


@dataclass(frozen=True)
class SharedRows:
    classes: tuple[str, str]
    share: float
    """Of either list's rows, since the two are equally long."""


@dataclass(frozen=True)
class ListOverlap:
    """How far the lead model's lists for the classes hold the same rows."""

    on_any: float
    """The share of all rows that are on some list."""
    on_several: float
    """The share of those that are on more than one."""
    pairs: list[SharedRows]
    """Most alike first."""
