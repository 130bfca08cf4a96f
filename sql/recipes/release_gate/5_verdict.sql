SELECT threshold,
       CASE WHEN threshold IS NULL THEN 'no threshold meets the policy' ELSE 'locked' END AS status,
       accuracy(label, score, threshold) AS test_accuracy
FROM gate_threshold LEFT JOIN gate_rows ON split = 'test' GROUP BY threshold;

SELECT * FROM gate_report;

-- Anything but a pass on every line breaks this constraint, and so does having no rules. The error
-- is the exit status of `sqlite3 -bail` and of `psql -v ON_ERROR_STOP=1`.
CREATE TEMP TABLE gate_verdict (
  checks integer, passed integer,
  CONSTRAINT every_release_rule_must_pass CHECK (passed = checks AND checks > 0)
);
INSERT INTO gate_verdict
SELECT count(*), count(*) FILTER (WHERE verdict = 'pass') FROM gate_checks;
