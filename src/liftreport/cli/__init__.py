"""The command line. Only click loads until a command runs."""

import atexit
import gc
import io
import logging
import os
import signal
import sys
from pathlib import Path
from typing import Any, TextIO

import click

from liftreport.base.errors import InputError
from liftreport.base.location import Location, location
from liftreport.base.scratch import gather_temporary_files
from liftreport.base.version import __version__

MOST_ERRORS = 250
OUT = "report"
FILE = click.Path(path_type=Path)
config_argument = click.argument("config", type=FILE)
out_option = click.option(
    "--out", type=FILE, metavar="DIR", help="The output folder.  [default: report, beside CONFIG]"
)
set_option = click.option("--set", "overrides", multiple=True, metavar="KEY=VALUE", help="Change one setting.")


def data_place(text: str) -> Location:
    """Click's own message would repeat the text, which may hold a secret."""
    try:
        return location(text)
    except ValueError as error:
        raise click.BadParameter(str(error)) from None


class _Outlet(io.BufferedWriter):
    """Keeps a command going if its stdout or stderr is closed or full: it drops the bytes, and remembers why."""

    error: OSError | None = None

    def __init__(self, stream: TextIO | None) -> None:
        # Python gives None for a closed stream. A file that is open for reading refuses bytes in the same way.
        self._stream: Any = stream or os.fdopen(os.open(os.devnull, os.O_RDONLY), "w")
        super().__init__(self._stream.buffer)
        self.text = io.TextIOWrapper(self, self._stream.encoding, errors="replace", write_through=True)
        """Letters that the stream's encoding lacks come out as question marks."""

    def write(self, content: Any) -> int:
        try:
            self.raw.write(content)
            self.raw.flush()
        except OSError as error:
            self.error = error
        return len(content)


class Commands(click.Group):
    """Turns the product's warnings and errors into lines on stderr and an exit status."""

    def invoke(self, ctx: click.Context) -> Any:
        if handler := logging.lastResort:  # it writes to whatever stderr is at the time, which a progress bar changes
            handler.setFormatter(logging.Formatter("warning: %(message)s"))
            logging.getLogger("liftreport").addHandler(handler)
        try:
            return super().invoke(ctx)
        except KeyboardInterrupt:
            click.echo("interrupted", err=True)
            sys.exit(130)
        except InputError as error:
            for problem in error.problems[:MOST_ERRORS]:
                click.echo(f"error: {problem}", err=True)
            if (more := len(error.problems) - MOST_ERRORS) > 0:
                click.echo(f"and {more:,} more errors", err=True)
            sys.exit(error.exit_code)


