import { reservationInput } from '../../shared/booking/reservations/schemas';
import { newAgentInput } from '../../shared/channels/agents/schemas';
import { newAllotmentInput } from '../../shared/offer/quota/allotment-schemas';
import { book } from '../domains/booking/reservations/book';
import { recordPayment } from '../domains/booking/reservations/payments';
import { createAgent } from '../domains/channels/agents/edit-agent';
import { addAllotment } from '../domains/offer/quota/edit-allotment';
import { found } from '../platform/refusal';
import type { Cast } from './organizations';
import type { TourOnSale } from './products';
import type { Stage } from './stage';

type Sale = [
  agent: 'hotel' | 'agency',
  day: number,
  name: string,
  adults: number,
  collects: string,
];

const DEPOSIT = 8000;

const SALES: Sale[] = [
  ['hotel', -38, 'Marta Demo', 3, 'AGENT'],
  ['hotel', -36, 'Jonas Demo', 2, 'DEPOSIT'],
  ['agency', -33, 'Olga Demo', 2, 'AGENT'],
  ['hotel', -11, 'Piotr Demo', 2, 'OPERATOR'],
  ['hotel', 17, 'Hannah Demo', 2, 'DEPOSIT'],
  ['agency', 19, 'Emre Demo', 2, 'AGENT'],
  ['hotel', 23, 'Sofia Demo', 2, 'AGENT'],
];

/** Gives the hotel desk's id. */
export async function seedAgents(
  stage: Stage,
  { supplier }: Cast,
  tours: TourOnSale[],
): Promise<string> {
  const balloon = found(tours.filter(({ code }) => code === 'BALLOON'));
  const [packageId] = balloon.primaryIds;
  const netPrice = { packageId, guestType: 'ADULT', currency: 'EUR' };
  const agents = await stage.as(supplier, stage.at(-45)).transaction(async (tx) => ({
    hotel: await createAgent(
      tx,
      newAgentInput.parse({
        name: 'Cave Hotel Desk',
        legalTitle: 'Demo Mağara Otelcilik Ltd. Şti.',
        taxOffice: 'Nevşehir',
        taxNumber: '1111111114',
        contactName: 'Derya Demo',
        email: 'desk@cave-hotel.demo.test',
        commissionRate: 2000,
        creditLimits: [{ currency: 'EUR', amount: 1_000_000 }],
      }),
    ),
    agency: await createAgent(
      tx,
      newAgentInput.parse({
        name: 'Göreme Street Agency',
        email: 'office@street-agency.demo.test',
        locale: 'TR',
        productIds: [balloon.productId],
        commissionRate: 1500,
        netPrices: [
          { ...netPrice, amount: 13_000 },
          { ...netPrice, amount: 14_000, from: stage.day(60), to: stage.day(150) },
        ],
      }),
    ),
  }));

  for (const [index, [agent, day, name, adults, collects]] of SALES.entries()) {
    const input = reservationInput.parse({
      packageId,
      date: stage.day(day),
      time: '05:30',
      guests: Array.from({ length: adults }, () => ({ type: 'ADULT' })),
      contact: { name },
      hotel: 'Demo Cave Hotel',
      room: String(101 + index),
      agent: {
        id: agents[agent],
        ticket: `A-${2040 + index}`,
        collects,
        deposit: collects === 'DEPOSIT' ? DEPOSIT : null,
      },
      answerLater: true,
      confirm: true,
    });
    const { id, charged, received } = await stage
      .as(supplier, stage.at(Math.min(day, 0) - 3))
      .transaction((tx) => book(tx, { channel: 'DESK' }, input));
    if (day < 0 && charged > received)
      await stage.as(supplier, stage.at(day, '05:00')).transaction((tx) =>
        recordPayment(tx, id, {
          method: 'CASH',
          collector: 'SUPPLIER',
          amount: charged - received,
          reference: null,
        }),
      );
  }

  const allotment = newAllotmentInput.parse({
    packageId,
    startDate: stage.day(120),
    endDate: stage.day(150),
    weekdays: [5, 6],
    seats: 6,
    releaseHours: 48,
  });
  await stage
    .as(supplier, stage.at(-1))
    .transaction((tx) => addAllotment(tx, agents.hotel, allotment));
  return agents.hotel;
}
