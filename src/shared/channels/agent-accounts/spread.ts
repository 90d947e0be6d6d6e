import { formatMoney } from '../../format';
import { defineMessage, type Finding, fixedMessage } from '../../message';
import { type Currency, sumOf } from '../../money';

/** Decides which of an account's credits pay which of its debts. */

/** The most debts, and the most credits, that one spreading settles. */
export const MOST_SPREAD = 1000;

/** A debt has a positive balance, and a credit a negative one. */
interface Item {
  id: string;
  balance: number;
}

export interface Match {
  debitId: string;
  creditId: string;
  amount: number;
}

interface Spreading {
  currency: Currency;
  /** Oldest first. */
  open: Item[];
  /** The transfer that is being recorded, if any. */
  transfer?: Item;
  /** The amounts that were chosen by hand. */
  chosen?: { id: string; amount: number }[];
}

const amountMessage = defineMessage<{ amount: number; currency: Currency }>;

const notOpen = fixedMessage('item_not_open', {
  en: 'This is not open on this account, or it is listed twice.',
  tr: 'Bu kalem bu hesapta açık değil veya iki kez yazılmış.',
});
const moreThanOpen = amountMessage('more_than_open', {
  en: ({ amount, currency }) => `Only ${formatMoney(amount, currency, 'en')} of this is open.`,
  tr: ({ amount, currency }) =>
    `Bu kalemin yalnızca ${formatMoney(amount, currency, 'tr')} kadarı açık.`,
});
const notCovered = amountMessage('spread_not_covered', {
  en: ({ amount, currency }) =>
    `The chosen amounts need ${formatMoney(amount, currency, 'en')} more than there is to spread.`,
  tr: ({ amount, currency }) =>
    `Seçilen tutarlar, dağıtılabilecek tutarı ${formatMoney(amount, currency, 'tr')} aşıyor.`,
});

/** Sets debts against credits, each in its order, until one of the two runs out. */
function pairUp(items: Item[]): Match[] {
  const sideOf = (sign: number): { id: string; left: number }[] =>
    items
      .filter(({ balance }) => Math.sign(balance) === sign)
      .slice(0, MOST_SPREAD)
      .map(({ id, balance }) => ({ id, left: Math.abs(balance) }));
  const [debts, credits] = [sideOf(1), sideOf(-1)];
  const matches: Match[] = [];
  let [debt, credit] = [debts.shift(), credits.shift()];
  while (debt && credit) {
    const amount = Math.min(debt.left, credit.left);
    matches.push({ debitId: debt.id, creditId: credit.id, amount });
    debt.left -= amount;
    credit.left -= amount;
    if (debt.left === 0) debt = debts.shift();
    if (credit.left === 0) credit = credits.shift();
  }
  return matches;
}

/** How much the matches take off each item's balance. It is negative for a credit. */
export function settledBy(matches: Match[]): Map<string, number> {
  const settled = new Map<string, number>();
  for (const { debitId, creditId, amount } of matches) {
    settled.set(debitId, (settled.get(debitId) ?? 0) + amount);
    settled.set(creditId, (settled.get(creditId) ?? 0) - amount);
  }
  return settled;
}

/**
 * Oldest first, a transfer is used up before any older credit, so that one which pays the net of
 * debts and credits clears both. By hand, what the chosen debts and credits differ by comes from the
 * transfer or, with no transfer, from the oldest of the other items.
 */
export function planSpread({ currency, open, transfer, chosen }: Spreading): {
  matches: Match[];
  findings: Finding[];
} {
  if (!chosen) return { matches: pairUp(transfer ? [transfer, ...open] : open), findings: [] };

  const others = new Map(open.map((item) => [item.id, item]));
  const findings: Finding[] = [];
  const picked: Item[] = [];
  for (const [index, { id, amount }] of chosen.entries()) {
    const balance = others.get(id)?.balance ?? 0;
    others.delete(id);
    const most = Math.abs(balance);
    if (most === 0) findings.push({ path: `items.${index}.id`, message: notOpen });
    else if (amount > most)
      findings.push({
        path: `items.${index}.amount`,
        message: moreThanOpen({ amount: most, currency }),
      });
    picked.push({ id, balance: Math.sign(balance) * amount });
  }
  if (findings.length > 0) return { matches: [], findings };

  const net = sumOf(picked.map(({ balance }) => balance));
  const cover = (transfer ? [transfer] : [...others.values()]).filter(
    ({ balance }) => balance * net < 0,
  );
  const matches = pairUp([...picked, ...cover]);
  const settled = settledBy(matches);
  const amount = sumOf(picked.map(({ id, balance }) => Math.abs(balance - (settled.get(id) ?? 0))));
  if (amount === 0) return { matches, findings };
  return { matches: [], findings: [{ path: 'items', message: notCovered({ amount, currency }) }] };
}
