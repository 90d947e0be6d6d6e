import { Alert, Select, SimpleGrid, Text } from '@mantine/core';
import { useWindowEvent } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useRef, useState } from 'react';
import { type Locale, localeOf } from '../../../../shared/language';
import { api, bodyOf } from '../../../api/client';
import { contentTexts } from '../../../kit/content/texts';
import { CopyField } from '../../../kit/copy-field';
import { Picker } from '../../../kit/inputs/picker';
import { useLanguage, useTexts } from '../../../kit/language';
import { QueryResult } from '../../../kit/query-result';
import { productsOf } from '../websites/sources';
import type { WidgetProps } from './settings-form';
import { widgetTexts } from './texts';

function Preview({ src }: { src: string }): ReactElement {
  const t = useTexts(widgetTexts);
  const frame = useRef<HTMLIFrameElement>(null);
  const [height, setHeight] = useState(0);
  useWindowEvent('message', ({ source, data }: MessageEvent<{ kervanHeight?: number }>) => {
    if (source === frame.current?.contentWindow) setHeight(data.kervanHeight ?? 0);
  });
  const style = { width: '100%', maxWidth: 460, height, border: 0, colorScheme: 'light' };
  return <iframe ref={frame} title={t.preview} src={src} style={style} />;
}

function ProductLine({
  id,
  query,
  website,
}: {
  id: string;
  query: { productId: string; locale: Locale };
  website: string;
}): ReactElement {
  const t = useTexts(widgetTexts);
  const result = useQuery({
    queryKey: ['widget', id, query],
    queryFn: () =>
      bodyOf(
        api.GET('/api/v1/organizations/{id}/widget/line', { params: { path: { id }, query } }),
      ),
  });
  return (
    <QueryResult query={result}>
      {({ line, previewUrl, isOnSale }) => (
        <>
          <CopyField label={t.line} value={line} />
          {isOnSale ? (
            <Preview key={previewUrl} src={previewUrl} />
          ) : (
            <Alert color="yellow">{t.offSale(website)}</Alert>
          )}
        </>
      )}
    </QueryResult>
  );
}

export function Line({ organizationId, widget }: WidgetProps): ReactElement {
  const t = useTexts(widgetTexts);
  const { locales: names } = useTexts(contentTexts);
  const [productId, setProductId] = useState<string | null>(null);
  const [wanted, setWanted] = useState<string | null>(localeOf(useLanguage()));
  const website = widget.websites.find(({ id }) => id === widget.websiteId);
  if (!website) return <Text c="dimmed">{t.saveFirst}</Text>;

  const locale = website.locales.find((each) => each === wanted) ?? website.locales[0];
  return (
    <>
      {widget.origins.length === 0 && <Alert color="yellow">{t.noOrigins}</Alert>}
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <Picker
          label={t.product}
          source={productsOf(organizationId)}
          value={productId}
          onChange={setProductId}
        />
        <Select
          label={t.language}
          allowDeselect={false}
          data={website.locales.map((value) => ({ value, label: names[value] }))}
          value={locale}
          onChange={setWanted}
        />
      </SimpleGrid>
      {productId && locale && (
        <ProductLine id={organizationId} query={{ productId, locale }} website={website.name} />
      )}
    </>
  );
}
