import { MantineProvider } from '@mantine/core';
import { Notifications } from '@mantine/notifications';
import { QueryClientProvider } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { queryClient } from '../api/query-client';
import { languagePreference } from '../kit/language';
import { onPreferenceChange } from '../kit/preferences';
import { useColorScheme } from './appearance';
import { cssVariablesResolver, theme } from './theme';

// The server words names and errors in the language of each request.
onPreferenceChange(languagePreference, () => void queryClient.invalidateQueries());

export function Providers({ children }: { children: ReactNode }): ReactElement {
  const colorScheme = useColorScheme();
  return (
    <MantineProvider
      theme={theme}
      cssVariablesResolver={cssVariablesResolver}
      forceColorScheme={colorScheme}
    >
      <QueryClientProvider client={queryClient}>
        <Notifications position="bottom-left" containerWidth={340} />
        {children}
      </QueryClientProvider>
    </MantineProvider>
  );
}
