// Gives each block of code a copy button, and lets the keyboard scroll the block.
//
// Material measures a block when it prepares it, and measuring them all would undo staging.js.
// So mkdocs.yml tells Material to wait until a block is on the screen. That is too late for the
// Tab key, which must find the buttons in advance. Material still does the copying.
(() => {
  const { element } = mlnotesDom;

  // Material takes a block out of the Tab order on a touch screen, which may have a keyboard too.
  const tabOrder = new MutationObserver((changes) => {
    for (const { target } of changes) if (!target.hasAttribute("tabindex")) target.tabIndex = 0;
  });

  document.querySelectorAll("article pre > code").forEach((code, place) => {
    const button = element("button", { className: "md-code__button", title: "Copy to clipboard" });
    Object.assign(button.dataset, { mdType: "copy", clipboardTarget: `[data-block="${place}"]` });
    code.dataset.block = place;
    code.before(element("div", { className: "md-code__nav" }, button));
    code.tabIndex = 0;
    tabOrder.observe(code, { attributeFilter: ["tabindex"] });
  });
})();
