import { Autocomplete, Checkbox, TextInput } from '@mantine/core';
import { useNavigate } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { bankFields, PROGRAMMES } from '../../../../shared/payments/banks/schemas';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { commonTexts } from '../../../kit/common-texts';
import { DeleteButton } from '../../../kit/delete-button';
import { EditorRoute } from '../../../kit/form/editor-route';
import { FieldRow, HINT_BELOW } from '../../../kit/form/form';
import { TabbedForm } from '../../../kit/form/tabbed-form';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { CountryInput } from '../../../kit/inputs/country-input';
import { useTexts } from '../../../kit/language';
import { Page } from '../../../kit/page';
import { RecordHistory } from '../../../kit/record-history';
import { useCan } from '../../../kit/session';
import { BANKS, loadBank } from './parts';
import { bankTexts } from './texts';

function Editor({ bank }: { bank?: Schemas['Bank'] }): ReactElement {
  const t = useTexts(bankTexts);
  const common = useTexts(commonTexts);
  const navigate = useNavigate();
  const canEdit = useCan()('update', 'Bank');
  const params = { path: { id: bank?.id ?? '' } };
  const form = useRecordForm({
    schema: bankFields,
    version: bank?.version,
    initialValues: {
      name: bank?.name ?? '',
      code: bank?.code ?? '',
      swift: bank?.swift ?? '',
      country: bank?.country ?? 'TR',
      programme: bank?.programme ?? '',
      active: bank?.active ?? true,
    },
    save: (body, { version }) =>
      bodyOf(
        bank
          ? api.PUT('/api/v1/banks/{id}', { params, body: { ...body, version } })
          : api.POST('/api/v1/banks', { body }),
      ),
    onSaved: ({ id }) => bank ?? navigate({ to: `${BANKS}/${id}/editor`, replace: true }),
  });
  const input = (name: keyof typeof t.fields) => ({
    label: t.fields[name],
    ...form.getInputProps(name),
  });
  const fields = (
    <>
      <FieldRow>
        <TextInput {...input('name')} required />
        <CountryInput {...input('country')} required clearable={false} />
      </FieldRow>
      <FieldRow>
        <TextInput {...input('code')} required />
        <TextInput {...input('swift')} />
        <Autocomplete
          {...input('programme')}
          data={PROGRAMMES}
          description={t.programmeHint}
          inputWrapperOrder={HINT_BELOW}
        />
      </FieldRow>
      <Checkbox
        label={t.fields.active}
        description={t.activeHint}
        {...form.getInputProps('active', { type: 'checkbox' })}
      />
    </>
  );
  return (
    <Page
      title={bank?.name ?? t.add}
      back={{ to: BANKS, label: t.title }}
      actions={
        bank &&
        canEdit && (
          <DeleteButton
            name={bank.name}
            remove={() => api.DELETE('/api/v1/banks/{id}', { params })}
            onDeleted={() => navigate({ to: BANKS })}
          />
        )
      }
    >
      <TabbedForm
        form={form}
        readOnly={!canEdit}
        tabs={[
          { key: 'details', label: common.details, fields },
          bank &&
            canEdit && {
              key: 'history',
              label: common.history,
              view: <RecordHistory of="banks" id={bank.id} fields={t.fields} />,
            },
        ]}
      />
    </Page>
  );
}

export function BankEditor(): ReactElement {
  return (
    <EditorRoute subject="Bank" queryKey="banks" load={loadBank}>
      {(bank) => <Editor bank={bank} />}
    </EditorRoute>
  );
}
