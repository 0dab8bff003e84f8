// Building the page. A string only ever becomes a text node, so nobody's words can be markup.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} [attributes] `on...` is a listener, and `--...` a CSS variable
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  return withContent(document.createElement(tag), attributes, children);
}

/** @param {string} tag @param {Record<string, unknown>} attributes @param {Child[]} children */
export function svg(tag, attributes, ...children) {
  return withContent(
    document.createElementNS("http://www.w3.org/2000/svg", tag),
    attributes,
    children,
  );
}

/**
 * @template {HTMLElement | SVGElement} E
 * @param {E} element @param {Record<string, unknown>} attributes @param {Child[]} children
 */
function withContent(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === null || value === undefined) continue;
    if (name.startsWith("on")) {
      element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    } else if (name.startsWith("--")) {
      element.style.setProperty(name, String(value));
    } else {
      element.setAttribute(name, value === true ? "" : String(value));
    }
  }
  element.append(...nodes(children));
  return element;
}

/** @param {Child} child @returns {Node[]} */
function nodes(child) {
  if (Array.isArray(child)) return child.flatMap(nodes);
  if (child === false || child === null || child === undefined || child === "") return [];
  return [child instanceof Node ? child : document.createTextNode(String(child))];
}

/**
 * Replaces only the children that differ, so that the others keep their focus and are not read
 * aloud or animated again. The focus passes to a new control with the same `data-id`.
 * @param {Element} parent @param {Child[]} children
 */
export function fill(parent, ...children) {
  const focused = document.activeElement;
  const [before, after] = [[...parent.childNodes], nodes(children)];
  after.forEach((node, place) => {
    const old = before[place];
    if (!old) parent.append(node);
    else if (!old.isEqualNode(node)) old.replaceWith(node);
  });
  before.slice(after.length).forEach((old) => old.remove());
  if (focused instanceof HTMLElement && !focused.isConnected && focused.dataset.id) {
    const successor = parent.querySelector(`[data-id="${CSS.escape(focused.dataset.id)}"]`);
    if (successor instanceof HTMLElement) successor.focus({ preventScroll: true });
  }
}

/** @param {Record<string, unknown>} flags */
export function classes(flags) {
  return Object.keys(flags)
    .filter((name) => flags[name])
    .join(" ");
}

/** Adds to a log, and follows its end unless the reader has scrolled back.
 * @param {HTMLElement} log @param {Node} entry @param {number} most */
export function appendToLog(log, entry, most) {
  const isAtEnd = log.scrollHeight - log.scrollTop - log.clientHeight < 40;
  log.append(entry);
  if (log.childNodes.length > most) log.firstChild?.remove();
  if (isAtEnd) log.scrollTop = log.scrollHeight;
}

/** Keeps `--cw` and `--ch` at a hundredth of an element's width and height. They stand in for the
 * units `cqw` and `cqh`, which need Safari 16. The element's size must not depend on them.
 * @param {HTMLElement} element */
export function measure(element) {
  new ResizeObserver(([{ contentRect }]) => {
    element.style.setProperty("--cw", `${contentRect.width / 100}px`);
    element.style.setProperty("--ch", `${contentRect.height / 100}px`);
    element.classList.toggle("upright", contentRect.width < 1.2 * contentRect.height);
  }).observe(element);
  return element;
}
