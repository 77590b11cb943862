// How a browser gets the engine's files.

/**
 * Gives a function that fetches one of these files, and resolves to its response once all of it has arrived.
 * `onShare` is told how much of them all has.
 */
export function downloader(files, onShare) {
  const loaded = new Map();
  const sum = (numbers) => numbers.reduce((one, other) => one + other, 0);
  return async ({ url, bytes }) => {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`${url} gave status ${response.status}`);
    const reader = response.clone().body.getReader();
    loaded.set(url, 0);
    for (let piece; (piece = (await reader.read()).value); ) {
      loaded.set(url, loaded.get(url) + piece.length);
      onShare(Math.min(1, sum([...loaded.values()]) / sum(files.map((file) => file.bytes))));
    }
    if (loaded.get(url) !== bytes) throw new Error(`${url} is not the engine's file`);
    return response;
  };
}
