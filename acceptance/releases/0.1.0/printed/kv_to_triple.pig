-- Turns rows of KV text into (id, key, value) triples. With an index, ids become keys again.
--
-- Run it with pig -p forageJar=/path/to/forage-pig.jar -f FILE

%default forageJar 'forage-pig.jar'

REGISTER '$forageJar';
DEFINE KvToTriple forage.pig.KvToTriple();

rmf /FOLDER/result.pending-ds=1;

input_rows = LOAD '/FOLDER/kv_rows/ds=1' USING PigStorage() AS (id:long, key_value:chararray);

output_rows = FOREACH input_rows GENERATE id, FLATTEN(KvToTriple(key_value)) AS (key, value);

STORE output_rows INTO '/FOLDER/result.pending-ds=1' USING PigStorage();

-- Nothing is replaced unless every job succeeded.
exec;
fs -test -d /FOLDER/result.pending-ds=1;

-- The rm fails on a folder of partitions, rather than delete them.
fs -mkdir -p /FOLDER/result/ds=1;
fs -rm -f /FOLDER/result/ds=1/?*;
rmf /FOLDER/result/ds=1;
mv /FOLDER/result.pending-ds=1 /FOLDER/result/ds=1;
fs -test -d /FOLDER/result/ds=1;
