// The form on which a reader chooses what a new exam paper covers, and their earlier papers.
(() => {
  const practice = mlnotesPractice;
  const { element } = mlnotesDom;
  const { counted } = practice;
  const LENGTHS = [6, 12, 20];
  const PAPERS_LISTED = 10;

  function option(properties, text, note = "") {
    const input = element("input", properties);
    return element("label", {}, input, element("span", {}, text), element("small", {}, note));
  }

  function group(title, className, options) {
    const list = element("div", { className: `answer-options ${className}` }, ...options);
    return element("fieldset", { className: "answer" }, element("legend", {}, title), list);
  }

  function setupForm(lessons) {
    const sections = [...new Set(lessons.map(({ section }) => section))];
    const topics = sections.map((value) => {
      const note = counted(lessons.filter(({ section }) => section === value).length, "lesson");
      return option({ type: "checkbox", name: "section", value, checked: true }, value, note);
    });
    const everything = option({ type: "checkbox", checked: true }, "Everything");
    const lengths = LENGTHS.map((value) =>
      option({ type: "radio", name: "count", value, checked: value === 12 }, `${value} questions`)
    );
    const submit = element("button", { className: "primary" }, "Make a paper");
    const status = element("p", { className: "problem-status", role: "status" });
    const form = element(
      "form",
      { className: "exam-setup", autocomplete: "off" },
      group("What should the paper cover?", "", [everything, ...topics]),
      group("How long should it be?", "short", lengths),
      element("div", { className: "practice-buttons" }, submit),
      status,
    );

    form.onchange = ({ target }) => {
      const boxes = topics.map(({ control }) => control);
      if (target === everything.control) boxes.forEach((box) => box.checked = target.checked);
      everything.control.checked = boxes.every((box) => box.checked);
    };
    form.onsubmit = async (event) => {
      event.preventDefault();
      const choices = new FormData(form);
      const covered = lessons.filter(({ section }) => choices.getAll("section").includes(section));
      if (!covered.length) {
        status.textContent = "Choose at least one part of the notes.";
        return;
      }
      status.textContent = "Making your paper…";
      try {
        const address = await practice.composePaper(covered, Number(choices.get("count")));
        status.textContent = "";
        location.assign(`?paper=${address}`);
      } catch (error) {
        status.textContent = error.message;
      }
    };
    return form;
  }

  function earlierPapers() {
    const papers = mlnotesWork.all()
      .filter(({ lesson, id }) => lesson === mlnotesWork.lesson && id.startsWith("exam-"))
      .sort((a, b) => b.time - a.time)
      .slice(0, PAPERS_LISTED);
    const items = papers.map(({ id, time, score }) => {
      const href = `?paper=${encodeURIComponent(id.slice("exam-".length))}`;
      const date = new Date(time).toLocaleString("en-GB", { dateStyle: "long", timeStyle: "short" });
      const outcome = typeof score === "string" ? score : "not handed in yet";
      return element("li", {}, element("a", { href }, date), `: ${outcome}`);
    });
    if (!items.length) return [];
    return [element("h2", {}, "Your recent papers"), element("ul", {}, ...items)];
  }

  practice.examSetup = (lessons) => [
    setupForm(lessons.filter(({ problems }) => problems.length)),
    ...earlierPapers(),
  ];
})();
