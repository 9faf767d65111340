-- Turns each record's values into (id, key, value) triples of numeric features.
--
-- Run it with pig -p forageJar=/path/to/forage-pig.jar -f FILE

%default forageJar 'forage-pig.jar'

REGISTER '$forageJar';
DEFINE RecordToTriple forage.pig.RecordToTriple('idKey=id');

rmf /FOLDER/result.pending-ds=1;

input_rows = LOAD '/FOLDER/records/ds=1' USING PigStorage() AS (json:chararray);

output_rows = FOREACH input_rows GENERATE FLATTEN(RecordToTriple(json)) AS (id, key, value);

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
