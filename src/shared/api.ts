import { z } from 'zod';
import { id, instant, optionalText, version } from './fields';
import { SUBJECTS } from './permissions';
import { actionNames, type StateTable } from './states';

/** The shapes that every feature's API has in common. */

export const MAX_PAGE_SIZE = 500;

export const idParams = z.strictObject({ id });

export const pageFields = {
  page: z.coerce.number().int().min(1).max(1_000_000).default(1),
  pageSize: z.coerce.number().int().min(1).max(MAX_PAGE_SIZE).default(10),
};

export const searchField = z.string().trim().max(200).optional();

type SortField<Key extends string> = z.ZodDefault<z.ZodEnum<{ [Sort in Key | `-${Key}`]: Sort }>>;

/** `q`, `page`, `pageSize` and `sort` (a key, with `-` before it for descending order). */
export function listFields<const Key extends string>(
  keys: readonly Key[],
  defaultSort: NoInfer<Key | `-${Key}`>,
): typeof pageFields & { q: typeof searchField; sort: SortField<Key> } {
  const sorts = keys.flatMap((key) => [key, `-${key}`]);
  const sort = z.enum(sorts).default(defaultSort) as unknown as SortField<Key>;
  return { ...pageFields, q: searchField, sort };
}

export interface Page<Item> {
  items: Item[];
  total: number;
}

export function pageOf<Item extends z.ZodType>(
  item: Item,
): z.ZodObject<{ items: z.ZodArray<Item>; total: z.ZodInt }> {
  return z.object({ items: z.array(item), total: z.int() });
}

/** Another record, as a reply mentions it. */
export const named = z.object({ id, name: z.string() }).meta({ id: 'Named' });

type Enum<Value extends string> = z.ZodEnum<{ [Each in Value]: Each }>;

/** A record's status, and the actions that the user who asked may take on it now. */
export function stateFields<Status extends string, Action extends string>(
  table: StateTable<Status, Action>,
): {
  status: Enum<Status>;
  actions: z.ZodArray<z.ZodObject<{ name: Enum<Action>; needsReason: z.ZodBoolean }>>;
} {
  const name = z.enum(actionNames(table)) as Enum<Action>;
  return {
    status: z.enum(table.statuses),
    actions: z.array(z.object({ name, needsReason: z.boolean() })),
  };
}

export const actionInput = z.strictObject({
  reason: optionalText(),
  version: version.optional().describe('If given, the action is refused once the record changes'),
});
export type ActionInput = Partial<z.output<typeof actionInput>>;

const messageParams = z.record(z.string(), z.union([z.string(), z.number()]));

export const finding = z
  .object({
    code: z.string(),
    message: z.string().describe('In the language of Accept-Language'),
    params: messageParams,
    path: z.string().optional().describe('The input at fault, such as `licenses.0.number`'),
    fix: z.string().optional().describe('The portal page on which this can be mended'),
  })
  .meta({ id: 'Finding' });
export type WordedFinding = z.output<typeof finding>;

export const problem = z
  .object({
    type: z.string(),
    title: z.string(),
    status: z.int(),
    code: z.string().describe('Stable: programs may rely on it'),
    detail: z.string().describe('In the language of Accept-Language'),
    params: messageParams,
    errors: z.array(finding),
  })
  .meta({ id: 'Problem', description: 'RFC 9457 problem details' });
export type Problem = z.output<typeof problem>;

export const historyEntry = z
  .object({
    id: z.int(),
    at: instant,
    actorName: z.string().nullable().describe('Null where Kervan itself acted'),
    subject: z.enum(SUBJECTS),
    subjectName: z.string(),
    action: z.string().describe('`create`, `update`, `delete`, or a status action'),
    reason: z.string().nullable(),
    changes: z.array(
      z.object({
        field: z.string(),
        before: z.unknown().optional(),
        after: z.unknown().optional(),
        hidden: z.boolean().optional().describe('Personal or secret: the values are not kept'),
      }),
    ),
  })
  .meta({ id: 'HistoryEntry' });
export type HistoryEntry = z.output<typeof historyEntry>;

/** The reply for a short list that is never split into pages. It has the shape of one page. */
export function wholePage<Item>(items: Item[]): Page<Item> {
  return { items, total: items.length };
}

/** A private file. Its type is judged by its content. */
export const fileFacts = z.object({ name: z.string(), type: z.string(), size: z.int() });
export type FileFacts = z.output<typeof fileFacts>;

export const bulkResult = z.object({ id, ok: z.boolean(), errors: z.array(finding) });
