-- Generated from two install scripts by `make generate`.
\echo Use "ALTER EXTENSION sqlmetrics UPDATE" to load this file. \quit

