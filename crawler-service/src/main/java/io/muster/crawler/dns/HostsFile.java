package io.muster.crawler.dns;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.util.NetUtil;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringTokenizer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A file in the format of /etc/hosts. A lookup sees every change that was made before it. */
final class HostsFile {

  // File times move in ticks, so a second write within one may leave the stamp as it was.
  private static final long TICK_NANOS = Duration.ofMillis(20).toNanos();

  private record Stamp(FileTime modified, long size) {}

  private final Path path;
  private final Map<String, List<InetAddress>> addresses = new HashMap<>();
  private byte[] content = new byte[0];
  private @Nullable Stamp stamp;
  private long stampSeenAt;
  private boolean settled;

  HostsFile(Path path) {
    this.path = path;
    refresh();
  }

  /** Every address that the file gives the name; empty if it has none. */
  synchronized List<InetAddress> addressesOf(String host) {
    refresh();
    return addresses.getOrDefault(host, List.of());
  }

  private void refresh() {
    try {
      var attributes = Files.readAttributes(path, BasicFileAttributes.class);
      var current = new Stamp(attributes.lastModifiedTime(), attributes.size());
      if (!current.equals(stamp)) {
        stamp = current;
        stampSeenAt = System.nanoTime();
      } else if (settled) {
        return;
      }
      settled = System.nanoTime() - stampSeenAt > TICK_NANOS;
      load(Files.readAllBytes(path));
    } catch (IOException e) {
      stamp = null;
      throw new UncheckedIOException("Cannot read the hosts file " + path, e);
    }
  }

  private void load(byte[] latest) {
    var same = Arrays.mismatch(content, latest);
    if (same < 0) {
      return;
    }
    var onlyAppended = same > 0 && same == content.length && content[same - 1] == '\n';
    if (!onlyAppended) {
      addresses.clear();
    }
    var from = onlyAppended ? same : 0;
    new String(latest, from, latest.length - from, UTF_8).lines().forEach(this::add);
    content = latest;
  }

  private void add(String line) {
    var comment = line.indexOf('#');
    var words = new StringTokenizer(comment < 0 ? line : line.substring(0, comment));
    var address =
        words.hasMoreTokens()
            ? NetUtil.createInetAddressFromIpAddressString(words.nextToken())
            : null;
    while (address != null && words.hasMoreTokens()) {
      addresses.merge(
          words.nextToken().toLowerCase(Locale.ROOT),
          List.of(address),
          (known, more) -> Stream.concat(known.stream(), more.stream()).distinct().toList());
    }
  }
}
