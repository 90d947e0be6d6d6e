import { type Currency, scale, shareOf } from '../../money';
import { fold } from '../../text';
import type { CardType } from '../bins/schemas';
import { type LiraRates, RATE_UNIT } from '../../accounting/exchange-rates/schemas';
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
  /** Null for a payment company's terminal, which serves the cards of every bank. */
  bank: Issuer | null;
  currencies: Currency[];
  instalments: InstalmentRow[];
}

export interface CardRoute<Chosen> {
  terminal: Chosen;
  /** Takes the lira option, where `terminal` takes no lira. */
  liraTerminal: Chosen | null;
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

/**
 * The card ranges list Türkiye's cards, so a card that is in no range is not known to be Turkish.
 */
function isTurkish(card: RoutedCard | undefined): card is RoutedCard {
  return card !== undefined && (card.bank?.country ?? 'TR') === 'TR';
}

/** Turkish banks must refuse payments on their cards in any currency but lira. */
function currenciesFor({ currencies }: RoutedTerminal, card: RoutedCard | undefined): Currency[] {
  return isTurkish(card) ? currencies.filter((currency) => currency === 'TRY') : currencies;
}

/**
 * The options for paying at once: in the price's own currency if the terminal takes it, or else in
 * the first currency that has an exchange rate. Lira is offered too, since a card whose digits are
 * not known may be Turkish.
 */
function singlePayments(currencies: Currency[], price: Price, rates: LiraRates): PaymentOption[] {
  const possible = currencies.flatMap((currency) => inCurrency(price, currency, rates) ?? []);
  const first = possible.find(({ currency }) => currency === price.currency) ?? possible[0];
  return first
    ? [first, ...possible.filter((option) => option !== first && option.currency === 'TRY')]
    : [];
}

function bar(card: RoutedCard | undefined): WhySingle | undefined {
  if (!isTurkish(card)) return 'FOREIGN';
  return card.type === 'CREDIT' ? undefined : card.type;
}

/** Why `routeCard` chose none of these terminals, of which there is at least one. */
export function whyUnrouted(
  terminals: readonly RoutedTerminal[],
  card: RoutedCard | undefined,
): 'NO_LIRA' | 'NO_RATE' {
  return terminals.some((terminal) => currenciesFor(terminal, card).length > 0)
    ? 'NO_RATE'
    : 'NO_LIRA';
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
    const singles = singlePayments(currenciesFor(terminal, card), price, rates);
    return singles.length > 0 ? { terminal, singles } : [];
  });
  const own = issuer && able.find(({ terminal }) => terminal.bank?.id === issuer.id);
  const allied = programme
    ? able.find(({ terminal }) => fold(terminal.bank?.programme ?? '') === programme)
    : undefined;
  const chosen = own ?? allied ?? able[0];
  if (!chosen) return undefined;

  const { terminal, singles } = chosen;
  const why = own ? 'OWN_BANK' : allied ? 'PROGRAMME' : 'DEFAULT';
  const barred = bar(card) ?? (why === 'DEFAULT' && terminal.bank ? 'OTHER_BANK' : undefined);
  const instalments = (barred ? [] : terminal.instalments)
    .flatMap(({ count, currency, rate, minAmount, commercialOnly }) => {
      const base = singles.find((single) => single.currency === currency);
      if (!base || base.total < minAmount || (commercialOnly && !card?.commercial)) return [];
      const surcharge = shareOf(base.total, rate);
      return { ...base, instalments: count, surcharge, total: base.total + surcharge };
    })
    .sort((a, b) => a.instalments - b.instalments);
  // A card that is in no range may be Turkish, so another terminal's lira is offered too.
  const isLira = ({ currency }: PaymentOption): boolean => currency === 'TRY';
  const forLira =
    card || singles.some(isLira) ? undefined : able.find((each) => each.singles.some(isLira));
  return {
    terminal,
    liraTerminal: forLira?.terminal ?? null,
    why,
    whyNoInstalments: barred ?? (instalments.length > 0 ? null : 'NONE_OFFERED'),
    options: [...singles, ...(forLira?.singles.filter(isLira) ?? []), ...instalments],
  };
}

/** The terminal on which one of a route's options is paid. */
export function terminalTaking<Chosen>(route: CardRoute<Chosen>, currency: Currency): Chosen {
  return (currency === 'TRY' && route.liraTerminal) || route.terminal;
}
