// What the browser keeps.
//
// All that a user types is in a version, under a key of its own that only one tab ever writes, so no
// tab can overwrite another's work. The rest says what is open, and losing it loses no work.

/** @import {Source} from "./api.js" */

/**
 * What a user has made of a puzzle.
 * @typedef {object} Draft
 * @property {string} key the puzzle's
 * @property {string} name the puzzle's
 * @property {Record<string, string>} settings none is empty
 * @property {string} [text] if it is not the puzzle's own
 * @property {string} [base] the puzzle's own text when this one was typed
 * @property {number} [time] of the last change
 */

const prefix = "rivercross playground 2 ";
const versionPrefix = `${prefix}version `;

/** What this tab knows, by name, whether or not the browser keeps it. */
const remembered = new Map();
/** Versions that the browser would not take, by their keys. @type {Map<string, Draft>} */
const unsaved = new Map();

/**
 * Uses the storage, which may be turned off, full or damaged.
 * @template T
 * @param {() => T} use
 */
function attempt(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/**
 * Reads what this tab last remembered under a name, or else what any tab had when this one first asked.
 * @param {string} name
 */
export function recall(name) {
  const read = () =>
    JSON.parse(sessionStorage.getItem(prefix + name) ?? localStorage.getItem(prefix + name) ?? "");
  if (!remembered.has(name)) remembered.set(name, attempt(read));
  return remembered.get(name);
}

/**
 * @param {string} name
 * @param {unknown} value undefined to forget it
 */
export function remember(name, value) {
  remembered.set(name, value);
  for (const kind of /** @type {const} */ (["sessionStorage", "localStorage"])) {
    attempt(() => {
      window[kind].removeItem(prefix + name); // if the new value won't fit, the old must not stand for it
      if (value !== undefined) window[kind].setItem(prefix + name, JSON.stringify(value));
    });
  }
}

export function uniqueKey() {
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}

/**
 * Lists every version with its key, the newest first.
 * @returns {[string, Draft][]}
 */
export function versions() {
  const all = new Map(unsaved);
  for (const stored of attempt(() => Object.keys(localStorage)) ?? []) {
    const key = stored.slice(versionPrefix.length);
    if (!stored.startsWith(versionPrefix) || all.has(key)) continue;
    const draft = attempt(() => JSON.parse(localStorage[stored]));
    if (draft?.settings) all.set(key, draft);
  }
  return [...all].sort(([, a], [, b]) => (b.time ?? 0) - (a.time ?? 0));
}

/**
 * @param {string} key
 * @param {Draft} draft
 */
export function saveVersion(key, draft) {
  if (hasWork(draft)) unsaved.set(key, draft);
  else deleteVersion(key);
  for (const [pendingKey, pending] of unsaved) {
    attempt(() => {
      localStorage.setItem(versionPrefix + pendingKey, JSON.stringify(pending));
      unsaved.delete(pendingKey);
    });
  }
}

/** @param {string} key */
export function deleteVersion(key) {
  unsaved.delete(key);
  attempt(() => localStorage.removeItem(versionPrefix + key));
}

/**
 * Makes sure that some version has a draft's work.
 * @param {Draft} draft
 */
export function keep(draft) {
  if (!versions().some(([, other]) => alike(draft, other))) saveVersion(uniqueKey(), draft);
}

export function allSaved() {
  return unsaved.size === 0;
}

/** @param {Draft} draft */
export function hasWork({ text, settings }) {
  return text !== undefined || Object.keys(settings).length > 0;
}

/**
 * @param {Draft} a
 * @param {Draft} b
 */
export function alike(a, b) {
  return a.key === b.key && a.text === b.text && JSON.stringify(a.settings) === JSON.stringify(b.settings);
}

/**
 * A text area turns every line ending into a newline, which is no edit.
 * @param {string | undefined} a
 * @param {string | undefined} b
 */
export function sameText(a, b) {
  return a?.replace(/\r\n?/g, "\n") === b?.replace(/\r\n?/g, "\n");
}

/**
 * Takes over the first format, in which one key held everything and a puzzle was known by its name.
 * @param {Source[]} puzzles those that the server offers
 */
export function migrate(puzzles) {
  const oldKey = "rivercross playground 1";
  /** @param {string} name */
  const offered = (name) => puzzles.find((puzzle) => puzzle.name === name);
  // The tab's own copy comes last, so that it is the one that opens.
  for (const kind of /** @type {const} */ (["localStorage", "sessionStorage"])) {
    attempt(() => {
      const old = JSON.parse(window[kind].getItem(oldKey) ?? "");
      for (const [name, { base, text, settings, replaced }] of Object.entries(old.drafts)) {
        const puzzle = { key: offered(name)?.key ?? name, name };
        const typed = Object.fromEntries(Object.entries(settings).filter(([, value]) => value));
        const draft = { ...puzzle, settings: typed, ...(!sameText(text, base) && { text, base }) };
        if (replaced !== undefined) keep({ ...puzzle, settings: {}, text: replaced });
        if (!hasWork(draft)) continue;
        if (!offered(name)) draft.text = text; // no other copy of it is at hand
        keep(draft);
        remember(`draft ${puzzle.key}`, draft);
      }
      for (const [flag, value] of Object.entries(old.options)) remember(`option ${flag}`, value);
      remember("puzzle", offered(old.name)?.key ?? old.name);
      if (allSaved()) window[kind].removeItem(oldKey);
    });
  }
}

/**
 * Where a control's value is remembered.
 * @param {string} flag
 * @param {string} [puzzle] its key, if the value is that puzzle's own
 */
export function optionKey(flag, puzzle) {
  return puzzle ? `option ${flag} ${puzzle}` : `option ${flag}`;
}
