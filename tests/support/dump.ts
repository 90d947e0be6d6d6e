/** Every row of every table, the job queue's too, that matches a pattern: each as `table: row`. */
export async function rowsMatching(kervan, pattern) {
  const tables = await kervan.sql(
    `select schemaname || '.' || tablename as name from pg_tables where schemaname in ('public', 'pgboss')`,
  );
  const found = [];
  for (const { name } of tables) {
    const rows = await kervan.sql(
      `select whole::text as row from ${name} whole where fold(whole::text) ~ $1 order by 1`,
      [pattern],
    );
    found.push(...rows.map(({ row }) => `${name}: ${row}`));
  }
  return found;
}