def program() -> None:
    """The installed command. It has the process to itself, so it can spare work that a library could not."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # a cancelled job cleans up as Ctrl-C does
    gc.set_threshold(500_000, 5, 5)  # a run is short and makes little garbage
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")  # or it looks through every installed package
    os.environ.setdefault("OPENBLAS_THREAD_TIMEOUT", "20")  # or NumPy's idle threads keep every core busy at the start
    stdout = _Outlet(sys.stdout)
    sys.stdout, sys.stderr = stdout.text, _Outlet(sys.stderr).text
    status = 1
    # Registered first, so it runs after every other clean-up. It spares Python freeing each object, one by one.
    atexit.register(lambda: os._exit(status))
    gather_temporary_files()
    try:
        main()
    except SystemExit as ending:
        status = int(ending.code or 0)
    # A reader that has had enough, such as `head`, is no failure.
    if stdout.error and not isinstance(stdout.error, BrokenPipeError):
        # Any other status says more. And from `send`, 2 would say that nothing was sent.
        is_error = not status and sys.argv[1:2] != ["send"]
        click.echo(f"{'error' if is_error else 'warning'}: cannot write to stdout: {stdout.error.strerror}.", err=True)
        status = 2 if is_error else status
    sys.exit(status)


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="liftreport")
def main() -> None:
    """Decile, gain and lift reports that a marketing lead understands in two minutes.

    Exit status: 0 done, 2 wrong call, config or data, 3 a gate failed, 4 delivery failed.
    """


@main.command()
@click.argument("folder", metavar="[DIR]", type=FILE, default="liftreport-demo")
def demo(folder: Path) -> None:
    """Build a report on synthetic churn data."""
    from liftreport.cli.run import run_config
    from liftreport.demo import write_demo

    run_config(write_demo(folder), folder / OUT)


@main.command()
@config_argument
@out_option
@click.option(
    "--format",
    "formats",
    multiple=True,
    metavar="LIST",
    help="Any of pdf,html,json,xlsx,pptx,csv,md,junit,png,svg.  [default: pdf,html,json]",
)
@click.option("--period", help="The period to report on, such as 2026-09.")
@set_option
@click.option("--no-record", is_flag=True, help="Read the history without adding to it.")
def run(config: Path, out: Path | None, formats: tuple[str, ...], no_record: bool, **options: Any) -> None:
    """Build the report that CONFIG describes."""
    from liftreport.cli.run import run_config

    run_config(config, out or config.parent / OUT, record=not no_record, formats=",".join(formats) or None, **options)


@main.command()
@click.argument("data", type=data_place)
@click.option("--outcome", required=True, metavar="COL", help="The column with what happened.")
@click.option("--score", "scores", required=True, multiple=True, metavar="COL", help="A score column; may be repeated.")
@click.option("--positive", multiple=True, metavar="VALUE", help="The outcome to find, unless it is 1, yes or true.")
@click.option(
    "--classes", metavar="LIST", help="Several outcomes, with commas, or `all`; then --score is such as 'p_{class}'."
)
@click.option("--amount", is_flag=True, help="The outcome is an amount, such as spend.")
@click.option(
    "--likeliest",
    type=click.Choice(["high", "low"]),
    default="high",
    show_default=True,
    help="Which end of the score ranks first.",
)
@click.option("--top", default="20%", show_default=True, help="The size of the list: 20%, 5000 rows or score 0.4.")
@click.option(
    "--bins",
    default="10",
    show_default=True,
    help="The number of groups, or the upper ends of score bands: 0.1,0.2,0.5.",
)
@set_option
def table(data: Location, **options: Any) -> None:
    """Print the decile table of DATA, with no config."""
    from liftreport.cli.table import print_table

    print_table(data, **options)


@main.command()
@config_argument
@set_option
def check(config: Path, overrides: tuple[str, ...]) -> None:
    """Check CONFIG and its columns; run no model, write nothing."""
    from liftreport.check import check_config
    from liftreport.config import load_config

    check_config(load_config(config, overrides))
    click.echo(f"{config.name} is valid, and the data has its columns.")


@main.command()
@click.argument("data", type=data_place)
@click.option("--to", "path", type=FILE, default="liftreport.yaml", show_default=True, help="The config to write.")
@click.option("--outcome", metavar="COL", help="The column with what happened.")
@click.option("--positive", metavar="VALUE", help="The outcome to find.")
@set_option
def init(data: Location, path: Path, outcome: str | None, positive: str | None, overrides: tuple[str, ...]) -> None:
    """Write a commented starter config for DATA."""
    from liftreport.cli.init import write_starter

    write_starter(data, path, outcome, positive, overrides)


@main.command()
@config_argument
@out_option
@click.option("--period", help="The period that the run was given, if it is not the config's.")
@set_option
@click.option("--dry-run", is_flag=True, help="Write .eml files and send nothing.")
@click.option("--resend", is_flag=True, help="Also mail those who have had this period's report.")
@click.option("--monthly", is_flag=True, help="Mail a report that has no period once in each calendar month.")
@click.option("--force", is_flag=True, help="Send although a gate failed.")
def send(config: Path, out: Path | None, period: str | None, overrides: tuple[str, ...], **flags: bool) -> None:
    """Email what the last run wrote."""
    from liftreport.cli.send import send_config

    if period:
        overrides += (f"period={period}",)
    send_config(config, out or config.parent / OUT, overrides, **flags)


@main.command()
@config_argument
@click.option(
    "--data", type=data_place, metavar="FILE", help="This month's rows, with no outcome.  [default: `current`]"
)
@click.option("--to", required=True, type=FILE, metavar="FILE", help="The list to write: .csv, .xlsx or .parquet.")
@click.option("--model", metavar="NAME", help="The model to rank by.  [default: the first]")
@click.option(
    "--class", "class_", metavar="NAME", help="With several classes: the one to rank by.  [default: each row's best]"
)
@click.option("--top", help="The size of the list: 20%, 5000 rows, score 0.4 or best.  [default: the config's]")
@click.option("--exclude", multiple=True, type=FILE, metavar="FILE", help="Ids never to contact; may be repeated.")
@click.option("--holdout", metavar="SHARE", help="Hold this share of the list out at random, such as 10%.")
@click.option(
    "--reasons", type=click.IntRange(1, 10), metavar="N", help="Add the N inputs that raise each row's score most."
)
@click.option("--force", is_flag=True, help="Write the list although its scores look broken.")
@click.option("--seed", default="0", show_default=True, help="Decides ties and the holdout.")
@set_option
def targets(config: Path, overrides: tuple[str, ...], **options: Any) -> None:
    """Write the contact list."""
    from liftreport.config import load_config
    from liftreport.targets.build import write_targets

    click.echo(write_targets(load_config(config, overrides), **options))


@main.command()
@click.argument("folders", metavar="FOLDER...", type=FILE, nargs=-1, required=True)
@click.option("--out", required=True, type=FILE, metavar="DIR", help="The folder to write the overview to.")
@click.option(
    "--format", "formats", multiple=True, default=["pdf,html,json"], metavar="LIST", help="[default: pdf,html,json]"
)
@click.option("--locale", help="The language, such as de.  [default: that of the reports, or en]")
@click.option(
    "--stale-after",
    type=click.IntRange(1),
    metavar="DAYS",
    help="When a report is out of date.  [default: 45, or one and a half periods]",
)
def overview(**options: Any) -> None:
    """Put the reports in these output folders on one page."""
    from liftreport.cli.overview import show_overview

    show_overview(**options)


@main.command()
def schema() -> None:
    """Print the config's JSON Schema."""
    from liftreport.config.fields import schema_text

    click.echo(schema_text(), nl=False)
