"""What each peer is timed on: peer_jobs.py JOB FILE. Runs in the peer's own environment."""

import sys


def read(path, columns=None):
    import pandas as pd

    return pd.read_csv(path, usecols=columns) if path.endswith(".csv") else pd.read_parquet(path, columns=columns)


def kds_table(path):
    import kds

    frame = read(path, ["y", "a"])
    print(kds.metrics.decile_table(frame.y, frame.a, labels=False))


def sklift(path):
    from sklift.metrics import qini_auc_score, uplift_by_percentile

    frame = read(path, ["y", "a", "treated"])
    print(qini_auc_score(frame.y, frame.a, frame.treated))
    print(uplift_by_percentile(frame.y, frame.a, frame.treated, strategy="overall", std=True))


def polars_table(path):
    import polars as pl

    frame = pl.read_parquet(path, columns=["y", "a"])
    table = frame.group_by(decile=pl.col("a").qcut(10, labels=list("0123456789")))
    print(table.agg(pl.len(), pl.col("y").sum(), low=pl.col("a").min(), high=pl.col("a").max()).sort("low"))
    return frame


def polars_auc(path):
    import numpy as np

    frame = polars_table(path)
    scores, positive = frame["a"].to_numpy(), frame["y"].to_numpy() == 1
    ones, zeros = np.sort(scores[positive]), np.sort(scores[~positive])
    placements = [
        (np.searchsorted(others, own, "left") + np.searchsorted(others, own, "right")) / 2 / len(others)
        for own, others in ((ones, zeros), (zeros, ones))
    ]
    print(placements[0].mean(), sum(each.var(ddof=1) / len(each) for each in placements) ** 0.5)


def polars_counts(path):
    import polars as pl

    frame, score = pl.read_parquet(path, columns=["y", "a"]), pl.col("a")
    cuts = frame.select(score.quantile([tenth / 10 for tenth in range(1, 10)])).item()
    print(frame.select(pl.col("y").filter(score > cut).sum().alias(str(cut)) for cut in cuts))


def with_model(path, predict):
    import kds

    frame = read(path)
    inputs = frame.drop(columns=["id", "y"])
    inputs = inputs.astype(dict.fromkeys(inputs.filter(like="category"), "category"))
    print(kds.metrics.decile_table(frame.y, predict(inputs), labels=False))


def with_lightgbm(path):
    import lightgbm

    with_model(path, lightgbm.Booster(model_file=f"{path}.txt").predict)


def with_xgboost(path):
    import xgboost

    with_model(path, xgboost.Booster(model_file=f"{path}.json").inplace_predict)


def with_shap(path):
    import lightgbm
    import numpy as np
    import shap

    frame, booster = read(path), lightgbm.Booster(model_file=f"{path}.txt")
    inputs = frame[booster.feature_name()]
    values = shap.TreeExplainer(booster).shap_values(inputs)
    listed = frame[["id"]].assign(score=booster.predict(inputs)).nlargest(len(frame) // 5, "score")
    cells, strongest = inputs.loc[listed.index].to_numpy(), np.argsort(-values[listed.index], axis=1)
    for rank in range(3):
        pairs = zip(cells, strongest[:, rank], strict=True)
        listed[f"reason_{rank + 1}"] = [f"{inputs.columns[column]}: {row[column]}" for row, column in pairs]
    listed.to_csv("shap.csv", index=False)


def profile_by_hand(path):
    import pandas as pd

    frame = pd.read_parquet(path)
    listed = frame.a >= frame.a.quantile(0.8)
    for name in frame.filter(like="trait_"):
        groups = pd.qcut(frame[name], 4) if frame[name].dtype.kind == "f" else frame[name]
        table = listed.groupby(groups, observed=True).agg(["size", "sum"])
        print(table.assign(index=table["sum"] / listed.sum() / (table["size"] / len(frame))))


def kds_loop(path):
    import kds

    frame = read(path, ["y", "a", "b", "c", "region"])
    for part in [frame, *(part for _, part in frame.groupby("region", observed=True))]:
        for score in "abc":
            print(kds.metrics.decile_table(part.y, part[score], labels=False))


def kds_report(path):
    import kds
    from matplotlib import pyplot

    frame = read(path, ["y", "a"])
    kds.metrics.report(frame.y, frame.a, labels=False)
    pyplot.savefig("kds.png")


def by_hand(path):
    import pandas as pd

    frame = read(path, ["y", "a"]).sort_values("a", ascending=False, ignore_index=True)
    table = frame.groupby(pd.qcut(frame.index, 10, labels=False)).y.agg(["size", "sum"])
    print(table.assign(gain=table["sum"].cumsum() / table["sum"].sum()))


def evidently(path):
    from evidently.legacy.metrics import ClassificationLiftTable
    from evidently.legacy.pipeline.column_mapping import ColumnMapping
    from evidently.legacy.report import Report

    report = Report(metrics=[ClassificationLiftTable()])
    mapping = ColumnMapping(target="y", prediction="a", pos_label=1, task="classification")
    report.run(reference_data=None, current_data=read(path, ["y", "a"]), column_mapping=mapping)
    report.save_html("evidently.html")


globals()[sys.argv[1]](sys.argv[2])
