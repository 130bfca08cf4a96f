-- The release gate runs these five files in order. Edit this one and the next.
--
--   split        'validation' rows choose the threshold, and 'test' rows judge it
--   day          a whole number from 0 up; a week is day / 7
--   segment      the group that a rule may name
--   label        NULL where the outcome is unknown: such a row still fills the queue
--   score        the candidate's
--   flagged_now  1 or 0, the decision of the rule in use today
--
-- as_label and as_number make NULL of an imported table's empty cells.
-- Here the labels, scores and segments are real. The split, the days and today's rule are made up.
CREATE TEMP VIEW gate_rows AS
SELECT CASE kfold(id, 2) WHEN 0 THEN 'validation' ELSE 'test' END AS split,
       28 * kfold(id, 2) + kfold(id, 28, 1) AS day,
       health AS segment, as_label(label) AS label, as_number(score) AS score,
       CASE WHEN health IN ('fair', 'poor') THEN 1 ELSE 0 END AS flagged_now
FROM predictions;
