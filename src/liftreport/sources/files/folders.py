"""Which files a path, a glob or a folder stands for. No file that may hold rows is passed over in silence."""

import glob
import re
from pathlib import Path, PurePath

from liftreport.base.errors import InputError, Key, suggest
from liftreport.sources.files.formats import PACKED, format_by_ending, format_of, why_not_text

_BOOKKEEPING = re.compile(
    r"_SUCCESS|_(common_)?metadata|_(started|committed)_\w+|.*\.crc|.*_\$folder\$|~\$.*|Thumbs\.db|desktop\.ini"
)
"""What Spark, Hadoop, Excel and Windows put beside data."""
_DOCUMENT = re.compile(
    r"README|LICENSE|.*\.(md|rst|pdf|docx?|pptx?|html|png|jpe?g|svg|ya?ml|toml|py|r|sql|sh|ipynb|log|md5|sha256)", re.I
)
TABLE_LOGS = {
    "a Delta Lake table": "_delta_log",
    "a Hudi table": ".hoodie",
    "an Iceberg table": "metadata/*.metadata.json*",
    "the output of a Spark stream": "_spark_metadata",
}


def find_files(path: Path, key: Key = ()) -> list[Path]:
    """The data files that a path names, in order."""
    if path.is_file():
        return [path]
    if ":/" in path.as_posix()[2:]:  # a URL, and not a drive such as C:/
        raise InputError("this takes a file on this machine. Copy it here first.", key)
    root, pattern = root_and_pattern(path)
    if found := files_in(root, key) if root == path else _matches(root, pattern, key):
        return found
    nearby = [file.name for file in root.iterdir() if format_by_ending(file.name) or file.suffix in PACKED]
    hint = suggest(path.name, nearby, "The folder holds") if nearby else "Paths are relative to the config file."
    raise InputError(f"no data {'in' if root == path else 'file'} {path}. {hint}", key)


def root_and_pattern(place: Path) -> tuple[Path, str]:
    """A folder or a glob as a folder and a pattern within it. Only the part that does not exist is a pattern."""
    root = next(folder for folder in (place, *place.parents) if folder.is_dir())
    return root, "**/*" if root == place else str(place.relative_to(root))


def matching(root: Path, pattern: str) -> list[Path]:
    """What a pattern matches under `root`, other than folders and what is passed over."""
    names = map(Path, sorted(glob.glob(pattern, root_dir=root, recursive=True)))  # noqa: PTH207
    return [root / name for name in names if not is_passed_over(name, pattern) and not (root / name).is_dir()]


def files_in(folder: Path, key: Key = ()) -> list[Path]:
    """Every data file under a folder. Stops at one that may or may not belong to the table."""
    found = _matches(folder, "**/*", key)
    aside = [file for file in found if is_set_aside(file.relative_to(folder))]
    files = sorted(set(found) - set(aside), key=str)
    kinds = {format_of(file) for file in files}
    for file in aside:
        in_report = any((folder / above / "manifest.json").exists() for above in file.relative_to(folder).parents[:-1])
        if not in_report and (file.suffix.lower() in PACKED or format_of(file) in kinds):
            raise _doubtful(folder, file, "a leading _ may mark it as unfinished or set aside", key)
    for file in files:
        if file.suffix.lower() not in PACKED and not format_of(file):
            if message := why_not_text(file):
                raise InputError(message, key)
            raise _doubtful(folder, file, "its ending does not say whether it is data", key)
    return files


def is_passed_over(name: PurePath, pattern: str) -> bool:
    """Whether a file that matches a pattern is still no data. `name` starts where the pattern does."""
    if "__MACOSX" in str(name) or _BOOKKEEPING.fullmatch(name.name):
        return True
    any_ending = pattern.endswith(("*", "*.*"))
    return any_ending and bool(_DOCUMENT.fullmatch(name.name))


def is_set_aside(name: PurePath) -> bool:
    """Whether a path within a data folder has a part such as _old. A partition such as _day=1 is data."""
    return any(part.startswith("_") and "=" not in part for part in name.parts)


def _doubtful(folder: Path, file: Path, doubt: str, key: Key) -> InputError:
    return InputError(
        f"{folder.name} holds {file.relative_to(folder)}, and {doubt}. Rename it, move it away, "
        "or name the files to read with a pattern, such as part-*.",
        key,
    )


def _matches(root: Path, pattern: str, key: Key) -> list[Path]:
    files = matching(root, pattern)
    if lost := next((file for file in files if not file.exists()), None):
        raise InputError(f"{lost} is a link to a file that is gone. Restore the file, or delete the link.", key)
    refuse_tables(files, key)
    return list({file.resolve(): file for file in files}.values())  # links may lead to one file twice


def refuse_tables(files: list[Path], key: Key) -> None:
    """A table with a log keeps the files of deleted and rewritten rows, and only the log tells which they are."""
    nearest = {file.parent for file in files}
    for folder in sorted({above for each in nearest for above in (each.resolve(), *each.resolve().parents)}):
        for what, log in TABLE_LOGS.items():
            if glob.glob(log, root_dir=folder):  # noqa: PTH207
                remedy = "Export its rows to plain Parquet, or name it in data.table, with Spark as data.url."
                if log == "_delta_log":
                    remedy = "Name the table's own folder, and choose rows with `where`."
                raise InputError(
                    f"{folder.name} is {what}, whose files may hold rows that are not in the table. {remedy}", key
                )
