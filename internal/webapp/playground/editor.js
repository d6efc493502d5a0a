// A text area over a mirror of its text, which has the line numbers, colours and marks.

import { el, fill, find } from "../page/dom.js";

/** @import {Problem} from "./api.js" */

const longestMirrored = 3000; // lines; past this the text area shows its own, plain text

export class Editor {
  #area = find("#source", HTMLTextAreaElement);
  #mirror = find("#mirror", HTMLElement);
  #list = find("#problems", HTMLElement);
  /** @type {Problem[]} */
  #problems = [];

  /** @param {(text: string, isNew: boolean) => void} onEdit is told if the edit replaced the whole text */
  constructor(onEdit) {
    let isNew = false;
    this.#area.onbeforeinput = ({ inputType }) => {
      const { value, selectionStart, selectionEnd } = this.#area;
      const spared = value.slice(0, selectionStart) + value.slice(selectionEnd);
      isNew = !inputType.startsWith("history") && value.trim() !== "" && spared.trim() === "";
    };
    this.#area.oninput = () => {
      this.#paint();
      onEdit(this.#area.value, isNew);
      isNew = false;
    };
    this.#area.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && !event.isComposing) this.#newLine(event);
    });
  }

  /** @param {string} text */
  setText(text) {
    this.#area.value = text;
    this.setProblems([]); // they were another text's
    this.#paint();
  }

  /** @param {Problem[]} problems */
  setProblems(problems) {
    if (JSON.stringify(problems) === JSON.stringify(this.#problems)) return;
    this.#problems = problems;
    this.#area.ariaInvalid = String(problems.some((problem) => problem.line));
    fill(
      this.#list,
      ...problems.map((problem) => el("li", { className: "message bad" }, this.#entry(problem))),
    );
    this.#paint();
  }

  /** @param {Problem} problem */
  #entry({ line, column, message, hint }) {
    const advice = hint && el("span", { className: "quiet" }, hint);
    if (!line) return el("span", {}, message, advice);
    const onclick = () => this.#goTo(line, column ?? 1);
    return el("button", { onclick }, el("strong", {}, `Line ${line}: `), message, advice);
  }

  /**
   * @param {number} line
   * @param {number} column
   */
  #goTo(line, column) {
    const lines = this.#area.value.split("\n");
    const [before] = splitAt(lines[line - 1] ?? "", column);
    const at = [...lines.slice(0, line - 1), before].join("\n").length;
    this.#area.focus({ preventScroll: true });
    this.#area.setSelectionRange(at, at);
    this.#mirror.children[line - 1]?.querySelector("u")?.scrollIntoView({ block: "nearest" });
  }

  /**
   * Starts a line at the indentation of the one before.
   * @param {KeyboardEvent} event
   */
  #newLine(event) {
    const line = this.#area.value.slice(0, this.#area.selectionStart).split("\n").at(-1) ?? "";
    // Unlike setting the value, execCommand keeps the browser's undo.
    if (document.execCommand("insertText", false, `\n${/^ */.exec(line)}`)) event.preventDefault();
  }

  #paint() {
    const lines = this.#area.value.split("\n");
    const plain = lines.length > longestMirrored;
    this.#area.classList.toggle("plain", plain);
    const rows = (plain ? [] : lines).map((text, i) => {
      const problem = this.#problems.find(({ line }) => line === i + 1);
      return problem ? faultyLine(text, problem.column ?? 1) : colouredLine(text);
    });
    fill(this.#mirror, ...rows);
  }
}

/** @param {string} text */
function colouredLine(text) {
  const [, indent, key = "", rest, comment = ""] =
    /^([\s-]*)([^\s#:{["']+:)?(.*?)((?<!\S)#.*)?$/s.exec(text) ?? [];
  return el("div", {}, indent, el("b", {}, key), rest, el("i", {}, comment));
}

/**
 * @param {string} text
 * @param {number} column
 */
function faultyLine(text, column) {
  const [before, after] = splitAt(text, column);
  const word = /^[\p{L}\p{N}_]+|^\S*/u.exec(after)?.[0] ?? "";
  return el("div", { className: "faulty" }, before, el("u", {}, word), after.slice(word.length));
}

/**
 * Splits a line before a column, which counts characters from 1.
 * @param {string} text
 * @param {number} column
 */
function splitAt(text, column) {
  const characters = [...text];
  return [characters.slice(0, column - 1).join(""), characters.slice(column - 1).join("")];
}
