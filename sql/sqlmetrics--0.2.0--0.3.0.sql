-- Generated from two install scripts by `make generate`.
\echo Use "ALTER EXTENSION sqlmetrics UPDATE" to load this file. \quit

COMMENT ON AGGREGATE roc_auc_lower(boolean, float8) IS 'The lower bound of DeLong''s interval for the AUC, widened to take in Newcombe''s where few rows are out of order';
COMMENT ON AGGREGATE roc_auc_lower(float8, float8) IS 'The lower bound of DeLong''s interval for the AUC, widened to take in Newcombe''s where few rows are out of order';
COMMENT ON AGGREGATE roc_auc_lower(boolean, float8, float8) IS 'The lower bound of DeLong''s interval for the AUC, widened to take in Newcombe''s where few rows are out of order';
COMMENT ON AGGREGATE roc_auc_lower(float8, float8, float8) IS 'The lower bound of DeLong''s interval for the AUC, widened to take in Newcombe''s where few rows are out of order';
COMMENT ON AGGREGATE roc_auc_upper(boolean, float8) IS 'The upper bound of DeLong''s interval for the AUC, widened as the lower one is';
COMMENT ON AGGREGATE roc_auc_upper(float8, float8) IS 'The upper bound of DeLong''s interval for the AUC, widened as the lower one is';
COMMENT ON AGGREGATE roc_auc_upper(boolean, float8, float8) IS 'The upper bound of DeLong''s interval for the AUC, widened as the lower one is';
COMMENT ON AGGREGATE roc_auc_upper(float8, float8, float8) IS 'The upper bound of DeLong''s interval for the AUC, widened as the lower one is';
