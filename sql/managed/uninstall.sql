-- Removes what install.sql made, from the first schema of the search path. If a view uses any of
-- it, this fails and removes nothing.
DO $uninstall$
DECLARE
  routines text;
BEGIN
  SELECT string_agg(p.oid::regprocedure::text, ', ') INTO routines
  FROM pg_proc AS p
  JOIN pg_namespace AS schema ON schema.oid = p.pronamespace AND nspname = current_schema()
  LEFT JOIN pg_aggregate ON aggfnoid = p.oid
  LEFT JOIN pg_proc AS final ON final.oid = aggfinalfn
  WHERE coalesce(final.proname, p.proname) LIKE 'sqlmetrics\_sql\_%'
     OR p.prosrc LIKE '%/* sqlmetrics\_sql\_scalar */%';
  IF routines IS NULL THEN
    RAISE 'the schema % does not have the SQL-only edition of sqlmetrics', current_schema()
      USING ERRCODE = 'undefined_object', HINT = 'put its schema first on the search path';
  END IF;
  EXECUTE 'DROP ROUTINE ' || routines;
END $uninstall$;
