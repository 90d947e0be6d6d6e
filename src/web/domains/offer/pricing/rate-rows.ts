import type { Rate } from '../../../../shared/offer/pricing/rate';
import { GUEST_TYPES, type GuestTypeCode } from '../../../../shared/offer/products/enums';
import type { GuestType, Package } from '../products/queries';
import type { Conditions } from './conditions-text';

export const GRID_KINDS = ['PERSON', 'GROUP', 'UNIT'] as const;
export type GridKind = (typeof GRID_KINDS)[number];

/** A guest type, or the one column of a grid that has no guest types. */
export type RateColumn = GuestTypeCode | 'price';

/** A row of the grid: one package under one set of conditions. */
export interface RateRow extends Conditions {
  kind: GridKind;
  packageId: string;
  amounts: Partial<Record<RateColumn, number | null>>;
}

const ALWAYS: Conditions = {
  minParty: 1,
  groupSize: null,
  label: null,
  weekdays: null,
  fromTime: null,
  toTime: null,
};
const USUAL_GROUP = 4;

export function blankRow(kind: GridKind, packageId: string): RateRow {
  return {
    ...ALWAYS,
    kind,
    packageId,
    amounts: {},
    ...(kind === 'GROUP' && { groupSize: USUAL_GROUP }),
  };
}

/** The guest types that a package prices one by one. An add-on may charge those who come free. */
export function payingTypes({ type }: Package, guestTypes: GuestType[]): GuestTypeCode[] {
  return guestTypes
    .filter(
      ({ strategy }) => type === 'ADD_ON' || (type === 'PRIMARY' && strategy === 'PER_PERSON'),
    )
    .map((each) => each.type);
}

function kindsOf(item: Package, guestTypes: GuestType[]): GridKind[] {
  const applies = {
    PERSON: payingTypes(item, guestTypes).length > 0,
    GROUP: item.type === 'PRIMARY' && guestTypes.some(({ strategy }) => strategy === 'PER_GROUP'),
    UNIT: item.type === 'EXTRA_SERVICE',
  };
  return item.status === 'ARCHIVED' ? [] : GRID_KINDS.filter((kind) => applies[kind]);
}

/** A contract's rates as rows, with a blank row wherever a package could be priced and is not. */
export function rowsFrom(
  rates: readonly Rate[],
  packages: Package[],
  guestTypes: GuestType[],
): RateRow[] {
  return packages.flatMap((item) => {
    const rows = new Map<string, RateRow>();
    for (const { packageId, guestType, amount, ...conditions } of rates.filter(
      (rate) => rate.packageId === item.id,
    )) {
      const kind = guestType ? 'PERSON' : conditions.groupSize ? 'GROUP' : 'UNIT';
      const key = JSON.stringify([kind, conditions]);
      rows.set(key, {
        ...conditions,
        kind,
        packageId,
        amounts: { ...rows.get(key)?.amounts, [guestType ?? 'price']: amount },
      });
    }
    const priced = [...rows.values()];
    const unpriced = kindsOf(item, guestTypes).filter(
      (kind) => !priced.some((row) => row.kind === kind),
    );
    return [...priced, ...unpriced.map((kind) => blankRow(kind, item.id))];
  });
}

/** The filled cells, in the order of the rates that they become. */
export function filledCells(
  rows: RateRow[],
): { row: RateRow; column: RateColumn; amount: number }[] {
  const columns: RateColumn[] = [...GUEST_TYPES, 'price'];
  return rows.flatMap((row) =>
    columns.flatMap((column) => {
      const amount = row.amounts[column];
      return amount == null ? [] : { row, column, amount };
    }),
  );
}

export function ratesFrom(rows: RateRow[]): Rate[] {
  return filledCells(rows).map(({ row: { kind, amounts, ...rate }, column, amount }) => ({
    ...rate,
    guestType: column === 'price' ? null : column,
    amount,
  }));
}
