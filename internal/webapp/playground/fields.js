// The controls for the puzzle's settings and the figure's options.

import { el, fill, find } from "../page/dom.js";

/** @import {Setting} from "./api.js" */

/** What each option is called when it is not given. */
const defaultChoices = { view: "layers", page: "auto", theme: "system", labels: "auto", only: "all" };

/**
 * Shows a field for each setting. An empty field shows the value that the file gives.
 * @param {Setting[]} settings
 * @param {Record<string, string>} typed is changed as the user types
 * @param {() => void} onChange
 */
export function showSettings(settings, typed, onChange) {
  const root = find("#settings", HTMLElement);
  // A typed setting that the file no longer has keeps its field, to be cleared.
  const stray = Object.keys(typed).filter((name) => typed[name] && !settings.some((s) => s.name === name));
  const wanted = [...settings, ...stray.map((name) => ({ name, value: "", list: false }))];
  const inputs = () => [...root.getElementsByTagName("input")];
  if (String(inputs().map(({ name }) => name)) !== String(wanted.map(({ name }) => name))) {
    fill(root, ...wanted.map(({ name }) => field(name, el("input", { name, autocomplete: "off" }))));
  }
  inputs().forEach((input, i) => {
    const { name, value, list } = wanted[i];
    input.placeholder = value;
    input.parentElement?.classList.toggle("wide", list);
    const text = Object.hasOwn(typed, name) ? typed[name] : "";
    if (input.value.trim() !== text) input.value = text;
    input.oninput = () => {
      typed[name] = input.value.trim();
      onChange();
    };
    input.onkeydown = list ? null : (event) => stepNumber(input, event);
  });
}

/**
 * Lets the up and down arrows count, from the file's value if the field is empty.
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

/**
 * @param {Record<string, string[]>} choices by flag
 * @param {Record<string, string>} chosen is changed as the user chooses
 * @param {() => void} onChange
 */
export function showOptions(choices, chosen, onChange) {
  /** @type {(flag: string, value: string) => void} */
  const set = (flag, value) => {
    chosen[flag] = value;
    onChange();
  };
  const menus = Object.entries(defaultChoices).map(([name, unset]) => {
    const values = choices[name].filter((value) => value !== unset);
    const menu = el("select", { name }, new Option(unset, ""), ...values.map((value) => new Option(value)));
    menu.value = chosen[name] ?? "";
    menu.onchange = () => set(name, menu.value);
    return field(name, menu);
  });
  const switches = ["symmetry", "refused"].map((name) => {
    const box = el("input", { type: "checkbox", name, checked: chosen[name] === "true" });
    box.onchange = () => set(name, box.checked ? "true" : "");
    return el("label", {}, box, name);
  });
  fill(find("#options", HTMLElement), ...menus, el("div", { className: "switches" }, ...switches));
}

/**
 * @param {string} name
 * @param {HTMLElement} control
 */
function field(name, control) {
  return el("label", { className: "field" }, el("span", { title: name }, name), control);
}
