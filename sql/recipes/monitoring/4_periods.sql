-- PostgreSQL. The periods that the views report on, from the first stored day to the last.
-- A week is dated by its Monday, and a rolling period of seven days by its last day.
CREATE VIEW monitor_periods AS
WITH stored AS (SELECT min(day) AS first_day, max(day) AS last_day FROM monitor_days),
calendar AS (SELECT first_day + i AS day FROM stored, generate_series(0, last_day - first_day) AS i),
weeks AS (SELECT DISTINCT day + 1 - extract(isodow FROM day)::integer AS day FROM calendar)
          SELECT 'day'::text AS period, day, day AS first_day, day AS last_day FROM calendar
UNION ALL SELECT 'week', day, day, day + 6 FROM weeks
UNION ALL SELECT 'rolling', day, day - 6, day FROM calendar;
