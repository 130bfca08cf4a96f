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
COMMENT ON AGGREGATE roc_auc_lower(boolean, float8) IS 'The lower bound of DeLong''s interval for the AUC, widened to take in Newcombe''s where few rows are out of order';
COMMENT ON AGGREGATE roc_auc_lower(float8, float8) IS 'The lower bound of DeLong''s interval for the AUC, widened to take in Newcombe''s where few rows are out of order';
COMMENT ON AGGREGATE roc_auc_lower(boolean, float8, float8) IS 'The lower bound of DeLong''s interval for the AUC, widened to take in Newcombe''s where few rows are out of order';
COMMENT ON AGGREGATE roc_auc_lower(float8, float8, float8) IS 'The lower bound of DeLong''s interval for the AUC, widened to take in Newcombe''s where few rows are out of order';
COMMENT ON AGGREGATE roc_auc_upper(boolean, float8) IS 'The upper bound of DeLong''s interval for the AUC, widened as the lower one is';
COMMENT ON AGGREGATE roc_auc_upper(float8, float8) IS 'The upper bound of DeLong''s interval for the AUC, widened as the lower one is';
COMMENT ON AGGREGATE roc_auc_upper(boolean, float8, float8) IS 'The upper bound of DeLong''s interval for the AUC, widened as the lower one is';
COMMENT ON AGGREGATE roc_auc_upper(float8, float8, float8) IS 'The upper bound of DeLong''s interval for the AUC, widened as the lower one is';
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
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and [wherever percentiles would mislead](bootstrap.md#when-the-bounds-are-null)';
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, float8) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and [wherever percentiles would mislead](bootstrap.md#when-the-bounds-are-null)';
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, float8[]) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and [wherever percentiles would mislead](bootstrap.md#when-the-bounds-are-null)';
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, text) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and [wherever percentiles would mislead](bootstrap.md#when-the-bounds-are-null)';
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, json) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and [wherever percentiles would mislead](bootstrap.md#when-the-bounds-are-null)';
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, jsonb) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and [wherever percentiles would mislead](bootstrap.md#when-the-bounds-are-null)';
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, float8, float8) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and [wherever percentiles would mislead](bootstrap.md#when-the-bounds-are-null)';
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, float8, text) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and [wherever percentiles would mislead](bootstrap.md#when-the-bounds-are-null)';
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, float8[], float8) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and [wherever percentiles would mislead](bootstrap.md#when-the-bounds-are-null)';
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, float8[], text) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and [wherever percentiles would mislead](bootstrap.md#when-the-bounds-are-null)';
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, text, float8) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and [wherever percentiles would mislead](bootstrap.md#when-the-bounds-are-null)';
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, text, text) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and [wherever percentiles would mislead](bootstrap.md#when-the-bounds-are-null)';
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, json, float8) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and [wherever percentiles would mislead](bootstrap.md#when-the-bounds-are-null)';
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, json, text) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and [wherever percentiles would mislead](bootstrap.md#when-the-bounds-are-null)';
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, jsonb, float8) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and [wherever percentiles would mislead](bootstrap.md#when-the-bounds-are-null)';
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, jsonb, text) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and [wherever percentiles would mislead](bootstrap.md#when-the-bounds-are-null)';
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, float8, float8, float8) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and [wherever percentiles would mislead](bootstrap.md#when-the-bounds-are-null)';
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, float8, float8, text) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and [wherever percentiles would mislead](bootstrap.md#when-the-bounds-are-null)';
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, float8, text, float8) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and [wherever percentiles would mislead](bootstrap.md#when-the-bounds-are-null)';
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, float8, text, text) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and [wherever percentiles would mislead](bootstrap.md#when-the-bounds-are-null)';
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, float8[], float8, float8) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and [wherever percentiles would mislead](bootstrap.md#when-the-bounds-are-null)';
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, float8[], float8, text) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and [wherever percentiles would mislead](bootstrap.md#when-the-bounds-are-null)';
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, float8[], text, float8) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and [wherever percentiles would mislead](bootstrap.md#when-the-bounds-are-null)';
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, float8[], text, text) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and [wherever percentiles would mislead](bootstrap.md#when-the-bounds-are-null)';
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, text, float8, float8) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and [wherever percentiles would mislead](bootstrap.md#when-the-bounds-are-null)';
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, text, float8, text) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and [wherever percentiles would mislead](bootstrap.md#when-the-bounds-are-null)';
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, text, text, float8) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and [wherever percentiles would mislead](bootstrap.md#when-the-bounds-are-null)';
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, text, text, text) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and [wherever percentiles would mislead](bootstrap.md#when-the-bounds-are-null)';
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, json, float8, float8) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and [wherever percentiles would mislead](bootstrap.md#when-the-bounds-are-null)';
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, json, float8, text) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and [wherever percentiles would mislead](bootstrap.md#when-the-bounds-are-null)';
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, json, text, float8) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and [wherever percentiles would mislead](bootstrap.md#when-the-bounds-are-null)';
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, json, text, text) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and [wherever percentiles would mislead](bootstrap.md#when-the-bounds-are-null)';
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, jsonb, float8, float8) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and [wherever percentiles would mislead](bootstrap.md#when-the-bounds-are-null)';
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, jsonb, float8, text) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and [wherever percentiles would mislead](bootstrap.md#when-the-bounds-are-null)';
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, jsonb, text, float8) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and [wherever percentiles would mislead](bootstrap.md#when-the-bounds-are-null)';
COMMENT ON FUNCTION bootstrap_interval(metric_summary, text, float8, jsonb, text, text) IS 'One row: a metric of a binary or class summary, and percentiles of 1,000 seeded Poisson replicates. The bounds are NULL for a weighted summary, and [wherever percentiles would mislead](bootstrap.md#when-the-bounds-are-null)';
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and [wherever percentiles would mislead](bootstrap.md#when-the-bounds-are-null)';
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, float8) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and [wherever percentiles would mislead](bootstrap.md#when-the-bounds-are-null)';
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, float8[]) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and [wherever percentiles would mislead](bootstrap.md#when-the-bounds-are-null)';
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, text) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and [wherever percentiles would mislead](bootstrap.md#when-the-bounds-are-null)';
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, json) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and [wherever percentiles would mislead](bootstrap.md#when-the-bounds-are-null)';
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, jsonb) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and [wherever percentiles would mislead](bootstrap.md#when-the-bounds-are-null)';
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, float8, float8) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and [wherever percentiles would mislead](bootstrap.md#when-the-bounds-are-null)';
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, float8, text) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and [wherever percentiles would mislead](bootstrap.md#when-the-bounds-are-null)';
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, float8[], float8) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and [wherever percentiles would mislead](bootstrap.md#when-the-bounds-are-null)';
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, float8[], text) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and [wherever percentiles would mislead](bootstrap.md#when-the-bounds-are-null)';
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, text, float8) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and [wherever percentiles would mislead](bootstrap.md#when-the-bounds-are-null)';
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, text, text) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and [wherever percentiles would mislead](bootstrap.md#when-the-bounds-are-null)';
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, json, float8) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and [wherever percentiles would mislead](bootstrap.md#when-the-bounds-are-null)';
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, json, text) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and [wherever percentiles would mislead](bootstrap.md#when-the-bounds-are-null)';
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, jsonb, float8) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and [wherever percentiles would mislead](bootstrap.md#when-the-bounds-are-null)';
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, jsonb, text) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and [wherever percentiles would mislead](bootstrap.md#when-the-bounds-are-null)';
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, float8, float8, float8) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and [wherever percentiles would mislead](bootstrap.md#when-the-bounds-are-null)';
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, float8, float8, text) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and [wherever percentiles would mislead](bootstrap.md#when-the-bounds-are-null)';
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, float8, text, float8) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and [wherever percentiles would mislead](bootstrap.md#when-the-bounds-are-null)';
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, float8, text, text) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and [wherever percentiles would mislead](bootstrap.md#when-the-bounds-are-null)';
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, float8[], float8, float8) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and [wherever percentiles would mislead](bootstrap.md#when-the-bounds-are-null)';
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, float8[], float8, text) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and [wherever percentiles would mislead](bootstrap.md#when-the-bounds-are-null)';
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, float8[], text, float8) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and [wherever percentiles would mislead](bootstrap.md#when-the-bounds-are-null)';
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, float8[], text, text) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and [wherever percentiles would mislead](bootstrap.md#when-the-bounds-are-null)';
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, text, float8, float8) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and [wherever percentiles would mislead](bootstrap.md#when-the-bounds-are-null)';
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, text, float8, text) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and [wherever percentiles would mislead](bootstrap.md#when-the-bounds-are-null)';
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, text, text, float8) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and [wherever percentiles would mislead](bootstrap.md#when-the-bounds-are-null)';
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, text, text, text) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and [wherever percentiles would mislead](bootstrap.md#when-the-bounds-are-null)';
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, json, float8, float8) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and [wherever percentiles would mislead](bootstrap.md#when-the-bounds-are-null)';
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, json, float8, text) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and [wherever percentiles would mislead](bootstrap.md#when-the-bounds-are-null)';
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, json, text, float8) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and [wherever percentiles would mislead](bootstrap.md#when-the-bounds-are-null)';
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, json, text, text) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and [wherever percentiles would mislead](bootstrap.md#when-the-bounds-are-null)';
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, jsonb, float8, float8) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and [wherever percentiles would mislead](bootstrap.md#when-the-bounds-are-null)';
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, jsonb, float8, text) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and [wherever percentiles would mislead](bootstrap.md#when-the-bounds-are-null)';
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, jsonb, text, float8) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and [wherever percentiles would mislead](bootstrap.md#when-the-bounds-are-null)';
COMMENT ON FUNCTION cluster_interval(metric_summary, text, float8, jsonb, text, text) IS 'One row: a metric of all the rows, and percentiles of 1,000 replicates that resample whole segments by bootstrap_weight. The bounds are NULL with fewer than 10 segments, and [wherever percentiles would mislead](bootstrap.md#when-the-bounds-are-null)';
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
COMMENT ON AGGREGATE plot_intervals(anycompatible, float8, float8, float8) IS 'A standalone SVG of at most 60 rows for each series: a labelled dot and whisker for each, sorted by value, and a line at the reference';
COMMENT ON AGGREGATE plot_intervals(anycompatible, float8, float8, float8, float8) IS 'A standalone SVG of at most 60 rows for each series: a labelled dot and whisker for each, sorted by value, and a line at the reference';
CREATE FUNCTION sqlmetrics_step_plot_intervals(internal, "any", float8, float8, float8, float8, anycompatible) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION sqlmetrics_undo_plot_intervals(internal, "any", float8, float8, float8, float8, anycompatible) RETURNS internal AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE plot_intervals("name" "any", "value" float8, "lower_bound" float8, "upper_bound" float8, "reference" float8, "series" anycompatible) (
  STYPE = internal, SFUNC = sqlmetrics_step_plot_intervals, FINALFUNC = sqlmetrics_final_plot_intervals,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_plot_intervals, MINVFUNC = sqlmetrics_undo_plot_intervals, MFINALFUNC = sqlmetrics_final_plot_intervals,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE plot_intervals("any", float8, float8, float8, float8, anycompatible) IS 'A standalone SVG of at most 60 rows for each series: a labelled dot and whisker for each, sorted by value, and a line at the reference';
CREATE FUNCTION sqlmetrics_final_plot_trend(internal) RETURNS text AS 'MODULE_PATHNAME' LANGUAGE c IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE plot_trend("name" anycompatible, "value" float8, "lower_bound" float8, "upper_bound" float8) (
  STYPE = internal, SFUNC = sqlmetrics_step_plot_intervals, FINALFUNC = sqlmetrics_final_plot_trend,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_plot_intervals, MINVFUNC = sqlmetrics_undo_plot_intervals, MFINALFUNC = sqlmetrics_final_plot_trend,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE plot_trend(anycompatible, float8, float8, float8) IS 'A standalone SVG of at most 1,000 rows for each series: a line with a band, from left to right in the order of the names, and a line at the reference';
CREATE AGGREGATE plot_trend("name" anycompatible, "value" float8, "lower_bound" float8, "upper_bound" float8, "reference" float8) (
  STYPE = internal, SFUNC = sqlmetrics_step_plot_intervals, FINALFUNC = sqlmetrics_final_plot_trend,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_plot_intervals, MINVFUNC = sqlmetrics_undo_plot_intervals, MFINALFUNC = sqlmetrics_final_plot_trend,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE plot_trend(anycompatible, float8, float8, float8, float8) IS 'A standalone SVG of at most 1,000 rows for each series: a line with a band, from left to right in the order of the names, and a line at the reference';
CREATE AGGREGATE plot_trend("name" "any", "value" float8, "lower_bound" float8, "upper_bound" float8, "reference" float8, "series" anycompatible) (
  STYPE = internal, SFUNC = sqlmetrics_step_plot_intervals, FINALFUNC = sqlmetrics_final_plot_trend,
  MSTYPE = internal, MSFUNC = sqlmetrics_step_plot_intervals, MINVFUNC = sqlmetrics_undo_plot_intervals, MFINALFUNC = sqlmetrics_final_plot_trend,
  COMBINEFUNC = sqlmetrics_combine, SERIALFUNC = sqlmetrics_serialize, DESERIALFUNC = sqlmetrics_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE plot_trend("any", float8, float8, float8, float8, anycompatible) IS 'A standalone SVG of at most 1,000 rows for each series: a line with a band, from left to right in the order of the names, and a line at the reference';
CREATE FUNCTION as_number("value" anycompatible, "mark" text)
  RETURNS float8
  AS 'MODULE_PATHNAME', 'sqlmetrics_call_as_number' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION as_number(anycompatible, text) IS 'A number as it is, and text as the number that a person means by it, for comparing and grouping imported columns';
COMMENT ON FUNCTION as_label(anycompatible) IS '1 or 0 for any spelling of true or false; with a positive class, 1 for that class, or for the same number in another spelling, and 0 for any other. A value that differs from it only in letter case is an error, unless it is true, false, yes or no';
COMMENT ON FUNCTION as_label("any", anycompatible) IS '1 or 0 for any spelling of true or false; with a positive class, 1 for that class, or for the same number in another spelling, and 0 for any other. A value that differs from it only in letter case is an error, unless it is true, false, yes or no';
COMMENT ON FUNCTION psi(metric_summary, metric_summary) IS 'The population stability index: the sum of (q - p) ln(q / p) over the shares of the categories, or of bins cut at the reference''s quantiles (10 by default). A share of 0 counts as 0.0001, or as a tenth of the other side''s if that is less';
COMMENT ON FUNCTION psi(metric_summary, metric_summary, float8) IS 'The population stability index: the sum of (q - p) ln(q / p) over the shares of the categories, or of bins cut at the reference''s quantiles (10 by default). A share of 0 counts as 0.0001, or as a tenth of the other side''s if that is less';
COMMENT ON FUNCTION drift_report(metric_summary, metric_summary) IS 'One row that compares a column with its reference: sizes, missing rates, means, the four distances, the share of unseen values and a chi-square test, for which rare bins are merged';
COMMENT ON FUNCTION drift_report(metric_summary, metric_summary, float8) IS 'One row that compares a column with its reference: sizes, missing rates, means, the four distances, the share of unseen values and a chi-square test, for which rare bins are merged';
