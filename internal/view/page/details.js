import { byId, make } from "./dom.js";
import { NONE, valuesAt } from "./unpack.js";
/** @import { Board } from "./board.js" */
/** @import { Film, Layer } from "./types.js" */

/**
 * Puts a layer's values in one cell into words.
 * @param {Film} film
 * @param {Layer} layer
 * @param {Float64Array} values
 * @returns {string}
 */
function describe(film, layer, values) {
  const [value] = values;
  if (layer.tiles) return layer.tiles[value] ?? film.labels.none;
  if (values.every((some) => some === (layer.role === "arrival" ? NONE : 0))) return film.labels.none;
  if (layer.role === "facing") return film.arrows[value - 1];
  if (layer.role === "crowd") {
    const groups = [...values].flatMap((count, way) => (count ? [film.arrows[way] + count] : []));
    return groups.length > 1 ? `${groups.join(" ")} = ${values.reduce((a, b) => a + b)}` : groups[0];
  }
  return layer.symbol && layer.role !== "count" ? film.labels.here : String(value);
}

/** The card that tells everything about the cell under the pointer, in each run. */
export class Details {
  /**
   * @param {Film} film
   * @param {Board[]} boards
   */
  constructor(film, boards) {
    this.film = film;
    this.boards = boards;
    this.card = byId("details");
    this.cell = NONE;
    this.pointer = { x: 0, y: 0 };
    for (const board of boards) {
      /** @param {MouseEvent} event */
      const point = (event) => {
        this.pointer = { x: event.clientX, y: event.clientY };
        this.choose(board.cellAt(event));
      };
      board.svg.addEventListener("mousemove", point);
      board.svg.addEventListener("click", point);
      board.svg.addEventListener("mouseleave", () => this.choose(NONE));
    }
    addEventListener("pointerdown", (event) => event.pointerType === "mouse" || this.choose(NONE));
    addEventListener("scroll", () => this.choose(NONE));
  }

  /** @param {number} cell */
  choose(cell) {
    this.cell = cell;
    this.refresh();
  }

  refresh() {
    for (const board of this.boards) board.spot(this.cell === NONE ? [] : [this.cell]);
    this.card.hidden = this.cell === NONE;
    if (this.card.hidden) return;
    this.card.replaceChildren(this.table());
    const [gap, edge] = [18, 8];
    const { x, y } = this.pointer;
    const { offsetWidth: width, offsetHeight: height } = this.card;
    this.card.style.left = `${Math.max(edge, Math.min(x + gap, document.documentElement.clientWidth - width - edge))}px`;
    this.card.style.top = `${y + gap + height < innerHeight ? y + gap : y - gap - height}px`;
  }

  /** @returns {HTMLElement} */
  table() {
    const { film, boards, cell } = this;
    const { columns } = boards[0].shot.backdrop;
    const place = `(${Math.floor(cell / columns) + film.origin},${(cell % columns) + film.origin})`;
    const sides = boards.length > 1 ? [film.labels.right, film.labels.wrong] : [];
    const rows = film.layers.flatMap((layer, index) => {
      if (layer.hidden) return [];
      const words = boards.map((board) => describe(film, layer, valuesAt(film, board.shot, index, cell)));
      const cells = words.map((word) => make("td", "", word));
      return [make("tr", words[0] === words.at(-1) ? "" : "changed", make("th", "", layer.name), ...cells)];
    });
    const head = make("tr", "", ...[place, ...sides].map((word) => make("th", "", word)));
    return make("table", "", make("thead", "", head), make("tbody", "", ...rows));
  }
}
