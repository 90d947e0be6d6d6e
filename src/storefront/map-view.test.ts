import { expect, test } from 'vitest';
import { metresBetween, viewOf } from './map-view';

const GATE = { latitude: 52.5163, longitude: 13.3777 };
const TOWER = { latitude: 52.5208, longitude: 13.4094 };

test('one place is in the middle, on the tile that covers it', () => {
  const { zoom, place, tiles } = viewOf([GATE]);
  expect([zoom, place(GATE)]).toEqual([16, { x: 0, y: 0 }]);
  expect(tiles.filter(({ x, y }) => x <= 0 && x > -256 && y <= 0 && y > -256)).toMatchObject([
    { column: 35_203, row: 21_493 },
  ]);
});

test('two places fit a phone, north up, and as far apart as the scale says', () => {
  const { place, scale } = viewOf([GATE, TOWER]);
  const [gate, tower] = [place(GATE), place(TOWER)];
  expect([tower.x > gate.x, tower.y < gate.y, tower.x - gate.x <= 190]).toEqual([true, true, true]);
  const drawn = (Math.hypot(tower.x - gate.x, tower.y - gate.y) / scale.pixels) * scale.metres;
  expect(metresBetween(GATE, TOWER)).toBeCloseTo(2200, -2);
  expect(drawn).toBeCloseTo(2200, -2);
});

test('a pole on the date line asks only for tiles that exist', () => {
  const { tiles, scale } = viewOf([{ latitude: 90, longitude: 180 }]);
  expect(tiles.every(({ column, row }) => column < 2 ** 16 && row >= 0)).toBe(true);
  expect(scale.pixels).toBeGreaterThan(30);
});
