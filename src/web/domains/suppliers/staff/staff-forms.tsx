import { Select, Text, TextInput } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { staffFields, staffInvitationInput } from '../../../../shared/suppliers/staff/schemas';
import { id } from '../../../../shared/fields';
import type { StaffRole } from '../../../../shared/permissions';
import type { Phone } from '../../../../shared/phone';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { runtime } from '../../../api/runtime';
import { FieldRow, Form } from '../../../kit/form/form';
import { useRecordForm, type RecordForm } from '../../../kit/form/use-record-form';
import { coded, type HistoryWording } from '../../../kit/history';
import { optionsFrom } from '../../../kit/inputs/options';
import { EMPTY_PHONE, PhoneInput } from '../../../kit/inputs/phone-input';
import { Picker } from '../../../kit/inputs/picker';
import { useLanguage, useTexts } from '../../../kit/language';
import { LANGUAGE_NAMES } from '../../../kit/language-names';
import { QueryResult } from '../../../kit/query-result';
import { RecordHistory } from '../../../kit/record-history';
import { RoleSummary } from '../../../kit/role-summary';
import { reportSending } from '../../../kit/sending';
import { useCan } from '../../../kit/session';
import { staffRoleTexts } from '../../../kit/staff-roles';
import { MailLeft } from '../../messaging/allowances/allowance-notes';
import { organizationSource } from '../../../kit/inputs/organization-source';
import { staffTexts } from './texts';

type Person = { firstName: string; lastName: string; phone: Phone; staffRole: StaffRole };

const NEWCOMER: Person = { firstName: '', lastName: '', phone: EMPTY_PHONE, staffRole: 'SALES' };

function PersonInputs<Values extends Person>(props: { form: RecordForm<Values> }): ReactElement {
  const form = props.form as unknown as RecordForm<Person>;
  const t = useTexts(staffTexts);
  return (
    <>
      <FieldRow>
        <TextInput
          label={t.fields.firstName}
          required
          data-autofocus
          {...form.getInputProps('firstName')}
        />
        <TextInput label={t.fields.lastName} required {...form.getInputProps('lastName')} />
      </FieldRow>
      <FieldRow>
        <PhoneInput label={t.fields.phone} {...form.getInputProps('phone')} />
        <Select
          label={t.fields.staffRole}
          required
          allowDeselect={false}
          data={optionsFrom(useTexts(staffRoleTexts))}
          {...form.getInputProps('staffRole')}
        />
      </FieldRow>
      <RoleSummary staffRole={form.values.staffRole} />
    </>
  );
}

interface InvitationFormProps {
  /** Left out where an admin has yet to choose one. */
  organizationId?: string;
  onInvited: (invitation: Schemas['StaffInvitation']) => void;
}

export function StaffInvitationForm({
  organizationId,
  onInvited,
}: InvitationFormProps): ReactElement {
  const t = useTexts(staffTexts);
  const form = useRecordForm({
    schema: staffInvitationInput.extend({ organizationId: id }),
    initialValues: {
      organizationId: organizationId ?? null,
      ...NEWCOMER,
      email: '',
      by: runtime.sendsMail ? 'EMAIL' : 'LINK',
      language: useLanguage(),
    },
    save: ({ organizationId: chosen, ...body }) =>
      bodyOf(
        api.POST('/api/v1/organizations/{id}/staff', { params: { path: { id: chosen } }, body }),
      ),
    done: null,
    onSaved: (invitation) =>
      invitation.link ? onInvited(invitation) : reportSending(invitation, t.sending),
  });
  return (
    <Form form={form} submitLabel={t.send}>
      {!organizationId && (
        <Picker
          label={t.organization}
          required
          source={organizationSource}
          {...form.getInputProps('organizationId')}
        />
      )}
      <PersonInputs form={form} />
      <TextInput label={t.fields.email} required type="email" {...form.getInputProps('email')} />
      <FieldRow>
        <Select
          label={t.sendBy}
          allowDeselect={false}
          data={optionsFrom(t.deliveries)}
          {...form.getInputProps('by')}
        />
        <Select
          label={t.language}
          allowDeselect={false}
          data={optionsFrom(LANGUAGE_NAMES)}
          {...form.getInputProps('language')}
        />
      </FieldRow>
      {form.values.by === 'EMAIL' && <MailLeft of="invitations" />}
    </Form>
  );
}

export function useStaffWording(): HistoryWording {
  const { fields, happened } = useTexts(staffTexts);
  return {
    actions: happened,
    fields: { ...fields, staffRole: coded(fields.staffRole, useTexts(staffRoleTexts)) },
  };
}

function MemberForm({ member }: { member: Schemas['StaffMember'] }): ReactElement {
  const form = useRecordForm({
    schema: staffFields,
    version: member.version,
    initialValues: {
      firstName: member.firstName ?? '',
      lastName: member.lastName ?? '',
      phone: member.phone ?? EMPTY_PHONE,
      staffRole: member.staffRole,
    },
    save: (input, { version }) =>
      bodyOf(
        api.PUT('/api/v1/staff/{id}', {
          params: { path: { id: member.id } },
          body: { ...input, version },
        }),
      ),
  });
  return (
    <Form form={form} readOnly={!useCan()('update', 'Staff')}>
      <Text c="dimmed">
        {member.email} · {member.organization.name}
      </Text>
      <PersonInputs form={form} />
      <RecordHistory of="staff" id={member.id} {...useStaffWording()} />
    </Form>
  );
}

export function StoredMember({ memberId }: { memberId: string }): ReactElement {
  const query = useQuery({
    queryKey: ['staff', memberId],
    queryFn: () => bodyOf(api.GET('/api/v1/staff/{id}', { params: { path: { id: memberId } } })),
  });
  return <QueryResult query={query}>{(member) => <MemberForm member={member} />}</QueryResult>;
}
