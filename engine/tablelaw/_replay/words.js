// Says what happened at a step. The page joins this file, board.js and controls.js in that order.

const byId = (id) => document.getElementById(id);
const game = JSON.parse(byId("game").textContent);
const end = game.steps.length - 1;

// Strings are appended as text, so no name or comment can become markup.
function make(tag, children, properties = {}) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

// The seat stays beside the name, since names can repeat or look like seats.
function player(seat) {
  const name = game.names[seat.slice(1) - 1];
  const named = name ? [" ", make("bdi", [name], { title: name })] : [];
  return make("span", [make("b", [seat]), ...named], { className: "player" });
}

const withNames = (text) => text.split(/\b(P\d)\b/).map((piece, n) => (n % 2 ? player(piece) : piece));
const signed = (points) => String(points).replace("-", "−");
const option = ([name, value]) => `${name}: ${value}`;

function markdown(paragraph) {
  const tags = { "`": "code", "*": "em" };
  const pieces = paragraph.split(/(`[^`]+`|\*[^*]+\*)/);
  return make("p", pieces.map((piece, n) => (n % 2 ? make(tags[piece[0]], [piece.slice(1, -1)]) : piece)));
}

function cited(id, words, after = []) {
  const [title, text, basis] = game.clauses[id];
  const options = Object.entries(game.options).filter(([name]) => text.includes(`\`${name}`));
  return make("details", [
    make("summary", [make("span", words), " ", make("small", [id]), " ", ...after]),
    make("p", [make("b", [`${id} ${title}`])]),
    ...text.split("\n\n").map(markdown),
    ...options.map((each) => make("p", ["This game has ", make("mark", [option(each)])])),
    markdown(`*Basis: ${basis}.*`),
  ]);
}

function instead([seat, moves]) {
  const legal = moves.flatMap((move) => [" ", make("code", [move])]);
  const words = `It is ${seat}'s turn${moves.length ? ", and they may play:" : "."}`;
  return make("p", [...withNames(words), ...legal], { className: "instead" });
}

function result() {
  const winners = game.sheets.filter(({ won }) => won).map(({ seat }) => seat);
  if (!winners.length) return [];
  const verdict = `${new Intl.ListFormat("en-GB").format(winners)} ${winners.length > 1 ? "share the win" : "wins"}`;
  const totals = game.sheets.map(({ seat, total }) => make("li", [player(seat), " ", make("b", [signed(total)])]));
  return [make("h2", winners.length > 2 ? [verdict] : withNames(verdict)), make("ul", totals)];
}

function sheet({ seat, total, items }) {
  const rows = items.map(([id, label, points, assumed]) =>
    cited(id, [label, " ", ...(assumed ? [make("mark", ["points assumed"])] : [])], [make("b", [signed(points)])]));
  return make("article", [make("h3", [player(seat), " ", make("span", [signed(total)])]), ...rows]);
}

// A phone shows no scroll bar.
function pointToMore() {
  const text = byId("text");
  text.classList.toggle("more", text.scrollHeight - text.clientHeight - text.scrollTop > 8);
}

function tell(at) {
  const step = game.steps[at];
  const sheets = at === end ? game.sheets.map(sheet) : [];
  const events = step.events.map(([id, words]) => cited(id, withNames(words)));
  byId("result").replaceChildren(...(at === end && !step.refused ? result() : []));
  byId("story").className = step.refused ? "refused" : "";
  byId("story").replaceChildren(
    make("h2", withNames(step.move)),
    ...events,
    ...(step.instead ? [instead(step.instead)] : []),
    ...step.comments.map((comment) => make("p", [comment], { className: "comment", dir: "auto" })),
  );
  byId("scores").replaceChildren(...(sheets.length ? [make("h2", ["Scores"]), ...sheets] : []));
  const text = byId("text");
  text.scrollTop = 0;
  // The move's clause is spelt out where the text has room for it, which is never above the board.
  if (events.length && matchMedia("(orientation: landscape)").matches) {
    events[0].open = true;
    events[0].open = text.scrollHeight <= text.clientHeight;
  }
}
