// Text only ever enters a page as text nodes, so a name can never become markup.

export const byId = (id) => document.getElementById(id);

export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.filter((child) => child || child === 0));
  return element;
}

// Leaves unchanged text alone, or a screen reader would say it again.
export function write(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

export function list(id, texts) {
  byId(id).replaceChildren(...texts.map((text) => make("li", {}, text)));
}
