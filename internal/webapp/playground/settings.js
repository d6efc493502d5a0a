// The controls for the puzzle's settings.

import { el, fill, find } from "../page/dom.js";

/** @import {Setting} from "./api.js" */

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

/**
 * @param {string} name
 * @param {HTMLElement} control
 */
export function field(name, control) {
  return el("label", { className: "field" }, el("span", { title: name }, name), control);
}
