// The baseline for simulation: a bare loop for `lcr` with six players, and nothing else.
// node lcr-loop.js GAMES prints each seat's share of the wins, and the mean turns.
const PLAYERS = 6;
const games = Number(process.argv[2]);
const state = Int32Array.of(0x9e3779b9, 0x243f6a88, 0xb7e15162, 0x7f4a7c15);

/** Marsaglia's xorshift128, scaled to a die's six faces. */
function roll() {
  const t = state[0] ^ (state[0] << 11);
  state[0] = state[1];
  state[1] = state[2];
  state[2] = state[3];
  state[3] ^= (state[3] >>> 19) ^ t ^ (t >>> 8);
  return ((state[3] >>> 4) * 6) >>> 28;
}

const hands = new Int32Array(PLAYERS);
const wins = new Array(PLAYERS).fill(0);
let turns = 0;
for (let game = 0; game < games; game++) {
  hands.fill(10);
  for (let mover = 0, holders = PLAYERS; holders > 1; mover = mover === PLAYERS - 1 ? 0 : mover + 1) {
    if (hands[mover] === 0) continue;
    turns++;
    for (let dice = Math.min(3, hands[mover]); dice > 0; dice--) {
      const face = roll();
      if (face < 3) continue;
      if (--hands[mover] === 0) holders--;
      if (face === 4) continue;
      if (hands[(mover + (face === 3 ? 1 : PLAYERS - 1)) % PLAYERS]++ === 0) holders++;
    }
  }
  wins[hands.findIndex((hand) => hand > 0)]++;
}
console.log(JSON.stringify({ win: wins.map((count) => count / games), turns: turns / games }));
