// Put into each page before its own scripts, for pages.py.

// A decoy looks like any other page, so a test reads the messages to know whose turn it is.
window.sent = {};
window.WebSocket = class extends WebSocket {
  constructor(address) {
    super(address);
    this.addEventListener("message", ({ data }) => Object.assign(window.sent, JSON.parse(data)));
  }
};

addEventListener("click", (event) => (window.tapped = event.target.closest("button")?.name || "?"), true);

// Playwright's own waiting backs off to half a second, which would double the length of a game.
window.poll = async (check, seconds) => {
  for (const end = Date.now() + 1000 * seconds; !check() && Date.now() < end; ) {
    await new Promise((resume) => setTimeout(resume, 20));
  }
  return check();
};

window.findButton = async (name, seconds) => {
  const button = await poll(() => {
    const within = document.querySelector("dialog[open]") ?? document;
    const found = within.querySelector(`[name="${name}"]:enabled:not([aria-busy] *)`);
    return found?.checkVisibility() && found;
  }, seconds);
  if (!button) return null;
  button.scrollIntoView({ block: "nearest" });
  window.tapped = null;
  const box = button.getBoundingClientRect();
  return [box.x + box.width / 2, box.y + box.height / 2];
};

window.landedOn = () => poll(() => window.tapped, 1);
window.settledDisplay = () => poll(() => !document.querySelector("[aria-busy]") && sent.display, 30);

window.faults = () => {
  const seen = (selector) => [...document.querySelectorAll(selector)].filter((e) => e.checkVisibility());
  const outside = (e) => {
    const { top, left, bottom, right } = e.getBoundingClientRect();
    return top < 0 || left < 0 || bottom > innerHeight + 1 || right > innerWidth + 1;
  };
  const spills = (e) => e.scrollHeight > e.clientHeight + 1 || e.scrollWidth > e.clientWidth + 1;
  const main = "#answer :is(.go, .major):not(.scrolls *), #prompt, #sure .go, #bell, .back, .face, #room .chair";
  return [
    ...seen(main).filter(outside).map((e) => `off the screen: ${e.innerText}`),
    ...seen("#play, #room, #room :is(#stage, #chairs, #words)").filter(spills).map((e) => `cut off: ${e.id}`),
    ...(document.documentElement.scrollWidth > innerWidth ? ["too wide"] : []),
    ...(document.body.innerText.match(/.*([Pp]ress|then) Enter.*|.*\bundefined\b.*|.*[{}].*/g) ?? []),
  ];
};

// The lowest contrast of any text, against its own background or else the page's brightest glow.
window.leastContrast = () => {
  const light = (color) => {
    const pen = document.createElement("canvas").getContext("2d");
    pen.fillStyle = color;
    pen.fillRect(0, 0, 1, 1);
    const [r, g, b] = [...pen.getImageData(0, 0, 1, 1).data].map((v) =>
      v <= 10 ? v / 3295 : ((v / 255 + 0.055) / 1.055) ** 2.4);
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  const behind = (e) => {
    const style = getComputedStyle(e);
    if (e === document.body) return style.getPropertyValue("--glow");
    return style.backgroundColor === "rgba(0, 0, 0, 0)" ? behind(e.parentElement) : style.backgroundColor;
  };
  const worded = (e) => e.checkVisibility() && [...e.childNodes].some((n) => n.data?.trim());
  return Math.min(...[...document.querySelectorAll("body *")].filter(worded).map((e) => {
    const pair = [light(getComputedStyle(e).color), light(behind(e))];
    return Math.max(...pair) / Math.min(...pair);
  }));
};
