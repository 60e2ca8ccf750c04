"""Benchmark the site against the usual set-up: `python -m tests.benchmarks.site`."""

import argparse
import ast
import gzip
import re
import shutil
import subprocess
import sys
import time
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import expect, sync_playwright

from sitekit.exports.chromium import find_chromium
from sitekit.pages.source import ROOT
from tests.benchmarks import baseline, lighthouse
from tests.benchmarks.package import machine, show
from tests.site.building import copy_source, inside, live, serve

EDITED = "chapters/roc"
# Each function that is edited, and the lesson that the writer has open. Almost every figure uses
# the last function, and the figures of its lesson are the slowest of the site.
EDITED_FUNCTIONS = {
    "measures.ranking.roc_auc": EDITED,
    "measures.ranking.roc_curve": EDITED,
    "_support.inputs.vector": "chapters/splits",
}


def seconds(action, *args, **options):
    start = time.perf_counter()
    action(*args, **options)
    return time.perf_counter() - start


def build(folder):
    command = [sys.executable, "-m", "mkdocs", "build"]
    subprocess.run(command, **inside(folder), check=True, capture_output=True)


def heaviest(site):
    """The page with the most bytes on the wire, and then those with the most elements.

    Only pages with displayed equations count, since the comparison is with MathJax.
    """
    pages = {path.relative_to(site).as_posix(): path.read_bytes() for path in site.rglob("*.html")}
    pages = {name: html for name, html in pages.items() if b'class="equation"' in html}
    by_elements = sorted(pages, key=lambda name: -pages[name].count(b"<"))
    by_bytes = sorted(pages, key=lambda name: -len(gzip.compress(pages[name])))
    return list(dict.fromkeys([by_bytes[0], *by_elements]))


def with_an_anchor(site, path):
    """A link to the section that is two thirds of the way down the page's list of them."""
    sections = re.findall(r'<h2\b[^>]* id="([^"]+)"', (site / path).read_text(encoding="utf-8"))
    return f"{path}#{sections[2 * len(sections) // 3]}"


def check_formulas(ours, usual, paths):
    """Both sites must typeset every formula, or the comparison would mean nothing."""
    with sync_playwright() as playwright:
        tab = playwright.chromium.launch(executable_path=find_chromium()).new_page()
        for path in paths:
            tab.goto(usual + path)
            waiting = tab.locator(".arithmatex:not(:has(mjx-container))")
            expect(waiting).to_have_count(0, timeout=60_000)
            formulas = tab.locator("mjx-container").count()
            tab.goto(ours + path)
            assert tab.locator(".katex").count() >= formulas, path


def loading(folders, runs, pages):
    """Print Lighthouse's figures for the heaviest pages, opened at the top and at an anchor."""
    site = folders[0] / "site"
    paths = heaviest(site)[:pages]
    rows = []
    with (
        serve(site, lighthouse.Gzipped) as ours,
        serve(folders[1] / "site", lighthouse.Gzipped) as usual,
    ):
        check_formulas(ours, usual, paths)
        for visit in [*paths, *(with_an_anchor(site, path) for path in paths)]:
            found = [
                [lighthouse.measure(url + visit) for url in (ours, usual)] for _ in range(runs)
            ]
            measures, cells = list(found[0][0]), []
            for name in measures:
                a, b = (median(run[side][name] for run in found) for side in (0, 1))
                digits = 3 if name == "Layout shift" else 0
                cells.append(f"{a:.{digits}f} / {b:.{digits}f}")
            rows.append([visit, *cells])
    show("Loading a page: ours / the baseline", ["Visit", *measures], rows)


TIME_A_RUN = """snippet => new Promise(resolve => {
    const start = performance.now();
    snippet.querySelector(".run-bar .run").click();
    const look = () => snippet.querySelector(".run-output") && resolve(performance.now() - start);
    new MutationObserver(look).observe(snippet, { childList: true, subtree: true });
})"""


