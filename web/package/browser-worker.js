// The worker in a browser.

import { FILES } from "./files.js";
import { serve } from "./python.js";

const WASM = "application/wasm";
const post = (kind, value) => postMessage({ kind, value });
const loaded = new Map();

/** The response, once all of it has arrived. */
async function download({ url, bytes }) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} gave status ${response.status}`);
  const reader = response.clone().body.getReader();
  for (let piece; (piece = (await reader.read()).value); ) {
    loaded.set(url, (loaded.get(url) ?? 0) + piece.length);
    post("loading", sum([...loaded.values()]) / sum(Object.values(FILES).map((file) => file.bytes ?? 0)));
  }
  if (loaded.get(url) !== bytes) throw new Error(`${url} is not the engine's file`);
  return response;
}

/** A browser keeps the machine code of the host's own response for next time, but refuses one of another type. */
function asWasm(response) {
  if (response.headers.get("Content-Type") === WASM) return response;
  return new Response(response.body, { headers: { "Content-Type": WASM } });
}

function sum(numbers) {
  return numbers.reduce((one, other) => one + other, 0);
}

async function load() {
  const [wasm, stdlib, library] = await Promise.all([
    ...[FILES.wasm, FILES.stdlib, FILES.library].map(download),
    ...[FILES.loader, FILES.runtime].map(({ url }) => import(/* @vite-ignore */ /* webpackIgnore: true */ url.href)),
  ]);
  // Pyodide would wait for ever if this failed, as it does in a browser that is too old or short of memory.
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = (...given) => instantiateStreaming(...given).catch(reportError);
  return { indexURL: "/", wasm: asWasm(wasm), stdlib, library };
}

function isRevoked(url) {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", url, false);
    request.send();
    return false;
  } catch {
    return true;
  }
}

const name = `chouine-${Math.random()}`;
navigator.locks?.request(name, () => new Promise(() => post("lock", name))).catch(() => {});
// Where a content security policy forbids blobs no bell is heard, and a search is stopped by ending its worker.
const isDeaf = isRevoked(URL.createObjectURL(new Blob()));
serve({ load, post, listen: (hear) => (onmessage = ({ data }) => hear(data)), rings: (bell) => !isDeaf && isRevoked(bell) });
