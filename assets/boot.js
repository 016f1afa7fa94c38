// Downloads and starts the Go programs. The site builder puts Go's wasm_exec.js in front of this file,
// and defines `files`: the path and sizes of the app, the canvas, the exporter and the workers' script.

const byID = id => document.getElementById(id);

// Browsers refuse to fetch an address that has a user name or a password in it.
const locate = file => new URL(file.path, location.origin + location.pathname);

// An Outdated error needs the page loaded afresh; any other is retried in place.
class Outdated extends Error {}

function show(state, text) {
  const failed = state === "error";
  document.body.dataset.state = state;
  byID("load-message").textContent = text;
  byID("error").textContent = failed ? text : "";
  byID("load").hidden = false;
  byID("load-progress").hidden = failed;
  byID("retry").hidden = !failed;
}

// compile unpacks and compiles a program while it arrives. The browser's own errors would mean nothing to a user.
async function compile(file, options) {
  const response = await fetch(locate(file), options).catch(() => { throw new Error("the connection failed"); });
  if (!response.ok) {
    const Failure = [403, 404, 410].includes(response.status) ? Outdated : Error;
    throw new Failure(`the server answered ${response.status} for ${file.path}`);
  }
  return unpack(file, response).catch(error => {
    console.warn(error);
    throw new Error("the download broke off, or arrived damaged");
  });
}

async function unpack(file, response) {
  // Some hosts, such as itch.io, recognise gzip by its bytes and have the browser unpack it.
  const [head, body] = response.body.tee();
  const reader = head.getReader();
  const gzipped = (await reader.read()).value?.[0] === 0x1f;
  reader.cancel().catch(() => {}); // a failure shows in the body too
  let program = body.pipeThrough(new TransformStream({
    transform(chunk, stream) {
      byID("load-progress").value += gzipped ? chunk.length : chunk.length * file.size / file.unpacked;
      stream.enqueue(chunk);
    },
  }));
  if (gzipped) program = program.pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compileStreaming(new Response(program, { headers: { "Content-Type": "application/wasm" } }));
}

// spawn resolves to a Worker once its Go program has sent its first message.
function spawn(module) {
  const worker = new Worker(locate(files.script), { name: matchMedia("(pointer: coarse)").matches ? "phone" : "computer" });
  return new Promise((resolve, reject) => {
    const starting = new AbortController();
    const { signal } = starting;
    const fail = error => {
      worker.terminate();
      reject(error);
    };
    worker.addEventListener("error", event => fail(new Error(event.message || `${files.script.path} did not load`)), { signal });
    worker.addEventListener("message", () => {
      starting.abort();
      resolve(worker);
    }, { signal });
    module.then(compiled => worker.postMessage(compiled)).catch(fail);
  });
}

// later compiles a program when it is first needed, and again if that has failed.
const modules = new Map();
function later(file) {
  if (!modules.has(file)) modules.set(file, compile(file).catch(error => { modules.delete(file); throw error; }));
  return modules.get(file);
}

// instantiate resolves to a function that runs a program in the main thread, and whose promise is kept when that ends.
async function instantiate(module) {
  const go = new Go();
  go.env = { GOGC: "400" }; // the heap is small, and each collection interrupts a frame
  const instance = await WebAssembly.instantiate(await module, go.importObject);
  return () => go.run(instance).catch(console.error).then(() => {
    go._resume = () => go._scheduledTimeouts.clear(); // its listeners stay behind, and a timer repeats until it is cleared
  });
}

globalThis.farstepExporter = () => spawn(later(files.exporter));
globalThis.farstepCanvas = () => instantiate(later(files.canvas));

async function start(cache) {
  show("loading", "Loading…");
  Object.assign(byID("load-progress"), { max: files.app.size, value: 0 });
  const app = compile(files.app, { cache });
  const workers = [spawn(app)]; // the first starts beside the page
  globalThis.farstepWorker = () => Promise.resolve(workers.pop() ?? spawn(app));
  let run;
  try {
    [run] = await Promise.all([instantiate(app), workers[0]]);
  } catch (error) {
    show("error", `Farstep could not be loaded: ${error.message}. Check your connection, and press Retry.`);
    byID("retry").onclick = error instanceof Outdated ? () => location.reload() : () => start("reload");
    return;
  }
  await run();
  show("error", "Farstep stopped unexpectedly. Retry opens the same link again.");
  byID("retry").onclick = () => location.reload();
}

// showLink names the link's puzzle and its n until the app runs. The app then applies an n that was entered meanwhile.
function showLink() {
  const link = new URLSearchParams((location.hash || location.search).slice(1).replaceAll("+", "%2B"));
  const body = document.body, n = byID("n"), classic = /^(RL)?$/i.test(link.get("rule") ?? "");
  if (!body.hasAttribute("data-early")) return;
  body.dataset.view = ["elves", "rules"].find(view => view === link.get("view")?.toLowerCase()) ?? "ant";
  body.toggleAttribute("data-embed", link.get("embed") === "1");
  body.toggleAttribute("data-no-card", link.get("card") === "0");
  byID("classic-rule").hidden = !classic;
  byID("other-rule").hidden = classic;
  n.defaultValue = link.get("n") ?? "";
  n.onfocus = () => body.hasAttribute("data-early") && n.select();
  n.form.onsubmit = () => { n.dataset.entered = n.value; };
}

// obstacle says why Farstep cannot run here at all, if that is so.
function obstacle() {
  if (location.protocol === "file:") {
    return "Browsers do not run this page from a file. Serve its folder instead: " +
      "run “python3 -m http.server --bind 127.0.0.1” in it and open http://127.0.0.1:8000/, or “make run” in Farstep’s source.";
  }
  if (window.origin === "null") return "Farstep cannot run in this frame: add allow-same-origin to its sandbox.";
  // The stylesheets use :has() and nesting.
  if (!window.DecompressionStream || !CSS.supports("selector(:has(a))") || !CSS.supports("selector(&)")) {
    return "This browser is too old for Farstep, which needs Safari 16.5, Firefox 121 or Chrome 112, or later.";
  }
  if (!window.WebAssembly) return "Farstep needs WebAssembly, which is switched off in this browser.";
}

globalThis.farstepBooted = true; // for fallback.js
showLink();
addEventListener("hashchange", showLink);
addEventListener("submit", event => event.preventDefault());
const refusal = obstacle();
if (refusal) {
  show("error", refusal);
  byID("load").hidden = true; // Retry would not help, and the alert has the message
} else if (window === top) {
  start("default");
} else {
  new IntersectionObserver((entries, observer) => {
    if (!entries.some(entry => entry.isIntersecting)) return;
    observer.disconnect();
    start("default");
  }).observe(byID("load"));
}
