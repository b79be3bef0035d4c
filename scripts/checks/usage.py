"""What a process and its children hold, from Linux's /proc."""

import os
import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

# A mapping's offset, device and inode; its resident kilobytes; and those that are not the file's.
_MAPPING = re.compile(
    r"^\S+-\S+ \S+ (\S+ \S+ \d+) .*?^Rss: +(\d+).*?^Anonymous: +(\d+)", re.M | re.S
)


class Usage(NamedTuple):
    megabytes: float  # resident, so a library that several share counts once for each
    threads: int
    files: int


def usage(pid: int) -> Usage:
    each = []
    for folder, stat in _family(pid):
        with suppress(OSError):
            threads, pages = int(stat[17]), int(stat[21])
            files = len(list((folder / "fd").iterdir()))
            each.append((pages * os.sysconf("SC_PAGE_SIZE") / 2**20, threads, files))
    return Usage(*map(sum, zip((0.0, 0, 0), *each, strict=True)))


def counted_again(pid: int) -> float:
    """The megabytes of `usage` that are the same files' pages in a second or third process.

    Of each mapping, only the largest share is taken to be new.
    """
    shares = defaultdict(list)
    for folder, _ in _family(pid):
        for mapping, resident, own in _MAPPING.findall((folder / "smaps").read_text()):
            shares[mapping].append(int(resident) - int(own))
    return sum(sum(kilobytes) - max(kilobytes) for kilobytes in shares.values()) / 1024


def _family(pid: int) -> Iterator[tuple[Path, list[str]]]:
    for folder in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):  # it has just ended
            stat = (folder / "stat").read_text().rpartition(")")[2].split()
            if pid in (int(folder.name), int(stat[1])):
                yield folder, stat
