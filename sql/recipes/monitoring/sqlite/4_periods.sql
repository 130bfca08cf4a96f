-- SQLite. The periods that the views report on, from the first stored day to the last.
-- A week is dated by its Monday, and a rolling period of seven days by its last day.
CREATE VIEW monitor_periods AS
WITH RECURSIVE calendar (day) AS (
  SELECT day FROM monitor_days WHERE day = (SELECT min(day) FROM monitor_days)
  UNION SELECT date(day, '+1 day') FROM calendar WHERE day < (SELECT max(day) FROM monitor_days)),
weeks AS (SELECT DISTINCT date(day, '-6 days', 'weekday 1') AS day FROM calendar)
          SELECT 'day' AS period, day, day AS first_day, day AS last_day FROM calendar
UNION ALL SELECT 'week', day, day, date(day, '+6 days') FROM weeks
UNION ALL SELECT 'rolling', day, date(day, '-6 days'), day FROM calendar;
