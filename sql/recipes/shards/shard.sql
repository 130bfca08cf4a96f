-- PostgreSQL. Run on each shard server. docs/scaling.md has the whole set-up.
CREATE EXTENSION IF NOT EXISTS sqlmetrics;

CREATE TABLE predictions (
  shard integer NOT NULL, region text, label boolean, score double precision
);
