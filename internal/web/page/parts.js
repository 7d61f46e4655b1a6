/** @import { Child } from "./dom.js" */
/** @import { Misreading } from "./types.js" */
import { make } from "./dom.js";
import { theme } from "./theme.js";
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
 * @returns {HTMLButtonElement}
 */
export function copyButton(text) {
  const copy = button(word("copy"), async () => {
    await navigator.clipboard.writeText(text);
    copy.textContent = word("copied");
    setTimeout(() => (copy.textContent = word("copy")), 1500);
  }, "quiet small");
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
export function misreadingParts({ seems, rule, where, caveat }) {
  /** @type {(className: string, label: string, text: string) => Child} */
  const part = (className, label, text) => text !== "" && make("div", className, make("dt", "", label), make("dd", "", ...inline(text)));
  return make("dl", "misreading",
    part("wrong", word("seems"), seems), part("right", word("rule"), rule),
    part("remark", word("where"), where), part("remark", word("caveat"), caveat));
}

/**
 * The replay has an origin and an address of its own, so it can reach neither this page nor the token.
 * @param {string} heading
 * @param {string} address
 * @returns {HTMLElement}
 */
export function replay(heading, address) {
  const frame = make("iframe", { title: heading, src: `${address}#theme=${theme()}` });
  frame.sandbox.add("allow-scripts");
  frame.dataset.address = address;
  const alone = make("a", { href: frame.src, target: "_blank", className: "small" }, word("newTab"));
  return make("section", "replay", make("div", "row", make("h2", "grow", heading), alone), frame);
}
