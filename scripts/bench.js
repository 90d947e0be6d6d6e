import { ensureBuilt } from './steps/build.js';
import { ensureInstalled } from './steps/install.js';
import { findPostgres } from './steps/programs.js';
import { fail, runTool } from './steps/run.js';

if (!findPostgres()) fail('The benchmark needs initdb and postgres, of version 15 or later.');
ensureInstalled();
await ensureBuilt();
const args = process.argv.slice(2);
const benchmark = args.join() === 'heavy' ? ['bench/heavy.js'] : ['bench/run.js', ...args];
if (!runTool('tsx/dist/cli.mjs', benchmark)) fail('The benchmark failed.');
