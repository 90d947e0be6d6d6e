import { Alert, Stack, Text } from '@mantine/core';
import { IconClock } from '@tabler/icons-react';
import { friendlyFormatIBAN } from 'ibantools';
import type { ReactElement, ReactNode } from 'react';
import { REVIEWED_FIELDS } from '../../../../shared/suppliers/organizations/schemas';
import { api, type Schemas } from '../../../api/client';
import { useTexts } from '../../../kit/language';
import { OldBesideNew } from '../../../kit/reading/old-beside-new';
import { type Reading, useReading } from '../../../kit/reading/use-reading';
import { useCan } from '../../../kit/session';
import { type DeskAids, StatusActions } from '../../../kit/status-actions';
import { fieldTexts } from './field-texts';
import { organizationTexts } from './texts';

type Organization = Schemas['Organization'];

function shown(name: string, value: string | null | undefined): string {
  return (value && name === 'iban' ? friendlyFormatIBAN(value) : value) ?? '—';
}

function useChangeReading(organization: Organization): Reading | undefined {
  const { company } = useTexts(fieldTexts);
  const { id, version, pendingChange } = organization;
  return useReading(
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
}

export function ChangeDecision({
  organization,
  desk,
}: {
  organization: Organization;
  desk?: DeskAids;
}): ReactElement {
  const t = useTexts(organizationTexts).change;
  const can = useCan();
  const { id, name, version } = organization;
  const reading = useChangeReading(organization);
  const decisions = can('approve', 'Organization')
    ? (['approve', 'reject'] as const)
    : (['withdraw'] as const);
  const confirm = REVIEWED_FIELDS.filter((each) => each in (organization.pendingChange ?? {}))
    .map((each) => t.cautions[each])
    .join(' ');
  return (
    <StatusActions
      name={name}
      actions={decisions.map((each) => ({ name: each, needsReason: each === 'reject' }))}
      wording={{ ...t.actions, approve: { ...t.actions.approve, confirm } }}
      reading={reading}
      desk={desk}
      primary={desk && ['approve']}
      dangerous={['reject']}
      run={(decision, reason) =>
        api.POST(`/api/v1/organizations/{id}/pending-change/${decision}`, {
          params: { path: { id } },
          body: { version, reason },
        })
      }
    />
  );
}

/** The approved details beside those that were asked for. */
export function ChangeDifference({ organization }: { organization: Organization }): ReactNode {
  const t = useTexts(organizationTexts).change;
  const { company } = useTexts(fieldTexts);
  const asked = organization.pendingChange ?? {};
  return REVIEWED_FIELDS.filter((each) => each in asked).map((each) => (
    <OldBesideNew
      key={each}
      label={company[each]}
      before={{ title: t.approved, value: shown(each, organization[each]) }}
      after={{ title: t.asked, value: shown(each, asked[each]) }}
    />
  ));
}

export function PendingChangeNotice({ organization }: { organization: Organization }): ReactNode {
  const t = useTexts(organizationTexts).change;
  const { company } = useTexts(fieldTexts);
  const can = useCan();
  const { pendingChange } = organization;
  // The reading begins with the page, so a change that arrives later is shown as news.
  useChangeReading(organization);
  if (!pendingChange) return null;

  return (
    <Alert role="status" color="yellow" icon={<IconClock aria-hidden />} title={t.title}>
      <Stack gap="xs" align="flex-start">
        {REVIEWED_FIELDS.filter((each) => each in pendingChange).map((each) => (
          <Text key={each} style={{ overflowWrap: 'anywhere' }}>
            {company[each]}: {shown(each, organization[each])} →{' '}
            <b>{shown(each, pendingChange[each])}</b>
          </Text>
        ))}
        {can('update', 'Organization') && <ChangeDecision organization={organization} />}
      </Stack>
    </Alert>
  );
}
