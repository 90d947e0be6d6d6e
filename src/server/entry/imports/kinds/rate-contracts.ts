import { z } from 'zod';
import type { Values } from '../../../../shared/console/imports/kinds';
import { type Rate, rateList, rateShape } from '../../../../shared/offer/pricing/rate';
import {
  newPriceContractInput,
  type PriceContract,
} from '../../../../shared/offer/pricing/schemas';
import type { GuestTypeFields } from '../../../../shared/offer/products/guest-types';
import { isRequired } from '../../../../shared/field-messages';
import { defineMessage, type Finding, fixedMessage } from '../../../../shared/message';
import { fold } from '../../../../shared/text';
import {
  addPriceContract,
  updatePriceContract,
} from '../../../domains/offer/pricing/edit-contract';
import { priceContractsOf } from '../../../domains/offer/pricing/queries';
import { guestTypesOf } from '../../../domains/offer/products/guest-types';
import { packagesOf } from '../../../domains/offer/products/packages';
import { keyOf, lockProduct, type ProductKey } from '../../../domains/offer/products/record';
import type { Transaction } from '../../../platform/context';
import { findingsIn, found, invalid, invalidAt } from '../../../platform/refusal';
import { yieldingToRequests } from '../../../platform/yield-to-requests';
import type { PackageRow } from '../../../schema/products';
import { changesBetween } from '../changes';
import {
  attempt,
  byRules,
  type ExportedRow,
  grouped,
  type Pass,
  type ReadRow,
  refused,
  type RowResult,
  sameAsRow,
} from '../importer';
import { choose, findProductByCode, ownerOf, unknown } from '../look-up';
import { weekdaysIn } from './weekdays';

/** Each contract is saved once, with all of its rows. */

type Row = ReadRow<'rates'>;

const TERMS = ['endDate', 'currency', 'taxRate', 'priority', 'channel'] as const;
type Term = (typeof TERMS)[number];

const storedRate = z.object(rateShape);

const termStays = defineMessage<{ contract: string }>('contract_terms_stay', {
  en: ({ contract }) =>
    `This row would change the whole contract “${contract}”. Name a new contract, or allow the import to change contracts’ terms.`,
  tr: ({ contract }) =>
    `Bu satır “${contract}” sözleşmesinin tamamını değiştirir. Yeni bir sözleşme adı verin veya aktarımın sözleşme koşullarını değiştirmesine izin verin.`,
});
const NEVER_CHARGED = {
  FREE: fixedMessage('guest_type_is_free', {
    en: 'This guest type is free on this product, so the price would never be charged',
    tr: 'Bu misafir tipi bu üründe ücretsiz; bu fiyat hiçbir zaman uygulanmaz',
  }),
  PER_GROUP: fixedMessage('guest_type_pays_by_group', {
    en: 'This guest type pays per group on this product, so a price per person would never be charged',
    tr: 'Bu misafir tipi bu üründe grup başına öder; kişi başı fiyat hiçbir zaman uygulanmaz',
  }),
};
const nobodyPaysByGroup = fixedMessage('nobody_pays_by_group', {
  en: 'No guest type of this product pays per group, so the price would never be charged',
  tr: 'Bu ürünün hiçbir misafir tipi grup başına ödemiyor; bu fiyat hiçbir zaman uygulanmaz',
});
const severalContracts = fixedMessage('names_several', {
  en: 'Several contracts have this name. Give the start date, channel and priority of one of them',
  tr: 'Bu adda birden fazla sözleşme var. Birinin başlangıç tarihini, kanalını ve önceliğini verin',
});
const currencyStays = defineMessage<{ currency: string }>('currency_stays', {
  en: ({ currency }) =>
    `This contract is in ${currency}. For another currency, name a new contract`,
  tr: ({ currency }) =>
    `Bu sözleşmenin para birimi ${currency}. Başka bir para birimi için yeni bir sözleşme adı verin`,
});
const otherTerms = defineMessage<{ row: number }>('contract_terms_differ', {
  en: ({ row }) => `Row ${row} gives this contract another value`,
  tr: ({ row }) => `${row}. satır bu sözleşmeye başka bir değer veriyor`,
});

