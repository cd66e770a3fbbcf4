// Describes the page as plain objects, and patches the document to match, so that focus and animations survive.

import { afterwards } from "./redraw.js";

const SVG = "http://www.w3.org/2000/svg";
const LIVE_PROPERTIES = ["value", "checked"];

/** @type {WeakMap<Node, VNode>} */
const drawn = new WeakMap();

/**
 * `h("p.note", { id: "a" }, "text")`. A string is always text, never markup. The `key` prop tells siblings apart,
 * `class` maps names to whether they apply, and `style` holds custom properties.
 * @param {string} selector
 * @param {Record<string, any>} [props]
 * @param {Child[]} children
 * @returns {VNode}
 */
export function h(selector, props = {}, ...children) {
  return { selector, props, children: flatten(children) };
}

/** @param {Child} child @returns {(VNode | string)[]} */
function flatten(child) {
  if (Array.isArray(child)) return child.flatMap(flatten);
  if (child === false || child === null || child === undefined || child === "") return [];
  return [typeof child === "number" ? String(child) : child];
}

/** @param {Element} parent @param {Child} content */
export function patch(parent, content) {
  const wanted = flatten(content);
  const spare = [...parent.childNodes];
  const nodes = wanted.map((child) => {
    const index = spare.findIndex((node) => fits(node, child));
    return index < 0 ? create(parent, child) : spare.splice(index, 1)[0];
  });
  for (const node of spare) node.remove();
  nodes.forEach((node, index) => {
    const child = wanted[index];
    if (typeof child !== "string") update(/** @type {HTMLElement} */ (node), child);
    else if (node.nodeValue !== child) node.nodeValue = child;
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index] ?? null);
  });
}

/** @param {Node} node @param {VNode | string} child */
function fits(node, child) {
  if (typeof child === "string") return node instanceof Text;
  const before = drawn.get(node);
  return before?.selector === child.selector && before.props.key === child.props.key;
}

/** @param {Element} parent @param {VNode | string} child */
function create(parent, child) {
  if (typeof child === "string") return document.createTextNode(child);
  const [tag, ...classes] = child.selector.split(".");
  const isSvg = tag === "svg" || parent.namespaceURI === SVG;
  const element = isSvg ? document.createElementNS(SVG, tag) : document.createElement(tag);
  element.classList.add(...classes);
  return element;
}

/** @param {HTMLElement} element @param {VNode} node */
function update(element, node) {
  const before = drawn.get(element)?.props ?? {};
  drawn.set(element, node);
  patch(element, node.children);
  for (const name of Object.keys({ ...before, ...node.props })) {
    const value = node.props[name];
    if (LIVE_PROPERTIES.includes(name)) {
      if (Reflect.get(element, name) !== value) Reflect.set(element, name, value);
    } else if (name !== "key" && value !== before[name]) {
      setProp(element, name, value, before[name]);
    }
  }
}

/** @param {HTMLElement} element @param {string} name @param {any} value @param {any} before */
function setProp(element, name, value, before) {
  if (name.startsWith("on")) {
    Reflect.set(element, name, value ? (/** @type {Event} */ event) => void afterwards(() => value(event)) : null);
  } else if (name === "class") {
    for (const each of Object.keys({ ...before, ...value })) element.classList.toggle(each, Boolean(value?.[each]));
  } else if (name === "style") {
    for (const each of Object.keys({ ...before, ...value })) element.style.setProperty(each, value?.[each] ?? null);
  } else if (value === undefined || value === null || (value === false && !name.startsWith("aria-"))) {
    element.removeAttribute(name);
  } else {
    element.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : value);
  }
}
