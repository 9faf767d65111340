-- Joins rows of KV text to their labels, and writes the lines of a LIBSVM file.
--
-- Run it with pig -p forageJar=/path/to/forage-pig.jar -f FILE

%default forageJar 'forage-pig.jar'

REGISTER '$forageJar';
DEFINE LibsvmLine forage.pig.LibsvmLine();

rmf /FOLDER/result.pending-ds=1;

kv_rows = LOAD '/FOLDER/kv_rows/ds=1' USING PigStorage() AS (id:long, key_value:chararray);

label_rows = LOAD '/FOLDER/labels/ds=1' USING PigStorage() AS (id:long,label:long);

labels = FOREACH label_rows GENERATE forage.pig.internal.KeyName(id) AS name, label AS label;
named_rows = FOREACH kv_rows GENERATE forage.pig.internal.KeyName(id) AS name, id AS id, key_value AS kv;
paired = COGROUP named_rows BY name, labels BY name;
labelled = FOREACH paired GENERATE FLATTEN(named_rows.(id, kv)) AS (id, kv), labels.label AS found;
made = FOREACH labelled GENERATE id AS id, LibsvmLine(id, found, kv) AS libsvm_line;
kept = FILTER made BY libsvm_line IS NOT NULL;

lines = FOREACH kept GENERATE libsvm_line;

STORE lines INTO '/FOLDER/result.pending-ds=1' USING PigStorage();

-- Nothing is replaced unless every job succeeded.
exec;
fs -test -d /FOLDER/result.pending-ds=1;

-- The rm fails on a folder of partitions, rather than delete them.
fs -mkdir -p /FOLDER/result/ds=1;
fs -rm -f /FOLDER/result/ds=1/?*;
rmf /FOLDER/result/ds=1;
mv /FOLDER/result.pending-ds=1 /FOLDER/result/ds=1;
fs -test -d /FOLDER/result/ds=1;
