"""Numbers and dates are read as the data proves, or the run stops and names the setting."""

from datetime import date

import pandas as pd
import pytest
from support import customers, project, refusal, results

import liftreport
from liftreport.base.errors import InputError
from liftreport.config.inputs import Data
from liftreport.plan.columns import Want
from liftreport.sources.connection import connect
from liftreport.sources.local import LocalSource
from liftreport.sources.source import UNREADABLE_DATE


def read(folder, cells, kind, *, beside="0.25", separator=",", **settings):
    """A CSV column's values, with a score beside it. An unreadable cell stops."""
    pd.DataFrame({"cell": cells, "score": beside}).to_csv(folder / "a.csv", sep=separator, index=False)
    wanted = {"cell": Want("cell", kind), "score": Want("score", "number")}
    with connect() as db:
        source = LocalSource.of_path(db, Data(**settings), folder / "a.csv", list(wanted))
        values = [row[0] for row in source.read(wanted).to_native().fetchall()]
        if float("inf") in values or UNREADABLE_DATE in values:
            raise source.unreadable(wanted["cell"])
        return values


@pytest.mark.parametrize(
    ("cells", "first"),
    [
        (["4/15/26"], "2026-04-15"),
        (["3/4/26", "4/15/26 9:00 AM"], "2026-03-04"),
        (["15/04/26", "3/4/26"], "2026-04-15"),
        (["31.12.99"], "1999-12-31"),
        (["03/04/26", "15/04/2026"], "2026-04-03"),
        (["041526"], "2026-04-15"),
        (["201203", "202603"], "2012-03-01"),
        (["15FEB2026"], "2026-02-15"),
        (["15FEB2026:23:30:00.000"], "2026-02-15"),
        (["01feb26:00:00:00"], "2026-02-01"),
        (["15-Feb-26", "3-Mar-26"], "2026-02-15"),
        (["15-Feb-99"], "1999-02-15"),
        (["99-Feb-15"], "1999-02-15"),
        ([f"{day}-APR-26" for day in range(13, 20)], "2026-04-13"),
        (["FEB2026"], "2026-02-01"),
        (["3-14-26"], "2026-03-14"),
        (["2026-03-01 00:00:00+01:00"], "2026-03-01"),
    ],
)
def test_dates_whose_order_is_proven(tmp_path, cells, first):
    assert read(tmp_path, cells, "date")[0] == date.fromisoformat(first)


@pytest.mark.parametrize(
    "cells",
    [
        ["26/03/15", "26/02/15"],
        ["15.04.26"],
        ["260301", "260201"],
        ["201203"],
        ["15/04/2026", "04/15/2026"],
        ["2026-01-15-A"],
        ["15FEB68"],
        ["15-Apr-26"],
        ["26APR15", "26APR16"],
        [f"26-Apr-{day}" for day in range(10, 31)],
        [f"{year}-Apr-01" for year in range(15, 27)],
        ["2026.1", "2026.11"],
    ],
)
def test_other_dates_stop(tmp_path, cells):
    with pytest.raises(InputError, match="data.date_format"):
        read(tmp_path, cells, "date")


@pytest.mark.parametrize(
    ("cell", "form"),
    [
        ("26/03/01", "%y/%m/%d"),
        ("260301", "%y%m%d"),
        ("26-MAR-01", "%y-%b-%d"),
        ("01.03.2026 00:00+0100", "%d.%m.%Y %H:%M%z"),
    ],
)
def test_a_date_format_settles_it(tmp_path, cell, form):
    assert read(tmp_path, [cell], "date", date_format=form) == [date(2026, 3, 1)]


LATE = 2500


@pytest.mark.parametrize(
    ("cells", "options", "last"),
    [
        (["2.250", "1.143"], {}, 1.143),
        (["2.250", "1.143"], {"beside": "1.500"}, 1.143),
        (["2.25", "1.143"], {"separator": "\t"}, 1.143),
        (["856", "1,143"], {}, 1143),
        (["856", "1.143"], {"separator": ";", "decimal": ","}, 1143),
        (["856", "1.143"], {"separator": ";", "decimal": "."}, 1.143),
        (["1.143"] * LATE + ["2,5", "1.143"], {"separator": ";"}, 1143),
        (["1.143"] * LATE + ["0.125", "1.143"], {"separator": ";"}, 1.143),
        (["1.143"] * LATE + ["1.000.000", "1.143"], {}, 1143),
        (["7"] * LATE + ["0,5"], {}, 0.5),
        (["7"] * LATE + ["0.5", "1.143"], {}, 1.143),
    ],
)
def test_decimal_marks_that_are_proven(tmp_path, cells, options, last):
    assert read(tmp_path, cells, "number", **options)[-1] == last


