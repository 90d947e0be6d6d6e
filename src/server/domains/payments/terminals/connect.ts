import type { SecretName } from '../../../../shared/payments/terminals/schemas';
import type { Context, Transaction } from '../../../platform/context';
import type { Gateway, Post } from '../../../providers/gateway/gateway';
import { iyzicoGateway } from '../../../providers/gateway/iyzico';
import { nestpayGateway } from '../../../providers/gateway/nestpay';
import type { Reach } from '../../../providers/outbound';
import type { TerminalRow } from '../../../schema/cards';

const PURPOSE = 'terminal secrets';
/**
 * Node sends no User-Agent header by itself, and a bank's firewall may refuse a call without one.
 */
const USER_AGENT = 'Kervan';

export type TerminalSecrets = Partial<Record<SecretName, string>>;

export function seal({ secrets }: Transaction, values: TerminalSecrets): string {
  return secrets.encrypt(PURPOSE, JSON.stringify(values));
}

export function unseal(
  { secrets }: Pick<Context, 'secrets'>,
  { sealedSecrets }: TerminalRow,
): TerminalSecrets {
  return JSON.parse(secrets.decrypt(PURPOSE, sealedSecrets)) as TerminalSecrets;
}

/**
 * Which addresses a terminal may call. Only the platform's own test terminals may call any address.
 */
export function reachOf({
  mode,
  organizationId,
}: Pick<TerminalRow, 'mode' | 'organizationId'>): Reach {
  if (mode === 'LIVE') return 'PUBLIC';
  return organizationId ? 'USERS' : 'ANY';
}

/**
 * A gateway's answers are stored and shown, so they are shortened, and any secret that they echo is
 * removed.
 */
function sanitized<Result>(result: Result, secrets: TerminalSecrets): Result {
  const clean = (text: string): string =>
    Object.values(secrets)
      .reduce((rest, secret) => rest.replaceAll(secret, '••••••'), text)
      .replace(/\p{Cc}/gu, ' ')
      .toWellFormed()
      .slice(0, 300);
  if (typeof result === 'string') return clean(result) as Result;
  if (!result) return result;
  const { answer, reference } = result as { answer?: string; reference?: string | null };
  return {
    ...result,
    ...(answer && { answer: clean(answer) }),
    ...(reference && { reference: clean(reference) }),
  };
}

export function gatewayOf(context: Context, row: TerminalRow): Gateway {
  const { outbound } = context.providers;
  const secrets = unseal(context, row);
  const { storeKey = '', apiPassword = '', apiKey = '', secretKey = '' } = secrets;
  const { apiUrl } = row;
  const post: Post = (url, { headers, body }) =>
    outbound.post(url, reachOf(row), { headers: { ...headers, 'user-agent': USER_AGENT }, body });
  const gateway =
    row.gateway === 'IYZICO'
      ? iyzicoGateway({ apiUrl, apiKey, secretKey }, post)
      : nestpayGateway(
          {
            apiUrl,
            pageUrl: outbound.forBrowser(row.pageUrl ?? ''),
            clientId: row.clientId ?? '',
            apiUser: row.apiUser ?? '',
            storeKey,
            apiPassword,
          },
          post,
        );
  return {
    start: async (order, checkout) => sanitized(await gateway.start(order, checkout), secrets),
    readCallback: (order, fields) => sanitized(gateway.readCallback(order, fields), secrets),
    status: async (order) => sanitized(await gateway.status(order), secrets),
    refund: async (order, refund) => sanitized(await gateway.refund(order, refund), secrets),
    test: async () => sanitized(await gateway.test(), secrets),
  };
}
