// A notebook installs mlnotes from the site and links back to it. The build may not know the
// site's address, so the address is put in when the reader downloads the notebook.
if (location.protocol !== "file:") {
  const { site, element } = mlnotesDom;
  document.querySelector("a.notebook")?.addEventListener("click", async (event) => {
    event.preventDefault();
    const link = event.currentTarget;
    const response = await fetch(link.href).catch(() => null);
    // If the request failed, let the browser follow the link and say why.
    if (!response?.ok) return location.assign(link.href);
    const text = await response.text();
    const [, built] = JSON.parse(text).cells[0].source.match(/^SITE = "(.*)"$/m);
    const file = new Blob([text.split(built).join(site.href)], { type: "application/x-ipynb+json" });
    element("a", { href: URL.createObjectURL(file), download: link.download }).click();
  });
}
