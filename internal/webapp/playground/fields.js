// The controls for the puzzle's settings and the figure's options.

import { el, fill, find } from "../page/dom.js";
import { optionKey, recall, remember } from "./storage.js";

/** @import {Control, Setting} from "./api.js" */

/**
 * Shows a field for each setting. An empty field shows the value that is in force.
 * @param {Setting[]} settings
 * @param {Record<string, string>} typed
 * @param {(name: string, value: string) => void} set
 */
export function showSettings(settings, typed, set) {
  const root = find("#settings", HTMLElement);
  const inputs = () => [...root.getElementsByTagName("input")];
  // A typed setting that the text does not offer has a field too, which stays while the caret is in it.
  const focused = inputs().find((input) => input === document.activeElement)?.name;
  const strays = [...new Set([...Object.keys(typed), ...(focused ? [focused] : [])])]
    .filter((name) => !settings.some((setting) => setting.name === name))
    .sort();
  const wanted = [...settings, ...strays.map((name) => ({ name, value: "", list: false }))];
  if (String(inputs().map(({ name }) => name)) !== String(wanted.map(({ name }) => name))) {
    fill(root, ...wanted.map(({ name }) => field(name, el("input", { name, autocomplete: "off" }))));
  }
  inputs().forEach((input, i) => {
    const { name, value, list } = wanted[i];
    input.placeholder = value;
    input.parentElement?.classList.toggle("wide", list);
    const text = Object.hasOwn(typed, name) ? typed[name] : "";
    if (input.value.trim() !== text) input.value = text;
    input.oninput = () => set(name, input.value.trim());
    input.onkeydown = list ? null : (event) => stepNumber(input, event);
    if (name === focused) input.focus({ preventScroll: true });
  });
}

/**
 * Says which settings override the text, each on a button that clears it.
 * @param {Record<string, string>} typed
 * @param {Record<string, string>} overridden the text's own values
 * @param {(name: string, value: string) => void} set
 */
export function showOverrides(typed, overridden, set) {
  const buttons = Object.entries(typed).map(([name, value]) =>
    el(
      "button",
      { className: "button", name, title: `Clear ${name}`, onclick: () => set(name, "") },
      el("strong", {}, `${name}=${value}`),
      Object.hasOwn(overridden, name) &&
        overridden[name] !== value &&
        el("span", { className: "quiet" }, ` not ${overridden[name]} `),
      el("span", { role: "img", ariaLabel: "clear" }, "×"),
    ),
  );
  fill(find("#overrides", HTMLElement), buttons.length > 0 && "Overrides the text: ", ...buttons);
}

/**
 * Lets the up and down arrows count, from the value in force if the field is empty.
 * @param {HTMLInputElement} input
 * @param {KeyboardEvent} event
 */
function stepNumber(input, event) {
  const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
  const value = Number(input.value || input.placeholder);
  if (!step || !Number.isInteger(value)) return;
  event.preventDefault();
  input.value = String(Math.max(value + step, 0));
  input.dispatchEvent(new Event("input"));
}

/** The controls for the flags of draw. They hold their own values. */
export class Options {
  #inputs;
  #controls;
  #puzzle = "";

  /**
   * @param {Control[]} controls
   * @param {() => void} onChange
   */
  constructor(controls, onChange) {
    this.#controls = controls;
    this.#inputs = controls.map((control) => {
      const input = inputFor(control, recall(optionKey(control.flag)) ?? "");
      input.addEventListener(control.kind === "text" ? "input" : "change", () => {
        remember(optionKey(control.flag, control.ofPuzzle ? this.#puzzle : undefined), valueOf(input));
        onChange();
      });
      return input;
    });
    const fields = this.#inputs.filter((input) => !isSwitch(input)).map((input) => field(input.name, input));
    const switches = this.#inputs.filter(isSwitch).map((box) => el("label", {}, box, box.name));
    fill(find("#options", HTMLElement), ...fields, el("div", { className: "switches" }, ...switches));
  }

  /**
   * Shows a puzzle's own values.
   * @param {string} puzzle its key
   */
  open(puzzle) {
    if (puzzle === this.#puzzle) return;
    this.#puzzle = puzzle;
    for (const [i, { flag, ofPuzzle }] of this.#controls.entries()) {
      if (ofPuzzle) this.#inputs[i].value = recall(optionKey(flag, puzzle)) ?? "";
    }
  }

  /** @param {string} [except] a flag to leave out */
  flags(except) {
    return this.#inputs
      .filter((input) => input.name !== except && valueOf(input))
      .flatMap((input) => (isSwitch(input) ? [`--${input.name}`] : [`--${input.name}`, valueOf(input)]));
  }
}

/**
 * @param {Control} control
 * @param {string} value
 */
function inputFor({ flag: name, kind, unset = "", choices = [] }, value) {
  if (kind === "switch") return el("input", { name, type: "checkbox", checked: value === "true" });
  if (kind === "text") return el("input", { name, value, placeholder: unset, autocomplete: "off" });
  const others = choices.filter((choice) => choice !== unset);
  const options = others.map((choice) => new Option(choice, choice, false, choice === value));
  return el("select", { name }, new Option(unset, ""), ...options);
}

/** @param {HTMLInputElement | HTMLSelectElement} input */
function isSwitch(input) {
  return input.type === "checkbox";
}

/** @param {HTMLInputElement | HTMLSelectElement} input */
function valueOf(input) {
  if (isSwitch(input)) return input.matches(":checked") ? "true" : "";
  return input.value.trim();
}

/**
 * @param {string} name
 * @param {HTMLElement} control
 */
function field(name, control) {
  return el("label", { className: "field" }, el("span", { title: name }, name), control);
}
