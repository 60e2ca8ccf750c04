"""What a student does with the sample problems. The answers are worked out from the page's text."""

import io
import re

from pypdf import PdfReader

from tests.browser.accessibility import serious_findings


def numbers(text):
    return [int(digits) for digits in re.findall(r"\d+", text)]


def answer_correctly(form):
    question = form.locator("p").first.inner_text()
    typed, parts = form.locator("[type=text]"), form.locator(".answer")
    if question.startswith("Divide"):
        typed.fill("{}/{}".format(*numbers(question)))
    elif question.startswith("Look"):
        typed.fill(str(numbers(form.get_by_role("img").get_attribute("aria-label"))[0] + 4))
    else:
        x, y, n = numbers(question)
        form.get_by_label("Value, x").fill(str(x))
        form.get_by_label("Value, y").fill(str(y))
        parts.nth(1).get_by_label(str(x)).tap()
        parts.nth(2).get_by_label(str(n % 2 == 0)).tap()
        for value in {x, y}:
            parts.nth(3).get_by_label(str(value)).tap()
        form.get_by_label(f"Across {x}, Up {y}").tap()


def press(tab, name):
    """Press a button with the keyboard."""
    tab.get_by_role("button", name=name).press("Enter")


def printed_after(tab, button):
    """The text on the paper when this button is pressed."""
    tab.evaluate("() => { window.hasPrinted = false; window.print = () => hasPrinted = true }")
    press(tab, button)
    assert tab.evaluate("hasPrinted")
    pages = PdfReader(io.BytesIO(tab.pdf())).pages
    return " ".join(" ".join(page.extract_text() for page in pages).split())


def assert_accessible(tab):
    assert tab.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert not serious_findings(tab)
