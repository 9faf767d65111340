-- Turns numeric columns into a row (id, key_value), with nulls left out.
--
-- Run it with pig -p forageJar=/path/to/forage-pig.jar -f FILE

%default forageJar 'forage-pig.jar'

REGISTER '$forageJar';
DEFINE TableToKv forage.pig.TableToKv('columns=a,c');

rmf /FOLDER/result.pending-ds=1;

wide = LOAD '/FOLDER/wide/ds=1' USING PigStorage() AS (id:long, a:long, c:long);

kv_rows = FOREACH wide GENERATE id, TableToKv(TOTUPLE(a, c)) AS key_value;

STORE kv_rows INTO '/FOLDER/result.pending-ds=1' USING PigStorage();

-- Nothing is replaced unless every job succeeded.
exec;
fs -test -d /FOLDER/result.pending-ds=1;

-- The rm fails on a folder of partitions, rather than delete them.
fs -mkdir -p /FOLDER/result/ds=1;
fs -rm -f /FOLDER/result/ds=1/?*;
rmf /FOLDER/result/ds=1;
mv /FOLDER/result.pending-ds=1 /FOLDER/result/ds=1;
fs -test -d /FOLDER/result/ds=1;
