import type { z } from 'zod';
import { localDateAt } from '../../../../shared/dates';
import { LOCALES, localeOf } from '../../../../shared/language';
import { fixedMessage } from '../../../../shared/message';
import type { Rate } from '../../../../shared/offer/pricing/rate';
import { newPriceContractInput } from '../../../../shared/offer/pricing/schemas';
import type { TemplateInput } from '../../../../shared/offer/product-templates/schemas';
import { TEMPLATES } from '../../../../shared/offer/product-templates/templates';
import { bookingRuleFields } from '../../../../shared/offer/products/booking-rules';
import { newGuestTypeInput } from '../../../../shared/offer/products/guest-types';
import { newPackageInput } from '../../../../shared/offer/products/packages';
import { pointFields } from '../../../../shared/offer/products/route';
import { newProductInput } from '../../../../shared/offer/products/schemas';
import { newQuotaContractInput } from '../../../../shared/offer/quota/schemas';
import type { Subject } from '../../../../shared/permissions';
import type { Transaction } from '../../../platform/context';
import { forbidden, invalidAt } from '../../../platform/refusal';
import { runAction } from '../../../platform/states';
import { publishedDestination } from '../../catalogue/dictionaries/published-destination';
import { chosenOrganization } from '../../suppliers/organizations/record';
import { addPriceContract } from '../pricing/edit-contract';
import { createProduct } from '../products/edit-product';
import { updateBookingRules, updateContent } from '../products/edit-sections';
import { addGuestType } from '../products/guest-types';
import { packageMachine, productMachine } from '../products/machines';
import { addPackage } from '../products/packages';
import { updatePoints } from '../products/points';
import { missingToPublish } from '../products/readiness';
import { addQuotaContract } from '../quota/edit-contract';
import { categoryOf, freeCode, placeOf } from './placement';
import { addVehicles } from './vehicles';
import { CONTRACT_NAMES, DESCRIPTIONS, PACKAGE_NAMES } from './wording';

const endsInThePast = fixedMessage('ends_in_the_past', {
  en: 'Must not be before today',
  tr: 'Bugünden önce olamaz',
});

const MADE: Subject[] = [
  'Product',
  'GuestType',
  'Package',
  'Place',
  'PriceContract',
  'QuotaContract',
  'Resource',
  'ResourceNeed',
];

function ratesOf(input: TemplateInput, packageId: string): Partial<Rate>[] {
  if (input.template === 'TRANSFER')
    return Object.entries(input.vehiclePrices).map(([seats, amount]) => ({
      packageId,
      groupSize: Number(seats),
      amount,
    }));
  return [
    { packageId, guestType: 'ADULT', amount: input.adultPrice },
    { packageId, guestType: 'CHILD', amount: input.childPrice ?? input.adultPrice },
  ];
}

/** A transfer's quota has no limit of its own, because its vehicles are the limit. */
function scheduleOf(input: TemplateInput): Partial<z.input<typeof newQuotaContractInput>> {
  const capacity = input.template === 'TRANSFER' ? null : input.capacity;
  return {
    ...(input.template === 'TOUR'
      ? { startTimes: input.startTimes }
      : { openingHours: input.openingHours }),
    weekdays: input.weekdays,
    strategy: capacity === null ? 'UNLIMITED' : 'PER_PERSON',
    capacity,
    cutoffMinutes: TEMPLATES[input.template].cutoffMinutes,
  };
}

async function describe(
  tx: Transaction,
  id: string,
  { template, place }: TemplateInput,
  { placeId, destination }: { placeId: string; destination: string },
): Promise<void> {
  const { rules, minutesBefore, guestTypes } = TEMPLATES[template];
  const locale = localeOf(tx.language);
  const content = { [locale]: DESCRIPTIONS[template][tx.language]({ destination, place }) };
  const points = { transferType: 'MEETING_POINT', meetingPoints: [{ placeId, minutesBefore }] };

  await updateContent(tx, id, { contentLanguage: locale, content, version: 1 });
  await updatePoints(tx, id, { ...pointFields.parse(points), version: 2 });
  await updateBookingRules(tx, id, { ...bookingRuleFields.parse(rules), version: 3 });
  for (const guestType of guestTypes)
    await addGuestType(tx, id, newGuestTypeInput.parse(guestType));
}

async function addOnlyPackage(
  tx: Transaction,
  productId: string,
  input: TemplateInput,
): Promise<string> {
  const names = PACKAGE_NAMES[input.template];
  const own = localeOf(tx.language);
  const others = LOCALES.filter((locale) => locale !== own);
  const fields = newPackageInput.parse({
    name: names[own],
    content: Object.fromEntries(others.map((locale) => [locale, { name: names[locale] }])),
    code: 'STANDARD',
    durationMinutes: input.template === 'TICKET' ? null : input.durationMinutes,
  });
  const packageId = await addPackage(tx, productId, fields);
  await runAction(tx, packageMachine, packageId, 'publish');
  return packageId;
}

/**
 * Does what a user would do in each section of the editor, with texts in the caller's language. The
 * product of an organization that is not approved stays a draft.
 */
export async function makeFromTemplate(tx: Transaction, input: TemplateInput): Promise<string> {
  if (MADE.some((subject) => tx.actor.ability.cannot('create', subject))) throw forbidden();
  const { name, destinationId, endDate, currency, taxRate } = input;
  const organizationId = await chosenOrganization(tx, input.organizationId);
  const destination = await publishedDestination(tx, destinationId);
  const season = { startDate: localDateAt(tx.now, destination.timeZone), endDate };
  if (endDate < season.startDate) throw invalidAt('endDate', endsInThePast);

  const productId = await createProduct(
    tx,
    newProductInput.parse({
      organizationId,
      name,
      destinationId,
      code: await freeCode(tx, organizationId, input),
      categoryId: await categoryOf(tx, input),
      contentLanguage: localeOf(tx.language),
    }),
  );
  const placeId = await placeOf(tx, organizationId, input);
  await describe(tx, productId, input, { placeId, destination: destination.name });
  const packageId = await addOnlyPackage(tx, productId, input);
  if (input.template === 'TRANSFER') await addVehicles(tx, { organizationId, packageId }, input);

  const names = CONTRACT_NAMES[tx.language];
  const prices = { name: names.price, currency, taxRate, rates: ratesOf(input, packageId) };
  await addPriceContract(tx, productId, newPriceContractInput.parse({ ...season, ...prices }));
  const quota = { name: names.quota, packageIds: [packageId], ...scheduleOf(input) };
  await addQuotaContract(tx, productId, newQuotaContractInput.parse({ ...season, ...quota }));

  if (input.status === 'PUBLISHED' && (await missingToPublish(tx, productId)).length === 0)
    await runAction(tx, productMachine, productId, 'publish');
  return productId;
}
