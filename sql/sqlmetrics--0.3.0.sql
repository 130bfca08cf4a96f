-- Generated from common/catalogue/ by `make generate`.
\echo Use "CREATE EXTENSION sqlmetrics" to load this file. \quit

CREATE TYPE metric_summary;
CREATE FUNCTION sqlmetrics_summary_in(cstring) RETURNS metric_summary
  AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE STRICT;
CREATE FUNCTION sqlmetrics_summary_out(metric_summary) RETURNS cstring
  AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE STRICT;
CREATE FUNCTION sqlmetrics_summary_recv(internal) RETURNS metric_summary
  AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE STRICT;
CREATE FUNCTION sqlmetrics_summary_send(metric_summary) RETURNS bytea
  AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE STRICT;
-- Summaries are packed already, so compression would only cost time.
CREATE TYPE metric_summary (
  INPUT = sqlmetrics_summary_in, OUTPUT = sqlmetrics_summary_out,
  RECEIVE = sqlmetrics_summary_recv, SEND = sqlmetrics_summary_send, STORAGE = external);
COMMENT ON TYPE metric_summary IS 'An exact, mergeable summary of predictions';
CREATE FUNCTION sqlmetrics_summary_from_bytea(bytea) RETURNS metric_summary
  AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE STRICT;
CREATE CAST (bytea AS metric_summary) WITH FUNCTION sqlmetrics_summary_from_bytea AS IMPLICIT;
CREATE CAST (metric_summary AS bytea) WITHOUT FUNCTION;

CREATE FUNCTION sqlmetrics_combine(internal, internal) RETURNS internal
  AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_serialize(internal) RETURNS bytea
  AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE STRICT;
CREATE FUNCTION sqlmetrics_deserialize(bytea, internal) RETURNS internal
  AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE STRICT;

CREATE FUNCTION sqlmetrics_summary_lt(metric_summary, metric_summary) RETURNS boolean
  AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE STRICT;
CREATE OPERATOR < (LEFTARG = metric_summary, RIGHTARG = metric_summary,
  FUNCTION = sqlmetrics_summary_lt, COMMUTATOR = >, NEGATOR = >=,
  RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
CREATE FUNCTION sqlmetrics_summary_le(metric_summary, metric_summary) RETURNS boolean
  AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE STRICT;
CREATE OPERATOR <= (LEFTARG = metric_summary, RIGHTARG = metric_summary,
  FUNCTION = sqlmetrics_summary_le, COMMUTATOR = >=, NEGATOR = >,
  RESTRICT = scalarlesel, JOIN = scalarlejoinsel);
CREATE FUNCTION sqlmetrics_summary_eq(metric_summary, metric_summary) RETURNS boolean
  AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE STRICT;
CREATE OPERATOR = (LEFTARG = metric_summary, RIGHTARG = metric_summary,
  FUNCTION = sqlmetrics_summary_eq, COMMUTATOR = =, NEGATOR = <>,
  RESTRICT = eqsel, JOIN = eqjoinsel, HASHES, MERGES);
CREATE FUNCTION sqlmetrics_summary_ge(metric_summary, metric_summary) RETURNS boolean
  AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE STRICT;
CREATE OPERATOR >= (LEFTARG = metric_summary, RIGHTARG = metric_summary,
  FUNCTION = sqlmetrics_summary_ge, COMMUTATOR = <=, NEGATOR = <,
  RESTRICT = scalargesel, JOIN = scalargejoinsel);
CREATE FUNCTION sqlmetrics_summary_gt(metric_summary, metric_summary) RETURNS boolean
  AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE STRICT;
CREATE OPERATOR > (LEFTARG = metric_summary, RIGHTARG = metric_summary,
  FUNCTION = sqlmetrics_summary_gt, COMMUTATOR = <, NEGATOR = <=,
  RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
CREATE FUNCTION sqlmetrics_summary_ne(metric_summary, metric_summary) RETURNS boolean
  AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE STRICT;
CREATE OPERATOR <> (LEFTARG = metric_summary, RIGHTARG = metric_summary,
  FUNCTION = sqlmetrics_summary_ne, COMMUTATOR = <>, NEGATOR = =,
  RESTRICT = neqsel, JOIN = neqjoinsel);
CREATE FUNCTION sqlmetrics_summary_cmp(metric_summary, metric_summary) RETURNS integer
  AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE STRICT;
CREATE FUNCTION sqlmetrics_summary_hash(metric_summary) RETURNS integer
  AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE STRICT;
CREATE FUNCTION sqlmetrics_summary_hash_extended(metric_summary, bigint) RETURNS bigint
  AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE STRICT;
CREATE OPERATOR CLASS metric_summary_ops DEFAULT FOR TYPE metric_summary USING btree AS
  OPERATOR 1 <, OPERATOR 2 <=, OPERATOR 3 =, OPERATOR 4 >=, OPERATOR 5 >,
  FUNCTION 1 sqlmetrics_summary_cmp(metric_summary, metric_summary);
CREATE OPERATOR CLASS metric_summary_ops DEFAULT FOR TYPE metric_summary USING hash AS
  OPERATOR 1 =, FUNCTION 1 sqlmetrics_summary_hash(metric_summary),
  FUNCTION 2 sqlmetrics_summary_hash_extended(metric_summary, bigint);

CREATE FUNCTION sqlmetrics_final_true_positives(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_step_true_positives(internal, boolean, boolean) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_true_positives(internal, boolean, boolean) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE true_positives("label" boolean, "predicted" boolean) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_true_positives,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_true_positives,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE true_positives(boolean, boolean) IS 'TP: the positives that are flagged';
CREATE FUNCTION sqlmetrics_step_true_positives(internal, boolean, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_true_positives(internal, boolean, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE true_positives("label" boolean, "predicted" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_true_positives,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_true_positives,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE true_positives(boolean, float8) IS 'TP: the positives that are flagged';
CREATE FUNCTION sqlmetrics_step_true_positives(internal, float8, boolean) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_true_positives(internal, float8, boolean) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE true_positives("label" float8, "predicted" boolean) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_true_positives,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_true_positives,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE true_positives(float8, boolean) IS 'TP: the positives that are flagged';
CREATE FUNCTION sqlmetrics_step_true_positives(internal, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_true_positives(internal, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE true_positives("label" float8, "predicted" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_true_positives,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_true_positives,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE true_positives(float8, float8) IS 'TP: the positives that are flagged';
CREATE FUNCTION sqlmetrics_step_true_positives(internal, boolean, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_true_positives(internal, boolean, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE true_positives("label" boolean, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_true_positives,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_true_positives,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE true_positives(boolean, float8, float8) IS 'TP: the positives that are flagged';
CREATE FUNCTION sqlmetrics_step_true_positives(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_true_positives(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE true_positives("label" float8, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_true_positives,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_true_positives,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE true_positives(float8, float8, float8) IS 'TP: the positives that are flagged';
CREATE FUNCTION sqlmetrics_step_true_positives(internal, boolean, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_true_positives(internal, boolean, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE true_positives("label" boolean, "score" float8, "threshold" float8, "weight" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_true_positives,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_true_positives,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE true_positives(boolean, float8, float8, float8) IS 'TP: the positives that are flagged';
CREATE FUNCTION sqlmetrics_step_true_positives(internal, float8, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_true_positives(internal, float8, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE true_positives("label" float8, "score" float8, "threshold" float8, "weight" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_true_positives,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_true_positives,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE true_positives(float8, float8, float8, float8) IS 'TP: the positives that are flagged';

CREATE FUNCTION sqlmetrics_final_false_positives(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE false_positives("label" boolean, "predicted" boolean) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_false_positives,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_false_positives,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE false_positives(boolean, boolean) IS 'FP: the negatives that are flagged';
CREATE AGGREGATE false_positives("label" boolean, "predicted" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_false_positives,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_false_positives,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE false_positives(boolean, float8) IS 'FP: the negatives that are flagged';
CREATE AGGREGATE false_positives("label" float8, "predicted" boolean) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_false_positives,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_false_positives,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE false_positives(float8, boolean) IS 'FP: the negatives that are flagged';
CREATE AGGREGATE false_positives("label" float8, "predicted" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_false_positives,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_false_positives,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE false_positives(float8, float8) IS 'FP: the negatives that are flagged';
CREATE AGGREGATE false_positives("label" boolean, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_false_positives,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_false_positives,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE false_positives(boolean, float8, float8) IS 'FP: the negatives that are flagged';
CREATE AGGREGATE false_positives("label" float8, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_false_positives,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_false_positives,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE false_positives(float8, float8, float8) IS 'FP: the negatives that are flagged';
CREATE AGGREGATE false_positives("label" boolean, "score" float8, "threshold" float8, "weight" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_false_positives,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_false_positives,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE false_positives(boolean, float8, float8, float8) IS 'FP: the negatives that are flagged';
CREATE AGGREGATE false_positives("label" float8, "score" float8, "threshold" float8, "weight" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_false_positives,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_false_positives,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE false_positives(float8, float8, float8, float8) IS 'FP: the negatives that are flagged';

CREATE FUNCTION sqlmetrics_final_false_negatives(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE false_negatives("label" boolean, "predicted" boolean) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_false_negatives,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_false_negatives,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE false_negatives(boolean, boolean) IS 'FN: the positives that are not flagged';
CREATE AGGREGATE false_negatives("label" boolean, "predicted" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_false_negatives,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_false_negatives,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE false_negatives(boolean, float8) IS 'FN: the positives that are not flagged';
CREATE AGGREGATE false_negatives("label" float8, "predicted" boolean) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_false_negatives,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_false_negatives,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE false_negatives(float8, boolean) IS 'FN: the positives that are not flagged';
CREATE AGGREGATE false_negatives("label" float8, "predicted" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_false_negatives,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_false_negatives,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE false_negatives(float8, float8) IS 'FN: the positives that are not flagged';
CREATE AGGREGATE false_negatives("label" boolean, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_false_negatives,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_false_negatives,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE false_negatives(boolean, float8, float8) IS 'FN: the positives that are not flagged';
CREATE AGGREGATE false_negatives("label" float8, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_false_negatives,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_false_negatives,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE false_negatives(float8, float8, float8) IS 'FN: the positives that are not flagged';
CREATE AGGREGATE false_negatives("label" boolean, "score" float8, "threshold" float8, "weight" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_false_negatives,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_false_negatives,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE false_negatives(boolean, float8, float8, float8) IS 'FN: the positives that are not flagged';
CREATE AGGREGATE false_negatives("label" float8, "score" float8, "threshold" float8, "weight" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_false_negatives,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_false_negatives,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE false_negatives(float8, float8, float8, float8) IS 'FN: the positives that are not flagged';

CREATE FUNCTION sqlmetrics_final_true_negatives(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE true_negatives("label" boolean, "predicted" boolean) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_true_negatives,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_true_negatives,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE true_negatives(boolean, boolean) IS 'TN: the negatives that are not flagged';
CREATE AGGREGATE true_negatives("label" boolean, "predicted" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_true_negatives,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_true_negatives,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE true_negatives(boolean, float8) IS 'TN: the negatives that are not flagged';
CREATE AGGREGATE true_negatives("label" float8, "predicted" boolean) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_true_negatives,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_true_negatives,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE true_negatives(float8, boolean) IS 'TN: the negatives that are not flagged';
CREATE AGGREGATE true_negatives("label" float8, "predicted" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_true_negatives,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_true_negatives,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE true_negatives(float8, float8) IS 'TN: the negatives that are not flagged';
CREATE AGGREGATE true_negatives("label" boolean, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_true_negatives,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_true_negatives,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE true_negatives(boolean, float8, float8) IS 'TN: the negatives that are not flagged';
CREATE AGGREGATE true_negatives("label" float8, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_true_negatives,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_true_negatives,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE true_negatives(float8, float8, float8) IS 'TN: the negatives that are not flagged';
CREATE AGGREGATE true_negatives("label" boolean, "score" float8, "threshold" float8, "weight" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_true_negatives,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_true_negatives,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE true_negatives(boolean, float8, float8, float8) IS 'TN: the negatives that are not flagged';
CREATE AGGREGATE true_negatives("label" float8, "score" float8, "threshold" float8, "weight" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_true_negatives,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_true_negatives,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE true_negatives(float8, float8, float8, float8) IS 'TN: the negatives that are not flagged';

CREATE FUNCTION sqlmetrics_final_confusion_matrix(internal) RETURNS jsonb AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE confusion_matrix("label" boolean, "predicted" boolean) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_confusion_matrix,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_confusion_matrix,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE confusion_matrix(boolean, boolean) IS 'The four counts as a JSON object with the keys tp, fp, fn and tn';
CREATE AGGREGATE confusion_matrix("label" boolean, "predicted" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_confusion_matrix,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_confusion_matrix,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE confusion_matrix(boolean, float8) IS 'The four counts as a JSON object with the keys tp, fp, fn and tn';
CREATE AGGREGATE confusion_matrix("label" float8, "predicted" boolean) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_confusion_matrix,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_confusion_matrix,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE confusion_matrix(float8, boolean) IS 'The four counts as a JSON object with the keys tp, fp, fn and tn';
CREATE AGGREGATE confusion_matrix("label" float8, "predicted" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_confusion_matrix,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_confusion_matrix,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE confusion_matrix(float8, float8) IS 'The four counts as a JSON object with the keys tp, fp, fn and tn';
CREATE AGGREGATE confusion_matrix("label" boolean, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_confusion_matrix,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_confusion_matrix,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE confusion_matrix(boolean, float8, float8) IS 'The four counts as a JSON object with the keys tp, fp, fn and tn';
CREATE AGGREGATE confusion_matrix("label" float8, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_confusion_matrix,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_confusion_matrix,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE confusion_matrix(float8, float8, float8) IS 'The four counts as a JSON object with the keys tp, fp, fn and tn';
CREATE AGGREGATE confusion_matrix("label" boolean, "score" float8, "threshold" float8, "weight" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_confusion_matrix,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_confusion_matrix,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE confusion_matrix(boolean, float8, float8, float8) IS 'The four counts as a JSON object with the keys tp, fp, fn and tn';
CREATE AGGREGATE confusion_matrix("label" float8, "score" float8, "threshold" float8, "weight" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_confusion_matrix,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_confusion_matrix,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE confusion_matrix(float8, float8, float8, float8) IS 'The four counts as a JSON object with the keys tp, fp, fn and tn';

CREATE FUNCTION sqlmetrics_final_accuracy(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE accuracy("label" boolean, "predicted" boolean) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_accuracy,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_accuracy,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE accuracy(boolean, boolean) IS 'The share of decisions that are right: (TP + TN) / n';
CREATE AGGREGATE accuracy("label" boolean, "predicted" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_accuracy,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_accuracy,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE accuracy(boolean, float8) IS 'The share of decisions that are right: (TP + TN) / n';
CREATE AGGREGATE accuracy("label" float8, "predicted" boolean) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_accuracy,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_accuracy,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE accuracy(float8, boolean) IS 'The share of decisions that are right: (TP + TN) / n';
CREATE AGGREGATE accuracy("label" float8, "predicted" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_accuracy,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_accuracy,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE accuracy(float8, float8) IS 'The share of decisions that are right: (TP + TN) / n';
CREATE AGGREGATE accuracy("label" boolean, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_accuracy,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_accuracy,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE accuracy(boolean, float8, float8) IS 'The share of decisions that are right: (TP + TN) / n';
CREATE AGGREGATE accuracy("label" float8, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_accuracy,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_accuracy,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE accuracy(float8, float8, float8) IS 'The share of decisions that are right: (TP + TN) / n';
CREATE AGGREGATE accuracy("label" boolean, "score" float8, "threshold" float8, "weight" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_accuracy,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_accuracy,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE accuracy(boolean, float8, float8, float8) IS 'The share of decisions that are right: (TP + TN) / n';
CREATE AGGREGATE accuracy("label" float8, "score" float8, "threshold" float8, "weight" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_accuracy,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_accuracy,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE accuracy(float8, float8, float8, float8) IS 'The share of decisions that are right: (TP + TN) / n';

CREATE FUNCTION sqlmetrics_final_error_rate(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE error_rate("label" boolean, "predicted" boolean) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_error_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_error_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE error_rate(boolean, boolean) IS 'The share of decisions that are wrong: (FP + FN) / n';
CREATE AGGREGATE error_rate("label" boolean, "predicted" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_error_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_error_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE error_rate(boolean, float8) IS 'The share of decisions that are wrong: (FP + FN) / n';
CREATE AGGREGATE error_rate("label" float8, "predicted" boolean) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_error_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_error_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE error_rate(float8, boolean) IS 'The share of decisions that are wrong: (FP + FN) / n';
CREATE AGGREGATE error_rate("label" float8, "predicted" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_error_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_error_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE error_rate(float8, float8) IS 'The share of decisions that are wrong: (FP + FN) / n';
CREATE AGGREGATE error_rate("label" boolean, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_error_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_error_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE error_rate(boolean, float8, float8) IS 'The share of decisions that are wrong: (FP + FN) / n';
CREATE AGGREGATE error_rate("label" float8, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_error_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_error_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE error_rate(float8, float8, float8) IS 'The share of decisions that are wrong: (FP + FN) / n';
CREATE AGGREGATE error_rate("label" boolean, "score" float8, "threshold" float8, "weight" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_error_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_error_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE error_rate(boolean, float8, float8, float8) IS 'The share of decisions that are wrong: (FP + FN) / n';
CREATE AGGREGATE error_rate("label" float8, "score" float8, "threshold" float8, "weight" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_error_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_error_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE error_rate(float8, float8, float8, float8) IS 'The share of decisions that are wrong: (FP + FN) / n';

CREATE FUNCTION sqlmetrics_final_precision_score(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE precision_score("label" boolean, "predicted" boolean) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_precision_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_precision_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE precision_score(boolean, boolean) IS 'The share of flagged rows that are positive: TP / (TP + FP)';
CREATE AGGREGATE precision_score("label" boolean, "predicted" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_precision_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_precision_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE precision_score(boolean, float8) IS 'The share of flagged rows that are positive: TP / (TP + FP)';
CREATE AGGREGATE precision_score("label" float8, "predicted" boolean) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_precision_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_precision_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE precision_score(float8, boolean) IS 'The share of flagged rows that are positive: TP / (TP + FP)';
CREATE AGGREGATE precision_score("label" float8, "predicted" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_precision_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_precision_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE precision_score(float8, float8) IS 'The share of flagged rows that are positive: TP / (TP + FP)';
CREATE AGGREGATE precision_score("label" boolean, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_precision_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_precision_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE precision_score(boolean, float8, float8) IS 'The share of flagged rows that are positive: TP / (TP + FP)';
CREATE AGGREGATE precision_score("label" float8, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_precision_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_precision_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE precision_score(float8, float8, float8) IS 'The share of flagged rows that are positive: TP / (TP + FP)';
CREATE AGGREGATE precision_score("label" boolean, "score" float8, "threshold" float8, "weight" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_precision_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_precision_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE precision_score(boolean, float8, float8, float8) IS 'The share of flagged rows that are positive: TP / (TP + FP)';
CREATE AGGREGATE precision_score("label" float8, "score" float8, "threshold" float8, "weight" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_precision_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_precision_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE precision_score(float8, float8, float8, float8) IS 'The share of flagged rows that are positive: TP / (TP + FP)';

CREATE FUNCTION sqlmetrics_final_recall_score(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE recall_score("label" boolean, "predicted" boolean) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_recall_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_recall_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE recall_score(boolean, boolean) IS 'The share of positives that are flagged: TP / (TP + FN)';
CREATE AGGREGATE recall_score("label" boolean, "predicted" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_recall_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_recall_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE recall_score(boolean, float8) IS 'The share of positives that are flagged: TP / (TP + FN)';
CREATE AGGREGATE recall_score("label" float8, "predicted" boolean) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_recall_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_recall_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE recall_score(float8, boolean) IS 'The share of positives that are flagged: TP / (TP + FN)';
CREATE AGGREGATE recall_score("label" float8, "predicted" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_recall_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_recall_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE recall_score(float8, float8) IS 'The share of positives that are flagged: TP / (TP + FN)';
CREATE AGGREGATE recall_score("label" boolean, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_recall_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_recall_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE recall_score(boolean, float8, float8) IS 'The share of positives that are flagged: TP / (TP + FN)';
CREATE AGGREGATE recall_score("label" float8, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_recall_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_recall_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE recall_score(float8, float8, float8) IS 'The share of positives that are flagged: TP / (TP + FN)';
CREATE AGGREGATE recall_score("label" boolean, "score" float8, "threshold" float8, "weight" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_recall_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_recall_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE recall_score(boolean, float8, float8, float8) IS 'The share of positives that are flagged: TP / (TP + FN)';
CREATE AGGREGATE recall_score("label" float8, "score" float8, "threshold" float8, "weight" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_recall_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_recall_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE recall_score(float8, float8, float8, float8) IS 'The share of positives that are flagged: TP / (TP + FN)';

CREATE FUNCTION sqlmetrics_final_specificity(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE specificity("label" boolean, "predicted" boolean) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_specificity,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_specificity,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE specificity(boolean, boolean) IS 'The share of negatives that are not flagged: TN / (FP + TN)';
CREATE AGGREGATE specificity("label" boolean, "predicted" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_specificity,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_specificity,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE specificity(boolean, float8) IS 'The share of negatives that are not flagged: TN / (FP + TN)';
CREATE AGGREGATE specificity("label" float8, "predicted" boolean) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_specificity,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_specificity,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE specificity(float8, boolean) IS 'The share of negatives that are not flagged: TN / (FP + TN)';
CREATE AGGREGATE specificity("label" float8, "predicted" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_specificity,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_specificity,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE specificity(float8, float8) IS 'The share of negatives that are not flagged: TN / (FP + TN)';
CREATE AGGREGATE specificity("label" boolean, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_specificity,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_specificity,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE specificity(boolean, float8, float8) IS 'The share of negatives that are not flagged: TN / (FP + TN)';
CREATE AGGREGATE specificity("label" float8, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_specificity,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_specificity,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE specificity(float8, float8, float8) IS 'The share of negatives that are not flagged: TN / (FP + TN)';
CREATE AGGREGATE specificity("label" boolean, "score" float8, "threshold" float8, "weight" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_specificity,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_specificity,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE specificity(boolean, float8, float8, float8) IS 'The share of negatives that are not flagged: TN / (FP + TN)';
CREATE AGGREGATE specificity("label" float8, "score" float8, "threshold" float8, "weight" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_specificity,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_specificity,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE specificity(float8, float8, float8, float8) IS 'The share of negatives that are not flagged: TN / (FP + TN)';

CREATE FUNCTION sqlmetrics_final_false_positive_rate(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE false_positive_rate("label" boolean, "predicted" boolean) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_false_positive_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_false_positive_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE false_positive_rate(boolean, boolean) IS 'The share of negatives that are flagged: FP / (FP + TN)';
CREATE AGGREGATE false_positive_rate("label" boolean, "predicted" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_false_positive_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_false_positive_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE false_positive_rate(boolean, float8) IS 'The share of negatives that are flagged: FP / (FP + TN)';
CREATE AGGREGATE false_positive_rate("label" float8, "predicted" boolean) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_false_positive_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_false_positive_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE false_positive_rate(float8, boolean) IS 'The share of negatives that are flagged: FP / (FP + TN)';
CREATE AGGREGATE false_positive_rate("label" float8, "predicted" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_false_positive_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_false_positive_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE false_positive_rate(float8, float8) IS 'The share of negatives that are flagged: FP / (FP + TN)';
CREATE AGGREGATE false_positive_rate("label" boolean, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_false_positive_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_false_positive_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE false_positive_rate(boolean, float8, float8) IS 'The share of negatives that are flagged: FP / (FP + TN)';
CREATE AGGREGATE false_positive_rate("label" float8, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_false_positive_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_false_positive_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE false_positive_rate(float8, float8, float8) IS 'The share of negatives that are flagged: FP / (FP + TN)';
CREATE AGGREGATE false_positive_rate("label" boolean, "score" float8, "threshold" float8, "weight" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_false_positive_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_false_positive_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE false_positive_rate(boolean, float8, float8, float8) IS 'The share of negatives that are flagged: FP / (FP + TN)';
CREATE AGGREGATE false_positive_rate("label" float8, "score" float8, "threshold" float8, "weight" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_false_positive_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_false_positive_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE false_positive_rate(float8, float8, float8, float8) IS 'The share of negatives that are flagged: FP / (FP + TN)';

CREATE FUNCTION sqlmetrics_final_false_negative_rate(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE false_negative_rate("label" boolean, "predicted" boolean) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_false_negative_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_false_negative_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE false_negative_rate(boolean, boolean) IS 'The share of positives that are missed: FN / (TP + FN)';
CREATE AGGREGATE false_negative_rate("label" boolean, "predicted" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_false_negative_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_false_negative_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE false_negative_rate(boolean, float8) IS 'The share of positives that are missed: FN / (TP + FN)';
CREATE AGGREGATE false_negative_rate("label" float8, "predicted" boolean) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_false_negative_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_false_negative_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE false_negative_rate(float8, boolean) IS 'The share of positives that are missed: FN / (TP + FN)';
CREATE AGGREGATE false_negative_rate("label" float8, "predicted" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_false_negative_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_false_negative_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE false_negative_rate(float8, float8) IS 'The share of positives that are missed: FN / (TP + FN)';
CREATE AGGREGATE false_negative_rate("label" boolean, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_false_negative_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_false_negative_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE false_negative_rate(boolean, float8, float8) IS 'The share of positives that are missed: FN / (TP + FN)';
CREATE AGGREGATE false_negative_rate("label" float8, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_false_negative_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_false_negative_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE false_negative_rate(float8, float8, float8) IS 'The share of positives that are missed: FN / (TP + FN)';
CREATE AGGREGATE false_negative_rate("label" boolean, "score" float8, "threshold" float8, "weight" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_false_negative_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_false_negative_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE false_negative_rate(boolean, float8, float8, float8) IS 'The share of positives that are missed: FN / (TP + FN)';
CREATE AGGREGATE false_negative_rate("label" float8, "score" float8, "threshold" float8, "weight" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_false_negative_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_false_negative_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE false_negative_rate(float8, float8, float8, float8) IS 'The share of positives that are missed: FN / (TP + FN)';

CREATE FUNCTION sqlmetrics_final_negative_predictive_value(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE negative_predictive_value("label" boolean, "predicted" boolean) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_negative_predictive_value,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_negative_predictive_value,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE negative_predictive_value(boolean, boolean) IS 'The share of unflagged rows that are negative: TN / (TN + FN)';
CREATE AGGREGATE negative_predictive_value("label" boolean, "predicted" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_negative_predictive_value,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_negative_predictive_value,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE negative_predictive_value(boolean, float8) IS 'The share of unflagged rows that are negative: TN / (TN + FN)';
CREATE AGGREGATE negative_predictive_value("label" float8, "predicted" boolean) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_negative_predictive_value,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_negative_predictive_value,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE negative_predictive_value(float8, boolean) IS 'The share of unflagged rows that are negative: TN / (TN + FN)';
CREATE AGGREGATE negative_predictive_value("label" float8, "predicted" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_negative_predictive_value,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_negative_predictive_value,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE negative_predictive_value(float8, float8) IS 'The share of unflagged rows that are negative: TN / (TN + FN)';
CREATE AGGREGATE negative_predictive_value("label" boolean, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_negative_predictive_value,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_negative_predictive_value,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE negative_predictive_value(boolean, float8, float8) IS 'The share of unflagged rows that are negative: TN / (TN + FN)';
CREATE AGGREGATE negative_predictive_value("label" float8, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_negative_predictive_value,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_negative_predictive_value,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE negative_predictive_value(float8, float8, float8) IS 'The share of unflagged rows that are negative: TN / (TN + FN)';
CREATE AGGREGATE negative_predictive_value("label" boolean, "score" float8, "threshold" float8, "weight" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_negative_predictive_value,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_negative_predictive_value,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE negative_predictive_value(boolean, float8, float8, float8) IS 'The share of unflagged rows that are negative: TN / (TN + FN)';
CREATE AGGREGATE negative_predictive_value("label" float8, "score" float8, "threshold" float8, "weight" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_negative_predictive_value,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_negative_predictive_value,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE negative_predictive_value(float8, float8, float8, float8) IS 'The share of unflagged rows that are negative: TN / (TN + FN)';

CREATE FUNCTION sqlmetrics_final_alert_rate(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE alert_rate("label" boolean, "predicted" boolean) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_alert_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_alert_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE alert_rate(boolean, boolean) IS 'The share of rows that are flagged: (TP + FP) / n';
CREATE AGGREGATE alert_rate("label" boolean, "predicted" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_alert_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_alert_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE alert_rate(boolean, float8) IS 'The share of rows that are flagged: (TP + FP) / n';
CREATE AGGREGATE alert_rate("label" float8, "predicted" boolean) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_alert_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_alert_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE alert_rate(float8, boolean) IS 'The share of rows that are flagged: (TP + FP) / n';
CREATE AGGREGATE alert_rate("label" float8, "predicted" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_alert_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_alert_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE alert_rate(float8, float8) IS 'The share of rows that are flagged: (TP + FP) / n';
CREATE AGGREGATE alert_rate("label" boolean, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_alert_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_alert_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE alert_rate(boolean, float8, float8) IS 'The share of rows that are flagged: (TP + FP) / n';
CREATE AGGREGATE alert_rate("label" float8, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_alert_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_alert_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE alert_rate(float8, float8, float8) IS 'The share of rows that are flagged: (TP + FP) / n';
CREATE AGGREGATE alert_rate("label" boolean, "score" float8, "threshold" float8, "weight" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_alert_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_alert_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE alert_rate(boolean, float8, float8, float8) IS 'The share of rows that are flagged: (TP + FP) / n';
CREATE AGGREGATE alert_rate("label" float8, "score" float8, "threshold" float8, "weight" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_alert_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_alert_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE alert_rate(float8, float8, float8, float8) IS 'The share of rows that are flagged: (TP + FP) / n';

CREATE FUNCTION sqlmetrics_final_balanced_accuracy(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE balanced_accuracy("label" boolean, "predicted" boolean) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_balanced_accuracy,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_balanced_accuracy,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE balanced_accuracy(boolean, boolean) IS 'The mean of recall and specificity';
CREATE AGGREGATE balanced_accuracy("label" boolean, "predicted" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_balanced_accuracy,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_balanced_accuracy,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE balanced_accuracy(boolean, float8) IS 'The mean of recall and specificity';
CREATE AGGREGATE balanced_accuracy("label" float8, "predicted" boolean) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_balanced_accuracy,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_balanced_accuracy,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE balanced_accuracy(float8, boolean) IS 'The mean of recall and specificity';
CREATE AGGREGATE balanced_accuracy("label" float8, "predicted" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_balanced_accuracy,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_balanced_accuracy,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE balanced_accuracy(float8, float8) IS 'The mean of recall and specificity';
CREATE AGGREGATE balanced_accuracy("label" boolean, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_balanced_accuracy,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_balanced_accuracy,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE balanced_accuracy(boolean, float8, float8) IS 'The mean of recall and specificity';
CREATE AGGREGATE balanced_accuracy("label" float8, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_balanced_accuracy,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_balanced_accuracy,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE balanced_accuracy(float8, float8, float8) IS 'The mean of recall and specificity';
CREATE AGGREGATE balanced_accuracy("label" boolean, "score" float8, "threshold" float8, "weight" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_balanced_accuracy,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_balanced_accuracy,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE balanced_accuracy(boolean, float8, float8, float8) IS 'The mean of recall and specificity';
CREATE AGGREGATE balanced_accuracy("label" float8, "score" float8, "threshold" float8, "weight" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_balanced_accuracy,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_balanced_accuracy,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE balanced_accuracy(float8, float8, float8, float8) IS 'The mean of recall and specificity';

CREATE FUNCTION sqlmetrics_final_f1_score(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE f1_score("label" boolean, "predicted" boolean) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_f1_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_f1_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE f1_score(boolean, boolean) IS 'The harmonic mean of precision and recall: 2 TP / (2 TP + FP + FN)';
CREATE AGGREGATE f1_score("label" boolean, "predicted" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_f1_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_f1_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE f1_score(boolean, float8) IS 'The harmonic mean of precision and recall: 2 TP / (2 TP + FP + FN)';
CREATE AGGREGATE f1_score("label" float8, "predicted" boolean) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_f1_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_f1_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE f1_score(float8, boolean) IS 'The harmonic mean of precision and recall: 2 TP / (2 TP + FP + FN)';
CREATE AGGREGATE f1_score("label" float8, "predicted" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_f1_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_f1_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE f1_score(float8, float8) IS 'The harmonic mean of precision and recall: 2 TP / (2 TP + FP + FN)';
CREATE AGGREGATE f1_score("label" boolean, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_f1_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_f1_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE f1_score(boolean, float8, float8) IS 'The harmonic mean of precision and recall: 2 TP / (2 TP + FP + FN)';
CREATE AGGREGATE f1_score("label" float8, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_f1_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_f1_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE f1_score(float8, float8, float8) IS 'The harmonic mean of precision and recall: 2 TP / (2 TP + FP + FN)';
CREATE AGGREGATE f1_score("label" boolean, "score" float8, "threshold" float8, "weight" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_f1_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_f1_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE f1_score(boolean, float8, float8, float8) IS 'The harmonic mean of precision and recall: 2 TP / (2 TP + FP + FN)';
CREATE AGGREGATE f1_score("label" float8, "score" float8, "threshold" float8, "weight" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_f1_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_f1_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE f1_score(float8, float8, float8, float8) IS 'The harmonic mean of precision and recall: 2 TP / (2 TP + FP + FN)';

CREATE FUNCTION sqlmetrics_final_fbeta_score(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_step_fbeta_score(internal, boolean, boolean, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_fbeta_score(internal, boolean, boolean, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE fbeta_score("label" boolean, "predicted" boolean, "beta" float8) (
  STYPE = internal, SSPACE = 144, SFUNC = sqlmetrics_step_fbeta_score, FINALFUNC = sqlmetrics_final_fbeta_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_fbeta_score, MINVFUNC = sqlmetrics_undo_fbeta_score, MFINALFUNC = sqlmetrics_final_fbeta_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE fbeta_score(boolean, boolean, float8) IS 'The F-score in which recall counts beta times as much as precision';
CREATE FUNCTION sqlmetrics_step_fbeta_score(internal, boolean, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_fbeta_score(internal, boolean, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE fbeta_score("label" boolean, "predicted" float8, "beta" float8) (
  STYPE = internal, SSPACE = 144, SFUNC = sqlmetrics_step_fbeta_score, FINALFUNC = sqlmetrics_final_fbeta_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_fbeta_score, MINVFUNC = sqlmetrics_undo_fbeta_score, MFINALFUNC = sqlmetrics_final_fbeta_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE fbeta_score(boolean, float8, float8) IS 'The F-score in which recall counts beta times as much as precision';
CREATE FUNCTION sqlmetrics_step_fbeta_score(internal, float8, boolean, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_fbeta_score(internal, float8, boolean, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE fbeta_score("label" float8, "predicted" boolean, "beta" float8) (
  STYPE = internal, SSPACE = 144, SFUNC = sqlmetrics_step_fbeta_score, FINALFUNC = sqlmetrics_final_fbeta_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_fbeta_score, MINVFUNC = sqlmetrics_undo_fbeta_score, MFINALFUNC = sqlmetrics_final_fbeta_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE fbeta_score(float8, boolean, float8) IS 'The F-score in which recall counts beta times as much as precision';
CREATE FUNCTION sqlmetrics_step_fbeta_score(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_fbeta_score(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE fbeta_score("label" float8, "predicted" float8, "beta" float8) (
  STYPE = internal, SSPACE = 144, SFUNC = sqlmetrics_step_fbeta_score, FINALFUNC = sqlmetrics_final_fbeta_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_fbeta_score, MINVFUNC = sqlmetrics_undo_fbeta_score, MFINALFUNC = sqlmetrics_final_fbeta_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE fbeta_score(float8, float8, float8) IS 'The F-score in which recall counts beta times as much as precision';
CREATE FUNCTION sqlmetrics_step_fbeta_score(internal, boolean, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_fbeta_score(internal, boolean, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE fbeta_score("label" boolean, "score" float8, "threshold" float8, "beta" float8) (
  STYPE = internal, SSPACE = 144, SFUNC = sqlmetrics_step_fbeta_score, FINALFUNC = sqlmetrics_final_fbeta_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_fbeta_score, MINVFUNC = sqlmetrics_undo_fbeta_score, MFINALFUNC = sqlmetrics_final_fbeta_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE fbeta_score(boolean, float8, float8, float8) IS 'The F-score in which recall counts beta times as much as precision';
CREATE FUNCTION sqlmetrics_step_fbeta_score(internal, float8, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_fbeta_score(internal, float8, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE fbeta_score("label" float8, "score" float8, "threshold" float8, "beta" float8) (
  STYPE = internal, SSPACE = 144, SFUNC = sqlmetrics_step_fbeta_score, FINALFUNC = sqlmetrics_final_fbeta_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_fbeta_score, MINVFUNC = sqlmetrics_undo_fbeta_score, MFINALFUNC = sqlmetrics_final_fbeta_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE fbeta_score(float8, float8, float8, float8) IS 'The F-score in which recall counts beta times as much as precision';
CREATE FUNCTION sqlmetrics_step_fbeta_score(internal, boolean, float8, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_fbeta_score(internal, boolean, float8, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE fbeta_score("label" boolean, "score" float8, "threshold" float8, "beta" float8, "weight" float8) (
  STYPE = internal, SSPACE = 144, SFUNC = sqlmetrics_step_fbeta_score, FINALFUNC = sqlmetrics_final_fbeta_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_fbeta_score, MINVFUNC = sqlmetrics_undo_fbeta_score, MFINALFUNC = sqlmetrics_final_fbeta_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE fbeta_score(boolean, float8, float8, float8, float8) IS 'The F-score in which recall counts beta times as much as precision';
CREATE FUNCTION sqlmetrics_step_fbeta_score(internal, float8, float8, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_fbeta_score(internal, float8, float8, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE fbeta_score("label" float8, "score" float8, "threshold" float8, "beta" float8, "weight" float8) (
  STYPE = internal, SSPACE = 144, SFUNC = sqlmetrics_step_fbeta_score, FINALFUNC = sqlmetrics_final_fbeta_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_fbeta_score, MINVFUNC = sqlmetrics_undo_fbeta_score, MFINALFUNC = sqlmetrics_final_fbeta_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE fbeta_score(float8, float8, float8, float8, float8) IS 'The F-score in which recall counts beta times as much as precision';

CREATE FUNCTION sqlmetrics_final_mcc(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE mcc("label" boolean, "predicted" boolean) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_mcc,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_mcc,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE mcc(boolean, boolean) IS 'Matthews'' correlation between labels and decisions, from -1 to 1';
CREATE AGGREGATE mcc("label" boolean, "predicted" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_mcc,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_mcc,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE mcc(boolean, float8) IS 'Matthews'' correlation between labels and decisions, from -1 to 1';
CREATE AGGREGATE mcc("label" float8, "predicted" boolean) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_mcc,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_mcc,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE mcc(float8, boolean) IS 'Matthews'' correlation between labels and decisions, from -1 to 1';
CREATE AGGREGATE mcc("label" float8, "predicted" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_mcc,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_mcc,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE mcc(float8, float8) IS 'Matthews'' correlation between labels and decisions, from -1 to 1';
CREATE AGGREGATE mcc("label" boolean, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_mcc,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_mcc,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE mcc(boolean, float8, float8) IS 'Matthews'' correlation between labels and decisions, from -1 to 1';
CREATE AGGREGATE mcc("label" float8, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_mcc,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_mcc,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE mcc(float8, float8, float8) IS 'Matthews'' correlation between labels and decisions, from -1 to 1';
CREATE AGGREGATE mcc("label" boolean, "score" float8, "threshold" float8, "weight" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_mcc,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_mcc,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE mcc(boolean, float8, float8, float8) IS 'Matthews'' correlation between labels and decisions, from -1 to 1';
CREATE AGGREGATE mcc("label" float8, "score" float8, "threshold" float8, "weight" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_mcc,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_mcc,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE mcc(float8, float8, float8, float8) IS 'Matthews'' correlation between labels and decisions, from -1 to 1';

CREATE FUNCTION sqlmetrics_final_cohen_kappa(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE cohen_kappa("label" boolean, "predicted" boolean) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_cohen_kappa,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_cohen_kappa,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE cohen_kappa(boolean, boolean) IS 'Cohen''s kappa: agreement between labels and decisions beyond chance';
CREATE AGGREGATE cohen_kappa("label" boolean, "predicted" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_cohen_kappa,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_cohen_kappa,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE cohen_kappa(boolean, float8) IS 'Cohen''s kappa: agreement between labels and decisions beyond chance';
CREATE AGGREGATE cohen_kappa("label" float8, "predicted" boolean) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_cohen_kappa,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_cohen_kappa,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE cohen_kappa(float8, boolean) IS 'Cohen''s kappa: agreement between labels and decisions beyond chance';
CREATE AGGREGATE cohen_kappa("label" float8, "predicted" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_cohen_kappa,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_cohen_kappa,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE cohen_kappa(float8, float8) IS 'Cohen''s kappa: agreement between labels and decisions beyond chance';
CREATE AGGREGATE cohen_kappa("label" boolean, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_cohen_kappa,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_cohen_kappa,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE cohen_kappa(boolean, float8, float8) IS 'Cohen''s kappa: agreement between labels and decisions beyond chance';
CREATE AGGREGATE cohen_kappa("label" float8, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_cohen_kappa,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_cohen_kappa,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE cohen_kappa(float8, float8, float8) IS 'Cohen''s kappa: agreement between labels and decisions beyond chance';
CREATE AGGREGATE cohen_kappa("label" boolean, "score" float8, "threshold" float8, "weight" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_cohen_kappa,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_cohen_kappa,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE cohen_kappa(boolean, float8, float8, float8) IS 'Cohen''s kappa: agreement between labels and decisions beyond chance';
CREATE AGGREGATE cohen_kappa("label" float8, "score" float8, "threshold" float8, "weight" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_cohen_kappa,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_cohen_kappa,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE cohen_kappa(float8, float8, float8, float8) IS 'Cohen''s kappa: agreement between labels and decisions beyond chance';

CREATE FUNCTION sqlmetrics_final_jaccard_score(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE jaccard_score("label" boolean, "predicted" boolean) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_jaccard_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_jaccard_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE jaccard_score(boolean, boolean) IS 'The share of rows, true negatives aside, that are right: TP / (TP + FP + FN)';
CREATE AGGREGATE jaccard_score("label" boolean, "predicted" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_jaccard_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_jaccard_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE jaccard_score(boolean, float8) IS 'The share of rows, true negatives aside, that are right: TP / (TP + FP + FN)';
CREATE AGGREGATE jaccard_score("label" float8, "predicted" boolean) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_jaccard_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_jaccard_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE jaccard_score(float8, boolean) IS 'The share of rows, true negatives aside, that are right: TP / (TP + FP + FN)';
CREATE AGGREGATE jaccard_score("label" float8, "predicted" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_jaccard_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_jaccard_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE jaccard_score(float8, float8) IS 'The share of rows, true negatives aside, that are right: TP / (TP + FP + FN)';
CREATE AGGREGATE jaccard_score("label" boolean, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_jaccard_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_jaccard_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE jaccard_score(boolean, float8, float8) IS 'The share of rows, true negatives aside, that are right: TP / (TP + FP + FN)';
CREATE AGGREGATE jaccard_score("label" float8, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_jaccard_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_jaccard_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE jaccard_score(float8, float8, float8) IS 'The share of rows, true negatives aside, that are right: TP / (TP + FP + FN)';
CREATE AGGREGATE jaccard_score("label" boolean, "score" float8, "threshold" float8, "weight" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_jaccard_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_jaccard_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE jaccard_score(boolean, float8, float8, float8) IS 'The share of rows, true negatives aside, that are right: TP / (TP + FP + FN)';
CREATE AGGREGATE jaccard_score("label" float8, "score" float8, "threshold" float8, "weight" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_jaccard_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_jaccard_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE jaccard_score(float8, float8, float8, float8) IS 'The share of rows, true negatives aside, that are right: TP / (TP + FP + FN)';

CREATE FUNCTION sqlmetrics_final_lift(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE lift("label" boolean, "predicted" boolean) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_lift,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_lift,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE lift(boolean, boolean) IS 'Precision divided by the positive rate';
CREATE AGGREGATE lift("label" boolean, "predicted" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_lift,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_lift,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE lift(boolean, float8) IS 'Precision divided by the positive rate';
CREATE AGGREGATE lift("label" float8, "predicted" boolean) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_lift,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_lift,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE lift(float8, boolean) IS 'Precision divided by the positive rate';
CREATE AGGREGATE lift("label" float8, "predicted" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_lift,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_lift,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE lift(float8, float8) IS 'Precision divided by the positive rate';
CREATE AGGREGATE lift("label" boolean, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_lift,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_lift,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE lift(boolean, float8, float8) IS 'Precision divided by the positive rate';
CREATE AGGREGATE lift("label" float8, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_lift,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_lift,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE lift(float8, float8, float8) IS 'Precision divided by the positive rate';
CREATE AGGREGATE lift("label" boolean, "score" float8, "threshold" float8, "weight" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_lift,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_lift,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE lift(boolean, float8, float8, float8) IS 'Precision divided by the positive rate';
CREATE AGGREGATE lift("label" float8, "score" float8, "threshold" float8, "weight" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_lift,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_lift,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE lift(float8, float8, float8, float8) IS 'Precision divided by the positive rate';

CREATE FUNCTION sqlmetrics_final_net_benefit(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_step_net_benefit(internal, boolean, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_net_benefit(internal, boolean, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE net_benefit("label" boolean, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_net_benefit, FINALFUNC = sqlmetrics_final_net_benefit,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_net_benefit, MINVFUNC = sqlmetrics_undo_net_benefit, MFINALFUNC = sqlmetrics_final_net_benefit,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE net_benefit(boolean, float8, float8) IS 'The height of the decision curve at the threshold t: TP / n - (FP / n) t / (1 - t)';
CREATE FUNCTION sqlmetrics_step_net_benefit(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_net_benefit(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE net_benefit("label" float8, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_net_benefit, FINALFUNC = sqlmetrics_final_net_benefit,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_net_benefit, MINVFUNC = sqlmetrics_undo_net_benefit, MFINALFUNC = sqlmetrics_final_net_benefit,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE net_benefit(float8, float8, float8) IS 'The height of the decision curve at the threshold t: TP / n - (FP / n) t / (1 - t)';
CREATE FUNCTION sqlmetrics_step_net_benefit(internal, boolean, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_net_benefit(internal, boolean, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE net_benefit("label" boolean, "score" float8, "threshold" float8, "weight" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_net_benefit, FINALFUNC = sqlmetrics_final_net_benefit,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_net_benefit, MINVFUNC = sqlmetrics_undo_net_benefit, MFINALFUNC = sqlmetrics_final_net_benefit,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE net_benefit(boolean, float8, float8, float8) IS 'The height of the decision curve at the threshold t: TP / n - (FP / n) t / (1 - t)';
CREATE FUNCTION sqlmetrics_step_net_benefit(internal, float8, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_net_benefit(internal, float8, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE net_benefit("label" float8, "score" float8, "threshold" float8, "weight" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_net_benefit, FINALFUNC = sqlmetrics_final_net_benefit,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_net_benefit, MINVFUNC = sqlmetrics_undo_net_benefit, MFINALFUNC = sqlmetrics_final_net_benefit,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE net_benefit(float8, float8, float8, float8) IS 'The height of the decision curve at the threshold t: TP / n - (FP / n) t / (1 - t)';

CREATE FUNCTION sqlmetrics_final_total_cost(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_step_total_cost(internal, boolean, boolean, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_total_cost(internal, boolean, boolean, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE total_cost("label" boolean, "predicted" boolean, "cost_fp" float8, "cost_fn" float8) (
  STYPE = internal, SSPACE = 200, SFUNC = sqlmetrics_step_total_cost, FINALFUNC = sqlmetrics_final_total_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_total_cost, MINVFUNC = sqlmetrics_undo_total_cost, MFINALFUNC = sqlmetrics_final_total_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE total_cost(boolean, boolean, float8, float8) IS 'cost_fp summed over the false positives, plus cost_fn over the false negatives';
CREATE FUNCTION sqlmetrics_step_total_cost(internal, boolean, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_total_cost(internal, boolean, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE total_cost("label" boolean, "predicted" float8, "cost_fp" float8, "cost_fn" float8) (
  STYPE = internal, SSPACE = 200, SFUNC = sqlmetrics_step_total_cost, FINALFUNC = sqlmetrics_final_total_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_total_cost, MINVFUNC = sqlmetrics_undo_total_cost, MFINALFUNC = sqlmetrics_final_total_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE total_cost(boolean, float8, float8, float8) IS 'cost_fp summed over the false positives, plus cost_fn over the false negatives';
CREATE FUNCTION sqlmetrics_step_total_cost(internal, float8, boolean, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_total_cost(internal, float8, boolean, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE total_cost("label" float8, "predicted" boolean, "cost_fp" float8, "cost_fn" float8) (
  STYPE = internal, SSPACE = 200, SFUNC = sqlmetrics_step_total_cost, FINALFUNC = sqlmetrics_final_total_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_total_cost, MINVFUNC = sqlmetrics_undo_total_cost, MFINALFUNC = sqlmetrics_final_total_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE total_cost(float8, boolean, float8, float8) IS 'cost_fp summed over the false positives, plus cost_fn over the false negatives';
CREATE FUNCTION sqlmetrics_step_total_cost(internal, float8, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_total_cost(internal, float8, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE total_cost("label" float8, "predicted" float8, "cost_fp" float8, "cost_fn" float8) (
  STYPE = internal, SSPACE = 200, SFUNC = sqlmetrics_step_total_cost, FINALFUNC = sqlmetrics_final_total_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_total_cost, MINVFUNC = sqlmetrics_undo_total_cost, MFINALFUNC = sqlmetrics_final_total_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE total_cost(float8, float8, float8, float8) IS 'cost_fp summed over the false positives, plus cost_fn over the false negatives';
CREATE FUNCTION sqlmetrics_step_total_cost(internal, boolean, float8, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_total_cost(internal, boolean, float8, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE total_cost("label" boolean, "score" float8, "threshold" float8, "cost_fp" float8, "cost_fn" float8) (
  STYPE = internal, SSPACE = 200, SFUNC = sqlmetrics_step_total_cost, FINALFUNC = sqlmetrics_final_total_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_total_cost, MINVFUNC = sqlmetrics_undo_total_cost, MFINALFUNC = sqlmetrics_final_total_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE total_cost(boolean, float8, float8, float8, float8) IS 'cost_fp summed over the false positives, plus cost_fn over the false negatives';
CREATE FUNCTION sqlmetrics_step_total_cost(internal, float8, float8, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_total_cost(internal, float8, float8, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE total_cost("label" float8, "score" float8, "threshold" float8, "cost_fp" float8, "cost_fn" float8) (
  STYPE = internal, SSPACE = 200, SFUNC = sqlmetrics_step_total_cost, FINALFUNC = sqlmetrics_final_total_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_total_cost, MINVFUNC = sqlmetrics_undo_total_cost, MFINALFUNC = sqlmetrics_final_total_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE total_cost(float8, float8, float8, float8, float8) IS 'cost_fp summed over the false positives, plus cost_fn over the false negatives';
CREATE FUNCTION sqlmetrics_step_total_cost(internal, boolean, float8, float8, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_total_cost(internal, boolean, float8, float8, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE total_cost("label" boolean, "score" float8, "threshold" float8, "cost_fp" float8, "cost_fn" float8, "weight" float8) (
  STYPE = internal, SSPACE = 200, SFUNC = sqlmetrics_step_total_cost, FINALFUNC = sqlmetrics_final_total_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_total_cost, MINVFUNC = sqlmetrics_undo_total_cost, MFINALFUNC = sqlmetrics_final_total_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE total_cost(boolean, float8, float8, float8, float8, float8) IS 'cost_fp summed over the false positives, plus cost_fn over the false negatives';
CREATE FUNCTION sqlmetrics_step_total_cost(internal, float8, float8, float8, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_total_cost(internal, float8, float8, float8, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE total_cost("label" float8, "score" float8, "threshold" float8, "cost_fp" float8, "cost_fn" float8, "weight" float8) (
  STYPE = internal, SSPACE = 200, SFUNC = sqlmetrics_step_total_cost, FINALFUNC = sqlmetrics_final_total_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_total_cost, MINVFUNC = sqlmetrics_undo_total_cost, MFINALFUNC = sqlmetrics_final_total_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE total_cost(float8, float8, float8, float8, float8, float8) IS 'cost_fp summed over the false positives, plus cost_fn over the false negatives';

CREATE FUNCTION sqlmetrics_final_expected_cost(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE expected_cost("label" boolean, "predicted" boolean, "cost_fp" float8, "cost_fn" float8) (
  STYPE = internal, SSPACE = 200, SFUNC = sqlmetrics_step_total_cost, FINALFUNC = sqlmetrics_final_expected_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_total_cost, MINVFUNC = sqlmetrics_undo_total_cost, MFINALFUNC = sqlmetrics_final_expected_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE expected_cost(boolean, boolean, float8, float8) IS 'The total cost per row';
CREATE AGGREGATE expected_cost("label" boolean, "predicted" float8, "cost_fp" float8, "cost_fn" float8) (
  STYPE = internal, SSPACE = 200, SFUNC = sqlmetrics_step_total_cost, FINALFUNC = sqlmetrics_final_expected_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_total_cost, MINVFUNC = sqlmetrics_undo_total_cost, MFINALFUNC = sqlmetrics_final_expected_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE expected_cost(boolean, float8, float8, float8) IS 'The total cost per row';
CREATE AGGREGATE expected_cost("label" float8, "predicted" boolean, "cost_fp" float8, "cost_fn" float8) (
  STYPE = internal, SSPACE = 200, SFUNC = sqlmetrics_step_total_cost, FINALFUNC = sqlmetrics_final_expected_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_total_cost, MINVFUNC = sqlmetrics_undo_total_cost, MFINALFUNC = sqlmetrics_final_expected_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE expected_cost(float8, boolean, float8, float8) IS 'The total cost per row';
CREATE AGGREGATE expected_cost("label" float8, "predicted" float8, "cost_fp" float8, "cost_fn" float8) (
  STYPE = internal, SSPACE = 200, SFUNC = sqlmetrics_step_total_cost, FINALFUNC = sqlmetrics_final_expected_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_total_cost, MINVFUNC = sqlmetrics_undo_total_cost, MFINALFUNC = sqlmetrics_final_expected_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE expected_cost(float8, float8, float8, float8) IS 'The total cost per row';
CREATE AGGREGATE expected_cost("label" boolean, "score" float8, "threshold" float8, "cost_fp" float8, "cost_fn" float8) (
  STYPE = internal, SSPACE = 200, SFUNC = sqlmetrics_step_total_cost, FINALFUNC = sqlmetrics_final_expected_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_total_cost, MINVFUNC = sqlmetrics_undo_total_cost, MFINALFUNC = sqlmetrics_final_expected_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE expected_cost(boolean, float8, float8, float8, float8) IS 'The total cost per row';
CREATE AGGREGATE expected_cost("label" float8, "score" float8, "threshold" float8, "cost_fp" float8, "cost_fn" float8) (
  STYPE = internal, SSPACE = 200, SFUNC = sqlmetrics_step_total_cost, FINALFUNC = sqlmetrics_final_expected_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_total_cost, MINVFUNC = sqlmetrics_undo_total_cost, MFINALFUNC = sqlmetrics_final_expected_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE expected_cost(float8, float8, float8, float8, float8) IS 'The total cost per row';
CREATE AGGREGATE expected_cost("label" boolean, "score" float8, "threshold" float8, "cost_fp" float8, "cost_fn" float8, "weight" float8) (
  STYPE = internal, SSPACE = 200, SFUNC = sqlmetrics_step_total_cost, FINALFUNC = sqlmetrics_final_expected_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_total_cost, MINVFUNC = sqlmetrics_undo_total_cost, MFINALFUNC = sqlmetrics_final_expected_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE expected_cost(boolean, float8, float8, float8, float8, float8) IS 'The total cost per row';
CREATE AGGREGATE expected_cost("label" float8, "score" float8, "threshold" float8, "cost_fp" float8, "cost_fn" float8, "weight" float8) (
  STYPE = internal, SSPACE = 200, SFUNC = sqlmetrics_step_total_cost, FINALFUNC = sqlmetrics_final_expected_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_total_cost, MINVFUNC = sqlmetrics_undo_total_cost, MFINALFUNC = sqlmetrics_final_expected_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE expected_cost(float8, float8, float8, float8, float8, float8) IS 'The total cost per row';

CREATE FUNCTION sqlmetrics_final_normalized_cost(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE normalized_cost("label" boolean, "predicted" boolean, "cost_fp" float8, "cost_fn" float8) (
  STYPE = internal, SSPACE = 200, SFUNC = sqlmetrics_step_total_cost, FINALFUNC = sqlmetrics_final_normalized_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_total_cost, MINVFUNC = sqlmetrics_undo_total_cost, MFINALFUNC = sqlmetrics_final_normalized_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE normalized_cost(boolean, boolean, float8, float8) IS 'The total cost divided by that of the cheaper of flagging every row and flagging none';
CREATE AGGREGATE normalized_cost("label" boolean, "predicted" float8, "cost_fp" float8, "cost_fn" float8) (
  STYPE = internal, SSPACE = 200, SFUNC = sqlmetrics_step_total_cost, FINALFUNC = sqlmetrics_final_normalized_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_total_cost, MINVFUNC = sqlmetrics_undo_total_cost, MFINALFUNC = sqlmetrics_final_normalized_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE normalized_cost(boolean, float8, float8, float8) IS 'The total cost divided by that of the cheaper of flagging every row and flagging none';
CREATE AGGREGATE normalized_cost("label" float8, "predicted" boolean, "cost_fp" float8, "cost_fn" float8) (
  STYPE = internal, SSPACE = 200, SFUNC = sqlmetrics_step_total_cost, FINALFUNC = sqlmetrics_final_normalized_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_total_cost, MINVFUNC = sqlmetrics_undo_total_cost, MFINALFUNC = sqlmetrics_final_normalized_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE normalized_cost(float8, boolean, float8, float8) IS 'The total cost divided by that of the cheaper of flagging every row and flagging none';
CREATE AGGREGATE normalized_cost("label" float8, "predicted" float8, "cost_fp" float8, "cost_fn" float8) (
  STYPE = internal, SSPACE = 200, SFUNC = sqlmetrics_step_total_cost, FINALFUNC = sqlmetrics_final_normalized_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_total_cost, MINVFUNC = sqlmetrics_undo_total_cost, MFINALFUNC = sqlmetrics_final_normalized_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE normalized_cost(float8, float8, float8, float8) IS 'The total cost divided by that of the cheaper of flagging every row and flagging none';
CREATE AGGREGATE normalized_cost("label" boolean, "score" float8, "threshold" float8, "cost_fp" float8, "cost_fn" float8) (
  STYPE = internal, SSPACE = 200, SFUNC = sqlmetrics_step_total_cost, FINALFUNC = sqlmetrics_final_normalized_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_total_cost, MINVFUNC = sqlmetrics_undo_total_cost, MFINALFUNC = sqlmetrics_final_normalized_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE normalized_cost(boolean, float8, float8, float8, float8) IS 'The total cost divided by that of the cheaper of flagging every row and flagging none';
CREATE AGGREGATE normalized_cost("label" float8, "score" float8, "threshold" float8, "cost_fp" float8, "cost_fn" float8) (
  STYPE = internal, SSPACE = 200, SFUNC = sqlmetrics_step_total_cost, FINALFUNC = sqlmetrics_final_normalized_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_total_cost, MINVFUNC = sqlmetrics_undo_total_cost, MFINALFUNC = sqlmetrics_final_normalized_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE normalized_cost(float8, float8, float8, float8, float8) IS 'The total cost divided by that of the cheaper of flagging every row and flagging none';
CREATE AGGREGATE normalized_cost("label" boolean, "score" float8, "threshold" float8, "cost_fp" float8, "cost_fn" float8, "weight" float8) (
  STYPE = internal, SSPACE = 200, SFUNC = sqlmetrics_step_total_cost, FINALFUNC = sqlmetrics_final_normalized_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_total_cost, MINVFUNC = sqlmetrics_undo_total_cost, MFINALFUNC = sqlmetrics_final_normalized_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE normalized_cost(boolean, float8, float8, float8, float8, float8) IS 'The total cost divided by that of the cheaper of flagging every row and flagging none';
CREATE AGGREGATE normalized_cost("label" float8, "score" float8, "threshold" float8, "cost_fp" float8, "cost_fn" float8, "weight" float8) (
  STYPE = internal, SSPACE = 200, SFUNC = sqlmetrics_step_total_cost, FINALFUNC = sqlmetrics_final_normalized_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_total_cost, MINVFUNC = sqlmetrics_undo_total_cost, MFINALFUNC = sqlmetrics_final_normalized_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE normalized_cost(float8, float8, float8, float8, float8, float8) IS 'The total cost divided by that of the cheaper of flagging every row and flagging none';

CREATE FUNCTION sqlmetrics_final_roc_auc(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_step_roc_auc(internal, boolean, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_roc_auc(internal, boolean, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE roc_auc("label" boolean, "score" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc, FINALFUNC = sqlmetrics_final_roc_auc,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc, MINVFUNC = sqlmetrics_undo_roc_auc, MFINALFUNC = sqlmetrics_final_roc_auc,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE roc_auc(boolean, float8) IS 'The area under the ROC curve: the chance that a positive outscores a negative, with ties counting half';
CREATE FUNCTION sqlmetrics_step_roc_auc(internal, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_roc_auc(internal, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE roc_auc("label" float8, "score" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc, FINALFUNC = sqlmetrics_final_roc_auc,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc, MINVFUNC = sqlmetrics_undo_roc_auc, MFINALFUNC = sqlmetrics_final_roc_auc,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE roc_auc(float8, float8) IS 'The area under the ROC curve: the chance that a positive outscores a negative, with ties counting half';
CREATE FUNCTION sqlmetrics_step_roc_auc(internal, boolean, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_roc_auc(internal, boolean, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE roc_auc("label" boolean, "score" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc, FINALFUNC = sqlmetrics_final_roc_auc,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc, MINVFUNC = sqlmetrics_undo_roc_auc, MFINALFUNC = sqlmetrics_final_roc_auc,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE roc_auc(boolean, float8, float8) IS 'The area under the ROC curve: the chance that a positive outscores a negative, with ties counting half';
CREATE FUNCTION sqlmetrics_step_roc_auc(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_roc_auc(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE roc_auc("label" float8, "score" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc, FINALFUNC = sqlmetrics_final_roc_auc,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc, MINVFUNC = sqlmetrics_undo_roc_auc, MFINALFUNC = sqlmetrics_final_roc_auc,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE roc_auc(float8, float8, float8) IS 'The area under the ROC curve: the chance that a positive outscores a negative, with ties counting half';

CREATE FUNCTION sqlmetrics_final_average_precision(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE average_precision("label" boolean, "score" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc, FINALFUNC = sqlmetrics_final_average_precision,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc, MINVFUNC = sqlmetrics_undo_roc_auc, MFINALFUNC = sqlmetrics_final_average_precision,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE average_precision(boolean, float8) IS 'The precision at each distinct score, weighted by the recall gained there';
CREATE AGGREGATE average_precision("label" float8, "score" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc, FINALFUNC = sqlmetrics_final_average_precision,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc, MINVFUNC = sqlmetrics_undo_roc_auc, MFINALFUNC = sqlmetrics_final_average_precision,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE average_precision(float8, float8) IS 'The precision at each distinct score, weighted by the recall gained there';
CREATE AGGREGATE average_precision("label" boolean, "score" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc, FINALFUNC = sqlmetrics_final_average_precision,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc, MINVFUNC = sqlmetrics_undo_roc_auc, MFINALFUNC = sqlmetrics_final_average_precision,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE average_precision(boolean, float8, float8) IS 'The precision at each distinct score, weighted by the recall gained there';
CREATE AGGREGATE average_precision("label" float8, "score" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc, FINALFUNC = sqlmetrics_final_average_precision,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc, MINVFUNC = sqlmetrics_undo_roc_auc, MFINALFUNC = sqlmetrics_final_average_precision,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE average_precision(float8, float8, float8) IS 'The precision at each distinct score, weighted by the recall gained there';

CREATE FUNCTION sqlmetrics_final_partial_roc_auc(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_step_partial_roc_auc(internal, boolean, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_partial_roc_auc(internal, boolean, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE partial_roc_auc("label" boolean, "score" float8, "max_fpr" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_partial_roc_auc, FINALFUNC = sqlmetrics_final_partial_roc_auc,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_partial_roc_auc, MINVFUNC = sqlmetrics_undo_partial_roc_auc, MFINALFUNC = sqlmetrics_final_partial_roc_auc,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE partial_roc_auc(boolean, float8, float8) IS 'The area under the ROC curve up to a false positive rate of max_fpr, standardized so that chance is 0.5 and the best is 1';
CREATE FUNCTION sqlmetrics_step_partial_roc_auc(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_partial_roc_auc(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE partial_roc_auc("label" float8, "score" float8, "max_fpr" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_partial_roc_auc, FINALFUNC = sqlmetrics_final_partial_roc_auc,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_partial_roc_auc, MINVFUNC = sqlmetrics_undo_partial_roc_auc, MFINALFUNC = sqlmetrics_final_partial_roc_auc,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE partial_roc_auc(float8, float8, float8) IS 'The area under the ROC curve up to a false positive rate of max_fpr, standardized so that chance is 0.5 and the best is 1';
CREATE FUNCTION sqlmetrics_step_partial_roc_auc(internal, boolean, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_partial_roc_auc(internal, boolean, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE partial_roc_auc("label" boolean, "score" float8, "max_fpr" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_partial_roc_auc, FINALFUNC = sqlmetrics_final_partial_roc_auc,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_partial_roc_auc, MINVFUNC = sqlmetrics_undo_partial_roc_auc, MFINALFUNC = sqlmetrics_final_partial_roc_auc,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE partial_roc_auc(boolean, float8, float8, float8) IS 'The area under the ROC curve up to a false positive rate of max_fpr, standardized so that chance is 0.5 and the best is 1';
CREATE FUNCTION sqlmetrics_step_partial_roc_auc(internal, float8, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_partial_roc_auc(internal, float8, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE partial_roc_auc("label" float8, "score" float8, "max_fpr" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_partial_roc_auc, FINALFUNC = sqlmetrics_final_partial_roc_auc,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_partial_roc_auc, MINVFUNC = sqlmetrics_undo_partial_roc_auc, MFINALFUNC = sqlmetrics_final_partial_roc_auc,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE partial_roc_auc(float8, float8, float8, float8) IS 'The area under the ROC curve up to a false positive rate of max_fpr, standardized so that chance is 0.5 and the best is 1';

CREATE FUNCTION sqlmetrics_final_gini(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE gini("label" boolean, "score" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc, FINALFUNC = sqlmetrics_final_gini,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc, MINVFUNC = sqlmetrics_undo_roc_auc, MFINALFUNC = sqlmetrics_final_gini,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE gini(boolean, float8) IS 'The Gini coefficient: 2 AUC - 1';
CREATE AGGREGATE gini("label" float8, "score" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc, FINALFUNC = sqlmetrics_final_gini,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc, MINVFUNC = sqlmetrics_undo_roc_auc, MFINALFUNC = sqlmetrics_final_gini,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE gini(float8, float8) IS 'The Gini coefficient: 2 AUC - 1';
CREATE AGGREGATE gini("label" boolean, "score" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc, FINALFUNC = sqlmetrics_final_gini,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc, MINVFUNC = sqlmetrics_undo_roc_auc, MFINALFUNC = sqlmetrics_final_gini,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE gini(boolean, float8, float8) IS 'The Gini coefficient: 2 AUC - 1';
CREATE AGGREGATE gini("label" float8, "score" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc, FINALFUNC = sqlmetrics_final_gini,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc, MINVFUNC = sqlmetrics_undo_roc_auc, MFINALFUNC = sqlmetrics_final_gini,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE gini(float8, float8, float8) IS 'The Gini coefficient: 2 AUC - 1';

CREATE FUNCTION sqlmetrics_final_ks_statistic(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE ks_statistic("label" boolean, "score" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc, FINALFUNC = sqlmetrics_final_ks_statistic,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc, MINVFUNC = sqlmetrics_undo_roc_auc, MFINALFUNC = sqlmetrics_final_ks_statistic,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE ks_statistic(boolean, float8) IS 'Kolmogorov and Smirnov''s statistic: the widest gap between recall and the false positive rate';
CREATE AGGREGATE ks_statistic("label" float8, "score" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc, FINALFUNC = sqlmetrics_final_ks_statistic,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc, MINVFUNC = sqlmetrics_undo_roc_auc, MFINALFUNC = sqlmetrics_final_ks_statistic,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE ks_statistic(float8, float8) IS 'Kolmogorov and Smirnov''s statistic: the widest gap between recall and the false positive rate';
CREATE AGGREGATE ks_statistic("label" boolean, "score" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc, FINALFUNC = sqlmetrics_final_ks_statistic,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc, MINVFUNC = sqlmetrics_undo_roc_auc, MFINALFUNC = sqlmetrics_final_ks_statistic,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE ks_statistic(boolean, float8, float8) IS 'Kolmogorov and Smirnov''s statistic: the widest gap between recall and the false positive rate';
CREATE AGGREGATE ks_statistic("label" float8, "score" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc, FINALFUNC = sqlmetrics_final_ks_statistic,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc, MINVFUNC = sqlmetrics_undo_roc_auc, MFINALFUNC = sqlmetrics_final_ks_statistic,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE ks_statistic(float8, float8, float8) IS 'Kolmogorov and Smirnov''s statistic: the widest gap between recall and the false positive rate';

CREATE FUNCTION sqlmetrics_final_equal_error_rate(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE equal_error_rate("label" boolean, "score" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc, FINALFUNC = sqlmetrics_final_equal_error_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc, MINVFUNC = sqlmetrics_undo_roc_auc, MFINALFUNC = sqlmetrics_final_equal_error_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE equal_error_rate(boolean, float8) IS 'The false positive rate where it equals the false negative rate, on the ROC curve drawn with straight lines';
CREATE AGGREGATE equal_error_rate("label" float8, "score" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc, FINALFUNC = sqlmetrics_final_equal_error_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc, MINVFUNC = sqlmetrics_undo_roc_auc, MFINALFUNC = sqlmetrics_final_equal_error_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE equal_error_rate(float8, float8) IS 'The false positive rate where it equals the false negative rate, on the ROC curve drawn with straight lines';
CREATE AGGREGATE equal_error_rate("label" boolean, "score" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc, FINALFUNC = sqlmetrics_final_equal_error_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc, MINVFUNC = sqlmetrics_undo_roc_auc, MFINALFUNC = sqlmetrics_final_equal_error_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE equal_error_rate(boolean, float8, float8) IS 'The false positive rate where it equals the false negative rate, on the ROC curve drawn with straight lines';
CREATE AGGREGATE equal_error_rate("label" float8, "score" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc, FINALFUNC = sqlmetrics_final_equal_error_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc, MINVFUNC = sqlmetrics_undo_roc_auc, MFINALFUNC = sqlmetrics_final_equal_error_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE equal_error_rate(float8, float8, float8) IS 'The false positive rate where it equals the false negative rate, on the ROC curve drawn with straight lines';

CREATE FUNCTION sqlmetrics_final_roc_auc_tie_bound(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE roc_auc_tie_bound("label" boolean, "score" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc, FINALFUNC = sqlmetrics_final_roc_auc_tie_bound,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc, MINVFUNC = sqlmetrics_undo_roc_auc, MFINALFUNC = sqlmetrics_final_roc_auc_tie_bound,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE roc_auc_tie_bound(boolean, float8) IS 'The most that breaking the ties between scores could move the AUC';
CREATE AGGREGATE roc_auc_tie_bound("label" float8, "score" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc, FINALFUNC = sqlmetrics_final_roc_auc_tie_bound,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc, MINVFUNC = sqlmetrics_undo_roc_auc, MFINALFUNC = sqlmetrics_final_roc_auc_tie_bound,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE roc_auc_tie_bound(float8, float8) IS 'The most that breaking the ties between scores could move the AUC';
CREATE AGGREGATE roc_auc_tie_bound("label" boolean, "score" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc, FINALFUNC = sqlmetrics_final_roc_auc_tie_bound,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc, MINVFUNC = sqlmetrics_undo_roc_auc, MFINALFUNC = sqlmetrics_final_roc_auc_tie_bound,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE roc_auc_tie_bound(boolean, float8, float8) IS 'The most that breaking the ties between scores could move the AUC';
CREATE AGGREGATE roc_auc_tie_bound("label" float8, "score" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc, FINALFUNC = sqlmetrics_final_roc_auc_tie_bound,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc, MINVFUNC = sqlmetrics_undo_roc_auc, MFINALFUNC = sqlmetrics_final_roc_auc_tie_bound,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE roc_auc_tie_bound(float8, float8, float8) IS 'The most that breaking the ties between scores could move the AUC';

CREATE FUNCTION sqlmetrics_final_min_cost_threshold(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_step_min_cost_threshold(internal, boolean, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_min_cost_threshold(internal, boolean, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE min_cost_threshold("label" boolean, "score" float8, "cost_fp" float8, "cost_fn" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_min_cost_threshold, FINALFUNC = sqlmetrics_final_min_cost_threshold,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_min_cost_threshold, MINVFUNC = sqlmetrics_undo_min_cost_threshold, MFINALFUNC = sqlmetrics_final_min_cost_threshold,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE min_cost_threshold(boolean, float8, float8, float8) IS 'The threshold with the least total cost';
CREATE FUNCTION sqlmetrics_step_min_cost_threshold(internal, float8, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_min_cost_threshold(internal, float8, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE min_cost_threshold("label" float8, "score" float8, "cost_fp" float8, "cost_fn" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_min_cost_threshold, FINALFUNC = sqlmetrics_final_min_cost_threshold,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_min_cost_threshold, MINVFUNC = sqlmetrics_undo_min_cost_threshold, MFINALFUNC = sqlmetrics_final_min_cost_threshold,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE min_cost_threshold(float8, float8, float8, float8) IS 'The threshold with the least total cost';
CREATE FUNCTION sqlmetrics_step_min_cost_threshold(internal, boolean, float8, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_min_cost_threshold(internal, boolean, float8, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE min_cost_threshold("label" boolean, "score" float8, "cost_fp" float8, "cost_fn" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_min_cost_threshold, FINALFUNC = sqlmetrics_final_min_cost_threshold,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_min_cost_threshold, MINVFUNC = sqlmetrics_undo_min_cost_threshold, MFINALFUNC = sqlmetrics_final_min_cost_threshold,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE min_cost_threshold(boolean, float8, float8, float8, float8) IS 'The threshold with the least total cost';
CREATE FUNCTION sqlmetrics_step_min_cost_threshold(internal, float8, float8, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_min_cost_threshold(internal, float8, float8, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE min_cost_threshold("label" float8, "score" float8, "cost_fp" float8, "cost_fn" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_min_cost_threshold, FINALFUNC = sqlmetrics_final_min_cost_threshold,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_min_cost_threshold, MINVFUNC = sqlmetrics_undo_min_cost_threshold, MFINALFUNC = sqlmetrics_final_min_cost_threshold,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE min_cost_threshold(float8, float8, float8, float8, float8) IS 'The threshold with the least total cost';

CREATE FUNCTION sqlmetrics_final_min_expected_cost(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE min_expected_cost("label" boolean, "score" float8, "cost_fp" float8, "cost_fn" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_min_cost_threshold, FINALFUNC = sqlmetrics_final_min_expected_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_min_cost_threshold, MINVFUNC = sqlmetrics_undo_min_cost_threshold, MFINALFUNC = sqlmetrics_final_min_expected_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE min_expected_cost(boolean, float8, float8, float8) IS 'The least cost per row at any threshold';
CREATE AGGREGATE min_expected_cost("label" float8, "score" float8, "cost_fp" float8, "cost_fn" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_min_cost_threshold, FINALFUNC = sqlmetrics_final_min_expected_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_min_cost_threshold, MINVFUNC = sqlmetrics_undo_min_cost_threshold, MFINALFUNC = sqlmetrics_final_min_expected_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE min_expected_cost(float8, float8, float8, float8) IS 'The least cost per row at any threshold';
CREATE AGGREGATE min_expected_cost("label" boolean, "score" float8, "cost_fp" float8, "cost_fn" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_min_cost_threshold, FINALFUNC = sqlmetrics_final_min_expected_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_min_cost_threshold, MINVFUNC = sqlmetrics_undo_min_cost_threshold, MFINALFUNC = sqlmetrics_final_min_expected_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE min_expected_cost(boolean, float8, float8, float8, float8) IS 'The least cost per row at any threshold';
CREATE AGGREGATE min_expected_cost("label" float8, "score" float8, "cost_fp" float8, "cost_fn" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_min_cost_threshold, FINALFUNC = sqlmetrics_final_min_expected_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_min_cost_threshold, MINVFUNC = sqlmetrics_undo_min_cost_threshold, MFINALFUNC = sqlmetrics_final_min_expected_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE min_expected_cost(float8, float8, float8, float8, float8) IS 'The least cost per row at any threshold';

CREATE FUNCTION sqlmetrics_final_min_normalized_cost(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE min_normalized_cost("label" boolean, "score" float8, "cost_fp" float8, "cost_fn" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_min_cost_threshold, FINALFUNC = sqlmetrics_final_min_normalized_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_min_cost_threshold, MINVFUNC = sqlmetrics_undo_min_cost_threshold, MFINALFUNC = sqlmetrics_final_min_normalized_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE min_normalized_cost(boolean, float8, float8, float8) IS 'The least total cost, divided by that of the cheaper of flagging every row and flagging none';
CREATE AGGREGATE min_normalized_cost("label" float8, "score" float8, "cost_fp" float8, "cost_fn" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_min_cost_threshold, FINALFUNC = sqlmetrics_final_min_normalized_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_min_cost_threshold, MINVFUNC = sqlmetrics_undo_min_cost_threshold, MFINALFUNC = sqlmetrics_final_min_normalized_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE min_normalized_cost(float8, float8, float8, float8) IS 'The least total cost, divided by that of the cheaper of flagging every row and flagging none';
CREATE AGGREGATE min_normalized_cost("label" boolean, "score" float8, "cost_fp" float8, "cost_fn" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_min_cost_threshold, FINALFUNC = sqlmetrics_final_min_normalized_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_min_cost_threshold, MINVFUNC = sqlmetrics_undo_min_cost_threshold, MFINALFUNC = sqlmetrics_final_min_normalized_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE min_normalized_cost(boolean, float8, float8, float8, float8) IS 'The least total cost, divided by that of the cheaper of flagging every row and flagging none';
CREATE AGGREGATE min_normalized_cost("label" float8, "score" float8, "cost_fp" float8, "cost_fn" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_min_cost_threshold, FINALFUNC = sqlmetrics_final_min_normalized_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_min_cost_threshold, MINVFUNC = sqlmetrics_undo_min_cost_threshold, MFINALFUNC = sqlmetrics_final_min_normalized_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE min_normalized_cost(float8, float8, float8, float8, float8) IS 'The least total cost, divided by that of the cheaper of flagging every row and flagging none';

CREATE FUNCTION sqlmetrics_final_max_fbeta_threshold(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_step_max_fbeta_threshold(internal, boolean, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_max_fbeta_threshold(internal, boolean, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE max_fbeta_threshold("label" boolean, "score" float8, "beta" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_max_fbeta_threshold, FINALFUNC = sqlmetrics_final_max_fbeta_threshold,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_max_fbeta_threshold, MINVFUNC = sqlmetrics_undo_max_fbeta_threshold, MFINALFUNC = sqlmetrics_final_max_fbeta_threshold,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE max_fbeta_threshold(boolean, float8, float8) IS 'The threshold with the best F-beta';
CREATE FUNCTION sqlmetrics_step_max_fbeta_threshold(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_max_fbeta_threshold(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE max_fbeta_threshold("label" float8, "score" float8, "beta" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_max_fbeta_threshold, FINALFUNC = sqlmetrics_final_max_fbeta_threshold,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_max_fbeta_threshold, MINVFUNC = sqlmetrics_undo_max_fbeta_threshold, MFINALFUNC = sqlmetrics_final_max_fbeta_threshold,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE max_fbeta_threshold(float8, float8, float8) IS 'The threshold with the best F-beta';
CREATE FUNCTION sqlmetrics_step_max_fbeta_threshold(internal, boolean, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_max_fbeta_threshold(internal, boolean, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE max_fbeta_threshold("label" boolean, "score" float8, "beta" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_max_fbeta_threshold, FINALFUNC = sqlmetrics_final_max_fbeta_threshold,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_max_fbeta_threshold, MINVFUNC = sqlmetrics_undo_max_fbeta_threshold, MFINALFUNC = sqlmetrics_final_max_fbeta_threshold,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE max_fbeta_threshold(boolean, float8, float8, float8) IS 'The threshold with the best F-beta';
CREATE FUNCTION sqlmetrics_step_max_fbeta_threshold(internal, float8, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_max_fbeta_threshold(internal, float8, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE max_fbeta_threshold("label" float8, "score" float8, "beta" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_max_fbeta_threshold, FINALFUNC = sqlmetrics_final_max_fbeta_threshold,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_max_fbeta_threshold, MINVFUNC = sqlmetrics_undo_max_fbeta_threshold, MFINALFUNC = sqlmetrics_final_max_fbeta_threshold,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE max_fbeta_threshold(float8, float8, float8, float8) IS 'The threshold with the best F-beta';

CREATE FUNCTION sqlmetrics_final_max_fbeta(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE max_fbeta("label" boolean, "score" float8, "beta" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_max_fbeta_threshold, FINALFUNC = sqlmetrics_final_max_fbeta,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_max_fbeta_threshold, MINVFUNC = sqlmetrics_undo_max_fbeta_threshold, MFINALFUNC = sqlmetrics_final_max_fbeta,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE max_fbeta(boolean, float8, float8) IS 'The best F-beta at any threshold';
CREATE AGGREGATE max_fbeta("label" float8, "score" float8, "beta" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_max_fbeta_threshold, FINALFUNC = sqlmetrics_final_max_fbeta,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_max_fbeta_threshold, MINVFUNC = sqlmetrics_undo_max_fbeta_threshold, MFINALFUNC = sqlmetrics_final_max_fbeta,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE max_fbeta(float8, float8, float8) IS 'The best F-beta at any threshold';
CREATE AGGREGATE max_fbeta("label" boolean, "score" float8, "beta" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_max_fbeta_threshold, FINALFUNC = sqlmetrics_final_max_fbeta,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_max_fbeta_threshold, MINVFUNC = sqlmetrics_undo_max_fbeta_threshold, MFINALFUNC = sqlmetrics_final_max_fbeta,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE max_fbeta(boolean, float8, float8, float8) IS 'The best F-beta at any threshold';
CREATE AGGREGATE max_fbeta("label" float8, "score" float8, "beta" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_max_fbeta_threshold, FINALFUNC = sqlmetrics_final_max_fbeta,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_max_fbeta_threshold, MINVFUNC = sqlmetrics_undo_max_fbeta_threshold, MFINALFUNC = sqlmetrics_final_max_fbeta,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE max_fbeta(float8, float8, float8, float8) IS 'The best F-beta at any threshold';

CREATE FUNCTION sqlmetrics_final_max_mcc_threshold(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE max_mcc_threshold("label" boolean, "score" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc, FINALFUNC = sqlmetrics_final_max_mcc_threshold,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc, MINVFUNC = sqlmetrics_undo_roc_auc, MFINALFUNC = sqlmetrics_final_max_mcc_threshold,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE max_mcc_threshold(boolean, float8) IS 'The threshold with the best Matthews'' correlation';
CREATE AGGREGATE max_mcc_threshold("label" float8, "score" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc, FINALFUNC = sqlmetrics_final_max_mcc_threshold,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc, MINVFUNC = sqlmetrics_undo_roc_auc, MFINALFUNC = sqlmetrics_final_max_mcc_threshold,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE max_mcc_threshold(float8, float8) IS 'The threshold with the best Matthews'' correlation';
CREATE AGGREGATE max_mcc_threshold("label" boolean, "score" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc, FINALFUNC = sqlmetrics_final_max_mcc_threshold,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc, MINVFUNC = sqlmetrics_undo_roc_auc, MFINALFUNC = sqlmetrics_final_max_mcc_threshold,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE max_mcc_threshold(boolean, float8, float8) IS 'The threshold with the best Matthews'' correlation';
CREATE AGGREGATE max_mcc_threshold("label" float8, "score" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc, FINALFUNC = sqlmetrics_final_max_mcc_threshold,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc, MINVFUNC = sqlmetrics_undo_roc_auc, MFINALFUNC = sqlmetrics_final_max_mcc_threshold,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE max_mcc_threshold(float8, float8, float8) IS 'The threshold with the best Matthews'' correlation';

CREATE FUNCTION sqlmetrics_final_threshold_at_recall(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_step_threshold_at_recall(internal, boolean, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_threshold_at_recall(internal, boolean, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE threshold_at_recall("label" boolean, "score" float8, "min_recall" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_threshold_at_recall, FINALFUNC = sqlmetrics_final_threshold_at_recall,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_threshold_at_recall, MINVFUNC = sqlmetrics_undo_threshold_at_recall, MFINALFUNC = sqlmetrics_final_threshold_at_recall,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE threshold_at_recall(boolean, float8, float8) IS 'The highest threshold whose recall is at least min_recall';
CREATE FUNCTION sqlmetrics_step_threshold_at_recall(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_threshold_at_recall(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE threshold_at_recall("label" float8, "score" float8, "min_recall" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_threshold_at_recall, FINALFUNC = sqlmetrics_final_threshold_at_recall,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_threshold_at_recall, MINVFUNC = sqlmetrics_undo_threshold_at_recall, MFINALFUNC = sqlmetrics_final_threshold_at_recall,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE threshold_at_recall(float8, float8, float8) IS 'The highest threshold whose recall is at least min_recall';
CREATE FUNCTION sqlmetrics_step_threshold_at_recall(internal, boolean, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_threshold_at_recall(internal, boolean, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE threshold_at_recall("label" boolean, "score" float8, "min_recall" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_threshold_at_recall, FINALFUNC = sqlmetrics_final_threshold_at_recall,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_threshold_at_recall, MINVFUNC = sqlmetrics_undo_threshold_at_recall, MFINALFUNC = sqlmetrics_final_threshold_at_recall,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE threshold_at_recall(boolean, float8, float8, float8) IS 'The highest threshold whose recall is at least min_recall';
CREATE FUNCTION sqlmetrics_step_threshold_at_recall(internal, float8, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_threshold_at_recall(internal, float8, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE threshold_at_recall("label" float8, "score" float8, "min_recall" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_threshold_at_recall, FINALFUNC = sqlmetrics_final_threshold_at_recall,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_threshold_at_recall, MINVFUNC = sqlmetrics_undo_threshold_at_recall, MFINALFUNC = sqlmetrics_final_threshold_at_recall,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE threshold_at_recall(float8, float8, float8, float8) IS 'The highest threshold whose recall is at least min_recall';

CREATE FUNCTION sqlmetrics_final_precision_at_recall(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE precision_at_recall("label" boolean, "score" float8, "min_recall" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_threshold_at_recall, FINALFUNC = sqlmetrics_final_precision_at_recall,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_threshold_at_recall, MINVFUNC = sqlmetrics_undo_threshold_at_recall, MFINALFUNC = sqlmetrics_final_precision_at_recall,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE precision_at_recall(boolean, float8, float8) IS 'The best precision among thresholds whose recall is at least min_recall';
CREATE AGGREGATE precision_at_recall("label" float8, "score" float8, "min_recall" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_threshold_at_recall, FINALFUNC = sqlmetrics_final_precision_at_recall,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_threshold_at_recall, MINVFUNC = sqlmetrics_undo_threshold_at_recall, MFINALFUNC = sqlmetrics_final_precision_at_recall,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE precision_at_recall(float8, float8, float8) IS 'The best precision among thresholds whose recall is at least min_recall';
CREATE AGGREGATE precision_at_recall("label" boolean, "score" float8, "min_recall" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_threshold_at_recall, FINALFUNC = sqlmetrics_final_precision_at_recall,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_threshold_at_recall, MINVFUNC = sqlmetrics_undo_threshold_at_recall, MFINALFUNC = sqlmetrics_final_precision_at_recall,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE precision_at_recall(boolean, float8, float8, float8) IS 'The best precision among thresholds whose recall is at least min_recall';
CREATE AGGREGATE precision_at_recall("label" float8, "score" float8, "min_recall" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_threshold_at_recall, FINALFUNC = sqlmetrics_final_precision_at_recall,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_threshold_at_recall, MINVFUNC = sqlmetrics_undo_threshold_at_recall, MFINALFUNC = sqlmetrics_final_precision_at_recall,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE precision_at_recall(float8, float8, float8, float8) IS 'The best precision among thresholds whose recall is at least min_recall';

CREATE FUNCTION sqlmetrics_final_specificity_at_recall(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE specificity_at_recall("label" boolean, "score" float8, "min_recall" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_threshold_at_recall, FINALFUNC = sqlmetrics_final_specificity_at_recall,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_threshold_at_recall, MINVFUNC = sqlmetrics_undo_threshold_at_recall, MFINALFUNC = sqlmetrics_final_specificity_at_recall,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE specificity_at_recall(boolean, float8, float8) IS 'The best specificity among thresholds whose recall is at least min_recall';
CREATE AGGREGATE specificity_at_recall("label" float8, "score" float8, "min_recall" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_threshold_at_recall, FINALFUNC = sqlmetrics_final_specificity_at_recall,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_threshold_at_recall, MINVFUNC = sqlmetrics_undo_threshold_at_recall, MFINALFUNC = sqlmetrics_final_specificity_at_recall,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE specificity_at_recall(float8, float8, float8) IS 'The best specificity among thresholds whose recall is at least min_recall';
CREATE AGGREGATE specificity_at_recall("label" boolean, "score" float8, "min_recall" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_threshold_at_recall, FINALFUNC = sqlmetrics_final_specificity_at_recall,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_threshold_at_recall, MINVFUNC = sqlmetrics_undo_threshold_at_recall, MFINALFUNC = sqlmetrics_final_specificity_at_recall,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE specificity_at_recall(boolean, float8, float8, float8) IS 'The best specificity among thresholds whose recall is at least min_recall';
CREATE AGGREGATE specificity_at_recall("label" float8, "score" float8, "min_recall" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_threshold_at_recall, FINALFUNC = sqlmetrics_final_specificity_at_recall,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_threshold_at_recall, MINVFUNC = sqlmetrics_undo_threshold_at_recall, MFINALFUNC = sqlmetrics_final_specificity_at_recall,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE specificity_at_recall(float8, float8, float8, float8) IS 'The best specificity among thresholds whose recall is at least min_recall';

CREATE FUNCTION sqlmetrics_final_threshold_at_precision(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_step_threshold_at_precision(internal, boolean, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_threshold_at_precision(internal, boolean, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE threshold_at_precision("label" boolean, "score" float8, "min_precision" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_threshold_at_precision, FINALFUNC = sqlmetrics_final_threshold_at_precision,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_threshold_at_precision, MINVFUNC = sqlmetrics_undo_threshold_at_precision, MFINALFUNC = sqlmetrics_final_threshold_at_precision,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE threshold_at_precision(boolean, float8, float8) IS 'The threshold with the most recall among those whose precision is at least min_precision';
CREATE FUNCTION sqlmetrics_step_threshold_at_precision(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_threshold_at_precision(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE threshold_at_precision("label" float8, "score" float8, "min_precision" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_threshold_at_precision, FINALFUNC = sqlmetrics_final_threshold_at_precision,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_threshold_at_precision, MINVFUNC = sqlmetrics_undo_threshold_at_precision, MFINALFUNC = sqlmetrics_final_threshold_at_precision,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE threshold_at_precision(float8, float8, float8) IS 'The threshold with the most recall among those whose precision is at least min_precision';
CREATE FUNCTION sqlmetrics_step_threshold_at_precision(internal, boolean, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_threshold_at_precision(internal, boolean, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE threshold_at_precision("label" boolean, "score" float8, "min_precision" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_threshold_at_precision, FINALFUNC = sqlmetrics_final_threshold_at_precision,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_threshold_at_precision, MINVFUNC = sqlmetrics_undo_threshold_at_precision, MFINALFUNC = sqlmetrics_final_threshold_at_precision,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE threshold_at_precision(boolean, float8, float8, float8) IS 'The threshold with the most recall among those whose precision is at least min_precision';
CREATE FUNCTION sqlmetrics_step_threshold_at_precision(internal, float8, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_threshold_at_precision(internal, float8, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE threshold_at_precision("label" float8, "score" float8, "min_precision" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_threshold_at_precision, FINALFUNC = sqlmetrics_final_threshold_at_precision,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_threshold_at_precision, MINVFUNC = sqlmetrics_undo_threshold_at_precision, MFINALFUNC = sqlmetrics_final_threshold_at_precision,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE threshold_at_precision(float8, float8, float8, float8) IS 'The threshold with the most recall among those whose precision is at least min_precision';

CREATE FUNCTION sqlmetrics_final_recall_at_precision(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE recall_at_precision("label" boolean, "score" float8, "min_precision" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_threshold_at_precision, FINALFUNC = sqlmetrics_final_recall_at_precision,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_threshold_at_precision, MINVFUNC = sqlmetrics_undo_threshold_at_precision, MFINALFUNC = sqlmetrics_final_recall_at_precision,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE recall_at_precision(boolean, float8, float8) IS 'The most recall among thresholds whose precision is at least min_precision, or 0 if none qualifies';
CREATE AGGREGATE recall_at_precision("label" float8, "score" float8, "min_precision" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_threshold_at_precision, FINALFUNC = sqlmetrics_final_recall_at_precision,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_threshold_at_precision, MINVFUNC = sqlmetrics_undo_threshold_at_precision, MFINALFUNC = sqlmetrics_final_recall_at_precision,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE recall_at_precision(float8, float8, float8) IS 'The most recall among thresholds whose precision is at least min_precision, or 0 if none qualifies';
CREATE AGGREGATE recall_at_precision("label" boolean, "score" float8, "min_precision" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_threshold_at_precision, FINALFUNC = sqlmetrics_final_recall_at_precision,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_threshold_at_precision, MINVFUNC = sqlmetrics_undo_threshold_at_precision, MFINALFUNC = sqlmetrics_final_recall_at_precision,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE recall_at_precision(boolean, float8, float8, float8) IS 'The most recall among thresholds whose precision is at least min_precision, or 0 if none qualifies';
CREATE AGGREGATE recall_at_precision("label" float8, "score" float8, "min_precision" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_threshold_at_precision, FINALFUNC = sqlmetrics_final_recall_at_precision,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_threshold_at_precision, MINVFUNC = sqlmetrics_undo_threshold_at_precision, MFINALFUNC = sqlmetrics_final_recall_at_precision,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE recall_at_precision(float8, float8, float8, float8) IS 'The most recall among thresholds whose precision is at least min_precision, or 0 if none qualifies';

CREATE FUNCTION sqlmetrics_final_threshold_at_fpr(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_step_threshold_at_fpr(internal, boolean, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_threshold_at_fpr(internal, boolean, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE threshold_at_fpr("label" boolean, "score" float8, "max_fpr" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_threshold_at_fpr, FINALFUNC = sqlmetrics_final_threshold_at_fpr,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_threshold_at_fpr, MINVFUNC = sqlmetrics_undo_threshold_at_fpr, MFINALFUNC = sqlmetrics_final_threshold_at_fpr,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE threshold_at_fpr(boolean, float8, float8) IS 'The threshold with the most recall among those whose false positive rate is at most max_fpr';
CREATE FUNCTION sqlmetrics_step_threshold_at_fpr(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_threshold_at_fpr(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE threshold_at_fpr("label" float8, "score" float8, "max_fpr" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_threshold_at_fpr, FINALFUNC = sqlmetrics_final_threshold_at_fpr,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_threshold_at_fpr, MINVFUNC = sqlmetrics_undo_threshold_at_fpr, MFINALFUNC = sqlmetrics_final_threshold_at_fpr,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE threshold_at_fpr(float8, float8, float8) IS 'The threshold with the most recall among those whose false positive rate is at most max_fpr';
CREATE FUNCTION sqlmetrics_step_threshold_at_fpr(internal, boolean, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_threshold_at_fpr(internal, boolean, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE threshold_at_fpr("label" boolean, "score" float8, "max_fpr" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_threshold_at_fpr, FINALFUNC = sqlmetrics_final_threshold_at_fpr,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_threshold_at_fpr, MINVFUNC = sqlmetrics_undo_threshold_at_fpr, MFINALFUNC = sqlmetrics_final_threshold_at_fpr,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE threshold_at_fpr(boolean, float8, float8, float8) IS 'The threshold with the most recall among those whose false positive rate is at most max_fpr';
CREATE FUNCTION sqlmetrics_step_threshold_at_fpr(internal, float8, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_threshold_at_fpr(internal, float8, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE threshold_at_fpr("label" float8, "score" float8, "max_fpr" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_threshold_at_fpr, FINALFUNC = sqlmetrics_final_threshold_at_fpr,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_threshold_at_fpr, MINVFUNC = sqlmetrics_undo_threshold_at_fpr, MFINALFUNC = sqlmetrics_final_threshold_at_fpr,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE threshold_at_fpr(float8, float8, float8, float8) IS 'The threshold with the most recall among those whose false positive rate is at most max_fpr';

CREATE FUNCTION sqlmetrics_final_recall_at_fpr(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE recall_at_fpr("label" boolean, "score" float8, "max_fpr" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_threshold_at_fpr, FINALFUNC = sqlmetrics_final_recall_at_fpr,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_threshold_at_fpr, MINVFUNC = sqlmetrics_undo_threshold_at_fpr, MFINALFUNC = sqlmetrics_final_recall_at_fpr,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE recall_at_fpr(boolean, float8, float8) IS 'The most recall among thresholds whose false positive rate is at most max_fpr, or 0 if none qualifies';
CREATE AGGREGATE recall_at_fpr("label" float8, "score" float8, "max_fpr" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_threshold_at_fpr, FINALFUNC = sqlmetrics_final_recall_at_fpr,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_threshold_at_fpr, MINVFUNC = sqlmetrics_undo_threshold_at_fpr, MFINALFUNC = sqlmetrics_final_recall_at_fpr,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE recall_at_fpr(float8, float8, float8) IS 'The most recall among thresholds whose false positive rate is at most max_fpr, or 0 if none qualifies';
CREATE AGGREGATE recall_at_fpr("label" boolean, "score" float8, "max_fpr" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_threshold_at_fpr, FINALFUNC = sqlmetrics_final_recall_at_fpr,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_threshold_at_fpr, MINVFUNC = sqlmetrics_undo_threshold_at_fpr, MFINALFUNC = sqlmetrics_final_recall_at_fpr,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE recall_at_fpr(boolean, float8, float8, float8) IS 'The most recall among thresholds whose false positive rate is at most max_fpr, or 0 if none qualifies';
CREATE AGGREGATE recall_at_fpr("label" float8, "score" float8, "max_fpr" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_threshold_at_fpr, FINALFUNC = sqlmetrics_final_recall_at_fpr,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_threshold_at_fpr, MINVFUNC = sqlmetrics_undo_threshold_at_fpr, MFINALFUNC = sqlmetrics_final_recall_at_fpr,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE recall_at_fpr(float8, float8, float8, float8) IS 'The most recall among thresholds whose false positive rate is at most max_fpr, or 0 if none qualifies';

CREATE FUNCTION sqlmetrics_final_recall_at_capacity(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_step_recall_at_capacity(internal, boolean, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_recall_at_capacity(internal, boolean, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE recall_at_capacity("label" boolean, "score" float8, "max_alerts" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_recall_at_capacity, FINALFUNC = sqlmetrics_final_recall_at_capacity,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_recall_at_capacity, MINVFUNC = sqlmetrics_undo_recall_at_capacity, MFINALFUNC = sqlmetrics_final_recall_at_capacity,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE recall_at_capacity(boolean, float8, float8) IS 'The most recall among thresholds that flag at most max_alerts rows, or 0 if none qualifies';
CREATE FUNCTION sqlmetrics_step_recall_at_capacity(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_recall_at_capacity(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE recall_at_capacity("label" float8, "score" float8, "max_alerts" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_recall_at_capacity, FINALFUNC = sqlmetrics_final_recall_at_capacity,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_recall_at_capacity, MINVFUNC = sqlmetrics_undo_recall_at_capacity, MFINALFUNC = sqlmetrics_final_recall_at_capacity,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE recall_at_capacity(float8, float8, float8) IS 'The most recall among thresholds that flag at most max_alerts rows, or 0 if none qualifies';
CREATE FUNCTION sqlmetrics_step_recall_at_capacity(internal, boolean, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_recall_at_capacity(internal, boolean, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE recall_at_capacity("label" boolean, "score" float8, "max_alerts" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_recall_at_capacity, FINALFUNC = sqlmetrics_final_recall_at_capacity,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_recall_at_capacity, MINVFUNC = sqlmetrics_undo_recall_at_capacity, MFINALFUNC = sqlmetrics_final_recall_at_capacity,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE recall_at_capacity(boolean, float8, float8, float8) IS 'The most recall among thresholds that flag at most max_alerts rows, or 0 if none qualifies';
CREATE FUNCTION sqlmetrics_step_recall_at_capacity(internal, float8, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_recall_at_capacity(internal, float8, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE recall_at_capacity("label" float8, "score" float8, "max_alerts" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_recall_at_capacity, FINALFUNC = sqlmetrics_final_recall_at_capacity,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_recall_at_capacity, MINVFUNC = sqlmetrics_undo_recall_at_capacity, MFINALFUNC = sqlmetrics_final_recall_at_capacity,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE recall_at_capacity(float8, float8, float8, float8) IS 'The most recall among thresholds that flag at most max_alerts rows, or 0 if none qualifies';

CREATE FUNCTION sqlmetrics_final_threshold_at_capacity(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_step_threshold_at_capacity(internal, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_threshold_at_capacity(internal, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE threshold_at_capacity("score" float8, "max_alerts" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_threshold_at_capacity, FINALFUNC = sqlmetrics_final_threshold_at_capacity,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_threshold_at_capacity, MINVFUNC = sqlmetrics_undo_threshold_at_capacity, MFINALFUNC = sqlmetrics_final_threshold_at_capacity,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE threshold_at_capacity(float8, float8) IS 'The lowest threshold that flags at most max_alerts rows, labelled or not';
CREATE FUNCTION sqlmetrics_step_threshold_at_capacity(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_threshold_at_capacity(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE threshold_at_capacity("score" float8, "max_alerts" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_threshold_at_capacity, FINALFUNC = sqlmetrics_final_threshold_at_capacity,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_threshold_at_capacity, MINVFUNC = sqlmetrics_undo_threshold_at_capacity, MFINALFUNC = sqlmetrics_final_threshold_at_capacity,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE threshold_at_capacity(float8, float8, float8) IS 'The lowest threshold that flags at most max_alerts rows, labelled or not';

CREATE FUNCTION sqlmetrics_final_roc_auc_se(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE roc_auc_se("label" boolean, "score" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc, FINALFUNC = sqlmetrics_final_roc_auc_se,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc, MINVFUNC = sqlmetrics_undo_roc_auc, MFINALFUNC = sqlmetrics_final_roc_auc_se,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE roc_auc_se(boolean, float8) IS 'DeLong''s standard error of the AUC';
CREATE AGGREGATE roc_auc_se("label" float8, "score" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc, FINALFUNC = sqlmetrics_final_roc_auc_se,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc, MINVFUNC = sqlmetrics_undo_roc_auc, MFINALFUNC = sqlmetrics_final_roc_auc_se,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE roc_auc_se(float8, float8) IS 'DeLong''s standard error of the AUC';

CREATE FUNCTION sqlmetrics_final_roc_auc_lower(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE roc_auc_lower("label" boolean, "score" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc, FINALFUNC = sqlmetrics_final_roc_auc_lower,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc, MINVFUNC = sqlmetrics_undo_roc_auc, MFINALFUNC = sqlmetrics_final_roc_auc_lower,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE roc_auc_lower(boolean, float8) IS 'The lower bound of DeLong''s interval for the AUC, widened to take in Newcombe''s where few rows are out of order';
CREATE AGGREGATE roc_auc_lower("label" float8, "score" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc, FINALFUNC = sqlmetrics_final_roc_auc_lower,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc, MINVFUNC = sqlmetrics_undo_roc_auc, MFINALFUNC = sqlmetrics_final_roc_auc_lower,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE roc_auc_lower(float8, float8) IS 'The lower bound of DeLong''s interval for the AUC, widened to take in Newcombe''s where few rows are out of order';
CREATE FUNCTION sqlmetrics_step_roc_auc_lower(internal, boolean, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_roc_auc_lower(internal, boolean, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE roc_auc_lower("label" boolean, "score" float8, "level" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc_lower, FINALFUNC = sqlmetrics_final_roc_auc_lower,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc_lower, MINVFUNC = sqlmetrics_undo_roc_auc_lower, MFINALFUNC = sqlmetrics_final_roc_auc_lower,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE roc_auc_lower(boolean, float8, float8) IS 'The lower bound of DeLong''s interval for the AUC, widened to take in Newcombe''s where few rows are out of order';
CREATE FUNCTION sqlmetrics_step_roc_auc_lower(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_roc_auc_lower(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE roc_auc_lower("label" float8, "score" float8, "level" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc_lower, FINALFUNC = sqlmetrics_final_roc_auc_lower,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc_lower, MINVFUNC = sqlmetrics_undo_roc_auc_lower, MFINALFUNC = sqlmetrics_final_roc_auc_lower,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE roc_auc_lower(float8, float8, float8) IS 'The lower bound of DeLong''s interval for the AUC, widened to take in Newcombe''s where few rows are out of order';

CREATE FUNCTION sqlmetrics_final_roc_auc_upper(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE roc_auc_upper("label" boolean, "score" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc, FINALFUNC = sqlmetrics_final_roc_auc_upper,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc, MINVFUNC = sqlmetrics_undo_roc_auc, MFINALFUNC = sqlmetrics_final_roc_auc_upper,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE roc_auc_upper(boolean, float8) IS 'The upper bound of DeLong''s interval for the AUC, widened as the lower one is';
CREATE AGGREGATE roc_auc_upper("label" float8, "score" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc, FINALFUNC = sqlmetrics_final_roc_auc_upper,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc, MINVFUNC = sqlmetrics_undo_roc_auc, MFINALFUNC = sqlmetrics_final_roc_auc_upper,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE roc_auc_upper(float8, float8) IS 'The upper bound of DeLong''s interval for the AUC, widened as the lower one is';
CREATE AGGREGATE roc_auc_upper("label" boolean, "score" float8, "level" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc_lower, FINALFUNC = sqlmetrics_final_roc_auc_upper,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc_lower, MINVFUNC = sqlmetrics_undo_roc_auc_lower, MFINALFUNC = sqlmetrics_final_roc_auc_upper,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE roc_auc_upper(boolean, float8, float8) IS 'The upper bound of DeLong''s interval for the AUC, widened as the lower one is';
CREATE AGGREGATE roc_auc_upper("label" float8, "score" float8, "level" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc_lower, FINALFUNC = sqlmetrics_final_roc_auc_upper,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc_lower, MINVFUNC = sqlmetrics_undo_roc_auc_lower, MFINALFUNC = sqlmetrics_final_roc_auc_upper,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE roc_auc_upper(float8, float8, float8) IS 'The upper bound of DeLong''s interval for the AUC, widened as the lower one is';

CREATE FUNCTION sqlmetrics_final_precision_lower(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE precision_lower("label" boolean, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 144, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_precision_lower,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_precision_lower,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE precision_lower(boolean, float8, float8) IS 'The lower bound of Wilson''s interval for precision';
CREATE AGGREGATE precision_lower("label" float8, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 144, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_precision_lower,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_precision_lower,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE precision_lower(float8, float8, float8) IS 'The lower bound of Wilson''s interval for precision';
CREATE FUNCTION sqlmetrics_step_precision_lower(internal, boolean, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_precision_lower(internal, boolean, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE precision_lower("label" boolean, "score" float8, "threshold" float8, "level" float8) (
  STYPE = internal, SSPACE = 144, SFUNC = sqlmetrics_step_precision_lower, FINALFUNC = sqlmetrics_final_precision_lower,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_precision_lower, MINVFUNC = sqlmetrics_undo_precision_lower, MFINALFUNC = sqlmetrics_final_precision_lower,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE precision_lower(boolean, float8, float8, float8) IS 'The lower bound of Wilson''s interval for precision';
CREATE FUNCTION sqlmetrics_step_precision_lower(internal, float8, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_precision_lower(internal, float8, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE precision_lower("label" float8, "score" float8, "threshold" float8, "level" float8) (
  STYPE = internal, SSPACE = 144, SFUNC = sqlmetrics_step_precision_lower, FINALFUNC = sqlmetrics_final_precision_lower,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_precision_lower, MINVFUNC = sqlmetrics_undo_precision_lower, MFINALFUNC = sqlmetrics_final_precision_lower,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE precision_lower(float8, float8, float8, float8) IS 'The lower bound of Wilson''s interval for precision';

CREATE FUNCTION sqlmetrics_final_precision_upper(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE precision_upper("label" boolean, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 144, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_precision_upper,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_precision_upper,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE precision_upper(boolean, float8, float8) IS 'The upper bound of Wilson''s interval for precision';
CREATE AGGREGATE precision_upper("label" float8, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 144, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_precision_upper,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_precision_upper,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE precision_upper(float8, float8, float8) IS 'The upper bound of Wilson''s interval for precision';
CREATE AGGREGATE precision_upper("label" boolean, "score" float8, "threshold" float8, "level" float8) (
  STYPE = internal, SSPACE = 144, SFUNC = sqlmetrics_step_precision_lower, FINALFUNC = sqlmetrics_final_precision_upper,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_precision_lower, MINVFUNC = sqlmetrics_undo_precision_lower, MFINALFUNC = sqlmetrics_final_precision_upper,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE precision_upper(boolean, float8, float8, float8) IS 'The upper bound of Wilson''s interval for precision';
CREATE AGGREGATE precision_upper("label" float8, "score" float8, "threshold" float8, "level" float8) (
  STYPE = internal, SSPACE = 144, SFUNC = sqlmetrics_step_precision_lower, FINALFUNC = sqlmetrics_final_precision_upper,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_precision_lower, MINVFUNC = sqlmetrics_undo_precision_lower, MFINALFUNC = sqlmetrics_final_precision_upper,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE precision_upper(float8, float8, float8, float8) IS 'The upper bound of Wilson''s interval for precision';

CREATE FUNCTION sqlmetrics_final_recall_lower(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE recall_lower("label" boolean, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 144, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_recall_lower,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_recall_lower,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE recall_lower(boolean, float8, float8) IS 'The lower bound of Wilson''s interval for recall';
CREATE AGGREGATE recall_lower("label" float8, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 144, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_recall_lower,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_recall_lower,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE recall_lower(float8, float8, float8) IS 'The lower bound of Wilson''s interval for recall';
CREATE AGGREGATE recall_lower("label" boolean, "score" float8, "threshold" float8, "level" float8) (
  STYPE = internal, SSPACE = 144, SFUNC = sqlmetrics_step_precision_lower, FINALFUNC = sqlmetrics_final_recall_lower,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_precision_lower, MINVFUNC = sqlmetrics_undo_precision_lower, MFINALFUNC = sqlmetrics_final_recall_lower,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE recall_lower(boolean, float8, float8, float8) IS 'The lower bound of Wilson''s interval for recall';
CREATE AGGREGATE recall_lower("label" float8, "score" float8, "threshold" float8, "level" float8) (
  STYPE = internal, SSPACE = 144, SFUNC = sqlmetrics_step_precision_lower, FINALFUNC = sqlmetrics_final_recall_lower,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_precision_lower, MINVFUNC = sqlmetrics_undo_precision_lower, MFINALFUNC = sqlmetrics_final_recall_lower,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE recall_lower(float8, float8, float8, float8) IS 'The lower bound of Wilson''s interval for recall';

CREATE FUNCTION sqlmetrics_final_recall_upper(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE recall_upper("label" boolean, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 144, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_recall_upper,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_recall_upper,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE recall_upper(boolean, float8, float8) IS 'The upper bound of Wilson''s interval for recall';
CREATE AGGREGATE recall_upper("label" float8, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 144, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_recall_upper,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_recall_upper,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE recall_upper(float8, float8, float8) IS 'The upper bound of Wilson''s interval for recall';
CREATE AGGREGATE recall_upper("label" boolean, "score" float8, "threshold" float8, "level" float8) (
  STYPE = internal, SSPACE = 144, SFUNC = sqlmetrics_step_precision_lower, FINALFUNC = sqlmetrics_final_recall_upper,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_precision_lower, MINVFUNC = sqlmetrics_undo_precision_lower, MFINALFUNC = sqlmetrics_final_recall_upper,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE recall_upper(boolean, float8, float8, float8) IS 'The upper bound of Wilson''s interval for recall';
CREATE AGGREGATE recall_upper("label" float8, "score" float8, "threshold" float8, "level" float8) (
  STYPE = internal, SSPACE = 144, SFUNC = sqlmetrics_step_precision_lower, FINALFUNC = sqlmetrics_final_recall_upper,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_precision_lower, MINVFUNC = sqlmetrics_undo_precision_lower, MFINALFUNC = sqlmetrics_final_recall_upper,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE recall_upper(float8, float8, float8, float8) IS 'The upper bound of Wilson''s interval for recall';

CREATE FUNCTION sqlmetrics_final_roc_auc_diff(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_step_roc_auc_diff(internal, boolean, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_roc_auc_diff(internal, boolean, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE roc_auc_diff("label" boolean, "score_a" float8, "score_b" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc_diff, FINALFUNC = sqlmetrics_final_roc_auc_diff,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc_diff, MINVFUNC = sqlmetrics_undo_roc_auc_diff, MFINALFUNC = sqlmetrics_final_roc_auc_diff,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE roc_auc_diff(boolean, float8, float8) IS 'The AUC of score_a minus that of score_b, on the rows that have both';
CREATE FUNCTION sqlmetrics_step_roc_auc_diff(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_roc_auc_diff(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE roc_auc_diff("label" float8, "score_a" float8, "score_b" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc_diff, FINALFUNC = sqlmetrics_final_roc_auc_diff,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc_diff, MINVFUNC = sqlmetrics_undo_roc_auc_diff, MFINALFUNC = sqlmetrics_final_roc_auc_diff,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE roc_auc_diff(float8, float8, float8) IS 'The AUC of score_a minus that of score_b, on the rows that have both';

CREATE FUNCTION sqlmetrics_final_roc_auc_diff_pvalue(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE roc_auc_diff_pvalue("label" boolean, "score_a" float8, "score_b" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc_diff, FINALFUNC = sqlmetrics_final_roc_auc_diff_pvalue,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc_diff, MINVFUNC = sqlmetrics_undo_roc_auc_diff, MFINALFUNC = sqlmetrics_final_roc_auc_diff_pvalue,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE roc_auc_diff_pvalue(boolean, float8, float8) IS 'The two-sided p-value of DeLong''s paired test that the two AUCs are equal';
CREATE AGGREGATE roc_auc_diff_pvalue("label" float8, "score_a" float8, "score_b" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc_diff, FINALFUNC = sqlmetrics_final_roc_auc_diff_pvalue,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc_diff, MINVFUNC = sqlmetrics_undo_roc_auc_diff, MFINALFUNC = sqlmetrics_final_roc_auc_diff_pvalue,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE roc_auc_diff_pvalue(float8, float8, float8) IS 'The two-sided p-value of DeLong''s paired test that the two AUCs are equal';

CREATE FUNCTION sqlmetrics_final_roc_auc_diff_lower(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE roc_auc_diff_lower("label" boolean, "score_a" float8, "score_b" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc_diff, FINALFUNC = sqlmetrics_final_roc_auc_diff_lower,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc_diff, MINVFUNC = sqlmetrics_undo_roc_auc_diff, MFINALFUNC = sqlmetrics_final_roc_auc_diff_lower,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE roc_auc_diff_lower(boolean, float8, float8) IS 'The lower bound of DeLong''s interval for the difference in AUC, at least -1';
CREATE AGGREGATE roc_auc_diff_lower("label" float8, "score_a" float8, "score_b" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc_diff, FINALFUNC = sqlmetrics_final_roc_auc_diff_lower,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc_diff, MINVFUNC = sqlmetrics_undo_roc_auc_diff, MFINALFUNC = sqlmetrics_final_roc_auc_diff_lower,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE roc_auc_diff_lower(float8, float8, float8) IS 'The lower bound of DeLong''s interval for the difference in AUC, at least -1';
CREATE FUNCTION sqlmetrics_step_roc_auc_diff_lower(internal, boolean, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_roc_auc_diff_lower(internal, boolean, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE roc_auc_diff_lower("label" boolean, "score_a" float8, "score_b" float8, "level" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc_diff_lower, FINALFUNC = sqlmetrics_final_roc_auc_diff_lower,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc_diff_lower, MINVFUNC = sqlmetrics_undo_roc_auc_diff_lower, MFINALFUNC = sqlmetrics_final_roc_auc_diff_lower,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE roc_auc_diff_lower(boolean, float8, float8, float8) IS 'The lower bound of DeLong''s interval for the difference in AUC, at least -1';
CREATE FUNCTION sqlmetrics_step_roc_auc_diff_lower(internal, float8, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_roc_auc_diff_lower(internal, float8, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE roc_auc_diff_lower("label" float8, "score_a" float8, "score_b" float8, "level" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc_diff_lower, FINALFUNC = sqlmetrics_final_roc_auc_diff_lower,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc_diff_lower, MINVFUNC = sqlmetrics_undo_roc_auc_diff_lower, MFINALFUNC = sqlmetrics_final_roc_auc_diff_lower,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE roc_auc_diff_lower(float8, float8, float8, float8) IS 'The lower bound of DeLong''s interval for the difference in AUC, at least -1';

CREATE FUNCTION sqlmetrics_final_roc_auc_diff_upper(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE roc_auc_diff_upper("label" boolean, "score_a" float8, "score_b" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc_diff, FINALFUNC = sqlmetrics_final_roc_auc_diff_upper,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc_diff, MINVFUNC = sqlmetrics_undo_roc_auc_diff, MFINALFUNC = sqlmetrics_final_roc_auc_diff_upper,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE roc_auc_diff_upper(boolean, float8, float8) IS 'The upper bound of DeLong''s interval for the difference in AUC, at most 1';
CREATE AGGREGATE roc_auc_diff_upper("label" float8, "score_a" float8, "score_b" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc_diff, FINALFUNC = sqlmetrics_final_roc_auc_diff_upper,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc_diff, MINVFUNC = sqlmetrics_undo_roc_auc_diff, MFINALFUNC = sqlmetrics_final_roc_auc_diff_upper,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE roc_auc_diff_upper(float8, float8, float8) IS 'The upper bound of DeLong''s interval for the difference in AUC, at most 1';
CREATE AGGREGATE roc_auc_diff_upper("label" boolean, "score_a" float8, "score_b" float8, "level" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc_diff_lower, FINALFUNC = sqlmetrics_final_roc_auc_diff_upper,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc_diff_lower, MINVFUNC = sqlmetrics_undo_roc_auc_diff_lower, MFINALFUNC = sqlmetrics_final_roc_auc_diff_upper,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE roc_auc_diff_upper(boolean, float8, float8, float8) IS 'The upper bound of DeLong''s interval for the difference in AUC, at most 1';
CREATE AGGREGATE roc_auc_diff_upper("label" float8, "score_a" float8, "score_b" float8, "level" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc_diff_lower, FINALFUNC = sqlmetrics_final_roc_auc_diff_upper,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc_diff_lower, MINVFUNC = sqlmetrics_undo_roc_auc_diff_lower, MFINALFUNC = sqlmetrics_final_roc_auc_diff_upper,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE roc_auc_diff_upper(float8, float8, float8, float8) IS 'The upper bound of DeLong''s interval for the difference in AUC, at most 1';

CREATE FUNCTION sqlmetrics_final_mcnemar_pvalue(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_step_mcnemar_pvalue(internal, boolean, boolean, boolean) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_mcnemar_pvalue(internal, boolean, boolean, boolean) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE mcnemar_pvalue("label" boolean, "predicted_a" boolean, "predicted_b" boolean) (
  STYPE = internal, SSPACE = 56, SFUNC = sqlmetrics_step_mcnemar_pvalue, FINALFUNC = sqlmetrics_final_mcnemar_pvalue,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mcnemar_pvalue, MINVFUNC = sqlmetrics_undo_mcnemar_pvalue, MFINALFUNC = sqlmetrics_final_mcnemar_pvalue,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE mcnemar_pvalue(boolean, boolean, boolean) IS 'The two-sided p-value of McNemar''s exact test that two models are right equally often';
CREATE FUNCTION sqlmetrics_step_mcnemar_pvalue(internal, boolean, boolean, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_mcnemar_pvalue(internal, boolean, boolean, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE mcnemar_pvalue("label" boolean, "predicted_a" boolean, "predicted_b" float8) (
  STYPE = internal, SSPACE = 56, SFUNC = sqlmetrics_step_mcnemar_pvalue, FINALFUNC = sqlmetrics_final_mcnemar_pvalue,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mcnemar_pvalue, MINVFUNC = sqlmetrics_undo_mcnemar_pvalue, MFINALFUNC = sqlmetrics_final_mcnemar_pvalue,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE mcnemar_pvalue(boolean, boolean, float8) IS 'The two-sided p-value of McNemar''s exact test that two models are right equally often';
CREATE FUNCTION sqlmetrics_step_mcnemar_pvalue(internal, boolean, float8, boolean) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_mcnemar_pvalue(internal, boolean, float8, boolean) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE mcnemar_pvalue("label" boolean, "predicted_a" float8, "predicted_b" boolean) (
  STYPE = internal, SSPACE = 56, SFUNC = sqlmetrics_step_mcnemar_pvalue, FINALFUNC = sqlmetrics_final_mcnemar_pvalue,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mcnemar_pvalue, MINVFUNC = sqlmetrics_undo_mcnemar_pvalue, MFINALFUNC = sqlmetrics_final_mcnemar_pvalue,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE mcnemar_pvalue(boolean, float8, boolean) IS 'The two-sided p-value of McNemar''s exact test that two models are right equally often';
CREATE FUNCTION sqlmetrics_step_mcnemar_pvalue(internal, boolean, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_mcnemar_pvalue(internal, boolean, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE mcnemar_pvalue("label" boolean, "predicted_a" float8, "predicted_b" float8) (
  STYPE = internal, SSPACE = 56, SFUNC = sqlmetrics_step_mcnemar_pvalue, FINALFUNC = sqlmetrics_final_mcnemar_pvalue,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mcnemar_pvalue, MINVFUNC = sqlmetrics_undo_mcnemar_pvalue, MFINALFUNC = sqlmetrics_final_mcnemar_pvalue,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE mcnemar_pvalue(boolean, float8, float8) IS 'The two-sided p-value of McNemar''s exact test that two models are right equally often';
CREATE FUNCTION sqlmetrics_step_mcnemar_pvalue(internal, float8, boolean, boolean) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_mcnemar_pvalue(internal, float8, boolean, boolean) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE mcnemar_pvalue("label" float8, "predicted_a" boolean, "predicted_b" boolean) (
  STYPE = internal, SSPACE = 56, SFUNC = sqlmetrics_step_mcnemar_pvalue, FINALFUNC = sqlmetrics_final_mcnemar_pvalue,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mcnemar_pvalue, MINVFUNC = sqlmetrics_undo_mcnemar_pvalue, MFINALFUNC = sqlmetrics_final_mcnemar_pvalue,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE mcnemar_pvalue(float8, boolean, boolean) IS 'The two-sided p-value of McNemar''s exact test that two models are right equally often';
CREATE FUNCTION sqlmetrics_step_mcnemar_pvalue(internal, float8, boolean, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_mcnemar_pvalue(internal, float8, boolean, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE mcnemar_pvalue("label" float8, "predicted_a" boolean, "predicted_b" float8) (
  STYPE = internal, SSPACE = 56, SFUNC = sqlmetrics_step_mcnemar_pvalue, FINALFUNC = sqlmetrics_final_mcnemar_pvalue,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mcnemar_pvalue, MINVFUNC = sqlmetrics_undo_mcnemar_pvalue, MFINALFUNC = sqlmetrics_final_mcnemar_pvalue,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE mcnemar_pvalue(float8, boolean, float8) IS 'The two-sided p-value of McNemar''s exact test that two models are right equally often';
CREATE FUNCTION sqlmetrics_step_mcnemar_pvalue(internal, float8, float8, boolean) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_mcnemar_pvalue(internal, float8, float8, boolean) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE mcnemar_pvalue("label" float8, "predicted_a" float8, "predicted_b" boolean) (
  STYPE = internal, SSPACE = 56, SFUNC = sqlmetrics_step_mcnemar_pvalue, FINALFUNC = sqlmetrics_final_mcnemar_pvalue,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mcnemar_pvalue, MINVFUNC = sqlmetrics_undo_mcnemar_pvalue, MFINALFUNC = sqlmetrics_final_mcnemar_pvalue,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE mcnemar_pvalue(float8, float8, boolean) IS 'The two-sided p-value of McNemar''s exact test that two models are right equally often';
CREATE FUNCTION sqlmetrics_step_mcnemar_pvalue(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_mcnemar_pvalue(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE mcnemar_pvalue("label" float8, "predicted_a" float8, "predicted_b" float8) (
  STYPE = internal, SSPACE = 56, SFUNC = sqlmetrics_step_mcnemar_pvalue, FINALFUNC = sqlmetrics_final_mcnemar_pvalue,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mcnemar_pvalue, MINVFUNC = sqlmetrics_undo_mcnemar_pvalue, MFINALFUNC = sqlmetrics_final_mcnemar_pvalue,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE mcnemar_pvalue(float8, float8, float8) IS 'The two-sided p-value of McNemar''s exact test that two models are right equally often';

CREATE FUNCTION wilson_lower("successes" float8, "trials" float8)
  RETURNS float8
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_wilson_lower' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION wilson_lower(float8, float8) IS 'The lower bound of Wilson''s interval for a rate';
CREATE FUNCTION wilson_lower("successes" float8, "trials" float8, "level" float8)
  RETURNS float8
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_wilson_lower' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION wilson_lower(float8, float8, float8) IS 'The lower bound of Wilson''s interval for a rate';

CREATE FUNCTION wilson_upper("successes" float8, "trials" float8)
  RETURNS float8
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_wilson_upper' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION wilson_upper(float8, float8) IS 'The upper bound of Wilson''s interval for a rate';
CREATE FUNCTION wilson_upper("successes" float8, "trials" float8, "level" float8)
  RETURNS float8
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_wilson_upper' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION wilson_upper(float8, float8, float8) IS 'The upper bound of Wilson''s interval for a rate';

CREATE FUNCTION rate_diff_lower("successes_a" float8, "trials_a" float8, "successes_b" float8, "trials_b" float8)
  RETURNS float8
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_rate_diff_lower' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION rate_diff_lower(float8, float8, float8, float8) IS 'The lower bound of Newcombe''s interval for rate a minus rate b, in two separate groups';
CREATE FUNCTION rate_diff_lower("successes_a" float8, "trials_a" float8, "successes_b" float8, "trials_b" float8, "level" float8)
  RETURNS float8
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_rate_diff_lower' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION rate_diff_lower(float8, float8, float8, float8, float8) IS 'The lower bound of Newcombe''s interval for rate a minus rate b, in two separate groups';

CREATE FUNCTION rate_diff_upper("successes_a" float8, "trials_a" float8, "successes_b" float8, "trials_b" float8)
  RETURNS float8
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_rate_diff_upper' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION rate_diff_upper(float8, float8, float8, float8) IS 'The upper bound of Newcombe''s interval for rate a minus rate b, in two separate groups';
CREATE FUNCTION rate_diff_upper("successes_a" float8, "trials_a" float8, "successes_b" float8, "trials_b" float8, "level" float8)
  RETURNS float8
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_rate_diff_upper' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION rate_diff_upper(float8, float8, float8, float8, float8) IS 'The upper bound of Newcombe''s interval for rate a minus rate b, in two separate groups';

CREATE FUNCTION sqlmetrics_final_mean_se(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_step_mean_se(internal, boolean) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_mean_se(internal, boolean) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE mean_se("value" boolean) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_mean_se, FINALFUNC = sqlmetrics_final_mean_se,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mean_se, MINVFUNC = sqlmetrics_undo_mean_se, MFINALFUNC = sqlmetrics_final_mean_se,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE mean_se(boolean) IS 'The standard error of the mean. Rows of one cluster may depend on each other';
CREATE FUNCTION sqlmetrics_step_mean_se(internal, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_mean_se(internal, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE mean_se("value" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_mean_se, FINALFUNC = sqlmetrics_final_mean_se,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mean_se, MINVFUNC = sqlmetrics_undo_mean_se, MFINALFUNC = sqlmetrics_final_mean_se,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE mean_se(float8) IS 'The standard error of the mean. Rows of one cluster may depend on each other';
CREATE FUNCTION sqlmetrics_step_mean_se(internal, boolean, anycompatible) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_mean_se(internal, boolean, anycompatible) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE mean_se("value" boolean, "cluster" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_mean_se, FINALFUNC = sqlmetrics_final_mean_se,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mean_se, MINVFUNC = sqlmetrics_undo_mean_se, MFINALFUNC = sqlmetrics_final_mean_se,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE mean_se(boolean, anycompatible) IS 'The standard error of the mean. Rows of one cluster may depend on each other';
CREATE FUNCTION sqlmetrics_step_mean_se(internal, float8, anycompatible) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_mean_se(internal, float8, anycompatible) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE mean_se("value" float8, "cluster" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_mean_se, FINALFUNC = sqlmetrics_final_mean_se,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mean_se, MINVFUNC = sqlmetrics_undo_mean_se, MFINALFUNC = sqlmetrics_final_mean_se,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE mean_se(float8, anycompatible) IS 'The standard error of the mean. Rows of one cluster may depend on each other';

CREATE FUNCTION sqlmetrics_final_mean_lower(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE mean_lower("value" boolean) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_mean_se, FINALFUNC = sqlmetrics_final_mean_lower,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mean_se, MINVFUNC = sqlmetrics_undo_mean_se, MFINALFUNC = sqlmetrics_final_mean_lower,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE mean_lower(boolean) IS 'The lower bound of Student''s interval for the mean, not clipped';
CREATE AGGREGATE mean_lower("value" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_mean_se, FINALFUNC = sqlmetrics_final_mean_lower,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mean_se, MINVFUNC = sqlmetrics_undo_mean_se, MFINALFUNC = sqlmetrics_final_mean_lower,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE mean_lower(float8) IS 'The lower bound of Student''s interval for the mean, not clipped';
CREATE FUNCTION sqlmetrics_step_mean_lower(internal, boolean, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_mean_lower(internal, boolean, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE mean_lower("value" boolean, "level" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_mean_lower, FINALFUNC = sqlmetrics_final_mean_lower,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mean_lower, MINVFUNC = sqlmetrics_undo_mean_lower, MFINALFUNC = sqlmetrics_final_mean_lower,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE mean_lower(boolean, float8) IS 'The lower bound of Student''s interval for the mean, not clipped';
CREATE FUNCTION sqlmetrics_step_mean_lower(internal, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_mean_lower(internal, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE mean_lower("value" float8, "level" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_mean_lower, FINALFUNC = sqlmetrics_final_mean_lower,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mean_lower, MINVFUNC = sqlmetrics_undo_mean_lower, MFINALFUNC = sqlmetrics_final_mean_lower,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE mean_lower(float8, float8) IS 'The lower bound of Student''s interval for the mean, not clipped';
CREATE FUNCTION sqlmetrics_step_mean_lower(internal, boolean, float8, anycompatible) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_mean_lower(internal, boolean, float8, anycompatible) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE mean_lower("value" boolean, "level" float8, "cluster" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_mean_lower, FINALFUNC = sqlmetrics_final_mean_lower,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mean_lower, MINVFUNC = sqlmetrics_undo_mean_lower, MFINALFUNC = sqlmetrics_final_mean_lower,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE mean_lower(boolean, float8, anycompatible) IS 'The lower bound of Student''s interval for the mean, not clipped';
CREATE FUNCTION sqlmetrics_step_mean_lower(internal, float8, float8, anycompatible) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_mean_lower(internal, float8, float8, anycompatible) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE mean_lower("value" float8, "level" float8, "cluster" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_mean_lower, FINALFUNC = sqlmetrics_final_mean_lower,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mean_lower, MINVFUNC = sqlmetrics_undo_mean_lower, MFINALFUNC = sqlmetrics_final_mean_lower,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE mean_lower(float8, float8, anycompatible) IS 'The lower bound of Student''s interval for the mean, not clipped';

CREATE FUNCTION sqlmetrics_final_mean_upper(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE mean_upper("value" boolean) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_mean_se, FINALFUNC = sqlmetrics_final_mean_upper,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mean_se, MINVFUNC = sqlmetrics_undo_mean_se, MFINALFUNC = sqlmetrics_final_mean_upper,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE mean_upper(boolean) IS 'The upper bound of Student''s interval for the mean, not clipped';
CREATE AGGREGATE mean_upper("value" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_mean_se, FINALFUNC = sqlmetrics_final_mean_upper,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mean_se, MINVFUNC = sqlmetrics_undo_mean_se, MFINALFUNC = sqlmetrics_final_mean_upper,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE mean_upper(float8) IS 'The upper bound of Student''s interval for the mean, not clipped';
CREATE AGGREGATE mean_upper("value" boolean, "level" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_mean_lower, FINALFUNC = sqlmetrics_final_mean_upper,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mean_lower, MINVFUNC = sqlmetrics_undo_mean_lower, MFINALFUNC = sqlmetrics_final_mean_upper,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE mean_upper(boolean, float8) IS 'The upper bound of Student''s interval for the mean, not clipped';
CREATE AGGREGATE mean_upper("value" float8, "level" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_mean_lower, FINALFUNC = sqlmetrics_final_mean_upper,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mean_lower, MINVFUNC = sqlmetrics_undo_mean_lower, MFINALFUNC = sqlmetrics_final_mean_upper,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE mean_upper(float8, float8) IS 'The upper bound of Student''s interval for the mean, not clipped';
CREATE AGGREGATE mean_upper("value" boolean, "level" float8, "cluster" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_mean_lower, FINALFUNC = sqlmetrics_final_mean_upper,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mean_lower, MINVFUNC = sqlmetrics_undo_mean_lower, MFINALFUNC = sqlmetrics_final_mean_upper,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE mean_upper(boolean, float8, anycompatible) IS 'The upper bound of Student''s interval for the mean, not clipped';
CREATE AGGREGATE mean_upper("value" float8, "level" float8, "cluster" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_mean_lower, FINALFUNC = sqlmetrics_final_mean_upper,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mean_lower, MINVFUNC = sqlmetrics_undo_mean_lower, MFINALFUNC = sqlmetrics_final_mean_upper,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE mean_upper(float8, float8, anycompatible) IS 'The upper bound of Student''s interval for the mean, not clipped';

CREATE FUNCTION sqlmetrics_final_mean_pvalue(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE mean_pvalue("value" boolean) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_mean_se, FINALFUNC = sqlmetrics_final_mean_pvalue,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mean_se, MINVFUNC = sqlmetrics_undo_mean_se, MFINALFUNC = sqlmetrics_final_mean_pvalue,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE mean_pvalue(boolean) IS 'The two-sided p-value of Student''s test that the mean is null_mean. For a paired test, pass a - b';
CREATE AGGREGATE mean_pvalue("value" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_mean_se, FINALFUNC = sqlmetrics_final_mean_pvalue,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mean_se, MINVFUNC = sqlmetrics_undo_mean_se, MFINALFUNC = sqlmetrics_final_mean_pvalue,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE mean_pvalue(float8) IS 'The two-sided p-value of Student''s test that the mean is null_mean. For a paired test, pass a - b';
CREATE FUNCTION sqlmetrics_step_mean_pvalue(internal, boolean, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_mean_pvalue(internal, boolean, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE mean_pvalue("value" boolean, "null_mean" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_mean_pvalue, FINALFUNC = sqlmetrics_final_mean_pvalue,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mean_pvalue, MINVFUNC = sqlmetrics_undo_mean_pvalue, MFINALFUNC = sqlmetrics_final_mean_pvalue,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE mean_pvalue(boolean, float8) IS 'The two-sided p-value of Student''s test that the mean is null_mean. For a paired test, pass a - b';
CREATE FUNCTION sqlmetrics_step_mean_pvalue(internal, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_mean_pvalue(internal, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE mean_pvalue("value" float8, "null_mean" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_mean_pvalue, FINALFUNC = sqlmetrics_final_mean_pvalue,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mean_pvalue, MINVFUNC = sqlmetrics_undo_mean_pvalue, MFINALFUNC = sqlmetrics_final_mean_pvalue,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE mean_pvalue(float8, float8) IS 'The two-sided p-value of Student''s test that the mean is null_mean. For a paired test, pass a - b';
CREATE FUNCTION sqlmetrics_step_mean_pvalue(internal, boolean, float8, anycompatible) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_mean_pvalue(internal, boolean, float8, anycompatible) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE mean_pvalue("value" boolean, "null_mean" float8, "cluster" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_mean_pvalue, FINALFUNC = sqlmetrics_final_mean_pvalue,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mean_pvalue, MINVFUNC = sqlmetrics_undo_mean_pvalue, MFINALFUNC = sqlmetrics_final_mean_pvalue,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE mean_pvalue(boolean, float8, anycompatible) IS 'The two-sided p-value of Student''s test that the mean is null_mean. For a paired test, pass a - b';
CREATE FUNCTION sqlmetrics_step_mean_pvalue(internal, float8, float8, anycompatible) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_mean_pvalue(internal, float8, float8, anycompatible) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE mean_pvalue("value" float8, "null_mean" float8, "cluster" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_mean_pvalue, FINALFUNC = sqlmetrics_final_mean_pvalue,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mean_pvalue, MINVFUNC = sqlmetrics_undo_mean_pvalue, MFINALFUNC = sqlmetrics_final_mean_pvalue,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE mean_pvalue(float8, float8, anycompatible) IS 'The two-sided p-value of Student''s test that the mean is null_mean. For a paired test, pass a - b';

CREATE FUNCTION sqlmetrics_final_brier_score(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_step_brier_score(internal, boolean, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_brier_score(internal, boolean, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE brier_score("label" boolean, "probability" float8) (
  STYPE = internal, SSPACE = 152, SFUNC = sqlmetrics_step_brier_score, FINALFUNC = sqlmetrics_final_brier_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_brier_score, MINVFUNC = sqlmetrics_undo_brier_score, MFINALFUNC = sqlmetrics_final_brier_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE brier_score(boolean, float8) IS 'The mean of (probability - label) squared';
CREATE FUNCTION sqlmetrics_step_brier_score(internal, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_brier_score(internal, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE brier_score("label" float8, "probability" float8) (
  STYPE = internal, SSPACE = 152, SFUNC = sqlmetrics_step_brier_score, FINALFUNC = sqlmetrics_final_brier_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_brier_score, MINVFUNC = sqlmetrics_undo_brier_score, MFINALFUNC = sqlmetrics_final_brier_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE brier_score(float8, float8) IS 'The mean of (probability - label) squared';
CREATE FUNCTION sqlmetrics_step_brier_score(internal, boolean, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_brier_score(internal, boolean, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE brier_score("label" boolean, "probability" float8, "weight" float8) (
  STYPE = internal, SSPACE = 152, SFUNC = sqlmetrics_step_brier_score, FINALFUNC = sqlmetrics_final_brier_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_brier_score, MINVFUNC = sqlmetrics_undo_brier_score, MFINALFUNC = sqlmetrics_final_brier_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE brier_score(boolean, float8, float8) IS 'The mean of (probability - label) squared';
CREATE FUNCTION sqlmetrics_step_brier_score(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_brier_score(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE brier_score("label" float8, "probability" float8, "weight" float8) (
  STYPE = internal, SSPACE = 152, SFUNC = sqlmetrics_step_brier_score, FINALFUNC = sqlmetrics_final_brier_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_brier_score, MINVFUNC = sqlmetrics_undo_brier_score, MFINALFUNC = sqlmetrics_final_brier_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE brier_score(float8, float8, float8) IS 'The mean of (probability - label) squared';

CREATE FUNCTION sqlmetrics_final_log_loss(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_step_log_loss(internal, boolean, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_log_loss(internal, boolean, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE log_loss("label" boolean, "probability" float8) (
  STYPE = internal, SSPACE = 152, SFUNC = sqlmetrics_step_log_loss, FINALFUNC = sqlmetrics_final_log_loss,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_log_loss, MINVFUNC = sqlmetrics_undo_log_loss, MFINALFUNC = sqlmetrics_final_log_loss,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE log_loss(boolean, float8) IS 'The mean of -ln q, where q is the probability given to the true label, and at least 2^-52';
CREATE FUNCTION sqlmetrics_step_log_loss(internal, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_log_loss(internal, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE log_loss("label" float8, "probability" float8) (
  STYPE = internal, SSPACE = 152, SFUNC = sqlmetrics_step_log_loss, FINALFUNC = sqlmetrics_final_log_loss,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_log_loss, MINVFUNC = sqlmetrics_undo_log_loss, MFINALFUNC = sqlmetrics_final_log_loss,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE log_loss(float8, float8) IS 'The mean of -ln q, where q is the probability given to the true label, and at least 2^-52';
CREATE FUNCTION sqlmetrics_step_log_loss(internal, boolean, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_log_loss(internal, boolean, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE log_loss("label" boolean, "probability" float8, "weight" float8) (
  STYPE = internal, SSPACE = 152, SFUNC = sqlmetrics_step_log_loss, FINALFUNC = sqlmetrics_final_log_loss,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_log_loss, MINVFUNC = sqlmetrics_undo_log_loss, MFINALFUNC = sqlmetrics_final_log_loss,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE log_loss(boolean, float8, float8) IS 'The mean of -ln q, where q is the probability given to the true label, and at least 2^-52';
CREATE FUNCTION sqlmetrics_step_log_loss(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_log_loss(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE log_loss("label" float8, "probability" float8, "weight" float8) (
  STYPE = internal, SSPACE = 152, SFUNC = sqlmetrics_step_log_loss, FINALFUNC = sqlmetrics_final_log_loss,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_log_loss, MINVFUNC = sqlmetrics_undo_log_loss, MFINALFUNC = sqlmetrics_final_log_loss,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE log_loss(float8, float8, float8) IS 'The mean of -ln q, where q is the probability given to the true label, and at least 2^-52';

CREATE FUNCTION sqlmetrics_final_normalized_brier_score(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE normalized_brier_score("label" boolean, "probability" float8) (
  STYPE = internal, SSPACE = 152, SFUNC = sqlmetrics_step_brier_score, FINALFUNC = sqlmetrics_final_normalized_brier_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_brier_score, MINVFUNC = sqlmetrics_undo_brier_score, MFINALFUNC = sqlmetrics_final_normalized_brier_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE normalized_brier_score(boolean, float8) IS 'The Brier score, divided by that of always predicting the positive rate';
CREATE AGGREGATE normalized_brier_score("label" float8, "probability" float8) (
  STYPE = internal, SSPACE = 152, SFUNC = sqlmetrics_step_brier_score, FINALFUNC = sqlmetrics_final_normalized_brier_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_brier_score, MINVFUNC = sqlmetrics_undo_brier_score, MFINALFUNC = sqlmetrics_final_normalized_brier_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE normalized_brier_score(float8, float8) IS 'The Brier score, divided by that of always predicting the positive rate';
CREATE AGGREGATE normalized_brier_score("label" boolean, "probability" float8, "weight" float8) (
  STYPE = internal, SSPACE = 152, SFUNC = sqlmetrics_step_brier_score, FINALFUNC = sqlmetrics_final_normalized_brier_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_brier_score, MINVFUNC = sqlmetrics_undo_brier_score, MFINALFUNC = sqlmetrics_final_normalized_brier_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE normalized_brier_score(boolean, float8, float8) IS 'The Brier score, divided by that of always predicting the positive rate';
CREATE AGGREGATE normalized_brier_score("label" float8, "probability" float8, "weight" float8) (
  STYPE = internal, SSPACE = 152, SFUNC = sqlmetrics_step_brier_score, FINALFUNC = sqlmetrics_final_normalized_brier_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_brier_score, MINVFUNC = sqlmetrics_undo_brier_score, MFINALFUNC = sqlmetrics_final_normalized_brier_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE normalized_brier_score(float8, float8, float8) IS 'The Brier score, divided by that of always predicting the positive rate';

CREATE FUNCTION sqlmetrics_final_normalized_log_loss(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE normalized_log_loss("label" boolean, "probability" float8) (
  STYPE = internal, SSPACE = 152, SFUNC = sqlmetrics_step_log_loss, FINALFUNC = sqlmetrics_final_normalized_log_loss,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_log_loss, MINVFUNC = sqlmetrics_undo_log_loss, MFINALFUNC = sqlmetrics_final_normalized_log_loss,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE normalized_log_loss(boolean, float8) IS 'The log loss, divided by that of always predicting the positive rate';
CREATE AGGREGATE normalized_log_loss("label" float8, "probability" float8) (
  STYPE = internal, SSPACE = 152, SFUNC = sqlmetrics_step_log_loss, FINALFUNC = sqlmetrics_final_normalized_log_loss,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_log_loss, MINVFUNC = sqlmetrics_undo_log_loss, MFINALFUNC = sqlmetrics_final_normalized_log_loss,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE normalized_log_loss(float8, float8) IS 'The log loss, divided by that of always predicting the positive rate';
CREATE AGGREGATE normalized_log_loss("label" boolean, "probability" float8, "weight" float8) (
  STYPE = internal, SSPACE = 152, SFUNC = sqlmetrics_step_log_loss, FINALFUNC = sqlmetrics_final_normalized_log_loss,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_log_loss, MINVFUNC = sqlmetrics_undo_log_loss, MFINALFUNC = sqlmetrics_final_normalized_log_loss,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE normalized_log_loss(boolean, float8, float8) IS 'The log loss, divided by that of always predicting the positive rate';
CREATE AGGREGATE normalized_log_loss("label" float8, "probability" float8, "weight" float8) (
  STYPE = internal, SSPACE = 152, SFUNC = sqlmetrics_step_log_loss, FINALFUNC = sqlmetrics_final_normalized_log_loss,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_log_loss, MINVFUNC = sqlmetrics_undo_log_loss, MFINALFUNC = sqlmetrics_final_normalized_log_loss,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE normalized_log_loss(float8, float8, float8) IS 'The log loss, divided by that of always predicting the positive rate';

CREATE FUNCTION sqlmetrics_final_binary_aic(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_step_binary_aic(internal, boolean, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_binary_aic(internal, boolean, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE binary_aic("label" boolean, "probability" float8, "parameters" float8) (
  STYPE = internal, SSPACE = 160, SFUNC = sqlmetrics_step_binary_aic, FINALFUNC = sqlmetrics_final_binary_aic,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_binary_aic, MINVFUNC = sqlmetrics_undo_binary_aic, MFINALFUNC = sqlmetrics_final_binary_aic,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE binary_aic(boolean, float8, float8) IS 'Akaike''s information criterion: 2 x parameters + 2 x n x log loss';
CREATE FUNCTION sqlmetrics_step_binary_aic(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_binary_aic(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE binary_aic("label" float8, "probability" float8, "parameters" float8) (
  STYPE = internal, SSPACE = 160, SFUNC = sqlmetrics_step_binary_aic, FINALFUNC = sqlmetrics_final_binary_aic,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_binary_aic, MINVFUNC = sqlmetrics_undo_binary_aic, MFINALFUNC = sqlmetrics_final_binary_aic,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE binary_aic(float8, float8, float8) IS 'Akaike''s information criterion: 2 x parameters + 2 x n x log loss';
CREATE FUNCTION sqlmetrics_step_binary_aic(internal, boolean, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_binary_aic(internal, boolean, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE binary_aic("label" boolean, "probability" float8, "parameters" float8, "weight" float8) (
  STYPE = internal, SSPACE = 160, SFUNC = sqlmetrics_step_binary_aic, FINALFUNC = sqlmetrics_final_binary_aic,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_binary_aic, MINVFUNC = sqlmetrics_undo_binary_aic, MFINALFUNC = sqlmetrics_final_binary_aic,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE binary_aic(boolean, float8, float8, float8) IS 'Akaike''s information criterion: 2 x parameters + 2 x n x log loss';
CREATE FUNCTION sqlmetrics_step_binary_aic(internal, float8, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_binary_aic(internal, float8, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE binary_aic("label" float8, "probability" float8, "parameters" float8, "weight" float8) (
  STYPE = internal, SSPACE = 160, SFUNC = sqlmetrics_step_binary_aic, FINALFUNC = sqlmetrics_final_binary_aic,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_binary_aic, MINVFUNC = sqlmetrics_undo_binary_aic, MFINALFUNC = sqlmetrics_final_binary_aic,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE binary_aic(float8, float8, float8, float8) IS 'Akaike''s information criterion: 2 x parameters + 2 x n x log loss';

CREATE FUNCTION sqlmetrics_final_calibration_bias(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_step_calibration_bias(internal, boolean, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_calibration_bias(internal, boolean, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE calibration_bias("label" boolean, "probability" float8) (
  STYPE = internal, SSPACE = 128, SFUNC = sqlmetrics_step_calibration_bias, FINALFUNC = sqlmetrics_final_calibration_bias,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_calibration_bias, MINVFUNC = sqlmetrics_undo_calibration_bias, MFINALFUNC = sqlmetrics_final_calibration_bias,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE calibration_bias(boolean, float8) IS 'The mean of probability - label: above 0, the probabilities are too high';
CREATE FUNCTION sqlmetrics_step_calibration_bias(internal, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_calibration_bias(internal, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE calibration_bias("label" float8, "probability" float8) (
  STYPE = internal, SSPACE = 128, SFUNC = sqlmetrics_step_calibration_bias, FINALFUNC = sqlmetrics_final_calibration_bias,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_calibration_bias, MINVFUNC = sqlmetrics_undo_calibration_bias, MFINALFUNC = sqlmetrics_final_calibration_bias,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE calibration_bias(float8, float8) IS 'The mean of probability - label: above 0, the probabilities are too high';
CREATE FUNCTION sqlmetrics_step_calibration_bias(internal, boolean, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_calibration_bias(internal, boolean, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE calibration_bias("label" boolean, "probability" float8, "weight" float8) (
  STYPE = internal, SSPACE = 128, SFUNC = sqlmetrics_step_calibration_bias, FINALFUNC = sqlmetrics_final_calibration_bias,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_calibration_bias, MINVFUNC = sqlmetrics_undo_calibration_bias, MFINALFUNC = sqlmetrics_final_calibration_bias,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE calibration_bias(boolean, float8, float8) IS 'The mean of probability - label: above 0, the probabilities are too high';
CREATE FUNCTION sqlmetrics_step_calibration_bias(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_calibration_bias(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE calibration_bias("label" float8, "probability" float8, "weight" float8) (
  STYPE = internal, SSPACE = 128, SFUNC = sqlmetrics_step_calibration_bias, FINALFUNC = sqlmetrics_final_calibration_bias,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_calibration_bias, MINVFUNC = sqlmetrics_undo_calibration_bias, MFINALFUNC = sqlmetrics_final_calibration_bias,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE calibration_bias(float8, float8, float8) IS 'The mean of probability - label: above 0, the probabilities are too high';

CREATE FUNCTION sqlmetrics_final_ece(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_step_ece(internal, boolean, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_ece(internal, boolean, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE ece("label" boolean, "probability" float8) (
  STYPE = internal, SSPACE = 200, SFUNC = sqlmetrics_step_ece, FINALFUNC = sqlmetrics_final_ece,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_ece, MINVFUNC = sqlmetrics_undo_ece, MFINALFUNC = sqlmetrics_final_ece,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE ece(boolean, float8) IS 'The expected calibration error: the gap between mean probability and positive rate in bins of equal width, averaged by their weight';
CREATE FUNCTION sqlmetrics_step_ece(internal, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_ece(internal, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE ece("label" float8, "probability" float8) (
  STYPE = internal, SSPACE = 200, SFUNC = sqlmetrics_step_ece, FINALFUNC = sqlmetrics_final_ece,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_ece, MINVFUNC = sqlmetrics_undo_ece, MFINALFUNC = sqlmetrics_final_ece,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE ece(float8, float8) IS 'The expected calibration error: the gap between mean probability and positive rate in bins of equal width, averaged by their weight';
CREATE FUNCTION sqlmetrics_step_ece(internal, boolean, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_ece(internal, boolean, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE ece("label" boolean, "probability" float8, "bins" float8) (
  STYPE = internal, SSPACE = 200, SFUNC = sqlmetrics_step_ece, FINALFUNC = sqlmetrics_final_ece,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_ece, MINVFUNC = sqlmetrics_undo_ece, MFINALFUNC = sqlmetrics_final_ece,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE ece(boolean, float8, float8) IS 'The expected calibration error: the gap between mean probability and positive rate in bins of equal width, averaged by their weight';
CREATE FUNCTION sqlmetrics_step_ece(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_ece(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE ece("label" float8, "probability" float8, "bins" float8) (
  STYPE = internal, SSPACE = 200, SFUNC = sqlmetrics_step_ece, FINALFUNC = sqlmetrics_final_ece,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_ece, MINVFUNC = sqlmetrics_undo_ece, MFINALFUNC = sqlmetrics_final_ece,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE ece(float8, float8, float8) IS 'The expected calibration error: the gap between mean probability and positive rate in bins of equal width, averaged by their weight';
CREATE FUNCTION sqlmetrics_step_ece(internal, boolean, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_ece(internal, boolean, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE ece("label" boolean, "probability" float8, "bins" float8, "weight" float8) (
  STYPE = internal, SSPACE = 200, SFUNC = sqlmetrics_step_ece, FINALFUNC = sqlmetrics_final_ece,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_ece, MINVFUNC = sqlmetrics_undo_ece, MFINALFUNC = sqlmetrics_final_ece,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE ece(boolean, float8, float8, float8) IS 'The expected calibration error: the gap between mean probability and positive rate in bins of equal width, averaged by their weight';
CREATE FUNCTION sqlmetrics_step_ece(internal, float8, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_ece(internal, float8, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE ece("label" float8, "probability" float8, "bins" float8, "weight" float8) (
  STYPE = internal, SSPACE = 200, SFUNC = sqlmetrics_step_ece, FINALFUNC = sqlmetrics_final_ece,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_ece, MINVFUNC = sqlmetrics_undo_ece, MFINALFUNC = sqlmetrics_final_ece,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE ece(float8, float8, float8, float8) IS 'The expected calibration error: the gap between mean probability and positive rate in bins of equal width, averaged by their weight';

CREATE FUNCTION sqlmetrics_final_fit_calibrator(internal) RETURNS jsonb AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_step_fit_calibrator(internal, boolean, float8, text) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_fit_calibrator(internal, boolean, float8, text) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE fit_calibrator("label" boolean, "probability" float8, "method" text) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_fit_calibrator, FINALFUNC = sqlmetrics_final_fit_calibrator,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_fit_calibrator, MINVFUNC = sqlmetrics_undo_fit_calibrator, MFINALFUNC = sqlmetrics_final_fit_calibrator,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE fit_calibrator(boolean, float8, text) IS 'The calibrator of that method under which the labels are most likely, for calibrate';
CREATE FUNCTION sqlmetrics_step_fit_calibrator(internal, float8, float8, text) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_fit_calibrator(internal, float8, float8, text) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE fit_calibrator("label" float8, "probability" float8, "method" text) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_fit_calibrator, FINALFUNC = sqlmetrics_final_fit_calibrator,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_fit_calibrator, MINVFUNC = sqlmetrics_undo_fit_calibrator, MFINALFUNC = sqlmetrics_final_fit_calibrator,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE fit_calibrator(float8, float8, text) IS 'The calibrator of that method under which the labels are most likely, for calibrate';
CREATE FUNCTION sqlmetrics_step_fit_calibrator(internal, boolean, float8, text, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_fit_calibrator(internal, boolean, float8, text, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE fit_calibrator("label" boolean, "probability" float8, "method" text, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_fit_calibrator, FINALFUNC = sqlmetrics_final_fit_calibrator,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_fit_calibrator, MINVFUNC = sqlmetrics_undo_fit_calibrator, MFINALFUNC = sqlmetrics_final_fit_calibrator,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE fit_calibrator(boolean, float8, text, float8) IS 'The calibrator of that method under which the labels are most likely, for calibrate';
CREATE FUNCTION sqlmetrics_step_fit_calibrator(internal, float8, float8, text, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_fit_calibrator(internal, float8, float8, text, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE fit_calibrator("label" float8, "probability" float8, "method" text, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_fit_calibrator, FINALFUNC = sqlmetrics_final_fit_calibrator,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_fit_calibrator, MINVFUNC = sqlmetrics_undo_fit_calibrator, MFINALFUNC = sqlmetrics_final_fit_calibrator,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE fit_calibrator(float8, float8, text, float8) IS 'The calibrator of that method under which the labels are most likely, for calibrate';

CREATE FUNCTION sqlmetrics_final_calibration_loss(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_step_calibration_loss(internal, boolean, float8, text, text) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_calibration_loss(internal, boolean, float8, text, text) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE calibration_loss("label" boolean, "probability" float8, "method" text, "loss" text) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_calibration_loss, FINALFUNC = sqlmetrics_final_calibration_loss,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_calibration_loss, MINVFUNC = sqlmetrics_undo_calibration_loss, MFINALFUNC = sqlmetrics_final_calibration_loss,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE calibration_loss(boolean, float8, text, text) IS 'How much a calibrator that is fitted on the same rows lowers the loss';
CREATE FUNCTION sqlmetrics_step_calibration_loss(internal, float8, float8, text, text) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_calibration_loss(internal, float8, float8, text, text) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE calibration_loss("label" float8, "probability" float8, "method" text, "loss" text) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_calibration_loss, FINALFUNC = sqlmetrics_final_calibration_loss,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_calibration_loss, MINVFUNC = sqlmetrics_undo_calibration_loss, MFINALFUNC = sqlmetrics_final_calibration_loss,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE calibration_loss(float8, float8, text, text) IS 'How much a calibrator that is fitted on the same rows lowers the loss';
CREATE FUNCTION sqlmetrics_step_calibration_loss(internal, boolean, float8, text, text, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_calibration_loss(internal, boolean, float8, text, text, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE calibration_loss("label" boolean, "probability" float8, "method" text, "loss" text, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_calibration_loss, FINALFUNC = sqlmetrics_final_calibration_loss,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_calibration_loss, MINVFUNC = sqlmetrics_undo_calibration_loss, MFINALFUNC = sqlmetrics_final_calibration_loss,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE calibration_loss(boolean, float8, text, text, float8) IS 'How much a calibrator that is fitted on the same rows lowers the loss';
CREATE FUNCTION sqlmetrics_step_calibration_loss(internal, float8, float8, text, text, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_calibration_loss(internal, float8, float8, text, text, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE calibration_loss("label" float8, "probability" float8, "method" text, "loss" text, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_calibration_loss, FINALFUNC = sqlmetrics_final_calibration_loss,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_calibration_loss, MINVFUNC = sqlmetrics_undo_calibration_loss, MFINALFUNC = sqlmetrics_final_calibration_loss,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE calibration_loss(float8, float8, text, text, float8) IS 'How much a calibrator that is fitted on the same rows lowers the loss';

CREATE FUNCTION calibrate("calibrator" text, "probability" float8)
  RETURNS float8
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_calibrate' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION calibrate(text, float8) IS 'The calibrated probability';
CREATE FUNCTION calibrate("calibrator" json, "probability" float8)
  RETURNS float8
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_calibrate' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION calibrate(json, float8) IS 'The calibrated probability';
CREATE FUNCTION calibrate("calibrator" jsonb, "probability" float8)
  RETURNS float8
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_calibrate' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION calibrate(jsonb, float8) IS 'The calibrated probability';

CREATE FUNCTION bayes_threshold("cost_fp" float8, "cost_fn" float8)
  RETURNS float8
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_bayes_threshold' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION bayes_threshold(float8, float8) IS 'The cheapest threshold for calibrated probabilities: cost_fp / (cost_fp + cost_fn)';

CREATE FUNCTION adjust_prior("probability" float8, "from_prior" float8, "to_prior" float8)
  RETURNS float8
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_adjust_prior' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION adjust_prior(float8, float8, float8) IS 'The probability at another positive rate: logit(to_prior) - logit(from_prior) is added to its logit';

CREATE FUNCTION sqlmetrics_final_multiclass_accuracy(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_step_multiclass_accuracy(internal, "any", anycompatible) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_multiclass_accuracy(internal, "any", anycompatible) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE multiclass_accuracy("truth" "any", "predicted" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_accuracy, FINALFUNC = sqlmetrics_final_multiclass_accuracy,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_accuracy, MINVFUNC = sqlmetrics_undo_multiclass_accuracy, MFINALFUNC = sqlmetrics_final_multiclass_accuracy,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_accuracy("any", anycompatible) IS 'The share of rows whose predicted class is the true one';
CREATE FUNCTION sqlmetrics_step_multiclass_accuracy(internal, "any", anycompatible, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_multiclass_accuracy(internal, "any", anycompatible, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE multiclass_accuracy("truth" "any", "predicted" anycompatible, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_accuracy, FINALFUNC = sqlmetrics_final_multiclass_accuracy,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_accuracy, MINVFUNC = sqlmetrics_undo_multiclass_accuracy, MFINALFUNC = sqlmetrics_final_multiclass_accuracy,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_accuracy("any", anycompatible, float8) IS 'The share of rows whose predicted class is the true one';

CREATE FUNCTION sqlmetrics_final_multiclass_balanced_accuracy(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE multiclass_balanced_accuracy("truth" "any", "predicted" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_accuracy, FINALFUNC = sqlmetrics_final_multiclass_balanced_accuracy,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_accuracy, MINVFUNC = sqlmetrics_undo_multiclass_accuracy, MFINALFUNC = sqlmetrics_final_multiclass_balanced_accuracy,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_balanced_accuracy("any", anycompatible) IS 'The mean recall of the classes that occur as truth';
CREATE AGGREGATE multiclass_balanced_accuracy("truth" "any", "predicted" anycompatible, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_accuracy, FINALFUNC = sqlmetrics_final_multiclass_balanced_accuracy,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_accuracy, MINVFUNC = sqlmetrics_undo_multiclass_accuracy, MFINALFUNC = sqlmetrics_final_multiclass_balanced_accuracy,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_balanced_accuracy("any", anycompatible, float8) IS 'The mean recall of the classes that occur as truth';

CREATE FUNCTION sqlmetrics_final_multiclass_precision(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_step_multiclass_precision(internal, "any", anycompatible, text) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_multiclass_precision(internal, "any", anycompatible, text) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE multiclass_precision("truth" "any", "predicted" anycompatible, "average" text) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_precision, FINALFUNC = sqlmetrics_final_multiclass_precision,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_precision, MINVFUNC = sqlmetrics_undo_multiclass_precision, MFINALFUNC = sqlmetrics_final_multiclass_precision,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_precision("any", anycompatible, text) IS 'Each class''s precision, averaged. A class that is never predicted counts as 0';
CREATE FUNCTION sqlmetrics_step_multiclass_precision(internal, "any", anycompatible, text, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_multiclass_precision(internal, "any", anycompatible, text, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE multiclass_precision("truth" "any", "predicted" anycompatible, "average" text, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_precision, FINALFUNC = sqlmetrics_final_multiclass_precision,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_precision, MINVFUNC = sqlmetrics_undo_multiclass_precision, MFINALFUNC = sqlmetrics_final_multiclass_precision,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_precision("any", anycompatible, text, float8) IS 'Each class''s precision, averaged. A class that is never predicted counts as 0';

CREATE FUNCTION sqlmetrics_final_multiclass_recall(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE multiclass_recall("truth" "any", "predicted" anycompatible, "average" text) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_precision, FINALFUNC = sqlmetrics_final_multiclass_recall,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_precision, MINVFUNC = sqlmetrics_undo_multiclass_precision, MFINALFUNC = sqlmetrics_final_multiclass_recall,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_recall("any", anycompatible, text) IS 'Each class''s recall, averaged. A class that is never the truth counts as 0';
CREATE AGGREGATE multiclass_recall("truth" "any", "predicted" anycompatible, "average" text, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_precision, FINALFUNC = sqlmetrics_final_multiclass_recall,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_precision, MINVFUNC = sqlmetrics_undo_multiclass_precision, MFINALFUNC = sqlmetrics_final_multiclass_recall,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_recall("any", anycompatible, text, float8) IS 'Each class''s recall, averaged. A class that is never the truth counts as 0';

CREATE FUNCTION sqlmetrics_final_multiclass_f1(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE multiclass_f1("truth" "any", "predicted" anycompatible, "average" text) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_precision, FINALFUNC = sqlmetrics_final_multiclass_f1,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_precision, MINVFUNC = sqlmetrics_undo_multiclass_precision, MFINALFUNC = sqlmetrics_final_multiclass_f1,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_f1("any", anycompatible, text) IS 'Each class''s F1, averaged';
CREATE AGGREGATE multiclass_f1("truth" "any", "predicted" anycompatible, "average" text, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_precision, FINALFUNC = sqlmetrics_final_multiclass_f1,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_precision, MINVFUNC = sqlmetrics_undo_multiclass_precision, MFINALFUNC = sqlmetrics_final_multiclass_f1,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_f1("any", anycompatible, text, float8) IS 'Each class''s F1, averaged';

CREATE FUNCTION sqlmetrics_final_multiclass_mcc(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE multiclass_mcc("truth" "any", "predicted" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_accuracy, FINALFUNC = sqlmetrics_final_multiclass_mcc,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_accuracy, MINVFUNC = sqlmetrics_undo_multiclass_accuracy, MFINALFUNC = sqlmetrics_final_multiclass_mcc,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_mcc("any", anycompatible) IS 'Matthews'' correlation for several classes';
CREATE AGGREGATE multiclass_mcc("truth" "any", "predicted" anycompatible, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_accuracy, FINALFUNC = sqlmetrics_final_multiclass_mcc,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_accuracy, MINVFUNC = sqlmetrics_undo_multiclass_accuracy, MFINALFUNC = sqlmetrics_final_multiclass_mcc,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_mcc("any", anycompatible, float8) IS 'Matthews'' correlation for several classes';

CREATE FUNCTION sqlmetrics_final_multiclass_kappa(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE multiclass_kappa("truth" "any", "predicted" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_accuracy, FINALFUNC = sqlmetrics_final_multiclass_kappa,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_accuracy, MINVFUNC = sqlmetrics_undo_multiclass_accuracy, MFINALFUNC = sqlmetrics_final_multiclass_kappa,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_kappa("any", anycompatible) IS 'Cohen''s kappa: agreement beyond chance';
CREATE AGGREGATE multiclass_kappa("truth" "any", "predicted" anycompatible, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_accuracy, FINALFUNC = sqlmetrics_final_multiclass_kappa,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_accuracy, MINVFUNC = sqlmetrics_undo_multiclass_accuracy, MFINALFUNC = sqlmetrics_final_multiclass_kappa,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_kappa("any", anycompatible, float8) IS 'Cohen''s kappa: agreement beyond chance';

CREATE FUNCTION sqlmetrics_final_multiclass_expected_cost(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_step_multiclass_expected_cost(internal, "any", anycompatible, text) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_multiclass_expected_cost(internal, "any", anycompatible, text) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE multiclass_expected_cost("truth" "any", "predicted" anycompatible, "costs" text) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_expected_cost, FINALFUNC = sqlmetrics_final_multiclass_expected_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_expected_cost, MINVFUNC = sqlmetrics_undo_multiclass_expected_cost, MFINALFUNC = sqlmetrics_final_multiclass_expected_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_expected_cost("any", anycompatible, text) IS 'The mean cost of a row, from a matrix of truths by decisions';
CREATE FUNCTION sqlmetrics_step_multiclass_expected_cost(internal, "any", anycompatible, json) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_multiclass_expected_cost(internal, "any", anycompatible, json) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE multiclass_expected_cost("truth" "any", "predicted" anycompatible, "costs" json) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_expected_cost, FINALFUNC = sqlmetrics_final_multiclass_expected_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_expected_cost, MINVFUNC = sqlmetrics_undo_multiclass_expected_cost, MFINALFUNC = sqlmetrics_final_multiclass_expected_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_expected_cost("any", anycompatible, json) IS 'The mean cost of a row, from a matrix of truths by decisions';
CREATE FUNCTION sqlmetrics_step_multiclass_expected_cost(internal, "any", anycompatible, jsonb) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_multiclass_expected_cost(internal, "any", anycompatible, jsonb) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE multiclass_expected_cost("truth" "any", "predicted" anycompatible, "costs" jsonb) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_expected_cost, FINALFUNC = sqlmetrics_final_multiclass_expected_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_expected_cost, MINVFUNC = sqlmetrics_undo_multiclass_expected_cost, MFINALFUNC = sqlmetrics_final_multiclass_expected_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_expected_cost("any", anycompatible, jsonb) IS 'The mean cost of a row, from a matrix of truths by decisions';
CREATE FUNCTION sqlmetrics_step_multiclass_expected_cost(internal, "any", anycompatible, text, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_multiclass_expected_cost(internal, "any", anycompatible, text, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE multiclass_expected_cost("truth" "any", "predicted" anycompatible, "costs" text, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_expected_cost, FINALFUNC = sqlmetrics_final_multiclass_expected_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_expected_cost, MINVFUNC = sqlmetrics_undo_multiclass_expected_cost, MFINALFUNC = sqlmetrics_final_multiclass_expected_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_expected_cost("any", anycompatible, text, float8) IS 'The mean cost of a row, from a matrix of truths by decisions';
CREATE FUNCTION sqlmetrics_step_multiclass_expected_cost(internal, "any", anycompatible, json, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_multiclass_expected_cost(internal, "any", anycompatible, json, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE multiclass_expected_cost("truth" "any", "predicted" anycompatible, "costs" json, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_expected_cost, FINALFUNC = sqlmetrics_final_multiclass_expected_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_expected_cost, MINVFUNC = sqlmetrics_undo_multiclass_expected_cost, MFINALFUNC = sqlmetrics_final_multiclass_expected_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_expected_cost("any", anycompatible, json, float8) IS 'The mean cost of a row, from a matrix of truths by decisions';
CREATE FUNCTION sqlmetrics_step_multiclass_expected_cost(internal, "any", anycompatible, jsonb, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_multiclass_expected_cost(internal, "any", anycompatible, jsonb, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE multiclass_expected_cost("truth" "any", "predicted" anycompatible, "costs" jsonb, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_expected_cost, FINALFUNC = sqlmetrics_final_multiclass_expected_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_expected_cost, MINVFUNC = sqlmetrics_undo_multiclass_expected_cost, MFINALFUNC = sqlmetrics_final_multiclass_expected_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_expected_cost("any", anycompatible, jsonb, float8) IS 'The mean cost of a row, from a matrix of truths by decisions';

CREATE FUNCTION sqlmetrics_final_multiclass_normalized_cost(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE multiclass_normalized_cost("truth" "any", "predicted" anycompatible, "costs" text) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_expected_cost, FINALFUNC = sqlmetrics_final_multiclass_normalized_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_expected_cost, MINVFUNC = sqlmetrics_undo_multiclass_expected_cost, MFINALFUNC = sqlmetrics_final_multiclass_normalized_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_normalized_cost("any", anycompatible, text) IS 'The expected cost, divided by that of the best constant decision, abstaining included';
CREATE AGGREGATE multiclass_normalized_cost("truth" "any", "predicted" anycompatible, "costs" json) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_expected_cost, FINALFUNC = sqlmetrics_final_multiclass_normalized_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_expected_cost, MINVFUNC = sqlmetrics_undo_multiclass_expected_cost, MFINALFUNC = sqlmetrics_final_multiclass_normalized_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_normalized_cost("any", anycompatible, json) IS 'The expected cost, divided by that of the best constant decision, abstaining included';
CREATE AGGREGATE multiclass_normalized_cost("truth" "any", "predicted" anycompatible, "costs" jsonb) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_expected_cost, FINALFUNC = sqlmetrics_final_multiclass_normalized_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_expected_cost, MINVFUNC = sqlmetrics_undo_multiclass_expected_cost, MFINALFUNC = sqlmetrics_final_multiclass_normalized_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_normalized_cost("any", anycompatible, jsonb) IS 'The expected cost, divided by that of the best constant decision, abstaining included';
CREATE AGGREGATE multiclass_normalized_cost("truth" "any", "predicted" anycompatible, "costs" text, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_expected_cost, FINALFUNC = sqlmetrics_final_multiclass_normalized_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_expected_cost, MINVFUNC = sqlmetrics_undo_multiclass_expected_cost, MFINALFUNC = sqlmetrics_final_multiclass_normalized_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_normalized_cost("any", anycompatible, text, float8) IS 'The expected cost, divided by that of the best constant decision, abstaining included';
CREATE AGGREGATE multiclass_normalized_cost("truth" "any", "predicted" anycompatible, "costs" json, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_expected_cost, FINALFUNC = sqlmetrics_final_multiclass_normalized_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_expected_cost, MINVFUNC = sqlmetrics_undo_multiclass_expected_cost, MFINALFUNC = sqlmetrics_final_multiclass_normalized_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_normalized_cost("any", anycompatible, json, float8) IS 'The expected cost, divided by that of the best constant decision, abstaining included';
CREATE AGGREGATE multiclass_normalized_cost("truth" "any", "predicted" anycompatible, "costs" jsonb, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_expected_cost, FINALFUNC = sqlmetrics_final_multiclass_normalized_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_expected_cost, MINVFUNC = sqlmetrics_undo_multiclass_expected_cost, MFINALFUNC = sqlmetrics_final_multiclass_normalized_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_normalized_cost("any", anycompatible, jsonb, float8) IS 'The expected cost, divided by that of the best constant decision, abstaining included';

CREATE FUNCTION sqlmetrics_final_class_summary(internal) RETURNS metric_summary AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE class_summary("truth" "any", "predicted" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_accuracy, FINALFUNC = sqlmetrics_final_class_summary,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_accuracy, MINVFUNC = sqlmetrics_undo_multiclass_accuracy, MFINALFUNC = sqlmetrics_final_class_summary,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE class_summary("any", anycompatible) IS 'A summary from which every metric of a true and a predicted class follows exactly';
CREATE AGGREGATE class_summary("truth" "any", "predicted" anycompatible, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_accuracy, FINALFUNC = sqlmetrics_final_class_summary,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_accuracy, MINVFUNC = sqlmetrics_undo_multiclass_accuracy, MFINALFUNC = sqlmetrics_final_class_summary,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE class_summary("any", anycompatible, float8) IS 'A summary from which every metric of a true and a predicted class follows exactly';

CREATE FUNCTION sqlmetrics_final_class_summary_by(internal) RETURNS metric_summary AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_step_class_summary_by(internal, "any", "any", anycompatible) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_class_summary_by(internal, "any", "any", anycompatible) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE class_summary_by("truth" "any", "predicted" "any", "segment" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_class_summary_by, FINALFUNC = sqlmetrics_final_class_summary_by,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_class_summary_by, MINVFUNC = sqlmetrics_undo_class_summary_by, MFINALFUNC = sqlmetrics_final_class_summary_by,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE class_summary_by("any", "any", anycompatible) IS 'A class summary for each segment, in one value that summary_segments unpacks';
CREATE FUNCTION sqlmetrics_step_class_summary_by(internal, "any", "any", anycompatible, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_class_summary_by(internal, "any", "any", anycompatible, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE class_summary_by("truth" "any", "predicted" "any", "segment" anycompatible, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_class_summary_by, FINALFUNC = sqlmetrics_final_class_summary_by,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_class_summary_by, MINVFUNC = sqlmetrics_undo_class_summary_by, MFINALFUNC = sqlmetrics_final_class_summary_by,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE class_summary_by("any", "any", anycompatible, float8) IS 'A class summary for each segment, in one value that summary_segments unpacks';

CREATE FUNCTION class_report("summary" metric_summary)
  RETURNS TABLE ("class" text, "support" float8, "predicted" float8, "tp" float8, "precision_score" float8, "recall_score" float8, "f1_score" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_class_report' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000 ROWS 100;
COMMENT ON FUNCTION class_report(metric_summary) IS 'A row for each class, in class order, with its counts and its rates against the rest';

CREATE FUNCTION confusion_table("summary" metric_summary)
  RETURNS TABLE ("truth" text, "predicted" text, "n" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_confusion_table' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000 ROWS 1000;
COMMENT ON FUNCTION confusion_table(metric_summary) IS 'A row for each pair of a true and a predicted class that occurs, in class order';

CREATE FUNCTION sqlmetrics_final_multilabel_precision(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_step_multilabel_precision(internal, "any", anycompatible, text) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_multilabel_precision(internal, "any", anycompatible, text) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE multilabel_precision("truth" "any", "predicted" anycompatible, "average" text) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multilabel_precision, FINALFUNC = sqlmetrics_final_multilabel_precision,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multilabel_precision, MINVFUNC = sqlmetrics_undo_multilabel_precision, MFINALFUNC = sqlmetrics_final_multilabel_precision,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multilabel_precision("any", anycompatible, text) IS 'The share of the predicted classes that are true, averaged. A row may have several classes, and 0 / 0 counts as 0';
CREATE FUNCTION sqlmetrics_step_multilabel_precision(internal, "any", anycompatible, text, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_multilabel_precision(internal, "any", anycompatible, text, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE multilabel_precision("truth" "any", "predicted" anycompatible, "average" text, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multilabel_precision, FINALFUNC = sqlmetrics_final_multilabel_precision,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multilabel_precision, MINVFUNC = sqlmetrics_undo_multilabel_precision, MFINALFUNC = sqlmetrics_final_multilabel_precision,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multilabel_precision("any", anycompatible, text, float8) IS 'The share of the predicted classes that are true, averaged. A row may have several classes, and 0 / 0 counts as 0';

CREATE FUNCTION sqlmetrics_final_multilabel_recall(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE multilabel_recall("truth" "any", "predicted" anycompatible, "average" text) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multilabel_precision, FINALFUNC = sqlmetrics_final_multilabel_recall,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multilabel_precision, MINVFUNC = sqlmetrics_undo_multilabel_precision, MFINALFUNC = sqlmetrics_final_multilabel_recall,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multilabel_recall("any", anycompatible, text) IS 'The share of the true classes that are predicted, averaged. A row may have several classes, and 0 / 0 counts as 0';
CREATE AGGREGATE multilabel_recall("truth" "any", "predicted" anycompatible, "average" text, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multilabel_precision, FINALFUNC = sqlmetrics_final_multilabel_recall,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multilabel_precision, MINVFUNC = sqlmetrics_undo_multilabel_precision, MFINALFUNC = sqlmetrics_final_multilabel_recall,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multilabel_recall("any", anycompatible, text, float8) IS 'The share of the true classes that are predicted, averaged. A row may have several classes, and 0 / 0 counts as 0';

CREATE FUNCTION sqlmetrics_final_multilabel_f1(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE multilabel_f1("truth" "any", "predicted" anycompatible, "average" text) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multilabel_precision, FINALFUNC = sqlmetrics_final_multilabel_f1,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multilabel_precision, MINVFUNC = sqlmetrics_undo_multilabel_precision, MFINALFUNC = sqlmetrics_final_multilabel_f1,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multilabel_f1("any", anycompatible, text) IS 'The average F1, where each row has a set of true classes and a set of predicted ones, and 0 / 0 counts as 0';
CREATE AGGREGATE multilabel_f1("truth" "any", "predicted" anycompatible, "average" text, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multilabel_precision, FINALFUNC = sqlmetrics_final_multilabel_f1,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multilabel_precision, MINVFUNC = sqlmetrics_undo_multilabel_precision, MFINALFUNC = sqlmetrics_final_multilabel_f1,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multilabel_f1("any", anycompatible, text, float8) IS 'The average F1, where each row has a set of true classes and a set of predicted ones, and 0 / 0 counts as 0';

CREATE FUNCTION sqlmetrics_final_multiclass_log_loss(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_step_multiclass_log_loss(internal, anycompatible, float8[]) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_multiclass_log_loss(internal, anycompatible, float8[]) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE multiclass_log_loss("truth" anycompatible, "probabilities" float8[]) (
  STYPE = internal, SSPACE = 1016, SFUNC = sqlmetrics_step_multiclass_log_loss, FINALFUNC = sqlmetrics_final_multiclass_log_loss,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_log_loss, MINVFUNC = sqlmetrics_undo_multiclass_log_loss, MFINALFUNC = sqlmetrics_final_multiclass_log_loss,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_log_loss(anycompatible, float8[]) IS 'The mean of -ln q, where q is the probability given to the true class, and at least 2^-52';
CREATE FUNCTION sqlmetrics_step_multiclass_log_loss(internal, anycompatible, text) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_multiclass_log_loss(internal, anycompatible, text) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE multiclass_log_loss("truth" anycompatible, "probabilities" text) (
  STYPE = internal, SSPACE = 1016, SFUNC = sqlmetrics_step_multiclass_log_loss, FINALFUNC = sqlmetrics_final_multiclass_log_loss,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_log_loss, MINVFUNC = sqlmetrics_undo_multiclass_log_loss, MFINALFUNC = sqlmetrics_final_multiclass_log_loss,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_log_loss(anycompatible, text) IS 'The mean of -ln q, where q is the probability given to the true class, and at least 2^-52';
CREATE FUNCTION sqlmetrics_step_multiclass_log_loss(internal, anycompatible, json) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_multiclass_log_loss(internal, anycompatible, json) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE multiclass_log_loss("truth" anycompatible, "probabilities" json) (
  STYPE = internal, SSPACE = 1016, SFUNC = sqlmetrics_step_multiclass_log_loss, FINALFUNC = sqlmetrics_final_multiclass_log_loss,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_log_loss, MINVFUNC = sqlmetrics_undo_multiclass_log_loss, MFINALFUNC = sqlmetrics_final_multiclass_log_loss,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_log_loss(anycompatible, json) IS 'The mean of -ln q, where q is the probability given to the true class, and at least 2^-52';
CREATE FUNCTION sqlmetrics_step_multiclass_log_loss(internal, anycompatible, jsonb) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_multiclass_log_loss(internal, anycompatible, jsonb) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE multiclass_log_loss("truth" anycompatible, "probabilities" jsonb) (
  STYPE = internal, SSPACE = 1016, SFUNC = sqlmetrics_step_multiclass_log_loss, FINALFUNC = sqlmetrics_final_multiclass_log_loss,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_log_loss, MINVFUNC = sqlmetrics_undo_multiclass_log_loss, MFINALFUNC = sqlmetrics_final_multiclass_log_loss,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_log_loss(anycompatible, jsonb) IS 'The mean of -ln q, where q is the probability given to the true class, and at least 2^-52';
CREATE FUNCTION sqlmetrics_step_multiclass_log_loss(internal, anycompatible, float8[], float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_multiclass_log_loss(internal, anycompatible, float8[], float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE multiclass_log_loss("truth" anycompatible, "probabilities" float8[], "weight" float8) (
  STYPE = internal, SSPACE = 1016, SFUNC = sqlmetrics_step_multiclass_log_loss, FINALFUNC = sqlmetrics_final_multiclass_log_loss,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_log_loss, MINVFUNC = sqlmetrics_undo_multiclass_log_loss, MFINALFUNC = sqlmetrics_final_multiclass_log_loss,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_log_loss(anycompatible, float8[], float8) IS 'The mean of -ln q, where q is the probability given to the true class, and at least 2^-52';
CREATE FUNCTION sqlmetrics_step_multiclass_log_loss(internal, anycompatible, text, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_multiclass_log_loss(internal, anycompatible, text, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE multiclass_log_loss("truth" anycompatible, "probabilities" text, "weight" float8) (
  STYPE = internal, SSPACE = 1016, SFUNC = sqlmetrics_step_multiclass_log_loss, FINALFUNC = sqlmetrics_final_multiclass_log_loss,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_log_loss, MINVFUNC = sqlmetrics_undo_multiclass_log_loss, MFINALFUNC = sqlmetrics_final_multiclass_log_loss,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_log_loss(anycompatible, text, float8) IS 'The mean of -ln q, where q is the probability given to the true class, and at least 2^-52';
CREATE FUNCTION sqlmetrics_step_multiclass_log_loss(internal, anycompatible, json, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_multiclass_log_loss(internal, anycompatible, json, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE multiclass_log_loss("truth" anycompatible, "probabilities" json, "weight" float8) (
  STYPE = internal, SSPACE = 1016, SFUNC = sqlmetrics_step_multiclass_log_loss, FINALFUNC = sqlmetrics_final_multiclass_log_loss,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_log_loss, MINVFUNC = sqlmetrics_undo_multiclass_log_loss, MFINALFUNC = sqlmetrics_final_multiclass_log_loss,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_log_loss(anycompatible, json, float8) IS 'The mean of -ln q, where q is the probability given to the true class, and at least 2^-52';
CREATE FUNCTION sqlmetrics_step_multiclass_log_loss(internal, anycompatible, jsonb, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_multiclass_log_loss(internal, anycompatible, jsonb, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE multiclass_log_loss("truth" anycompatible, "probabilities" jsonb, "weight" float8) (
  STYPE = internal, SSPACE = 1016, SFUNC = sqlmetrics_step_multiclass_log_loss, FINALFUNC = sqlmetrics_final_multiclass_log_loss,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_log_loss, MINVFUNC = sqlmetrics_undo_multiclass_log_loss, MFINALFUNC = sqlmetrics_final_multiclass_log_loss,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_log_loss(anycompatible, jsonb, float8) IS 'The mean of -ln q, where q is the probability given to the true class, and at least 2^-52';

CREATE FUNCTION sqlmetrics_final_multiclass_brier_score(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_step_multiclass_brier_score(internal, anycompatible, float8[]) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_multiclass_brier_score(internal, anycompatible, float8[]) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE multiclass_brier_score("truth" anycompatible, "probabilities" float8[]) (
  STYPE = internal, SSPACE = 1016, SFUNC = sqlmetrics_step_multiclass_brier_score, FINALFUNC = sqlmetrics_final_multiclass_brier_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_brier_score, MINVFUNC = sqlmetrics_undo_multiclass_brier_score, MFINALFUNC = sqlmetrics_final_multiclass_brier_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_brier_score(anycompatible, float8[]) IS 'The mean of the squared errors of the probabilities, summed over the classes: from 0 to 2';
CREATE FUNCTION sqlmetrics_step_multiclass_brier_score(internal, anycompatible, text) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_multiclass_brier_score(internal, anycompatible, text) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE multiclass_brier_score("truth" anycompatible, "probabilities" text) (
  STYPE = internal, SSPACE = 1016, SFUNC = sqlmetrics_step_multiclass_brier_score, FINALFUNC = sqlmetrics_final_multiclass_brier_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_brier_score, MINVFUNC = sqlmetrics_undo_multiclass_brier_score, MFINALFUNC = sqlmetrics_final_multiclass_brier_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_brier_score(anycompatible, text) IS 'The mean of the squared errors of the probabilities, summed over the classes: from 0 to 2';
CREATE FUNCTION sqlmetrics_step_multiclass_brier_score(internal, anycompatible, json) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_multiclass_brier_score(internal, anycompatible, json) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE multiclass_brier_score("truth" anycompatible, "probabilities" json) (
  STYPE = internal, SSPACE = 1016, SFUNC = sqlmetrics_step_multiclass_brier_score, FINALFUNC = sqlmetrics_final_multiclass_brier_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_brier_score, MINVFUNC = sqlmetrics_undo_multiclass_brier_score, MFINALFUNC = sqlmetrics_final_multiclass_brier_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_brier_score(anycompatible, json) IS 'The mean of the squared errors of the probabilities, summed over the classes: from 0 to 2';
CREATE FUNCTION sqlmetrics_step_multiclass_brier_score(internal, anycompatible, jsonb) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_multiclass_brier_score(internal, anycompatible, jsonb) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE multiclass_brier_score("truth" anycompatible, "probabilities" jsonb) (
  STYPE = internal, SSPACE = 1016, SFUNC = sqlmetrics_step_multiclass_brier_score, FINALFUNC = sqlmetrics_final_multiclass_brier_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_brier_score, MINVFUNC = sqlmetrics_undo_multiclass_brier_score, MFINALFUNC = sqlmetrics_final_multiclass_brier_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_brier_score(anycompatible, jsonb) IS 'The mean of the squared errors of the probabilities, summed over the classes: from 0 to 2';
CREATE FUNCTION sqlmetrics_step_multiclass_brier_score(internal, anycompatible, float8[], float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_multiclass_brier_score(internal, anycompatible, float8[], float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE multiclass_brier_score("truth" anycompatible, "probabilities" float8[], "weight" float8) (
  STYPE = internal, SSPACE = 1016, SFUNC = sqlmetrics_step_multiclass_brier_score, FINALFUNC = sqlmetrics_final_multiclass_brier_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_brier_score, MINVFUNC = sqlmetrics_undo_multiclass_brier_score, MFINALFUNC = sqlmetrics_final_multiclass_brier_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_brier_score(anycompatible, float8[], float8) IS 'The mean of the squared errors of the probabilities, summed over the classes: from 0 to 2';
CREATE FUNCTION sqlmetrics_step_multiclass_brier_score(internal, anycompatible, text, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_multiclass_brier_score(internal, anycompatible, text, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE multiclass_brier_score("truth" anycompatible, "probabilities" text, "weight" float8) (
  STYPE = internal, SSPACE = 1016, SFUNC = sqlmetrics_step_multiclass_brier_score, FINALFUNC = sqlmetrics_final_multiclass_brier_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_brier_score, MINVFUNC = sqlmetrics_undo_multiclass_brier_score, MFINALFUNC = sqlmetrics_final_multiclass_brier_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_brier_score(anycompatible, text, float8) IS 'The mean of the squared errors of the probabilities, summed over the classes: from 0 to 2';
CREATE FUNCTION sqlmetrics_step_multiclass_brier_score(internal, anycompatible, json, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_multiclass_brier_score(internal, anycompatible, json, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE multiclass_brier_score("truth" anycompatible, "probabilities" json, "weight" float8) (
  STYPE = internal, SSPACE = 1016, SFUNC = sqlmetrics_step_multiclass_brier_score, FINALFUNC = sqlmetrics_final_multiclass_brier_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_brier_score, MINVFUNC = sqlmetrics_undo_multiclass_brier_score, MFINALFUNC = sqlmetrics_final_multiclass_brier_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_brier_score(anycompatible, json, float8) IS 'The mean of the squared errors of the probabilities, summed over the classes: from 0 to 2';
CREATE FUNCTION sqlmetrics_step_multiclass_brier_score(internal, anycompatible, jsonb, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_multiclass_brier_score(internal, anycompatible, jsonb, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE multiclass_brier_score("truth" anycompatible, "probabilities" jsonb, "weight" float8) (
  STYPE = internal, SSPACE = 1016, SFUNC = sqlmetrics_step_multiclass_brier_score, FINALFUNC = sqlmetrics_final_multiclass_brier_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_brier_score, MINVFUNC = sqlmetrics_undo_multiclass_brier_score, MFINALFUNC = sqlmetrics_final_multiclass_brier_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_brier_score(anycompatible, jsonb, float8) IS 'The mean of the squared errors of the probabilities, summed over the classes: from 0 to 2';

CREATE FUNCTION sqlmetrics_final_multiclass_normalized_log_loss(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE multiclass_normalized_log_loss("truth" anycompatible, "probabilities" float8[]) (
  STYPE = internal, SSPACE = 1016, SFUNC = sqlmetrics_step_multiclass_log_loss, FINALFUNC = sqlmetrics_final_multiclass_normalized_log_loss,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_log_loss, MINVFUNC = sqlmetrics_undo_multiclass_log_loss, MFINALFUNC = sqlmetrics_final_multiclass_normalized_log_loss,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_normalized_log_loss(anycompatible, float8[]) IS 'The log loss, divided by that of always predicting the class shares of the group';
CREATE AGGREGATE multiclass_normalized_log_loss("truth" anycompatible, "probabilities" text) (
  STYPE = internal, SSPACE = 1016, SFUNC = sqlmetrics_step_multiclass_log_loss, FINALFUNC = sqlmetrics_final_multiclass_normalized_log_loss,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_log_loss, MINVFUNC = sqlmetrics_undo_multiclass_log_loss, MFINALFUNC = sqlmetrics_final_multiclass_normalized_log_loss,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_normalized_log_loss(anycompatible, text) IS 'The log loss, divided by that of always predicting the class shares of the group';
CREATE AGGREGATE multiclass_normalized_log_loss("truth" anycompatible, "probabilities" json) (
  STYPE = internal, SSPACE = 1016, SFUNC = sqlmetrics_step_multiclass_log_loss, FINALFUNC = sqlmetrics_final_multiclass_normalized_log_loss,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_log_loss, MINVFUNC = sqlmetrics_undo_multiclass_log_loss, MFINALFUNC = sqlmetrics_final_multiclass_normalized_log_loss,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_normalized_log_loss(anycompatible, json) IS 'The log loss, divided by that of always predicting the class shares of the group';
CREATE AGGREGATE multiclass_normalized_log_loss("truth" anycompatible, "probabilities" jsonb) (
  STYPE = internal, SSPACE = 1016, SFUNC = sqlmetrics_step_multiclass_log_loss, FINALFUNC = sqlmetrics_final_multiclass_normalized_log_loss,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_log_loss, MINVFUNC = sqlmetrics_undo_multiclass_log_loss, MFINALFUNC = sqlmetrics_final_multiclass_normalized_log_loss,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_normalized_log_loss(anycompatible, jsonb) IS 'The log loss, divided by that of always predicting the class shares of the group';
CREATE AGGREGATE multiclass_normalized_log_loss("truth" anycompatible, "probabilities" float8[], "weight" float8) (
  STYPE = internal, SSPACE = 1016, SFUNC = sqlmetrics_step_multiclass_log_loss, FINALFUNC = sqlmetrics_final_multiclass_normalized_log_loss,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_log_loss, MINVFUNC = sqlmetrics_undo_multiclass_log_loss, MFINALFUNC = sqlmetrics_final_multiclass_normalized_log_loss,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_normalized_log_loss(anycompatible, float8[], float8) IS 'The log loss, divided by that of always predicting the class shares of the group';
CREATE AGGREGATE multiclass_normalized_log_loss("truth" anycompatible, "probabilities" text, "weight" float8) (
  STYPE = internal, SSPACE = 1016, SFUNC = sqlmetrics_step_multiclass_log_loss, FINALFUNC = sqlmetrics_final_multiclass_normalized_log_loss,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_log_loss, MINVFUNC = sqlmetrics_undo_multiclass_log_loss, MFINALFUNC = sqlmetrics_final_multiclass_normalized_log_loss,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_normalized_log_loss(anycompatible, text, float8) IS 'The log loss, divided by that of always predicting the class shares of the group';
CREATE AGGREGATE multiclass_normalized_log_loss("truth" anycompatible, "probabilities" json, "weight" float8) (
  STYPE = internal, SSPACE = 1016, SFUNC = sqlmetrics_step_multiclass_log_loss, FINALFUNC = sqlmetrics_final_multiclass_normalized_log_loss,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_log_loss, MINVFUNC = sqlmetrics_undo_multiclass_log_loss, MFINALFUNC = sqlmetrics_final_multiclass_normalized_log_loss,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_normalized_log_loss(anycompatible, json, float8) IS 'The log loss, divided by that of always predicting the class shares of the group';
CREATE AGGREGATE multiclass_normalized_log_loss("truth" anycompatible, "probabilities" jsonb, "weight" float8) (
  STYPE = internal, SSPACE = 1016, SFUNC = sqlmetrics_step_multiclass_log_loss, FINALFUNC = sqlmetrics_final_multiclass_normalized_log_loss,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_log_loss, MINVFUNC = sqlmetrics_undo_multiclass_log_loss, MFINALFUNC = sqlmetrics_final_multiclass_normalized_log_loss,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_normalized_log_loss(anycompatible, jsonb, float8) IS 'The log loss, divided by that of always predicting the class shares of the group';

CREATE FUNCTION sqlmetrics_final_multiclass_normalized_brier_score(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE multiclass_normalized_brier_score("truth" anycompatible, "probabilities" float8[]) (
  STYPE = internal, SSPACE = 1016, SFUNC = sqlmetrics_step_multiclass_brier_score, FINALFUNC = sqlmetrics_final_multiclass_normalized_brier_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_brier_score, MINVFUNC = sqlmetrics_undo_multiclass_brier_score, MFINALFUNC = sqlmetrics_final_multiclass_normalized_brier_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_normalized_brier_score(anycompatible, float8[]) IS 'The Brier score, divided by that of always predicting the class shares of the group';
CREATE AGGREGATE multiclass_normalized_brier_score("truth" anycompatible, "probabilities" text) (
  STYPE = internal, SSPACE = 1016, SFUNC = sqlmetrics_step_multiclass_brier_score, FINALFUNC = sqlmetrics_final_multiclass_normalized_brier_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_brier_score, MINVFUNC = sqlmetrics_undo_multiclass_brier_score, MFINALFUNC = sqlmetrics_final_multiclass_normalized_brier_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_normalized_brier_score(anycompatible, text) IS 'The Brier score, divided by that of always predicting the class shares of the group';
CREATE AGGREGATE multiclass_normalized_brier_score("truth" anycompatible, "probabilities" json) (
  STYPE = internal, SSPACE = 1016, SFUNC = sqlmetrics_step_multiclass_brier_score, FINALFUNC = sqlmetrics_final_multiclass_normalized_brier_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_brier_score, MINVFUNC = sqlmetrics_undo_multiclass_brier_score, MFINALFUNC = sqlmetrics_final_multiclass_normalized_brier_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_normalized_brier_score(anycompatible, json) IS 'The Brier score, divided by that of always predicting the class shares of the group';
CREATE AGGREGATE multiclass_normalized_brier_score("truth" anycompatible, "probabilities" jsonb) (
  STYPE = internal, SSPACE = 1016, SFUNC = sqlmetrics_step_multiclass_brier_score, FINALFUNC = sqlmetrics_final_multiclass_normalized_brier_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_brier_score, MINVFUNC = sqlmetrics_undo_multiclass_brier_score, MFINALFUNC = sqlmetrics_final_multiclass_normalized_brier_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_normalized_brier_score(anycompatible, jsonb) IS 'The Brier score, divided by that of always predicting the class shares of the group';
CREATE AGGREGATE multiclass_normalized_brier_score("truth" anycompatible, "probabilities" float8[], "weight" float8) (
  STYPE = internal, SSPACE = 1016, SFUNC = sqlmetrics_step_multiclass_brier_score, FINALFUNC = sqlmetrics_final_multiclass_normalized_brier_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_brier_score, MINVFUNC = sqlmetrics_undo_multiclass_brier_score, MFINALFUNC = sqlmetrics_final_multiclass_normalized_brier_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_normalized_brier_score(anycompatible, float8[], float8) IS 'The Brier score, divided by that of always predicting the class shares of the group';
CREATE AGGREGATE multiclass_normalized_brier_score("truth" anycompatible, "probabilities" text, "weight" float8) (
  STYPE = internal, SSPACE = 1016, SFUNC = sqlmetrics_step_multiclass_brier_score, FINALFUNC = sqlmetrics_final_multiclass_normalized_brier_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_brier_score, MINVFUNC = sqlmetrics_undo_multiclass_brier_score, MFINALFUNC = sqlmetrics_final_multiclass_normalized_brier_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_normalized_brier_score(anycompatible, text, float8) IS 'The Brier score, divided by that of always predicting the class shares of the group';
CREATE AGGREGATE multiclass_normalized_brier_score("truth" anycompatible, "probabilities" json, "weight" float8) (
  STYPE = internal, SSPACE = 1016, SFUNC = sqlmetrics_step_multiclass_brier_score, FINALFUNC = sqlmetrics_final_multiclass_normalized_brier_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_brier_score, MINVFUNC = sqlmetrics_undo_multiclass_brier_score, MFINALFUNC = sqlmetrics_final_multiclass_normalized_brier_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_normalized_brier_score(anycompatible, json, float8) IS 'The Brier score, divided by that of always predicting the class shares of the group';
CREATE AGGREGATE multiclass_normalized_brier_score("truth" anycompatible, "probabilities" jsonb, "weight" float8) (
  STYPE = internal, SSPACE = 1016, SFUNC = sqlmetrics_step_multiclass_brier_score, FINALFUNC = sqlmetrics_final_multiclass_normalized_brier_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_brier_score, MINVFUNC = sqlmetrics_undo_multiclass_brier_score, MFINALFUNC = sqlmetrics_final_multiclass_normalized_brier_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_normalized_brier_score(anycompatible, jsonb, float8) IS 'The Brier score, divided by that of always predicting the class shares of the group';

CREATE FUNCTION sqlmetrics_final_multiclass_ece(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_step_multiclass_ece(internal, anycompatible, float8[]) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_multiclass_ece(internal, anycompatible, float8[]) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE multiclass_ece("truth" anycompatible, "probabilities" float8[]) (
  STYPE = internal, SSPACE = 808, SFUNC = sqlmetrics_step_multiclass_ece, FINALFUNC = sqlmetrics_final_multiclass_ece,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_ece, MINVFUNC = sqlmetrics_undo_multiclass_ece, MFINALFUNC = sqlmetrics_final_multiclass_ece,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_ece(anycompatible, float8[]) IS 'The expected calibration error of the top probability, against whether top_class is right';
CREATE FUNCTION sqlmetrics_step_multiclass_ece(internal, anycompatible, text) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_multiclass_ece(internal, anycompatible, text) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE multiclass_ece("truth" anycompatible, "probabilities" text) (
  STYPE = internal, SSPACE = 808, SFUNC = sqlmetrics_step_multiclass_ece, FINALFUNC = sqlmetrics_final_multiclass_ece,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_ece, MINVFUNC = sqlmetrics_undo_multiclass_ece, MFINALFUNC = sqlmetrics_final_multiclass_ece,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_ece(anycompatible, text) IS 'The expected calibration error of the top probability, against whether top_class is right';
CREATE FUNCTION sqlmetrics_step_multiclass_ece(internal, anycompatible, json) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_multiclass_ece(internal, anycompatible, json) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE multiclass_ece("truth" anycompatible, "probabilities" json) (
  STYPE = internal, SSPACE = 808, SFUNC = sqlmetrics_step_multiclass_ece, FINALFUNC = sqlmetrics_final_multiclass_ece,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_ece, MINVFUNC = sqlmetrics_undo_multiclass_ece, MFINALFUNC = sqlmetrics_final_multiclass_ece,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_ece(anycompatible, json) IS 'The expected calibration error of the top probability, against whether top_class is right';
CREATE FUNCTION sqlmetrics_step_multiclass_ece(internal, anycompatible, jsonb) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_multiclass_ece(internal, anycompatible, jsonb) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE multiclass_ece("truth" anycompatible, "probabilities" jsonb) (
  STYPE = internal, SSPACE = 808, SFUNC = sqlmetrics_step_multiclass_ece, FINALFUNC = sqlmetrics_final_multiclass_ece,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_ece, MINVFUNC = sqlmetrics_undo_multiclass_ece, MFINALFUNC = sqlmetrics_final_multiclass_ece,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_ece(anycompatible, jsonb) IS 'The expected calibration error of the top probability, against whether top_class is right';
CREATE FUNCTION sqlmetrics_step_multiclass_ece(internal, anycompatible, float8[], float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_multiclass_ece(internal, anycompatible, float8[], float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE multiclass_ece("truth" anycompatible, "probabilities" float8[], "bins" float8) (
  STYPE = internal, SSPACE = 808, SFUNC = sqlmetrics_step_multiclass_ece, FINALFUNC = sqlmetrics_final_multiclass_ece,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_ece, MINVFUNC = sqlmetrics_undo_multiclass_ece, MFINALFUNC = sqlmetrics_final_multiclass_ece,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_ece(anycompatible, float8[], float8) IS 'The expected calibration error of the top probability, against whether top_class is right';
CREATE FUNCTION sqlmetrics_step_multiclass_ece(internal, anycompatible, text, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_multiclass_ece(internal, anycompatible, text, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE multiclass_ece("truth" anycompatible, "probabilities" text, "bins" float8) (
  STYPE = internal, SSPACE = 808, SFUNC = sqlmetrics_step_multiclass_ece, FINALFUNC = sqlmetrics_final_multiclass_ece,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_ece, MINVFUNC = sqlmetrics_undo_multiclass_ece, MFINALFUNC = sqlmetrics_final_multiclass_ece,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_ece(anycompatible, text, float8) IS 'The expected calibration error of the top probability, against whether top_class is right';
CREATE FUNCTION sqlmetrics_step_multiclass_ece(internal, anycompatible, json, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_multiclass_ece(internal, anycompatible, json, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE multiclass_ece("truth" anycompatible, "probabilities" json, "bins" float8) (
  STYPE = internal, SSPACE = 808, SFUNC = sqlmetrics_step_multiclass_ece, FINALFUNC = sqlmetrics_final_multiclass_ece,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_ece, MINVFUNC = sqlmetrics_undo_multiclass_ece, MFINALFUNC = sqlmetrics_final_multiclass_ece,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_ece(anycompatible, json, float8) IS 'The expected calibration error of the top probability, against whether top_class is right';
CREATE FUNCTION sqlmetrics_step_multiclass_ece(internal, anycompatible, jsonb, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_multiclass_ece(internal, anycompatible, jsonb, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE multiclass_ece("truth" anycompatible, "probabilities" jsonb, "bins" float8) (
  STYPE = internal, SSPACE = 808, SFUNC = sqlmetrics_step_multiclass_ece, FINALFUNC = sqlmetrics_final_multiclass_ece,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_ece, MINVFUNC = sqlmetrics_undo_multiclass_ece, MFINALFUNC = sqlmetrics_final_multiclass_ece,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_ece(anycompatible, jsonb, float8) IS 'The expected calibration error of the top probability, against whether top_class is right';
CREATE FUNCTION sqlmetrics_step_multiclass_ece(internal, anycompatible, float8[], float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_multiclass_ece(internal, anycompatible, float8[], float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE multiclass_ece("truth" anycompatible, "probabilities" float8[], "bins" float8, "weight" float8) (
  STYPE = internal, SSPACE = 808, SFUNC = sqlmetrics_step_multiclass_ece, FINALFUNC = sqlmetrics_final_multiclass_ece,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_ece, MINVFUNC = sqlmetrics_undo_multiclass_ece, MFINALFUNC = sqlmetrics_final_multiclass_ece,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_ece(anycompatible, float8[], float8, float8) IS 'The expected calibration error of the top probability, against whether top_class is right';
CREATE FUNCTION sqlmetrics_step_multiclass_ece(internal, anycompatible, text, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_multiclass_ece(internal, anycompatible, text, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE multiclass_ece("truth" anycompatible, "probabilities" text, "bins" float8, "weight" float8) (
  STYPE = internal, SSPACE = 808, SFUNC = sqlmetrics_step_multiclass_ece, FINALFUNC = sqlmetrics_final_multiclass_ece,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_ece, MINVFUNC = sqlmetrics_undo_multiclass_ece, MFINALFUNC = sqlmetrics_final_multiclass_ece,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_ece(anycompatible, text, float8, float8) IS 'The expected calibration error of the top probability, against whether top_class is right';
CREATE FUNCTION sqlmetrics_step_multiclass_ece(internal, anycompatible, json, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_multiclass_ece(internal, anycompatible, json, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE multiclass_ece("truth" anycompatible, "probabilities" json, "bins" float8, "weight" float8) (
  STYPE = internal, SSPACE = 808, SFUNC = sqlmetrics_step_multiclass_ece, FINALFUNC = sqlmetrics_final_multiclass_ece,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_ece, MINVFUNC = sqlmetrics_undo_multiclass_ece, MFINALFUNC = sqlmetrics_final_multiclass_ece,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_ece(anycompatible, json, float8, float8) IS 'The expected calibration error of the top probability, against whether top_class is right';
CREATE FUNCTION sqlmetrics_step_multiclass_ece(internal, anycompatible, jsonb, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_multiclass_ece(internal, anycompatible, jsonb, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE multiclass_ece("truth" anycompatible, "probabilities" jsonb, "bins" float8, "weight" float8) (
  STYPE = internal, SSPACE = 808, SFUNC = sqlmetrics_step_multiclass_ece, FINALFUNC = sqlmetrics_final_multiclass_ece,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_ece, MINVFUNC = sqlmetrics_undo_multiclass_ece, MFINALFUNC = sqlmetrics_final_multiclass_ece,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_ece(anycompatible, jsonb, float8, float8) IS 'The expected calibration error of the top probability, against whether top_class is right';

CREATE FUNCTION sqlmetrics_final_top_k_accuracy(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_step_top_k_accuracy(internal, anycompatible, float8[], float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_top_k_accuracy(internal, anycompatible, float8[], float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE top_k_accuracy("truth" anycompatible, "probabilities" float8[], "k" float8) (
  STYPE = internal, SSPACE = 1144, SFUNC = sqlmetrics_step_top_k_accuracy, FINALFUNC = sqlmetrics_final_top_k_accuracy,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_top_k_accuracy, MINVFUNC = sqlmetrics_undo_top_k_accuracy, MFINALFUNC = sqlmetrics_final_top_k_accuracy,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE top_k_accuracy(anycompatible, float8[], float8) IS 'The share of rows whose truth is among the k most probable classes, with ties at the k-th place counting in proportion';
CREATE FUNCTION sqlmetrics_step_top_k_accuracy(internal, anycompatible, text, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_top_k_accuracy(internal, anycompatible, text, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE top_k_accuracy("truth" anycompatible, "probabilities" text, "k" float8) (
  STYPE = internal, SSPACE = 1144, SFUNC = sqlmetrics_step_top_k_accuracy, FINALFUNC = sqlmetrics_final_top_k_accuracy,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_top_k_accuracy, MINVFUNC = sqlmetrics_undo_top_k_accuracy, MFINALFUNC = sqlmetrics_final_top_k_accuracy,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE top_k_accuracy(anycompatible, text, float8) IS 'The share of rows whose truth is among the k most probable classes, with ties at the k-th place counting in proportion';
CREATE FUNCTION sqlmetrics_step_top_k_accuracy(internal, anycompatible, json, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_top_k_accuracy(internal, anycompatible, json, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE top_k_accuracy("truth" anycompatible, "probabilities" json, "k" float8) (
  STYPE = internal, SSPACE = 1144, SFUNC = sqlmetrics_step_top_k_accuracy, FINALFUNC = sqlmetrics_final_top_k_accuracy,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_top_k_accuracy, MINVFUNC = sqlmetrics_undo_top_k_accuracy, MFINALFUNC = sqlmetrics_final_top_k_accuracy,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE top_k_accuracy(anycompatible, json, float8) IS 'The share of rows whose truth is among the k most probable classes, with ties at the k-th place counting in proportion';
CREATE FUNCTION sqlmetrics_step_top_k_accuracy(internal, anycompatible, jsonb, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_top_k_accuracy(internal, anycompatible, jsonb, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE top_k_accuracy("truth" anycompatible, "probabilities" jsonb, "k" float8) (
  STYPE = internal, SSPACE = 1144, SFUNC = sqlmetrics_step_top_k_accuracy, FINALFUNC = sqlmetrics_final_top_k_accuracy,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_top_k_accuracy, MINVFUNC = sqlmetrics_undo_top_k_accuracy, MFINALFUNC = sqlmetrics_final_top_k_accuracy,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE top_k_accuracy(anycompatible, jsonb, float8) IS 'The share of rows whose truth is among the k most probable classes, with ties at the k-th place counting in proportion';
CREATE FUNCTION sqlmetrics_step_top_k_accuracy(internal, anycompatible, float8[], float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_top_k_accuracy(internal, anycompatible, float8[], float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE top_k_accuracy("truth" anycompatible, "probabilities" float8[], "k" float8, "weight" float8) (
  STYPE = internal, SSPACE = 1144, SFUNC = sqlmetrics_step_top_k_accuracy, FINALFUNC = sqlmetrics_final_top_k_accuracy,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_top_k_accuracy, MINVFUNC = sqlmetrics_undo_top_k_accuracy, MFINALFUNC = sqlmetrics_final_top_k_accuracy,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE top_k_accuracy(anycompatible, float8[], float8, float8) IS 'The share of rows whose truth is among the k most probable classes, with ties at the k-th place counting in proportion';
CREATE FUNCTION sqlmetrics_step_top_k_accuracy(internal, anycompatible, text, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_top_k_accuracy(internal, anycompatible, text, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE top_k_accuracy("truth" anycompatible, "probabilities" text, "k" float8, "weight" float8) (
  STYPE = internal, SSPACE = 1144, SFUNC = sqlmetrics_step_top_k_accuracy, FINALFUNC = sqlmetrics_final_top_k_accuracy,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_top_k_accuracy, MINVFUNC = sqlmetrics_undo_top_k_accuracy, MFINALFUNC = sqlmetrics_final_top_k_accuracy,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE top_k_accuracy(anycompatible, text, float8, float8) IS 'The share of rows whose truth is among the k most probable classes, with ties at the k-th place counting in proportion';
CREATE FUNCTION sqlmetrics_step_top_k_accuracy(internal, anycompatible, json, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_top_k_accuracy(internal, anycompatible, json, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE top_k_accuracy("truth" anycompatible, "probabilities" json, "k" float8, "weight" float8) (
  STYPE = internal, SSPACE = 1144, SFUNC = sqlmetrics_step_top_k_accuracy, FINALFUNC = sqlmetrics_final_top_k_accuracy,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_top_k_accuracy, MINVFUNC = sqlmetrics_undo_top_k_accuracy, MFINALFUNC = sqlmetrics_final_top_k_accuracy,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE top_k_accuracy(anycompatible, json, float8, float8) IS 'The share of rows whose truth is among the k most probable classes, with ties at the k-th place counting in proportion';
CREATE FUNCTION sqlmetrics_step_top_k_accuracy(internal, anycompatible, jsonb, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_top_k_accuracy(internal, anycompatible, jsonb, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE top_k_accuracy("truth" anycompatible, "probabilities" jsonb, "k" float8, "weight" float8) (
  STYPE = internal, SSPACE = 1144, SFUNC = sqlmetrics_step_top_k_accuracy, FINALFUNC = sqlmetrics_final_top_k_accuracy,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_top_k_accuracy, MINVFUNC = sqlmetrics_undo_top_k_accuracy, MFINALFUNC = sqlmetrics_final_top_k_accuracy,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE top_k_accuracy(anycompatible, jsonb, float8, float8) IS 'The share of rows whose truth is among the k most probable classes, with ties at the k-th place counting in proportion';

CREATE FUNCTION sqlmetrics_final_multiclass_roc_auc(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_step_multiclass_roc_auc(internal, anycompatible, float8[], text) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_multiclass_roc_auc(internal, anycompatible, float8[], text) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE multiclass_roc_auc("truth" anycompatible, "probabilities" float8[], "average" text) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_roc_auc, FINALFUNC = sqlmetrics_final_multiclass_roc_auc,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_roc_auc, MINVFUNC = sqlmetrics_undo_multiclass_roc_auc, MFINALFUNC = sqlmetrics_final_multiclass_roc_auc,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_roc_auc(anycompatible, float8[], text) IS 'The AUC of each class against the rest, averaged over the classes that occur as truth';
CREATE FUNCTION sqlmetrics_step_multiclass_roc_auc(internal, anycompatible, text, text) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_multiclass_roc_auc(internal, anycompatible, text, text) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE multiclass_roc_auc("truth" anycompatible, "probabilities" text, "average" text) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_roc_auc, FINALFUNC = sqlmetrics_final_multiclass_roc_auc,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_roc_auc, MINVFUNC = sqlmetrics_undo_multiclass_roc_auc, MFINALFUNC = sqlmetrics_final_multiclass_roc_auc,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_roc_auc(anycompatible, text, text) IS 'The AUC of each class against the rest, averaged over the classes that occur as truth';
CREATE FUNCTION sqlmetrics_step_multiclass_roc_auc(internal, anycompatible, json, text) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_multiclass_roc_auc(internal, anycompatible, json, text) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE multiclass_roc_auc("truth" anycompatible, "probabilities" json, "average" text) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_roc_auc, FINALFUNC = sqlmetrics_final_multiclass_roc_auc,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_roc_auc, MINVFUNC = sqlmetrics_undo_multiclass_roc_auc, MFINALFUNC = sqlmetrics_final_multiclass_roc_auc,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_roc_auc(anycompatible, json, text) IS 'The AUC of each class against the rest, averaged over the classes that occur as truth';
CREATE FUNCTION sqlmetrics_step_multiclass_roc_auc(internal, anycompatible, jsonb, text) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_multiclass_roc_auc(internal, anycompatible, jsonb, text) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE multiclass_roc_auc("truth" anycompatible, "probabilities" jsonb, "average" text) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_roc_auc, FINALFUNC = sqlmetrics_final_multiclass_roc_auc,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_roc_auc, MINVFUNC = sqlmetrics_undo_multiclass_roc_auc, MFINALFUNC = sqlmetrics_final_multiclass_roc_auc,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_roc_auc(anycompatible, jsonb, text) IS 'The AUC of each class against the rest, averaged over the classes that occur as truth';
CREATE FUNCTION sqlmetrics_step_multiclass_roc_auc(internal, anycompatible, float8[], text, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_multiclass_roc_auc(internal, anycompatible, float8[], text, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE multiclass_roc_auc("truth" anycompatible, "probabilities" float8[], "average" text, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_roc_auc, FINALFUNC = sqlmetrics_final_multiclass_roc_auc,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_roc_auc, MINVFUNC = sqlmetrics_undo_multiclass_roc_auc, MFINALFUNC = sqlmetrics_final_multiclass_roc_auc,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_roc_auc(anycompatible, float8[], text, float8) IS 'The AUC of each class against the rest, averaged over the classes that occur as truth';
CREATE FUNCTION sqlmetrics_step_multiclass_roc_auc(internal, anycompatible, text, text, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_multiclass_roc_auc(internal, anycompatible, text, text, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE multiclass_roc_auc("truth" anycompatible, "probabilities" text, "average" text, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_roc_auc, FINALFUNC = sqlmetrics_final_multiclass_roc_auc,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_roc_auc, MINVFUNC = sqlmetrics_undo_multiclass_roc_auc, MFINALFUNC = sqlmetrics_final_multiclass_roc_auc,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_roc_auc(anycompatible, text, text, float8) IS 'The AUC of each class against the rest, averaged over the classes that occur as truth';
CREATE FUNCTION sqlmetrics_step_multiclass_roc_auc(internal, anycompatible, json, text, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_multiclass_roc_auc(internal, anycompatible, json, text, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE multiclass_roc_auc("truth" anycompatible, "probabilities" json, "average" text, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_roc_auc, FINALFUNC = sqlmetrics_final_multiclass_roc_auc,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_roc_auc, MINVFUNC = sqlmetrics_undo_multiclass_roc_auc, MFINALFUNC = sqlmetrics_final_multiclass_roc_auc,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_roc_auc(anycompatible, json, text, float8) IS 'The AUC of each class against the rest, averaged over the classes that occur as truth';
CREATE FUNCTION sqlmetrics_step_multiclass_roc_auc(internal, anycompatible, jsonb, text, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_multiclass_roc_auc(internal, anycompatible, jsonb, text, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE multiclass_roc_auc("truth" anycompatible, "probabilities" jsonb, "average" text, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_roc_auc, FINALFUNC = sqlmetrics_final_multiclass_roc_auc,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_roc_auc, MINVFUNC = sqlmetrics_undo_multiclass_roc_auc, MFINALFUNC = sqlmetrics_final_multiclass_roc_auc,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_roc_auc(anycompatible, jsonb, text, float8) IS 'The AUC of each class against the rest, averaged over the classes that occur as truth';

CREATE FUNCTION sqlmetrics_final_multiclass_average_precision(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE multiclass_average_precision("truth" anycompatible, "probabilities" float8[], "average" text) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_roc_auc, FINALFUNC = sqlmetrics_final_multiclass_average_precision,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_roc_auc, MINVFUNC = sqlmetrics_undo_multiclass_roc_auc, MFINALFUNC = sqlmetrics_final_multiclass_average_precision,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_average_precision(anycompatible, float8[], text) IS 'The average precision of each class against the rest, averaged over the classes that occur as truth';
CREATE AGGREGATE multiclass_average_precision("truth" anycompatible, "probabilities" text, "average" text) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_roc_auc, FINALFUNC = sqlmetrics_final_multiclass_average_precision,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_roc_auc, MINVFUNC = sqlmetrics_undo_multiclass_roc_auc, MFINALFUNC = sqlmetrics_final_multiclass_average_precision,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_average_precision(anycompatible, text, text) IS 'The average precision of each class against the rest, averaged over the classes that occur as truth';
CREATE AGGREGATE multiclass_average_precision("truth" anycompatible, "probabilities" json, "average" text) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_roc_auc, FINALFUNC = sqlmetrics_final_multiclass_average_precision,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_roc_auc, MINVFUNC = sqlmetrics_undo_multiclass_roc_auc, MFINALFUNC = sqlmetrics_final_multiclass_average_precision,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_average_precision(anycompatible, json, text) IS 'The average precision of each class against the rest, averaged over the classes that occur as truth';
CREATE AGGREGATE multiclass_average_precision("truth" anycompatible, "probabilities" jsonb, "average" text) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_roc_auc, FINALFUNC = sqlmetrics_final_multiclass_average_precision,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_roc_auc, MINVFUNC = sqlmetrics_undo_multiclass_roc_auc, MFINALFUNC = sqlmetrics_final_multiclass_average_precision,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_average_precision(anycompatible, jsonb, text) IS 'The average precision of each class against the rest, averaged over the classes that occur as truth';
CREATE AGGREGATE multiclass_average_precision("truth" anycompatible, "probabilities" float8[], "average" text, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_roc_auc, FINALFUNC = sqlmetrics_final_multiclass_average_precision,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_roc_auc, MINVFUNC = sqlmetrics_undo_multiclass_roc_auc, MFINALFUNC = sqlmetrics_final_multiclass_average_precision,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_average_precision(anycompatible, float8[], text, float8) IS 'The average precision of each class against the rest, averaged over the classes that occur as truth';
CREATE AGGREGATE multiclass_average_precision("truth" anycompatible, "probabilities" text, "average" text, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_roc_auc, FINALFUNC = sqlmetrics_final_multiclass_average_precision,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_roc_auc, MINVFUNC = sqlmetrics_undo_multiclass_roc_auc, MFINALFUNC = sqlmetrics_final_multiclass_average_precision,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_average_precision(anycompatible, text, text, float8) IS 'The average precision of each class against the rest, averaged over the classes that occur as truth';
CREATE AGGREGATE multiclass_average_precision("truth" anycompatible, "probabilities" json, "average" text, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_roc_auc, FINALFUNC = sqlmetrics_final_multiclass_average_precision,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_roc_auc, MINVFUNC = sqlmetrics_undo_multiclass_roc_auc, MFINALFUNC = sqlmetrics_final_multiclass_average_precision,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_average_precision(anycompatible, json, text, float8) IS 'The average precision of each class against the rest, averaged over the classes that occur as truth';
CREATE AGGREGATE multiclass_average_precision("truth" anycompatible, "probabilities" jsonb, "average" text, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_roc_auc, FINALFUNC = sqlmetrics_final_multiclass_average_precision,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_roc_auc, MINVFUNC = sqlmetrics_undo_multiclass_roc_auc, MFINALFUNC = sqlmetrics_final_multiclass_average_precision,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_average_precision(anycompatible, jsonb, text, float8) IS 'The average precision of each class against the rest, averaged over the classes that occur as truth';

CREATE FUNCTION top_class("probabilities" float8[])
  RETURNS bigint
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_top_class' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION top_class(float8[]) IS 'The most probable class, and the first in class order on ties';
CREATE FUNCTION top_class("probabilities" text)
  RETURNS text
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_top_class' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION top_class(text) IS 'The most probable class, and the first in class order on ties';
CREATE FUNCTION top_class("probabilities" json)
  RETURNS text
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_top_class' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION top_class(json) IS 'The most probable class, and the first in class order on ties';
CREATE FUNCTION top_class("probabilities" jsonb)
  RETURNS text
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_top_class' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION top_class(jsonb) IS 'The most probable class, and the first in class order on ties';

CREATE FUNCTION bayes_decision("probabilities" float8[], "costs" text)
  RETURNS bigint
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_bayes_decision' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION bayes_decision(float8[], text) IS 'The decision of least expected cost, and the first in class order on ties';
CREATE FUNCTION bayes_decision("probabilities" float8[], "costs" json)
  RETURNS bigint
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_bayes_decision' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION bayes_decision(float8[], json) IS 'The decision of least expected cost, and the first in class order on ties';
CREATE FUNCTION bayes_decision("probabilities" float8[], "costs" jsonb)
  RETURNS bigint
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_bayes_decision' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION bayes_decision(float8[], jsonb) IS 'The decision of least expected cost, and the first in class order on ties';
CREATE FUNCTION bayes_decision("probabilities" text, "costs" text)
  RETURNS text
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_bayes_decision' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION bayes_decision(text, text) IS 'The decision of least expected cost, and the first in class order on ties';
CREATE FUNCTION bayes_decision("probabilities" text, "costs" json)
  RETURNS text
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_bayes_decision' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION bayes_decision(text, json) IS 'The decision of least expected cost, and the first in class order on ties';
CREATE FUNCTION bayes_decision("probabilities" text, "costs" jsonb)
  RETURNS text
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_bayes_decision' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION bayes_decision(text, jsonb) IS 'The decision of least expected cost, and the first in class order on ties';
CREATE FUNCTION bayes_decision("probabilities" json, "costs" text)
  RETURNS text
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_bayes_decision' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION bayes_decision(json, text) IS 'The decision of least expected cost, and the first in class order on ties';
CREATE FUNCTION bayes_decision("probabilities" json, "costs" json)
  RETURNS text
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_bayes_decision' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION bayes_decision(json, json) IS 'The decision of least expected cost, and the first in class order on ties';
CREATE FUNCTION bayes_decision("probabilities" json, "costs" jsonb)
  RETURNS text
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_bayes_decision' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION bayes_decision(json, jsonb) IS 'The decision of least expected cost, and the first in class order on ties';
CREATE FUNCTION bayes_decision("probabilities" jsonb, "costs" text)
  RETURNS text
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_bayes_decision' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION bayes_decision(jsonb, text) IS 'The decision of least expected cost, and the first in class order on ties';
CREATE FUNCTION bayes_decision("probabilities" jsonb, "costs" json)
  RETURNS text
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_bayes_decision' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION bayes_decision(jsonb, json) IS 'The decision of least expected cost, and the first in class order on ties';
CREATE FUNCTION bayes_decision("probabilities" jsonb, "costs" jsonb)
  RETURNS text
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_bayes_decision' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION bayes_decision(jsonb, jsonb) IS 'The decision of least expected cost, and the first in class order on ties';

CREATE FUNCTION multiclass_adjust_prior("probabilities" float8[], "from_priors" float8[], "to_priors" float8[])
  RETURNS float8[]
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_multiclass_adjust_prior' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION multiclass_adjust_prior(float8[], float8[], float8[]) IS 'Each probability times its new prior over its old one, rescaled to sum to 1';
CREATE FUNCTION multiclass_adjust_prior("probabilities" float8[], "from_priors" float8[], "to_priors" text)
  RETURNS float8[]
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_multiclass_adjust_prior' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION multiclass_adjust_prior(float8[], float8[], text) IS 'Each probability times its new prior over its old one, rescaled to sum to 1';
CREATE FUNCTION multiclass_adjust_prior("probabilities" float8[], "from_priors" float8[], "to_priors" json)
  RETURNS float8[]
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_multiclass_adjust_prior' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION multiclass_adjust_prior(float8[], float8[], json) IS 'Each probability times its new prior over its old one, rescaled to sum to 1';
CREATE FUNCTION multiclass_adjust_prior("probabilities" float8[], "from_priors" float8[], "to_priors" jsonb)
  RETURNS float8[]
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_multiclass_adjust_prior' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION multiclass_adjust_prior(float8[], float8[], jsonb) IS 'Each probability times its new prior over its old one, rescaled to sum to 1';
CREATE FUNCTION multiclass_adjust_prior("probabilities" float8[], "from_priors" text, "to_priors" float8[])
  RETURNS float8[]
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_multiclass_adjust_prior' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION multiclass_adjust_prior(float8[], text, float8[]) IS 'Each probability times its new prior over its old one, rescaled to sum to 1';
CREATE FUNCTION multiclass_adjust_prior("probabilities" float8[], "from_priors" text, "to_priors" text)
  RETURNS float8[]
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_multiclass_adjust_prior' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION multiclass_adjust_prior(float8[], text, text) IS 'Each probability times its new prior over its old one, rescaled to sum to 1';
CREATE FUNCTION multiclass_adjust_prior("probabilities" float8[], "from_priors" text, "to_priors" json)
  RETURNS float8[]
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_multiclass_adjust_prior' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION multiclass_adjust_prior(float8[], text, json) IS 'Each probability times its new prior over its old one, rescaled to sum to 1';
CREATE FUNCTION multiclass_adjust_prior("probabilities" float8[], "from_priors" text, "to_priors" jsonb)
  RETURNS float8[]
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_multiclass_adjust_prior' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION multiclass_adjust_prior(float8[], text, jsonb) IS 'Each probability times its new prior over its old one, rescaled to sum to 1';
CREATE FUNCTION multiclass_adjust_prior("probabilities" float8[], "from_priors" json, "to_priors" float8[])
  RETURNS float8[]
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_multiclass_adjust_prior' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION multiclass_adjust_prior(float8[], json, float8[]) IS 'Each probability times its new prior over its old one, rescaled to sum to 1';
CREATE FUNCTION multiclass_adjust_prior("probabilities" float8[], "from_priors" json, "to_priors" text)
  RETURNS float8[]
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_multiclass_adjust_prior' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION multiclass_adjust_prior(float8[], json, text) IS 'Each probability times its new prior over its old one, rescaled to sum to 1';
CREATE FUNCTION multiclass_adjust_prior("probabilities" float8[], "from_priors" json, "to_priors" json)
  RETURNS float8[]
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_multiclass_adjust_prior' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION multiclass_adjust_prior(float8[], json, json) IS 'Each probability times its new prior over its old one, rescaled to sum to 1';
CREATE FUNCTION multiclass_adjust_prior("probabilities" float8[], "from_priors" json, "to_priors" jsonb)
  RETURNS float8[]
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_multiclass_adjust_prior' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION multiclass_adjust_prior(float8[], json, jsonb) IS 'Each probability times its new prior over its old one, rescaled to sum to 1';
CREATE FUNCTION multiclass_adjust_prior("probabilities" float8[], "from_priors" jsonb, "to_priors" float8[])
  RETURNS float8[]
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_multiclass_adjust_prior' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION multiclass_adjust_prior(float8[], jsonb, float8[]) IS 'Each probability times its new prior over its old one, rescaled to sum to 1';
CREATE FUNCTION multiclass_adjust_prior("probabilities" float8[], "from_priors" jsonb, "to_priors" text)
  RETURNS float8[]
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_multiclass_adjust_prior' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION multiclass_adjust_prior(float8[], jsonb, text) IS 'Each probability times its new prior over its old one, rescaled to sum to 1';
CREATE FUNCTION multiclass_adjust_prior("probabilities" float8[], "from_priors" jsonb, "to_priors" json)
  RETURNS float8[]
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_multiclass_adjust_prior' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION multiclass_adjust_prior(float8[], jsonb, json) IS 'Each probability times its new prior over its old one, rescaled to sum to 1';
CREATE FUNCTION multiclass_adjust_prior("probabilities" float8[], "from_priors" jsonb, "to_priors" jsonb)
  RETURNS float8[]
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_multiclass_adjust_prior' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION multiclass_adjust_prior(float8[], jsonb, jsonb) IS 'Each probability times its new prior over its old one, rescaled to sum to 1';
CREATE FUNCTION multiclass_adjust_prior("probabilities" text, "from_priors" float8[], "to_priors" float8[])
  RETURNS jsonb
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_multiclass_adjust_prior' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION multiclass_adjust_prior(text, float8[], float8[]) IS 'Each probability times its new prior over its old one, rescaled to sum to 1';
CREATE FUNCTION multiclass_adjust_prior("probabilities" text, "from_priors" float8[], "to_priors" text)
  RETURNS jsonb
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_multiclass_adjust_prior' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION multiclass_adjust_prior(text, float8[], text) IS 'Each probability times its new prior over its old one, rescaled to sum to 1';
CREATE FUNCTION multiclass_adjust_prior("probabilities" text, "from_priors" float8[], "to_priors" json)
  RETURNS jsonb
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_multiclass_adjust_prior' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION multiclass_adjust_prior(text, float8[], json) IS 'Each probability times its new prior over its old one, rescaled to sum to 1';
CREATE FUNCTION multiclass_adjust_prior("probabilities" text, "from_priors" float8[], "to_priors" jsonb)
  RETURNS jsonb
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_multiclass_adjust_prior' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION multiclass_adjust_prior(text, float8[], jsonb) IS 'Each probability times its new prior over its old one, rescaled to sum to 1';
CREATE FUNCTION multiclass_adjust_prior("probabilities" text, "from_priors" text, "to_priors" float8[])
  RETURNS jsonb
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_multiclass_adjust_prior' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION multiclass_adjust_prior(text, text, float8[]) IS 'Each probability times its new prior over its old one, rescaled to sum to 1';
CREATE FUNCTION multiclass_adjust_prior("probabilities" text, "from_priors" text, "to_priors" text)
  RETURNS jsonb
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_multiclass_adjust_prior' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION multiclass_adjust_prior(text, text, text) IS 'Each probability times its new prior over its old one, rescaled to sum to 1';
CREATE FUNCTION multiclass_adjust_prior("probabilities" text, "from_priors" text, "to_priors" json)
  RETURNS jsonb
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_multiclass_adjust_prior' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION multiclass_adjust_prior(text, text, json) IS 'Each probability times its new prior over its old one, rescaled to sum to 1';
CREATE FUNCTION multiclass_adjust_prior("probabilities" text, "from_priors" text, "to_priors" jsonb)
  RETURNS jsonb
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_multiclass_adjust_prior' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION multiclass_adjust_prior(text, text, jsonb) IS 'Each probability times its new prior over its old one, rescaled to sum to 1';
CREATE FUNCTION multiclass_adjust_prior("probabilities" text, "from_priors" json, "to_priors" float8[])
  RETURNS jsonb
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_multiclass_adjust_prior' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION multiclass_adjust_prior(text, json, float8[]) IS 'Each probability times its new prior over its old one, rescaled to sum to 1';
CREATE FUNCTION multiclass_adjust_prior("probabilities" text, "from_priors" json, "to_priors" text)
  RETURNS jsonb
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_multiclass_adjust_prior' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION multiclass_adjust_prior(text, json, text) IS 'Each probability times its new prior over its old one, rescaled to sum to 1';
CREATE FUNCTION multiclass_adjust_prior("probabilities" text, "from_priors" json, "to_priors" json)
  RETURNS jsonb
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_multiclass_adjust_prior' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION multiclass_adjust_prior(text, json, json) IS 'Each probability times its new prior over its old one, rescaled to sum to 1';
CREATE FUNCTION multiclass_adjust_prior("probabilities" text, "from_priors" json, "to_priors" jsonb)
  RETURNS jsonb
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_multiclass_adjust_prior' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION multiclass_adjust_prior(text, json, jsonb) IS 'Each probability times its new prior over its old one, rescaled to sum to 1';
CREATE FUNCTION multiclass_adjust_prior("probabilities" text, "from_priors" jsonb, "to_priors" float8[])
  RETURNS jsonb
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_multiclass_adjust_prior' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION multiclass_adjust_prior(text, jsonb, float8[]) IS 'Each probability times its new prior over its old one, rescaled to sum to 1';
CREATE FUNCTION multiclass_adjust_prior("probabilities" text, "from_priors" jsonb, "to_priors" text)
  RETURNS jsonb
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_multiclass_adjust_prior' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION multiclass_adjust_prior(text, jsonb, text) IS 'Each probability times its new prior over its old one, rescaled to sum to 1';
CREATE FUNCTION multiclass_adjust_prior("probabilities" text, "from_priors" jsonb, "to_priors" json)
  RETURNS jsonb
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_multiclass_adjust_prior' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION multiclass_adjust_prior(text, jsonb, json) IS 'Each probability times its new prior over its old one, rescaled to sum to 1';
CREATE FUNCTION multiclass_adjust_prior("probabilities" text, "from_priors" jsonb, "to_priors" jsonb)
  RETURNS jsonb
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_multiclass_adjust_prior' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION multiclass_adjust_prior(text, jsonb, jsonb) IS 'Each probability times its new prior over its old one, rescaled to sum to 1';
CREATE FUNCTION multiclass_adjust_prior("probabilities" json, "from_priors" float8[], "to_priors" float8[])
  RETURNS jsonb
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_multiclass_adjust_prior' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION multiclass_adjust_prior(json, float8[], float8[]) IS 'Each probability times its new prior over its old one, rescaled to sum to 1';
CREATE FUNCTION multiclass_adjust_prior("probabilities" json, "from_priors" float8[], "to_priors" text)
  RETURNS jsonb
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_multiclass_adjust_prior' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION multiclass_adjust_prior(json, float8[], text) IS 'Each probability times its new prior over its old one, rescaled to sum to 1';
CREATE FUNCTION multiclass_adjust_prior("probabilities" json, "from_priors" float8[], "to_priors" json)
  RETURNS jsonb
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_multiclass_adjust_prior' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION multiclass_adjust_prior(json, float8[], json) IS 'Each probability times its new prior over its old one, rescaled to sum to 1';
CREATE FUNCTION multiclass_adjust_prior("probabilities" json, "from_priors" float8[], "to_priors" jsonb)
  RETURNS jsonb
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_multiclass_adjust_prior' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION multiclass_adjust_prior(json, float8[], jsonb) IS 'Each probability times its new prior over its old one, rescaled to sum to 1';
CREATE FUNCTION multiclass_adjust_prior("probabilities" json, "from_priors" text, "to_priors" float8[])
  RETURNS jsonb
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_multiclass_adjust_prior' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION multiclass_adjust_prior(json, text, float8[]) IS 'Each probability times its new prior over its old one, rescaled to sum to 1';
CREATE FUNCTION multiclass_adjust_prior("probabilities" json, "from_priors" text, "to_priors" text)
  RETURNS jsonb
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_multiclass_adjust_prior' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION multiclass_adjust_prior(json, text, text) IS 'Each probability times its new prior over its old one, rescaled to sum to 1';
CREATE FUNCTION multiclass_adjust_prior("probabilities" json, "from_priors" text, "to_priors" json)
  RETURNS jsonb
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_multiclass_adjust_prior' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION multiclass_adjust_prior(json, text, json) IS 'Each probability times its new prior over its old one, rescaled to sum to 1';
CREATE FUNCTION multiclass_adjust_prior("probabilities" json, "from_priors" text, "to_priors" jsonb)
  RETURNS jsonb
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_multiclass_adjust_prior' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION multiclass_adjust_prior(json, text, jsonb) IS 'Each probability times its new prior over its old one, rescaled to sum to 1';
CREATE FUNCTION multiclass_adjust_prior("probabilities" json, "from_priors" json, "to_priors" float8[])
  RETURNS jsonb
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_multiclass_adjust_prior' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION multiclass_adjust_prior(json, json, float8[]) IS 'Each probability times its new prior over its old one, rescaled to sum to 1';
CREATE FUNCTION multiclass_adjust_prior("probabilities" json, "from_priors" json, "to_priors" text)
  RETURNS jsonb
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_multiclass_adjust_prior' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION multiclass_adjust_prior(json, json, text) IS 'Each probability times its new prior over its old one, rescaled to sum to 1';
CREATE FUNCTION multiclass_adjust_prior("probabilities" json, "from_priors" json, "to_priors" json)
  RETURNS jsonb
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_multiclass_adjust_prior' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION multiclass_adjust_prior(json, json, json) IS 'Each probability times its new prior over its old one, rescaled to sum to 1';
CREATE FUNCTION multiclass_adjust_prior("probabilities" json, "from_priors" json, "to_priors" jsonb)
  RETURNS jsonb
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_multiclass_adjust_prior' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION multiclass_adjust_prior(json, json, jsonb) IS 'Each probability times its new prior over its old one, rescaled to sum to 1';
CREATE FUNCTION multiclass_adjust_prior("probabilities" json, "from_priors" jsonb, "to_priors" float8[])
  RETURNS jsonb
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_multiclass_adjust_prior' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION multiclass_adjust_prior(json, jsonb, float8[]) IS 'Each probability times its new prior over its old one, rescaled to sum to 1';
CREATE FUNCTION multiclass_adjust_prior("probabilities" json, "from_priors" jsonb, "to_priors" text)
  RETURNS jsonb
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_multiclass_adjust_prior' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION multiclass_adjust_prior(json, jsonb, text) IS 'Each probability times its new prior over its old one, rescaled to sum to 1';
CREATE FUNCTION multiclass_adjust_prior("probabilities" json, "from_priors" jsonb, "to_priors" json)
  RETURNS jsonb
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_multiclass_adjust_prior' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION multiclass_adjust_prior(json, jsonb, json) IS 'Each probability times its new prior over its old one, rescaled to sum to 1';
CREATE FUNCTION multiclass_adjust_prior("probabilities" json, "from_priors" jsonb, "to_priors" jsonb)
  RETURNS jsonb
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_multiclass_adjust_prior' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION multiclass_adjust_prior(json, jsonb, jsonb) IS 'Each probability times its new prior over its old one, rescaled to sum to 1';
CREATE FUNCTION multiclass_adjust_prior("probabilities" jsonb, "from_priors" float8[], "to_priors" float8[])
  RETURNS jsonb
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_multiclass_adjust_prior' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION multiclass_adjust_prior(jsonb, float8[], float8[]) IS 'Each probability times its new prior over its old one, rescaled to sum to 1';
CREATE FUNCTION multiclass_adjust_prior("probabilities" jsonb, "from_priors" float8[], "to_priors" text)
  RETURNS jsonb
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_multiclass_adjust_prior' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION multiclass_adjust_prior(jsonb, float8[], text) IS 'Each probability times its new prior over its old one, rescaled to sum to 1';
CREATE FUNCTION multiclass_adjust_prior("probabilities" jsonb, "from_priors" float8[], "to_priors" json)
  RETURNS jsonb
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_multiclass_adjust_prior' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION multiclass_adjust_prior(jsonb, float8[], json) IS 'Each probability times its new prior over its old one, rescaled to sum to 1';
CREATE FUNCTION multiclass_adjust_prior("probabilities" jsonb, "from_priors" float8[], "to_priors" jsonb)
  RETURNS jsonb
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_multiclass_adjust_prior' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION multiclass_adjust_prior(jsonb, float8[], jsonb) IS 'Each probability times its new prior over its old one, rescaled to sum to 1';
CREATE FUNCTION multiclass_adjust_prior("probabilities" jsonb, "from_priors" text, "to_priors" float8[])
  RETURNS jsonb
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_multiclass_adjust_prior' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION multiclass_adjust_prior(jsonb, text, float8[]) IS 'Each probability times its new prior over its old one, rescaled to sum to 1';
CREATE FUNCTION multiclass_adjust_prior("probabilities" jsonb, "from_priors" text, "to_priors" text)
  RETURNS jsonb
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_multiclass_adjust_prior' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION multiclass_adjust_prior(jsonb, text, text) IS 'Each probability times its new prior over its old one, rescaled to sum to 1';
CREATE FUNCTION multiclass_adjust_prior("probabilities" jsonb, "from_priors" text, "to_priors" json)
  RETURNS jsonb
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_multiclass_adjust_prior' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION multiclass_adjust_prior(jsonb, text, json) IS 'Each probability times its new prior over its old one, rescaled to sum to 1';
CREATE FUNCTION multiclass_adjust_prior("probabilities" jsonb, "from_priors" text, "to_priors" jsonb)
  RETURNS jsonb
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_multiclass_adjust_prior' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION multiclass_adjust_prior(jsonb, text, jsonb) IS 'Each probability times its new prior over its old one, rescaled to sum to 1';
CREATE FUNCTION multiclass_adjust_prior("probabilities" jsonb, "from_priors" json, "to_priors" float8[])
  RETURNS jsonb
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_multiclass_adjust_prior' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION multiclass_adjust_prior(jsonb, json, float8[]) IS 'Each probability times its new prior over its old one, rescaled to sum to 1';
CREATE FUNCTION multiclass_adjust_prior("probabilities" jsonb, "from_priors" json, "to_priors" text)
  RETURNS jsonb
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_multiclass_adjust_prior' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION multiclass_adjust_prior(jsonb, json, text) IS 'Each probability times its new prior over its old one, rescaled to sum to 1';
CREATE FUNCTION multiclass_adjust_prior("probabilities" jsonb, "from_priors" json, "to_priors" json)
  RETURNS jsonb
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_multiclass_adjust_prior' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION multiclass_adjust_prior(jsonb, json, json) IS 'Each probability times its new prior over its old one, rescaled to sum to 1';
CREATE FUNCTION multiclass_adjust_prior("probabilities" jsonb, "from_priors" json, "to_priors" jsonb)
  RETURNS jsonb
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_multiclass_adjust_prior' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION multiclass_adjust_prior(jsonb, json, jsonb) IS 'Each probability times its new prior over its old one, rescaled to sum to 1';
CREATE FUNCTION multiclass_adjust_prior("probabilities" jsonb, "from_priors" jsonb, "to_priors" float8[])
  RETURNS jsonb
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_multiclass_adjust_prior' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION multiclass_adjust_prior(jsonb, jsonb, float8[]) IS 'Each probability times its new prior over its old one, rescaled to sum to 1';
CREATE FUNCTION multiclass_adjust_prior("probabilities" jsonb, "from_priors" jsonb, "to_priors" text)
  RETURNS jsonb
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_multiclass_adjust_prior' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION multiclass_adjust_prior(jsonb, jsonb, text) IS 'Each probability times its new prior over its old one, rescaled to sum to 1';
CREATE FUNCTION multiclass_adjust_prior("probabilities" jsonb, "from_priors" jsonb, "to_priors" json)
  RETURNS jsonb
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_multiclass_adjust_prior' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION multiclass_adjust_prior(jsonb, jsonb, json) IS 'Each probability times its new prior over its old one, rescaled to sum to 1';
CREATE FUNCTION multiclass_adjust_prior("probabilities" jsonb, "from_priors" jsonb, "to_priors" jsonb)
  RETURNS jsonb
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_multiclass_adjust_prior' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION multiclass_adjust_prior(jsonb, jsonb, jsonb) IS 'Each probability times its new prior over its old one, rescaled to sum to 1';

CREATE FUNCTION normalize_probabilities("values" float8[])
  RETURNS float8[]
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_normalize_probabilities' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION normalize_probabilities(float8[]) IS 'Each value divided by their sum, in the form given';
CREATE FUNCTION normalize_probabilities("values" text)
  RETURNS jsonb
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_normalize_probabilities' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION normalize_probabilities(text) IS 'Each value divided by their sum, in the form given';
CREATE FUNCTION normalize_probabilities("values" json)
  RETURNS jsonb
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_normalize_probabilities' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION normalize_probabilities(json) IS 'Each value divided by their sum, in the form given';
CREATE FUNCTION normalize_probabilities("values" jsonb)
  RETURNS jsonb
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_normalize_probabilities' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION normalize_probabilities(jsonb) IS 'Each value divided by their sum, in the form given';

CREATE FUNCTION softmax("values" float8[])
  RETURNS float8[]
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_softmax' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION softmax(float8[]) IS 'Probabilities from logits or log-probabilities, in the form given; -Infinity gives 0';
CREATE FUNCTION softmax("values" text)
  RETURNS jsonb
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_softmax' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION softmax(text) IS 'Probabilities from logits or log-probabilities, in the form given; -Infinity gives 0';
CREATE FUNCTION softmax("values" json)
  RETURNS jsonb
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_softmax' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION softmax(json) IS 'Probabilities from logits or log-probabilities, in the form given; -Infinity gives 0';
CREATE FUNCTION softmax("values" jsonb)
  RETURNS jsonb
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_softmax' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION softmax(jsonb) IS 'Probabilities from logits or log-probabilities, in the form given; -Infinity gives 0';

CREATE FUNCTION sqlmetrics_final_multiclass_fit_calibrator(internal) RETURNS jsonb AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_step_multiclass_fit_calibrator(internal, anycompatible, float8[], text) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_multiclass_fit_calibrator(internal, anycompatible, float8[], text) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE multiclass_fit_calibrator("truth" anycompatible, "probabilities" float8[], "method" text) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_fit_calibrator, FINALFUNC = sqlmetrics_final_multiclass_fit_calibrator,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_fit_calibrator, MINVFUNC = sqlmetrics_undo_multiclass_fit_calibrator, MFINALFUNC = sqlmetrics_final_multiclass_fit_calibrator,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_fit_calibrator(anycompatible, float8[], text) IS 'The calibrator of that method under which the true classes are most likely, for multiclass_calibrate';
CREATE FUNCTION sqlmetrics_step_multiclass_fit_calibrator(internal, anycompatible, text, text) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_multiclass_fit_calibrator(internal, anycompatible, text, text) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE multiclass_fit_calibrator("truth" anycompatible, "probabilities" text, "method" text) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_fit_calibrator, FINALFUNC = sqlmetrics_final_multiclass_fit_calibrator,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_fit_calibrator, MINVFUNC = sqlmetrics_undo_multiclass_fit_calibrator, MFINALFUNC = sqlmetrics_final_multiclass_fit_calibrator,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_fit_calibrator(anycompatible, text, text) IS 'The calibrator of that method under which the true classes are most likely, for multiclass_calibrate';
CREATE FUNCTION sqlmetrics_step_multiclass_fit_calibrator(internal, anycompatible, json, text) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_multiclass_fit_calibrator(internal, anycompatible, json, text) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE multiclass_fit_calibrator("truth" anycompatible, "probabilities" json, "method" text) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_fit_calibrator, FINALFUNC = sqlmetrics_final_multiclass_fit_calibrator,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_fit_calibrator, MINVFUNC = sqlmetrics_undo_multiclass_fit_calibrator, MFINALFUNC = sqlmetrics_final_multiclass_fit_calibrator,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_fit_calibrator(anycompatible, json, text) IS 'The calibrator of that method under which the true classes are most likely, for multiclass_calibrate';
CREATE FUNCTION sqlmetrics_step_multiclass_fit_calibrator(internal, anycompatible, jsonb, text) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_multiclass_fit_calibrator(internal, anycompatible, jsonb, text) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE multiclass_fit_calibrator("truth" anycompatible, "probabilities" jsonb, "method" text) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_fit_calibrator, FINALFUNC = sqlmetrics_final_multiclass_fit_calibrator,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_fit_calibrator, MINVFUNC = sqlmetrics_undo_multiclass_fit_calibrator, MFINALFUNC = sqlmetrics_final_multiclass_fit_calibrator,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_fit_calibrator(anycompatible, jsonb, text) IS 'The calibrator of that method under which the true classes are most likely, for multiclass_calibrate';
CREATE FUNCTION sqlmetrics_step_multiclass_fit_calibrator(internal, anycompatible, float8[], text, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_multiclass_fit_calibrator(internal, anycompatible, float8[], text, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE multiclass_fit_calibrator("truth" anycompatible, "probabilities" float8[], "method" text, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_fit_calibrator, FINALFUNC = sqlmetrics_final_multiclass_fit_calibrator,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_fit_calibrator, MINVFUNC = sqlmetrics_undo_multiclass_fit_calibrator, MFINALFUNC = sqlmetrics_final_multiclass_fit_calibrator,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_fit_calibrator(anycompatible, float8[], text, float8) IS 'The calibrator of that method under which the true classes are most likely, for multiclass_calibrate';
CREATE FUNCTION sqlmetrics_step_multiclass_fit_calibrator(internal, anycompatible, text, text, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_multiclass_fit_calibrator(internal, anycompatible, text, text, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE multiclass_fit_calibrator("truth" anycompatible, "probabilities" text, "method" text, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_fit_calibrator, FINALFUNC = sqlmetrics_final_multiclass_fit_calibrator,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_fit_calibrator, MINVFUNC = sqlmetrics_undo_multiclass_fit_calibrator, MFINALFUNC = sqlmetrics_final_multiclass_fit_calibrator,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_fit_calibrator(anycompatible, text, text, float8) IS 'The calibrator of that method under which the true classes are most likely, for multiclass_calibrate';
CREATE FUNCTION sqlmetrics_step_multiclass_fit_calibrator(internal, anycompatible, json, text, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_multiclass_fit_calibrator(internal, anycompatible, json, text, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE multiclass_fit_calibrator("truth" anycompatible, "probabilities" json, "method" text, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_fit_calibrator, FINALFUNC = sqlmetrics_final_multiclass_fit_calibrator,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_fit_calibrator, MINVFUNC = sqlmetrics_undo_multiclass_fit_calibrator, MFINALFUNC = sqlmetrics_final_multiclass_fit_calibrator,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_fit_calibrator(anycompatible, json, text, float8) IS 'The calibrator of that method under which the true classes are most likely, for multiclass_calibrate';
CREATE FUNCTION sqlmetrics_step_multiclass_fit_calibrator(internal, anycompatible, jsonb, text, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_multiclass_fit_calibrator(internal, anycompatible, jsonb, text, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE multiclass_fit_calibrator("truth" anycompatible, "probabilities" jsonb, "method" text, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_fit_calibrator, FINALFUNC = sqlmetrics_final_multiclass_fit_calibrator,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_fit_calibrator, MINVFUNC = sqlmetrics_undo_multiclass_fit_calibrator, MFINALFUNC = sqlmetrics_final_multiclass_fit_calibrator,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_fit_calibrator(anycompatible, jsonb, text, float8) IS 'The calibrator of that method under which the true classes are most likely, for multiclass_calibrate';

CREATE FUNCTION sqlmetrics_final_multiclass_calibration_loss(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_step_multiclass_calibration_loss(internal, anycompatible, float8[], text, text) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_multiclass_calibration_loss(internal, anycompatible, float8[], text, text) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE multiclass_calibration_loss("truth" anycompatible, "probabilities" float8[], "method" text, "loss" text) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_calibration_loss, FINALFUNC = sqlmetrics_final_multiclass_calibration_loss,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_calibration_loss, MINVFUNC = sqlmetrics_undo_multiclass_calibration_loss, MFINALFUNC = sqlmetrics_final_multiclass_calibration_loss,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_calibration_loss(anycompatible, float8[], text, text) IS 'How much a calibrator that is fitted on the same rows lowers the loss';
CREATE FUNCTION sqlmetrics_step_multiclass_calibration_loss(internal, anycompatible, text, text, text) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_multiclass_calibration_loss(internal, anycompatible, text, text, text) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE multiclass_calibration_loss("truth" anycompatible, "probabilities" text, "method" text, "loss" text) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_calibration_loss, FINALFUNC = sqlmetrics_final_multiclass_calibration_loss,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_calibration_loss, MINVFUNC = sqlmetrics_undo_multiclass_calibration_loss, MFINALFUNC = sqlmetrics_final_multiclass_calibration_loss,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_calibration_loss(anycompatible, text, text, text) IS 'How much a calibrator that is fitted on the same rows lowers the loss';
CREATE FUNCTION sqlmetrics_step_multiclass_calibration_loss(internal, anycompatible, json, text, text) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_multiclass_calibration_loss(internal, anycompatible, json, text, text) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE multiclass_calibration_loss("truth" anycompatible, "probabilities" json, "method" text, "loss" text) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_calibration_loss, FINALFUNC = sqlmetrics_final_multiclass_calibration_loss,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_calibration_loss, MINVFUNC = sqlmetrics_undo_multiclass_calibration_loss, MFINALFUNC = sqlmetrics_final_multiclass_calibration_loss,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_calibration_loss(anycompatible, json, text, text) IS 'How much a calibrator that is fitted on the same rows lowers the loss';
CREATE FUNCTION sqlmetrics_step_multiclass_calibration_loss(internal, anycompatible, jsonb, text, text) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_multiclass_calibration_loss(internal, anycompatible, jsonb, text, text) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE multiclass_calibration_loss("truth" anycompatible, "probabilities" jsonb, "method" text, "loss" text) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_calibration_loss, FINALFUNC = sqlmetrics_final_multiclass_calibration_loss,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_calibration_loss, MINVFUNC = sqlmetrics_undo_multiclass_calibration_loss, MFINALFUNC = sqlmetrics_final_multiclass_calibration_loss,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_calibration_loss(anycompatible, jsonb, text, text) IS 'How much a calibrator that is fitted on the same rows lowers the loss';
CREATE FUNCTION sqlmetrics_step_multiclass_calibration_loss(internal, anycompatible, float8[], text, text, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_multiclass_calibration_loss(internal, anycompatible, float8[], text, text, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE multiclass_calibration_loss("truth" anycompatible, "probabilities" float8[], "method" text, "loss" text, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_calibration_loss, FINALFUNC = sqlmetrics_final_multiclass_calibration_loss,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_calibration_loss, MINVFUNC = sqlmetrics_undo_multiclass_calibration_loss, MFINALFUNC = sqlmetrics_final_multiclass_calibration_loss,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_calibration_loss(anycompatible, float8[], text, text, float8) IS 'How much a calibrator that is fitted on the same rows lowers the loss';
CREATE FUNCTION sqlmetrics_step_multiclass_calibration_loss(internal, anycompatible, text, text, text, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_multiclass_calibration_loss(internal, anycompatible, text, text, text, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE multiclass_calibration_loss("truth" anycompatible, "probabilities" text, "method" text, "loss" text, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_calibration_loss, FINALFUNC = sqlmetrics_final_multiclass_calibration_loss,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_calibration_loss, MINVFUNC = sqlmetrics_undo_multiclass_calibration_loss, MFINALFUNC = sqlmetrics_final_multiclass_calibration_loss,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_calibration_loss(anycompatible, text, text, text, float8) IS 'How much a calibrator that is fitted on the same rows lowers the loss';
CREATE FUNCTION sqlmetrics_step_multiclass_calibration_loss(internal, anycompatible, json, text, text, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_multiclass_calibration_loss(internal, anycompatible, json, text, text, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE multiclass_calibration_loss("truth" anycompatible, "probabilities" json, "method" text, "loss" text, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_calibration_loss, FINALFUNC = sqlmetrics_final_multiclass_calibration_loss,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_calibration_loss, MINVFUNC = sqlmetrics_undo_multiclass_calibration_loss, MFINALFUNC = sqlmetrics_final_multiclass_calibration_loss,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_calibration_loss(anycompatible, json, text, text, float8) IS 'How much a calibrator that is fitted on the same rows lowers the loss';
CREATE FUNCTION sqlmetrics_step_multiclass_calibration_loss(internal, anycompatible, jsonb, text, text, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_multiclass_calibration_loss(internal, anycompatible, jsonb, text, text, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE multiclass_calibration_loss("truth" anycompatible, "probabilities" jsonb, "method" text, "loss" text, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_calibration_loss, FINALFUNC = sqlmetrics_final_multiclass_calibration_loss,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_calibration_loss, MINVFUNC = sqlmetrics_undo_multiclass_calibration_loss, MFINALFUNC = sqlmetrics_final_multiclass_calibration_loss,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_calibration_loss(anycompatible, jsonb, text, text, float8) IS 'How much a calibrator that is fitted on the same rows lowers the loss';

CREATE FUNCTION multiclass_calibrate("calibrator" text, "probabilities" float8[])
  RETURNS float8[]
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_multiclass_calibrate' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION multiclass_calibrate(text, float8[]) IS 'The calibrated probabilities, in the form given';
CREATE FUNCTION multiclass_calibrate("calibrator" text, "probabilities" text)
  RETURNS jsonb
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_multiclass_calibrate' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION multiclass_calibrate(text, text) IS 'The calibrated probabilities, in the form given';
CREATE FUNCTION multiclass_calibrate("calibrator" text, "probabilities" json)
  RETURNS jsonb
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_multiclass_calibrate' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION multiclass_calibrate(text, json) IS 'The calibrated probabilities, in the form given';
CREATE FUNCTION multiclass_calibrate("calibrator" text, "probabilities" jsonb)
  RETURNS jsonb
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_multiclass_calibrate' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION multiclass_calibrate(text, jsonb) IS 'The calibrated probabilities, in the form given';
CREATE FUNCTION multiclass_calibrate("calibrator" json, "probabilities" float8[])
  RETURNS float8[]
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_multiclass_calibrate' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION multiclass_calibrate(json, float8[]) IS 'The calibrated probabilities, in the form given';
CREATE FUNCTION multiclass_calibrate("calibrator" json, "probabilities" text)
  RETURNS jsonb
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_multiclass_calibrate' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION multiclass_calibrate(json, text) IS 'The calibrated probabilities, in the form given';
CREATE FUNCTION multiclass_calibrate("calibrator" json, "probabilities" json)
  RETURNS jsonb
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_multiclass_calibrate' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION multiclass_calibrate(json, json) IS 'The calibrated probabilities, in the form given';
CREATE FUNCTION multiclass_calibrate("calibrator" json, "probabilities" jsonb)
  RETURNS jsonb
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_multiclass_calibrate' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION multiclass_calibrate(json, jsonb) IS 'The calibrated probabilities, in the form given';
CREATE FUNCTION multiclass_calibrate("calibrator" jsonb, "probabilities" float8[])
  RETURNS float8[]
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_multiclass_calibrate' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION multiclass_calibrate(jsonb, float8[]) IS 'The calibrated probabilities, in the form given';
CREATE FUNCTION multiclass_calibrate("calibrator" jsonb, "probabilities" text)
  RETURNS jsonb
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_multiclass_calibrate' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION multiclass_calibrate(jsonb, text) IS 'The calibrated probabilities, in the form given';
CREATE FUNCTION multiclass_calibrate("calibrator" jsonb, "probabilities" json)
  RETURNS jsonb
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_multiclass_calibrate' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION multiclass_calibrate(jsonb, json) IS 'The calibrated probabilities, in the form given';
CREATE FUNCTION multiclass_calibrate("calibrator" jsonb, "probabilities" jsonb)
  RETURNS jsonb
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_multiclass_calibrate' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION multiclass_calibrate(jsonb, jsonb) IS 'The calibrated probabilities, in the form given';

CREATE FUNCTION sqlmetrics_final_rand_index(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_step_rand_index(internal, "any", anycompatible) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_rand_index(internal, "any", anycompatible) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE rand_index("truth" "any", "predicted" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_rand_index, FINALFUNC = sqlmetrics_final_rand_index,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_rand_index, MINVFUNC = sqlmetrics_undo_rand_index, MFINALFUNC = sqlmetrics_final_rand_index,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE rand_index("any", anycompatible) IS 'The share of pairs of rows that two clusterings both join or both separate';
CREATE FUNCTION sqlmetrics_step_rand_index(internal, "any", anycompatible, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_rand_index(internal, "any", anycompatible, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE rand_index("truth" "any", "predicted" anycompatible, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_rand_index, FINALFUNC = sqlmetrics_final_rand_index,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_rand_index, MINVFUNC = sqlmetrics_undo_rand_index, MFINALFUNC = sqlmetrics_final_rand_index,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE rand_index("any", anycompatible, float8) IS 'The share of pairs of rows that two clusterings both join or both separate';

CREATE FUNCTION sqlmetrics_final_adjusted_rand_index(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE adjusted_rand_index("truth" "any", "predicted" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_rand_index, FINALFUNC = sqlmetrics_final_adjusted_rand_index,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_rand_index, MINVFUNC = sqlmetrics_undo_rand_index, MFINALFUNC = sqlmetrics_final_adjusted_rand_index,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE adjusted_rand_index("any", anycompatible) IS 'The Rand index, rescaled so that chance gives 0 and the same clustering 1';
CREATE AGGREGATE adjusted_rand_index("truth" "any", "predicted" anycompatible, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_rand_index, FINALFUNC = sqlmetrics_final_adjusted_rand_index,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_rand_index, MINVFUNC = sqlmetrics_undo_rand_index, MFINALFUNC = sqlmetrics_final_adjusted_rand_index,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE adjusted_rand_index("any", anycompatible, float8) IS 'The Rand index, rescaled so that chance gives 0 and the same clustering 1';

CREATE FUNCTION sqlmetrics_final_normalized_mutual_info(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE normalized_mutual_info("truth" "any", "predicted" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_rand_index, FINALFUNC = sqlmetrics_final_normalized_mutual_info,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_rand_index, MINVFUNC = sqlmetrics_undo_rand_index, MFINALFUNC = sqlmetrics_final_normalized_mutual_info,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE normalized_mutual_info("any", anycompatible) IS 'The mutual information of two clusterings, divided by the mean of their entropies';
CREATE AGGREGATE normalized_mutual_info("truth" "any", "predicted" anycompatible, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_rand_index, FINALFUNC = sqlmetrics_final_normalized_mutual_info,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_rand_index, MINVFUNC = sqlmetrics_undo_rand_index, MFINALFUNC = sqlmetrics_final_normalized_mutual_info,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE normalized_mutual_info("any", anycompatible, float8) IS 'The mutual information of two clusterings, divided by the mean of their entropies';

CREATE FUNCTION sqlmetrics_final_silhouette(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_step_silhouette(internal, anycompatible, float8[]) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_silhouette(internal, anycompatible, float8[]) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE silhouette("cluster" anycompatible, "point" float8[]) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_silhouette, FINALFUNC = sqlmetrics_final_silhouette,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_silhouette, MINVFUNC = sqlmetrics_undo_silhouette, MFINALFUNC = sqlmetrics_final_silhouette,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE silhouette(anycompatible, float8[]) IS 'How much nearer a point is to its own cluster than to the next, from -1 to 1, on average';
CREATE FUNCTION sqlmetrics_step_silhouette(internal, anycompatible, text) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_silhouette(internal, anycompatible, text) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE silhouette("cluster" anycompatible, "point" text) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_silhouette, FINALFUNC = sqlmetrics_final_silhouette,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_silhouette, MINVFUNC = sqlmetrics_undo_silhouette, MFINALFUNC = sqlmetrics_final_silhouette,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE silhouette(anycompatible, text) IS 'How much nearer a point is to its own cluster than to the next, from -1 to 1, on average';
CREATE FUNCTION sqlmetrics_step_silhouette(internal, anycompatible, json) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_silhouette(internal, anycompatible, json) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE silhouette("cluster" anycompatible, "point" json) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_silhouette, FINALFUNC = sqlmetrics_final_silhouette,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_silhouette, MINVFUNC = sqlmetrics_undo_silhouette, MFINALFUNC = sqlmetrics_final_silhouette,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE silhouette(anycompatible, json) IS 'How much nearer a point is to its own cluster than to the next, from -1 to 1, on average';
CREATE FUNCTION sqlmetrics_step_silhouette(internal, anycompatible, jsonb) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_silhouette(internal, anycompatible, jsonb) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE silhouette("cluster" anycompatible, "point" jsonb) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_silhouette, FINALFUNC = sqlmetrics_final_silhouette,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_silhouette, MINVFUNC = sqlmetrics_undo_silhouette, MFINALFUNC = sqlmetrics_final_silhouette,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE silhouette(anycompatible, jsonb) IS 'How much nearer a point is to its own cluster than to the next, from -1 to 1, on average';

CREATE FUNCTION sqlmetrics_final_davies_bouldin(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_step_davies_bouldin(internal, anycompatible, float8[]) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_davies_bouldin(internal, anycompatible, float8[]) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE davies_bouldin("cluster" anycompatible, "point" float8[]) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_davies_bouldin, FINALFUNC = sqlmetrics_final_davies_bouldin,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_davies_bouldin, MINVFUNC = sqlmetrics_undo_davies_bouldin, MFINALFUNC = sqlmetrics_final_davies_bouldin,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE davies_bouldin(anycompatible, float8[]) IS 'For each cluster, the largest ratio of its spread plus another''s to the distance between their centroids, averaged over the clusters. Lower is better';
CREATE FUNCTION sqlmetrics_step_davies_bouldin(internal, anycompatible, text) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_davies_bouldin(internal, anycompatible, text) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE davies_bouldin("cluster" anycompatible, "point" text) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_davies_bouldin, FINALFUNC = sqlmetrics_final_davies_bouldin,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_davies_bouldin, MINVFUNC = sqlmetrics_undo_davies_bouldin, MFINALFUNC = sqlmetrics_final_davies_bouldin,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE davies_bouldin(anycompatible, text) IS 'For each cluster, the largest ratio of its spread plus another''s to the distance between their centroids, averaged over the clusters. Lower is better';
CREATE FUNCTION sqlmetrics_step_davies_bouldin(internal, anycompatible, json) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_davies_bouldin(internal, anycompatible, json) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE davies_bouldin("cluster" anycompatible, "point" json) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_davies_bouldin, FINALFUNC = sqlmetrics_final_davies_bouldin,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_davies_bouldin, MINVFUNC = sqlmetrics_undo_davies_bouldin, MFINALFUNC = sqlmetrics_final_davies_bouldin,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE davies_bouldin(anycompatible, json) IS 'For each cluster, the largest ratio of its spread plus another''s to the distance between their centroids, averaged over the clusters. Lower is better';
CREATE FUNCTION sqlmetrics_step_davies_bouldin(internal, anycompatible, jsonb) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_davies_bouldin(internal, anycompatible, jsonb) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE davies_bouldin("cluster" anycompatible, "point" jsonb) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_davies_bouldin, FINALFUNC = sqlmetrics_final_davies_bouldin,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_davies_bouldin, MINVFUNC = sqlmetrics_undo_davies_bouldin, MFINALFUNC = sqlmetrics_final_davies_bouldin,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE davies_bouldin(anycompatible, jsonb) IS 'For each cluster, the largest ratio of its spread plus another''s to the distance between their centroids, averaged over the clusters. Lower is better';

CREATE FUNCTION sqlmetrics_final_mae(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_step_mae(internal, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_mae(internal, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE mae("actual" float8, "forecast" float8) (
  STYPE = internal, SSPACE = 160, SFUNC = sqlmetrics_step_mae, FINALFUNC = sqlmetrics_final_mae,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mae, MINVFUNC = sqlmetrics_undo_mae, MFINALFUNC = sqlmetrics_final_mae,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE mae(float8, float8) IS 'The mean absolute error, where error = forecast - actual';
CREATE FUNCTION sqlmetrics_step_mae(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_mae(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE mae("actual" float8, "forecast" float8, "weight" float8) (
  STYPE = internal, SSPACE = 160, SFUNC = sqlmetrics_step_mae, FINALFUNC = sqlmetrics_final_mae,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mae, MINVFUNC = sqlmetrics_undo_mae, MFINALFUNC = sqlmetrics_final_mae,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE mae(float8, float8, float8) IS 'The mean absolute error, where error = forecast - actual';

CREATE FUNCTION sqlmetrics_final_mse(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_step_mse(internal, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_mse(internal, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE mse("actual" float8, "forecast" float8) (
  STYPE = internal, SSPACE = 160, SFUNC = sqlmetrics_step_mse, FINALFUNC = sqlmetrics_final_mse,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mse, MINVFUNC = sqlmetrics_undo_mse, MFINALFUNC = sqlmetrics_final_mse,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE mse(float8, float8) IS 'The mean squared error';
CREATE FUNCTION sqlmetrics_step_mse(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_mse(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE mse("actual" float8, "forecast" float8, "weight" float8) (
  STYPE = internal, SSPACE = 160, SFUNC = sqlmetrics_step_mse, FINALFUNC = sqlmetrics_final_mse,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mse, MINVFUNC = sqlmetrics_undo_mse, MFINALFUNC = sqlmetrics_final_mse,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE mse(float8, float8, float8) IS 'The mean squared error';

CREATE FUNCTION sqlmetrics_final_rmse(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE rmse("actual" float8, "forecast" float8) (
  STYPE = internal, SSPACE = 160, SFUNC = sqlmetrics_step_mse, FINALFUNC = sqlmetrics_final_rmse,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mse, MINVFUNC = sqlmetrics_undo_mse, MFINALFUNC = sqlmetrics_final_rmse,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE rmse(float8, float8) IS 'The root of the mean squared error';
CREATE AGGREGATE rmse("actual" float8, "forecast" float8, "weight" float8) (
  STYPE = internal, SSPACE = 160, SFUNC = sqlmetrics_step_mse, FINALFUNC = sqlmetrics_final_rmse,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mse, MINVFUNC = sqlmetrics_undo_mse, MFINALFUNC = sqlmetrics_final_rmse,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE rmse(float8, float8, float8) IS 'The root of the mean squared error';

CREATE FUNCTION sqlmetrics_final_mean_error(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_step_mean_error(internal, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_mean_error(internal, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE mean_error("actual" float8, "forecast" float8) (
  STYPE = internal, SSPACE = 160, SFUNC = sqlmetrics_step_mean_error, FINALFUNC = sqlmetrics_final_mean_error,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mean_error, MINVFUNC = sqlmetrics_undo_mean_error, MFINALFUNC = sqlmetrics_final_mean_error,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE mean_error(float8, float8) IS 'The bias, the mean of forecast - actual: above 0, the forecasts are too high';
CREATE FUNCTION sqlmetrics_step_mean_error(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_mean_error(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE mean_error("actual" float8, "forecast" float8, "weight" float8) (
  STYPE = internal, SSPACE = 160, SFUNC = sqlmetrics_step_mean_error, FINALFUNC = sqlmetrics_final_mean_error,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mean_error, MINVFUNC = sqlmetrics_undo_mean_error, MFINALFUNC = sqlmetrics_final_mean_error,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE mean_error(float8, float8, float8) IS 'The bias, the mean of forecast - actual: above 0, the forecasts are too high';

CREATE FUNCTION sqlmetrics_final_max_error(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_step_max_error(internal, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_max_error(internal, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE max_error("actual" float8, "forecast" float8) (
  STYPE = internal, SSPACE = 64, SFUNC = sqlmetrics_step_max_error, FINALFUNC = sqlmetrics_final_max_error,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_max_error, MINVFUNC = sqlmetrics_undo_max_error, MFINALFUNC = sqlmetrics_final_max_error,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE max_error(float8, float8) IS 'The largest absolute error';
CREATE FUNCTION sqlmetrics_step_max_error(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_max_error(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE max_error("actual" float8, "forecast" float8, "weight" float8) (
  STYPE = internal, SSPACE = 64, SFUNC = sqlmetrics_step_max_error, FINALFUNC = sqlmetrics_final_max_error,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_max_error, MINVFUNC = sqlmetrics_undo_max_error, MFINALFUNC = sqlmetrics_final_max_error,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE max_error(float8, float8, float8) IS 'The largest absolute error';

CREATE FUNCTION sqlmetrics_final_median_absolute_error(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_step_median_absolute_error(internal, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_median_absolute_error(internal, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE median_absolute_error("actual" float8, "forecast" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_median_absolute_error, FINALFUNC = sqlmetrics_final_median_absolute_error,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_median_absolute_error, MINVFUNC = sqlmetrics_undo_median_absolute_error, MFINALFUNC = sqlmetrics_final_median_absolute_error,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE median_absolute_error(float8, float8) IS 'The median of the absolute errors';
CREATE FUNCTION sqlmetrics_step_median_absolute_error(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_median_absolute_error(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE median_absolute_error("actual" float8, "forecast" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_median_absolute_error, FINALFUNC = sqlmetrics_final_median_absolute_error,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_median_absolute_error, MINVFUNC = sqlmetrics_undo_median_absolute_error, MFINALFUNC = sqlmetrics_final_median_absolute_error,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE median_absolute_error(float8, float8, float8) IS 'The median of the absolute errors';

CREATE FUNCTION sqlmetrics_final_absolute_error_quantile(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_step_absolute_error_quantile(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_absolute_error_quantile(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE absolute_error_quantile("actual" float8, "forecast" float8, "q" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_absolute_error_quantile, FINALFUNC = sqlmetrics_final_absolute_error_quantile,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_absolute_error_quantile, MINVFUNC = sqlmetrics_undo_absolute_error_quantile, MFINALFUNC = sqlmetrics_final_absolute_error_quantile,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE absolute_error_quantile(float8, float8, float8) IS 'A quantile of the absolute errors, by NumPy''s method averaged_inverted_cdf';
CREATE FUNCTION sqlmetrics_step_absolute_error_quantile(internal, float8, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_absolute_error_quantile(internal, float8, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE absolute_error_quantile("actual" float8, "forecast" float8, "q" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_absolute_error_quantile, FINALFUNC = sqlmetrics_final_absolute_error_quantile,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_absolute_error_quantile, MINVFUNC = sqlmetrics_undo_absolute_error_quantile, MFINALFUNC = sqlmetrics_final_absolute_error_quantile,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE absolute_error_quantile(float8, float8, float8, float8) IS 'A quantile of the absolute errors, by NumPy''s method averaged_inverted_cdf';

CREATE FUNCTION sqlmetrics_final_mape(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_step_mape(internal, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_mape(internal, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE mape("actual" float8, "forecast" float8) (
  STYPE = internal, SSPACE = 224, SFUNC = sqlmetrics_step_mape, FINALFUNC = sqlmetrics_final_mape,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mape, MINVFUNC = sqlmetrics_undo_mape, MFINALFUNC = sqlmetrics_final_mape,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE mape(float8, float8) IS 'The mean of abs(error) / abs(actual), as a fraction';
CREATE FUNCTION sqlmetrics_step_mape(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_mape(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE mape("actual" float8, "forecast" float8, "weight" float8) (
  STYPE = internal, SSPACE = 224, SFUNC = sqlmetrics_step_mape, FINALFUNC = sqlmetrics_final_mape,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mape, MINVFUNC = sqlmetrics_undo_mape, MFINALFUNC = sqlmetrics_final_mape,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE mape(float8, float8, float8) IS 'The mean of abs(error) / abs(actual), as a fraction';

CREATE FUNCTION sqlmetrics_final_smape(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_step_smape(internal, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_smape(internal, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE smape("actual" float8, "forecast" float8) (
  STYPE = internal, SSPACE = 160, SFUNC = sqlmetrics_step_smape, FINALFUNC = sqlmetrics_final_smape,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_smape, MINVFUNC = sqlmetrics_undo_smape, MFINALFUNC = sqlmetrics_final_smape,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE smape(float8, float8) IS 'The mean of 2 abs(error) / (abs(actual) + abs(forecast)), from 0 to 2, with 0 / 0 as 0';
CREATE FUNCTION sqlmetrics_step_smape(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_smape(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE smape("actual" float8, "forecast" float8, "weight" float8) (
  STYPE = internal, SSPACE = 160, SFUNC = sqlmetrics_step_smape, FINALFUNC = sqlmetrics_final_smape,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_smape, MINVFUNC = sqlmetrics_undo_smape, MFINALFUNC = sqlmetrics_final_smape,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE smape(float8, float8, float8) IS 'The mean of 2 abs(error) / (abs(actual) + abs(forecast)), from 0 to 2, with 0 / 0 as 0';

CREATE FUNCTION sqlmetrics_final_wape(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_step_wape(internal, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_wape(internal, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE wape("actual" float8, "forecast" float8) (
  STYPE = internal, SSPACE = 160, SFUNC = sqlmetrics_step_wape, FINALFUNC = sqlmetrics_final_wape,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_wape, MINVFUNC = sqlmetrics_undo_wape, MFINALFUNC = sqlmetrics_final_wape,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE wape(float8, float8) IS 'The sum of abs(error), divided by the sum of abs(actual)';
CREATE FUNCTION sqlmetrics_step_wape(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_wape(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE wape("actual" float8, "forecast" float8, "weight" float8) (
  STYPE = internal, SSPACE = 160, SFUNC = sqlmetrics_step_wape, FINALFUNC = sqlmetrics_final_wape,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_wape, MINVFUNC = sqlmetrics_undo_wape, MFINALFUNC = sqlmetrics_final_wape,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE wape(float8, float8, float8) IS 'The sum of abs(error), divided by the sum of abs(actual)';

CREATE FUNCTION sqlmetrics_final_mase(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_step_mase(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_mase(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE mase("actual" float8, "forecast" float8, "scale" float8) (
  STYPE = internal, SSPACE = 128, SFUNC = sqlmetrics_step_mase, FINALFUNC = sqlmetrics_final_mase,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mase, MINVFUNC = sqlmetrics_undo_mase, MFINALFUNC = sqlmetrics_final_mase,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE mase(float8, float8, float8) IS 'The mean of abs(error) / scale, where scale is the naive forecast''s MAE on the training period of the row''s series';
CREATE FUNCTION sqlmetrics_step_mase(internal, float8, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_mase(internal, float8, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE mase("actual" float8, "forecast" float8, "scale" float8, "weight" float8) (
  STYPE = internal, SSPACE = 128, SFUNC = sqlmetrics_step_mase, FINALFUNC = sqlmetrics_final_mase,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mase, MINVFUNC = sqlmetrics_undo_mase, MFINALFUNC = sqlmetrics_final_mase,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE mase(float8, float8, float8, float8) IS 'The mean of abs(error) / scale, where scale is the naive forecast''s MAE on the training period of the row''s series';

CREATE FUNCTION sqlmetrics_final_relative_mae(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_step_relative_mae(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_relative_mae(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE relative_mae("actual" float8, "forecast" float8, "baseline" float8) (
  STYPE = internal, SSPACE = 160, SFUNC = sqlmetrics_step_relative_mae, FINALFUNC = sqlmetrics_final_relative_mae,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_relative_mae, MINVFUNC = sqlmetrics_undo_relative_mae, MFINALFUNC = sqlmetrics_final_relative_mae,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE relative_mae(float8, float8, float8) IS 'The MAE, divided by that of a baseline forecast: below 1, the forecast is better';
CREATE FUNCTION sqlmetrics_step_relative_mae(internal, float8, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_relative_mae(internal, float8, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE relative_mae("actual" float8, "forecast" float8, "baseline" float8, "weight" float8) (
  STYPE = internal, SSPACE = 160, SFUNC = sqlmetrics_step_relative_mae, FINALFUNC = sqlmetrics_final_relative_mae,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_relative_mae, MINVFUNC = sqlmetrics_undo_relative_mae, MFINALFUNC = sqlmetrics_final_relative_mae,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE relative_mae(float8, float8, float8, float8) IS 'The MAE, divided by that of a baseline forecast: below 1, the forecast is better';

CREATE FUNCTION sqlmetrics_final_r2_score(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_step_r2_score(internal, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_r2_score(internal, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE r2_score("actual" float8, "forecast" float8) (
  STYPE = internal, SSPACE = 288, SFUNC = sqlmetrics_step_r2_score, FINALFUNC = sqlmetrics_final_r2_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_r2_score, MINVFUNC = sqlmetrics_undo_r2_score, MFINALFUNC = sqlmetrics_final_r2_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE r2_score(float8, float8) IS 'R squared: 1 - MSE / the variance of the actuals';
CREATE FUNCTION sqlmetrics_step_r2_score(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_r2_score(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE r2_score("actual" float8, "forecast" float8, "weight" float8) (
  STYPE = internal, SSPACE = 288, SFUNC = sqlmetrics_step_r2_score, FINALFUNC = sqlmetrics_final_r2_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_r2_score, MINVFUNC = sqlmetrics_undo_r2_score, MFINALFUNC = sqlmetrics_final_r2_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE r2_score(float8, float8, float8) IS 'R squared: 1 - MSE / the variance of the actuals';

CREATE FUNCTION sqlmetrics_final_adjusted_r2(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_step_adjusted_r2(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_adjusted_r2(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE adjusted_r2("actual" float8, "forecast" float8, "predictors" float8) (
  STYPE = internal, SSPACE = 296, SFUNC = sqlmetrics_step_adjusted_r2, FINALFUNC = sqlmetrics_final_adjusted_r2,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_adjusted_r2, MINVFUNC = sqlmetrics_undo_adjusted_r2, MFINALFUNC = sqlmetrics_final_adjusted_r2,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE adjusted_r2(float8, float8, float8) IS '1 - (1 - R squared) (n - 1) / (n - predictors - 1)';
CREATE FUNCTION sqlmetrics_step_adjusted_r2(internal, float8, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_adjusted_r2(internal, float8, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE adjusted_r2("actual" float8, "forecast" float8, "predictors" float8, "weight" float8) (
  STYPE = internal, SSPACE = 296, SFUNC = sqlmetrics_step_adjusted_r2, FINALFUNC = sqlmetrics_final_adjusted_r2,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_adjusted_r2, MINVFUNC = sqlmetrics_undo_adjusted_r2, MFINALFUNC = sqlmetrics_final_adjusted_r2,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE adjusted_r2(float8, float8, float8, float8) IS '1 - (1 - R squared) (n - 1) / (n - predictors - 1)';

CREATE FUNCTION sqlmetrics_final_explained_variance(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_step_explained_variance(internal, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_explained_variance(internal, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE explained_variance("actual" float8, "forecast" float8) (
  STYPE = internal, SSPACE = 352, SFUNC = sqlmetrics_step_explained_variance, FINALFUNC = sqlmetrics_final_explained_variance,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_explained_variance, MINVFUNC = sqlmetrics_undo_explained_variance, MFINALFUNC = sqlmetrics_final_explained_variance,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE explained_variance(float8, float8) IS '1 - the variance of the errors / that of the actuals: R squared with the bias forgiven';
CREATE FUNCTION sqlmetrics_step_explained_variance(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_explained_variance(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE explained_variance("actual" float8, "forecast" float8, "weight" float8) (
  STYPE = internal, SSPACE = 352, SFUNC = sqlmetrics_step_explained_variance, FINALFUNC = sqlmetrics_final_explained_variance,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_explained_variance, MINVFUNC = sqlmetrics_undo_explained_variance, MFINALFUNC = sqlmetrics_final_explained_variance,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE explained_variance(float8, float8, float8) IS '1 - the variance of the errors / that of the actuals: R squared with the bias forgiven';

CREATE FUNCTION sqlmetrics_final_rmsle(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_step_rmsle(internal, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_rmsle(internal, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE rmsle("actual" float8, "forecast" float8) (
  STYPE = internal, SSPACE = 160, SFUNC = sqlmetrics_step_rmsle, FINALFUNC = sqlmetrics_final_rmsle,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_rmsle, MINVFUNC = sqlmetrics_undo_rmsle, MFINALFUNC = sqlmetrics_final_rmsle,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE rmsle(float8, float8) IS 'The RMSE of ln(1 + forecast) against ln(1 + actual)';
CREATE FUNCTION sqlmetrics_step_rmsle(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_rmsle(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE rmsle("actual" float8, "forecast" float8, "weight" float8) (
  STYPE = internal, SSPACE = 160, SFUNC = sqlmetrics_step_rmsle, FINALFUNC = sqlmetrics_final_rmsle,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_rmsle, MINVFUNC = sqlmetrics_undo_rmsle, MFINALFUNC = sqlmetrics_final_rmsle,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE rmsle(float8, float8, float8) IS 'The RMSE of ln(1 + forecast) against ln(1 + actual)';

CREATE FUNCTION sqlmetrics_final_pinball_loss(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_step_pinball_loss(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_pinball_loss(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE pinball_loss("actual" float8, "forecast" float8, "q" float8) (
  STYPE = internal, SSPACE = 128, SFUNC = sqlmetrics_step_pinball_loss, FINALFUNC = sqlmetrics_final_pinball_loss,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_pinball_loss, MINVFUNC = sqlmetrics_undo_pinball_loss, MFINALFUNC = sqlmetrics_final_pinball_loss,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE pinball_loss(float8, float8, float8) IS 'The mean loss of a forecast of quantile q: q for each unit too low, and 1 - q for each unit too high. Each row may have its own q';
CREATE FUNCTION sqlmetrics_step_pinball_loss(internal, float8, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_pinball_loss(internal, float8, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE pinball_loss("actual" float8, "forecast" float8, "q" float8, "weight" float8) (
  STYPE = internal, SSPACE = 128, SFUNC = sqlmetrics_step_pinball_loss, FINALFUNC = sqlmetrics_final_pinball_loss,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_pinball_loss, MINVFUNC = sqlmetrics_undo_pinball_loss, MFINALFUNC = sqlmetrics_final_pinball_loss,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE pinball_loss(float8, float8, float8, float8) IS 'The mean loss of a forecast of quantile q: q for each unit too low, and 1 - q for each unit too high. Each row may have its own q';

CREATE FUNCTION sqlmetrics_final_interval_coverage(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_step_interval_coverage(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_interval_coverage(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE interval_coverage("actual" float8, "lower_bound" float8, "upper_bound" float8) (
  STYPE = internal, SSPACE = 128, SFUNC = sqlmetrics_step_interval_coverage, FINALFUNC = sqlmetrics_final_interval_coverage,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_interval_coverage, MINVFUNC = sqlmetrics_undo_interval_coverage, MFINALFUNC = sqlmetrics_final_interval_coverage,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE interval_coverage(float8, float8, float8) IS 'The share of actuals that lie inside their intervals, the ends included';
CREATE FUNCTION sqlmetrics_step_interval_coverage(internal, float8, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_interval_coverage(internal, float8, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE interval_coverage("actual" float8, "lower_bound" float8, "upper_bound" float8, "weight" float8) (
  STYPE = internal, SSPACE = 128, SFUNC = sqlmetrics_step_interval_coverage, FINALFUNC = sqlmetrics_final_interval_coverage,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_interval_coverage, MINVFUNC = sqlmetrics_undo_interval_coverage, MFINALFUNC = sqlmetrics_final_interval_coverage,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE interval_coverage(float8, float8, float8, float8) IS 'The share of actuals that lie inside their intervals, the ends included';

CREATE FUNCTION sqlmetrics_final_interval_score(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_step_interval_score(internal, float8, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_interval_score(internal, float8, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE interval_score("actual" float8, "lower_bound" float8, "upper_bound" float8, "level" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_interval_score, FINALFUNC = sqlmetrics_final_interval_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_interval_score, MINVFUNC = sqlmetrics_undo_interval_score, MFINALFUNC = sqlmetrics_final_interval_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE interval_score(float8, float8, float8, float8) IS 'Winkler''s score: the mean of an interval''s width, plus 2 / (1 - level) for each unit by which the actual is outside it';
CREATE FUNCTION sqlmetrics_step_interval_score(internal, float8, float8, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_interval_score(internal, float8, float8, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE interval_score("actual" float8, "lower_bound" float8, "upper_bound" float8, "level" float8, "weight" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_interval_score, FINALFUNC = sqlmetrics_final_interval_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_interval_score, MINVFUNC = sqlmetrics_undo_interval_score, MFINALFUNC = sqlmetrics_final_interval_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE interval_score(float8, float8, float8, float8, float8) IS 'Winkler''s score: the mean of an interval''s width, plus 2 / (1 - level) for each unit by which the actual is outside it';

CREATE FUNCTION sqlmetrics_final_tweedie_deviance(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_step_tweedie_deviance(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_tweedie_deviance(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE tweedie_deviance("actual" float8, "forecast" float8, "power" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_tweedie_deviance, FINALFUNC = sqlmetrics_final_tweedie_deviance,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_tweedie_deviance, MINVFUNC = sqlmetrics_undo_tweedie_deviance, MFINALFUNC = sqlmetrics_final_tweedie_deviance,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE tweedie_deviance(float8, float8, float8) IS 'The mean Tweedie deviance: power 0 is the MSE, 1 is Poisson''s deviance and 2 is gamma''s';
CREATE FUNCTION sqlmetrics_step_tweedie_deviance(internal, float8, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_tweedie_deviance(internal, float8, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE tweedie_deviance("actual" float8, "forecast" float8, "power" float8, "weight" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_tweedie_deviance, FINALFUNC = sqlmetrics_final_tweedie_deviance,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_tweedie_deviance, MINVFUNC = sqlmetrics_undo_tweedie_deviance, MFINALFUNC = sqlmetrics_final_tweedie_deviance,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE tweedie_deviance(float8, float8, float8, float8) IS 'The mean Tweedie deviance: power 0 is the MSE, 1 is Poisson''s deviance and 2 is gamma''s';

CREATE FUNCTION sqlmetrics_final_regression_aic(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_step_regression_aic(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_regression_aic(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE regression_aic("actual" float8, "forecast" float8, "parameters" float8) (
  STYPE = internal, SSPACE = 168, SFUNC = sqlmetrics_step_regression_aic, FINALFUNC = sqlmetrics_final_regression_aic,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_regression_aic, MINVFUNC = sqlmetrics_undo_regression_aic, MFINALFUNC = sqlmetrics_final_regression_aic,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE regression_aic(float8, float8, float8) IS 'Akaike''s criterion for normal errors: 2 parameters + n (ln(2 pi MSE) + 1)';
CREATE FUNCTION sqlmetrics_step_regression_aic(internal, float8, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_regression_aic(internal, float8, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE regression_aic("actual" float8, "forecast" float8, "parameters" float8, "weight" float8) (
  STYPE = internal, SSPACE = 168, SFUNC = sqlmetrics_step_regression_aic, FINALFUNC = sqlmetrics_final_regression_aic,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_regression_aic, MINVFUNC = sqlmetrics_undo_regression_aic, MFINALFUNC = sqlmetrics_final_regression_aic,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE regression_aic(float8, float8, float8, float8) IS 'Akaike''s criterion for normal errors: 2 parameters + n (ln(2 pi MSE) + 1)';

CREATE FUNCTION sqlmetrics_final_regression_summary(internal) RETURNS metric_summary AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_step_regression_summary(internal, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_regression_summary(internal, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE regression_summary("actual" float8, "forecast" float8) (
  STYPE = internal, SSPACE = 912, SFUNC = sqlmetrics_step_regression_summary, FINALFUNC = sqlmetrics_final_regression_summary,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_regression_summary, MINVFUNC = sqlmetrics_undo_regression_summary, MFINALFUNC = sqlmetrics_final_regression_summary,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE regression_summary(float8, float8) IS 'A summary of bounded size. It gives every metric of this section except the two error quantiles, mase, relative_mae, pinball_loss, interval_coverage, interval_score and tweedie_deviance';
CREATE FUNCTION sqlmetrics_step_regression_summary(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_regression_summary(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE regression_summary("actual" float8, "forecast" float8, "weight" float8) (
  STYPE = internal, SSPACE = 912, SFUNC = sqlmetrics_step_regression_summary, FINALFUNC = sqlmetrics_final_regression_summary,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_regression_summary, MINVFUNC = sqlmetrics_undo_regression_summary, MFINALFUNC = sqlmetrics_final_regression_summary,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE regression_summary(float8, float8, float8) IS 'A summary of bounded size. It gives every metric of this section except the two error quantiles, mase, relative_mae, pinball_loss, interval_coverage, interval_score and tweedie_deviance';

CREATE FUNCTION sqlmetrics_final_regression_summary_by(internal) RETURNS metric_summary AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_step_regression_summary_by(internal, float8, float8, anycompatible) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_regression_summary_by(internal, float8, float8, anycompatible) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE regression_summary_by("actual" float8, "forecast" float8, "segment" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_regression_summary_by, FINALFUNC = sqlmetrics_final_regression_summary_by,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_regression_summary_by, MINVFUNC = sqlmetrics_undo_regression_summary_by, MFINALFUNC = sqlmetrics_final_regression_summary_by,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE regression_summary_by(float8, float8, anycompatible) IS 'A regression summary for each segment, in one value that summary_segments unpacks';
CREATE FUNCTION sqlmetrics_step_regression_summary_by(internal, float8, float8, anycompatible, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_regression_summary_by(internal, float8, float8, anycompatible, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE regression_summary_by("actual" float8, "forecast" float8, "segment" anycompatible, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_regression_summary_by, FINALFUNC = sqlmetrics_final_regression_summary_by,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_regression_summary_by, MINVFUNC = sqlmetrics_undo_regression_summary_by, MFINALFUNC = sqlmetrics_final_regression_summary_by,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE regression_summary_by(float8, float8, anycompatible, float8) IS 'A regression summary for each segment, in one value that summary_segments unpacks';

CREATE FUNCTION regression_report("summary" metric_summary)
  RETURNS TABLE ("n" float8, "skipped" float8, "mae" float8, "rmse" float8, "mean_error" float8, "max_error" float8, "mape" float8, "wape" float8, "r2_score" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_regression_report' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000 ROWS 1;
COMMENT ON FUNCTION regression_report(metric_summary) IS 'One row with the usual regression metrics';

CREATE FUNCTION sqlmetrics_final_pearson_corr(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_step_pearson_corr(internal, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_pearson_corr(internal, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE pearson_corr("a" float8, "b" float8) (
  STYPE = internal, SSPACE = 416, SFUNC = sqlmetrics_step_pearson_corr, FINALFUNC = sqlmetrics_final_pearson_corr,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_pearson_corr, MINVFUNC = sqlmetrics_undo_pearson_corr, MFINALFUNC = sqlmetrics_final_pearson_corr,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE pearson_corr(float8, float8) IS 'Pearson''s correlation';
CREATE FUNCTION sqlmetrics_step_pearson_corr(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_pearson_corr(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE pearson_corr("a" float8, "b" float8, "weight" float8) (
  STYPE = internal, SSPACE = 416, SFUNC = sqlmetrics_step_pearson_corr, FINALFUNC = sqlmetrics_final_pearson_corr,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_pearson_corr, MINVFUNC = sqlmetrics_undo_pearson_corr, MFINALFUNC = sqlmetrics_final_pearson_corr,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE pearson_corr(float8, float8, float8) IS 'Pearson''s correlation';

CREATE FUNCTION sqlmetrics_final_spearman_corr(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_step_spearman_corr(internal, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_spearman_corr(internal, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE spearman_corr("a" float8, "b" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_spearman_corr, FINALFUNC = sqlmetrics_final_spearman_corr,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_spearman_corr, MINVFUNC = sqlmetrics_undo_spearman_corr, MFINALFUNC = sqlmetrics_final_spearman_corr,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE spearman_corr(float8, float8) IS 'Spearman''s correlation: Pearson''s of the ranks, where equal values share their mean rank';

CREATE FUNCTION sqlmetrics_final_kendall_tau(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE kendall_tau("a" float8, "b" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_spearman_corr, FINALFUNC = sqlmetrics_final_kendall_tau,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_spearman_corr, MINVFUNC = sqlmetrics_undo_spearman_corr, MFINALFUNC = sqlmetrics_final_kendall_tau,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE kendall_tau(float8, float8) IS 'Kendall''s tau-b: pairs of rows that a and b order alike, less those that they order oppositely, on a scale from -1 to 1 that allows for ties';

CREATE FUNCTION sqlmetrics_final_ordinal_kappa(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_step_ordinal_kappa(internal, "any", anycompatible, text) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_ordinal_kappa(internal, "any", anycompatible, text) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE ordinal_kappa("truth" "any", "predicted" anycompatible, "penalty" text) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_ordinal_kappa, FINALFUNC = sqlmetrics_final_ordinal_kappa,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_ordinal_kappa, MINVFUNC = sqlmetrics_undo_ordinal_kappa, MFINALFUNC = sqlmetrics_final_ordinal_kappa,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE ordinal_kappa("any", anycompatible, text) IS 'Cohen''s kappa for integer grades, where a disagreement costs the distance between the two values, or its square';
CREATE FUNCTION sqlmetrics_step_ordinal_kappa(internal, "any", anycompatible, text, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_ordinal_kappa(internal, "any", anycompatible, text, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE ordinal_kappa("truth" "any", "predicted" anycompatible, "penalty" text, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_ordinal_kappa, FINALFUNC = sqlmetrics_final_ordinal_kappa,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_ordinal_kappa, MINVFUNC = sqlmetrics_undo_ordinal_kappa, MFINALFUNC = sqlmetrics_final_ordinal_kappa,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE ordinal_kappa("any", anycompatible, text, float8) IS 'Cohen''s kappa for integer grades, where a disagreement costs the distance between the two values, or its square';

CREATE FUNCTION sqlmetrics_final_concordance_index(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_step_concordance_index(internal, float8, boolean, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_concordance_index(internal, float8, boolean, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE concordance_index("duration" float8, "event" boolean, "score" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_concordance_index, FINALFUNC = sqlmetrics_final_concordance_index,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_concordance_index, MINVFUNC = sqlmetrics_undo_concordance_index, MFINALFUNC = sqlmetrics_final_concordance_index,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE concordance_index(float8, boolean, float8) IS 'Harrell''s C: of the pairs in which one row is known to have had its event first, the share where that row has the higher score. Equal scores count half';
CREATE FUNCTION sqlmetrics_step_concordance_index(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_concordance_index(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE concordance_index("duration" float8, "event" float8, "score" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_concordance_index, FINALFUNC = sqlmetrics_final_concordance_index,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_concordance_index, MINVFUNC = sqlmetrics_undo_concordance_index, MFINALFUNC = sqlmetrics_final_concordance_index,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE concordance_index(float8, float8, float8) IS 'Harrell''s C: of the pairs in which one row is known to have had its event first, the share where that row has the higher score. Equal scores count half';

CREATE FUNCTION sqlmetrics_final_dcg(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_step_dcg(internal, boolean, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_dcg(internal, boolean, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE dcg("relevance" boolean, "score" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg, FINALFUNC = sqlmetrics_final_dcg,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg, MINVFUNC = sqlmetrics_undo_dcg, MFINALFUNC = sqlmetrics_final_dcg,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE dcg(boolean, float8) IS 'Discounted cumulative gain: the sum over the top k of relevance / log2(rank + 1)';
CREATE FUNCTION sqlmetrics_step_dcg(internal, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_dcg(internal, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE dcg("relevance" float8, "score" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg, FINALFUNC = sqlmetrics_final_dcg,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg, MINVFUNC = sqlmetrics_undo_dcg, MFINALFUNC = sqlmetrics_final_dcg,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE dcg(float8, float8) IS 'Discounted cumulative gain: the sum over the top k of relevance / log2(rank + 1)';
CREATE FUNCTION sqlmetrics_step_dcg(internal, boolean, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_dcg(internal, boolean, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE dcg("relevance" boolean, "score" float8, "k" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg, FINALFUNC = sqlmetrics_final_dcg,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg, MINVFUNC = sqlmetrics_undo_dcg, MFINALFUNC = sqlmetrics_final_dcg,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE dcg(boolean, float8, float8) IS 'Discounted cumulative gain: the sum over the top k of relevance / log2(rank + 1)';
CREATE FUNCTION sqlmetrics_step_dcg(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_dcg(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE dcg("relevance" float8, "score" float8, "k" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg, FINALFUNC = sqlmetrics_final_dcg,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg, MINVFUNC = sqlmetrics_undo_dcg, MFINALFUNC = sqlmetrics_final_dcg,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE dcg(float8, float8, float8) IS 'Discounted cumulative gain: the sum over the top k of relevance / log2(rank + 1)';
CREATE FUNCTION sqlmetrics_step_dcg(internal, boolean, float8, float8, anycompatible) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_dcg(internal, boolean, float8, float8, anycompatible) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE dcg("relevance" boolean, "score" float8, "k" float8, "query" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg, FINALFUNC = sqlmetrics_final_dcg,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg, MINVFUNC = sqlmetrics_undo_dcg, MFINALFUNC = sqlmetrics_final_dcg,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE dcg(boolean, float8, float8, anycompatible) IS 'Discounted cumulative gain: the sum over the top k of relevance / log2(rank + 1)';
CREATE FUNCTION sqlmetrics_step_dcg(internal, float8, float8, float8, anycompatible) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_dcg(internal, float8, float8, float8, anycompatible) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE dcg("relevance" float8, "score" float8, "k" float8, "query" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg, FINALFUNC = sqlmetrics_final_dcg,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg, MINVFUNC = sqlmetrics_undo_dcg, MFINALFUNC = sqlmetrics_final_dcg,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE dcg(float8, float8, float8, anycompatible) IS 'Discounted cumulative gain: the sum over the top k of relevance / log2(rank + 1)';

CREATE FUNCTION sqlmetrics_final_ndcg(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE ndcg("relevance" boolean, "score" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg, FINALFUNC = sqlmetrics_final_ndcg,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg, MINVFUNC = sqlmetrics_undo_dcg, MFINALFUNC = sqlmetrics_final_ndcg,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE ndcg(boolean, float8) IS 'DCG divided by that of the best order of all items, retrieved or not';
CREATE AGGREGATE ndcg("relevance" float8, "score" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg, FINALFUNC = sqlmetrics_final_ndcg,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg, MINVFUNC = sqlmetrics_undo_dcg, MFINALFUNC = sqlmetrics_final_ndcg,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE ndcg(float8, float8) IS 'DCG divided by that of the best order of all items, retrieved or not';
CREATE AGGREGATE ndcg("relevance" boolean, "score" float8, "k" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg, FINALFUNC = sqlmetrics_final_ndcg,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg, MINVFUNC = sqlmetrics_undo_dcg, MFINALFUNC = sqlmetrics_final_ndcg,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE ndcg(boolean, float8, float8) IS 'DCG divided by that of the best order of all items, retrieved or not';
CREATE AGGREGATE ndcg("relevance" float8, "score" float8, "k" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg, FINALFUNC = sqlmetrics_final_ndcg,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg, MINVFUNC = sqlmetrics_undo_dcg, MFINALFUNC = sqlmetrics_final_ndcg,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE ndcg(float8, float8, float8) IS 'DCG divided by that of the best order of all items, retrieved or not';
CREATE AGGREGATE ndcg("relevance" boolean, "score" float8, "k" float8, "query" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg, FINALFUNC = sqlmetrics_final_ndcg,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg, MINVFUNC = sqlmetrics_undo_dcg, MFINALFUNC = sqlmetrics_final_ndcg,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE ndcg(boolean, float8, float8, anycompatible) IS 'DCG divided by that of the best order of all items, retrieved or not';
CREATE AGGREGATE ndcg("relevance" float8, "score" float8, "k" float8, "query" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg, FINALFUNC = sqlmetrics_final_ndcg,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg, MINVFUNC = sqlmetrics_undo_dcg, MFINALFUNC = sqlmetrics_final_ndcg,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE ndcg(float8, float8, float8, anycompatible) IS 'DCG divided by that of the best order of all items, retrieved or not';

CREATE FUNCTION sqlmetrics_final_dcg_exp(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_step_dcg_exp(internal, boolean, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_dcg_exp(internal, boolean, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE dcg_exp("relevance" boolean, "score" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg_exp, FINALFUNC = sqlmetrics_final_dcg_exp,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg_exp, MINVFUNC = sqlmetrics_undo_dcg_exp, MFINALFUNC = sqlmetrics_final_dcg_exp,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE dcg_exp(boolean, float8) IS 'DCG with a gain of 2^relevance - 1';
CREATE FUNCTION sqlmetrics_step_dcg_exp(internal, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_dcg_exp(internal, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE dcg_exp("relevance" float8, "score" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg_exp, FINALFUNC = sqlmetrics_final_dcg_exp,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg_exp, MINVFUNC = sqlmetrics_undo_dcg_exp, MFINALFUNC = sqlmetrics_final_dcg_exp,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE dcg_exp(float8, float8) IS 'DCG with a gain of 2^relevance - 1';
CREATE FUNCTION sqlmetrics_step_dcg_exp(internal, boolean, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_dcg_exp(internal, boolean, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE dcg_exp("relevance" boolean, "score" float8, "k" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg_exp, FINALFUNC = sqlmetrics_final_dcg_exp,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg_exp, MINVFUNC = sqlmetrics_undo_dcg_exp, MFINALFUNC = sqlmetrics_final_dcg_exp,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE dcg_exp(boolean, float8, float8) IS 'DCG with a gain of 2^relevance - 1';
CREATE FUNCTION sqlmetrics_step_dcg_exp(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_dcg_exp(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE dcg_exp("relevance" float8, "score" float8, "k" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg_exp, FINALFUNC = sqlmetrics_final_dcg_exp,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg_exp, MINVFUNC = sqlmetrics_undo_dcg_exp, MFINALFUNC = sqlmetrics_final_dcg_exp,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE dcg_exp(float8, float8, float8) IS 'DCG with a gain of 2^relevance - 1';
CREATE FUNCTION sqlmetrics_step_dcg_exp(internal, boolean, float8, float8, anycompatible) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_dcg_exp(internal, boolean, float8, float8, anycompatible) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE dcg_exp("relevance" boolean, "score" float8, "k" float8, "query" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg_exp, FINALFUNC = sqlmetrics_final_dcg_exp,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg_exp, MINVFUNC = sqlmetrics_undo_dcg_exp, MFINALFUNC = sqlmetrics_final_dcg_exp,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE dcg_exp(boolean, float8, float8, anycompatible) IS 'DCG with a gain of 2^relevance - 1';
CREATE FUNCTION sqlmetrics_step_dcg_exp(internal, float8, float8, float8, anycompatible) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_dcg_exp(internal, float8, float8, float8, anycompatible) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE dcg_exp("relevance" float8, "score" float8, "k" float8, "query" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg_exp, FINALFUNC = sqlmetrics_final_dcg_exp,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg_exp, MINVFUNC = sqlmetrics_undo_dcg_exp, MFINALFUNC = sqlmetrics_final_dcg_exp,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE dcg_exp(float8, float8, float8, anycompatible) IS 'DCG with a gain of 2^relevance - 1';

CREATE FUNCTION sqlmetrics_final_ndcg_exp(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE ndcg_exp("relevance" boolean, "score" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg_exp, FINALFUNC = sqlmetrics_final_ndcg_exp,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg_exp, MINVFUNC = sqlmetrics_undo_dcg_exp, MFINALFUNC = sqlmetrics_final_ndcg_exp,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE ndcg_exp(boolean, float8) IS 'NDCG with a gain of 2^relevance - 1';
CREATE AGGREGATE ndcg_exp("relevance" float8, "score" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg_exp, FINALFUNC = sqlmetrics_final_ndcg_exp,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg_exp, MINVFUNC = sqlmetrics_undo_dcg_exp, MFINALFUNC = sqlmetrics_final_ndcg_exp,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE ndcg_exp(float8, float8) IS 'NDCG with a gain of 2^relevance - 1';
CREATE AGGREGATE ndcg_exp("relevance" boolean, "score" float8, "k" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg_exp, FINALFUNC = sqlmetrics_final_ndcg_exp,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg_exp, MINVFUNC = sqlmetrics_undo_dcg_exp, MFINALFUNC = sqlmetrics_final_ndcg_exp,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE ndcg_exp(boolean, float8, float8) IS 'NDCG with a gain of 2^relevance - 1';
CREATE AGGREGATE ndcg_exp("relevance" float8, "score" float8, "k" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg_exp, FINALFUNC = sqlmetrics_final_ndcg_exp,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg_exp, MINVFUNC = sqlmetrics_undo_dcg_exp, MFINALFUNC = sqlmetrics_final_ndcg_exp,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE ndcg_exp(float8, float8, float8) IS 'NDCG with a gain of 2^relevance - 1';
CREATE AGGREGATE ndcg_exp("relevance" boolean, "score" float8, "k" float8, "query" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg_exp, FINALFUNC = sqlmetrics_final_ndcg_exp,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg_exp, MINVFUNC = sqlmetrics_undo_dcg_exp, MFINALFUNC = sqlmetrics_final_ndcg_exp,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE ndcg_exp(boolean, float8, float8, anycompatible) IS 'NDCG with a gain of 2^relevance - 1';
CREATE AGGREGATE ndcg_exp("relevance" float8, "score" float8, "k" float8, "query" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg_exp, FINALFUNC = sqlmetrics_final_ndcg_exp,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg_exp, MINVFUNC = sqlmetrics_undo_dcg_exp, MFINALFUNC = sqlmetrics_final_ndcg_exp,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE ndcg_exp(float8, float8, float8, anycompatible) IS 'NDCG with a gain of 2^relevance - 1';

CREATE FUNCTION sqlmetrics_final_precision_at_k(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE precision_at_k("relevance" boolean, "score" float8, "k" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg, FINALFUNC = sqlmetrics_final_precision_at_k,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg, MINVFUNC = sqlmetrics_undo_dcg, MFINALFUNC = sqlmetrics_final_precision_at_k,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE precision_at_k(boolean, float8, float8) IS 'The relevant items in the top k, divided by k, or with a NULL k by the items retrieved';
CREATE AGGREGATE precision_at_k("relevance" float8, "score" float8, "k" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg, FINALFUNC = sqlmetrics_final_precision_at_k,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg, MINVFUNC = sqlmetrics_undo_dcg, MFINALFUNC = sqlmetrics_final_precision_at_k,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE precision_at_k(float8, float8, float8) IS 'The relevant items in the top k, divided by k, or with a NULL k by the items retrieved';
CREATE AGGREGATE precision_at_k("relevance" boolean, "score" float8, "k" float8, "query" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg, FINALFUNC = sqlmetrics_final_precision_at_k,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg, MINVFUNC = sqlmetrics_undo_dcg, MFINALFUNC = sqlmetrics_final_precision_at_k,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE precision_at_k(boolean, float8, float8, anycompatible) IS 'The relevant items in the top k, divided by k, or with a NULL k by the items retrieved';
CREATE AGGREGATE precision_at_k("relevance" float8, "score" float8, "k" float8, "query" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg, FINALFUNC = sqlmetrics_final_precision_at_k,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg, MINVFUNC = sqlmetrics_undo_dcg, MFINALFUNC = sqlmetrics_final_precision_at_k,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE precision_at_k(float8, float8, float8, anycompatible) IS 'The relevant items in the top k, divided by k, or with a NULL k by the items retrieved';

CREATE FUNCTION sqlmetrics_final_recall_at_k(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE recall_at_k("relevance" boolean, "score" float8, "k" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg, FINALFUNC = sqlmetrics_final_recall_at_k,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg, MINVFUNC = sqlmetrics_undo_dcg, MFINALFUNC = sqlmetrics_final_recall_at_k,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE recall_at_k(boolean, float8, float8) IS 'The relevant items in the top k, divided by all relevant items, retrieved or not';
CREATE AGGREGATE recall_at_k("relevance" float8, "score" float8, "k" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg, FINALFUNC = sqlmetrics_final_recall_at_k,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg, MINVFUNC = sqlmetrics_undo_dcg, MFINALFUNC = sqlmetrics_final_recall_at_k,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE recall_at_k(float8, float8, float8) IS 'The relevant items in the top k, divided by all relevant items, retrieved or not';
CREATE AGGREGATE recall_at_k("relevance" boolean, "score" float8, "k" float8, "query" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg, FINALFUNC = sqlmetrics_final_recall_at_k,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg, MINVFUNC = sqlmetrics_undo_dcg, MFINALFUNC = sqlmetrics_final_recall_at_k,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE recall_at_k(boolean, float8, float8, anycompatible) IS 'The relevant items in the top k, divided by all relevant items, retrieved or not';
CREATE AGGREGATE recall_at_k("relevance" float8, "score" float8, "k" float8, "query" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg, FINALFUNC = sqlmetrics_final_recall_at_k,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg, MINVFUNC = sqlmetrics_undo_dcg, MFINALFUNC = sqlmetrics_final_recall_at_k,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE recall_at_k(float8, float8, float8, anycompatible) IS 'The relevant items in the top k, divided by all relevant items, retrieved or not';

CREATE FUNCTION sqlmetrics_final_average_precision_at_k(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE average_precision_at_k("relevance" boolean, "score" float8, "k" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg, FINALFUNC = sqlmetrics_final_average_precision_at_k,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg, MINVFUNC = sqlmetrics_undo_dcg, MFINALFUNC = sqlmetrics_final_average_precision_at_k,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE average_precision_at_k(boolean, float8, float8) IS 'The sum of the precision at each relevant item in the top k, divided by all relevant items; with a query, MAP';
CREATE AGGREGATE average_precision_at_k("relevance" float8, "score" float8, "k" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg, FINALFUNC = sqlmetrics_final_average_precision_at_k,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg, MINVFUNC = sqlmetrics_undo_dcg, MFINALFUNC = sqlmetrics_final_average_precision_at_k,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE average_precision_at_k(float8, float8, float8) IS 'The sum of the precision at each relevant item in the top k, divided by all relevant items; with a query, MAP';
CREATE AGGREGATE average_precision_at_k("relevance" boolean, "score" float8, "k" float8, "query" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg, FINALFUNC = sqlmetrics_final_average_precision_at_k,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg, MINVFUNC = sqlmetrics_undo_dcg, MFINALFUNC = sqlmetrics_final_average_precision_at_k,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE average_precision_at_k(boolean, float8, float8, anycompatible) IS 'The sum of the precision at each relevant item in the top k, divided by all relevant items; with a query, MAP';
CREATE AGGREGATE average_precision_at_k("relevance" float8, "score" float8, "k" float8, "query" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg, FINALFUNC = sqlmetrics_final_average_precision_at_k,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg, MINVFUNC = sqlmetrics_undo_dcg, MFINALFUNC = sqlmetrics_final_average_precision_at_k,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE average_precision_at_k(float8, float8, float8, anycompatible) IS 'The sum of the precision at each relevant item in the top k, divided by all relevant items; with a query, MAP';

CREATE FUNCTION sqlmetrics_final_hit_rate_at_k(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE hit_rate_at_k("relevance" boolean, "score" float8, "k" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg, FINALFUNC = sqlmetrics_final_hit_rate_at_k,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg, MINVFUNC = sqlmetrics_undo_dcg, MFINALFUNC = sqlmetrics_final_hit_rate_at_k,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE hit_rate_at_k(boolean, float8, float8) IS '1 if the top k hold a relevant item, else 0';
CREATE AGGREGATE hit_rate_at_k("relevance" float8, "score" float8, "k" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg, FINALFUNC = sqlmetrics_final_hit_rate_at_k,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg, MINVFUNC = sqlmetrics_undo_dcg, MFINALFUNC = sqlmetrics_final_hit_rate_at_k,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE hit_rate_at_k(float8, float8, float8) IS '1 if the top k hold a relevant item, else 0';
CREATE AGGREGATE hit_rate_at_k("relevance" boolean, "score" float8, "k" float8, "query" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg, FINALFUNC = sqlmetrics_final_hit_rate_at_k,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg, MINVFUNC = sqlmetrics_undo_dcg, MFINALFUNC = sqlmetrics_final_hit_rate_at_k,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE hit_rate_at_k(boolean, float8, float8, anycompatible) IS '1 if the top k hold a relevant item, else 0';
CREATE AGGREGATE hit_rate_at_k("relevance" float8, "score" float8, "k" float8, "query" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg, FINALFUNC = sqlmetrics_final_hit_rate_at_k,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg, MINVFUNC = sqlmetrics_undo_dcg, MFINALFUNC = sqlmetrics_final_hit_rate_at_k,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE hit_rate_at_k(float8, float8, float8, anycompatible) IS '1 if the top k hold a relevant item, else 0';

CREATE FUNCTION sqlmetrics_final_reciprocal_rank(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE reciprocal_rank("relevance" boolean, "score" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg, FINALFUNC = sqlmetrics_final_reciprocal_rank,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg, MINVFUNC = sqlmetrics_undo_dcg, MFINALFUNC = sqlmetrics_final_reciprocal_rank,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE reciprocal_rank(boolean, float8) IS '1 / the rank of the first relevant item, or 0 if the top k hold none; with a query, MRR';
CREATE AGGREGATE reciprocal_rank("relevance" float8, "score" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg, FINALFUNC = sqlmetrics_final_reciprocal_rank,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg, MINVFUNC = sqlmetrics_undo_dcg, MFINALFUNC = sqlmetrics_final_reciprocal_rank,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE reciprocal_rank(float8, float8) IS '1 / the rank of the first relevant item, or 0 if the top k hold none; with a query, MRR';
CREATE AGGREGATE reciprocal_rank("relevance" boolean, "score" float8, "k" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg, FINALFUNC = sqlmetrics_final_reciprocal_rank,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg, MINVFUNC = sqlmetrics_undo_dcg, MFINALFUNC = sqlmetrics_final_reciprocal_rank,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE reciprocal_rank(boolean, float8, float8) IS '1 / the rank of the first relevant item, or 0 if the top k hold none; with a query, MRR';
CREATE AGGREGATE reciprocal_rank("relevance" float8, "score" float8, "k" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg, FINALFUNC = sqlmetrics_final_reciprocal_rank,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg, MINVFUNC = sqlmetrics_undo_dcg, MFINALFUNC = sqlmetrics_final_reciprocal_rank,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE reciprocal_rank(float8, float8, float8) IS '1 / the rank of the first relevant item, or 0 if the top k hold none; with a query, MRR';
CREATE AGGREGATE reciprocal_rank("relevance" boolean, "score" float8, "k" float8, "query" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg, FINALFUNC = sqlmetrics_final_reciprocal_rank,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg, MINVFUNC = sqlmetrics_undo_dcg, MFINALFUNC = sqlmetrics_final_reciprocal_rank,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE reciprocal_rank(boolean, float8, float8, anycompatible) IS '1 / the rank of the first relevant item, or 0 if the top k hold none; with a query, MRR';
CREATE AGGREGATE reciprocal_rank("relevance" float8, "score" float8, "k" float8, "query" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg, FINALFUNC = sqlmetrics_final_reciprocal_rank,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg, MINVFUNC = sqlmetrics_undo_dcg, MFINALFUNC = sqlmetrics_final_reciprocal_rank,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE reciprocal_rank(float8, float8, float8, anycompatible) IS '1 / the rank of the first relevant item, or 0 if the top k hold none; with a query, MRR';

CREATE FUNCTION sqlmetrics_final_group_auc(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_step_group_auc(internal, boolean, float8, anycompatible) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_group_auc(internal, boolean, float8, anycompatible) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE group_auc("label" boolean, "score" float8, "query" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_group_auc, FINALFUNC = sqlmetrics_final_group_auc,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_group_auc, MINVFUNC = sqlmetrics_undo_group_auc, MFINALFUNC = sqlmetrics_final_group_auc,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE group_auc(boolean, float8, anycompatible) IS 'The mean of the AUCs of the queries that have both classes: plain, or weighted by their rows';
CREATE FUNCTION sqlmetrics_step_group_auc(internal, float8, float8, anycompatible) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_group_auc(internal, float8, float8, anycompatible) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE group_auc("label" float8, "score" float8, "query" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_group_auc, FINALFUNC = sqlmetrics_final_group_auc,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_group_auc, MINVFUNC = sqlmetrics_undo_group_auc, MFINALFUNC = sqlmetrics_final_group_auc,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE group_auc(float8, float8, anycompatible) IS 'The mean of the AUCs of the queries that have both classes: plain, or weighted by their rows';
CREATE FUNCTION sqlmetrics_step_group_auc(internal, boolean, float8, anycompatible, text) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_group_auc(internal, boolean, float8, anycompatible, text) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE group_auc("label" boolean, "score" float8, "query" anycompatible, "average" text) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_group_auc, FINALFUNC = sqlmetrics_final_group_auc,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_group_auc, MINVFUNC = sqlmetrics_undo_group_auc, MFINALFUNC = sqlmetrics_final_group_auc,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE group_auc(boolean, float8, anycompatible, text) IS 'The mean of the AUCs of the queries that have both classes: plain, or weighted by their rows';
CREATE FUNCTION sqlmetrics_step_group_auc(internal, float8, float8, anycompatible, text) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_group_auc(internal, float8, float8, anycompatible, text) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE group_auc("label" float8, "score" float8, "query" anycompatible, "average" text) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_group_auc, FINALFUNC = sqlmetrics_final_group_auc,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_group_auc, MINVFUNC = sqlmetrics_undo_group_auc, MFINALFUNC = sqlmetrics_final_group_auc,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE group_auc(float8, float8, anycompatible, text) IS 'The mean of the AUCs of the queries that have both classes: plain, or weighted by their rows';

CREATE FUNCTION sqlmetrics_final_pass_at_k(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_step_pass_at_k(internal, boolean, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_pass_at_k(internal, boolean, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE pass_at_k("correct" boolean, "k" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_pass_at_k, FINALFUNC = sqlmetrics_final_pass_at_k,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_pass_at_k, MINVFUNC = sqlmetrics_undo_pass_at_k, MFINALFUNC = sqlmetrics_final_pass_at_k,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE pass_at_k(boolean, float8) IS 'The chance that at least one of k samples is correct, when they are drawn from a task''s rows without replacement; with a task, the mean over the tasks';
CREATE FUNCTION sqlmetrics_step_pass_at_k(internal, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_pass_at_k(internal, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE pass_at_k("correct" float8, "k" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_pass_at_k, FINALFUNC = sqlmetrics_final_pass_at_k,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_pass_at_k, MINVFUNC = sqlmetrics_undo_pass_at_k, MFINALFUNC = sqlmetrics_final_pass_at_k,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE pass_at_k(float8, float8) IS 'The chance that at least one of k samples is correct, when they are drawn from a task''s rows without replacement; with a task, the mean over the tasks';
CREATE FUNCTION sqlmetrics_step_pass_at_k(internal, boolean, float8, anycompatible) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_pass_at_k(internal, boolean, float8, anycompatible) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE pass_at_k("correct" boolean, "k" float8, "task" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_pass_at_k, FINALFUNC = sqlmetrics_final_pass_at_k,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_pass_at_k, MINVFUNC = sqlmetrics_undo_pass_at_k, MFINALFUNC = sqlmetrics_final_pass_at_k,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE pass_at_k(boolean, float8, anycompatible) IS 'The chance that at least one of k samples is correct, when they are drawn from a task''s rows without replacement; with a task, the mean over the tasks';
CREATE FUNCTION sqlmetrics_step_pass_at_k(internal, float8, float8, anycompatible) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_pass_at_k(internal, float8, float8, anycompatible) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE pass_at_k("correct" float8, "k" float8, "task" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_pass_at_k, FINALFUNC = sqlmetrics_final_pass_at_k,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_pass_at_k, MINVFUNC = sqlmetrics_undo_pass_at_k, MFINALFUNC = sqlmetrics_final_pass_at_k,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE pass_at_k(float8, float8, anycompatible) IS 'The chance that at least one of k samples is correct, when they are drawn from a task''s rows without replacement; with a task, the mean over the tasks';

CREATE FUNCTION sqlmetrics_final_pass_all_k(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE pass_all_k("correct" boolean, "k" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_pass_at_k, FINALFUNC = sqlmetrics_final_pass_all_k,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_pass_at_k, MINVFUNC = sqlmetrics_undo_pass_at_k, MFINALFUNC = sqlmetrics_final_pass_all_k,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE pass_all_k(boolean, float8) IS 'The chance that all of k samples are correct, when they are drawn from a task''s rows without replacement; with a task, the mean over the tasks';
CREATE AGGREGATE pass_all_k("correct" float8, "k" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_pass_at_k, FINALFUNC = sqlmetrics_final_pass_all_k,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_pass_at_k, MINVFUNC = sqlmetrics_undo_pass_at_k, MFINALFUNC = sqlmetrics_final_pass_all_k,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE pass_all_k(float8, float8) IS 'The chance that all of k samples are correct, when they are drawn from a task''s rows without replacement; with a task, the mean over the tasks';
CREATE AGGREGATE pass_all_k("correct" boolean, "k" float8, "task" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_pass_at_k, FINALFUNC = sqlmetrics_final_pass_all_k,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_pass_at_k, MINVFUNC = sqlmetrics_undo_pass_at_k, MFINALFUNC = sqlmetrics_final_pass_all_k,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE pass_all_k(boolean, float8, anycompatible) IS 'The chance that all of k samples are correct, when they are drawn from a task''s rows without replacement; with a task, the mean over the tasks';
CREATE AGGREGATE pass_all_k("correct" float8, "k" float8, "task" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_pass_at_k, FINALFUNC = sqlmetrics_final_pass_all_k,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_pass_at_k, MINVFUNC = sqlmetrics_undo_pass_at_k, MFINALFUNC = sqlmetrics_final_pass_all_k,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE pass_all_k(float8, float8, anycompatible) IS 'The chance that all of k samples are correct, when they are drawn from a task''s rows without replacement; with a task, the mean over the tasks';

CREATE FUNCTION sqlmetrics_final_binary_summary(internal) RETURNS metric_summary AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE binary_summary("label" boolean, "score" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc, FINALFUNC = sqlmetrics_final_binary_summary,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc, MINVFUNC = sqlmetrics_undo_roc_auc, MFINALFUNC = sqlmetrics_final_binary_summary,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE binary_summary(boolean, float8) IS 'A summary from which every metric of one binary model follows exactly';
CREATE AGGREGATE binary_summary("label" float8, "score" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc, FINALFUNC = sqlmetrics_final_binary_summary,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc, MINVFUNC = sqlmetrics_undo_roc_auc, MFINALFUNC = sqlmetrics_final_binary_summary,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE binary_summary(float8, float8) IS 'A summary from which every metric of one binary model follows exactly';
CREATE AGGREGATE binary_summary("label" boolean, "score" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc, FINALFUNC = sqlmetrics_final_binary_summary,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc, MINVFUNC = sqlmetrics_undo_roc_auc, MFINALFUNC = sqlmetrics_final_binary_summary,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE binary_summary(boolean, float8, float8) IS 'A summary from which every metric of one binary model follows exactly';
CREATE AGGREGATE binary_summary("label" float8, "score" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc, FINALFUNC = sqlmetrics_final_binary_summary,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc, MINVFUNC = sqlmetrics_undo_roc_auc, MFINALFUNC = sqlmetrics_final_binary_summary,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE binary_summary(float8, float8, float8) IS 'A summary from which every metric of one binary model follows exactly';

CREATE FUNCTION sqlmetrics_final_binary_summary_by(internal) RETURNS metric_summary AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_step_binary_summary_by(internal, boolean, float8, anycompatible) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_binary_summary_by(internal, boolean, float8, anycompatible) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE binary_summary_by("label" boolean, "score" float8, "segment" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_binary_summary_by, FINALFUNC = sqlmetrics_final_binary_summary_by,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_binary_summary_by, MINVFUNC = sqlmetrics_undo_binary_summary_by, MFINALFUNC = sqlmetrics_final_binary_summary_by,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE binary_summary_by(boolean, float8, anycompatible) IS 'A binary summary for each segment, in one value that summary_segments unpacks';
CREATE FUNCTION sqlmetrics_step_binary_summary_by(internal, float8, float8, anycompatible) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_binary_summary_by(internal, float8, float8, anycompatible) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE binary_summary_by("label" float8, "score" float8, "segment" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_binary_summary_by, FINALFUNC = sqlmetrics_final_binary_summary_by,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_binary_summary_by, MINVFUNC = sqlmetrics_undo_binary_summary_by, MFINALFUNC = sqlmetrics_final_binary_summary_by,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE binary_summary_by(float8, float8, anycompatible) IS 'A binary summary for each segment, in one value that summary_segments unpacks';
CREATE FUNCTION sqlmetrics_step_binary_summary_by(internal, boolean, float8, anycompatible, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_binary_summary_by(internal, boolean, float8, anycompatible, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE binary_summary_by("label" boolean, "score" float8, "segment" anycompatible, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_binary_summary_by, FINALFUNC = sqlmetrics_final_binary_summary_by,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_binary_summary_by, MINVFUNC = sqlmetrics_undo_binary_summary_by, MFINALFUNC = sqlmetrics_final_binary_summary_by,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE binary_summary_by(boolean, float8, anycompatible, float8) IS 'A binary summary for each segment, in one value that summary_segments unpacks';
CREATE FUNCTION sqlmetrics_step_binary_summary_by(internal, float8, float8, anycompatible, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_binary_summary_by(internal, float8, float8, anycompatible, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE binary_summary_by("label" float8, "score" float8, "segment" anycompatible, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_binary_summary_by, FINALFUNC = sqlmetrics_final_binary_summary_by,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_binary_summary_by, MINVFUNC = sqlmetrics_undo_binary_summary_by, MFINALFUNC = sqlmetrics_final_binary_summary_by,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE binary_summary_by(float8, float8, anycompatible, float8) IS 'A binary summary for each segment, in one value that summary_segments unpacks';

CREATE FUNCTION sqlmetrics_final_merge_summaries(internal) RETURNS metric_summary AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_step_merge_summaries(internal, metric_summary) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_merge_summaries(internal, metric_summary) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE merge_summaries("summary" metric_summary) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_merge_summaries, FINALFUNC = sqlmetrics_final_merge_summaries,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_merge_summaries, MINVFUNC = sqlmetrics_undo_merge_summaries, MFINALFUNC = sqlmetrics_final_merge_summaries,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE merge_summaries(metric_summary) IS 'The summary of all the rows behind summaries of one kind; segments merge by name';

CREATE FUNCTION summary_metric("summary" metric_summary, "name" text)
  RETURNS float8
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_summary_metric' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 100;
COMMENT ON FUNCTION summary_metric(metric_summary, text) IS 'What the aggregate of that name gives on the rows behind a summary. ''n'' and ''skipped'' count the rows, and a binary summary also has ''positives'' and ''positive_rate''';
CREATE FUNCTION summary_metric("summary" metric_summary, "name" text, "parameter_1" float8)
  RETURNS float8
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_summary_metric' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 100;
COMMENT ON FUNCTION summary_metric(metric_summary, text, float8) IS 'What the aggregate of that name gives on the rows behind a summary. ''n'' and ''skipped'' count the rows, and a binary summary also has ''positives'' and ''positive_rate''';
CREATE FUNCTION summary_metric("summary" metric_summary, "name" text, "parameter_1" float8[])
  RETURNS float8
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_summary_metric' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 100;
COMMENT ON FUNCTION summary_metric(metric_summary, text, float8[]) IS 'What the aggregate of that name gives on the rows behind a summary. ''n'' and ''skipped'' count the rows, and a binary summary also has ''positives'' and ''positive_rate''';
CREATE FUNCTION summary_metric("summary" metric_summary, "name" text, "parameter_1" text)
  RETURNS float8
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_summary_metric' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 100;
COMMENT ON FUNCTION summary_metric(metric_summary, text, text) IS 'What the aggregate of that name gives on the rows behind a summary. ''n'' and ''skipped'' count the rows, and a binary summary also has ''positives'' and ''positive_rate''';
CREATE FUNCTION summary_metric("summary" metric_summary, "name" text, "parameter_1" json)
  RETURNS float8
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_summary_metric' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 100;
COMMENT ON FUNCTION summary_metric(metric_summary, text, json) IS 'What the aggregate of that name gives on the rows behind a summary. ''n'' and ''skipped'' count the rows, and a binary summary also has ''positives'' and ''positive_rate''';
CREATE FUNCTION summary_metric("summary" metric_summary, "name" text, "parameter_1" jsonb)
  RETURNS float8
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_summary_metric' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 100;
COMMENT ON FUNCTION summary_metric(metric_summary, text, jsonb) IS 'What the aggregate of that name gives on the rows behind a summary. ''n'' and ''skipped'' count the rows, and a binary summary also has ''positives'' and ''positive_rate''';
CREATE FUNCTION summary_metric("summary" metric_summary, "name" text, "parameter_1" float8, "parameter_2" float8)
  RETURNS float8
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_summary_metric' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 100;
COMMENT ON FUNCTION summary_metric(metric_summary, text, float8, float8) IS 'What the aggregate of that name gives on the rows behind a summary. ''n'' and ''skipped'' count the rows, and a binary summary also has ''positives'' and ''positive_rate''';
CREATE FUNCTION summary_metric("summary" metric_summary, "name" text, "parameter_1" float8, "parameter_2" text)
  RETURNS float8
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_summary_metric' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 100;
COMMENT ON FUNCTION summary_metric(metric_summary, text, float8, text) IS 'What the aggregate of that name gives on the rows behind a summary. ''n'' and ''skipped'' count the rows, and a binary summary also has ''positives'' and ''positive_rate''';
CREATE FUNCTION summary_metric("summary" metric_summary, "name" text, "parameter_1" float8[], "parameter_2" float8)
  RETURNS float8
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_summary_metric' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 100;
COMMENT ON FUNCTION summary_metric(metric_summary, text, float8[], float8) IS 'What the aggregate of that name gives on the rows behind a summary. ''n'' and ''skipped'' count the rows, and a binary summary also has ''positives'' and ''positive_rate''';
CREATE FUNCTION summary_metric("summary" metric_summary, "name" text, "parameter_1" float8[], "parameter_2" text)
  RETURNS float8
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_summary_metric' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 100;
COMMENT ON FUNCTION summary_metric(metric_summary, text, float8[], text) IS 'What the aggregate of that name gives on the rows behind a summary. ''n'' and ''skipped'' count the rows, and a binary summary also has ''positives'' and ''positive_rate''';
CREATE FUNCTION summary_metric("summary" metric_summary, "name" text, "parameter_1" text, "parameter_2" float8)
  RETURNS float8
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_summary_metric' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 100;
COMMENT ON FUNCTION summary_metric(metric_summary, text, text, float8) IS 'What the aggregate of that name gives on the rows behind a summary. ''n'' and ''skipped'' count the rows, and a binary summary also has ''positives'' and ''positive_rate''';
CREATE FUNCTION summary_metric("summary" metric_summary, "name" text, "parameter_1" text, "parameter_2" text)
  RETURNS float8
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_summary_metric' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 100;
COMMENT ON FUNCTION summary_metric(metric_summary, text, text, text) IS 'What the aggregate of that name gives on the rows behind a summary. ''n'' and ''skipped'' count the rows, and a binary summary also has ''positives'' and ''positive_rate''';
CREATE FUNCTION summary_metric("summary" metric_summary, "name" text, "parameter_1" json, "parameter_2" float8)
  RETURNS float8
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_summary_metric' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 100;
COMMENT ON FUNCTION summary_metric(metric_summary, text, json, float8) IS 'What the aggregate of that name gives on the rows behind a summary. ''n'' and ''skipped'' count the rows, and a binary summary also has ''positives'' and ''positive_rate''';
CREATE FUNCTION summary_metric("summary" metric_summary, "name" text, "parameter_1" json, "parameter_2" text)
  RETURNS float8
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_summary_metric' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 100;
COMMENT ON FUNCTION summary_metric(metric_summary, text, json, text) IS 'What the aggregate of that name gives on the rows behind a summary. ''n'' and ''skipped'' count the rows, and a binary summary also has ''positives'' and ''positive_rate''';
CREATE FUNCTION summary_metric("summary" metric_summary, "name" text, "parameter_1" jsonb, "parameter_2" float8)
  RETURNS float8
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_summary_metric' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 100;
COMMENT ON FUNCTION summary_metric(metric_summary, text, jsonb, float8) IS 'What the aggregate of that name gives on the rows behind a summary. ''n'' and ''skipped'' count the rows, and a binary summary also has ''positives'' and ''positive_rate''';
CREATE FUNCTION summary_metric("summary" metric_summary, "name" text, "parameter_1" jsonb, "parameter_2" text)
  RETURNS float8
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_summary_metric' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 100;
COMMENT ON FUNCTION summary_metric(metric_summary, text, jsonb, text) IS 'What the aggregate of that name gives on the rows behind a summary. ''n'' and ''skipped'' count the rows, and a binary summary also has ''positives'' and ''positive_rate''';
CREATE FUNCTION summary_metric("summary" metric_summary, "name" text, "parameter_1" float8, "parameter_2" float8, "parameter_3" float8)
  RETURNS float8
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_summary_metric' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 100;
COMMENT ON FUNCTION summary_metric(metric_summary, text, float8, float8, float8) IS 'What the aggregate of that name gives on the rows behind a summary. ''n'' and ''skipped'' count the rows, and a binary summary also has ''positives'' and ''positive_rate''';
CREATE FUNCTION summary_metric("summary" metric_summary, "name" text, "parameter_1" float8, "parameter_2" float8, "parameter_3" text)
  RETURNS float8
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_summary_metric' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 100;
COMMENT ON FUNCTION summary_metric(metric_summary, text, float8, float8, text) IS 'What the aggregate of that name gives on the rows behind a summary. ''n'' and ''skipped'' count the rows, and a binary summary also has ''positives'' and ''positive_rate''';
CREATE FUNCTION summary_metric("summary" metric_summary, "name" text, "parameter_1" float8, "parameter_2" text, "parameter_3" float8)
  RETURNS float8
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_summary_metric' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 100;
COMMENT ON FUNCTION summary_metric(metric_summary, text, float8, text, float8) IS 'What the aggregate of that name gives on the rows behind a summary. ''n'' and ''skipped'' count the rows, and a binary summary also has ''positives'' and ''positive_rate''';
CREATE FUNCTION summary_metric("summary" metric_summary, "name" text, "parameter_1" float8, "parameter_2" text, "parameter_3" text)
  RETURNS float8
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_summary_metric' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 100;
COMMENT ON FUNCTION summary_metric(metric_summary, text, float8, text, text) IS 'What the aggregate of that name gives on the rows behind a summary. ''n'' and ''skipped'' count the rows, and a binary summary also has ''positives'' and ''positive_rate''';
CREATE FUNCTION summary_metric("summary" metric_summary, "name" text, "parameter_1" float8[], "parameter_2" float8, "parameter_3" float8)
  RETURNS float8
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_summary_metric' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 100;
COMMENT ON FUNCTION summary_metric(metric_summary, text, float8[], float8, float8) IS 'What the aggregate of that name gives on the rows behind a summary. ''n'' and ''skipped'' count the rows, and a binary summary also has ''positives'' and ''positive_rate''';
CREATE FUNCTION summary_metric("summary" metric_summary, "name" text, "parameter_1" float8[], "parameter_2" float8, "parameter_3" text)
  RETURNS float8
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_summary_metric' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 100;
COMMENT ON FUNCTION summary_metric(metric_summary, text, float8[], float8, text) IS 'What the aggregate of that name gives on the rows behind a summary. ''n'' and ''skipped'' count the rows, and a binary summary also has ''positives'' and ''positive_rate''';
CREATE FUNCTION summary_metric("summary" metric_summary, "name" text, "parameter_1" float8[], "parameter_2" text, "parameter_3" float8)
  RETURNS float8
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_summary_metric' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 100;
COMMENT ON FUNCTION summary_metric(metric_summary, text, float8[], text, float8) IS 'What the aggregate of that name gives on the rows behind a summary. ''n'' and ''skipped'' count the rows, and a binary summary also has ''positives'' and ''positive_rate''';
CREATE FUNCTION summary_metric("summary" metric_summary, "name" text, "parameter_1" float8[], "parameter_2" text, "parameter_3" text)
  RETURNS float8
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_summary_metric' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 100;
COMMENT ON FUNCTION summary_metric(metric_summary, text, float8[], text, text) IS 'What the aggregate of that name gives on the rows behind a summary. ''n'' and ''skipped'' count the rows, and a binary summary also has ''positives'' and ''positive_rate''';
CREATE FUNCTION summary_metric("summary" metric_summary, "name" text, "parameter_1" text, "parameter_2" float8, "parameter_3" float8)
  RETURNS float8
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_summary_metric' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 100;
COMMENT ON FUNCTION summary_metric(metric_summary, text, text, float8, float8) IS 'What the aggregate of that name gives on the rows behind a summary. ''n'' and ''skipped'' count the rows, and a binary summary also has ''positives'' and ''positive_rate''';
CREATE FUNCTION summary_metric("summary" metric_summary, "name" text, "parameter_1" text, "parameter_2" float8, "parameter_3" text)
  RETURNS float8
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_summary_metric' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 100;
COMMENT ON FUNCTION summary_metric(metric_summary, text, text, float8, text) IS 'What the aggregate of that name gives on the rows behind a summary. ''n'' and ''skipped'' count the rows, and a binary summary also has ''positives'' and ''positive_rate''';
CREATE FUNCTION summary_metric("summary" metric_summary, "name" text, "parameter_1" text, "parameter_2" text, "parameter_3" float8)
  RETURNS float8
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_summary_metric' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 100;
COMMENT ON FUNCTION summary_metric(metric_summary, text, text, text, float8) IS 'What the aggregate of that name gives on the rows behind a summary. ''n'' and ''skipped'' count the rows, and a binary summary also has ''positives'' and ''positive_rate''';
CREATE FUNCTION summary_metric("summary" metric_summary, "name" text, "parameter_1" text, "parameter_2" text, "parameter_3" text)
  RETURNS float8
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_summary_metric' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 100;
COMMENT ON FUNCTION summary_metric(metric_summary, text, text, text, text) IS 'What the aggregate of that name gives on the rows behind a summary. ''n'' and ''skipped'' count the rows, and a binary summary also has ''positives'' and ''positive_rate''';
CREATE FUNCTION summary_metric("summary" metric_summary, "name" text, "parameter_1" json, "parameter_2" float8, "parameter_3" float8)
  RETURNS float8
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_summary_metric' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 100;
COMMENT ON FUNCTION summary_metric(metric_summary, text, json, float8, float8) IS 'What the aggregate of that name gives on the rows behind a summary. ''n'' and ''skipped'' count the rows, and a binary summary also has ''positives'' and ''positive_rate''';
CREATE FUNCTION summary_metric("summary" metric_summary, "name" text, "parameter_1" json, "parameter_2" float8, "parameter_3" text)
  RETURNS float8
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_summary_metric' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 100;
COMMENT ON FUNCTION summary_metric(metric_summary, text, json, float8, text) IS 'What the aggregate of that name gives on the rows behind a summary. ''n'' and ''skipped'' count the rows, and a binary summary also has ''positives'' and ''positive_rate''';
CREATE FUNCTION summary_metric("summary" metric_summary, "name" text, "parameter_1" json, "parameter_2" text, "parameter_3" float8)
  RETURNS float8
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_summary_metric' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 100;
COMMENT ON FUNCTION summary_metric(metric_summary, text, json, text, float8) IS 'What the aggregate of that name gives on the rows behind a summary. ''n'' and ''skipped'' count the rows, and a binary summary also has ''positives'' and ''positive_rate''';
CREATE FUNCTION summary_metric("summary" metric_summary, "name" text, "parameter_1" json, "parameter_2" text, "parameter_3" text)
  RETURNS float8
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_summary_metric' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 100;
COMMENT ON FUNCTION summary_metric(metric_summary, text, json, text, text) IS 'What the aggregate of that name gives on the rows behind a summary. ''n'' and ''skipped'' count the rows, and a binary summary also has ''positives'' and ''positive_rate''';
CREATE FUNCTION summary_metric("summary" metric_summary, "name" text, "parameter_1" jsonb, "parameter_2" float8, "parameter_3" float8)
  RETURNS float8
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_summary_metric' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 100;
COMMENT ON FUNCTION summary_metric(metric_summary, text, jsonb, float8, float8) IS 'What the aggregate of that name gives on the rows behind a summary. ''n'' and ''skipped'' count the rows, and a binary summary also has ''positives'' and ''positive_rate''';
CREATE FUNCTION summary_metric("summary" metric_summary, "name" text, "parameter_1" jsonb, "parameter_2" float8, "parameter_3" text)
  RETURNS float8
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_summary_metric' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 100;
COMMENT ON FUNCTION summary_metric(metric_summary, text, jsonb, float8, text) IS 'What the aggregate of that name gives on the rows behind a summary. ''n'' and ''skipped'' count the rows, and a binary summary also has ''positives'' and ''positive_rate''';
CREATE FUNCTION summary_metric("summary" metric_summary, "name" text, "parameter_1" jsonb, "parameter_2" text, "parameter_3" float8)
  RETURNS float8
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_summary_metric' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 100;
COMMENT ON FUNCTION summary_metric(metric_summary, text, jsonb, text, float8) IS 'What the aggregate of that name gives on the rows behind a summary. ''n'' and ''skipped'' count the rows, and a binary summary also has ''positives'' and ''positive_rate''';
CREATE FUNCTION summary_metric("summary" metric_summary, "name" text, "parameter_1" jsonb, "parameter_2" text, "parameter_3" text)
  RETURNS float8
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_summary_metric' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 100;
COMMENT ON FUNCTION summary_metric(metric_summary, text, jsonb, text, text) IS 'What the aggregate of that name gives on the rows behind a summary. ''n'' and ''skipped'' count the rows, and a binary summary also has ''positives'' and ''positive_rate''';

CREATE FUNCTION with_priors("summary" metric_summary, "priors" float8)
  RETURNS metric_summary
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_with_priors' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 100;
COMMENT ON FUNCTION with_priors(metric_summary, float8) IS 'The summary with its classes reweighted to other shares and the same n: a positive rate for a binary summary, a JSON array or object for a class summary';
CREATE FUNCTION with_priors("summary" metric_summary, "priors" float8[])
  RETURNS metric_summary
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_with_priors' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 100;
COMMENT ON FUNCTION with_priors(metric_summary, float8[]) IS 'The summary with its classes reweighted to other shares and the same n: a positive rate for a binary summary, a JSON array or object for a class summary';
CREATE FUNCTION with_priors("summary" metric_summary, "priors" text)
  RETURNS metric_summary
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_with_priors' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 100;
COMMENT ON FUNCTION with_priors(metric_summary, text) IS 'The summary with its classes reweighted to other shares and the same n: a positive rate for a binary summary, a JSON array or object for a class summary';
CREATE FUNCTION with_priors("summary" metric_summary, "priors" json)
  RETURNS metric_summary
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_with_priors' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 100;
COMMENT ON FUNCTION with_priors(metric_summary, json) IS 'The summary with its classes reweighted to other shares and the same n: a positive rate for a binary summary, a JSON array or object for a class summary';
CREATE FUNCTION with_priors("summary" metric_summary, "priors" jsonb)
  RETURNS metric_summary
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_with_priors' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 100;
COMMENT ON FUNCTION with_priors(metric_summary, jsonb) IS 'The summary with its classes reweighted to other shares and the same n: a positive rate for a binary summary, a JSON array or object for a class summary';

CREATE FUNCTION coarse_score("score" float8, "digits" float8)
  RETURNS float8
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_coarse_score' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION coarse_score(float8, float8) IS 'The score rounded down to that many significant digits, which bounds a summary''s size and leaves every threshold of that many digits exact';

CREATE FUNCTION summary_segments("summary" metric_summary)
  RETURNS TABLE ("segment" text, "summary" metric_summary)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_summary_segments' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000 ROWS 100;
COMMENT ON FUNCTION summary_segments(metric_summary) IS 'A row for each segment of a summary by segment, in class order with NULL last';

CREATE FUNCTION binary_report("summary" metric_summary, "threshold" float8)
  RETURNS TABLE ("n" float8, "skipped" float8, "positives" float8, "positive_rate" float8, "tp" float8, "fp" float8, "fn" float8, "tn" float8, "accuracy" float8, "balanced_accuracy" float8, "precision_score" float8, "precision_lower" float8, "precision_upper" float8, "recall_score" float8, "recall_lower" float8, "recall_upper" float8, "specificity" float8, "f1_score" float8, "mcc" float8, "roc_auc" float8, "roc_auc_lower" float8, "roc_auc_upper" float8, "average_precision" float8, "brier_score" float8, "log_loss" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_binary_report' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 10000 ROWS 1;
COMMENT ON FUNCTION binary_report(metric_summary, float8) IS 'One row of the usual metrics of a binary model, with 95% intervals unless it is weighted';

CREATE FUNCTION threshold_table("summary" metric_summary)
  RETURNS TABLE ("threshold" float8, "tp" float8, "fp" float8, "fn" float8, "tn" float8, "alerts" float8, "precision_score" float8, "recall_score" float8, "false_positive_rate" float8, "f1_score" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_threshold_table' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000 ROWS 1000;
COMMENT ON FUNCTION threshold_table(metric_summary) IS 'A row for each candidate threshold, highest first: the ROC and precision-recall curves. max_rows keeps both ends, and rows spread between them';
CREATE FUNCTION threshold_table("summary" metric_summary, "max_rows" float8)
  RETURNS TABLE ("threshold" float8, "tp" float8, "fp" float8, "fn" float8, "tn" float8, "alerts" float8, "precision_score" float8, "recall_score" float8, "false_positive_rate" float8, "f1_score" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_threshold_table' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000 ROWS 1000;
COMMENT ON FUNCTION threshold_table(metric_summary, float8) IS 'A row for each candidate threshold, highest first: the ROC and precision-recall curves. max_rows keeps both ends, and rows spread between them';

CREATE FUNCTION calibration_table("summary" metric_summary)
  RETURNS TABLE ("bin" float8, "min_score" float8, "max_score" float8, "n" float8, "mean_score" float8, "positive_rate" float8, "rate_lower" float8, "rate_upper" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_calibration_table' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000 ROWS 10;
COMMENT ON FUNCTION calibration_table(metric_summary) IS 'A row for each bin of probability that holds rows, lowest first: 10 by default, of equal width (''uniform'') or equal weight (''quantile'')';
CREATE FUNCTION calibration_table("summary" metric_summary, "bins" float8)
  RETURNS TABLE ("bin" float8, "min_score" float8, "max_score" float8, "n" float8, "mean_score" float8, "positive_rate" float8, "rate_lower" float8, "rate_upper" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_calibration_table' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000 ROWS 10;
COMMENT ON FUNCTION calibration_table(metric_summary, float8) IS 'A row for each bin of probability that holds rows, lowest first: 10 by default, of equal width (''uniform'') or equal weight (''quantile'')';
CREATE FUNCTION calibration_table("summary" metric_summary, "bins" float8, "strategy" text)
  RETURNS TABLE ("bin" float8, "min_score" float8, "max_score" float8, "n" float8, "mean_score" float8, "positive_rate" float8, "rate_lower" float8, "rate_upper" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_calibration_table' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000 ROWS 10;
COMMENT ON FUNCTION calibration_table(metric_summary, float8, text) IS 'A row for each bin of probability that holds rows, lowest first: 10 by default, of equal width (''uniform'') or equal weight (''quantile'')';

CREATE FUNCTION kfold("key" anycompatible, "k" float8)
  RETURNS integer
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_kfold' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION kfold(anycompatible, float8) IS 'A fold from 0 to k - 1, fixed for good by a hash of the key and the seed';
CREATE FUNCTION kfold("key" anycompatible, "k" float8, "seed" float8)
  RETURNS integer
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_kfold' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION kfold(anycompatible, float8, float8) IS 'A fold from 0 to k - 1, fixed for good by a hash of the key and the seed';

CREATE FUNCTION bootstrap_weight("key" anycompatible, "replicate" float8)
  RETURNS float8
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_bootstrap_weight' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION bootstrap_weight(anycompatible, float8) IS 'A Poisson(1) draw, fixed for good by a hash of the key and the replicate';

CREATE FUNCTION bootstrap_interval("summary" metric_summary, "name" text, "level" float8)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_bootstrap_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and wherever percentiles would mislead';
CREATE FUNCTION bootstrap_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" float8)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_bootstrap_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, float8) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and wherever percentiles would mislead';
CREATE FUNCTION bootstrap_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" float8[])
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_bootstrap_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, float8[]) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and wherever percentiles would mislead';
CREATE FUNCTION bootstrap_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" text)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_bootstrap_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, text) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and wherever percentiles would mislead';
CREATE FUNCTION bootstrap_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" json)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_bootstrap_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, json) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and wherever percentiles would mislead';
CREATE FUNCTION bootstrap_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" jsonb)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_bootstrap_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, jsonb) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and wherever percentiles would mislead';
CREATE FUNCTION bootstrap_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" float8, "parameter_2" float8)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_bootstrap_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, float8, float8) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and wherever percentiles would mislead';
CREATE FUNCTION bootstrap_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" float8, "parameter_2" text)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_bootstrap_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, float8, text) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and wherever percentiles would mislead';
CREATE FUNCTION bootstrap_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" float8[], "parameter_2" float8)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_bootstrap_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, float8[], float8) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and wherever percentiles would mislead';
CREATE FUNCTION bootstrap_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" float8[], "parameter_2" text)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_bootstrap_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, float8[], text) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and wherever percentiles would mislead';
CREATE FUNCTION bootstrap_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" text, "parameter_2" float8)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_bootstrap_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, text, float8) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and wherever percentiles would mislead';
CREATE FUNCTION bootstrap_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" text, "parameter_2" text)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_bootstrap_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, text, text) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and wherever percentiles would mislead';
CREATE FUNCTION bootstrap_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" json, "parameter_2" float8)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_bootstrap_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, json, float8) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and wherever percentiles would mislead';
CREATE FUNCTION bootstrap_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" json, "parameter_2" text)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_bootstrap_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, json, text) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and wherever percentiles would mislead';
CREATE FUNCTION bootstrap_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" jsonb, "parameter_2" float8)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_bootstrap_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, jsonb, float8) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and wherever percentiles would mislead';
CREATE FUNCTION bootstrap_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" jsonb, "parameter_2" text)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_bootstrap_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, jsonb, text) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and wherever percentiles would mislead';
CREATE FUNCTION bootstrap_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" float8, "parameter_2" float8, "parameter_3" float8)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_bootstrap_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, float8, float8, float8) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and wherever percentiles would mislead';
CREATE FUNCTION bootstrap_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" float8, "parameter_2" float8, "parameter_3" text)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_bootstrap_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, float8, float8, text) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and wherever percentiles would mislead';
CREATE FUNCTION bootstrap_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" float8, "parameter_2" text, "parameter_3" float8)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_bootstrap_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, float8, text, float8) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and wherever percentiles would mislead';
CREATE FUNCTION bootstrap_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" float8, "parameter_2" text, "parameter_3" text)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_bootstrap_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, float8, text, text) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and wherever percentiles would mislead';
CREATE FUNCTION bootstrap_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" float8[], "parameter_2" float8, "parameter_3" float8)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_bootstrap_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, float8[], float8, float8) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and wherever percentiles would mislead';
CREATE FUNCTION bootstrap_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" float8[], "parameter_2" float8, "parameter_3" text)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_bootstrap_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, float8[], float8, text) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and wherever percentiles would mislead';
CREATE FUNCTION bootstrap_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" float8[], "parameter_2" text, "parameter_3" float8)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_bootstrap_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, float8[], text, float8) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and wherever percentiles would mislead';
CREATE FUNCTION bootstrap_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" float8[], "parameter_2" text, "parameter_3" text)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_bootstrap_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, float8[], text, text) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and wherever percentiles would mislead';
CREATE FUNCTION bootstrap_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" text, "parameter_2" float8, "parameter_3" float8)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_bootstrap_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, text, float8, float8) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and wherever percentiles would mislead';
CREATE FUNCTION bootstrap_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" text, "parameter_2" float8, "parameter_3" text)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_bootstrap_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, text, float8, text) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and wherever percentiles would mislead';
CREATE FUNCTION bootstrap_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" text, "parameter_2" text, "parameter_3" float8)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_bootstrap_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, text, text, float8) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and wherever percentiles would mislead';
CREATE FUNCTION bootstrap_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" text, "parameter_2" text, "parameter_3" text)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_bootstrap_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, text, text, text) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and wherever percentiles would mislead';
CREATE FUNCTION bootstrap_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" json, "parameter_2" float8, "parameter_3" float8)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_bootstrap_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, json, float8, float8) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and wherever percentiles would mislead';
CREATE FUNCTION bootstrap_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" json, "parameter_2" float8, "parameter_3" text)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_bootstrap_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, json, float8, text) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and wherever percentiles would mislead';
CREATE FUNCTION bootstrap_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" json, "parameter_2" text, "parameter_3" float8)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_bootstrap_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, json, text, float8) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and wherever percentiles would mislead';
CREATE FUNCTION bootstrap_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" json, "parameter_2" text, "parameter_3" text)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_bootstrap_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, json, text, text) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and wherever percentiles would mislead';
CREATE FUNCTION bootstrap_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" jsonb, "parameter_2" float8, "parameter_3" float8)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_bootstrap_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, jsonb, float8, float8) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and wherever percentiles would mislead';
CREATE FUNCTION bootstrap_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" jsonb, "parameter_2" float8, "parameter_3" text)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_bootstrap_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, jsonb, float8, text) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and wherever percentiles would mislead';
CREATE FUNCTION bootstrap_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" jsonb, "parameter_2" text, "parameter_3" float8)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_bootstrap_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, jsonb, text, float8) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and wherever percentiles would mislead';
CREATE FUNCTION bootstrap_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" jsonb, "parameter_2" text, "parameter_3" text)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_bootstrap_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, jsonb, text, text) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and wherever percentiles would mislead';

CREATE FUNCTION cluster_interval("summary" metric_summary, "name" text, "level" float8)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and wherever percentiles would mislead';
CREATE FUNCTION cluster_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" float8)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, float8) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and wherever percentiles would mislead';
CREATE FUNCTION cluster_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" float8[])
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, float8[]) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and wherever percentiles would mislead';
CREATE FUNCTION cluster_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" text)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, text) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and wherever percentiles would mislead';
CREATE FUNCTION cluster_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" json)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, json) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and wherever percentiles would mislead';
CREATE FUNCTION cluster_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" jsonb)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, jsonb) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and wherever percentiles would mislead';
CREATE FUNCTION cluster_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" float8, "parameter_2" float8)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, float8, float8) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and wherever percentiles would mislead';
CREATE FUNCTION cluster_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" float8, "parameter_2" text)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, float8, text) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and wherever percentiles would mislead';
CREATE FUNCTION cluster_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" float8[], "parameter_2" float8)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, float8[], float8) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and wherever percentiles would mislead';
CREATE FUNCTION cluster_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" float8[], "parameter_2" text)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, float8[], text) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and wherever percentiles would mislead';
CREATE FUNCTION cluster_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" text, "parameter_2" float8)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, text, float8) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and wherever percentiles would mislead';
CREATE FUNCTION cluster_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" text, "parameter_2" text)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, text, text) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and wherever percentiles would mislead';
CREATE FUNCTION cluster_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" json, "parameter_2" float8)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, json, float8) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and wherever percentiles would mislead';
CREATE FUNCTION cluster_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" json, "parameter_2" text)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, json, text) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and wherever percentiles would mislead';
CREATE FUNCTION cluster_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" jsonb, "parameter_2" float8)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, jsonb, float8) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and wherever percentiles would mislead';
CREATE FUNCTION cluster_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" jsonb, "parameter_2" text)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, jsonb, text) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and wherever percentiles would mislead';
CREATE FUNCTION cluster_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" float8, "parameter_2" float8, "parameter_3" float8)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, float8, float8, float8) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and wherever percentiles would mislead';
CREATE FUNCTION cluster_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" float8, "parameter_2" float8, "parameter_3" text)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, float8, float8, text) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and wherever percentiles would mislead';
CREATE FUNCTION cluster_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" float8, "parameter_2" text, "parameter_3" float8)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, float8, text, float8) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and wherever percentiles would mislead';
CREATE FUNCTION cluster_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" float8, "parameter_2" text, "parameter_3" text)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, float8, text, text) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and wherever percentiles would mislead';
CREATE FUNCTION cluster_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" float8[], "parameter_2" float8, "parameter_3" float8)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, float8[], float8, float8) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and wherever percentiles would mislead';
CREATE FUNCTION cluster_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" float8[], "parameter_2" float8, "parameter_3" text)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, float8[], float8, text) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and wherever percentiles would mislead';
CREATE FUNCTION cluster_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" float8[], "parameter_2" text, "parameter_3" float8)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, float8[], text, float8) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and wherever percentiles would mislead';
CREATE FUNCTION cluster_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" float8[], "parameter_2" text, "parameter_3" text)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, float8[], text, text) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and wherever percentiles would mislead';
CREATE FUNCTION cluster_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" text, "parameter_2" float8, "parameter_3" float8)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, text, float8, float8) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and wherever percentiles would mislead';
CREATE FUNCTION cluster_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" text, "parameter_2" float8, "parameter_3" text)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, text, float8, text) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and wherever percentiles would mislead';
CREATE FUNCTION cluster_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" text, "parameter_2" text, "parameter_3" float8)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, text, text, float8) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and wherever percentiles would mislead';
CREATE FUNCTION cluster_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" text, "parameter_2" text, "parameter_3" text)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, text, text, text) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and wherever percentiles would mislead';
CREATE FUNCTION cluster_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" json, "parameter_2" float8, "parameter_3" float8)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, json, float8, float8) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and wherever percentiles would mislead';
CREATE FUNCTION cluster_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" json, "parameter_2" float8, "parameter_3" text)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, json, float8, text) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and wherever percentiles would mislead';
CREATE FUNCTION cluster_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" json, "parameter_2" text, "parameter_3" float8)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, json, text, float8) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and wherever percentiles would mislead';
CREATE FUNCTION cluster_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" json, "parameter_2" text, "parameter_3" text)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, json, text, text) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and wherever percentiles would mislead';
CREATE FUNCTION cluster_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" jsonb, "parameter_2" float8, "parameter_3" float8)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, jsonb, float8, float8) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and wherever percentiles would mislead';
CREATE FUNCTION cluster_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" jsonb, "parameter_2" float8, "parameter_3" text)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, jsonb, float8, text) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and wherever percentiles would mislead';
CREATE FUNCTION cluster_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" jsonb, "parameter_2" text, "parameter_3" float8)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, jsonb, text, float8) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and wherever percentiles would mislead';
CREATE FUNCTION cluster_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" jsonb, "parameter_2" text, "parameter_3" text)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, jsonb, text, text) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and wherever percentiles would mislead';

CREATE FUNCTION cluster_gap("reference" metric_summary, "summary" metric_summary, "name" text, "level" float8)
  RETURNS TABLE ("reference_value" float8, "value" float8, "gap" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_gap' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 2000000 ROWS 1;
COMMENT ON FUNCTION cluster_gap(metric_summary, metric_summary, text, float8) IS 'One row: a metric of the reference and of the summary, the second minus the first, and that gap''s bounds as in cluster_interval. A segment that is in both gets the same weight in both, so two models on the same rows are paired';
CREATE FUNCTION cluster_gap("reference" metric_summary, "summary" metric_summary, "name" text, "level" float8, "parameter_1" float8)
  RETURNS TABLE ("reference_value" float8, "value" float8, "gap" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_gap' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 2000000 ROWS 1;
COMMENT ON FUNCTION cluster_gap(metric_summary, metric_summary, text, float8, float8) IS 'One row: a metric of the reference and of the summary, the second minus the first, and that gap''s bounds as in cluster_interval. A segment that is in both gets the same weight in both, so two models on the same rows are paired';
CREATE FUNCTION cluster_gap("reference" metric_summary, "summary" metric_summary, "name" text, "level" float8, "parameter_1" float8[])
  RETURNS TABLE ("reference_value" float8, "value" float8, "gap" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_gap' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 2000000 ROWS 1;
COMMENT ON FUNCTION cluster_gap(metric_summary, metric_summary, text, float8, float8[]) IS 'One row: a metric of the reference and of the summary, the second minus the first, and that gap''s bounds as in cluster_interval. A segment that is in both gets the same weight in both, so two models on the same rows are paired';
CREATE FUNCTION cluster_gap("reference" metric_summary, "summary" metric_summary, "name" text, "level" float8, "parameter_1" text)
  RETURNS TABLE ("reference_value" float8, "value" float8, "gap" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_gap' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 2000000 ROWS 1;
COMMENT ON FUNCTION cluster_gap(metric_summary, metric_summary, text, float8, text) IS 'One row: a metric of the reference and of the summary, the second minus the first, and that gap''s bounds as in cluster_interval. A segment that is in both gets the same weight in both, so two models on the same rows are paired';
CREATE FUNCTION cluster_gap("reference" metric_summary, "summary" metric_summary, "name" text, "level" float8, "parameter_1" json)
  RETURNS TABLE ("reference_value" float8, "value" float8, "gap" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_gap' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 2000000 ROWS 1;
COMMENT ON FUNCTION cluster_gap(metric_summary, metric_summary, text, float8, json) IS 'One row: a metric of the reference and of the summary, the second minus the first, and that gap''s bounds as in cluster_interval. A segment that is in both gets the same weight in both, so two models on the same rows are paired';
CREATE FUNCTION cluster_gap("reference" metric_summary, "summary" metric_summary, "name" text, "level" float8, "parameter_1" jsonb)
  RETURNS TABLE ("reference_value" float8, "value" float8, "gap" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_gap' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 2000000 ROWS 1;
COMMENT ON FUNCTION cluster_gap(metric_summary, metric_summary, text, float8, jsonb) IS 'One row: a metric of the reference and of the summary, the second minus the first, and that gap''s bounds as in cluster_interval. A segment that is in both gets the same weight in both, so two models on the same rows are paired';
CREATE FUNCTION cluster_gap("reference" metric_summary, "summary" metric_summary, "name" text, "level" float8, "parameter_1" float8, "parameter_2" float8)
  RETURNS TABLE ("reference_value" float8, "value" float8, "gap" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_gap' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 2000000 ROWS 1;
COMMENT ON FUNCTION cluster_gap(metric_summary, metric_summary, text, float8, float8, float8) IS 'One row: a metric of the reference and of the summary, the second minus the first, and that gap''s bounds as in cluster_interval. A segment that is in both gets the same weight in both, so two models on the same rows are paired';
CREATE FUNCTION cluster_gap("reference" metric_summary, "summary" metric_summary, "name" text, "level" float8, "parameter_1" float8, "parameter_2" text)
  RETURNS TABLE ("reference_value" float8, "value" float8, "gap" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_gap' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 2000000 ROWS 1;
COMMENT ON FUNCTION cluster_gap(metric_summary, metric_summary, text, float8, float8, text) IS 'One row: a metric of the reference and of the summary, the second minus the first, and that gap''s bounds as in cluster_interval. A segment that is in both gets the same weight in both, so two models on the same rows are paired';
CREATE FUNCTION cluster_gap("reference" metric_summary, "summary" metric_summary, "name" text, "level" float8, "parameter_1" float8[], "parameter_2" float8)
  RETURNS TABLE ("reference_value" float8, "value" float8, "gap" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_gap' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 2000000 ROWS 1;
COMMENT ON FUNCTION cluster_gap(metric_summary, metric_summary, text, float8, float8[], float8) IS 'One row: a metric of the reference and of the summary, the second minus the first, and that gap''s bounds as in cluster_interval. A segment that is in both gets the same weight in both, so two models on the same rows are paired';
CREATE FUNCTION cluster_gap("reference" metric_summary, "summary" metric_summary, "name" text, "level" float8, "parameter_1" float8[], "parameter_2" text)
  RETURNS TABLE ("reference_value" float8, "value" float8, "gap" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_gap' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 2000000 ROWS 1;
COMMENT ON FUNCTION cluster_gap(metric_summary, metric_summary, text, float8, float8[], text) IS 'One row: a metric of the reference and of the summary, the second minus the first, and that gap''s bounds as in cluster_interval. A segment that is in both gets the same weight in both, so two models on the same rows are paired';
CREATE FUNCTION cluster_gap("reference" metric_summary, "summary" metric_summary, "name" text, "level" float8, "parameter_1" text, "parameter_2" float8)
  RETURNS TABLE ("reference_value" float8, "value" float8, "gap" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_gap' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 2000000 ROWS 1;
COMMENT ON FUNCTION cluster_gap(metric_summary, metric_summary, text, float8, text, float8) IS 'One row: a metric of the reference and of the summary, the second minus the first, and that gap''s bounds as in cluster_interval. A segment that is in both gets the same weight in both, so two models on the same rows are paired';
CREATE FUNCTION cluster_gap("reference" metric_summary, "summary" metric_summary, "name" text, "level" float8, "parameter_1" text, "parameter_2" text)
  RETURNS TABLE ("reference_value" float8, "value" float8, "gap" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_gap' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 2000000 ROWS 1;
COMMENT ON FUNCTION cluster_gap(metric_summary, metric_summary, text, float8, text, text) IS 'One row: a metric of the reference and of the summary, the second minus the first, and that gap''s bounds as in cluster_interval. A segment that is in both gets the same weight in both, so two models on the same rows are paired';
CREATE FUNCTION cluster_gap("reference" metric_summary, "summary" metric_summary, "name" text, "level" float8, "parameter_1" json, "parameter_2" float8)
  RETURNS TABLE ("reference_value" float8, "value" float8, "gap" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_gap' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 2000000 ROWS 1;
COMMENT ON FUNCTION cluster_gap(metric_summary, metric_summary, text, float8, json, float8) IS 'One row: a metric of the reference and of the summary, the second minus the first, and that gap''s bounds as in cluster_interval. A segment that is in both gets the same weight in both, so two models on the same rows are paired';
CREATE FUNCTION cluster_gap("reference" metric_summary, "summary" metric_summary, "name" text, "level" float8, "parameter_1" json, "parameter_2" text)
  RETURNS TABLE ("reference_value" float8, "value" float8, "gap" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_gap' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 2000000 ROWS 1;
COMMENT ON FUNCTION cluster_gap(metric_summary, metric_summary, text, float8, json, text) IS 'One row: a metric of the reference and of the summary, the second minus the first, and that gap''s bounds as in cluster_interval. A segment that is in both gets the same weight in both, so two models on the same rows are paired';
CREATE FUNCTION cluster_gap("reference" metric_summary, "summary" metric_summary, "name" text, "level" float8, "parameter_1" jsonb, "parameter_2" float8)
  RETURNS TABLE ("reference_value" float8, "value" float8, "gap" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_gap' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 2000000 ROWS 1;
COMMENT ON FUNCTION cluster_gap(metric_summary, metric_summary, text, float8, jsonb, float8) IS 'One row: a metric of the reference and of the summary, the second minus the first, and that gap''s bounds as in cluster_interval. A segment that is in both gets the same weight in both, so two models on the same rows are paired';
CREATE FUNCTION cluster_gap("reference" metric_summary, "summary" metric_summary, "name" text, "level" float8, "parameter_1" jsonb, "parameter_2" text)
  RETURNS TABLE ("reference_value" float8, "value" float8, "gap" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_gap' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 2000000 ROWS 1;
COMMENT ON FUNCTION cluster_gap(metric_summary, metric_summary, text, float8, jsonb, text) IS 'One row: a metric of the reference and of the summary, the second minus the first, and that gap''s bounds as in cluster_interval. A segment that is in both gets the same weight in both, so two models on the same rows are paired';
CREATE FUNCTION cluster_gap("reference" metric_summary, "summary" metric_summary, "name" text, "level" float8, "parameter_1" float8, "parameter_2" float8, "parameter_3" float8)
  RETURNS TABLE ("reference_value" float8, "value" float8, "gap" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_gap' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 2000000 ROWS 1;
COMMENT ON FUNCTION cluster_gap(metric_summary, metric_summary, text, float8, float8, float8, float8) IS 'One row: a metric of the reference and of the summary, the second minus the first, and that gap''s bounds as in cluster_interval. A segment that is in both gets the same weight in both, so two models on the same rows are paired';
CREATE FUNCTION cluster_gap("reference" metric_summary, "summary" metric_summary, "name" text, "level" float8, "parameter_1" float8, "parameter_2" float8, "parameter_3" text)
  RETURNS TABLE ("reference_value" float8, "value" float8, "gap" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_gap' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 2000000 ROWS 1;
COMMENT ON FUNCTION cluster_gap(metric_summary, metric_summary, text, float8, float8, float8, text) IS 'One row: a metric of the reference and of the summary, the second minus the first, and that gap''s bounds as in cluster_interval. A segment that is in both gets the same weight in both, so two models on the same rows are paired';
CREATE FUNCTION cluster_gap("reference" metric_summary, "summary" metric_summary, "name" text, "level" float8, "parameter_1" float8, "parameter_2" text, "parameter_3" float8)
  RETURNS TABLE ("reference_value" float8, "value" float8, "gap" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_gap' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 2000000 ROWS 1;
COMMENT ON FUNCTION cluster_gap(metric_summary, metric_summary, text, float8, float8, text, float8) IS 'One row: a metric of the reference and of the summary, the second minus the first, and that gap''s bounds as in cluster_interval. A segment that is in both gets the same weight in both, so two models on the same rows are paired';
CREATE FUNCTION cluster_gap("reference" metric_summary, "summary" metric_summary, "name" text, "level" float8, "parameter_1" float8, "parameter_2" text, "parameter_3" text)
  RETURNS TABLE ("reference_value" float8, "value" float8, "gap" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_gap' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 2000000 ROWS 1;
COMMENT ON FUNCTION cluster_gap(metric_summary, metric_summary, text, float8, float8, text, text) IS 'One row: a metric of the reference and of the summary, the second minus the first, and that gap''s bounds as in cluster_interval. A segment that is in both gets the same weight in both, so two models on the same rows are paired';
CREATE FUNCTION cluster_gap("reference" metric_summary, "summary" metric_summary, "name" text, "level" float8, "parameter_1" float8[], "parameter_2" float8, "parameter_3" float8)
  RETURNS TABLE ("reference_value" float8, "value" float8, "gap" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_gap' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 2000000 ROWS 1;
COMMENT ON FUNCTION cluster_gap(metric_summary, metric_summary, text, float8, float8[], float8, float8) IS 'One row: a metric of the reference and of the summary, the second minus the first, and that gap''s bounds as in cluster_interval. A segment that is in both gets the same weight in both, so two models on the same rows are paired';
CREATE FUNCTION cluster_gap("reference" metric_summary, "summary" metric_summary, "name" text, "level" float8, "parameter_1" float8[], "parameter_2" float8, "parameter_3" text)
  RETURNS TABLE ("reference_value" float8, "value" float8, "gap" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_gap' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 2000000 ROWS 1;
COMMENT ON FUNCTION cluster_gap(metric_summary, metric_summary, text, float8, float8[], float8, text) IS 'One row: a metric of the reference and of the summary, the second minus the first, and that gap''s bounds as in cluster_interval. A segment that is in both gets the same weight in both, so two models on the same rows are paired';
CREATE FUNCTION cluster_gap("reference" metric_summary, "summary" metric_summary, "name" text, "level" float8, "parameter_1" float8[], "parameter_2" text, "parameter_3" float8)
  RETURNS TABLE ("reference_value" float8, "value" float8, "gap" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_gap' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 2000000 ROWS 1;
COMMENT ON FUNCTION cluster_gap(metric_summary, metric_summary, text, float8, float8[], text, float8) IS 'One row: a metric of the reference and of the summary, the second minus the first, and that gap''s bounds as in cluster_interval. A segment that is in both gets the same weight in both, so two models on the same rows are paired';
CREATE FUNCTION cluster_gap("reference" metric_summary, "summary" metric_summary, "name" text, "level" float8, "parameter_1" float8[], "parameter_2" text, "parameter_3" text)
  RETURNS TABLE ("reference_value" float8, "value" float8, "gap" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_gap' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 2000000 ROWS 1;
COMMENT ON FUNCTION cluster_gap(metric_summary, metric_summary, text, float8, float8[], text, text) IS 'One row: a metric of the reference and of the summary, the second minus the first, and that gap''s bounds as in cluster_interval. A segment that is in both gets the same weight in both, so two models on the same rows are paired';
CREATE FUNCTION cluster_gap("reference" metric_summary, "summary" metric_summary, "name" text, "level" float8, "parameter_1" text, "parameter_2" float8, "parameter_3" float8)
  RETURNS TABLE ("reference_value" float8, "value" float8, "gap" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_gap' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 2000000 ROWS 1;
COMMENT ON FUNCTION cluster_gap(metric_summary, metric_summary, text, float8, text, float8, float8) IS 'One row: a metric of the reference and of the summary, the second minus the first, and that gap''s bounds as in cluster_interval. A segment that is in both gets the same weight in both, so two models on the same rows are paired';
CREATE FUNCTION cluster_gap("reference" metric_summary, "summary" metric_summary, "name" text, "level" float8, "parameter_1" text, "parameter_2" float8, "parameter_3" text)
  RETURNS TABLE ("reference_value" float8, "value" float8, "gap" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_gap' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 2000000 ROWS 1;
COMMENT ON FUNCTION cluster_gap(metric_summary, metric_summary, text, float8, text, float8, text) IS 'One row: a metric of the reference and of the summary, the second minus the first, and that gap''s bounds as in cluster_interval. A segment that is in both gets the same weight in both, so two models on the same rows are paired';
CREATE FUNCTION cluster_gap("reference" metric_summary, "summary" metric_summary, "name" text, "level" float8, "parameter_1" text, "parameter_2" text, "parameter_3" float8)
  RETURNS TABLE ("reference_value" float8, "value" float8, "gap" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_gap' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 2000000 ROWS 1;
COMMENT ON FUNCTION cluster_gap(metric_summary, metric_summary, text, float8, text, text, float8) IS 'One row: a metric of the reference and of the summary, the second minus the first, and that gap''s bounds as in cluster_interval. A segment that is in both gets the same weight in both, so two models on the same rows are paired';
CREATE FUNCTION cluster_gap("reference" metric_summary, "summary" metric_summary, "name" text, "level" float8, "parameter_1" text, "parameter_2" text, "parameter_3" text)
  RETURNS TABLE ("reference_value" float8, "value" float8, "gap" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_gap' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 2000000 ROWS 1;
COMMENT ON FUNCTION cluster_gap(metric_summary, metric_summary, text, float8, text, text, text) IS 'One row: a metric of the reference and of the summary, the second minus the first, and that gap''s bounds as in cluster_interval. A segment that is in both gets the same weight in both, so two models on the same rows are paired';
CREATE FUNCTION cluster_gap("reference" metric_summary, "summary" metric_summary, "name" text, "level" float8, "parameter_1" json, "parameter_2" float8, "parameter_3" float8)
  RETURNS TABLE ("reference_value" float8, "value" float8, "gap" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_gap' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 2000000 ROWS 1;
COMMENT ON FUNCTION cluster_gap(metric_summary, metric_summary, text, float8, json, float8, float8) IS 'One row: a metric of the reference and of the summary, the second minus the first, and that gap''s bounds as in cluster_interval. A segment that is in both gets the same weight in both, so two models on the same rows are paired';
CREATE FUNCTION cluster_gap("reference" metric_summary, "summary" metric_summary, "name" text, "level" float8, "parameter_1" json, "parameter_2" float8, "parameter_3" text)
  RETURNS TABLE ("reference_value" float8, "value" float8, "gap" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_gap' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 2000000 ROWS 1;
COMMENT ON FUNCTION cluster_gap(metric_summary, metric_summary, text, float8, json, float8, text) IS 'One row: a metric of the reference and of the summary, the second minus the first, and that gap''s bounds as in cluster_interval. A segment that is in both gets the same weight in both, so two models on the same rows are paired';
CREATE FUNCTION cluster_gap("reference" metric_summary, "summary" metric_summary, "name" text, "level" float8, "parameter_1" json, "parameter_2" text, "parameter_3" float8)
  RETURNS TABLE ("reference_value" float8, "value" float8, "gap" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_gap' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 2000000 ROWS 1;
COMMENT ON FUNCTION cluster_gap(metric_summary, metric_summary, text, float8, json, text, float8) IS 'One row: a metric of the reference and of the summary, the second minus the first, and that gap''s bounds as in cluster_interval. A segment that is in both gets the same weight in both, so two models on the same rows are paired';
CREATE FUNCTION cluster_gap("reference" metric_summary, "summary" metric_summary, "name" text, "level" float8, "parameter_1" json, "parameter_2" text, "parameter_3" text)
  RETURNS TABLE ("reference_value" float8, "value" float8, "gap" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_gap' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 2000000 ROWS 1;
COMMENT ON FUNCTION cluster_gap(metric_summary, metric_summary, text, float8, json, text, text) IS 'One row: a metric of the reference and of the summary, the second minus the first, and that gap''s bounds as in cluster_interval. A segment that is in both gets the same weight in both, so two models on the same rows are paired';
CREATE FUNCTION cluster_gap("reference" metric_summary, "summary" metric_summary, "name" text, "level" float8, "parameter_1" jsonb, "parameter_2" float8, "parameter_3" float8)
  RETURNS TABLE ("reference_value" float8, "value" float8, "gap" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_gap' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 2000000 ROWS 1;
COMMENT ON FUNCTION cluster_gap(metric_summary, metric_summary, text, float8, jsonb, float8, float8) IS 'One row: a metric of the reference and of the summary, the second minus the first, and that gap''s bounds as in cluster_interval. A segment that is in both gets the same weight in both, so two models on the same rows are paired';
CREATE FUNCTION cluster_gap("reference" metric_summary, "summary" metric_summary, "name" text, "level" float8, "parameter_1" jsonb, "parameter_2" float8, "parameter_3" text)
  RETURNS TABLE ("reference_value" float8, "value" float8, "gap" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_gap' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 2000000 ROWS 1;
COMMENT ON FUNCTION cluster_gap(metric_summary, metric_summary, text, float8, jsonb, float8, text) IS 'One row: a metric of the reference and of the summary, the second minus the first, and that gap''s bounds as in cluster_interval. A segment that is in both gets the same weight in both, so two models on the same rows are paired';
CREATE FUNCTION cluster_gap("reference" metric_summary, "summary" metric_summary, "name" text, "level" float8, "parameter_1" jsonb, "parameter_2" text, "parameter_3" float8)
  RETURNS TABLE ("reference_value" float8, "value" float8, "gap" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_gap' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 2000000 ROWS 1;
COMMENT ON FUNCTION cluster_gap(metric_summary, metric_summary, text, float8, jsonb, text, float8) IS 'One row: a metric of the reference and of the summary, the second minus the first, and that gap''s bounds as in cluster_interval. A segment that is in both gets the same weight in both, so two models on the same rows are paired';
CREATE FUNCTION cluster_gap("reference" metric_summary, "summary" metric_summary, "name" text, "level" float8, "parameter_1" jsonb, "parameter_2" text, "parameter_3" text)
  RETURNS TABLE ("reference_value" float8, "value" float8, "gap" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_gap' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 2000000 ROWS 1;
COMMENT ON FUNCTION cluster_gap(metric_summary, metric_summary, text, float8, jsonb, text, text) IS 'One row: a metric of the reference and of the summary, the second minus the first, and that gap''s bounds as in cluster_interval. A segment that is in both gets the same weight in both, so two models on the same rows are paired';

CREATE FUNCTION gap_report("reference" metric_summary, "summary" metric_summary, "name" text)
  RETURNS TABLE ("reference_n" float8, "reference_value" float8, "n" float8, "value" float8, "gap" float8, "gap_lower" float8, "gap_upper" float8, "ratio" float8, "ratio_lower" float8, "ratio_upper" float8, "p_value" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_gap_report' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000 ROWS 1;
COMMENT ON FUNCTION gap_report(metric_summary, metric_summary, text) IS 'One row that compares a metric between two summaries of different rows: the gap and the ratio, with 95% intervals and a p-value unless either is weighted';
CREATE FUNCTION gap_report("reference" metric_summary, "summary" metric_summary, "name" text, "parameter_1" float8)
  RETURNS TABLE ("reference_n" float8, "reference_value" float8, "n" float8, "value" float8, "gap" float8, "gap_lower" float8, "gap_upper" float8, "ratio" float8, "ratio_lower" float8, "ratio_upper" float8, "p_value" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_gap_report' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000 ROWS 1;
COMMENT ON FUNCTION gap_report(metric_summary, metric_summary, text, float8) IS 'One row that compares a metric between two summaries of different rows: the gap and the ratio, with 95% intervals and a p-value unless either is weighted';
CREATE FUNCTION gap_report("reference" metric_summary, "summary" metric_summary, "name" text, "parameter_1" float8, "parameter_2" float8)
  RETURNS TABLE ("reference_n" float8, "reference_value" float8, "n" float8, "value" float8, "gap" float8, "gap_lower" float8, "gap_upper" float8, "ratio" float8, "ratio_lower" float8, "ratio_upper" float8, "p_value" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_gap_report' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000 ROWS 1;
COMMENT ON FUNCTION gap_report(metric_summary, metric_summary, text, float8, float8) IS 'One row that compares a metric between two summaries of different rows: the gap and the ratio, with 95% intervals and a p-value unless either is weighted';
CREATE FUNCTION gap_report("reference" metric_summary, "summary" metric_summary, "name" text, "parameter_1" float8, "parameter_2" float8, "parameter_3" float8)
  RETURNS TABLE ("reference_n" float8, "reference_value" float8, "n" float8, "value" float8, "gap" float8, "gap_lower" float8, "gap_upper" float8, "ratio" float8, "ratio_lower" float8, "ratio_upper" float8, "p_value" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_gap_report' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000 ROWS 1;
COMMENT ON FUNCTION gap_report(metric_summary, metric_summary, text, float8, float8, float8) IS 'One row that compares a metric between two summaries of different rows: the gap and the ratio, with 95% intervals and a p-value unless either is weighted';

CREATE FUNCTION segment_report("summary" metric_summary, "name" text)
  RETURNS TABLE ("segment" text, "n" float8, "value" float8, "value_lower" float8, "value_upper" float8, "rest" float8, "gap" float8, "gap_lower" float8, "gap_upper" float8, "p_value" float8, "adjusted_p_value" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_segment_report' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 4000 ROWS 100;
COMMENT ON FUNCTION segment_report(metric_summary, text) IS 'A row for each segment, which compares its metric with that of all the other rows, or an AUC with the mean of the other segments''. adjusted_p_value is Holm''s, for the number of segments';
CREATE FUNCTION segment_report("summary" metric_summary, "name" text, "parameter_1" float8)
  RETURNS TABLE ("segment" text, "n" float8, "value" float8, "value_lower" float8, "value_upper" float8, "rest" float8, "gap" float8, "gap_lower" float8, "gap_upper" float8, "p_value" float8, "adjusted_p_value" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_segment_report' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 4000 ROWS 100;
COMMENT ON FUNCTION segment_report(metric_summary, text, float8) IS 'A row for each segment, which compares its metric with that of all the other rows, or an AUC with the mean of the other segments''. adjusted_p_value is Holm''s, for the number of segments';
CREATE FUNCTION segment_report("summary" metric_summary, "name" text, "parameter_1" float8, "parameter_2" float8)
  RETURNS TABLE ("segment" text, "n" float8, "value" float8, "value_lower" float8, "value_upper" float8, "rest" float8, "gap" float8, "gap_lower" float8, "gap_upper" float8, "p_value" float8, "adjusted_p_value" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_segment_report' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 4000 ROWS 100;
COMMENT ON FUNCTION segment_report(metric_summary, text, float8, float8) IS 'A row for each segment, which compares its metric with that of all the other rows, or an AUC with the mean of the other segments''. adjusted_p_value is Holm''s, for the number of segments';
CREATE FUNCTION segment_report("summary" metric_summary, "name" text, "parameter_1" float8, "parameter_2" float8, "parameter_3" float8)
  RETURNS TABLE ("segment" text, "n" float8, "value" float8, "value_lower" float8, "value_upper" float8, "rest" float8, "gap" float8, "gap_lower" float8, "gap_upper" float8, "p_value" float8, "adjusted_p_value" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_segment_report' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 4000 ROWS 100;
COMMENT ON FUNCTION segment_report(metric_summary, text, float8, float8, float8) IS 'A row for each segment, which compares its metric with that of all the other rows, or an AUC with the mean of the other segments''. adjusted_p_value is Holm''s, for the number of segments';

CREATE FUNCTION weak_segments("summary" metric_summary, "name" text)
  RETURNS TABLE ("place" integer, "segment" text, "conditions" integer, "n" float8, "value" float8, "rest" float8, "gap" float8, "p_value" float8, "summary" metric_summary)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_weak_segments' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 50000 ROWS 5;
COMMENT ON FUNCTION weak_segments(metric_summary, text) IS 'Searches the columns in the segments'' JSON names for up to 20 sets of rows where the metric is worse than elsewhere, strongest first. Each is given as an SQL condition, with a p-value that is corrected for the whole search';
CREATE FUNCTION weak_segments("summary" metric_summary, "name" text, "parameter_1" float8)
  RETURNS TABLE ("place" integer, "segment" text, "conditions" integer, "n" float8, "value" float8, "rest" float8, "gap" float8, "p_value" float8, "summary" metric_summary)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_weak_segments' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 50000 ROWS 5;
COMMENT ON FUNCTION weak_segments(metric_summary, text, float8) IS 'Searches the columns in the segments'' JSON names for up to 20 sets of rows where the metric is worse than elsewhere, strongest first. Each is given as an SQL condition, with a p-value that is corrected for the whole search';
CREATE FUNCTION weak_segments("summary" metric_summary, "name" text, "parameter_1" float8, "parameter_2" float8)
  RETURNS TABLE ("place" integer, "segment" text, "conditions" integer, "n" float8, "value" float8, "rest" float8, "gap" float8, "p_value" float8, "summary" metric_summary)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_weak_segments' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 50000 ROWS 5;
COMMENT ON FUNCTION weak_segments(metric_summary, text, float8, float8) IS 'Searches the columns in the segments'' JSON names for up to 20 sets of rows where the metric is worse than elsewhere, strongest first. Each is given as an SQL condition, with a p-value that is corrected for the whole search';
CREATE FUNCTION weak_segments("summary" metric_summary, "name" text, "parameter_1" float8, "parameter_2" float8, "parameter_3" float8)
  RETURNS TABLE ("place" integer, "segment" text, "conditions" integer, "n" float8, "value" float8, "rest" float8, "gap" float8, "p_value" float8, "summary" metric_summary)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_weak_segments' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 50000 ROWS 5;
COMMENT ON FUNCTION weak_segments(metric_summary, text, float8, float8, float8) IS 'Searches the columns in the segments'' JSON names for up to 20 sets of rows where the metric is worse than elsewhere, strongest first. Each is given as an SQL condition, with a p-value that is corrected for the whole search';

CREATE FUNCTION cluster_segment_report("summary" metric_summary, "cluster" text, "name" text)
  RETURNS TABLE ("segment" text, "n" float8, "value" float8, "value_lower" float8, "value_upper" float8, "rest" float8, "gap" float8, "gap_lower" float8, "gap_upper" float8, "p_value" float8, "adjusted_p_value" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_segment_report' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 8000 ROWS 100;
COMMENT ON FUNCTION cluster_segment_report(metric_summary, text, text) IS '`segment_report` for rows that are weighted or share a cluster. The segments are the values of the one other key. Bounds and p-values are NULL with fewer than 10 clusters on a side';
CREATE FUNCTION cluster_segment_report("summary" metric_summary, "cluster" text, "name" text, "parameter_1" float8)
  RETURNS TABLE ("segment" text, "n" float8, "value" float8, "value_lower" float8, "value_upper" float8, "rest" float8, "gap" float8, "gap_lower" float8, "gap_upper" float8, "p_value" float8, "adjusted_p_value" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_segment_report' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 8000 ROWS 100;
COMMENT ON FUNCTION cluster_segment_report(metric_summary, text, text, float8) IS '`segment_report` for rows that are weighted or share a cluster. The segments are the values of the one other key. Bounds and p-values are NULL with fewer than 10 clusters on a side';
CREATE FUNCTION cluster_segment_report("summary" metric_summary, "cluster" text, "name" text, "parameter_1" float8, "parameter_2" float8)
  RETURNS TABLE ("segment" text, "n" float8, "value" float8, "value_lower" float8, "value_upper" float8, "rest" float8, "gap" float8, "gap_lower" float8, "gap_upper" float8, "p_value" float8, "adjusted_p_value" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_segment_report' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 8000 ROWS 100;
COMMENT ON FUNCTION cluster_segment_report(metric_summary, text, text, float8, float8) IS '`segment_report` for rows that are weighted or share a cluster. The segments are the values of the one other key. Bounds and p-values are NULL with fewer than 10 clusters on a side';
CREATE FUNCTION cluster_segment_report("summary" metric_summary, "cluster" text, "name" text, "parameter_1" float8, "parameter_2" float8, "parameter_3" float8)
  RETURNS TABLE ("segment" text, "n" float8, "value" float8, "value_lower" float8, "value_upper" float8, "rest" float8, "gap" float8, "gap_lower" float8, "gap_upper" float8, "p_value" float8, "adjusted_p_value" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_segment_report' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 8000 ROWS 100;
COMMENT ON FUNCTION cluster_segment_report(metric_summary, text, text, float8, float8, float8) IS '`segment_report` for rows that are weighted or share a cluster. The segments are the values of the one other key. Bounds and p-values are NULL with fewer than 10 clusters on a side';

CREATE FUNCTION cluster_weak_segments("summary" metric_summary, "cluster" text, "name" text)
  RETURNS TABLE ("place" integer, "segment" text, "conditions" integer, "n" float8, "value" float8, "rest" float8, "gap" float8, "p_value" float8, "summary" metric_summary)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_weak_segments' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 50000 ROWS 5;
COMMENT ON FUNCTION cluster_weak_segments(metric_summary, text, text) IS '`weak_segments` for rows that are weighted or share a cluster. It searches all the keys but the cluster''s';
CREATE FUNCTION cluster_weak_segments("summary" metric_summary, "cluster" text, "name" text, "parameter_1" float8)
  RETURNS TABLE ("place" integer, "segment" text, "conditions" integer, "n" float8, "value" float8, "rest" float8, "gap" float8, "p_value" float8, "summary" metric_summary)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_weak_segments' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 50000 ROWS 5;
COMMENT ON FUNCTION cluster_weak_segments(metric_summary, text, text, float8) IS '`weak_segments` for rows that are weighted or share a cluster. It searches all the keys but the cluster''s';
CREATE FUNCTION cluster_weak_segments("summary" metric_summary, "cluster" text, "name" text, "parameter_1" float8, "parameter_2" float8)
  RETURNS TABLE ("place" integer, "segment" text, "conditions" integer, "n" float8, "value" float8, "rest" float8, "gap" float8, "p_value" float8, "summary" metric_summary)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_weak_segments' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 50000 ROWS 5;
COMMENT ON FUNCTION cluster_weak_segments(metric_summary, text, text, float8, float8) IS '`weak_segments` for rows that are weighted or share a cluster. It searches all the keys but the cluster''s';
CREATE FUNCTION cluster_weak_segments("summary" metric_summary, "cluster" text, "name" text, "parameter_1" float8, "parameter_2" float8, "parameter_3" float8)
  RETURNS TABLE ("place" integer, "segment" text, "conditions" integer, "n" float8, "value" float8, "rest" float8, "gap" float8, "p_value" float8, "summary" metric_summary)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_weak_segments' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 50000 ROWS 5;
COMMENT ON FUNCTION cluster_weak_segments(metric_summary, text, text, float8, float8, float8) IS '`weak_segments` for rows that are weighted or share a cluster. It searches all the keys but the cluster''s';

CREATE FUNCTION sqlmetrics_final_plot_svg(internal) RETURNS text AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_step_plot_svg(internal, metric_summary, text) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_plot_svg(internal, metric_summary, text) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE plot_svg("summary" metric_summary, "kind" text) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_plot_svg, FINALFUNC = sqlmetrics_final_plot_svg,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_plot_svg, MINVFUNC = sqlmetrics_undo_plot_svg, MFINALFUNC = sqlmetrics_final_plot_svg,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE plot_svg(metric_summary, text) IS 'A standalone SVG of the summaries, merged by series: ''roc'', ''precision_recall'' or ''calibration'' curves of binary summaries, or the ''confusion'' matrix of class summaries';
CREATE FUNCTION sqlmetrics_step_plot_svg(internal, metric_summary, text, anycompatible) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_plot_svg(internal, metric_summary, text, anycompatible) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE plot_svg("summary" metric_summary, "kind" text, "series" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_plot_svg, FINALFUNC = sqlmetrics_final_plot_svg,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_plot_svg, MINVFUNC = sqlmetrics_undo_plot_svg, MFINALFUNC = sqlmetrics_final_plot_svg,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE plot_svg(metric_summary, text, anycompatible) IS 'A standalone SVG of the summaries, merged by series: ''roc'', ''precision_recall'' or ''calibration'' curves of binary summaries, or the ''confusion'' matrix of class summaries';

CREATE FUNCTION sqlmetrics_final_plot_intervals(internal) RETURNS text AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_step_plot_intervals(internal, anycompatible, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_plot_intervals(internal, anycompatible, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE plot_intervals("name" anycompatible, "value" float8, "lower_bound" float8, "upper_bound" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_plot_intervals, FINALFUNC = sqlmetrics_final_plot_intervals,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_plot_intervals, MINVFUNC = sqlmetrics_undo_plot_intervals, MFINALFUNC = sqlmetrics_final_plot_intervals,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE plot_intervals(anycompatible, float8, float8, float8) IS 'A standalone SVG of at most 60 rows for each series: a labelled dot and whisker for each, sorted by value, and a line at the reference';
CREATE FUNCTION sqlmetrics_step_plot_intervals(internal, anycompatible, float8, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_plot_intervals(internal, anycompatible, float8, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE plot_intervals("name" anycompatible, "value" float8, "lower_bound" float8, "upper_bound" float8, "reference" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_plot_intervals, FINALFUNC = sqlmetrics_final_plot_intervals,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_plot_intervals, MINVFUNC = sqlmetrics_undo_plot_intervals, MFINALFUNC = sqlmetrics_final_plot_intervals,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE plot_intervals(anycompatible, float8, float8, float8, float8) IS 'A standalone SVG of at most 60 rows for each series: a labelled dot and whisker for each, sorted by value, and a line at the reference';
CREATE FUNCTION sqlmetrics_step_plot_intervals(internal, "any", float8, float8, float8, float8, anycompatible) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_plot_intervals(internal, "any", float8, float8, float8, float8, anycompatible) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE plot_intervals("name" "any", "value" float8, "lower_bound" float8, "upper_bound" float8, "reference" float8, "series" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_plot_intervals, FINALFUNC = sqlmetrics_final_plot_intervals,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_plot_intervals, MINVFUNC = sqlmetrics_undo_plot_intervals, MFINALFUNC = sqlmetrics_final_plot_intervals,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE plot_intervals("any", float8, float8, float8, float8, anycompatible) IS 'A standalone SVG of at most 60 rows for each series: a labelled dot and whisker for each, sorted by value, and a line at the reference';

CREATE FUNCTION sqlmetrics_final_plot_trend(internal) RETURNS text AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE plot_trend("name" anycompatible, "value" float8, "lower_bound" float8, "upper_bound" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_plot_intervals, FINALFUNC = sqlmetrics_final_plot_trend,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_plot_intervals, MINVFUNC = sqlmetrics_undo_plot_intervals, MFINALFUNC = sqlmetrics_final_plot_trend,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE plot_trend(anycompatible, float8, float8, float8) IS 'A standalone SVG of at most 1,000 rows for each series: a line with a band, from left to right in the order of the names, and a line at the reference';
CREATE AGGREGATE plot_trend("name" anycompatible, "value" float8, "lower_bound" float8, "upper_bound" float8, "reference" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_plot_intervals, FINALFUNC = sqlmetrics_final_plot_trend,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_plot_intervals, MINVFUNC = sqlmetrics_undo_plot_intervals, MFINALFUNC = sqlmetrics_final_plot_trend,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE plot_trend(anycompatible, float8, float8, float8, float8) IS 'A standalone SVG of at most 1,000 rows for each series: a line with a band, from left to right in the order of the names, and a line at the reference';
CREATE AGGREGATE plot_trend("name" "any", "value" float8, "lower_bound" float8, "upper_bound" float8, "reference" float8, "series" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_plot_intervals, FINALFUNC = sqlmetrics_final_plot_trend,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_plot_intervals, MINVFUNC = sqlmetrics_undo_plot_intervals, MFINALFUNC = sqlmetrics_final_plot_trend,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE plot_trend("any", float8, float8, float8, float8, anycompatible) IS 'A standalone SVG of at most 1,000 rows for each series: a line with a band, from left to right in the order of the names, and a line at the reference';

CREATE FUNCTION as_number("value" anycompatible)
  RETURNS float8
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_as_number' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION as_number(anycompatible) IS 'A number as it is, and text as the number that a person means by it, for comparing and grouping imported columns';
CREATE FUNCTION as_number("value" anycompatible, "mark" text)
  RETURNS float8
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_as_number' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION as_number(anycompatible, text) IS 'A number as it is, and text as the number that a person means by it, for comparing and grouping imported columns';

CREATE FUNCTION as_label("value" anycompatible)
  RETURNS integer
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_as_label' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION as_label(anycompatible) IS '1 or 0 for any spelling of true or false; with a positive class, 1 for that class, or for the same number in another spelling, and 0 for any other. A value that differs from it only in letter case is an error, unless it is true, false, yes or no';
CREATE FUNCTION as_label("value" "any", "positive" anycompatible)
  RETURNS integer
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_as_label' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION as_label("any", anycompatible) IS '1 or 0 for any spelling of true or false; with a positive class, 1 for that class, or for the same number in another spelling, and 0 for any other. A value that differs from it only in letter case is an error, unless it is true, false, yes or no';

CREATE FUNCTION as_counts("summary" metric_summary)
  RETURNS metric_summary
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_as_counts' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 100;
COMMENT ON FUNCTION as_counts(metric_summary) IS 'The summary with its whole weights declared to be counts of rows, so that it gives intervals and p-values';

CREATE FUNCTION sqlmetrics_version()
  RETURNS text
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_sqlmetrics_version' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION sqlmetrics_version() IS 'The version of the loaded library';

CREATE FUNCTION sqlmetrics_final_value_summary(internal) RETURNS metric_summary AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_step_value_summary(internal, boolean) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_value_summary(internal, boolean) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE value_summary("value" boolean) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_value_summary, FINALFUNC = sqlmetrics_final_value_summary,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_value_summary, MINVFUNC = sqlmetrics_undo_value_summary, MFINALFUNC = sqlmetrics_final_value_summary,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE value_summary(boolean) IS 'The exact distribution of a column of numbers, for the drift functions';
CREATE FUNCTION sqlmetrics_step_value_summary(internal, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_value_summary(internal, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE value_summary("value" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_value_summary, FINALFUNC = sqlmetrics_final_value_summary,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_value_summary, MINVFUNC = sqlmetrics_undo_value_summary, MFINALFUNC = sqlmetrics_final_value_summary,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE value_summary(float8) IS 'The exact distribution of a column of numbers, for the drift functions';
CREATE FUNCTION sqlmetrics_step_value_summary(internal, boolean, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_value_summary(internal, boolean, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE value_summary("value" boolean, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_value_summary, FINALFUNC = sqlmetrics_final_value_summary,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_value_summary, MINVFUNC = sqlmetrics_undo_value_summary, MFINALFUNC = sqlmetrics_final_value_summary,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE value_summary(boolean, float8) IS 'The exact distribution of a column of numbers, for the drift functions';
CREATE FUNCTION sqlmetrics_step_value_summary(internal, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_value_summary(internal, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE value_summary("value" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_value_summary, FINALFUNC = sqlmetrics_final_value_summary,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_value_summary, MINVFUNC = sqlmetrics_undo_value_summary, MFINALFUNC = sqlmetrics_final_value_summary,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE value_summary(float8, float8) IS 'The exact distribution of a column of numbers, for the drift functions';

CREATE FUNCTION sqlmetrics_final_category_summary(internal) RETURNS metric_summary AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_step_category_summary(internal, anycompatible) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_category_summary(internal, anycompatible) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE category_summary("category" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_category_summary, FINALFUNC = sqlmetrics_final_category_summary,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_category_summary, MINVFUNC = sqlmetrics_undo_category_summary, MFINALFUNC = sqlmetrics_final_category_summary,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE category_summary(anycompatible) IS 'The exact distribution of a column of categories, for the drift functions';
CREATE FUNCTION sqlmetrics_step_category_summary(internal, anycompatible, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_category_summary(internal, anycompatible, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE category_summary("category" anycompatible, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_category_summary, FINALFUNC = sqlmetrics_final_category_summary,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_category_summary, MINVFUNC = sqlmetrics_undo_category_summary, MFINALFUNC = sqlmetrics_final_category_summary,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE category_summary(anycompatible, float8) IS 'The exact distribution of a column of categories, for the drift functions';

CREATE FUNCTION psi("reference" metric_summary, "summary" metric_summary)
  RETURNS float8
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_psi' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 100;
COMMENT ON FUNCTION psi(metric_summary, metric_summary) IS 'The population stability index: the sum of (q - p) ln(q / p) over the shares of the categories, or of bins cut at the reference''s quantiles (10 by default). A share of 0 counts as 0.0001, or as a tenth of the other side''s if that is less';
CREATE FUNCTION psi("reference" metric_summary, "summary" metric_summary, "bins" float8)
  RETURNS float8
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_psi' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 100;
COMMENT ON FUNCTION psi(metric_summary, metric_summary, float8) IS 'The population stability index: the sum of (q - p) ln(q / p) over the shares of the categories, or of bins cut at the reference''s quantiles (10 by default). A share of 0 counts as 0.0001, or as a tenth of the other side''s if that is less';

CREATE FUNCTION js_distance("reference" metric_summary, "summary" metric_summary)
  RETURNS float8
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_js_distance' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 100;
COMMENT ON FUNCTION js_distance(metric_summary, metric_summary) IS 'The Jensen-Shannon distance between the shares that psi compares: from 0 to 0.83, the square root of ln 2';
CREATE FUNCTION js_distance("reference" metric_summary, "summary" metric_summary, "bins" float8)
  RETURNS float8
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_js_distance' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 100;
COMMENT ON FUNCTION js_distance(metric_summary, metric_summary, float8) IS 'The Jensen-Shannon distance between the shares that psi compares: from 0 to 0.83, the square root of ln 2';

CREATE FUNCTION wasserstein_distance("reference" metric_summary, "summary" metric_summary)
  RETURNS float8
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_wasserstein_distance' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 100;
COMMENT ON FUNCTION wasserstein_distance(metric_summary, metric_summary) IS 'How far the values must move on average, in their own unit, to turn one distribution into the other';

CREATE FUNCTION ks_distance("reference" metric_summary, "summary" metric_summary)
  RETURNS float8
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_ks_distance' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 100;
COMMENT ON FUNCTION ks_distance(metric_summary, metric_summary) IS 'Kolmogorov and Smirnov''s distance: the widest gap between the two sides'' shares at or below any value';

CREATE FUNCTION drift_report("reference" metric_summary, "summary" metric_summary)
  RETURNS TABLE ("reference_n" float8, "n" float8, "reference_missing_rate" float8, "missing_rate" float8, "reference_mean" float8, "mean" float8, "psi" float8, "js_distance" float8, "wasserstein_distance" float8, "ks_distance" float8, "unseen_rate" float8, "p_value" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_drift_report' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 3000 ROWS 1;
COMMENT ON FUNCTION drift_report(metric_summary, metric_summary) IS 'One row that compares a column with its reference: sizes, missing rates, means, the four distances, the share of unseen values and a chi-square test, for which rare bins are merged';
CREATE FUNCTION drift_report("reference" metric_summary, "summary" metric_summary, "bins" float8)
  RETURNS TABLE ("reference_n" float8, "n" float8, "reference_missing_rate" float8, "missing_rate" float8, "reference_mean" float8, "mean" float8, "psi" float8, "js_distance" float8, "wasserstein_distance" float8, "ks_distance" float8, "unseen_rate" float8, "p_value" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_drift_report' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 3000 ROWS 1;
COMMENT ON FUNCTION drift_report(metric_summary, metric_summary, float8) IS 'One row that compares a column with its reference: sizes, missing rates, means, the four distances, the share of unseen values and a chi-square test, for which rare bins are merged';

CREATE FUNCTION sqlmetrics_final_expected_summary(internal) RETURNS metric_summary AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_step_expected_summary(internal, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_expected_summary(internal, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE expected_summary("probability" float8, "score" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_expected_summary, FINALFUNC = sqlmetrics_final_expected_summary,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_expected_summary, MINVFUNC = sqlmetrics_undo_expected_summary, MFINALFUNC = sqlmetrics_final_expected_summary,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE expected_summary(float8, float8) IS 'A binary summary of rows that have no label yet, each a positive of weight p and a negative of weight 1 - p. Its metrics are estimates, right while p stays calibrated';
CREATE FUNCTION sqlmetrics_step_expected_summary(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_expected_summary(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE expected_summary("probability" float8, "score" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_expected_summary, FINALFUNC = sqlmetrics_final_expected_summary,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_expected_summary, MINVFUNC = sqlmetrics_undo_expected_summary, MFINALFUNC = sqlmetrics_final_expected_summary,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE expected_summary(float8, float8, float8) IS 'A binary summary of rows that have no label yet, each a positive of weight p and a negative of weight 1 - p. Its metrics are estimates, right while p stays calibrated';

CREATE FUNCTION sqlmetrics_final_threshold_at_alert_rate(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_step_threshold_at_alert_rate(internal, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_threshold_at_alert_rate(internal, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE threshold_at_alert_rate("score" float8, "max_rate" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_threshold_at_alert_rate, FINALFUNC = sqlmetrics_final_threshold_at_alert_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_threshold_at_alert_rate, MINVFUNC = sqlmetrics_undo_threshold_at_alert_rate, MFINALFUNC = sqlmetrics_final_threshold_at_alert_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE threshold_at_alert_rate(float8, float8) IS 'The lowest threshold that flags at most that share of the rows, labelled or not';
CREATE FUNCTION sqlmetrics_step_threshold_at_alert_rate(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_threshold_at_alert_rate(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE threshold_at_alert_rate("score" float8, "max_rate" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_threshold_at_alert_rate, FINALFUNC = sqlmetrics_final_threshold_at_alert_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_threshold_at_alert_rate, MINVFUNC = sqlmetrics_undo_threshold_at_alert_rate, MFINALFUNC = sqlmetrics_final_threshold_at_alert_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE threshold_at_alert_rate(float8, float8, float8) IS 'The lowest threshold that flags at most that share of the rows, labelled or not';

CREATE FUNCTION sqlmetrics_final_precision_at_alert_rate(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_step_precision_at_alert_rate(internal, boolean, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_precision_at_alert_rate(internal, boolean, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE precision_at_alert_rate("label" boolean, "score" float8, "max_rate" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_precision_at_alert_rate, FINALFUNC = sqlmetrics_final_precision_at_alert_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_precision_at_alert_rate, MINVFUNC = sqlmetrics_undo_precision_at_alert_rate, MFINALFUNC = sqlmetrics_final_precision_at_alert_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE precision_at_alert_rate(boolean, float8, float8) IS 'The precision of the lowest threshold that flags at most that share of the labelled rows';
CREATE FUNCTION sqlmetrics_step_precision_at_alert_rate(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_precision_at_alert_rate(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE precision_at_alert_rate("label" float8, "score" float8, "max_rate" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_precision_at_alert_rate, FINALFUNC = sqlmetrics_final_precision_at_alert_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_precision_at_alert_rate, MINVFUNC = sqlmetrics_undo_precision_at_alert_rate, MFINALFUNC = sqlmetrics_final_precision_at_alert_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE precision_at_alert_rate(float8, float8, float8) IS 'The precision of the lowest threshold that flags at most that share of the labelled rows';
CREATE FUNCTION sqlmetrics_step_precision_at_alert_rate(internal, boolean, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_precision_at_alert_rate(internal, boolean, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE precision_at_alert_rate("label" boolean, "score" float8, "max_rate" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_precision_at_alert_rate, FINALFUNC = sqlmetrics_final_precision_at_alert_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_precision_at_alert_rate, MINVFUNC = sqlmetrics_undo_precision_at_alert_rate, MFINALFUNC = sqlmetrics_final_precision_at_alert_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE precision_at_alert_rate(boolean, float8, float8, float8) IS 'The precision of the lowest threshold that flags at most that share of the labelled rows';
CREATE FUNCTION sqlmetrics_step_precision_at_alert_rate(internal, float8, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_precision_at_alert_rate(internal, float8, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE precision_at_alert_rate("label" float8, "score" float8, "max_rate" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_precision_at_alert_rate, FINALFUNC = sqlmetrics_final_precision_at_alert_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_precision_at_alert_rate, MINVFUNC = sqlmetrics_undo_precision_at_alert_rate, MFINALFUNC = sqlmetrics_final_precision_at_alert_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE precision_at_alert_rate(float8, float8, float8, float8) IS 'The precision of the lowest threshold that flags at most that share of the labelled rows';

CREATE FUNCTION sqlmetrics_final_recall_at_alert_rate(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE recall_at_alert_rate("label" boolean, "score" float8, "max_rate" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_precision_at_alert_rate, FINALFUNC = sqlmetrics_final_recall_at_alert_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_precision_at_alert_rate, MINVFUNC = sqlmetrics_undo_precision_at_alert_rate, MFINALFUNC = sqlmetrics_final_recall_at_alert_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE recall_at_alert_rate(boolean, float8, float8) IS 'The recall of the lowest threshold that flags at most that share of the labelled rows';
CREATE AGGREGATE recall_at_alert_rate("label" float8, "score" float8, "max_rate" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_precision_at_alert_rate, FINALFUNC = sqlmetrics_final_recall_at_alert_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_precision_at_alert_rate, MINVFUNC = sqlmetrics_undo_precision_at_alert_rate, MFINALFUNC = sqlmetrics_final_recall_at_alert_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE recall_at_alert_rate(float8, float8, float8) IS 'The recall of the lowest threshold that flags at most that share of the labelled rows';
CREATE AGGREGATE recall_at_alert_rate("label" boolean, "score" float8, "max_rate" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_precision_at_alert_rate, FINALFUNC = sqlmetrics_final_recall_at_alert_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_precision_at_alert_rate, MINVFUNC = sqlmetrics_undo_precision_at_alert_rate, MFINALFUNC = sqlmetrics_final_recall_at_alert_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE recall_at_alert_rate(boolean, float8, float8, float8) IS 'The recall of the lowest threshold that flags at most that share of the labelled rows';
CREATE AGGREGATE recall_at_alert_rate("label" float8, "score" float8, "max_rate" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_precision_at_alert_rate, FINALFUNC = sqlmetrics_final_recall_at_alert_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_precision_at_alert_rate, MINVFUNC = sqlmetrics_undo_precision_at_alert_rate, MFINALFUNC = sqlmetrics_final_recall_at_alert_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE recall_at_alert_rate(float8, float8, float8, float8) IS 'The recall of the lowest threshold that flags at most that share of the labelled rows';

CREATE FUNCTION gains_table("summary" metric_summary)
  RETURNS TABLE ("bin" float8, "min_score" float8, "max_score" float8, "n" float8, "positives" float8, "positive_rate" float8, "rate_lower" float8, "rate_upper" float8, "lift" float8, "cumulative_alert_rate" float8, "cumulative_recall" float8, "cumulative_lift" float8, "ks" float8, "woe" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_gains_table' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000 ROWS 10;
COMMENT ON FUNCTION gains_table(metric_summary) IS 'A row for each bin of equal weight that holds rows, highest scores first and 10 by default, with its lift, cumulative gains and weight of evidence';
CREATE FUNCTION gains_table("summary" metric_summary, "bins" float8)
  RETURNS TABLE ("bin" float8, "min_score" float8, "max_score" float8, "n" float8, "positives" float8, "positive_rate" float8, "rate_lower" float8, "rate_upper" float8, "lift" float8, "cumulative_alert_rate" float8, "cumulative_recall" float8, "cumulative_lift" float8, "ks" float8, "woe" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_gains_table' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000 ROWS 10;
COMMENT ON FUNCTION gains_table(metric_summary, float8) IS 'A row for each bin of equal weight that holds rows, highest scores first and 10 by default, with its lift, cumulative gains and weight of evidence';

CREATE FUNCTION calibration_report("summary" metric_summary)
  RETURNS TABLE ("n" float8, "observed_to_expected" float8, "intercept" float8, "intercept_se" float8, "slope" float8, "slope_se" float8, "spiegelhalter_z" float8, "spiegelhalter_pvalue" float8, "hosmer_lemeshow" float8, "hosmer_lemeshow_pvalue" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_calibration_report' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 30000 ROWS 1;
COMMENT ON FUNCTION calibration_report(metric_summary) IS 'One row on how well probabilities are calibrated: observed over expected, the calibration intercept and slope, and the tests of Spiegelhalter and of Hosmer and Lemeshow';
CREATE FUNCTION calibration_report("summary" metric_summary, "bins" float8)
  RETURNS TABLE ("n" float8, "observed_to_expected" float8, "intercept" float8, "intercept_se" float8, "slope" float8, "slope_se" float8, "spiegelhalter_z" float8, "spiegelhalter_pvalue" float8, "hosmer_lemeshow" float8, "hosmer_lemeshow_pvalue" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_calibration_report' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 30000 ROWS 1;
COMMENT ON FUNCTION calibration_report(metric_summary, float8) IS 'One row on how well probabilities are calibrated: observed over expected, the calibration intercept and slope, and the tests of Spiegelhalter and of Hosmer and Lemeshow';
