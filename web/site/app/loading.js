// Fetches a module of Castrale's code, and decompresses and compiles it as it arrives.

import initUnpacker, { Unpacker } from "./unpack.js";

/** @param {string} file Not named `.br`, which some hosts would announce as an encoding, and others not. */
export async function loadModule(file) {
  const [{ ok, status, body }] = await Promise.all([
    fetch(new URL(file, import.meta.url)),
    initUnpacker({ module_or_path: new URL("unpack_bg.wasm", import.meta.url) }),
  ]);
  if (!ok || !body) throw new Error(`HTTP ${status}`);
  const unpacker = Unpacker.start();
  const unpacking = new TransformStream({
    transform: (bytes, out) => out.enqueue(unpacker.push(bytes)),
    flush: (out) => out.enqueue(unpacker.end()),
  });
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(body.pipeThrough(unpacking), { headers }));
}
