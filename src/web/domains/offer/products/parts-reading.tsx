import { Image } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { runtime } from '../../../api/runtime';
import { type HistoryWording, labelOf, useValueWording } from '../../../kit/history';
import { defineTexts, useTexts } from '../../../kit/language';
import { type Reading, useReading } from '../../../kit/reading/use-reading';
import { type Product, usePackages } from './queries';

const texts = defineTexts({
  en: { price: 'Price contract', image: 'Image', video: 'Video' },
  tr: { price: 'Fiyat sözleşmesi', image: 'Görsel', video: 'Video' },
});

const CONTRACT_FIELDS = [
  'startDate',
  'endDate',
  'channel',
  'priority',
  'taxRate',
  'rates',
] as const;

interface PartsReading {
  reading?: Reading;
  /** The versions on the screen, by id. */
  parts?: Record<string, number>;
}

/** The prices and media that publishing would put on sale. `fields` words a contract as its history does. */
export function usePartsReading(
  { id, actions }: Product,
  fields: HistoryWording['fields'],
): PartsReading {
  const t = useTexts(texts);
  const word = useValueWording();
  const params = { path: { id } };
  const enabled = actions.some(({ name }) => name === 'publish');
  const packages = usePackages(enabled ? id : null).data?.items;
  const contracts = useQuery({
    queryKey: ['products', id, 'price-contracts'],
    queryFn: () => bodyOf(api.GET('/api/v1/products/{id}/price-contracts', { params })),
    enabled,
  }).data?.items;
  const media = useQuery({
    queryKey: ['products', id, 'media'],
    queryFn: () => bodyOf(api.GET('/api/v1/products/{id}/media', { params })),
    enabled,
  }).data?.items;

  function describe(contract: Schemas['PriceContract']): string {
    const rates = contract.rates.map((rate) => ({
      ...rate,
      currency: contract.currency,
      package: packages?.find((each) => each.id === rate.packageId)?.name,
    }));
    const values = { ...contract, rates };
    const lines = CONTRACT_FIELDS.flatMap((name) => {
      const field = fields[name];
      const text = field && word(values[name], field);
      return field && typeof text === 'string' ? [`${labelOf(field)}: ${text}`] : [];
    });
    return [contract.name, ...lines].join('\n');
  }

  const parts =
    contracts &&
    media &&
    Object.fromEntries([...contracts, ...media].map((each) => [each.id, each.version]));
  const facts = Object.fromEntries<unknown>([
    ...(contracts ?? []).map((each) => [`price.${each.id}`, each] as const),
    ...(media ?? []).map(
      ({ id: mediaId, image, videoUrl }) =>
        [`${image ? 'image' : 'video'}.${mediaId}`, image?.urls.thumbnail ?? videoUrl] as const,
    ),
  ]);
  const reading = useReading(
    parts && { id: `${id} parts`, version: JSON.stringify(parts), facts, parts },
    {
      price: { label: t.price, format: describe },
      image: {
        label: t.image,
        format: (path: string) => (
          <Image src={runtime.apiBaseUrl + path} alt="" w={96} radius="sm" />
        ),
      },
      video: t.video,
    },
  );
  return { reading, parts };
}
