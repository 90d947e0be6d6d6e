import { Button, Group, Select, Stack, Text, TextInput } from '@mantine/core';
import { IconPlus, IconUsers } from '@tabler/icons-react';
import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { agentPersonInput } from '../../../../shared/channels/agent-portal/people-schemas';
import type { Delivery } from '../../../../shared/suppliers/staff/schemas';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { runtime } from '../../../api/runtime';
import { commonTexts } from '../../../kit/common-texts';
import { CopyField } from '../../../kit/copy-field';
import { DeleteButton } from '../../../kit/delete-button';
import { Dialog } from '../../../kit/dialog';
import { EmptyState } from '../../../kit/empty-state';
import { FieldRow, Form } from '../../../kit/form/form';
import { FormDrawer } from '../../../kit/form/form-drawer';
import { useDrawer } from '../../../kit/form/use-drawer';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { optionsFrom } from '../../../kit/inputs/options';
import { useLanguage, useTexts } from '../../../kit/language';
import { LANGUAGE_NAMES } from '../../../kit/language-names';
import { PagedTable } from '../../../kit/list/paged-table';
import { notify } from '../../../kit/notify';
import { Section } from '../../../kit/page';
import { QueryResult } from '../../../kit/query-result';
import { reportSending } from '../../../kit/sending';
import { StatusBadge } from '../../../kit/status-badge';
import { useFormat } from '../../../kit/use-format';
import { staffTexts } from '../../suppliers/staff/texts';
import { peopleTexts } from './people-texts';

type Person = Schemas['AgentPerson'];
type OnInvited = (invitation: Schemas['AgentInvitation']) => void;

const TONES = { INVITED: 'waiting', EXPIRED: 'bad', ACTIVE: 'good' } as const;

function InvitationForm({
  agentId,
  onInvited,
}: {
  agentId: string;
  onInvited: OnInvited;
}): ReactElement {
  const t = useTexts(peopleTexts);
  const staff = useTexts(staffTexts);
  const form = useRecordForm({
    schema: agentPersonInput,
    initialValues: {
      name: '',
      email: '',
      by: runtime.sendsMail ? 'EMAIL' : 'LINK',
      language: useLanguage(),
    },
    save: (body) =>
      bodyOf(api.POST('/api/v1/agents/{id}/people', { params: { path: { id: agentId } }, body })),
    done: null,
    onSaved: onInvited,
  });
  return (
    <Form form={form} submitLabel={t.send}>
      <TextInput label={t.name} required data-autofocus {...form.getInputProps('name')} />
      <TextInput label={t.email} required type="email" {...form.getInputProps('email')} />
      <FieldRow>
        <Select
          label={staff.sendBy}
          allowDeselect={false}
          data={optionsFrom(staff.deliveries)}
          {...form.getInputProps('by')}
        />
        <Select
          label={staff.language}
          allowDeselect={false}
          data={optionsFrom(LANGUAGE_NAMES)}
          {...form.getInputProps('language')}
        />
      </FieldRow>
    </Form>
  );
}

function PersonActions({
  person,
  onInvited,
}: {
  person: Person;
  onInvited: OnInvited;
}): ReactElement {
  const t = useTexts(peopleTexts);
  const queryClient = useQueryClient();
  const params = { path: { id: person.id } };
  const again = useMutation({
    mutationFn: (by: Delivery) =>
      bodyOf(api.POST('/api/v1/agent-people/{id}/invitation', { params, body: { by } })),
    onSuccess: onInvited,
    onError: notify.failed,
    onSettled: () => queryClient.invalidateQueries(),
  });
  const ways: Delivery[] = runtime.sendsMail ? ['EMAIL', 'LINK'] : ['LINK'];
  return (
    <Group gap={6} justify="flex-end" wrap="nowrap">
      {person.status !== 'ACTIVE' &&
        ways.map((by) => (
          <Button
            key={by}
            size="xs"
            variant="default"
            disabled={again.isPending}
            data-single-click
            onClick={() => again.mutate(by)}
          >
            {by === 'EMAIL' ? t.mailAgain : t.newLink}
          </Button>
        ))}
      <DeleteButton
        compact
        name={person.name}
        remove={() => api.DELETE('/api/v1/agent-people/{id}', { params })}
      />
    </Group>
  );
}

/** For the supplier's page of an agent. */
export function AgentPeople({ agentId }: { agentId: string }): ReactElement {
  const t = useTexts(peopleTexts);
  const common = useTexts(commonTexts);
  const format = useFormat();
  const drawer = useDrawer('invite');
  const [shown, setShown] = useState<Schemas['AgentInvitation']>();
  const query = useQuery({
    queryKey: ['agents', agentId, 'people'],
    queryFn: () =>
      bodyOf(api.GET('/api/v1/agents/{id}/people', { params: { path: { id: agentId } } })),
  });
  const onInvited: OnInvited = (invitation) =>
    invitation.link ? setShown(invitation) : reportSending(invitation, { QUEUED: t.sent });

  return (
    <Section
      title={t.title}
      description={t.description}
      actions={
        <Button
          variant="default"
          leftSection={<IconPlus size={16} aria-hidden />}
          onClick={() => drawer.open('new')}
        >
          {t.invite}
        </Button>
      }
    >
      <QueryResult query={query}>
        {({ items }) =>
          items.length === 0 ? (
            <EmptyState icon={IconUsers} title={t.none} />
          ) : (
            <PagedTable
              name="agent-people"
              label={t.title}
              items={items}
              columns={[
                { title: t.name, render: ({ name }) => name, detail: ({ email }) => email },
                {
                  title: t.status,
                  render: ({ status }) => (
                    <StatusBadge tone={TONES[status]}>{t.statuses[status]}</StatusBadge>
                  ),
                  detail: ({ joinedAt }) => joinedAt && format.instant(joinedAt),
                },
                {
                  title: common.actions,
                  kind: 'actions',
                  render: (person) => <PersonActions person={person} onInvited={onInvited} />,
                },
              ]}
            />
          )
        }
      </QueryResult>
      <FormDrawer drawer={drawer} title={t.invite} size="md">
        <InvitationForm agentId={agentId} onInvited={onInvited} />
      </FormDrawer>
      <Dialog
        opened={shown !== undefined}
        onClose={() => setShown(undefined)}
        closesOnClickOutside={false}
        title={shown && t.linkTitle(shown.name)}
        size="lg"
      >
        <Stack>
          <Text>{t.linkHint}</Text>
          <CopyField label={t.link} value={shown?.link ?? ''} />
        </Stack>
      </Dialog>
    </Section>
  );
}
