SET hive.auto.convert.join.noconditionaltask.size=1000000000;
SET hive.auto.convert.join.hashtable.max.entries=-1;
INSERT OVERWRITE DIRECTORY '${out}'
SELECT visits.k, visits.n, side.score FROM visits LEFT JOIN side ON visits.k = side.k;
