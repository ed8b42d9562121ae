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
    <dependency>
      <groupId>dev.gpudiff</groupId>
      <artifactId>gpudiff-protocol</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- Results name the revision that these give. -->
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <manifest>
              <mainClass>dev.gpudiff.recompiler.exec.Server</mainClass>
            </manifest>
            <manifestEntries>
              <Gpudiff-Commit>${gpudiff.commit}</Gpudiff-Commit>
              <Gpudiff-Dirty>${gpudiff.dirty}</Gpudiff-Dirty>
              <Gpudiff-Contains>${gpudiff.contains}</Gpudiff-Contains>
            </manifestEntries>
          </archive>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- One runnable jar, for jar: and git: sides. Later releases build old commits this way. -->
    <profile>
      <id>standalone</id>
      <activation>
        <property>
          <name>standalone</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-shade-plugin</artifactId>
            <version>3.6.1</version>
            <executions>
              <execution>
                <phase>package</phase>
                <goals>
                  <goal>shade</goal>
                </goals>
                <configuration>
                  <outputFile>${project.build.directory}/gpudiff-recompiler-standalone.jar</outputFile>
                  <artifactSet>
                    <excludes>
                      <exclude>org.lwjgl:lwjgl-vma</exclude>
                      <exclude>org.lwjgl:lwjgl-vulkan</exclude>
                    </excludes>
                  </artifactSet>
                  <transformers>
                    <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer">
                      <manifestEntries>
                        <Multi-Release>true</Multi-Release>
                      </manifestEntries>
                    </transformer>
                  </transformers>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
