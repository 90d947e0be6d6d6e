import { storageKey } from '../api/storage';

const GUARD_MS = 10_000;

/**
 * Records a reload of this path in this tab. Returns false if the last reload was too recent, or if
 * storage is blocked.
 */
function claimReload(path: string): boolean {
  const key = storageKey(`reloaded:${path}`);
  try {
    if (Date.now() - Number(sessionStorage.getItem(key)) < GUARD_MS) return false;
    sessionStorage.setItem(key, String(Date.now()));
    return true;
  } catch {
    return false;
  }
}

/** A module is usually missing because a newer build has replaced it, which a reload mends. */
export function reloadOnFailedModule(): void {
  window.addEventListener('vite:preloadError', () => {
    if (claimReload(location.pathname)) location.reload();
  });
}
