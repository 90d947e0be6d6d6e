import { eq, inArray } from 'drizzle-orm';
import { inOrderOf } from '../../../platform/lists';
import { priceContracts, rates } from '../../../schema/pricing';
import { packages, products } from '../../../schema/products';
import { keyText } from '../duplicates';
import { attempt, grouped, type Importer, refused, type RowResult } from '../importer';
import { textFor } from '../look-up';
import { saveNamesakes } from './rate-contracts';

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
