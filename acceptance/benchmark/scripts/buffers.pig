-- Three macros over one LOAD, whose buffers share each map task.
REGISTER '$forageJar';
IMPORT 'forage/sparse.pig';
triples = LOAD '$data/triples' AS (id:chararray, word:chararray, n:int);
sums = triple_to_kv_with(triples, id, word, n, '', '', '', 'onDuplicate=sum');
lows = triple_to_kv_with(triples, id, word, n, '', '', '', 'onDuplicate=min');
highs = triple_to_kv_with(triples, id, word, n, '', '', '', 'onDuplicate=max');
STORE sums INTO '$out/sums';
STORE lows INTO '$out/lows';
STORE highs INTO '$out/highs';
