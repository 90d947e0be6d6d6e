import type { Page } from '../../../shared/api';
import type { Currency } from '../../../shared/money';
import type { Total, TotalFigure } from '../../../shared/totals';
import type { Context, Transaction } from '../../platform/context';
import type { Route } from '../../platform/http/route';
import { allPages } from '../../platform/lists';

type Input = Parameters<Route['handle']>[1];

type Sums = { count: number } & Record<string, number>;

export interface Totals {
  figures: readonly TotalFigure[];
  /** `input` is the list's own, with its default page and sort. */
  sum: (context: Context, list: Route, input: Input) => Promise<Total<never>[]>;
}

/** For a list that grows without bound. `sum` must select its rows with the list's own filter. */
export function inDatabase<Query, const Figure extends TotalFigure>(
  figures: readonly Figure[],
  sum: (tx: Transaction, query: Query) => Promise<Total<NoInfer<Figure>>[]>,
): Totals {
  return {
    figures,
    sum: (context, _list, { query }) => context.reading((tx) => sum(tx, query as Query)),
  };
}

/** Adds up the list's own replies. `currencyOf` is for a record's rows, which name no currency. */
export function ofRows<Item>(
  amounts: Partial<Record<TotalFigure, (item: Item) => number>>,
  currencyOf?: (tx: Transaction, id: string) => Promise<Currency>,
): Totals {
  async function sum(
    tx: Transaction,
    context: Context,
    list: Route,
    input: Input,
  ): Promise<Total<never>[]> {
    const inSame: Context['transaction'] = (work) => work(tx);
    const same = { ...context, transaction: inSame, reading: inSame };
    const recordsCurrency = await currencyOf?.(tx, (input.params as { id: string }).id);
    const pages = allPages(async (paging) => {
      const query = { ...(input.query as object), ...paging };
      return (await list.handle(same, { ...input, query })) as Page<Item & { currency: Currency }>;
    });

    const totals = new Map<Currency, Sums>();
    for await (const items of pages) {
      for (const item of items) {
        const currency = recordsCurrency ?? item.currency;
        const sums: Sums = totals.get(currency) ?? { count: 0 };
        sums.count++;
        for (const [name, amountOf] of Object.entries(amounts))
          sums[name] = (sums[name] ?? 0) + amountOf(item);
        totals.set(currency, sums);
      }
    }
    return [...totals].map(([currency, sums]) => ({ ...sums, currency }));
  }

  return {
    figures: Object.keys(amounts) as TotalFigure[],
    sum: (context, list, input) => context.reading((tx) => sum(tx, context, list, input)),
  };
}
