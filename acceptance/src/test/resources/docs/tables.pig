-- The relations that the docs' examples take for granted.
triple_lines = LOAD 'scripts/examples/sparse/triples.csv' USING PigStorage(',') AS (id:chararray, word:chararray, n:long);
triples = FILTER triple_lines BY id != 'id';
events = LOAD 'scripts/examples/flex/monday.jsonl' USING TextLoader() AS (json:chararray);
flights = LOAD 'scripts/examples/join/flights.csv' USING PigStorage(',') AS (origin:chararray, destination:chararray);
pets = LOAD 'scripts/examples/cogroup/pets.csv' USING PigStorage(',') AS (owner:chararray, pet:chararray, age:int);
friends = LOAD 'scripts/examples/cogroup/friends.csv' USING PigStorage(',') AS (student:chararray, friend:chararray);
