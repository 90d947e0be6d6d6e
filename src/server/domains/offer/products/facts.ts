import { textIn } from '../../../../shared/content/fields';
import { languageName } from '../../../../shared/offer/products/guides';
import type { Locale } from '../../../../shared/language';
import type { Transaction } from '../../../platform/context';
import { findCategory } from '../../catalogue/categories/record';
import type { Facts } from '../../catalogue/translation/facts';
import { itineraryOf } from './itinerary';
import { packagesOf } from './packages';
import { pointsOf } from './points';
import { getProduct } from './queries';
import { keyOf, readProduct } from './record';

function durationIn(minutes: number, locale: string): string {
  const [value, unit] =
    minutes % 30 === 0 && minutes >= 60 ? [minutes / 60, 'hour'] : [minutes, 'minute'];
  return value.toLocaleString(locale, { style: 'unit', unit, unitDisplay: 'long' });
}

export async function productFacts(tx: Transaction, id: string, locale: Locale): Promise<Facts> {
  const row = await readProduct(tx, id);
  const { destination } = await getProduct(tx, id);
  const options = (await packagesOf(tx, keyOf(row))).filter(
    ({ type, status }) => type === 'PRIMARY' && status !== 'ARCHIVED',
  );
  const durations = options.flatMap(({ durationMinutes }) =>
    durationMinutes ? durationIn(durationMinutes, locale) : [],
  );
  const spoken = row.guides.flatMap(({ languages }) => languages);

  return {
    name: row.content[locale]?.title ?? row.name,
    details: {
      location: destination?.name,
      category: row.categoryId && textIn(await findCategory(tx, row.categoryId), 'name', locale),
      duration: [...new Set(durations)],
      stops: (await itineraryOf(tx, row, locale)).stops.map(({ place }) => place.name),
      meetingPoint: (await pointsOf(tx, row, locale)).meetingPoints.map(({ place }) => place.name),
      languages: [...new Set(spoken)].map((code) => languageName(code, locale)),
      options: options.length > 1 ? options.map(({ name }) => name) : null,
      includes: row.content[locale]?.inclusions,
    },
  };
}
