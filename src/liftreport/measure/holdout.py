"""What a holdout from a planned list could show."""

from liftreport.results.campaign import ContactList, HoldoutPower
from liftreport.stats.power import rows_to_hold_out, smallest_effect


def power_of(
    plan: ContactList, held: int, *, retention: bool, contacted: bool, dispersion: float | None
) -> HoldoutPower:
    """With `contacted`, the plan's positives include those that the contact brings. An amount has a `dispersion`."""
    rate, change = plan.positives / plan.rows, (plan.extra or 0.0) / plan.rows
    with_contact, without = (rate, rate - change) if contacted else (rate + change, rate)
    effect = smallest_effect(
        rate, plan.rows, held, -1 if retention else 1, when_contacted=contacted, dispersion=dispersion
    )
    success_rate = effect and abs(effect) / (rate if retention or contacted else rate + effect)
    needed = rows_to_hold_out(with_contact, without, plan.rows, dispersion)
    return HoldoutPower(held, effect, success_rate, needed)
