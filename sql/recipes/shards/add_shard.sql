-- PostgreSQL. Run on the coordinator for each shard, with psql. It reads the password from the
-- environment variable SHARD_PASSWORD, which keeps it out of the list of processes.
--   psql -v shard=1 -v host=... -v port=5432 -v database=... -v user=... -f add_shard.sql
\set name shard_ :shard
\set password `printenv SHARD_PASSWORD`

CREATE SERVER :name FOREIGN DATA WRAPPER postgres_fdw OPTIONS (
  host :'host', port :'port', dbname :'database',
  extensions 'sqlmetrics',  -- the shard has these functions too
  fdw_tuple_cost '1'        -- moving a row is dear, so the planner prefers to aggregate there
);

-- From version 14 on, the shards can work at the same time.
SELECT :SERVER_VERSION_NUM >= 140000 AS can_overlap \gset
\if :can_overlap
ALTER SERVER :name OPTIONS (async_capable 'true');
\endif

CREATE USER MAPPING FOR CURRENT_USER SERVER :name OPTIONS (user :'user', password :'password');

CREATE FOREIGN TABLE :name PARTITION OF predictions FOR VALUES IN (:shard)
SERVER :name OPTIONS (table_name 'predictions');
