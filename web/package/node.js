// The entry point in Node.

import { openEngine } from "./engine.js";
import { platform } from "./node-platform.js";

export { ChouineError } from "./error.js";

export function createEngine(options) {
  return openEngine(platform, options);
}
