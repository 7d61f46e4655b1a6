import { Board } from "./board.js";
import { Details } from "./details.js";
import { byId } from "./dom.js";
import { Player } from "./player.js";
import { Highlights, tellEvents } from "./story.js";
import { cellsOf, NONE, unpackMoments } from "./unpack.js";
/** @import { Film } from "./types.js" */

/** One case on the page: its boards, its story and its player. */
export class Stage {
  /**
   * @param {Film} film
   * @param {HTMLTemplateElement} template the case's words
   * @param {() => void} shown is called after each moment is drawn
   */
  constructor(film, template, shown) {
    this.film = film;
    this.shown = shown;
    this.listening = new AbortController();
    this.moments = unpackMoments(film);
    this.boards = this.moments[0].frames.map((frame, side) => new Board(film, side, frame));
    this.details = new Details(film, this.boards, this.listening.signal);
    this.player = new Player(this.moments.length - 1, (slide) => this.show(slide));
    this.highlights = new Highlights(film, this.moments, (index) => {
      this.player.seek(index);
      if (byId("stage").getBoundingClientRect().top < 0) scrollTo({ top: 0, behavior: "smooth" });
    });
    this.layOut(template);
    addEventListener("scroll", () => this.followScroll(), { capture: true, signal: this.listening.signal });
    addEventListener("resize", () => this.followScroll(), { signal: this.listening.signal });
  }

  /** @param {HTMLTemplateElement} template */
  layOut(template) {
    for (const part of document.importNode(template.content, true).children) {
      document.querySelector(`[data-slot="${part.getAttribute("data-slot")}"]`)?.replaceChildren(...part.childNodes);
    }
    document.title = `${byId("heading").textContent} · sangeo`;
    const paired = this.boards.length > 1;
    const { columns } = this.boards[0].shown.backdrop;
    document.body.classList.toggle("paired", paired);
    document.body.classList.toggle("small", columns <= 7);
    document.body.classList.toggle("wide", this.boards.length * columns > 24);
    if (paired) byId("footer").prepend(byId("jumps"));
    else byId("first-story").append(byId("jumps"));
    byId("slider").setAttribute("max", String(this.player.last));
  }

  /** Makes way for another case. */
  leave() {
    clearTimeout(this.player.timer);
    this.listening.abort();
  }

  /** @param {number} slide */
  show(slide) {
    const { film, moments, details } = this;
    const { index } = this.player;
    const moment = moments[index];
    const atParting = film.parting !== NONE && index === film.parting;
    this.boards.forEach((board, side) => {
      board.draw(moment.frames[side], moment.differs, slide);
      const [differing] = cellsOf(board.shown, moment.differs);
      if (atParting && differing !== undefined) board.reveal(differing);
      tellEvents(film, moment, side, board);
    });
    byId("differences").classList.toggle("current", atParting);
    this.showControls();
    this.highlights.follow(index);
    details.parted = moment.parted;
    details.refresh();
    this.followScroll();
    this.shown();
  }

  showControls() {
    const { film, moments } = this;
    const { index, playing, last } = this.player;
    const moment = moments[index];
    byId("title").textContent = moment.title;
    byId("remark").textContent = moment.remark ?? "";
    byId("position").textContent = `${moment.step} / ${moments[last].step}`;
    const slider = /** @type {HTMLInputElement} */ (byId("slider"));
    slider.value = String(index);
    slider.setAttribute("aria-valuetext", moment.title);

    const play = byId("play");
    play.classList.toggle("playing", playing);
    play.title = playing ? film.labels.pause : film.labels.play;
    play.setAttribute("aria-label", play.title);
    for (const id of ["first", "back"]) byId(id).setAttribute("aria-disabled", String(index === 0));
    for (const id of ["forward", "last"]) byId(id).setAttribute("aria-disabled", String(index === last));
  }

  followScroll() {
    const { bottom } = byId("controls").getBoundingClientRect();
    for (const board of this.boards) board.keepNumbersInView(bottom);
    this.details.place();
  }
}
