<?xml version="1.0" encoding="UTF-8"?>
<!-- One service's image, from its built quarkus-app folder and nothing else. ./muster images runs it. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>io.muster</groupId>
  <artifactId>muster-images</artifactId>
  <version>0</version>

  <properties>
    <maven.compiler.release>25</maven.compiler.release>
    <image.base>eclipse-temurin:25-jre</image.base>
    <app>${project.basedir}/../../${service}-service/target/quarkus-app</app>
  </properties>

  <build>
    <directory>${project.basedir}/../../target/images</directory>
    <plugins>
      <plugin>
        <groupId>com.google.cloud.tools</groupId>
        <artifactId>jib-maven-plugin</artifactId>
        <version>3.5.1</version>
        <configuration>
          <from>
            <image>${image.base}</image>
          </from>
          <to>
            <image>${image.prefix}muster-${service}:${image.tag}</image>
          </to>
          <outputPaths>
            <tar>${project.build.directory}/muster-${service}.tar</tar>
          </outputPaths>
          <!-- One layer for each, so that a new release moves only the small last one. -->
          <extraDirectories>
            <paths>
              <path>
                <from>${app}/lib</from>
                <into>/app/lib</into>
                <excludes>**/io.muster.*</excludes>
              </path>
              <path>
                <from>${app}</from>
                <into>/app</into>
                <includes>quarkus-run.jar,app/**,quarkus/**,lib/main/io.muster.*</includes>
              </path>
            </paths>
          </extraDirectories>
          <container>
            <!-- A number, since Kubernetes cannot tell whether a name is root. -->
            <user>10001:10001</user>
            <workingDirectory>/app</workingDirectory>
            <ports>
              <port>8080</port>
            </ports>
            <environment>
              <QUARKUS_HTTP_PORT>8080</QUARKUS_HTTP_PORT>
              <MALLOC_ARENA_MAX>2</MALLOC_ARENA_MAX>
            </environment>
            <entrypoint>
              <arg>java</arg>
              <arg>-XX:MaxRAMPercentage=55</arg>
              <arg>-XX:+UseCompactObjectHeaders</arg>
              <arg>-XX:+ExitOnOutOfMemoryError</arg>
              <arg>--enable-native-access=ALL-UNNAMED</arg>
              <arg>--sun-misc-unsafe-memory-access=allow</arg>
              <arg>-jar</arg>
              <arg>quarkus-run.jar</arg>
            </entrypoint>
            <labels>
              <org.opencontainers.image.title>muster-${service}</org.opencontainers.image.title>
              <org.opencontainers.image.version>${image.tag}</org.opencontainers.image.version>
              <org.opencontainers.image.licenses>Apache-2.0</org.opencontainers.image.licenses>
            </labels>
          </container>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
