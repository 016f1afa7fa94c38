// The baselines for stepping: an ant of L and R on a flat array with a byte to a cell.
// They keep no count, look for no repeat, and trust the array to be large enough.
const side = 12000;
const cells = new Uint8Array(side * side);
const ant = Int32Array.of(side / 2 * (side + 1), 0); // its cell and its heading
const moves = Int32Array.of(-side, 1, side, -1);

const loops = {
  // The usual way, which suits any turn.
  tables(rule) {
    const turns = Uint8Array.from(rule, letter => letter === "R" ? 1 : 3);
    const next = Uint8Array.from(rule, (_, colour) => (colour + 1) % rule.length);
    return steps => {
      let at = ant[0], heading = ant[1];
      for (let i = 0; i < steps; i++) {
        const colour = cells[at];
        cells[at] = next[colour];
        heading = heading + turns[colour] & 3;
        at = at + moves[heading] | 0;
      }
      ant[0] = at;
      ant[1] = heading;
    };
  },

  // The tightest found: no branch, and no load but the cell's. It suits up to 32 letters L and R.
  arithmetic(rule) {
    const lefts = [...rule].reduce((bits, letter, colour) => bits | (letter === "L") << colour, 0);
    const last = rule.length - 1;
    return steps => {
      const flips = lefts | 0, wrap = last | 0;
      let at = ant[0], ahead = moves[ant[1]], right = moves[ant[1] + 1 & 3];
      for (let i = 0; i < steps; i++) {
        const colour = cells[at];
        cells[at] = colour + 1 & colour - wrap >> 31;
        const flip = -(flips >> colour & 1), turned = (right ^ flip) - flip | 0;
        right = flip - (ahead ^ flip) | 0;
        ahead = turned;
        at = at + ahead | 0;
      }
      ant[0] = at;
      ant[1] = moves.indexOf(ahead);
    };
  },
};

onmessage = ({ data: [name, rule, steps] }) => {
  // In slices, the loop is compiled as a whole function and not entered midway, which is slower.
  const slice = 1e6, run = loops[name](rule), start = performance.now();
  for (let left = Number(steps); left > 0; left -= slice) run(Math.min(left, slice));
  const time = performance.now() - start;
  let count = 0;
  for (let i = 0; i < cells.length; i++) if (cells[i] !== 0) count++;
  postMessage({ time, count: String(count) });
};
