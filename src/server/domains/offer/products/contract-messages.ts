import { formatDate } from '../../../../shared/format';
import { defineMessage, fixedMessage } from '../../../../shared/message';

/** Refusals that price contracts and quota contracts share. */

export const notThisProductsPackage = fixedMessage('unknown_package', {
  en: 'This product has no such package',
  tr: 'Bu üründe böyle bir paket yok',
});

export const contractsTie = defineMessage<{ other: string; startDate: string; endDate: string }>(
  'contracts_overlap',
  {
    en: ({ other, startDate, endDate }) =>
      `This overlaps “${other}” at the same priority, from ${formatDate(startDate, 'en')} to ` +
      `${formatDate(endDate, 'en')}. Change the dates, or give one of them a higher priority.`,
    tr: ({ other, startDate, endDate }) =>
      `Bu sözleşme ${formatDate(startDate, 'tr')} – ${formatDate(endDate, 'tr')} arasında aynı ` +
      `öncelikteki “${other}” ile çakışıyor. Tarihleri değiştirin veya birinin önceliğini yükseltin.`,
  },
);
