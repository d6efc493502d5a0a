// The controls for the flags of draw.

import { el, fill, find } from "../page/dom.js";
import { field } from "./settings.js";
import { optionKey, recall, remember } from "./storage.js";

/** @import {Control} from "./api.js" */

/**
 * Shows the controls with their remembered values.
 * @param {Control[]} controls
 * @param {string} puzzle the key of the one that is open
 * @param {() => void} onChange
 */
export function showOptions(controls, puzzle, onChange) {
  const switches = el("div", { className: "switches" });
  fill(find("#options", HTMLFormElement), switches);
  for (const control of controls) {
    const { flag, kind, ofPuzzle } = control;
    const key = optionKey(flag, ofPuzzle ? puzzle : undefined);
    const input = inputFor(control, recall(key) ?? "");
    input.addEventListener(kind === "text" ? "input" : "change", () => {
      remember(key, optionValues().get(flag));
      onChange();
    });
    if (kind === "switch") switches.append(el("label", {}, input, flag));
    else switches.before(field(flag, input));
  }
}

/**
 * The flags that the controls set, as on a command line.
 * @param {Control[]} controls
 */
export function flagsOf(controls) {
  const values = optionValues();
  return controls.flatMap(({ flag, kind }) => {
    const value = String(values.get(flag) ?? "").trim();
    if (!value) return [];
    return kind === "switch" ? [`--${flag}`] : [`--${flag}`, value];
  });
}

function optionValues() {
  return new FormData(find("#options", HTMLFormElement));
}

/**
 * @param {Control} control
 * @param {string} value
 */
function inputFor({ flag: name, kind, unset = "", choices = [] }, value) {
  if (kind === "switch")
    return el("input", { name, type: "checkbox", value: "true", checked: value === "true" });
  if (kind === "text") return el("input", { name, value, placeholder: unset, autocomplete: "off" });
  const others = choices.filter((choice) => choice !== unset);
  const options = others.map((choice) => new Option(choice, choice, false, choice === value));
  return el("select", { name }, new Option(unset, ""), ...options);
}
