import type { ReactElement } from 'react';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { formatMoney } from '../../../shared/format';
import { type Language, localeOf } from '../../../shared/language';
import { CURRENCIES } from '../../../shared/money';
import { Facts, Narrow, Notice } from '../../../storefront/parts';
import { HandoverPage } from '../../../storefront/payment';
import type { Services } from '../../platform/context';
import { decodeForm } from '../../platform/decode';
import { acceptBankForms, bytesOf } from '../../platform/http/forms';
import { inMinorUnits } from '../../providers/gateway/gateway';
import { CURRENCY_CODES } from '../../providers/gateway/nestpay-hash';
import { NO_SITE, sendAnswer } from '../../entry/storefront/send-answer';
import type { Answer } from '../../entry/storefront/visit';
import { DEMO_BANK_PATH, demoBank } from './demo-bank';

const WORDS = {
  en: {
    title: 'Demo bank',
    notice: 'This page stands in for a bank. It asks for no card, and no money moves.',
    refused: 'The request’s signature is wrong.',
    amount: 'Amount',
    instalments: 'Instalments',
    approve: 'Approve the payment',
    decline: 'Decline it',
  },
  tr: {
    title: 'Demo banka',
    notice: 'Bu sayfa bankanın yerini tutar. Kart bilgisi istemez, para da çekilmez.',
    refused: 'İsteğin imzası yanlış.',
    amount: 'Tutar',
    instalments: 'Taksit',
    approve: 'Ödemeyi onayla',
    decline: 'Reddet',
  },
};

const SITE = { ...NO_SITE, color: '#44403c' };

function Choice({
  request,
  language,
}: {
  request: Record<string, string>;
  language: Language;
}): ReactElement {
  const words = WORDS[language];
  const currency = CURRENCIES.find((each) => CURRENCY_CODES[each] === request.currency) ?? 'TRY';
  return (
    <Narrow title={words.title}>
      <p className="notice">{words.notice}</p>
      <Facts
        facts={[[words.instalments, request.taksit ?? '']]}
        total={[words.amount, formatMoney(inMinorUnits(request.amount) ?? 0, currency, language)]}
      />
      <form className="stack" method="post">
        {Object.entries(request).map(([name, value]) => (
          <input key={name} type="hidden" name={name} value={value} />
        ))}
        <button name="verdict" value="approve">
          {words.approve}
        </button>
        <button name="verdict" value="decline" className="plain">
          {words.decline}
        </button>
      </form>
    </Narrow>
  );
}

function addRoute(scope: FastifyInstance, services: Services): void {
  const options = { config: { access: 'public' }, schema: { hide: true } } as const;
  scope.post(DEMO_BANK_PATH, options, async (incoming, reply) => {
    const { verdict, ...request } = decodeForm(bytesOf(incoming));
    const language = request.lang === 'tr' ? 'tr' : 'en';
    const { title, refused } = WORDS[language];
    const bank = demoBank(services);
    const page = { title, isPrivate: true };
    const send = (answer: Answer): FastifyReply =>
      sendAnswer(reply, { ...SITE, name: title, locale: localeOf(language) }, '', answer);

    if (!bank.accepts(request))
      return send({ ...page, status: 400, body: <Notice title={title} text={refused} /> });
    if (!verdict) return send({ ...page, body: <Choice request={request} language={language} /> });
    return send({
      ...page,
      leaves: true,
      body: <HandoverPage {...await bank.decide(request, verdict === 'approve')} />,
    });
  });
}

/** The demo's hosted page. Outside the demo this is never called. */
export async function serveDemoBank(app: FastifyInstance, services: Services): Promise<void> {
  await app.register((scope, _options, done) => {
    acceptBankForms(scope);
    addRoute(scope, services);
    done();
  });
}
