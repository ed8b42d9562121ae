<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.gpudiff</groupId>
    <artifactId>gpudiff-recompiler-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>gpudiff-protocol</artifactId>
  <description>What a recompiler is asked and what it answers, and their form as JSON lines.</description>

  <dependencies>
    <dependency>
      <groupId>dev.gpudiff</groupId>
      <artifactId>gpudiff-isa</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>tools.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
  </dependencies>
</project>
