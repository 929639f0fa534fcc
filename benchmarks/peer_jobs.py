"""What each peer is timed on: peer_jobs.py JOB FILE. Runs in the peer's own environment."""

import sys

import pandas as pd


def read(path, columns):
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


def profile_by_hand(path):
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
