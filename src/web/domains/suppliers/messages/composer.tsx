import { Checkbox, Textarea } from '@mantine/core';
import type { ReactElement } from 'react';
import { z } from 'zod';
import {
  attachmentTooLarge,
  MAX_ATTACHMENT_BYTES,
  messageInput,
} from '../../../../shared/suppliers/messages/schemas';
import { isRequired } from '../../../../shared/field-messages';
import { report } from '../../../../shared/fields';
import { api } from '../../../api/client';
import { Form } from '../../../kit/form/form';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { asUpload, PrivateFileInput } from '../../../kit/inputs/private-file-input';
import { useTexts } from '../../../kit/language';
import { useCan } from '../../../kit/session';
import { messageTexts } from './texts';

const schema = z
  .object({ ...messageInput.shape, file: z.file().nullable() })
  .superRefine(({ text, file }, context) => {
    if (!text && !file) report(context, ['text'], isRequired);
    if (file && file.size > MAX_ATTACHMENT_BYTES) report(context, ['file'], attachmentTooLarge);
  });

function send(id: string, { file, ...body }: z.output<typeof schema>): Promise<unknown> {
  const params = { path: { id } };
  if (!file) return api.POST('/api/v1/organizations/{id}/messages', { params, body });
  return api.POST('/api/v1/organizations/{id}/messages/attachments', {
    params,
    ...asUpload({ ...body, file }),
  });
}

export type WrittenType = z.output<typeof schema>['type'];

interface ComposerProps {
  organizationId: string;
  /**
   * The type of the last message sent is kept, so that a second note is not sent as a message by
   * mistake.
   */
  type: WrittenType;
  onSent: (type: WrittenType) => void;
}

export function Composer({ organizationId, type, onSent }: ComposerProps): ReactElement {
  const t = useTexts(messageTexts);
  const form = useRecordForm({
    schema,
    initialValues: { type, text: '', file: null as File | null },
    save: (input) => send(organizationId, input).then(() => input.type),
    done: null,
    onSaved: onSent,
  });
  return (
    <Form form={form} submitLabel={t.send}>
      <Textarea
        label={t.write}
        readOnly={form.submission.isSaving}
        autosize
        minRows={2}
        maxRows={12}
        {...form.getInputProps('text')}
      />
      <PrivateFileInput
        label={t.attach}
        readOnly={form.submission.isSaving}
        placeholder={t.attachHint}

        {...form.getInputProps('file')}
      />
      {useCan()('create', 'Note') && (
        <Checkbox
          label={t.note}
          checked={form.values.type === 'NOTE'}
          onChange={({ currentTarget }) =>
            form.setFieldValue('type', currentTarget.checked ? 'NOTE' : 'MESSAGE')
          }
        />
      )}
    </Form>
  );
}
