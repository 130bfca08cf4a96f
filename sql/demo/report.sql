-- One pass makes a summary for each segment. The total and every metric follow from those.
CREATE TEMP TABLE summaries AS
SELECT health, binary_summary(label, score) AS summary FROM predictions GROUP BY health;

CREATE TEMP TABLE report AS
SELECT g.health, r.*
FROM (SELECT * FROM summaries UNION ALL SELECT 'all', merge_summaries(summary) FROM summaries) AS g,
     binary_report(g.summary, 0.1) AS r;
