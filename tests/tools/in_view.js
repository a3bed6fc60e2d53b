// Presses Next through a whole replay, and says what a reader can see at each step.
() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const within = (inner, outer) =>
    inner.left >= outer.left - 1 && inner.right <= outer.right + 1 && inner.top >= outer.top - 1 && inner.bottom <= outer.bottom + 1;

  function isInView(element) {
    const box = element.getBoundingClientRect();
    const pane = element.closest("#text, #picture")?.getBoundingClientRect() ?? screen;
    if (element.closest(".more")) pane.height -= 14; // the strip that says that there is more
    return box.height > 0 && within(box, pane) && within(box, screen);
  }

  const [first, next] = all("#first, #next");
  const seen = [];
  first.click();
  while (next.ariaDisabled !== "true") {
    next.click();
    const words = [all("#story h2")[0], all("#story summary")[0], ...all("#result h2, #options:not(:empty)")];
    const parts = all("#picture svg").filter((part) => part.checkVisibility());
    const marks = parts.flatMap((part) => [...part.querySelectorAll(".mark")]);
    seen.push({
      cutOff: [...words, ...marks, next].filter((each) => !isInView(each)).map((each) => each.outerHTML),
      parts: parts.filter(isInView).map((part) => part.ariaLabel),
      scale: parts[0].getScreenCTM().a,
      totals: all("#result li").filter(isInView).length,
    });
  }
  return seen;
}
