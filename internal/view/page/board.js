import { byId } from "./dom.js";
import { NONE, valuesAt } from "./unpack.js";
/** @import { Film, Shot, Stamp } from "./types.js" */

// This file draws what picture.go draws, and a test holds the two equal.
const CELL = 100;
const HUES = 7;
const DEPTH_ABOVE_ROUTE = 2;
const DEPTH_OF_NOTES = 5;

/**
 * Writes 12345 as 12k.
 * @param {number} value
 * @returns {string}
 */
function shortened(value) {
  if (value < 10000) return String(value);
  const unit = Math.floor((String(value).length - 1) / 3);
  return String(value).slice(0, -3 * unit) + "kMGTPE"[unit - 1];
}

/**
 * @param {Film} film
 * @param {Stamp} stamp
 * @param {Shot} shot
 * @param {number} cell
 * @param {boolean} marked
 * @returns {string}
 */
function printStamp(film, stamp, shot, cell, marked) {
  const values = valuesAt(film, shot, stamp.layer, cell);
  const value = stamp.slot === NONE ? values.reduce((a, b) => a + b) : values[stamp.slot];
  if (stamp.slot === NONE && values.includes(value)) return "";
  const covered = stamp.unless !== NONE && shot.layers[stamp.unless][cell] !== 0;
  if (value === stamp.empty || (covered && (!marked || stamp.depth !== DEPTH_OF_NOTES || stamp.slot === NONE))) return "";
  const label = shortened(value);
  const hue = stamp.hue === NONE ? 0 : (((shot.layers[stamp.hue][cell] - 1) % HUES) + HUES) % HUES;
  return (stamp.byValue?.[value] ?? stamp.markup)
    .replaceAll("{n}", label)
    .replaceAll("{size}", String(Math.min(stamp.size, Math.floor(stamp.room / label.length))))
    .replaceAll("{hue}", `h${hue}`)
    .replaceAll("{fade}", `.${10 + Math.floor((28 * Math.max(value, 0)) / stamp.most)}`);
}

/** The drawing of one run's shots. */
export class Board {
  /**
   * @param {Film} film
   * @param {number} side
   * @param {Shot} shot
   */
  constructor(film, side, shot) {
    this.film = film;
    this.shot = shot;
    this.svg = /** @type {SVGSVGElement} */ (/** @type {Element} */ (byId(`board-${side}`)));
    this.card = byId(`run-${side}`);
    this.frame = byId(`frame-${side}`);
    byId(`title-${side}`).textContent = film.runs[side].title;
    this.svg.setAttribute("aria-label", film.runs[side].title);
    this.layOut();
  }

  layOut() {
    const { rows, columns, viewBox, markup } = this.shot.backdrop;
    this.svg.setAttribute("viewBox", viewBox);
    this.svg.innerHTML = `${markup}<g class="state"></g><g class="spots"></g>`;
    this.svg.append(...this.svg.querySelectorAll(".row-numbers, .column-numbers"));
    this.card.style.setProperty("--least", `${(columns + 0.5) * this.film.leastCell}px`);
    this.card.style.setProperty("--most", `${(columns + 0.5) * this.film.mostCell}px`);
    this.card.style.setProperty("--aspect", String(columns / rows));
  }

  /**
   * @param {Shot} shot
   * @param {number[]} differs the cells to ring
   * @param {number} slide milliseconds for pieces to slide from the shot before; 0 to jump
   */
  draw(shot, differs, slide) {
    const before = this.shot;
    this.shot = shot;
    if (shot.backdrop !== before.backdrop) this.layOut();
    const cells = shot.backdrop.rows * shot.backdrop.columns;
    const marked = new Set(differs);
    let markup = "";
    let route = this.route();
    for (const stamp of this.film.stamps) {
      if (stamp.depth >= DEPTH_ABOVE_ROUTE) [markup, route] = [markup + route, ""];
      for (let cell = 0; cell < cells; cell++) {
        const printed = printStamp(this.film, stamp, shot, cell, marked.has(cell));
        if (printed) markup += this.placed(cell, printed, slide ? this.sliding(stamp, before, cell) : "");
      }
    }
    markup += route;
    for (const cell of differs) markup += this.placed(cell, this.film.differs);
    this.svg.style.setProperty("--slide", `${slide}ms`);
    this.fill(".state", markup);
  }

