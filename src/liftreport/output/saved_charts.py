"""The charts that `Report.save` last wrote to a folder, so that those of an earlier report do not linger there."""

import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from liftreport.base.files import write_files
from liftreport.base.stored import digest
from liftreport.formats.names import CHARTS
from liftreport.output.manifest import read_manifest
from liftreport.output.overwrite import clashes

LIST = ".saved.json"
"""In the charts' folder: each file's digest."""


def replace_charts(out: Path, files: Mapping[Path, bytes], inputs: tuple[Path, ...]) -> None:
    """Call it once `files` are written. Removes only charts of their formats that we wrote and nobody has changed."""
    folder = out / CHARTS
    new = {path.name: digest(content) for path, content in files.items() if path.parent == folder}
    if not new:
        return
    endings, listed, last_run = {Path(name).suffix for name in new}, _read_list(folder), read_manifest(out)
    others = [path for path in folder.iterdir() if path.suffix in endings and path.name not in new and path.is_file()]
    run = last_run.files if last_run else {}
    ours = {path: (listed.get(path.name), run.get(f"{CHARTS}/{path.name}")) for path in others}
    stale = {path for path, digests in ours.items() if digest(path.read_bytes()) in digests}
    for path in stale - {path for path, _ in clashes(stale, inputs)}:
        path.unlink()
    kept = {name: known for name, known in listed.items() if Path(name).suffix not in endings}
    write_files({folder / LIST: json.dumps(kept | new, indent=1).encode()})


def _read_list(folder: Path) -> dict[str, str]:
    with suppress(OSError, ValueError, TypeError):
        return dict(json.loads((folder / LIST).read_bytes()))
    return {}
