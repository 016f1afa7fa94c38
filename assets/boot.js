// Downloads and starts the two Go programs; everything else is theirs.
// The site builder puts Go's wasm_exec.js in front of this file, and defines
// `files`: the path and size of the page, the worker and the worker's script.
(() => {
  const [load, message, progress, retry, alert] =
    ["load", "load-message", "load-progress", "retry", "error"].map(id => document.getElementById(id));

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

  // compile compiles a program while it arrives. The bytes are passed on under
  // our own MIME type, since many servers do not know WebAssembly's.
  async function compile(file, options) {
    const response = await fetch(file.path, options);
    if (!response.ok) {
      const Failure = response.status === 404 ? Outdated : Error;
      throw new Failure(`the server answered ${response.status} for ${file.path}`);
    }
    const counted = response.body.pipeThrough(new TransformStream({
      transform(chunk, stream) {
        progress.value += chunk.length;
        stream.enqueue(chunk);
      },
    }));
    return WebAssembly.compileStreaming(new Response(counted, { headers: { "Content-Type": "application/wasm" } }));
  }

  // spawn resolves to a Worker once its Go program has sent its first message.
  function spawn(module) {
    const worker = new Worker(files.script.path);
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

  async function start(cache) {
    show("loading", "Loading…");
    progress.max = files.page.size + files.worker.size;
    progress.value = 0;
    const downloads = new AbortController();
    const options = { cache, signal: downloads.signal };
    let early, go, page;
    try {
      go = new Go();
      go.env.GOGC = "400"; // the page's heap is small, and each collection interrupts a frame
      const solver = compile(files.worker, options);
      early = spawn(solver);
      globalThis.farstepWorker = () => {
        const worker = early ?? spawn(solver);
        early = null;
        return worker;
      };
      const instance = compile(files.page, options).then(module => WebAssembly.instantiate(module, go.importObject));
      [page] = await Promise.all([instance, early]);
    } catch (error) {
      downloads.abort();
      early?.then(worker => worker.terminate(), () => {});
      show("error", `Farstep could not be loaded: ${error.message}.`);
      retry.onclick = error instanceof Outdated ? () => location.reload() : () => start("reload");
      return;
    }
    await go.run(page).catch(console.error);
    show("error", "Farstep stopped unexpectedly. Retry opens the same link again.");
    retry.onclick = () => location.reload();
  }

  if (location.protocol === "file:") {
    show("error", "Browsers do not run this page from a file. Serve its folder instead: " +
      "run “python3 -m http.server --bind 127.0.0.1” in it and open http://127.0.0.1:8000/, or “make run” in Farstep’s source.");
    retry.hidden = true;
  } else {
    start("default");
  }
})();
