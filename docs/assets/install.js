// Shows the `pip install` line for this site's own wheel. The address is worked out here, and not
// by the build, so that it is right on any host and in a copy of the site on disk.
globalThis.mlnotesInstall ??= (() => {
  const { site, element } = mlnotesDom;

  return (place) => {
    if (place.querySelector(".install-line")) return;
    const { wheel, packages = "" } = place.dataset;
    const command = `pip install "${new URL(wheel, site)}" ${packages}`.trim();
    const line = element("div", { className: "install-line" });
    const copy = element("button", {}, "Copy this command");
    // The site's theme copies the text of any element that has this attribute.
    copy.dataset.clipboardText = command;
    line.append(element("samp", {}, command), copy);
    if (place.matches(".install")) return place.replaceChildren(line);
    line.prepend(
      element("div", {}, "To run this code on your own computer, first install mlnotes:"),
    );
    line.setAttribute("role", "note");
    place.append(line);
  };
})();
