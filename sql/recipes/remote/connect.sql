-- PostgreSQL. Run with psql on a server of your own that has sqlmetrics. The password comes from
-- the environment variable REMOTE_PASSWORD.
--   psql -v host=... -v port=5432 -v database=... -v user=... -f connect.sql
--
-- Give the remote server's direct endpoint, and a user made for this alone, with SELECT on the
-- table. postgres_fdw changes the search path of its connection, and a pooler would hand that
-- connection on to the same user's other clients, whose queries would then fail.
--   -v sslmode=...   is `require` by default. `verify-full` also checks the server's certificate
--   -v direct=yes    says that an address which looks like a pooler's is none
\set ON_ERROR_STOP on
\set password `printenv REMOTE_PASSWORD`
\if :{?sslmode} \else \set sslmode require \endif
\if :{?direct} \else \set direct no \endif

SELECT (:'host' ~* 'pooler|bouncer|\.proxy-' OR :'port' IN ('6432', '6543'))
       AND NOT :'direct'::boolean AS looks_pooled \gset
\if :looks_pooled
  DO $$ BEGIN
    RAISE 'this looks like the address of a connection pooler'
      USING HINT = 'give the direct endpoint, or if this is it, add -v direct=yes';
  END $$;
\endif

BEGIN;
CREATE EXTENSION IF NOT EXISTS sqlmetrics;
CREATE EXTENSION IF NOT EXISTS postgres_fdw;
CREATE EXTENSION IF NOT EXISTS dblink;

CREATE SERVER remote FOREIGN DATA WRAPPER postgres_fdw OPTIONS (
  host :'host', port :'port', dbname :'database', sslmode :'sslmode',
  updatable 'false', fetch_size '10000'
);
CREATE USER MAPPING FOR CURRENT_USER SERVER remote OPTIONS (user :'user', password :'password');

-- Two direct connections are served by two processes, each always its own. dblink changes no
-- setting, so it can look without doing harm.
DO $$
DECLARE
  names CONSTANT text[] := '{first_probe, second_probe}';
  pooled boolean;
BEGIN
  PERFORM dblink_connect(name, 'remote') FROM unnest(names) AS name;
  SELECT count(DISTINCT pid) <> 2 OR count(DISTINCT (name, pid)) <> 2 INTO pooled
  FROM unnest(names || names || names) AS name, dblink(name, 'SELECT pg_backend_pid()') AS t (pid int);
  PERFORM dblink_disconnect(name) FROM unnest(names) AS name;
  IF pooled THEN
    RAISE 'a connection pooler answers at this address' USING HINT = 'give the direct endpoint';
  END IF;
END $$;

CREATE SCHEMA remote;
IMPORT FOREIGN SCHEMA public LIMIT TO (predictions) FROM SERVER remote INTO remote;

-- Only built-in functions go to the other server. This rounds each score down to three decimals
-- with those. floor(score * 1000) would put a score such as 0.289999... in the wrong group.
CREATE VIEW grouped_predictions AS
SELECT region, label,
       (round(score * 1000) - (round(score * 1000) / 1000 > score)::int) / 1000 AS score,
       count(*) AS n
FROM remote.predictions GROUP BY 1, 2, 3;

-- The counts are weights, and as_counts says that each stands for that many rows.
CREATE VIEW region_summaries AS
SELECT region, as_counts(binary_summary(label, score, n)) AS summary
FROM grouped_predictions GROUP BY region;
COMMIT;
