// Loaded into a server before its own code. A timer that fires late shows that the event loop was held.
const INTERVAL_MS = 5;

function now() {
  const { user, system } = process.cpuUsage();
  return { wall: performance.now(), processor: (user + system) / 1000 };
}

let last = now();
let heldMs = 0;
let busyMs = 0;

function tick() {
  const current = now();
  const waited = current.wall - last.wall;
  heldMs = Math.max(heldMs, waited - INTERVAL_MS);
  // On a busy machine the timer is also late while the process waits for a core.
  busyMs = Math.max(busyMs, Math.min(waited - INTERVAL_MS, current.processor - last.processor));
  last = current;
}

// Kervan's worker processes inherit this file, and have their own use for the channel.
if (!process.argv[1].endsWith('worker.js')) {
  setInterval(tick, INTERVAL_MS).unref();
  process.on('message', () => {
    tick();
    process.send({ heldMs, busyMs, mostMb: process.resourceUsage().maxRSS / 1024 });
    heldMs = busyMs = 0;
  });
  process.on('disconnect', () => process.exit());
}
