// What this tab keeps through a reload, and no address can hold: scores, files, and each page's
// keys as they were last left. Where storage is blocked or full, it lasts until the reload.

const PREFIX = "bpe-lab ";
const FILE = `${PREFIX}file `;
const LARGEST_STORED_FILE = 3_000_000; // bytes; a tab has room for about five million characters

/** @type {Map<string, any>} */
const memory = new Map();

/** @param {string} name @returns {any} undefined if there is nothing */
export function recall(name) {
  if (!memory.has(name)) memory.set(name, JSON.parse(read(PREFIX + name) ?? "null") ?? undefined);
  return memory.get(name);
}

/** @param {string} name @param {unknown} value undefined forgets it */
export function remember(name, value) {
  memory.set(name, value);
  write(PREFIX + name, JSON.stringify(value));
}

/** What this browser keeps for the next visit, shared by its tabs.
 * @param {string} name @returns {any} undefined if there is nothing */
export function recallForGood(name) {
  try {
    return recall(name) ?? JSON.parse(localStorage.getItem(PREFIX + name) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** Where the browser refuses, the tab keeps it.
 * @param {string} name @param {unknown} value undefined forgets it */
export function rememberForGood(name, value) {
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, JSON.stringify(value));
    remember(name, undefined);
  } catch {
    remember(name, value);
  }
}

/** @type {Map<string, Uint8Array>} */
const files = new Map();

/** @param {string} name @param {Uint8Array} content
 * @returns {{file: FileRef, outlastsReload: boolean}} */
export function keepFile(name, content) {
  const id = newId();
  files.set(id, content);
  const fits = content.length <= LARGEST_STORED_FILE && write(FILE + id, toBase64(content));
  return { file: { id, name: name.toWellFormed() }, outlastsReload: fits };
}

/** @param {string} id */
export function fileContent(id) {
  const stored = files.has(id) ? null : read(FILE + id);
  if (stored !== null) files.set(id, fromBase64(stored));
  return files.get(id);
}

/** Later ones sort later. */
export const newId = () => Date.now().toString(36) + Math.random().toString(36).slice(2, 8);

/** @param {Uint8Array} bytes */
export function toBase64(bytes) {
  let binary = "";
  for (let start = 0; start < bytes.length; start += 8192) {
    binary += String.fromCharCode(...bytes.subarray(start, start + 8192));
  }
  return btoa(binary);
}

/** @param {string} text */
export function fromBase64(text) {
  const binary = atob(text);
  return new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
}

/** @param {string} key */
function read(key) {
  try {
    return sessionStorage.getItem(key);
  } catch {
    return null;
  }
}

/** The oldest files make room, since a file can be given again and typing cannot.
 * @param {string} key @param {string | undefined} text @returns {boolean} whether it was stored */
function write(key, text) {
  try {
    if (text === undefined) sessionStorage.removeItem(key);
    else sessionStorage.setItem(key, text);
    return true;
  } catch (error) {
    if (!(error instanceof DOMException && error.name === "QuotaExceededError")) return false;
    const [oldest] = Object.keys(sessionStorage)
      .filter((stored) => stored.startsWith(FILE))
      .sort();
    sessionStorage.removeItem(oldest ?? key);
    return Boolean(oldest) && write(key, text);
  }
}
