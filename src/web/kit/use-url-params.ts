import { useLocation, useNavigate } from '@tanstack/react-router';
import { useCallback, useMemo } from 'react';

type Params = Record<string, string | undefined>;
type SetParams = (changes: Params, options?: { replace?: boolean }) => void;

/** The URL's query, and a way to change part of it. Setting `undefined` removes a parameter. */
export function useUrlParams(): [Params, SetParams] {
  const query = useLocation({ select: (location) => location.searchStr });
  const navigate = useNavigate();

  const params = useMemo(() => Object.fromEntries(new URLSearchParams(query)), [query]);
  const setParams = useCallback<SetParams>(
    (changes, { replace = false } = {}) =>
      void navigate({
        to: '.',
        search: (current: Params) => ({ ...current, ...changes }),
        replace,
        resetScroll: false,
      }),
    [navigate],
  );
  return [params, setParams];
}
