-- Writes each row with the columns of its matches in an external table, without a shuffle.
--
-- Run it with pig -p forageJar=/path/to/forage-pig.jar -f FILE

%default forageJar 'forage-pig.jar'

REGISTER '$forageJar';
DEFINE Lookup forage.pig.internal.JoinRow(
    '/FOLDER/kinds.csv',
    'on=item',
    'columnsExt=kind');

rmf /FOLDER/result.pending-ds=1;

left_rows = LOAD '/FOLDER/triples/ds=1' USING PigStorage() AS (id:long, item:chararray, n:long);

joined = FOREACH left_rows GENERATE *, FLATTEN(Lookup(TOTUPLE(*)));

STORE joined INTO '/FOLDER/result.pending-ds=1' USING PigStorage();

-- Nothing is replaced unless every job succeeded.
exec;
fs -test -d /FOLDER/result.pending-ds=1;

-- The rm fails on a folder of partitions, rather than delete them.
fs -mkdir -p /FOLDER/result/ds=1;
fs -rm -f /FOLDER/result/ds=1/?*;
rmf /FOLDER/result/ds=1;
mv /FOLDER/result.pending-ds=1 /FOLDER/result/ds=1;
fs -test -d /FOLDER/result/ds=1;
