import { defineMessage } from '../../../../shared/message';
import type { Transaction } from '../../../platform/context';
import type { ProductRow } from '../../../schema/products';
import { notify } from '../../messaging/notifications/notify';

const notice = defineMessage<{ name: string }>;

const NOTICES = {
  submit: notice('listing_submitted', {
    en: ({ name }) => `“${name}” was submitted for the marketplace`,
    tr: ({ name }) => `“${name}” pazar yeri onayına gönderildi`,
  }),
  approve: notice('listing_approved', {
    en: ({ name }) => `“${name}” was approved for the marketplace`,
    tr: ({ name }) => `“${name}” pazar yeri için onaylandı`,
  }),
  reject: notice('listing_rejected', {
    en: ({ name }) => `“${name}” was rejected for the marketplace`,
    tr: ({ name }) => `“${name}” pazar yeri için reddedildi`,
  }),
  show: notice('listing_shown', {
    en: ({ name }) => `“${name}” is now shown on the marketplace`,
    tr: ({ name }) => `“${name}” artık pazar yerinde gösteriliyor`,
  }),
  edit: notice('listing_edit_waits', {
    en: ({ name }) => `An edit of “${name}” waits for review`,
    tr: ({ name }) => `“${name}” için bir değişiklik inceleme bekliyor`,
  }),
  accept: notice('listing_edit_accepted', {
    en: ({ name }) => `The edit of “${name}” was approved for the marketplace`,
    tr: ({ name }) => `“${name}” için yapılan değişiklik pazar yeri için onaylandı`,
  }),
  decline: notice('listing_edit_rejected', {
    en: ({ name }) => `The edit of “${name}” was rejected for the marketplace`,
    tr: ({ name }) => `“${name}” için yapılan değişiklik pazar yeri için reddedildi`,
  }),
  remove: notice('listing_removed', {
    en: ({ name }) => `“${name}” was removed from the marketplace`,
    tr: ({ name }) => `“${name}” pazar yerinden kaldırıldı`,
  }),
};

export function announce(
  tx: Transaction,
  action: keyof typeof NOTICES,
  { name, code, organizationId }: ProductRow,
): Promise<void> {
  return notify(tx, NOTICES[action]({ name }), {
    audience: action === 'submit' || action === 'edit' ? 'ADMINS' : 'ORGANIZATION',
    organizationId,
    subject: 'Listing',
    link: `/sales-channels/marketplace/products?q=${encodeURIComponent(code)}`,
  });
}
