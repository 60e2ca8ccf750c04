"""Time the tests against those of the first release: `python -m tests.benchmarks.suites`.

A processor's speed changes both times, so the first release is cloned and timed here too.
"""

import os
import subprocess
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from sitekit.pages.source import ROOT
from tests.benchmarks.package import machine, show, times, verdict
from tests.benchmarks.site import seconds

FIRST_RELEASE = "46e9059"
MOST_RATIO = 2
RUNS = {"quick": 3, "test": 1}


def run(folder, *command):
    """With `CI` set, a missing browser fails its tests. Skipping them would shorten the time."""
    settings = {name: value for name, value in os.environ.items() if name != "BUILT_SITE"}
    options = {"cwd": folder, "env": settings | {"CI": "true"}, "encoding": "utf-8"}
    done = subprocess.run(command, **options, capture_output=True)
    assert done.returncode == 0, done.stdout + done.stderr


def rows(ours, first):
    for target, runs in RUNS.items():
        found = [[seconds(run, at, "make", target) for at in (ours, first)] for _ in range(runs)]
        now, then = map(median, zip(*found, strict=True))
        ratio = now / then
        cells = [f"{now:.0f}", f"{then:.0f}", times(ratio), verdict(ratio <= MOST_RATIO)]
        yield [f"`make {target}`", *cells]


def main():
    print(machine())
    with TemporaryDirectory() as scratch:
        first = Path(scratch)
        run(first, "git", "clone", "--no-checkout", ROOT, ".")
        run(first, "git", "checkout", FIRST_RELEASE)
        for folder in ROOT, first:  # This installs the tools, draws the figures and fills caches.
            run(folder, "make", "site", "quick")
        show("Tests", ["Command", "Seconds", "Release 0.1.0", "Ratio", "Result"], rows(ROOT, first))


if __name__ == "__main__":
    main()
