/** @import { Line } from "./types.js" */

// Addresses are relative, so each request carries the token that is in the page's own.

/** The server did not answer. main.js listens, and says so. */
export class Unreachable extends Error {}

/** @param {boolean} reached */
function tellReach(reached) {
  dispatchEvent(new CustomEvent("reach", { detail: reached }));
}

/**
 * Calls the server, which answers with lines of JSON for as long as it works.
 * @param {string} name
 * @param {object} request
 * @param {(line: Line) => void} onLine
 * @param {AbortSignal} [signal] ends the work, and every program that it started
 */
export async function stream(name, request, onLine, signal) {
  let ended = false;
  for await (const line of lines(name, request, signal)) {
    signal?.throwIfAborted();
    ended ||= line.end === true;
    onLine(line);
  }
  signal?.throwIfAborted();
  tellReach(ended);
  if (!ended) throw new Unreachable();
}

/**
 * @param {string} name
 * @param {object} request
 * @param {AbortSignal} [signal]
 * @returns {AsyncGenerator<Line>} which just stops if the connection does
 */
async function* lines(name, request, signal) {
  const address = `api/${name}?lang=${document.documentElement.lang}`;
  const response = await fetch(address, { method: "POST", body: JSON.stringify(request), signal }).catch(() => undefined);
  // A server that was started since has another token.
  if (!response?.body || response.status === 403) return;
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = ""; ; ) {
    const chunk = await reader.read().catch(() => undefined);
    if (!chunk || chunk.done) return;
    const whole = (rest + chunk.value).split("\n");
    rest = whole.pop() ?? "";
    yield* whole.map((line) => JSON.parse(line));
  }
}

/**
 * Calls the server for one result.
 * @template Result
 * @param {string} name
 * @param {object} request
 * @returns {Promise<Result>}
 */
export async function call(name, request = {}) {
  /** @type {Line} */
  const all = {};
  await stream(name, request, (line) => Object.assign(all, line));
  if (all.error) throw new Error(all.error);
  return /** @type {Result} */ (all.result);
}
