import { and, eq, getTableColumns, gte, sql } from 'drizzle-orm';
import { MINUTE } from '../../../shared/dates';
import type { Locale } from '../../../shared/language';
import { hashToken } from '../../domains/identity/accounts/tokens';
import { feedOf } from '../../domains/channels/partners/feed';
import { type Actor, anonymous, partnerActor } from '../../platform/actor';
import type { Context } from '../../platform/context';
import { checkStorable } from '../../platform/http/input';
import type { Refusal } from '../../platform/refusal';
import { type ConnectionRow, connections, partnerRequests, partners } from '../../schema/partners';
import { checkAvailability, getCalendar } from './availability';
import { getBooking, listBookings } from './bookings';
import { badRequest, type Call, type Capability, OctoError, unprocessable } from './call';
import { cancelBooking, confirmBooking, extendBooking, updateBooking } from './change-booking';
import { getOctoProduct, getOctoProducts, getSupplier } from './products';
import { reserve } from './reserve';
import { deleteWebhook, listWebhooks, subscribeToNews } from './subscriptions';

const CALLS = new Map<string, (call: Call) => Promise<object> | object>([
  ['GET supplier', getSupplier],
  // The standard's list of ids has none for notifications, which work all the same.
  [
    'GET capabilities',
    () =>
      ['octo/pricing', 'octo/content'].map((id) => ({
        id,
        revision: 1,
        required: false,
        dependencies: [],
        docs: null,
      })),
  ],
  ['GET products', getOctoProducts],
  ['GET products/*', getOctoProduct],
  ['POST availability', checkAvailability],
  ['POST availability/calendar', getCalendar],
  ['POST bookings', reserve],
  ['GET bookings', listBookings],
  ['GET bookings/*', getBooking],
  ['PATCH bookings/*', updateBooking],
  ['POST bookings/*/confirm', confirmBooking],
  ['POST bookings/*/extend', extendBooking],
  ['POST bookings/*/cancel', cancelBooking],
  ['POST notifications/subscriptions', subscribeToNews],
  ['GET notifications/subscriptions', listWebhooks],
  ['GET notifications/subscriptions/*', listWebhooks],
  ['DELETE notifications/subscriptions/*', deleteWebhook],
  ['GET feed', ({ context, connection }) => context.transaction((tx) => feedOf(tx, connection))],
]);

export interface OctoRequest {
  key: string | undefined;
  method: string;
  /** Below `/octo/`. */
  path: string;
  capabilities: Capability[];
  locale: Locale;
  /** May throw, for a body that cannot be read. */
  read: () => unknown;
}

/** Finds the key's connection and counts the request, in one statement. */
async function admit(
  context: Context,
  key: string | undefined,
): Promise<{ connection: ConnectionRow; name: string }> {
  if (!key)
    throw new OctoError('UNAUTHORIZED', 'Send the key in the header Authorization: Bearer.');
  const [row] = await context.unrestricted(async ({ db, now }) => {
    // A count that a crash loses is no harm, and is not worth a wait for the disk.
    await db.execute(sql`set local synchronous_commit = off`);
    const minute = new Date(now.getTime() - (now.getTime() % MINUTE));
    return db
      .update(connections)
      .set({
        lastUsedAt: now,
        requests: sql`case when ${gte(connections.lastUsedAt, minute)} then ${connections.requests} + 1 else 1 end`,
      })
      .from(partners)
      .where(
        and(
          eq(connections.keyHash, hashToken(key)),
          eq(partners.id, connections.partnerId),
          eq(partners.active, true),
        ),
      )
      .returning({ ...getTableColumns(connections), name: partners.name });
  });
  if (!row) throw new OctoError('FORBIDDEN', 'This key is wrong, or has been revoked.');
  return { connection: row, name: row.name };
}

function route({ method, path }: OctoRequest): {
  handle: (call: Call) => Promise<object> | object;
  parameter: string;
} {
  const parts = path.split('/').filter(Boolean);
  for (const index of [-1, 1, 2]) {
    const handle = CALLS.get(
      `${method} ${parts.map((part, at) => (at === index ? '*' : part)).join('/')}`,
    );
    if (handle && !(index < 0 && parts.includes('*')))
      return { handle, parameter: parts[index] ?? '' };
  }
  throw badRequest(`There is no call ${method} /${parts.join('/').slice(0, 200)}.`);
}

/** A supplier's contracts are its own affair, so a refusal that names one is put more plainly. */
export function asOctoError({ status, reason, message }: Refusal): OctoError {
  if (status >= 500) return new OctoError('INTERNAL_SERVER_ERROR', message, {}, status);
  if (status !== 409) return badRequest(message);
  return unprocessable(
    'contract' in reason.params ? 'There is no price for these units.' : message,
  );
}

function loggable(input: unknown): string | null {
  const isPersonal = (name: string): boolean => ['contact', 'notes', 'reason'].includes(name);
  return (
    JSON.stringify(input, (name, value: unknown) => (isPersonal(name) && value ? '…' : value))
      ?.slice(0, 2000)
      .toWellFormed() ?? null
  );
}

/** Answers a reseller's call, and logs it. `explain` words an error that is not OCTO's own. */
export async function answerCall(
  contextFor: (actor: Actor) => Context,
  request: OctoRequest,
  explain: (error: unknown) => OctoError,
): Promise<object> {
  const started = performance.now();
  const { connection, name } = await admit(contextFor(anonymous), request.key);
  const context = contextFor(partnerActor(name, connection.organizationId));
  const excess = connection.requests - connection.requestsPerMinute;
  let input: unknown;
  let failure: OctoError | undefined;
  try {
    if (excess > 0)
      throw new OctoError(
        'TOO_MANY_REQUESTS',
        `This key may make ${connection.requestsPerMinute} calls a minute.`,
        {},
        429,
      );
    input = checkStorable(request.read());
    const { handle, parameter } = route(request);
    return await handle({
      ...request,
      context,
      connection,
      parameter: checkStorable(parameter),
      input,
    });
  } catch (error) {
    throw (failure = error instanceof OctoError ? error : explain(error));
  } finally {
    // Of a flood, only the first refusal is logged. A log that fails must not undo a booking's reply.
    if (excess <= 1)
      await context
        .transaction(async ({ db, now }) => {
          await db.execute(sql`set local synchronous_commit = off`);
          await db.insert(partnerRequests).values({
            organizationId: connection.organizationId,
            connectionId: connection.id,
            at: now,
            method: request.method,
            path: encodeURI(`/${request.path.slice(0, 200).toWellFormed()}`),
            status: failure?.status ?? 200,
            error: failure && `${failure.code}: ${failure.message}`.replaceAll('\0', ''),
            body: loggable(input),
            milliseconds: Math.round(performance.now() - started),
          });
        })
        .catch(() => undefined);
  }
}