function rateIn(values: Values<'rates'>, own: PackageRow[]): Rate {
  const {
    guestType,
    minParty,
    groupSize,
    label,
    startTime: fromTime,
    endTime: toTime,
    price: amount,
  } = values;
  const [only, another] = own.filter(({ type }) => type === 'PRIMARY');
  if (!values.package && (!only || another)) throw invalidAt('package', isRequired);
  const sold = values.package
    ? choose(
        own.map((row) => ({ ...row, names: [row.name] })),
        'package',
        values.package,
      )
    : only;
  return found(
    byRules(rateList, [
      {
        packageId: sold?.id,
        guestType,
        minParty,
        groupSize,
        label,
        fromTime,
        toTime,
        amount,
        weekdays: values.weekdays && weekdaysIn(values.weekdays),
      },
    ]),
  );
}

const conditionsOf = ({
  packageId,
  guestType,
  minParty,
  groupSize,
  weekdays,
  fromTime,
  toTime,
}: Rate): string =>
  JSON.stringify([packageId, guestType, minParty, groupSize, weekdays, fromTime, toTime]);

/** An add-on is charged to every guest type, but a primary package only as the type's strategy says. */
function checkIsCharged(
  rate: Rate,
  own: PackageRow[],
  guestTypes: readonly GuestTypeFields[],
): void {
  if (rate.amount === 0 || !own.some(({ id, type }) => id === rate.packageId && type === 'PRIMARY'))
    return;
  const { strategy = 'PER_PERSON' } = guestTypes.find(({ type }) => type === rate.guestType) ?? {};
  if (strategy !== 'PER_PERSON') throw invalidAt('guestType', NEVER_CHARGED[strategy]);
  if (rate.groupSize && !guestTypes.some((each) => each.strategy === 'PER_GROUP'))
    throw invalidAt('groupSize', nobodyPaysByGroup);
}

/**
 * The row that gives each of a contract's terms. An empty channel or priority means something too,
 * so in a new contract only the first row can give those.
 */
function giversIn(rows: Row[], isNew: boolean): Map<Term, Row | undefined> {
  return new Map(
    TERMS.map((term) => [
      term,
      isNew && (term === 'channel' || term === 'priority')
        ? rows[0]
        : rows.find(({ values }) => values[term] !== undefined),
    ]),
  );
}

const termsIn = ({
  endDate,
  taxRate,
  priority,
  channel,
}: ExportedRow<'rates'>): ExportedRow<'rates'> => ({ endDate, taxRate, priority, channel });

interface Target {
  product: ProductKey;
  /** Absent for a new contract. */
  stored?: PriceContract;
}

