import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { type Language, LANGUAGES, localeOf } from '../../../shared/language';
import { HandoverPage } from '../../../storefront/payment';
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
import { acceptBankForms, bytesOf } from '../../platform/http/forms';
import { notFound } from '../../platform/refusal';
import { unsigned } from '../../platform/signed';
import { NO_SITE, sendAnswer } from './send-answer';
import type { Answer } from './visit';

/** The signed addresses of a trial payment: the way to the gateway's page, and the two ways back. */

function send(reply: FastifyReply, answer: Answer, language: Language = 'en'): FastifyReply {
  return sendAnswer(reply, { ...NO_SITE, locale: localeOf(language) }, '', answer);
}

function addRoutes(scope: FastifyInstance, services: Services): void {
  const context = systemContext(services);

  function trialIdOf({ params }: FastifyRequest): string {
    const id = unsigned(services.secrets, TRIAL_LINK, (params as { token: string }).token);
    if (!id) throw notFound();
    return id;
  }

  async function hasSignedLink(request: FastifyRequest): Promise<void> {
    const id = trialIdOf(request);
    await context.transaction((tx) => findTrial(tx, id));
  }

  async function backToTerminal(request: FastifyRequest): Promise<Answer> {
    const { terminalId } = await context.transaction((tx) => findTrial(tx, trialIdOf(request)));
    return {
      redirect: `${services.settings.publicUrl}/payments/vposConfig/${terminalId}/editor?tab=trial`,
    };
  }

  /** Says whether the gateway's result is genuine. */
  async function takeResult(request: FastifyRequest): Promise<boolean> {
    if (request.method !== 'POST') return false;
    return takeTrialCallback(context, trialIdOf(request), decodeForm(bytesOf(request)));
  }

  const options = { schema: { hide: true }, config: { access: hasSignedLink } };
  for (const language of LANGUAGES) {
    scope.get(`${TRIAL_PATH}/:token/${language}`, options, async (request, reply) => {
      const handover = await context.transaction((tx) => takeHandover(tx, trialIdOf(request)));
      if (!handover) return send(reply, await backToTerminal(request));
      const title = say(localeOf(language), 'payment');
      const body = <HandoverPage {...handover} />;
      return send(reply, { title, isPrivate: true, leaves: true, body }, language);
    });
  }
  scope.route({
    ...options,
    method: ['GET', 'POST'],
    url: `${TRIAL_PATH}/:token/return`,
    async handler(request, reply) {
      await takeResult(request);
      return send(reply, await backToTerminal(request));
    },
  });
  scope.route({
    ...options,
    method: ['GET', 'POST'],
    url: `${TRIAL_PATH}/:token/notify`,
    async handler(request, reply) {
      const isGenuine = await takeResult(request);
      return send(reply, isGenuine ? { text: 'Approved' } : { text: 'Refused', status: 400 });
    },
  });
}

export async function serveTrialPayments(app: FastifyInstance, services: Services): Promise<void> {
  await app.register((scope, _options, done) => {
    acceptBankForms(scope);
    addRoutes(scope, services);
    done();
  });
}
