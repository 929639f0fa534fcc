"""Two models on a retrain: which they are, and the rows by which their lists differ."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from liftreport.results.periods import GateResult


@dataclass(frozen=True)
class Swap:
    """What changes if the list of `model` takes the place of that of `against`."""

    model: str
    against: str
    rows: float
    """So many come in, and as many drop out."""
    positives_in: float
    positives_out: float
    class_: str | None = None

    def scaled(self, factor: float) -> "Swap":
        counts = (count * factor for count in (self.rows, self.positives_in, self.positives_out))
        rows, positives_in, positives_out = counts
        return replace(self, rows=rows, positives_in=positives_in, positives_out=positives_out)

    def turned(self) -> "Swap":
        """The same two lists, the other way round."""
        return Swap(self.against, self.model, self.rows, self.positives_out, self.positives_in, self.class_)


def rivals(gates: Iterable[GateResult]) -> list[tuple[str, str]]:
    """Each model that a gate tests against another, and that other."""
    return list(dict.fromkeys((gate.model, gate.against) for gate in gates if gate.against and not gate.over_time))
