<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.gpudiff</groupId>
    <artifactId>gpudiff</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>gpudiff-harness</artifactId>
  <description>Runs cases on devices; the command line.</description>

  <dependencies>
    <dependency>
      <groupId>dev.gpudiff</groupId>
      <artifactId>gpudiff-recompiler</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.gpudiff</groupId>
      <artifactId>gpudiff-cases</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.gpudiff</groupId>
      <artifactId>gpudiff-results</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