def running(site, runs):
    """Seconds from pressing Run until there is output, for the first and the second time."""
    times = []
    with serve(site, lighthouse.Gzipped) as url, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium())
        for _ in range(runs):
            with browser.new_page() as tab:
                tab.goto(f"{url}{EDITED}.html")
                snippet = tab.locator(".snippet[data-runnable]").first
                times.append([snippet.evaluate(TIME_A_RUN) / 1000 for _ in range(2)])
    first, second = map(median, zip(*times, strict=True))
    return {"First Run": first, "Second Run": second}


def edit_text(folder, mark, lesson=EDITED):
    """Add a line to a lesson, and return the address of the page that will show it."""
    with (folder / f"docs/{lesson}.md").open("a", encoding="utf-8") as page:
        page.write(f"\n{mark}\n")
    return f"{lesson}.html"


def edit_function(name, lesson, folder, mark):
    """Add a statement to a function of mlnotes, so that the figures that use it are drawn again.

    The lesson also gets a line, which tells the new version of its page from the old one.
    """
    *module, name = name.split(".")
    path = folder.joinpath("mlnotes", *module).with_suffix(".py")
    source = path.read_text(encoding="utf-8")
    function = next(node for node in ast.parse(source).body if getattr(node, "name", "") == name)
    lines = source.splitlines(keepends=True)
    lines.insert(function.body[0].end_lineno, f'    _ = "{mark}"\n')  # after the docstring
    path.write_text("".join(lines), encoding="utf-8")
    return edit_text(folder, mark, lesson)


def editing(folder, edits, runs):
    """Seconds from saving each kind of edit until `mkdocs serve` shows it."""
    times = {kind: [] for kind in edits}
    with live(folder) as wait_for:
        for run in range(runs):
            for place, (kind, edit) in enumerate(edits.items()):
                wait_for("", f"{EDITED}.html")  # Draw what the last edit has made out of date.
                mark = f"Edit number {run}.{place}."
                times[kind].append(seconds(wait_for, mark, edit(folder, mark)))
    return {kind: median(waits) for kind, waits in times.items()}


def waiting(folders, runs, waits):
    """Print how long a reader waits for Run, and how long a writer waits to see an edit."""
    ours, usual = folders
    edits = {"Seeing an edit to a page": edit_text}
    for name, lesson in EDITED_FUNCTIONS.items():
        edits[f"Seeing an edit to `{name}`"] = partial(edit_function, name, lesson)
    waits = waits | {"Build again": seconds(build, ours)} | running(ours / "site", runs)
    waits |= editing(ours, edits, runs)
    waits |= editing(usual, {"Seeing an edit to a page of the baseline": edit_text}, runs)
    text_edit = waits["Seeing an edit to a page"]
    rows = [
        [name, f"{wait:.3g}", f"{wait / text_edit:.2f}" if name in edits else ""]
        for name, wait in waits.items()
    ]
    show("Waiting", ["For", "Seconds", "Times an edit to a page"], rows)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=["loading", "waiting"], help="run only this")
    parser.add_argument("--runs", type=int, default=5, help="take the median of this many runs")
    parser.add_argument("--pages", type=int, default=3, help="load this many of the heaviest pages")
    args = parser.parse_args()
    lighthouse.install()
    print(machine())
    with TemporaryDirectory() as scratch:
        folders = ours, usual = Path(scratch, "ours"), Path(scratch, "usual")
        baseline.write(usual, lighthouse.TOOLS / "node_modules/mathjax/es5")
        copy_source(ours)
        shutil.copy(ROOT / "mkdocs.yml", ours)
        shutil.copytree(ROOT / "docs", ours / "docs", dirs_exist_ok=True)
        if args.part == "loading":  # the time to draw the figures is not wanted, so reuse them
            shutil.copytree(ROOT / ".cache/figures", ours / ".cache/figures")
        waits = {"Build, drawing every figure": seconds(build, ours)}
        waits["The baseline's build"] = seconds(build, usual)
        if args.part != "waiting":
            loading(folders, args.runs, args.pages)
        if args.part != "loading":
            waiting(folders, args.runs, waits)


if __name__ == "__main__":
    main()
