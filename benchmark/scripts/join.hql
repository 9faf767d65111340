INSERT OVERWRITE DIRECTORY '${out}'
SELECT visits.k, n, name FROM visits
LATERAL VIEW join_external(visits.k, '${data}/side', 'onExt=k', 'columnsExt=name', 'schema=k:bigint,name') matched;
