import { z } from 'zod';
import { listFields, named } from '../../api';
import { isRequired, notAnOption } from '../../field-messages';
import { fixedMessage } from '../../message';
import { CURRENCIES } from '../../money';
import { bin, cardPrefix } from '../bins/schemas';
import * as field from '../../fields';
import { longList } from '../../long-list';

export const GATEWAYS = ['NESTPAY', 'IYZICO'] as const;
export type GatewayName = (typeof GATEWAYS)[number];
export const GATEWAY_NAMES: Record<GatewayName, string> = { NESTPAY: 'NestPay', IYZICO: 'iyzico' };
export const TERMINAL_MODES = ['TEST', 'LIVE'] as const;

export const SECRETS = {
  NESTPAY: ['storeKey', 'apiPassword'],
  IYZICO: ['apiKey', 'secretKey'],
} as const;
export type SecretName = (typeof SECRETS)[GatewayName][number];
export const IYZICO_COUNTS = [2, 3, 4, 6, 9, 12];

const notAnAddress = fixedMessage('invalid_address', {
  en: 'Must be a whole web address with no password in it, such as https://pos.example.com/fim/api',
  tr: 'https://pos.example.com/fim/api gibi, şifre içermeyen tam bir web adresi olmalıdır',
});
const notItsCurrency = fixedMessage('currency_not_taken', {
  en: 'This terminal does not take this currency',
  tr: 'Bu POS bu para birimini kabul etmiyor',
});
const onlyInLira = fixedMessage('instalments_in_lira', {
  en: 'Instalments are for Turkish cards, which pay only in lira',
  tr: 'Taksit yalnızca yerli kartlara yapılır; bu kartlar da yalnızca Türk lirasıyla öder',
});
const notLive = fixedMessage('sandbox_address', {
  en: 'This is a gateway’s test address, where no real money moves. A live terminal cannot use it',
  tr: 'Bu, gerçek para hareketi olmayan bir deneme adresidir. Canlı bir POS’ta kullanılamaz',
});

/**
 * Matches the names of gateways' test hosts, such as sandbox-api.iyzipay.com and
 * entegrasyon.asseco-see.com.tr.
 */
function isSandbox(address: string | null): boolean {
  const host = address && URL.canParse(address) ? new URL(address).hostname : '';
  return /^[^.]*(sandbox|entegrasyon|test|stage|staging|preprod)/.test(host);
}

export const webAddress = field.line({ max: 500 }).refine((text) => {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  return url !== undefined && /^https?:$/.test(url.protocol) && !url.username && !url.password;
}, field.saying(notAnAddress));

const instalmentRow = z.strictObject({
  count: z.int().min(2).max(36),
  currency: field.currency.default('TRY'),
  rate: field.basisPoints.describe(
    'The surcharge, in basis points. It passes from the guest to the bank.',
  ),
  minAmount: field.amount.default(0),
  commercialOnly: z.boolean().default(false),
});
export type InstalmentRow = z.output<typeof instalmentRow>;

const secret = field
  .optionalLine()
  .describe('Never returned. In an edit, null keeps the stored one.');

export const terminalFields = z
  .strictObject({
    name: field.line({ max: 100 }),
    gateway: z.enum(GATEWAYS),
    bankId: field.id.nullable().default(null),
    mode: z.enum(TERMINAL_MODES),
    currencies: longList(field.currency)
      .min(1)
      .overwrite((chosen) => CURRENCIES.filter((each) => chosen.includes(each))),
    instalments: z.array(instalmentRow).max(50).default([]),
    isDefault: z.boolean().default(false),
    active: z.boolean().default(true),
    apiUrl: webAddress,
    pageUrl: field.blankAsNull(webAddress).describe('NestPay’s hosted page'),
    clientId: field.optionalLine(50).describe('NestPay'),
    apiUser: field.optionalLine(100).describe('NestPay'),
    storeKey: secret,
    apiPassword: secret,
    apiKey: secret,
    secretKey: secret,
  })
  .superRefine((terminal, context) => {
    const { gateway, instalments, currencies } = terminal;
    if (gateway === 'NESTPAY') {
      for (const name of ['bankId', 'pageUrl', 'clientId', 'apiUser'] as const)
        if (!terminal[name]) field.report(context, [name], isRequired);
    }
    for (const name of gateway === 'NESTPAY'
      ? (['pageUrl', 'apiUrl'] as const)
      : (['apiUrl'] as const))
      if (terminal.mode === 'LIVE' && isSandbox(terminal[name]))
        field.report(context, [name], notLive);
    field.reportRepeats(
      context,
      instalments.map(({ count, currency }) => `${count} ${currency}`),
      (index) => ['instalments', index, 'count'],
    );
    instalments.forEach(({ count, currency }, index) => {
      if (currency !== 'TRY') field.report(context, ['instalments', index, 'currency'], onlyInLira);
      else if (!currencies.includes(currency))
        field.report(context, ['instalments', index, 'currency'], notItsCurrency);
      if (gateway === 'IYZICO' && !IYZICO_COUNTS.includes(count))
        field.report(
          context,
          ['instalments', index, 'count'],
          notAnOption({ options: IYZICO_COUNTS.join(', ') }),
        );
    });
  });
