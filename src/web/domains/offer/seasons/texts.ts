import { commonTexts } from '../../../kit/common-texts';
import { defineTexts, useTexts } from '../../../kit/language';

/** What price contracts and quota contracts have in common. */
export const contractTexts = defineTexts({
  en: {
    fields: { name: 'Name', startDate: 'Start date', endDate: 'End date', priority: 'Priority' },
    priorityHint: 'Where contracts overlap, the higher one wins',
    needsPackage: 'Add a primary package first.',
    timeline: 'Seasons from today',
    coverage: 'Coverage',
    gap: 'Not covered, so not on sale',
    overlap: 'Overlap, where the higher priority wins',
    copy: 'Copy',
    copyTitle: 'Copy to next season',
    priceChange: 'Change the prices by',
    capacityChange: 'Change the capacity by',
    changeHint: '10 raises by a tenth, and -10 lowers',
    everyDay: 'Every day',
  },
  tr: {
    fields: {
      name: 'Ad',
      startDate: 'Başlangıç tarihi',
      endDate: 'Bitiş tarihi',
      priority: 'Öncelik',
    },
    priorityHint: 'Çakışan sözleşmelerden önceliği yüksek olan geçerlidir',
    needsPackage: 'Önce bir ana paket ekleyin.',
    timeline: 'Bugünden itibaren sezonlar',
    coverage: 'Kapsama',
    gap: 'Kapsam dışı, satışta değil',
    overlap: 'Çakışma; önceliği yüksek olan geçerli',
    copy: 'Kopyala',
    copyTitle: 'Gelecek sezona kopyala',
    priceChange: 'Fiyat değişimi',
    capacityChange: 'Kapasite değişimi',
    changeHint: '10 onda bir artırır, -10 azaltır',
    everyDay: 'Her gün',
  },
});

/** `Mon–Fri`, `Sat, Sun`, or nothing for every day. */
export function useWeekdayText(): (days: readonly number[] | null) => string {
  const { weekdays } = useTexts(commonTexts);
  return (days) => {
    if (!days || days.length === weekdays.length) return '';
    const names = days.map((day) => weekdays[day - 1]);
    const isRun = days.length > 2 && Math.max(...days) - Math.min(...days) === days.length - 1;
    return isRun ? `${names[0]}–${names.at(-1)}` : names.join(', ');
  };
}
