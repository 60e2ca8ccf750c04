// What the site's scripts share: making an element, and loading another script.
(() => {
  const site = new URL("..", document.currentScript.src);
  const requests = new Map();

  // A new element. A child that is a string stays text. Only the build's HTML is ever given
  // as innerHTML, and never anything from the reader's saved work or from the address.
  function element(tag, properties, ...children) {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
  }

  // Load the script at this path within the site, unless it has been asked for already.
  // Data also arrives as scripts, because a page that is opened from disk cannot use fetch.
  function loadScript(path) {
    if (!requests.has(path)) {
      const request = new Promise((onload, reject) => {
        const onerror = () => {
          requests.delete(path); // so that the reader can try again
          reject(new Error("This could not be loaded. Check your connection, and try again."));
        };
        document.head.append(element("script", { src: new URL(path, site), onload, onerror }));
      });
      requests.set(path, request);
    }
    return requests.get(path);
  }

  globalThis.mlnotesDom = { site, element, loadScript };
})();
