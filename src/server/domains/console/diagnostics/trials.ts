import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import type { ProviderKind, TrialResult } from '../../../../shared/console/diagnostics/schemas';
import { fixedMessage } from '../../../../shared/message';
import { inE164 } from '../../../../shared/phone';
import { userOf } from '../../../platform/actor';
import type { Context } from '../../../platform/context';
import { describeError } from '../../../platform/log';
import { conflict, found, Refusal } from '../../../platform/refusal';
import { tryStorage } from '../../../providers/storage/try-storage';
import { users } from '../../../schema/accounts';
import { noPhone } from '../../messaging/templates/edit-template';
import { generate, translate } from '../../catalogue/translation/suggest';

const notConfigured = fixedMessage('not_configured', {
  en: 'This provider is not configured.',
  tr: 'Bu sağlayıcı ayarlanmamış.',
});

const TRIAL_MAIL = {
  en: { subject: 'A trial from Kervan', text: 'Kervan can send e-mail.' },
  tr: { subject: 'Kervan deneme iletisi', text: 'Kervan e-posta gönderebiliyor.' },
};

const GREETING = {
  name: 'greeting',
  kind: 'line',
  max: 100,
  label: { en: 'Greeting', tr: 'Selam' },
} as const;

/** Each trial does the smallest real piece of its provider's work, and throws if that fails. */
const TRIALS: Record<ProviderKind, (context: Context) => Promise<unknown>> = {
  // The e-mail goes directly to the admin, without the queue, so that the mail server's answer can
  // be shown.
  async mail(context) {
    const result = await context.providers.mail?.send({
      id: randomUUID(),
      to: userOf(context).email,
      ...TRIAL_MAIL[context.language],
    });
    if (result?.sent === false) throw new Error(result.error);
  },
  async sms(context) {
    const { phone } = found(
      await context.transaction(({ db }) =>
        db
          .select()
          .from(users)
          .where(eq(users.id, userOf(context).id)),
      ),
    );
    if (!phone) throw conflict(noPhone);
    const result = await context.providers.sms?.send({
      to: inE164(phone),
      text: TRIAL_MAIL[context.language].subject,
    });
    if (result?.sent === false) throw new Error(result.error);
  },

  storage: ({ providers }) => tryStorage(providers.storage),
  translator: (context) =>
    translate(context, { from: 'EN', to: 'TR', fields: [{ ...GREETING, value: 'Welcome' }] }),
  writer: (context) =>
    generate(context, [GREETING], { name: 'Kervan', details: {} }, { locale: 'EN', brief: null }),
};

export async function tryProvider(context: Context, kind: ProviderKind): Promise<TrialResult> {
  if (!context.providers[kind]) throw conflict(notConfigured);
  try {
    await TRIALS[kind](context);
    return { ok: true, error: null };
  } catch (error) {
    return {
      ok: false,
      error: error instanceof Refusal ? error.reason.text(context.language) : describeError(error),
    };
  }
}
