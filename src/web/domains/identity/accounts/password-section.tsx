import type { ReactElement } from 'react';
import { passwordChangeInput } from '../../../../shared/identity/accounts/schemas';
import { api } from '../../../api/client';
import { FieldRow, Form } from '../../../kit/form/form';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { PasswordField } from '../../../kit/inputs/password-field';
import { useTexts } from '../../../kit/language';
import { Section } from '../../../kit/page';
import { useMe } from '../../../kit/session';
import { passwordTexts } from './password-texts';
import { accountTexts } from './texts';

export function PasswordSection(): ReactElement {
  const { password: t, presentPassword } = useTexts(accountTexts);
  const { newPassword } = useTexts(passwordTexts);
  const empty = { password: '', newPassword: '' };
  const form = useRecordForm({
    schema: passwordChangeInput,
    initialValues: empty,
    save: (body) => api.POST('/api/v1/account/password', { body }),
    done: t.done,
    onSaved: (): void => form.setValues(empty),
  });

  return (
    <Section title={t.title} description={t.hint}>
      <Form form={form} passing submitLabel={t.change}>
        <input hidden readOnly autoComplete="username" value={useMe().email} />
        <FieldRow>
          <PasswordField label={presentPassword} required {...form.getInputProps('password')} />
          <PasswordField
            label={newPassword}
            required
            isNew
            inputWrapperOrder={['label', 'input', 'description', 'error']}
            {...form.getInputProps('newPassword')}
          />
        </FieldRow>
      </Form>
    </Section>
  );
}
