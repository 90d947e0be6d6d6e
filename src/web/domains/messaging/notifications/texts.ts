import { defineTexts } from '../../../kit/language';

export const notificationTexts = defineTexts({
  en: {
    title: 'Notifications',
    titleWithUnread: (count: number) => `Notifications, ${count} unread`,
    unread: 'Unread',
    markAllRead: 'Mark all as read',
    showOlder: 'Show older',
    empty: 'Nothing yet. Reviews and reservations that concern you will appear here.',
  },
  tr: {
    title: 'Bildirimler',
    titleWithUnread: (count) => `Bildirimler, ${count} okunmamış`,
    unread: 'Okunmadı',
    markAllRead: 'Tümünü okundu say',
    showOlder: 'Daha eskileri göster',
    empty: 'Henüz bildirim yok. Sizi ilgilendiren incelemeler ve rezervasyonlar burada görünür.',
  },
});
