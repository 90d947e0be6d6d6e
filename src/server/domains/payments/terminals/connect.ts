import type { SecretName } from '../../../../shared/payments/terminals/schemas';
import type { Context, Transaction } from '../../../platform/context';
import type { Gateway, Post } from '../../../providers/gateway/gateway';
import { iyzicoGateway } from '../../../providers/gateway/iyzico';
import { nestpayGateway } from '../../../providers/gateway/nestpay';
import type { Reach } from '../../../providers/outbound';
import type { TerminalRow } from '../../../schema/cards';

const PURPOSE = 'terminal secrets';
/** Node sends none, and a bank's firewall may refuse a call that has none. */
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

/** Only the platform's own test terminals may be anywhere. */
export function reachOf({
  mode,
  organizationId,
}: Pick<TerminalRow, 'mode' | 'organizationId'>): Reach {
  if (mode === 'LIVE') return 'PUBLIC';
  return organizationId ? 'USERS' : 'ANY';
}

/** Whatever a gateway says is stored and shown, so it is cut short, and cleared of secrets that it may echo. */
function guarded<Result>(result: Result, secrets: TerminalSecrets): Result {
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
    start: async (order, checkout) => guarded(await gateway.start(order, checkout), secrets),
    readCallback: (order, fields) => guarded(gateway.readCallback(order, fields), secrets),
    status: async (order) => guarded(await gateway.status(order), secrets),
    refund: async (order, refund) => guarded(await gateway.refund(order, refund), secrets),
    test: async () => guarded(await gateway.test(), secrets),
  };
}
