"""Print a pip constraint for the lowest version that pyproject.toml allows of each dependency."""

import re
import tomllib
from pathlib import Path

project = tomllib.loads((Path(__file__).parent.parent / "pyproject.toml").read_text("utf-8"))["project"]
extras = [
    each for name, listed in project["optional-dependencies"].items() if name not in ("dev", "bench") for each in listed
]
for requirement in dict.fromkeys([*project["dependencies"], *extras]):
    if found := re.match(r"([\w-]+)(?:\[.*\])?>=([\d.]+)", requirement):
        print(f"{found[1]}=={found[2]}")
