import { expect, test } from 'vitest';
import { readCells } from './pasted-cells';

test.each(['en', 'tr'])(
  'in %s, a block is read in either language’s way, with its currency and its blanks',
  (language) => {
    const cells = [
      [125_050, null, 4000],
      [125_000, 100_000, 0],
    ];
    expect(readCells('€1,250.50\t\t40\r\n1,250\t1 000\t0\r\n', language)).toEqual({ cells });
    expect(readCells('1.250,50 ₺\t\t40\r\n1.250\t1 000 TL\t0\r\n', language)).toEqual({ cells });
  },
);

test.each([
  ['en', '1,250', '45.455'],
  ['tr', '1.250', '45,455'],
  ['en', '10,50', '12.50'],
  ...['Adult', '-5', '12.3456', '€'].map((cell) => ['en', '40', cell]),
])('in %s, beside %s, a cell with %s is named, and nothing is read', (language, first, cell) => {
  expect(readCells(`${first}\t${cell}`, language)).toEqual({ unreadable: cell });
});
