import { taxedSales, taxQuery } from '../../../../shared/accounting/tax/schemas';
import { idParams, pageOf, wholePage } from '../../../../shared/api';
import { headingOf } from '../../../../shared/headings';
import { sheetQuery } from '../../../../shared/sheets';
import { fileRoute, route } from '../../../platform/http/route';
import { exportSheet, SHEET_TYPES } from '../../../platform/sheets/sheet-file';
import { salesByTaxRate } from './sales-by-rate';

const path = '/organizations/:id/sales-tax';

const COLUMNS = [
  'startDate',
  'endDate',
  'currency',
  'taxRate',
  'withoutTax',
  'tax',
  'total',
] as const;

export const taxRoutes = [
  route({
    method: 'GET',
    path,
    summary: 'Sum a period’s sales and their tax, by currency and tax rate',
    access: ['read', 'Ledger'],
    params: idParams,
    query: taxQuery,
    reply: pageOf(taxedSales),
    run: async (tx, { params, query }) => wholePage(await salesByTaxRate(tx, params.id, query)),
  }),
  fileRoute({
    method: 'GET',
    path: `${path}/export`,
    summary: 'Download a period’s sales and their tax as a spreadsheet',
    access: ['read', 'Ledger'],
    params: idParams,
    query: taxQuery.safeExtend(sheetQuery.shape),
    serves: SHEET_TYPES,
    handle: (context, { params, query }) =>
      exportSheet(context, query.format, async (moment) => ({
        name: `${query.from} ${query.to}`,
        headings: COLUMNS.map((column) => headingOf(column, context.language)),
        rows: (await moment.transaction((tx) => salesByTaxRate(tx, params.id, query))).map(
          (sales) => [
            { date: query.from },
            { date: query.to },
            sales.currency,
            sales.taxRate / 100,
            { money: sales.withoutTax },
            { money: sales.tax },
            { money: sales.total },
          ],
        ),
      })),
  }),
];
