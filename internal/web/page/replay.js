import { make } from "./dom.js";
import { theme } from "./theme.js";
import { word } from "./words.js";

/**
 * The replay has an origin and an address of its own, so it can reach neither this page nor the token.
 * @param {string} heading
 * @param {string} address
 * @returns {HTMLElement}
 */
export function replay(heading, address) {
  const frame = make("iframe", { title: heading, src: `${address}#theme=${theme()}` });
  frame.sandbox.add("allow-scripts");
  frame.allow = "clipboard-write *"; // its origin has no name
  frame.dataset.address = address;
  const alone = make("a", { href: frame.src, target: "_blank", className: "small" }, word("newTab"));
  return make("section", "replay", make("div", "row", make("h2", "grow", heading), alone), frame);
}

/** Keeps each replay's "Open in a new tab" at the step that the replay says it shows. */
export function followReplays() {
  addEventListener("message", ({ source, data }) => {
    const frame = [...document.querySelectorAll("iframe")].find(({ contentWindow }) => contentWindow === source);
    const alone = frame?.parentElement?.querySelector("a");
    if (alone && typeof data?.shown === "string") alone.hash = data.shown;
  });
}