  /**
   * The attributes that slide a piece in from where it stood, if it is the only one of its number.
   * @param {Stamp} stamp
   * @param {Shot} before
   * @param {number} cell
   * @returns {string}
   */
  sliding(stamp, before, cell) {
    if (stamp.rides === NONE || before.backdrop !== this.shot.backdrop) return "";
    const piece = this.shot.layers[stamp.rides][cell];
    const from = before.layers[stamp.rides].indexOf(piece);
    if (from < 0 || from === cell || from !== before.layers[stamp.rides].lastIndexOf(piece)) return "";
    const [[x, y], [fromX, fromY]] = [this.centre(cell), this.centre(from)];
    return ` class="slides" style="--from:${fromX - x}px ${fromY - y}px"`;
  }

  /** @returns {string} */
  route() {
    const path = this.shot.path.filter((cell, i, all) => cell !== all[i - 1]);
    if (path.length < 2) return "";
    const centres = path.map((cell) => this.centre(cell));
    const heads = centres.slice(1).map(([x, y], i) => {
      const turn = Math.round((Math.atan2(y - centres[i][1], x - centres[i][0]) * 180) / Math.PI);
      return this.placed(path[i + 1], `<path class="route" transform="rotate(${turn})" d="M-69-8-61 0-69 8"/>`);
    });
    const start = this.placed(path[0], '<circle class="route-start" r="9"/>');
    return `<polyline class="route" points="${centres.join(" ")}"/>${start}${heads.join("")}`;
  }

  /**
   * Outlines the cells that the reader points at.
   * @param {number[]} cells
   */
  spot(cells) {
    const outline = '<rect class="spot" x="-48" y="-48" width="96" height="96" rx="11"/>';
    this.fill(".spots", cells.map((cell) => this.placed(cell, outline)).join(""));
  }

  /**
   * Slides the row and column numbers to the edges of what can be seen of the board.
   * @param {number} top where the controls end, on the screen
   */
  keepNumbersInView(top) {
    const box = this.svg.getBoundingClientRect();
    const { width, height } = this.svg.viewBox.baseVal;
    const unitsPerPixel = width / box.width;
    const across = Math.max(this.frame.getBoundingClientRect().left - box.left, 0) * unitsPerPixel;
    const down = Math.min(Math.max(top - box.top, 0) * unitsPerPixel, height - CELL);
    this.svg.querySelector(".row-numbers")?.setAttribute("transform", `translate(${across} 0)`);
    this.svg.querySelector(".column-numbers")?.setAttribute("transform", `translate(0 ${down})`);
  }

  /**
   * Scrolls a board that is wider than the screen to a cell.
   * @param {number} cell
   */
  reveal(cell) {
    const { left, width } = this.frame.getBoundingClientRect();
    this.frame.scrollLeft += this.onScreen(cell, 0).x - left - width / 2;
  }

  /**
   * @param {number} cell
   * @param {number} down from the cell's centre, in cells
   * @returns {DOMPoint}
   */
  onScreen(cell, down) {
    const [x, y] = this.centre(cell);
    return new DOMPoint(x, y + down * CELL).matrixTransform(this.svg.getScreenCTM() ?? undefined);
  }

  /**
   * @param {MouseEvent} event
   * @returns {number} the cell under the pointer, or NONE
   */
  cellAt(event) {
    const { rows, columns } = this.shot.backdrop;
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(this.svg.getScreenCTM()?.inverse());
    const [row, column] = [Math.round(y / CELL), Math.round(x / CELL)];
    return row >= 0 && row < rows && column >= 0 && column < columns ? row * columns + column : NONE;
  }

  /**
   * @param {number} cell
   * @returns {number[]}
   */
  centre(cell) {
    const { columns } = this.shot.backdrop;
    return [(cell % columns) * CELL, Math.floor(cell / columns) * CELL];
  }

  /**
   * @param {number} cell
   * @param {string} markup
   * @param {string} [attributes]
   * @returns {string}
   */
  placed(cell, markup, attributes = "") {
    return `<g transform="translate(${this.centre(cell).join(" ")})"${attributes}>${markup}</g>`;
  }

  /**
   * @param {string} selector
   * @param {string} markup made of stamps and numbers, never of a user's text
   */
  fill(selector, markup) {
    const group = this.svg.querySelector(selector);
    if (group) group.innerHTML = markup;
  }
}
