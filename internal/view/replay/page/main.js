import { AddressBar, addressed, addressedMoment, addressOf } from "./address.js";
import { byId } from "./dom.js";
import { Stage } from "./stage.js";
import { NONE, unpackFilm } from "./unpack.js";

const slider = /** @type {HTMLInputElement} */ (byId("slider"));
const speed = /** @type {HTMLSelectElement} */ (byId("speed"));
const cases = /** @type {HTMLSelectElement} */ (byId("cases"));
const darkness = matchMedia("(prefers-color-scheme: dark)");
const addressBar = new AddressBar();
const isEmbedded = parent !== window;
let theme = "";
let shownCase = "";
/** @type {Stage} */
let stage;

/** @param {string} number */
async function openCase(number) {
  cases.value = number;
  if (number === shownCase) return;
  const template = /** @type {HTMLTemplateElement} */ (byId(`case-${number}`));
  const film = await unpackFilm(template.dataset.film ?? "");
  if (cases.value !== number) return; // another was chosen meanwhile
  stage?.leave();
  stage = new Stage(film, template, remember);
  shownCase = number;
  stage.player.index = film.opening;
  changeSpeed(0);
}

async function followAddress() {
  const [number, wantedTheme] = [addressed("case"), addressed("theme")];
  if (wantedTheme === "dark" || wantedTheme === "light") theme = wantedTheme;
  paint();
  await openCase(number && document.getElementById(`case-${number}`) ? number : cases.value);
  stage.player.seek(addressedMoment(stage.moments));
}

/** @returns {string} the address of what is shown */
function remember() {
  const address = addressOf(stage.moments, stage.player.index, cases.hidden ? "" : shownCase, theme);
  byId("link").setAttribute("href", address);
  addressBar.write(address);
  if (isEmbedded) parent.postMessage({ shown: address }, "*"); // so that the page around it can link to this step
  return address;
}

function paint() {
  document.documentElement.classList.toggle("dark", theme ? theme === "dark" : darkness.matches);
}

function switchTheme() {
  theme = document.documentElement.classList.contains("dark") ? "light" : "dark";
  paint();
  remember();
}

function enlarge() {
  byId("enlarge").setAttribute("aria-pressed", String(document.body.classList.toggle("enlarged")));
  stage.followScroll();
}

async function copyLink() {
  const { labels } = stage.film;
  const notice = byId("notice");
  const link = new URL(remember(), location.href).href;
  try {
    await navigator.clipboard.writeText(link);
    notice.textContent = labels.copied;
  } catch {
    if (isEmbedded) { // the address bar is another page's, so the link stays here to be copied by hand
      notice.textContent = link;
      getSelection()?.selectAllChildren(notice);
      return;
    }
    notice.textContent = labels.address;
  }
  setTimeout(() => (notice.textContent = ""), 2000);
}

/** @param {number} notches */
function changeSpeed(notches) {
  speed.selectedIndex = Math.min(Math.max(speed.selectedIndex + notches, 0), speed.length - 1);
  stage.player.speed = Number(speed.value);
}

/**
 * What each button does, by its id.
 * @type {Record<string, () => void>}
 */
const actions = {
  first: () => stage.player.seek(0),
  back: () => stage.player.seek(stage.player.index - 1),
  play: () => stage.player.toggle(),
  forward: () => stage.player.seek(stage.player.index + 1),
  last: () => stage.player.seek(stage.player.last),
  parting: () => stage.player.seek(stage.film.parting === NONE ? undefined : stage.film.parting),
  "previous-event": () => stage.player.seek(stage.highlights.before(stage.player.index)),
  "next-event": () => stage.player.seek(stage.highlights.after(stage.player.index)),
  theme: switchTheme,
  enlarge,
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
  Escape: () => stage.details.close(),
};

cases.hidden = cases.length === 1;
await followAddress();
document.body.removeAttribute("aria-busy");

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
  const presses = event.code === "Space" && document.activeElement?.matches("button, summary");
  if (!action || presses || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  action();
});
addEventListener("hashchange", followAddress);
darkness.addEventListener("change", paint);
slider.addEventListener("input", () => stage.player.seek(slider.valueAsNumber));
speed.addEventListener("change", () => changeSpeed(0));
cases.addEventListener("change", async () => {
  await openCase(cases.value);
  stage.player.seek(undefined);
});
