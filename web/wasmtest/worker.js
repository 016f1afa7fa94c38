// Follows Go's wasm_exec.js. Runs test.wasm with the flags in a message, and replies with what it prints.
onmessage = async ({ data: flags }) => {
  let output = "";
  fs.writeSync = (_, bytes) => {
    output += new TextDecoder().decode(bytes);
    return bytes.length;
  };
  try {
    const go = new Go();
    go.argv = ["test", ...flags];
    const { instance } = await WebAssembly.instantiateStreaming(fetch("test.wasm"), go.importObject);
    await go.run(instance);
  } catch (error) {
    output += error;
  }
  postMessage(output);
};
