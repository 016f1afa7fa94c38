// Runs before every page that the benchmark opens, and watches it from outside.
globalThis.watch = (() => {
  // When body[data-state] and body[data-picture] first had each value.
  const reached = new Map();
  const changes = new EventTarget();
  new MutationObserver(() => {
    const { state, picture } = document.body.dataset;
    for (const value of [state, picture]) if (!reached.has(value)) reached.set(value, performance.now());
    changes.dispatchEvent(new Event("change"));
  }).observe(document, { subtree: true, attributeFilter: ["data-state", "data-picture"] });

  async function reach(state) {
    while (!reached.has(state)) {
      if (reached.has("error")) throw new Error(document.querySelector("[role=alert]").textContent);
      await new Promise(resolve => changes.addEventListener("change", resolve, { once: true }));
    }
    return reached.get(state);
  }

  const ready = async (since = 0) =>
    ({ ready: await reach("ready") - since, answer: document.getElementById("answer")?.dataset.value ?? "" });

  // apply types n and presses Enter, and gives the time at which it did.
  function apply(n) {
    const field = document.getElementById("n"), since = performance.now();
    field.value = n;
    field.dispatchEvent(new Event("input", { bubbles: true }));
    field.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true, cancelable: true }));
    reached.clear();
    return since;
  }

  // enter times n, once the browser has finished with the page's start.
  async function enter(n) {
    await reach("webgl");
    await new Promise(resolve => setTimeout(resolve, 1000));
    return ready(apply(n));
  }

  const worker = (script, args) => new Promise((resolve, reject) => {
    const w = new Worker(script);
    w.onmessage = event => resolve(event.data);
    w.onerror = event => reject(new Error(event.message));
    w.postMessage(args);
  });

  // A frame is a call of the canvas's draw, or an image put on #still.
  let frames = 0;
  function countFrames() {
    const [target, name] = document.body.dataset.picture === "webgl" ? [document.querySelector("canvas"), "draw"] : [still.getContext("2d"), "putImageData"];
    const call = target[name];
    target[name] = (...args) => (frames++, call.apply(target, args));
  }

  if (location.search === "?phone") { // the page then keeps to a phone's memory
    const real = matchMedia;
    globalThis.matchMedia = query => real(query.includes("coarse") ? "all" : query);
  }
  if (location.search === "?software") {
    const real = fetch;
    globalThis.fetch = (url, options) => /canvas/.test(url) ? new Promise(() => {}) : real(url, options);
  }

  return { reach, ready, enter, worker, countFrames, frames: () => frames };
})();
