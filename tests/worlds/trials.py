"""Worlds with a campaign, in which each row's chance is known with contact and without."""

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from liftreport import InputError
from liftreport.prepare.design import Campaigned, design_of
from worlds.world import POPULATION, World


@dataclass(eq=False)
class Trial(World):
    """`chance` is that without contact."""

    arms: dict = field(default_factory=dict)
    """For each kind of contact, a function of the traits that gives the chance with it."""
    held_share: object = 0.2
    """Of the list: a number, or a function of the traits."""
    listed: object = None
    """Tells from the traits who is on the list. By default everyone is."""
    from_everyone: bool = False
    """Whether the holdout is drawn from all rows, before the list is chosen."""
    control: dict = field(default_factory=dict)

    @property
    def data(self):
        return {"path": "rows.csv", "control": {"column": "group", "contacted": list(self.arms), **self.control}}

    @cached_property
    def with_contact(self):
        return {arm: chance(self.everyone) for arm, chance in self.arms.items()}

    @cached_property
    def contacted(self):
        """Each row's chance with any one of the arms."""
        return np.mean(list(self.with_contact.values()), axis=0)

    def sample(self, random):
        everyone, drawn = self.everyone, random.integers(POPULATION, size=self.rows)
        traits = {name: values[drawn] for name, values in everyone.items()}
        share = self.held_share(traits) if callable(self.held_share) else self.held_share
        held = random.random(self.rows) < share
        listed = self.listed(traits) if self.listed else np.ones(self.rows, bool)
        group = np.where(listed, random.choice(list(self.arms), self.rows), "")
        group = np.where(held & (listed | self.from_everyone), "holdout", group)
        chance = traits["chance"]
        for arm, chances in self.with_contact.items():
            chance = np.where(group == arm, chances[drawn], chance)
        y = random.random(self.rows) < chance
        # The truth about this very sample, for the report that is made of it.
        self.last = traits | {"group": group, "change": chance - traits["chance"], "actual": chance}
        rows = {name: traits[name] for name in ("value", *self.scores)}
        rows |= {"y": y, "group": group, "region": traits["region"]}
        kept = y | (random.random(self.rows) < self.negatives_kept)
        if self.negatives_kept < 1:
            rows["weight"] = np.where(y, 1, 1 / self.negatives_kept)
        return {name: values[kept] for name, values in rows.items()}

    def _strata(self, rows, ends):
        key = -rows[self.plan.reading.chosen_by.name][:, None]
        return np.where(ends.fractions, key > ends.keys, key >= ends.keys).sum(axis=1)

    def design(self, rows):
        """The rows' `Trial`, or None if the run stops and names the control group."""
        names = ["holdout", *self.arms, ""]
        group = np.select([rows["group"] == name for name in names], range(len(names)))

        def rows_by(ends):
            return self._engine(rows | {"cell": self._strata(rows, ends) * len(names) + group})

        share = np.average(rows["group"] != "", weights=rows.get("weight"))
        try:
            return design_of(Campaigned(rows_by, list(self.arms), share, self.plan.reading, self.segments))
        except InputError as error:
            assert "control" in error.problems[0].key
            return None

    def campaign_report(self, rows, **monthly):
        """The report and the period's record, or two Nones if the run stops."""
        if not (trial := self.design(rows)):
            return None, None
        held, listed = rows["group"] == "holdout", rows["group"] != ""
        weights = rows.get("weight", np.ones(len(held)))
        stood_for = np.ones(len(held), bool) if trial.obstacle == "other_score" else listed
        strata = self._strata(rows, trial.ends)
        factors = np.bincount(strata, weights * stood_for) / np.bincount(strata, weights * held)
        measured = rows | {"weight": weights * np.where(held, factors[strata], 1)}
        return self.report({name: each[held | ~stood_for] for name, each in measured.items()}, trial=trial, **monthly)

    def reports(self, runs):
        random = self.random()
        return (self.campaign_report(self.sample(random))[0] for _ in range(runs))

    def caused(self, chosen=True):
        """The extra positives that the last sample's contacts caused, among the chosen rows."""
        return float((self.last["change"] * chosen).sum())

    def row_nets(self, traits, contacted):
        """What contacting each row returns."""
        terms = self.settings["campaign"]
        worth = traits["value"] if terms["value_each"] == "value" else terms["value_each"]
        gained, offers = (contacted - traits["chance"]) * worth, contacted
        if terms["kind"] == "retention":
            gained, offers = -gained, 1 - contacted
        return gained - terms["contact_cost"] - offers * terms["offer_cost"]

    @cached_property
    def _running(self):
        amounts = {"extra": self.contacted - self.everyone["chance"]}
        if "campaign" in self.settings:
            amounts["net"] = self.row_nets(self.everyone, self.contacted)
        running = {}
        for model in self.scores:
            place = np.unique(-self.everyone[model], return_inverse=True)[1]
            depths = np.r_[0, np.cumsum(np.bincount(place))] / POPULATION
            for name, amount in amounts.items():
                running[name, model] = depths, np.r_[0, np.cumsum(np.bincount(place, amount))] / POPULATION
        return running

    def per_row(self, name, depth, model="a"):
        """The true "extra" or "net" for each row of the model's list."""
        return float(np.interp(depth, *self._running[name, model])) / depth

    def qini(self, model="a"):
        depths, extra = self._running["extra", model]
        return float(np.trapezoid(extra, depths) - extra[-1] / 2)


@dataclass(eq=False)
class TwoCampaigns:
    """One month's report, with the month before in its history."""

    name: str
    first: Trial
    second: Trial

    def reports(self, runs):
        random = self.first.random(self.name)
        for _ in range(runs):
            _, record = self.first.campaign_report(self.first.sample(random), period="2026-01")
            yield self.second.campaign_report(self.second.sample(random), period="2026-02", earlier=[record])[0]
