import {
  destinationStates,
  type DestinationAction,
} from '../../../../shared/catalogue/destinations/states';
import { defineMessage, fixedMessage } from '../../../../shared/message';
import { conflict } from '../../../platform/refusal';
import type { Machine } from '../../../platform/states';
import { findUses } from '../../../platform/uses';
import { destinations, type DestinationRow } from '../../../schema/destinations';
import { notify } from '../../messaging/notifications/notify';
import { aboutDestination, findDestination, lockDestination } from './record';

export const parentNotPublished = fixedMessage('parent_not_published', {
  en: 'The parent destination is not published.',
  tr: 'Üst destinasyon yayında değil.',
});

const stillUsed = fixedMessage('in_use', {
  en: 'This is in use, so it must stay published.',
  tr: 'Bu kayıt kullanımda olduğu için yayında kalmalıdır.',
});

const notice = defineMessage<{ name: string }>;

const NOTICES = {
  submit: notice('destination_proposed', {
    en: ({ name }) => `${name} was proposed as a destination`,
    tr: ({ name }) => `${name} destinasyon olarak önerildi`,
  }),
  publish: notice('destination_published', {
    en: ({ name }) => `Your proposal ${name} is published`,
    tr: ({ name }) => `${name} öneriniz yayınlandı`,
  }),
  reject: notice('destination_rejected', {
    en: ({ name }) => `Your proposal ${name} was sent back`,
    tr: ({ name }) => `${name} öneriniz geri gönderildi`,
  }),
};

export const destinationMachine: Machine<DestinationRow, DestinationAction> = {
  subject: 'Destination',
  states: destinationStates,
  table: destinations,
  lock: lockDestination,
  about: aboutDestination,

  async prepare(tx, { id, name, parentId, organizationId }, action, reason) {
    if (action === 'unpublish') {
      const uses = await findUses(tx, 'Destination', id);
      if (uses.length > 0) throw conflict(stillUsed, uses);
      return {};
    }
    if (
      action === 'publish' &&
      parentId &&
      (await findDestination(tx, parentId)).status !== 'PUBLISHED'
    ) {
      throw conflict(parentNotPublished, [
        { message: parentNotPublished, fix: `/destinations/${parentId}/editor` },
      ]);
    }

    // The supplier is notified here, because publishing clears the record of who proposed the
    // destination.
    if (organizationId) {
      const audience = action === 'submit' ? 'ADMINS' : 'ORGANIZATION';
      await notify(tx, NOTICES[action]({ name }), {
        audience,
        organizationId,
        subject: 'Destination',
        link: `/destinations/${id}/editor`,
      });
    }
    return {
      statusReason: action === 'reject' ? reason : null,
      ...(action === 'submit' && { submittedAt: tx.now }),
      ...(action === 'publish' && { organizationId: null }),
    };
  },
};
