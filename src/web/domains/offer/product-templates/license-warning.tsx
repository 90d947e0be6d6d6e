import { Alert, Text } from '@mantine/core';
import { skipToken, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api, bodyOf } from '../../../api/client';
import { Findings } from '../../../kit/findings';
import { useLanguage, useTexts } from '../../../kit/language';
import { templateTexts } from './texts';
import type { TemplateValues } from './values';

export function LicenseWarning({
  values: { template, organizationId, categoryId },
}: {
  values: TemplateValues;
}): ReactNode {
  const t = useTexts(templateTexts);
  const { data } = useQuery({
    queryKey: ['template-warnings', template, organizationId, categoryId, useLanguage()],
    queryFn: organizationId
      ? () =>
          bodyOf(
            api.GET('/api/v1/products/from-template/warnings', {
              params: { query: { template, organizationId, categoryId: categoryId ?? undefined } },
            }),
          )
      : skipToken,
  });
  if (!data?.warnings.length) return null;
  return (
    <Alert role="status" color="yellow">
      <Findings findings={data.warnings} />
      <Text>{t.withoutLicense}</Text>
    </Alert>
  );
}