export type TerminalFields = z.output<typeof terminalFields>;

const owner = field.id
  .nullable()
  .default(null)
  .describe('Left out, it is the caller’s: for an admin, the platform');
export const newTerminalInput = terminalFields.safeExtend({ organizationId: owner });
export const terminalInput = terminalFields.safeExtend({ version: field.version });

export const TERMINAL_SORTS = ['name', 'createdAt'] as const;
export const terminalQuery = z.strictObject({
  ...listFields(TERMINAL_SORTS, 'name'),
  organizationId: field.id.optional(),
  platform: z.stringbool().optional(),
  mode: z.enum(TERMINAL_MODES).optional(),
});
export type TerminalQuery = z.output<typeof terminalQuery>;

export const terminal = z
  .object({
    id: field.id,
    name: z.string(),
    organization: named.nullable().describe('Null for the platform’s'),
    gateway: z.enum(GATEWAYS),
    bank: named.extend({ active: z.boolean() }).nullable(),
    mode: z.enum(TERMINAL_MODES),
    currencies: z.array(field.currency),
    instalments: z.array(
      z.object({
        count: z.int(),
        currency: field.currency,
        rate: z.int(),
        minAmount: z.int(),
        commercialOnly: z.boolean(),
      }),
    ),
    isDefault: z.boolean(),
    active: z.boolean(),
    apiUrl: z.string(),
    pageUrl: z.string().nullable(),
    clientId: z.string().nullable(),
    apiUser: z.string().nullable(),
    version: z.int(),
  })
  .meta({ id: 'VirtualPos' });
export type Terminal = z.output<typeof terminal>;

export const connectionTest = z
  .object({
    works: z.boolean(),
    answer: z.string().nullable().describe('Why not, in the gateway’s words'),
  })
  .meta({ id: 'ConnectionTest' });

export const cardTrialInput = z.strictObject({
  digits: cardPrefix,
  amount: field.amount.min(1),
  currency: field.currency.default('TRY'),
  organizationId: owner,
});
export type CardTrialInput = z.output<typeof cardTrialInput>;

const paymentOption = z.object({
  instalments: z.int().describe('1 for a single payment'),
  currency: field.currency,
  total: z.int().describe('What the card is charged'),
  surcharge: z.int(),
  rate: z.int().nullable().describe('Of a conversion, in millionths'),
});
export type PaymentOption = z.output<typeof paymentOption>;

const routeReason = z.enum(['OWN_BANK', 'PROGRAMME', 'DEFAULT']);
export type RouteReason = z.output<typeof routeReason>;
const whySingle = z.enum(['DEBIT', 'PREPAID', 'UNKNOWN', 'FOREIGN', 'OTHER_BANK', 'NONE_OFFERED']);
export type WhySingle = z.output<typeof whySingle>;
const whyNoRoute = z.enum(['NO_TERMINAL', 'ONLY_TEST', 'NO_LIRA', 'NO_RATE']);
export type WhyNoRoute = z.output<typeof whyNoRoute>;

export const cardTrial = z
  .object({
    card: bin.nullable(),
    route: z
      .object({
        terminal: named,
        liraTerminal: named
          .nullable()
          .describe('Takes the lira option, where `terminal` takes no lira'),
        why: routeReason,
        whyNoInstalments: whySingle.nullable(),
        options: z.array(paymentOption),
      })
      .nullable()
      .describe('Null where no terminal can take the amount'),
    whyNoRoute: whyNoRoute.nullable(),
  })
  .meta({ id: 'CardTrial' });
export type CardTrial = z.output<typeof cardTrial>;
