// Runs the frames program with the arguments in a message, and replies with what it prints.
importScripts("wasm_exec.js");

onmessage = async ({ data: args }) => {
  let output = "";
  try {
    fs.writeSync = (_, bytes) => {
      output += new TextDecoder().decode(bytes);
      return bytes.length;
    };
    const go = new Go();
    go.argv = ["frames", ...args];
    const { instance } = await WebAssembly.instantiateStreaming(fetch("frames.wasm"), go.importObject);
    await go.run(instance);
    postMessage(JSON.parse(output));
  } catch (error) {
    reportError(new Error(output || error.message));
  }
};
