// What the user has chosen and typed. It is kept in the browser, so that a reload loses nothing.

/** @import {Config, Job} from "./api.js" */

/**
 * @typedef {object} Draft
 * @property {string} base the puzzle's text when the draft was begun
 * @property {string} text
 * @property {Record<string, string>} settings
 * @property {string} [replaced] edits that a revert or a saved file displaced
 */

const storageKey = "rivercross playground 1";

export class Workspace {
  #puzzles;
  /** @type {{run: string, name: string, drafts: Record<string, Draft | undefined>, options: Record<string, string>}} */
  #kept = { run: "", name: "", drafts: {}, options: {} };

  /** @param {Config} config */
  constructor({ puzzles, settings = [], run }) {
    this.#puzzles = puzzles;
    try {
      // A tab's own copy comes first, since another tab may have saved since.
      const saved = sessionStorage.getItem(storageKey) ?? localStorage.getItem(storageKey);
      Object.assign(this.#kept, JSON.parse(saved ?? "{}"));
    } catch {
      // Storage is turned off, or damaged: start afresh.
    }
    if (run !== this.#kept.run) {
      Object.assign(this.#kept, { run, name: puzzles[0].name });
      this.draft.settings = Object.fromEntries(settings.map((setting) => setting.split("=")));
    }
  }

  get puzzle() {
    return this.#puzzles.find(({ name }) => name === this.#kept.name) ?? this.#puzzles[0];
  }

  /** @param {string} name */
  choose(name) {
    this.#kept.name = name;
  }

  /** Values by flag: "" for none, "true" for a switch that is on. */
  get options() {
    return this.#kept.options;
  }

  /** The chosen puzzle's draft, which starts again whenever the puzzle's own text changes. */
  get draft() {
    const { name, source } = this.puzzle;
    const draft = (this.#kept.drafts[name] ??= { base: source, text: source, settings: {} });
    if (draft.base !== source) restart(draft, source);
    return draft;
  }

  get edited() {
    return isEdited(this.draft);
  }

  revert() {
    restart(this.draft, this.puzzle.source);
    this.draft.settings = {};
  }

  recover() {
    const { draft } = this;
    draft.text = draft.replaced ?? draft.text;
    delete draft.replaced;
  }

  /** The name for downloads, without an extension. */
  get stem() {
    return (this.edited ? "my-" : "") + this.puzzle.name.replace(/\.\w+$/, "");
  }

  /**
   * @param {Record<string, string>} [options] in place of the chosen ones
   * @returns {Job}
   */
  job(options) {
    const given = (/** @type {Record<string, string>} */ values) =>
      Object.entries(values).filter(([, v]) => v);
    return {
      name: this.edited ? `${this.stem}.yaml` : this.puzzle.operand,
      source: this.draft.text,
      settings: given(this.draft.settings).map(([name, value]) => `${name}=${value}`),
      flags: given({ ...this.options, ...options }).flatMap(([flag, value]) =>
        value === "true" ? [`--${flag}`] : [`--${flag}`, value],
      ),
    };
  }

  /** Reports whether the browser took it. */
  save() {
    try {
      for (const storage of [sessionStorage, localStorage])
        storage.setItem(storageKey, JSON.stringify(this.#kept));
      return true;
    } catch {
      return false;
    }
  }
}

/**
 * A text area turns every line ending into a newline, which is no edit.
 * @param {Draft} draft
 */
function isEdited({ base, text }) {
  return text.replaceAll("\r\n", "\n") !== base.replaceAll("\r\n", "\n");
}

/**
 * @param {Draft} draft
 * @param {string} source
 */
function restart(draft, source) {
  if (isEdited(draft) && draft.text !== source) draft.replaced = draft.text;
  draft.base = draft.text = source;
}
