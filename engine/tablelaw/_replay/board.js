// Fits a step's picture to the screen: all of it, or else the parts that the move needs.

const READABLE = 0.72; // the scale below which a picture gives up the parts that it does not need
const LARGEST = 1.4;
const parts = game.parts.map(([name, height, seat, needed, lines]) => ({ name, height, seat, needed, lines }));

const partsOf = (step) => step.parts.map((index) => parts[index]);
const heightOf = (some) => some.reduce((sum, part) => sum + part.height, 0);

// The parts that belong to no seat stay together, and so do those of each seat.
function grouped(some) {
  const seats = new Set(some.map((part) => part.seat));
  return [...seats].map((seat) => some.filter((part) => part.seat === seat));
}

const tallest = Math.max(...game.steps.flatMap((step) => grouped(partsOf(step)).map(heightOf)));

// The grid that shows every group at the largest scale, and holds still throughout the game.
function wholeGrid(step, room) {
  const count = grouped(partsOf(step)).length;
  const grids = (count > 1 ? [2, 3] : [1]).map((columns) => {
    const scale = Math.min(room.width / (columns * step.width), room.height / (Math.ceil(count / columns) * tallest));
    return { columns, scale: Math.min(scale, LARGEST) };
  });
  return grids.reduce((best, grid) => (grid.scale > best.scale ? grid : best));
}

const groups = new Map(); // the element that holds each seat's parts
const slots = new Map(); // by name, each part's element and what it shows now

function slotOf(part) {
  if (!groups.has(part.seat)) groups.set(part.seat, byId("picture").appendChild(make("div", [])));
  if (!slots.has(part.name)) slots.set(part.name, { element: groups.get(part.seat).appendChild(make("div", [])) });
  return slots.get(part.name);
}

// Keeps the shapes that stay, since a new copy of a card's or tile's artwork is slow to lay out.
function redrawAs(svg, fresh) {
  const shapes = [...fresh.children];
  const wanted = new Map(shapes.map((shape, at) => [shape.outerHTML, at]));
  let done = 0;
  for (const old of [...svg.children]) {
    const at = wanted.get(old.outerHTML);
    if (at >= done) {
      old.before(...shapes.slice(done, at));
      done = at + 1;
    } else old.remove();
  }
  svg.append(...shapes.slice(done));
}

// Only the parts that have changed are drawn again.
function place(part, width) {
  const slot = slotOf(part);
  if (slot.part === part) return;
  const lines = part.lines.map((line) => game.lines[line]).join("");
  const innerHTML = `<svg viewBox="0 0 ${width} ${part.height}" role="img" aria-label="${part.name}">${lines}</svg>`;
  const fresh = make("div", [], { innerHTML }).firstChild;
  if (slot.part?.height === part.height) redrawAs(slot.element.firstChild, fresh);
  else slot.element.replaceChildren(fresh);
  slot.part = part;
}

function showOnly(shown, width) {
  for (const part of shown) place(part, width);
  for (const [seat, group] of groups) group.hidden = !shown.some((part) => part.seat === seat);
  for (const { element, part } of slots.values()) element.hidden = !shown.includes(part);
}

// Above the board, the text takes what the board can spare, but always reaches the move's clause.
function limitText(boardHeight) {
  const text = byId("text");
  const clause = byId("story").querySelector("summary") ?? byId("story").firstChild;
  const least = clause.getBoundingClientRect().bottom - text.getBoundingClientRect().top + text.scrollTop + 18;
  const spare = text.offsetHeight + byId("picture").offsetHeight - boardHeight;
  text.style.setProperty("--limit", `${Math.max(least, spare)}px`);
}

// `chosenSeat` is whose pieces the reader asked for in place of the mover's, or null.
function draw(step, chosenSeat) {
  const [picture, seats] = [byId("picture"), byId("seats")];
  const all = partsOf(step);
  all.forEach(slotOf); // hidden parts too, so that the slots keep the picture's order
  const few = all.filter((part) => (chosenSeat === null ? part.needed : [null, chosenSeat].includes(part.seat)));
  seats.childNodes.forEach((button, seat) => {
    button.replaceChildren(make("b", [`P${seat + 1}`]), `\u2002${signed(step.scores[seat])}`);
    button.ariaPressed = all.every((part) => part.seat !== seat || few.includes(part));
  });
  const grid = wholeGrid(step, picture.getBoundingClientRect());
  const isWhole = grid.scale >= (grid.columns > 1 ? READABLE : 1);
  seats.hidden = isWhole || few.length === all.length;
  limitText(heightOf(few) * READABLE);
  const room = picture.getBoundingClientRect();
  const scale = isWhole ? grid.scale : Math.min(room.width / step.width, room.height / heightOf(few), LARGEST);
  picture.className = step.rises ? "rises" : isWhole ? "whole" : "";
  picture.style.gridTemplateColumns = `repeat(${isWhole ? grid.columns : 1}, ${step.width * scale}px)`;
  picture.style.gridAutoRows = isWhole ? `${tallest * scale}px` : "auto";
  showOnly(isWhole ? all : few, step.width);
}
