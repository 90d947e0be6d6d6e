import { IconCalendarPlus, IconTicket } from '@tabler/icons-react';
import type { Feature } from '../../../kit/feature';

const RESERVATIONS = { en: 'Reservations', tr: 'Rezervasyonlar' };

/** An agent's first page is at `/access-control`, as every client's is. */
export const agentPortal: Feature = {
  routes: [
    {
      path: '/join',
      title: { en: 'Invitation', tr: 'Davet' },
      access: 'public',
      layout: 'blank',
      page: async () => (await import('./join-page')).JoinPage,
    },
    {
      path: '/agent/book',
      title: { en: 'New reservation', tr: 'Yeni rezervasyon' },
      access: 'agent',
      page: async () => (await import('./book-page')).BookPage,
    },
    {
      path: '/agent/reservations',
      title: RESERVATIONS,
      access: 'agent',
      page: async () => (await import('./reservation-list')).AgentReservationList,
    },
    {
      path: '/agent/reservations/$id',
      title: { en: 'Reservation', tr: 'Rezervasyon' },
      access: 'agent',
      page: async () => (await import('./reservation-page')).AgentReservationPage,
    },
  ],
  agentTabs: [
    { icon: IconCalendarPlus, label: { en: 'Sell', tr: 'Satış' }, to: '/access-control' },
    { icon: IconTicket, label: RESERVATIONS, to: '/agent/reservations' },
  ],
};
