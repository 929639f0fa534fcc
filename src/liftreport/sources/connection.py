"""The private DuckDB database through which files and frames are read."""

from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import mkdtemp

import duckdb

from liftreport.base.errors import InputError
from liftreport.base.machine import usable_memory
from liftreport.base.scratch import scratch_folder
from liftreport.sources.cells.text import literal

MEMORY_LIMIT = 1_200_000_000
"""In bytes. Past this, or past a third of a small machine's memory, DuckDB spills to a temporary folder."""

_opening: list[Future[duckdb.DuckDBPyConnection]] = []


def open_early() -> None:
    """Open the next `connect`'s database on another core, while this one loads libraries. Fork nothing afterwards."""
    _opening.append(ThreadPoolExecutor(1).submit(_open))


def _open() -> duckdb.DuckDBPyConnection:
    memory = min(MEMORY_LIMIT, usable_memory() // 3)
    return duckdb.connect(config={"autoinstall_known_extensions": False, "memory_limit": f"{memory}B"})


@contextmanager
def connect() -> Iterator[duckdb.DuckDBPyConnection]:
    """A private database that downloads nothing, and whose failures come out as input errors."""
    with scratch_folder() as folder:
        db = _opening.pop().result() if _opening else _open()
        try:
            with suppress(duckdb.InvalidInputException):  # refused in Jupyter without ipywidgets, where it is off
                db.execute("SET enable_progress_bar = false")
            db.execute(f"SET temp_directory = {literal(folder)}")
            yield db
        except RuntimeError as error:
            if str(error) == "Query interrupted":  # what DuckDB makes of Ctrl-C
                raise KeyboardInterrupt from None
            raise
        except duckdb.Error as error:
            raise InputError(f"cannot read the data: {first_line(error)}") from None
        finally:
            db.close()


def new_folder(db: duckdb.DuckDBPyConnection) -> Path:
    """An empty one, which lasts for as long as the database."""
    return Path(mkdtemp(dir=db.sql("SELECT current_setting('temp_directory')").fetchall()[0][0]))


def first_line(error: Exception) -> str:
    return str(error).splitlines()[0].split("Error: ", 1)[-1]
