"""Take the opt-outs off the rows. An id in other dress is excluded; one that may be somebody else's stops the run."""

import logging
import re
from os.path import commonprefix
from pathlib import Path
from typing import Any

import narwhals as nw

from liftreport.base.errors import InputError, quoted
from liftreport.sources.cells.part import new_name
from liftreport.sources.cells.text import literal
from liftreport.sources.local import LocalSource
from liftreport.sources.source import Frame
from liftreport.targets import id_forms
from liftreport.targets.opt_outs import read_opt_outs

SAMPLE_IDS = 10_000
ENOUGH_PAIRS = 1_000


def without_opt_outs(source: LocalSource, rows: Frame, path: Path) -> tuple[Frame, str]:
    """The rows that remain, and an account of those taken off."""
    match = _Match(source, rows, path)
    match.check_lost_ids()
    match.check_near_misses()
    match.check_rounding()
    [listed] = match.first(f"SELECT count(*) FROM {match.opt_outs} WHERE role = 'id'")
    [excluded] = match.first(f"SELECT count(*) FROM {match.excluded}")
    if listed and not excluded:
        match.check_shape()
        logging.getLogger("liftreport").warning("no id in %s is in the data. Is it the right file?", path.name)
    kept = nw.from_native(source.db.table(match.kept)).drop("key")
    return kept, f"{excluded:,} excluded by the {listed:,} ids in {path.name}"


