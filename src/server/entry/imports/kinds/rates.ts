import { eq, inArray } from 'drizzle-orm';
import { inOrderOf } from '../../../platform/lists';
import { priceContracts, rates } from '../../../schema/pricing';
import { packages, products } from '../../../schema/products';
import { keyText } from '../duplicates';
import { attempt, grouped, type Importer, refused, type RowResult } from '../importer';
import { textFor } from '../look-up';
import { saveNamesakes } from './rate-contracts';

/** A page of products can have a great many rates, and reading all at once would hold up other requests. */
const RATES_AT_ONCE = 1000;

export const rateImporter: Importer<'rates'> = {
  keyOf: (values) =>
    (
      [
        'organization',
        'productCode',
        'contract',
        'startDate',
        'channel',
        'priority',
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

  async apply(tx, rows, pass) {
    const contracts = grouped(
      rows,
      ({ named: { organization, productCode, contract, startDate } }) =>
        keyText([organization, productCode, contract, startDate]),
    );
    const results: RowResult[][] = [];
    for (const own of contracts.values()) {
      const tried = await attempt(tx, () => saveNamesakes(tx, own, pass));
      results.push('faults' in tried ? own.map((row) => refused(row, tried.faults)) : tried.result);
    }
    return results.flat();
  },

  /** `ids` are the ids of products, not of rates. */
  async exportRows(tx, ids) {
    const contracts = await tx.db
      .select({
        contract: priceContracts,
        productCode: products.code,
        size: tx.db.$count(rates, eq(rates.priceContractId, priceContracts.id)),
      })
      .from(priceContracts)
      .innerJoin(products, eq(products.id, priceContracts.productId))
      .where(inArray(products.id, ids))
      .orderBy(inOrderOf(products.id, ids), priceContracts.startDate, priceContracts.id);
    let ratesSoFar = 0;
    const parts = grouped(contracts, ({ size }) =>
      Math.floor((ratesSoFar += size) / RATES_AT_ONCE),
    );
    const rows = [];
    for (const part of parts.values()) {
      const selected = await tx.db
        .select({ rate: rates, package: packages.code })
        .from(rates)
        .innerJoin(packages, eq(packages.id, rates.packageId))
        .where(
          inArray(
            rates.priceContractId,
            part.map(({ contract }) => contract.id),
          ),
        )
        .orderBy(rates.ordinal);
      const ratesOf = grouped(selected, ({ rate }) => rate.priceContractId);
      for (const { contract, productCode } of part) {
        const organization = await textFor(tx, 'organization', contract.organizationId);
        const { name, startDate, endDate, currency, taxRate, priority, channel } = contract;
        for (const { rate, package: code } of ratesOf.get(contract.id) ?? [])
          rows.push({
            organization,
            productCode,
            contract: name,
            startDate,
            endDate,
            currency,
            taxRate,
            priority,
            channel,
            package: code,
            guestType: rate.guestType,
            minParty: rate.minParty,
            groupSize: rate.groupSize,
            label: rate.label,
            weekdays: rate.weekdays?.join(' '),
            startTime: rate.fromTime,
            endTime: rate.toTime,
            price: rate.amount,
          });
      }
    }
    return rows;
  },
};
