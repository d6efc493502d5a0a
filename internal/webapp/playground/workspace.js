// The puzzles, and what the user has made of each. Whatever replaces a draft leaves it as an earlier version.

import {
  alike,
  deleteVersion,
  hasWork,
  keep,
  migrate,
  optionKey,
  recall,
  remember,
  sameText,
  saveVersion,
  uniqueKey,
  versions,
} from "./storage.js";

/** @import {Config, Source} from "./api.js" */
/** @import {Draft} from "./storage.js" */

const newPuzzleText = `title: My puzzle

cast:
  farmer: 1
  dog: 1
  sheep: 2

boat:
  seats: 2
  rowers: farmer

rules:
  - forbid: dog and sheep > 1 and not farmer
    because: the dog scatters the flock
`;

export class Workspace {
  /** The puzzles that come from the server. */
  offered;
  /** The open puzzle. @type {Source} */
  puzzle;
  /** The version in which each puzzle's draft is saved as it is typed. @type {Map<string, string>} */
  #versionKeys = new Map();

  /** @param {Config} config */
  constructor({ status: { run, file }, builtins, first, resume, settings, options = {} }) {
    this.offered = file ? [file, ...builtins] : builtins;
    this.puzzle = this.offered[0];
    migrate(this.offered);
    const restarted = recall("run") !== run;
    remember("run", run);
    if ((restarted && !resume) || !this.choose(recall("puzzle"))) this.choose(first);
    if (restarted) for (const flag in options) remember(optionKey(flag, first), options[flag]);
    if (restarted && settings) {
      this.#replace({ ...this.draft, settings: Object.fromEntries(settings.map((s) => s.split("=", 2))) });
    }
  }

  /**
   * The puzzles that are only in the browser: new ones, and edits of files that are not being served.
   * @returns {Source[]}
   */
  get own() {
    const texts = versions().flatMap(([, draft]) => (draft.text === undefined ? [] : [draft]));
    const puzzles = new Map([...texts, this.puzzle].map(({ key, name }) => [key, { key, name }]));
    for (const { key } of this.offered) puzzles.delete(key);
    return [...puzzles.values()].sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
  }

  /**
   * Opens a puzzle, and reports whether there is one with that key.
   * @param {string} key
   */
  choose(key) {
    const puzzle = [...this.offered, ...this.own].find((other) => other.key === key);
    if (!puzzle) return false;
    this.puzzle = puzzle;
    remember("puzzle", key);
    if ((this.draft.text ?? puzzle.source) === undefined) openAs(this.#versions[0]);
    const { draft } = this;
    // A file that was saved since comes before its edits. Edits of a built-in outlast an upgrade.
    if (puzzle.isFile && draft.text !== undefined && draft.base !== puzzle.source) {
      this.#replace({ ...this.#blank, settings: draft.settings });
    }
    return true;
  }

  /**
   * Takes in the file that the server follows, and reports whether the open puzzle's text has changed.
   * @param {Source | undefined} file
   */
  follow(file) {
    const known = this.offered.find(({ key }) => key === file?.key);
    if (!file || known?.source === file.source) return false;
    if (known) known.source = file.source;
    else this.offered.unshift(file);
    return file.key === this.puzzle.key && this.choose(file.key);
  }

  /** @returns {Draft} */
  get draft() {
    return recall(`draft ${this.puzzle.key}`) ?? this.#blank;
  }

  get text() {
    return this.draft.text ?? this.puzzle.source ?? "";
  }

  /** The open puzzle's other versions, the newest first. */
  get earlier() {
    const all = [this.#plain(this.draft), ...this.#versions];
    return all.filter((draft, i) => i > 0 && all.findIndex((other) => alike(draft, other)) === i);
  }

  /** The name for downloads, without an extension. */
  get stem() {
    return (this.#edited ? "my-" : "") + this.puzzle.name.replace(/^\.\/|\.\w+$/g, "");
  }

  /** What the server needs to know of the open puzzle. */
  get job() {
    return {
      name: (!this.#edited && this.puzzle.operand) || `${this.stem}.yaml`,
      source: this.text,
      settings: Object.entries(this.draft.settings).map(([name, value]) => `${name}=${value}`),
    };
  }

  /**
   * @param {string} text
   * @param {boolean} isNew whether it took the whole of the last text's place, whose settings go with that
   */
  type(text, isNew) {
    const untouched = this.text === newPuzzleText && this.job.settings.length === 0;
    if (isNew && !untouched) this.revert();
    this.#edit({ text, base: this.puzzle.source });
  }

  /**
   * @param {string} name
   * @param {string} value empty to clear it
   */
  set(name, value) {
    const settings = Object.entries({ ...this.draft.settings, [name]: value });
    this.#edit({ settings: Object.fromEntries(settings.filter(([, typed]) => typed)) });
  }

  revert() {
    this.#replace(this.#blank);
  }

  /** @param {Draft} version */
  bringBack(version) {
    this.#replace({ ...version, base: this.puzzle.source });
  }

  create() {
    const taken = this.own.map(({ name }) => name);
    let number = 1;
    while (taken.includes(`puzzle-${number}`)) number++;
    this.puzzle = { key: uniqueKey(), name: `puzzle-${number}` };
    this.#edit({ text: newPuzzleText });
    this.choose(this.puzzle.key);
  }

  /** @param {Draft} version */
  deleteEarlier(version) {
    for (const [key, draft] of versions()) if (alike(this.#plain(draft), version)) deleteVersion(key);
  }

  /** Deletes every version of the open puzzle, and opens another. */
  deletePuzzle() {
    for (const [key, draft] of versions()) if (draft.key === this.puzzle.key) deleteVersion(key);
    remember(`draft ${this.puzzle.key}`, undefined);
    this.choose(this.offered[0].key);
  }

  get #edited() {
    return !sameText(this.text, this.puzzle.source);
  }

  /** @returns {Draft} */
  get #blank() {
    return { key: this.puzzle.key, name: this.puzzle.name, settings: {} };
  }

  get #versions() {
    const { key, source } = this.puzzle;
    return versions()
      .flatMap(([, draft]) => (draft.key === key ? [this.#plain(draft)] : []))
      .filter((draft) => hasWork(draft) && (draft.text ?? source) !== undefined);
  }

  /**
   * Leaves out a text that is the puzzle's own.
   * @param {Draft} draft
   * @returns {Draft}
   */
  #plain(draft) {
    return sameText(draft.text, this.puzzle.source) ? { ...draft, text: undefined, base: undefined } : draft;
  }

  /** @param {Partial<Draft>} change */
  #edit(change) {
    const draft = this.#plain({ ...this.draft, ...change, time: Date.now() });
    const versionKey = this.#versionKeys.get(draft.key) ?? uniqueKey();
    this.#versionKeys.set(draft.key, versionKey);
    saveVersion(versionKey, draft);
    openAs(draft);
  }

  /** @param {Draft} draft */
  #replace(draft) {
    keep(this.draft);
    this.#versionKeys.delete(draft.key);
    openAs(draft);
  }
}

/** @param {Draft} draft what its puzzle is to open as */
function openAs(draft) {
  remember(`draft ${draft.key}`, draft);
}
