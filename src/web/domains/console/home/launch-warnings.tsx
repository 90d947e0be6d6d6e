import { Alert, Anchor, Text } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { rateWarning } from '../../../../shared/accounting/exchange-rates/warning-text';
import type { Schemas } from '../../../api/client';
import { useLanguage, useTexts } from '../../../kit/language';
import { PathLink } from '../../../kit/path-link';
import { launchTexts } from './launch-texts';

export function LaunchWarnings({ warnings }: Pick<Schemas['Launch'], 'warnings'>): ReactElement {
  const t = useTexts(launchTexts).warnings;
  const language = useLanguage();
  const { unnamedProxy, rates } = warnings;
  const icon = <IconAlertTriangle aria-hidden />;
  return (
    <>
      {unnamedProxy && (
        <Alert role="status" color="yellow" icon={icon} title={t.proxyTitle}>
          {t.proxy(unnamedProxy)}
        </Alert>
      )}
      {rates.length > 0 && (
        <Alert role="status" color="yellow" icon={icon} title={t.ratesTitle}>
          {rates.map((warning) => (
            <Text key={warning.currency} inherit>
              {rateWarning(warning).text(language)}
            </Text>
          ))}
          <Anchor component={PathLink} to="/payments/exchange-rates" underline="always" inherit>
            {t.renewRates}
          </Anchor>
        </Alert>
      )}
    </>
  );
}
