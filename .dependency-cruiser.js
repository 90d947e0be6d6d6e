/** Lowest first. A domain imports only those before it, in all three trees. */
const DOMAINS = [
  'messaging',
  'identity',
  'catalogue',
  'suppliers',
  'offer',
  'accounting',
  'booking',
  'payments',
  'operations',
  'channels',
  'console',
];

const rule = (name, from, to) => ({ name, severity: 'error', from, to });

/** The folder of the domains in each of the three trees. */
const TREES = 'src/(?:shared|server/domains|web/domains)';
const anyOf = (names) => `(?:${names.join('|')})`;
const FEATURE = `^${TREES}/${anyOf(DOMAINS)}/[^/]+$`;

const domainOrder = DOMAINS.slice(0, -1).map((domain, index) =>
  rule(
    `${domain}-knows-no-higher-domain`,
    { path: `^${TREES}/${domain}/` },
    { path: `^${TREES}/${anyOf(DOMAINS.slice(index + 1))}/` },
  ),
);

/** Imports run one way: entry or app, the domains from last to first, platform or kit, schema, shared. */
export default {
  forbidden: [
    rule('no-cycles', {}, { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
    {
      ...rule('no-cycles-among-features', { path: FEATURE }, { path: FEATURE, circular: true }),
      scope: 'folder',
    },
    ...domainOrder,
    rule(
      'every-domain-is-in-the-order',
      {},
      {
        path: '^src/(?:shared/[^/]+/[^/]+/|(?:server|web)/domains/)',
        pathNot: `^${TREES}/${anyOf(DOMAINS)}/`,
      },
    ),
    rule('shared-stands-alone', { path: '^src/shared' }, { path: '^src/(?!shared)' }),
    rule('shared-runs-anywhere', { path: '^src/shared' }, { dependencyTypes: ['core'] }),
    rule(
      'shared-basics-know-no-domain',
      { path: '^src/shared/', pathNot: `^src/shared/${anyOf(DOMAINS)}/` },
      { path: `^src/shared/${anyOf(DOMAINS)}/` },
    ),
    rule('web-knows-no-server', { path: '^src/web' }, { path: '^src/server' }),
    rule('server-knows-no-web', { path: '^src/server' }, { path: '^src/web' }),
    rule('storefront-only-draws', { path: '^src/storefront' }, { path: '^src/(server|web)' }),
    rule('schema-is-lowest', { path: '^src/server/schema' }, { path: '^src/server/(?!schema/)' }),
    rule(
      'platform-knows-no-domain',
      { path: '^src/server/(platform|providers)/' },
      { path: '^src/server/(?!(platform|providers|schema)/)' },
    ),
    rule(
      'domains-know-no-entry',
      { path: '^src/server/domains/' },
      { path: '^src/server/(?!(domains|platform|providers|schema)/)' },
    ),
    rule(
      'kit-knows-no-domain',
      { path: '^src/web/(kit|api)/' },
      { path: '^src/web/(?!(kit|api)/)' },
    ),
    rule('domains-know-no-app', { path: '^src/web/domains/' }, { path: '^src/web/app/' }),
  ],
  options: {
    includeOnly: '^(src/|node:|[a-z_/]+$)',
    exclude: '\\.test\\.ts$',
    tsPreCompilationDeps: true,
  },
};
