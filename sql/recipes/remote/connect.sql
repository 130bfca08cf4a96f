-- PostgreSQL. Run with psql on a server of your own that has sqlmetrics. The remote user only needs
-- SELECT on the table. The password comes from the environment variable REMOTE_PASSWORD.
--   psql -v host=... -v port=5432 -v database=... -v user=... -f connect.sql
\set password `printenv REMOTE_PASSWORD`

CREATE EXTENSION IF NOT EXISTS sqlmetrics;
CREATE EXTENSION IF NOT EXISTS postgres_fdw;

CREATE SERVER remote FOREIGN DATA WRAPPER postgres_fdw OPTIONS (
  host :'host', port :'port', dbname :'database', updatable 'false', fetch_size '10000'
);
CREATE USER MAPPING FOR CURRENT_USER SERVER remote OPTIONS (user :'user', password :'password');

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
