import { type Currency, scale, shareOf } from '../../money';
import { fold } from '../../text';
import type { CardType } from '../bins/schemas';
import { type LiraRates, RATE_UNIT } from '../exchange-rates/schemas';
import type { InstalmentRow, PaymentOption, RouteReason, WhySingle } from './schemas';

/** Chooses the terminal for a card, and the ways in which it may pay. */

interface Issuer {
  id: string;
  country: string;
  programme: string | null;
}

export interface RoutedCard {
  type: CardType;
  commercial: boolean;
  bank: Issuer | null;
}

export interface RoutedTerminal {
  /** With none it is a payment company's, which serves every bank's cards. */
  bank: Issuer | null;
  currencies: Currency[];
  instalments: InstalmentRow[];
}

export interface CardRoute<Chosen> {
  terminal: Chosen;
  why: RouteReason;
  whyNoInstalments: WhySingle | null;
  options: PaymentOption[];
}

interface Price {
  amount: number;
  currency: Currency;
}

function inCurrency(price: Price, currency: Currency, rates: LiraRates): PaymentOption | undefined {
  const single = { instalments: 1, currency, surcharge: 0 };
  if (currency === price.currency) return { ...single, total: price.amount, rate: null };
  const [from, to] = [price.currency, currency].map((each) =>
    each === 'TRY' ? RATE_UNIT : rates[each],
  );
  if (!from || !to) return undefined;
  return {
    ...single,
    total: Math.max(1, scale(price.amount, from, to)),
    rate: scale(RATE_UNIT, from, to),
  };
}

/** In the price's own currency if the terminal takes it, or else in the first that has a rate. */
function singlePayment(
  { currencies }: RoutedTerminal,
  price: Price,
  rates: LiraRates,
): PaymentOption | undefined {
  return (currencies.includes(price.currency) ? [price.currency] : currencies)
    .map((currency) => inCurrency(price, currency, rates))
    .find(Boolean);
}

/** The ranges list Türkiye's cards, so one that is in none counts as foreign. */
function bar(card: RoutedCard | undefined): WhySingle | undefined {
  if (!card || (card.bank?.country ?? 'TR') !== 'TR') return 'FOREIGN';
  return card.type === 'CREDIT' ? undefined : card.type;
}

/** `terminals` come in order of preference, the default first. */
export function routeCard<Chosen extends RoutedTerminal>(
  terminals: readonly Chosen[],
  card: RoutedCard | undefined,
  price: Price,
  rates: LiraRates,
): CardRoute<Chosen> | undefined {
  const issuer = card?.bank;
  const programme = issuer?.programme && fold(issuer.programme);
  const able = terminals.flatMap((terminal) => {
    const single = singlePayment(terminal, price, rates);
    return single ? { terminal, single } : [];
  });
  const own = issuer && able.find(({ terminal }) => terminal.bank?.id === issuer.id);
  const allied = programme
    ? able.find(({ terminal }) => fold(terminal.bank?.programme ?? '') === programme)
    : undefined;
  const chosen = own ?? allied ?? able[0];
  if (!chosen) return undefined;

  const { terminal, single } = chosen;
  const why = own ? 'OWN_BANK' : allied ? 'PROGRAMME' : 'DEFAULT';
  const barred = bar(card) ?? (why === 'DEFAULT' && terminal.bank ? 'OTHER_BANK' : undefined);
  const instalments = (barred ? [] : terminal.instalments)
    .flatMap(({ count, currency, rate, minAmount, commercialOnly }) => {
      const base = inCurrency(price, currency, rates);
      if (!base || base.total < minAmount || (commercialOnly && !card?.commercial)) return [];
      const surcharge = shareOf(base.total, rate);
      return { ...base, instalments: count, surcharge, total: base.total + surcharge };
    })
    .sort((a, b) => a.instalments - b.instalments);
  return {
    terminal,
    why,
    whyNoInstalments: barred ?? (instalments.length > 0 ? null : 'NONE_OFFERED'),
    options: [single, ...instalments],
  };
}
