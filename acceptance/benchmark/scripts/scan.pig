-- Reads and types every cell, and keeps no row.
rows = LOAD '$data/$table' AS ($schema);
none = FILTER rows BY TOTUPLE(*) IS NULL;
STORE none INTO '$out';
