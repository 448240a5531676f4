package io.muster.crawler.dns;

import static java.nio.file.StandardOpenOption.APPEND;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HostsFileTest {

  @TempDir Path folder;

  @Test
  void readsAliasesCommentsAndRepeatedNames() throws IOException {
    var hosts =
        new HostsFile(
            write(
                "# all\n127.0.0.1\tA.example b.example # c.example\n\nnonsense d.example\n::1 a.example"));

    assertThat(addresses(hosts, "a.example")).containsExactly("127.0.0.1", "0:0:0:0:0:0:0:1");
    assertThat(addresses(hosts, "b.example")).containsExactly("127.0.0.1");
    assertThat(addresses(hosts, "c.example")).isEmpty();
    assertThat(addresses(hosts, "d.example")).isEmpty();
  }

  @Test
  void seesALineThatIsAppendedInTwoHalves() throws IOException {
    var file = write("127.0.0.1 a.example\n");
    var hosts = new HostsFile(file);

    Files.writeString(file, "127.0.0.2 b.ex", APPEND);
    assertThat(addresses(hosts, "b.example")).isEmpty();
    Files.writeString(file, "ample\n", APPEND);

    assertThat(addresses(hosts, "a.example")).containsExactly("127.0.0.1");
    assertThat(addresses(hosts, "b.example")).containsExactly("127.0.0.2");
    assertThat(addresses(hosts, "b.ex")).isEmpty();
  }

  @Test
  void seesEveryRewriteOfTheSameSizeHoweverSoonItFollows() throws IOException {
    var hosts = new HostsFile(write(""));

    for (var n = 100; n < 200; n++) {
      write("127.0.0." + n + " a.example\n");
      assertThat(addresses(hosts, "a.example")).containsExactly("127.0.0." + n);
    }
  }

  private Path write(String text) throws IOException {
    return Files.writeString(folder.resolve("hosts"), text);
  }

  private static List<String> addresses(HostsFile hosts, String name) {
    return hosts.addressesOf(name).stream().map(InetAddress::getHostAddress).toList();
  }
}
