-- Adds a newer keys table to an approved one. Counts are summed, types widen, and approved keys
-- keep their column names. Write each day to a partition of its own, and a day can be run again
-- without counting it twice.
--
-- Run it with pig -p forageJar=/path/to/forage-pig.jar -f FILE

%default forageJar 'forage-pig.jar'

REGISTER '$forageJar';
DEFINE Merge forage.pig.FlexMerge();

rmf /FOLDER/result.pending-ds=1;

old_keys = LOAD '/FOLDER/old_keys/ds=1'
    USING forage.pig.KeysStorage() AS (key_name:chararray, frequency:long, data_type_guess:chararray, hive_type:chararray, pig_type:chararray, column_name:chararray, null_count:long, max_length:long);

new_keys = LOAD '/FOLDER/new_keys/ds=1'
    USING forage.pig.KeysStorage() AS (key_name:chararray, frequency:long, data_type_guess:chararray, hive_type:chararray, pig_type:chararray, column_name:chararray, null_count:long, max_length:long);

pair = COGROUP old_keys ALL, new_keys ALL;

merged = FOREACH pair GENERATE FLATTEN(Merge(old_keys, new_keys)) AS (
    key_name, frequency, data_type_guess, hive_type, pig_type, column_name, null_count, max_length);

STORE merged INTO '/FOLDER/result.pending-ds=1' USING forage.pig.KeysStorage();

-- Nothing is replaced unless every job succeeded.
exec;
fs -test -d /FOLDER/result.pending-ds=1;

-- The rm fails on a folder of partitions, rather than delete them.
fs -mkdir -p /FOLDER/result/ds=1;
fs -rm -f /FOLDER/result/ds=1/?*;
rmf /FOLDER/result/ds=1;
mv /FOLDER/result.pending-ds=1 /FOLDER/result/ds=1;
fs -test -d /FOLDER/result/ds=1;
