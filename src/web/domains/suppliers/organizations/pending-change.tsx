import { Alert, Stack, Text } from '@mantine/core';
import { IconClock } from '@tabler/icons-react';
import { friendlyFormatIBAN } from 'ibantools';
import type { ReactNode } from 'react';
import { REVIEWED_FIELDS } from '../../../../shared/suppliers/organizations/schemas';
import { api, type Schemas } from '../../../api/client';
import { useTexts } from '../../../kit/language';
import { useReading } from '../../../kit/reading/use-reading';
import { useCan } from '../../../kit/session';
import { StatusActions } from '../../../kit/status-actions';
import { fieldTexts } from './field-texts';
import { organizationTexts } from './texts';

function shown(name: string, value: string | null | undefined): string {
  return (value && name === 'iban' ? friendlyFormatIBAN(value) : value) ?? '—';
}

export function PendingChangeNotice({
  organization,
}: {
  organization: Schemas['Organization'];
}): ReactNode {
  const t = useTexts(organizationTexts).change;
  const { company } = useTexts(fieldTexts);
  const can = useCan();
  const { id, name, version, pendingChange } = organization;
  const reading = useReading(
    {
      id: `${id} pending change`,
      version,
      // The values that would count once approved, so that a decision by this user is not news later.
      facts: Object.fromEntries(
        REVIEWED_FIELDS.map((each) => [
          each,
          shown(
            each,
            (pendingChange && each in pendingChange ? pendingChange : organization)[each],
          ),
        ]),
      ),
      source: { id, version, except: [] },
    },
    company,
  );
  if (!pendingChange) return null;

  const decisions = can('approve', 'Organization')
    ? (['approve', 'reject'] as const)
    : (['withdraw'] as const);
  return (
    <Alert role="status" color="yellow" icon={<IconClock aria-hidden />} title={t.title}>
      <Stack gap="xs" align="flex-start">
        {REVIEWED_FIELDS.filter((each) => each in pendingChange).map((each) => (
          <Text key={each} style={{ overflowWrap: 'anywhere' }}>
            {company[each]}: {shown(each, organization[each])} →{' '}
            <b>{shown(each, pendingChange[each])}</b>
          </Text>
        ))}
        {can('update', 'Organization') && (
          <StatusActions
            name={name}
            actions={decisions.map((each) => ({ name: each, needsReason: each === 'reject' }))}
            wording={t.actions}
            reading={reading}
            dangerous={['reject']}
            run={(decision, reason) =>
              api.POST(`/api/v1/organizations/{id}/pending-change/${decision}`, {
                params: { path: { id } },
                body: { version, reason },
              })
            }
          />
        )}
      </Stack>
    </Alert>
  );
}
