-- Generated from two install scripts by `make generate`.
\echo Use "ALTER EXTENSION sqlmetrics UPDATE" to load this file. \quit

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
CREATE OR REPLACE AGGREGATE true_positives("label" boolean, "predicted" boolean) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_true_positives,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_true_positives,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE true_positives("label" boolean, "predicted" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_true_positives,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_true_positives,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE true_positives("label" float8, "predicted" boolean) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_true_positives,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_true_positives,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE true_positives("label" float8, "predicted" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_true_positives,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_true_positives,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE true_positives("label" boolean, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_true_positives,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_true_positives,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE true_positives("label" float8, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_true_positives,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_true_positives,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE true_positives("label" boolean, "score" float8, "threshold" float8, "weight" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_true_positives,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_true_positives,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE true_positives("label" float8, "score" float8, "threshold" float8, "weight" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_true_positives,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_true_positives,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE false_positives("label" boolean, "predicted" boolean) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_false_positives,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_false_positives,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE false_positives("label" boolean, "predicted" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_false_positives,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_false_positives,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE false_positives("label" float8, "predicted" boolean) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_false_positives,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_false_positives,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE false_positives("label" float8, "predicted" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_false_positives,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_false_positives,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE false_positives("label" boolean, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_false_positives,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_false_positives,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE false_positives("label" float8, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_false_positives,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_false_positives,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE false_positives("label" boolean, "score" float8, "threshold" float8, "weight" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_false_positives,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_false_positives,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE false_positives("label" float8, "score" float8, "threshold" float8, "weight" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_false_positives,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_false_positives,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE false_negatives("label" boolean, "predicted" boolean) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_false_negatives,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_false_negatives,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE false_negatives("label" boolean, "predicted" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_false_negatives,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_false_negatives,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE false_negatives("label" float8, "predicted" boolean) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_false_negatives,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_false_negatives,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE false_negatives("label" float8, "predicted" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_false_negatives,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_false_negatives,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE false_negatives("label" boolean, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_false_negatives,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_false_negatives,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE false_negatives("label" float8, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_false_negatives,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_false_negatives,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE false_negatives("label" boolean, "score" float8, "threshold" float8, "weight" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_false_negatives,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_false_negatives,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE false_negatives("label" float8, "score" float8, "threshold" float8, "weight" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_false_negatives,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_false_negatives,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE true_negatives("label" boolean, "predicted" boolean) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_true_negatives,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_true_negatives,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE true_negatives("label" boolean, "predicted" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_true_negatives,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_true_negatives,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE true_negatives("label" float8, "predicted" boolean) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_true_negatives,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_true_negatives,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE true_negatives("label" float8, "predicted" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_true_negatives,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_true_negatives,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE true_negatives("label" boolean, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_true_negatives,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_true_negatives,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE true_negatives("label" float8, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_true_negatives,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_true_negatives,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE true_negatives("label" boolean, "score" float8, "threshold" float8, "weight" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_true_negatives,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_true_negatives,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE true_negatives("label" float8, "score" float8, "threshold" float8, "weight" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_true_negatives,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_true_negatives,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE confusion_matrix("label" boolean, "predicted" boolean) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_confusion_matrix,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_confusion_matrix,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE confusion_matrix("label" boolean, "predicted" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_confusion_matrix,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_confusion_matrix,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE confusion_matrix("label" float8, "predicted" boolean) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_confusion_matrix,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_confusion_matrix,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE confusion_matrix("label" float8, "predicted" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_confusion_matrix,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_confusion_matrix,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE confusion_matrix("label" boolean, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_confusion_matrix,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_confusion_matrix,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE confusion_matrix("label" float8, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_confusion_matrix,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_confusion_matrix,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE confusion_matrix("label" boolean, "score" float8, "threshold" float8, "weight" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_confusion_matrix,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_confusion_matrix,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE confusion_matrix("label" float8, "score" float8, "threshold" float8, "weight" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_confusion_matrix,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_confusion_matrix,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE accuracy("label" boolean, "predicted" boolean) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_accuracy,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_accuracy,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE accuracy("label" boolean, "predicted" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_accuracy,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_accuracy,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE accuracy("label" float8, "predicted" boolean) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_accuracy,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_accuracy,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE accuracy("label" float8, "predicted" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_accuracy,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_accuracy,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE accuracy("label" boolean, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_accuracy,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_accuracy,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE accuracy("label" float8, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_accuracy,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_accuracy,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE accuracy("label" boolean, "score" float8, "threshold" float8, "weight" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_accuracy,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_accuracy,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE accuracy("label" float8, "score" float8, "threshold" float8, "weight" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_accuracy,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_accuracy,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE error_rate("label" boolean, "predicted" boolean) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_error_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_error_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE error_rate("label" boolean, "predicted" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_error_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_error_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE error_rate("label" float8, "predicted" boolean) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_error_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_error_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE error_rate("label" float8, "predicted" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_error_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_error_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE error_rate("label" boolean, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_error_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_error_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE error_rate("label" float8, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_error_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_error_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE error_rate("label" boolean, "score" float8, "threshold" float8, "weight" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_error_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_error_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE error_rate("label" float8, "score" float8, "threshold" float8, "weight" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_error_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_error_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE precision_score("label" boolean, "predicted" boolean) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_precision_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_precision_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE precision_score("label" boolean, "predicted" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_precision_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_precision_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE precision_score("label" float8, "predicted" boolean) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_precision_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_precision_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE precision_score("label" float8, "predicted" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_precision_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_precision_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE precision_score("label" boolean, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_precision_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_precision_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE precision_score("label" float8, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_precision_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_precision_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE precision_score("label" boolean, "score" float8, "threshold" float8, "weight" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_precision_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_precision_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE precision_score("label" float8, "score" float8, "threshold" float8, "weight" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_precision_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_precision_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE recall_score("label" boolean, "predicted" boolean) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_recall_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_recall_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE recall_score("label" boolean, "predicted" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_recall_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_recall_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE recall_score("label" float8, "predicted" boolean) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_recall_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_recall_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE recall_score("label" float8, "predicted" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_recall_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_recall_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE recall_score("label" boolean, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_recall_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_recall_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE recall_score("label" float8, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_recall_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_recall_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE recall_score("label" boolean, "score" float8, "threshold" float8, "weight" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_recall_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_recall_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE recall_score("label" float8, "score" float8, "threshold" float8, "weight" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_recall_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_recall_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE specificity("label" boolean, "predicted" boolean) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_specificity,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_specificity,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE specificity("label" boolean, "predicted" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_specificity,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_specificity,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE specificity("label" float8, "predicted" boolean) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_specificity,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_specificity,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE specificity("label" float8, "predicted" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_specificity,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_specificity,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE specificity("label" boolean, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_specificity,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_specificity,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE specificity("label" float8, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_specificity,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_specificity,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE specificity("label" boolean, "score" float8, "threshold" float8, "weight" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_specificity,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_specificity,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE specificity("label" float8, "score" float8, "threshold" float8, "weight" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_specificity,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_specificity,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE false_positive_rate("label" boolean, "predicted" boolean) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_false_positive_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_false_positive_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE false_positive_rate("label" boolean, "predicted" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_false_positive_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_false_positive_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE false_positive_rate("label" float8, "predicted" boolean) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_false_positive_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_false_positive_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE false_positive_rate("label" float8, "predicted" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_false_positive_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_false_positive_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE false_positive_rate("label" boolean, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_false_positive_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_false_positive_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE false_positive_rate("label" float8, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_false_positive_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_false_positive_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE false_positive_rate("label" boolean, "score" float8, "threshold" float8, "weight" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_false_positive_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_false_positive_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE false_positive_rate("label" float8, "score" float8, "threshold" float8, "weight" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_false_positive_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_false_positive_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE false_negative_rate("label" boolean, "predicted" boolean) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_false_negative_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_false_negative_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE false_negative_rate("label" boolean, "predicted" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_false_negative_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_false_negative_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE false_negative_rate("label" float8, "predicted" boolean) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_false_negative_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_false_negative_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE false_negative_rate("label" float8, "predicted" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_false_negative_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_false_negative_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE false_negative_rate("label" boolean, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_false_negative_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_false_negative_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE false_negative_rate("label" float8, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_false_negative_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_false_negative_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE false_negative_rate("label" boolean, "score" float8, "threshold" float8, "weight" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_false_negative_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_false_negative_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE false_negative_rate("label" float8, "score" float8, "threshold" float8, "weight" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_false_negative_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_false_negative_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE negative_predictive_value("label" boolean, "predicted" boolean) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_negative_predictive_value,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_negative_predictive_value,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE negative_predictive_value("label" boolean, "predicted" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_negative_predictive_value,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_negative_predictive_value,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE negative_predictive_value("label" float8, "predicted" boolean) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_negative_predictive_value,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_negative_predictive_value,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE negative_predictive_value("label" float8, "predicted" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_negative_predictive_value,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_negative_predictive_value,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE negative_predictive_value("label" boolean, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_negative_predictive_value,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_negative_predictive_value,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE negative_predictive_value("label" float8, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_negative_predictive_value,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_negative_predictive_value,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE negative_predictive_value("label" boolean, "score" float8, "threshold" float8, "weight" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_negative_predictive_value,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_negative_predictive_value,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE negative_predictive_value("label" float8, "score" float8, "threshold" float8, "weight" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_negative_predictive_value,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_negative_predictive_value,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE alert_rate("label" boolean, "predicted" boolean) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_alert_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_alert_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE alert_rate("label" boolean, "predicted" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_alert_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_alert_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE alert_rate("label" float8, "predicted" boolean) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_alert_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_alert_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE alert_rate("label" float8, "predicted" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_alert_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_alert_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE alert_rate("label" boolean, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_alert_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_alert_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE alert_rate("label" float8, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_alert_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_alert_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE alert_rate("label" boolean, "score" float8, "threshold" float8, "weight" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_alert_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_alert_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE alert_rate("label" float8, "score" float8, "threshold" float8, "weight" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_alert_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_alert_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE balanced_accuracy("label" boolean, "predicted" boolean) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_balanced_accuracy,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_balanced_accuracy,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE balanced_accuracy("label" boolean, "predicted" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_balanced_accuracy,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_balanced_accuracy,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE balanced_accuracy("label" float8, "predicted" boolean) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_balanced_accuracy,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_balanced_accuracy,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE balanced_accuracy("label" float8, "predicted" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_balanced_accuracy,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_balanced_accuracy,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE balanced_accuracy("label" boolean, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_balanced_accuracy,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_balanced_accuracy,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE balanced_accuracy("label" float8, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_balanced_accuracy,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_balanced_accuracy,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE balanced_accuracy("label" boolean, "score" float8, "threshold" float8, "weight" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_balanced_accuracy,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_balanced_accuracy,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE balanced_accuracy("label" float8, "score" float8, "threshold" float8, "weight" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_balanced_accuracy,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_balanced_accuracy,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE f1_score("label" boolean, "predicted" boolean) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_f1_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_f1_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE f1_score("label" boolean, "predicted" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_f1_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_f1_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE f1_score("label" float8, "predicted" boolean) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_f1_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_f1_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE f1_score("label" float8, "predicted" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_f1_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_f1_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE f1_score("label" boolean, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_f1_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_f1_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE f1_score("label" float8, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_f1_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_f1_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE f1_score("label" boolean, "score" float8, "threshold" float8, "weight" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_f1_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_f1_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE f1_score("label" float8, "score" float8, "threshold" float8, "weight" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_f1_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_f1_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE fbeta_score("label" boolean, "predicted" boolean, "beta" float8) (
  STYPE = internal, SSPACE = 144, SFUNC = sqlmetrics_step_fbeta_score, FINALFUNC = sqlmetrics_final_fbeta_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_fbeta_score, MINVFUNC = sqlmetrics_undo_fbeta_score, MFINALFUNC = sqlmetrics_final_fbeta_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE fbeta_score("label" boolean, "predicted" float8, "beta" float8) (
  STYPE = internal, SSPACE = 144, SFUNC = sqlmetrics_step_fbeta_score, FINALFUNC = sqlmetrics_final_fbeta_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_fbeta_score, MINVFUNC = sqlmetrics_undo_fbeta_score, MFINALFUNC = sqlmetrics_final_fbeta_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE fbeta_score("label" float8, "predicted" boolean, "beta" float8) (
  STYPE = internal, SSPACE = 144, SFUNC = sqlmetrics_step_fbeta_score, FINALFUNC = sqlmetrics_final_fbeta_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_fbeta_score, MINVFUNC = sqlmetrics_undo_fbeta_score, MFINALFUNC = sqlmetrics_final_fbeta_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE fbeta_score("label" float8, "predicted" float8, "beta" float8) (
  STYPE = internal, SSPACE = 144, SFUNC = sqlmetrics_step_fbeta_score, FINALFUNC = sqlmetrics_final_fbeta_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_fbeta_score, MINVFUNC = sqlmetrics_undo_fbeta_score, MFINALFUNC = sqlmetrics_final_fbeta_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE fbeta_score("label" boolean, "score" float8, "threshold" float8, "beta" float8) (
  STYPE = internal, SSPACE = 144, SFUNC = sqlmetrics_step_fbeta_score, FINALFUNC = sqlmetrics_final_fbeta_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_fbeta_score, MINVFUNC = sqlmetrics_undo_fbeta_score, MFINALFUNC = sqlmetrics_final_fbeta_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE fbeta_score("label" float8, "score" float8, "threshold" float8, "beta" float8) (
  STYPE = internal, SSPACE = 144, SFUNC = sqlmetrics_step_fbeta_score, FINALFUNC = sqlmetrics_final_fbeta_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_fbeta_score, MINVFUNC = sqlmetrics_undo_fbeta_score, MFINALFUNC = sqlmetrics_final_fbeta_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE fbeta_score("label" boolean, "score" float8, "threshold" float8, "beta" float8, "weight" float8) (
  STYPE = internal, SSPACE = 144, SFUNC = sqlmetrics_step_fbeta_score, FINALFUNC = sqlmetrics_final_fbeta_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_fbeta_score, MINVFUNC = sqlmetrics_undo_fbeta_score, MFINALFUNC = sqlmetrics_final_fbeta_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE fbeta_score("label" float8, "score" float8, "threshold" float8, "beta" float8, "weight" float8) (
  STYPE = internal, SSPACE = 144, SFUNC = sqlmetrics_step_fbeta_score, FINALFUNC = sqlmetrics_final_fbeta_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_fbeta_score, MINVFUNC = sqlmetrics_undo_fbeta_score, MFINALFUNC = sqlmetrics_final_fbeta_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE mcc("label" boolean, "predicted" boolean) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_mcc,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_mcc,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE mcc("label" boolean, "predicted" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_mcc,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_mcc,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE mcc("label" float8, "predicted" boolean) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_mcc,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_mcc,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE mcc("label" float8, "predicted" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_mcc,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_mcc,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE mcc("label" boolean, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_mcc,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_mcc,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE mcc("label" float8, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_mcc,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_mcc,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE mcc("label" boolean, "score" float8, "threshold" float8, "weight" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_mcc,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_mcc,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE mcc("label" float8, "score" float8, "threshold" float8, "weight" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_mcc,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_mcc,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE cohen_kappa("label" boolean, "predicted" boolean) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_cohen_kappa,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_cohen_kappa,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE cohen_kappa("label" boolean, "predicted" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_cohen_kappa,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_cohen_kappa,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE cohen_kappa("label" float8, "predicted" boolean) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_cohen_kappa,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_cohen_kappa,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE cohen_kappa("label" float8, "predicted" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_cohen_kappa,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_cohen_kappa,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE cohen_kappa("label" boolean, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_cohen_kappa,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_cohen_kappa,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE cohen_kappa("label" float8, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_cohen_kappa,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_cohen_kappa,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE cohen_kappa("label" boolean, "score" float8, "threshold" float8, "weight" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_cohen_kappa,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_cohen_kappa,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE cohen_kappa("label" float8, "score" float8, "threshold" float8, "weight" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_cohen_kappa,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_cohen_kappa,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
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
CREATE OR REPLACE AGGREGATE lift("label" boolean, "predicted" boolean) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_lift,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_lift,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE lift("label" boolean, "predicted" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_lift,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_lift,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE lift("label" float8, "predicted" boolean) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_lift,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_lift,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE lift("label" float8, "predicted" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_lift,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_lift,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE lift("label" boolean, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_lift,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_lift,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE lift("label" float8, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_lift,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_lift,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE lift("label" boolean, "score" float8, "threshold" float8, "weight" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_lift,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_lift,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE lift("label" float8, "score" float8, "threshold" float8, "weight" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_lift,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_lift,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE net_benefit("label" boolean, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_net_benefit, FINALFUNC = sqlmetrics_final_net_benefit,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_net_benefit, MINVFUNC = sqlmetrics_undo_net_benefit, MFINALFUNC = sqlmetrics_final_net_benefit,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE net_benefit("label" float8, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_net_benefit, FINALFUNC = sqlmetrics_final_net_benefit,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_net_benefit, MINVFUNC = sqlmetrics_undo_net_benefit, MFINALFUNC = sqlmetrics_final_net_benefit,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE net_benefit("label" boolean, "score" float8, "threshold" float8, "weight" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_net_benefit, FINALFUNC = sqlmetrics_final_net_benefit,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_net_benefit, MINVFUNC = sqlmetrics_undo_net_benefit, MFINALFUNC = sqlmetrics_final_net_benefit,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE net_benefit("label" float8, "score" float8, "threshold" float8, "weight" float8) (
  STYPE = internal, SSPACE = 136, SFUNC = sqlmetrics_step_net_benefit, FINALFUNC = sqlmetrics_final_net_benefit,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_net_benefit, MINVFUNC = sqlmetrics_undo_net_benefit, MFINALFUNC = sqlmetrics_final_net_benefit,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE total_cost("label" boolean, "predicted" boolean, "cost_fp" float8, "cost_fn" float8) (
  STYPE = internal, SSPACE = 160, SFUNC = sqlmetrics_step_total_cost, FINALFUNC = sqlmetrics_final_total_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_total_cost, MINVFUNC = sqlmetrics_undo_total_cost, MFINALFUNC = sqlmetrics_final_total_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE total_cost("label" boolean, "predicted" float8, "cost_fp" float8, "cost_fn" float8) (
  STYPE = internal, SSPACE = 160, SFUNC = sqlmetrics_step_total_cost, FINALFUNC = sqlmetrics_final_total_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_total_cost, MINVFUNC = sqlmetrics_undo_total_cost, MFINALFUNC = sqlmetrics_final_total_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE total_cost("label" float8, "predicted" boolean, "cost_fp" float8, "cost_fn" float8) (
  STYPE = internal, SSPACE = 160, SFUNC = sqlmetrics_step_total_cost, FINALFUNC = sqlmetrics_final_total_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_total_cost, MINVFUNC = sqlmetrics_undo_total_cost, MFINALFUNC = sqlmetrics_final_total_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE total_cost("label" float8, "predicted" float8, "cost_fp" float8, "cost_fn" float8) (
  STYPE = internal, SSPACE = 160, SFUNC = sqlmetrics_step_total_cost, FINALFUNC = sqlmetrics_final_total_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_total_cost, MINVFUNC = sqlmetrics_undo_total_cost, MFINALFUNC = sqlmetrics_final_total_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE total_cost("label" boolean, "score" float8, "threshold" float8, "cost_fp" float8, "cost_fn" float8) (
  STYPE = internal, SSPACE = 160, SFUNC = sqlmetrics_step_total_cost, FINALFUNC = sqlmetrics_final_total_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_total_cost, MINVFUNC = sqlmetrics_undo_total_cost, MFINALFUNC = sqlmetrics_final_total_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE total_cost("label" float8, "score" float8, "threshold" float8, "cost_fp" float8, "cost_fn" float8) (
  STYPE = internal, SSPACE = 160, SFUNC = sqlmetrics_step_total_cost, FINALFUNC = sqlmetrics_final_total_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_total_cost, MINVFUNC = sqlmetrics_undo_total_cost, MFINALFUNC = sqlmetrics_final_total_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE total_cost("label" boolean, "score" float8, "threshold" float8, "cost_fp" float8, "cost_fn" float8, "weight" float8) (
  STYPE = internal, SSPACE = 160, SFUNC = sqlmetrics_step_total_cost, FINALFUNC = sqlmetrics_final_total_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_total_cost, MINVFUNC = sqlmetrics_undo_total_cost, MFINALFUNC = sqlmetrics_final_total_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE total_cost("label" float8, "score" float8, "threshold" float8, "cost_fp" float8, "cost_fn" float8, "weight" float8) (
  STYPE = internal, SSPACE = 160, SFUNC = sqlmetrics_step_total_cost, FINALFUNC = sqlmetrics_final_total_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_total_cost, MINVFUNC = sqlmetrics_undo_total_cost, MFINALFUNC = sqlmetrics_final_total_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE expected_cost("label" boolean, "predicted" boolean, "cost_fp" float8, "cost_fn" float8) (
  STYPE = internal, SSPACE = 160, SFUNC = sqlmetrics_step_total_cost, FINALFUNC = sqlmetrics_final_expected_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_total_cost, MINVFUNC = sqlmetrics_undo_total_cost, MFINALFUNC = sqlmetrics_final_expected_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE expected_cost("label" boolean, "predicted" float8, "cost_fp" float8, "cost_fn" float8) (
  STYPE = internal, SSPACE = 160, SFUNC = sqlmetrics_step_total_cost, FINALFUNC = sqlmetrics_final_expected_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_total_cost, MINVFUNC = sqlmetrics_undo_total_cost, MFINALFUNC = sqlmetrics_final_expected_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE expected_cost("label" float8, "predicted" boolean, "cost_fp" float8, "cost_fn" float8) (
  STYPE = internal, SSPACE = 160, SFUNC = sqlmetrics_step_total_cost, FINALFUNC = sqlmetrics_final_expected_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_total_cost, MINVFUNC = sqlmetrics_undo_total_cost, MFINALFUNC = sqlmetrics_final_expected_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE expected_cost("label" float8, "predicted" float8, "cost_fp" float8, "cost_fn" float8) (
  STYPE = internal, SSPACE = 160, SFUNC = sqlmetrics_step_total_cost, FINALFUNC = sqlmetrics_final_expected_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_total_cost, MINVFUNC = sqlmetrics_undo_total_cost, MFINALFUNC = sqlmetrics_final_expected_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE expected_cost("label" boolean, "score" float8, "threshold" float8, "cost_fp" float8, "cost_fn" float8) (
  STYPE = internal, SSPACE = 160, SFUNC = sqlmetrics_step_total_cost, FINALFUNC = sqlmetrics_final_expected_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_total_cost, MINVFUNC = sqlmetrics_undo_total_cost, MFINALFUNC = sqlmetrics_final_expected_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE expected_cost("label" float8, "score" float8, "threshold" float8, "cost_fp" float8, "cost_fn" float8) (
  STYPE = internal, SSPACE = 160, SFUNC = sqlmetrics_step_total_cost, FINALFUNC = sqlmetrics_final_expected_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_total_cost, MINVFUNC = sqlmetrics_undo_total_cost, MFINALFUNC = sqlmetrics_final_expected_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE expected_cost("label" boolean, "score" float8, "threshold" float8, "cost_fp" float8, "cost_fn" float8, "weight" float8) (
  STYPE = internal, SSPACE = 160, SFUNC = sqlmetrics_step_total_cost, FINALFUNC = sqlmetrics_final_expected_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_total_cost, MINVFUNC = sqlmetrics_undo_total_cost, MFINALFUNC = sqlmetrics_final_expected_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE expected_cost("label" float8, "score" float8, "threshold" float8, "cost_fp" float8, "cost_fn" float8, "weight" float8) (
  STYPE = internal, SSPACE = 160, SFUNC = sqlmetrics_step_total_cost, FINALFUNC = sqlmetrics_final_expected_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_total_cost, MINVFUNC = sqlmetrics_undo_total_cost, MFINALFUNC = sqlmetrics_final_expected_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE normalized_cost("label" boolean, "predicted" boolean, "cost_fp" float8, "cost_fn" float8) (
  STYPE = internal, SSPACE = 160, SFUNC = sqlmetrics_step_total_cost, FINALFUNC = sqlmetrics_final_normalized_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_total_cost, MINVFUNC = sqlmetrics_undo_total_cost, MFINALFUNC = sqlmetrics_final_normalized_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE normalized_cost("label" boolean, "predicted" float8, "cost_fp" float8, "cost_fn" float8) (
  STYPE = internal, SSPACE = 160, SFUNC = sqlmetrics_step_total_cost, FINALFUNC = sqlmetrics_final_normalized_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_total_cost, MINVFUNC = sqlmetrics_undo_total_cost, MFINALFUNC = sqlmetrics_final_normalized_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE normalized_cost("label" float8, "predicted" boolean, "cost_fp" float8, "cost_fn" float8) (
  STYPE = internal, SSPACE = 160, SFUNC = sqlmetrics_step_total_cost, FINALFUNC = sqlmetrics_final_normalized_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_total_cost, MINVFUNC = sqlmetrics_undo_total_cost, MFINALFUNC = sqlmetrics_final_normalized_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE normalized_cost("label" float8, "predicted" float8, "cost_fp" float8, "cost_fn" float8) (
  STYPE = internal, SSPACE = 160, SFUNC = sqlmetrics_step_total_cost, FINALFUNC = sqlmetrics_final_normalized_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_total_cost, MINVFUNC = sqlmetrics_undo_total_cost, MFINALFUNC = sqlmetrics_final_normalized_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE normalized_cost("label" boolean, "score" float8, "threshold" float8, "cost_fp" float8, "cost_fn" float8) (
  STYPE = internal, SSPACE = 160, SFUNC = sqlmetrics_step_total_cost, FINALFUNC = sqlmetrics_final_normalized_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_total_cost, MINVFUNC = sqlmetrics_undo_total_cost, MFINALFUNC = sqlmetrics_final_normalized_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE normalized_cost("label" float8, "score" float8, "threshold" float8, "cost_fp" float8, "cost_fn" float8) (
  STYPE = internal, SSPACE = 160, SFUNC = sqlmetrics_step_total_cost, FINALFUNC = sqlmetrics_final_normalized_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_total_cost, MINVFUNC = sqlmetrics_undo_total_cost, MFINALFUNC = sqlmetrics_final_normalized_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE normalized_cost("label" boolean, "score" float8, "threshold" float8, "cost_fp" float8, "cost_fn" float8, "weight" float8) (
  STYPE = internal, SSPACE = 160, SFUNC = sqlmetrics_step_total_cost, FINALFUNC = sqlmetrics_final_normalized_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_total_cost, MINVFUNC = sqlmetrics_undo_total_cost, MFINALFUNC = sqlmetrics_final_normalized_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE normalized_cost("label" float8, "score" float8, "threshold" float8, "cost_fp" float8, "cost_fn" float8, "weight" float8) (
  STYPE = internal, SSPACE = 160, SFUNC = sqlmetrics_step_total_cost, FINALFUNC = sqlmetrics_final_normalized_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_total_cost, MINVFUNC = sqlmetrics_undo_total_cost, MFINALFUNC = sqlmetrics_final_normalized_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE precision_lower("label" boolean, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 144, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_precision_lower,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_precision_lower,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE precision_lower("label" float8, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 144, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_precision_lower,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_precision_lower,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE precision_lower("label" boolean, "score" float8, "threshold" float8, "level" float8) (
  STYPE = internal, SSPACE = 144, SFUNC = sqlmetrics_step_precision_lower, FINALFUNC = sqlmetrics_final_precision_lower,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_precision_lower, MINVFUNC = sqlmetrics_undo_precision_lower, MFINALFUNC = sqlmetrics_final_precision_lower,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE precision_lower("label" float8, "score" float8, "threshold" float8, "level" float8) (
  STYPE = internal, SSPACE = 144, SFUNC = sqlmetrics_step_precision_lower, FINALFUNC = sqlmetrics_final_precision_lower,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_precision_lower, MINVFUNC = sqlmetrics_undo_precision_lower, MFINALFUNC = sqlmetrics_final_precision_lower,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE precision_upper("label" boolean, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 144, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_precision_upper,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_precision_upper,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE precision_upper("label" float8, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 144, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_precision_upper,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_precision_upper,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE precision_upper("label" boolean, "score" float8, "threshold" float8, "level" float8) (
  STYPE = internal, SSPACE = 144, SFUNC = sqlmetrics_step_precision_lower, FINALFUNC = sqlmetrics_final_precision_upper,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_precision_lower, MINVFUNC = sqlmetrics_undo_precision_lower, MFINALFUNC = sqlmetrics_final_precision_upper,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE precision_upper("label" float8, "score" float8, "threshold" float8, "level" float8) (
  STYPE = internal, SSPACE = 144, SFUNC = sqlmetrics_step_precision_lower, FINALFUNC = sqlmetrics_final_precision_upper,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_precision_lower, MINVFUNC = sqlmetrics_undo_precision_lower, MFINALFUNC = sqlmetrics_final_precision_upper,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE recall_lower("label" boolean, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 144, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_recall_lower,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_recall_lower,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE recall_lower("label" float8, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 144, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_recall_lower,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_recall_lower,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE recall_lower("label" boolean, "score" float8, "threshold" float8, "level" float8) (
  STYPE = internal, SSPACE = 144, SFUNC = sqlmetrics_step_precision_lower, FINALFUNC = sqlmetrics_final_recall_lower,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_precision_lower, MINVFUNC = sqlmetrics_undo_precision_lower, MFINALFUNC = sqlmetrics_final_recall_lower,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE recall_lower("label" float8, "score" float8, "threshold" float8, "level" float8) (
  STYPE = internal, SSPACE = 144, SFUNC = sqlmetrics_step_precision_lower, FINALFUNC = sqlmetrics_final_recall_lower,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_precision_lower, MINVFUNC = sqlmetrics_undo_precision_lower, MFINALFUNC = sqlmetrics_final_recall_lower,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE recall_upper("label" boolean, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 144, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_recall_upper,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_recall_upper,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE recall_upper("label" float8, "score" float8, "threshold" float8) (
  STYPE = internal, SSPACE = 144, SFUNC = sqlmetrics_step_true_positives, FINALFUNC = sqlmetrics_final_recall_upper,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_true_positives, MINVFUNC = sqlmetrics_undo_true_positives, MFINALFUNC = sqlmetrics_final_recall_upper,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE recall_upper("label" boolean, "score" float8, "threshold" float8, "level" float8) (
  STYPE = internal, SSPACE = 144, SFUNC = sqlmetrics_step_precision_lower, FINALFUNC = sqlmetrics_final_recall_upper,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_precision_lower, MINVFUNC = sqlmetrics_undo_precision_lower, MFINALFUNC = sqlmetrics_final_recall_upper,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE recall_upper("label" float8, "score" float8, "threshold" float8, "level" float8) (
  STYPE = internal, SSPACE = 144, SFUNC = sqlmetrics_step_precision_lower, FINALFUNC = sqlmetrics_final_recall_upper,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_precision_lower, MINVFUNC = sqlmetrics_undo_precision_lower, MFINALFUNC = sqlmetrics_final_recall_upper,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE mcnemar_pvalue("label" boolean, "predicted_a" boolean, "predicted_b" boolean) (
  STYPE = internal, SSPACE = 56, SFUNC = sqlmetrics_step_mcnemar_pvalue, FINALFUNC = sqlmetrics_final_mcnemar_pvalue,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mcnemar_pvalue, MINVFUNC = sqlmetrics_undo_mcnemar_pvalue, MFINALFUNC = sqlmetrics_final_mcnemar_pvalue,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE mcnemar_pvalue("label" boolean, "predicted_a" boolean, "predicted_b" float8) (
  STYPE = internal, SSPACE = 56, SFUNC = sqlmetrics_step_mcnemar_pvalue, FINALFUNC = sqlmetrics_final_mcnemar_pvalue,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mcnemar_pvalue, MINVFUNC = sqlmetrics_undo_mcnemar_pvalue, MFINALFUNC = sqlmetrics_final_mcnemar_pvalue,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE mcnemar_pvalue("label" boolean, "predicted_a" float8, "predicted_b" boolean) (
  STYPE = internal, SSPACE = 56, SFUNC = sqlmetrics_step_mcnemar_pvalue, FINALFUNC = sqlmetrics_final_mcnemar_pvalue,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mcnemar_pvalue, MINVFUNC = sqlmetrics_undo_mcnemar_pvalue, MFINALFUNC = sqlmetrics_final_mcnemar_pvalue,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE mcnemar_pvalue("label" boolean, "predicted_a" float8, "predicted_b" float8) (
  STYPE = internal, SSPACE = 56, SFUNC = sqlmetrics_step_mcnemar_pvalue, FINALFUNC = sqlmetrics_final_mcnemar_pvalue,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mcnemar_pvalue, MINVFUNC = sqlmetrics_undo_mcnemar_pvalue, MFINALFUNC = sqlmetrics_final_mcnemar_pvalue,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE mcnemar_pvalue("label" float8, "predicted_a" boolean, "predicted_b" boolean) (
  STYPE = internal, SSPACE = 56, SFUNC = sqlmetrics_step_mcnemar_pvalue, FINALFUNC = sqlmetrics_final_mcnemar_pvalue,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mcnemar_pvalue, MINVFUNC = sqlmetrics_undo_mcnemar_pvalue, MFINALFUNC = sqlmetrics_final_mcnemar_pvalue,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE mcnemar_pvalue("label" float8, "predicted_a" boolean, "predicted_b" float8) (
  STYPE = internal, SSPACE = 56, SFUNC = sqlmetrics_step_mcnemar_pvalue, FINALFUNC = sqlmetrics_final_mcnemar_pvalue,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mcnemar_pvalue, MINVFUNC = sqlmetrics_undo_mcnemar_pvalue, MFINALFUNC = sqlmetrics_final_mcnemar_pvalue,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE mcnemar_pvalue("label" float8, "predicted_a" float8, "predicted_b" boolean) (
  STYPE = internal, SSPACE = 56, SFUNC = sqlmetrics_step_mcnemar_pvalue, FINALFUNC = sqlmetrics_final_mcnemar_pvalue,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mcnemar_pvalue, MINVFUNC = sqlmetrics_undo_mcnemar_pvalue, MFINALFUNC = sqlmetrics_final_mcnemar_pvalue,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE mcnemar_pvalue("label" float8, "predicted_a" float8, "predicted_b" float8) (
  STYPE = internal, SSPACE = 56, SFUNC = sqlmetrics_step_mcnemar_pvalue, FINALFUNC = sqlmetrics_final_mcnemar_pvalue,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mcnemar_pvalue, MINVFUNC = sqlmetrics_undo_mcnemar_pvalue, MFINALFUNC = sqlmetrics_final_mcnemar_pvalue,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE FUNCTION sqlmetrics_final_mean_se(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_step_mean_se(internal, boolean) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_mean_se(internal, boolean) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE mean_se("value" boolean) (
  STYPE = internal, SFUNC = sqlmetrics_step_mean_se, FINALFUNC = sqlmetrics_final_mean_se,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mean_se, MINVFUNC = sqlmetrics_undo_mean_se, MFINALFUNC = sqlmetrics_final_mean_se,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE mean_se(boolean) IS 'The standard error of the mean. Rows of one cluster may depend on each other';
CREATE FUNCTION sqlmetrics_step_mean_se(internal, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_mean_se(internal, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE mean_se("value" float8) (
  STYPE = internal, SFUNC = sqlmetrics_step_mean_se, FINALFUNC = sqlmetrics_final_mean_se,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mean_se, MINVFUNC = sqlmetrics_undo_mean_se, MFINALFUNC = sqlmetrics_final_mean_se,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE mean_se(float8) IS 'The standard error of the mean. Rows of one cluster may depend on each other';
CREATE FUNCTION sqlmetrics_step_mean_se(internal, boolean, anycompatible) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_mean_se(internal, boolean, anycompatible) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE mean_se("value" boolean, "cluster" anycompatible) (
  STYPE = internal, SFUNC = sqlmetrics_step_mean_se, FINALFUNC = sqlmetrics_final_mean_se,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mean_se, MINVFUNC = sqlmetrics_undo_mean_se, MFINALFUNC = sqlmetrics_final_mean_se,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE mean_se(boolean, anycompatible) IS 'The standard error of the mean. Rows of one cluster may depend on each other';
CREATE FUNCTION sqlmetrics_step_mean_se(internal, float8, anycompatible) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_mean_se(internal, float8, anycompatible) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE mean_se("value" float8, "cluster" anycompatible) (
  STYPE = internal, SFUNC = sqlmetrics_step_mean_se, FINALFUNC = sqlmetrics_final_mean_se,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mean_se, MINVFUNC = sqlmetrics_undo_mean_se, MFINALFUNC = sqlmetrics_final_mean_se,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE mean_se(float8, anycompatible) IS 'The standard error of the mean. Rows of one cluster may depend on each other';
CREATE FUNCTION sqlmetrics_final_mean_lower(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE mean_lower("value" boolean) (
  STYPE = internal, SFUNC = sqlmetrics_step_mean_se, FINALFUNC = sqlmetrics_final_mean_lower,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mean_se, MINVFUNC = sqlmetrics_undo_mean_se, MFINALFUNC = sqlmetrics_final_mean_lower,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE mean_lower(boolean) IS 'The lower bound of Student''s interval for the mean, not clipped';
CREATE AGGREGATE mean_lower("value" float8) (
  STYPE = internal, SFUNC = sqlmetrics_step_mean_se, FINALFUNC = sqlmetrics_final_mean_lower,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mean_se, MINVFUNC = sqlmetrics_undo_mean_se, MFINALFUNC = sqlmetrics_final_mean_lower,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE mean_lower(float8) IS 'The lower bound of Student''s interval for the mean, not clipped';
CREATE FUNCTION sqlmetrics_step_mean_lower(internal, boolean, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_mean_lower(internal, boolean, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE mean_lower("value" boolean, "level" float8) (
  STYPE = internal, SFUNC = sqlmetrics_step_mean_lower, FINALFUNC = sqlmetrics_final_mean_lower,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mean_lower, MINVFUNC = sqlmetrics_undo_mean_lower, MFINALFUNC = sqlmetrics_final_mean_lower,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE mean_lower(boolean, float8) IS 'The lower bound of Student''s interval for the mean, not clipped';
CREATE FUNCTION sqlmetrics_step_mean_lower(internal, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_mean_lower(internal, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE mean_lower("value" float8, "level" float8) (
  STYPE = internal, SFUNC = sqlmetrics_step_mean_lower, FINALFUNC = sqlmetrics_final_mean_lower,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mean_lower, MINVFUNC = sqlmetrics_undo_mean_lower, MFINALFUNC = sqlmetrics_final_mean_lower,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE mean_lower(float8, float8) IS 'The lower bound of Student''s interval for the mean, not clipped';
CREATE FUNCTION sqlmetrics_step_mean_lower(internal, boolean, float8, anycompatible) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_mean_lower(internal, boolean, float8, anycompatible) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE mean_lower("value" boolean, "level" float8, "cluster" anycompatible) (
  STYPE = internal, SFUNC = sqlmetrics_step_mean_lower, FINALFUNC = sqlmetrics_final_mean_lower,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mean_lower, MINVFUNC = sqlmetrics_undo_mean_lower, MFINALFUNC = sqlmetrics_final_mean_lower,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE mean_lower(boolean, float8, anycompatible) IS 'The lower bound of Student''s interval for the mean, not clipped';
CREATE FUNCTION sqlmetrics_step_mean_lower(internal, float8, float8, anycompatible) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_mean_lower(internal, float8, float8, anycompatible) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE mean_lower("value" float8, "level" float8, "cluster" anycompatible) (
  STYPE = internal, SFUNC = sqlmetrics_step_mean_lower, FINALFUNC = sqlmetrics_final_mean_lower,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mean_lower, MINVFUNC = sqlmetrics_undo_mean_lower, MFINALFUNC = sqlmetrics_final_mean_lower,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE mean_lower(float8, float8, anycompatible) IS 'The lower bound of Student''s interval for the mean, not clipped';
CREATE FUNCTION sqlmetrics_final_mean_upper(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE mean_upper("value" boolean) (
  STYPE = internal, SFUNC = sqlmetrics_step_mean_se, FINALFUNC = sqlmetrics_final_mean_upper,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mean_se, MINVFUNC = sqlmetrics_undo_mean_se, MFINALFUNC = sqlmetrics_final_mean_upper,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE mean_upper(boolean) IS 'The upper bound of Student''s interval for the mean, not clipped';
CREATE AGGREGATE mean_upper("value" float8) (
  STYPE = internal, SFUNC = sqlmetrics_step_mean_se, FINALFUNC = sqlmetrics_final_mean_upper,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mean_se, MINVFUNC = sqlmetrics_undo_mean_se, MFINALFUNC = sqlmetrics_final_mean_upper,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE mean_upper(float8) IS 'The upper bound of Student''s interval for the mean, not clipped';
CREATE AGGREGATE mean_upper("value" boolean, "level" float8) (
  STYPE = internal, SFUNC = sqlmetrics_step_mean_lower, FINALFUNC = sqlmetrics_final_mean_upper,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mean_lower, MINVFUNC = sqlmetrics_undo_mean_lower, MFINALFUNC = sqlmetrics_final_mean_upper,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE mean_upper(boolean, float8) IS 'The upper bound of Student''s interval for the mean, not clipped';
CREATE AGGREGATE mean_upper("value" float8, "level" float8) (
  STYPE = internal, SFUNC = sqlmetrics_step_mean_lower, FINALFUNC = sqlmetrics_final_mean_upper,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mean_lower, MINVFUNC = sqlmetrics_undo_mean_lower, MFINALFUNC = sqlmetrics_final_mean_upper,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE mean_upper(float8, float8) IS 'The upper bound of Student''s interval for the mean, not clipped';
CREATE AGGREGATE mean_upper("value" boolean, "level" float8, "cluster" anycompatible) (
  STYPE = internal, SFUNC = sqlmetrics_step_mean_lower, FINALFUNC = sqlmetrics_final_mean_upper,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mean_lower, MINVFUNC = sqlmetrics_undo_mean_lower, MFINALFUNC = sqlmetrics_final_mean_upper,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE mean_upper(boolean, float8, anycompatible) IS 'The upper bound of Student''s interval for the mean, not clipped';
CREATE AGGREGATE mean_upper("value" float8, "level" float8, "cluster" anycompatible) (
  STYPE = internal, SFUNC = sqlmetrics_step_mean_lower, FINALFUNC = sqlmetrics_final_mean_upper,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mean_lower, MINVFUNC = sqlmetrics_undo_mean_lower, MFINALFUNC = sqlmetrics_final_mean_upper,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE mean_upper(float8, float8, anycompatible) IS 'The upper bound of Student''s interval for the mean, not clipped';
CREATE FUNCTION sqlmetrics_final_mean_pvalue(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE mean_pvalue("value" boolean) (
  STYPE = internal, SFUNC = sqlmetrics_step_mean_se, FINALFUNC = sqlmetrics_final_mean_pvalue,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mean_se, MINVFUNC = sqlmetrics_undo_mean_se, MFINALFUNC = sqlmetrics_final_mean_pvalue,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE mean_pvalue(boolean) IS 'The two-sided p-value of Student''s test that the mean is null_mean. For a paired test, pass a - b';
CREATE AGGREGATE mean_pvalue("value" float8) (
  STYPE = internal, SFUNC = sqlmetrics_step_mean_se, FINALFUNC = sqlmetrics_final_mean_pvalue,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mean_se, MINVFUNC = sqlmetrics_undo_mean_se, MFINALFUNC = sqlmetrics_final_mean_pvalue,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE mean_pvalue(float8) IS 'The two-sided p-value of Student''s test that the mean is null_mean. For a paired test, pass a - b';
CREATE FUNCTION sqlmetrics_step_mean_pvalue(internal, boolean, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_mean_pvalue(internal, boolean, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE mean_pvalue("value" boolean, "null_mean" float8) (
  STYPE = internal, SFUNC = sqlmetrics_step_mean_pvalue, FINALFUNC = sqlmetrics_final_mean_pvalue,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mean_pvalue, MINVFUNC = sqlmetrics_undo_mean_pvalue, MFINALFUNC = sqlmetrics_final_mean_pvalue,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE mean_pvalue(boolean, float8) IS 'The two-sided p-value of Student''s test that the mean is null_mean. For a paired test, pass a - b';
CREATE FUNCTION sqlmetrics_step_mean_pvalue(internal, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_mean_pvalue(internal, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE mean_pvalue("value" float8, "null_mean" float8) (
  STYPE = internal, SFUNC = sqlmetrics_step_mean_pvalue, FINALFUNC = sqlmetrics_final_mean_pvalue,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mean_pvalue, MINVFUNC = sqlmetrics_undo_mean_pvalue, MFINALFUNC = sqlmetrics_final_mean_pvalue,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE mean_pvalue(float8, float8) IS 'The two-sided p-value of Student''s test that the mean is null_mean. For a paired test, pass a - b';
CREATE FUNCTION sqlmetrics_step_mean_pvalue(internal, boolean, float8, anycompatible) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_mean_pvalue(internal, boolean, float8, anycompatible) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE mean_pvalue("value" boolean, "null_mean" float8, "cluster" anycompatible) (
  STYPE = internal, SFUNC = sqlmetrics_step_mean_pvalue, FINALFUNC = sqlmetrics_final_mean_pvalue,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mean_pvalue, MINVFUNC = sqlmetrics_undo_mean_pvalue, MFINALFUNC = sqlmetrics_final_mean_pvalue,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE mean_pvalue(boolean, float8, anycompatible) IS 'The two-sided p-value of Student''s test that the mean is null_mean. For a paired test, pass a - b';
CREATE FUNCTION sqlmetrics_step_mean_pvalue(internal, float8, float8, anycompatible) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_mean_pvalue(internal, float8, float8, anycompatible) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE mean_pvalue("value" float8, "null_mean" float8, "cluster" anycompatible) (
  STYPE = internal, SFUNC = sqlmetrics_step_mean_pvalue, FINALFUNC = sqlmetrics_final_mean_pvalue,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mean_pvalue, MINVFUNC = sqlmetrics_undo_mean_pvalue, MFINALFUNC = sqlmetrics_final_mean_pvalue,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE mean_pvalue(float8, float8, anycompatible) IS 'The two-sided p-value of Student''s test that the mean is null_mean. For a paired test, pass a - b';
CREATE FUNCTION sqlmetrics_final_plot_intervals(internal) RETURNS text AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_step_plot_intervals(internal, anycompatible, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_plot_intervals(internal, anycompatible, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE plot_intervals("name" anycompatible, "value" float8, "lower_bound" float8, "upper_bound" float8) (
  STYPE = internal, SFUNC = sqlmetrics_step_plot_intervals, FINALFUNC = sqlmetrics_final_plot_intervals,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_plot_intervals, MINVFUNC = sqlmetrics_undo_plot_intervals, MFINALFUNC = sqlmetrics_final_plot_intervals,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE plot_intervals(anycompatible, float8, float8, float8) IS 'A standalone SVG of at most 60 rows: a labelled dot and whisker for each, sorted by value, and a line at the reference';
CREATE FUNCTION sqlmetrics_step_plot_intervals(internal, anycompatible, float8, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_plot_intervals(internal, anycompatible, float8, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE plot_intervals("name" anycompatible, "value" float8, "lower_bound" float8, "upper_bound" float8, "reference" float8) (
  STYPE = internal, SFUNC = sqlmetrics_step_plot_intervals, FINALFUNC = sqlmetrics_final_plot_intervals,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_plot_intervals, MINVFUNC = sqlmetrics_undo_plot_intervals, MFINALFUNC = sqlmetrics_final_plot_intervals,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE plot_intervals(anycompatible, float8, float8, float8, float8) IS 'A standalone SVG of at most 60 rows: a labelled dot and whisker for each, sorted by value, and a line at the reference';
CREATE OR REPLACE AGGREGATE brier_score("label" boolean, "probability" float8) (
  STYPE = internal, SSPACE = 152, SFUNC = sqlmetrics_step_brier_score, FINALFUNC = sqlmetrics_final_brier_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_brier_score, MINVFUNC = sqlmetrics_undo_brier_score, MFINALFUNC = sqlmetrics_final_brier_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE brier_score("label" float8, "probability" float8) (
  STYPE = internal, SSPACE = 152, SFUNC = sqlmetrics_step_brier_score, FINALFUNC = sqlmetrics_final_brier_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_brier_score, MINVFUNC = sqlmetrics_undo_brier_score, MFINALFUNC = sqlmetrics_final_brier_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE brier_score("label" boolean, "probability" float8, "weight" float8) (
  STYPE = internal, SSPACE = 152, SFUNC = sqlmetrics_step_brier_score, FINALFUNC = sqlmetrics_final_brier_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_brier_score, MINVFUNC = sqlmetrics_undo_brier_score, MFINALFUNC = sqlmetrics_final_brier_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE brier_score("label" float8, "probability" float8, "weight" float8) (
  STYPE = internal, SSPACE = 152, SFUNC = sqlmetrics_step_brier_score, FINALFUNC = sqlmetrics_final_brier_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_brier_score, MINVFUNC = sqlmetrics_undo_brier_score, MFINALFUNC = sqlmetrics_final_brier_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE log_loss("label" boolean, "probability" float8) (
  STYPE = internal, SSPACE = 152, SFUNC = sqlmetrics_step_log_loss, FINALFUNC = sqlmetrics_final_log_loss,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_log_loss, MINVFUNC = sqlmetrics_undo_log_loss, MFINALFUNC = sqlmetrics_final_log_loss,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE log_loss("label" float8, "probability" float8) (
  STYPE = internal, SSPACE = 152, SFUNC = sqlmetrics_step_log_loss, FINALFUNC = sqlmetrics_final_log_loss,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_log_loss, MINVFUNC = sqlmetrics_undo_log_loss, MFINALFUNC = sqlmetrics_final_log_loss,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE log_loss("label" boolean, "probability" float8, "weight" float8) (
  STYPE = internal, SSPACE = 152, SFUNC = sqlmetrics_step_log_loss, FINALFUNC = sqlmetrics_final_log_loss,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_log_loss, MINVFUNC = sqlmetrics_undo_log_loss, MFINALFUNC = sqlmetrics_final_log_loss,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE log_loss("label" float8, "probability" float8, "weight" float8) (
  STYPE = internal, SSPACE = 152, SFUNC = sqlmetrics_step_log_loss, FINALFUNC = sqlmetrics_final_log_loss,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_log_loss, MINVFUNC = sqlmetrics_undo_log_loss, MFINALFUNC = sqlmetrics_final_log_loss,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE normalized_brier_score("label" boolean, "probability" float8) (
  STYPE = internal, SSPACE = 152, SFUNC = sqlmetrics_step_brier_score, FINALFUNC = sqlmetrics_final_normalized_brier_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_brier_score, MINVFUNC = sqlmetrics_undo_brier_score, MFINALFUNC = sqlmetrics_final_normalized_brier_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE normalized_brier_score("label" float8, "probability" float8) (
  STYPE = internal, SSPACE = 152, SFUNC = sqlmetrics_step_brier_score, FINALFUNC = sqlmetrics_final_normalized_brier_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_brier_score, MINVFUNC = sqlmetrics_undo_brier_score, MFINALFUNC = sqlmetrics_final_normalized_brier_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE normalized_brier_score("label" boolean, "probability" float8, "weight" float8) (
  STYPE = internal, SSPACE = 152, SFUNC = sqlmetrics_step_brier_score, FINALFUNC = sqlmetrics_final_normalized_brier_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_brier_score, MINVFUNC = sqlmetrics_undo_brier_score, MFINALFUNC = sqlmetrics_final_normalized_brier_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE normalized_brier_score("label" float8, "probability" float8, "weight" float8) (
  STYPE = internal, SSPACE = 152, SFUNC = sqlmetrics_step_brier_score, FINALFUNC = sqlmetrics_final_normalized_brier_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_brier_score, MINVFUNC = sqlmetrics_undo_brier_score, MFINALFUNC = sqlmetrics_final_normalized_brier_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE normalized_log_loss("label" boolean, "probability" float8) (
  STYPE = internal, SSPACE = 152, SFUNC = sqlmetrics_step_log_loss, FINALFUNC = sqlmetrics_final_normalized_log_loss,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_log_loss, MINVFUNC = sqlmetrics_undo_log_loss, MFINALFUNC = sqlmetrics_final_normalized_log_loss,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE normalized_log_loss("label" float8, "probability" float8) (
  STYPE = internal, SSPACE = 152, SFUNC = sqlmetrics_step_log_loss, FINALFUNC = sqlmetrics_final_normalized_log_loss,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_log_loss, MINVFUNC = sqlmetrics_undo_log_loss, MFINALFUNC = sqlmetrics_final_normalized_log_loss,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE normalized_log_loss("label" boolean, "probability" float8, "weight" float8) (
  STYPE = internal, SSPACE = 152, SFUNC = sqlmetrics_step_log_loss, FINALFUNC = sqlmetrics_final_normalized_log_loss,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_log_loss, MINVFUNC = sqlmetrics_undo_log_loss, MFINALFUNC = sqlmetrics_final_normalized_log_loss,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE normalized_log_loss("label" float8, "probability" float8, "weight" float8) (
  STYPE = internal, SSPACE = 152, SFUNC = sqlmetrics_step_log_loss, FINALFUNC = sqlmetrics_final_normalized_log_loss,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_log_loss, MINVFUNC = sqlmetrics_undo_log_loss, MFINALFUNC = sqlmetrics_final_normalized_log_loss,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE binary_aic("label" boolean, "probability" float8, "parameters" float8) (
  STYPE = internal, SSPACE = 160, SFUNC = sqlmetrics_step_binary_aic, FINALFUNC = sqlmetrics_final_binary_aic,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_binary_aic, MINVFUNC = sqlmetrics_undo_binary_aic, MFINALFUNC = sqlmetrics_final_binary_aic,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE binary_aic("label" float8, "probability" float8, "parameters" float8) (
  STYPE = internal, SSPACE = 160, SFUNC = sqlmetrics_step_binary_aic, FINALFUNC = sqlmetrics_final_binary_aic,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_binary_aic, MINVFUNC = sqlmetrics_undo_binary_aic, MFINALFUNC = sqlmetrics_final_binary_aic,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE binary_aic("label" boolean, "probability" float8, "parameters" float8, "weight" float8) (
  STYPE = internal, SSPACE = 160, SFUNC = sqlmetrics_step_binary_aic, FINALFUNC = sqlmetrics_final_binary_aic,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_binary_aic, MINVFUNC = sqlmetrics_undo_binary_aic, MFINALFUNC = sqlmetrics_final_binary_aic,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE binary_aic("label" float8, "probability" float8, "parameters" float8, "weight" float8) (
  STYPE = internal, SSPACE = 160, SFUNC = sqlmetrics_step_binary_aic, FINALFUNC = sqlmetrics_final_binary_aic,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_binary_aic, MINVFUNC = sqlmetrics_undo_binary_aic, MFINALFUNC = sqlmetrics_final_binary_aic,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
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
CREATE OR REPLACE AGGREGATE ece("label" boolean, "probability" float8) (
  STYPE = internal, SSPACE = 200, SFUNC = sqlmetrics_step_ece, FINALFUNC = sqlmetrics_final_ece,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_ece, MINVFUNC = sqlmetrics_undo_ece, MFINALFUNC = sqlmetrics_final_ece,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE ece("label" float8, "probability" float8) (
  STYPE = internal, SSPACE = 200, SFUNC = sqlmetrics_step_ece, FINALFUNC = sqlmetrics_final_ece,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_ece, MINVFUNC = sqlmetrics_undo_ece, MFINALFUNC = sqlmetrics_final_ece,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE ece("label" boolean, "probability" float8, "bins" float8) (
  STYPE = internal, SSPACE = 200, SFUNC = sqlmetrics_step_ece, FINALFUNC = sqlmetrics_final_ece,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_ece, MINVFUNC = sqlmetrics_undo_ece, MFINALFUNC = sqlmetrics_final_ece,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE ece("label" float8, "probability" float8, "bins" float8) (
  STYPE = internal, SSPACE = 200, SFUNC = sqlmetrics_step_ece, FINALFUNC = sqlmetrics_final_ece,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_ece, MINVFUNC = sqlmetrics_undo_ece, MFINALFUNC = sqlmetrics_final_ece,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE ece("label" boolean, "probability" float8, "bins" float8, "weight" float8) (
  STYPE = internal, SSPACE = 200, SFUNC = sqlmetrics_step_ece, FINALFUNC = sqlmetrics_final_ece,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_ece, MINVFUNC = sqlmetrics_undo_ece, MFINALFUNC = sqlmetrics_final_ece,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE ece("label" float8, "probability" float8, "bins" float8, "weight" float8) (
  STYPE = internal, SSPACE = 200, SFUNC = sqlmetrics_step_ece, FINALFUNC = sqlmetrics_final_ece,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_ece, MINVFUNC = sqlmetrics_undo_ece, MFINALFUNC = sqlmetrics_final_ece,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE FUNCTION class_report("summary" metric_summary)
  RETURNS TABLE ("class" text, "support" float8, "predicted" float8, "tp" float8, "precision_score" float8, "recall_score" float8, "f1_score" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_class_report' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000 ROWS 100;
CREATE OR REPLACE FUNCTION confusion_table("summary" metric_summary)
  RETURNS TABLE ("truth" text, "predicted" text, "n" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_confusion_table' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000 ROWS 1000;
CREATE FUNCTION sqlmetrics_final_multilabel_precision(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_step_multilabel_precision(internal, "any", anycompatible, text) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_multilabel_precision(internal, "any", anycompatible, text) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE multilabel_precision("truth" "any", "predicted" anycompatible, "average" text) (
  STYPE = internal, SFUNC = sqlmetrics_step_multilabel_precision, FINALFUNC = sqlmetrics_final_multilabel_precision,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multilabel_precision, MINVFUNC = sqlmetrics_undo_multilabel_precision, MFINALFUNC = sqlmetrics_final_multilabel_precision,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multilabel_precision("any", anycompatible, text) IS 'The average share of the predicted classes that are true, where each row has a set of each, and 0 / 0 counts as 0';
CREATE FUNCTION sqlmetrics_step_multilabel_precision(internal, "any", anycompatible, text, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_multilabel_precision(internal, "any", anycompatible, text, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE multilabel_precision("truth" "any", "predicted" anycompatible, "average" text, "weight" float8) (
  STYPE = internal, SFUNC = sqlmetrics_step_multilabel_precision, FINALFUNC = sqlmetrics_final_multilabel_precision,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multilabel_precision, MINVFUNC = sqlmetrics_undo_multilabel_precision, MFINALFUNC = sqlmetrics_final_multilabel_precision,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multilabel_precision("any", anycompatible, text, float8) IS 'The average share of the predicted classes that are true, where each row has a set of each, and 0 / 0 counts as 0';
CREATE FUNCTION sqlmetrics_final_multilabel_recall(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE multilabel_recall("truth" "any", "predicted" anycompatible, "average" text) (
  STYPE = internal, SFUNC = sqlmetrics_step_multilabel_precision, FINALFUNC = sqlmetrics_final_multilabel_recall,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multilabel_precision, MINVFUNC = sqlmetrics_undo_multilabel_precision, MFINALFUNC = sqlmetrics_final_multilabel_recall,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multilabel_recall("any", anycompatible, text) IS 'The average share of the true classes that are predicted, where each row has a set of each, and 0 / 0 counts as 0';
CREATE AGGREGATE multilabel_recall("truth" "any", "predicted" anycompatible, "average" text, "weight" float8) (
  STYPE = internal, SFUNC = sqlmetrics_step_multilabel_precision, FINALFUNC = sqlmetrics_final_multilabel_recall,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multilabel_precision, MINVFUNC = sqlmetrics_undo_multilabel_precision, MFINALFUNC = sqlmetrics_final_multilabel_recall,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multilabel_recall("any", anycompatible, text, float8) IS 'The average share of the true classes that are predicted, where each row has a set of each, and 0 / 0 counts as 0';
CREATE FUNCTION sqlmetrics_final_multilabel_f1(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE multilabel_f1("truth" "any", "predicted" anycompatible, "average" text) (
  STYPE = internal, SFUNC = sqlmetrics_step_multilabel_precision, FINALFUNC = sqlmetrics_final_multilabel_f1,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multilabel_precision, MINVFUNC = sqlmetrics_undo_multilabel_precision, MFINALFUNC = sqlmetrics_final_multilabel_f1,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multilabel_f1("any", anycompatible, text) IS 'The average F1, where each row has a set of true classes and a set of predicted ones, and 0 / 0 counts as 0';
CREATE AGGREGATE multilabel_f1("truth" "any", "predicted" anycompatible, "average" text, "weight" float8) (
  STYPE = internal, SFUNC = sqlmetrics_step_multilabel_precision, FINALFUNC = sqlmetrics_final_multilabel_f1,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multilabel_precision, MINVFUNC = sqlmetrics_undo_multilabel_precision, MFINALFUNC = sqlmetrics_final_multilabel_f1,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multilabel_f1("any", anycompatible, text, float8) IS 'The average F1, where each row has a set of true classes and a set of predicted ones, and 0 / 0 counts as 0';
CREATE OR REPLACE AGGREGATE multiclass_log_loss("truth" anycompatible, "probabilities" float8[]) (
  STYPE = internal, SSPACE = 872, SFUNC = sqlmetrics_step_multiclass_log_loss, FINALFUNC = sqlmetrics_final_multiclass_log_loss,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_log_loss, MINVFUNC = sqlmetrics_undo_multiclass_log_loss, MFINALFUNC = sqlmetrics_final_multiclass_log_loss,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_log_loss("truth" anycompatible, "probabilities" text) (
  STYPE = internal, SSPACE = 872, SFUNC = sqlmetrics_step_multiclass_log_loss, FINALFUNC = sqlmetrics_final_multiclass_log_loss,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_log_loss, MINVFUNC = sqlmetrics_undo_multiclass_log_loss, MFINALFUNC = sqlmetrics_final_multiclass_log_loss,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_log_loss("truth" anycompatible, "probabilities" json) (
  STYPE = internal, SSPACE = 872, SFUNC = sqlmetrics_step_multiclass_log_loss, FINALFUNC = sqlmetrics_final_multiclass_log_loss,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_log_loss, MINVFUNC = sqlmetrics_undo_multiclass_log_loss, MFINALFUNC = sqlmetrics_final_multiclass_log_loss,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_log_loss("truth" anycompatible, "probabilities" jsonb) (
  STYPE = internal, SSPACE = 872, SFUNC = sqlmetrics_step_multiclass_log_loss, FINALFUNC = sqlmetrics_final_multiclass_log_loss,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_log_loss, MINVFUNC = sqlmetrics_undo_multiclass_log_loss, MFINALFUNC = sqlmetrics_final_multiclass_log_loss,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_log_loss("truth" anycompatible, "probabilities" float8[], "weight" float8) (
  STYPE = internal, SSPACE = 872, SFUNC = sqlmetrics_step_multiclass_log_loss, FINALFUNC = sqlmetrics_final_multiclass_log_loss,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_log_loss, MINVFUNC = sqlmetrics_undo_multiclass_log_loss, MFINALFUNC = sqlmetrics_final_multiclass_log_loss,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_log_loss("truth" anycompatible, "probabilities" text, "weight" float8) (
  STYPE = internal, SSPACE = 872, SFUNC = sqlmetrics_step_multiclass_log_loss, FINALFUNC = sqlmetrics_final_multiclass_log_loss,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_log_loss, MINVFUNC = sqlmetrics_undo_multiclass_log_loss, MFINALFUNC = sqlmetrics_final_multiclass_log_loss,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_log_loss("truth" anycompatible, "probabilities" json, "weight" float8) (
  STYPE = internal, SSPACE = 872, SFUNC = sqlmetrics_step_multiclass_log_loss, FINALFUNC = sqlmetrics_final_multiclass_log_loss,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_log_loss, MINVFUNC = sqlmetrics_undo_multiclass_log_loss, MFINALFUNC = sqlmetrics_final_multiclass_log_loss,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_log_loss("truth" anycompatible, "probabilities" jsonb, "weight" float8) (
  STYPE = internal, SSPACE = 872, SFUNC = sqlmetrics_step_multiclass_log_loss, FINALFUNC = sqlmetrics_final_multiclass_log_loss,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_log_loss, MINVFUNC = sqlmetrics_undo_multiclass_log_loss, MFINALFUNC = sqlmetrics_final_multiclass_log_loss,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_brier_score("truth" anycompatible, "probabilities" float8[]) (
  STYPE = internal, SSPACE = 872, SFUNC = sqlmetrics_step_multiclass_brier_score, FINALFUNC = sqlmetrics_final_multiclass_brier_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_brier_score, MINVFUNC = sqlmetrics_undo_multiclass_brier_score, MFINALFUNC = sqlmetrics_final_multiclass_brier_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_brier_score("truth" anycompatible, "probabilities" text) (
  STYPE = internal, SSPACE = 872, SFUNC = sqlmetrics_step_multiclass_brier_score, FINALFUNC = sqlmetrics_final_multiclass_brier_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_brier_score, MINVFUNC = sqlmetrics_undo_multiclass_brier_score, MFINALFUNC = sqlmetrics_final_multiclass_brier_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_brier_score("truth" anycompatible, "probabilities" json) (
  STYPE = internal, SSPACE = 872, SFUNC = sqlmetrics_step_multiclass_brier_score, FINALFUNC = sqlmetrics_final_multiclass_brier_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_brier_score, MINVFUNC = sqlmetrics_undo_multiclass_brier_score, MFINALFUNC = sqlmetrics_final_multiclass_brier_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_brier_score("truth" anycompatible, "probabilities" jsonb) (
  STYPE = internal, SSPACE = 872, SFUNC = sqlmetrics_step_multiclass_brier_score, FINALFUNC = sqlmetrics_final_multiclass_brier_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_brier_score, MINVFUNC = sqlmetrics_undo_multiclass_brier_score, MFINALFUNC = sqlmetrics_final_multiclass_brier_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_brier_score("truth" anycompatible, "probabilities" float8[], "weight" float8) (
  STYPE = internal, SSPACE = 872, SFUNC = sqlmetrics_step_multiclass_brier_score, FINALFUNC = sqlmetrics_final_multiclass_brier_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_brier_score, MINVFUNC = sqlmetrics_undo_multiclass_brier_score, MFINALFUNC = sqlmetrics_final_multiclass_brier_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_brier_score("truth" anycompatible, "probabilities" text, "weight" float8) (
  STYPE = internal, SSPACE = 872, SFUNC = sqlmetrics_step_multiclass_brier_score, FINALFUNC = sqlmetrics_final_multiclass_brier_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_brier_score, MINVFUNC = sqlmetrics_undo_multiclass_brier_score, MFINALFUNC = sqlmetrics_final_multiclass_brier_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_brier_score("truth" anycompatible, "probabilities" json, "weight" float8) (
  STYPE = internal, SSPACE = 872, SFUNC = sqlmetrics_step_multiclass_brier_score, FINALFUNC = sqlmetrics_final_multiclass_brier_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_brier_score, MINVFUNC = sqlmetrics_undo_multiclass_brier_score, MFINALFUNC = sqlmetrics_final_multiclass_brier_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_brier_score("truth" anycompatible, "probabilities" jsonb, "weight" float8) (
  STYPE = internal, SSPACE = 872, SFUNC = sqlmetrics_step_multiclass_brier_score, FINALFUNC = sqlmetrics_final_multiclass_brier_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_brier_score, MINVFUNC = sqlmetrics_undo_multiclass_brier_score, MFINALFUNC = sqlmetrics_final_multiclass_brier_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_normalized_log_loss("truth" anycompatible, "probabilities" float8[]) (
  STYPE = internal, SSPACE = 872, SFUNC = sqlmetrics_step_multiclass_log_loss, FINALFUNC = sqlmetrics_final_multiclass_normalized_log_loss,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_log_loss, MINVFUNC = sqlmetrics_undo_multiclass_log_loss, MFINALFUNC = sqlmetrics_final_multiclass_normalized_log_loss,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_normalized_log_loss("truth" anycompatible, "probabilities" text) (
  STYPE = internal, SSPACE = 872, SFUNC = sqlmetrics_step_multiclass_log_loss, FINALFUNC = sqlmetrics_final_multiclass_normalized_log_loss,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_log_loss, MINVFUNC = sqlmetrics_undo_multiclass_log_loss, MFINALFUNC = sqlmetrics_final_multiclass_normalized_log_loss,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_normalized_log_loss("truth" anycompatible, "probabilities" json) (
  STYPE = internal, SSPACE = 872, SFUNC = sqlmetrics_step_multiclass_log_loss, FINALFUNC = sqlmetrics_final_multiclass_normalized_log_loss,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_log_loss, MINVFUNC = sqlmetrics_undo_multiclass_log_loss, MFINALFUNC = sqlmetrics_final_multiclass_normalized_log_loss,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_normalized_log_loss("truth" anycompatible, "probabilities" jsonb) (
  STYPE = internal, SSPACE = 872, SFUNC = sqlmetrics_step_multiclass_log_loss, FINALFUNC = sqlmetrics_final_multiclass_normalized_log_loss,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_log_loss, MINVFUNC = sqlmetrics_undo_multiclass_log_loss, MFINALFUNC = sqlmetrics_final_multiclass_normalized_log_loss,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_normalized_log_loss("truth" anycompatible, "probabilities" float8[], "weight" float8) (
  STYPE = internal, SSPACE = 872, SFUNC = sqlmetrics_step_multiclass_log_loss, FINALFUNC = sqlmetrics_final_multiclass_normalized_log_loss,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_log_loss, MINVFUNC = sqlmetrics_undo_multiclass_log_loss, MFINALFUNC = sqlmetrics_final_multiclass_normalized_log_loss,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_normalized_log_loss("truth" anycompatible, "probabilities" text, "weight" float8) (
  STYPE = internal, SSPACE = 872, SFUNC = sqlmetrics_step_multiclass_log_loss, FINALFUNC = sqlmetrics_final_multiclass_normalized_log_loss,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_log_loss, MINVFUNC = sqlmetrics_undo_multiclass_log_loss, MFINALFUNC = sqlmetrics_final_multiclass_normalized_log_loss,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_normalized_log_loss("truth" anycompatible, "probabilities" json, "weight" float8) (
  STYPE = internal, SSPACE = 872, SFUNC = sqlmetrics_step_multiclass_log_loss, FINALFUNC = sqlmetrics_final_multiclass_normalized_log_loss,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_log_loss, MINVFUNC = sqlmetrics_undo_multiclass_log_loss, MFINALFUNC = sqlmetrics_final_multiclass_normalized_log_loss,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_normalized_log_loss("truth" anycompatible, "probabilities" jsonb, "weight" float8) (
  STYPE = internal, SSPACE = 872, SFUNC = sqlmetrics_step_multiclass_log_loss, FINALFUNC = sqlmetrics_final_multiclass_normalized_log_loss,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_log_loss, MINVFUNC = sqlmetrics_undo_multiclass_log_loss, MFINALFUNC = sqlmetrics_final_multiclass_normalized_log_loss,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_normalized_brier_score("truth" anycompatible, "probabilities" float8[]) (
  STYPE = internal, SSPACE = 872, SFUNC = sqlmetrics_step_multiclass_brier_score, FINALFUNC = sqlmetrics_final_multiclass_normalized_brier_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_brier_score, MINVFUNC = sqlmetrics_undo_multiclass_brier_score, MFINALFUNC = sqlmetrics_final_multiclass_normalized_brier_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_normalized_brier_score("truth" anycompatible, "probabilities" text) (
  STYPE = internal, SSPACE = 872, SFUNC = sqlmetrics_step_multiclass_brier_score, FINALFUNC = sqlmetrics_final_multiclass_normalized_brier_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_brier_score, MINVFUNC = sqlmetrics_undo_multiclass_brier_score, MFINALFUNC = sqlmetrics_final_multiclass_normalized_brier_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_normalized_brier_score("truth" anycompatible, "probabilities" json) (
  STYPE = internal, SSPACE = 872, SFUNC = sqlmetrics_step_multiclass_brier_score, FINALFUNC = sqlmetrics_final_multiclass_normalized_brier_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_brier_score, MINVFUNC = sqlmetrics_undo_multiclass_brier_score, MFINALFUNC = sqlmetrics_final_multiclass_normalized_brier_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_normalized_brier_score("truth" anycompatible, "probabilities" jsonb) (
  STYPE = internal, SSPACE = 872, SFUNC = sqlmetrics_step_multiclass_brier_score, FINALFUNC = sqlmetrics_final_multiclass_normalized_brier_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_brier_score, MINVFUNC = sqlmetrics_undo_multiclass_brier_score, MFINALFUNC = sqlmetrics_final_multiclass_normalized_brier_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_normalized_brier_score("truth" anycompatible, "probabilities" float8[], "weight" float8) (
  STYPE = internal, SSPACE = 872, SFUNC = sqlmetrics_step_multiclass_brier_score, FINALFUNC = sqlmetrics_final_multiclass_normalized_brier_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_brier_score, MINVFUNC = sqlmetrics_undo_multiclass_brier_score, MFINALFUNC = sqlmetrics_final_multiclass_normalized_brier_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_normalized_brier_score("truth" anycompatible, "probabilities" text, "weight" float8) (
  STYPE = internal, SSPACE = 872, SFUNC = sqlmetrics_step_multiclass_brier_score, FINALFUNC = sqlmetrics_final_multiclass_normalized_brier_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_brier_score, MINVFUNC = sqlmetrics_undo_multiclass_brier_score, MFINALFUNC = sqlmetrics_final_multiclass_normalized_brier_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_normalized_brier_score("truth" anycompatible, "probabilities" json, "weight" float8) (
  STYPE = internal, SSPACE = 872, SFUNC = sqlmetrics_step_multiclass_brier_score, FINALFUNC = sqlmetrics_final_multiclass_normalized_brier_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_brier_score, MINVFUNC = sqlmetrics_undo_multiclass_brier_score, MFINALFUNC = sqlmetrics_final_multiclass_normalized_brier_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_normalized_brier_score("truth" anycompatible, "probabilities" jsonb, "weight" float8) (
  STYPE = internal, SSPACE = 872, SFUNC = sqlmetrics_step_multiclass_brier_score, FINALFUNC = sqlmetrics_final_multiclass_normalized_brier_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_brier_score, MINVFUNC = sqlmetrics_undo_multiclass_brier_score, MFINALFUNC = sqlmetrics_final_multiclass_normalized_brier_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_ece("truth" anycompatible, "probabilities" float8[]) (
  STYPE = internal, SSPACE = 664, SFUNC = sqlmetrics_step_multiclass_ece, FINALFUNC = sqlmetrics_final_multiclass_ece,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_ece, MINVFUNC = sqlmetrics_undo_multiclass_ece, MFINALFUNC = sqlmetrics_final_multiclass_ece,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_ece("truth" anycompatible, "probabilities" text) (
  STYPE = internal, SSPACE = 664, SFUNC = sqlmetrics_step_multiclass_ece, FINALFUNC = sqlmetrics_final_multiclass_ece,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_ece, MINVFUNC = sqlmetrics_undo_multiclass_ece, MFINALFUNC = sqlmetrics_final_multiclass_ece,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_ece("truth" anycompatible, "probabilities" json) (
  STYPE = internal, SSPACE = 664, SFUNC = sqlmetrics_step_multiclass_ece, FINALFUNC = sqlmetrics_final_multiclass_ece,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_ece, MINVFUNC = sqlmetrics_undo_multiclass_ece, MFINALFUNC = sqlmetrics_final_multiclass_ece,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_ece("truth" anycompatible, "probabilities" jsonb) (
  STYPE = internal, SSPACE = 664, SFUNC = sqlmetrics_step_multiclass_ece, FINALFUNC = sqlmetrics_final_multiclass_ece,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_ece, MINVFUNC = sqlmetrics_undo_multiclass_ece, MFINALFUNC = sqlmetrics_final_multiclass_ece,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_ece("truth" anycompatible, "probabilities" float8[], "bins" float8) (
  STYPE = internal, SSPACE = 664, SFUNC = sqlmetrics_step_multiclass_ece, FINALFUNC = sqlmetrics_final_multiclass_ece,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_ece, MINVFUNC = sqlmetrics_undo_multiclass_ece, MFINALFUNC = sqlmetrics_final_multiclass_ece,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_ece("truth" anycompatible, "probabilities" text, "bins" float8) (
  STYPE = internal, SSPACE = 664, SFUNC = sqlmetrics_step_multiclass_ece, FINALFUNC = sqlmetrics_final_multiclass_ece,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_ece, MINVFUNC = sqlmetrics_undo_multiclass_ece, MFINALFUNC = sqlmetrics_final_multiclass_ece,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_ece("truth" anycompatible, "probabilities" json, "bins" float8) (
  STYPE = internal, SSPACE = 664, SFUNC = sqlmetrics_step_multiclass_ece, FINALFUNC = sqlmetrics_final_multiclass_ece,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_ece, MINVFUNC = sqlmetrics_undo_multiclass_ece, MFINALFUNC = sqlmetrics_final_multiclass_ece,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_ece("truth" anycompatible, "probabilities" jsonb, "bins" float8) (
  STYPE = internal, SSPACE = 664, SFUNC = sqlmetrics_step_multiclass_ece, FINALFUNC = sqlmetrics_final_multiclass_ece,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_ece, MINVFUNC = sqlmetrics_undo_multiclass_ece, MFINALFUNC = sqlmetrics_final_multiclass_ece,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_ece("truth" anycompatible, "probabilities" float8[], "bins" float8, "weight" float8) (
  STYPE = internal, SSPACE = 664, SFUNC = sqlmetrics_step_multiclass_ece, FINALFUNC = sqlmetrics_final_multiclass_ece,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_ece, MINVFUNC = sqlmetrics_undo_multiclass_ece, MFINALFUNC = sqlmetrics_final_multiclass_ece,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_ece("truth" anycompatible, "probabilities" text, "bins" float8, "weight" float8) (
  STYPE = internal, SSPACE = 664, SFUNC = sqlmetrics_step_multiclass_ece, FINALFUNC = sqlmetrics_final_multiclass_ece,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_ece, MINVFUNC = sqlmetrics_undo_multiclass_ece, MFINALFUNC = sqlmetrics_final_multiclass_ece,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_ece("truth" anycompatible, "probabilities" json, "bins" float8, "weight" float8) (
  STYPE = internal, SSPACE = 664, SFUNC = sqlmetrics_step_multiclass_ece, FINALFUNC = sqlmetrics_final_multiclass_ece,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_ece, MINVFUNC = sqlmetrics_undo_multiclass_ece, MFINALFUNC = sqlmetrics_final_multiclass_ece,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_ece("truth" anycompatible, "probabilities" jsonb, "bins" float8, "weight" float8) (
  STYPE = internal, SSPACE = 664, SFUNC = sqlmetrics_step_multiclass_ece, FINALFUNC = sqlmetrics_final_multiclass_ece,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_ece, MINVFUNC = sqlmetrics_undo_multiclass_ece, MFINALFUNC = sqlmetrics_final_multiclass_ece,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE top_k_accuracy("truth" anycompatible, "probabilities" float8[], "k" float8) (
  STYPE = internal, SSPACE = 1000, SFUNC = sqlmetrics_step_top_k_accuracy, FINALFUNC = sqlmetrics_final_top_k_accuracy,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_top_k_accuracy, MINVFUNC = sqlmetrics_undo_top_k_accuracy, MFINALFUNC = sqlmetrics_final_top_k_accuracy,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE top_k_accuracy("truth" anycompatible, "probabilities" text, "k" float8) (
  STYPE = internal, SSPACE = 1000, SFUNC = sqlmetrics_step_top_k_accuracy, FINALFUNC = sqlmetrics_final_top_k_accuracy,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_top_k_accuracy, MINVFUNC = sqlmetrics_undo_top_k_accuracy, MFINALFUNC = sqlmetrics_final_top_k_accuracy,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE top_k_accuracy("truth" anycompatible, "probabilities" json, "k" float8) (
  STYPE = internal, SSPACE = 1000, SFUNC = sqlmetrics_step_top_k_accuracy, FINALFUNC = sqlmetrics_final_top_k_accuracy,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_top_k_accuracy, MINVFUNC = sqlmetrics_undo_top_k_accuracy, MFINALFUNC = sqlmetrics_final_top_k_accuracy,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE top_k_accuracy("truth" anycompatible, "probabilities" jsonb, "k" float8) (
  STYPE = internal, SSPACE = 1000, SFUNC = sqlmetrics_step_top_k_accuracy, FINALFUNC = sqlmetrics_final_top_k_accuracy,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_top_k_accuracy, MINVFUNC = sqlmetrics_undo_top_k_accuracy, MFINALFUNC = sqlmetrics_final_top_k_accuracy,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE top_k_accuracy("truth" anycompatible, "probabilities" float8[], "k" float8, "weight" float8) (
  STYPE = internal, SSPACE = 1000, SFUNC = sqlmetrics_step_top_k_accuracy, FINALFUNC = sqlmetrics_final_top_k_accuracy,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_top_k_accuracy, MINVFUNC = sqlmetrics_undo_top_k_accuracy, MFINALFUNC = sqlmetrics_final_top_k_accuracy,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE top_k_accuracy("truth" anycompatible, "probabilities" text, "k" float8, "weight" float8) (
  STYPE = internal, SSPACE = 1000, SFUNC = sqlmetrics_step_top_k_accuracy, FINALFUNC = sqlmetrics_final_top_k_accuracy,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_top_k_accuracy, MINVFUNC = sqlmetrics_undo_top_k_accuracy, MFINALFUNC = sqlmetrics_final_top_k_accuracy,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE top_k_accuracy("truth" anycompatible, "probabilities" json, "k" float8, "weight" float8) (
  STYPE = internal, SSPACE = 1000, SFUNC = sqlmetrics_step_top_k_accuracy, FINALFUNC = sqlmetrics_final_top_k_accuracy,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_top_k_accuracy, MINVFUNC = sqlmetrics_undo_top_k_accuracy, MFINALFUNC = sqlmetrics_final_top_k_accuracy,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE top_k_accuracy("truth" anycompatible, "probabilities" jsonb, "k" float8, "weight" float8) (
  STYPE = internal, SSPACE = 1000, SFUNC = sqlmetrics_step_top_k_accuracy, FINALFUNC = sqlmetrics_final_top_k_accuracy,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_top_k_accuracy, MINVFUNC = sqlmetrics_undo_top_k_accuracy, MFINALFUNC = sqlmetrics_final_top_k_accuracy,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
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
CREATE FUNCTION sqlmetrics_step_rand_index(internal, "any", anycompatible) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_rand_index(internal, "any", anycompatible) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE OR REPLACE AGGREGATE rand_index("truth" "any", "predicted" anycompatible) (
  STYPE = internal, SFUNC = sqlmetrics_step_rand_index, FINALFUNC = sqlmetrics_final_rand_index,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_rand_index, MINVFUNC = sqlmetrics_undo_rand_index, MFINALFUNC = sqlmetrics_final_rand_index,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE FUNCTION sqlmetrics_step_rand_index(internal, "any", anycompatible, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_rand_index(internal, "any", anycompatible, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE OR REPLACE AGGREGATE rand_index("truth" "any", "predicted" anycompatible, "weight" float8) (
  STYPE = internal, SFUNC = sqlmetrics_step_rand_index, FINALFUNC = sqlmetrics_final_rand_index,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_rand_index, MINVFUNC = sqlmetrics_undo_rand_index, MFINALFUNC = sqlmetrics_final_rand_index,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE adjusted_rand_index("truth" "any", "predicted" anycompatible) (
  STYPE = internal, SFUNC = sqlmetrics_step_rand_index, FINALFUNC = sqlmetrics_final_adjusted_rand_index,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_rand_index, MINVFUNC = sqlmetrics_undo_rand_index, MFINALFUNC = sqlmetrics_final_adjusted_rand_index,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE adjusted_rand_index("truth" "any", "predicted" anycompatible, "weight" float8) (
  STYPE = internal, SFUNC = sqlmetrics_step_rand_index, FINALFUNC = sqlmetrics_final_adjusted_rand_index,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_rand_index, MINVFUNC = sqlmetrics_undo_rand_index, MFINALFUNC = sqlmetrics_final_adjusted_rand_index,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE normalized_mutual_info("truth" "any", "predicted" anycompatible) (
  STYPE = internal, SFUNC = sqlmetrics_step_rand_index, FINALFUNC = sqlmetrics_final_normalized_mutual_info,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_rand_index, MINVFUNC = sqlmetrics_undo_rand_index, MFINALFUNC = sqlmetrics_final_normalized_mutual_info,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE normalized_mutual_info("truth" "any", "predicted" anycompatible, "weight" float8) (
  STYPE = internal, SFUNC = sqlmetrics_step_rand_index, FINALFUNC = sqlmetrics_final_normalized_mutual_info,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_rand_index, MINVFUNC = sqlmetrics_undo_rand_index, MFINALFUNC = sqlmetrics_final_normalized_mutual_info,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE mae("actual" float8, "forecast" float8) (
  STYPE = internal, SSPACE = 160, SFUNC = sqlmetrics_step_mae, FINALFUNC = sqlmetrics_final_mae,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mae, MINVFUNC = sqlmetrics_undo_mae, MFINALFUNC = sqlmetrics_final_mae,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE mae("actual" float8, "forecast" float8, "weight" float8) (
  STYPE = internal, SSPACE = 160, SFUNC = sqlmetrics_step_mae, FINALFUNC = sqlmetrics_final_mae,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mae, MINVFUNC = sqlmetrics_undo_mae, MFINALFUNC = sqlmetrics_final_mae,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE mse("actual" float8, "forecast" float8) (
  STYPE = internal, SSPACE = 160, SFUNC = sqlmetrics_step_mse, FINALFUNC = sqlmetrics_final_mse,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mse, MINVFUNC = sqlmetrics_undo_mse, MFINALFUNC = sqlmetrics_final_mse,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE mse("actual" float8, "forecast" float8, "weight" float8) (
  STYPE = internal, SSPACE = 160, SFUNC = sqlmetrics_step_mse, FINALFUNC = sqlmetrics_final_mse,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mse, MINVFUNC = sqlmetrics_undo_mse, MFINALFUNC = sqlmetrics_final_mse,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE rmse("actual" float8, "forecast" float8) (
  STYPE = internal, SSPACE = 160, SFUNC = sqlmetrics_step_mse, FINALFUNC = sqlmetrics_final_rmse,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mse, MINVFUNC = sqlmetrics_undo_mse, MFINALFUNC = sqlmetrics_final_rmse,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE rmse("actual" float8, "forecast" float8, "weight" float8) (
  STYPE = internal, SSPACE = 160, SFUNC = sqlmetrics_step_mse, FINALFUNC = sqlmetrics_final_rmse,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mse, MINVFUNC = sqlmetrics_undo_mse, MFINALFUNC = sqlmetrics_final_rmse,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE mean_error("actual" float8, "forecast" float8) (
  STYPE = internal, SSPACE = 160, SFUNC = sqlmetrics_step_mean_error, FINALFUNC = sqlmetrics_final_mean_error,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mean_error, MINVFUNC = sqlmetrics_undo_mean_error, MFINALFUNC = sqlmetrics_final_mean_error,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE mean_error("actual" float8, "forecast" float8, "weight" float8) (
  STYPE = internal, SSPACE = 160, SFUNC = sqlmetrics_step_mean_error, FINALFUNC = sqlmetrics_final_mean_error,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mean_error, MINVFUNC = sqlmetrics_undo_mean_error, MFINALFUNC = sqlmetrics_final_mean_error,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE max_error("actual" float8, "forecast" float8) (
  STYPE = internal, SSPACE = 64, SFUNC = sqlmetrics_step_max_error, FINALFUNC = sqlmetrics_final_max_error,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_max_error, MINVFUNC = sqlmetrics_undo_max_error, MFINALFUNC = sqlmetrics_final_max_error,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE max_error("actual" float8, "forecast" float8, "weight" float8) (
  STYPE = internal, SSPACE = 64, SFUNC = sqlmetrics_step_max_error, FINALFUNC = sqlmetrics_final_max_error,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_max_error, MINVFUNC = sqlmetrics_undo_max_error, MFINALFUNC = sqlmetrics_final_max_error,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE mape("actual" float8, "forecast" float8) (
  STYPE = internal, SSPACE = 224, SFUNC = sqlmetrics_step_mape, FINALFUNC = sqlmetrics_final_mape,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mape, MINVFUNC = sqlmetrics_undo_mape, MFINALFUNC = sqlmetrics_final_mape,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE mape("actual" float8, "forecast" float8, "weight" float8) (
  STYPE = internal, SSPACE = 224, SFUNC = sqlmetrics_step_mape, FINALFUNC = sqlmetrics_final_mape,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mape, MINVFUNC = sqlmetrics_undo_mape, MFINALFUNC = sqlmetrics_final_mape,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE smape("actual" float8, "forecast" float8) (
  STYPE = internal, SSPACE = 160, SFUNC = sqlmetrics_step_smape, FINALFUNC = sqlmetrics_final_smape,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_smape, MINVFUNC = sqlmetrics_undo_smape, MFINALFUNC = sqlmetrics_final_smape,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE smape("actual" float8, "forecast" float8, "weight" float8) (
  STYPE = internal, SSPACE = 160, SFUNC = sqlmetrics_step_smape, FINALFUNC = sqlmetrics_final_smape,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_smape, MINVFUNC = sqlmetrics_undo_smape, MFINALFUNC = sqlmetrics_final_smape,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE wape("actual" float8, "forecast" float8) (
  STYPE = internal, SSPACE = 160, SFUNC = sqlmetrics_step_wape, FINALFUNC = sqlmetrics_final_wape,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_wape, MINVFUNC = sqlmetrics_undo_wape, MFINALFUNC = sqlmetrics_final_wape,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE wape("actual" float8, "forecast" float8, "weight" float8) (
  STYPE = internal, SSPACE = 160, SFUNC = sqlmetrics_step_wape, FINALFUNC = sqlmetrics_final_wape,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_wape, MINVFUNC = sqlmetrics_undo_wape, MFINALFUNC = sqlmetrics_final_wape,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE mase("actual" float8, "forecast" float8, "scale" float8) (
  STYPE = internal, SSPACE = 128, SFUNC = sqlmetrics_step_mase, FINALFUNC = sqlmetrics_final_mase,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mase, MINVFUNC = sqlmetrics_undo_mase, MFINALFUNC = sqlmetrics_final_mase,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE mase("actual" float8, "forecast" float8, "scale" float8, "weight" float8) (
  STYPE = internal, SSPACE = 128, SFUNC = sqlmetrics_step_mase, FINALFUNC = sqlmetrics_final_mase,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mase, MINVFUNC = sqlmetrics_undo_mase, MFINALFUNC = sqlmetrics_final_mase,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE relative_mae("actual" float8, "forecast" float8, "baseline" float8) (
  STYPE = internal, SSPACE = 160, SFUNC = sqlmetrics_step_relative_mae, FINALFUNC = sqlmetrics_final_relative_mae,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_relative_mae, MINVFUNC = sqlmetrics_undo_relative_mae, MFINALFUNC = sqlmetrics_final_relative_mae,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE relative_mae("actual" float8, "forecast" float8, "baseline" float8, "weight" float8) (
  STYPE = internal, SSPACE = 160, SFUNC = sqlmetrics_step_relative_mae, FINALFUNC = sqlmetrics_final_relative_mae,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_relative_mae, MINVFUNC = sqlmetrics_undo_relative_mae, MFINALFUNC = sqlmetrics_final_relative_mae,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE r2_score("actual" float8, "forecast" float8) (
  STYPE = internal, SSPACE = 288, SFUNC = sqlmetrics_step_r2_score, FINALFUNC = sqlmetrics_final_r2_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_r2_score, MINVFUNC = sqlmetrics_undo_r2_score, MFINALFUNC = sqlmetrics_final_r2_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE r2_score("actual" float8, "forecast" float8, "weight" float8) (
  STYPE = internal, SSPACE = 288, SFUNC = sqlmetrics_step_r2_score, FINALFUNC = sqlmetrics_final_r2_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_r2_score, MINVFUNC = sqlmetrics_undo_r2_score, MFINALFUNC = sqlmetrics_final_r2_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE adjusted_r2("actual" float8, "forecast" float8, "predictors" float8) (
  STYPE = internal, SSPACE = 296, SFUNC = sqlmetrics_step_adjusted_r2, FINALFUNC = sqlmetrics_final_adjusted_r2,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_adjusted_r2, MINVFUNC = sqlmetrics_undo_adjusted_r2, MFINALFUNC = sqlmetrics_final_adjusted_r2,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE adjusted_r2("actual" float8, "forecast" float8, "predictors" float8, "weight" float8) (
  STYPE = internal, SSPACE = 296, SFUNC = sqlmetrics_step_adjusted_r2, FINALFUNC = sqlmetrics_final_adjusted_r2,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_adjusted_r2, MINVFUNC = sqlmetrics_undo_adjusted_r2, MFINALFUNC = sqlmetrics_final_adjusted_r2,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE explained_variance("actual" float8, "forecast" float8) (
  STYPE = internal, SSPACE = 352, SFUNC = sqlmetrics_step_explained_variance, FINALFUNC = sqlmetrics_final_explained_variance,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_explained_variance, MINVFUNC = sqlmetrics_undo_explained_variance, MFINALFUNC = sqlmetrics_final_explained_variance,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE explained_variance("actual" float8, "forecast" float8, "weight" float8) (
  STYPE = internal, SSPACE = 352, SFUNC = sqlmetrics_step_explained_variance, FINALFUNC = sqlmetrics_final_explained_variance,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_explained_variance, MINVFUNC = sqlmetrics_undo_explained_variance, MFINALFUNC = sqlmetrics_final_explained_variance,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE rmsle("actual" float8, "forecast" float8) (
  STYPE = internal, SSPACE = 160, SFUNC = sqlmetrics_step_rmsle, FINALFUNC = sqlmetrics_final_rmsle,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_rmsle, MINVFUNC = sqlmetrics_undo_rmsle, MFINALFUNC = sqlmetrics_final_rmsle,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE rmsle("actual" float8, "forecast" float8, "weight" float8) (
  STYPE = internal, SSPACE = 160, SFUNC = sqlmetrics_step_rmsle, FINALFUNC = sqlmetrics_final_rmsle,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_rmsle, MINVFUNC = sqlmetrics_undo_rmsle, MFINALFUNC = sqlmetrics_final_rmsle,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE pinball_loss("actual" float8, "forecast" float8, "q" float8) (
  STYPE = internal, SSPACE = 128, SFUNC = sqlmetrics_step_pinball_loss, FINALFUNC = sqlmetrics_final_pinball_loss,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_pinball_loss, MINVFUNC = sqlmetrics_undo_pinball_loss, MFINALFUNC = sqlmetrics_final_pinball_loss,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE pinball_loss(float8, float8, float8) IS 'The mean loss of a forecast of quantile q: q for each unit too low, and 1 - q for each unit too high. Each row may have its own q';
CREATE OR REPLACE AGGREGATE pinball_loss("actual" float8, "forecast" float8, "q" float8, "weight" float8) (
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
CREATE OR REPLACE AGGREGATE regression_aic("actual" float8, "forecast" float8, "parameters" float8) (
  STYPE = internal, SSPACE = 168, SFUNC = sqlmetrics_step_regression_aic, FINALFUNC = sqlmetrics_final_regression_aic,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_regression_aic, MINVFUNC = sqlmetrics_undo_regression_aic, MFINALFUNC = sqlmetrics_final_regression_aic,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE regression_aic("actual" float8, "forecast" float8, "parameters" float8, "weight" float8) (
  STYPE = internal, SSPACE = 168, SFUNC = sqlmetrics_step_regression_aic, FINALFUNC = sqlmetrics_final_regression_aic,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_regression_aic, MINVFUNC = sqlmetrics_undo_regression_aic, MFINALFUNC = sqlmetrics_final_regression_aic,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE regression_summary("actual" float8, "forecast" float8) (
  STYPE = internal, SSPACE = 912, SFUNC = sqlmetrics_step_regression_summary, FINALFUNC = sqlmetrics_final_regression_summary,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_regression_summary, MINVFUNC = sqlmetrics_undo_regression_summary, MFINALFUNC = sqlmetrics_final_regression_summary,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE regression_summary(float8, float8) IS 'A summary of bounded size that serves this section, but for the quantiles, mase, relative_mae, pinball_loss, the intervals and tweedie_deviance';
CREATE OR REPLACE AGGREGATE regression_summary("actual" float8, "forecast" float8, "weight" float8) (
  STYPE = internal, SSPACE = 912, SFUNC = sqlmetrics_step_regression_summary, FINALFUNC = sqlmetrics_final_regression_summary,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_regression_summary, MINVFUNC = sqlmetrics_undo_regression_summary, MFINALFUNC = sqlmetrics_final_regression_summary,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE regression_summary(float8, float8, float8) IS 'A summary of bounded size that serves this section, but for the quantiles, mase, relative_mae, pinball_loss, the intervals and tweedie_deviance';
CREATE OR REPLACE FUNCTION regression_report("summary" metric_summary)
  RETURNS TABLE ("n" float8, "skipped" float8, "mae" float8, "rmse" float8, "mean_error" float8, "max_error" float8, "mape" float8, "wape" float8, "r2_score" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_regression_report' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000 ROWS 1;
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
  STYPE = internal, SFUNC = sqlmetrics_step_spearman_corr, FINALFUNC = sqlmetrics_final_spearman_corr,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_spearman_corr, MINVFUNC = sqlmetrics_undo_spearman_corr, MFINALFUNC = sqlmetrics_final_spearman_corr,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE spearman_corr(float8, float8) IS 'Spearman''s correlation: Pearson''s of the ranks, where equal values share their mean rank';
CREATE FUNCTION sqlmetrics_final_kendall_tau(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE kendall_tau("a" float8, "b" float8) (
  STYPE = internal, SFUNC = sqlmetrics_step_spearman_corr, FINALFUNC = sqlmetrics_final_kendall_tau,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_spearman_corr, MINVFUNC = sqlmetrics_undo_spearman_corr, MFINALFUNC = sqlmetrics_final_kendall_tau,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE kendall_tau(float8, float8) IS 'Kendall''s tau-b: pairs of rows that a and b order alike, less those that they order oppositely, on a scale from -1 to 1 that allows for ties';
CREATE FUNCTION sqlmetrics_final_ordinal_kappa(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_step_ordinal_kappa(internal, "any", anycompatible, text) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_ordinal_kappa(internal, "any", anycompatible, text) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE ordinal_kappa("truth" "any", "predicted" anycompatible, "penalty" text) (
  STYPE = internal, SFUNC = sqlmetrics_step_ordinal_kappa, FINALFUNC = sqlmetrics_final_ordinal_kappa,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_ordinal_kappa, MINVFUNC = sqlmetrics_undo_ordinal_kappa, MFINALFUNC = sqlmetrics_final_ordinal_kappa,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE ordinal_kappa("any", anycompatible, text) IS 'Cohen''s kappa for integer grades, where a disagreement costs the distance between the two values, or its square';
CREATE FUNCTION sqlmetrics_step_ordinal_kappa(internal, "any", anycompatible, text, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_ordinal_kappa(internal, "any", anycompatible, text, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE ordinal_kappa("truth" "any", "predicted" anycompatible, "penalty" text, "weight" float8) (
  STYPE = internal, SFUNC = sqlmetrics_step_ordinal_kappa, FINALFUNC = sqlmetrics_final_ordinal_kappa,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_ordinal_kappa, MINVFUNC = sqlmetrics_undo_ordinal_kappa, MFINALFUNC = sqlmetrics_final_ordinal_kappa,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE ordinal_kappa("any", anycompatible, text, float8) IS 'Cohen''s kappa for integer grades, where a disagreement costs the distance between the two values, or its square';
CREATE FUNCTION sqlmetrics_final_concordance_index(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_step_concordance_index(internal, float8, boolean, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_concordance_index(internal, float8, boolean, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE concordance_index("duration" float8, "event" boolean, "score" float8) (
  STYPE = internal, SFUNC = sqlmetrics_step_concordance_index, FINALFUNC = sqlmetrics_final_concordance_index,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_concordance_index, MINVFUNC = sqlmetrics_undo_concordance_index, MFINALFUNC = sqlmetrics_final_concordance_index,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE concordance_index(float8, boolean, float8) IS 'Harrell''s C: of the pairs in which one row is known to have had its event first, the share where that row has the higher score. Equal scores count half';
CREATE FUNCTION sqlmetrics_step_concordance_index(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_concordance_index(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE concordance_index("duration" float8, "event" float8, "score" float8) (
  STYPE = internal, SFUNC = sqlmetrics_step_concordance_index, FINALFUNC = sqlmetrics_final_concordance_index,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_concordance_index, MINVFUNC = sqlmetrics_undo_concordance_index, MFINALFUNC = sqlmetrics_final_concordance_index,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE concordance_index(float8, float8, float8) IS 'Harrell''s C: of the pairs in which one row is known to have had its event first, the share where that row has the higher score. Equal scores count half';
CREATE FUNCTION sqlmetrics_final_group_auc(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_step_group_auc(internal, boolean, float8, anycompatible) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_group_auc(internal, boolean, float8, anycompatible) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE group_auc("label" boolean, "score" float8, "query" anycompatible) (
  STYPE = internal, SFUNC = sqlmetrics_step_group_auc, FINALFUNC = sqlmetrics_final_group_auc,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_group_auc, MINVFUNC = sqlmetrics_undo_group_auc, MFINALFUNC = sqlmetrics_final_group_auc,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE group_auc(boolean, float8, anycompatible) IS 'The mean of the AUCs of the queries that have both classes: plain, or weighted by their rows';
CREATE FUNCTION sqlmetrics_step_group_auc(internal, float8, float8, anycompatible) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_group_auc(internal, float8, float8, anycompatible) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE group_auc("label" float8, "score" float8, "query" anycompatible) (
  STYPE = internal, SFUNC = sqlmetrics_step_group_auc, FINALFUNC = sqlmetrics_final_group_auc,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_group_auc, MINVFUNC = sqlmetrics_undo_group_auc, MFINALFUNC = sqlmetrics_final_group_auc,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE group_auc(float8, float8, anycompatible) IS 'The mean of the AUCs of the queries that have both classes: plain, or weighted by their rows';
CREATE FUNCTION sqlmetrics_step_group_auc(internal, boolean, float8, anycompatible, text) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_group_auc(internal, boolean, float8, anycompatible, text) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE group_auc("label" boolean, "score" float8, "query" anycompatible, "average" text) (
  STYPE = internal, SFUNC = sqlmetrics_step_group_auc, FINALFUNC = sqlmetrics_final_group_auc,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_group_auc, MINVFUNC = sqlmetrics_undo_group_auc, MFINALFUNC = sqlmetrics_final_group_auc,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE group_auc(boolean, float8, anycompatible, text) IS 'The mean of the AUCs of the queries that have both classes: plain, or weighted by their rows';
CREATE FUNCTION sqlmetrics_step_group_auc(internal, float8, float8, anycompatible, text) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_group_auc(internal, float8, float8, anycompatible, text) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE group_auc("label" float8, "score" float8, "query" anycompatible, "average" text) (
  STYPE = internal, SFUNC = sqlmetrics_step_group_auc, FINALFUNC = sqlmetrics_final_group_auc,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_group_auc, MINVFUNC = sqlmetrics_undo_group_auc, MFINALFUNC = sqlmetrics_final_group_auc,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE group_auc(float8, float8, anycompatible, text) IS 'The mean of the AUCs of the queries that have both classes: plain, or weighted by their rows';
CREATE FUNCTION sqlmetrics_final_pass_at_k(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_step_pass_at_k(internal, boolean, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_pass_at_k(internal, boolean, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE pass_at_k("correct" boolean, "k" float8) (
  STYPE = internal, SFUNC = sqlmetrics_step_pass_at_k, FINALFUNC = sqlmetrics_final_pass_at_k,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_pass_at_k, MINVFUNC = sqlmetrics_undo_pass_at_k, MFINALFUNC = sqlmetrics_final_pass_at_k,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE pass_at_k(boolean, float8) IS 'The chance that at least one of k samples is correct, when they are drawn from a task''s rows without replacement; with a task, the mean over the tasks';
CREATE FUNCTION sqlmetrics_step_pass_at_k(internal, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_pass_at_k(internal, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE pass_at_k("correct" float8, "k" float8) (
  STYPE = internal, SFUNC = sqlmetrics_step_pass_at_k, FINALFUNC = sqlmetrics_final_pass_at_k,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_pass_at_k, MINVFUNC = sqlmetrics_undo_pass_at_k, MFINALFUNC = sqlmetrics_final_pass_at_k,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE pass_at_k(float8, float8) IS 'The chance that at least one of k samples is correct, when they are drawn from a task''s rows without replacement; with a task, the mean over the tasks';
CREATE FUNCTION sqlmetrics_step_pass_at_k(internal, boolean, float8, anycompatible) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_pass_at_k(internal, boolean, float8, anycompatible) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE pass_at_k("correct" boolean, "k" float8, "task" anycompatible) (
  STYPE = internal, SFUNC = sqlmetrics_step_pass_at_k, FINALFUNC = sqlmetrics_final_pass_at_k,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_pass_at_k, MINVFUNC = sqlmetrics_undo_pass_at_k, MFINALFUNC = sqlmetrics_final_pass_at_k,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE pass_at_k(boolean, float8, anycompatible) IS 'The chance that at least one of k samples is correct, when they are drawn from a task''s rows without replacement; with a task, the mean over the tasks';
CREATE FUNCTION sqlmetrics_step_pass_at_k(internal, float8, float8, anycompatible) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_pass_at_k(internal, float8, float8, anycompatible) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE pass_at_k("correct" float8, "k" float8, "task" anycompatible) (
  STYPE = internal, SFUNC = sqlmetrics_step_pass_at_k, FINALFUNC = sqlmetrics_final_pass_at_k,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_pass_at_k, MINVFUNC = sqlmetrics_undo_pass_at_k, MFINALFUNC = sqlmetrics_final_pass_at_k,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE pass_at_k(float8, float8, anycompatible) IS 'The chance that at least one of k samples is correct, when they are drawn from a task''s rows without replacement; with a task, the mean over the tasks';
CREATE FUNCTION sqlmetrics_final_pass_all_k(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE pass_all_k("correct" boolean, "k" float8) (
  STYPE = internal, SFUNC = sqlmetrics_step_pass_at_k, FINALFUNC = sqlmetrics_final_pass_all_k,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_pass_at_k, MINVFUNC = sqlmetrics_undo_pass_at_k, MFINALFUNC = sqlmetrics_final_pass_all_k,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE pass_all_k(boolean, float8) IS 'The chance that all of k samples are correct, when they are drawn from a task''s rows without replacement; with a task, the mean over the tasks';
CREATE AGGREGATE pass_all_k("correct" float8, "k" float8) (
  STYPE = internal, SFUNC = sqlmetrics_step_pass_at_k, FINALFUNC = sqlmetrics_final_pass_all_k,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_pass_at_k, MINVFUNC = sqlmetrics_undo_pass_at_k, MFINALFUNC = sqlmetrics_final_pass_all_k,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE pass_all_k(float8, float8) IS 'The chance that all of k samples are correct, when they are drawn from a task''s rows without replacement; with a task, the mean over the tasks';
CREATE AGGREGATE pass_all_k("correct" boolean, "k" float8, "task" anycompatible) (
  STYPE = internal, SFUNC = sqlmetrics_step_pass_at_k, FINALFUNC = sqlmetrics_final_pass_all_k,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_pass_at_k, MINVFUNC = sqlmetrics_undo_pass_at_k, MFINALFUNC = sqlmetrics_final_pass_all_k,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE pass_all_k(boolean, float8, anycompatible) IS 'The chance that all of k samples are correct, when they are drawn from a task''s rows without replacement; with a task, the mean over the tasks';
CREATE AGGREGATE pass_all_k("correct" float8, "k" float8, "task" anycompatible) (
  STYPE = internal, SFUNC = sqlmetrics_step_pass_at_k, FINALFUNC = sqlmetrics_final_pass_all_k,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_pass_at_k, MINVFUNC = sqlmetrics_undo_pass_at_k, MFINALFUNC = sqlmetrics_final_pass_all_k,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE pass_all_k(float8, float8, anycompatible) IS 'The chance that all of k samples are correct, when they are drawn from a task''s rows without replacement; with a task, the mean over the tasks';
CREATE OR REPLACE FUNCTION summary_segments("summary" metric_summary)
  RETURNS TABLE ("segment" text, "summary" metric_summary)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_summary_segments' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000 ROWS 100;
CREATE OR REPLACE FUNCTION binary_report("summary" metric_summary, "threshold" float8)
  RETURNS TABLE ("n" float8, "skipped" float8, "positives" float8, "positive_rate" float8, "tp" float8, "fp" float8, "fn" float8, "tn" float8, "accuracy" float8, "balanced_accuracy" float8, "precision_score" float8, "precision_lower" float8, "precision_upper" float8, "recall_score" float8, "recall_lower" float8, "recall_upper" float8, "specificity" float8, "f1_score" float8, "mcc" float8, "roc_auc" float8, "roc_auc_lower" float8, "roc_auc_upper" float8, "average_precision" float8, "brier_score" float8, "log_loss" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_binary_report' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 10000 ROWS 1;
CREATE OR REPLACE FUNCTION threshold_table("summary" metric_summary)
  RETURNS TABLE ("threshold" float8, "tp" float8, "fp" float8, "fn" float8, "tn" float8, "alerts" float8, "precision_score" float8, "recall_score" float8, "false_positive_rate" float8, "f1_score" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_threshold_table' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000 ROWS 1000;
CREATE OR REPLACE FUNCTION threshold_table("summary" metric_summary, "max_rows" float8)
  RETURNS TABLE ("threshold" float8, "tp" float8, "fp" float8, "fn" float8, "tn" float8, "alerts" float8, "precision_score" float8, "recall_score" float8, "false_positive_rate" float8, "f1_score" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_threshold_table' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000 ROWS 1000;
CREATE OR REPLACE FUNCTION calibration_table("summary" metric_summary)
  RETURNS TABLE ("bin" float8, "min_score" float8, "max_score" float8, "n" float8, "mean_score" float8, "positive_rate" float8, "rate_lower" float8, "rate_upper" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_calibration_table' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000 ROWS 10;
CREATE OR REPLACE FUNCTION calibration_table("summary" metric_summary, "bins" float8)
  RETURNS TABLE ("bin" float8, "min_score" float8, "max_score" float8, "n" float8, "mean_score" float8, "positive_rate" float8, "rate_lower" float8, "rate_upper" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_calibration_table' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000 ROWS 10;
CREATE OR REPLACE FUNCTION calibration_table("summary" metric_summary, "bins" float8, "strategy" text)
  RETURNS TABLE ("bin" float8, "min_score" float8, "max_score" float8, "n" float8, "mean_score" float8, "positive_rate" float8, "rate_lower" float8, "rate_upper" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_calibration_table' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000 ROWS 10;
CREATE OR REPLACE FUNCTION bootstrap_interval("summary" metric_summary, "name" text, "level" float8)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_bootstrap_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
CREATE OR REPLACE FUNCTION bootstrap_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" float8)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_bootstrap_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
CREATE OR REPLACE FUNCTION bootstrap_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" float8[])
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_bootstrap_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
CREATE OR REPLACE FUNCTION bootstrap_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" text)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_bootstrap_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
CREATE OR REPLACE FUNCTION bootstrap_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" json)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_bootstrap_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
CREATE OR REPLACE FUNCTION bootstrap_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" jsonb)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_bootstrap_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
CREATE OR REPLACE FUNCTION bootstrap_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" float8, "parameter_2" float8)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_bootstrap_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
CREATE OR REPLACE FUNCTION bootstrap_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" float8, "parameter_2" text)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_bootstrap_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
CREATE OR REPLACE FUNCTION bootstrap_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" float8[], "parameter_2" float8)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_bootstrap_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
CREATE OR REPLACE FUNCTION bootstrap_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" float8[], "parameter_2" text)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_bootstrap_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
CREATE OR REPLACE FUNCTION bootstrap_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" text, "parameter_2" float8)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_bootstrap_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
CREATE OR REPLACE FUNCTION bootstrap_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" text, "parameter_2" text)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_bootstrap_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
CREATE OR REPLACE FUNCTION bootstrap_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" json, "parameter_2" float8)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_bootstrap_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
CREATE OR REPLACE FUNCTION bootstrap_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" json, "parameter_2" text)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_bootstrap_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
CREATE OR REPLACE FUNCTION bootstrap_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" jsonb, "parameter_2" float8)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_bootstrap_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
CREATE OR REPLACE FUNCTION bootstrap_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" jsonb, "parameter_2" text)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_bootstrap_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
CREATE OR REPLACE FUNCTION bootstrap_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" float8, "parameter_2" float8, "parameter_3" float8)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_bootstrap_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
CREATE OR REPLACE FUNCTION bootstrap_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" float8, "parameter_2" float8, "parameter_3" text)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_bootstrap_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
CREATE OR REPLACE FUNCTION bootstrap_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" float8, "parameter_2" text, "parameter_3" float8)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_bootstrap_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
CREATE OR REPLACE FUNCTION bootstrap_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" float8, "parameter_2" text, "parameter_3" text)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_bootstrap_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
CREATE OR REPLACE FUNCTION bootstrap_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" float8[], "parameter_2" float8, "parameter_3" float8)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_bootstrap_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
CREATE OR REPLACE FUNCTION bootstrap_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" float8[], "parameter_2" float8, "parameter_3" text)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_bootstrap_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
CREATE OR REPLACE FUNCTION bootstrap_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" float8[], "parameter_2" text, "parameter_3" float8)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_bootstrap_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
CREATE OR REPLACE FUNCTION bootstrap_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" float8[], "parameter_2" text, "parameter_3" text)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_bootstrap_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
CREATE OR REPLACE FUNCTION bootstrap_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" text, "parameter_2" float8, "parameter_3" float8)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_bootstrap_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
CREATE OR REPLACE FUNCTION bootstrap_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" text, "parameter_2" float8, "parameter_3" text)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_bootstrap_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
CREATE OR REPLACE FUNCTION bootstrap_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" text, "parameter_2" text, "parameter_3" float8)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_bootstrap_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
CREATE OR REPLACE FUNCTION bootstrap_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" text, "parameter_2" text, "parameter_3" text)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_bootstrap_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
CREATE OR REPLACE FUNCTION bootstrap_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" json, "parameter_2" float8, "parameter_3" float8)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_bootstrap_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
CREATE OR REPLACE FUNCTION bootstrap_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" json, "parameter_2" float8, "parameter_3" text)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_bootstrap_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
CREATE OR REPLACE FUNCTION bootstrap_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" json, "parameter_2" text, "parameter_3" float8)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_bootstrap_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
CREATE OR REPLACE FUNCTION bootstrap_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" json, "parameter_2" text, "parameter_3" text)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_bootstrap_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
CREATE OR REPLACE FUNCTION bootstrap_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" jsonb, "parameter_2" float8, "parameter_3" float8)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_bootstrap_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
CREATE OR REPLACE FUNCTION bootstrap_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" jsonb, "parameter_2" float8, "parameter_3" text)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_bootstrap_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
CREATE OR REPLACE FUNCTION bootstrap_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" jsonb, "parameter_2" text, "parameter_3" float8)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_bootstrap_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
CREATE OR REPLACE FUNCTION bootstrap_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" jsonb, "parameter_2" text, "parameter_3" text)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_bootstrap_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
CREATE FUNCTION cluster_interval("summary" metric_summary, "name" text, "level" float8)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 2 segments, or if over 2.5% of the replicates are undefined';
CREATE FUNCTION cluster_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" float8)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, float8) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 2 segments, or if over 2.5% of the replicates are undefined';
CREATE FUNCTION cluster_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" float8[])
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, float8[]) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 2 segments, or if over 2.5% of the replicates are undefined';
CREATE FUNCTION cluster_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" text)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, text) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 2 segments, or if over 2.5% of the replicates are undefined';
CREATE FUNCTION cluster_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" json)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, json) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 2 segments, or if over 2.5% of the replicates are undefined';
CREATE FUNCTION cluster_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" jsonb)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, jsonb) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 2 segments, or if over 2.5% of the replicates are undefined';
CREATE FUNCTION cluster_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" float8, "parameter_2" float8)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, float8, float8) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 2 segments, or if over 2.5% of the replicates are undefined';
CREATE FUNCTION cluster_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" float8, "parameter_2" text)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, float8, text) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 2 segments, or if over 2.5% of the replicates are undefined';
CREATE FUNCTION cluster_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" float8[], "parameter_2" float8)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, float8[], float8) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 2 segments, or if over 2.5% of the replicates are undefined';
CREATE FUNCTION cluster_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" float8[], "parameter_2" text)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, float8[], text) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 2 segments, or if over 2.5% of the replicates are undefined';
CREATE FUNCTION cluster_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" text, "parameter_2" float8)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, text, float8) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 2 segments, or if over 2.5% of the replicates are undefined';
CREATE FUNCTION cluster_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" text, "parameter_2" text)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, text, text) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 2 segments, or if over 2.5% of the replicates are undefined';
CREATE FUNCTION cluster_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" json, "parameter_2" float8)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, json, float8) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 2 segments, or if over 2.5% of the replicates are undefined';
CREATE FUNCTION cluster_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" json, "parameter_2" text)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, json, text) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 2 segments, or if over 2.5% of the replicates are undefined';
CREATE FUNCTION cluster_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" jsonb, "parameter_2" float8)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, jsonb, float8) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 2 segments, or if over 2.5% of the replicates are undefined';
CREATE FUNCTION cluster_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" jsonb, "parameter_2" text)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, jsonb, text) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 2 segments, or if over 2.5% of the replicates are undefined';
CREATE FUNCTION cluster_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" float8, "parameter_2" float8, "parameter_3" float8)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, float8, float8, float8) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 2 segments, or if over 2.5% of the replicates are undefined';
CREATE FUNCTION cluster_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" float8, "parameter_2" float8, "parameter_3" text)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, float8, float8, text) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 2 segments, or if over 2.5% of the replicates are undefined';
CREATE FUNCTION cluster_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" float8, "parameter_2" text, "parameter_3" float8)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, float8, text, float8) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 2 segments, or if over 2.5% of the replicates are undefined';
CREATE FUNCTION cluster_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" float8, "parameter_2" text, "parameter_3" text)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, float8, text, text) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 2 segments, or if over 2.5% of the replicates are undefined';
CREATE FUNCTION cluster_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" float8[], "parameter_2" float8, "parameter_3" float8)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, float8[], float8, float8) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 2 segments, or if over 2.5% of the replicates are undefined';
CREATE FUNCTION cluster_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" float8[], "parameter_2" float8, "parameter_3" text)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, float8[], float8, text) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 2 segments, or if over 2.5% of the replicates are undefined';
CREATE FUNCTION cluster_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" float8[], "parameter_2" text, "parameter_3" float8)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, float8[], text, float8) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 2 segments, or if over 2.5% of the replicates are undefined';
CREATE FUNCTION cluster_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" float8[], "parameter_2" text, "parameter_3" text)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, float8[], text, text) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 2 segments, or if over 2.5% of the replicates are undefined';
CREATE FUNCTION cluster_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" text, "parameter_2" float8, "parameter_3" float8)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, text, float8, float8) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 2 segments, or if over 2.5% of the replicates are undefined';
CREATE FUNCTION cluster_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" text, "parameter_2" float8, "parameter_3" text)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, text, float8, text) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 2 segments, or if over 2.5% of the replicates are undefined';
CREATE FUNCTION cluster_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" text, "parameter_2" text, "parameter_3" float8)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, text, text, float8) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 2 segments, or if over 2.5% of the replicates are undefined';
CREATE FUNCTION cluster_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" text, "parameter_2" text, "parameter_3" text)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, text, text, text) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 2 segments, or if over 2.5% of the replicates are undefined';
CREATE FUNCTION cluster_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" json, "parameter_2" float8, "parameter_3" float8)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, json, float8, float8) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 2 segments, or if over 2.5% of the replicates are undefined';
CREATE FUNCTION cluster_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" json, "parameter_2" float8, "parameter_3" text)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, json, float8, text) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 2 segments, or if over 2.5% of the replicates are undefined';
CREATE FUNCTION cluster_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" json, "parameter_2" text, "parameter_3" float8)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, json, text, float8) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 2 segments, or if over 2.5% of the replicates are undefined';
CREATE FUNCTION cluster_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" json, "parameter_2" text, "parameter_3" text)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, json, text, text) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 2 segments, or if over 2.5% of the replicates are undefined';
CREATE FUNCTION cluster_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" jsonb, "parameter_2" float8, "parameter_3" float8)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, jsonb, float8, float8) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 2 segments, or if over 2.5% of the replicates are undefined';
CREATE FUNCTION cluster_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" jsonb, "parameter_2" float8, "parameter_3" text)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, jsonb, float8, text) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 2 segments, or if over 2.5% of the replicates are undefined';
CREATE FUNCTION cluster_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" jsonb, "parameter_2" text, "parameter_3" float8)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, jsonb, text, float8) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 2 segments, or if over 2.5% of the replicates are undefined';
CREATE FUNCTION cluster_interval("summary" metric_summary, "name" text, "level" float8, "parameter_1" jsonb, "parameter_2" text, "parameter_3" text)
  RETURNS TABLE ("estimate" float8, "lower_bound" float8, "upper_bound" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_cluster_interval' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 1000000 ROWS 1;
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, jsonb, text, text) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 2 segments, or if over 2.5% of the replicates are undefined';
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
COMMENT ON FUNCTION segment_report(metric_summary, text) IS 'A row for each segment, which compares its metric with that of all the other rows. adjusted_p_value is Holm''s, for the number of segments';
CREATE FUNCTION segment_report("summary" metric_summary, "name" text, "parameter_1" float8)
  RETURNS TABLE ("segment" text, "n" float8, "value" float8, "value_lower" float8, "value_upper" float8, "rest" float8, "gap" float8, "gap_lower" float8, "gap_upper" float8, "p_value" float8, "adjusted_p_value" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_segment_report' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 4000 ROWS 100;
COMMENT ON FUNCTION segment_report(metric_summary, text, float8) IS 'A row for each segment, which compares its metric with that of all the other rows. adjusted_p_value is Holm''s, for the number of segments';
CREATE FUNCTION segment_report("summary" metric_summary, "name" text, "parameter_1" float8, "parameter_2" float8)
  RETURNS TABLE ("segment" text, "n" float8, "value" float8, "value_lower" float8, "value_upper" float8, "rest" float8, "gap" float8, "gap_lower" float8, "gap_upper" float8, "p_value" float8, "adjusted_p_value" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_segment_report' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 4000 ROWS 100;
COMMENT ON FUNCTION segment_report(metric_summary, text, float8, float8) IS 'A row for each segment, which compares its metric with that of all the other rows. adjusted_p_value is Holm''s, for the number of segments';
CREATE FUNCTION segment_report("summary" metric_summary, "name" text, "parameter_1" float8, "parameter_2" float8, "parameter_3" float8)
  RETURNS TABLE ("segment" text, "n" float8, "value" float8, "value_lower" float8, "value_upper" float8, "rest" float8, "gap" float8, "gap_lower" float8, "gap_upper" float8, "p_value" float8, "adjusted_p_value" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_segment_report' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 4000 ROWS 100;
COMMENT ON FUNCTION segment_report(metric_summary, text, float8, float8, float8) IS 'A row for each segment, which compares its metric with that of all the other rows. adjusted_p_value is Holm''s, for the number of segments';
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
CREATE FUNCTION as_number("value" anycompatible)
  RETURNS float8
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_as_number' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION as_number(anycompatible) IS 'A number as it is, and text as the number that a person means by it, for comparing and grouping imported columns';
CREATE FUNCTION as_label("value" anycompatible)
  RETURNS integer
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_as_label' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION as_label(anycompatible) IS '1 or 0 for any spelling of true or false; with a positive class, 1 for that class, or for the same number in another spelling, and 0 for any other';
CREATE FUNCTION as_label("value" "any", "positive" anycompatible)
  RETURNS integer
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_as_label' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION as_label("any", anycompatible) IS '1 or 0 for any spelling of true or false; with a positive class, 1 for that class, or for the same number in another spelling, and 0 for any other';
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
  STYPE = internal, SFUNC = sqlmetrics_step_value_summary, FINALFUNC = sqlmetrics_final_value_summary,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_value_summary, MINVFUNC = sqlmetrics_undo_value_summary, MFINALFUNC = sqlmetrics_final_value_summary,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE value_summary(boolean) IS 'The exact distribution of a column of numbers, for the drift functions';
CREATE FUNCTION sqlmetrics_step_value_summary(internal, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_value_summary(internal, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE value_summary("value" float8) (
  STYPE = internal, SFUNC = sqlmetrics_step_value_summary, FINALFUNC = sqlmetrics_final_value_summary,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_value_summary, MINVFUNC = sqlmetrics_undo_value_summary, MFINALFUNC = sqlmetrics_final_value_summary,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE value_summary(float8) IS 'The exact distribution of a column of numbers, for the drift functions';
CREATE FUNCTION sqlmetrics_step_value_summary(internal, boolean, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_value_summary(internal, boolean, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE value_summary("value" boolean, "weight" float8) (
  STYPE = internal, SFUNC = sqlmetrics_step_value_summary, FINALFUNC = sqlmetrics_final_value_summary,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_value_summary, MINVFUNC = sqlmetrics_undo_value_summary, MFINALFUNC = sqlmetrics_final_value_summary,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE value_summary(boolean, float8) IS 'The exact distribution of a column of numbers, for the drift functions';
CREATE FUNCTION sqlmetrics_step_value_summary(internal, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_value_summary(internal, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE value_summary("value" float8, "weight" float8) (
  STYPE = internal, SFUNC = sqlmetrics_step_value_summary, FINALFUNC = sqlmetrics_final_value_summary,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_value_summary, MINVFUNC = sqlmetrics_undo_value_summary, MFINALFUNC = sqlmetrics_final_value_summary,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE value_summary(float8, float8) IS 'The exact distribution of a column of numbers, for the drift functions';
CREATE FUNCTION sqlmetrics_final_category_summary(internal) RETURNS metric_summary AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_step_category_summary(internal, anycompatible) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_category_summary(internal, anycompatible) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE category_summary("category" anycompatible) (
  STYPE = internal, SFUNC = sqlmetrics_step_category_summary, FINALFUNC = sqlmetrics_final_category_summary,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_category_summary, MINVFUNC = sqlmetrics_undo_category_summary, MFINALFUNC = sqlmetrics_final_category_summary,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE category_summary(anycompatible) IS 'The exact distribution of a column of categories, for the drift functions';
CREATE FUNCTION sqlmetrics_step_category_summary(internal, anycompatible, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_category_summary(internal, anycompatible, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE category_summary("category" anycompatible, "weight" float8) (
  STYPE = internal, SFUNC = sqlmetrics_step_category_summary, FINALFUNC = sqlmetrics_final_category_summary,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_category_summary, MINVFUNC = sqlmetrics_undo_category_summary, MFINALFUNC = sqlmetrics_final_category_summary,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE category_summary(anycompatible, float8) IS 'The exact distribution of a column of categories, for the drift functions';
CREATE FUNCTION psi("reference" metric_summary, "summary" metric_summary)
  RETURNS float8
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_psi' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 100;
COMMENT ON FUNCTION psi(metric_summary, metric_summary) IS 'The population stability index: the sum of (q - p) ln(q / p) over the shares of the categories, or of bins cut at the reference''s quantiles (10 by default). A share of 0 counts as 0.0001';
CREATE FUNCTION psi("reference" metric_summary, "summary" metric_summary, "bins" float8)
  RETURNS float8
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_psi' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 100;
COMMENT ON FUNCTION psi(metric_summary, metric_summary, float8) IS 'The population stability index: the sum of (q - p) ln(q / p) over the shares of the categories, or of bins cut at the reference''s quantiles (10 by default). A share of 0 counts as 0.0001';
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
COMMENT ON FUNCTION drift_report(metric_summary, metric_summary) IS 'One row that compares a column with its reference: sizes, missing rates, means, the four distances, the share of unseen values and a chi-square test';
CREATE FUNCTION drift_report("reference" metric_summary, "summary" metric_summary, "bins" float8)
  RETURNS TABLE ("reference_n" float8, "n" float8, "reference_missing_rate" float8, "missing_rate" float8, "reference_mean" float8, "mean" float8, "psi" float8, "js_distance" float8, "wasserstein_distance" float8, "ks_distance" float8, "unseen_rate" float8, "p_value" float8)
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_drift_report' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 3000 ROWS 1;
COMMENT ON FUNCTION drift_report(metric_summary, metric_summary, float8) IS 'One row that compares a column with its reference: sizes, missing rates, means, the four distances, the share of unseen values and a chi-square test';
CREATE FUNCTION sqlmetrics_final_expected_summary(internal) RETURNS metric_summary AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_step_expected_summary(internal, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_expected_summary(internal, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE expected_summary("probability" float8, "score" float8) (
  STYPE = internal, SFUNC = sqlmetrics_step_expected_summary, FINALFUNC = sqlmetrics_final_expected_summary,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_expected_summary, MINVFUNC = sqlmetrics_undo_expected_summary, MFINALFUNC = sqlmetrics_final_expected_summary,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE expected_summary(float8, float8) IS 'A binary summary of rows that have no label yet, each a positive of weight p and a negative of weight 1 - p. Its metrics are estimates, right while p stays calibrated';
CREATE FUNCTION sqlmetrics_step_expected_summary(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_expected_summary(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE expected_summary("probability" float8, "score" float8, "weight" float8) (
  STYPE = internal, SFUNC = sqlmetrics_step_expected_summary, FINALFUNC = sqlmetrics_final_expected_summary,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_expected_summary, MINVFUNC = sqlmetrics_undo_expected_summary, MFINALFUNC = sqlmetrics_final_expected_summary,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE expected_summary(float8, float8, float8) IS 'A binary summary of rows that have no label yet, each a positive of weight p and a negative of weight 1 - p. Its metrics are estimates, right while p stays calibrated';
CREATE FUNCTION sqlmetrics_final_threshold_at_alert_rate(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_step_threshold_at_alert_rate(internal, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_threshold_at_alert_rate(internal, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE threshold_at_alert_rate("score" float8, "max_rate" float8) (
  STYPE = internal, SFUNC = sqlmetrics_step_threshold_at_alert_rate, FINALFUNC = sqlmetrics_final_threshold_at_alert_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_threshold_at_alert_rate, MINVFUNC = sqlmetrics_undo_threshold_at_alert_rate, MFINALFUNC = sqlmetrics_final_threshold_at_alert_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE threshold_at_alert_rate(float8, float8) IS 'The lowest threshold that flags at most that share of the rows, labelled or not';
CREATE FUNCTION sqlmetrics_step_threshold_at_alert_rate(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_threshold_at_alert_rate(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE threshold_at_alert_rate("score" float8, "max_rate" float8, "weight" float8) (
  STYPE = internal, SFUNC = sqlmetrics_step_threshold_at_alert_rate, FINALFUNC = sqlmetrics_final_threshold_at_alert_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_threshold_at_alert_rate, MINVFUNC = sqlmetrics_undo_threshold_at_alert_rate, MFINALFUNC = sqlmetrics_final_threshold_at_alert_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE threshold_at_alert_rate(float8, float8, float8) IS 'The lowest threshold that flags at most that share of the rows, labelled or not';
CREATE FUNCTION sqlmetrics_final_precision_at_alert_rate(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_step_precision_at_alert_rate(internal, boolean, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_precision_at_alert_rate(internal, boolean, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE precision_at_alert_rate("label" boolean, "score" float8, "max_rate" float8) (
  STYPE = internal, SFUNC = sqlmetrics_step_precision_at_alert_rate, FINALFUNC = sqlmetrics_final_precision_at_alert_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_precision_at_alert_rate, MINVFUNC = sqlmetrics_undo_precision_at_alert_rate, MFINALFUNC = sqlmetrics_final_precision_at_alert_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE precision_at_alert_rate(boolean, float8, float8) IS 'The precision of the lowest threshold that flags at most that share of the labelled rows';
CREATE FUNCTION sqlmetrics_step_precision_at_alert_rate(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_precision_at_alert_rate(internal, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE precision_at_alert_rate("label" float8, "score" float8, "max_rate" float8) (
  STYPE = internal, SFUNC = sqlmetrics_step_precision_at_alert_rate, FINALFUNC = sqlmetrics_final_precision_at_alert_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_precision_at_alert_rate, MINVFUNC = sqlmetrics_undo_precision_at_alert_rate, MFINALFUNC = sqlmetrics_final_precision_at_alert_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE precision_at_alert_rate(float8, float8, float8) IS 'The precision of the lowest threshold that flags at most that share of the labelled rows';
CREATE FUNCTION sqlmetrics_step_precision_at_alert_rate(internal, boolean, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_precision_at_alert_rate(internal, boolean, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE precision_at_alert_rate("label" boolean, "score" float8, "max_rate" float8, "weight" float8) (
  STYPE = internal, SFUNC = sqlmetrics_step_precision_at_alert_rate, FINALFUNC = sqlmetrics_final_precision_at_alert_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_precision_at_alert_rate, MINVFUNC = sqlmetrics_undo_precision_at_alert_rate, MFINALFUNC = sqlmetrics_final_precision_at_alert_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE precision_at_alert_rate(boolean, float8, float8, float8) IS 'The precision of the lowest threshold that flags at most that share of the labelled rows';
CREATE FUNCTION sqlmetrics_step_precision_at_alert_rate(internal, float8, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_precision_at_alert_rate(internal, float8, float8, float8, float8) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE precision_at_alert_rate("label" float8, "score" float8, "max_rate" float8, "weight" float8) (
  STYPE = internal, SFUNC = sqlmetrics_step_precision_at_alert_rate, FINALFUNC = sqlmetrics_final_precision_at_alert_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_precision_at_alert_rate, MINVFUNC = sqlmetrics_undo_precision_at_alert_rate, MFINALFUNC = sqlmetrics_final_precision_at_alert_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE precision_at_alert_rate(float8, float8, float8, float8) IS 'The precision of the lowest threshold that flags at most that share of the labelled rows';
CREATE FUNCTION sqlmetrics_final_recall_at_alert_rate(internal) RETURNS float8 AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE recall_at_alert_rate("label" boolean, "score" float8, "max_rate" float8) (
  STYPE = internal, SFUNC = sqlmetrics_step_precision_at_alert_rate, FINALFUNC = sqlmetrics_final_recall_at_alert_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_precision_at_alert_rate, MINVFUNC = sqlmetrics_undo_precision_at_alert_rate, MFINALFUNC = sqlmetrics_final_recall_at_alert_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE recall_at_alert_rate(boolean, float8, float8) IS 'The recall of the lowest threshold that flags at most that share of the labelled rows';
CREATE AGGREGATE recall_at_alert_rate("label" float8, "score" float8, "max_rate" float8) (
  STYPE = internal, SFUNC = sqlmetrics_step_precision_at_alert_rate, FINALFUNC = sqlmetrics_final_recall_at_alert_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_precision_at_alert_rate, MINVFUNC = sqlmetrics_undo_precision_at_alert_rate, MFINALFUNC = sqlmetrics_final_recall_at_alert_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE recall_at_alert_rate(float8, float8, float8) IS 'The recall of the lowest threshold that flags at most that share of the labelled rows';
CREATE AGGREGATE recall_at_alert_rate("label" boolean, "score" float8, "max_rate" float8, "weight" float8) (
  STYPE = internal, SFUNC = sqlmetrics_step_precision_at_alert_rate, FINALFUNC = sqlmetrics_final_recall_at_alert_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_precision_at_alert_rate, MINVFUNC = sqlmetrics_undo_precision_at_alert_rate, MFINALFUNC = sqlmetrics_final_recall_at_alert_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE recall_at_alert_rate(boolean, float8, float8, float8) IS 'The recall of the lowest threshold that flags at most that share of the labelled rows';
CREATE AGGREGATE recall_at_alert_rate("label" float8, "score" float8, "max_rate" float8, "weight" float8) (
  STYPE = internal, SFUNC = sqlmetrics_step_precision_at_alert_rate, FINALFUNC = sqlmetrics_final_recall_at_alert_rate,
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
