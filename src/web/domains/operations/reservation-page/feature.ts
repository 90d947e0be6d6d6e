import { IconTicket } from '@tabler/icons-react';
import type { Feature } from '../../../kit/feature';

const title = { en: 'Reservations', tr: 'Rezervasyonlar' };

export const reservations: Feature = {
  routes: [
    {
      path: '/reservations',
      title,
      access: ['read', 'Reservation'],
      page: async () =>
        (await import('../../booking/reservations/reservation-list')).ReservationList,
    },
    {
      path: '/reservations/new',
      title: { en: 'New reservation', tr: 'Yeni rezervasyon' },
      access: ['create', 'Reservation'],
      page: async () => (await import('../desk/new-reservation')).NewReservation,
    },
    {
      path: '/reservations/$id',
      title: { en: 'Reservation', tr: 'Rezervasyon' },
      access: ['read', 'Reservation'],
      page: async () => (await import('./reservation-page')).ReservationPage,
    },
  ],
  navigation: [
    {
      group: 'daily',
      icon: IconTicket,
      label: title,
      to: '/reservations',
      permission: ['read', 'Reservation'],
    },
  ],
  search: [
    {
      label: title,
      permission: ['read', 'Reservation'],
      find: async (text) =>
        (await import('../../booking/reservations/search')).findReservations(text),
    },
  ],
  actions: [
    {
      label: { en: 'New reservation', tr: 'Yeni rezervasyon' },
      to: '/reservations/new',
      permission: ['create', 'Reservation'],
    },
  ],
};
