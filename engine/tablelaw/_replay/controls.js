// Moves from step to step.

let at = 0;
let chosenSeat = null;
let addressTimer;

function redraw() {
  draw(game.steps[at], chosenSeat);
  pointToMore();
}

function show(wanted) {
  entries[at].ariaCurrent = false;
  at = Math.max(0, Math.min(end, wanted));
  chosenSeat = null;
  const step = game.steps[at];
  byId("counter").value = `${at} / ${end}`;
  byId("caption").replaceChildren(make("b", [step.caption[0]]), step.caption[1]);
  tell(at);
  redraw();
  entries[at].ariaCurrent = true;
  entries[at].scrollIntoView({ block: "nearest" });
  byId("slider").value = at;
  for (const id of ["first", "back"]) byId(id).ariaDisabled = at === 0;
  for (const id of ["next", "last"]) byId(id).ariaDisabled = at === end;
  // Browsers limit how often the address may change, so it waits for a pause.
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => history.replaceState(null, "", `#${at}`), 100);
}

function list(open) {
  document.body.classList.toggle("listing", open);
  byId("list").ariaExpanded = open;
  if (open) entries[at].scrollIntoView({ block: "center" });
}

const entries = game.steps.map((step, number) => {
  const tags = step.tags.flatMap((tag) => [" ", make("mark", withNames(tag))]);
  const onclick = () => { list(false); show(number); };
  return make("button", [make("small", [`${number}.`]), " ", ...withNames(step.move), ...tags], { onclick });
});
const seatButtons = game.steps[0].scores.map((_, seat) =>
  make("button", [], { title: game.names[seat] ?? "", onclick: () => { chosenSeat = seat; redraw(); } }));
const moves = { first: () => 0, back: () => at - 1, next: () => at + 1, last: () => end };
const keys = { Home: "first", ArrowLeft: "back", ArrowRight: "next", End: "last", Escape: "close" };
const inAddress = () => (/^#\d+$/.test(location.hash) ? Number(location.hash.slice(1)) : game.start);

for (const id in moves) byId(id).onclick = () => show(moves[id]());
byId("list").onclick = () => list(!document.body.classList.contains("listing"));
byId("close").onclick = () => list(false);
byId("slider").max = end;
byId("slider").oninput = () => show(Number(byId("slider").value));
document.onkeydown = (press) => {
  if (!keys[press.key] || press.altKey || press.ctrlKey || press.metaKey) return;
  press.preventDefault();
  byId(keys[press.key]).click();
};
onhashchange = () => inAddress() !== at && show(inAddress());
onresize = redraw;
byId("text").onscroll = pointToMore;
byId("text").addEventListener("toggle", redraw, { capture: true });

document.title = byId("title").textContent = game.title;
byId("options").textContent = Object.entries(game.options).map(option).join(" · ");
byId("symbols").innerHTML = game.symbols;
byId("entries").append(...entries);
byId("seats").append(...seatButtons);
show(inAddress());
