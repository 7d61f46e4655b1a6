import { Board } from "./board.js";
import { Details } from "./details.js";
import { byId } from "./dom.js";
import { Player } from "./player.js";
import { Highlights, tellEvents } from "./story.js";
import { NONE, unpackMoments } from "./unpack.js";
/** @import { Film } from "./types.js" */

/** @type {Film} */
const film = JSON.parse(byId("film").textContent ?? "");
const moments = unpackMoments(film);
const boards = moments[0].shots.map((shot, side) => new Board(film, side, shot));
const details = new Details(film, boards);
const player = new Player(moments.length - 1, show);
const highlights = new Highlights(film, moments, (index) => {
  player.seek(index);
  if (byId("stage").getBoundingClientRect().top < 0) scrollTo({ top: 0, behavior: "smooth" });
});
const slider = /** @type {HTMLInputElement} */ (byId("slider"));
const speed = /** @type {HTMLSelectElement} */ (byId("speed"));
let addressTimer = 0;

/** @param {number} slide */
function show(slide) {
  const { index, playing, last } = player;
  const moment = moments[index];
  boards.forEach((board, side) => {
    board.draw(moment.shots[side], moment.differs, slide);
    tellEvents(film, moment, side, board);
  });
  details.refresh();
  byId("title").textContent = moment.title;
  byId("remark").textContent = moment.remark ?? "";
  byId("position").textContent = `${moment.step} / ${moments[last].step}`;
  slider.value = String(index);
  slider.setAttribute("aria-valuetext", moment.title);

  const play = byId("play");
  play.classList.toggle("playing", playing);
  play.title = playing ? film.labels.pause : film.labels.play;
  play.setAttribute("aria-label", play.title);
  for (const id of ["first", "back"]) byId(id).setAttribute("aria-disabled", String(index === 0));
  for (const id of ["forward", "last"]) byId(id).setAttribute("aria-disabled", String(index === last));
  highlights.follow(index);

  byId("link").setAttribute("href", addressOf(index));
  // Browsers refuse a page that changes its address many times a second.
  clearTimeout(addressTimer);
  if (!playing) addressTimer = window.setTimeout(() => history.replaceState(null, "", addressOf(index)), 200);
}

/**
 * A step's address leads to its last phase, unless it names another.
 * @param {number} index
 * @returns {string}
 */
function addressOf(index) {
  const { step, phase } = moments[index];
  return moments[index + 1]?.step === step ? `#step=${step}&phase=${encodeURIComponent(phase)}` : `#step=${step}`;
}

/** @returns {number | undefined} */
function addressedMoment() {
  const wanted = new URLSearchParams(location.hash.slice(1));
  const indexes = [...moments.keys()].filter((index) => String(moments[index].step) === wanted.get("step"));
  return indexes.find((index) => moments[index].phase === wanted.get("phase")) ?? indexes.at(-1);
}

async function copyLink() {
  history.replaceState(null, "", addressOf(player.index));
  const notice = byId("notice");
  try {
    await navigator.clipboard.writeText(location.href);
    notice.textContent = film.labels.copied;
  } catch {
    notice.textContent = film.labels.address;
  }
  setTimeout(() => (notice.textContent = ""), 2000);
}

/** @param {number} notches */
function changeSpeed(notches) {
  speed.selectedIndex = Math.min(Math.max(speed.selectedIndex + notches, 0), speed.length - 1);
  player.speed = Number(speed.value);
}

/**
 * What each button does, by its id.
 * @type {Record<string, () => void>}
 */
const actions = {
  first: () => player.seek(0),
  back: () => player.seek(player.index - 1),
  play: () => player.toggle(),
  forward: () => player.seek(player.index + 1),
  last: () => player.seek(player.last),
  parting: () => player.seek(film.parting === NONE ? undefined : film.parting),
  "previous-event": () => player.seek(highlights.before(player.index)),
  "next-event": () => player.seek(highlights.after(player.index)),
  theme: () => document.documentElement.classList.toggle("dark"),
  link: copyLink,
};

/**
 * Keys go by their place, so that they work while the keyboard types Hangul.
 * @type {Record<string, (() => void) | undefined>}
 */
const keys = {
  Space: actions.play,
  ArrowLeft: actions.back,
  ArrowRight: actions.forward,
  Home: actions.first,
  End: actions.last,
  KeyP: actions["previous-event"],
  KeyN: actions["next-event"],
  KeyD: actions.parting,
  Minus: () => changeSpeed(-1),
  NumpadSubtract: () => changeSpeed(-1),
  Equal: () => changeSpeed(1),
  NumpadAdd: () => changeSpeed(1),
  Escape: () => details.choose(NONE),
};

for (const [id, action] of Object.entries(actions)) {
  byId(id).addEventListener("click", (event) => {
    event.preventDefault();
    action();
  });
}
// A button that was clicked lets go of the focus, so that Space plays and does not press it again.
addEventListener("click", (event) => {
  if (event.detail > 0 && document.activeElement instanceof HTMLButtonElement) document.activeElement.blur();
});
addEventListener("keydown", (event) => {
  const action = keys[event.code];
  const presses = event.code === "Space" && document.activeElement?.matches("button, select, summary");
  if (!action || presses || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  action();
});
addEventListener("hashchange", () => player.seek(addressedMoment()));
slider.addEventListener("input", () => player.seek(slider.valueAsNumber));
speed.addEventListener("change", () => changeSpeed(0));

const darkness = matchMedia("(prefers-color-scheme: dark)");
const followDarkness = () => document.documentElement.classList.toggle("dark", darkness.matches);
darkness.addEventListener("change", followDarkness);
followDarkness();

document.body.classList.toggle("paired", boards.length > 1);
document.body.classList.toggle("wide", boards.length * boards[0].shot.backdrop.columns > 24);
if (boards.length === 1) byId("first-story").append(byId("jumps"));
byId("parting").hidden = film.parting === NONE;
slider.max = String(player.last);
changeSpeed(0);
player.index = addressedMoment() ?? film.opening;
show(0);
