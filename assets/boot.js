// Downloads and starts the two Go programs, and passes text between the solver's and the document until the page's runs.
// The site builder puts Go's wasm_exec.js in front of this file, and defines
// `files`: the path and size of the page, the worker and the worker's script.
(() => {
  const byID = id => id === "body" ? document.body : document.getElementById(id);
  let load, message, progress, retry, alert;
  const findParts = () => [load, message, progress, retry, alert] = ["load", "load-message", "load-progress", "retry", "error"].map(byID);
  // Browsers refuse to fetch an address that has a user name or a password in it.
  const locate = file => new URL(file.path, location.origin + location.pathname);

  // An Outdated error needs the page loaded afresh; any other is retried in place.
  class Outdated extends Error {}

  function show(state, text) {
    const failed = state === "error";
    document.body.dataset.state = state;
    message.textContent = text;
    alert.textContent = failed ? text : "";
    load.hidden = false;
    progress.hidden = failed;
    retry.hidden = !failed;
  }

  // compile unpacks and compiles a program while it arrives, and calls arrived after its last byte.
  async function compile(file, options, arrived = () => {}) {
    const response = await fetch(locate(file), options);
    if (!response.ok) {
      const Failure = [403, 404, 410].includes(response.status) ? Outdated : Error;
      throw new Failure(`the server answered ${response.status} for ${file.path}`);
    }
    const counter = new TransformStream({
      transform(chunk, stream) {
        progress.value += chunk.length;
        stream.enqueue(chunk);
      },
      flush: arrived,
    });
    const program = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
    return WebAssembly.compileStreaming(new Response(program, { headers: { "Content-Type": "application/wasm" } }));
  }

  // spawn resolves to a Worker once its Go program has sent its first message.
  function spawn(module) {
    const worker = new Worker(locate(files.script));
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

  // relay gives a worker the link and what is typed, and the document the worker's words, until the signal.
  globalThis.farstepSlots = [];
  function relay(worker, signal) {
    const fill = (id, part, value) => {
      const element = byID(id);
      if (part === "text") element.textContent = value;
      else if (part === "default") element.defaultValue = value;
      else if (part === "shown") element.hidden = !value;
      else if (part.startsWith("--")) element.style.setProperty(part, value);
      else if (value) element.setAttribute(part, value);
      else element.removeAttribute(part);
    };
    worker.addEventListener("message", ({ data: { slots = [] } }) => {
      for (const [id, part] of farstepSlots) fill(id, part, "");
      for (const slot of farstepSlots = slots) fill(...slot);
      if (!retry.hidden) alert.textContent = message.textContent; // the answer may come though the page cannot
    }, { signal });
    const n = byID("n");
    const ask = edited => worker.postMessage({
      search: location.search, hash: location.hash, cells: history.state?.cells ?? "", entered: n.dataset.entered ?? "", edited,
    });
    addEventListener("input", () => ask(true), { signal });
    addEventListener("hashchange", () => ask(false), { signal });
    addEventListener("submit", event => {
      if (event.target !== n.form) return;
      n.dataset.entered = n.value;
      ask(false);
    }, { signal });
    ask(false);
  }

  // run runs the page's program, with workers of its own, until it ends.
  async function run(page, solver, first, env) {
    const workers = [];
    globalThis.farstepWorker = () => {
      workers.push(workers.length === 0 && first || spawn(solver));
      return workers.at(-1);
    };
    const go = new Go();
    go.env = { GOGC: "400", ...env }; // the page's heap is small, and each collection interrupts a frame
    await WebAssembly.instantiate(page, go.importObject).then(instance => {
      relaying.abort();
      return go.run(instance);
    }).catch(console.error);
    go._resume = () => go._scheduledTimeouts.clear(); // its listeners stay behind, and a timer repeats until it is cleared
    for (const worker of workers) worker.then(w => w.terminate(), () => {});
  }

  let relaying;
  async function start(cache) {
    show("loading", "Loading…");
    progress.max = files.page.size + files.worker.size;
    progress.value = 0;
    relaying?.abort();
    relaying = new AbortController();
    const downloads = new AbortController();
    const options = { cache, signal: downloads.signal };
    let solver, first, page;
    try {
      // The solver's program has the line to itself, so that the answer comes first.
      const arrived = new Promise(resolve => solver = compile(files.worker, options, resolve));
      first = spawn(solver);
      first.then(worker => relay(worker, relaying.signal), () => downloads.abort());
      [page] = await Promise.all([arrived.then(() => compile(files.page, options)), first]);
    } catch (error) {
      show("error", `Farstep could not be loaded: ${error.message}.`);
      retry.onclick = error instanceof Outdated ? () => location.reload() : () => {
        first?.then(worker => worker.terminate(), () => {});
        start("reload");
      };
      return;
    }
    await run(page, solver, first, {});
    // The address has the state, so a failure of the picture does not cost the answers.
    document.body = untouched;
    farstepSlots = [];
    findParts();
    await run(page, solver, null, { PICTURE: "failed" });
    show("error", "Farstep stopped unexpectedly. Retry opens the same link again.");
    retry.onclick = () => location.reload();
  }

  addEventListener("submit", event => event.preventDefault());
  document.body.toggleAttribute("data-embed", /[#?&]embed=1(&|#|$)/.test(location.search + location.hash));
  const untouched = document.body.cloneNode(true);
  findParts();
  if (location.protocol === "file:") {
    show("error", "Browsers do not run this page from a file. Serve its folder instead: " +
      "run “python3 -m http.server --bind 127.0.0.1” in it and open http://127.0.0.1:8000/, or “make run” in Farstep’s source.");
    retry.hidden = true;
  } else if (window === top) {
    start("default");
  } else {
    new IntersectionObserver((entries, observer) => {
      if (!entries.some(entry => entry.isIntersecting)) return;
      observer.disconnect();
      start("default");
    }).observe(load);
  }
})();
