import type { Trial } from '../../../../shared/channels/partners/schemas';
import { addDays } from '../../../../shared/dates';
import { fixedMessage } from '../../../../shared/message';
import { isSameTime } from '../../../../shared/offer/quota/when';
import { partnerActor } from '../../../platform/actor';
import type { Context, Transaction } from '../../../platform/context';
import { todayOf } from '../../../platform/today';
import type { ConnectionRow } from '../../../schema/partners';
import { findConnection } from '../partners/connection-queries';
import type { Reseller } from './calls';
import { cancelFree } from './change-trip';
import { Declined } from './declined';
import { departuresOn, type Offered, offeredOn } from './departures';
import { loadOption, type Option, type Traveller, travellers } from './options';
import { asBooking } from './stored-bookings';
import { holdTrip, optionOf, type Trip } from './trips';
import { rehearse } from './turns';

/** Does what a reseller does when it maps a product, as that reseller, and keeps nothing. */

/** Resellers look a year ahead. */
const STRETCHES = 12;
const DAYS_IN_STRETCH = 31;

const nothingToSell = fixedMessage('no_departures', {
  en: 'This package has no departure in the coming year. Add a quota contract for it.',
  tr: 'Bu paketin önümüzdeki bir yıl içinde kalkışı yok. Paket için kota sözleşmesi ekleyin.',
});

function smallestParty({ offer: { guestTypes, product } }: Option): Traveller[] {
  const guest =
    guestTypes.find(({ type }) => type === 'ADULT') ?? guestTypes.find((each) => each.takesSeat);
  return travellers([{ category: guest?.type ?? 'ADULT', count: product.minParty }]);
}

/** With none, the reason is that of the first departure whose cut-off has not passed. */
async function firstOnSale(reseller: Reseller, packageId: string): Promise<Trip> {
  const { today, party } = await reseller.context.reading(async (tx) => {
    const day = todayOf(tx);
    const option = await loadOption(tx, reseller.connection, packageId, { from: day, to: day });
    return { today: day, party: smallestParty(option) };
  });
  let reason: Declined | null | undefined;
  for (let stretch = 0; stretch < STRETCHES; stretch++) {
    const from = addDays(today, stretch * DAYS_IN_STRETCH);
    const days = { from, to: addDays(from, DAYS_IN_STRETCH - 1) };
    const { departures } = await offeredOn(reseller, { packageId, days, party });
    const open = departures.find((each) => each.state === 'OPEN' && !each.party?.declined);
    if (open) return { packageId, date: open.date, time: open.time, party };
    const now = reseller.context.clock.now();
    reason ??= departures.find(({ cutoffAt }) => cutoffAt > now)?.party?.declined;
  }
  throw reason ?? new Declined('NO_DEPARTURE', nothingToSell);
}

async function vacanciesOn(
  tx: Transaction,
  connection: ConnectionRow,
  option: Option,
  trip: Trip,
): Promise<Offered['vacancies']> {
  const day = { from: trip.date, to: trip.date };
  const departures = await departuresOn({ connection, option, now: tx.now }, day);
  const departure = departures.find((each) => isSameTime(each, trip));
  return departure ? departure.vacancies : 0;
}

async function holdAndRelease(
  tx: Transaction,
  connection: ConnectionRow,
  trip: Trip,
): Promise<Trial> {
  const left = async (): Promise<Offered['vacancies']> =>
    vacanciesOn(tx, connection, await optionOf(tx, connection, trip), trip);
  const option = await optionOf(tx, connection, trip);
  const before = await vacanciesOn(tx, connection, option, trip);
  const { row, price } = await asBooking(tx, await holdTrip(tx, option, trip, { connection }));
  const held = await left();
  await cancelFree(tx, row);
  return {
    date: trip.date,
    time: trip.time,
    guests: trip.party.length,
    isPerGroup: option.isPerGroup,
    price,
    vacancies: { before, held, released: await left() },
  };
}

/** A step that fails throws the refusal that the reseller would get. */
export async function runTrial(context: Context, id: string, packageId: string): Promise<Trial> {
  const connection = await context.reading((tx) => findConnection(tx, id));
  const own = context.as(
    partnerActor(connection.name, connection.organizationId),
    context.language,
  );
  const trip = await firstOnSale({ context: own, connection }, packageId.toLowerCase());
  return rehearse(own, (tx) => holdAndRelease(tx, connection, trip));
}
