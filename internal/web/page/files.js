/** @import { Start } from "./types.js" */
import { make } from "./dom.js";
import { button } from "./parts.js";

/** @typedef {{ files: File[], leftOut: string[] }} Dropped */

/** More than a group may have, so that the server refuses them and none is lost unseen. */
const MOST_FILES = 501;

/**
 * Bytes go as they are, since many Korean sources are not in UTF-8.
 * @param {File} file
 * @returns {Promise<{ name: string, content: string }>} with the content in base64
 */
export async function encode(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return { name: file.name, content: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")) };
}

/**
 * @param {FileSystemDirectoryEntry} folder
 * @returns {Promise<FileSystemEntry[]>}
 */
async function entriesOf(folder) {
  const [reader, all] = [folder.createReader(), /** @type {FileSystemEntry[]} */ ([])];
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return all.sort((a, b) => a.name.localeCompare(b.name));
    all.push(...batch);
  }
}

/**
 * @param {string} name
 * @param {Start} start
 * @returns {boolean}
 */
export function isSource(name, { suffixes }) {
  return suffixes.some((suffix) => name.toLowerCase().endsWith(suffix));
}

/**
 * Gathers the sources in what was dropped. Each is named by its path, since many are Main.java.
 * @param {FileSystemEntry} entry
 * @param {Start} start
 * @param {Dropped} dropped
 */
async function gather(entry, start, dropped) {
  const path = entry.fullPath.slice(1);
  if (entry.name.startsWith(".") || dropped.files.length >= MOST_FILES) return;
  if (entry.isFile) {
    /** @type {File | undefined} */
    const file = isSource(path, start) ? await new Promise((resolve) => /** @type {FileSystemFileEntry} */ (entry).file(resolve, () => resolve(undefined))) : undefined;
    if (file) dropped.files.push(new File([file], path));
    else dropped.leftOut.push(path);
    return;
  }
  const inside = start.passed_over.includes(entry.name) ? undefined : await entriesOf(/** @type {FileSystemDirectoryEntry} */ (entry)).catch(() => undefined);
  // Every virtual environment of Python has this file, whatever its name.
  if (!inside || inside.some(({ name }) => name === "pyvenv.cfg")) dropped.leftOut.push(`${path}/`);
  else for (const inner of inside) await gather(inner, start, dropped);
}

/**
 * Takes files and folders that are dropped anywhere on the page.
 * @param {Start} start
 * @param {(files: File[], leftOut: string[]) => void} give
 * @param {AbortSignal} signal
 */
export function takeDrops(start, give, signal) {
  /** @type {(on: boolean) => void} */
  const light = (on) => void document.body.classList.toggle("dropping", on);
  addEventListener("dragover", (event) => light(event.dataTransfer?.types.includes("Files") ?? false), { signal });
  addEventListener("dragleave", (event) => event.relatedTarget || light(false), { signal });
  addEventListener("drop", async (event) => {
    light(false);
    const items = [...(event.dataTransfer?.items ?? [])].filter((item) => item.kind === "file");
    /** @type {Dropped} */
    const dropped = { files: [], leftOut: [] };
    // The items are gone after the first wait. One from an archive or a mail has a file, but no entry.
    for (const [entry, file] of items.map((item) => /** @type {const} */ ([item.webkitGetAsEntry(), item.getAsFile()]))) {
      if (entry) await gather(entry, start, dropped);
      else if (file) dropped.files.push(file);
    }
    if (items.length > 0) give(dropped.files, dropped.leftOut);
  }, { signal });
}

/**
 * Says where to drop, with a button for those who would rather browse.
 * @param {string} invitation
 * @param {string} label
 * @param {string[]} suffixes
 * @param {(files: File[]) => void} give
 * @returns {HTMLElement}
 */
export function dropZone(invitation, label, suffixes, give) {
  const input = make("input", { type: "file", multiple: true, accept: suffixes.join(), hidden: true });
  input.addEventListener("change", () => {
    if (input.files?.length) give([...input.files]);
    input.value = "";
  });
  return make("div", "drop", make("p", "", invitation), button(label, () => input.click()), input);
}
