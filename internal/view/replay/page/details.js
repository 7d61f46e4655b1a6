import { byId, make } from "./dom.js";
import { cellsOf, NONE } from "./unpack.js";
/** @import { Board } from "./board.js" */
/** @import { Film } from "./types.js" */
/** @import { Frame, Place } from "./unpack.js" */

/**
 * Puts what a layer holds in one place into words.
 * @param {Film} film
 * @param {Frame} frame
 * @param {number} layer
 * @param {Place} place
 * @returns {string}
 */
function describe(film, frame, layer, place) {
  const [cell] = cellsOf(frame, [place]);
  if (cell === undefined || frame.unknown.includes(layer)) return film.labels.unknown;
  const value = frame.layers[layer][cell];
  return value === film.layers[layer].empty ? film.labels.none : (film.layers[layer].words[value] ?? String(value));
}

/** The card that tells everything about a cell, in each run. It follows the mouse until a click pins it. */
export class Details {
  /**
   * @param {Film} film
   * @param {Board[]} boards
   * @param {AbortSignal} signal ends its listening
   */
  constructor(film, boards, signal) {
    this.film = film;
    this.boards = boards;
    this.card = byId("details");
    this.board = boards[0];
    this.cell = NONE;
    this.pinned = false;
    this.parted = false;
    for (const board of boards) {
      /** @param {PointerEvent} event */
      const hover = (event) => {
        if (this.pinned || event.pointerType !== "mouse") return;
        this.choose(board, event.type === "pointerleave" ? NONE : board.cellAt(event), false);
      };
      /** @param {MouseEvent} event */
      const pin = (event) => {
        const cell = board.cellAt(event);
        if (cell === NONE || (this.pinned && cell === this.cell)) this.close();
        else this.choose(board, cell, true);
      };
      board.svg.addEventListener("pointermove", hover, { signal });
      board.svg.addEventListener("pointerleave", hover, { signal });
      board.frame.addEventListener("click", pin, { signal });
    }
    /** @param {MouseEvent} event */
    const clickElsewhere = (event) => {
      const keeps = event.composedPath().some((node) => node instanceof Element && node.matches(".frame, .controls, #jumps"));
      if (!keeps) this.close();
    };
    addEventListener("click", clickElsewhere, { signal });
  }

  /**
   * @param {Board} board
   * @param {number} cell
   * @param {boolean} pinned
   */
  choose(board, cell, pinned) {
    this.board = board;
    this.cell = cell;
    this.pinned = pinned;
    this.refresh();
  }

  close() {
    this.choose(this.board, NONE, false);
  }

  refresh() {
    const { rows, columns, corner } = this.board.shown.backdrop;
    /** @type {Place} */
    const place = [corner[0] + Math.floor(this.cell / columns), corner[1] + (this.cell % columns)];
    this.card.hidden = this.cell === NONE || this.cell >= rows * columns;
    for (const board of this.boards) board.spot(this.card.hidden ? [] : [place]);
    if (this.card.hidden) return;
    this.card.replaceChildren(this.table(place));
    this.place();
  }

  /** Puts the card under its cell, or above it where the screen ends. */
  place() {
    if (this.card.hidden) return;
    const edge = 8;
    const [above, below] = [this.board.onScreen(this.cell, -0.6), this.board.onScreen(this.cell, 0.6)];
    const { offsetWidth: width, offsetHeight: height } = this.card;
    this.card.style.left = `${Math.max(edge, Math.min(below.x, document.documentElement.clientWidth - width - edge))}px`;
    this.card.style.top = `${below.y + height < innerHeight ? below.y : above.y - height}px`;
  }

  /**
   * @param {Place} place
   * @returns {HTMLElement}
   */
  table(place) {
    const { film, boards } = this;
    const rows = film.layers.map((layer, index) => {
      const words = boards.map((board) => describe(film, board.shown, index, place));
      const changed = this.parted && words[0] !== words.at(-1) && !words.includes(film.labels.unknown);
      return make("tr", changed ? "changed" : "", make("th", "", layer.name), ...words.map((word) => make("td", "", word)));
    });
    const heads = [`(${place.map((number) => number + film.origin)})`, ...(boards.length > 1 ? film.titles : [])];
    const head = make("tr", "", ...heads.map((word) => make("th", "", word)));
    return make("table", "", make("thead", "", head), make("tbody", "", ...rows));
  }
}
