import type { Position } from '../shared/fields';

/** The geometry of a small map, in the Web Mercator projection that street tiles use. */

const TILE = 256;
const EQUATOR_METRES = 40_075_017;
const CLOSEST_ZOOM = 16;
/** Web Mercator has no poles. */
const HIGHEST_LATITUDE = 85;
/** What must be seen fits the narrowest screen, and the tiles cover the widest. In pixels. */
const FITS = { x: 190, y: 190 };
const COVERS = { x: 768, y: 320 };

export interface Point {
  x: number;
  y: number;
}

export interface MapView {
  zoom: number;
  /** In pixels from the middle of the map. */
  place: (position: Position) => Point;
  tiles: (Point & { column: number; row: number })[];
  /** A round distance, and its length on the map. */
  scale: { metres: number; pixels: number };
}

const radians = (degrees: number): number => (degrees * Math.PI) / 180;

/** On a world that is one unit wide. */
function project({ latitude, longitude }: Position): Point {
  const bounded = Math.max(-HIGHEST_LATITUDE, Math.min(HIGHEST_LATITUDE, latitude));
  return {
    x: longitude / 360 + 0.5,
    y: 0.5 - Math.asinh(Math.tan(radians(bounded))) / (2 * Math.PI),
  };
}

/** As the crow flies. It is meant for places that are near each other. */
export function metresBetween(a: Position, b: Position): number {
  const east = (a.longitude - b.longitude) * Math.cos(radians(a.latitude));
  return (Math.hypot(east, a.latitude - b.latitude) * EQUATOR_METRES) / 360;
}

function numbersFrom(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

/** The closest view that has all these positions. Tiles exist only for whole steps of zoom. */
export function viewOf(positions: [Position, ...Position[]], isTiled = true): MapView {
  const points = positions.map(project);
  const extent = (axis: keyof Point): { middle: number; zoom: number } => {
    const values = points.map((point) => point[axis]);
    const [low, high] = [Math.min(...values), Math.max(...values)];
    return { middle: (low + high) / 2, zoom: Math.log2(FITS[axis] / TILE / (high - low)) };
  };
  const [across, down] = [extent('x'), extent('y')];
  const closest = Math.max(0, Math.min(across.zoom, down.zoom, CLOSEST_ZOOM));
  const zoom = isTiled ? Math.floor(closest) : closest;
  const [count, size] = [2 ** zoom, 2 ** zoom * TILE];
  const middle = { x: Math.round(across.middle * size), y: Math.round(down.middle * size) };
  const covering = (axis: keyof Point): number[] =>
    numbersFrom(
      Math.floor((middle[axis] - COVERS[axis] / 2) / TILE),
      Math.floor((middle[axis] + COVERS[axis] / 2) / TILE),
    );

  const perPixel =
    (EQUATOR_METRES *
      Math.cos(radians(Math.min(Math.abs(positions[0].latitude), HIGHEST_LATITUDE)))) /
    size;
  const power = 10 ** Math.floor(Math.log10(perPixel * 100));
  const metres = power * ([5, 2].find((step) => step * power <= perPixel * 100) ?? 1);
  return {
    zoom,
    place(position) {
      const { x, y } = project(position);
      return { x: Math.round(x * size) - middle.x, y: Math.round(y * size) - middle.y };
    },
    tiles: covering('y')
      .filter((row) => row >= 0 && row < count)
      .flatMap((row) =>
        covering('x').map((column) => ({
          row,
          column: ((column % count) + count) % count,
          x: column * TILE - middle.x,
          y: row * TILE - middle.y,
        })),
      ),
    scale: { metres, pixels: Math.round(metres / perPixel) },
  };
}
