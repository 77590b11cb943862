// Where a field that the engine names, such as `deals[1].moves[4]`, lies in the text of some JSON.

const TOKEN = /\/\/.*|\/\*[\s\S]*?\*\/|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|[[\]{}:,]|[^\s[\]{}:,]+/g;

/**
 * Of the field, or else of the nearest thing that holds it, such as moves written in one string.
 * @param {string} text @param {string} field
 */
export function placeOf(text, field) {
  const wanted = field.match(/[^.[\]]+/g) ?? [];
  /**
   * For each list that is open its index, and for each object its key, or null before one.
   * @type {(number | string | null)[]}
   */
  const path = [];
  /** @type {{start: number, end: number, depth: number} | null} */
  let best = null;
  for (const { 0: token, index: start } of text.matchAll(TOKEN)) {
    const here = path.at(-1);
    if (token.startsWith("/") || token === ":") continue;
    if (token === "]" || token === "}") path.pop();
    else if (token === ",") path.splice(-1, 1, typeof here === "number" ? here + 1 : null);
    else if (here === null) path.splice(-1, 1, token.replace(/^["']|["']$/g, ""));
    else {
      const isOnTheWay =
        path.length > (best?.depth ?? 0) && path.every((step, depth) => String(step) === wanted[depth]);
      if (isOnTheWay) best = { start, end: start + token.length, depth: path.length };
      if (token === "[" || token === "{") path.push(token === "[" ? 0 : null);
    }
  }
  return best;
}
