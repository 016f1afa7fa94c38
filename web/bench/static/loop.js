// The baseline for stepping: an ant of up to 32 letters L and R, on a flat array with a byte to a cell. It is the tightest
// loop found: no branch, and no load but the cell's. It keeps no count, looks for no repeat, and trusts the array's size.
const side = 12000;
const cells = new Uint8Array(side * side);
const ant = Int32Array.of(side / 2 * (side + 1), 0); // its cell and its heading
const moves = Int32Array.of(-side, 1, side, -1);

function loopFor(rule) {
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
}

onmessage = ({ data: [rule, steps] }) => {
  // In slices, the loop is compiled as a whole function and not entered midway, which is slower.
  const slice = 1e6, run = loopFor(rule), start = performance.now();
  for (let left = Number(steps); left > 0; left -= slice) run(Math.min(left, slice));
  const ready = performance.now() - start;
  let count = 0;
  for (let i = 0; i < cells.length; i++) if (cells[i] !== 0) count++;
  postMessage({ ready, answer: String(count) });
};
