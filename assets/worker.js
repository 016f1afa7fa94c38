// Runs the Go program whose compiled module is the first message.
// The site builder puts Go's wasm_exec.js in front of this file.
addEventListener("message", async ({ data: module }) => {
  let cause = new Error("the solver stopped");
  try {
    const go = new Go();
    await go.run(await WebAssembly.instantiate(module, go.importObject));
  } catch (error) {
    cause = error;
  }
  // Only an exception outside a promise reaches the page as an error event.
  setTimeout(() => { throw cause; });
}, { once: true });
