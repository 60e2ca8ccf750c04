"""Start each browser. Every path is given, so Playwright and Selenium download nothing."""

import os
import re
import shutil
import subprocess
import warnings
from contextlib import contextmanager

from playwright.sync_api import sync_playwright
from selenium import webdriver

from sitekit.exports.chromium import find_chromium

# Even with no screen, each new window of Chromium loads two web pages of its own, which hold the
# suggestions under the address bar. They take longer to load than most of our pages.
ADDRESS_BAR = "WebUIOmniboxPopup,WebUIOmniboxAimPopup"


def program(*names):
    """The path of the first of these programs that is installed."""
    for name in names:
        if found := shutil.which(name):
            return found
    raise FileNotFoundError(f"Could not find {' or '.join(names)} on the PATH.")


@contextmanager
def chromium():
    """Chromium reads only one list of disabled features, so ours must repeat Playwright's."""
    path = find_chromium()
    with sync_playwright() as playwright:
        with playwright.chromium.launch(executable_path=path) as usual:
            command = usual.new_browser_cdp_session().send("SystemInfo.getInfo")["commandLine"]
        disabled = re.search(r"--disable-features=[\w,]+", command)[0]
        yield playwright.chromium.launch(executable_path=path, args=[f"{disabled},{ADDRESS_BAR}"])


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit():
    """WebKitGTK has no headless mode, so it draws on a display that nobody sees."""
    path = program("WebKitWebDriver")
    with hidden_display() as display:
        environment = os.environ | {"DISPLAY": display, "GDK_BACKEND": "x11"}
        service = webdriver.WebKitGTKService(path, env=environment)
        # Selenium's class for WebKitGTK calls Selenium itself in a deprecated way.
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
            driver = webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)
        with driver:
            yield driver


@contextmanager
def hidden_display():
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1920x1200x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield ":" + server.stdout.readline().strip()
        finally:
            server.terminate()
