import { expect, test } from 'vitest';
import { readCells } from './pasted-cells';

test('a block from a spreadsheet is read in either language’s way, with its currency and its blanks', () => {
  expect(readCells('€1,250.50\t\t40\r\n1.250,50 ₺\t1 000 TL\t0\r\n')).toEqual({
    cells: [
      [125_050, null, 4000],
      [125_050, 100_000, 0],
    ],
  });
});

test.each(['Adult', '-5', '12.3456', '€'])(
  'a cell with %s is named, and nothing is read',
  (cell) => {
    expect(readCells(`40\t${cell}`)).toEqual({ unreadable: cell });
  },
);
