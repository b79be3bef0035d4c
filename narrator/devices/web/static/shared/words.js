// The pages' own words come from the voice pack, under [phones.words].

let words = {};

export function learnWords(book) {
  words = book.words;
  for (const element of document.querySelectorAll("[data-word]")) {
    element.textContent = word(element.dataset.word);
  }
}

export function word(name, facts = {}) {
  return (words[name] || "").replace(/\{(\w+)\}/g, (_, blank) => (blank in facts ? facts[blank] : ""));
}
