INSERT OVERWRITE DIRECTORY '${out}'
SELECT visits.k, n, score FROM visits
LATERAL VIEW join_external(visits.k, '${external}', 'onExt=k', 'columnsExt=score', 'schema=k:bigint,score:int') matched;
