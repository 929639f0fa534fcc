"""Write the synthetic data that the configs in configs/ read."""

from pathlib import Path

import numpy as np

from liftreport.demo import as_csv, synthetic_month


def mailing(rows=40_000, seed=7):
    """A catalogue mailing: the top 30% were on the list, and a fifth of those were held out."""
    random = np.random.default_rng(seed)
    interest = random.normal(size=rows)
    channel = random.choice(["Web", "Store", "Phone"], rows, p=[0.5, 0.35, 0.15])
    risk = -3.1 + 0.9 * interest + 0.4 * (channel == "Web")
    score = 1 / (1 + np.exp(-risk - random.normal(0, 0.25, rows)))
    listed = score >= np.quantile(score, 0.7)
    group = np.where(listed, np.where(random.random(rows) < 0.2, "holdout", "contact"), "")
    ordered = random.random(rows) < 1 / (1 + np.exp(-risk - 0.6 * (group == "contact")))
    return {
        "household": np.char.mod("H%06d", np.arange(rows)),
        "ordered": ordered.astype(int),
        "score": np.round(score, 5),
        "channel": channel,
        "usual_margin": np.round(random.gamma(6, 14, rows), 2),
        "group": group,
    }


def renewal_test(rows=60_000, seed=11):
    """A third got a call, a third a letter. Contact keeps some customers, and wakes others who would have stayed."""
    random = np.random.default_rng(seed)
    contract = random.choice(["Month-to-month", "One year", "Two year"], rows, p=[0.5, 0.3, 0.2])
    unrest, openness = random.normal(size=(2, rows))
    risk = -1.9 + 0.8 * unrest + 0.5 * (contract == "Month-to-month")
    group = random.choice(["Call", "Letter", "Held out"], rows)
    shift = -0.2 - 0.5 * openness
    strength = np.select([group == "Call", group == "Letter"], [1.3, 0.7], 0)

    def chance(logit):
        return 1 / (1 + np.exp(-logit))

    return {
        "churned": (random.random(rows) < chance(risk + strength * shift)).astype(int),
        "score_uplift": np.round(chance(risk) - chance(risk + shift + random.normal(0, 0.25, rows)), 5),
        "score_churn": np.round(chance(risk + random.normal(0, 0.25, rows)), 5),
        "contract": contract,
        "group": group,
    }


def loans(rows=24_000, seed=13):
    """A scorecard on which 600 points are odds of 20 good to 1 bad, and 30 more double them; and a bureau's score."""
    random = np.random.default_rng(seed)
    channel = random.choice(["Branch", "Online", "Broker"], rows, p=[0.45, 0.35, 0.2])
    on_file, on_form = random.normal(size=(2, rows))
    log_odds = 3.35 + 0.85 * on_file + 0.65 * on_form - 0.45 * (channel == "Broker")
    return {
        "status": np.where(random.random(rows) < 1 / (1 + np.exp(log_odds)), "Bad", "Good"),
        "points": np.round(600 + 30 * (log_odds - np.log(20)) / np.log(2)).astype(int),
        "bureau": np.round(np.clip(700 + 95 * on_file, 300, 999)).astype(int),
        "channel": channel,
        "balance": np.round(random.gamma(4, 2200, rows), -1),
    }


def next_product(rows=30_000, seed=13):
    """What a bank's customers took up next, if anything. Loans and cards appeal to the same people."""
    random = np.random.default_rng(seed)
    age = random.choice(["Under 35", "35 to 55", "Over 55"], rows, p=[0.3, 0.45, 0.25])
    credit, saving, own = random.normal(size=rows), random.normal(size=rows), random.normal(size=(5, rows))
    appeal = {
        "Credit card": -2.6 + 0.8 * credit + 0.7 * own[0] + 0.6 * (age == "Under 35"),
        "Savings": -2.9 + 1.1 * saving + 0.3 * own[1] + 0.6 * (age == "Over 55"),
        "Loan": -3.6 + 1.0 * credit + 0.7 * own[2],
        "Insurance": -3.4 + 0.12 * own[3],
        "Mortgage": -7.6 + 1.0 * own[4],
    }
    utility = np.array([*appeal.values(), np.zeros(rows)])
    odds = np.exp(utility + random.normal(0, 0.15, utility.shape))
    scores = np.round(odds / odds.sum(axis=0), 6)
    taken = np.array([*appeal, "Nothing"])[np.argmax(utility + random.gumbel(size=utility.shape), axis=0)]
    columns = {f"p_{name.lower().replace(' ', '_')}": scores[place] for place, name in enumerate(appeal)}
    return {"customer": np.char.mod("C%06d", np.arange(rows)), "taken": taken, "age": age, **columns}


def spending(rows=20_000, seed=17):
    """A shop's customers and what they spent in the next year. Most bought nothing, and a few a great deal."""
    random = np.random.default_rng(seed)
    channel = random.choice(["Web", "Store", "App"], rows, p=[0.5, 0.35, 0.15])
    habit, means, unknown = random.normal(size=(3, rows))
    chance = 1 / (1 + np.exp(0.7 - 1.3 * habit - 1.1 * (channel == "App")))
    usual = np.exp(4.8 + 0.55 * means + 0.2 * habit)
    spend = (random.random(rows) < chance) * usual * np.exp(0.6 * unknown - 0.18)
    return {
        "customer": np.char.mod("C%06d", np.arange(rows)),
        "spend": np.round(spend, 2),
        "predicted_spend": np.round(chance * usual * np.exp(random.normal(-0.01, 0.15, rows)), 2),
        "last_year": np.round((0.15 + 0.6 * chance) * usual * np.exp(random.normal(-0.1, 0.65, rows)), 2),
        "channel": channel,
    }


def write_example_data(folder: Path) -> None:
    months = [synthetic_month(f"2026-{month:02}", 8000, seed=30 + month) for month in range(1, 13)]
    retrained = synthetic_month("2026-12", 8000, seed=50, decay=0.55)
    retrained["score_candidate"] = retrained.pop("score_boosting")
    folder.mkdir(parents=True, exist_ok=True)
    files = {"year": months, "month": months[-1:], "retrained": [retrained], "mailing": [mailing()]}
    files |= {"products": [next_product()], "spend": [spending()]}
    for name, parts in (files | {"test": [renewal_test()], "loans": [loans()]}).items():
        (folder / f"synthetic_{name}.csv").write_bytes(as_csv(parts))


if __name__ == "__main__":
    write_example_data(Path(__file__).parent.parent / "configs" / "data")
