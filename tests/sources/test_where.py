"""A condition keeps the same rows from every format, or stops."""

import subprocess
import sys
from datetime import date, datetime, time
from decimal import Decimal

import pandas as pd
import pytest
from support import customers, project

from liftreport.base.errors import InputError
from liftreport.config.inputs import Data
from liftreport.plan.columns import Want
from liftreport.sources.connection import connect
from liftreport.sources.local import LocalSource

LONG = 1234567890123456700
TABLE = pd.DataFrame(
    {
        "row": list("abcd"),
        "id": [LONG, LONG + 10, LONG + 21, 7],
        "parent": [LONG + 1, LONG + 10, LONG, 7],
        "n": [1, 5, 10, None],
        "level": pd.Series([0.1, 0.2, 0.3, None], dtype="float32"),
        "price": [Decimal("0.10"), Decimal("0.20"), Decimal("9.90"), None],
        "zip": ["007", "7", "01234", None],
        "town": ["Ulm", " ULM ", "Köln", ""],
        "size": ["5", "unknown", "12", "7"],
        "current_plan": ["a", "b", "a", "b"],
        "current_user": ["x", "x", "y", "y"],
        "promo": ["2026-01-15-A", "2026-01-15-B", "2026-01-15", "none"],
        "active": [True, False, True, False],
        "day": [date(2026, 1, 15), date(2026, 2, 1), date(2026, 3, 20), None],
        "seen": [datetime(2026, 1, 15, 8), datetime(2026, 2, 1), datetime(2026, 1, 15, 12, 0, 0, 500_000), None],
        "opens": [time(8), time(9, 30), time(11), None],
        "packed": [20260115, 20260201, 20260320, 20251231],
        "Sepal.Length": [1, 2, 3, 4],
        "two words": ["it's", "b", "c", "d"],
    }
)
KEPT = {
    f"id <> {LONG}": "bcd",
    f"id IN ({LONG + 10}, 7)": "bd",
    f"id = '{LONG + 21}'": "c",
    f"id BETWEEN {LONG + 1} AND {LONG + 20}": "b",
    f"id::BIGINT > {LONG}": "bc",
    f"id - 10 = {LONG}": "b",
    "id % 2 = 1": "cd",
    "id = parent": "bd",
    "id LIKE '%721'": "c",
    "n > 4 AND n LIKE '1%'": "c",
    "n = '5'": "b",
    "n IN (1, '10')": "ac",
    "n NOT IN (1, 5)": "c",
    "n > '9'": "c",
    "n // 2 = 2": "b",
    "n IS NULL": "d",
    "coalesce(n, 0) < 2": "ad",
    "CASE n WHEN 5 THEN true ELSE town = 'köln' END": "bc",
    "CAST(n AS VARCHAR) = '10' OR n || 'x' = '1x'": "ac",
    "level <= 0.2": "ab",
    "level = 0.1 OR level::DOUBLE = 0.3": "ac",
    "price = 9.9 OR price = level": "abc",
    "round(price) = 10": "c",
    "zip = '007'": "a",
    "zip = 7": "ab",
    "length(zip) = 5 OR left(zip, 2) = '00'": "ac",
    "town = 'ulm '": "ab",
    "town LIKE 'u%' AND town IN ('ULM')": "ab",
    "upper(town) = 'KÖLN' OR town = 'Ko\u0308ln'": "c",
    "town = 'Ko\u0308ln'": "c",
    "town <> 'Ulm'": "c",
    "town IS NULL": "d",
    "size <> 'unknown' AND size > 6": "cd",
    "size IN (5, 'unknown')": "ab",
    "TRY_CAST(size AS INT) > 6": "cd",
    "current_plan = 'a' AND current_user = 'y'": "c",
    "promo = '2026-01-15-A'": "a",
    "promo = '2026-01-15'": "c",
    "promo IN ('2026-01-15', '2026-01-15-B')": "bc",
    "active": "ac",
    "active = 1 AND active = 'yes' AND active IS TRUE": "ac",
    "NOT active AND active = false": "bd",
    "day BETWEEN '2026-01-16' AND '2026-02-01'": "b",
    "day >= '2026-02' AND day < '2026-3-1'": "b",
    "day LIKE '2026-03%' OR month(day) = 1": "ac",
    "day - seen > 30": "c",
    "day + 1 = DATE '2026-02-02'": "b",
    "day > seen + INTERVAL 1 HOUR": "c",
    "day < current_date + 36500 AND day < now() + INTERVAL 100 YEAR": "abc",
    "strftime(day, '%Y-%m') = '2026-02' OR date_trunc('month', day) = '2026-03-01'": "bc",
    "seen > '2026-01-15 12:00'": "bc",
    "seen::DATE = '2026-01-15'": "ac",
    "seen = day": "b",
    "packed >= '2026-02-01'": "bc",
    "opens > '9:00' AND opens < TIME '10:00'": "b",
    "strftime(seen, '%H:%M') > '09:00'": "c",
    "packed > 20260131": "bc",
    "Sepal.Length > 3 OR \"two words\" = 'it''s'": "ad",
}
STOPS = {
    'town = "Ulm"': "put it in single quotes: 'Ulm'",
    "'town' <> 'Ulm'": "tests no column",
    "n <> NULL": "IS NOT NULL",
    "packed > 2026-02-01": "date in quotes",
    "day >= '01/02/2026'": "write a date such as",
    "day = '15/01/2026'": "write a date such as",
    "seen > '2026-01-15 12:00+01:00'": "data.time_zone",
    "size > 6": 'row 2 of .*"unknown" is not a finite number',
    "coalesce(size, 0) > 6": '"unknown" is not a finite number',
    "seen > TIMESTAMPTZ '2026-01-15 12:00:00+01:00'": "data.time_zone",
    "town": "not yes or no",
    "n > avg(n)": "one condition",
    "n > (SELECT 1)": "one condition",
    "town = 'Ulm": "not an SQL condition",
}


