import {
  type Reconciliation,
  reconciliation,
  type ReconciliationQuery,
  reconciliationQuery,
} from '../../../../shared/console/reconciliation/schemas';
import { halvesOf, RECONCILIATION_WORDS } from '../../../../shared/console/reconciliation/words';
import { headingOf } from '../../../../shared/headings';
import { sheetQuery } from '../../../../shared/sheets';
import type { Context } from '../../../platform/context';
import { startSnapshot } from '../../../platform/db/rows';
import { fileRoute, route } from '../../../platform/http/route';
import { SHEET_TYPES, sheetFile } from '../../../platform/sheets/sheet-file';
import { reconcile } from './reconcile';
import { discountNotes } from '../../../../shared/accounting/ledger/discounts';

function atOneMoment(context: Context, query: ReconciliationQuery): Promise<Reconciliation> {
  return context.paced(() =>
    context.transaction(async (tx) => {
      await startSnapshot(tx.db);
      return reconcile(tx, query);
    }),
  );
}

export const reconciliationRoutes = [
  route({
    method: 'GET',
    path: '/reconciliation',
    summary: 'Lead from a month’s sales by day of sale to its statements by month of travel',
    access: ['read', 'Statement'],
    query: reconciliationQuery,
    reply: reconciliation,
    handle: (context, { query }) => atOneMoment(context, query),
  }),
  fileRoute({
    method: 'GET',
    path: '/reconciliation/export',
    summary: 'Download a month’s reconciliation as a spreadsheet',
    access: ['read', 'Statement'],
    query: reconciliationQuery.extend(sheetQuery.shape),
    serves: SHEET_TYPES,
    async handle(context, { query }) {
      const { language } = context;
      const result = await atOneMoment(context, query);
      const { timing, settlement } = halvesOf(result, language);
      const notes = discountNotes(result.discounts, language);
      return sheetFile(context, query.format, {
        name: `${RECONCILIATION_WORDS[language].title} ${query.month}`,
        headings: (['line', 'amount', 'currency'] as const).map((name) =>
          headingOf(name, language),
        ),
        rows: [...timing.steps, ...settlement.steps, settlement.result, ...notes].map(
          ([label, amount]) => [label, { money: amount }, query.currency],
        ),
      });
    },
  }),
];
