// Small helpers for building and finding elements.

/** @typedef {Node | string | false | undefined} Child */

/**
 * Makes an element. Strings become text, never markup; false is passed over.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<NoInfer<HTMLElementTagNameMap[Tag]>>} properties
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function el(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  fill(element, ...children);
  return element;
}

/**
 * Replaces an element's children.
 * @param {Element} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.filter((child) => child !== false && child !== undefined));
}

/**
 * Finds an element that the page is known to have.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} root
 */
export function find(selector, type, root = document) {
  const element = root.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`the page lacks ${selector}`);
  return element;
}

/**
 * Makes one of the icons that page.html defines.
 * @param {string} name
 */
export function icon(name) {
  const svg = svgElement("svg", { class: "icon", "aria-hidden": "true" });
  svg.append(svgElement("use", { href: `#icon-${name}` }));
  return svg;
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number>} attributes
 */
export function svgElement(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

/**
 * Greys a button without taking the keyboard's focus from it, as `disabled` would.
 * @param {HTMLElement} button
 * @param {boolean} usable
 */
export function setUsable(button, usable) {
  button.ariaDisabled = String(!usable);
}

/**
 * Makes a click handler that passes over the second half of a double click, by
 * which time something else lies under the pointer.
 * @param {() => void} action
 * @returns {(event: MouseEvent) => void}
 */
export function onceADoubleClick(action) {
  return (event) => {
    if (event.detail < 2) action();
  };
}

/**
 * Tells a screen reader.
 * @param {string} text
 */
export function announce(text) {
  fill(find("#announcer", HTMLElement), el("p", {}, text));
}

export function motionWanted() {
  return !matchMedia("(prefers-reduced-motion: reduce)").matches;
}
