"""What a process and its children hold, from Linux's /proc."""

import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple


class Usage(NamedTuple):
    megabytes: float  # resident, so a library that several share counts once for each
    threads: int
    files: int


def usage(pid: int) -> Usage:
    family = []
    for folder in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):  # it has just ended
            stat = (folder / "stat").read_text().rpartition(")")[2].split()
            parent, threads, pages = int(stat[1]), int(stat[17]), int(stat[21])
            if pid in (int(folder.name), parent):
                files = len(list((folder / "fd").iterdir()))
                family.append((pages * os.sysconf("SC_PAGE_SIZE") / 2**20, threads, files))
    return Usage(*map(sum, zip((0.0, 0, 0), *family, strict=True)))
