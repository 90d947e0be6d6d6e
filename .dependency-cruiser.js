const rule = (name, from, to) => ({ name, severity: 'error', from, to });

/** Imports run one way: entry, workflows, features, platform or kit, schema, shared. */
export default {
  forbidden: [
    rule('no-cycles', {}, { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
    {
      ...rule('no-cycles-among-features', { path: '^src/(server|web)/features/[^/]+$' }, {}),
      scope: 'folder',
      to: { path: '^src/(server|web)/features/[^/]+$', circular: true },
    },
    rule('shared-stands-alone', { path: '^src/shared' }, { path: '^src/(?!shared)' }),
    rule('shared-runs-anywhere', { path: '^src/shared' }, { dependencyTypes: ['core'] }),
    rule('web-knows-no-server', { path: '^src/web' }, { path: '^src/server' }),
    rule('server-knows-no-web', { path: '^src/server' }, { path: '^src/web' }),
    rule('storefront-only-draws', { path: '^src/storefront' }, { path: '^src/(server|web)' }),
    rule('schema-is-lowest', { path: '^src/server/schema' }, { path: '^src/server/(?!schema/)' }),
    rule(
      'platform-knows-no-feature',
      { path: '^src/server/(platform|providers)/' },
      { path: '^src/server/(?!(platform|providers|schema)/)' },
    ),
    rule(
      'features-know-no-entry',
      { path: '^src/server/features/' },
      { path: '^src/server/(?!(features|platform|providers|schema)/)' },
    ),
    rule(
      'workflows-know-no-entry',
      { path: '^src/server/workflows/' },
      { path: '^src/server/(?!(workflows|features|platform|providers|schema)/)' },
    ),
    rule(
      'kit-knows-no-feature',
      { path: '^src/web/(kit|api)/' },
      { path: '^src/web/(?!(kit|api)/)' },
    ),
    rule('features-know-no-app', { path: '^src/web/features/' }, { path: '^src/web/app/' }),
  ],
  options: {
    includeOnly: '^(src/|node:|[a-z_/]+$)',
    exclude: '\\.test\\.ts$',
    tsPreCompilationDeps: true,
  },
};
