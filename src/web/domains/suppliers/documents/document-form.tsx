import { Select, Text, TextInput } from '@mantine/core';
import { useEffect, useEffectEvent, type ReactElement, type ReactNode } from 'react';
import { z } from 'zod';
import { isLicense } from '../../../../shared/suppliers/documents/kinds';
import {
  documentFields,
  documentTooLarge,
  MAX_DOCUMENT_BYTES,
} from '../../../../shared/suppliers/documents/schemas';
import { id, saying } from '../../../../shared/fields';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { FieldRow, Form } from '../../../kit/form/form';
import { useRecordForm, type RecordForm } from '../../../kit/form/use-record-form';
import { DateInput } from '../../../kit/inputs/date-input';
import { foldedSearch, optionsFrom } from '../../../kit/inputs/options';
import { Picker } from '../../../kit/inputs/picker';
import { asUpload, PrivateFileInput } from '../../../kit/inputs/private-file-input';
import { useTexts } from '../../../kit/language';
import { markAsRead } from '../../../kit/reading/baseline';
import { RoomLeft } from '../../messaging/allowances/allowance-notes';
import { organizationSource } from '../../../kit/inputs/organization-source';
import { organizationTexts } from '../organizations/texts';
import { markLicenseAsRead } from './document-reading';
import { documentTexts } from './texts';

type Stored = Schemas['Document'];

function valuesOf(
  stored?: Stored,
): Record<'number' | 'issueAuthority', string> &
  Record<'kind' | 'issueDate' | 'expirationDate', string | null> {
  return {
    kind: stored?.kind ?? null,
    number: stored?.number ?? '',
    issueAuthority: stored?.issueAuthority ?? '',
    issueDate: stored?.issueDate ?? null,
    expirationDate: stored?.expirationDate ?? null,
  };
}

function DocumentInputs<Values extends ReturnType<typeof valuesOf>>({
  form,
}: {
  form: RecordForm<Values>;
}): ReactElement {
  const t = useTexts(documentTexts);
  const required = isLicense(form.values.kind);
  const input = (name: keyof typeof t.fields) => ({
    label: t.fields[name],
    ...form.getInputProps(name),
  });
  return (
    <>
      <FieldRow>
        <Select
          {...input('kind')}
          required
          searchable
          filter={foldedSearch}
          allowDeselect={false}
          data={optionsFrom(t.kinds)}
        />
        <TextInput {...input('number')} required={required} />
      </FieldRow>
      <TextInput {...input('issueAuthority')} required={required} />
      <FieldRow>
        <DateInput {...input('issueDate')} required={required} />
        <DateInput {...input('expirationDate')} />
      </FieldRow>
    </>
  );
}

const chosenFile = z
  .file()
  .refine(({ size }) => size <= MAX_DOCUMENT_BYTES, saying(documentTooLarge));
const uploadSchema = documentFields.safeExtend({ organizationId: id, file: chosenFile });
const correctionSchema = documentFields.safeExtend({ file: chosenFile.nullable() });

/** With no organization, an admin chooses one. */
export function UploadForm({ organizationId }: { organizationId?: string }): ReactElement {
  const t = useTexts(documentTexts);
  const { one } = useTexts(organizationTexts);
  const form = useRecordForm({
    schema: uploadSchema,
    initialValues: {
      ...valuesOf(),
      organizationId: organizationId ?? null,
      file: null as File | null,
    },
    save: ({ organizationId: chosen, ...fields }) =>
      api.POST('/api/v1/organizations/{id}/documents', {
        params: { path: { id: chosen } },
        ...asUpload(fields),
      }),
    done: t.actions.submit.done,
  });
  return (
    <Form form={form} submitLabel={t.send}>
      {!organizationId && (
        <Picker
          label={one}
          required
          source={organizationSource}
          {...form.getInputProps('organizationId')}
        />
      )}
      <PrivateFileInput
        label={t.fields.file}
        required
        placeholder={t.fileHint}
        {...form.getInputProps('file')}
      />
      <RoomLeft of="files" />
      <DocumentInputs form={form} />
      {isLicense(form.values.kind) && <Text c="dimmed">{t.renewalHint}</Text>}
    </Form>
  );
}

export function DocumentForm({
  stored,
  above,
  children,
}: {
  stored: Stored;
  above: (hasChanges: boolean) => ReactNode;
  children: ReactNode;
}): ReactElement {
  const t = useTexts(documentTexts);
  const params = { path: { id: stored.id } };
  const form = useRecordForm({
    schema: correctionSchema,
    initialValues: { ...valuesOf(stored), file: null as File | null },
    version: stored.version,
    async save({ file, ...fields }, { version }) {
      if (!file) {
        const body = { ...fields, version };
        const corrected = await bodyOf(api.PUT('/api/v1/documents/{id}', { params, body }));
        if (corrected.status === 'APPROVED') markLicenseAsRead(corrected);
        return corrected;
      }
      const upload = asUpload({ ...fields, file, version: String(version) });
      const saved = await bodyOf(api.PUT('/api/v1/documents/{id}/file', { params, ...upload }));
      // The HTTP client recognizes only a JSON body as the user's own edit.
      markAsRead(stored.id, { ...fields, fileId: saved.fileId });
      return saved;
    },
  });
  // A reviewer reads the details in this form, so it follows the record until something is typed.
  const follow = useEffectEvent(() => {
    if (!form.submission.hasChanges()) form.submission.loadNewer();
  });
  useEffect(() => follow(), [stored.version]);
  const goesForReview = stored.status === 'REJECTED' && form.values.file !== null;
  return (
    <>
      {above(form.submission.hasChanges())}
      <Form form={form} submitLabel={goesForReview ? t.actions.submit.label : undefined}>
        {stored.status !== 'APPROVED' && (
          <PrivateFileInput
            label={t.newFile}
            placeholder={t.fileHint}
            {...form.getInputProps('file')}
          />
        )}
        <DocumentInputs form={form} />
        {stored.status === 'APPROVED' && isLicense(form.values.kind) && (
          <Text c="dimmed">{t.correctionHint}</Text>
        )}
        {children}
      </Form>
    </>
  );
}
