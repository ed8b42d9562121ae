<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.gpudiff</groupId>
    <artifactId>gpudiff</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>gpudiff-cases</artifactId>
  <description>What is run and what it must produce.</description>

  <dependencies>
    <dependency>
      <groupId>dev.gpudiff</groupId>
      <artifactId>gpudiff-isa</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.snakeyaml</groupId>
      <artifactId>snakeyaml-engine</artifactId>
    </dependency>
    <dependency>
      <groupId>org.msgpack</groupId>
      <artifactId>msgpack-core</artifactId>
      <version>0.9.10</version>
    </dependency>
  </dependencies>
</project>
