import { Alert } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import type { ReactElement, ReactNode } from 'react';
import { Findings } from '../../../kit/findings';
import { useTexts } from '../../../kit/language';
import { useMe } from '../../../kit/session';
import { useContentWording } from './listed-content';
import type { Warning } from './queries';
import { listingTexts } from './texts';

interface WarningsProps {
  warnings: Warning[];
  onFollow?: () => void;
}

/** Each with the field that it is about. A supplier also gets the link that mends it. */
export function WarningList({ warnings, onFollow }: WarningsProps): ReactElement {
  const t = useTexts(listingTexts);
  const wording = useContentWording();
  const isSupplier = useMe().role === 'client';
  const findings = warnings.map(({ path = '', message, fix }) => {
    const label = path === 'price' ? t.price : wording[path]?.label;
    return {
      message: (
        <span style={{ overflowWrap: 'anywhere' }}>
          {label && <b>{label}: </b>}
          {message}
        </span>
      ),
      fix: isSupplier ? fix : undefined,
    };
  });
  return <Findings findings={findings} onFollow={onFollow} />;
}

export function ListingWarnings({ warnings, onFollow }: WarningsProps): ReactNode {
  const t = useTexts(listingTexts);
  if (warnings.length === 0) return null;
  return (
    <Alert
      role="status"
      color="yellow"
      icon={<IconAlertTriangle aria-hidden />}
      title={t.warnings(warnings.length)}
    >
      <WarningList warnings={warnings} onFollow={onFollow} />
    </Alert>
  );
}
