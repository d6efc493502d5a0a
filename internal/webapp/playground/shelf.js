// The controls that open another puzzle, or another version of this one.

import { el, fill, find } from "../page/dom.js";
import { hasWork } from "./storage.js";

/** @import {Source} from "./api.js" */
/** @import {Draft} from "./storage.js" */
/** @import {Workspace} from "./workspace.js" */

/**
 * Brings the controls to life, and returns the function that brings them up to date.
 * @param {Workspace} workspace
 * @param {() => void} onOpen called once it has another draft open
 */
export function makeShelf(workspace, onOpen) {
  const picker = find("#picker", HTMLSelectElement);
  const list = find("#earlier", HTMLDetailsElement);
  let listed = "";

  /** @param {() => unknown} action */
  const opening = (action) => () => {
    action();
    onOpen();
  };

  function show() {
    const { puzzle, draft, earlier, offered, own } = workspace;
    const keys = String([...own, ...offered].map(({ key }) => key));
    if (keys !== listed) {
      const files = offered.filter(({ isFile }) => isFile);
      const builtins = offered.filter(({ isFile }) => !isFile);
      fill(picker, group("Files", files), group("In this browser", own), group("Built in", builtins));
      listed = keys;
    }
    picker.value = puzzle.key;
    find("#revert", HTMLElement).hidden = puzzle.source === undefined || !hasWork(draft);
    find("#delete", HTMLElement).hidden = puzzle.source !== undefined;
    list.hidden = earlier.length === 0;
    fill(find("summary", HTMLElement, list), `Earlier versions (${earlier.length})`);
    fill(find("ul", HTMLElement, list), ...earlier.map(row));
  }

  /** @param {Draft} version */
  function row(version) {
    const about = gist(version, workspace.puzzle.source ?? workspace.text);
    const when =
      version.time && new Date(version.time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    const bringBack = opening(() => workspace.bringBack(version));
    const remove = () => {
      if (confirm(`Delete this version?\n${about}`)) workspace.deleteEarlier(version);
      show();
    };
    return el(
      "li",
      {},
      el("div", { title: version.text ?? about }, el("code", {}, about), el("small", {}, when || "")),
      el("button", { className: "button", name: "bring-back", onclick: bringBack }, "Bring back"),
      el("button", { className: "button square", name: "delete", ariaLabel: "Delete", onclick: remove }, "×"),
    );
  }

  picker.onchange = opening(() => workspace.choose(picker.value));
  find("#new", HTMLElement).onclick = opening(() => workspace.create());
  find("#revert", HTMLElement).onclick = opening(() => {
    workspace.revert();
    unfoldVersions();
  });
  find("#delete", HTMLElement).onclick = opening(() => {
    if (confirm(`Delete ${workspace.puzzle.name} and its earlier versions?`)) workspace.deletePuzzle();
  });
  addEventListener("storage", show); // another tab's work
  return show;
}

/** Opens the list of earlier versions, to show where a draft has gone. */
export function unfoldVersions() {
  find("#earlier", HTMLDetailsElement).open = true;
}

/**
 * @param {string} label
 * @param {Source[]} puzzles
 */
function group(label, puzzles) {
  const options = puzzles.map(({ key, name }) => new Option(name, key));
  return options.length > 0 && el("optgroup", { label }, ...options);
}

/**
 * What marks a version out: its settings, and the line at which it parts from another text.
 * @param {Draft} version
 * @param {string} other
 */
function gist({ settings, text }, other) {
  const parts = Object.entries(settings).map(([name, value]) => `${name}=${value}`);
  if (text !== undefined) {
    const lines = text.split("\n");
    const others = other.split(/\r?\n/);
    const known = new Set(others);
    const at = lines.findIndex((line) => line.trim() && !known.has(line));
    parts.push(at < 0 ? `ends at line ${lines.length}` : excerpt(lines[at], others[at] ?? ""));
  }
  return parts.join(" · ");
}

/**
 * A line from a word or two before it differs from another.
 * @param {string} line
 * @param {string} other
 */
function excerpt(line, other) {
  const [words, others] = [line, other].map((text) => text.trim().split(" "));
  const from = Math.max(words.findIndex((word, i) => word !== others[i]) - 2, 0);
  return (from > 0 ? "… " : "") + words.slice(from, from + 20).join(" ");
}
