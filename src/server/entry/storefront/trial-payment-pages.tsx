import type { FastifyInstance } from 'fastify';
import { localeOf } from '../../../shared/language';
import { HandoverPage } from '../../../storefront/payment';
import type { Site } from '../../../storefront/site';
import { say } from '../../../storefront/words';
import {
  findTrial,
  takeHandover,
  takeTrialCallback,
  TRIAL_LINK,
  TRIAL_PATH,
} from '../../domains/payments/terminals/trial-payments';
import { type Services, systemContext } from '../../platform/context';
import { decodeForm } from '../../platform/decode';
import { notFound } from '../../platform/refusal';
import { unsigned } from '../../platform/signed';
import { readBody } from './request';
import { sendAnswer } from './serve';
import type { Answer } from './visit';

/** The signed addresses of a trial payment: the way to the gateway's page, and the two ways back. */

const ADDRESS = new RegExp(`^${TRIAL_PATH}/([\\w.-]+)/(en|tr|return|notify)(?:\\?|$)`);

const SITE = {
  name: 'Kervan',
  color: '#0b6b6b',
  logo: null,
  licenseNumber: null,
  locales: [],
  url: '',
  base: '/s/_',
  pages: [],
  mode: 'OFFLINE',
} satisfies Partial<Site>;

export function serveTrialPayments(app: FastifyInstance, services: Services): void {
  app.addHook('onRequest', async (request, reply) => {
    const [, token, step] = ADDRESS.exec(request.url) ?? [];
    if (!token) return undefined;
    const id = unsigned(services.secrets, TRIAL_LINK, token);
    if (!id) throw notFound();
    const context = systemContext(services);
    const { terminalId } = await context.transaction((tx) => findTrial(tx, id));
    const locale = localeOf(step === 'tr' ? 'tr' : 'en');
    const send = (answer: Answer): unknown => sendAnswer(reply, { ...SITE, locale }, '', answer);
    const back = {
      redirect: `${services.settings.publicUrl}/payments/vposConfig/${terminalId}/editor?tab=trial`,
    };

    if (step === 'return' || step === 'notify') {
      const isGenuine =
        request.method === 'POST' &&
        (await takeTrialCallback(context, id, decodeForm(await readBody(request))));
      if (step === 'return') return send(back);
      return send(isGenuine ? { text: 'Approved' } : { text: 'Refused', status: 400 });
    }
    const handover = await context.transaction((tx) => takeHandover(tx, id));
    if (!handover) return send(back);
    const title = say(locale, 'payment');
    return send({ title, isPrivate: true, leaves: true, body: <HandoverPage {...handover} /> });
  });
}
