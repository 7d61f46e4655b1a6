/** @import { Child } from "./dom.js" */
/** @import { Badge, Misreading, Outputs } from "./types.js" */
import { fill, make } from "./dom.js";
import { word } from "./words.js";

/**
 * @param {string} label
 * @param {() => unknown} action
 * @param {string} className
 * @returns {HTMLButtonElement}
 */
export function button(label, action, className = "") {
  return make("button", { type: "button", className, onclick: () => action() }, label);
}

/**
 * @param {string} className
 * @param {string} heading
 * @param {...Child} children
 * @returns {HTMLElement}
 */
export function card(className, heading, ...children) {
  return make("section", `card ${className}`, make("h2", "", heading), ...children);
}

/**
 * @param {Badge} badge
 * @returns {string} the classes that give a verdict its colour
 */
export function toneOf({ verdict, scope, is_stale: isStale }) {
  return isStale ? "stale" : `${verdict}${scope ? " limited" : ""}`;
}

/**
 * @param {Badge} badge
 * @returns {HTMLElement}
 */
export function badgePart(badge) {
  return make("span", `badge ${toneOf(badge)}`, badge.label);
}

/**
 * A question that leaves the page once it is answered.
 * @param {string} text
 * @param {string} yes
 * @param {() => unknown} onYes
 * @returns {HTMLElement}
 */
export function question(text, yes, onYes) {
  const no = button(word("cancel"), () => element.remove(), "small no");
  const element = make("div", "question", make("p", "", text), make("div", "row", button(yes, () => {
    element.remove();
    onYes();
  }, "primary small yes"), no));
  return element;
}

/**
 * @param {string} text
 * @returns {Child[]} with what stands between backticks as code
 */
export function inline(text) {
  return text.split(/`([^`]+)`/).map((part, index) => (index % 2 ? make("code", "", part) : part));
}

/**
 * @param {string} text lines, each a paragraph or an item of a list
 * @returns {HTMLElement}
 */
export function prose(text) {
  const block = make("div", "prose");
  for (const line of text.split("\n").filter(Boolean)) {
    const [, marker, rest] = /^(- |\d+\. )?(.*)/s.exec(line) ?? [];
    const tag = marker === "- " ? "ul" : "ol";
    if (marker && block.lastElementChild?.localName !== tag) block.append(make(tag, ""));
    if (marker) block.lastElementChild?.append(make("li", "", ...inline(rest)));
    else block.append(make("p", "", ...inline(rest)));
  }
  return block;
}

/**
 * @param {string[]} items
 * @returns {HTMLElement}
 */
export function bullets(items) {
  return make("ul", "bullets", ...items.map((item) => make("li", "", ...inline(item))));
}

/**
 * @param {string} text
 * @param {string} label
 * @param {string} className
 * @returns {HTMLButtonElement}
 */
export function copyButton(text, label = word("copy"), className = "quiet small") {
  const copy = button(label, async () => {
    await navigator.clipboard.writeText(text);
    copy.textContent = word("copied");
    setTimeout(() => (copy.textContent = label), 1500);
  }, className);
  return copy;
}

/**
 * Shows text as it is. Of a very long one it shows the start, which keeps the page quick.
 * @param {string} className
 * @param {string} heading
 * @param {string} text
 * @param {...Child} actions
 * @returns {HTMLElement}
 */
export function verbatim(className, heading, text, ...actions) {
  const most = 50_000;
  const shown = text.length > most ? `${text.slice(0, most)}\n…` : text;
  return make("div", `verbatim ${className}`,
    make("div", "row", make("h3", "grow", heading), ...actions),
    make("pre", "", shown.trim() ? shown : make("span", "muted", word("nothing"))));
}

/**
 * An expected and an actual output. Where only their layout differs, each space and line end is marked.
 * @param {Outputs} outputs
 * @returns {HTMLElement}
 */
export function outputPair({ expected, actual, is_right: isRight, shows_blanks: showsBlanks }) {
  const pair = make("div", "pair",
    verbatim("right", word("expected"), expected),
    actual !== undefined && verbatim(isRight ? "right" : "wrong", word("actual"), actual));
  if (!showsBlanks) return pair;
  for (const pre of pair.querySelectorAll("pre")) {
    fill(pre, ...(pre.textContent ?? "").split(/([ \t]+|\n)/).map((part, index) =>
      (index % 2 ? make("span", part === "\n" ? "blank end" : "blank space", part) : part)));
  }
  return make("div", "stack tight", pair, make("p", "muted small", word("blanksMarked")));
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 * @returns {HTMLElement}
 */
export function field(label, control) {
  return make("label", "field", make("span", "", label), control);
}

/**
 * A box for code or an input, whose text survives a reload.
 * @param {string} key
 * @param {number} rows
 * @param {string} initial
 * @returns {HTMLTextAreaElement}
 */
export function textBox(key, rows, initial = "") {
  const box = make("textarea", { rows, spellcheck: false, wrap: "off", value: sessionStorage.getItem(key) ?? initial });
  box.addEventListener("input", () => keep(key, box.value));
  return box;
}

/**
 * @param {string} key
 * @param {string} text dropped if it would fill the browser's store
 */
export function keep(key, text) {
  if (text.length < 200_000) sessionStorage.setItem(key, text);
  else sessionStorage.removeItem(key);
}

/**
 * @param {Misreading} misreading
 * @returns {HTMLElement}
 */
export function misreadingParts({ parts }) {
  return make("dl", "misreading", ...parts.map(({ kind, label, text }) => make("div", kind, make("dt", "", label), make("dd", "", ...inline(text)))));
}
