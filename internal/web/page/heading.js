import { byId, make } from "./dom.js";

/** @param {string} heading */
export function setHeading(heading) {
  byId("heading").textContent = heading;
  setTitle("");
}

/**
 * @param {string} state shown first, so that it can be read in the taskbar while an editor is in front
 * @param {string} tone the classes of a verdict, whose colour the tab's icon takes
 */
export function setTitle(state, tone = "") {
  document.title = [state, byId("heading").textContent, "sangeo"].filter(Boolean).join(" · ");
  byId("icon").setAttribute("href", tone ? finIn(tone) : "fin.svg");
}

/**
 * @param {string} tone
 * @returns {string} the address of a picture
 */
function finIn(tone) {
  const sample = document.body.appendChild(make("span", `badge ${tone}`));
  const { color } = getComputedStyle(sample);
  sample.remove();
  const fin = byId("fin").outerHTML;
  return `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="${color}">${fin}</svg>`)}`;
}
