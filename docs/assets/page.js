// Mends to Material's page for readers who use the keyboard.

// Material follows these two links when N, P, a comma or a full stop is pressed, so one stray
// letter would take a reader away from an exercise. The footer still links to both pages.
for (const link of document.querySelectorAll("link[rel=prev], link[rel=next]")) link.remove();

// Escape closes the menu of a narrow screen.
addEventListener("keydown", ({ key }) => {
  const menu = document.getElementById("__drawer");
  if (key !== "Escape" || !menu.checked) return;
  menu.click();
  document.querySelector(".md-header [for=__drawer]").focus();
});

// The keyboard must reach a table, which may scroll sideways.
addEventListener("load", () => {
  for (const box of document.querySelectorAll(".md-typeset__scrollwrap")) box.tabIndex = 0;
});
