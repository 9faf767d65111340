-- Reads and types every cell, and only tests it for null.
INSERT OVERWRITE DIRECTORY '${out}' SELECT ${counts} FROM ${table};
