visits = LOAD '$data/visits' AS (k:long, n:int);
side = LOAD '$data/side' AS (k:long, name:chararray);
joined = FOREACH (JOIN visits BY k LEFT, side BY k USING 'replicated') GENERATE visits::k, n, name;
STORE joined INTO '$out';
