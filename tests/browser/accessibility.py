"""Find a page's serious accessibility faults with axe."""

from axe_playwright_python.base import AXE_SCRIPT

# Highlighted code has thousands of tokens, and axe is slow to measure the contrast of each one.
# Tokens of one class, inside the same kinds of element, have the same colours. So axe measures the
# longest of them that is not scrolled out of its box, and it skips the others.
SKIP_REPEATED_TOKENS = r"""() => {
    const kindOf = e => e ? `${kindOf(e.parentElement)} ${e.tagName}.${e.className}` : "";
    const longest = new Map();
    const repeats = new Set();
    for (const code of document.querySelectorAll("pre > code")) {
        if (!code.checkVisibility({ visibilityProperty: true })) continue;
        const [context, edge] = [kindOf(code), code.getBoundingClientRect().right];
        for (const token of code.querySelectorAll(":scope > span:not(:has(*))")) {
            const kind = `${context} ${token.className}`;
            const length = token.textContent.replace(/\W/g, "").length;
            const isLongest = length > (longest.get(kind)?.length ?? -1);
            if (isLongest && token.getBoundingClientRect().right <= edge) {
                longest.set(kind, { token, length });
            }
            repeats.add(token);
        }
    }
    for (const { token } of longest.values()) repeats.delete(token);
    for (const token of repeats) token.dataset.repeat = "";
    axe.configure({ rules: [{ id: "color-contrast", selector: ":not([data-repeat])" }] });
}"""
# KaTeX hides its drawing of a formula from screen readers, and it is most of a page.
SERIOUS_FINDINGS = """async () => {
    const results = await axe.run({ exclude: [".katex-html"] }, { resultTypes: ["violations"] });
    return results.violations
        .filter(({ impact }) => impact === "serious" || impact === "critical")
        .map(({ id, nodes }) => [id, nodes.slice(0, 3).map(({ html }) => html.slice(0, 150))]);
}"""


def show_everything(tab):
    """Unfold each box, and lay out the parts that are still off the screen."""
    tab.add_style_tag(content="article * { content-visibility: visible !important }")
    tab.evaluate("document.querySelectorAll('article details').forEach(box => box.open = true)")


def serious_findings(tab):
    """Each rule that the page breaks, with the first few elements that break it."""
    # axe cannot measure contrast over a gradient, such as the shadows at the edges of code.
    tab.add_style_tag(content="article :not(input) { background-image: none !important }")
    tab.evaluate(AXE_SCRIPT)
    tab.evaluate(SKIP_REPEATED_TOKENS)
    return tab.evaluate(SERIOUS_FINDINGS)
