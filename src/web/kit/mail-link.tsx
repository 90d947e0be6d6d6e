import { Anchor } from '@mantine/core';
import type { ReactElement } from 'react';

export function MailLink({ address }: { address: string }): ReactElement {
  // An address may hold ? and &, which a mail program would read as more headers.
  const href = `mailto:${address.split('@').map(encodeURIComponent).join('@')}`;
  return <Anchor href={href}>{address}</Anchor>;
}
