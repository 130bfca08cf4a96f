CREATE TABLE predictions (
  id integer PRIMARY KEY, health text, plan text,
  label integer, score double precision, challenger double precision,
  limitation text, diseases integer, coinsurance integer, visits integer
);
