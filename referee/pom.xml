<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>agon</groupId>
    <artifactId>agon-parent</artifactId>
    <version>0.2.0</version>
  </parent>
  <artifactId>referee</artifactId>
  <description>Playing one match</description>

  <dependencies>
    <dependency>
      <groupId>agon</groupId>
      <artifactId>agents</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>agon</groupId>
      <artifactId>games</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>agon</groupId>
      <artifactId>protocol</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-api</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.dataformat</groupId>
      <artifactId>jackson-dataformat-yaml</artifactId>
    </dependency>
    <dependency>
      <groupId>commons-codec</groupId>
      <artifactId>commons-codec</artifactId>
      <version>1.22.1</version>
    </dependency>
    <dependency>
      <groupId>commons-io</groupId>
      <artifactId>commons-io</artifactId>
      <version>2.22.0</version>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-compress</artifactId>
      <version>1.28.0</version>
    </dependency>
    <dependency>
      <groupId>net.java.dev.jna</groupId>
      <artifactId>jna</artifactId>
      <version>5.17.0</version>
    </dependency>
    <dependency>
      <groupId>com.networknt</groupId>
      <artifactId>json-schema-validator</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <!-- Every program that Agon starts can import the Python package. -->
      <resource>
        <directory>../python</directory>
        <targetPath>python</targetPath>
        <includes>
          <include>agon/**/*.py</include>
          <include>agon/py.typed</include>
        </includes>
      </resource>
    </resources>
  </build>
</project>
