-- Writes JSON text or maps as typed columns, with one parse of each record.
--
-- Run it with pig -p forageJar=/path/to/forage-pig.jar -f FILE

%default forageJar 'forage-pig.jar'

REGISTER '$forageJar';
DEFINE FlexTuple forage.pig.FlexTuple('id:bigint, a.b');

rmf /FOLDER/result.pending-ds=1;

input_rows = LOAD '/FOLDER/records/ds=1' USING PigStorage() AS (json:chararray);

output_rows = FOREACH input_rows GENERATE FLATTEN(FlexTuple(json));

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
