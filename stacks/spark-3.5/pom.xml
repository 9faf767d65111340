<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>forage</groupId>
    <artifactId>forage-stacks</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>forage-stack-spark-3.5</artifactId>
  <packaging>pom</packaging>
  <description>Spark SQL 3.5 with its command line.</description>
  <dependencies>
    <dependency>
      <groupId>org.apache.spark</groupId>
      <artifactId>spark-hive-thriftserver_2.12</artifactId>
      <version>3.5.10</version>
    </dependency>
  </dependencies>
</project>
