import type { ListingAction } from '../../../../shared/offer/products/listing-states';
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
  remove: notice('listing_removed', {
    en: ({ name }) => `“${name}” was removed from the marketplace`,
    tr: ({ name }) => `“${name}” pazar yerinden kaldırıldı`,
  }),
};

export function announce(
  tx: Transaction,
  action: ListingAction,
  { name, code, organizationId }: ProductRow,
): Promise<void> {
  return notify(tx, NOTICES[action]({ name }), {
    audience: action === 'submit' ? 'ADMINS' : 'ORGANIZATION',
    organizationId,
    subject: 'Listing',
    link: `/sales-channels/marketplace/products?q=${encodeURIComponent(code)}`,
  });
}
