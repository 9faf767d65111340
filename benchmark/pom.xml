<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>forage</groupId>
    <artifactId>forage-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>forage-benchmark</artifactId>
  <description>Times the jobs beside the engines' built-in ways.</description>
  <properties>
    <maven.compiler.release>17</maven.compiler.release>
  </properties>
  <dependencies>
    <dependency>
      <groupId>forage</groupId>
      <artifactId>forage-launcher</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
