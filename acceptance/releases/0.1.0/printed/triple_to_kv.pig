-- Turns (id, key, value) triples into a row (id, key_value) for each id. It numbers the keys in a
-- new index. Each task holds the index in memory.
--
-- Run it with pig -p forageJar=/path/to/forage-pig.jar -f FILE

%default forageJar 'forage-pig.jar'

REGISTER '$forageJar';
IMPORT 'forage/sparse.pig';

rmf /FOLDER/new_index.pending;
rmf /FOLDER/result.pending-ds=1;

triples = LOAD '/FOLDER/triples/ds=1' USING PigStorage() AS (id:long, item:chararray, n:long);

key_ids = key_index_with(triples, id, item, n, '');

index_lines = FOREACH key_ids GENERATE forage.pig.IndexLine(key, key_id);

STORE index_lines INTO '/FOLDER/new_index.pending' USING PigStorage();

-- The index must be whole before tasks look keys up in it.
exec;

kv_rows = triple_to_kv_with(
    triples,
    id,
    item,
    n,
    '/FOLDER/new_index.pending',
    'colon',
    'comma',
    'allowEmptyIndex=true');

STORE kv_rows INTO '/FOLDER/result.pending-ds=1' USING PigStorage();

-- Nothing is replaced unless every job succeeded.
exec;
fs -test -d /FOLDER/new_index.pending;
fs -test -d /FOLDER/result.pending-ds=1;

-- The rm fails on a folder of partitions, rather than delete them.
fs -mkdir -p /FOLDER/new_index;
fs -rm -f /FOLDER/new_index/?*;
rmf /FOLDER/new_index;
mv /FOLDER/new_index.pending /FOLDER/new_index;
fs -test -d /FOLDER/new_index;

fs -mkdir -p /FOLDER/result/ds=1;
fs -rm -f /FOLDER/result/ds=1/?*;
rmf /FOLDER/result/ds=1;
mv /FOLDER/result.pending-ds=1 /FOLDER/result/ds=1;
fs -test -d /FOLDER/result/ds=1;
