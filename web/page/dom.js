// Finding and making elements. Strings only ever become text nodes or attribute values.

/** @typedef {Record<string, string | number>} Attributes */

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} kind
 */
function find(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no ${kind.name} called ${id}`);
  return found;
}

export const element = (/** @type {string} */ id) => find(id, HTMLElement);
export const button = (/** @type {string} */ id) => find(id, HTMLButtonElement);
export const input = (/** @type {string} */ id) => find(id, HTMLInputElement);
export const select = (/** @type {string} */ id) => find(id, HTMLSelectElement);

/**
 * @template {Element} T
 * @param {T} made
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
function fill(made, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/** @param {string} tag @param {Attributes} attributes @param {(Node | string)[]} children */
export function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/** @param {string} tag @param {Attributes} attributes @param {(Node | string)[]} children */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * Leaves the same text alone, or a screen reader would say it again.
 * @param {string} id @param {string} text
 */
export function write(id, text) {
  if (element(id).textContent !== text) element(id).textContent = text;
}

/** @param {Node} parent @param {Node[]} wanted */
function patch(parent, wanted) {
  const present = [...parent.childNodes];
  for (const spare of present.slice(wanted.length)) spare.remove();
  wanted.forEach((node, i) => {
    const old = present.at(i);
    if (!old) {
      parent.appendChild(node);
    } else if (old instanceof Element && node instanceof Element && old.tagName === node.tagName) {
      for (const name of old.getAttributeNames())
        if (!node.hasAttribute(name)) old.removeAttribute(name);
      for (const { name, value } of node.attributes)
        if (old.getAttribute(name) !== value) old.setAttribute(name, value);
      patch(old, [...node.childNodes]);
    } else if (!old.isEqualNode(node)) {
      old.replaceWith(node);
    }
  });
}

/**
 * Makes an element's children like these. They are changed in place, since a browser drops the
 * focus, and a click that is under way, with an element that is replaced.
 * @param {string} id @param {Element[]} children
 */
export const redraw = (id, children) => patch(element(id), children);

/**
 * Reports the `data-key` of whichever descendant is clicked, or pressed from the keyboard.
 * @param {string} id @param {(key: string) => void} handle
 */
export function onChoose(id, handle) {
  const choose = (/** @type {Event} */ event) => {
    const chosen = event.target instanceof Element && event.target.closest("[data-key]");
    if (!chosen) return;
    event.preventDefault();
    handle(chosen.getAttribute("data-key") ?? "");
  };
  element(id).addEventListener("click", choose);
  element(id).addEventListener("keydown", (event) => {
    if (event.key === "Enter" || event.key === " ") choose(event);
  });
}
