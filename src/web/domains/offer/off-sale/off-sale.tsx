import { Alert, Anchor, Stack, Text } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import type { ReactElement, ReactNode } from 'react';
import { editorPath } from '../../../../shared/offer/products/editor-path';
import type { Schemas } from '../../../api/client';
import { Findings } from '../../../kit/findings';
import { useTexts } from '../../../kit/language';
import { PathLink } from '../../../kit/path-link';
import { StatusBadge } from '../../../kit/status-badge';
import { offSaleTexts } from './texts';
import { type OffSalePlace, useOffSale } from './use-off-sale';

interface Reason {
  message: string;
  fix?: string;
}

/** Each reason once, after the names of the places where it holds. */
function useReasons(places: OffSalePlace[]): Reason[] {
  const t = useTexts(offSaleTexts);
  const byMessage = new Map<string, { where: string[]; fix?: string }>();
  for (const { channel, website, reasons } of places) {
    const name = channel === 'WEBSITE' ? (website?.name ?? '') : t[channel];
    for (const { message, fix } of reasons)
      byMessage.set(message, { where: [...(byMessage.get(message)?.where ?? []), name], fix });
  }
  return [...byMessage].map(([message, { where, fix }]) => ({
    message: `${where.join(', ')}: ${message}`,
    fix,
  }));
}

function Reasons({ places }: { places: OffSalePlace[] }): ReactElement {
  return <Findings findings={useReasons(places)} />;
}

function Warning({ children }: { children: ReactNode }): ReactElement {
  const { title } = useTexts(offSaleTexts);
  return (
    <Alert role="status" color="yellow" icon={<IconAlertTriangle aria-hidden />} title={title}>
      {children}
    </Alert>
  );
}

/** For a row of a list, under its status. */
export function OffSaleNote({ places }: { places: OffSalePlace[] }): ReactNode {
  const t = useTexts(offSaleTexts);
  const reasons = useReasons(places);
  if (reasons.length === 0) return null;
  return (
    <Stack gap={2} mt={4} align="flex-start" miw={140} maw={260}>
      <StatusBadge tone="bad">{t.offSale}</StatusBadge>
      {reasons.map(({ message }) => (
        <Text key={message} inherit style={{ whiteSpace: 'normal', overflowWrap: 'anywhere' }}>
          {message}
        </Text>
      ))}
    </Stack>
  );
}

/** For a product's editor. */
export function OffSaleNotice({ productId }: { productId: string }): ReactNode {
  const places = useOffSale([productId])(productId);
  return (
    places.length > 0 && (
      <Warning>
        <Reasons places={places} />
      </Warning>
    )
  );
}

function ProductReasons({ product }: { product: Schemas['OffSaleProduct'] }): ReactElement {
  return (
    <div>
      <Anchor component={PathLink} to={editorPath(product.id)} c="inherit" fw={600}>
        {product.name}
      </Anchor>
      <Reasons places={product.places} />
    </div>
  );
}

/** For a supplier's home: its products that are off sale anywhere. */
export function OffSaleProducts({
  products,
  children,
}: {
  products: Schemas['OffSaleProduct'][];
  children: ReactNode;
}): ReactElement {
  return (
    <Warning>
      <Stack gap="xs">
        {products.map((product) => (
          <ProductReasons key={product.id} product={product} />
        ))}
        {children}
      </Stack>
    </Warning>
  );
}
