// The practice problems of a lesson. Nothing more is loaded until the reader opens one.
addEventListener("DOMContentLoaded", () => {
  const practice = mlnotesPractice;
  const { element } = mlnotesDom;
  const { button } = practice;
  const work = mlnotesWork;
  const folds = [...document.querySelectorAll(".practice > .problem")];

  const saved = (fold) => work.get(work.lesson, fold.id) ?? {};

  function save(fold, fields) {
    work.put(work.lesson, fold.id, fields);
    showResults();
  }

  function showResults() {
    for (const fold of folds) {
      const result = saved(fold).result ?? "";
      const textContent = { right: "Solved", wrong: "Not solved yet" }[result];
      fold.querySelector(".problem-result")?.remove();
      if (!result) continue;
      const className = `problem-result ${result}`;
      fold.firstElementChild.append(element("span", { className, textContent }));
    }
  }

  async function open(fold) {
    if (!fold.open || fold.querySelector(".problem-body")) return;
    const body = fold.appendChild(element("div", { className: "problem-body" }, "Loading…"));
    let variants;
    try {
      variants = await practice.variants(fold.dataset.kind);
    } catch (error) {
      const again = button("Try again", () => {
        body.remove();
        open(fold);
      });
      const message = element("p", { role: "alert" }, error.message);
      body.replaceChildren(message, element("div", { className: "practice-buttons" }, again));
      return;
    }
    const record = saved(fold);
    const place = variants.findIndex(({ code }) => code === record.variant);
    if (place >= 0) show(fold, body, variants, place, record);
    else show(fold, body, variants, Math.floor(Math.random() * variants.length), {});
  }

  function show(fold, body, variants, place, record) {
    const problem = new practice.Problem(variants[place]);
    const state = { checked: record.checked === true, revealed: record.revealed === true };
    const keep = (fields) =>
      save(fold, { variant: problem.variant.code, entries: problem.entries, ...state, ...fields });

    const status = element("p", { className: "problem-status", role: "status" });
    const solution = problem.solution();
    const reread = element("a", { href: `#${fold.dataset.reread}` }, "Reread the section");
    solution.append(element("p", {}, reread, " that explains this."));
    solution.hidden = true;

    function check() {
      const verdicts = problem.verdicts();
      problem.showVerdicts(verdicts);
      state.checked = true;
      const states = verdicts.map((verdict) => verdict.state);
      const isRight = states.every((one) => one === "right");
      status.replaceChildren(spoken(verdicts), isRight ? congratulation(state.revealed) : "");
      // An answer that is missing or unreadable is not wrong, and a copied one is not solved.
      if (states.includes("wrong")) keep({ result: "wrong" });
      else keep(isRight && !state.revealed ? { result: "right" } : {});
    }

    const reveal = button("Show the solution", () => {
      solution.hidden = !solution.hidden;
      reveal.textContent = solution.hidden ? "Show the solution" : "Hide the solution";
      state.revealed = true;
      keep();
    });

    const next = button("New numbers", () => {
      const following = (place + 1) % variants.length;
      const variant = variants[following].code;
      save(fold, { variant, entries: [], checked: false, revealed: false });
      show(fold, body, variants, following, {});
      body.querySelector("form").focus({ preventScroll: true });
      fold.firstElementChild.scrollIntoView({ block: "nearest" });
    });

    const submit = element("button", { className: "primary" }, "Check");
    const buttons = element("div", { className: "practice-buttons" }, submit, reveal, next);
    problem.form.append(buttons, status);
    problem.form.tabIndex = -1;
    problem.form.addEventListener("submit", check);
    problem.form.addEventListener("input", () => {
      state.checked = false;
      status.replaceChildren();
      keep();
    });
    problem.entries = record.entries;
    if (state.checked) problem.showVerdicts();
    body.replaceChildren(problem.form, solution);
  }

  function congratulation(hasSeenTheSolution) {
    return hasSeenTheSolution
      ? "Now try new numbers. A problem counts as solved when you answer it without the solution."
      : "You have solved this problem.";
  }

  // The verdicts stand beside their answers, where a screen reader would not announce them.
  function spoken(verdicts) {
    const texts = verdicts.map(({ field }, place) =>
      `Part ${place + 1}: ${field.querySelector(".answer-verdict").innerText} `
    );
    return element("span", { className: "only-spoken" }, ...texts);
  }

  function openLinked() {
    const fold = folds.find(({ id }) => location.hash === `#${id}`);
    if (fold) fold.open = true;
  }

  for (const fold of folds) fold.addEventListener("toggle", () => open(fold));
  addEventListener("hashchange", openLinked);
  work.watch(showResults);
  showResults();
  openLinked();
  folds.forEach(open);
});