class _Match:
    """One opt-out file against the rows. Both have a `key`, the form in which ids are compared."""

    def __init__(self, source: LocalSource, rows: Frame, path: Path) -> None:
        self.db, self.data_name, self.name = source.db, source.name, path.name
        cells = f"SELECT DISTINCT cell, role FROM ({read_opt_outs(source, path)})"
        keyed = f"SELECT *, {id_forms.key_sql('cell')} AS key FROM ({cells})"
        self.opt_outs, self.kept = self._table(f"FROM ({keyed}) WHERE key <> ''"), new_name()
        rows.to_native().project(f"*, {id_forms.key_sql('id')} AS key").create(self.kept)
        keys = f"(SELECT key FROM {self.opt_outs} WHERE role <> 'aside')"
        self.excluded = self._table(f"SELECT key FROM {self.kept} SEMI JOIN {keys} USING (key)")
        self.db.execute(f"DELETE FROM {self.kept} WHERE key IN (FROM {self.excluded})")
        self.strays = self._table(f"FROM {self.opt_outs} ANTI JOIN {self.excluded} USING (key) WHERE role <> 'heading'")
        """The opt-outs that match no row."""

    def _table(self, sql: str) -> str:
        self.db.execute(f"CREATE TEMP TABLE {(name := new_name())} AS {sql}")
        return name

    def first(self, sql: str) -> tuple[Any, ...]:
        """The first row of a query, or () if it has none."""
        return next(iter(self.db.sql(sql).limit(1).fetchall()), ())

    def check_lost_ids(self) -> None:
        """Stop at what a spreadsheet leaves of an id that it took for a number, a formula or a date."""
        strays = f"SELECT cell FROM {self.strays} WHERE role = 'id' AND regexp_full_match"
        if found := self.first(f"{strays}(key, '{id_forms.LOST}')"):
            raise _lost_digits(self.name, found[0])
        if found := self.first(f"{strays}(key, '{id_forms.REPLACED}')"):
            raise InputError(
                f"{self.name} holds {quoted(found[0])}, which a spreadsheet has put in the place of an id. "
                "Export the ids again, as text."
            )
        maybe = f"SELECT id FROM {self.kept} WHERE key < ':' AND contains(key, 'e')"  # a quick test for a first digit
        if found := self.first(f"{maybe} AND regexp_full_match(key, '{id_forms.LOST}')"):
            raise _lost_digits(self.data_name, found[0])

    def check_near_misses(self) -> None:
        """Stop if an opt-out that matches no row would match one with other zeros, or read in another way."""
        others = id_forms.other_readings_sql("cell", "key")
        readings = self._table(
            f"SELECT cell, role, key, key AS reading FROM {self.strays} UNION ALL "
            f"SELECT cell, role, key, unnest({others}) FROM {self.strays} "
            "WHERE role = 'id' AND NOT regexp_full_match(cell, '[0-9A-Za-z]+')"
        )
        found = self.first(
            f"SELECT cell, id, role, reading = stray.key FROM {readings} AS stray JOIN {self.kept} AS kept "
            f"ON {id_forms.unpadded_sql('reading')} = {id_forms.unpadded_sql('kept.key')} "
            "WHERE reading <> '' ORDER BY cell, id"
        )
        if not found:
            return
        cell, data_id, role, same_but_for_zeros = found
        if role == "aside":
            remedy = "It stands on a sheet with no id column. Name that column as in the data, or delete the sheet."
        elif same_but_for_zeros:
            remedy = "One of the files has lost its leading zeros; save ids as text."
        else:
            remedy = "Give each id a cell of its own, and write it as the data does."
        raise InputError(f"{self.name} excludes {quoted(cell)}, but the data has {quoted(data_id)}. {remedy}")

    def check_rounding(self) -> None:
        """Stop if long ids of the two files agree in their first 15 digits, and one side's look rounded.

        Ids that run in sequence agree too, but then only about one pair in five has an id that ends in 0.
        """
        long = f"FROM {self.opt_outs} WHERE role = 'id' AND {id_forms.IS_LONG}"
        [count] = self.first(f"SELECT count(*) {long}")
        if not count:
            return
        pairs = intact = 0
        if count > SAMPLE_IDS:  # among ids in sequence a sample settles it, and all pairs would be slow
            pairs, intact, example = self._near_pairs(f"{long} AND hash(key) % {count // SAMPLE_IDS} = 0")
        if pairs < ENOUGH_PAIRS:
            pairs, intact, example = self._near_pairs(long)
        if pairs and intact <= pairs / 2:
            raise InputError(
                f"{self.name} excludes {quoted(example[0])}, but the data has {quoted(example[1])}. A spreadsheet "
                "keeps only 15 digits, so one of the files may hold rounded ids. Export the ids again, as text."
            )

    def _near_pairs(self, opt_outs: str) -> tuple[Any, ...]:
        """How many pairs of an opt-out and a row agree in 15 digits, how many look intact, and one that does not."""
        head, rounded = "try_cast(substr(key, 1, 15) AS BIGINT)", id_forms.LOOKS_ROUNDED
        counts = (
            f"SELECT strlen(key) AS size, {head} AS head, count(*) AS ids, count_if(NOT {rounded}) AS intact, "
            "min(key) AS example"
        )
        # Rounding up changes the fifteenth digit.
        theirs = self._table(
            f"SELECT * REPLACE (head + unnest([-1, 0, 1]) AS head) FROM ({counts} {opt_outs} GROUP BY ALL)"
        )
        near = self._table(f"SELECT key FROM {self.kept} WHERE {head} IN (SELECT head FROM {theirs})")
        ours = f"({counts} FROM {near} WHERE {id_forms.IS_LONG} GROUP BY ALL)"
        return self.first(
            "SELECT coalesce(sum(a.ids * b.ids), 0), sum(a.intact * b.intact), "
            "min([a.example, b.example]) FILTER (a.intact * b.intact < a.ids * b.ids) "
            f"FROM {theirs} AS a JOIN {ours} AS b USING (size, head)"
        )

    def check_shape(self) -> None:
        """Stop if no opt-out is made like the data's ids: of the same characters, length and first letters."""
        shape, length = id_forms.SHAPE, "length(key)"
        count, shapes, shortest, longest, first, last, example = self.first(
            f"SELECT count(*), list(DISTINCT {shape}), min({length}), max({length}), min(key), max(key), min(id) "
            f"FROM {self.kept}"
        )
        if count < 2:
            return
        tests = ["role = 'id'", f"{shape} IN ({', '.join(map(literal, shapes))})"]
        if "address" not in shapes:
            prefix = re.split(r"\d", commonprefix([first, last]))[0]
            tests.append(f"starts_with(key, {literal(prefix)})")
            if shortest == longest:
                tests.append(f"{length} = {longest}")
        if not self.first(f"SELECT 1 FROM {self.opt_outs} WHERE {' AND '.join(tests)}"):
            [theirs] = self.first(f"SELECT max(cell) FROM {self.opt_outs} WHERE role = 'id'")
            raise InputError(
                f"no id in {self.name} looks like the data's: it has {quoted(theirs)}, and the data has "
                f"{quoted(example)}. Give the opt-outs by the same kind of id."
            )


def _lost_digits(file: str, example: str) -> InputError:
    return InputError(
        f"{file} holds {quoted(example)}, an id that may have lost its digits by being stored as a number. "
        "Export the ids again, as text."
    )
