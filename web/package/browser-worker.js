// The worker in a browser.

import { downloader } from "./downloads.js";
import { serve } from "./worker.js";

const WASM = "application/wasm";
const post = (kind, value) => postMessage({ kind, value });

/** A browser keeps the machine code of the host's own response for next time, but refuses one of another type. */
function asWasm(response) {
  if (response.headers.get("Content-Type") === WASM) return response;
  return new Response(response.body, { headers: { "Content-Type": WASM } });
}

async function loadPython(files) {
  const large = [files.wasm, files.stdlib, files.library];
  const [wasm, stdlib, library] = await Promise.all([
    ...large.map(downloader(large, (share) => post("loading", share))),
    ...[files.loader, files.runtime].map(({ url }) => import(/* @vite-ignore */ /* webpackIgnore: true */ url.href)),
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

function listen(hear) {
  onmessage = ({ data }) => {
    // Pyodide tells an iPad from a Mac by this, to avoid a crash on iPadOS 18. Only a page has it.
    if (data.role) navigator.maxTouchPoints ??= data.maxTouchPoints;
    hear(data);
  };
}

const name = `chouine-${Math.random()}`;
navigator.locks?.request(name, () => new Promise(() => post("lock", name))).catch(() => {});
// Where a content security policy forbids blobs no bell is heard, and a search is stopped by ending its worker.
const isDeaf = isRevoked(URL.createObjectURL(new Blob()));
const sha512 = crypto.subtle && ((bytes) => crypto.subtle.digest("SHA-512", bytes)); // only over HTTPS
serve({ loadPython, post, listen, sha512, rings: (bell) => !isDeaf && isRevoked(bell) });
