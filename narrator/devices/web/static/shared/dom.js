// Text only ever enters a page as text nodes, so a name can never become markup.

export const byId = (id) => document.getElementById(id);

const present = (children) => children.flat().filter((child) => child || child === 0);

export function make(tag, properties, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(properties)) {
    if (name === "role" || name.includes("-")) element.setAttribute(name, value);
    else element[name] = value;
  }
  element.append(...present(children));
  return element;
}

export function key(name, className, onclick, ...children) {
  return make("button", { type: "button", name, className, onclick }, ...children);
}

// Leaves unchanged text alone, or a screen reader would say it again.
export function write(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

// Keeps the focus, what is being typed, and how far a list has been scrolled.
export function fill(element, ...children) {
  const active = element.contains(document.activeElement) ? document.activeElement : null;
  const list = () => element.querySelector(".scrolls");
  const scrolled = list() ? list().scrollTop : 0;
  element.textContent = "";
  element.append(...present(children));
  if (list()) list().scrollTo(0, scrolled);
  if (!active) return;
  const controls = [...element.querySelectorAll("[name]")];
  const same = controls.find(({ name }) => name === active.name);
  if (same && same.matches("input, textarea")) same.value = active.value;
  const heir = same || controls.find((control) => control.matches("button"));
  if (heir) heir.focus({ preventScroll: true });
}

const sources = new WeakMap();

// Whether an element was last drawn from other data. Drawing it afresh would restart its motion.
export function outdated(element, data) {
  const before = sources.get(element);
  sources.set(element, JSON.stringify(data));
  return sources.get(element) !== before;
}

// One child for each item, drawn again only when its item has changed.
export function patch(element, items, draw) {
  items.forEach((item, n) => {
    const old = element.children[n];
    if (old && !outdated(old, item)) return;
    const fresh = draw(item);
    outdated(fresh, item);
    if (old) old.replaceWith(fresh);
    else element.append(fresh);
  });
  while (element.children.length > items.length) element.lastChild.remove();
}
