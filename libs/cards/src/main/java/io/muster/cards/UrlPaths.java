package io.muster.cards;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayDeque;
import java.util.HexFormat;

/** The normal form of a URL's path and query (RFC 3986 section 6.2.2). */
final class UrlPaths {
  private static final String DELIMITERS = "!$&'()*+,;=:@/?";
  private static final HexFormat HEX = HexFormat.of().withUpperCase();

  private UrlPaths() {}

  /** Escapes what must be, unescapes what need not be, and writes every escape in upper case. */
  static String escaped(String text) {
    var bytes = text.getBytes(UTF_8);
    var out = new StringBuilder(bytes.length);
    int i = 0;
    while (i < bytes.length) {
      boolean escape =
          bytes[i] == '%'
              && i + 2 < bytes.length
              && HexFormat.isHexDigit(bytes[i + 1])
              && HexFormat.isHexDigit(bytes[i + 2]);
      int octet =
          escape
              ? HexFormat.fromHexDigit(bytes[i + 1]) * 16 + HexFormat.fromHexDigit(bytes[i + 2])
              : bytes[i] & 0xff;
      if (isUnreserved(octet) || (!escape && DELIMITERS.indexOf(octet) >= 0)) {
        out.append((char) octet);
      } else {
        out.append('%').append(HEX.toHexDigits((byte) octet));
      }
      i += escape ? 3 : 1;
    }
    return out.toString();
  }

  /** Takes an empty or absolute path, and gives an absolute one. */
  static String withoutDotSegments(String path) {
    var kept = new ArrayDeque<String>();
    var segments = path.split("/", -1);
    for (int i = 1; i < segments.length; i++) {
      var segment = segments[i];
      if (segment.equals("..")) {
        kept.pollLast();
      }
      if (!segment.equals(".") && !segment.equals("..")) {
        kept.add(segment);
      } else if (i == segments.length - 1) {
        kept.add("");
      }
    }
    return "/" + String.join("/", kept);
  }

  private static boolean isUnreserved(int octet) {
    return octet < 128 && (Character.isLetterOrDigit(octet) || "-._~".indexOf(octet) >= 0);
  }
}
