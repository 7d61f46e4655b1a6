/** @import { Film, Moment, PackedShot, Shot } from "./types.js" */

export const NONE = -1;

/**
 * @param {string} packed JSON, in gzip, in base 64
 * @returns {Promise<Film>}
 */
export function unpackFilm(packed) {
  const bytes = Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
  return new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"))).json();
}

/**
 * Adds up a run's changes, in place.
 * @param {Film} film
 * @param {PackedShot[]} shots
 * @returns {Shot[]}
 */
function unpackRun(film, shots) {
  return shots.map(({ backdrop, events, path, changes }, index) => {
    shots[index - 1]?.changes.forEach((before, layer) => {
      const values = changes[layer];
      for (let i = 0; i < Math.min(values.length, before.length); i++) values[i] += before[i];
    });
    return { backdrop: film.backdrops[backdrop], events: events.map((event) => film.events[event]), path, layers: changes };
  });
}

/**
 * @param {Film} film
 * @returns {Moment[]}
 */
export function unpackMoments(film) {
  const runs = film.runs.map((run) => unpackRun(film, run.shots));
  return film.moments.map((moment, index) => ({
    ...moment,
    shots: moment.shots.map((shot, side) => runs[side][shot]),
    ended: moment.shots.map((shot, side) => shot === runs[side].length - 1 && shot === film.moments[index - 1]?.shots[side]),
    parted: film.parting !== NONE && index >= film.parting,
  }));
}

/**
 * What a layer holds in a cell: one value, or a crowd's one for each direction.
 * @param {Film} film
 * @param {Shot} shot
 * @param {number} layer
 * @param {number} cell
 * @returns {number[]}
 */
export function valuesAt(film, shot, layer, cell) {
  const width = film.layers[layer].role === "crowd" ? film.arrows.length : 1;
  return shot.layers[layer].slice(cell * width, (cell + 1) * width);
}
