// The exam page shows the paper that its address names, or else the form that makes a paper.
addEventListener("DOMContentLoaded", async () => {
  const practice = mlnotesPractice;
  const { element } = mlnotesDom;
  const box = document.querySelector(".exam");
  const address = new URLSearchParams(location.search).get("paper");
  try {
    const lessons = await practice.catalogue();
    if (address === null) {
      box.replaceChildren(...practice.examSetup(lessons));
      return;
    }
    const found = await practice.readPaper(lessons, address);
    if (!found.some(Boolean)) {
      throw new Error("The notes no longer have any of the questions that this address names.");
    }
    practice.showPaper(box, address, found);

    // Follow what the reader does to this paper in another tab, so that nothing is overwritten.
    const lastChange = () => mlnotesWork.get(mlnotesWork.lesson, `exam-${address}`)?.time;
    let shown = lastChange();
    mlnotesWork.watch(() => {
      if (shown !== lastChange()) practice.showPaper(box, address, found);
      shown = lastChange();
    });
  } catch (error) {
    box.replaceChildren(
      element("p", { className: "exam-warning", role: "alert" }, error.message),
      element("p", {}, element("a", { href: location.pathname }, "Make a new paper")),
    );
  }
});
