// The one store of a reader's work: edited code, verdicts, and answers to quizzes and problems.
//
// A record is a plain object. It may hold any JSON beside these fields:
//   lesson  the page's address within the site, without ".html", such as "chapters/roc"
//   id      the name of a task on that page, such as "quiz-ties" or "exercise-write-auc"
//   time    when the record last changed, in milliseconds since 1970
//   result  "right" or "wrong"; it is absent until an answer has been marked
//
// Each record has a localStorage key of its own, so two tabs never write over each other's
// records. The key holds the site's path, which keeps two sites on one host apart, and the
// version of this format, so that a tab with an older script cannot damage newer records.
(() => {
  const FORMAT = "mlnotes-work";
  const VERSION = 1;
  const site = mlnotesDom.site.pathname;
  const prefix = `${FORMAT} ${VERSION} ${site} `;
  const path = decodeURIComponent(location.pathname).slice(decodeURIComponent(site).length);
  const thisLesson = path.replace(/(^|\/)$/, "$1index").replace(/\.html$/, "");

  const unsaved = new Map(); // the records that the browser refused to store, by key
  const listeners = [];
  const keyOf = (lesson, id) => `${prefix}${lesson}#${id}`;
  const notify = () => listeners.forEach((listener) => listener());

  function isRecord(value) {
    const isName = (name) => typeof name === "string" && /^[^#]{1,300}$/.test(name);
    return isName(value?.lesson) && isName(value.id) &&
      Number.isSafeInteger(value.time) && value.time >= 0 &&
      [undefined, "right", "wrong"].includes(value.result);
  }

  // Storage that is blocked, and an entry that is damaged, both read as no record.
  function read(key) {
    try {
      const record = JSON.parse(unsaved.get(key) ?? localStorage.getItem(key));
      return isRecord(record) ? record : undefined;
    } catch {
      return undefined;
    }
  }

  function storedKeys() {
    try {
      return Object.keys(localStorage).filter((key) => key.startsWith(prefix));
    } catch {
      return [];
    }
  }

  // Records that were refused earlier are tried again, since there may be room by now.
  function write(records) {
    for (const record of records) {
      unsaved.set(keyOf(record.lesson, record.id), JSON.stringify(record));
    }
    let refusal;
    for (const [key, text] of unsaved) {
      try {
        localStorage.setItem(key, text);
        unsaved.delete(key);
      } catch (error) {
        refusal = error;
      }
    }
    warn(refusal);
    return !refusal;
  }

  let warning;
  function warn(refusal) {
    if (!refusal) {
      warning?.remove();
      warning = null;
    } else if (!warning) {
      const cause = refusal.name === "QuotaExceededError"
        ? "this browser's storage is full"
        : "this browser does not allow the site to store anything";
      warning = document.body.appendChild(document.createElement("p"));
      warning.className = "work-warning";
      warning.setAttribute("role", "alert");
      warning.textContent = `Your latest work is not saved, because ${cause}. ` +
        "Copy anything that you want to keep before you leave this page.";
    }
  }

  function parse(text) {
    let file;
    try {
      file = JSON.parse(text);
    } catch {
      throw new Error("This file is damaged, or it was not saved from this site.");
    }
    if (file?.format !== FORMAT) throw new Error("This file was not saved from this site.");
    if (file.version > VERSION) {
      throw new Error("This file was saved by a newer version of this site.");
    }
    if (file.version !== VERSION || !Array.isArray(file.records) || !file.records.every(isRecord)) {
      throw new Error("This file is damaged, so none of it was loaded.");
    }
    return file.records;
  }

  const work = globalThis.mlnotesWork = {
    // The address of the page that is open.
    lesson: thisLesson,

    get: (lesson, id) => read(keyOf(lesson, id)),

    all: () => [...new Set([...storedKeys(), ...unsaved.keys()])].map(read).filter(Boolean),

    // Change some fields of a record, or create it. A field set to undefined is removed.
    // The answer is false if the browser refused it; the reader has then been told.
    put(lesson, id, fields) {
      const record = { ...work.get(lesson, id), ...fields, lesson, id, time: Date.now() };
      if (!isRecord(record)) throw new TypeError(`Not a record: ${JSON.stringify(record)}`);
      return write([record]);
    },

    // Call the listener whenever records may have changed other than by this page's own put.
    watch: (listener) => void listeners.push(listener),

    export: () =>
      JSON.stringify({ format: FORMAT, version: VERSION, records: work.all() }, null, 1),

    // Merge an exported text into the store; of two records of one task, the newer is kept.
    // A text that is damaged or foreign changes nothing, and throws an Error for the reader.
    import(text) {
      const records = parse(text);
      const newer = records
        .filter(({ lesson, id, time }) => time > (work.get(lesson, id)?.time ?? -1))
        .sort((a, b) => a.time - b.time);
      const saved = write(newer);
      notify();
      return { total: records.length, added: newer.length, saved };
    },
  };

  addEventListener("storage", ({ key }) => key?.startsWith(prefix) && notify());
  // A page that Back restores from memory has missed the events of the time in between.
  addEventListener("pageshow", ({ persisted }) => persisted && notify());
  addEventListener("beforeunload", (event) => unsaved.size && event.preventDefault());
})();
