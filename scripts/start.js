import { ensureBuilt } from './steps/build.js';
import { ensureInstalled } from './steps/install.js';

ensureInstalled();
await ensureBuilt();

console.log('Starting the demo…');
// The server runs in this process, so that a signal reaches it directly.
process.argv.splice(2, 0, 'serve', '--demo');
await import(new URL('../dist/server/cli.js', import.meta.url).href);
