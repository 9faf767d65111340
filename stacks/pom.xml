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
  <artifactId>forage-stacks</artifactId>
  <packaging>pom</packaging>
  <description>Sets of other projects' jars, each gathered in its own target/lib for tests to run.</description>
  <modules>
    <module>hadoop-2.10</module>
    <module>oozie-5.2</module>
    <module>pig-0.17</module>
    <module>hive-2.3</module>
  </modules>
  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>copy-dependencies</goal>
            </goals>
            <configuration>
              <includeScope>runtime</includeScope>
              <outputDirectory>${project.build.directory}/lib</outputDirectory>
              <silent>true</silent>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
