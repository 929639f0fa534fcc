"""On a retrain: how the list would change."""

from collections.abc import Iterator

from liftreport.notes.finding import Apart, Finding
from liftreport.notes.numbers import count_decimals
from liftreport.notes.voice import top_depth
from liftreport.results.rivals import rivals
from liftreport.results.whole import Results


def swaps(results: Results) -> Iterator[Finding]:
    """For each model that a gate tests against another. These are counts, and claim no difference."""
    known = {(each.model, each.against): each for swap in results.swaps for each in (swap, swap.turned())}
    for pair in rivals(results.gates):
        swap, lead = known[pair], results.lead
        facts = {"model": swap.model, "against": swap.against, "depth": top_depth(lead)}
        if not round(swap.rows, count_decimals(lead)):
            yield Finding("swaps.same", **facts)
            continue
        rate_in, rate_out = swap.positives_in / swap.rows, swap.positives_out / swap.rows
        yield Finding(
            "swaps",
            share=swap.rows / lead.top.rows,
            rows=swap.rows,
            found_in=swap.positives_in,
            found_out=swap.positives_out,
            rate_in=Apart(rate_in, rate_out),
            rate_out=Apart(rate_out, rate_in),
            **facts,
        )
