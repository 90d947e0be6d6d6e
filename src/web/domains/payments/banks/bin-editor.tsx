import { Autocomplete, Checkbox, Select, TextInput } from '@mantine/core';
import { useNavigate } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { binFields, SCHEMES } from '../../../../shared/payments/bins/schemas';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { commonTexts } from '../../../kit/common-texts';
import { DeleteButton } from '../../../kit/delete-button';
import { EditorRoute } from '../../../kit/form/editor-route';
import { FieldRow, HINT_BELOW } from '../../../kit/form/form';
import { TabbedForm } from '../../../kit/form/tabbed-form';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { optionsFrom } from '../../../kit/inputs/options';
import { Picker } from '../../../kit/inputs/picker';
import { useTexts } from '../../../kit/language';
import { Page } from '../../../kit/page';
import { RecordHistory } from '../../../kit/record-history';
import { useCan } from '../../../kit/session';
import { bankSource, BINS, useBinWording } from './parts';
import { binTexts } from './texts';

function Editor({ bin }: { bin?: Schemas['CardRange'] }): ReactElement {
  const t = useTexts(binTexts);
  const common = useTexts(commonTexts);
  const navigate = useNavigate();
  const wording = useBinWording();
  const canEdit = useCan()('update', 'Bin');
  const params = { path: { id: bin?.id ?? '' } };
  const form = useRecordForm({
    schema: binFields,
    version: bin?.version,
    initialValues: {
      prefix: bin?.prefix ?? '',
      prefixEnd: bin?.prefixEnd ?? '',
      bankId: bin?.bank?.id ?? null,
      issuer: bin?.issuer ?? '',
      scheme: bin?.scheme ?? '',
      type: bin?.type ?? 'CREDIT',
      commercial: bin?.commercial ?? false,
    },
    save: (body, { version }) =>
      bodyOf(
        bin
          ? api.PUT('/api/v1/bins/{id}', { params, body: { ...body, version } })
          : api.POST('/api/v1/bins', { body }),
      ),
    onSaved: ({ id }) => bin ?? navigate({ to: `${BINS}/${id}/editor`, replace: true }),
  });
  const input = (name: keyof typeof t.fields, description?: string) => ({
    label: t.fields[name],
    description,
    inputWrapperOrder: HINT_BELOW,
    ...form.getInputProps(name),
  });
  const fields = (
    <>
      <FieldRow>
        <TextInput {...input('prefix', t.prefixHint)} required inputMode="numeric" />
        <TextInput {...input('prefixEnd', t.endHint)} inputMode="numeric" />
      </FieldRow>
      <FieldRow>
        <Picker
          label={t.fields.bank}
          source={bankSource}
          preset={bin?.bank}
          clearable
          {...form.getInputProps('bankId')}
        />
        <TextInput {...input('issuer', t.issuerHint)} />
      </FieldRow>
      <FieldRow>
        <Autocomplete {...input('scheme')} data={SCHEMES} />
        <Select {...input('type')} allowDeselect={false} data={optionsFrom(t.types)} />
      </FieldRow>
      <Checkbox
        label={t.fields.commercial}
        {...form.getInputProps('commercial', { type: 'checkbox' })}
      />
    </>
  );
  return (
    <Page
      title={bin?.name ?? t.add}
      back={{ to: BINS, label: t.title }}
      actions={
        bin &&
        canEdit && (
          <DeleteButton
            name={bin.name}
            remove={() => api.DELETE('/api/v1/bins/{id}', { params })}
            onDeleted={() => navigate({ to: BINS })}
          />
        )
      }
    >
      <TabbedForm
        form={form}
        readOnly={!canEdit}
        tabs={[
          { key: 'details', label: common.details, fields },
          bin &&
            canEdit && {
              key: 'history',
              label: common.history,
              view: <RecordHistory of="bins" id={bin.id} {...wording} />,
            },
        ]}
      />
    </Page>
  );
}

export function BinEditor(): ReactElement {
  return (
    <EditorRoute
      subject="Bin"
      queryKey="bins"
      load={(id) => bodyOf(api.GET('/api/v1/bins/{id}', { params: { path: { id } } }))}
    >
      {(bin) => <Editor bin={bin} />}
    </EditorRoute>
  );
}
