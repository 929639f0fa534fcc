"""How much memory this process may use."""

import os
from contextlib import suppress
from pathlib import Path, PurePosixPath

OWN_GROUPS = Path("/proc/self/cgroup")
GROUPS = Path("/sys/fs/cgroup")
ASSUMED_BYTES = 8_000_000_000
"""Where the system does not say."""


def usable_memory() -> int:
    """In bytes: what is installed, or a container's limit if that is less."""
    installed = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") if hasattr(os, "sysconf") else ASSUMED_BYTES
    limits = [installed]
    for line in OWN_GROUPS.read_text().splitlines() if os.access(OWN_GROUPS, os.R_OK) else ():
        _, controllers, name = line.split(":", 2)
        group = PurePosixPath(name.lstrip("/"))
        for folder in (group, *group.parents):  # a container may see its own group as the top one
            with suppress(OSError, ValueError):  # no such file, or "max"
                if not controllers:  # cgroup v2
                    limits.append(int((GROUPS / folder / "memory.max").read_text()))
                elif "memory" in controllers.split(","):  # cgroup v1
                    limits.append(int((GROUPS / controllers / folder / "memory.limit_in_bytes").read_text()))
    return min(limits)