async function saveContract(
  tx: Transaction,
  { product, stored }: Target,
  rows: Row[],
  { options }: Pass,
): Promise<RowResult[]> {
  const { contract: name, startDate } = found(rows).values;
  const own = await packagesOf(tx, product);
  const guestTypes = await guestTypesOf(tx, product);
  const givers = giversIn(rows, !stored);
  const known = new Map(
    (stored?.rates ?? []).map((rate) => [conditionsOf(rate), storedRate.parse(rate)]),
  );
  const results = new Map<Row, RowResult>();
  const wanted = new Map<string, { row: Row; rate: Rate }>();

  function resultOf(row: Row): RowResult {
    const { number, values } = row;
    // The rates that the file leaves out would keep their amounts in another currency.
    if (stored && (values.currency ?? stored.currency) !== stored.currency)
      throw invalidAt('currency', currencyStays({ currency: stored.currency }));
    const changes = stored ? changesBetween(tx, 'rates', termsIn(stored), termsIn(values)) : [];
    if (stored && changes.length > 0 && !options.changeTerms) {
      const message = termStays({ contract: stored.name });
      return { ...refused(row, [{ message }]), changes };
    }
    for (const term of !stored || options.changeTerms ? TERMS : []) {
      const giver = givers.get(term) ?? row;
      const given = giver.values[term] ?? (term === 'priority' ? 0 : null);
      if ((values[term] ?? given) !== given)
        throw invalidAt(term, otherTerms({ row: giver.number }));
    }

    const read = rateIn(values, own);
    const key = conditionsOf(read);
    const earlier = wanted.get(key);
    if (earlier) throw invalid([{ message: sameAsRow({ row: earlier.row.number }) }]);
    const before = known.get(key);
    const rate = { ...read, label: read.label ?? before?.label ?? null };
    if (rate.amount !== before?.amount) checkIsCharged(rate, own, guestTypes);
    wanted.set(key, { row, rate });
    if (!before) return { number, outcome: 'CREATED', faults: [], changes };

    const shown = ({ amount, label }: Rate): ExportedRow<'rates'> => ({
      price: amount,
      label,
      currency: stored?.currency,
    });
    changes.push(...changesBetween(tx, 'rates', shown(before), shown(rate)));
    return { number, outcome: changes.length > 0 ? 'UPDATED' : 'UNCHANGED', faults: [], changes };
  }

  const yieldIfDue = yieldingToRequests();
  for (const row of rows) {
    await yieldIfDue();
    try {
      results.set(row, resultOf(row));
    } catch (error) {
      results.set(row, refused(row, findingsIn(error)));
    }
  }

  // The contract's rules name the rates at fault. Those rows are refused, and the rest tried again.
  while ([...wanted.values()].some(({ row }) => results.get(row)?.outcome !== 'UNCHANGED')) {
    const rates = [
      ...new Map([...known, ...[...wanted].map(([key, { rate }]) => [key, rate] as const)]),
    ];
    // A refused row changes no term of a stored contract.
    const from = stored
      ? giversIn(
          [...wanted.values()].map(({ row }) => row),
          false,
        )
      : givers;
    const terms = TERMS.map((term) => [term, from.get(term)?.values[term] ?? stored?.[term]]);
    const tried = await attempt(tx, async () => {
      const input = byRules(newPriceContractInput, {
        name: stored?.name ?? name,
        startDate: stored?.startDate ?? startDate,
        ...Object.fromEntries(terms),
        rates: rates.map(([, rate]) => rate),
      });
      await (stored
        ? updatePriceContract(tx, stored.id, { ...input, version: stored.version })
        : addPriceContract(tx, product.productId, input));
    });
    if (!('faults' in tried)) break;
    const keyAt = ({ path }: Finding): string =>
      rates[Number(/^rates\.(\d+)/.exec(path ?? '')?.[1])]?.[0] ?? '';
    const blamed = tried.faults.map(keyAt).filter((key) => wanted.has(key));
    for (const [key, { row }] of wanted) {
      if (blamed.length > 0 && !blamed.includes(key)) continue;
      results.set(
        row,
        refused(
          row,
          tried.faults.filter((fault) => blamed.length === 0 || keyAt(fault) === key),
        ),
      );
      wanted.delete(key);
    }
  }
  return [...results.values()];
}

/** Contracts with one name and start date are told apart by their channel, and then by their priority. */
function contractFor(
  namesakes: PriceContract[],
  { values }: Row,
): PriceContract | 'SEVERAL' | undefined {
  if (namesakes.length <= 1) return namesakes[0];
  if (new Set(namesakes.map(({ startDate }) => startDate)).size > 1) return 'SEVERAL';
  const ofChannel = namesakes.filter(({ channel }) => channel === (values.channel ?? null));
  const [only, another] = ofChannel.filter(
    ({ priority }) => ofChannel.length === 1 || priority === (values.priority ?? 0),
  );
  return only && !another ? only : 'SEVERAL';
}

/** The rows name one product, one contract's name and one start date. */
export async function saveNamesakes(
  tx: Transaction,
  rows: Row[],
  pass: Pass,
): Promise<RowResult[]> {
  const { productCode, organization, contract: name, startDate } = found(rows).values;
  const row = await findProductByCode(tx, await ownerOf(tx, organization), productCode);
  if (!row) throw unknown('productCode', productCode);
  const product = keyOf(await lockProduct(tx, row.id));
  const namesakes = (await priceContractsOf(tx, product)).filter(
    (each) =>
      fold(each.name).replace(/\s+/g, ' ') === fold(name) &&
      (startDate ?? each.startDate) === each.startDate,
  );
  const results: RowResult[][] = [];
  for (const [stored, own] of grouped(rows, (each) => contractFor(namesakes, each)))
    results.push(
      stored === 'SEVERAL'
        ? own.map((each) => refused(each, [{ path: 'contract', message: severalContracts }]))
        : await saveContract(tx, { product, stored }, own, pass),
    );
  return results.flat();
}
