// Works out where the places and links of a map go. Lengths are in cells: the two nearest places are one cell apart.

/** @typedef {{x: number, y: number}} Point */

const MARGIN = 0.6;
const MOST_CELLS = 40;
const CLEARANCE = 0.42; // that a link keeps from a place which it does not join
const BENDS = [0, 0.5, -0.5, 0.9, -0.9, 1.3, -1.3];

/**
 * @param {Point} one
 * @param {Point} other
 */
const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

/**
 * @param {{x: number | null, y: number | null}[]} given A place with no position goes in a row below the others.
 */
export function layOut(given) {
  const known = given.flatMap(({ x, y }) => (x === null || y === null ? [] : [{ x, y }]));
  const [xs, ys] = [known.map((point) => point.x), known.map((point) => point.y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const longestSide = Math.max(Math.max(...xs) - left, Math.max(...ys) - top, 0);
  let nearest = Number.POSITIVE_INFINITY;
  for (const [index, one] of known.entries()) {
    for (const other of known.slice(0, index)) nearest = Math.min(nearest, distance(one, other) || nearest);
  }
  const cell = Number.isFinite(nearest) ? Math.max(nearest, longestSide / MOST_CELLS) : 1;
  const below = known.length ? (Math.max(...ys) - top) / cell + 1 : 0;
  let unplaced = 0;
  const points = given.map(({ x, y }) => {
    if (x !== null && y !== null) return { x: (x - left) / cell + MARGIN, y: (y - top) / cell + MARGIN };
    unplaced += 1;
    return { x: ((unplaced - 1) % 8) + MARGIN, y: below + Math.floor((unplaced - 1) / 8) + MARGIN };
  });
  const farthest = (/** @type {"x" | "y"} */ axis) => Math.max(MARGIN, ...points.map((point) => point[axis])) + MARGIN;
  return { points, width: farthest("x"), height: farthest("y") };
}

export class Curve {
  /**
   * @param {Point} from
   * @param {Point} to
   * @param {number} bend how far its middle lies from the straight line
   */
  constructor(from, to, bend) {
    const length = distance(from, to) || 1;
    const across = { x: ((from.y - to.y) / length) * 2 * bend, y: ((to.x - from.x) / length) * 2 * bend };
    this.from = from;
    this.to = to;
    this.length = length;
    this.pull = { x: (from.x + to.x) / 2 + across.x, y: (from.y + to.y) / 2 + across.y };
  }

  /** @param {number} along from 0 to 1 */
  at(along) {
    const mix = (/** @type {"x" | "y"} */ axis) =>
      (1 - along) ** 2 * this.from[axis] + 2 * along * (1 - along) * this.pull[axis] + along ** 2 * this.to[axis];
    return { x: mix("x"), y: mix("y") };
  }

  /** @param {number} along */
  degreesAt(along) {
    const [before, after] = [this.at(along - 0.01), this.at(along + 0.01)];
    return (Math.atan2(after.y - before.y, after.x - before.x) * 180) / Math.PI;
  }

  get path() {
    return `M${this.from.x} ${this.from.y}Q${this.pull.x} ${this.pull.y} ${this.to.x} ${this.to.y}`;
  }
}

/**
 * The straightest curve that keeps clear of the other places, and whose middle is not that of an earlier link.
 * @param {Point} from
 * @param {Point} to
 * @param {Point[]} places
 * @param {Curve[]} earlier
 */
export function curveBetween(from, to, places, earlier) {
  const others = places.filter((place) => place !== from && place !== to);
  const steps = Math.ceil(distance(from, to) * 5) + 1;
  const isClear = (/** @type {Curve} */ curve) =>
    earlier.every((other) => distance(other.at(0.5), curve.at(0.5)) > 0.2) &&
    Array.from({ length: steps }, (_, step) => curve.at(step / steps)).every(
      (point) => Math.min(point.x, point.y) > 0 && others.every((place) => distance(place, point) > CLEARANCE),
    );
  return BENDS.map((bend) => new Curve(from, to, bend)).find(isClear) ?? new Curve(from, to, 0);
}
