/** @import { Basis } from "./types.js" */
import { call } from "./api.js";

// A verdict is about one content of a source and one state of the problem: its basis.

const PAUSE_MILLISECONDS = 500;

/**
 * Tells of each basis once, when it no longer holds. It asks again and again, since a browser keeps
 * too few connections to hold one open for this. A stopped server is told of by the call itself.
 * @param {Basis[]} bases
 * @param {(changed: Basis[]) => void} onChange
 * @param {AbortSignal} signal
 */
export async function followBases(bases, onChange, signal) {
  for (let holding = bases; holding.length > 0 && !signal.aborted; ) {
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MILLISECONDS));
    if (document.hidden || signal.aborted) continue;
    /** @type {Basis[] | undefined} */
    const changed = await call("changed", { bases: holding }).catch(() => undefined);
    if (!changed || signal.aborted) return;
    holding = holding.filter((one) => !changed.some(({ problem, source }) => problem === one.problem && source === one.source));
    if (changed.length > 0) onChange(changed);
  }
}
