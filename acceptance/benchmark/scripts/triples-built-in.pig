triples = LOAD '$data/triples' AS (id:chararray, word:chararray, n:int);
words = DISTINCT (FOREACH triples GENERATE word);
ranked = RANK words BY word;
numbered = FOREACH (JOIN triples BY word, ranked BY word USING 'replicated')
    GENERATE id, rank_words AS key_id, CONCAT((chararray) rank_words, ':', (chararray) n) AS pair;
kv_rows = FOREACH (GROUP numbered BY id) {
  ordered = ORDER numbered BY key_id;
  GENERATE group, BagToString(ordered.pair, ',');
};
STORE kv_rows INTO '$out';
