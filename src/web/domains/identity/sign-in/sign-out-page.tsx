import { Text } from '@mantine/core';
import { useEffect, useRef, type ReactElement } from 'react';
import { useTexts } from '../../../kit/language';
import { endSession } from '../../../kit/session';
import { signInTexts } from './texts';

export function SignOutPage(): ReactElement {
  const texts = useTexts(signInTexts);
  // The effect must run only once. A second run would find no token, and leave the page before the
  // first run had revoked the token.
  const started = useRef(false);

  useEffect(() => {
    if (started.current) return;
    started.current = true;
    // A full load, so that nothing of the user stays in memory either.
    void endSession().then(() => location.replace(`/login${location.search}`));
  }, []);

  return (
    <Text role="status" c="dimmed" ta="center" my="auto">
      {texts.signingOut}
    </Text>
  );
}
