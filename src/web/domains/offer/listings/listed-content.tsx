import { Group, Image } from '@mantine/core';
import type { ReactNode } from 'react';
import { LOCALES } from '../../../../shared/language';
import { productContent } from '../../../../shared/offer/products/content';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { runtime } from '../../../api/runtime';
import { useContentLabels } from '../../../kit/content/values';
import { useTexts } from '../../../kit/language';
import type { Shown } from '../../../kit/reading/baseline';
import { type Listing, loadChecks, type Warning } from './queries';
import { listingTexts } from './texts';

type Content = Schemas['ListingContent'];

/** A row of the list. One that an admin may decide on comes with the content that is decided on. */
export type ListingRow = Listing & { content?: Content; warnings?: Warning[] };

/** Taking a product off the marketplace approves nothing, so it need not wait for any reading. */
export function decidesOnContent(action: string): boolean {
  return action === 'approve' || action === 'reject' || action === 'show';
}

async function loadContents(ids: string[]): Promise<Content[]> {
  if (ids.length === 0) return [];
  const query = { ids: ids.join(',') };
  return (await bodyOf(api.GET('/api/v1/listings/contents', { params: { query } }))).items;
}

/** The version is taken from the content, since the product may change between the two calls. */
export async function withContents(listings: Listing[]): Promise<ListingRow[]> {
  const open = listings.filter(({ actions }) => actions.some(({ name }) => decidesOnContent(name)));
  const contents = await loadContents(open.map(({ id }) => id));
  const undecided = listings.filter(
    ({ status, changed }) => changed || status === 'PENDING_CONFIRMATION' || status === 'REJECTED',
  );
  const checks = await loadChecks(undecided.map(({ productId }) => productId));
  return listings.map((listing) => {
    const row = {
      ...listing,
      warnings: checks.find(({ id }) => id === listing.productId)?.warnings,
    };
    const content = contents.find(({ id }) => id === listing.id);
    return content ? { ...row, version: content.version, content } : row;
  });
}

export function shownContent({ id, version, fields, product }: Content): Shown {
  return {
    id,
    version,
    // The version stands for what the fields do not tell, such as a text's formatting.
    facts: { ...fields, version },
    source: { ...product, except: ['packages', 'images', 'captions', 'videos', 'places'] },
  };
}

function lines(values: string[]): string {
  return values.join('\n');
}

function pictures(paths: string[]): ReactNode {
  return (
    <Group gap={4}>
      {paths.map((path) => (
        <Image key={path} src={runtime.apiBaseUrl + path} alt="" w={96} radius="sm" />
      ))}
    </Group>
  );
}

export function useContentWording(): Record<
  string,
  { label: string; format: (values: string[]) => ReactNode }
> {
  const { changedFields } = useTexts(listingTexts);
  const labelOf = useContentLabels(productContent, changedFields);
  const texts = LOCALES.flatMap((locale) =>
    productContent.map(({ name }) => `content.${locale}.${name}`),
  );
  return Object.fromEntries(
    [...Object.keys(changedFields), ...texts].map((field) => [
      field,
      { label: labelOf(field) ?? '', format: field === 'images' ? pictures : lines },
    ]),
  );
}
