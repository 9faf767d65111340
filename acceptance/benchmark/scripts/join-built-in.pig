visits = LOAD '$data/visits' AS (k:long, n:int);
side = LOAD '$data/side' AS (k:long, score:int);
joined = FOREACH (JOIN visits BY k LEFT, side BY k USING 'replicated') GENERATE visits::k, n, score;
STORE joined INTO '$out';
