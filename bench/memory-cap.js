import { readdirSync, readFileSync } from 'node:fs';

function read(file) {
  try {
    return readFileSync(file, 'utf8');
  } catch {
    // The process has ended meanwhile.
    return '';
  }
}

const childrenOf = (id) =>
  readdirSync('/proc').filter(
    (name) =>
      /^\d+$/.test(name) && read(`/proc/${name}/stat`).split(') ')[1]?.split(' ')[1] === String(id),
  );

const megabytesOf = (id, field) =>
  Number(new RegExp(`${field}:\\s+(\\d+)`).exec(read(`/proc/${id}/status`))?.[1] ?? 0) / 1024;

/**
 * Kills a server when it and its children together hold more than the cap, as a container would. It reads Linux's
 * /proc. Gives a function that stops watching and tells the most that was seen. `mostOfPeaks` adds up each live
 * process's highest mark, which the kernel keeps, so it also covers a spike between two readings.
 */
export function capMemory(serverId, capMegabytes) {
  const seen = { most: 0, mostOfPeaks: 0, mostOfServer: 0, wasKilled: false };
  const timer = setInterval(() => {
    const ids = [serverId, ...childrenOf(serverId)];
    const sum = (field) => Math.round(ids.reduce((total, id) => total + megabytesOf(id, field), 0));
    // The processes map the same program and libraries, which a container counts once.
    const programs = Math.round(Math.max(...ids.map((id) => megabytesOf(id, 'RssFile'))));
    seen.most = Math.max(seen.most, sum('RssAnon') + sum('RssShmem') + programs);
    seen.mostOfPeaks = Math.max(seen.mostOfPeaks, sum('VmHWM'));
    seen.mostOfServer = Math.max(seen.mostOfServer, Math.round(megabytesOf(serverId, 'VmRSS')));
    if (seen.most > capMegabytes && !seen.wasKilled)
      seen.wasKilled = process.kill(serverId, 'SIGKILL');
  }, 50).unref();
  return () => (clearInterval(timer), seen);
}
