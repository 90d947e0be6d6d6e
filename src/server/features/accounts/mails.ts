import type { Transaction } from '../../platform/context';
import type { UserRow } from '../../schema/accounts';
import { letter } from '../outbox/letter';
import { queueMail } from '../outbox/queue-mail';

export const resetMail = letter<{ name: string; link: string }>(
  'password_reset',
  ({ link }) => ({
    subject: 'Reset your Kervan password',
    paragraphs: [
      'Choose a new password at this address. It works once, for one hour.',
      link,
      'If you did not ask for this, ignore it: your password stays as it is.',
    ],
  }),
  ({ link }) => ({
    subject: 'Kervan şifrenizi sıfırlayın',
    paragraphs: [
      'Yeni şifrenizi bu adresten belirleyin. Bağlantı tek kullanımlıktır ve bir saat geçerlidir.',
      link,
      'Bu isteği siz yapmadıysanız iletiyi yok sayın; şifreniz değişmez.',
    ],
  }),
);

export const codeMail = letter<{ name: string; code: string }>(
  'email_code',
  ({ code }) => ({
    subject: 'Confirm your e-mail address',
    paragraphs: ['Enter this code in your Kervan account settings. It works for one hour.', code],
  }),
  ({ code }) => ({
    subject: 'E-posta adresinizi doğrulayın',
    paragraphs: ['Bu kodu Kervan hesap ayarlarınıza girin. Kod bir saat geçerlidir.', code],
  }),
);

const CHANGES = {
  password: { en: 'Your Kervan password was changed', tr: 'Kervan şifreniz değiştirildi' },
  email: {
    en: 'Your Kervan e-mail address was changed',
    tr: 'Kervan e-posta adresiniz değiştirildi',
  },
  twoStepOn: { en: 'Two-step sign-in was turned on', tr: 'İki adımlı giriş açıldı' },
  twoStepOff: { en: 'Two-step sign-in was turned off', tr: 'İki adımlı giriş kapatıldı' },
};
type Change = keyof typeof CHANGES;

const changeMail = letter<{ name: string; change: Change }>(
  'account_changed',
  ({ change }) => ({
    subject: CHANGES[change].en,
    paragraphs: [
      `${CHANGES[change].en}. If that was not you, reset your password or tell the platform’s admins at once.`,
    ],
  }),
  ({ change }) => ({
    subject: CHANGES[change].tr,
    paragraphs: [
      `${CHANGES[change].tr}. Bunu siz yapmadıysanız hemen şifrenizi sıfırlayın veya platform yöneticilerine haber verin.`,
    ],
  }),
);

/** Lets the owner of an account notice a change that someone else has made. */
export function tellOfChange(
  tx: Transaction,
  { name, email, language }: UserRow,
  change: Change,
): Promise<void> {
  return queueMail(tx, changeMail, { name, change }, { to: email, language, organizationId: null });
}
