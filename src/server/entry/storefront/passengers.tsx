import { sql } from 'drizzle-orm';
import type { FastifyReply, FastifyRequest, RouteOptions } from 'fastify';
import { HOUR } from '../../../shared/dates';
import { LOCALES } from '../../../shared/language';
import type { Finding } from '../../../shared/message';
import { type GivenDetails, givenDetails } from '../../../shared/operations/uetds/passengers';
import { validate } from '../../../shared/validation';
import { Notice } from '../../../storefront/parts';
import { PassengersPage, type PassengerView } from '../../../storefront/passengers';
import { addressOf, type Site } from '../../../storefront/site';
import { say } from '../../../storefront/words';
import { findReservation } from '../../domains/booking/reservations/record';
import { tripFactsOf } from '../../domains/booking/vouchers/trip-facts';
import { readPrivatePath } from '../../domains/messaging/links/links';
import { faultsIn, giveDetails, takesDetails } from '../../domains/operations/uetds/details';
import { DETAILS_BASE } from '../../domains/operations/uetds/link';
import { hasNames, partyOf, type Passenger } from '../../domains/operations/uetds/people';
import { activeSettingsOf } from '../../domains/operations/uetds/settings';
import { anonymous, systemActor } from '../../platform/actor';
import {
  type Context,
  createContext,
  type Services,
  type Transaction,
} from '../../platform/context';
import { rowsOf } from '../../platform/db/rows';
import { invalid, notFound } from '../../platform/refusal';
import { spendAttempt } from '../../platform/throttle';
import { namedLocale, paramOf } from './admit';
import { refusedForm } from './forms';
import { fieldsOf } from './request';
import { NO_SITE, sendAnswer } from './send-answer';
import type { Answer, Fields } from './visit';

/** The page on which a party gives its details for the passenger list. It opens by a signed link. */

const SAVES_AN_HOUR = 60;
const SHOWN_OF_NUMBER = 2;
const TYPED = ['firstName', 'lastName', 'sex', 'nationality'] as const;

/** The page does not show the stored number, so it must not pass to another person unnoticed. */
function keptNumber({ known }: Passenger, typed: (name: string) => string): string {
  const isSamePerson =
    hasNames(
      `${typed('firstName')} ${typed('lastName')}`,
      `${known.firstName ?? ''} ${known.lastName ?? ''}`,
    ) && [null, typed('nationality')].includes(known.nationality);
  return (isSamePerson && known.number) || '';
}

/** A guest whose fields were left as they were is skipped, so a party can be filled in bit by bit. */
function detailsIn(form: Fields, party: Passenger[]): GivenDetails[] {
  const given: GivenDetails[] = [];
  const faults: Finding[] = [];
  for (const passenger of party) {
    const { id, known } = passenger;
    const typed = (name: string): string => form[`${id}.${name}`]?.trim() ?? '';
    const isTouched = TYPED.some((name) => typed(name) && typed(name) !== known[name]);
    if (!isTouched && !typed('number')) continue;
    const values = Object.fromEntries(TYPED.map((name) => [name, typed(name)]));
    const checked = validate(givenDetails, {
      ...values,
      id,
      number: typed('number') || keptNumber(passenger, typed),
    });
    if (checked.ok) given.push(checked.value);
    else faults.push(...checked.findings.map((each) => ({ ...each, path: `${id}.${each.path}` })));
  }
  faults.push(...faultsIn(given, party, ({ id }) => id));
  if (faults.length > 0) throw invalid(faults);
  return given;
}

function viewOf({ id, known: { number, ...known }, missing }: Passenger): PassengerView {
  const numberEnd = number && !missing.includes('NUMBER') ? number.slice(-SHOWN_OF_NUMBER) : null;
  return { ...known, id, numberEnd, isComplete: missing.length === 0 };
}

async function pageOf(
  tx: Transaction,
  id: string,
  { locale }: Site,
  wasSaved: boolean,
): Promise<Answer> {
  const row = await findReservation(tx, id);
  const { title: product, organization } = await tripFactsOf(tx, row, locale);
  const title = say(locale, 'passengers');
  const page = { title, isPrivate: true, site: { name: organization.name } };
  if (!takesDetails(row, tx.now) || !(await activeSettingsOf(tx, row.organizationId)))
    return { ...page, body: <Notice title={title} text={say(locale, 'passengersClosed')} /> };
  const trip = {
    title: product,
    date: row.date,
    reference: row.reference,
    operator: organization.name,
  };
  const passengers = (await partyOf(tx, id)).map(viewOf);
  return {
    ...page,
    body: <PassengersPage trip={trip} passengers={passengers} wasSaved={wasSaved} />,
  };
}

async function save(context: Context, id: string, form: Fields): Promise<undefined> {
  await context.unrestricted((tx) =>
    spendAttempt(tx, [
      { name: 'passenger details', most: SAVES_AN_HOUR, within: HOUR, subject: id },
    ]),
  );
  await context.transaction((tx) => giveDetails(tx, id, (party) => detailsIn(form, party)));
}

export function passengersRoute(services: Services): Omit<RouteOptions, 'method'> {
  const reservationIdOf = (request: FastifyRequest): string =>
    readPrivatePath(services, 'passengers', paramOf(request, 'name'));

  async function suppliersContext(id: string): Promise<Context> {
    const [supplier] = await createContext(services, anonymous, 'en').transaction(({ db }) =>
      rowsOf<{ id: string | null }>(db, sql`select supplier_of(${id}) as id`),
    );
    if (!supplier?.id) throw notFound();
    return createContext(
      services,
      systemActor({ kind: 'organization', organizationId: supplier.id }),
      'en',
    );
  }

  async function handler(request: FastifyRequest, reply: FastifyReply): Promise<FastifyReply> {
    const locale = namedLocale(request);
    if (!locale) throw notFound();
    const id = reservationIdOf(request);
    const context = await suppliersContext(id);
    const site = { ...NO_SITE, base: DETAILS_BASE, locale, locales: [...LOCALES] };
    const path = `/passengers/${paramOf(request, 'name')}`;
    const form = request.method === 'POST' ? fieldsOf(request.body) : undefined;
    const refused = form && (await save(context, id, form).catch(refusedForm({ site, form })));
    if (form && !refused)
      return sendAnswer(reply, site, path, { redirect: addressOf(site, path, { saved: 1 }) });
    const wasSaved = !form && fieldsOf(request.query).saved === '1';
    const page = await context.reading((tx) => pageOf(tx, id, site, wasSaved));
    return sendAnswer(reply, site, path, { ...page, ...refused });
  }

  const access = (request: FastifyRequest): Promise<void> =>
    Promise.resolve(request).then((each) => void reservationIdOf(each));
  return { url: '/:locale/passengers/:name', config: { access }, handler };
}
