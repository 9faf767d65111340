-- Talend's tPigCoGroup scenario: for each person, the age, the pets, and who calls them a friend.
--   scripts/forage run scripts/examples/cogroup/pets.hql --param data=$PWD/scripts/examples/cogroup

ADD JAR ${hivevar:forageJar};
CREATE TEMPORARY FUNCTION cogroup_agg AS 'forage.hive.CoGroupAgg';

CREATE TEMPORARY TABLE example_pets (owner string, pet string, age int)
ROW FORMAT DELIMITED FIELDS TERMINATED BY ',' TBLPROPERTIES ('skip.header.line.count' = '1');
LOAD DATA LOCAL INPATH '${hivevar:data}/pets.csv' INTO TABLE example_pets;

CREATE TEMPORARY TABLE example_friends (student string, friend string)
ROW FORMAT DELIMITED FIELDS TERMINATED BY ',' TBLPROPERTIES ('skip.header.line.count' = '1');
LOAD DATA LOCAL INPATH '${hivevar:data}/friends.csv' INTO TABLE example_friends;

SELECT owner_friend, person.age, person.pet_number, person.pet, person.student
FROM (
  SELECT k AS owner_friend, cogroup_agg(
      input,
      named_struct('pets.pet', pet, 'pets.age', age, 'friends.student', student),
      'age=AVG(pets.age):int',
      'pet_number=COUNT(pets.pet)',
      'pet=EMPTY(pets.pet)',
      'student=EMPTY(friends.student)') AS person
  FROM (
    SELECT owner AS k, 'pets' AS input, pet, age, NULL AS student FROM example_pets
    UNION ALL
    SELECT friend AS k, 'friends' AS input, NULL AS pet, NULL AS age, student FROM example_friends
  ) tagged
  -- As in Pig, null keys form one group for each input.
  GROUP BY k, IF(k IS NULL, input, NULL)
) people;
