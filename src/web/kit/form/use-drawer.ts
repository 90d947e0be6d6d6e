import { useLocation } from '@tanstack/react-router';
import { createContext } from 'react';
import { useUrlParams } from '../use-url-params';

export interface DrawerState {
  param: string;
  /** What the drawer is open on, such as an id or `new`; undefined while it is closed. */
  value: string | undefined;
  open: (value: string) => void;
  close: () => void;
  /** The address that opens the drawer, for a row's link. */
  linkTo: (value: string) => string;
}

/** The drawer that a form is in, if any. */
export const DrawerContext = createContext<DrawerState | undefined>(undefined);

/** A drawer's state lives in the URL, so that it survives a reload and Back closes it. */
export function useDrawer(param: string): DrawerState {
  const pathname = useLocation({ select: (location) => location.pathname });
  const [params, setParams] = useUrlParams();
  return {
    param,
    value: params[param] || undefined,
    open: (value) => setParams({ [param]: value }),
    close: () => setParams({ [param]: undefined }, { replace: true }),
    linkTo: (value) =>
      `${pathname}?${new URLSearchParams({ ...(params as Record<string, string>), [param]: value })}`,
  };
}
