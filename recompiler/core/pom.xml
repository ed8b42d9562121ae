<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.gpudiff</groupId>
    <artifactId>gpudiff-recompiler-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>gpudiff-recompiler</artifactId>
  <description>Guest words in, SPIR-V and a binding layout out.</description>

  <dependencies>
    <dependency>
      <groupId>dev.gpudiff</groupId>
      <artifactId>gpudiff-isa</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.gpudiff</groupId>
      <artifactId>gpudiff-spirv</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
