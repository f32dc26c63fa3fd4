/**
 * Builds elements. Strings always become text, never markup.
 *
 * Among the attributes, `onclick` and the like take listeners, `--name` sets a custom property,
 * `true` sets an empty attribute, and `false` or null leaves it out. The `aria-` attributes
 * spell their booleans out.
 *
 * @typedef {Record<string, string | number | boolean | null | undefined | Listener>} Attributes
 * @typedef {(event: any) => unknown} Listener
 * @typedef {Node | string | number | false | null | undefined} Child
 */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {(Child | Child[])[]} children
 */
export function el(tag, attributes = {}, ...children) {
  return fill(set(document.createElement(tag), attributes), ...children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {(Child | Child[])[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  return fill(set(element, attributes), ...children);
}

/**
 * @template {HTMLElement | SVGElement} Target
 * @param {Target} element
 * @param {Attributes} attributes
 */
export function set(element, attributes) {
  for (const [name, given] of Object.entries(attributes)) {
    const value = name.startsWith("aria-") && typeof given === "boolean" ? String(given) : given;
    const absent = value === false || value === null || value === undefined;
    if (typeof value === "function") element.addEventListener(name.slice("on".length), value);
    else if (name.startsWith("--")) element.style.setProperty(name, absent ? null : String(value));
    else if (absent) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  return element;
}

/**
 * Replaces an element's children.
 * @template {Element} Target
 * @param {Target} element
 * @param {(Child | Child[])[]} children
 */
export function fill(element, ...children) {
  const present = children.flat().filter((child) => child || child === 0);
  element.replaceChildren(...present.map((child) => (child instanceof Node ? child : `${child}`)));
  return element;
}
