import { defineTexts } from '../kit/language';

export const frameTexts = defineTexts({
  en: {
    language: 'Language',
    theme: 'Theme',
    themes: { light: 'Light', dark: 'Dark', system: 'System' },
    scrollToTop: 'Scroll to top',
    backToHome: 'Back to Home',
    notFound: {
      title: 'Page Not Found',
      explanation: "We couldn't find the page you are looking for.",
      path: (path: string) => `Page not found: ${path}`,
    },
    failure: {
      title: 'Oops! Something went wrong.',
      explanation: "We are working on it and we'll get it fixed as soon as we can",
    },
    notAuthorized: {
      title: 'You are not authorized',
      explanation: 'Your role does not allow you to open this page.',
    },
    update: { available: 'A new version of Kervan is ready.', reload: 'Reload', later: 'Later' },
    demo: {
      notice: 'This is a demo. Its organizations, products and guests are made up.',
      stale: 'Its dates have grown old. For fresh data, start it with',
    },
  },
  tr: {
    language: 'Dil',
    theme: 'Tema',
    themes: { light: 'Açık', dark: 'Koyu', system: 'Sistem' },
    scrollToTop: 'Başa dön',
    backToHome: 'Ana Sayfaya Dön',
    notFound: {
      title: 'Sayfa Bulunamadı',
      explanation: 'Aradığınız sayfayı bulamadık.',
      path: (path) => `Sayfa bulunamadı: ${path}`,
    },
    failure: {
      title: 'Hay aksi! Bir şeyler ters gitti.',
      explanation: 'Üzerinde çalışıyoruz, en kısa sürede düzelteceğiz',
    },
    notAuthorized: {
      title: 'Yetkiniz yok',
      explanation: 'Rolünüz bu sayfayı açmanıza izin vermiyor.',
    },
    update: { available: 'Kervan’ın yeni sürümü hazır.', reload: 'Yenile', later: 'Daha sonra' },
    demo: {
      notice: 'Bu bir demodur. Kuruluşlar, ürünler ve misafirler kurgusaldır.',
      stale: 'Tarihleri eskidi. Güncel veriler için şu komutla başlatın:',
    },
  },
});
