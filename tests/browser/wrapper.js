// Served to the tests in place of engine/transport.js, whichever transport that is. Its orders are in sessionStorage.

import { ApiError } from "./errors.js";
import { send as reallySend } from "./transport.js?real";

export * from "./transport.js?real";

const order = (name) => JSON.parse(sessionStorage.getItem(`test.${name}`));
window.requestsSent = [];

export async function send(op, request, options) {
  const amended = { ...request, ...order(`amend.${op}`) };
  window.requestsSent.push([op, structuredClone(amended)]);
  const { how, ops, every, after = 0 } = order("engine") ?? {};
  const aimedAt = window.requestsSent.filter(([sent]) => !ops?.length || ops.includes(sent)).length;
  const struck = (!ops?.length || ops.includes(op)) && aimedAt > after && window.requestsSent.length % every === 0;
  if (struck && how === "fails") throw new ApiError({ code: "unreachable", message: "The engine does not answer." });
  if (struck && how === "hangs") {
    const { signal, onProgress } = options;
    await new Promise((resolve, reject) => {
      window.hung = { release: resolve, onProgress };
      signal.addEventListener("abort", () => reject(signal.reason));
    });
  }
  return reallySend(op, amended, options);
}
