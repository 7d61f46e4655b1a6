/** @import { Backdrop, Film, FilmEvent, FilmFrame, FilmMoment } from "./types.js" */

/** @typedef {[number, number]} Place a row and a column of the whole board, from 0 */
/** @typedef {Omit<FilmFrame, "backdrop" | "events"> & {backdrop: Backdrop, events: FilmEvent[]}} Frame */
/** @typedef {Omit<FilmMoment, "frames"> & {frames: Frame[]}} Moment a frame of each run; one that has ended stays at its last */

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
 * Adds up each run's changes, in place.
 * @param {Film} film
 * @returns {Moment[]}
 */
export function unpackMoments(film) {
  /** @type {Frame[]} */
  let frames = [];
  return film.moments.map((moment) => {
    frames = moment.frames.map((packed, side) => {
      if (!packed) return frames[side];
      frames[side]?.layers.forEach((before, layer) => {
        const values = packed.layers[layer];
        for (let i = 0; i < Math.min(values.length, before.length); i++) values[i] += before[i];
      });
      return { ...packed, backdrop: film.backdrops[packed.backdrop], events: packed.events.map((event) => film.events[event]) };
    });
    return { ...moment, frames };
  });
}

/**
 * The index in a frame's layers of each of these places that it holds.
 * @param {Frame} frame
 * @param {Place[]} places
 * @returns {number[]}
 */
export function cellsOf(frame, places) {
  const { rows, columns, corner } = frame.backdrop;
  return places.flatMap((place) => {
    const [row, column] = [place[0] - corner[0], place[1] - corner[1]];
    return row >= 0 && row < rows && column >= 0 && column < columns ? [row * columns + column] : [];
  });
}
