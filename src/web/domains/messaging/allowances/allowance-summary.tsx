import { Group, Progress, Stack, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { ALLOWANCE_NAMES } from '../../../../shared/messaging/allowances/rules';
import { useLanguage, useTexts } from '../../../kit/language';
import { Section } from '../../../kit/page';
import { QueryResult } from '../../../kit/query-result';
import { useFormat } from '../../../kit/use-format';
import { allowanceTexts } from './texts';
import { useAllowances, useMegabytes } from './use-allowances';

interface MeterProps {
  label: string;
  used: number;
  limit: number;
  write: (amount: number) => string;
}

function Meter({ label, used, limit, write }: MeterProps): ReactElement {
  const t = useTexts(allowanceTexts);
  return (
    <Stack role="group" aria-label={label} gap={4}>
      <Group justify="space-between" wrap="nowrap" align="baseline">
        <Text>{label}</Text>
        <Text c="dimmed" flex="none">
          {t.usedOf(write(used), write(limit))}
        </Text>
      </Group>
      <Progress
        aria-label={label}
        size="sm"
        color={used >= limit ? 'yellow' : undefined}
        value={Math.min(100, (100 * used) / limit)}
      />
    </Stack>
  );
}

export function AllowanceSummary({ organizationId }: { organizationId: string }): ReactElement {
  const t = useTexts(allowanceTexts);
  const language = useLanguage();
  const format = useFormat();
  const megabytes = useMegabytes();
  const query = useAllowances(organizationId);
  return (
    <Section title={t.title} description={query.data && t.standings[query.data.standing]}>
      <QueryResult query={query}>
        {({ mail, storage, renewsAt }) => (
          <>
            {mail
              .filter(({ limit }) => limit > 0)
              .map(({ name, ...use }) => (
                <Meter
                  key={name}
                  label={ALLOWANCE_NAMES[name][language]}
                  write={format.number}
                  {...use}
                />
              ))}
            <Text size="xs" c="dimmed">
              {t.renews(format.instant(renewsAt))}
            </Text>
            {storage && (
              <>
                <Meter label={t.storage.files} write={megabytes} {...storage.files} />
                <Meter label={t.storage.records} write={megabytes} {...storage.records} />
              </>
            )}
          </>
        )}
      </QueryResult>
    </Section>
  );
}
