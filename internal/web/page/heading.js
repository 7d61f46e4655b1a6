import { byId } from "./dom.js";

/** @param {string} heading */
export function setHeading(heading) {
  byId("heading").textContent = heading;
  setTitle("");
}

/** @param {string} verdict shown first, so that it can be read in the taskbar while an editor is in front */
export function setTitle(verdict) {
  document.title = [verdict, byId("heading").textContent, "sangeo"].filter(Boolean).join(" · ");
}
