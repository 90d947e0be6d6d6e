import { eq, inArray } from 'drizzle-orm';
import { z } from 'zod';
import type { Values } from '../../../../shared/console/imports/kinds';
import { type Rate, rateList, rateShape } from '../../../../shared/offer/pricing/rate';
import { newPriceContractInput } from '../../../../shared/offer/pricing/schemas';
import { isRequired } from '../../../../shared/field-messages';
import { defineMessage, type Finding, fixedMessage } from '../../../../shared/message';
import { fold } from '../../../../shared/text';
import {
  addPriceContract,
  updatePriceContract,
} from '../../../domains/offer/pricing/edit-contract';
import { priceContractsOf } from '../../../domains/offer/pricing/queries';
import { packagesOf } from '../../../domains/offer/products/packages';
import { keyOf, lockProduct } from '../../../domains/offer/products/record';
import type { Transaction } from '../../../platform/context';
import { inOrderOf } from '../../../platform/lists';
import { findingsIn, found, invalid, invalidAt } from '../../../platform/refusal';
import { priceContracts, rates } from '../../../schema/pricing';
import { type PackageRow, packages, products } from '../../../schema/products';
import {
  attempt,
  byRules,
  differs,
  type Importer,
  type ReadRow,
  refused,
  type RowResult,
  sameAsRow,
} from '../importer';
import { choose, findProductByCode, ownerOf, textFor, unknown } from '../look-up';

/** Each contract is saved once, with all of its rows. */

type Row = ReadRow<'rates'>;

const WEEKDAYS = [
  ['mon', 'pzt', 'pazartesi'],
  ['tue', 'sal'],
  ['wed', 'car'],
  ['thu', 'per'],
  ['fri', 'cum'],
  ['sat', 'cmt', 'cumartesi'],
  ['sun', 'paz'],
];
const TERMS = ['endDate', 'currency', 'taxRate', 'priority', 'channel'] as const;

