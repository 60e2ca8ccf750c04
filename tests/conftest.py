"""Fixtures that build the site, serve it on loopback and open it in a browser."""

import gc
import os
import re
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest
from filelock import FileLock

from sitekit.pages.source import ROOT
from tests.browser import drivers
from tests.browser.reader import DESK, PlaywrightReader, SeleniumReader
from tests.site.building import build, project, serve


def pytest_sessionstart():
    gc.disable()  # Importing the libraries makes many objects and almost no garbage.


def pytest_collection_finish():
    """What exists now stays until the end, so the garbage collector need not search it again."""
    gc.freeze()
    gc.enable()


@pytest.fixture(scope="session")
def made_once(tmp_path_factory):
    """Gives `made_once(name, make)`: a folder that `make(folder)` fills once for all workers."""
    base = tmp_path_factory.getbasetemp()
    shared = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base

    def made_once(name, make):
        folder = shared / name
        with FileLock(shared / f"{name}.lock"):
            if not folder.exists():
                folder.mkdir()
                make(folder)
                (folder / "finished").touch()
        assert (folder / "finished").exists(), f"an earlier test failed to make the {name}"
        return folder

    return made_once


def build_into(folder, *args):
    result = build(*args, "--site-dir", folder / "notes")
    assert result.returncode == 0, result.stderr


@pytest.fixture(scope="session")
def site_dir(made_once):
    """The whole site. Set `BUILT_SITE` to a folder to test that build, and save making one."""
    if built := os.environ.get("BUILT_SITE"):
        return Path(built).resolve()
    return made_once("site", build_into) / "notes"


@pytest.fixture(scope="session")
def site_url(site_dir):
    with serve(site_dir) as url:
        yield url


@pytest.fixture(scope="session")
def sample_dir(made_once):
    """A site of one page, `index.html`, that uses each thing a page can hold."""

    def make(folder):
        markdown = (ROOT / "tests/site/sample.md").read_text(encoding="utf-8")
        build_into(folder, "--config-file", project(folder, markdown))

    return made_once("sample", make) / "notes"


@pytest.fixture(scope="session")
def sample_url(sample_dir):
    with serve(sample_dir) as url:
        yield url


@contextmanager
def needing_a_browser():
    """A missing browser skips the test, except in CI, where it fails the test."""
    try:
        yield
    except FileNotFoundError as missing:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(str(missing))


@pytest.fixture(scope="session")
def browser():
    with ExitStack() as running:
        with needing_a_browser():
            started = running.enter_context(drivers.chromium())
        yield started


@pytest.fixture
def open_tab(browser):
    """Opens tabs with Playwright's context options. An error or outside request fails the test."""
    contexts, faults = [], []

    def refuse(route):
        faults.append(f"outside request: {route.request.url}")
        route.abort()

    def open_tab(**options):
        contexts.append(context := browser.new_context(**options))
        context.route(re.compile(r"^(?!http://127\.0\.0\.1:|file:|blob:|data:)"), refuse)
        tab = context.new_page()
        tab.on("pageerror", lambda error: faults.append(f"{tab.url}: {error}"))
        tab.on("console", lambda m: m.type == "error" and faults.append(f"{tab.url}: {m.text}"))
        return tab

    yield open_tab
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def tab(open_tab):
    return open_tab()


@pytest.fixture(scope="session")
def selenium_driver():
    """Gives the driver of "firefox" or "webkit", which starts when it is first asked for."""
    started = {}
    with ExitStack() as running:

        def driver(name):
            if name not in started:
                with needing_a_browser():
                    started[name] = running.enter_context(getattr(drivers, name)())
            return started[name]

        yield driver


@pytest.fixture(params=["chromium", "firefox", "webkit"])
def reader(request, selenium_driver):
    """Runs the test once in each browser, in a new tab with empty storage. See `Reader`."""
    if request.param == "chromium":
        reader = PlaywrightReader(request.getfixturevalue("tab"))
    else:
        reader = SeleniumReader(request.param, selenium_driver(request.param))
        request.addfinalizer(reader.close)  # noqa: PT021
    reader.resize(*DESK)
    return reader
