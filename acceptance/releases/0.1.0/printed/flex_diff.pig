-- Writes the drift from an approved keys table to a newer one: key_name, drift, old_type, new_type,
-- breaks. Then it fails if any drift breaks, so a scheduler stops here.
--
-- Run it with pig -p forageJar=/path/to/forage-pig.jar -f FILE

%default forageJar 'forage-pig.jar'

REGISTER '$forageJar';
DEFINE StopOnBreak forage.pig.FlexDiff('onBreak=error');

rmf /FOLDER/result.pending-ds=1;

old_keys = LOAD '/FOLDER/old_keys/ds=1'
    USING forage.pig.KeysStorage() AS (key_name:chararray, frequency:long, data_type_guess:chararray, hive_type:chararray, pig_type:chararray, column_name:chararray, null_count:long, max_length:long);

new_keys = LOAD '/FOLDER/new_keys/ds=1'
    USING forage.pig.KeysStorage() AS (key_name:chararray, frequency:long, data_type_guess:chararray, hive_type:chararray, pig_type:chararray, column_name:chararray, null_count:long, max_length:long);

pair = COGROUP old_keys ALL, new_keys ALL;

drift = FOREACH pair GENERATE FLATTEN(forage.pig.FlexDiff(old_keys, new_keys)) AS (
    key_name, drift, old_type, new_type, breaks);

STORE drift INTO '/FOLDER/result.pending-ds=1' USING PigStorage();

-- Nothing is replaced unless every job succeeded.
exec;
fs -test -d /FOLDER/result.pending-ds=1;

-- The rm fails on a folder of partitions, rather than delete them.
fs -mkdir -p /FOLDER/result/ds=1;
fs -rm -f /FOLDER/result/ds=1/?*;
rmf /FOLDER/result/ds=1;
mv /FOLDER/result.pending-ds=1 /FOLDER/result/ds=1;
fs -test -d /FOLDER/result/ds=1;

-- The report is in place, so now the script may fail.
passed = FOREACH pair GENERATE FLATTEN(StopOnBreak(old_keys, new_keys));
DUMP passed;