@pytest.fixture(scope="module", params=["csv", "semicolons.csv", "xlsx", "parquet", "arrow", "text.parquet", "frame"])
def source(request, tmp_path_factory):
    path = tmp_path_factory.mktemp("where") / f"rows.{request.param}"
    printed = TABLE.assign(level=[0.1, 0.2, 0.3, None], price=TABLE["price"].astype(float))
    writers = {
        "csv": lambda: TABLE.to_csv(path, index=False),
        "semicolons.csv": lambda: printed.to_csv(path, index=False, sep=";", decimal=","),
        "xlsx": lambda: printed.astype({"id": str, "parent": str}).to_excel(path, index=False),
        "parquet": lambda: TABLE.to_parquet(path),
        "arrow": lambda: TABLE.to_feather(path),
        "text.parquet": lambda: printed.astype("string").to_parquet(path),
    }
    with connect() as db:
        if request.param == "frame":
            yield LocalSource.of_frame(db, Data(), TABLE)
        else:
            writers[request.param]()
            yield LocalSource.of_path(db, Data(), path)


def kept(source, where):
    rows = source.read({"name": Want("row", "text")}, where).to_native().fetchall()
    return "".join(name for name, keep in rows if keep)


def test_the_same_rows_from_every_format(source):
    assert {where: kept(source, where) for where in KEPT} == KEPT


def test_the_same_stops_from_every_format(source):
    for where, message in STOPS.items():
        with pytest.raises(InputError, match=message):
            kept(source, where)


@pytest.mark.parametrize(
    ("cells", "where", "message"),
    [
        ([float(LONG), 7.0], f"id <> {LONG}", "all its digits"),
        (["1.23457E+18", "7"], f"id <> {LONG}", "all its digits"),
        ([7, 8], "id = '007'", "no leading zeros"),
    ],
)
def test_ids_that_lost_digits_stop(cells, where, message):
    with connect() as db, pytest.raises(InputError, match=message):
        kept(LocalSource.of_frame(db, Data(), pd.DataFrame({"row": ["a", "b"], "id": cells})), where)


def test_long_ids_that_a_sheet_holds_as_numbers_stop(tmp_path):
    TABLE[["row", "id"]].to_excel(tmp_path / "a.xlsx", index=False)
    with connect() as db, pytest.raises(InputError, match="all its digits"):
        kept(LocalSource.of_path(db, Data(), tmp_path / "a.xlsx"), f"id <> {LONG}")


def test_sqlglot_is_not_imported_without_a_condition(tmp_path):
    script = "import sys, liftreport; liftreport.run(sys.argv[1]); print('sqlglot' in sys.modules)"
    command = [sys.executable, "-c", script, project(tmp_path, customers(100))]
    assert subprocess.run(command, capture_output=True, text=True, check=True).stdout == "False\n"
