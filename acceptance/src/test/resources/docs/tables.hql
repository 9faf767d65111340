-- The tables that the docs' examples take for granted.
CREATE TABLE triples AS SELECT '01' AS id, 'a' AS word, 10L AS n;
CREATE TABLE kv_rows AS SELECT '01' AS id, '1:10' AS key_value;
CREATE TABLE events AS SELECT '{"id":1,"user":{"name":"Ana"}}' AS json;
CREATE TABLE flights AS SELECT 'ATL' AS origin;
CREATE TABLE example_pets AS SELECT 'Alice' AS owner, 'cat' AS pet, 3 AS age;
CREATE TABLE example_friends AS SELECT 'Cindy' AS student, 'Alice' AS friend;
