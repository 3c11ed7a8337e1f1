<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>agon</groupId>
    <artifactId>agon-parent</artifactId>
    <version>0.2.0</version>
  </parent>
  <artifactId>agents</artifactId>
  <description>Choosing a move</description>

  <dependencies>
    <dependency>
      <groupId>agon</groupId>
      <artifactId>rules</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
