<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.lifeform</groupId>
    <artifactId>lifeform-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>lifeform-web</artifactId>
  <name>Lifeform in a web page</name>

  <properties>
    <teavm.version>0.16.0</teavm.version>
  </properties>

  <!-- The jar holds only the compiled page, so whoever uses it needs none of these. -->
  <dependencies>
    <dependency>
      <groupId>org.lifeform</groupId>
      <artifactId>lifeform-core</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-classlib</artifactId>
      <version>${teavm.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-core</artifactId>
      <version>${teavm.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-jso-apis</artifactId>
      <version>${teavm.version}</version>
      <scope>provided</scope>
    </dependency>
    <!-- TeaVM's own annotations carry these, and the compiler warns if it cannot find them. -->
    <dependency>
      <groupId>org.jetbrains</groupId>
      <artifactId>annotations</artifactId>
      <version>26.0.2</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.teavm</groupId>
        <artifactId>teavm-maven-plugin</artifactId>
        <version>${teavm.version}</version>
        <executions>
          <execution>
            <phase>prepare-package</phase>
            <goals>
              <goal>compile</goal>
              <goal>copy-webassembly-gc-runtime</goal>
            </goals>
            <configuration>
              <mainClass>org.lifeform.web.Exports</mainClass>
              <targetType>WEBASSEMBLY_GC</targetType>
              <!-- At ADVANCED, TeaVM 0.16.0 compiles HashLife wrongly, and a glider vanishes after a million generations. -->
              <optimizationLevel>SIMPLE</optimizationLevel>
              <targetDirectory>${project.build.directory}/teavm</targetDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>site</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>java</goal>
            </goals>
            <configuration>
              <mainClass>org.lifeform.web.build.SiteBuilder</mainClass>
              <classpathScope>compile</classpathScope>
              <arguments>
                <argument>${project.basedir}/src/main/site</argument>
                <argument>${project.build.directory}/teavm</argument>
                <argument>${project.build.directory}/site/org/lifeform/page</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <classesDirectory>${project.build.directory}/site</classesDirectory>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
