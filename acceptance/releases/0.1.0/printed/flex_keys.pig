-- Finds the keys of JSON text or maps, and a type for each that fits all its values. The result is
-- a keys table: key_name, frequency, data_type_guess, hive_type, pig_type, column_name, null_count,
-- max_length.
--
-- Run it with pig -p forageJar=/path/to/forage-pig.jar -f FILE

%default forageJar 'forage-pig.jar'

REGISTER '$forageJar';
DEFINE Combine forage.pig.internal.FlexKeysMerge();
DEFINE Profile forage.pig.internal.FlexKeysPack();

rmf /FOLDER/result.pending-ds=1;

records = LOAD '/FOLDER/records/ds=1' USING PigStorage() AS (json:chararray);

-- Each mapper profiles its own records. Put nothing between that and the GROUP.
profiles = FOREACH records GENERATE FLATTEN(Profile(json, 0, json));
keys = FOREACH (GROUP profiles ALL) GENERATE FLATTEN(Combine(profiles)) AS (
    key_name, frequency, data_type_guess, hive_type, pig_type, column_name, null_count, max_length);

STORE keys INTO '/FOLDER/result.pending-ds=1' USING forage.pig.KeysStorage();

-- Nothing is replaced unless every job succeeded.
exec;
fs -test -d /FOLDER/result.pending-ds=1;

-- The rm fails on a folder of partitions, rather than delete them.
fs -mkdir -p /FOLDER/result/ds=1;
fs -rm -f /FOLDER/result/ds=1/?*;
rmf /FOLDER/result/ds=1;
mv /FOLDER/result.pending-ds=1 /FOLDER/result/ds=1;
fs -test -d /FOLDER/result/ds=1;
