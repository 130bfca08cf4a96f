-- Whatever did not pass, newest first. Late labels can change the verdict on an earlier week.
SELECT week, source, metric, name, round(CAST(value AS numeric), 3) AS value, floor, ceiling, verdict
FROM monitor_checks WHERE verdict <> 'pass' ORDER BY week DESC, id, name;
