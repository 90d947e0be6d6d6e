import type { RawCell } from '../../../shared/console/imports/read-value';
import { fold } from '../../../shared/text';
import {
  ERASED,
  type Identifier,
  mentionedIn,
  type Person,
  withoutMentions,
  wordsOf,
} from '../../platform/erasure/mentions';
import type { ImportRow } from '../../schema/imports';

/**
 * Decides whether a row of an uploaded file is about the person who is being erased. A matching
 * name alone is never enough.
 */

export interface ImportedPerson extends Person {
  /**
   * The references by which a row could name the person's bookings, and the websites of the
   * person's contacts.
   */
  references: string[];
  websites: string[];
}

export const TRAVELLER_KINDS: ImportRow['kind'][] = ['bookings', 'reservations', 'subscribers'];

export interface Row {
  /** The cells, and the values that were given for the columns that the file lacks. */
  values: string[];
  /** The cells of the columns that are matched to no field. */
  unmatched: string[];
  /** A field's value, or undefined while no column is matched to it. */
  field: (name: string) => string | undefined;
}

export function rowOf(
  cells: RawCell[],
  { columns, fixed }: Pick<ImportRow['options'], 'columns' | 'fixed'>,
): Row {
  const text = (cell: RawCell | undefined): string => String(cell ?? '').trim();
  return {
    values: [...cells, ...Object.values(fixed)].map(text),
    unmatched: cells.filter((_, column) => !Object.values(columns).includes(column)).map(text),
    field(name) {
      const column = columns[name];
      return typeof column === 'number' ? text(cells[column]) || (fixed[name] ?? '') : fixed[name];
    },
  };
}

/** True if whole cells spell one of the person's names, in one column or several, and the name column has nobody else. */
export function hasTheirName({ unmatched, field }: Row, { names }: Person): boolean {
  const named = wordsOf(field('name') ?? '');
  return names.map(wordsOf).some((name) => {
    const isPart = (words: string[]): boolean => words.every((word) => name.includes(word));
    const isWhole = (words: string[]): boolean => name.every((word) => words.includes(word));
    const parts = [named, ...unmatched.map(wordsOf)].filter(isPart).flat();
    return name.length > 1 && (isWhole(named) || (isPart(named) && isWhole(parts)));
  });
}

/** Until a column is matched to the field, an unmatched cell with nothing else in it counts. */
function hasIn(row: Row, field: string, identifiers: Identifier[]): boolean {
  const value = row.field(field);
  return value === undefined
    ? row.unmatched.some((each) => each !== ERASED && withoutMentions(each, identifiers) === ERASED)
    : mentionedIn(value, identifiers).length > 0;
}

function isAmong(value: string | undefined, names: string[]): boolean {
  return names.some((name) => fold(name) === fold(value ?? ''));
}

export function namesTheirRecord({ values }: Row, person: ImportedPerson): boolean {
  return values.some((value) => isAmong(value, [...person.references, ...person.websites]));
}

export function hasTheirAddress(row: Row, person: Person): boolean {
  return hasIn(row, 'email', [person.address]);
}

/**
 * True if the row has the person's name together with their booking's reference, or together with
 * their phone if the row has no e-mail address.
 */
export function hasTheirDetails(row: Row, person: ImportedPerson): boolean {
  if (!hasTheirName(row, person)) return false;
  const reference = row.field('partnerReference') ?? row.field('ownReference');
  const references = reference === undefined ? row.unmatched : [reference];
  if (references.some((each) => isAmong(each, person.references))) return true;
  const phones = person.identifiers.filter(({ kind }) => kind === 'phone');
  const hasAddress = (row.field('email') ?? row.values.join()).includes('@');
  return !hasAddress && hasIn(row, 'phone', phones);
}
