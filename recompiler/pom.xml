<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.gpudiff</groupId>
    <artifactId>gpudiff</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>gpudiff-recompiler-parent</artifactId>
  <description>The recompiler and its leaf modules.</description>
  <packaging>pom</packaging>

  <modules>
    <module>isa</module>
    <module>natives</module>
    <module>spirv</module>
    <module>protocol</module>
    <module>core</module>
  </modules>
</project>
