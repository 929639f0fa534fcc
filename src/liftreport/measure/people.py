"""The figures that need no outcome: this month's rows, and who is on the list."""

from fractions import Fraction

from liftreport.measure.current import measure_current
from liftreport.measure.profile import profile_of
from liftreport.measure.slice import Slice
from liftreport.plan.stages import Measuring
from liftreport.prepare.people import Crowd
from liftreport.results.people import Current, Profile
from liftreport.results.ranking import Evaluation


def describe_people(
    plan: Measuring, crowd: Crowd, overall: Slice, lead: Evaluation, depth: Fraction
) -> tuple[Current | None, list[Profile]]:
    """The profile is that of this month's list if there is one, and else that of the measured rows'."""
    model, current, people = plan.models[0], None, crowd.measured
    with_contacted = overall.trial_lists.get(model.name)
    ranking = with_contacted.ranking if with_contacted else overall.rankings[model.name]
    cut = ranking.cut(ranking.sizes([depth]))
    if crowd.current:
        current, own_cut = measure_current(plan, crowd, crowd.current, lead, overall.rows, depth)
        if current.is_audience:
            people, cut = crowd.current.people, own_cut
    traits = {name: crowd.traits[name] for name in crowd.profiled} if depth < 1 else {}
    tallies, listed = people.tally(traits), people.on_list(traits, model.list_column, cut)
    profile = [profile_of(values, tallies[name], listed[name]) for name, values in traits.items()]
    return current, sorted(profile, key=lambda column: -column.information_value)
