import { Checkbox, Paper, Text, TextInput } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import type { ReactElement } from 'react';
import { PasswordField } from '../../../kit/inputs/password-field';
import { useTexts } from '../../../kit/language';
import { Facts } from '../../../kit/page';
import { CompanyFields } from '../organizations/company-fields';
import { ContactFields } from '../organizations/contact-fields';
import { fieldTexts } from '../organizations/field-texts';
import { partOf } from '../organizations/form-values';
import type { Draft } from './draft';
import { registrationTexts } from './texts';
import type { Step } from './use-registration';

interface Props {
  form: UseFormReturnType<Draft>;
}

function AccountFields({ form }: Props): ReactElement {
  const t = useTexts(registrationTexts);
  const input = (name: keyof Draft['account']) => ({
    ...form.getInputProps(`account.${name}`),
    label: t.account[name],
    required: true,
  });
  return (
    <>
      <TextInput {...input('name')} autoComplete="name" />
      <TextInput
        {...input('email')}
        inputMode="email"
        autoComplete="username"
        autoCapitalize="none"
      />
      <PasswordField {...input('password')} isNew />
    </>
  );
}

/**
 * Lets the applicant check the details before submitting. A mistyped e-mail address would lock them
 * out.
 */
function Summary({ values: { account, company, manager } }: { values: Draft }): ReactElement {
  const t = useTexts(registrationTexts);
  const labels = useTexts(fieldTexts).company;
  return (
    <Paper withBorder p="md">
      <Text fw={600} mb="xs">
        {t.summary}
      </Text>
      <Facts
        items={[
          { label: t.steps.account.title, value: account.email },
          { label: labels.name, value: company.name },
          { label: labels.city, value: company.city },
          { label: labels.taxNumber, value: company.taxNumber },
          {
            label: labels.licenses,
            value: company.licenses.map(({ number }) => number).join(', '),
          },
          { label: t.manager, value: `${manager.firstName} ${manager.lastName}`.trim() },
        ]}
      />
    </Paper>
  );
}

function PersonalFields({ form }: Props): ReactElement {
  const t = useTexts(registrationTexts);
  const { values } = form;
  return (
    <>
      <Checkbox
        {...form.getInputProps('sameAsManager', { type: 'checkbox' })}
        label={t.sameAsManager}
      />
      {!values.sameAsManager && <ContactFields part={partOf(form, 'personal.', values.personal)} />}
      <Summary values={values} />
    </>
  );
}

export function StepFields({ step, form }: Props & { step: Step }): ReactElement {
  switch (step) {
    case 'account':
      return <AccountFields form={form} />;
    case 'company':
      return <CompanyFields part={partOf(form, 'company.', form.values.company)} />;
    case 'manager':
      return <ContactFields part={partOf(form, 'manager.', form.values.manager)} />;
    case 'personal':
      return <PersonalFields form={form} />;
  }
}
