INSERT OVERWRITE DIRECTORY '${out}'
SELECT k, n, name FROM visits
LATERAL VIEW join_external(k, '${data}/side', 'onExt=k', 'schema=k:bigint,name') matched;
