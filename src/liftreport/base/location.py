"""Where data lies: a path on this machine, or the URL of a place in an object store."""

import re
from pathlib import Path

Location = Path | str


def location(given: str | Path, folder: Path = Path()) -> Location:
    """A relative path starts at `folder`.

    >>> location("s3://bucket/scored/*.parquet"), location("scored.csv", Path("data")).parts
    ('s3://bucket/scored/*.parquet', ('data', 'scored.csv'))
    """
    if isinstance(given, Path) or not re.match(r"[a-z][a-z\d+]+://", given):
        return folder / Path(given).expanduser()
    if re.search(r"://[^/]*:[^/]*@|\?[^/]*=", given):
        raise ValueError("a password, key or setting does not belong in a path. Give it in the store's own variables.")
    return given
