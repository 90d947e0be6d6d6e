import { Alert, Checkbox, Select, Textarea, TextInput } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import {
  announcementInput,
  type AnnouncementInput,
} from '../../../../shared/console/announcements/schemas';
import { api, bodyOf } from '../../../api/client';
import { Form } from '../../../kit/form/form';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { optionsFrom } from '../../../kit/inputs/options';
import { useTexts } from '../../../kit/language';
import { QueryResult } from '../../../kit/query-result';
import { fieldTexts } from '../../suppliers/organizations/field-texts';
import { organizationTexts } from '../../suppliers/organizations/texts';
import { announcementTexts } from './texts';

type OrganizationType = AnnouncementInput['organizationType'];

export function AnnouncementForm(): ReactElement {
  const t = useTexts(announcementTexts);
  const organization = useTexts(organizationTexts);
  const { company, organizationTypes } = useTexts(fieldTexts);
  const queryClient = useQueryClient();
  const [organizationType, setType] = useState<OrganizationType>();
  const [isFlagged, setFlagged] = useState(false);
  const [typed, setTyped] = useState('');
  const [q] = useDebouncedValue(typed, 300);

  const query = { q, organizationType, flagged: isFlagged ? 'true' : undefined, pageSize: 5 };
  const preview = useQuery({
    queryKey: ['quality', 'recipients', query],
    queryFn: () => bodyOf(api.GET('/api/v1/quality', { params: { query } })),
  });
  const expectedRecipients = preview.data?.total;
  const form = useRecordForm({
    schema: announcementInput,
    initialValues: { text: '' },
    toInput: ({ text }) => ({
      text,
      q,
      organizationType,
      flagged: isFlagged || undefined,
      expectedRecipients,
    }),
    save: (body) => bodyOf(api.POST('/api/v1/announcements', { body })),
    done: t.sent,
    onRefused: () => queryClient.invalidateQueries({ queryKey: ['quality'] }),
  });

  return (
    <Form form={form} submitLabel={t.send} isHeld={!expectedRecipients || typed !== q}>
      <Textarea
        label={t.text}
        description={t.textHint}
        required
        data-autofocus
        rows={7}
        {...form.getInputProps('text')}
      />
      <Select
        label={company.organizationType}
        placeholder={t.anyType}
        data={optionsFrom(organizationTypes)}
        value={organizationType ?? null}
        onChange={(value) => setType((value ?? undefined) as OrganizationType)}
      />
      <TextInput
        label={t.matching}
        placeholder={organization.searchHint}
        maxLength={200}
        value={typed}
        onChange={({ currentTarget }) => setTyped(currentTarget.value)}
      />
      <Checkbox
        label={t.flaggedOnly}
        checked={isFlagged}
        onChange={({ currentTarget }) => setFlagged(currentTarget.checked)}
      />
      <QueryResult query={preview}>
        {({ items, total }) => (
          <Alert role="status" color="blue" title={total > 0 ? t.goesTo(total) : t.nobody}>
            {items.map(({ name }) => name).join(', ')}
            {total > items.length && ', …'}
          </Alert>
        )}
      </QueryResult>
    </Form>
  );
}
