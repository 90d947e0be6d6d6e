import { HOUR } from '../../../shared/dates';
import { defineMessage } from '../../../shared/message';
import { ringOnce } from '../../domains/channels/reselling/alerts';
import { lineOf } from '../../domains/channels/reselling/sent-details';
import { checked } from '../../domains/channels/reselling/wire';
import { type Call, notifyBody } from './requests';

const deactivated = defineMessage<{ title: string; cause: string }>('deactivated_by_reseller', {
  en: ({ title, cause }) =>
    `GetYourGuide has stopped selling “${title}”. Reactivate it there once this is put right: ${cause}`,
  tr: ({ title, cause }) =>
    `GetYourGuide, “${title}” satışını durdurdu. Şu sorun giderilince ürünü orada yeniden açın: ${cause}`,
});

const otherNotice = defineMessage<{ text: string }>('notice_of_reseller', {
  en: ({ text }) => `A notice from GetYourGuide: ${text}`,
  tr: ({ text }) => `GetYourGuide’dan bildirim: ${text}`,
});

/** A notice that is repeated within the hour rings the bell once. */
export async function notify(call: Call): Promise<object> {
  const { data } = checked(notifyBody, call.input);
  const { notificationType: type, productDetails: product, notificationDetails: details } = data;
  const id = lineOf(product?.gygTourOptionId ?? product?.productId, 100) ?? type;
  const text = lineOf(data.description, 300) ?? type;
  const message =
    type === 'PRODUCT_DEACTIVATION'
      ? deactivated({
          title: lineOf(product?.tourOptionTitle, 200) ?? id,
          cause: lineOf(details?.errorMessageReceived, 300) ?? text,
        })
      : otherNotice({ text });
  await ringOnce(call.reseller, message, { page: { tab: 'calls', q: id }, within: HOUR });
  return {};
}
