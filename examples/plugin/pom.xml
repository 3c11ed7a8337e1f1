<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <groupId>example</groupId>
  <artifactId>agon-plugin</artifactId>
  <version>1</version>
  <description>A heuristic, an agent and a game for Agon's --plugin</description>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <!-- The launcher builds this jar. In a copy of this folder, point to it with -Dagon.jar=... -->
    <agon.jar>${project.basedir}/../../cli/target/agon.jar</agon.jar>
  </properties>

  <dependencies>
    <dependency>
      <groupId>agon</groupId>
      <artifactId>agon</artifactId>
      <version>0.2.0</version>
      <scope>system</scope>
      <systemPath>${agon.jar}</systemPath>
    </dependency>
  </dependencies>

  <build>
    <finalName>plugin</finalName>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.16.0</version>
      </plugin>
    </plugins>
  </build>
</project>
