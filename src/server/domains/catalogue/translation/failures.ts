import { fixedMessage, type Message } from '../../../../shared/message';
import { Refusal } from '../../../platform/refusal';
import { ProviderFailure, type FailureKind } from '../../../providers/translator/translator';

const REASONS: Record<FailureKind, Message> = {
  rateLimited: fixedMessage('provider_rate_limited', {
    en: 'The provider is getting too many requests. Try again in a minute.',
    tr: 'Sağlayıcıya çok fazla istek gidiyor. Bir dakika sonra tekrar deneyin.',
  }),
  quotaExhausted: fixedMessage('provider_quota_exhausted', {
    en: 'The platform’s quota with the provider is used up. An admin needs to raise it.',
    tr: 'Platformun sağlayıcıdaki kotası doldu. Bir yöneticinin kotayı artırması gerekiyor.',
  }),
  keyRefused: fixedMessage('provider_key_refused', {
    en: 'The provider refused the platform’s key. An admin needs to check it.',
    tr: 'Sağlayıcı platformun anahtarını kabul etmedi. Bir yöneticinin anahtarı kontrol etmesi gerekiyor.',
  }),
  requestRefused: fixedMessage('provider_request_refused', {
    en: 'The provider refused the request. An admin needs to check its address and model.',
    tr: 'Sağlayıcı isteği kabul etmedi. Bir yöneticinin adresi ve modeli kontrol etmesi gerekiyor.',
  }),
  contentRefused: fixedMessage('provider_content_refused', {
    en: 'The provider declined to work on this text.',
    tr: 'Sağlayıcı bu metni işlemeyi reddetti.',
  }),
  cutShort: fixedMessage('provider_cut_short', {
    en: 'The provider stopped before the end. Try a shorter text.',
    tr: 'Sağlayıcı metni yarıda kesti. Daha kısa bir metinle deneyin.',
  }),
  badReply: fixedMessage('provider_bad_reply', {
    en: 'The provider’s answer could not be read. Try again.',
    tr: 'Sağlayıcının yanıtı okunamadı. Tekrar deneyin.',
  }),
  timedOut: fixedMessage('provider_timed_out', {
    en: 'The provider did not answer in time. Try again.',
    tr: 'Sağlayıcı zamanında yanıt vermedi. Tekrar deneyin.',
  }),
  unavailable: fixedMessage('provider_unavailable', {
    en: 'The provider cannot be reached. Try again later.',
    tr: 'Sağlayıcıya ulaşılamıyor. Daha sonra tekrar deneyin.',
  }),
};

/** For `.catch` on a call to a provider. */
export function refuseAsProviderDid(error: unknown): never {
  throw error instanceof ProviderFailure ? new Refusal(424, REASONS[error.kind]) : error;
}
