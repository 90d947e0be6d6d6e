import { parseArgs } from 'node:util';
import { type WebsiteItem, websiteQuery } from '../../../shared/channels/websites/schemas';
import { type RunningKervan, startKervan } from '../../app';
import { readConfig } from '../../config';
import { DEMO_OCTO_KEY } from '../../demo/partners';
import { DEMO_GETYOURGUIDE, DEMO_VIATOR } from '../../demo/resellers';
import { offerFirstAdmin } from '../../domains/identity/admins/first-admin';
import { listWebsites } from '../../domains/channels/websites/queries';
import { systemContext } from '../../platform/context';
import { StartupError } from '../../platform/startup-error';

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1])$/;

function greeting(
  { services, runtimeSettings }: RunningKervan,
  sites: WebsiteItem[],
  firstAdminLink?: string,
): string {
  const { publicUrl, engine, dataDir } = services.settings;
  const { demo } = runtimeSettings();
  const lines = [
    `Kervan is ready at ${publicUrl}`,
    '',
    `  API docs  ${publicUrl}/api/docs`,
    `  Data      ${engine === 'pglite' ? `embedded PostgreSQL in ${dataDir}` : 'PostgreSQL'}`,
    `  Mail      ${services.providers.mail?.description ?? 'not sent; owners read it at /outbox'}`,
  ];
  if (LOOPBACK.test(new URL(publicUrl).hostname))
    lines.push('  Links     open only on this computer; for phones, set PUBLIC_URL (and HOST)');
  if (sites.length > 0)
    lines.push('', 'Storefronts:', ...sites.map(({ name, url }) => `  ${url}  ${name}`));
  if (demo) {
    lines.push('', `Demo accounts, all with the password ${demo.password}:`);
    for (const { email, organizationName } of demo.accounts) {
      lines.push(`  ${email.padEnd(20)}${organizationName ?? 'platform admin'}`);
    }
    lines.push(
      '',
      `OCTO at ${publicUrl}/octo takes the key ${DEMO_OCTO_KEY}`,
      `GetYourGuide at ${publicUrl}/getyourguide takes the user ${DEMO_GETYOURGUIDE.username} and the password ${DEMO_GETYOURGUIDE.key}`,
      `Viator at ${publicUrl}/viator takes the key ${DEMO_VIATOR.key} and the supplier id ${DEMO_VIATOR.supplierId}`,
    );
    if (demo.stale) lines.push('', 'The demo’s dates are stale. Start with --reset to renew them.');
  }
  if (firstAdminLink)
    lines.push(
      '',
      'There is no admin yet. Create the first within a day at',
      `  ${firstAdminLink}`,
      'Until then, each start prints a new link.',
    );
  return `\n${lines.join('\n')}\n`;
}

export async function serve(args: string[]): Promise<void> {
  const flag = { type: 'boolean' } as const;
  const { demo, reset } = parseArgs({ args, options: { demo: flag, reset: flag } }).values;
  if (reset && !demo) throw new StartupError('--reset renews the demo, so it needs --demo.');

  const kervan = await startKervan(readConfig(), {
    demo: demo ? { reset } : undefined,
    describesAhead: true,
  });
  // pg-boss does not await its own bookkeeping, which fails while the database is away.
  process.on('unhandledRejection', (err) => kervan.log.error({ err }, 'Background work failed'));

  let closing: Promise<void> | undefined;
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.on(signal, () => {
      closing ??= kervan.close().then(() => process.exit(0));
    });
  }
  const { transaction } = systemContext(kervan.services);
  const live = await transaction((tx) =>
    listWebsites(tx, websiteQuery.parse({ status: 'PUBLISHED', pageSize: '3' })),
  );
  console.log(greeting(kervan, live.items, await transaction(offerFirstAdmin)));
}
