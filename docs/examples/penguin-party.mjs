// A port of Penguin Party that speaks tablelaw's protocol. To test it:
//   tablelaw conform penguin-party -- node docs/examples/penguin-party.mjs
import { randomInt } from "node:crypto";
import { createInterface } from "node:readline";

const COLOURS = { G: "green", Y: "yellow", R: "red", P: "purple", B: "blue" };
const DECK = { green: 8, yellow: 7, red: 7, purple: 7, blue: 7 };

class Game {
  constructor(players, { refund = "two-points", leftover = "starts-row" }) {
    Object.assign(this, { players, refund, leftover, round: 0, turn: "chance" });
    this.points = Array(players).fill(0);
  }

  shuffle() {
    const deck = Object.entries(COLOURS).flatMap(([letter, colour]) => Array(DECK[colour]).fill(letter));
    const size = this.players === 2 ? 14 : Math.floor(36 / this.players); // PP-2.1, PP-7.1
    const draw = () => deck.splice(randomInt(deck.length), 1)[0];
    return this.points.map(() => Array.from({ length: size }, draw).join(""));
  }

  deal(words) {
    this.hands = words.map((word) => [...word].map((letter) => COLOURS[letter]));
    this.out = new Set();
    this.rows = []; // bottom row first, with null for an empty place
    if (this.players === 5 && this.leftover === "starts-row") { // PP-2.3
      const dealt = (colour) => this.hands.flat().filter((card) => card === colour).length;
      this.rows = [[Object.keys(DECK).find((colour) => dealt(colour) < DECK[colour])]];
    }
    this.turn = this.round++; // PP-4.4
  }

  plays(seat) {
    const colours = [...new Set(this.hands[seat])];
    const width = this.rows.length;
    const limit = this.players === 2 ? 7 : 8; // PP-3.1, PP-7.2
    const ends = width === 0 ? ["start"] : width < limit ? ["left", "right"] : []; // PP-3.2, PP-3.3
    const plays = ends.flatMap((end) => colours.map((colour) => `${colour} ${end}`));
    for (let row = 1; row < width; row++) {
      this.rows[row].forEach((card, at) => {
        const beneath = this.rows[row - 1].slice(at, at + 2);
        if (card || beneath.includes(null)) return; // PP-3.4
        for (const colour of colours.filter((each) => beneath.includes(each))) { // PP-3.5
          plays.push(`${colour} ${row + 1}.${at + 1}`);
        }
      });
    }
    return plays;
  }

  lay(colour, place) {
    const hand = this.hands[this.turn];
    hand.splice(hand.indexOf(colour), 1);
    if (place.includes(".")) {
      const [row, at] = place.split(".");
      this.rows[row - 1][at - 1] = colour;
    } else {
      this.rows.push([]);
      this.rows.forEach((cards, row) => cards[place === "left" ? "unshift" : "push"](row ? null : colour));
    }
    if (hand.length === 0) {
      const held = this.points[this.turn];
      const chip = held >= 5 ? 5 : 1; // PP-7.3
      this.points[this.turn] -= Math.min(held, this.refund === "one-chip" ? chip : 2); // PP-5.2
      this.out.add(this.turn);
    }
    this.passTurn();
  }

  passTurn() {
    while (this.out.size < this.players) { // PP-5.3
      this.turn = (this.turn + 1) % this.players; // PP-4.1
      if (this.out.has(this.turn)) continue; // PP-4.3
      if (this.plays(this.turn).length) return; // PP-4.2
      this.points[this.turn] += this.hands[this.turn].length; // PP-5.1
      this.out.add(this.turn);
    }
    this.turn = this.round < this.players ? "chance" : "over"; // PP-6.1
  }
}

// The rest is the protocol.
let game;

function report() {
  const { turn, points, hands, rows } = game;
  const reply = { turn, legal: [], scores: points, position: { hands, rows, points } };
  if (turn === "chance") return { ...reply, chance: `deal ${game.shuffle().join(" ")}` };
  if (turn !== "over") return { ...reply, turn: `P${turn + 1}`, legal: game.plays(turn) };
  const fewest = Math.min(...points); // PP-6.2, PP-6.3
  const winners = points.flatMap((score, seat) => (score === fewest ? [`P${seat + 1}`] : []));
  return { ...reply, winners };
}

function answer(request) {
  if ("new" in request) {
    if (request.new !== "penguin-party") return { unsupported: "only Penguin Party" };
    game = new Game(request.players, request.options ?? {});
    return report();
  }
  const [first, ...rest] = request.play.split(" ");
  if (first === "deal" && game.turn === "chance") game.deal(rest);
  else if (report().legal.includes(request.play)) game.lay(first, rest[0]);
  else return { refused: true };
  return report();
}

for await (const line of createInterface({ input: process.stdin })) {
  console.log(JSON.stringify(answer(JSON.parse(line))));
}