@pytest.mark.parametrize(
    ("cells", "options"),
    [
        (["856", "1.143"], {"separator": ";"}),
        (["856", "1.143"], {}),
        (["2.250", "1.143"], {"separator": ";"}),
        (["2.250", "1.143"], {"separator": "\t"}),
        (["2.250", "1.143"], {"beside": "0,25"}),
        (["856", "1,143"], {"separator": ";", "beside": "0,25"}),
        (["856"] * LATE + ["1.143"], {}),
        (["1.143"] * LATE + ["856"], {}),
    ],
)
@pytest.mark.parametrize("kind", ["number", "maybe_number"])
def test_other_decimal_marks_stop(tmp_path, cells, options, kind):
    with pytest.raises(InputError, match="data.decimal"):
        read(tmp_path, cells, kind, **options)


def test_scores_rank_the_same_at_either_scale(tmp_path):
    (tmp_path / "data.csv").write_text("y\tgood\n1\t2.250\n0\t1.143\n")
    assert results(project(tmp_path))["evaluations"][0]["score_max"] == 2.25


def test_a_column_is_a_quantity_only_if_it_is_one_in_every_file(tmp_path):
    def columns(second):
        (tmp_path / "a.csv").write_text("y,size\n1,5\n0,7\n")
        (tmp_path / "b.csv").write_text(f"y,size\n1,{second}\n0,\n")
        wanted = {"y": Want("y", "label"), "size": Want("size", "maybe_number")}
        with connect() as db:
            return LocalSource.of_path(db, Data(), tmp_path).read(wanted).columns

    assert (columns("9"), columns(""), columns("large")) == (["y", "size"], ["y", "size"], ["y"])


def dated(days):
    return customers(200).assign(day=pd.Series(days).repeat(200 // len(days)).reset_index(drop=True))


@pytest.mark.parametrize("form", ["%Y-%m-%dT%H:%M:%SZ", "%Y-%m-%d %H:%M:%S+00", "%Y-%m-%d %H:%M:%S UTC"])
def test_another_zones_midnights_written_in_utc(tmp_path, form):
    berlin = pd.to_datetime(["2026-03-01", "2026-04-01"]).tz_localize("Europe/Berlin")
    config = project(tmp_path, dated(berlin.tz_convert("UTC").strftime(form)), data={"date": "day"})
    assert "data.time_zone" in refusal(config)
    assert results(config, "--set", "data.time_zone=Europe/Berlin")["period"] == "2026-04"
    assert results(config, "--set", "data.time_zone=UTC")["period"] == "2026-03"
    where = "data.where=day < '2026-03-31T22:00Z'"
    assert results(config, "--set", "data.time_zone=Europe/Berlin", "--set", where)["period"] == "2026-03"


@pytest.mark.parametrize("name", ["a.parquet", "a.arrow", "frame"])
def test_stored_timestamps_follow_their_zone_or_the_setting(tmp_path, name):
    def period(stored_zone, **data):
        frame = dated([pd.Timestamp("2026-03-01", tz="Europe/Berlin").tz_convert(stored_zone)])
        config = {"data": {"date": "day", **data}, "outcome": "y", "models": ["good"]}
        if name == "frame":
            return liftreport.run(config, frame=frame).period
        (frame.to_parquet if name == "a.parquet" else frame.to_feather)(tmp_path / name)
        config["data"]["path"] = str(tmp_path / name)
        return liftreport.run(config).period

    assert period("Europe/Berlin") == period("UTC", time_zone="Europe/Berlin") == "2026-03"
    assert period("Europe/Berlin", time_zone="UTC") == "2026-02"
    with pytest.raises(InputError, match="data.time_zone"):
        period("UTC")


@pytest.mark.parametrize(
    ("days", "zone", "period"),
    [
        (["2026-03-01T00:00:00Z"], None, "2026-03"),
        (["2026-02-14T23:00:00Z"], None, "2026-02"),
        (
            ["2026-02-28T23:00:00Z", "2026-02-28T09:12:00Z", "2026-02-28T17:41:07Z", "2026-02-03T05:00Z"],
            None,
            "2026-02",
        ),
        (["2026-03-01 00:00:00+01:00"], "America/New_York", "2026-02"),
        (["28/02/2026 11:30 PM -0500"], "UTC", "2026-03"),
        (["2026-03-01 00:00:00"], "America/New_York", "2026-03"),
    ],
)
def test_time_zones_that_are_clear(tmp_path, days, zone, period):
    data = {"date": "day", "time_zone": zone} if zone else {"date": "day"}
    assert results(project(tmp_path, dated(days), data=data))["period"] == period


def test_long_ids_stored_as_floats_stop():
    frame = pd.DataFrame({"id": [7.0, 1234567890123456700.0]})
    with connect() as db, pytest.raises(InputError, match="lost its digits"):
        LocalSource.of_frame(db, Data(), frame).read({"id": Want("id", "id")})
