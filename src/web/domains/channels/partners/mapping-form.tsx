import { TextInput } from '@mantine/core';
import type { ReactElement } from 'react';
import { type MappingKind, newMappingInput } from '../../../../shared/channels/mappings/schemas';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { FieldRow, Form } from '../../../kit/form/form';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { Picker, type PickerSource } from '../../../kit/inputs/picker';
import { useTexts } from '../../../kit/language';
import { useMe } from '../../../kit/session';
import { organizationSource } from '../../../kit/inputs/organization-source';
import { organizationTexts } from '../../suppliers/organizations/texts';
import { mappingTexts } from './mapping-texts';
import { partnerSource } from './parts';
import { partnerTexts } from './texts';

type Mapping = Schemas['Mapping'];

/** What a new code is for, as far as that is known already. */
export interface MappingDraft {
  kind: MappingKind;
  partnerId?: string;
  parentId?: string;
  organizationId?: string | null;
  record?: Schemas['MappableRecord'];
}

export function recordSource(about: {
  kind: MappingKind;
  parentId?: string;
  organizationId?: string;
  unmappedFor?: string;
}): PickerSource<Schemas['MappableRecord']> {
  return {
    queryKey: ['mappings', 'records', about],
    search: (query) =>
      bodyOf(api.GET('/api/v1/mappings/records', { params: { query: { ...query, ...about } } })),
  };
}

export function MappingForm({
  mapping,
  draft,
}: {
  mapping?: Mapping;
  draft: MappingDraft;
}): ReactElement {
  const { fields, kinds } = useTexts(mappingTexts);
  const partner = useTexts(partnerTexts).one;
  const organization = useTexts(organizationTexts).one;
  const asksOwner =
    useMe().role === 'admin' && draft.kind === 'PRODUCT' && !mapping && !draft.record;
  const preset = mapping?.record ?? mapping?.suggestion ?? draft.record;
  const { kind, partnerId = null, parentId = null, organizationId = null } = draft;
  const form = useRecordForm({
    schema: newMappingInput,
    version: mapping?.version,
    initialValues: {
      kind,
      partnerId,
      parentId,
      organizationId,
      code: mapping?.code ?? '',
      name: mapping?.name ?? preset?.name ?? '',
      recordId: preset?.id ?? null,
    },
    save: ({ code, name, recordId, ...rest }, { version }) =>
      bodyOf(
        mapping
          ? api.PUT('/api/v1/mappings/{id}', {
              params: { path: { id: mapping.id } },
              body: { code, name, recordId, version },
            })
          : api.POST('/api/v1/mappings', { body: { code, name, recordId, ...rest } }),
      ),
  });
  const source = recordSource({
    kind,
    parentId: draft.parentId,
    organizationId: form.values.organizationId ?? undefined,
  });
  return (
    <Form form={form}>
      {!mapping && !parentId && (
        <Picker
          label={partner}
          required
          source={partnerSource}
          {...form.getInputProps('partnerId')}
        />
      )}
      {asksOwner && (
        <Picker
          label={organization}
          required
          source={organizationSource}
          {...form.getInputProps('organizationId')}
        />
      )}
      <FieldRow>
        <TextInput label={fields.code} required data-autofocus {...form.getInputProps('code')} />
        <TextInput label={fields.name} required {...form.getInputProps('name')} />
      </FieldRow>
      <Picker
        label={`${fields.record}: ${kinds[kind]}`}
        source={source}
        preset={preset}
        describe={({ detail }) => detail}
        clearable
        {...form.getInputProps('recordId')}
      />
    </Form>
  );
}
