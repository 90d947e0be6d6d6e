import { Button, Stack, TextInput } from '@mantine/core';
import { useState, type ReactElement, type SyntheticEvent } from 'react';
import { required } from '../../../../shared/rules';
import { BusyButton } from '../../../kit/busy-button';
import { useLanguage, useTexts } from '../../../kit/language';
import { signInTexts } from './texts';

interface CodeFormProps {
  busy: boolean;
  onSubmit: (code: string) => void;
  onCancel: () => void;
}

export function CodeForm({ busy, onSubmit, onCancel }: CodeFormProps): ReactElement {
  const texts = useTexts(signInTexts);
  const [code, setCode] = useState('');
  const [tried, setTried] = useState(false);
  const check = required(code, useLanguage());

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    setTried(true);
    if (check === true) onSubmit(code);
  }

  return (
    <form noValidate onSubmit={submit}>
      <Stack gap="sm">
        <TextInput
          label={texts.code}
          description={texts.codeHint}
          autoComplete="one-time-code"
          autoCapitalize="none"
          autoFocus
          value={code}
          error={tried && check !== true && check}
          onChange={(event) => setCode(event.currentTarget.value)}
        />
        <BusyButton type="submit" loading={busy}>
          {texts.submit}
        </BusyButton>
        <Button variant="subtle" onClick={onCancel}>
          {texts.startOver}
        </Button>
      </Stack>
    </form>
  );
}
