import type { AddressInfo } from 'node:net';
import type { FastifyInstance } from 'fastify';
import type { RuntimeSettings } from '../shared/runtime';
import type { Config } from './config';
import { serveDemoBank } from './demo/bank/bank-page';
import { withDemoBank } from './demo/bank/demo-bank';
import { demoSettings, ensureDemo } from './demo/demo';
import { routes } from './features';
import { authenticateCaller } from './domains/suppliers/api-keys/api-keys';
import { listeners } from './listeners';
import { dataDirOf, openEngine, requireSecretKey } from './open-data';
import { type Clock, systemClock } from './platform/clock';
import { type Services, systemContext } from './platform/context';
import { inScope } from './platform/db/scope';
import { createServer } from './platform/http/server';
import { forgetUnnamedProxy } from './platform/http/unnamed-proxy';
import type { JobQueue } from './platform/jobs/queue';
import { createLogger, describeError, type Logger } from './platform/log';
import { readOrGenerateKey, readGeneratedKey, workingKey } from './platform/secret-key';
import { createSecrets } from './platform/secrets';
import { StartupError } from './platform/startup-error';
import { addReferenceData, type DemoOptions, prepareTables } from './prepare-database';
import { centralBankAt } from './providers/central-bank';
import { smtpMailer } from './providers/mail/smtp';
import { createOutbound, type Resolve } from './providers/outbound';
import { connectTexter } from './providers/sms/connect';
import { openStorage } from './providers/storage/open-storage';
import { connectTranslators } from './providers/translator/connect';
import { uetdsAt } from './providers/uetds/uetds';
import { ensureTotals } from './domains/console/dashboard/count-totals';
import { GETYOURGUIDE_PREFIX, serveGetYourGuide } from './entry/getyourguide/routes';
import { OCTO_PREFIX, serveOcto } from './entry/octo/routes';
import { rerouteOwnDomains, STOREFRONT_PREFIX } from './entry/storefront/own-domains';
import { serveStorefronts } from './entry/storefront/routes';
import { serveTrialPayments } from './entry/storefront/trial-payment-pages';
import { serveViator, VIATOR_PREFIX } from './entry/viator/routes';

export interface StartOptions {
  demo?: DemoOptions;
  clock?: Clock;
  log?: Logger;
  /** In place of the system's name servers. */
  resolve?: Resolve;
  /** Makes the OpenAPI document before listening. Made on request, it holds up all others for a moment. */
  describesAhead?: boolean;
}

/** Kervan with its database open and up to date, not yet serving. */
export interface Installation {
  services: Services;
  queue: JobQueue;
  log: Logger;
  runtimeSettings: () => RuntimeSettings;
  close: () => Promise<void>;
}

export interface RunningKervan extends Installation {
  url: string;
}

function urlOf(host: string, port: number): string {
  const reachable = host === '0.0.0.0' || host === '::' ? 'localhost' : host;
  return `http://${reachable.includes(':') ? `[${reachable}]` : reachable}:${port}`;
}

export async function openKervan(config: Config, options: StartOptions): Promise<Installation> {
  const { demo, clock = systemClock, log = createLogger(config.logLevel) } = options;
  const { timeZone, apiBaseUrl = '', publicUrl = urlOf(config.host, config.port) } = config;
  const dataDir = dataDirOf(config, demo !== undefined);
  requireSecretKey(config, demo !== undefined);
  const engine = await openEngine(config, dataDir, log);

  let opened: JobQueue | undefined;
  const close = async (): Promise<void> => {
    await opened?.stop();
    await engine.close();
  };

  try {
    return await engine.exclusively(async () => {
      const queue = (opened = await prepareTables(engine, demo, log, clock));
      const secrets = await inScope(engine, { kind: 'unrestricted' }, async ({ db }) => {
        const key = config.secretKey ?? (await readOrGenerateKey(db, dataDir));
        return {
          ...createSecrets(await workingKey(db, key)),
          generatedKey: key === readGeneratedKey(dataDir) ? key : undefined,
        };
      });
      const outbound = createOutbound(config.allowsPrivateAddresses, options.resolve);
      const services: Services = {
        engine,
        secrets,
        clock,
        jobs: queue,
        listeners,
        settings: {
          publicUrl,
          apiBaseUrl,
          timeZone,
          dataDir,
          engine: engine.kind,
          isDemo: demo !== undefined,
          mapTiles: config.mapTiles,
        },
        providers: {
          storage: openStorage(config.s3, dataDir, demo !== undefined),
          mail: config.smtp ? smtpMailer(config.smtp) : null,
          sms: connectTexter(config.sms),
          outbound,
          uetds: demo ? null : uetdsAt(config.uetdsUrls, outbound),
          resellers: demo ? { urls: {} } : config.resellers,
          centralBank: centralBankAt(config.exchangeRatesUrl),
          ...(await connectTranslators(config.translation)),
        },
      };
      if (demo) services.providers.outbound = withDemoBank(services);
      await addReferenceData(services);
      const demoMadeAt = demo && (await ensureDemo(services));
      const runtimeSettings = (): RuntimeSettings => ({
        apiBaseUrl,
        timeZone,
        mapTiles: config.mapTiles,
        sendsMail: services.providers.mail !== null,
        demo: demoMadeAt ? demoSettings(demoMadeAt, clock.now()) : null,
      });
      return { services, queue, log, runtimeSettings, close };
    });
  } catch (error) {
    await close();
    throw error;
  }
}

async function listen(server: FastifyInstance, { host, port }: Config): Promise<string> {
  await server.listen({ host, port }).catch((error: NodeJS.ErrnoException) => {
    throw new StartupError(
      error.code === 'EADDRINUSE'
        ? `Port ${port} is in use. Stop what listens there, or set PORT to another.`
        : `Cannot listen on HOST ${host} and PORT ${port}: ${describeError(error)}`,
    );
  });
  return urlOf(host, (server.server.address() as AddressInfo).port);
}

/** Opens the database, then serves the portal and the API and runs the jobs. */
export async function startKervan(config: Config, options: StartOptions): Promise<RunningKervan> {
  const installation = await openKervan(config, options);
  const { services, queue } = installation;

  let server: FastifyInstance | undefined;
  const close = async (): Promise<void> => {
    await server?.close();
    await installation.close();
  };

  try {
    await systemContext(services).transaction(forgetUnnamedProxy);
    await systemContext(services).transaction(ensureTotals);
    server = await createServer({
      ...installation,
      routes,
      authenticate: authenticateCaller,
      trustedProxies: config.trustedProxies,
      metricsToken: config.metricsToken,
      reroute: rerouteOwnDomains(services),
      lenientPrefixes: [STOREFRONT_PREFIX, OCTO_PREFIX, GETYOURGUIDE_PREFIX, VIATOR_PREFIX],
    });
    await serveStorefronts(server, services);
    await serveTrialPayments(server, services);
    await serveOcto(server, services);
    await serveGetYourGuide(server, services);
    await serveViator(server, services);
    if (options.demo) await serveDemoBank(server, services);
    await server.ready();
    if (options.describesAhead) server.swagger();
    const url = await listen(server, config);
    // With PORT=0 the address is known only now.
    services.settings.publicUrl = config.publicUrl ?? url;
    queue.startWorkers(services);
    return { ...installation, url, close };
  } catch (error) {
    await close();
    throw error;
  }
}
