-- Talend's tPigCoGroup scenario: for each person, the age, the pets, and who calls them a friend.
--   scripts/forage run scripts/examples/cogroup/pets.pig --param data=$PWD/scripts/examples/cogroup

REGISTER '$forageJar';
DEFINE Agg forage.pig.CoGroupAgg(
    'by=pets.owner,friends.friend',
    'owner_friend=EMPTY(pets.owner)',
    'age=AVG(pets.age):int',
    'pet_number=COUNT(pets.pet)',
    'pet=EMPTY(pets.pet)',
    'student=EMPTY(friends.student)');

-- PigStorage reads a header as a row, so the filters drop it.
pet_lines = LOAD '$data/pets.csv' USING PigStorage(',') AS (owner:chararray, pet:chararray, age:int);
pets = FILTER pet_lines BY owner != 'owner';
friend_lines = LOAD '$data/friends.csv' USING PigStorage(',') AS (student:chararray, friend:chararray);
friends = FILTER friend_lines BY student != 'student';

people = FOREACH (COGROUP pets BY owner, friends BY friend) GENERATE FLATTEN(Agg(group, pets, friends));
DUMP people;