const notWeekdays = fixedMessage('not_weekdays', {
  en: 'Write days such as Mon, Sat, Sun, or 1 to 7',
  tr: 'Günleri Pzt, Cmt, Paz biçiminde veya 1–7 arası sayılarla yazın',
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

function weekdaysIn(text: string | undefined): number[] | undefined {
  return text
    ?.split(/[\s,;|]+/)
    .filter(Boolean)
    .map((word) => {
      const folded = fold(word);
      const whole = WEEKDAYS.findIndex((names) => names.includes(folded));
      const day = /^[1-7]$/.test(word)
        ? Number(word)
        : 1 +
          (whole >= 0 ? whole : WEEKDAYS.findIndex((names) => names.includes(folded.slice(0, 3))));
      if (day === 0 || /[-–]/.test(word)) throw invalidAt('weekdays', notWeekdays);
      return day;
    });
}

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
        weekdays: weekdaysIn(values.weekdays),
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

async function saveContract(
  tx: Transaction,
  rows: Row[],
  results: Map<Row, RowResult>,
): Promise<void> {
  const { productCode, organization, contract: name, startDate } = found(rows).values;
  const product = await findProductByCode(tx, await ownerOf(tx, organization), productCode);
  if (!product) throw unknown('productCode', productCode);
  await lockProduct(tx, product.id);
  const namesakes = (await priceContractsOf(tx, keyOf(product))).filter(
    (each) =>
      fold(each.name).replace(/\s+/g, ' ') === fold(name) &&
      (startDate ?? each.startDate) === each.startDate,
  );
  if (namesakes.length > 1) throw invalidAt('startDate', isRequired);
  const [stored] = namesakes;
  // A stored contract's currency cannot change, because the rates that the file leaves out would
  // keep their amounts in the new currency.
  if (stored && rows.some(({ values }) => (values.currency ?? stored.currency) !== stored.currency))
    throw invalidAt('currency', currencyStays({ currency: stored.currency }));
  const own = await packagesOf(tx, keyOf(product));

  const terms: Record<string, unknown> = {
    name: stored?.name ?? name,
    startDate: stored?.startDate ?? startDate,
  };
  const givers = new Map(
    TERMS.map((term) => [term, rows.find(({ values }) => values[term] !== undefined)]),
  );
  for (const term of TERMS) terms[term] = givers.get(term)?.values[term] ?? stored?.[term];
  const isRetermed = stored !== undefined && differs(terms, stored);
  const known = new Map(
    (stored?.rates ?? []).map((rate) => [conditionsOf(rate), z.object(rateShape).parse(rate)]),
  );
  const wanted = new Map<string, { row: Row; rate: Rate }>();

  for (const row of rows) {
    try {
      const other = TERMS.find((term) => (row.values[term] ?? terms[term]) !== terms[term]);
      if (other) throw invalidAt(other, otherTerms({ row: givers.get(other)?.number ?? 0 }));
      const read = rateIn(row.values, own);
      const key = conditionsOf(read);
      const earlier = wanted.get(key);
      if (earlier) throw invalid([{ message: sameAsRow({ row: earlier.row.number }) }]);
      const before = known.get(key);
      const rate = { ...read, label: read.label ?? before?.label ?? null };
      wanted.set(key, { row, rate });
      results.set(row, {
        number: row.number,
        faults: [],
        outcome: !before
          ? 'CREATED'
          : isRetermed || differs(rate, before)
            ? 'UPDATED'
            : 'UNCHANGED',
      });
    } catch (error) {
      results.set(row, refused(row, findingsIn(error)));
    }
  }

  // The contract's rules name the rates at fault. Those rows are refused, and the rest tried again.
  while ([...wanted.values()].some(({ row }) => results.get(row)?.outcome !== 'UNCHANGED')) {
    const rates = [
      ...new Map([...known, ...[...wanted].map(([key, { rate }]) => [key, rate] as const)]),
    ];
    const tried = await attempt(tx, async () => {
      const input = byRules(newPriceContractInput, {
        ...terms,
        rates: rates.map(([, rate]) => rate),
      });
      await (stored
        ? updatePriceContract(tx, stored.id, { ...input, version: stored.version })
        : addPriceContract(tx, product.id, input));
    });
    if (!('faults' in tried)) return;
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
}

export const rateImporter: Importer<'rates'> = {
  keyOf: (values) =>
    (
      [
        'organization',
        'productCode',
        'contract',
        'startDate',
        'package',
        'guestType',
        'minParty',
        'groupSize',
        'weekdays',
        'startTime',
        'endTime',
      ] as const
    ).map((name) => values[name]),
  groupOf: ({ organization, productCode }) => [organization, productCode],
  example: {
    productCode: 'EXAMPLE',
    contract: 'Summer',
    startDate: '2030-04-01',
    endDate: '2030-10-31',
    currency: 'EUR',
    taxRate: 2000,
    guestType: 'ADULT',
    price: 12_050,
  },

  async apply(tx, rows) {
    const contracts = new Map<string, Row[]>();
    for (const row of rows) {
      const { organization, productCode, contract, startDate } = row.values;
      const key = fold([organization, productCode, contract, startDate].join('\n'));
      contracts.set(key, [...(contracts.get(key) ?? []), row]);
    }
    const results = new Map<Row, RowResult>();
    for (const own of contracts.values()) {
      const tried = await attempt(tx, () => saveContract(tx, own, results));
      if ('faults' in tried) for (const row of own) results.set(row, refused(row, tried.faults));
    }
    return [...results.values()];
  },

  /** `ids` are the ids of products, not of rates. */
  async exportRows(tx, ids) {
    const selected = await tx.db
      .select({
        rate: rates,
        contract: priceContracts,
        productCode: products.code,
        package: packages.code,
      })
      .from(rates)
      .innerJoin(priceContracts, eq(priceContracts.id, rates.priceContractId))
      .innerJoin(products, eq(products.id, priceContracts.productId))
      .innerJoin(packages, eq(packages.id, rates.packageId))
      .where(inArray(products.id, ids))
      .orderBy(
        inOrderOf(products.id, ids),
        priceContracts.startDate,
        priceContracts.id,
        rates.ordinal,
      );
    const rows = [];
    for (const { rate, contract, ...codes } of selected) {
      const conditions = {
        weekdays: rate.weekdays?.join(' '),
        startTime: rate.fromTime,
        endTime: rate.toTime,
      };
      rows.push({
        ...contract,
        ...rate,
        ...codes,
        ...conditions,
        contract: contract.name,
        price: rate.amount,
        organization: await textFor(tx, 'organization', rate.organizationId),
      });
    }
    return rows;
  },
};
