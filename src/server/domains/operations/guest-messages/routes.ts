import {
  guestMessageDraft,
  guestMessageInput,
  guestMessagePreview,
  guestMessageResult,
} from '../../../../shared/operations/guest-messages/schemas';
import { route } from '../../../platform/http/route';
import { previewGuestMessage, writeToGuests } from './write';

export const guestMessageRoutes = [
  route({
    method: 'POST',
    path: '/guest-messages/preview',
    summary: 'List whom a message to a departure or a run would reach, with WhatsApp links',
    access: ['update', 'Reservation'],
    body: guestMessageDraft,
    reply: guestMessagePreview,
    run: (tx, { body }) => previewGuestMessage(tx, body),
  }),
  route({
    method: 'POST',
    path: '/guest-messages',
    summary: 'Write to everyone on a departure or a run; nobody gets one text twice in an hour',
    access: ['update', 'Reservation'],
    body: guestMessageInput,
    reply: guestMessageResult,
    run: (tx, { body }) => writeToGuests(tx, body),
  }),
];
