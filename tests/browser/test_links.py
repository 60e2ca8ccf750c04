"""Links, reload and Back lead to exactly the right place, in every browser."""

import pytest

pytestmark = [pytest.mark.site, pytest.mark.browser]

LESSON = "chapters/roc.html"
BELOW_THE_HEADER = pytest.approx(68, abs=2)
TOP = "id => document.getElementById(id).getBoundingClientRect().top"
IDS = "selector => [...document.querySelectorAll(selector)].map(element => element.id)"
PAUSE = "() => new Promise(resolve => setTimeout(resolve, 250))"


def settle(reader):
    """Wait until every height is final, which is when a wrong place would show."""
    reader.wait("() => document.readyState === 'complete' && staging.isFinished")
    reader.js("() => document.fonts.ready.then(() => true)")
    reader.js(PAUSE)


def top_of(reader, name):
    settle(reader)
    return reader.js(TOP, name)


def test_a_link_from_elsewhere_lands_on_its_section(reader, site_url):
    reader.open(site_url + LESSON)
    section = reader.js(IDS, "article h2")[-3]
    reader.open(site_url + "reference/glossary.html#stratified-sampling")
    assert top_of(reader, "stratified-sampling") == BELOW_THE_HEADER
    reader.open(f"{site_url}{LESSON}#{section}")
    assert top_of(reader, section) == BELOW_THE_HEADER
    reader.reload()
    assert top_of(reader, section) == BELOW_THE_HEADER


def test_an_equation_leads_to_its_function_and_back_returns(reader, site_url):
    reader.resize(520, 800)
    reader.open(site_url + LESSON + "#eq-auc")
    assert top_of(reader, "eq-auc") == BELOW_THE_HEADER
    reader.js("() => scrollBy(0, -300)")
    before = top_of(reader, "eq-auc")
    assert before == pytest.approx(368, abs=2)
    with reader.leaving():
        reader.click_in_place("#eq-auc a[href$=roc_auc]")
    assert top_of(reader, "mlnotes.roc_auc") == BELOW_THE_HEADER
    reader.back()
    assert top_of(reader, "eq-auc") == pytest.approx(before, abs=2)


def test_a_link_within_the_page_lands_and_back_returns_to_the_top(reader, site_url):
    reader.open(site_url + LESSON)
    section = reader.js(IDS, "article h2")[-3]
    reader.js(
        "id => document.querySelector(`.md-sidebar--secondary [href='#${id}']`).focus()", section
    )
    reader.press("Enter")
    assert top_of(reader, section) == BELOW_THE_HEADER
    reader.back()
    settle(reader)
    assert reader.url == site_url + LESSON
    assert reader.js("() => scrollY") == 0


def test_reload_and_back_keep_the_line_and_the_opened_solution(reader, site_url):
    solution = "article details.solution"
    state = f"""() => [...document.querySelectorAll("{solution}")].map(box => box.open)"""
    top = f"() => document.querySelector('{solution}').getBoundingClientRect().top"
    reader.open(site_url + LESSON + "#eq-auc")  # the address names a place that the reader leaves
    settle(reader)
    reader.click(f"{solution} > summary")
    reader.js("() => scrollBy(0, 437)")
    settle(reader)
    opened, before = reader.js(state), reader.js(top)
    assert opened[0]
    assert not any(opened[1:])

    def go_away_and_back():
        reader.open(site_url + "about/publishing.html")
        reader.back()

    for leave_and_return in reader.reload, go_away_and_back:
        leave_and_return()
        settle(reader)
        assert reader.js(state) == opened
        assert reader.js(top) == pytest.approx(before, abs=2)


def test_a_link_into_a_folded_box_opens_it(reader, site_url):
    reader.open(site_url + LESSON)
    folded = reader.js(IDS, "article details:not([open]) .equation[id]")[0]
    reader.open(site_url + "about/publishing.html")
    reader.open(f"{site_url}{LESSON}#{folded}")
    assert top_of(reader, folded) == BELOW_THE_HEADER
    assert reader.js("id => document.getElementById(id).closest('details').open", folded)


@pytest.mark.parametrize(
    "address",
    [
        f"{LESSON}#exercises",
        "reference/api/learners.html#mlnotes.PolynomialRegression",
        "reference/api/evaluation.html#mlnotes.bias_variance",
    ],
)
def test_nothing_shifts_while_the_page_above_a_target_is_laid_out(open_tab, site_url, address):
    tab = open_tab(viewport={"width": 412, "height": 823})
    tab.add_init_script("""window.shift = 0;
        new PerformanceObserver(list => list.getEntries().forEach(entry => shift += entry.value))
            .observe({ type: "layout-shift", buffered: true })""")
    tab.goto(site_url + address)
    tab.wait_for_function("staging.isFinished")
    assert tab.evaluate("shift") < 0.1
