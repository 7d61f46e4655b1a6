import { byId, make } from "./dom.js";
import { NONE, valuesAt } from "./unpack.js";
/** @import { Board } from "./board.js" */
/** @import { Film, Layer } from "./types.js" */

/**
 * Puts a layer's values in one cell into words.
 * @param {Film} film
 * @param {Layer} layer
 * @param {number[]} values
 * @returns {string}
 */
function describe(film, layer, values) {
  const [value] = values;
  if (layer.tiles) return layer.tiles[value] ?? film.labels.none;
  if (values.every((some) => some === (layer.role === "arrival" ? NONE : 0))) return film.labels.none;
  if (layer.role === "facing") return film.arrows[value - 1];
  if (layer.role === "crowd") {
    const groups = values.flatMap((count, way) => (count ? [film.arrows[way] + count] : []));
    return groups.length > 1 ? `${groups.join(" ")} = ${values.reduce((a, b) => a + b)}` : groups[0];
  }
  return layer.symbol && layer.role !== "count" ? film.labels.here : String(value);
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
    const { rows, columns } = this.board.shot.backdrop;
    this.card.hidden = this.cell === NONE || this.cell >= rows * columns;
    for (const board of this.boards) board.spot(this.card.hidden ? [] : [this.cell]);
    if (this.card.hidden) return;
    this.card.replaceChildren(this.table());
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

  /** @returns {HTMLElement} */
  table() {
    const { film, boards, cell } = this;
    const { columns } = boards[0].shot.backdrop;
    const place = `(${Math.floor(cell / columns) + film.origin},${(cell % columns) + film.origin})`;
    const sides = boards.length > 1 ? film.runs.map((run) => run.title) : [];
    const rows = film.layers.flatMap((layer, index) => {
      if (layer.hidden) return [];
      const words = boards.map((board) => describe(film, layer, valuesAt(film, board.shot, index, cell)));
      const cells = words.map((word) => make("td", "", word));
      return [make("tr", this.parted && words[0] !== words.at(-1) ? "changed" : "", make("th", "", layer.name), ...cells)];
    });
    const head = make("tr", "", ...[place, ...sides].map((word) => make("th", "", word)));
    return make("table", "", make("thead", "", head), make("tbody", "", ...rows));
  }
}
