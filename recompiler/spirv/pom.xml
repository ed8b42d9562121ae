<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.gpudiff</groupId>
    <artifactId>gpudiff-recompiler-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>gpudiff-spirv</artifactId>
  <description>Reads, writes, rewrites and validates SPIR-V.</description>

  <dependencies>
    <dependency>
      <groupId>org.lwjgl</groupId>
      <artifactId>lwjgl</artifactId>
      <version>${lwjgl.version}</version>
    </dependency>
    <dependency>
      <groupId>org.lwjgl</groupId>
      <artifactId>lwjgl</artifactId>
      <version>${lwjgl.version}</version>
      <classifier>${lwjgl.natives}</classifier>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.lwjgl</groupId>
      <artifactId>lwjgl-shaderc</artifactId>
      <version>${lwjgl.version}</version>
      <classifier>${lwjgl.natives}</classifier>
      <scope>runtime</scope>
    </dependency>
    <!-- Only for its SPIR-V constants, which the compiler copies. -->
    <dependency>
      <groupId>org.lwjgl</groupId>
      <artifactId>lwjgl-spvc</artifactId>
      <version>${lwjgl.version}</version>
    </dependency>
  </dependencies>

  <profiles>
    <!-- ci/package asks for this. Off Linux it is always on: workers in containers need Linux's. -->
    <profile>
      <id>every-platform</id>
      <activation>
        <os>
          <name>!linux</name>
        </os>
      </activation>
      <dependencies>
        <dependency>
          <groupId>dev.gpudiff</groupId>
          <artifactId>gpudiff-natives</artifactId>
          <version>${project.version}</version>
          <type>pom</type>
          <scope>runtime</scope>
        </dependency>
      </dependencies>
    </profile>
  </profiles>
</project>
