/**
 * A random fault seldom falls between two commits of one operation. So the database refuses the first
 * commit of each kind, as it would in a shutdown. A kind is an organization, the tables that are
 * written and the action in the history. The kinds that were met are bits in sequences, since a
 * rollback does not undo `setval`. Gives a function that ends this.
 */
export async function refuseFirstCommits(sql) {
  const define = (body) =>
    sql(`create or replace function faults.at_commit() returns trigger
      language plpgsql security definer as $$ ${body} $$`);

  await sql('create schema faults');
  await define(`
    declare written jsonb; deed text; kind bigint; word regclass; met bigint; flag bigint;
    begin
      if current_setting('faults.passed', true) = 'yes' then return null; end if;
      written := to_jsonb(coalesce(new, old));
      select action into deed from (select xmin, action from public.history order by id desc limit 50) latest
        where xmin = pg_current_xact_id()::xid limit 1;
      -- An import's preview and its real pass write their results to the same tables.
      select abs(hashtext(concat(
          written ->> 'organization_id', written ->> 'pass', deed, array_agg(relation order by relation)))::bigint)
        into kind from pg_locks join pg_class on oid = relation
        where pid = pg_backend_pid() and mode = 'RowExclusiveLock' and relkind = 'r';
      word := 'faults.met' || kind % 256;
      flag := 1::bigint << (kind / 256 % 62)::int;
      met := coalesce(pg_sequence_last_value(word), 0);
      if met & flag = 0 then
        perform setval(word, met | flag);
        raise admin_shutdown;
      end if;
      perform set_config('faults.passed', 'yes', true);
      return null;
    end`);
  // Each table is locked alone, so that this cannot deadlock with a job.
  // A process that cannot write its own facts gives up its start.
  await sql(`do $$ declare name text; begin
    for word in 0..255 loop execute 'create sequence faults.met' || word; end loop;
    commit;
    for name in select tablename from pg_tables where schemaname = 'public' and tablename <> 'installation' loop
      execute format('create constraint trigger at_commit after insert or update or delete on %I
        initially deferred for each row execute function faults.at_commit()', name);
      commit;
    end loop;
  end $$`);
  return () => define('begin return null; end');
}
