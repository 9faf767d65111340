a = LOAD '$data/left' AS (k:chararray, v:int);
b = LOAD '$data/right' AS (k:chararray, v:int);
summary = FOREACH (COGROUP a BY k, b BY k) GENERATE group, AVG(a.v), COUNT(b.v);
STORE summary INTO '$out';
