import { Anchor, Stack, TextInput } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import { useRef, useState, type ReactElement, type SyntheticEvent } from 'react';
import { required, validEmail } from '../../../../shared/rules';
import { BusyButton } from '../../../kit/busy-button';
import { PasswordField } from '../../../kit/inputs/password-field';
import { useLanguage, useTexts } from '../../../kit/language';
import { signInTexts } from './texts';

export interface Credentials {
  email: string;
  password: string;
  code?: string;
}

interface CredentialsFormProps {
  busy: boolean;
  onSubmit: (credentials: Credentials) => void;
}

/** Does without the kit's form and its schemas, to keep the first screen's download small. */
export function CredentialsForm({ busy, onSubmit }: CredentialsFormProps): ReactElement {
  const texts = useTexts(signInTexts);
  const language = useLanguage();
  const [email, setEmail] = useState('');
  const [password, setPassword] = useState('');
  const [tried, setTried] = useState(false);
  const emailInput = useRef<HTMLInputElement>(null);
  const passwordInput = useRef<HTMLInputElement>(null);

  const emailCheck = (email ? validEmail : required)(email, language);
  const passwordCheck = required(password, language);

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    setTried(true);
    if (emailCheck !== true) emailInput.current?.focus();
    else if (passwordCheck !== true) passwordInput.current?.focus();
    else onSubmit({ email: email.trim(), password });
  }

  return (
    <form noValidate onSubmit={submit}>
      <Stack gap="sm">
        <TextInput
          ref={emailInput}
          label={texts.email}
          type="email"
          name="email"
          autoComplete="username"
          autoFocus
          value={email}
          error={tried && emailCheck !== true && emailCheck}
          onChange={(event) => setEmail(event.currentTarget.value)}
        />
        <PasswordField
          ref={passwordInput}
          label={texts.password}
          name="password"

          value={password}
          error={tried && passwordCheck !== true && passwordCheck}
          onChange={(event) => setPassword(event.currentTarget.value)}
        />
        <Anchor component={Link} to="/forgot-password" ml="auto">
          {texts.forgotPassword}
        </Anchor>
        <BusyButton type="submit" loading={busy}>
          {texts.submit}
        </BusyButton>
      </Stack>
    </form>
  );
}
