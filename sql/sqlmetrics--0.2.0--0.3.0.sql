-- Generated from two install scripts by `make generate`.
\echo Use "ALTER EXTENSION sqlmetrics UPDATE" to load this file. \quit

CREATE OR REPLACE AGGREGATE total_cost("label" boolean, "predicted" boolean, "cost_fp" float8, "cost_fn" float8) (
  STYPE = internal, SSPACE = 200, SFUNC = sqlmetrics_step_total_cost, FINALFUNC = sqlmetrics_final_total_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_total_cost, MINVFUNC = sqlmetrics_undo_total_cost, MFINALFUNC = sqlmetrics_final_total_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE total_cost("label" boolean, "predicted" float8, "cost_fp" float8, "cost_fn" float8) (
  STYPE = internal, SSPACE = 200, SFUNC = sqlmetrics_step_total_cost, FINALFUNC = sqlmetrics_final_total_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_total_cost, MINVFUNC = sqlmetrics_undo_total_cost, MFINALFUNC = sqlmetrics_final_total_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE total_cost("label" float8, "predicted" boolean, "cost_fp" float8, "cost_fn" float8) (
  STYPE = internal, SSPACE = 200, SFUNC = sqlmetrics_step_total_cost, FINALFUNC = sqlmetrics_final_total_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_total_cost, MINVFUNC = sqlmetrics_undo_total_cost, MFINALFUNC = sqlmetrics_final_total_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE total_cost("label" float8, "predicted" float8, "cost_fp" float8, "cost_fn" float8) (
  STYPE = internal, SSPACE = 200, SFUNC = sqlmetrics_step_total_cost, FINALFUNC = sqlmetrics_final_total_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_total_cost, MINVFUNC = sqlmetrics_undo_total_cost, MFINALFUNC = sqlmetrics_final_total_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE total_cost("label" boolean, "score" float8, "threshold" float8, "cost_fp" float8, "cost_fn" float8) (
  STYPE = internal, SSPACE = 200, SFUNC = sqlmetrics_step_total_cost, FINALFUNC = sqlmetrics_final_total_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_total_cost, MINVFUNC = sqlmetrics_undo_total_cost, MFINALFUNC = sqlmetrics_final_total_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE total_cost("label" float8, "score" float8, "threshold" float8, "cost_fp" float8, "cost_fn" float8) (
  STYPE = internal, SSPACE = 200, SFUNC = sqlmetrics_step_total_cost, FINALFUNC = sqlmetrics_final_total_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_total_cost, MINVFUNC = sqlmetrics_undo_total_cost, MFINALFUNC = sqlmetrics_final_total_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE total_cost("label" boolean, "score" float8, "threshold" float8, "cost_fp" float8, "cost_fn" float8, "weight" float8) (
  STYPE = internal, SSPACE = 200, SFUNC = sqlmetrics_step_total_cost, FINALFUNC = sqlmetrics_final_total_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_total_cost, MINVFUNC = sqlmetrics_undo_total_cost, MFINALFUNC = sqlmetrics_final_total_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE total_cost("label" float8, "score" float8, "threshold" float8, "cost_fp" float8, "cost_fn" float8, "weight" float8) (
  STYPE = internal, SSPACE = 200, SFUNC = sqlmetrics_step_total_cost, FINALFUNC = sqlmetrics_final_total_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_total_cost, MINVFUNC = sqlmetrics_undo_total_cost, MFINALFUNC = sqlmetrics_final_total_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE expected_cost("label" boolean, "predicted" boolean, "cost_fp" float8, "cost_fn" float8) (
  STYPE = internal, SSPACE = 200, SFUNC = sqlmetrics_step_total_cost, FINALFUNC = sqlmetrics_final_expected_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_total_cost, MINVFUNC = sqlmetrics_undo_total_cost, MFINALFUNC = sqlmetrics_final_expected_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE expected_cost("label" boolean, "predicted" float8, "cost_fp" float8, "cost_fn" float8) (
  STYPE = internal, SSPACE = 200, SFUNC = sqlmetrics_step_total_cost, FINALFUNC = sqlmetrics_final_expected_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_total_cost, MINVFUNC = sqlmetrics_undo_total_cost, MFINALFUNC = sqlmetrics_final_expected_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE expected_cost("label" float8, "predicted" boolean, "cost_fp" float8, "cost_fn" float8) (
  STYPE = internal, SSPACE = 200, SFUNC = sqlmetrics_step_total_cost, FINALFUNC = sqlmetrics_final_expected_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_total_cost, MINVFUNC = sqlmetrics_undo_total_cost, MFINALFUNC = sqlmetrics_final_expected_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE expected_cost("label" float8, "predicted" float8, "cost_fp" float8, "cost_fn" float8) (
  STYPE = internal, SSPACE = 200, SFUNC = sqlmetrics_step_total_cost, FINALFUNC = sqlmetrics_final_expected_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_total_cost, MINVFUNC = sqlmetrics_undo_total_cost, MFINALFUNC = sqlmetrics_final_expected_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE expected_cost("label" boolean, "score" float8, "threshold" float8, "cost_fp" float8, "cost_fn" float8) (
  STYPE = internal, SSPACE = 200, SFUNC = sqlmetrics_step_total_cost, FINALFUNC = sqlmetrics_final_expected_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_total_cost, MINVFUNC = sqlmetrics_undo_total_cost, MFINALFUNC = sqlmetrics_final_expected_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE expected_cost("label" float8, "score" float8, "threshold" float8, "cost_fp" float8, "cost_fn" float8) (
  STYPE = internal, SSPACE = 200, SFUNC = sqlmetrics_step_total_cost, FINALFUNC = sqlmetrics_final_expected_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_total_cost, MINVFUNC = sqlmetrics_undo_total_cost, MFINALFUNC = sqlmetrics_final_expected_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE expected_cost("label" boolean, "score" float8, "threshold" float8, "cost_fp" float8, "cost_fn" float8, "weight" float8) (
  STYPE = internal, SSPACE = 200, SFUNC = sqlmetrics_step_total_cost, FINALFUNC = sqlmetrics_final_expected_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_total_cost, MINVFUNC = sqlmetrics_undo_total_cost, MFINALFUNC = sqlmetrics_final_expected_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE expected_cost("label" float8, "score" float8, "threshold" float8, "cost_fp" float8, "cost_fn" float8, "weight" float8) (
  STYPE = internal, SSPACE = 200, SFUNC = sqlmetrics_step_total_cost, FINALFUNC = sqlmetrics_final_expected_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_total_cost, MINVFUNC = sqlmetrics_undo_total_cost, MFINALFUNC = sqlmetrics_final_expected_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE normalized_cost("label" boolean, "predicted" boolean, "cost_fp" float8, "cost_fn" float8) (
  STYPE = internal, SSPACE = 200, SFUNC = sqlmetrics_step_total_cost, FINALFUNC = sqlmetrics_final_normalized_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_total_cost, MINVFUNC = sqlmetrics_undo_total_cost, MFINALFUNC = sqlmetrics_final_normalized_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE normalized_cost("label" boolean, "predicted" float8, "cost_fp" float8, "cost_fn" float8) (
  STYPE = internal, SSPACE = 200, SFUNC = sqlmetrics_step_total_cost, FINALFUNC = sqlmetrics_final_normalized_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_total_cost, MINVFUNC = sqlmetrics_undo_total_cost, MFINALFUNC = sqlmetrics_final_normalized_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE normalized_cost("label" float8, "predicted" boolean, "cost_fp" float8, "cost_fn" float8) (
  STYPE = internal, SSPACE = 200, SFUNC = sqlmetrics_step_total_cost, FINALFUNC = sqlmetrics_final_normalized_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_total_cost, MINVFUNC = sqlmetrics_undo_total_cost, MFINALFUNC = sqlmetrics_final_normalized_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE normalized_cost("label" float8, "predicted" float8, "cost_fp" float8, "cost_fn" float8) (
  STYPE = internal, SSPACE = 200, SFUNC = sqlmetrics_step_total_cost, FINALFUNC = sqlmetrics_final_normalized_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_total_cost, MINVFUNC = sqlmetrics_undo_total_cost, MFINALFUNC = sqlmetrics_final_normalized_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE normalized_cost("label" boolean, "score" float8, "threshold" float8, "cost_fp" float8, "cost_fn" float8) (
  STYPE = internal, SSPACE = 200, SFUNC = sqlmetrics_step_total_cost, FINALFUNC = sqlmetrics_final_normalized_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_total_cost, MINVFUNC = sqlmetrics_undo_total_cost, MFINALFUNC = sqlmetrics_final_normalized_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE normalized_cost("label" float8, "score" float8, "threshold" float8, "cost_fp" float8, "cost_fn" float8) (
  STYPE = internal, SSPACE = 200, SFUNC = sqlmetrics_step_total_cost, FINALFUNC = sqlmetrics_final_normalized_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_total_cost, MINVFUNC = sqlmetrics_undo_total_cost, MFINALFUNC = sqlmetrics_final_normalized_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE normalized_cost("label" boolean, "score" float8, "threshold" float8, "cost_fp" float8, "cost_fn" float8, "weight" float8) (
  STYPE = internal, SSPACE = 200, SFUNC = sqlmetrics_step_total_cost, FINALFUNC = sqlmetrics_final_normalized_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_total_cost, MINVFUNC = sqlmetrics_undo_total_cost, MFINALFUNC = sqlmetrics_final_normalized_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE normalized_cost("label" float8, "score" float8, "threshold" float8, "cost_fp" float8, "cost_fn" float8, "weight" float8) (
  STYPE = internal, SSPACE = 200, SFUNC = sqlmetrics_step_total_cost, FINALFUNC = sqlmetrics_final_normalized_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_total_cost, MINVFUNC = sqlmetrics_undo_total_cost, MFINALFUNC = sqlmetrics_final_normalized_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE roc_auc("label" boolean, "score" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc, FINALFUNC = sqlmetrics_final_roc_auc,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc, MINVFUNC = sqlmetrics_undo_roc_auc, MFINALFUNC = sqlmetrics_final_roc_auc,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE roc_auc("label" float8, "score" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc, FINALFUNC = sqlmetrics_final_roc_auc,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc, MINVFUNC = sqlmetrics_undo_roc_auc, MFINALFUNC = sqlmetrics_final_roc_auc,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE roc_auc("label" boolean, "score" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc, FINALFUNC = sqlmetrics_final_roc_auc,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc, MINVFUNC = sqlmetrics_undo_roc_auc, MFINALFUNC = sqlmetrics_final_roc_auc,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE roc_auc("label" float8, "score" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc, FINALFUNC = sqlmetrics_final_roc_auc,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc, MINVFUNC = sqlmetrics_undo_roc_auc, MFINALFUNC = sqlmetrics_final_roc_auc,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE average_precision("label" boolean, "score" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc, FINALFUNC = sqlmetrics_final_average_precision,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc, MINVFUNC = sqlmetrics_undo_roc_auc, MFINALFUNC = sqlmetrics_final_average_precision,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE average_precision("label" float8, "score" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc, FINALFUNC = sqlmetrics_final_average_precision,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc, MINVFUNC = sqlmetrics_undo_roc_auc, MFINALFUNC = sqlmetrics_final_average_precision,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE average_precision("label" boolean, "score" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc, FINALFUNC = sqlmetrics_final_average_precision,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc, MINVFUNC = sqlmetrics_undo_roc_auc, MFINALFUNC = sqlmetrics_final_average_precision,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE average_precision("label" float8, "score" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc, FINALFUNC = sqlmetrics_final_average_precision,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc, MINVFUNC = sqlmetrics_undo_roc_auc, MFINALFUNC = sqlmetrics_final_average_precision,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE partial_roc_auc("label" boolean, "score" float8, "max_fpr" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_partial_roc_auc, FINALFUNC = sqlmetrics_final_partial_roc_auc,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_partial_roc_auc, MINVFUNC = sqlmetrics_undo_partial_roc_auc, MFINALFUNC = sqlmetrics_final_partial_roc_auc,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE partial_roc_auc("label" float8, "score" float8, "max_fpr" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_partial_roc_auc, FINALFUNC = sqlmetrics_final_partial_roc_auc,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_partial_roc_auc, MINVFUNC = sqlmetrics_undo_partial_roc_auc, MFINALFUNC = sqlmetrics_final_partial_roc_auc,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE partial_roc_auc("label" boolean, "score" float8, "max_fpr" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_partial_roc_auc, FINALFUNC = sqlmetrics_final_partial_roc_auc,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_partial_roc_auc, MINVFUNC = sqlmetrics_undo_partial_roc_auc, MFINALFUNC = sqlmetrics_final_partial_roc_auc,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE partial_roc_auc("label" float8, "score" float8, "max_fpr" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_partial_roc_auc, FINALFUNC = sqlmetrics_final_partial_roc_auc,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_partial_roc_auc, MINVFUNC = sqlmetrics_undo_partial_roc_auc, MFINALFUNC = sqlmetrics_final_partial_roc_auc,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE gini("label" boolean, "score" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc, FINALFUNC = sqlmetrics_final_gini,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc, MINVFUNC = sqlmetrics_undo_roc_auc, MFINALFUNC = sqlmetrics_final_gini,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE gini("label" float8, "score" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc, FINALFUNC = sqlmetrics_final_gini,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc, MINVFUNC = sqlmetrics_undo_roc_auc, MFINALFUNC = sqlmetrics_final_gini,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE gini("label" boolean, "score" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc, FINALFUNC = sqlmetrics_final_gini,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc, MINVFUNC = sqlmetrics_undo_roc_auc, MFINALFUNC = sqlmetrics_final_gini,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE gini("label" float8, "score" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc, FINALFUNC = sqlmetrics_final_gini,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc, MINVFUNC = sqlmetrics_undo_roc_auc, MFINALFUNC = sqlmetrics_final_gini,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE ks_statistic("label" boolean, "score" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc, FINALFUNC = sqlmetrics_final_ks_statistic,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc, MINVFUNC = sqlmetrics_undo_roc_auc, MFINALFUNC = sqlmetrics_final_ks_statistic,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE ks_statistic("label" float8, "score" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc, FINALFUNC = sqlmetrics_final_ks_statistic,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc, MINVFUNC = sqlmetrics_undo_roc_auc, MFINALFUNC = sqlmetrics_final_ks_statistic,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE ks_statistic("label" boolean, "score" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc, FINALFUNC = sqlmetrics_final_ks_statistic,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc, MINVFUNC = sqlmetrics_undo_roc_auc, MFINALFUNC = sqlmetrics_final_ks_statistic,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE ks_statistic("label" float8, "score" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc, FINALFUNC = sqlmetrics_final_ks_statistic,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc, MINVFUNC = sqlmetrics_undo_roc_auc, MFINALFUNC = sqlmetrics_final_ks_statistic,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE equal_error_rate("label" boolean, "score" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc, FINALFUNC = sqlmetrics_final_equal_error_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc, MINVFUNC = sqlmetrics_undo_roc_auc, MFINALFUNC = sqlmetrics_final_equal_error_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE equal_error_rate("label" float8, "score" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc, FINALFUNC = sqlmetrics_final_equal_error_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc, MINVFUNC = sqlmetrics_undo_roc_auc, MFINALFUNC = sqlmetrics_final_equal_error_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE equal_error_rate("label" boolean, "score" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc, FINALFUNC = sqlmetrics_final_equal_error_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc, MINVFUNC = sqlmetrics_undo_roc_auc, MFINALFUNC = sqlmetrics_final_equal_error_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE equal_error_rate("label" float8, "score" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc, FINALFUNC = sqlmetrics_final_equal_error_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc, MINVFUNC = sqlmetrics_undo_roc_auc, MFINALFUNC = sqlmetrics_final_equal_error_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE roc_auc_tie_bound("label" boolean, "score" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc, FINALFUNC = sqlmetrics_final_roc_auc_tie_bound,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc, MINVFUNC = sqlmetrics_undo_roc_auc, MFINALFUNC = sqlmetrics_final_roc_auc_tie_bound,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE roc_auc_tie_bound("label" float8, "score" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc, FINALFUNC = sqlmetrics_final_roc_auc_tie_bound,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc, MINVFUNC = sqlmetrics_undo_roc_auc, MFINALFUNC = sqlmetrics_final_roc_auc_tie_bound,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE roc_auc_tie_bound("label" boolean, "score" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc, FINALFUNC = sqlmetrics_final_roc_auc_tie_bound,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc, MINVFUNC = sqlmetrics_undo_roc_auc, MFINALFUNC = sqlmetrics_final_roc_auc_tie_bound,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE roc_auc_tie_bound("label" float8, "score" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc, FINALFUNC = sqlmetrics_final_roc_auc_tie_bound,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc, MINVFUNC = sqlmetrics_undo_roc_auc, MFINALFUNC = sqlmetrics_final_roc_auc_tie_bound,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE min_cost_threshold("label" boolean, "score" float8, "cost_fp" float8, "cost_fn" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_min_cost_threshold, FINALFUNC = sqlmetrics_final_min_cost_threshold,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_min_cost_threshold, MINVFUNC = sqlmetrics_undo_min_cost_threshold, MFINALFUNC = sqlmetrics_final_min_cost_threshold,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE min_cost_threshold("label" float8, "score" float8, "cost_fp" float8, "cost_fn" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_min_cost_threshold, FINALFUNC = sqlmetrics_final_min_cost_threshold,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_min_cost_threshold, MINVFUNC = sqlmetrics_undo_min_cost_threshold, MFINALFUNC = sqlmetrics_final_min_cost_threshold,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE min_cost_threshold("label" boolean, "score" float8, "cost_fp" float8, "cost_fn" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_min_cost_threshold, FINALFUNC = sqlmetrics_final_min_cost_threshold,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_min_cost_threshold, MINVFUNC = sqlmetrics_undo_min_cost_threshold, MFINALFUNC = sqlmetrics_final_min_cost_threshold,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE min_cost_threshold("label" float8, "score" float8, "cost_fp" float8, "cost_fn" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_min_cost_threshold, FINALFUNC = sqlmetrics_final_min_cost_threshold,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_min_cost_threshold, MINVFUNC = sqlmetrics_undo_min_cost_threshold, MFINALFUNC = sqlmetrics_final_min_cost_threshold,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE min_expected_cost("label" boolean, "score" float8, "cost_fp" float8, "cost_fn" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_min_cost_threshold, FINALFUNC = sqlmetrics_final_min_expected_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_min_cost_threshold, MINVFUNC = sqlmetrics_undo_min_cost_threshold, MFINALFUNC = sqlmetrics_final_min_expected_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE min_expected_cost("label" float8, "score" float8, "cost_fp" float8, "cost_fn" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_min_cost_threshold, FINALFUNC = sqlmetrics_final_min_expected_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_min_cost_threshold, MINVFUNC = sqlmetrics_undo_min_cost_threshold, MFINALFUNC = sqlmetrics_final_min_expected_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE min_expected_cost("label" boolean, "score" float8, "cost_fp" float8, "cost_fn" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_min_cost_threshold, FINALFUNC = sqlmetrics_final_min_expected_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_min_cost_threshold, MINVFUNC = sqlmetrics_undo_min_cost_threshold, MFINALFUNC = sqlmetrics_final_min_expected_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE min_expected_cost("label" float8, "score" float8, "cost_fp" float8, "cost_fn" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_min_cost_threshold, FINALFUNC = sqlmetrics_final_min_expected_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_min_cost_threshold, MINVFUNC = sqlmetrics_undo_min_cost_threshold, MFINALFUNC = sqlmetrics_final_min_expected_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE min_normalized_cost("label" boolean, "score" float8, "cost_fp" float8, "cost_fn" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_min_cost_threshold, FINALFUNC = sqlmetrics_final_min_normalized_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_min_cost_threshold, MINVFUNC = sqlmetrics_undo_min_cost_threshold, MFINALFUNC = sqlmetrics_final_min_normalized_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE min_normalized_cost("label" float8, "score" float8, "cost_fp" float8, "cost_fn" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_min_cost_threshold, FINALFUNC = sqlmetrics_final_min_normalized_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_min_cost_threshold, MINVFUNC = sqlmetrics_undo_min_cost_threshold, MFINALFUNC = sqlmetrics_final_min_normalized_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE min_normalized_cost("label" boolean, "score" float8, "cost_fp" float8, "cost_fn" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_min_cost_threshold, FINALFUNC = sqlmetrics_final_min_normalized_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_min_cost_threshold, MINVFUNC = sqlmetrics_undo_min_cost_threshold, MFINALFUNC = sqlmetrics_final_min_normalized_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE min_normalized_cost("label" float8, "score" float8, "cost_fp" float8, "cost_fn" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_min_cost_threshold, FINALFUNC = sqlmetrics_final_min_normalized_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_min_cost_threshold, MINVFUNC = sqlmetrics_undo_min_cost_threshold, MFINALFUNC = sqlmetrics_final_min_normalized_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE max_fbeta_threshold("label" boolean, "score" float8, "beta" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_max_fbeta_threshold, FINALFUNC = sqlmetrics_final_max_fbeta_threshold,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_max_fbeta_threshold, MINVFUNC = sqlmetrics_undo_max_fbeta_threshold, MFINALFUNC = sqlmetrics_final_max_fbeta_threshold,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE max_fbeta_threshold("label" float8, "score" float8, "beta" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_max_fbeta_threshold, FINALFUNC = sqlmetrics_final_max_fbeta_threshold,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_max_fbeta_threshold, MINVFUNC = sqlmetrics_undo_max_fbeta_threshold, MFINALFUNC = sqlmetrics_final_max_fbeta_threshold,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE max_fbeta_threshold("label" boolean, "score" float8, "beta" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_max_fbeta_threshold, FINALFUNC = sqlmetrics_final_max_fbeta_threshold,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_max_fbeta_threshold, MINVFUNC = sqlmetrics_undo_max_fbeta_threshold, MFINALFUNC = sqlmetrics_final_max_fbeta_threshold,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE max_fbeta_threshold("label" float8, "score" float8, "beta" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_max_fbeta_threshold, FINALFUNC = sqlmetrics_final_max_fbeta_threshold,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_max_fbeta_threshold, MINVFUNC = sqlmetrics_undo_max_fbeta_threshold, MFINALFUNC = sqlmetrics_final_max_fbeta_threshold,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE max_fbeta("label" boolean, "score" float8, "beta" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_max_fbeta_threshold, FINALFUNC = sqlmetrics_final_max_fbeta,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_max_fbeta_threshold, MINVFUNC = sqlmetrics_undo_max_fbeta_threshold, MFINALFUNC = sqlmetrics_final_max_fbeta,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE max_fbeta("label" float8, "score" float8, "beta" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_max_fbeta_threshold, FINALFUNC = sqlmetrics_final_max_fbeta,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_max_fbeta_threshold, MINVFUNC = sqlmetrics_undo_max_fbeta_threshold, MFINALFUNC = sqlmetrics_final_max_fbeta,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE max_fbeta("label" boolean, "score" float8, "beta" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_max_fbeta_threshold, FINALFUNC = sqlmetrics_final_max_fbeta,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_max_fbeta_threshold, MINVFUNC = sqlmetrics_undo_max_fbeta_threshold, MFINALFUNC = sqlmetrics_final_max_fbeta,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE max_fbeta("label" float8, "score" float8, "beta" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_max_fbeta_threshold, FINALFUNC = sqlmetrics_final_max_fbeta,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_max_fbeta_threshold, MINVFUNC = sqlmetrics_undo_max_fbeta_threshold, MFINALFUNC = sqlmetrics_final_max_fbeta,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE max_mcc_threshold("label" boolean, "score" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc, FINALFUNC = sqlmetrics_final_max_mcc_threshold,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc, MINVFUNC = sqlmetrics_undo_roc_auc, MFINALFUNC = sqlmetrics_final_max_mcc_threshold,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE max_mcc_threshold("label" float8, "score" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc, FINALFUNC = sqlmetrics_final_max_mcc_threshold,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc, MINVFUNC = sqlmetrics_undo_roc_auc, MFINALFUNC = sqlmetrics_final_max_mcc_threshold,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE max_mcc_threshold("label" boolean, "score" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc, FINALFUNC = sqlmetrics_final_max_mcc_threshold,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc, MINVFUNC = sqlmetrics_undo_roc_auc, MFINALFUNC = sqlmetrics_final_max_mcc_threshold,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE max_mcc_threshold("label" float8, "score" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc, FINALFUNC = sqlmetrics_final_max_mcc_threshold,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc, MINVFUNC = sqlmetrics_undo_roc_auc, MFINALFUNC = sqlmetrics_final_max_mcc_threshold,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE threshold_at_recall("label" boolean, "score" float8, "min_recall" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_threshold_at_recall, FINALFUNC = sqlmetrics_final_threshold_at_recall,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_threshold_at_recall, MINVFUNC = sqlmetrics_undo_threshold_at_recall, MFINALFUNC = sqlmetrics_final_threshold_at_recall,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE threshold_at_recall("label" float8, "score" float8, "min_recall" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_threshold_at_recall, FINALFUNC = sqlmetrics_final_threshold_at_recall,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_threshold_at_recall, MINVFUNC = sqlmetrics_undo_threshold_at_recall, MFINALFUNC = sqlmetrics_final_threshold_at_recall,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE threshold_at_recall("label" boolean, "score" float8, "min_recall" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_threshold_at_recall, FINALFUNC = sqlmetrics_final_threshold_at_recall,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_threshold_at_recall, MINVFUNC = sqlmetrics_undo_threshold_at_recall, MFINALFUNC = sqlmetrics_final_threshold_at_recall,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE threshold_at_recall("label" float8, "score" float8, "min_recall" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_threshold_at_recall, FINALFUNC = sqlmetrics_final_threshold_at_recall,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_threshold_at_recall, MINVFUNC = sqlmetrics_undo_threshold_at_recall, MFINALFUNC = sqlmetrics_final_threshold_at_recall,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE precision_at_recall("label" boolean, "score" float8, "min_recall" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_threshold_at_recall, FINALFUNC = sqlmetrics_final_precision_at_recall,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_threshold_at_recall, MINVFUNC = sqlmetrics_undo_threshold_at_recall, MFINALFUNC = sqlmetrics_final_precision_at_recall,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE precision_at_recall("label" float8, "score" float8, "min_recall" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_threshold_at_recall, FINALFUNC = sqlmetrics_final_precision_at_recall,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_threshold_at_recall, MINVFUNC = sqlmetrics_undo_threshold_at_recall, MFINALFUNC = sqlmetrics_final_precision_at_recall,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE precision_at_recall("label" boolean, "score" float8, "min_recall" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_threshold_at_recall, FINALFUNC = sqlmetrics_final_precision_at_recall,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_threshold_at_recall, MINVFUNC = sqlmetrics_undo_threshold_at_recall, MFINALFUNC = sqlmetrics_final_precision_at_recall,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE precision_at_recall("label" float8, "score" float8, "min_recall" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_threshold_at_recall, FINALFUNC = sqlmetrics_final_precision_at_recall,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_threshold_at_recall, MINVFUNC = sqlmetrics_undo_threshold_at_recall, MFINALFUNC = sqlmetrics_final_precision_at_recall,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE specificity_at_recall("label" boolean, "score" float8, "min_recall" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_threshold_at_recall, FINALFUNC = sqlmetrics_final_specificity_at_recall,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_threshold_at_recall, MINVFUNC = sqlmetrics_undo_threshold_at_recall, MFINALFUNC = sqlmetrics_final_specificity_at_recall,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE specificity_at_recall("label" float8, "score" float8, "min_recall" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_threshold_at_recall, FINALFUNC = sqlmetrics_final_specificity_at_recall,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_threshold_at_recall, MINVFUNC = sqlmetrics_undo_threshold_at_recall, MFINALFUNC = sqlmetrics_final_specificity_at_recall,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE specificity_at_recall("label" boolean, "score" float8, "min_recall" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_threshold_at_recall, FINALFUNC = sqlmetrics_final_specificity_at_recall,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_threshold_at_recall, MINVFUNC = sqlmetrics_undo_threshold_at_recall, MFINALFUNC = sqlmetrics_final_specificity_at_recall,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE specificity_at_recall("label" float8, "score" float8, "min_recall" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_threshold_at_recall, FINALFUNC = sqlmetrics_final_specificity_at_recall,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_threshold_at_recall, MINVFUNC = sqlmetrics_undo_threshold_at_recall, MFINALFUNC = sqlmetrics_final_specificity_at_recall,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE threshold_at_precision("label" boolean, "score" float8, "min_precision" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_threshold_at_precision, FINALFUNC = sqlmetrics_final_threshold_at_precision,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_threshold_at_precision, MINVFUNC = sqlmetrics_undo_threshold_at_precision, MFINALFUNC = sqlmetrics_final_threshold_at_precision,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE threshold_at_precision("label" float8, "score" float8, "min_precision" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_threshold_at_precision, FINALFUNC = sqlmetrics_final_threshold_at_precision,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_threshold_at_precision, MINVFUNC = sqlmetrics_undo_threshold_at_precision, MFINALFUNC = sqlmetrics_final_threshold_at_precision,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE threshold_at_precision("label" boolean, "score" float8, "min_precision" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_threshold_at_precision, FINALFUNC = sqlmetrics_final_threshold_at_precision,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_threshold_at_precision, MINVFUNC = sqlmetrics_undo_threshold_at_precision, MFINALFUNC = sqlmetrics_final_threshold_at_precision,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE threshold_at_precision("label" float8, "score" float8, "min_precision" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_threshold_at_precision, FINALFUNC = sqlmetrics_final_threshold_at_precision,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_threshold_at_precision, MINVFUNC = sqlmetrics_undo_threshold_at_precision, MFINALFUNC = sqlmetrics_final_threshold_at_precision,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE recall_at_precision("label" boolean, "score" float8, "min_precision" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_threshold_at_precision, FINALFUNC = sqlmetrics_final_recall_at_precision,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_threshold_at_precision, MINVFUNC = sqlmetrics_undo_threshold_at_precision, MFINALFUNC = sqlmetrics_final_recall_at_precision,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE recall_at_precision("label" float8, "score" float8, "min_precision" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_threshold_at_precision, FINALFUNC = sqlmetrics_final_recall_at_precision,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_threshold_at_precision, MINVFUNC = sqlmetrics_undo_threshold_at_precision, MFINALFUNC = sqlmetrics_final_recall_at_precision,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE recall_at_precision("label" boolean, "score" float8, "min_precision" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_threshold_at_precision, FINALFUNC = sqlmetrics_final_recall_at_precision,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_threshold_at_precision, MINVFUNC = sqlmetrics_undo_threshold_at_precision, MFINALFUNC = sqlmetrics_final_recall_at_precision,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE recall_at_precision("label" float8, "score" float8, "min_precision" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_threshold_at_precision, FINALFUNC = sqlmetrics_final_recall_at_precision,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_threshold_at_precision, MINVFUNC = sqlmetrics_undo_threshold_at_precision, MFINALFUNC = sqlmetrics_final_recall_at_precision,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE threshold_at_fpr("label" boolean, "score" float8, "max_fpr" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_threshold_at_fpr, FINALFUNC = sqlmetrics_final_threshold_at_fpr,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_threshold_at_fpr, MINVFUNC = sqlmetrics_undo_threshold_at_fpr, MFINALFUNC = sqlmetrics_final_threshold_at_fpr,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE threshold_at_fpr("label" float8, "score" float8, "max_fpr" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_threshold_at_fpr, FINALFUNC = sqlmetrics_final_threshold_at_fpr,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_threshold_at_fpr, MINVFUNC = sqlmetrics_undo_threshold_at_fpr, MFINALFUNC = sqlmetrics_final_threshold_at_fpr,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE threshold_at_fpr("label" boolean, "score" float8, "max_fpr" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_threshold_at_fpr, FINALFUNC = sqlmetrics_final_threshold_at_fpr,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_threshold_at_fpr, MINVFUNC = sqlmetrics_undo_threshold_at_fpr, MFINALFUNC = sqlmetrics_final_threshold_at_fpr,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE threshold_at_fpr("label" float8, "score" float8, "max_fpr" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_threshold_at_fpr, FINALFUNC = sqlmetrics_final_threshold_at_fpr,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_threshold_at_fpr, MINVFUNC = sqlmetrics_undo_threshold_at_fpr, MFINALFUNC = sqlmetrics_final_threshold_at_fpr,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE recall_at_fpr("label" boolean, "score" float8, "max_fpr" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_threshold_at_fpr, FINALFUNC = sqlmetrics_final_recall_at_fpr,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_threshold_at_fpr, MINVFUNC = sqlmetrics_undo_threshold_at_fpr, MFINALFUNC = sqlmetrics_final_recall_at_fpr,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE recall_at_fpr("label" float8, "score" float8, "max_fpr" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_threshold_at_fpr, FINALFUNC = sqlmetrics_final_recall_at_fpr,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_threshold_at_fpr, MINVFUNC = sqlmetrics_undo_threshold_at_fpr, MFINALFUNC = sqlmetrics_final_recall_at_fpr,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE recall_at_fpr("label" boolean, "score" float8, "max_fpr" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_threshold_at_fpr, FINALFUNC = sqlmetrics_final_recall_at_fpr,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_threshold_at_fpr, MINVFUNC = sqlmetrics_undo_threshold_at_fpr, MFINALFUNC = sqlmetrics_final_recall_at_fpr,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE recall_at_fpr("label" float8, "score" float8, "max_fpr" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_threshold_at_fpr, FINALFUNC = sqlmetrics_final_recall_at_fpr,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_threshold_at_fpr, MINVFUNC = sqlmetrics_undo_threshold_at_fpr, MFINALFUNC = sqlmetrics_final_recall_at_fpr,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE recall_at_capacity("label" boolean, "score" float8, "max_alerts" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_recall_at_capacity, FINALFUNC = sqlmetrics_final_recall_at_capacity,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_recall_at_capacity, MINVFUNC = sqlmetrics_undo_recall_at_capacity, MFINALFUNC = sqlmetrics_final_recall_at_capacity,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE recall_at_capacity("label" float8, "score" float8, "max_alerts" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_recall_at_capacity, FINALFUNC = sqlmetrics_final_recall_at_capacity,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_recall_at_capacity, MINVFUNC = sqlmetrics_undo_recall_at_capacity, MFINALFUNC = sqlmetrics_final_recall_at_capacity,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE recall_at_capacity("label" boolean, "score" float8, "max_alerts" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_recall_at_capacity, FINALFUNC = sqlmetrics_final_recall_at_capacity,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_recall_at_capacity, MINVFUNC = sqlmetrics_undo_recall_at_capacity, MFINALFUNC = sqlmetrics_final_recall_at_capacity,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE recall_at_capacity("label" float8, "score" float8, "max_alerts" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_recall_at_capacity, FINALFUNC = sqlmetrics_final_recall_at_capacity,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_recall_at_capacity, MINVFUNC = sqlmetrics_undo_recall_at_capacity, MFINALFUNC = sqlmetrics_final_recall_at_capacity,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE threshold_at_capacity("score" float8, "max_alerts" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_threshold_at_capacity, FINALFUNC = sqlmetrics_final_threshold_at_capacity,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_threshold_at_capacity, MINVFUNC = sqlmetrics_undo_threshold_at_capacity, MFINALFUNC = sqlmetrics_final_threshold_at_capacity,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE threshold_at_capacity("score" float8, "max_alerts" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_threshold_at_capacity, FINALFUNC = sqlmetrics_final_threshold_at_capacity,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_threshold_at_capacity, MINVFUNC = sqlmetrics_undo_threshold_at_capacity, MFINALFUNC = sqlmetrics_final_threshold_at_capacity,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE roc_auc_se("label" boolean, "score" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc, FINALFUNC = sqlmetrics_final_roc_auc_se,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc, MINVFUNC = sqlmetrics_undo_roc_auc, MFINALFUNC = sqlmetrics_final_roc_auc_se,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE roc_auc_se("label" float8, "score" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc, FINALFUNC = sqlmetrics_final_roc_auc_se,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc, MINVFUNC = sqlmetrics_undo_roc_auc, MFINALFUNC = sqlmetrics_final_roc_auc_se,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE roc_auc_lower("label" boolean, "score" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc, FINALFUNC = sqlmetrics_final_roc_auc_lower,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc, MINVFUNC = sqlmetrics_undo_roc_auc, MFINALFUNC = sqlmetrics_final_roc_auc_lower,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE roc_auc_lower(boolean, float8) IS 'The lower bound of DeLong''s interval for the AUC, widened to take in Newcombe''s where few rows are out of order';
CREATE OR REPLACE AGGREGATE roc_auc_lower("label" float8, "score" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc, FINALFUNC = sqlmetrics_final_roc_auc_lower,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc, MINVFUNC = sqlmetrics_undo_roc_auc, MFINALFUNC = sqlmetrics_final_roc_auc_lower,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE roc_auc_lower(float8, float8) IS 'The lower bound of DeLong''s interval for the AUC, widened to take in Newcombe''s where few rows are out of order';
CREATE OR REPLACE AGGREGATE roc_auc_lower("label" boolean, "score" float8, "level" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc_lower, FINALFUNC = sqlmetrics_final_roc_auc_lower,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc_lower, MINVFUNC = sqlmetrics_undo_roc_auc_lower, MFINALFUNC = sqlmetrics_final_roc_auc_lower,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE roc_auc_lower(boolean, float8, float8) IS 'The lower bound of DeLong''s interval for the AUC, widened to take in Newcombe''s where few rows are out of order';
CREATE OR REPLACE AGGREGATE roc_auc_lower("label" float8, "score" float8, "level" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc_lower, FINALFUNC = sqlmetrics_final_roc_auc_lower,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc_lower, MINVFUNC = sqlmetrics_undo_roc_auc_lower, MFINALFUNC = sqlmetrics_final_roc_auc_lower,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE roc_auc_lower(float8, float8, float8) IS 'The lower bound of DeLong''s interval for the AUC, widened to take in Newcombe''s where few rows are out of order';
CREATE OR REPLACE AGGREGATE roc_auc_upper("label" boolean, "score" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc, FINALFUNC = sqlmetrics_final_roc_auc_upper,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc, MINVFUNC = sqlmetrics_undo_roc_auc, MFINALFUNC = sqlmetrics_final_roc_auc_upper,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE roc_auc_upper(boolean, float8) IS 'The upper bound of DeLong''s interval for the AUC, widened as the lower one is';
CREATE OR REPLACE AGGREGATE roc_auc_upper("label" float8, "score" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc, FINALFUNC = sqlmetrics_final_roc_auc_upper,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc, MINVFUNC = sqlmetrics_undo_roc_auc, MFINALFUNC = sqlmetrics_final_roc_auc_upper,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE roc_auc_upper(float8, float8) IS 'The upper bound of DeLong''s interval for the AUC, widened as the lower one is';
CREATE OR REPLACE AGGREGATE roc_auc_upper("label" boolean, "score" float8, "level" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc_lower, FINALFUNC = sqlmetrics_final_roc_auc_upper,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc_lower, MINVFUNC = sqlmetrics_undo_roc_auc_lower, MFINALFUNC = sqlmetrics_final_roc_auc_upper,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE roc_auc_upper(boolean, float8, float8) IS 'The upper bound of DeLong''s interval for the AUC, widened as the lower one is';
CREATE OR REPLACE AGGREGATE roc_auc_upper("label" float8, "score" float8, "level" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc_lower, FINALFUNC = sqlmetrics_final_roc_auc_upper,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc_lower, MINVFUNC = sqlmetrics_undo_roc_auc_lower, MFINALFUNC = sqlmetrics_final_roc_auc_upper,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE roc_auc_upper(float8, float8, float8) IS 'The upper bound of DeLong''s interval for the AUC, widened as the lower one is';
CREATE OR REPLACE AGGREGATE roc_auc_diff("label" boolean, "score_a" float8, "score_b" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc_diff, FINALFUNC = sqlmetrics_final_roc_auc_diff,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc_diff, MINVFUNC = sqlmetrics_undo_roc_auc_diff, MFINALFUNC = sqlmetrics_final_roc_auc_diff,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE roc_auc_diff("label" float8, "score_a" float8, "score_b" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc_diff, FINALFUNC = sqlmetrics_final_roc_auc_diff,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc_diff, MINVFUNC = sqlmetrics_undo_roc_auc_diff, MFINALFUNC = sqlmetrics_final_roc_auc_diff,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE roc_auc_diff_pvalue("label" boolean, "score_a" float8, "score_b" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc_diff, FINALFUNC = sqlmetrics_final_roc_auc_diff_pvalue,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc_diff, MINVFUNC = sqlmetrics_undo_roc_auc_diff, MFINALFUNC = sqlmetrics_final_roc_auc_diff_pvalue,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE roc_auc_diff_pvalue("label" float8, "score_a" float8, "score_b" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc_diff, FINALFUNC = sqlmetrics_final_roc_auc_diff_pvalue,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc_diff, MINVFUNC = sqlmetrics_undo_roc_auc_diff, MFINALFUNC = sqlmetrics_final_roc_auc_diff_pvalue,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE roc_auc_diff_lower("label" boolean, "score_a" float8, "score_b" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc_diff, FINALFUNC = sqlmetrics_final_roc_auc_diff_lower,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc_diff, MINVFUNC = sqlmetrics_undo_roc_auc_diff, MFINALFUNC = sqlmetrics_final_roc_auc_diff_lower,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE roc_auc_diff_lower("label" float8, "score_a" float8, "score_b" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc_diff, FINALFUNC = sqlmetrics_final_roc_auc_diff_lower,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc_diff, MINVFUNC = sqlmetrics_undo_roc_auc_diff, MFINALFUNC = sqlmetrics_final_roc_auc_diff_lower,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE roc_auc_diff_lower("label" boolean, "score_a" float8, "score_b" float8, "level" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc_diff_lower, FINALFUNC = sqlmetrics_final_roc_auc_diff_lower,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc_diff_lower, MINVFUNC = sqlmetrics_undo_roc_auc_diff_lower, MFINALFUNC = sqlmetrics_final_roc_auc_diff_lower,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE roc_auc_diff_lower("label" float8, "score_a" float8, "score_b" float8, "level" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc_diff_lower, FINALFUNC = sqlmetrics_final_roc_auc_diff_lower,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc_diff_lower, MINVFUNC = sqlmetrics_undo_roc_auc_diff_lower, MFINALFUNC = sqlmetrics_final_roc_auc_diff_lower,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE roc_auc_diff_upper("label" boolean, "score_a" float8, "score_b" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc_diff, FINALFUNC = sqlmetrics_final_roc_auc_diff_upper,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc_diff, MINVFUNC = sqlmetrics_undo_roc_auc_diff, MFINALFUNC = sqlmetrics_final_roc_auc_diff_upper,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE roc_auc_diff_upper("label" float8, "score_a" float8, "score_b" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc_diff, FINALFUNC = sqlmetrics_final_roc_auc_diff_upper,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc_diff, MINVFUNC = sqlmetrics_undo_roc_auc_diff, MFINALFUNC = sqlmetrics_final_roc_auc_diff_upper,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE roc_auc_diff_upper("label" boolean, "score_a" float8, "score_b" float8, "level" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc_diff_lower, FINALFUNC = sqlmetrics_final_roc_auc_diff_upper,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc_diff_lower, MINVFUNC = sqlmetrics_undo_roc_auc_diff_lower, MFINALFUNC = sqlmetrics_final_roc_auc_diff_upper,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE roc_auc_diff_upper("label" float8, "score_a" float8, "score_b" float8, "level" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc_diff_lower, FINALFUNC = sqlmetrics_final_roc_auc_diff_upper,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc_diff_lower, MINVFUNC = sqlmetrics_undo_roc_auc_diff_lower, MFINALFUNC = sqlmetrics_final_roc_auc_diff_upper,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE mean_se("value" boolean) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_mean_se, FINALFUNC = sqlmetrics_final_mean_se,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mean_se, MINVFUNC = sqlmetrics_undo_mean_se, MFINALFUNC = sqlmetrics_final_mean_se,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE mean_se("value" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_mean_se, FINALFUNC = sqlmetrics_final_mean_se,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mean_se, MINVFUNC = sqlmetrics_undo_mean_se, MFINALFUNC = sqlmetrics_final_mean_se,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE mean_se("value" boolean, "cluster" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_mean_se, FINALFUNC = sqlmetrics_final_mean_se,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mean_se, MINVFUNC = sqlmetrics_undo_mean_se, MFINALFUNC = sqlmetrics_final_mean_se,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE mean_se("value" float8, "cluster" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_mean_se, FINALFUNC = sqlmetrics_final_mean_se,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mean_se, MINVFUNC = sqlmetrics_undo_mean_se, MFINALFUNC = sqlmetrics_final_mean_se,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE mean_lower("value" boolean) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_mean_se, FINALFUNC = sqlmetrics_final_mean_lower,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mean_se, MINVFUNC = sqlmetrics_undo_mean_se, MFINALFUNC = sqlmetrics_final_mean_lower,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE mean_lower("value" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_mean_se, FINALFUNC = sqlmetrics_final_mean_lower,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mean_se, MINVFUNC = sqlmetrics_undo_mean_se, MFINALFUNC = sqlmetrics_final_mean_lower,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE mean_lower("value" boolean, "level" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_mean_lower, FINALFUNC = sqlmetrics_final_mean_lower,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mean_lower, MINVFUNC = sqlmetrics_undo_mean_lower, MFINALFUNC = sqlmetrics_final_mean_lower,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE mean_lower("value" float8, "level" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_mean_lower, FINALFUNC = sqlmetrics_final_mean_lower,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mean_lower, MINVFUNC = sqlmetrics_undo_mean_lower, MFINALFUNC = sqlmetrics_final_mean_lower,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE mean_lower("value" boolean, "level" float8, "cluster" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_mean_lower, FINALFUNC = sqlmetrics_final_mean_lower,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mean_lower, MINVFUNC = sqlmetrics_undo_mean_lower, MFINALFUNC = sqlmetrics_final_mean_lower,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE mean_lower("value" float8, "level" float8, "cluster" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_mean_lower, FINALFUNC = sqlmetrics_final_mean_lower,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mean_lower, MINVFUNC = sqlmetrics_undo_mean_lower, MFINALFUNC = sqlmetrics_final_mean_lower,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE mean_upper("value" boolean) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_mean_se, FINALFUNC = sqlmetrics_final_mean_upper,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mean_se, MINVFUNC = sqlmetrics_undo_mean_se, MFINALFUNC = sqlmetrics_final_mean_upper,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE mean_upper("value" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_mean_se, FINALFUNC = sqlmetrics_final_mean_upper,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mean_se, MINVFUNC = sqlmetrics_undo_mean_se, MFINALFUNC = sqlmetrics_final_mean_upper,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE mean_upper("value" boolean, "level" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_mean_lower, FINALFUNC = sqlmetrics_final_mean_upper,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mean_lower, MINVFUNC = sqlmetrics_undo_mean_lower, MFINALFUNC = sqlmetrics_final_mean_upper,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE mean_upper("value" float8, "level" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_mean_lower, FINALFUNC = sqlmetrics_final_mean_upper,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mean_lower, MINVFUNC = sqlmetrics_undo_mean_lower, MFINALFUNC = sqlmetrics_final_mean_upper,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE mean_upper("value" boolean, "level" float8, "cluster" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_mean_lower, FINALFUNC = sqlmetrics_final_mean_upper,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mean_lower, MINVFUNC = sqlmetrics_undo_mean_lower, MFINALFUNC = sqlmetrics_final_mean_upper,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE mean_upper("value" float8, "level" float8, "cluster" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_mean_lower, FINALFUNC = sqlmetrics_final_mean_upper,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mean_lower, MINVFUNC = sqlmetrics_undo_mean_lower, MFINALFUNC = sqlmetrics_final_mean_upper,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE mean_pvalue("value" boolean) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_mean_se, FINALFUNC = sqlmetrics_final_mean_pvalue,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mean_se, MINVFUNC = sqlmetrics_undo_mean_se, MFINALFUNC = sqlmetrics_final_mean_pvalue,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE mean_pvalue("value" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_mean_se, FINALFUNC = sqlmetrics_final_mean_pvalue,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mean_se, MINVFUNC = sqlmetrics_undo_mean_se, MFINALFUNC = sqlmetrics_final_mean_pvalue,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE mean_pvalue("value" boolean, "null_mean" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_mean_pvalue, FINALFUNC = sqlmetrics_final_mean_pvalue,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mean_pvalue, MINVFUNC = sqlmetrics_undo_mean_pvalue, MFINALFUNC = sqlmetrics_final_mean_pvalue,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE mean_pvalue("value" float8, "null_mean" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_mean_pvalue, FINALFUNC = sqlmetrics_final_mean_pvalue,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mean_pvalue, MINVFUNC = sqlmetrics_undo_mean_pvalue, MFINALFUNC = sqlmetrics_final_mean_pvalue,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE mean_pvalue("value" boolean, "null_mean" float8, "cluster" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_mean_pvalue, FINALFUNC = sqlmetrics_final_mean_pvalue,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mean_pvalue, MINVFUNC = sqlmetrics_undo_mean_pvalue, MFINALFUNC = sqlmetrics_final_mean_pvalue,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE mean_pvalue("value" float8, "null_mean" float8, "cluster" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_mean_pvalue, FINALFUNC = sqlmetrics_final_mean_pvalue,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_mean_pvalue, MINVFUNC = sqlmetrics_undo_mean_pvalue, MFINALFUNC = sqlmetrics_final_mean_pvalue,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE normalized_brier_score(boolean, float8) IS 'The Brier score, divided by that of always predicting the positive rate';
COMMENT ON AGGREGATE normalized_brier_score(float8, float8) IS 'The Brier score, divided by that of always predicting the positive rate';
COMMENT ON AGGREGATE normalized_brier_score(boolean, float8, float8) IS 'The Brier score, divided by that of always predicting the positive rate';
COMMENT ON AGGREGATE normalized_brier_score(float8, float8, float8) IS 'The Brier score, divided by that of always predicting the positive rate';
COMMENT ON AGGREGATE normalized_log_loss(boolean, float8) IS 'The log loss, divided by that of always predicting the positive rate';
COMMENT ON AGGREGATE normalized_log_loss(float8, float8) IS 'The log loss, divided by that of always predicting the positive rate';
COMMENT ON AGGREGATE normalized_log_loss(boolean, float8, float8) IS 'The log loss, divided by that of always predicting the positive rate';
COMMENT ON AGGREGATE normalized_log_loss(float8, float8, float8) IS 'The log loss, divided by that of always predicting the positive rate';
CREATE OR REPLACE AGGREGATE fit_calibrator("label" boolean, "probability" float8, "method" text) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_fit_calibrator, FINALFUNC = sqlmetrics_final_fit_calibrator,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_fit_calibrator, MINVFUNC = sqlmetrics_undo_fit_calibrator, MFINALFUNC = sqlmetrics_final_fit_calibrator,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE fit_calibrator("label" float8, "probability" float8, "method" text) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_fit_calibrator, FINALFUNC = sqlmetrics_final_fit_calibrator,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_fit_calibrator, MINVFUNC = sqlmetrics_undo_fit_calibrator, MFINALFUNC = sqlmetrics_final_fit_calibrator,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE fit_calibrator("label" boolean, "probability" float8, "method" text, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_fit_calibrator, FINALFUNC = sqlmetrics_final_fit_calibrator,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_fit_calibrator, MINVFUNC = sqlmetrics_undo_fit_calibrator, MFINALFUNC = sqlmetrics_final_fit_calibrator,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE fit_calibrator("label" float8, "probability" float8, "method" text, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_fit_calibrator, FINALFUNC = sqlmetrics_final_fit_calibrator,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_fit_calibrator, MINVFUNC = sqlmetrics_undo_fit_calibrator, MFINALFUNC = sqlmetrics_final_fit_calibrator,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE calibration_loss("label" boolean, "probability" float8, "method" text, "loss" text) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_calibration_loss, FINALFUNC = sqlmetrics_final_calibration_loss,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_calibration_loss, MINVFUNC = sqlmetrics_undo_calibration_loss, MFINALFUNC = sqlmetrics_final_calibration_loss,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE calibration_loss(boolean, float8, text, text) IS 'How much a calibrator that is fitted on the same rows lowers the loss';
CREATE OR REPLACE AGGREGATE calibration_loss("label" float8, "probability" float8, "method" text, "loss" text) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_calibration_loss, FINALFUNC = sqlmetrics_final_calibration_loss,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_calibration_loss, MINVFUNC = sqlmetrics_undo_calibration_loss, MFINALFUNC = sqlmetrics_final_calibration_loss,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE calibration_loss(float8, float8, text, text) IS 'How much a calibrator that is fitted on the same rows lowers the loss';
CREATE OR REPLACE AGGREGATE calibration_loss("label" boolean, "probability" float8, "method" text, "loss" text, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_calibration_loss, FINALFUNC = sqlmetrics_final_calibration_loss,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_calibration_loss, MINVFUNC = sqlmetrics_undo_calibration_loss, MFINALFUNC = sqlmetrics_final_calibration_loss,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE calibration_loss(boolean, float8, text, text, float8) IS 'How much a calibrator that is fitted on the same rows lowers the loss';
CREATE OR REPLACE AGGREGATE calibration_loss("label" float8, "probability" float8, "method" text, "loss" text, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_calibration_loss, FINALFUNC = sqlmetrics_final_calibration_loss,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_calibration_loss, MINVFUNC = sqlmetrics_undo_calibration_loss, MFINALFUNC = sqlmetrics_final_calibration_loss,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE calibration_loss(float8, float8, text, text, float8) IS 'How much a calibrator that is fitted on the same rows lowers the loss';
CREATE OR REPLACE AGGREGATE multiclass_accuracy("truth" "any", "predicted" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_accuracy, FINALFUNC = sqlmetrics_final_multiclass_accuracy,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_accuracy, MINVFUNC = sqlmetrics_undo_multiclass_accuracy, MFINALFUNC = sqlmetrics_final_multiclass_accuracy,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_accuracy("truth" "any", "predicted" anycompatible, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_accuracy, FINALFUNC = sqlmetrics_final_multiclass_accuracy,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_accuracy, MINVFUNC = sqlmetrics_undo_multiclass_accuracy, MFINALFUNC = sqlmetrics_final_multiclass_accuracy,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_balanced_accuracy("truth" "any", "predicted" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_accuracy, FINALFUNC = sqlmetrics_final_multiclass_balanced_accuracy,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_accuracy, MINVFUNC = sqlmetrics_undo_multiclass_accuracy, MFINALFUNC = sqlmetrics_final_multiclass_balanced_accuracy,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_balanced_accuracy("truth" "any", "predicted" anycompatible, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_accuracy, FINALFUNC = sqlmetrics_final_multiclass_balanced_accuracy,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_accuracy, MINVFUNC = sqlmetrics_undo_multiclass_accuracy, MFINALFUNC = sqlmetrics_final_multiclass_balanced_accuracy,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_precision("truth" "any", "predicted" anycompatible, "average" text) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_precision, FINALFUNC = sqlmetrics_final_multiclass_precision,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_precision, MINVFUNC = sqlmetrics_undo_multiclass_precision, MFINALFUNC = sqlmetrics_final_multiclass_precision,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_precision("any", anycompatible, text) IS 'Each class''s precision, averaged. A class that is never predicted counts as 0';
CREATE OR REPLACE AGGREGATE multiclass_precision("truth" "any", "predicted" anycompatible, "average" text, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_precision, FINALFUNC = sqlmetrics_final_multiclass_precision,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_precision, MINVFUNC = sqlmetrics_undo_multiclass_precision, MFINALFUNC = sqlmetrics_final_multiclass_precision,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_precision("any", anycompatible, text, float8) IS 'Each class''s precision, averaged. A class that is never predicted counts as 0';
CREATE OR REPLACE AGGREGATE multiclass_recall("truth" "any", "predicted" anycompatible, "average" text) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_precision, FINALFUNC = sqlmetrics_final_multiclass_recall,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_precision, MINVFUNC = sqlmetrics_undo_multiclass_precision, MFINALFUNC = sqlmetrics_final_multiclass_recall,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_recall("any", anycompatible, text) IS 'Each class''s recall, averaged. A class that is never the truth counts as 0';
CREATE OR REPLACE AGGREGATE multiclass_recall("truth" "any", "predicted" anycompatible, "average" text, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_precision, FINALFUNC = sqlmetrics_final_multiclass_recall,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_precision, MINVFUNC = sqlmetrics_undo_multiclass_precision, MFINALFUNC = sqlmetrics_final_multiclass_recall,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_recall("any", anycompatible, text, float8) IS 'Each class''s recall, averaged. A class that is never the truth counts as 0';
CREATE OR REPLACE AGGREGATE multiclass_f1("truth" "any", "predicted" anycompatible, "average" text) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_precision, FINALFUNC = sqlmetrics_final_multiclass_f1,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_precision, MINVFUNC = sqlmetrics_undo_multiclass_precision, MFINALFUNC = sqlmetrics_final_multiclass_f1,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_f1("any", anycompatible, text) IS 'Each class''s F1, averaged';
CREATE OR REPLACE AGGREGATE multiclass_f1("truth" "any", "predicted" anycompatible, "average" text, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_precision, FINALFUNC = sqlmetrics_final_multiclass_f1,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_precision, MINVFUNC = sqlmetrics_undo_multiclass_precision, MFINALFUNC = sqlmetrics_final_multiclass_f1,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_f1("any", anycompatible, text, float8) IS 'Each class''s F1, averaged';
CREATE OR REPLACE AGGREGATE multiclass_mcc("truth" "any", "predicted" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_accuracy, FINALFUNC = sqlmetrics_final_multiclass_mcc,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_accuracy, MINVFUNC = sqlmetrics_undo_multiclass_accuracy, MFINALFUNC = sqlmetrics_final_multiclass_mcc,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_mcc("truth" "any", "predicted" anycompatible, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_accuracy, FINALFUNC = sqlmetrics_final_multiclass_mcc,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_accuracy, MINVFUNC = sqlmetrics_undo_multiclass_accuracy, MFINALFUNC = sqlmetrics_final_multiclass_mcc,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_kappa("truth" "any", "predicted" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_accuracy, FINALFUNC = sqlmetrics_final_multiclass_kappa,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_accuracy, MINVFUNC = sqlmetrics_undo_multiclass_accuracy, MFINALFUNC = sqlmetrics_final_multiclass_kappa,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_kappa("truth" "any", "predicted" anycompatible, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_accuracy, FINALFUNC = sqlmetrics_final_multiclass_kappa,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_accuracy, MINVFUNC = sqlmetrics_undo_multiclass_accuracy, MFINALFUNC = sqlmetrics_final_multiclass_kappa,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_expected_cost("truth" "any", "predicted" anycompatible, "costs" text) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_expected_cost, FINALFUNC = sqlmetrics_final_multiclass_expected_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_expected_cost, MINVFUNC = sqlmetrics_undo_multiclass_expected_cost, MFINALFUNC = sqlmetrics_final_multiclass_expected_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_expected_cost("truth" "any", "predicted" anycompatible, "costs" json) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_expected_cost, FINALFUNC = sqlmetrics_final_multiclass_expected_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_expected_cost, MINVFUNC = sqlmetrics_undo_multiclass_expected_cost, MFINALFUNC = sqlmetrics_final_multiclass_expected_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_expected_cost("truth" "any", "predicted" anycompatible, "costs" jsonb) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_expected_cost, FINALFUNC = sqlmetrics_final_multiclass_expected_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_expected_cost, MINVFUNC = sqlmetrics_undo_multiclass_expected_cost, MFINALFUNC = sqlmetrics_final_multiclass_expected_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_expected_cost("truth" "any", "predicted" anycompatible, "costs" text, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_expected_cost, FINALFUNC = sqlmetrics_final_multiclass_expected_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_expected_cost, MINVFUNC = sqlmetrics_undo_multiclass_expected_cost, MFINALFUNC = sqlmetrics_final_multiclass_expected_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_expected_cost("truth" "any", "predicted" anycompatible, "costs" json, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_expected_cost, FINALFUNC = sqlmetrics_final_multiclass_expected_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_expected_cost, MINVFUNC = sqlmetrics_undo_multiclass_expected_cost, MFINALFUNC = sqlmetrics_final_multiclass_expected_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_expected_cost("truth" "any", "predicted" anycompatible, "costs" jsonb, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_expected_cost, FINALFUNC = sqlmetrics_final_multiclass_expected_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_expected_cost, MINVFUNC = sqlmetrics_undo_multiclass_expected_cost, MFINALFUNC = sqlmetrics_final_multiclass_expected_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_normalized_cost("truth" "any", "predicted" anycompatible, "costs" text) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_expected_cost, FINALFUNC = sqlmetrics_final_multiclass_normalized_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_expected_cost, MINVFUNC = sqlmetrics_undo_multiclass_expected_cost, MFINALFUNC = sqlmetrics_final_multiclass_normalized_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_normalized_cost("truth" "any", "predicted" anycompatible, "costs" json) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_expected_cost, FINALFUNC = sqlmetrics_final_multiclass_normalized_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_expected_cost, MINVFUNC = sqlmetrics_undo_multiclass_expected_cost, MFINALFUNC = sqlmetrics_final_multiclass_normalized_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_normalized_cost("truth" "any", "predicted" anycompatible, "costs" jsonb) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_expected_cost, FINALFUNC = sqlmetrics_final_multiclass_normalized_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_expected_cost, MINVFUNC = sqlmetrics_undo_multiclass_expected_cost, MFINALFUNC = sqlmetrics_final_multiclass_normalized_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_normalized_cost("truth" "any", "predicted" anycompatible, "costs" text, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_expected_cost, FINALFUNC = sqlmetrics_final_multiclass_normalized_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_expected_cost, MINVFUNC = sqlmetrics_undo_multiclass_expected_cost, MFINALFUNC = sqlmetrics_final_multiclass_normalized_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_normalized_cost("truth" "any", "predicted" anycompatible, "costs" json, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_expected_cost, FINALFUNC = sqlmetrics_final_multiclass_normalized_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_expected_cost, MINVFUNC = sqlmetrics_undo_multiclass_expected_cost, MFINALFUNC = sqlmetrics_final_multiclass_normalized_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_normalized_cost("truth" "any", "predicted" anycompatible, "costs" jsonb, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_expected_cost, FINALFUNC = sqlmetrics_final_multiclass_normalized_cost,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_expected_cost, MINVFUNC = sqlmetrics_undo_multiclass_expected_cost, MFINALFUNC = sqlmetrics_final_multiclass_normalized_cost,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE class_summary("truth" "any", "predicted" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_accuracy, FINALFUNC = sqlmetrics_final_class_summary,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_accuracy, MINVFUNC = sqlmetrics_undo_multiclass_accuracy, MFINALFUNC = sqlmetrics_final_class_summary,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE class_summary("truth" "any", "predicted" anycompatible, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_accuracy, FINALFUNC = sqlmetrics_final_class_summary,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_accuracy, MINVFUNC = sqlmetrics_undo_multiclass_accuracy, MFINALFUNC = sqlmetrics_final_class_summary,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE class_summary_by("truth" "any", "predicted" "any", "segment" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_class_summary_by, FINALFUNC = sqlmetrics_final_class_summary_by,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_class_summary_by, MINVFUNC = sqlmetrics_undo_class_summary_by, MFINALFUNC = sqlmetrics_final_class_summary_by,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE class_summary_by("truth" "any", "predicted" "any", "segment" anycompatible, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_class_summary_by, FINALFUNC = sqlmetrics_final_class_summary_by,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_class_summary_by, MINVFUNC = sqlmetrics_undo_class_summary_by, MFINALFUNC = sqlmetrics_final_class_summary_by,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multilabel_precision("truth" "any", "predicted" anycompatible, "average" text) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multilabel_precision, FINALFUNC = sqlmetrics_final_multilabel_precision,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multilabel_precision, MINVFUNC = sqlmetrics_undo_multilabel_precision, MFINALFUNC = sqlmetrics_final_multilabel_precision,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multilabel_precision("any", anycompatible, text) IS 'The share of the predicted classes that are true, averaged. A row may have several classes, and 0 / 0 counts as 0';
CREATE OR REPLACE AGGREGATE multilabel_precision("truth" "any", "predicted" anycompatible, "average" text, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multilabel_precision, FINALFUNC = sqlmetrics_final_multilabel_precision,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multilabel_precision, MINVFUNC = sqlmetrics_undo_multilabel_precision, MFINALFUNC = sqlmetrics_final_multilabel_precision,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multilabel_precision("any", anycompatible, text, float8) IS 'The share of the predicted classes that are true, averaged. A row may have several classes, and 0 / 0 counts as 0';
CREATE OR REPLACE AGGREGATE multilabel_recall("truth" "any", "predicted" anycompatible, "average" text) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multilabel_precision, FINALFUNC = sqlmetrics_final_multilabel_recall,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multilabel_precision, MINVFUNC = sqlmetrics_undo_multilabel_precision, MFINALFUNC = sqlmetrics_final_multilabel_recall,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multilabel_recall("any", anycompatible, text) IS 'The share of the true classes that are predicted, averaged. A row may have several classes, and 0 / 0 counts as 0';
CREATE OR REPLACE AGGREGATE multilabel_recall("truth" "any", "predicted" anycompatible, "average" text, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multilabel_precision, FINALFUNC = sqlmetrics_final_multilabel_recall,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multilabel_precision, MINVFUNC = sqlmetrics_undo_multilabel_precision, MFINALFUNC = sqlmetrics_final_multilabel_recall,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multilabel_recall("any", anycompatible, text, float8) IS 'The share of the true classes that are predicted, averaged. A row may have several classes, and 0 / 0 counts as 0';
CREATE OR REPLACE AGGREGATE multilabel_f1("truth" "any", "predicted" anycompatible, "average" text) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multilabel_precision, FINALFUNC = sqlmetrics_final_multilabel_f1,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multilabel_precision, MINVFUNC = sqlmetrics_undo_multilabel_precision, MFINALFUNC = sqlmetrics_final_multilabel_f1,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multilabel_f1("truth" "any", "predicted" anycompatible, "average" text, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multilabel_precision, FINALFUNC = sqlmetrics_final_multilabel_f1,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multilabel_precision, MINVFUNC = sqlmetrics_undo_multilabel_precision, MFINALFUNC = sqlmetrics_final_multilabel_f1,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_log_loss("truth" anycompatible, "probabilities" float8[]) (
  STYPE = internal, SSPACE = 1016, SFUNC = sqlmetrics_step_multiclass_log_loss, FINALFUNC = sqlmetrics_final_multiclass_log_loss,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_log_loss, MINVFUNC = sqlmetrics_undo_multiclass_log_loss, MFINALFUNC = sqlmetrics_final_multiclass_log_loss,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_log_loss("truth" anycompatible, "probabilities" text) (
  STYPE = internal, SSPACE = 1016, SFUNC = sqlmetrics_step_multiclass_log_loss, FINALFUNC = sqlmetrics_final_multiclass_log_loss,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_log_loss, MINVFUNC = sqlmetrics_undo_multiclass_log_loss, MFINALFUNC = sqlmetrics_final_multiclass_log_loss,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_log_loss("truth" anycompatible, "probabilities" json) (
  STYPE = internal, SSPACE = 1016, SFUNC = sqlmetrics_step_multiclass_log_loss, FINALFUNC = sqlmetrics_final_multiclass_log_loss,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_log_loss, MINVFUNC = sqlmetrics_undo_multiclass_log_loss, MFINALFUNC = sqlmetrics_final_multiclass_log_loss,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_log_loss("truth" anycompatible, "probabilities" jsonb) (
  STYPE = internal, SSPACE = 1016, SFUNC = sqlmetrics_step_multiclass_log_loss, FINALFUNC = sqlmetrics_final_multiclass_log_loss,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_log_loss, MINVFUNC = sqlmetrics_undo_multiclass_log_loss, MFINALFUNC = sqlmetrics_final_multiclass_log_loss,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_log_loss("truth" anycompatible, "probabilities" float8[], "weight" float8) (
  STYPE = internal, SSPACE = 1016, SFUNC = sqlmetrics_step_multiclass_log_loss, FINALFUNC = sqlmetrics_final_multiclass_log_loss,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_log_loss, MINVFUNC = sqlmetrics_undo_multiclass_log_loss, MFINALFUNC = sqlmetrics_final_multiclass_log_loss,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_log_loss("truth" anycompatible, "probabilities" text, "weight" float8) (
  STYPE = internal, SSPACE = 1016, SFUNC = sqlmetrics_step_multiclass_log_loss, FINALFUNC = sqlmetrics_final_multiclass_log_loss,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_log_loss, MINVFUNC = sqlmetrics_undo_multiclass_log_loss, MFINALFUNC = sqlmetrics_final_multiclass_log_loss,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_log_loss("truth" anycompatible, "probabilities" json, "weight" float8) (
  STYPE = internal, SSPACE = 1016, SFUNC = sqlmetrics_step_multiclass_log_loss, FINALFUNC = sqlmetrics_final_multiclass_log_loss,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_log_loss, MINVFUNC = sqlmetrics_undo_multiclass_log_loss, MFINALFUNC = sqlmetrics_final_multiclass_log_loss,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_log_loss("truth" anycompatible, "probabilities" jsonb, "weight" float8) (
  STYPE = internal, SSPACE = 1016, SFUNC = sqlmetrics_step_multiclass_log_loss, FINALFUNC = sqlmetrics_final_multiclass_log_loss,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_log_loss, MINVFUNC = sqlmetrics_undo_multiclass_log_loss, MFINALFUNC = sqlmetrics_final_multiclass_log_loss,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_brier_score("truth" anycompatible, "probabilities" float8[]) (
  STYPE = internal, SSPACE = 1016, SFUNC = sqlmetrics_step_multiclass_brier_score, FINALFUNC = sqlmetrics_final_multiclass_brier_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_brier_score, MINVFUNC = sqlmetrics_undo_multiclass_brier_score, MFINALFUNC = sqlmetrics_final_multiclass_brier_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_brier_score("truth" anycompatible, "probabilities" text) (
  STYPE = internal, SSPACE = 1016, SFUNC = sqlmetrics_step_multiclass_brier_score, FINALFUNC = sqlmetrics_final_multiclass_brier_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_brier_score, MINVFUNC = sqlmetrics_undo_multiclass_brier_score, MFINALFUNC = sqlmetrics_final_multiclass_brier_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_brier_score("truth" anycompatible, "probabilities" json) (
  STYPE = internal, SSPACE = 1016, SFUNC = sqlmetrics_step_multiclass_brier_score, FINALFUNC = sqlmetrics_final_multiclass_brier_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_brier_score, MINVFUNC = sqlmetrics_undo_multiclass_brier_score, MFINALFUNC = sqlmetrics_final_multiclass_brier_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_brier_score("truth" anycompatible, "probabilities" jsonb) (
  STYPE = internal, SSPACE = 1016, SFUNC = sqlmetrics_step_multiclass_brier_score, FINALFUNC = sqlmetrics_final_multiclass_brier_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_brier_score, MINVFUNC = sqlmetrics_undo_multiclass_brier_score, MFINALFUNC = sqlmetrics_final_multiclass_brier_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_brier_score("truth" anycompatible, "probabilities" float8[], "weight" float8) (
  STYPE = internal, SSPACE = 1016, SFUNC = sqlmetrics_step_multiclass_brier_score, FINALFUNC = sqlmetrics_final_multiclass_brier_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_brier_score, MINVFUNC = sqlmetrics_undo_multiclass_brier_score, MFINALFUNC = sqlmetrics_final_multiclass_brier_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_brier_score("truth" anycompatible, "probabilities" text, "weight" float8) (
  STYPE = internal, SSPACE = 1016, SFUNC = sqlmetrics_step_multiclass_brier_score, FINALFUNC = sqlmetrics_final_multiclass_brier_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_brier_score, MINVFUNC = sqlmetrics_undo_multiclass_brier_score, MFINALFUNC = sqlmetrics_final_multiclass_brier_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_brier_score("truth" anycompatible, "probabilities" json, "weight" float8) (
  STYPE = internal, SSPACE = 1016, SFUNC = sqlmetrics_step_multiclass_brier_score, FINALFUNC = sqlmetrics_final_multiclass_brier_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_brier_score, MINVFUNC = sqlmetrics_undo_multiclass_brier_score, MFINALFUNC = sqlmetrics_final_multiclass_brier_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_brier_score("truth" anycompatible, "probabilities" jsonb, "weight" float8) (
  STYPE = internal, SSPACE = 1016, SFUNC = sqlmetrics_step_multiclass_brier_score, FINALFUNC = sqlmetrics_final_multiclass_brier_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_brier_score, MINVFUNC = sqlmetrics_undo_multiclass_brier_score, MFINALFUNC = sqlmetrics_final_multiclass_brier_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_normalized_log_loss("truth" anycompatible, "probabilities" float8[]) (
  STYPE = internal, SSPACE = 1016, SFUNC = sqlmetrics_step_multiclass_log_loss, FINALFUNC = sqlmetrics_final_multiclass_normalized_log_loss,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_log_loss, MINVFUNC = sqlmetrics_undo_multiclass_log_loss, MFINALFUNC = sqlmetrics_final_multiclass_normalized_log_loss,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_normalized_log_loss(anycompatible, float8[]) IS 'The log loss, divided by that of always predicting the class shares of the group';
CREATE OR REPLACE AGGREGATE multiclass_normalized_log_loss("truth" anycompatible, "probabilities" text) (
  STYPE = internal, SSPACE = 1016, SFUNC = sqlmetrics_step_multiclass_log_loss, FINALFUNC = sqlmetrics_final_multiclass_normalized_log_loss,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_log_loss, MINVFUNC = sqlmetrics_undo_multiclass_log_loss, MFINALFUNC = sqlmetrics_final_multiclass_normalized_log_loss,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_normalized_log_loss(anycompatible, text) IS 'The log loss, divided by that of always predicting the class shares of the group';
CREATE OR REPLACE AGGREGATE multiclass_normalized_log_loss("truth" anycompatible, "probabilities" json) (
  STYPE = internal, SSPACE = 1016, SFUNC = sqlmetrics_step_multiclass_log_loss, FINALFUNC = sqlmetrics_final_multiclass_normalized_log_loss,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_log_loss, MINVFUNC = sqlmetrics_undo_multiclass_log_loss, MFINALFUNC = sqlmetrics_final_multiclass_normalized_log_loss,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_normalized_log_loss(anycompatible, json) IS 'The log loss, divided by that of always predicting the class shares of the group';
CREATE OR REPLACE AGGREGATE multiclass_normalized_log_loss("truth" anycompatible, "probabilities" jsonb) (
  STYPE = internal, SSPACE = 1016, SFUNC = sqlmetrics_step_multiclass_log_loss, FINALFUNC = sqlmetrics_final_multiclass_normalized_log_loss,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_log_loss, MINVFUNC = sqlmetrics_undo_multiclass_log_loss, MFINALFUNC = sqlmetrics_final_multiclass_normalized_log_loss,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_normalized_log_loss(anycompatible, jsonb) IS 'The log loss, divided by that of always predicting the class shares of the group';
CREATE OR REPLACE AGGREGATE multiclass_normalized_log_loss("truth" anycompatible, "probabilities" float8[], "weight" float8) (
  STYPE = internal, SSPACE = 1016, SFUNC = sqlmetrics_step_multiclass_log_loss, FINALFUNC = sqlmetrics_final_multiclass_normalized_log_loss,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_log_loss, MINVFUNC = sqlmetrics_undo_multiclass_log_loss, MFINALFUNC = sqlmetrics_final_multiclass_normalized_log_loss,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_normalized_log_loss(anycompatible, float8[], float8) IS 'The log loss, divided by that of always predicting the class shares of the group';
CREATE OR REPLACE AGGREGATE multiclass_normalized_log_loss("truth" anycompatible, "probabilities" text, "weight" float8) (
  STYPE = internal, SSPACE = 1016, SFUNC = sqlmetrics_step_multiclass_log_loss, FINALFUNC = sqlmetrics_final_multiclass_normalized_log_loss,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_log_loss, MINVFUNC = sqlmetrics_undo_multiclass_log_loss, MFINALFUNC = sqlmetrics_final_multiclass_normalized_log_loss,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_normalized_log_loss(anycompatible, text, float8) IS 'The log loss, divided by that of always predicting the class shares of the group';
CREATE OR REPLACE AGGREGATE multiclass_normalized_log_loss("truth" anycompatible, "probabilities" json, "weight" float8) (
  STYPE = internal, SSPACE = 1016, SFUNC = sqlmetrics_step_multiclass_log_loss, FINALFUNC = sqlmetrics_final_multiclass_normalized_log_loss,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_log_loss, MINVFUNC = sqlmetrics_undo_multiclass_log_loss, MFINALFUNC = sqlmetrics_final_multiclass_normalized_log_loss,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_normalized_log_loss(anycompatible, json, float8) IS 'The log loss, divided by that of always predicting the class shares of the group';
CREATE OR REPLACE AGGREGATE multiclass_normalized_log_loss("truth" anycompatible, "probabilities" jsonb, "weight" float8) (
  STYPE = internal, SSPACE = 1016, SFUNC = sqlmetrics_step_multiclass_log_loss, FINALFUNC = sqlmetrics_final_multiclass_normalized_log_loss,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_log_loss, MINVFUNC = sqlmetrics_undo_multiclass_log_loss, MFINALFUNC = sqlmetrics_final_multiclass_normalized_log_loss,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_normalized_log_loss(anycompatible, jsonb, float8) IS 'The log loss, divided by that of always predicting the class shares of the group';
CREATE OR REPLACE AGGREGATE multiclass_normalized_brier_score("truth" anycompatible, "probabilities" float8[]) (
  STYPE = internal, SSPACE = 1016, SFUNC = sqlmetrics_step_multiclass_brier_score, FINALFUNC = sqlmetrics_final_multiclass_normalized_brier_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_brier_score, MINVFUNC = sqlmetrics_undo_multiclass_brier_score, MFINALFUNC = sqlmetrics_final_multiclass_normalized_brier_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_normalized_brier_score(anycompatible, float8[]) IS 'The Brier score, divided by that of always predicting the class shares of the group';
CREATE OR REPLACE AGGREGATE multiclass_normalized_brier_score("truth" anycompatible, "probabilities" text) (
  STYPE = internal, SSPACE = 1016, SFUNC = sqlmetrics_step_multiclass_brier_score, FINALFUNC = sqlmetrics_final_multiclass_normalized_brier_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_brier_score, MINVFUNC = sqlmetrics_undo_multiclass_brier_score, MFINALFUNC = sqlmetrics_final_multiclass_normalized_brier_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_normalized_brier_score(anycompatible, text) IS 'The Brier score, divided by that of always predicting the class shares of the group';
CREATE OR REPLACE AGGREGATE multiclass_normalized_brier_score("truth" anycompatible, "probabilities" json) (
  STYPE = internal, SSPACE = 1016, SFUNC = sqlmetrics_step_multiclass_brier_score, FINALFUNC = sqlmetrics_final_multiclass_normalized_brier_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_brier_score, MINVFUNC = sqlmetrics_undo_multiclass_brier_score, MFINALFUNC = sqlmetrics_final_multiclass_normalized_brier_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_normalized_brier_score(anycompatible, json) IS 'The Brier score, divided by that of always predicting the class shares of the group';
CREATE OR REPLACE AGGREGATE multiclass_normalized_brier_score("truth" anycompatible, "probabilities" jsonb) (
  STYPE = internal, SSPACE = 1016, SFUNC = sqlmetrics_step_multiclass_brier_score, FINALFUNC = sqlmetrics_final_multiclass_normalized_brier_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_brier_score, MINVFUNC = sqlmetrics_undo_multiclass_brier_score, MFINALFUNC = sqlmetrics_final_multiclass_normalized_brier_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_normalized_brier_score(anycompatible, jsonb) IS 'The Brier score, divided by that of always predicting the class shares of the group';
CREATE OR REPLACE AGGREGATE multiclass_normalized_brier_score("truth" anycompatible, "probabilities" float8[], "weight" float8) (
  STYPE = internal, SSPACE = 1016, SFUNC = sqlmetrics_step_multiclass_brier_score, FINALFUNC = sqlmetrics_final_multiclass_normalized_brier_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_brier_score, MINVFUNC = sqlmetrics_undo_multiclass_brier_score, MFINALFUNC = sqlmetrics_final_multiclass_normalized_brier_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_normalized_brier_score(anycompatible, float8[], float8) IS 'The Brier score, divided by that of always predicting the class shares of the group';
CREATE OR REPLACE AGGREGATE multiclass_normalized_brier_score("truth" anycompatible, "probabilities" text, "weight" float8) (
  STYPE = internal, SSPACE = 1016, SFUNC = sqlmetrics_step_multiclass_brier_score, FINALFUNC = sqlmetrics_final_multiclass_normalized_brier_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_brier_score, MINVFUNC = sqlmetrics_undo_multiclass_brier_score, MFINALFUNC = sqlmetrics_final_multiclass_normalized_brier_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_normalized_brier_score(anycompatible, text, float8) IS 'The Brier score, divided by that of always predicting the class shares of the group';
CREATE OR REPLACE AGGREGATE multiclass_normalized_brier_score("truth" anycompatible, "probabilities" json, "weight" float8) (
  STYPE = internal, SSPACE = 1016, SFUNC = sqlmetrics_step_multiclass_brier_score, FINALFUNC = sqlmetrics_final_multiclass_normalized_brier_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_brier_score, MINVFUNC = sqlmetrics_undo_multiclass_brier_score, MFINALFUNC = sqlmetrics_final_multiclass_normalized_brier_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_normalized_brier_score(anycompatible, json, float8) IS 'The Brier score, divided by that of always predicting the class shares of the group';
CREATE OR REPLACE AGGREGATE multiclass_normalized_brier_score("truth" anycompatible, "probabilities" jsonb, "weight" float8) (
  STYPE = internal, SSPACE = 1016, SFUNC = sqlmetrics_step_multiclass_brier_score, FINALFUNC = sqlmetrics_final_multiclass_normalized_brier_score,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_brier_score, MINVFUNC = sqlmetrics_undo_multiclass_brier_score, MFINALFUNC = sqlmetrics_final_multiclass_normalized_brier_score,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_normalized_brier_score(anycompatible, jsonb, float8) IS 'The Brier score, divided by that of always predicting the class shares of the group';
CREATE OR REPLACE AGGREGATE multiclass_ece("truth" anycompatible, "probabilities" float8[]) (
  STYPE = internal, SSPACE = 808, SFUNC = sqlmetrics_step_multiclass_ece, FINALFUNC = sqlmetrics_final_multiclass_ece,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_ece, MINVFUNC = sqlmetrics_undo_multiclass_ece, MFINALFUNC = sqlmetrics_final_multiclass_ece,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_ece("truth" anycompatible, "probabilities" text) (
  STYPE = internal, SSPACE = 808, SFUNC = sqlmetrics_step_multiclass_ece, FINALFUNC = sqlmetrics_final_multiclass_ece,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_ece, MINVFUNC = sqlmetrics_undo_multiclass_ece, MFINALFUNC = sqlmetrics_final_multiclass_ece,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_ece("truth" anycompatible, "probabilities" json) (
  STYPE = internal, SSPACE = 808, SFUNC = sqlmetrics_step_multiclass_ece, FINALFUNC = sqlmetrics_final_multiclass_ece,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_ece, MINVFUNC = sqlmetrics_undo_multiclass_ece, MFINALFUNC = sqlmetrics_final_multiclass_ece,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_ece("truth" anycompatible, "probabilities" jsonb) (
  STYPE = internal, SSPACE = 808, SFUNC = sqlmetrics_step_multiclass_ece, FINALFUNC = sqlmetrics_final_multiclass_ece,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_ece, MINVFUNC = sqlmetrics_undo_multiclass_ece, MFINALFUNC = sqlmetrics_final_multiclass_ece,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_ece("truth" anycompatible, "probabilities" float8[], "bins" float8) (
  STYPE = internal, SSPACE = 808, SFUNC = sqlmetrics_step_multiclass_ece, FINALFUNC = sqlmetrics_final_multiclass_ece,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_ece, MINVFUNC = sqlmetrics_undo_multiclass_ece, MFINALFUNC = sqlmetrics_final_multiclass_ece,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_ece("truth" anycompatible, "probabilities" text, "bins" float8) (
  STYPE = internal, SSPACE = 808, SFUNC = sqlmetrics_step_multiclass_ece, FINALFUNC = sqlmetrics_final_multiclass_ece,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_ece, MINVFUNC = sqlmetrics_undo_multiclass_ece, MFINALFUNC = sqlmetrics_final_multiclass_ece,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_ece("truth" anycompatible, "probabilities" json, "bins" float8) (
  STYPE = internal, SSPACE = 808, SFUNC = sqlmetrics_step_multiclass_ece, FINALFUNC = sqlmetrics_final_multiclass_ece,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_ece, MINVFUNC = sqlmetrics_undo_multiclass_ece, MFINALFUNC = sqlmetrics_final_multiclass_ece,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_ece("truth" anycompatible, "probabilities" jsonb, "bins" float8) (
  STYPE = internal, SSPACE = 808, SFUNC = sqlmetrics_step_multiclass_ece, FINALFUNC = sqlmetrics_final_multiclass_ece,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_ece, MINVFUNC = sqlmetrics_undo_multiclass_ece, MFINALFUNC = sqlmetrics_final_multiclass_ece,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_ece("truth" anycompatible, "probabilities" float8[], "bins" float8, "weight" float8) (
  STYPE = internal, SSPACE = 808, SFUNC = sqlmetrics_step_multiclass_ece, FINALFUNC = sqlmetrics_final_multiclass_ece,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_ece, MINVFUNC = sqlmetrics_undo_multiclass_ece, MFINALFUNC = sqlmetrics_final_multiclass_ece,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_ece("truth" anycompatible, "probabilities" text, "bins" float8, "weight" float8) (
  STYPE = internal, SSPACE = 808, SFUNC = sqlmetrics_step_multiclass_ece, FINALFUNC = sqlmetrics_final_multiclass_ece,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_ece, MINVFUNC = sqlmetrics_undo_multiclass_ece, MFINALFUNC = sqlmetrics_final_multiclass_ece,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_ece("truth" anycompatible, "probabilities" json, "bins" float8, "weight" float8) (
  STYPE = internal, SSPACE = 808, SFUNC = sqlmetrics_step_multiclass_ece, FINALFUNC = sqlmetrics_final_multiclass_ece,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_ece, MINVFUNC = sqlmetrics_undo_multiclass_ece, MFINALFUNC = sqlmetrics_final_multiclass_ece,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_ece("truth" anycompatible, "probabilities" jsonb, "bins" float8, "weight" float8) (
  STYPE = internal, SSPACE = 808, SFUNC = sqlmetrics_step_multiclass_ece, FINALFUNC = sqlmetrics_final_multiclass_ece,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_ece, MINVFUNC = sqlmetrics_undo_multiclass_ece, MFINALFUNC = sqlmetrics_final_multiclass_ece,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE top_k_accuracy("truth" anycompatible, "probabilities" float8[], "k" float8) (
  STYPE = internal, SSPACE = 1144, SFUNC = sqlmetrics_step_top_k_accuracy, FINALFUNC = sqlmetrics_final_top_k_accuracy,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_top_k_accuracy, MINVFUNC = sqlmetrics_undo_top_k_accuracy, MFINALFUNC = sqlmetrics_final_top_k_accuracy,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE top_k_accuracy("truth" anycompatible, "probabilities" text, "k" float8) (
  STYPE = internal, SSPACE = 1144, SFUNC = sqlmetrics_step_top_k_accuracy, FINALFUNC = sqlmetrics_final_top_k_accuracy,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_top_k_accuracy, MINVFUNC = sqlmetrics_undo_top_k_accuracy, MFINALFUNC = sqlmetrics_final_top_k_accuracy,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE top_k_accuracy("truth" anycompatible, "probabilities" json, "k" float8) (
  STYPE = internal, SSPACE = 1144, SFUNC = sqlmetrics_step_top_k_accuracy, FINALFUNC = sqlmetrics_final_top_k_accuracy,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_top_k_accuracy, MINVFUNC = sqlmetrics_undo_top_k_accuracy, MFINALFUNC = sqlmetrics_final_top_k_accuracy,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE top_k_accuracy("truth" anycompatible, "probabilities" jsonb, "k" float8) (
  STYPE = internal, SSPACE = 1144, SFUNC = sqlmetrics_step_top_k_accuracy, FINALFUNC = sqlmetrics_final_top_k_accuracy,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_top_k_accuracy, MINVFUNC = sqlmetrics_undo_top_k_accuracy, MFINALFUNC = sqlmetrics_final_top_k_accuracy,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE top_k_accuracy("truth" anycompatible, "probabilities" float8[], "k" float8, "weight" float8) (
  STYPE = internal, SSPACE = 1144, SFUNC = sqlmetrics_step_top_k_accuracy, FINALFUNC = sqlmetrics_final_top_k_accuracy,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_top_k_accuracy, MINVFUNC = sqlmetrics_undo_top_k_accuracy, MFINALFUNC = sqlmetrics_final_top_k_accuracy,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE top_k_accuracy("truth" anycompatible, "probabilities" text, "k" float8, "weight" float8) (
  STYPE = internal, SSPACE = 1144, SFUNC = sqlmetrics_step_top_k_accuracy, FINALFUNC = sqlmetrics_final_top_k_accuracy,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_top_k_accuracy, MINVFUNC = sqlmetrics_undo_top_k_accuracy, MFINALFUNC = sqlmetrics_final_top_k_accuracy,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE top_k_accuracy("truth" anycompatible, "probabilities" json, "k" float8, "weight" float8) (
  STYPE = internal, SSPACE = 1144, SFUNC = sqlmetrics_step_top_k_accuracy, FINALFUNC = sqlmetrics_final_top_k_accuracy,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_top_k_accuracy, MINVFUNC = sqlmetrics_undo_top_k_accuracy, MFINALFUNC = sqlmetrics_final_top_k_accuracy,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE top_k_accuracy("truth" anycompatible, "probabilities" jsonb, "k" float8, "weight" float8) (
  STYPE = internal, SSPACE = 1144, SFUNC = sqlmetrics_step_top_k_accuracy, FINALFUNC = sqlmetrics_final_top_k_accuracy,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_top_k_accuracy, MINVFUNC = sqlmetrics_undo_top_k_accuracy, MFINALFUNC = sqlmetrics_final_top_k_accuracy,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_roc_auc("truth" anycompatible, "probabilities" float8[], "average" text) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_roc_auc, FINALFUNC = sqlmetrics_final_multiclass_roc_auc,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_roc_auc, MINVFUNC = sqlmetrics_undo_multiclass_roc_auc, MFINALFUNC = sqlmetrics_final_multiclass_roc_auc,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_roc_auc("truth" anycompatible, "probabilities" text, "average" text) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_roc_auc, FINALFUNC = sqlmetrics_final_multiclass_roc_auc,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_roc_auc, MINVFUNC = sqlmetrics_undo_multiclass_roc_auc, MFINALFUNC = sqlmetrics_final_multiclass_roc_auc,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_roc_auc("truth" anycompatible, "probabilities" json, "average" text) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_roc_auc, FINALFUNC = sqlmetrics_final_multiclass_roc_auc,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_roc_auc, MINVFUNC = sqlmetrics_undo_multiclass_roc_auc, MFINALFUNC = sqlmetrics_final_multiclass_roc_auc,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_roc_auc("truth" anycompatible, "probabilities" jsonb, "average" text) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_roc_auc, FINALFUNC = sqlmetrics_final_multiclass_roc_auc,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_roc_auc, MINVFUNC = sqlmetrics_undo_multiclass_roc_auc, MFINALFUNC = sqlmetrics_final_multiclass_roc_auc,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_roc_auc("truth" anycompatible, "probabilities" float8[], "average" text, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_roc_auc, FINALFUNC = sqlmetrics_final_multiclass_roc_auc,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_roc_auc, MINVFUNC = sqlmetrics_undo_multiclass_roc_auc, MFINALFUNC = sqlmetrics_final_multiclass_roc_auc,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_roc_auc("truth" anycompatible, "probabilities" text, "average" text, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_roc_auc, FINALFUNC = sqlmetrics_final_multiclass_roc_auc,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_roc_auc, MINVFUNC = sqlmetrics_undo_multiclass_roc_auc, MFINALFUNC = sqlmetrics_final_multiclass_roc_auc,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_roc_auc("truth" anycompatible, "probabilities" json, "average" text, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_roc_auc, FINALFUNC = sqlmetrics_final_multiclass_roc_auc,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_roc_auc, MINVFUNC = sqlmetrics_undo_multiclass_roc_auc, MFINALFUNC = sqlmetrics_final_multiclass_roc_auc,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_roc_auc("truth" anycompatible, "probabilities" jsonb, "average" text, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_roc_auc, FINALFUNC = sqlmetrics_final_multiclass_roc_auc,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_roc_auc, MINVFUNC = sqlmetrics_undo_multiclass_roc_auc, MFINALFUNC = sqlmetrics_final_multiclass_roc_auc,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_average_precision("truth" anycompatible, "probabilities" float8[], "average" text) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_roc_auc, FINALFUNC = sqlmetrics_final_multiclass_average_precision,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_roc_auc, MINVFUNC = sqlmetrics_undo_multiclass_roc_auc, MFINALFUNC = sqlmetrics_final_multiclass_average_precision,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_average_precision("truth" anycompatible, "probabilities" text, "average" text) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_roc_auc, FINALFUNC = sqlmetrics_final_multiclass_average_precision,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_roc_auc, MINVFUNC = sqlmetrics_undo_multiclass_roc_auc, MFINALFUNC = sqlmetrics_final_multiclass_average_precision,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_average_precision("truth" anycompatible, "probabilities" json, "average" text) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_roc_auc, FINALFUNC = sqlmetrics_final_multiclass_average_precision,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_roc_auc, MINVFUNC = sqlmetrics_undo_multiclass_roc_auc, MFINALFUNC = sqlmetrics_final_multiclass_average_precision,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_average_precision("truth" anycompatible, "probabilities" jsonb, "average" text) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_roc_auc, FINALFUNC = sqlmetrics_final_multiclass_average_precision,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_roc_auc, MINVFUNC = sqlmetrics_undo_multiclass_roc_auc, MFINALFUNC = sqlmetrics_final_multiclass_average_precision,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_average_precision("truth" anycompatible, "probabilities" float8[], "average" text, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_roc_auc, FINALFUNC = sqlmetrics_final_multiclass_average_precision,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_roc_auc, MINVFUNC = sqlmetrics_undo_multiclass_roc_auc, MFINALFUNC = sqlmetrics_final_multiclass_average_precision,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_average_precision("truth" anycompatible, "probabilities" text, "average" text, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_roc_auc, FINALFUNC = sqlmetrics_final_multiclass_average_precision,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_roc_auc, MINVFUNC = sqlmetrics_undo_multiclass_roc_auc, MFINALFUNC = sqlmetrics_final_multiclass_average_precision,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_average_precision("truth" anycompatible, "probabilities" json, "average" text, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_roc_auc, FINALFUNC = sqlmetrics_final_multiclass_average_precision,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_roc_auc, MINVFUNC = sqlmetrics_undo_multiclass_roc_auc, MFINALFUNC = sqlmetrics_final_multiclass_average_precision,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_average_precision("truth" anycompatible, "probabilities" jsonb, "average" text, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_roc_auc, FINALFUNC = sqlmetrics_final_multiclass_average_precision,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_roc_auc, MINVFUNC = sqlmetrics_undo_multiclass_roc_auc, MFINALFUNC = sqlmetrics_final_multiclass_average_precision,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_fit_calibrator("truth" anycompatible, "probabilities" float8[], "method" text) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_fit_calibrator, FINALFUNC = sqlmetrics_final_multiclass_fit_calibrator,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_fit_calibrator, MINVFUNC = sqlmetrics_undo_multiclass_fit_calibrator, MFINALFUNC = sqlmetrics_final_multiclass_fit_calibrator,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_fit_calibrator("truth" anycompatible, "probabilities" text, "method" text) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_fit_calibrator, FINALFUNC = sqlmetrics_final_multiclass_fit_calibrator,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_fit_calibrator, MINVFUNC = sqlmetrics_undo_multiclass_fit_calibrator, MFINALFUNC = sqlmetrics_final_multiclass_fit_calibrator,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_fit_calibrator("truth" anycompatible, "probabilities" json, "method" text) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_fit_calibrator, FINALFUNC = sqlmetrics_final_multiclass_fit_calibrator,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_fit_calibrator, MINVFUNC = sqlmetrics_undo_multiclass_fit_calibrator, MFINALFUNC = sqlmetrics_final_multiclass_fit_calibrator,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_fit_calibrator("truth" anycompatible, "probabilities" jsonb, "method" text) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_fit_calibrator, FINALFUNC = sqlmetrics_final_multiclass_fit_calibrator,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_fit_calibrator, MINVFUNC = sqlmetrics_undo_multiclass_fit_calibrator, MFINALFUNC = sqlmetrics_final_multiclass_fit_calibrator,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_fit_calibrator("truth" anycompatible, "probabilities" float8[], "method" text, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_fit_calibrator, FINALFUNC = sqlmetrics_final_multiclass_fit_calibrator,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_fit_calibrator, MINVFUNC = sqlmetrics_undo_multiclass_fit_calibrator, MFINALFUNC = sqlmetrics_final_multiclass_fit_calibrator,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_fit_calibrator("truth" anycompatible, "probabilities" text, "method" text, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_fit_calibrator, FINALFUNC = sqlmetrics_final_multiclass_fit_calibrator,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_fit_calibrator, MINVFUNC = sqlmetrics_undo_multiclass_fit_calibrator, MFINALFUNC = sqlmetrics_final_multiclass_fit_calibrator,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_fit_calibrator("truth" anycompatible, "probabilities" json, "method" text, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_fit_calibrator, FINALFUNC = sqlmetrics_final_multiclass_fit_calibrator,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_fit_calibrator, MINVFUNC = sqlmetrics_undo_multiclass_fit_calibrator, MFINALFUNC = sqlmetrics_final_multiclass_fit_calibrator,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_fit_calibrator("truth" anycompatible, "probabilities" jsonb, "method" text, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_fit_calibrator, FINALFUNC = sqlmetrics_final_multiclass_fit_calibrator,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_fit_calibrator, MINVFUNC = sqlmetrics_undo_multiclass_fit_calibrator, MFINALFUNC = sqlmetrics_final_multiclass_fit_calibrator,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE multiclass_calibration_loss("truth" anycompatible, "probabilities" float8[], "method" text, "loss" text) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_calibration_loss, FINALFUNC = sqlmetrics_final_multiclass_calibration_loss,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_calibration_loss, MINVFUNC = sqlmetrics_undo_multiclass_calibration_loss, MFINALFUNC = sqlmetrics_final_multiclass_calibration_loss,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_calibration_loss(anycompatible, float8[], text, text) IS 'How much a calibrator that is fitted on the same rows lowers the loss';
CREATE OR REPLACE AGGREGATE multiclass_calibration_loss("truth" anycompatible, "probabilities" text, "method" text, "loss" text) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_calibration_loss, FINALFUNC = sqlmetrics_final_multiclass_calibration_loss,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_calibration_loss, MINVFUNC = sqlmetrics_undo_multiclass_calibration_loss, MFINALFUNC = sqlmetrics_final_multiclass_calibration_loss,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_calibration_loss(anycompatible, text, text, text) IS 'How much a calibrator that is fitted on the same rows lowers the loss';
CREATE OR REPLACE AGGREGATE multiclass_calibration_loss("truth" anycompatible, "probabilities" json, "method" text, "loss" text) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_calibration_loss, FINALFUNC = sqlmetrics_final_multiclass_calibration_loss,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_calibration_loss, MINVFUNC = sqlmetrics_undo_multiclass_calibration_loss, MFINALFUNC = sqlmetrics_final_multiclass_calibration_loss,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_calibration_loss(anycompatible, json, text, text) IS 'How much a calibrator that is fitted on the same rows lowers the loss';
CREATE OR REPLACE AGGREGATE multiclass_calibration_loss("truth" anycompatible, "probabilities" jsonb, "method" text, "loss" text) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_calibration_loss, FINALFUNC = sqlmetrics_final_multiclass_calibration_loss,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_calibration_loss, MINVFUNC = sqlmetrics_undo_multiclass_calibration_loss, MFINALFUNC = sqlmetrics_final_multiclass_calibration_loss,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_calibration_loss(anycompatible, jsonb, text, text) IS 'How much a calibrator that is fitted on the same rows lowers the loss';
CREATE OR REPLACE AGGREGATE multiclass_calibration_loss("truth" anycompatible, "probabilities" float8[], "method" text, "loss" text, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_calibration_loss, FINALFUNC = sqlmetrics_final_multiclass_calibration_loss,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_calibration_loss, MINVFUNC = sqlmetrics_undo_multiclass_calibration_loss, MFINALFUNC = sqlmetrics_final_multiclass_calibration_loss,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_calibration_loss(anycompatible, float8[], text, text, float8) IS 'How much a calibrator that is fitted on the same rows lowers the loss';
CREATE OR REPLACE AGGREGATE multiclass_calibration_loss("truth" anycompatible, "probabilities" text, "method" text, "loss" text, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_calibration_loss, FINALFUNC = sqlmetrics_final_multiclass_calibration_loss,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_calibration_loss, MINVFUNC = sqlmetrics_undo_multiclass_calibration_loss, MFINALFUNC = sqlmetrics_final_multiclass_calibration_loss,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_calibration_loss(anycompatible, text, text, text, float8) IS 'How much a calibrator that is fitted on the same rows lowers the loss';
CREATE OR REPLACE AGGREGATE multiclass_calibration_loss("truth" anycompatible, "probabilities" json, "method" text, "loss" text, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_calibration_loss, FINALFUNC = sqlmetrics_final_multiclass_calibration_loss,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_calibration_loss, MINVFUNC = sqlmetrics_undo_multiclass_calibration_loss, MFINALFUNC = sqlmetrics_final_multiclass_calibration_loss,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_calibration_loss(anycompatible, json, text, text, float8) IS 'How much a calibrator that is fitted on the same rows lowers the loss';
CREATE OR REPLACE AGGREGATE multiclass_calibration_loss("truth" anycompatible, "probabilities" jsonb, "method" text, "loss" text, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_multiclass_calibration_loss, FINALFUNC = sqlmetrics_final_multiclass_calibration_loss,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_multiclass_calibration_loss, MINVFUNC = sqlmetrics_undo_multiclass_calibration_loss, MFINALFUNC = sqlmetrics_final_multiclass_calibration_loss,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE multiclass_calibration_loss(anycompatible, jsonb, text, text, float8) IS 'How much a calibrator that is fitted on the same rows lowers the loss';
CREATE OR REPLACE AGGREGATE rand_index("truth" "any", "predicted" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_rand_index, FINALFUNC = sqlmetrics_final_rand_index,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_rand_index, MINVFUNC = sqlmetrics_undo_rand_index, MFINALFUNC = sqlmetrics_final_rand_index,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE rand_index("truth" "any", "predicted" anycompatible, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_rand_index, FINALFUNC = sqlmetrics_final_rand_index,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_rand_index, MINVFUNC = sqlmetrics_undo_rand_index, MFINALFUNC = sqlmetrics_final_rand_index,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE adjusted_rand_index("truth" "any", "predicted" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_rand_index, FINALFUNC = sqlmetrics_final_adjusted_rand_index,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_rand_index, MINVFUNC = sqlmetrics_undo_rand_index, MFINALFUNC = sqlmetrics_final_adjusted_rand_index,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE adjusted_rand_index("truth" "any", "predicted" anycompatible, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_rand_index, FINALFUNC = sqlmetrics_final_adjusted_rand_index,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_rand_index, MINVFUNC = sqlmetrics_undo_rand_index, MFINALFUNC = sqlmetrics_final_adjusted_rand_index,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE normalized_mutual_info("truth" "any", "predicted" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_rand_index, FINALFUNC = sqlmetrics_final_normalized_mutual_info,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_rand_index, MINVFUNC = sqlmetrics_undo_rand_index, MFINALFUNC = sqlmetrics_final_normalized_mutual_info,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE normalized_mutual_info("truth" "any", "predicted" anycompatible, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_rand_index, FINALFUNC = sqlmetrics_final_normalized_mutual_info,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_rand_index, MINVFUNC = sqlmetrics_undo_rand_index, MFINALFUNC = sqlmetrics_final_normalized_mutual_info,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE silhouette("cluster" anycompatible, "point" float8[]) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_silhouette, FINALFUNC = sqlmetrics_final_silhouette,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_silhouette, MINVFUNC = sqlmetrics_undo_silhouette, MFINALFUNC = sqlmetrics_final_silhouette,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE silhouette("cluster" anycompatible, "point" text) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_silhouette, FINALFUNC = sqlmetrics_final_silhouette,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_silhouette, MINVFUNC = sqlmetrics_undo_silhouette, MFINALFUNC = sqlmetrics_final_silhouette,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE silhouette("cluster" anycompatible, "point" json) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_silhouette, FINALFUNC = sqlmetrics_final_silhouette,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_silhouette, MINVFUNC = sqlmetrics_undo_silhouette, MFINALFUNC = sqlmetrics_final_silhouette,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE silhouette("cluster" anycompatible, "point" jsonb) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_silhouette, FINALFUNC = sqlmetrics_final_silhouette,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_silhouette, MINVFUNC = sqlmetrics_undo_silhouette, MFINALFUNC = sqlmetrics_final_silhouette,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE davies_bouldin("cluster" anycompatible, "point" float8[]) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_davies_bouldin, FINALFUNC = sqlmetrics_final_davies_bouldin,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_davies_bouldin, MINVFUNC = sqlmetrics_undo_davies_bouldin, MFINALFUNC = sqlmetrics_final_davies_bouldin,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE davies_bouldin(anycompatible, float8[]) IS 'For each cluster, the largest ratio of its spread plus another''s to the distance between their centroids, averaged over the clusters. Lower is better';
CREATE OR REPLACE AGGREGATE davies_bouldin("cluster" anycompatible, "point" text) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_davies_bouldin, FINALFUNC = sqlmetrics_final_davies_bouldin,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_davies_bouldin, MINVFUNC = sqlmetrics_undo_davies_bouldin, MFINALFUNC = sqlmetrics_final_davies_bouldin,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE davies_bouldin(anycompatible, text) IS 'For each cluster, the largest ratio of its spread plus another''s to the distance between their centroids, averaged over the clusters. Lower is better';
CREATE OR REPLACE AGGREGATE davies_bouldin("cluster" anycompatible, "point" json) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_davies_bouldin, FINALFUNC = sqlmetrics_final_davies_bouldin,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_davies_bouldin, MINVFUNC = sqlmetrics_undo_davies_bouldin, MFINALFUNC = sqlmetrics_final_davies_bouldin,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE davies_bouldin(anycompatible, json) IS 'For each cluster, the largest ratio of its spread plus another''s to the distance between their centroids, averaged over the clusters. Lower is better';
CREATE OR REPLACE AGGREGATE davies_bouldin("cluster" anycompatible, "point" jsonb) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_davies_bouldin, FINALFUNC = sqlmetrics_final_davies_bouldin,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_davies_bouldin, MINVFUNC = sqlmetrics_undo_davies_bouldin, MFINALFUNC = sqlmetrics_final_davies_bouldin,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE davies_bouldin(anycompatible, jsonb) IS 'For each cluster, the largest ratio of its spread plus another''s to the distance between their centroids, averaged over the clusters. Lower is better';
CREATE OR REPLACE AGGREGATE median_absolute_error("actual" float8, "forecast" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_median_absolute_error, FINALFUNC = sqlmetrics_final_median_absolute_error,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_median_absolute_error, MINVFUNC = sqlmetrics_undo_median_absolute_error, MFINALFUNC = sqlmetrics_final_median_absolute_error,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE median_absolute_error("actual" float8, "forecast" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_median_absolute_error, FINALFUNC = sqlmetrics_final_median_absolute_error,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_median_absolute_error, MINVFUNC = sqlmetrics_undo_median_absolute_error, MFINALFUNC = sqlmetrics_final_median_absolute_error,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE absolute_error_quantile("actual" float8, "forecast" float8, "q" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_absolute_error_quantile, FINALFUNC = sqlmetrics_final_absolute_error_quantile,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_absolute_error_quantile, MINVFUNC = sqlmetrics_undo_absolute_error_quantile, MFINALFUNC = sqlmetrics_final_absolute_error_quantile,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE absolute_error_quantile("actual" float8, "forecast" float8, "q" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_absolute_error_quantile, FINALFUNC = sqlmetrics_final_absolute_error_quantile,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_absolute_error_quantile, MINVFUNC = sqlmetrics_undo_absolute_error_quantile, MFINALFUNC = sqlmetrics_final_absolute_error_quantile,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE wape(float8, float8) IS 'The sum of abs(error), divided by the sum of abs(actual)';
COMMENT ON AGGREGATE wape(float8, float8, float8) IS 'The sum of abs(error), divided by the sum of abs(actual)';
COMMENT ON AGGREGATE relative_mae(float8, float8, float8) IS 'The MAE, divided by that of a baseline forecast: below 1, the forecast is better';
COMMENT ON AGGREGATE relative_mae(float8, float8, float8, float8) IS 'The MAE, divided by that of a baseline forecast: below 1, the forecast is better';
COMMENT ON AGGREGATE regression_summary(float8, float8) IS 'A summary of bounded size. It gives every metric of this section except the two error quantiles, mase, relative_mae, pinball_loss, interval_coverage, interval_score and tweedie_deviance';
COMMENT ON AGGREGATE regression_summary(float8, float8, float8) IS 'A summary of bounded size. It gives every metric of this section except the two error quantiles, mase, relative_mae, pinball_loss, interval_coverage, interval_score and tweedie_deviance';
CREATE OR REPLACE AGGREGATE regression_summary_by("actual" float8, "forecast" float8, "segment" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_regression_summary_by, FINALFUNC = sqlmetrics_final_regression_summary_by,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_regression_summary_by, MINVFUNC = sqlmetrics_undo_regression_summary_by, MFINALFUNC = sqlmetrics_final_regression_summary_by,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE regression_summary_by("actual" float8, "forecast" float8, "segment" anycompatible, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_regression_summary_by, FINALFUNC = sqlmetrics_final_regression_summary_by,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_regression_summary_by, MINVFUNC = sqlmetrics_undo_regression_summary_by, MFINALFUNC = sqlmetrics_final_regression_summary_by,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE spearman_corr("a" float8, "b" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_spearman_corr, FINALFUNC = sqlmetrics_final_spearman_corr,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_spearman_corr, MINVFUNC = sqlmetrics_undo_spearman_corr, MFINALFUNC = sqlmetrics_final_spearman_corr,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE kendall_tau("a" float8, "b" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_spearman_corr, FINALFUNC = sqlmetrics_final_kendall_tau,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_spearman_corr, MINVFUNC = sqlmetrics_undo_spearman_corr, MFINALFUNC = sqlmetrics_final_kendall_tau,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE ordinal_kappa("truth" "any", "predicted" anycompatible, "penalty" text) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_ordinal_kappa, FINALFUNC = sqlmetrics_final_ordinal_kappa,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_ordinal_kappa, MINVFUNC = sqlmetrics_undo_ordinal_kappa, MFINALFUNC = sqlmetrics_final_ordinal_kappa,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE ordinal_kappa("truth" "any", "predicted" anycompatible, "penalty" text, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_ordinal_kappa, FINALFUNC = sqlmetrics_final_ordinal_kappa,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_ordinal_kappa, MINVFUNC = sqlmetrics_undo_ordinal_kappa, MFINALFUNC = sqlmetrics_final_ordinal_kappa,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE concordance_index("duration" float8, "event" boolean, "score" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_concordance_index, FINALFUNC = sqlmetrics_final_concordance_index,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_concordance_index, MINVFUNC = sqlmetrics_undo_concordance_index, MFINALFUNC = sqlmetrics_final_concordance_index,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE concordance_index("duration" float8, "event" float8, "score" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_concordance_index, FINALFUNC = sqlmetrics_final_concordance_index,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_concordance_index, MINVFUNC = sqlmetrics_undo_concordance_index, MFINALFUNC = sqlmetrics_final_concordance_index,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE dcg("relevance" boolean, "score" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg, FINALFUNC = sqlmetrics_final_dcg,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg, MINVFUNC = sqlmetrics_undo_dcg, MFINALFUNC = sqlmetrics_final_dcg,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE dcg("relevance" float8, "score" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg, FINALFUNC = sqlmetrics_final_dcg,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg, MINVFUNC = sqlmetrics_undo_dcg, MFINALFUNC = sqlmetrics_final_dcg,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE dcg("relevance" boolean, "score" float8, "k" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg, FINALFUNC = sqlmetrics_final_dcg,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg, MINVFUNC = sqlmetrics_undo_dcg, MFINALFUNC = sqlmetrics_final_dcg,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE dcg("relevance" float8, "score" float8, "k" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg, FINALFUNC = sqlmetrics_final_dcg,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg, MINVFUNC = sqlmetrics_undo_dcg, MFINALFUNC = sqlmetrics_final_dcg,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE dcg("relevance" boolean, "score" float8, "k" float8, "query" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg, FINALFUNC = sqlmetrics_final_dcg,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg, MINVFUNC = sqlmetrics_undo_dcg, MFINALFUNC = sqlmetrics_final_dcg,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE dcg("relevance" float8, "score" float8, "k" float8, "query" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg, FINALFUNC = sqlmetrics_final_dcg,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg, MINVFUNC = sqlmetrics_undo_dcg, MFINALFUNC = sqlmetrics_final_dcg,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE ndcg("relevance" boolean, "score" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg, FINALFUNC = sqlmetrics_final_ndcg,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg, MINVFUNC = sqlmetrics_undo_dcg, MFINALFUNC = sqlmetrics_final_ndcg,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE ndcg("relevance" float8, "score" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg, FINALFUNC = sqlmetrics_final_ndcg,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg, MINVFUNC = sqlmetrics_undo_dcg, MFINALFUNC = sqlmetrics_final_ndcg,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE ndcg("relevance" boolean, "score" float8, "k" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg, FINALFUNC = sqlmetrics_final_ndcg,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg, MINVFUNC = sqlmetrics_undo_dcg, MFINALFUNC = sqlmetrics_final_ndcg,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE ndcg("relevance" float8, "score" float8, "k" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg, FINALFUNC = sqlmetrics_final_ndcg,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg, MINVFUNC = sqlmetrics_undo_dcg, MFINALFUNC = sqlmetrics_final_ndcg,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE ndcg("relevance" boolean, "score" float8, "k" float8, "query" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg, FINALFUNC = sqlmetrics_final_ndcg,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg, MINVFUNC = sqlmetrics_undo_dcg, MFINALFUNC = sqlmetrics_final_ndcg,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE ndcg("relevance" float8, "score" float8, "k" float8, "query" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg, FINALFUNC = sqlmetrics_final_ndcg,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg, MINVFUNC = sqlmetrics_undo_dcg, MFINALFUNC = sqlmetrics_final_ndcg,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE dcg_exp("relevance" boolean, "score" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg_exp, FINALFUNC = sqlmetrics_final_dcg_exp,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg_exp, MINVFUNC = sqlmetrics_undo_dcg_exp, MFINALFUNC = sqlmetrics_final_dcg_exp,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE dcg_exp("relevance" float8, "score" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg_exp, FINALFUNC = sqlmetrics_final_dcg_exp,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg_exp, MINVFUNC = sqlmetrics_undo_dcg_exp, MFINALFUNC = sqlmetrics_final_dcg_exp,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE dcg_exp("relevance" boolean, "score" float8, "k" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg_exp, FINALFUNC = sqlmetrics_final_dcg_exp,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg_exp, MINVFUNC = sqlmetrics_undo_dcg_exp, MFINALFUNC = sqlmetrics_final_dcg_exp,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE dcg_exp("relevance" float8, "score" float8, "k" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg_exp, FINALFUNC = sqlmetrics_final_dcg_exp,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg_exp, MINVFUNC = sqlmetrics_undo_dcg_exp, MFINALFUNC = sqlmetrics_final_dcg_exp,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE dcg_exp("relevance" boolean, "score" float8, "k" float8, "query" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg_exp, FINALFUNC = sqlmetrics_final_dcg_exp,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg_exp, MINVFUNC = sqlmetrics_undo_dcg_exp, MFINALFUNC = sqlmetrics_final_dcg_exp,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE dcg_exp("relevance" float8, "score" float8, "k" float8, "query" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg_exp, FINALFUNC = sqlmetrics_final_dcg_exp,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg_exp, MINVFUNC = sqlmetrics_undo_dcg_exp, MFINALFUNC = sqlmetrics_final_dcg_exp,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE ndcg_exp("relevance" boolean, "score" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg_exp, FINALFUNC = sqlmetrics_final_ndcg_exp,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg_exp, MINVFUNC = sqlmetrics_undo_dcg_exp, MFINALFUNC = sqlmetrics_final_ndcg_exp,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE ndcg_exp("relevance" float8, "score" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg_exp, FINALFUNC = sqlmetrics_final_ndcg_exp,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg_exp, MINVFUNC = sqlmetrics_undo_dcg_exp, MFINALFUNC = sqlmetrics_final_ndcg_exp,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE ndcg_exp("relevance" boolean, "score" float8, "k" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg_exp, FINALFUNC = sqlmetrics_final_ndcg_exp,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg_exp, MINVFUNC = sqlmetrics_undo_dcg_exp, MFINALFUNC = sqlmetrics_final_ndcg_exp,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE ndcg_exp("relevance" float8, "score" float8, "k" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg_exp, FINALFUNC = sqlmetrics_final_ndcg_exp,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg_exp, MINVFUNC = sqlmetrics_undo_dcg_exp, MFINALFUNC = sqlmetrics_final_ndcg_exp,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE ndcg_exp("relevance" boolean, "score" float8, "k" float8, "query" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg_exp, FINALFUNC = sqlmetrics_final_ndcg_exp,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg_exp, MINVFUNC = sqlmetrics_undo_dcg_exp, MFINALFUNC = sqlmetrics_final_ndcg_exp,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE ndcg_exp("relevance" float8, "score" float8, "k" float8, "query" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg_exp, FINALFUNC = sqlmetrics_final_ndcg_exp,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg_exp, MINVFUNC = sqlmetrics_undo_dcg_exp, MFINALFUNC = sqlmetrics_final_ndcg_exp,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE precision_at_k("relevance" boolean, "score" float8, "k" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg, FINALFUNC = sqlmetrics_final_precision_at_k,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg, MINVFUNC = sqlmetrics_undo_dcg, MFINALFUNC = sqlmetrics_final_precision_at_k,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE precision_at_k("relevance" float8, "score" float8, "k" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg, FINALFUNC = sqlmetrics_final_precision_at_k,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg, MINVFUNC = sqlmetrics_undo_dcg, MFINALFUNC = sqlmetrics_final_precision_at_k,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE precision_at_k("relevance" boolean, "score" float8, "k" float8, "query" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg, FINALFUNC = sqlmetrics_final_precision_at_k,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg, MINVFUNC = sqlmetrics_undo_dcg, MFINALFUNC = sqlmetrics_final_precision_at_k,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE precision_at_k("relevance" float8, "score" float8, "k" float8, "query" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg, FINALFUNC = sqlmetrics_final_precision_at_k,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg, MINVFUNC = sqlmetrics_undo_dcg, MFINALFUNC = sqlmetrics_final_precision_at_k,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE recall_at_k("relevance" boolean, "score" float8, "k" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg, FINALFUNC = sqlmetrics_final_recall_at_k,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg, MINVFUNC = sqlmetrics_undo_dcg, MFINALFUNC = sqlmetrics_final_recall_at_k,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE recall_at_k("relevance" float8, "score" float8, "k" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg, FINALFUNC = sqlmetrics_final_recall_at_k,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg, MINVFUNC = sqlmetrics_undo_dcg, MFINALFUNC = sqlmetrics_final_recall_at_k,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE recall_at_k("relevance" boolean, "score" float8, "k" float8, "query" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg, FINALFUNC = sqlmetrics_final_recall_at_k,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg, MINVFUNC = sqlmetrics_undo_dcg, MFINALFUNC = sqlmetrics_final_recall_at_k,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE recall_at_k("relevance" float8, "score" float8, "k" float8, "query" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg, FINALFUNC = sqlmetrics_final_recall_at_k,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg, MINVFUNC = sqlmetrics_undo_dcg, MFINALFUNC = sqlmetrics_final_recall_at_k,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE average_precision_at_k("relevance" boolean, "score" float8, "k" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg, FINALFUNC = sqlmetrics_final_average_precision_at_k,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg, MINVFUNC = sqlmetrics_undo_dcg, MFINALFUNC = sqlmetrics_final_average_precision_at_k,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE average_precision_at_k("relevance" float8, "score" float8, "k" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg, FINALFUNC = sqlmetrics_final_average_precision_at_k,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg, MINVFUNC = sqlmetrics_undo_dcg, MFINALFUNC = sqlmetrics_final_average_precision_at_k,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE average_precision_at_k("relevance" boolean, "score" float8, "k" float8, "query" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg, FINALFUNC = sqlmetrics_final_average_precision_at_k,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg, MINVFUNC = sqlmetrics_undo_dcg, MFINALFUNC = sqlmetrics_final_average_precision_at_k,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE average_precision_at_k("relevance" float8, "score" float8, "k" float8, "query" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg, FINALFUNC = sqlmetrics_final_average_precision_at_k,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg, MINVFUNC = sqlmetrics_undo_dcg, MFINALFUNC = sqlmetrics_final_average_precision_at_k,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE hit_rate_at_k("relevance" boolean, "score" float8, "k" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg, FINALFUNC = sqlmetrics_final_hit_rate_at_k,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg, MINVFUNC = sqlmetrics_undo_dcg, MFINALFUNC = sqlmetrics_final_hit_rate_at_k,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE hit_rate_at_k("relevance" float8, "score" float8, "k" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg, FINALFUNC = sqlmetrics_final_hit_rate_at_k,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg, MINVFUNC = sqlmetrics_undo_dcg, MFINALFUNC = sqlmetrics_final_hit_rate_at_k,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE hit_rate_at_k("relevance" boolean, "score" float8, "k" float8, "query" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg, FINALFUNC = sqlmetrics_final_hit_rate_at_k,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg, MINVFUNC = sqlmetrics_undo_dcg, MFINALFUNC = sqlmetrics_final_hit_rate_at_k,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE hit_rate_at_k("relevance" float8, "score" float8, "k" float8, "query" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg, FINALFUNC = sqlmetrics_final_hit_rate_at_k,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg, MINVFUNC = sqlmetrics_undo_dcg, MFINALFUNC = sqlmetrics_final_hit_rate_at_k,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE reciprocal_rank("relevance" boolean, "score" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg, FINALFUNC = sqlmetrics_final_reciprocal_rank,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg, MINVFUNC = sqlmetrics_undo_dcg, MFINALFUNC = sqlmetrics_final_reciprocal_rank,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE reciprocal_rank("relevance" float8, "score" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg, FINALFUNC = sqlmetrics_final_reciprocal_rank,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg, MINVFUNC = sqlmetrics_undo_dcg, MFINALFUNC = sqlmetrics_final_reciprocal_rank,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE reciprocal_rank("relevance" boolean, "score" float8, "k" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg, FINALFUNC = sqlmetrics_final_reciprocal_rank,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg, MINVFUNC = sqlmetrics_undo_dcg, MFINALFUNC = sqlmetrics_final_reciprocal_rank,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE reciprocal_rank("relevance" float8, "score" float8, "k" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg, FINALFUNC = sqlmetrics_final_reciprocal_rank,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg, MINVFUNC = sqlmetrics_undo_dcg, MFINALFUNC = sqlmetrics_final_reciprocal_rank,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE reciprocal_rank("relevance" boolean, "score" float8, "k" float8, "query" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg, FINALFUNC = sqlmetrics_final_reciprocal_rank,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg, MINVFUNC = sqlmetrics_undo_dcg, MFINALFUNC = sqlmetrics_final_reciprocal_rank,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE reciprocal_rank("relevance" float8, "score" float8, "k" float8, "query" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_dcg, FINALFUNC = sqlmetrics_final_reciprocal_rank,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_dcg, MINVFUNC = sqlmetrics_undo_dcg, MFINALFUNC = sqlmetrics_final_reciprocal_rank,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE group_auc("label" boolean, "score" float8, "query" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_group_auc, FINALFUNC = sqlmetrics_final_group_auc,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_group_auc, MINVFUNC = sqlmetrics_undo_group_auc, MFINALFUNC = sqlmetrics_final_group_auc,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE group_auc("label" float8, "score" float8, "query" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_group_auc, FINALFUNC = sqlmetrics_final_group_auc,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_group_auc, MINVFUNC = sqlmetrics_undo_group_auc, MFINALFUNC = sqlmetrics_final_group_auc,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE group_auc("label" boolean, "score" float8, "query" anycompatible, "average" text) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_group_auc, FINALFUNC = sqlmetrics_final_group_auc,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_group_auc, MINVFUNC = sqlmetrics_undo_group_auc, MFINALFUNC = sqlmetrics_final_group_auc,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE group_auc("label" float8, "score" float8, "query" anycompatible, "average" text) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_group_auc, FINALFUNC = sqlmetrics_final_group_auc,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_group_auc, MINVFUNC = sqlmetrics_undo_group_auc, MFINALFUNC = sqlmetrics_final_group_auc,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE pass_at_k("correct" boolean, "k" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_pass_at_k, FINALFUNC = sqlmetrics_final_pass_at_k,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_pass_at_k, MINVFUNC = sqlmetrics_undo_pass_at_k, MFINALFUNC = sqlmetrics_final_pass_at_k,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE pass_at_k("correct" float8, "k" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_pass_at_k, FINALFUNC = sqlmetrics_final_pass_at_k,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_pass_at_k, MINVFUNC = sqlmetrics_undo_pass_at_k, MFINALFUNC = sqlmetrics_final_pass_at_k,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE pass_at_k("correct" boolean, "k" float8, "task" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_pass_at_k, FINALFUNC = sqlmetrics_final_pass_at_k,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_pass_at_k, MINVFUNC = sqlmetrics_undo_pass_at_k, MFINALFUNC = sqlmetrics_final_pass_at_k,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE pass_at_k("correct" float8, "k" float8, "task" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_pass_at_k, FINALFUNC = sqlmetrics_final_pass_at_k,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_pass_at_k, MINVFUNC = sqlmetrics_undo_pass_at_k, MFINALFUNC = sqlmetrics_final_pass_at_k,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE pass_all_k("correct" boolean, "k" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_pass_at_k, FINALFUNC = sqlmetrics_final_pass_all_k,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_pass_at_k, MINVFUNC = sqlmetrics_undo_pass_at_k, MFINALFUNC = sqlmetrics_final_pass_all_k,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE pass_all_k("correct" float8, "k" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_pass_at_k, FINALFUNC = sqlmetrics_final_pass_all_k,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_pass_at_k, MINVFUNC = sqlmetrics_undo_pass_at_k, MFINALFUNC = sqlmetrics_final_pass_all_k,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE pass_all_k("correct" boolean, "k" float8, "task" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_pass_at_k, FINALFUNC = sqlmetrics_final_pass_all_k,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_pass_at_k, MINVFUNC = sqlmetrics_undo_pass_at_k, MFINALFUNC = sqlmetrics_final_pass_all_k,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE pass_all_k("correct" float8, "k" float8, "task" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_pass_at_k, FINALFUNC = sqlmetrics_final_pass_all_k,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_pass_at_k, MINVFUNC = sqlmetrics_undo_pass_at_k, MFINALFUNC = sqlmetrics_final_pass_all_k,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE binary_summary("label" boolean, "score" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc, FINALFUNC = sqlmetrics_final_binary_summary,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc, MINVFUNC = sqlmetrics_undo_roc_auc, MFINALFUNC = sqlmetrics_final_binary_summary,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE binary_summary("label" float8, "score" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc, FINALFUNC = sqlmetrics_final_binary_summary,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc, MINVFUNC = sqlmetrics_undo_roc_auc, MFINALFUNC = sqlmetrics_final_binary_summary,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE binary_summary("label" boolean, "score" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc, FINALFUNC = sqlmetrics_final_binary_summary,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc, MINVFUNC = sqlmetrics_undo_roc_auc, MFINALFUNC = sqlmetrics_final_binary_summary,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE binary_summary("label" float8, "score" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_roc_auc, FINALFUNC = sqlmetrics_final_binary_summary,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_roc_auc, MINVFUNC = sqlmetrics_undo_roc_auc, MFINALFUNC = sqlmetrics_final_binary_summary,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE binary_summary_by("label" boolean, "score" float8, "segment" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_binary_summary_by, FINALFUNC = sqlmetrics_final_binary_summary_by,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_binary_summary_by, MINVFUNC = sqlmetrics_undo_binary_summary_by, MFINALFUNC = sqlmetrics_final_binary_summary_by,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE binary_summary_by("label" float8, "score" float8, "segment" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_binary_summary_by, FINALFUNC = sqlmetrics_final_binary_summary_by,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_binary_summary_by, MINVFUNC = sqlmetrics_undo_binary_summary_by, MFINALFUNC = sqlmetrics_final_binary_summary_by,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE binary_summary_by("label" boolean, "score" float8, "segment" anycompatible, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_binary_summary_by, FINALFUNC = sqlmetrics_final_binary_summary_by,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_binary_summary_by, MINVFUNC = sqlmetrics_undo_binary_summary_by, MFINALFUNC = sqlmetrics_final_binary_summary_by,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE binary_summary_by("label" float8, "score" float8, "segment" anycompatible, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_binary_summary_by, FINALFUNC = sqlmetrics_final_binary_summary_by,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_binary_summary_by, MINVFUNC = sqlmetrics_undo_binary_summary_by, MFINALFUNC = sqlmetrics_final_binary_summary_by,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE merge_summaries("summary" metric_summary) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_merge_summaries, FINALFUNC = sqlmetrics_final_merge_summaries,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_merge_summaries, MINVFUNC = sqlmetrics_undo_merge_summaries, MFINALFUNC = sqlmetrics_final_merge_summaries,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON FUNCTION summary_metric(metric_summary, text) IS 'What the aggregate of that name gives on the rows behind a summary. ''n'' and ''skipped'' count the rows, and a binary summary also has ''positives'' and ''positive_rate''';
COMMENT ON FUNCTION summary_metric(metric_summary, text, float8) IS 'What the aggregate of that name gives on the rows behind a summary. ''n'' and ''skipped'' count the rows, and a binary summary also has ''positives'' and ''positive_rate''';
COMMENT ON FUNCTION summary_metric(metric_summary, text, float8[]) IS 'What the aggregate of that name gives on the rows behind a summary. ''n'' and ''skipped'' count the rows, and a binary summary also has ''positives'' and ''positive_rate''';
COMMENT ON FUNCTION summary_metric(metric_summary, text, text) IS 'What the aggregate of that name gives on the rows behind a summary. ''n'' and ''skipped'' count the rows, and a binary summary also has ''positives'' and ''positive_rate''';
COMMENT ON FUNCTION summary_metric(metric_summary, text, json) IS 'What the aggregate of that name gives on the rows behind a summary. ''n'' and ''skipped'' count the rows, and a binary summary also has ''positives'' and ''positive_rate''';
COMMENT ON FUNCTION summary_metric(metric_summary, text, jsonb) IS 'What the aggregate of that name gives on the rows behind a summary. ''n'' and ''skipped'' count the rows, and a binary summary also has ''positives'' and ''positive_rate''';
COMMENT ON FUNCTION summary_metric(metric_summary, text, float8, float8) IS 'What the aggregate of that name gives on the rows behind a summary. ''n'' and ''skipped'' count the rows, and a binary summary also has ''positives'' and ''positive_rate''';
COMMENT ON FUNCTION summary_metric(metric_summary, text, float8, text) IS 'What the aggregate of that name gives on the rows behind a summary. ''n'' and ''skipped'' count the rows, and a binary summary also has ''positives'' and ''positive_rate''';
COMMENT ON FUNCTION summary_metric(metric_summary, text, float8[], float8) IS 'What the aggregate of that name gives on the rows behind a summary. ''n'' and ''skipped'' count the rows, and a binary summary also has ''positives'' and ''positive_rate''';
COMMENT ON FUNCTION summary_metric(metric_summary, text, float8[], text) IS 'What the aggregate of that name gives on the rows behind a summary. ''n'' and ''skipped'' count the rows, and a binary summary also has ''positives'' and ''positive_rate''';
COMMENT ON FUNCTION summary_metric(metric_summary, text, text, float8) IS 'What the aggregate of that name gives on the rows behind a summary. ''n'' and ''skipped'' count the rows, and a binary summary also has ''positives'' and ''positive_rate''';
COMMENT ON FUNCTION summary_metric(metric_summary, text, text, text) IS 'What the aggregate of that name gives on the rows behind a summary. ''n'' and ''skipped'' count the rows, and a binary summary also has ''positives'' and ''positive_rate''';
COMMENT ON FUNCTION summary_metric(metric_summary, text, json, float8) IS 'What the aggregate of that name gives on the rows behind a summary. ''n'' and ''skipped'' count the rows, and a binary summary also has ''positives'' and ''positive_rate''';
COMMENT ON FUNCTION summary_metric(metric_summary, text, json, text) IS 'What the aggregate of that name gives on the rows behind a summary. ''n'' and ''skipped'' count the rows, and a binary summary also has ''positives'' and ''positive_rate''';
COMMENT ON FUNCTION summary_metric(metric_summary, text, jsonb, float8) IS 'What the aggregate of that name gives on the rows behind a summary. ''n'' and ''skipped'' count the rows, and a binary summary also has ''positives'' and ''positive_rate''';
COMMENT ON FUNCTION summary_metric(metric_summary, text, jsonb, text) IS 'What the aggregate of that name gives on the rows behind a summary. ''n'' and ''skipped'' count the rows, and a binary summary also has ''positives'' and ''positive_rate''';
COMMENT ON FUNCTION summary_metric(metric_summary, text, float8, float8, float8) IS 'What the aggregate of that name gives on the rows behind a summary. ''n'' and ''skipped'' count the rows, and a binary summary also has ''positives'' and ''positive_rate''';
COMMENT ON FUNCTION summary_metric(metric_summary, text, float8, float8, text) IS 'What the aggregate of that name gives on the rows behind a summary. ''n'' and ''skipped'' count the rows, and a binary summary also has ''positives'' and ''positive_rate''';
COMMENT ON FUNCTION summary_metric(metric_summary, text, float8, text, float8) IS 'What the aggregate of that name gives on the rows behind a summary. ''n'' and ''skipped'' count the rows, and a binary summary also has ''positives'' and ''positive_rate''';
COMMENT ON FUNCTION summary_metric(metric_summary, text, float8, text, text) IS 'What the aggregate of that name gives on the rows behind a summary. ''n'' and ''skipped'' count the rows, and a binary summary also has ''positives'' and ''positive_rate''';
COMMENT ON FUNCTION summary_metric(metric_summary, text, float8[], float8, float8) IS 'What the aggregate of that name gives on the rows behind a summary. ''n'' and ''skipped'' count the rows, and a binary summary also has ''positives'' and ''positive_rate''';
COMMENT ON FUNCTION summary_metric(metric_summary, text, float8[], float8, text) IS 'What the aggregate of that name gives on the rows behind a summary. ''n'' and ''skipped'' count the rows, and a binary summary also has ''positives'' and ''positive_rate''';
COMMENT ON FUNCTION summary_metric(metric_summary, text, float8[], text, float8) IS 'What the aggregate of that name gives on the rows behind a summary. ''n'' and ''skipped'' count the rows, and a binary summary also has ''positives'' and ''positive_rate''';
COMMENT ON FUNCTION summary_metric(metric_summary, text, float8[], text, text) IS 'What the aggregate of that name gives on the rows behind a summary. ''n'' and ''skipped'' count the rows, and a binary summary also has ''positives'' and ''positive_rate''';
COMMENT ON FUNCTION summary_metric(metric_summary, text, text, float8, float8) IS 'What the aggregate of that name gives on the rows behind a summary. ''n'' and ''skipped'' count the rows, and a binary summary also has ''positives'' and ''positive_rate''';
COMMENT ON FUNCTION summary_metric(metric_summary, text, text, float8, text) IS 'What the aggregate of that name gives on the rows behind a summary. ''n'' and ''skipped'' count the rows, and a binary summary also has ''positives'' and ''positive_rate''';
COMMENT ON FUNCTION summary_metric(metric_summary, text, text, text, float8) IS 'What the aggregate of that name gives on the rows behind a summary. ''n'' and ''skipped'' count the rows, and a binary summary also has ''positives'' and ''positive_rate''';
COMMENT ON FUNCTION summary_metric(metric_summary, text, text, text, text) IS 'What the aggregate of that name gives on the rows behind a summary. ''n'' and ''skipped'' count the rows, and a binary summary also has ''positives'' and ''positive_rate''';
COMMENT ON FUNCTION summary_metric(metric_summary, text, json, float8, float8) IS 'What the aggregate of that name gives on the rows behind a summary. ''n'' and ''skipped'' count the rows, and a binary summary also has ''positives'' and ''positive_rate''';
COMMENT ON FUNCTION summary_metric(metric_summary, text, json, float8, text) IS 'What the aggregate of that name gives on the rows behind a summary. ''n'' and ''skipped'' count the rows, and a binary summary also has ''positives'' and ''positive_rate''';
COMMENT ON FUNCTION summary_metric(metric_summary, text, json, text, float8) IS 'What the aggregate of that name gives on the rows behind a summary. ''n'' and ''skipped'' count the rows, and a binary summary also has ''positives'' and ''positive_rate''';
COMMENT ON FUNCTION summary_metric(metric_summary, text, json, text, text) IS 'What the aggregate of that name gives on the rows behind a summary. ''n'' and ''skipped'' count the rows, and a binary summary also has ''positives'' and ''positive_rate''';
COMMENT ON FUNCTION summary_metric(metric_summary, text, jsonb, float8, float8) IS 'What the aggregate of that name gives on the rows behind a summary. ''n'' and ''skipped'' count the rows, and a binary summary also has ''positives'' and ''positive_rate''';
COMMENT ON FUNCTION summary_metric(metric_summary, text, jsonb, float8, text) IS 'What the aggregate of that name gives on the rows behind a summary. ''n'' and ''skipped'' count the rows, and a binary summary also has ''positives'' and ''positive_rate''';
COMMENT ON FUNCTION summary_metric(metric_summary, text, jsonb, text, float8) IS 'What the aggregate of that name gives on the rows behind a summary. ''n'' and ''skipped'' count the rows, and a binary summary also has ''positives'' and ''positive_rate''';
COMMENT ON FUNCTION summary_metric(metric_summary, text, jsonb, text, text) IS 'What the aggregate of that name gives on the rows behind a summary. ''n'' and ''skipped'' count the rows, and a binary summary also has ''positives'' and ''positive_rate''';
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and wherever percentiles would mislead';
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, float8) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and wherever percentiles would mislead';
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, float8[]) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and wherever percentiles would mislead';
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, text) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and wherever percentiles would mislead';
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, json) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and wherever percentiles would mislead';
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, jsonb) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and wherever percentiles would mislead';
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, float8, float8) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and wherever percentiles would mislead';
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, float8, text) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and wherever percentiles would mislead';
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, float8[], float8) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and wherever percentiles would mislead';
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, float8[], text) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and wherever percentiles would mislead';
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, text, float8) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and wherever percentiles would mislead';
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, text, text) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and wherever percentiles would mislead';
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, json, float8) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and wherever percentiles would mislead';
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, json, text) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and wherever percentiles would mislead';
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, jsonb, float8) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and wherever percentiles would mislead';
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, jsonb, text) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and wherever percentiles would mislead';
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, float8, float8, float8) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and wherever percentiles would mislead';
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, float8, float8, text) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and wherever percentiles would mislead';
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, float8, text, float8) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and wherever percentiles would mislead';
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, float8, text, text) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and wherever percentiles would mislead';
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, float8[], float8, float8) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and wherever percentiles would mislead';
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, float8[], float8, text) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and wherever percentiles would mislead';
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, float8[], text, float8) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and wherever percentiles would mislead';
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, float8[], text, text) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and wherever percentiles would mislead';
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, text, float8, float8) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and wherever percentiles would mislead';
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, text, float8, text) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and wherever percentiles would mislead';
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, text, text, float8) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and wherever percentiles would mislead';
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, text, text, text) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and wherever percentiles would mislead';
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, json, float8, float8) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and wherever percentiles would mislead';
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, json, float8, text) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and wherever percentiles would mislead';
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, json, text, float8) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and wherever percentiles would mislead';
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, json, text, text) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and wherever percentiles would mislead';
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, jsonb, float8, float8) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and wherever percentiles would mislead';
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, jsonb, float8, text) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and wherever percentiles would mislead';
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, jsonb, text, float8) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and wherever percentiles would mislead';
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, jsonb, text, text) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and wherever percentiles would mislead';
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and wherever percentiles would mislead';
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, float8) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and wherever percentiles would mislead';
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, float8[]) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and wherever percentiles would mislead';
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, text) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and wherever percentiles would mislead';
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, json) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and wherever percentiles would mislead';
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, jsonb) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and wherever percentiles would mislead';
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, float8, float8) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and wherever percentiles would mislead';
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, float8, text) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and wherever percentiles would mislead';
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, float8[], float8) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and wherever percentiles would mislead';
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, float8[], text) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and wherever percentiles would mislead';
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, text, float8) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and wherever percentiles would mislead';
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, text, text) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and wherever percentiles would mislead';
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, json, float8) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and wherever percentiles would mislead';
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, json, text) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and wherever percentiles would mislead';
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, jsonb, float8) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and wherever percentiles would mislead';
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, jsonb, text) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and wherever percentiles would mislead';
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, float8, float8, float8) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and wherever percentiles would mislead';
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, float8, float8, text) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and wherever percentiles would mislead';
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, float8, text, float8) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and wherever percentiles would mislead';
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, float8, text, text) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and wherever percentiles would mislead';
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, float8[], float8, float8) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and wherever percentiles would mislead';
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, float8[], float8, text) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and wherever percentiles would mislead';
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, float8[], text, float8) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and wherever percentiles would mislead';
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, float8[], text, text) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and wherever percentiles would mislead';
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, text, float8, float8) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and wherever percentiles would mislead';
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, text, float8, text) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and wherever percentiles would mislead';
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, text, text, float8) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and wherever percentiles would mislead';
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, text, text, text) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and wherever percentiles would mislead';
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, json, float8, float8) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and wherever percentiles would mislead';
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, json, float8, text) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and wherever percentiles would mislead';
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, json, text, float8) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and wherever percentiles would mislead';
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, json, text, text) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and wherever percentiles would mislead';
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, jsonb, float8, float8) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and wherever percentiles would mislead';
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, jsonb, float8, text) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and wherever percentiles would mislead';
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, jsonb, text, float8) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and wherever percentiles would mislead';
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
COMMENT ON FUNCTION segment_report(metric_summary, text) IS 'A row for each segment, which compares its metric with that of all the other rows, or an AUC with the mean of the other segments''. adjusted_p_value is Holm''s, for the number of segments';
COMMENT ON FUNCTION segment_report(metric_summary, text, float8) IS 'A row for each segment, which compares its metric with that of all the other rows, or an AUC with the mean of the other segments''. adjusted_p_value is Holm''s, for the number of segments';
COMMENT ON FUNCTION segment_report(metric_summary, text, float8, float8) IS 'A row for each segment, which compares its metric with that of all the other rows, or an AUC with the mean of the other segments''. adjusted_p_value is Holm''s, for the number of segments';
COMMENT ON FUNCTION segment_report(metric_summary, text, float8, float8, float8) IS 'A row for each segment, which compares its metric with that of all the other rows, or an AUC with the mean of the other segments''. adjusted_p_value is Holm''s, for the number of segments';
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
CREATE OR REPLACE AGGREGATE plot_svg("summary" metric_summary, "kind" text) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_plot_svg, FINALFUNC = sqlmetrics_final_plot_svg,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_plot_svg, MINVFUNC = sqlmetrics_undo_plot_svg, MFINALFUNC = sqlmetrics_final_plot_svg,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE plot_svg("summary" metric_summary, "kind" text, "series" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_plot_svg, FINALFUNC = sqlmetrics_final_plot_svg,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_plot_svg, MINVFUNC = sqlmetrics_undo_plot_svg, MFINALFUNC = sqlmetrics_final_plot_svg,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE plot_intervals("name" anycompatible, "value" float8, "lower_bound" float8, "upper_bound" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_plot_intervals, FINALFUNC = sqlmetrics_final_plot_intervals,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_plot_intervals, MINVFUNC = sqlmetrics_undo_plot_intervals, MFINALFUNC = sqlmetrics_final_plot_intervals,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE plot_intervals(anycompatible, float8, float8, float8) IS 'A standalone SVG of at most 60 rows for each series: a labelled dot and whisker for each, sorted by value, and a line at the reference';
CREATE OR REPLACE AGGREGATE plot_intervals("name" anycompatible, "value" float8, "lower_bound" float8, "upper_bound" float8, "reference" float8) (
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
CREATE FUNCTION as_number("value" anycompatible, "mark" text)
  RETURNS float8
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_as_number' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION as_number(anycompatible, text) IS 'A number as it is, and text as the number that a person means by it, for comparing and grouping imported columns';
COMMENT ON FUNCTION as_label(anycompatible) IS '1 or 0 for any spelling of true or false; with a positive class, 1 for that class, or for the same number in another spelling, and 0 for any other. A value that differs from it only in letter case is an error, unless it is true, false, yes or no';
COMMENT ON FUNCTION as_label("any", anycompatible) IS '1 or 0 for any spelling of true or false; with a positive class, 1 for that class, or for the same number in another spelling, and 0 for any other. A value that differs from it only in letter case is an error, unless it is true, false, yes or no';
CREATE OR REPLACE AGGREGATE value_summary("value" boolean) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_value_summary, FINALFUNC = sqlmetrics_final_value_summary,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_value_summary, MINVFUNC = sqlmetrics_undo_value_summary, MFINALFUNC = sqlmetrics_final_value_summary,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE value_summary("value" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_value_summary, FINALFUNC = sqlmetrics_final_value_summary,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_value_summary, MINVFUNC = sqlmetrics_undo_value_summary, MFINALFUNC = sqlmetrics_final_value_summary,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE value_summary("value" boolean, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_value_summary, FINALFUNC = sqlmetrics_final_value_summary,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_value_summary, MINVFUNC = sqlmetrics_undo_value_summary, MFINALFUNC = sqlmetrics_final_value_summary,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE value_summary("value" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_value_summary, FINALFUNC = sqlmetrics_final_value_summary,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_value_summary, MINVFUNC = sqlmetrics_undo_value_summary, MFINALFUNC = sqlmetrics_final_value_summary,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE category_summary("category" anycompatible) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_category_summary, FINALFUNC = sqlmetrics_final_category_summary,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_category_summary, MINVFUNC = sqlmetrics_undo_category_summary, MFINALFUNC = sqlmetrics_final_category_summary,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE category_summary("category" anycompatible, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_category_summary, FINALFUNC = sqlmetrics_final_category_summary,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_category_summary, MINVFUNC = sqlmetrics_undo_category_summary, MFINALFUNC = sqlmetrics_final_category_summary,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON FUNCTION psi(metric_summary, metric_summary) IS 'The population stability index: the sum of (q - p) ln(q / p) over the shares of the categories, or of bins cut at the reference''s quantiles (10 by default). A share of 0 counts as 0.0001, or as a tenth of the other side''s if that is less';
COMMENT ON FUNCTION psi(metric_summary, metric_summary, float8) IS 'The population stability index: the sum of (q - p) ln(q / p) over the shares of the categories, or of bins cut at the reference''s quantiles (10 by default). A share of 0 counts as 0.0001, or as a tenth of the other side''s if that is less';
COMMENT ON FUNCTION drift_report(metric_summary, metric_summary) IS 'One row that compares a column with its reference: sizes, missing rates, means, the four distances, the share of unseen values and a chi-square test, for which rare bins are merged';
COMMENT ON FUNCTION drift_report(metric_summary, metric_summary, float8) IS 'One row that compares a column with its reference: sizes, missing rates, means, the four distances, the share of unseen values and a chi-square test, for which rare bins are merged';
CREATE OR REPLACE AGGREGATE expected_summary("probability" float8, "score" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_expected_summary, FINALFUNC = sqlmetrics_final_expected_summary,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_expected_summary, MINVFUNC = sqlmetrics_undo_expected_summary, MFINALFUNC = sqlmetrics_final_expected_summary,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE expected_summary("probability" float8, "score" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_expected_summary, FINALFUNC = sqlmetrics_final_expected_summary,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_expected_summary, MINVFUNC = sqlmetrics_undo_expected_summary, MFINALFUNC = sqlmetrics_final_expected_summary,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE threshold_at_alert_rate("score" float8, "max_rate" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_threshold_at_alert_rate, FINALFUNC = sqlmetrics_final_threshold_at_alert_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_threshold_at_alert_rate, MINVFUNC = sqlmetrics_undo_threshold_at_alert_rate, MFINALFUNC = sqlmetrics_final_threshold_at_alert_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE threshold_at_alert_rate("score" float8, "max_rate" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_threshold_at_alert_rate, FINALFUNC = sqlmetrics_final_threshold_at_alert_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_threshold_at_alert_rate, MINVFUNC = sqlmetrics_undo_threshold_at_alert_rate, MFINALFUNC = sqlmetrics_final_threshold_at_alert_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE precision_at_alert_rate("label" boolean, "score" float8, "max_rate" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_precision_at_alert_rate, FINALFUNC = sqlmetrics_final_precision_at_alert_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_precision_at_alert_rate, MINVFUNC = sqlmetrics_undo_precision_at_alert_rate, MFINALFUNC = sqlmetrics_final_precision_at_alert_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE precision_at_alert_rate("label" float8, "score" float8, "max_rate" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_precision_at_alert_rate, FINALFUNC = sqlmetrics_final_precision_at_alert_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_precision_at_alert_rate, MINVFUNC = sqlmetrics_undo_precision_at_alert_rate, MFINALFUNC = sqlmetrics_final_precision_at_alert_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE precision_at_alert_rate("label" boolean, "score" float8, "max_rate" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_precision_at_alert_rate, FINALFUNC = sqlmetrics_final_precision_at_alert_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_precision_at_alert_rate, MINVFUNC = sqlmetrics_undo_precision_at_alert_rate, MFINALFUNC = sqlmetrics_final_precision_at_alert_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE precision_at_alert_rate("label" float8, "score" float8, "max_rate" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_precision_at_alert_rate, FINALFUNC = sqlmetrics_final_precision_at_alert_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_precision_at_alert_rate, MINVFUNC = sqlmetrics_undo_precision_at_alert_rate, MFINALFUNC = sqlmetrics_final_precision_at_alert_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE recall_at_alert_rate("label" boolean, "score" float8, "max_rate" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_precision_at_alert_rate, FINALFUNC = sqlmetrics_final_recall_at_alert_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_precision_at_alert_rate, MINVFUNC = sqlmetrics_undo_precision_at_alert_rate, MFINALFUNC = sqlmetrics_final_recall_at_alert_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE recall_at_alert_rate("label" float8, "score" float8, "max_rate" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_precision_at_alert_rate, FINALFUNC = sqlmetrics_final_recall_at_alert_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_precision_at_alert_rate, MINVFUNC = sqlmetrics_undo_precision_at_alert_rate, MFINALFUNC = sqlmetrics_final_recall_at_alert_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE recall_at_alert_rate("label" boolean, "score" float8, "max_rate" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_precision_at_alert_rate, FINALFUNC = sqlmetrics_final_recall_at_alert_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_precision_at_alert_rate, MINVFUNC = sqlmetrics_undo_precision_at_alert_rate, MFINALFUNC = sqlmetrics_final_recall_at_alert_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE recall_at_alert_rate("label" float8, "score" float8, "max_rate" float8, "weight" float8) (
  STYPE = internal, SSPACE = -1, SFUNC = sqlmetrics_step_precision_at_alert_rate, FINALFUNC = sqlmetrics_final_recall_at_alert_rate,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_precision_at_alert_rate, MINVFUNC = sqlmetrics_undo_precision_at_alert_rate, MFINALFUNC = sqlmetrics_final_recall_at_alert_rate,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
