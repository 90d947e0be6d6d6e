import { QueryClient } from '@tanstack/react-query';
import { ApiError } from './client';

export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      // A refusal would only be repeated; a dropped connection deserves one more try.
      retry: (failures, error) => failures < 1 && error instanceof ApiError && !error.problem,
      // Offline, a call fails and says so, rather than waiting unseen.
      networkMode: 'always',
    },
    mutations: { networkMode: 'always' },
  },
});
