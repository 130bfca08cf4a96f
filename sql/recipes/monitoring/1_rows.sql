-- Edit this file to read your tables. Run files 1 to 6 once, and daily.sql every day.
-- On SQLite, first copy sqlite/* over these files, and on the SQL-only edition, sql_only/*.

-- A row for each prediction of each model, also while its label is unknown.
CREATE VIEW monitor_rows AS
SELECT date(scored_at) AS day,  -- from a date or a time. SQLite needs ISO text, as in 2025-03-31
       coalesce(nullif(CAST(model AS text), ''), '(missing)') AS model,
       coalesce(nullif(CAST(segment AS text), ''), '(missing)') AS segment,
       label,                   -- NULL until the outcome is known
       score,                   -- a probability
       1 AS weight,             -- write 5 for the negatives if only one in five gets a label
       100 AS cost_fp,          -- what a false alarm on this row costs
       amount AS cost_fn,       -- what missing it costs
       amount, health           -- the inputs that the next two views list
FROM scored LEFT JOIN outcomes USING (id);

-- A line for each column to watch for drift. coarse_score bounds what is stored. A column whose
-- spread is small beside its size, such as a year or a latitude, needs more than three digits.
CREATE VIEW monitor_numbers AS
SELECT day, model, segment, 'score' AS name, coarse_score(score, 3) AS value FROM monitor_rows
UNION ALL SELECT day, model, segment, 'amount', coarse_score(amount, 3) FROM monitor_rows;

CREATE VIEW monitor_categories AS
SELECT day, model, segment, 'segment' AS name, segment AS value FROM monitor_rows
UNION ALL SELECT day, model, segment, 'health', CAST(health AS text) FROM monitor_rows;
