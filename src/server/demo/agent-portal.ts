import { and, eq } from 'drizzle-orm';
import { reservationInput } from '../../shared/booking/reservations/schemas';
import { book } from '../domains/booking/reservations/book';
import { cancelReservation } from '../domains/booking/reservations/cancel';
import { joinWithNewSignIn } from '../domains/channels/agent-portal/join';
import { invitePerson } from '../domains/channels/agent-portal/people';
import { anonymous } from '../platform/actor';
import { found } from '../platform/refusal';
import { outbox } from '../schema/outbox';
import { DEMO_ACCOUNTS, DEMO_PASSWORD } from './accounts';
import type { Cast } from './organizations';
import type { TourOnSale } from './products';
import type { Stage } from './stage';

const CALLER = { token: undefined, address: 'demo', userAgent: undefined, unnamedProxy: undefined };

/** The hotel desk's clerk, who has money to hand back to a guest. */
export async function seedAgentPortal(
  stage: Stage,
  { supplier }: Cast,
  tours: TourOnSale[],
  agentId: string,
): Promise<void> {
  const { email } = DEMO_ACCOUNTS.agent;
  const { body } = await stage.as(supplier, stage.at(-44)).unrestricted(async (tx) => {
    await invitePerson(tx, agentId, { name: 'Derya Demo', email, language: 'en', by: 'EMAIL' });
    const isInvitation = and(eq(outbox.recipient, email), eq(outbox.kind, 'agent_invitation'));
    return found(await tx.db.select().from(outbox).where(isInvitation));
  });
  const token = /token=(\S+)/.exec(body)?.[1] ?? '';
  // The session that joining opens has expired by today.
  await joinWithNewSignIn(
    stage.as(anonymous, stage.at(-43)),
    { token, email, password: DEMO_PASSWORD },
    CALLER,
  );

  const input = reservationInput.parse({
    packageId: found(tours.filter(({ code }) => code === 'BALLOON')).primaryIds[0],
    date: stage.day(17),
    time: '05:30',
    guests: [{ type: 'ADULT' }, { type: 'ADULT' }],
    contact: { name: 'Lena Demo' },
    room: '214',
    agent: { id: agentId, collects: 'AGENT' },
    answerLater: true,
    confirm: true,
  });
  const { id } = await stage
    .as(supplier, stage.at(-2))
    .transaction((tx) => book(tx, { channel: 'DESK' }, input));
  await stage.as(supplier, stage.at(-1)).transaction((tx) =>
    cancelReservation(tx, id, {
      refund: 'FULL',
      billRest: false,
      reason: 'A basket is out for repair',
      notify: true,
    }),
  );
}
