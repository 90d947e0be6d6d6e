import { z } from 'zod';
import { pageOf, wholePage } from '../../../shared/api';
import * as field from '../../../shared/fields';
import { CURRENCIES } from '../../../shared/money';
import { TOTAL_FIGURES } from '../../../shared/totals';
import type { Route } from '../../platform/http/route';
import { TOTALS } from './lists';
import type { Totals } from './summing';

const PAGING = { page: true, pageSize: true, sort: true } as const;

/** It has the list's access rule and filters, so it can say nothing of rows that the list hides. */
function totalsRoute(list: Route, { figures, sum }: Totals): Route {
  const query = list.query as z.ZodObject;
  const paging = query.pick(PAGING).parse({});
  const amounts = figures.map((name) => [name, z.int().describe(TOTAL_FIGURES[name])] as const);
  return {
    ...list,
    path: `${list.path}/totals`,
    summary: 'Add up every match of this list, in each currency',
    query: query.omit(PAGING),
    reply: pageOf(
      z.object({
        currency: field.currency,
        count: z.int().describe('How many rows are in this currency'),
        ...Object.fromEntries(amounts),
      }),
    ),
    async handle(context, input) {
      const asked = { ...input, query: { ...paging, ...(input.query as object) } };
      const totals = await sum(context, list, asked);
      return wholePage(
        CURRENCIES.flatMap((code) => totals.filter((each) => each.currency === code)),
      );
    },
  };
}

function withOwnTotals(route: Route): Route[] {
  const totals = route.method === 'GET' && TOTALS[route.path];
  return totals ? [route, totalsRoute(route, totals)] : [route];
}

/** Gives each list that has money a route `…/totals`. */
export function withTotals(routes: Record<string, Route[]>): Record<string, Route[]> {
  return Object.fromEntries(
    Object.entries(routes).map(([tag, tagged]) => [tag, tagged.flatMap(withOwnTotals)]),
  );
}
