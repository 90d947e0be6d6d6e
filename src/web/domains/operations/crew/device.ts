import { del, get, set, update } from 'idb-keyval';
import { useSyncExternalStore } from 'react';
import type { PartyMark, UnknownScan } from '../../../../shared/operations/crew/schemas';
import type { Trouble } from '../../../../shared/operations/crew/words';
import type { Schemas } from '../../../api/client';
import { CREW_ACCOUNT_KEY, readStored, storageKey } from '../../../api/storage';

/** What this phone keeps. Only a `Pass` holds anything about a guest. */

/** A link or a sign-in, with the runs that it last gave. */
export interface Pass {
  token: string;
  holderId: string | null;
  runs: Schemas['CrewRun'][];
}

export type Waiting = { id: string; at: string; holderId: string; reference: string } & (
  | { mark: PartyMark; scan?: undefined }
  | { scan: UnknownScan; mark?: undefined }
);

export interface Report {
  reference: string;
  outcome: Trouble | 'NOT_SENT';
  /** When the phone learnt of it. */
  at: string;
  isRead: boolean;
}

export interface Kept {
  deviceId: string;
  /** Tomorrow's link arrives while today's is still in use. */
  links: Pass[];
  waiting: Waiting[];
  reports: Report[];
  /** How far the server's clock is ahead of the phone's, in milliseconds. */
  clockAhead: number;
  syncedAt: number | null;
}

export interface Device extends Kept {
  /** Kept under a key of its own, which signing out deletes. */
  account: Pass | undefined;
  now: number;
  isLoaded: boolean;
  /** False where the browser refuses storage. The page then works until it is closed. */
  isStored: boolean;
  opensOffline: boolean | undefined;
  /** Undefined until the first attempt has ended. */
  isConnected: boolean | undefined;
  hasLostLink: boolean;
}

const KEY = storageKey('crew');

/** A random UUID. `crypto.randomUUID` is missing on a page that is not served by https. */
export function newId(): string {
  const hex = [...crypto.getRandomValues(new Uint8Array(15))]
    .map((byte) => byte.toString(16).padStart(2, '0'))
    .join('');
  return hex.replace(/(.{8})(.{4})(.{3})(.{3})/, '$1-$2-4$3-8$4-');
}

function nothingKept(): Kept {
  return { deviceId: newId(), links: [], waiting: [], reports: [], clockAhead: 0, syncedAt: null };
}

let device: Device = {
  ...nothingKept(),
  account: undefined,
  now: Date.now(),
  isLoaded: false,
  isStored: true,
  opensOffline: undefined,
  isConnected: undefined,
  hasLostLink: false,
};
const listeners = new Set<() => void>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function currentDevice(): Device {
  return device;
}

export function useDevice(): Device {
  return useSyncExternalStore(subscribe, currentDevice);
}

/** By the server's clock, as far as this phone knows it. */
export function now(): number {
  return Date.now() + device.clockAhead;
}

export function show(changes: Partial<Device>): void {
  device = { ...device, ...changes };
  device.now = now();
  for (const listener of listeners) listener();
}

/** Changes what is kept in one step, so that two tabs lose none of each other's marks. */
export async function keep(change: (kept: Kept) => Partial<Kept>): Promise<void> {
  if (!device.isStored) return show(change(device));
  try {
    let changed = nothingKept();
    await update<Kept>(KEY, (kept = changed) => (changed = { ...kept, ...change(kept) }));
    show(changed);
  } catch {
    show({ ...change(device), isStored: false });
  }
}

/** Nothing is kept for someone who has signed out meanwhile. */
export async function keepAccount(pass: Pass | undefined): Promise<void> {
  const account = pass?.token === readStored('token') ? pass : undefined;
  show({ account });
  try {
    await (account ? set(CREW_ACCOUNT_KEY, account) : del(CREW_ACCOUNT_KEY));
  } catch {
    show({ isStored: false });
  }
}

export async function loadAccount(): Promise<void> {
  try {
    await keepAccount(await get<Pass>(CREW_ACCOUNT_KEY));
  } catch {
    show({ isStored: false });
  }
}

/** Each kind of trouble is reported once for a reservation. */
export function withReports(known: Report[], added: Omit<Report, 'isRead'>[]): Report[] {
  const all = [...known];
  for (const report of added) {
    const { reference, outcome } = report;
    if (!all.some((each) => each.reference === reference && each.outcome === outcome))
      all.push({ ...report, isRead: false });
  }
  return all;
}
