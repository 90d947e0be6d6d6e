alter table users add column duties text[] not null default '{}';

update users set duties = '{owner}' where role = 'admin';

alter table users add constraint users_admins_have_duties check (
  (role = 'admin') = (cardinality(duties) > 0)
  and duties <@ '{owner,onboarding,content,finance,support}'
);

alter table organizations add column requires_two_step boolean not null default false;
