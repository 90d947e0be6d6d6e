import { QueryClient } from '@tanstack/react-query';
import { ApiError } from './client';

export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      // A refused call is not retried, because it would be refused again. A call whose connection
      // dropped is retried once.
      retry: (failures, error) => failures < 1 && error instanceof ApiError && !error.problem,
      // When the browser is offline, a call fails with a message, instead of waiting silently.
      networkMode: 'always',
    },
    mutations: { networkMode: 'always' },
  },
});
