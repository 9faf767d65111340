-- Cogroups triples and labels, and writes one row for each group.
--
-- Run it with pig -p forageJar=/path/to/forage-pig.jar -f FILE

%default forageJar 'forage-pig.jar'

REGISTER '$forageJar';
DEFINE Pack_triples forage.pig.internal.CoGroupPack(
    'triples',
    'by=triples.id',
    'id=EMPTY(triples.id)',
    'total=SUM(triples.n)');
DEFINE Pack_labels forage.pig.internal.CoGroupPack(
    'labels',
    'by=labels.id',
    'label=MAX(labels.label)');
DEFINE Aggregate forage.pig.internal.CoGroupMerge(
    'by=triples.id, labels.id',
    'id=EMPTY(triples.id)',
    'total=SUM(triples.n)',
    'label=MAX(labels.label)');

rmf /FOLDER/result.pending-ds=1;

triples_rows = LOAD '/FOLDER/triples/ds=1' USING PigStorage() AS (id:long, item:chararray, n:long);

-- Each mapper aggregates its own rows. Put nothing between that and the COGROUP.
triples = FOREACH triples_rows GENERATE
    FLATTEN(Pack_triples(id, id, TOTUPLE(id, n))) AS (key, state, types);

labels_rows = LOAD '/FOLDER/labels/ds=1' USING PigStorage() AS (id:long, label:long);

labels = FOREACH labels_rows GENERATE
    FLATTEN(Pack_labels(id, id, TOTUPLE(id, label))) AS (key, state, types);

groups = COGROUP triples BY key, labels BY key;
result = FOREACH groups GENERATE FLATTEN(Aggregate(group, triples, labels))
    AS (id, total, label);

STORE result INTO '/FOLDER/result.pending-ds=1' USING PigStorage();

-- Nothing is replaced unless every job succeeded.
exec;
fs -test -d /FOLDER/result.pending-ds=1;

-- The rm fails on a folder of partitions, rather than delete them.
fs -mkdir -p /FOLDER/result/ds=1;
fs -rm -f /FOLDER/result/ds=1/?*;
rmf /FOLDER/result/ds=1;
mv /FOLDER/result.pending-ds=1 /FOLDER/result/ds=1;
fs -test -d /FOLDER/result/ds=1;
